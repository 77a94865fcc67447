"""Writes the type stubs of a built package, from its table: ``write_stubs.py FOLDER``."""

import sys
import textwrap
from pathlib import Path

from unriddle import _native
from unriddle._arguments import keyword_of
from unriddle._functions import docstring_of

OPENING = """\
import builtins
import datetime
from collections.abc import Iterable, Mapping
from os import PathLike
from typing import IO, Any, Literal, overload

from . import Drawing, Result

_One = str | bytes | int | PathLike[str] | IO[Any] | Mapping[str, Any]
_Document = _One | Iterable[Any]
_Text = str | int | float | datetime.date
"""

TYPES = {"flag": "bool", "integer": "int", "number": "float", "text": "_Text"}


def parameter_of(option: _native.Option, name: str) -> str:
    choices = f"Literal[{', '.join(map(repr, option.choices))}]"
    kind = choices if option.kind == "choice" else TYPES.get(option.kind, "_Document")
    if option.repeats:
        kind += f" | Iterable[{kind}]"
    if option.mandatory:
        return f"{name}: {kind}"
    return f"{name}: bool = False" if option.kind == "flag" else f"{name}: {kind} | None = None"


def return_type_of(operation: _native.Operation) -> str:
    """Any stands for a result or a list of them, where the puzzles in a text or an option decide which."""
    if operation.converses:
        return "None"
    if operation.makes_file:
        return "Drawing"
    if operation.answers == "series":
        return "builtins.list[Result]"
    gives_one = operation.takes == "nothing" and all(option.name != "number" for option in operation.options)
    return "Result" if gives_one or operation.answers == "one for all" else "Any"


def stub_of(operation: _native.Operation) -> str:
    keywords = [
        parameter_of(option, name)
        for option in operation.options
        for name in filter(None, (keyword_of(option), option.letter))
    ]
    if operation.makes_file:
        keywords.append("output: str | PathLike[str] | None = None")
    docstring = textwrap.indent('"""' + docstring_of(operation).replace("\\", "\\\\") + '"""', "    ")

    def form(inputs: list[str], returns: str) -> str:
        parameters = "".join(f"    {parameter},\n" for parameter in inputs + keywords)
        return f"def {operation.name}(\n{parameters}) -> {returns}:\n{docstring}\n"

    returns = return_type_of(operation)
    if operation.takes == "nothing":
        return form(["*"], returns)
    general = form(["input: _Document | None = None", "*more: _Document"], returns)
    if returns != "Any" or operation.takes != "documents":
        return general
    return f"@overload\n{form(['input: builtins.list[str]', '*'], 'builtins.list[Result]')}@overload\n{general}"


def main(folder: Path) -> None:
    subjects = _native.subjects()
    for subject in subjects:
        stubs = "\n".join(map(stub_of, subject.operations()))
        (folder / f"{subject.name}.pyi").write_text(f'"""{subject.summary}."""\n\n{OPENING}\n{stubs}', "utf-8")
    modules = "".join(f"from . import {subject.name} as {subject.name}\n" for subject in subjects)
    classes = "from ._results import Drawing as Drawing, Result as Result\n"
    (folder / "__init__.pyi").write_text(f"{modules}{classes}\n__version__: str\n", "utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
