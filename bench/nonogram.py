"""Nonograms, solved and proved on one thread from the clues alone, beside CaDiCaL, pbnsolve and nonosolve.

Times are CPU seconds of solving, without a program's start or its reading of the file. A peer that runs out of
time is charged only its limit, so a ratio may be too low but never too high.
"""

import random
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from harness import Bench, agree, at_least, at_most, print_table, timed

OUR_LIMIT = 120.0
SAMPLE_LIMITS = {"CaDiCaL": 2, "nonosolve": 2, "pbnsolve": 30}
FEWEST_RUNS = 18
NEGLIGIBLE = 0.01


@dataclass(frozen=True)
class Answer:
    verdict: str
    seconds: float

    def __str__(self) -> str:
        return f"over {self.seconds:.2g}" if self.verdict == "timeout" else f"{self.seconds:.2g}"


class Solvers:
    """Each peer takes a file of one puzzle and a time limit."""

    def __init__(self, bench: Bench) -> None:
        self.bench = bench
        self.timer = bench.program("bench_nonogram_solve")
        self.megabytes = 0.0
        self.peers: dict[str, Callable[[Path, float], Answer]] = {"CaDiCaL": self.cadical}
        for name, solve in (("pbnsolve", self.pbnsolve), ("nonosolve", self.nonosolve)):
            if bench.peer(name):
                self.peers[name] = solve

    def in_memory(self, solver: str, file: Path, limit: float, turn: int = 0) -> list[Answer]:
        run = timed([self.timer, solver, str(turn), str(limit), file])
        agree(f"the timer's exit status on {file}", run.status, 0)
        if solver == "unriddle":
            self.megabytes = max(self.megabytes, run.megabytes)
        return [Answer(verdict, float(seconds)) for verdict, seconds in map(str.split, run.output.splitlines())]

    def ours(self, file: Path, turn: int = 0) -> list[Answer]:
        answers = self.in_memory("unriddle", file, OUR_LIMIT, turn)
        agree(f"timeouts in {file}", [answer for answer in answers if answer.verdict == "timeout"], [])
        return answers

    def cadical(self, file: Path, limit: float) -> Answer:
        return self.in_memory("cadical", file, limit)[0]

    def pbnsolve(self, file: Path, limit: float) -> Answer:
        run = timed([self.bench.peers["pbnsolve"], "-u", "-b", "-t", file], timeout=limit)
        if run.timed_out:
            return Answer("timeout", run.cpu)
        verdict = re.search(r"^(?:trivial )?(unique|multiple)", run.output, re.MULTILINE)
        seconds = re.findall(r"Processing Time: ([\d.]+)", run.output)[0]
        return Answer(verdict[1] if verdict else "none", float(seconds))

    def nonosolve(self, file: Path, limit: float) -> Answer:
        run = timed([self.bench.peers["nonosolve"], "-n", "2", file], timeout=limit)
        if run.timed_out:
            return Answer("timeout", run.cpu)
        solved = re.search(r"^[#.]+$", run.output, re.MULTILINE)
        verdict = "multiple" if " differ in " in run.output else "unique" if solved else "none"
        return Answer(verdict, min(run.cpu, float(re.findall(r"time=([\d.]+)", run.output)[0])))

    def ask(self, peer: str, file: Path, limit: float, ours: Answer) -> Answer:
        theirs = self.peers[peer](file, limit)
        if theirs.verdict != "timeout":
            agree(f"{file.name} by {peer}", ours.verdict, theirs.verdict)
        return theirs


def seeded_files(folder: Path, count: int, size: int, colours: int, density: float) -> list[Path]:
    """Random pictures' clues, as .non in black and white, and otherwise as XML."""
    chance = random.Random(size * 100 + colours)
    files = []
    for number in range(count):
        rows = [[chance.randint(1, colours) * (chance.random() < density) for _ in range(size)] for _ in range(size)]
        sides = {
            name: [[(colour, len(list(run))) for colour, run in groupby(line) if colour] for line in lines]
            for name, lines in (("rows", rows), ("columns", [list(column) for column in zip(*rows)]))
        }
        if colours == 1:
            text = as_non({name: [[n for _, n in clue] for clue in clues] for name, clues in sides.items()})
        else:
            text = as_xml(sides, colours)
        files.append(folder / f"seeded-{size}-{colours}-{number}.{'non' if colours == 1 else 'xml'}")
        files[-1].write_text(text)
    return files


def as_non(sides: dict[str, list[list[int]]]) -> str:
    lines = [f"width {len(sides['columns'])}", f"height {len(sides['rows'])}"]
    for name, clues in sides.items():
        lines += ["", name, *(",".join(map(str, clue)) or "0" for clue in clues)]
    return "\n".join(lines) + "\n"


def as_xml(sides: dict[str, list[list[tuple[int, int]]]], colours: int) -> str:
    lines = ['<?xml version="1.0"?>', '<puzzleset><puzzle type="grid" defaultcolor="c1">']
    lines.append('<color name="white" char=".">fff</color>')
    lines += [f'<color name="c{c}" char="{chr(96 + c)}">{c * 40:03x}</color>' for c in range(1, colours + 1)]
    for name, clues in sides.items():
        counts = ("".join(f'<count color="c{c}">{n}</count>' for c, n in clue) for clue in clues)
        lines += [f'<clues type="{name}">', *(f"<line>{line}</line>" for line in counts), "</clues>"]
    return "\n".join([*lines, "</puzzle></puzzleset>\n"])


def tournament_files(source: Path, folder: Path, stride: int) -> list[Path]:
    files = []
    for number, text in list(enumerate(source.read_text().split("$")))[stride::stride]:
        clues = [[int(n) for n in line.split()] for line in text.splitlines()[1:51]]
        files.append(folder / f"{source.stem}-{number}.non")
        files[-1].write_text(as_non({"rows": clues[25:], "columns": clues[:25]}))
    return files


def without_doctype(source: Path, folder: Path) -> Path:
    """pbnsolve would fetch the DTD from the web."""
    (folder / source.name).write_bytes(re.sub(rb"<!DOCTYPE[^>]*>", b"", source.read_bytes()))
    return folder / source.name


def one_by_one(solvers: Solvers, title: str, files: Sequence[Path], with_peers: bool) -> None:
    """A row for each puzzle that takes us 10 ms, with our time as given and in its slowest orientation."""
    turns = range(8) if solvers.bench.full else (0, 2, 5)
    peers = list(solvers.peers) if with_peers else []
    rows, totals, worst = [], [0.0 for _ in turns], 0.0
    for file in files:
        ours = [solvers.ours(file, turn)[0] for turn in turns]
        agree(f"{file.name} turned", {answer.verdict for answer in ours}, {ours[0].verdict})
        slowest = max(ours, key=lambda answer: answer.seconds)
        limit = 60 if solvers.bench.full else max(1.0, slowest.seconds / 2)
        theirs = [solvers.ask(peer, file, limit, ours[0]) for peer in peers]
        totals = [total + answer.seconds for total, answer in zip(totals, ours)]
        best = min((answer.seconds for answer in theirs), default=slowest.seconds)
        if slowest.seconds - best > NEGLIGIBLE:
            worst = max(worst, slowest.seconds / best)
        if not peers or slowest.seconds > NEGLIGIBLE:
            rows.append([file.stem, ours[0].verdict, ours[0], slowest, *theirs])
    print_table([title, "verdict", "unriddle", f"slowest of {len(turns)} turns", *peers], rows)
    if peers:
        print(f"All {len(files)}: {at_most(totals[0], 10)}; in the slowest turn {at_most(max(totals), 10)}.")
        print(f"Furthest behind the best peer: {at_most(worst, 3, '×') if worst else 'never by 10 ms'}.\n")


def quickest(answers: Iterable[Answer]) -> Answer:
    return min(answers, key=lambda answer: answer.seconds)


def whole_set(solvers: Solvers, title: str, files: Sequence[Path], targets: dict[str, float]) -> list[list[str]]:
    """A small set takes the least of several runs, since its few times are too short to be steady."""
    rounds = range(max(1, FEWEST_RUNS // len(files)))
    ours = turned = 0.0
    theirs: dict[str, list[Answer]] = {peer: [] for peer in targets if peer in solvers.peers}
    for number, file in enumerate(files):
        answer = quickest(solvers.ours(file)[0] for _ in rounds)
        ours += answer.seconds
        turned += min(solvers.ours(file, 1 + number % 7)[0].seconds for _ in rounds)
        for peer, answers in theirs.items():
            limit = 60 if solvers.bench.full else SAMPLE_LIMITS[peer]
            answers.append(quickest(solvers.ask(peer, file, limit, answer) for _ in rounds))
    rows = []
    for peer, answers in theirs.items():
        total = sum(answer.seconds for answer in answers)
        over = "over " if any(answer.verdict == "timeout" for answer in answers) else ""
        ratio = at_least(total / ours, targets[peer])
        rows.append([title, f"{ours:.3g}", f"{turned:.3g}", peer, f"{over}{total:.3g}", ratio])
    return rows


def main(bench: Bench) -> None:
    solvers = Solvers(bench)
    data, scratch = bench.data / "nonogram", bench.scratch
    one_by_one(solvers, "survey", sorted(data.glob("survey/*.non")), with_peers=True)
    others = [*sorted(data.glob("webpbn-hard/*.non")), data / "formats/non-other/cauldron.non"]
    one_by_one(solvers, "others", others, with_peers=False)

    stride = 1 if bench.full else 40
    tournaments = [data / f"tournament/{name}.txt" for name in ("taai2011", "icga2017")]
    rows = []
    for source in tournaments:
        files = tournament_files(source, scratch, stride)
        rows += whole_set(solvers, f"{source.stem}, {len(files)} of it", files, {"CaDiCaL": 10, "nonosolve": 5})
    real = [without_doctype(file, scratch) for file in sorted(data.glob("survey-colour/*.xml"))]
    for title, files, target in (
        ("200 random 30×30", seeded_files(scratch, 200, 30, 1, 0.5), 30),
        ("2 real colour puzzles", real, 10),
        ("40 random 20×20 in 3 colours", seeded_files(scratch, 40, 20, 3, 0.5), 10),
        ("40 random 30×30 in 5 colours", seeded_files(scratch, 40, 30, 5, 0.7), 10),
    ):
        rows += whole_set(solvers, title, files, {"pbnsolve": target})
    print_table(["set", "unriddle", "turned", "peer", "its time", "ratio"], rows)

    for source in tournaments:
        seconds = [answer.seconds for answer in solvers.ours(source)]
        print(f"All {len(seconds)} of {source.stem}: {sum(seconds):.3g} s, the slowest {max(seconds):.2g} s.")
    print(f"Most memory: {at_most(solvers.megabytes, 500, ' MB')}.\n")
