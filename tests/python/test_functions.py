"""The package's functions, against the command."""

import copy
import datetime
import gc
import inspect
import io
import json
import pickle
import shlex
import subprocess
import sys
import warnings
from pathlib import Path

import pytest
import unriddle
from programs import PUZZLE, ROOT, SOLUTION, records, run
from unriddle import _native, arith, hexapawn, ladder, munch, nonogram, queens, sudoku

EXAMPLES = ROOT / "examples"
OPERATIONS = [(subject.name, operation) for subject in _native.subjects() for operation in subject.operations()]


def without_times(value):
    if isinstance(value, dict):
        return {name: without_times(inner) for name, inner in value.items() if name != "seconds"}
    return [without_times(inner) for inner in value] if isinstance(value, list) else value


@pytest.mark.parametrize("subject, operation", OPERATIONS, ids=lambda value: getattr(value, "name", value))
def test_each_operation_answers_its_example_as_the_command_does(subject, operation, tmp_path):
    function = getattr(getattr(unriddle, subject), operation.name)
    assert function.__doc__.startswith(operation.summary)
    known = {option.name: option for option in operation.options}
    assert {name.replace("-", "_") for name in known} <= set(inspect.signature(function).parameters)
    if operation.converses:
        return

    inputs, given = operation.example
    given = [(name, str(tmp_path / value) if name == "output" else value) for name, value in given]
    given += [("seed", "1")] if "seed" in known and "seed" not in dict(given) else []
    given += [("threads", "1")]
    flags = [word for name, value in given for word in (f"--{name}", value) if word]
    expected = records(subject, operation.name, *inputs, *flags)
    product = Path(dict(given)["output"]).read_bytes() if operation.makes_file else None

    def as_python(text):
        return ROOT / text if text.startswith("examples/") else text or True

    with warnings.catch_warnings(action="ignore"):
        result = function(*map(as_python, inputs), **{name.replace("-", "_"): as_python(text) for name, text in given})
    results = result if isinstance(result, list) else [result]
    assert len(results) == len(expected) > 0
    for ours, theirs in zip(results, expected):
        assert without_times({name: ours[name] for name in theirs}) == without_times(theirs), shlex.join(flags)
    assert product is None or result.data == product


def test_one_puzzle_gives_one_result_and_a_list_gives_a_list():
    grid = [[int(cell) for cell in PUZZLE.replace(".", "0")[row:row + 9]] for row in range(0, 81, 9)]
    path = EXAMPLES / "sudoku" / "first.txt"
    for one in (PUZZLE, PUZZLE.encode("utf-16"), path, io.StringIO(PUZZLE), grid, sum(grid, [])):
        assert sudoku.solve(one).solution == SOLUTION
    assert sudoku.solve(input=PUZZLE)["solution"] == SOLUTION
    assert [result.solution for result in sudoku.solve([PUZZLE, grid, path, PUZZLE + "\r\n"])] == [SOLUTION] * 4
    assert len(sudoku.solve([PUZZLE])) == len(sudoku.solve(iter([PUZZLE]))) == len(sudoku.generate(n=1)) == 1
    assert sudoku.solve([]) == queens.count([]) == ladder.solve([]) == []
    assert [result.all for result in queens.count(range(4, 9))] == [2, 10, 4, 40, 92]
    assert [result.cost for result in arith.solve([25], using=5)] == [2]


def test_rows_of_numbers_are_one_picture():
    assert nonogram.make([[1, 1, 1], [0, 1, 0], [0, 1, 1]]).solution == ["###", ".#.", ".##"]
    assert nonogram.make([[True, True], [False, True]]).solution == ["##", ".#"]
    assert [made.solution for made in nonogram.make([[[1], [0], [1]], [[0, 1]]])] == [["#", ".", "#"], [".#"]]
    for rows in ([[0, 1], [255, 0]], [[0, 1], []]):
        with pytest.raises(ValueError, match="row 2 of the picture"):
            nonogram.make(rows)


def test_numbers_are_refused_where_they_mean_nothing():
    for graph in ([3, 4], [[1, 1, 0], [0, 1, 1]], ["2x2", [3, 4]]):
        with pytest.raises(ValueError, match="not a list of numbers"):
            munch.solve(graph)


def test_words_come_in_any_shape():
    words = ["cat", "cot", "dot", "dog"]
    for ends in (("cat", "dog"), ("cat dog",), (["cat", "dog"],)):
        assert ladder.solve(*ends, words=words).ladder == words
    assert [result.steps for result in ladder.solve([("cat", "dog"), "cot dot"], words=words)] == [3, 1]
    assert [result.steps for result in ladder.solve(pairs=[("cat", "dog")], words=words)] == [3]
    assert ladder.solve(words=[204, 214, 219]).steps == 2
    assert ladder.stats(words).edges == 3


def test_a_long_list_keeps_its_order_and_every_field():
    puzzles = [made.puzzle for made in sudoku.generate(number=300, seed=5)]
    puzzles += ["." * 9 + puzzle[9:] for puzzle in puzzles[:50]] + ["11" + "." * 79]
    puzzles = puzzles[::-1] * 12
    for verb in ("count", "convert"):
        assert getattr(sudoku, verb)(puzzles, **({"limit": 30} if verb == "count" else {})) == records(
            "sudoku", verb, *(["--limit", 30] if verb == "count" else []), input="\n".join(puzzles).encode()
        )
    expected = records("sudoku", "solve", input="\n".join(puzzles).encode())
    for result, record in zip(sudoku.solve(puzzles), expected, strict=True):
        assert list(result) == list(record)
        assert result == record or result.verdict == record["verdict"] == "multiple"
    assert gc.isenabled()


def test_results_are_ordinary_values():
    first, second, third = sudoku.solve([PUZZLE] * 3)
    second["verdict"] = [second]
    assert first.verdict == third.verdict == "unique"
    assert gc.is_tracked(second)
    assert json.loads(json.dumps(first)) == pickle.loads(pickle.dumps(first)) == copy.deepcopy(first) == first
    with pytest.raises(AttributeError, match="has no 'steps'"):
        first.steps


@pytest.mark.parametrize(
    "call, command",
    [
        (lambda: sudoku.solve(PUZZLE[1:]), ["sudoku", "solve", PUZZLE[1:]]),
        (lambda: sudoku.solve(PUZZLE, strategy="best"), ["sudoku", "solve", PUZZLE, "--strategy", "best"]),
        (lambda: queens.count(29), ["queens", "count", "29"]),
        (lambda: ladder.solve("cold", "wxrm"), ["ladder", "solve", "cold", "wxrm"]),
        (lambda: arith.solve(5), ["arith", "solve", "5"]),
        (lambda: nonogram.solve(ROOT / "LICENSE"), ["nonogram", "solve", ROOT / "LICENSE"]),
    ],
)
def test_bad_input_raises_the_commands_message(call, command):
    with pytest.raises(ValueError) as raised:
        call()
    # Only the spelling of options differs.
    said = run(*command).stderr.strip().removeprefix("unriddle: ").replace("--", "")
    assert str(raised.value).replace("the option ", "") == said


def test_an_unreadable_puzzle_keeps_its_place_among_readable_ones():
    first, second, third = sudoku.solve([PUZZLE, PUZZLE[1:], PUZZLE])
    assert first == third and "80 cells" in second.error.message


def test_slips_are_named(tmp_path):
    with pytest.raises(TypeError, match="did you mean unique"):
        sudoku.solve(PUZZLE, uniqe=True)
    with pytest.raises(ValueError, match="True or False"):
        sudoku.solve(PUZZLE, unique="no")
    with pytest.raises(FileNotFoundError):
        sudoku.solve(tmp_path / "missing.txt")
    with pytest.raises(ValueError) as raised:
        sudoku.solve(str(EXAMPLES / "sudoku" / "first.txt"))
    assert "pathlib.Path" in raised.value.__notes__[0]


def test_a_date_is_a_date():
    assert sudoku.generate(date=datetime.date(2026, 1, 2)) == records("sudoku", "generate", "--date", "2026-01-02")[0]


def test_drawings_show_in_a_notebook_and_save(tmp_path):
    svg, png = queens.draw(4, solved=True), queens.draw(4, output=tmp_path / "board.png")
    assert svg._repr_svg_().startswith("<svg") and svg._repr_png_() is None
    assert png._repr_png_() == (tmp_path / "board.png").read_bytes() and png._repr_svg_() is None
    assert png.data.startswith(b"\x89PNG")
    svg.save(tmp_path / "board.svg")
    assert (tmp_path / "board.svg").read_bytes() == bytes(svg) == pickle.loads(pickle.dumps(svg)).data
    with pytest.raises(ValueError, match="to='pdf'"):
        svg.save(tmp_path / "board.pdf")
    with pytest.warns(UserWarning, match="no solution"):
        assert sudoku.draw("11" + "." * 79, solved=True).verdict == "none"


def test_a_state_is_a_value_or_a_file(tmp_path):
    trained = hexapawn.train(seed=1)
    assert hexapawn.boxes(robot=trained.robot).perfect
    file = tmp_path / "robot.json"
    hexapawn.train(seed=1, robot=file)
    assert json.loads(file.read_text()) == trained.robot
    file.write_text("{")
    with pytest.raises(ValueError, match="robot.json"):
        hexapawn.train(robot=file)
    assert file.read_text() == "{"
    assert queens.merge([queens.count(8, shard=f"{index}/2") for index in (1, 2)]).all == 92


def test_a_game_reads_and_writes_as_python_does(monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", io.StringIO("cord\ncard\nward\nwarm\n"))
    ladder.play("cold", "warm")
    assert "4 steps" in capsys.readouterr().out


def test_the_stubs_let_a_type_checker_catch_slips(tmp_path):
    def check(file):
        command = [sys.executable, "-m", "mypy", "--strict", "--cache-dir", tmp_path, file]
        environment = {"MYPYPATH": Path(unriddle.__file__).parents[1]}
        return subprocess.run(command, env=environment, cwd=tmp_path, capture_output=True, text=True).stdout

    assert check(EXAMPLES / "python" / "solve.py").startswith("Success")
    (tmp_path / "slips.py").write_text("import unriddle\nunriddle.queens.count(8, shards=2)\nunriddle.arith.solve(1)\n")
    report = check("slips.py")
    assert "slips.py:2: error" in report and "slips.py:3: error" in report
