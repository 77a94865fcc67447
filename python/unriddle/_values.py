"""Python's values as the content or files that the engine takes."""

import json
import numbers
import os
import stat
from collections.abc import Iterable, Mapping, Sized
from typing import Any

Given = str | bytes | os.PathLike[str]


def is_many(value: object) -> bool:
    if isinstance(value, str | bytes | bytearray | memoryview | Mapping) or hasattr(value, "read"):
        return False
    return isinstance(value, Iterable)


def items_of(value: Any) -> list[Any]:
    """A collection's items, or else the value alone."""
    return list(value) if is_many(value) else [value]


def holds_numbers(items: list[Any]) -> bool:
    """Whether the items are numbers, or rows of them."""
    first = items[0] if items else None
    if first is not None and is_many(first) and isinstance(first, Sized):
        first = next(iter(items[0]), None)
    return isinstance(first, numbers.Integral)


def text_of(value: Any) -> str:
    """A collection of numbers is one line; any other has a line for each item."""
    if isinstance(value, str):
        return value
    if isinstance(value, Mapping):
        return json.dumps(dict(value))
    if is_many(value):
        items = list(value)
        if all(isinstance(item, numbers.Integral) for item in items):
            return " ".join(map(str, items))
        return "\n".join(" ".join(map(text_of, item)) if is_many(item) else text_of(item) for item in items)
    if isinstance(value, numbers.Real) or hasattr(value, "isoformat"):
        return str(value)
    raise TypeError(f"expected text, a number or a list of them, not {type(value).__name__}")


def art_of(rows: list[Any]) -> str:
    """Rows of 0 and 1 as text art, in which a digit would be a filled cell."""
    marks = {0: ".", 1: "#"}
    lines = []
    for number, row in enumerate(rows, 1):
        cells = list(row) if is_many(row) else []
        if not cells or not all(cell in (0, 1) for cell in cells):
            raise ValueError(f"row {number} of the picture must be a list of 0 for a blank and 1 for a filled cell")
        lines.append("".join(marks[cell] for cell in cells))
    return "\n".join(lines)


def document_of(value: Any) -> Given:
    if isinstance(value, os.PathLike):
        if stat.S_ISREG(os.stat(value).st_mode):
            return value
        # A pipe may keep its reader waiting, and only Python's own waiting ends at Ctrl-C.
        with open(value, "rb") as file:
            return file.read()
    if hasattr(value, "read"):
        value = value.read()
    return bytes(value) if isinstance(value, bytes | bytearray | memoryview) else text_of(value)
