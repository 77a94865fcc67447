"""16x16 and 25x25 grids beside CaDiCaL, in CPU time on one thread.

Ours is the whole command, which proves its verdict. CaDiCaL has its default options and finds one solution. It reads
the extended encoding, without what singles settle, from a file; writing that is not timed.
"""

import json
import shutil
from collections import defaultdict
from itertools import combinations, product
from math import isqrt
from pathlib import Path

from harness import Bench, agree, at_least, at_most, print_table, timed

SYMBOLS = "123456789ABCDEFGHIJKLMNOP"
SATISFIABLE = 10
# Each set, the least ratio to CaDiCaL, and whether its puzzles have one solution.
SETS = [("16x16-minimal", 10, True), ("25x25-random", 5, False), ("25x25-unique", 1, True)]

Candidate = tuple[int, str]
Group = tuple[str, int, str]


def groups_of(candidate: Candidate, side: int) -> list[Group]:
    """Each group needs exactly one true candidate."""
    cell, symbol = candidate
    row, column = divmod(cell, side * side)
    box = row // side * side + column // side
    return [("cell", cell, ""), ("row", row, symbol), ("column", column, symbol), ("box", box, symbol)]


def open_groups(puzzle: str) -> list[list[Candidate]]:
    """The members of each group that the givens and singles leave open."""
    size = isqrt(len(puzzle))
    forced = {(cell, symbol) for cell, symbol in enumerate(puzzle) if symbol in SYMBOLS}
    left = {candidate: groups_of(candidate, isqrt(size)) for candidate in product(range(size**2), SYMBOLS[:size])}
    while True:
        served = {group for candidate in forced for group in left[candidate]}
        left = {candidate: groups for candidate, groups in left.items() if served.isdisjoint(groups)}
        members = defaultdict(list)
        for candidate, groups in left.items():
            for group in groups:
                members[group].append(candidate)
        forced = {group[0] for group in members.values() if len(group) == 1}
        if not forced:
            return list(members.values())


def cadical_seconds(puzzle: str, file: Path) -> float:
    numbers: dict[Candidate, int] = {}
    groups = [[numbers.setdefault(member, len(numbers) + 1) for member in group] for group in open_groups(puzzle)]
    pairs = dict.fromkeys(pair for group in groups for pair in combinations(group, 2))
    clauses = [" ".join(map(str, group)) + " 0\n" for group in groups] + [f"-{a} -{b} 0\n" for a, b in pairs]
    file.write_text(f"p cnf {len(numbers)} {len(clauses)}\n" + "".join(clauses))
    run = timed(["cadical", "-q", "-n", file])
    agree("CaDiCaL's exit status", run.status, SATISFIABLE)
    return run.cpu


def solves(solution: str, puzzle: str) -> bool:
    side = isqrt(isqrt(len(puzzle)))
    served = {group for candidate in enumerate(solution) for group in groups_of(candidate, side)}
    return len(served) == 4 * len(puzzle) and all(given in (".", own) for given, own in zip(puzzle, solution))


def our_answers(bench: Bench, file: Path) -> tuple[float, list[dict[str, str]]]:
    """The least seconds of two runs, and the answers."""
    program = bench.program()
    runs = [timed([program, "sudoku", "solve", file, "--json", "--threads", "1"]) for _ in range(2)]
    return min(run.cpu for run in runs), [json.loads(line) for line in runs[0].output.splitlines()]


def milliseconds(seconds: float) -> str:
    return f"{seconds * 1e3:.3g} ms"


def main(bench: Bench) -> None:
    has_peer = shutil.which("cadical") is not None
    if not has_peer:
        print("(CaDiCaL is left out; install cadical to compare with it)")
    rows = []
    for name, target, unique in SETS:
        file = bench.data / "sudoku/bench-large" / f"{name}.txt"
        puzzles = file.read_text().split()
        ours, answers = our_answers(bench, file)
        for puzzle, answer in zip(puzzles, answers, strict=True):
            agree(puzzle, solves(answer["solution"], puzzle) and (answer["verdict"] == "unique" or not unique), True)
        row = [name, str(len(puzzles)), milliseconds(ours / len(puzzles)), "-", "-"]
        if has_peer:
            theirs = sum(cadical_seconds(puzzle, bench.scratch / "puzzle.cnf") for puzzle in puzzles)
            row[3:] = milliseconds(theirs / len(puzzles)), at_least(theirs / ours, target)
        rows.append(row)
    for file in sorted(bench.data.glob("stalls/sudoku-25-*.txt")):
        ours, answers = our_answers(bench, file)
        agree(file.name, answers[0]["verdict"], "none")
        rows.append([file.stem, "1", at_most(ours * 1e3, 10, " ms"), "-", "-"])
    print_table(["set", "puzzles", "unriddle, a puzzle", "CaDiCaL", "ratio"], rows)
