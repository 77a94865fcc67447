"""Solves, proves, explains, grades, generates and prints classic puzzles.

Each operation is ``unriddle.PUZZLE.VERB(input, **options)``. A string is content and a ``Path`` is a file.
One puzzle gives one result, and a list gives a list.

>>> unriddle.queens.count(8).distinct
12
"""

import sys

from . import _native
from ._functions import module_for
from ._results import Drawing, Result

__version__ = _native.version
__all__ = ["Drawing", "Result"]

for _subject in _native.subjects():
    globals()[_subject.name] = sys.modules[f"{__name__}.{_subject.name}"] = module_for(_subject)
    __all__.append(_subject.name)
