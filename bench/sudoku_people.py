"""Grading beside skfr, generating beside tdoku, and the time that a band or a hint takes. All on one thread.

Give skfr as its program, and tdoku as a shared library that exports TdokuConstrain and TdokuMinimize.
"""

import ctypes
import json
import random
import time
from pathlib import Path

from harness import Bench, Timing, agree, alternately, at_least, at_most, print_table, timed

BANDS = ["easy", "medium", "hard", "expert", "extreme"]
Rated = tuple[str, float]


class Command:
    def __init__(self, bench: Bench) -> None:
        self.program = bench.program()
        self.scratch = bench.scratch

    def run(self, verb: str, *arguments: str | Path) -> Timing:
        timing = timed([self.program, "sudoku", verb, "--threads", "1", *arguments])
        agree(f"the exit status of {verb}", timing.status, 0)
        return timing

    def file(self, name: str, puzzles: list[str]) -> Path:
        path = self.scratch / f"{name}.txt"
        path.write_text("".join(f"{puzzle}\n" for puzzle in puzzles))
        return path


def ratings_in(output: str) -> list[float]:
    return [float(line.split("\t")[1].rstrip("+")) for line in output.splitlines()]


def shuffled(puzzle: str, chance: random.Random) -> str:
    def lines() -> list[int]:
        return [3 * band + line for band in chance.sample(range(3), 3) for line in chance.sample(range(3), 3)]

    rows, columns = lines(), lines()
    names = dict(zip(".123456789", [".", *chance.sample("123456789", 9)]))
    return "".join(names[puzzle[9 * row + column]] for row in rows for column in columns)


def grading(command: Command, skfr: Path | None, count: int) -> list[str]:
    puzzles = command.run("generate", "--minimal", "--seed", "1", "-n", str(count)).output.split()
    path = command.file("minimal", puzzles)
    contenders = {"ours": lambda: command.run("grade", path).cpu}
    if skfr:
        peer = [str(skfr), f"--input={path.with_suffix('')}"]
        contenders["skfr"] = lambda: timed(peer).cpu
    seconds = alternately(contenders, rounds=2)
    row = ["random minimal puzzles graded a second", f"{count / seconds['ours']:,.0f}"]
    if not skfr:
        return [*row, "-"]
    # skfr follows an older version of the scale, which is the same up to 3.8.
    theirs = {line[:81]: float(line[85:].split("/")[0]) for line in path.with_stem("minimal_rat").open()}
    ours = dict(zip(puzzles, ratings_in(command.run("grade", path).output)))
    low = [puzzle for puzzle in puzzles if ours[puzzle] <= 3.8]
    agree("99% of ratings up to 3.8", sum(ours[puzzle] == theirs[puzzle] for puzzle in low) >= 0.99 * len(low), True)
    return [*row, f"skfr {count / seconds['skfr']:,.0f}: {at_least(seconds['skfr'] / seconds['ours'], 5)}"]


def is_minimal(tdoku: ctypes.CDLL, puzzle: str) -> bool:
    def solutions(text: str) -> int:
        solution, guesses = ctypes.create_string_buffer(82), ctypes.c_size_t()
        limit = ctypes.c_size_t(2)
        return int(tdoku.TdokuSolverDpllTriadSimd(text.encode(), limit, 0, solution, ctypes.byref(guesses)))

    lesser = (f"{puzzle[:cell]}.{puzzle[cell + 1:]}" for cell in range(81) if puzzle[cell] != ".")
    return solutions(puzzle) == 1 and all(solutions(each) == 2 for each in lesser)


def tdoku_seconds_each(tdoku: ctypes.CDLL, count: int) -> float:
    start = time.process_time()
    for _ in range(count):
        puzzle = ctypes.create_string_buffer(b"." * 81)
        tdoku.TdokuConstrain(False, puzzle)
        tdoku.TdokuMinimize(False, False, puzzle)
    return (time.process_time() - start) / count


def generating(command: Command, library: Path | None, count: int) -> list[str]:
    request = ("generate", "--minimal", "--seed", "2", "-n")
    contenders = {"ours": lambda: command.run(*request, str(count)).cpu / count}
    if library:
        tdoku = ctypes.CDLL(str(library))
        sample = command.run(*request, "500").output.split()
        agree("puzzles that are not minimal", [puzzle for puzzle in sample if not is_minimal(tdoku, puzzle)], [])
        contenders["tdoku"] = lambda: tdoku_seconds_each(tdoku, count // 10)
    seconds = alternately(contenders)
    row = ["minimal puzzles generated a second", f"{1 / seconds['ours']:,.0f}"]
    if not library:
        return [*row, "-"]
    return [*row, f"tdoku {1 / seconds['tdoku']:,.0f}: {at_least(seconds['tdoku'] / seconds['ours'], 7)}"]


def slowest_hint(command: Command, bank: list[Rated]) -> float:
    """In seconds, from the boards of some solves at which the next step is the hardest so far."""
    puzzles = [puzzle for puzzle, rating in bank if rating < 7][::20]
    boards = []
    explanations = command.run("explain", "--json", command.file("few", puzzles)).output.splitlines()
    for puzzle, line in zip(puzzles, explanations):
        board, hardest = list(puzzle), 0.0
        for step in json.loads(line)["steps"]:
            if step["rating"] > hardest:
                boards.append("".join(board))
                hardest = step["rating"]
            for placed in step["place"]:
                board[9 * int(placed["cell"][1]) + int(placed["cell"][3]) - 10] = str(placed["value"])
    path = command.file("boards", boards)
    rounds = [command.run("hint", "--json", "--stats", path).output.splitlines() for _ in range(3)]
    return float(max(min(json.loads(line)["seconds"] for line in lines) for lines in zip(*rounds)))


def agreement(command: Command, bank: list[Rated]) -> None:
    chance = random.Random(3)
    rows = []
    for name, puzzles in (("as given", [p for p, _ in bank]), ("shuffled", [shuffled(p, chance) for p, _ in bank])):
        found = ratings_in(command.run("grade", command.file("bank", puzzles)).output)
        same = [ours == rating for ours, (_, rating) in zip(found, bank)]
        low = [each for each, (_, rating) in zip(same, bank) if rating <= 7.5]
        rows.append([name, at_least(100 * sum(same) / len(same), 99, "%"), f"{100 * sum(low) / len(low):.2f}%"])
    print_table(["the bank's rating", f"{len(bank):,} puzzles below 9.0", "those up to 7.5"], rows)


def main(bench: Bench) -> None:
    command = Command(bench)
    lines = (bench.data / "sudoku/rated/bank.tsv").read_text().splitlines()[1:]
    bank = [(line[:81], float(line[82:])) for line in lines if float(line[82:]) < 9]
    scale = 10 if bench.full else 1
    drawn = command.file("drawn", [puzzle for puzzle, _ in random.Random(4).sample(bank, 1000)])
    rows = [
        grading(command, bench.peer("skfr"), 4000 * scale),
        generating(command, bench.peer("tdoku"), 30_000 * scale),
        ["1,000 puzzles of the bank graded", at_most(command.run("grade", drawn).cpu, 60), "-"],
        ["the slowest hint below 7.0", at_most(1000 * slowest_hint(command, bank), 10, " ms"), "-"],
    ]
    for band in BANDS:
        seconds = command.run("generate", "--difficulty", band, "--seed", "5", "-n", "100").cpu / 100
        rows.append([f"one {band} 9×9 generated", at_most(1000 * seconds, 200, " ms"), "-"])
    print_table(["", "unriddle", "peer"], rows)
    agreement(command, bank)
