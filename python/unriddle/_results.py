"""What the functions return."""

import os
from typing import Any

from . import _native


class Result(dict[str, Any]):
    """The record that ``--json`` prints. ``result.verdict`` is ``result["verdict"]``."""

    __slots__ = ()

    def __getattr__(self, name: str) -> Any:
        try:
            return self[name]
        except KeyError:
            raise AttributeError(f"this result has no {name!r}; it has {', '.join(self)}") from None

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self]


class Drawing(Result):
    """A record, and the SVG, PNG or PDF that it describes. A notebook shows the first two."""

    __slots__ = ("data", "media_type")

    def __init__(self, record: Result, data: bytes, media_type: str) -> None:
        super().__init__(record)
        self.data = data
        self.media_type = media_type

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the file whole or not at all."""
        own = self.media_type.split("/")[1].removesuffix("+xml")
        wanted = os.path.splitext(path)[1][1:].lower()
        if wanted != own and wanted in ("svg", "png", "pdf"):
            raise ValueError(f"this drawing is {own.upper()}; draw it with to={wanted!r}")
        _native.store_file(os.fsencode(path), self.data)

    def __bytes__(self) -> bytes:
        return self.data

    def _repr_svg_(self) -> str | None:
        return self.data.decode() if self.media_type == "image/svg+xml" else None

    def _repr_png_(self) -> bytes | None:
        return self.data if self.media_type == "image/png" else None
