"""Nanomunchers has no peer, so this times each command on one thread, checks its answer, and prints the targets."""

import json
from pathlib import Path
from typing import Any

from harness import Bench, agree, at_most, print_table, timed

Records = list[dict[str, Any]]


def columns(records: Records, *names: str) -> list[list[str]]:
    return [[str(record[name]) for name in names] for record in records]


def reference(path: Path, width: int) -> list[list[str]]:
    return [line.split("\t")[:width] for line in path.read_text().splitlines()[1:]]


def main(bench: Bench) -> None:
    program = bench.program()
    data = bench.data / "munch"
    rows: list[list[str]] = []

    def measure(job: str, target: float | None, *arguments: str | Path) -> Records:
        timing = timed([program, "munch", *arguments, "--json", "--threads", "1"])
        rows.append([job, at_most(timing.cpu, target) if target else f"{timing.cpu:.3g} s"])
        return [json.loads(line) for line in timing.output.splitlines()]

    grids = measure("all plans on the 300 grids up to 24×24", 1, "grids", "24")
    agree("grids", columns(grids, "rows", "cols", "plans"), reference(data / "grids.tsv", 3))

    shapes = measure("polyominoes of up to 10 cells", 10, "shapes", "10")
    agree("shapes", columns(shapes, "cells", "shapes", "one", "two", "always"), reference(data / "shapes.tsv", 5))

    [pair] = measure("the proof that two cannot eat 8×8", 60, "solve", "8x8", "--munchers", "2")
    agree("8x8", pair["munchable"], False)

    [run] = measure("a run that eats 1001×1001", 1, "run", "1001x1001", "--start", "r1c1", "--loop", "URDL")
    agree("1001x1001", len(run["paths"][0]), 1001 * 1001)

    smallest = measure("a hunt", 25, "hunt", "--seed", "1", "--timeout", "25")[-1]
    rows[-1][0] += f", down to {at_most(smallest['nodes'], 21, ' nodes')}"

    sizes = measure("the survey of every graph up to 18 nodes", None, "hunt", "--exhaustive", "18")
    agree("the smallest size", [size["nodes"] for size in sizes if size["count"]], [smallest["nodes"]])

    for number, target in ((1, 28), (2, 14)):
        graph = data / f"contest-{number}.txt"
        [found] = measure(f"contest graph {number}", 10, "fewest", graph, "--seed", "1")
        rows[-1][0] += f": {at_most(found['munchers'], target, ' munchers')}, lower bound {found['lower_bound']}"
        plan = bench.scratch / "plan"
        plan.write_text("".join(" ".join(drop) + "\n" for drop in columns(found["plan"], "time", "x", "y", "loop")))
        agree("the plan's check", timed([program, "munch", "check", graph, "--plan", plan]).status, 0)

    print_table(["job", "CPU time"], rows)
