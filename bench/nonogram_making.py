"""Repair and generation, against their targets. No peer does either, so the figures are counts and CPU seconds.

The pictures are seeded. Line drawings are circles, boxes and strokes one cell thick; noise is the worst case.
Every repair is checked by the plain solver: it must find the same picture by line reasoning alone.
"""

import json
import math
import random
import statistics
from collections.abc import Callable
from pathlib import Path

from harness import Bench, agree, at_most, print_table, timed

Cells = set[tuple[int, int]]
Draw = Callable[[int, random.Random], Cells]
BANDS = ("easy", "medium", "hard", "expert", "extreme")


def stroke(start: tuple[int, int], end: tuple[int, int]) -> Cells:
    steps = max(abs(end[0] - start[0]), abs(end[1] - start[1]), 1)
    return {
        (round(start[0] + (end[0] - start[0]) * step / steps), round(start[1] + (end[1] - start[1]) * step / steps))
        for step in range(steps + 1)
    }


def line_drawing(side: int, chance: random.Random) -> Cells:
    def point() -> tuple[int, int]:
        return chance.randrange(side), chance.randrange(side)

    cells: Cells = set()
    for _ in range(chance.randint(3, 5) + side // 10):
        a, b, kind = point(), point(), chance.randrange(4)
        if kind == 0:
            radius = chance.randint(2, side // 2)
            angles = (math.tau * step / (6 * radius) for step in range(6 * radius))
            cells |= {(round(a[0] + radius * math.sin(t)), round(a[1] + radius * math.cos(t))) for t in angles}
        elif kind == 1:
            for corner in ((a[0], b[1]), (b[0], a[1])):
                cells |= stroke(a, corner) | stroke(corner, b)
        else:
            cells |= stroke(a, b) | stroke(b, point())
    return cells


def noise(side: int, chance: random.Random) -> Cells:
    return {(row, column) for row in range(side) for column in range(side) if chance.random() < 0.4}


def repairs(bench: Bench, draw: Draw, side: int, count: int) -> list[tuple[int, float]]:
    """The cells changed and the seconds taken, for the first `count` pictures that need a repair."""
    command: list[str | Path] = [bench.build / "unriddle", "nonogram"]
    picture, puzzle = bench.scratch / "picture.txt", bench.scratch / "puzzle.non"
    chance = random.Random(side)
    results: list[tuple[int, float]] = []
    while len(results) < count:
        cells = draw(side, chance)
        rows = ("".join(".#"[(row, column) in cells] for column in range(side)) for row in range(side))
        picture.write_text("\n".join(rows))
        run = timed([*command, "make", picture, "--repair", "--json", "--threads", "1"])
        made = json.loads(run.output)
        puzzle.write_text(made["puzzle"])
        solved = json.loads(timed([*command, "solve", puzzle, "--method", "plain", "--json"], timeout=60).output)
        agree("a repaired puzzle", (made["solution"], "line"), (solved["solution"], solved["logic"]))
        if made["changed"]:
            results.append((len(made["changed"]), run.cpu))
    return results


def main(bench: Bench) -> None:
    command: list[str | Path] = [bench.program(), "nonogram"]
    rows = []
    for draw, side, count, most_seconds in (
        (line_drawing, 15, 40, None),
        (line_drawing, 30, 8, 2),
        (noise, 30, 2, 2),
        (line_drawing, 100, 1, 30),
        (noise, 100, 1, 30),
    ):
        results = repairs(bench, draw, side, count * (5 if bench.full else 1))
        changed = statistics.median(cells for cells, _ in results)
        slowest = max(seconds for _, seconds in results)
        rows.append(
            [
                f"{side}×{side} {draw.__name__.replace('_', ' ')}",
                len(results),
                f"{changed:g}" if most_seconds else at_most(changed, 8, ""),
                at_most(slowest, most_seconds) if most_seconds else f"{slowest:.2g} s",
            ]
        )
    print_table(["repair", "pictures", "median cells changed", "slowest"], rows)

    count = 200
    rows = []
    for band in BANDS:
        run = timed([*command, "generate", "--difficulty", band, "-n", str(count), "--seed", "1", "--threads", "1"])
        (bench.scratch / "made.non").write_text(run.output)
        grades = timed([*command, "grade", bench.scratch / "made.non"]).output.splitlines()
        agree(f"the band of {band} puzzles", [line.split()[0] for line in grades], [band] * count)
        rows.append([band, at_most(1000 * run.cpu / count, 20, " ms")])
    print_table(["generate 15×15", "mean time"], rows)
