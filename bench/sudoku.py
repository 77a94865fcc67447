"""The 9x9 solver beside tdoku, and the whole command beside the solver.

Give tdoku as a shared library that exports TdokuSolverDpllTriadSimd, built for the instruction set that is measured.
"""

import random
import subprocess
from operator import itemgetter
from pathlib import Path

from harness import Bench, agree, alternately, at_least, at_most, print_table, timed

# Each set, the least ratio to tdoku in batches and alone, and the puzzles that a short run takes of it.
SETS = [
    ("easy", 14, 4, 10_000),
    ("17-clue", 10, 4, 10_000),
    ("top1465", 8, 4, 1_465),
    ("hardest-1106", 10, 4, 375),
    ("hardest-11plus", 10, 4, 3_333),
    ("multiple", 4.5, 1.5, 10_000),
]
BATCH = 3072  # about what the command takes from a large file
ROUNDS = 60  # a few would all fall into one busy moment of a shared core
DISTINCT_COPIES = 100_000


def puzzles_of(bench: Bench, name: str) -> list[str]:
    return (bench.data / "sudoku/bench" / f"{name}.txt").read_text().split()


def in_memory(timer: Path, puzzles: Path, batch: int, rounds: int, tdoku: Path | None = None) -> list[float]:
    """Seconds for a puzzle: ours, then tdoku's. The timer fails if their answers differ."""
    command = [str(word) for word in (timer, puzzles, batch, rounds, tdoku) if word]
    return [float(word) for word in subprocess.check_output(command).split()]


def microseconds(seconds: float) -> str:
    return f"{seconds * 1e6:.3g} µs" if seconds else "-"


def compare_solvers(bench: Bench, timer: Path) -> dict[str, float]:
    tdoku = bench.peer("tdoku")
    rows = []
    seconds = {}
    for name, target, target_alone, sample in SETS:
        puzzles = puzzles_of(bench, name)
        path = bench.scratch / "sample.txt"
        path.write_text("\n".join(puzzles if bench.full else puzzles[:: len(puzzles) // sample]) + "\n")
        ours, theirs = in_memory(timer, path, BATCH, ROUNDS, tdoku)
        alone, theirs_beside_it = in_memory(timer, path, 1, ROUNDS, tdoku)
        ratio = at_least(theirs / ours, target) if tdoku else "-"
        ratio_alone = at_least(theirs_beside_it / alone, target_alone) if tdoku else "-"
        rows.append([name, microseconds(theirs), microseconds(ours), ratio, microseconds(alone), ratio_alone])
        seconds[name] = ours
    print_table(["set", "tdoku", "in batches", "ratio", "one lone puzzle", "ratio"], rows)
    return seconds


def shuffled_lines(chance: random.Random) -> list[int]:
    return [3 * band + line for band in chance.sample(range(3), 3) for line in chance.sample(range(3), 3)]


def disguised_copies(puzzles: list[str], count: int) -> str:
    """The set over and over, each time with its rows, columns and digits shuffled anew."""
    chance = random.Random(1)
    copies: list[str] = []
    while len(copies) < count:
        columns = shuffled_lines(chance)
        move = itemgetter(*(9 * row + column for row in shuffled_lines(chance) for column in columns))
        relabel = str.maketrans("123456789", "".join(chance.sample("123456789", 9)))
        copies += ["".join(move(puzzle)).translate(relabel) for puzzle in puzzles]
    return "\n".join(copies[:count]) + "\n"


def measure_command(bench: Bench, timer: Path, name: str, seconds: float) -> list[str]:
    """A file of about a second's work. Nothing is cached, so its distinct copies may come round again."""
    wanted = int(1 / seconds)
    distinct = min(wanted, DISTINCT_COPIES)
    copies, puzzles, answers = (bench.scratch / file for file in ("copies.txt", "puzzles.txt", "answers.txt"))
    copies.write_text(disguised_copies(puzzles_of(bench, name), distinct))
    count = wanted // distinct * distinct
    puzzles.write_bytes(copies.read_bytes() * (count // distinct))
    solve = [str(bench.program()), "sudoku", "solve", str(puzzles), "-o", str(answers), "--threads"]

    def wall(command: list[str]) -> float:
        answers.unlink(missing_ok=True)
        return timed(command).wall

    least = alternately(
        {
            "copy": lambda: wall(["dd", f"if={puzzles}", f"of={answers}", "bs=64K", "status=none"]),
            "memory": lambda: in_memory(timer, copies, BATCH, 1)[0] * count,
            "one": lambda: wall([*solve, "1"]),
            "two": lambda: wall([*solve, "2"]),
        }
    )
    agree(name, answers.read_bytes().count(b"\tmultiple\n" if name == "multiple" else b"\tunique\n"), count)
    return [
        name,
        f"{count:,}",
        *(f"{least[what]:.2f} s" for what in ("memory", "copy", "one")),
        at_most(least["one"] / least["memory"], 1.5, "×"),
        at_least(least["one"] / least["two"], 1.7),
    ]


def measure_memory(bench: Bench) -> None:
    easy = bench.data / "sudoku/bench/easy.txt"
    times = 10_000_000 // len(puzzles_of(bench, "easy"))
    pipeline = 'for _ in $(seq "$1"); do cat "$2"; done | "$3" sudoku solve | wc -l'
    timing = timed(["sh", "-c", pipeline, "sh", str(times), easy, bench.program()])
    agree("the pipe", int(timing.output), 10_000_000)
    print(f"Ten million puzzles through a pipe: {at_most(timing.megabytes, 50, ' MB')}\n")


def main(bench: Bench) -> None:
    timer = bench.program("bench_sudoku_solve")
    seconds = compare_solvers(bench, timer)
    names = list(seconds) if bench.full else ["easy", "17-clue", "hardest-11plus"]
    print_table(
        ["set", "puzzles", "in memory", "copying the file", "whole command", "command ÷ memory", "two threads"],
        [measure_command(bench, timer, name, seconds[name]) for name in names],
    )
    measure_memory(bench)
