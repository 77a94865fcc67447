"""--timeout and Ctrl-C end every operation within half a second.

What is measured is processor time on one thread, which a busy machine does not stretch.
"""

import os
import random
import signal
import subprocess
import time

import pytest
from programs import COMMAND, PUZZLE, ROOT, SANITIZED, run

BEFORE, GRACE = 0.15, 0.5
EMPTY = "." * 81
HARDEST = "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1"


def random_nonogram():
    draw = random.Random(1)
    rows = ["".join(draw.choices("#.", (35, 65), k=70)) for _ in range(70)]
    lines = [*map("".join, zip(*rows)), *rows]
    return "70x70:" + "/".join(".".join(str(len(run)) for run in line.split(".") if run) for line in lines)


def noise():
    draw = random.Random(1)
    return "\n".join("".join(draw.choices("#.", (35, 65), k=150)) for _ in range(150))


def sparse_sudoku():
    """A 25x25 grid with half of its cells kept, where search is slowest."""
    draw = random.Random(1)
    symbols = "123456789ABCDEFGHIJKLMNOP"
    cells = [symbols[(5 * (row % 5) + row // 5 + column) % 25] for row in range(25) for column in range(25)]
    return "".join(cell if draw.random() < 0.45 else "." for cell in cells)


FILES = {
    "nonogram": random_nonogram,
    "open": lambda: ("?" * 70 + "\n") * 70,
    "noise": noise,
    "sudoku": sparse_sudoku,
    "plan": lambda: "0 0 0 URLD\n",
    "drawing": lambda: ("o-" * 1999 + "o\n" + "| " * 1999 + "|\n") * 1999 + "o-" * 1999 + "o\n",
    "sudokus": lambda: f"{PUZZLE}\n" * 2000,
    "numbers": lambda: "\n".join(map(str, random.Random(1).sample(range(10**6, 10**7), 200_000))),
}

# The longest job that each operation can be given with little to read. {name} is one of the files above.
LONG_JOBS = [
    "sudoku solve {sudoku} --strategy first",
    f"sudoku count {EMPTY} --limit 0",
    f"sudoku list {EMPTY} --limit 0",
    "sudoku candidates {sudoku}",
    "sudoku trace {sudoku} --strategy first --limit 0",
    "sudoku compare {sudoku}",
    "sudoku grade {sudoku}",
    f"sudoku grade {HARDEST}",
    f"sudoku explain {HARDEST}",
    "sudoku hint {sudoku}",
    "sudoku check {sudoku}",
    "sudoku minimize {sudoku}",
    f"sudoku draw {PUZZLE} {PUZZLE} --to png --dpi 1200",
    "sudoku generate --size 25 --minimal",
    "sudoku generate --givens 18",
    "sudoku generate --variant samurai --difficulty extreme",
    *(f"nonogram {verb} {{nonogram}}" for verb in ("solve", "count", "grade", "explain", "hint")),
    "nonogram check {nonogram} --board {open}",
    "nonogram draw {nonogram} --solved",
    "nonogram make {noise} --repair",
    "nonogram generate --size 200x200 --difficulty extreme",
    "queens list 30",
    "queens trace 30 --limit 0",
    "queens solve 100000000 --place r1c1",
    "queens count 22",
    "queens draw 500 --solved --to png --dpi 600",
    "queens draw 500 --to pdf",
    "ladder solve --words {numbers} --all",
    "ladder stats",
    "ladder convert",
    "hexapawn train --games 1000000 --runs 1000000",
    "hexapawn solve --rows 8 --cols 8",
    "hexapawn draw --rows 8 --cols 8 --solved",
    "hexapawn draw --curve --games 1000 --runs 1000000",
    "munch run 2000x2000 --start r1c1 --loop RULD",
    "munch run 2000x2000 --start r1c1 --loop DLRU --json",
    "munch check 2000x2000 --plan {plan}",
    "munch convert 2000x2000 --to contest",
    "munch convert {drawing} --to cells",
    "munch solve 1000x1000 --munchers 2",
    "munch shapes 18",
    "munch hunt --exhaustive 30",
    "munch fewest 2000x2000",
    "munch draw 200x200 --solved --to png",
    "arith solve 999999999999999989 --using 7 --fractions",
    "arith best --average 12 --max-using 1000",
]
# The timeout is for each puzzle, so only Ctrl-C ends these.
ENDLESS_JOBS = [
    "sudoku generate -n 1000000000",
    "sudoku draw {sudokus} --to pdf",
    "ladder generate --length 5 -n 100000",
    "munch grids 1000",
    "arith solve 1..1000000000 --using 5",
    "book make --sudoku 5000 --nonogram 2000",
]
# These search for nothing: their time is that of reading and writing, which Ctrl-C ends between two pieces.
WITHOUT_SEARCH = {
    "sudoku": "convert canonical",
    "nonogram": "convert notices",
    "queens": "check merge",
    "ladder": "check hint play draw notices",
    "hexapawn": "play move boxes kit",
    "munch": "",
    "arith": "check draw",
    "book": "cover sheet notices",
}


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bounds")
    for name, content in FILES.items():
        (folder / name).write_text(content())
    return {name: folder / name for name in FILES}


def start(job, files, *more):
    def as_from_a_shell():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    words = [COMMAND, *job.format(**files).split(), "--threads", "1", *more]
    nowhere = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
    return subprocess.Popen(words, cwd=ROOT, preexec_fn=as_from_a_shell, **nowhere)


def ending_of(process):
    """Its exit status and its processor time. One that goes on for long is killed."""
    deadline = time.monotonic() + 20
    while (ended := os.wait4(process.pid, os.WNOHANG))[0] == 0:
        time.sleep(0.01)
        if time.monotonic() > deadline:
            os.kill(process.pid, signal.SIGKILL)
    process.returncode = os.waitstatus_to_exitcode(ended[1])
    return process.returncode, ended[2].ru_utime + ended[2].ru_stime


def test_no_operation_is_overlooked():
    tried = {tuple(job.split()[:2]) for job in LONG_JOBS + ENDLESS_JOBS}
    for subject, verbs in WITHOUT_SEARCH.items():
        untried = {verb for verb in run("--complete", subject, "").stdout.split() if (subject, verb) not in tried}
        assert untried <= set(verbs.split()), subject


@pytest.mark.skipif(SANITIZED, reason="the sanitizers slow it several times")
@pytest.mark.parametrize("job", LONG_JOBS)
def test_the_timeout_ends_it(job, files):
    status, seconds = ending_of(start(job, files, "--timeout", str(BEFORE)))
    assert status in (0, 1, 3) and seconds < BEFORE + GRACE


@pytest.mark.skipif(SANITIZED, reason="the sanitizers slow it several times")
@pytest.mark.parametrize("job", LONG_JOBS + ENDLESS_JOBS)
def test_ctrl_c_ends_it(job, files):
    began = time.monotonic()
    process = start(job, files)
    time.sleep(BEFORE)
    os.kill(process.pid, signal.SIGINT)
    before = time.monotonic() - began
    status, seconds = ending_of(process)
    assert status in (0, 1, -signal.SIGINT) and seconds < before + GRACE


@pytest.mark.skipif(SANITIZED, reason="the sanitizers slow it several times")
@pytest.mark.parametrize("job", ["queens draw 500", "munch draw 200x200"])
def test_a_crowded_pdf_page_needs_no_ending(job, files):
    """No timeout can reach cairo while it analyses a page, so that must not take the square of its marks."""
    assert ending_of(start(job, files, "--to", "pdf"))[0] == 0
