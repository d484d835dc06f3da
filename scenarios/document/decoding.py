"""Files into text, however they were saved."""

import codecs
import re
from collections.abc import Callable
from pathlib import Path

from affray.engine.base.errors import Location, ScenarioError
from affray.engine.base.text import made_plain

# UTF-32's marks begin like UTF-16's, so they come first.
_MARKS = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "UTF-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "UTF-16"),
)
_STRAY_BYTE = re.compile("[\\udc80-\\udcff]")
# Each byte that is not UTF-8, as "surrogateescape" leaves it, and the letter that Windows means by it.
_WINDOWS = {0xDC00 + byte: text for byte in range(128, 256) if (text := bytes([byte]).decode("cp1252", "ignore"))}


def read_bytes(path: Path, most: int) -> bytes:
    """At most one byte more than `most`, so that the caller can refuse a huge file unread."""
    try:
        with path.open("rb") as file:
            return file.read(most + 1)
    except (OSError, ValueError) as error:
        raise ScenarioError(
            f"cannot be read: {getattr(error, 'strerror', error)}.", where=Location(made_plain(str(path)))
        ) from None


def decode(raw: bytes, name: str, warn: Callable[[str], None] | None = None) -> str:
    """The text, with no byte order mark and with plain line ends."""
    if wide := _wide_encoding(raw):
        try:
            return tidied(raw.decode(wide))
        except UnicodeDecodeError:
            raise ScenarioError(f"{name}:1: this begins as {wide} text, but is damaged or cut short.") from None
    text = tidied(raw.decode("utf-8", "surrogateescape"))
    stray = _STRAY_BYTE.search(text)
    if stray is None:
        return text
    where = "{}:{}".format(name, text.count("\n", 0, stray.start()) + 1)
    text = text.translate(_WINDOWS)
    if "\0" in text or _STRAY_BYTE.search(text):
        raise ScenarioError("this is not UTF-8, UTF-16 or Windows-1252 text.", "Save the file as UTF-8.", where=where)
    if warn:
        warn(f"{where}: this is not UTF-8, so it was read as Windows-1252. If names look wrong, save it as UTF-8.")
    return text


def _wide_encoding(raw: bytes) -> str | None:
    for marks, encoding in _MARKS:
        if raw.startswith(marks):
            return encoding
    # With no mark, UTF-16 shows in the zero half of each Latin letter, digit and space.
    start = raw[:4096]
    even, odd = start[::2].count(0), start[1::2].count(0)
    if max(even, odd) > max(1, len(start) // 20, 4 * min(even, odd)):
        return "UTF-16-LE" if odd > even else "UTF-16-BE"
    return None


def tidied(text: str) -> str:
    # Files that were joined have a mark in the middle too.
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")
