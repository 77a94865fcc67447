"""A module for each puzzle and a function for each operation, made from the table."""

import inspect
import textwrap
import types
from collections.abc import Callable
from typing import Any

from . import _native
from ._arguments import keyword_of
from ._calls import call

_OUTPUT_MEANING = "also write the result to this file, whose extension picks the format"


def module_for(subject: _native.Subject) -> types.ModuleType:
    module = types.ModuleType(f"unriddle.{subject.name}", f"{subject.summary}.")
    operations = subject.operations()
    for operation in operations:
        setattr(module, operation.name, _function_for(module.__name__, operation))
    setattr(module, "__all__", [operation.name for operation in operations])
    return module


def _function_for(module: str, operation: _native.Operation) -> Callable[..., Any]:
    def function(*inputs: Any, **options: Any) -> Any:
        return call(operation, inputs, options)

    function.__module__ = module
    function.__name__ = function.__qualname__ = operation.name
    function.__doc__ = docstring_of(operation)
    setattr(function, "__signature__", _signature_of(operation))
    return function


def _signature_of(operation: _native.Operation) -> inspect.Signature:
    parameter = inspect.Parameter
    parameters = []
    if operation.takes != "nothing":
        parameters.append(parameter("input", parameter.POSITIONAL_OR_KEYWORD, default=None))
        parameters.append(parameter("more", parameter.VAR_POSITIONAL))
    for option in operation.options:
        default = parameter.empty if option.mandatory else False if option.kind == "flag" else None
        parameters.append(parameter(keyword_of(option), parameter.KEYWORD_ONLY, default=default))
    if operation.makes_file:
        parameters.append(parameter("output", parameter.KEYWORD_ONLY, default=None))
    return inspect.Signature(parameters)


def docstring_of(operation: _native.Operation) -> str:
    terms = [(keyword_of(option), option.meaning) for option in operation.options]
    if operation.takes != "nothing":
        terms.insert(0, ("input", f"{operation.input_help}. A string is content, and a Path is a file"))
    if operation.makes_file:
        terms.append(("output", _OUTPUT_MEANING))
    arguments = "\n".join(
        textwrap.fill(f"{name}: {meaning}.", 100, initial_indent=" " * 4, subsequent_indent=" " * 8)
        for name, meaning in terms
    )
    return f"{operation.summary}.\n\nArgs:\n{arguments}\n\nRaises:\n    ValueError: for bad input.\n"
