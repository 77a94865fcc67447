"""No command destroys a file that it reads or keeps, and two runs never spoil one."""

import json
import os
import shutil
import signal
import subprocess
import time

import pytest
from programs import COMMAND, PUZZLE, ROOT, SOLUTION, STORED, run

# The command, which names one file as {} and as {same}; and what that file holds.
CLASHES = {
    "solve": ("sudoku solve {} -o {same}", ROOT / "examples/sudoku/first.txt"),
    "picture": ("nonogram make {} -o {same}", ROOT / "examples/nonogram/lighthouse.png"),
    "robot": ("hexapawn train --robot {} -o {same}", STORED / "robot.1.json"),
    "checkpoint": ("queens count 15 --checkpoint {} -o {same}", STORED / "checkpoint.1.json"),
    "exclude": ("sudoku generate --exclude {} -o {same}", ROOT / "examples/sudoku/first.txt"),
    "words": ("ladder stats --words {} -o {same}", ROOT / "fuzz/samples/words.txt"),
    "spec": ("book make {} -o /dev/null --manifest {same}", STORED / "spec.1.toml"),
}


def spelt(file, spelling):
    other = file.with_name("other")
    if spelling in ("link", "hard link"):
        (other.symlink_to if spelling == "link" else other.hardlink_to)(file)
        return other
    return f"{file.parent}/../{file.parent.name}/./{file.name}"


def start(*arguments):
    def as_from_a_shell():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([COMMAND, *map(str, arguments)], preexec_fn=as_from_a_shell, **pipes)


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def is_locked(file):
    lock = file.with_name(f".{file.name}.unriddle-lock")
    return lock.exists() and lock.stat().st_size > 0


@pytest.mark.parametrize("spelling", ["dots", "link", "hard link"])
@pytest.mark.parametrize("command, content", CLASHES.values(), ids=CLASHES)
def test_a_file_with_two_uses_is_refused(command, content, spelling, tmp_path):
    file = tmp_path / "file"
    shutil.copy(content, file)
    done = run(*command.format(file, same=spelt(file, spelling)).split())
    assert (done.returncode, done.stdout) == (2, "") and "would overwrite" in done.stderr
    assert file.read_bytes() == content.read_bytes()


def test_so_is_one_that_does_not_exist_yet_or_is_redirected(tmp_path):
    assert run("queens", "count", 8, "--checkpoint", tmp_path / "c", "-o", f"{tmp_path}/./c").returncode == 2
    assert not list(tmp_path.iterdir())
    file = tmp_path / "in.txt"
    file.write_text(PUZZLE)
    with open(file) as reading, open(file, "a") as appending:
        assert run("sudoku", "solve", "-o", file, input=None, stdin=reading).returncode == 2
        assert run("sudoku", "solve", file, stdout=appending).returncode == 2
    assert file.read_text() == PUZZLE


def test_a_conversion_replaces_its_input_only_if_nothing_is_lost(tmp_path):
    file = tmp_path / "in.txt"
    for text in (f"{PUZZLE}\n{PUZZLE[1:]}\n", f"# mine\n{PUZZLE}\n"):
        file.write_text(text)
        done = run("sudoku", "convert", file, "-o", file)
        assert done.returncode == 2 and "is unchanged" in done.stderr
        assert file.read_text() == text and list(tmp_path.iterdir()) == [file]
    file.write_text(PUZZLE.replace(".", "0"))
    assert run("sudoku", "convert", file, "-o", file).returncode == 0
    assert file.read_text() == PUZZLE + "\n"


def test_saved_answers_that_are_excluded_are_no_draft(tmp_path):
    saved = tmp_path / "big.txt.partial"
    saved.write_text(PUZZLE)
    assert run("sudoku", "generate", "--exclude", saved, "-o", tmp_path / "big.txt").returncode == 0
    assert saved.read_text() == PUZZLE and len(list(tmp_path.iterdir())) == 2


def test_a_manifest_that_is_excluded_grows(tmp_path):
    manifest = tmp_path / "m.json"
    volume = ["book", "make", "--sudoku", 2, "--seed", 1, "-o", "/dev/null", "--manifest", manifest]
    run(*volume)
    first = json.loads(manifest.read_text())["puzzles"]
    assert run(*volume, "--exclude", manifest).returncode == 0
    both = [entry["puzzle"] for entry in json.loads(manifest.read_text())["puzzles"]]
    assert len(set(both)) == 4 and all(entry["puzzle"] in both for entry in first)


@pytest.mark.parametrize(
    "first, second",
    [("sudoku solve -o", "sudoku generate -o"), ("hexapawn play --robot", "hexapawn train --robot")],
)
def test_a_second_run_is_told_who_holds_the_file(first, second, tmp_path):
    file = tmp_path / "shared.json"
    with start(*first.split(), file) as holder:
        wait_for(lambda: is_locked(file))
        done = run(*second.split(), file)
        holder.kill()
    assert done.returncode == 4 and f"{first.split(' -')[0]} (process {holder.pid})" in done.stderr
    assert run(*second.split(), file).returncode == 0, "a lock outlived its holder"
    assert list(tmp_path.iterdir()) == [file]


@pytest.mark.parametrize("command", ["sudoku generate", "queens count 8", "nonogram generate --to non"])
@pytest.mark.parametrize("name", ["x.pdf", "x.PNG"])
def test_text_is_never_put_into_a_picture_file(command, name, tmp_path):
    done = run(*command.split(), "-o", tmp_path / name)
    assert done.returncode == 2 and "draw" in done.stderr and not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    "command",
    ["sudoku generate --date soon", f"sudoku solve {PUZZLE} --box 7", "nonogram generate --size 0", "queens count",
     "hexapawn solve --position x", "queens count 8 --shard 3/2"],
)
@pytest.mark.parametrize("view", [[], ["--json"]])
def test_bad_usage_writes_nothing_to_standard_output(command, view):
    done = run(*command.split(), *view)
    assert (done.returncode, done.stdout) == (2, "") and done.stderr


@pytest.mark.parametrize("path", ["/dev/stdout", "/dev/fd/1"])
def test_standard_output_by_name_keeps_its_place(path, tmp_path):
    with open(tmp_path / "log", "wb", buffering=0) as log:
        log.write(b"before\n")
        run("sudoku", "solve", PUZZLE, "-o", path, stdout=log)
        log.write(b"after\n")
    assert (tmp_path / "log").read_text() == f"before\n{SOLUTION}\tunique\nafter\n"


def test_a_dangling_link_is_followed(tmp_path):
    (tmp_path / "link").symlink_to("target")
    run("sudoku", "solve", PUZZLE, "-o", tmp_path / "link")
    assert (tmp_path / "link").is_symlink() and (tmp_path / "target").read_text().startswith(SOLUTION)


def test_each_drawing_gets_a_numbered_file(tmp_path):
    assert run("sudoku", "draw", PUZZLE, PUZZLE, "-o", tmp_path / "p%03d.svg").returncode == 0
    assert sorted(file.name for file in tmp_path.iterdir()) == ["p001.svg", "p002.svg"]


@pytest.mark.parametrize("command", ["sudoku solve", "ladder stats --words", f"sudoku solve {PUZZLE} -o"])
def test_waiting_on_a_named_pipe_can_be_ended(command, tmp_path):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    done = run(*command.split(), pipe, "--timeout", 0.1)
    assert done.returncode == 3 and "other end" in done.stderr
    with start(*command.split(), pipe) as waiting:
        time.sleep(0.3)
        waiting.send_signal(signal.SIGINT)
        assert waiting.wait(60) == -signal.SIGINT


def test_a_named_pipe_is_read_once_it_has_a_writer(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with start("sudoku", "solve", tmp_path / "pipe") as solver:
        time.sleep(0.2)
        (tmp_path / "pipe").write_text(PUZZLE)
        assert solver.communicate()[0].decode().startswith(SOLUTION)
