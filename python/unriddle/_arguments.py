"""A function's arguments as the inputs and options of one or more jobs."""

import os
from collections.abc import Iterator
from typing import Any, NamedTuple

from . import _native
from ._values import Given, art_of, document_of, holds_numbers, is_many, items_of, text_of


class OptionError(TypeError, ValueError):
    """An unknown or missing option, which is a TypeError in Python's eyes and bad input in the command's."""


class Batch(NamedTuple):
    jobs: list[list[Given]]  # the inputs of each
    is_list: bool


def keyword_of(option: _native.Option) -> str:
    return option.name.replace("-", "_")


def options_of(operation: _native.Operation, keywords: dict[str, Any]) -> list[tuple[str, Given]]:
    options: list[tuple[str, Given]] = []
    for keyword, value in keywords.items():
        try:
            option = operation.option(keyword)
        except ValueError as error:
            raise OptionError(*error.args) from None
        if value is not None:
            options += [(option.name, given) for given in _values_of(option, value)]
    return options


def _values_of(option: _native.Option, value: Any) -> Iterator[Given]:
    if option.kind == "flag":
        if value not in (True, False):
            raise OptionError(f"{keyword_of(option)} must be True or False, not {value!r}")
        if value:
            yield ""
        return
    for item in items_of(value) if option.repeats else [value]:
        if option.kind == "state" and isinstance(item, os.PathLike):
            yield item  # it need not exist yet
        elif option.kind in ("document", "input", "state"):
            yield document_of(item)
        else:
            yield text_of(item)


def batch_of(operation: _native.Operation, inputs: tuple[Any, ...]) -> Batch:
    if inputs and operation.takes == "nothing":
        raise OptionError(f"{operation.name} takes only options, which are given by name")
    if not inputs:
        return Batch([[""] if operation.takes == "documents" else []], False)
    if operation.takes in ("documents", "optional documents"):
        return _batch_of_documents(operation, inputs)
    return _batch_of_words(operation, inputs)


def _batch_of_documents(operation: _native.Operation, inputs: tuple[Any, ...]) -> Batch:
    items = items_of(inputs[0]) if len(inputs) == 1 else list(inputs)
    is_list = len(inputs) > 1 or is_many(inputs[0])
    if is_list and (holds_numbers(items) or operation.list_means == "lines"):
        return Batch([[_input_of(operation, items)]], operation.list_means == "numbers")
    if set(map(type, items)) != {str}:
        items = [_input_of(operation, item) for item in items]
    return Batch([items] if items else [], is_list)


def _input_of(operation: _native.Operation, value: Any) -> Given:
    if not is_many(value):
        return document_of(value)
    items = list(value)
    if holds_numbers(items):
        if operation.list_means == "pixels":
            return art_of(items)
        if operation.list_means == "inputs":
            raise ValueError(f"{operation.name} takes text or a Path, not a list of numbers")
    return text_of(items)


def _batch_of_words(operation: _native.Operation, inputs: tuple[Any, ...]) -> Batch:
    if len(inputs) > 1 or not is_many(inputs[0]):
        return Batch([[document_of(word) for word in inputs]], False)
    items = list(inputs[0])
    if operation.list_means == "words" and items and all(_is_one_word(item) for item in items):
        return Batch([[text_of(word) for word in items]], False)
    if operation.takes == "words or document" and items:
        return Batch([["\n".join(" ".join(map(text_of, items_of(item))) for item in items)]], True)
    return Batch([[document_of(word) for word in items_of(item)] for item in items], True)


def _is_one_word(item: Any) -> bool:
    return isinstance(item, int) or (isinstance(item, str) and len(item.replace(",", " ").split()) == 1)
