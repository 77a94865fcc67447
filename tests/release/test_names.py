"""The names of the commands, options, choices and JSON fields are permanent, and names.txt holds them.

After adding a name, pin it: PYTHONPATH=tests/support python3 tests/release/test_names.py. That never removes one.
"""

import collections
import functools
import json
import re
import shlex
import subprocess
import tempfile
import textwrap
import urllib.request

from programs import COMMAND, ROOT, run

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


def declared_in(schema, path=""):
    for alternative in schema.get("anyOf", []):
        yield from declared_in(alternative, path)
    if "items" in schema:
        yield from declared_in(schema["items"], path + "[]")
    for name, inner in schema.get("properties", {}).items():
        yield f"{path}.{name}"
        yield from declared_in(inner, f"{path}.{name}")


@functools.cache
def schemas():
    with subprocess.Popen([COMMAND, "serve", "--port", "0", "--json"], stdout=subprocess.PIPE) as server:
        address = json.loads(server.stdout.readline())["address"]
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        description = json.load(direct.open(address + "openapi.json"))
        server.terminate()
    return description["components"]["schemas"]


def result_schemas():
    return {name: schema for name, schema in schemas().items() if name.endswith("Result")}


def after(*words):
    return run("--complete", *words).stdout.split()


def every_command():
    for subject in after(""):
        yield from [[subject]] if subject == "serve" else [[subject, verb] for verb in after(subject, "")]


@functools.cache
def every_output():
    """Each command's name with what its example prints as JSON, and then the same for each probe."""
    helps = [run(*words, "--help").stdout for words in every_command() if words != ["serve"]]
    outputs = []
    with tempfile.TemporaryDirectory() as folder:
        for line in [help.split("Example:\n  unriddle ")[1] for help in helps] + PROBES:
            line, _, typed = line.partition(" <<< ")
            words = [ROOT / word if word.startswith(("examples/", "fuzz/")) else word for word in shlex.split(line)]
            keys = typed.replace(";", "\n").encode()
            done = run(*words, "--json", "--stats", "--threads", "1", cwd=folder, input=keys)
            assert done.stdout, (line, done.stderr)
            outputs.append((" ".join(words[:2]), done.stdout))
    return outputs


@functools.cache
def current_names():
    names = collections.defaultdict(set)
    for words in every_command():
        command, help = " ".join(words), run(*words, "--help").stdout
        names[command] |= set(after(*words, "-")) | set(re.findall(r"^  (-\w),", help, re.MULTILINE))
        for option in re.findall(r"^  (--[\w-]+) [A-Z]+ ", help, re.MULTILINE):
            names[command] |= {f"{option}={choice}" for choice in after(*words, option, "")}
    for command, output in every_output():
        names[command] |= {field for record in output.splitlines() for field in fields_of(json.loads(record))}
    for result, schema in result_schemas().items():
        names[re.sub(r"(?<!^)([A-Z])", r" \1", result.removesuffix("Result")).lower()] |= set(declared_in(schema))
    return {(command, name) for command, own in names.items() for name in own}


def pinned_names():
    sections = re.findall(r"^\[(.+)\]\n((?:.+\n)+)", PINNED.read_text(), re.MULTILINE)
    return {(command, name) for command, names in sections for name in names.split()}


def test_every_released_name_is_still_there():
    assert sorted(pinned_names() - current_names()) == []


def test_every_name_is_pinned():
    assert sorted(current_names() - pinned_names()) == []


if __name__ == "__main__":
    everything = sorted(pinned_names() | current_names())
    with open(PINNED, "w") as file:
        for command in dict(everything):
            own = " ".join(name for owner, name in everything if owner == command)
            print(f"[{command}]", textwrap.fill(own, 120, break_on_hyphens=False), "", sep="\n", file=file)
