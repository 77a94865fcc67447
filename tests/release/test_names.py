"""The names of the commands, options, choices and JSON fields are permanent, and names.txt holds them.

After adding a name, pin it: PYTHONPATH=tests/support python3 tests/release/test_names.py. That never removes one.
"""

import collections
import functools
import json
import re
import shlex
import tempfile
import textwrap

from programs import ROOT, run

PINNED = ROOT / "tests" / "release" / "names.txt"
# Beside each command's own example, these bring out the fields that only some answers have.
PROBES = (ROOT / "tests" / "release" / "probes.txt").read_text().splitlines()


def fields_of(value, path=""):
    if isinstance(value, list):
        for item in value:
            yield from fields_of(item, path + "[]")
    elif isinstance(value, dict):
        for name, inner in value.items():
            yield f"{path}.{name}"
            if name != "beads":  # a robot's beads are named by their moves
                yield from fields_of(inner, f"{path}.{name}")


def fields_from(line, folder):
    line, _, typed = line.partition(" <<< ")
    words = [str(ROOT / word) if word.startswith(("examples/", "fuzz/")) else word for word in shlex.split(line)]
    done = run(*words, "--json", "--stats", "--threads", "1", cwd=folder, input=typed.replace(";", "\n").encode())
    assert done.stdout, (line, done.stderr)
    return {field for record in done.stdout.splitlines() for field in fields_of(json.loads(record))}


@functools.cache
def current_names():
    def after(*words):
        return run("--complete", *words).stdout.split()

    names = collections.defaultdict(set)
    with tempfile.TemporaryDirectory() as folder:
        for subject in after(""):
            for words in [[subject]] if subject == "serve" else [[subject, verb] for verb in after(subject, "")]:
                command, help = " ".join(words), run(*words, "--help").stdout
                names[command] |= set(after(*words, "-")) | set(re.findall(r"^  (-\w),", help, re.MULTILINE))
                for option in re.findall(r"^  (--[\w-]+) [A-Z]+ ", help, re.MULTILINE):
                    names[command] |= {f"{option}={choice}" for choice in after(*words, option, "")}
                if subject != "serve":
                    names[command] |= fields_from(help.split("Example:\n  unriddle ")[1], folder)
        for line in PROBES:
            names[" ".join(line.split()[:2])] |= fields_from(line, folder)
    return {(command, name) for command, own in names.items() for name in own}


def pinned_names():
    sections = re.findall(r"^\[(.+)\]\n((?:.+\n)+)", PINNED.read_text(), re.MULTILINE)
    return {(command, name) for command, names in sections for name in names.split()}


def test_every_released_name_is_still_there():
    assert sorted(pinned_names() - current_names()) == []


def test_every_name_is_pinned():
    assert sorted(current_names() - pinned_names()) == []


def test_no_field_in_the_source_escapes_the_pin():
    source = "".join(path.read_text() for path in ROOT.glob("src/api/*/*.cpp") if path.stem != "manifest")
    written = set(re.findall(r'json\.field(?:OrNull)?\(\s*"(\w+)"', source))
    assert len(written) > 100
    assert written - {name.rpartition(".")[2] for _, name in pinned_names()} == set()


if __name__ == "__main__":
    everything = sorted(pinned_names() | current_names())
    with open(PINNED, "w") as file:
        for command in dict(everything):
            own = " ".join(name for owner, name in everything if owner == command)
            print(f"[{command}]", textwrap.fill(own, 120, break_on_hyphens=False), "", sep="\n", file=file)
