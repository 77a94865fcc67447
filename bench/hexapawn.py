"""Hexapawn: solves every reference board, and times the largest ones and 100,000 runs of training.

No other program gives the length of best play on these boards. The solver's targets are the seconds that
alpha-beta with a transposition table took on one core of an Ice Lake Xeon, so they are only a rough guide here.
"""

import csv
import json
import math
from typing import Any

from harness import Bench, Timing, agree, at_most, print_table, timed

SOLVE_TARGETS = {(6, 6): 0.7, (6, 7): 16.0, (8, 6): 22.0}
RUNS = 100_000
# The exact mean and standard deviation for Gardner's boxes against random play.
EXACT = {"losses": (11.452545, 1.686), "games": (129.6703, 69.62)}


def solve_row(size: tuple[int, int], timing: Timing, answer: dict[str, Any]) -> list[object]:
    seconds = at_most(timing.cpu, SOLVE_TARGETS[size]) if size in SOLVE_TARGETS else f"{timing.cpu:.3g} s"
    name = f"{size[0]}×{size[1]}"
    return [name, answer["winner"], answer["plies"], f"{answer['nodes']:,}", seconds, f"{timing.megabytes:.0f} MB"]


def main(bench: Bench) -> None:
    program = bench.program()

    def run(*arguments: object) -> tuple[Timing, dict[str, Any]]:
        timing = timed([program, "hexapawn", *map(str, arguments), "--threads", "1", "--json"])
        return timing, json.loads(timing.output)

    with open(bench.data / "hexapawn/boards.tsv", newline="") as table:
        known = {(int(row["rows"]), int(row["cols"])): row for row in csv.DictReader(table, delimiter="\t")}
    rows = []
    for size in [*known, (7, 7)]:
        timing, answer = run("solve", "--rows", size[0], "--cols", size[1], "--stats", "--timeout", 1800)
        if size in known:
            winner = "white" if known[size]["winner"] == "first" else "black"
            agree(f"board {size}", (answer["winner"], answer["plies"]), (winner, int(known[size]["plies"])))
        if size in SOLVE_TARGETS or size not in known or size == (3, 16):
            rows.append(solve_row(size, timing, answer))
    print(f"All {len(known)} reference boards agree.\n")
    print_table(["board", "winner", "plies", "nodes", "CPU time", "memory"], rows)

    timing, answer = run("train", "--runs", RUNS, "--seed", 1)
    for name, (mean, deviation) in EXACT.items():
        close = abs(answer[f"mean_{name}"] - mean) < 4 * deviation / math.sqrt(RUNS)
        agree(f"mean {name} within four standard errors of {mean}", close, True)
    print_table(["training", "CPU time"], [[f"{RUNS:,} runs, {answer['games']:,} games", at_most(timing.cpu, 2)]])
