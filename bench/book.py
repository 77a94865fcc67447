"""The time for a usual book, and the memory for a thick one."""

import json

from harness import Bench, at_most, print_table, timed


def main(bench: Bench) -> None:
    rows = []
    for sudoku, nonogram, ladder in ((60, 30, 20), (500, 160, 200)):
        counts = ["--sudoku", str(sudoku), "--nonogram", str(nonogram), "--ladder", str(ladder)]
        run = timed([bench.program(), "book", "make", *counts, "--json", "--seed", "1", "-o", bench.scratch / "b.pdf"])
        pages = json.loads(run.output)["pages"]
        seconds = at_most(run.wall, 10) if pages < 500 else f"{run.wall:.3g} s"
        rows.append([f"`{' '.join(counts)}`", pages, seconds, at_most(run.megabytes, 300, " MB")])
    print_table(["book", "pages", "time", "memory"], rows)
