"""Writes the type stubs of a built package, from its table: ``write_stubs.py FOLDER``."""

import json
import keyword
import sys
import textwrap
from pathlib import Path
from typing import Any

from unriddle import _native
from unriddle._arguments import keyword_of
from unriddle._functions import docstring_of

# The overloads overlap on purpose, and each version of mypy has another name for that.
OPENING = """\
# mypy: ignore-errors
import builtins
import datetime
from collections.abc import Iterable, Iterator, Mapping
from os import PathLike
from typing import IO, Any, Literal, overload, type_check_only

from . import Drawing, Result

_One = str | bytes | int | PathLike[str] | IO[Any] | Mapping[str, Any]
_Document = _One | Iterable[Any]
_Text = str | int | float | datetime.date
"""

TYPES = {"flag": "bool", "integer": "int", "number": "float", "text": "_Text"}
JSON_TYPES = {"null": "None", "boolean": "bool", "integer": "int", "number": "float", "string": "str"}

Schema = dict[str, Any]

# The puzzles in a text, or an option, decide whether a call gives one result or a list. This passes for both.
ONE_OR_MANY = """\
@type_check_only
class {name}OrList({name}):
    def __iter__(self) -> Iterator[{name}]: ...
    @overload
    def __getitem__(self, key: int, /) -> {name}: ...
    @overload
    def __getitem__(self, key: slice, /) -> builtins.list[{name}]: ...
{subscripts}"""


def alternatives_of(schema: Schema) -> list[Schema]:
    return [inner for outer in schema["anyOf"] for inner in alternatives_of(outer)] if "anyOf" in schema else [schema]


class Classes:
    """The stubs of a module's results, from their JSON schemas."""

    def __init__(self) -> None:
        self.stubs: list[str] = []
        self.subscripts: dict[str, str] = {}

    def type_of(self, schemas: list[Schema], name: str, base: str = "Result") -> str:
        """The type that holds any of the schemas. Their objects become one class, with all their fields."""
        kinds = [kind for schema in schemas for kind in alternatives_of(schema)]
        types = []
        if objects := [kind for kind in kinds if kind.get("type") == "object"]:
            types.append(self.class_of(objects, name, base))
        if items := [kind["items"] for kind in kinds if kind.get("type") == "array"]:
            types.append(f"builtins.list[{self.type_of(items, name)}]")
        for kind in kinds:
            if "enum" in kind:
                types.append(f"Literal[{', '.join(map(repr, kind['enum']))}]")
            elif kind.get("type") not in ("object", "array"):
                types.append(JSON_TYPES.get(kind.get("type", ""), "Any"))
        return " | ".join(dict.fromkeys(types))

    def class_of(self, objects: list[Schema], name: str, base: str) -> str:
        fields: dict[str, list[Schema]] = {}
        for kind in objects:
            for field, schema in kind.get("properties", {}).items():
                fields.setdefault(field, []).append(schema)
        types = {field: self.type_of(schemas, name + pascal_case(field)) for field, schemas in fields.items()}
        attributes = "".join(f"    {field}: {kind}\n" for field, kind in types.items() if is_attribute(field))
        keys = {f"Literal[{field!r}]": kind for field, kind in types.items()} | {"str": "Any"}
        self.subscripts[name] = "".join(
            f"    @overload\n    def __getitem__(self, key: {key}, /) -> {kind}: ...\n" for key, kind in keys.items()
        )
        body = attributes + self.subscripts[name] if types else "    pass\n"
        self.stubs.append(f"@type_check_only\nclass {name}({base}):\n{body}")
        return name

    def one_or_many(self, name: str) -> str:
        self.stubs.append(ONE_OR_MANY.format(name=name, subscripts=self.subscripts[name]))
        return f"{name}OrList"


def pascal_case(name: str) -> str:
    return name.replace("-", "_").title().replace("_", "")


def is_attribute(field: str) -> bool:
    return field.isidentifier() and not keyword.iskeyword(field) and not hasattr(dict, field)


def parameter_of(option: _native.Option, name: str) -> str:
    choices = f"Literal[{', '.join(map(repr, option.choices))}]"
    kind = choices if option.kind == "choice" else TYPES.get(option.kind, "_Document")
    if option.repeats:
        kind += f" | Iterable[{kind}]"
    if option.mandatory:
        return f"{name}: {kind}"
    return f"{name}: bool = False" if option.kind == "flag" else f"{name}: {kind} | None = None"


def return_type_of(operation: _native.Operation, result: str, classes: Classes) -> str:
    if operation.answers == "series" and not operation.makes_file:
        return f"builtins.list[{result}]"
    gives_one = operation.takes == "nothing" and all(option.name != "number" for option in operation.options)
    is_single = gives_one or operation.answers == "one for all" or operation.makes_file
    return result if is_single else classes.one_or_many(result)


def stub_of(operation: _native.Operation, schema: Schema | None, classes: Classes) -> str:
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

    name = f"{pascal_case(operation.name)}Result"
    result = classes.type_of([schema], name, "Drawing" if operation.makes_file else "Result") if schema else "None"
    returns = return_type_of(operation, result, classes) if schema else "None"
    if operation.takes == "nothing":
        return form(["*"], returns)
    general = form(["input: _Document | None = None", "*more: _Document"], returns)
    if not returns.endswith("OrList") or operation.takes != "documents":
        return general
    for_list = form(["input: builtins.list[str]", "*"], f"builtins.list[{result}]")
    return f"@overload\n{for_list}@overload\n{general}"


def module_of(subject: _native.Subject, schemas: dict[str, Schema]) -> str:
    classes = Classes()
    functions = [
        stub_of(operation, schemas.get(pascal_case(f"{subject.name}-{operation.name}-result")), classes)
        for operation in subject.operations()
    ]
    return "\n".join([f'"""{subject.summary}."""\n', OPENING, *classes.stubs, *functions])


def main(folder: Path) -> None:
    subjects = _native.subjects()
    schemas = json.loads(_native.open_api())["components"]["schemas"]
    for subject in subjects:
        (folder / f"{subject.name}.pyi").write_text(module_of(subject, schemas), "utf-8")
    modules = "".join(f"from . import {subject.name} as {subject.name}\n" for subject in subjects)
    classes = "from ._results import Drawing as Drawing, Result as Result\n"
    (folder / "__init__.pyi").write_text(f"{modules}{classes}\n__version__: str\n", "utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
