"""The time for a usual book with its cover, and with --full the memory for a thick one."""

import json

from harness import Bench, at_most, print_table, timed


def main(bench: Bench) -> None:
    rows = []
    books = [(120, 50, 30), (500, 160, 200)]
    for sudoku, nonogram, ladder in books if bench.full else books[:1]:
        counts = ["--sudoku", str(sudoku), "--nonogram", str(nonogram), "--ladder", str(ladder)]
        files = ["--manifest", str(bench.scratch / "b.json"), "-o", str(bench.scratch / "b.pdf")]
        runs = [
            timed([bench.program(), "book", verb, *counts, "--json", "--seed", "1", *files])
            for verb in ("make", "cover")
        ]
        pages = json.loads(runs[0].output)["pages"]
        wall = sum(run.wall for run in runs)
        seconds = at_most(wall, 5) if sudoku + nonogram + ladder <= 200 else f"{wall:.3g} s"
        memory = at_most(max(run.megabytes for run in runs), 300, " MB")
        rows.append([f"`{' '.join(counts)}`", pages, seconds, memory])
    print_table(["book", "pages", "time, with its cover", "memory"], rows)
