"""Solves and grades the Sudokus in a file, and draws the first: ``solve.py PUZZLES PICTURE.svg``."""

import sys
from pathlib import Path

import unriddle


def main(source: Path, picture: Path) -> None:
    puzzles: list[str] = [record.puzzle for record in unriddle.sudoku.convert([source])]
    for solved, graded in zip(unriddle.sudoku.solve(puzzles), unriddle.sudoku.grade(puzzles)):
        print(solved.solution, solved.verdict, graded.band)
    unriddle.sudoku.draw(puzzles[0], solved=True, output=picture)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
