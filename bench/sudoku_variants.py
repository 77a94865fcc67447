"""The variant solver beside the Interactive Sudoku Solver (ISS), on one thread, setting up included.

Give a checkout of ISS as --peer iss=PATH; it needs Node. Without it, the times that the corpus records stand in.
Without --full, the puzzles that take ISS longest are left out, and so are those that it leaves undecided.
"""

import json
import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from harness import ROOT, Bench, agree, at_least, at_most, print_table, timed

PATIENCE = 15
LONGEST_IN_SAMPLE = 3
EVERYDAY_SECONDS = 0.01
NEGLIGIBLE_SECONDS = 0.001


@dataclass
class Puzzle:
    name: str
    fpuzzles: str
    constraints: str
    verdict: str
    solution: str | None
    is_unique: bool
    recorded: float  # ISS's seconds in the corpus, which fix the sets
    theirs: float
    ours: float = 0


def is_tareks(puzzle: Puzzle) -> bool:
    return puzzle.name.startswith(("tarek-", "iss-wecoc-"))


def is_mathimagics(puzzle: Puzzle) -> bool:
    return puzzle.name.startswith("mathimagics-")


def is_other_hard(puzzle: Puzzle) -> bool:
    return puzzle.recorded >= EVERYDAY_SECONDS and not is_tareks(puzzle) and not is_mathimagics(puzzle)


# Each set among the puzzles with one solution, and the least ratio of the sums of the times.
SETS: list[tuple[str, Callable[[Puzzle], bool], int]] = [
    ("everyday (under 10 ms for ISS)", lambda puzzle: puzzle.recorded < EVERYDAY_SECONDS, 20),
    ("tarek's and Wecoc's killers", is_tareks, 10),
    ("Mathimagics's killers", is_mathimagics, 7),
    ("the other hard ones", is_other_hard, 5),
]


def corpus_of(bench: Bench) -> list[Puzzle]:
    puzzles = []
    for file in ("puzzles.jsonl", "others.jsonl"):
        for line in (bench.data / "variants" / file).read_text().splitlines():
            row = json.loads(line)
            seconds = row["iss_ms"] / 1000
            words = (row["id"], json.dumps(row["fpuzzles"]), row["iss"], row["verdict"], row.get("solution"))
            puzzles.append(Puzzle(*words, file == "puzzles.jsonl", seconds, seconds))
    return puzzles


def answers(bench: Bench, command: Sequence[str | Path], lines: list[str]) -> tuple[list[list[str]], float]:
    """The words of each line that a timer prints, and its peak megabytes."""
    path = bench.scratch / "puzzles.txt"
    path.write_text("\n".join(lines) + "\n")
    timing = timed(command, stdin=path)
    agree(f"the exit status of {command[0]}", timing.status, 0)
    return [line.split() for line in timing.output.splitlines()], timing.megabytes


def measure(bench: Bench, timer: Path, puzzles: list[Puzzle]) -> float:
    ours, megabytes = answers(bench, [timer, "60", "1"], [puzzle.fpuzzles for puzzle in puzzles])
    for puzzle, (verdict, seconds, _, solution) in zip(puzzles, ours, strict=True):
        agree(puzzle.name, verdict, puzzle.verdict)
        if puzzle.is_unique:
            agree(puzzle.name, solution, puzzle.solution)
        puzzle.ours = float(seconds)
    if iss := bench.peer("iss"):
        command = ["node", "--single-threaded", str(ROOT / "bench/sudoku_variants_iss.mjs"), str(iss)]
        warm_up = [puzzle.constraints for puzzle in puzzles if puzzle.recorded < EVERYDAY_SECONDS]
        theirs, _ = answers(bench, command, warm_up + [puzzle.constraints for puzzle in puzzles])
        for puzzle, (verdict, seconds) in zip(puzzles, theirs[len(warm_up):], strict=True):
            agree(f"{puzzle.name}, by ISS", verdict, puzzle.verdict)
            puzzle.theirs = float(seconds)
    return megabytes


def milliseconds(seconds: float) -> str:
    return f"{seconds * 1000:,.1f} ms"


def report_sets(puzzles: list[Puzzle]) -> None:
    rows = []
    for name, includes, target in SETS:
        chosen = [puzzle for puzzle in puzzles if puzzle.is_unique and includes(puzzle)]
        ours, theirs = sum(puzzle.ours for puzzle in chosen), sum(puzzle.theirs for puzzle in chosen)
        rows.append([name, len(chosen), milliseconds(ours), milliseconds(theirs), at_least(theirs / ours, target)])
    slower = [puzzle for puzzle in puzzles if puzzle.ours > puzzle.theirs + NEGLIGIBLE_SECONDS]
    rows.append(["slower than ISS by over 1 ms", len(puzzles), "", "", at_most(len(slower), 0, " puzzles")])
    rows += [[f"- {each.name}", 1, milliseconds(each.ours), milliseconds(each.theirs), ""] for each in slower]
    print_table(["set", "puzzles", "unriddle", "ISS", "ratio"], rows)


def report_undecided(bench: Bench, timer: Path, puzzles: list[Puzzle]) -> None:
    ours, _ = answers(bench, [timer, str(PATIENCE), "1"], [puzzle.fpuzzles for puzzle in puzzles])
    rows = [[puzzle.name, words[0], f"{float(words[1]):.2f} s"] for puzzle, words in zip(puzzles, ours, strict=True)]
    print_table(["undecided by ISS", f"verdict within {PATIENCE} s", "time"], rows)


def report_threads(bench: Bench, timer: Path, puzzles: list[Puzzle]) -> None:
    threads = len(os.sched_getaffinity(0))
    hardest = sorted(puzzles, key=lambda puzzle: puzzle.ours)[-5:]
    shared, _ = answers(bench, [timer, "60", str(threads)], [puzzle.fpuzzles for puzzle in hardest])
    gain = sum(puzzle.ours for puzzle in hardest) / sum(float(words[1]) for words in shared)
    print(f"The five hardest, each shared among {threads} threads: {gain:.2f}× as fast as on one.\n")


def main(bench: Bench) -> None:
    timer = bench.program("bench_sudoku_variants")
    corpus = corpus_of(bench)
    decided = [puzzle for puzzle in corpus if puzzle.verdict != "timeout"]
    decided = [puzzle for puzzle in decided if bench.full or puzzle.recorded < LONGEST_IN_SAMPLE]
    megabytes = measure(bench, timer, decided)
    report_sets(decided)
    print(f"Peak memory: {at_most(megabytes, 100, ' MB')}.")
    report_threads(bench, timer, decided)
    if bench.full:
        report_undecided(bench, timer, [puzzle for puzzle in corpus if puzzle.verdict == "timeout"])
