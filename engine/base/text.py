"""Keeps users' text from acting on a terminal."""

# build: interpreted

import re

# Controls, line and paragraph separators, direction overrides and lone surrogates.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\\ud800-\\udfff]")
_PASSWORDS = re.compile(r"(:/+[^:/\s@]*):\S*(?=@)|(?i:[?&\s]\w*password=[^&\s]*)")


def without_passwords(text: str) -> str:
    """For any text that may hold a database's URL."""
    return _PASSWORDS.sub(lambda found: found[1] or ("?" if found[0][0] == "?" else ""), text).replace("?&", "?")


def is_plain_text(text: str) -> bool:
    return _UNSAFE.search(text) is None


def made_plain(text: str) -> str:
    """The text with anything unsafe written as an escape."""
    return _UNSAFE.sub(lambda found: ascii(found.group())[1:-1], text)
