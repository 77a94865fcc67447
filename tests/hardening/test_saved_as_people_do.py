"""Every text sample, saved in other ways, gives the clean result or a refusal: never another answer."""

import json
import re

import pytest
from programs import readers, records, run

BOM = "\ufeff"


def each_line(change):
    return lambda text: "".join(change(line) + "\n" for line in text.splitlines()).encode()


def separated_by(separator):
    return each_line(lambda line: re.sub(r", *|(?<=\w) +(?=\w)", separator, line))


# These change nothing that a person can see, so they must be read.
INVISIBLE = {
    "byte order mark": lambda text: (BOM + text).encode(),
    "UTF-16, little-endian": lambda text: (BOM + text.replace("\n", "\r\n")).encode("utf-16-le"),
    "UTF-16, big-endian": lambda text: (BOM + text).encode("utf-16-be"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "no last line end": lambda text: text.removesuffix("\n").encode(),
    "blank lines after": lambda text: (text + "\n\n").encode(),
}
VISIBLE = {
    "blank lines before": lambda text: ("\n\n" + text).encode(),
    "empty rows between": each_line(lambda line: line + "\n"),
    "a spreadsheet's empty rows": lambda text: (",,\n" + text + ",,\n,,\n").encode(),
    "a title": lambda text: ("My puzzles for May\n" + text).encode(),
    "trailing blanks": each_line(lambda line: line + "  "),
    "indented": each_line(lambda line: "  " + line),
    "upper case": lambda text: text.upper().encode(),
    "lower case": lambda text: text.lower().encode(),
    "semicolons": separated_by(";"),
    "tabs": separated_by("\t"),
    "commas": separated_by(","),
    "quoted lines": each_line(lambda line: '"' + line.replace('"', '""') + '"'),
    "quoted fields": each_line(lambda line: ",".join(f'"{field}"' for field in re.split(", *", line))),
}

# Where the change is one of meaning, as the manual says.
MEANT = {
    "clues.hamaji": ["trailing blanks"],  # they are empty columns
    "colour.non": ["upper case"],  # &AMP; is no entity
    "fpuzzles.sample": ["commas"],  # they change its prose
    "graph.cells": ["indented"],  # a space is a cell with no node
    "graph.drawing": ["indented"],
    "killer.arrows": ["lower case"],  # those letters are other sums
    "link.cells": ["upper case"],  # another address, which gets a remark
    "rungs.txt": ["a title"],  # which is the player's first mistake
}

TEXT_SAMPLES = [
    pytest.param(reader["command"], sample, id=f"{reader['name']}:{sample.name}")
    for reader in readers()
    if "{}" in reader["command"] and reader["name"] not in ("pnm", "png-jpeg", "expression")
    for sample in reader["samples"]
]


def answer(command, file, content):
    file.write_bytes(content)
    done = run(*(file if word == "{}" else word for word in command.split()), "--json", "--threads", "1")
    return done, [json.loads(line) | {"remark": None} for line in done.stdout.splitlines()]


@pytest.mark.parametrize("command, sample", TEXT_SAMPLES)
def test_the_answer_is_the_clean_one_or_a_refusal(command, sample, tmp_path):
    text, file = sample.read_text("utf-8"), tmp_path / "saved"
    clean, expected = answer(command, file, text.encode())
    assert clean.returncode < 2 and expected
    faults = {}
    for way, save in (INVISIBLE | VISIBLE).items():
        if way in MEANT.get(sample.name, ()):
            continue
        done, found = answer(command, file, save(text))
        refused = done.returncode == 2 and str(file) in done.stderr and "internal" not in done.stderr
        if way in VISIBLE and (refused or f"{file}:1: this line looks like a title" in done.stderr):
            continue
        same = found == expected if way in INVISIBLE else str(found).lower() == str(expected).lower()
        if not same or done.returncode != clean.returncode:
            faults[way] = done.stdout + done.stderr
    assert faults == {}


@pytest.mark.parametrize("command, sample", TEXT_SAMPLES)
def test_an_empty_file_does_not_pass_in_silence(command, sample, tmp_path):
    done, found = answer(command, tmp_path / "empty", b"")
    assert done.returncode != 0 or found


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("blank, filled", ["01", ("", "x"), ".#"])
def test_a_picture_drawn_in_a_spreadsheet(separator, blank, filled):
    table = "".join(separator.join(filled if cell == "#" else blank for cell in row) + "\n" for row in (".#.", "###"))
    assert records("nonogram", "make", input=table.encode())[0]["solution"] == [".#.", "###"]


def test_empty_lines_that_are_meant_stay():
    lattice = b": rows\n\n1\n\n: columns\n\n1\n\n: end\n"
    assert records("nonogram", "solve", input=lattice)[0]["solution"] == ["...", ".#.", "..."]
    assert records("nonogram", "make", input=b"##\n\n #\n\n#\n")[0]["solution"] == ["##", "..", ".#", "..", "#."]
    assert records("nonogram", "make", "--colours", 4, input=b"rgb\nkkk\nkkk\n")[0]["height"] == 3
