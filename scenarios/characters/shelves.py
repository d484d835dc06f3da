"""A folder of entries, in a file for each first letter. A look-up parses only the entry that it wants."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from affray.scenarios.document.files import parse_shipped

Data = dict[str, Any]

_HEADING = re.compile(r"^([^\s#].*?):(?=\s)", re.MULTILINE)
VERSION = re.compile(r"-v[0-9]\b")  # it tells apart the entries of different abilities that share a name


def plain_name(name: str) -> str:
    return VERSION.sub("", name) if "-v" in name else name


@cache
def texts_in(path: Path) -> dict[str, str]:
    """The YAML of each entry, by its name."""
    parts = _HEADING.split(path.read_text("utf-8") + "\n") if path.exists() else []
    return dict(zip(parts[1::2], parts[2::2], strict=True))


class Shelf(Mapping[str, Data]):
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._parsed: dict[str, Data] = {}

    def __getitem__(self, name: str) -> Data:
        """With whatever it draws from the entry that it is `like`."""
        if name not in self._parsed:
            text = texts_in(self.folder / f"{name[:1].lower()}.yaml")[name]
            own = self._parse(text)
            self._parsed[name] = {**self[own.pop("like")], **own} if "like" in own else own
        return self._parsed[name]

    def _parse(self, text: str) -> Data:
        return parse_shipped(f"entry:{text}")["entry"] or {}

    def __iter__(self) -> Iterator[str]:
        return (name for path in sorted(self.folder.glob("*.yaml")) for name in texts_in(path))

    def __len__(self) -> int:
        return sum(1 for _ in self)
