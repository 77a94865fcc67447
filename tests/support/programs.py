"""Where things are, and how the tests in Python run the command."""

import csv
import json
import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("UNRIDDLE_BUILD", ROOT / "build" / "release"))
COMMAND = BUILD / "unriddle"
STORED = ROOT / "tests" / "release" / "stored"
SANITIZED = "CMAKE_BUILD_TYPE:STRING=Sanitize" in (BUILD / "CMakeCache.txt").read_text()

PUZZLE = ".1...76..3.21.9.........7....3..127.6..542..1.248..5....1.........3.61.5..57...3."
SOLUTION = "518437629372169458946285713853691274697542381124873596231954867789326145465718932"


def run(*arguments, input=b"", **options):
    """The finished command, with its output as text."""
    options = {"cwd": ROOT, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "timeout": 120, **options}
    done = subprocess.run([COMMAND, *map(str, arguments)], input=input, **options)
    done.stdout, done.stderr = ((text or b"").decode(errors="replace") for text in (done.stdout, done.stderr))
    return done


def records(*arguments, **options):
    return [json.loads(line) for line in run(*arguments, "--json", **options).stdout.splitlines()]


def readers():
    """The rows of fuzz/readers.tsv, with their samples as paths."""
    with open(ROOT / "fuzz" / "readers.tsv") as table:
        rows = list(csv.DictReader(table, delimiter="\t"))
    for row in rows:
        row["samples"] = [path for pattern in row["samples"].split() for path in sorted(ROOT.glob(pattern))]
        assert row["samples"], row["name"]
    return rows
