"""What choosing the cell with the fewest choices does to plain backtracking, on easy and on hard puzzles."""

import json
import subprocess

from harness import Bench, print_table
from sudoku import puzzles_of

# Each set, and how many puzzles to take from it, evenly spaced.
SAMPLES = [("easy", 2_000), ("top1465", 20), ("hardest-11plus", 40)]


def main(bench: Bench) -> None:
    compare = [str(bench.program()), "sudoku", "compare", "--threads", "1", "--json"]
    rows = []
    for name, count in SAMPLES:
        puzzles = puzzles_of(bench, name)
        sample = puzzles[:: len(puzzles) // count][:count]
        record = json.loads(subprocess.check_output(compare, input="\n".join(sample), text=True))
        for total in reversed(record["strategies"]):
            guesses, microseconds = total["nodes"] / count, total["seconds"] / count * 1e6
            cells = [f"{guesses:,.1f}", f"{total['most_nodes']:,}", f"{microseconds:,.1f} µs"]
            rows.append([f"{name} ({count:,})", total["name"], *cells])
    print_table(["set (puzzles)", "strategy", "guesses a puzzle", "most guesses", "time a puzzle"], rows)
