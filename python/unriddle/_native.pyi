import os
from collections.abc import Callable
from typing import Literal, TypeVar

_Record = TypeVar("_Record")
_Given = str | bytes | os.PathLike[str]

version: str


class Option:
    name: str
    letter: str
    kind: Literal["flag", "integer", "number", "text", "choice", "document", "input", "state"]
    meaning: str
    mandatory: bool
    repeats: bool
    choices: list[str]


class Operation:
    name: str
    summary: str
    takes: Literal["nothing", "words", "words or document", "documents", "optional documents"]
    list_means: Literal["inputs", "cells", "pixels", "numbers", "lines", "words"]
    input_help: str
    options: list[Option]
    example: tuple[list[str], list[tuple[str, str]]]
    answers: Literal["for each", "one for all", "series"]
    converses: bool
    makes_file: bool
    def option(self, keyword: str) -> Option: ...


class Subject:
    name: str
    summary: str
    def operations(self) -> list[Operation]: ...


class Progress:
    text: str
    wants_reply: bool
    ended: bool


class Result:
    notes: list[str]
    file: bytes
    media_type: str
    states: dict[str, str]


class Job:
    def __init__(
        self, operation: Operation, inputs: list[_Given], options: list[tuple[str, _Given]], output: bytes
    ) -> None: ...
    def look(self) -> Progress: ...
    def reply(self, line: str) -> None: ...
    def stop(self) -> None: ...
    def result(self) -> Result: ...


class RecordReader:
    def __init__(self, parse: Callable[[str], object]) -> None: ...
    def read_into(self, progress: Progress, records: list[_Record]) -> None: ...


def subjects() -> list[Subject]: ...
def open_api() -> str: ...
def store_file(path: bytes, content: bytes) -> None: ...
