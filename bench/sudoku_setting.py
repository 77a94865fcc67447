"""The setter's tools, and generating variants beside Solo. All on one thread, by processor time.

Give Solo as its program: --peer solo=/usr/games/sgt-solo, from Debian's sgt-puzzles.
"""

import json
import statistics
from pathlib import Path

from harness import Bench, Timing, agree, alternately, at_least, at_most, print_table, timed

KINDS = "diagonal windoku jigsaw killer anti-knight even-odd greater-than kropki thermometer arrow samurai".split()
SOLO_KINDS = {"diagonal": "3x3x", "jigsaw": "9j", "killer": "3x3k"}
# Solo's basic level has singles, its intermediate one pointing and claiming, and its advanced one subsets and fish.
SOLO_LEVELS = {"easy": "db", "medium": "di", "hard": "da"}


def run(program: Path, verb: str, *arguments: str | Path) -> Timing:
    timing = timed([program, "sudoku", verb, "--threads", "1", *arguments])
    agree(f"the exit status of {verb}", timing.status, 0)
    return timing


def beside_solo(program: Path, solo: Path | None, kind: str, band: str, count: int) -> list[str]:
    """Solo's puzzles have a half turn, but for its killers."""
    symmetry = "none" if kind == "killer" else "rotate180"
    request = ["--variant", kind, "--difficulty", band, "--symmetry", symmetry, "--seed", "1", "-n", str(10 * count)]
    contenders = {"ours": lambda: run(program, "generate", *request).cpu / (10 * count)}
    if solo:
        peer = [str(solo), "--generate", str(count), f"{SOLO_KINDS[kind]}{SOLO_LEVELS[band]}#1"]
        contenders["solo"] = lambda: timed(peer).cpu / count
    seconds = alternately(contenders, rounds=2)
    row = [f"{band} {kind}", f"{1000 * seconds['ours']:.3g} ms"]
    if not solo:
        return [*row, "-"]
    return [*row, f"{1000 * seconds['solo']:.3g} ms: {at_least(seconds['solo'] / seconds['ours'], 10)}"]


def ratings_of_solo(bench: Bench, program: Path, solo: Path, kind: str, count: int) -> list[str]:
    """The mean at each level. Solo takes seconds for an extreme killer, so that is left out."""
    row = [kind]
    for level in [*SOLO_LEVELS.values(), *([] if kind == "killer" else ["de"])]:
        puzzles = bench.scratch / "solo.txt"
        puzzles.write_text(timed([solo, "--generate", str(count), f"{SOLO_KINDS[kind]}{level}#1"]).output)
        records = map(json.loads, run(program, "grade", "--json", puzzles).output.splitlines())
        row.append(f"{statistics.mean(record['rating'] for record in records):.1f}")
    return [*row, "-"][:5]


def handmade_finished(bench: Bench, program: Path) -> list[str]:
    records = map(json.loads, (bench.data / "variants/puzzles.jsonl").read_text().splitlines())
    puzzles = bench.scratch / "handmade.jsonl"
    puzzles.write_text("".join(json.dumps(each["fpuzzles"]) + "\n" for each in records if each["id"].startswith("fp-")))
    grades = [json.loads(line) for line in run(program, "grade", "--json", puzzles).output.splitlines()]
    return ["handmade mixtures that need no trial", f"{sum(not each['at_least'] for each in grades)} of {len(grades)}"]


def slowest(program: Path, seeds: int, *request: str) -> float:
    return max(run(program, "generate", *request, "--timeout", "0", "--seed", str(seed)).cpu for seed in range(seeds))


def canonical_forms(bench: Bench, program: Path, count: int) -> list[str]:
    puzzles = bench.scratch / "minimal.txt"
    puzzles.write_text(run(program, "generate", "--seed", "1", "-n", str(count)).output)
    forms = bench.scratch / "forms.txt"
    forms.write_text(run(program, "canonical", puzzles).output)
    agree("the forms of the forms", run(program, "canonical", forms).output, forms.read_text())
    seconds = alternately({"ours": lambda: run(program, "canonical", "--distinct", puzzles).cpu})["ours"]
    return ["thousands of canonical forms a second", at_least(count / seconds / 1000, 50, "")]


def main(bench: Bench) -> None:
    program = bench.program()
    scale = 4 if bench.full else 1
    solo = bench.peer("solo")
    rows = [beside_solo(program, solo, kind, band, 25 * scale) for kind in SOLO_KINDS for band in SOLO_LEVELS]
    print_table(["one 9×9 generated", "unriddle", "Solo"], rows)
    if solo:
        rows = [ratings_of_solo(bench, program, solo, kind, 25 * scale) for kind in SOLO_KINDS]
        print_table(["the mean rating of Solo's", "basic", "intermediate", "advanced", "extreme"], rows)

    seeds = 5 * scale
    rows = [
        [kind, *(at_most(slowest(program, seeds, "--variant", kind, "--difficulty", band), 1) for band in SOLO_LEVELS)]
        for kind in KINDS
    ]
    print_table([f"the slowest of {seeds} seeds", *SOLO_LEVELS], rows)

    rows = [canonical_forms(bench, program, 50_000 * scale)]
    for givens, limit in ((21, 1), (19, 60)):
        record = json.loads(run(program, "generate", "--givens", str(givens), "--json").output)
        agree("the givens", 81 - record["puzzle"].count("."), givens)
        seconds = slowest(program, seeds, "--givens", str(givens))
        rows.append([f"{givens} givens, the slowest of {seeds} seeds", at_most(seconds, limit)])
    if bench.full:
        rows.append(handmade_finished(bench, program))
    print_table(["", "unriddle"], rows)
