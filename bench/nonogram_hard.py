"""The nonograms that take search: the survey in all eight turns, and large random ones, on one thread.

`--peer earlier=PATH` is the program bench_nonogram_solve of an earlier release. A solver that runs out of time is
charged only its limit.
"""

from pathlib import Path

from harness import Bench, agree, at_least, print_table, timed
from nonogram import OUR_LIMIT, Answer, Solvers, seeded_files

RANDOM_COUNT, RANDOM_SAMPLE = 40, 4
RANDOM_LIMIT = 1.0
HARDEST_LIMIT = 600.0


def by_earlier(program: Path, files: list[Path], limit: float, turn: int = 0) -> list[Answer]:
    run = timed([program, "unriddle", str(turn), str(limit), *files])
    return [Answer(verdict, float(seconds)) for verdict, seconds in map(str.split, run.output.splitlines())]


def survey(solvers: Solvers, earlier: Path | None) -> None:
    files = sorted(solvers.bench.data.glob("nonogram/survey/*.non"))
    rows: list[list[object]] = []
    totals = [0.0, 0.0]
    for turn in range(8):
        ours = [solvers.ours(file, turn)[0] for file in files]
        theirs = by_earlier(earlier, files, OUR_LIMIT, turn) if earlier else ours
        agree(f"the survey in turn {turn}", [each.verdict for each in ours], [each.verdict for each in theirs])
        now, before = (sum(answer.seconds for answer in answers) for answers in (ours, theirs))
        totals = [totals[0] + now, totals[1] + before]
        rows.append([turn, f"{now:.3g}", *([f"{before:.3g}", f"{before / now:.2g}×"] if earlier else [])])
    ratio = [f"{totals[1]:.3g}", at_least(totals[1] / totals[0], 1.5)] if earlier else []
    rows.append(["all", f"{totals[0]:.3g}", *ratio])
    print_table(["the survey's turn", "unriddle", *(["earlier", "ratio"] if earlier else [])], rows)


def summary(answers: list[Answer]) -> str:
    decided = sum(answer.verdict != "timeout" for answer in answers)
    return f"{decided} of {len(answers)}, {sum(answer.seconds for answer in answers) / len(answers):.2g} s"


def random_puzzles(solvers: Solvers, earlier: Path | None) -> None:
    """How many are decided within the limit, and the mean time. The others seldom finish, so they get a sample."""
    rows, every = [], []
    for size in (40, 50):
        for percent in (35, 40, 45, 50):
            files = seeded_files(solvers.bench.scratch, RANDOM_COUNT, size, 1, percent / 100)
            sample = files if solvers.bench.full else files[:RANDOM_SAMPLE]
            ours = [solvers.in_memory("unriddle", file, RANDOM_LIMIT)[0] for file in files]
            others = [by_earlier(earlier, sample, RANDOM_LIMIT)] if earlier else []
            others += [[solve(file, RANDOM_LIMIT) for file in sample] for solve in solvers.peers.values()]
            for file, *answers in (row for theirs in others for row in zip(files, ours, theirs)):
                if "timeout" not in (verdicts := [answer.verdict for answer in answers]):
                    agree(file.name, *verdicts)
            rows.append([f"{size}×{size}, {percent}%", *map(summary, [ours, *others])])
            every += ours
    print_table([f"decided in {RANDOM_LIMIT:g} s", "unriddle", *(["earlier"] if earlier else []), *solvers.peers], rows)
    decided = sum(answer.verdict != "timeout" for answer in every)
    print(f"Decided: {at_least(100 * decided / len(every), 95, '%')}.\n")


def hardest(solvers: Solvers) -> None:
    file = solvers.bench.data / "nonogram/survey/webpbn-18297.non"
    ours = solvers.ours(file)[0]
    theirs = [solvers.ask(peer, file, HARDEST_LIMIT, ours) for peer in solvers.peers]
    print_table(["puzzle", "unriddle", *solvers.peers], [[file.stem, ours, *theirs]])


def main(bench: Bench) -> None:
    solvers = Solvers(bench)
    earlier = bench.peer("earlier")
    survey(solvers, earlier)
    random_puzzles(solvers, earlier)
    if bench.full:
        hardest(solvers)
