"""Counting about a million solutions of a 9x9 grid, beside tdoku. Give tdoku as for the benchmark `sudoku`."""

import ctypes
import json
import random
import subprocess
import time
from pathlib import Path

from harness import Bench, agree, alternately, at_least, print_table
from sudoku import puzzles_of

LEAST, MOST = 500_000, 2_000_000
SETS = ["easy", "17-clue", "hardest-11plus"]


def count(program: Path, grid: str) -> tuple[int, float]:
    """The solutions, up to MOST, and the seconds that the command reports for them."""
    options = ["--limit", str(MOST), "--threads", "1", "--stats", "--json"]
    answer = json.loads(subprocess.check_output([str(program), "sudoku", "count", grid, *options]))
    return answer["count"], answer["seconds"]


def opened_up(program: Path, puzzles: list[str], chance: random.Random) -> tuple[str, int]:
    """A puzzle less some givens, and its number of solutions, which is between LEAST and MOST."""
    while True:
        grid, solutions = chance.choice(puzzles), 1
        while solutions < LEAST:
            cell = chance.choice([cell for cell, symbol in enumerate(grid) if symbol != "."])
            grid = grid[:cell] + "." + grid[cell:][1:]
            solutions, _ = count(program, grid)
        if solutions < MOST:
            return grid, solutions


def seconds_for(program: Path, tdoku: ctypes.CDLL | None, grid: str, solutions: int) -> dict[str, float]:
    def by_tdoku() -> float:
        if not tdoku:
            return 0
        solution, guesses = ctypes.create_string_buffer(82), ctypes.c_size_t()
        start = time.process_time()
        theirs = tdoku.TdokuSolverDpllTriadSimd(grid.encode(), MOST, 0, solution, ctypes.byref(guesses))
        agree(grid, solutions, theirs)
        return time.process_time() - start

    return alternately({"ours": lambda: count(program, grid)[1], "tdoku": by_tdoku}, rounds=2)


def main(bench: Bench) -> None:
    program = bench.program()
    library = bench.peer("tdoku")
    tdoku = ctypes.CDLL(str(library)) if library else None
    chance = random.Random(1)
    each = 20 if bench.full else 5
    grids = [opened_up(program, puzzles_of(bench, name), chance) for name in SETS for _ in range(each)]
    times = [seconds_for(program, tdoku, grid, solutions) for grid, solutions in grids]
    ours, theirs = (sum(seconds[who] for seconds in times) for who in ("ours", "tdoku"))
    total = sum(solutions for _, solutions in grids)
    row = [str(len(grids)), f"{total:,}", f"{ours / total * 1e9:.3g} ns", "-", "-", "-"]
    if tdoku:
        worst = min(seconds["tdoku"] / seconds["ours"] for seconds in times)
        row[3:] = [f"{theirs / total * 1e9:.3g} ns", at_least(theirs / ours, 50), at_least(worst, 20)]
    print_table(["grids", "solutions", "unriddle, each", "tdoku, each", "ratio", "on the worst grid"], [row])
