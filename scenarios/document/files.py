"""Reading files: a user's however they were saved, and the package's own."""

import codecs
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import yaml

from affray.engine.base.errors import Location, ScenarioError
from affray.engine.base.text import made_plain

# A short file fits many an old code page, so only the likeliest is a candidate.
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def read_shipped(path: Path) -> Any:
    return parse_shipped(path.read_text("utf-8"))


def parse_shipped(text: str) -> Any:
    """The package's own YAML is trusted, and gets the fast parser where there is one."""
    return yaml.load(text, _Loader)


def read_bytes(path: Path, most: int) -> bytes:
    """At most one byte more than `most`, so that the caller can refuse a huge file unread."""
    try:
        with path.open("rb") as file:
            return file.read(most + 1)
    except (OSError, ValueError) as error:
        where = Location(made_plain(str(path)))
        raise ScenarioError(f"cannot be read: {getattr(error, 'strerror', error)}.", where=where) from None


def decode(raw: bytes, name: str, warn: Callable[[str], None] | None = None) -> str:
    import chardet

    guess = chardet.detect(raw, max_bytes=len(raw) + 1, include_encodings=_ENCODINGS)["encoding"]
    try:
        encoding = codecs.lookup(guess or "").name
        text = tidied(raw.decode(encoding))
    except (LookupError, UnicodeDecodeError):
        message = "this is not UTF-8, UTF-16 or Windows-1252 text, or it is damaged."
        raise ScenarioError(message, "Save the file as UTF-8.", where=Location(name, 1)) from None
    if warn and encoding == "cp1252" and (letter := re.search(r"[^\0-\x7f]", text)):
        where = Location(name, text.count("\n", 0, letter.start()) + 1)
        warn(f"{where}: this is not UTF-8, so it was read as Windows-1252. If names look wrong, save it as UTF-8.")
    return text


def tidied(text: str) -> str:
    """With plain line ends and no byte order mark, which files that were joined have in the middle too."""
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")
