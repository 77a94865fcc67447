"""The Python package on lists of easy Sudokus, from the call to the finished list of results."""

import importlib
import statistics
import sys
import time

from harness import Bench, agree, at_least, print_table
from sudoku import disguised_copies, puzzles_of


def main(bench: Bench) -> None:
    bench.program("unriddle_python")
    sys.path.insert(0, str(bench.build / "python"))
    solve = importlib.import_module("unriddle.sudoku").solve
    rows = []
    for count in (10_000, 300_000):
        puzzles = disguised_copies(puzzles_of(bench, "easy"), count).split()
        rates = []
        for _ in range(7):
            began = time.perf_counter()
            results = solve(puzzles)
            rates.append(count / (time.perf_counter() - began) / 1e6)
            agree("verdicts", [result.verdict for result in results], ["unique"] * count)
            del results
        rows.append([f"{count:,}", at_least(statistics.median(rates), 1, " million")])
    print_table(["puzzles in the list", "solved a second, median of 7"], rows)
