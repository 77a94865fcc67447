"""scripts/run answers from a program for one puzzle, which must do just what the whole command does."""

import re
import shlex
import subprocess

import pytest
from programs import BUILD, COMMAND, ROOT

EXAMPLES = re.findall(r"^Example: `unriddle (.*)`", (ROOT / "docs/reference.md").read_text(), re.MULTILINE)
CALLS = [call for call in EXAMPLES if not call.startswith(("serve", "book"))] + [
    "",
    "--version",
    "help sudoku",
    "sudok solve",
    "sudoku slove",
    "nonogram make examples/nonogram/lighthouse.png",
    "nonogram generate --theme food --size 10x10 --seed 1",
    "sudoku draw examples/sudoku/first.txt --to png",
]


def program_for(arguments):
    script = 'source scripts/setup.sh; choose_program "$@"; echo "$program"'
    return BUILD / subprocess.check_output(["bash", "-c", script, "-", *arguments], cwd=ROOT, text=True).strip()


def outcome(program, arguments, folder):
    folder.mkdir()
    (folder / "examples").symlink_to(ROOT / "examples")
    done = subprocess.run([program, *arguments], cwd=folder, input=b"", capture_output=True, timeout=120)
    return done, {path.name: path.stat().st_size > 0 for path in folder.iterdir() if path.is_file()}


def test_every_puzzle_has_examples():
    puzzles = {"sudoku", "nonogram", "queens", "ladder", "hexapawn", "munch", "arith"}
    assert {call.split()[0] for call in EXAMPLES} >= puzzles
    assert program_for(["sudoku", "solve"]) == BUILD / "only/sudoku-solve"


@pytest.mark.parametrize("call", CALLS)
def test_the_chosen_program_answers_as_the_command_does(call, tmp_path):
    arguments = shlex.split(call)
    chosen, files = outcome(program_for(arguments), arguments, tmp_path / "chosen")
    whole, expected_files = outcome(COMMAND, arguments, tmp_path / "whole")
    assert (chosen.returncode, files) == (whole.returncode, expected_files), chosen.stderr
    if chosen.stdout != whole.stdout:
        again, _ = outcome(COMMAND, arguments, tmp_path / "again")
        assert again.stdout != whole.stdout or b"seconds" in whole.stdout, "only chance or the clock may differ"
