"""A full disk, a closed pipe and Ctrl-C lose nothing and leave no damaged file."""

import json
import resource
import shutil
import signal
import subprocess
import time

import pytest
from programs import COMMAND, ROOT, STORED, run

# The command, with {} for the file that it replaces; and what that file holds before.
WRITERS = {
    "answers": ("sudoku generate -n 50 -o {}.txt", None),
    "drawing": ("queens draw 8 -o {}.png", None),
    "book": ("book make --sudoku 1 -o {}.pdf", None),
    "manifest": ("book make --sudoku 1 -o /dev/null --manifest {}.json", STORED / "manifest.1.json"),
    "robot": ("hexapawn train --robot {}.json", STORED / "robot.1.json"),
    "checkpoint": ("queens count 15 --checkpoint {}.json", STORED / "checkpoint.1.json"),
}
ENDLESS = {
    "sudoku": "sudoku generate -n 1000000000",
    "nonogram": "nonogram generate -n 1000000000",
    "queens": "queens list 20 --lines",
    "munch": "munch grids 1000",
    "arith": "arith solve 1..1000000000 --using 5",
}


def fill_the_disk():
    signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))


def start(command, *more):
    def as_from_a_shell():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen([COMMAND, *command.split(), *more], preexec_fn=as_from_a_shell, **pipes)


@pytest.mark.parametrize("command, before", WRITERS.values(), ids=WRITERS)
def test_a_full_disk_leaves_the_old_file(command, before, tmp_path):
    words = [word.replace("{}", str(tmp_path / "file")) for word in command.split()]
    file = tmp_path / words[-1]
    shutil.copy(before or ROOT / "LICENSE", file)
    old = file.read_bytes()
    done = run(*words, preexec_fn=fill_the_disk)
    assert done.returncode == 4 and file.name in done.stderr
    assert file.read_bytes() == old
    assert all(other == file or other.name in done.stderr for other in tmp_path.iterdir()), "a draft goes unmentioned"


@pytest.mark.parametrize("command", ENDLESS.values(), ids=ENDLESS)
def test_a_closed_pipe_ends_it_quietly(command):
    with start(command, "--json" if "queens" not in command else "--threads=2") as process:
        try:
            assert process.stdout.readline()
            process.stdout.close()
            assert process.wait(60) == -signal.SIGPIPE
            assert process.stderr.read() == b""
        finally:
            process.kill()


@pytest.mark.parametrize("command", ENDLESS.values(), ids=ENDLESS)
def test_ctrl_c_keeps_the_old_file_and_whole_answers(command, tmp_path):
    file = tmp_path / ("out.txt" if "queens" in command else "out.jsonl")
    draft = tmp_path / f"{file.name}.partial"
    file.write_text("old")
    with start(command, "-o", file) as process:
        try:
            while process.poll() is None and not (draft.exists() and draft.stat().st_size):
                time.sleep(0.01)
            process.send_signal(signal.SIGINT)
            assert process.wait(60) == -signal.SIGINT
            assert draft.name in process.stderr.read().decode()
        finally:
            process.kill()
    assert file.read_text() == "old"
    assert [json.loads(line) for line in draft.read_text().splitlines()] and draft.read_text().endswith("\n")
