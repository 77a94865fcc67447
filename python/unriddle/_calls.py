"""Runs an operation, and gives its answers the shape that the arguments ask for."""

import json
import os
import sys
import warnings
from typing import Any

from . import _native
from ._arguments import OptionError, batch_of, options_of
from ._results import Drawing, Result
from ._values import Given

_parse = json.JSONDecoder(object_hook=Result).decode


def call(operation: _native.Operation, inputs: tuple[Any, ...], keywords: dict[str, Any]) -> Any:
    first = keywords.pop("input", None)
    if first is not None and inputs:
        raise OptionError(f"{operation.name} is given its input twice")
    inputs = tuple(value for value in (first, *inputs) if value is not None)
    output = keywords.pop("output", None) if operation.makes_file else None
    options = options_of(operation, keywords)
    batch = batch_of(operation, inputs)
    if output is not None and len(batch.jobs) > 1:
        raise ValueError("a list makes a drawing for each item; leave out output, and save each")

    named = {name for name, _ in options}
    has_pairs = any(option.kind == "input" and option.name in named for option in operation.options)
    results: list[Result] = []
    for given in batch.jobs:
        results += _run(operation, given, options, output)
    if operation.converses:
        return None
    if (operation.makes_file or operation.answers == "one for all") and len(results) == 1:
        return results[0]
    wants_list = batch.is_list or has_pairs or "number" in named or operation.answers == "series"
    return results if wants_list or len(results) != 1 else results[0]


def _run(
    operation: _native.Operation, inputs: list[Given], options: list[tuple[str, Given]], output: Any
) -> list[Result]:
    job = _native.Job(operation, inputs, options, os.fsencode(output or ""))
    try:
        results = _converse(job) if operation.converses else _collect(job)
    finally:
        job.stop()
    try:
        ended = job.result()
    except ValueError as error:
        if len(inputs) == 1 and isinstance(inputs[0], str) and os.path.isfile(inputs[0]):
            error.add_note(f"A string is content. To read that file, pass pathlib.Path({inputs[0]!r}).")
        raise
    for note in ended.notes:
        warnings.warn(note.removeprefix("warning: "), stacklevel=4)
    for name, state in ended.states.items() if results else ():
        results[-1].setdefault(name, _parse(state))
    if not ended.media_type:
        return results
    return [*results[:-1], Drawing(results[-1], ended.file, ended.media_type)]


def _collect(job: _native.Job) -> list[Result]:
    """Python notices Ctrl-C between one look and the next."""
    reader = _native.RecordReader(_parse)
    results: list[Result] = []
    while True:
        progress = job.look()
        reader.read_into(progress, results)
        if progress.ended:
            return results


def _converse(job: _native.Job) -> list[Result]:
    while True:
        progress = job.look()
        sys.stdout.write(progress.text)
        sys.stdout.flush()
        if progress.ended:
            return []
        if progress.wants_reply:
            try:
                job.reply(input() + "\n")
            except EOFError:
                job.reply("")
