"""Commands for a user to copy and run."""

import re
import shlex
import sys
from collections.abc import Iterable

from affray.engine.base.text import made_plain, without_passwords


def command_line(store: str | None, *words: str) -> str:
    """`store` is what --store was given as, if it was."""
    return shell_line(["affray", *words, *(() if store is None else ("--store", without_passwords(store)))])


def shell_line(words: Iterable[str]) -> str:
    """Quoted for this platform's shell, to be copied and run."""
    quote = _quoted_for_windows if sys.platform == "win32" else shlex.quote
    return " ".join(quote(made_plain(word)) for word in words)


def _quoted_for_windows(word: str) -> str:
    """For both PowerShell and cmd, which `subprocess.list2cmdline` is not: it leaves & and $ to the shell."""
    if re.fullmatch(r"[\w./:\\=+-]+", word):
        return word
    # Only PowerShell reads a backtick as an escape. cmd keeps it, but runs nothing that is within the quotes.
    escaped = re.sub("[`$\u201c-\u201e]", r"`\g<0>", word)
    return '"' + re.sub(r'\\+(?="|$)', r"\g<0>\g<0>", escaped).replace('"', '""') + '"'


def replay_command(reference: str, store: str | None, fight: int | str | None = None) -> str:
    return command_line(store, "replay", reference, *(() if fight is None else ("--fight", str(fight))))
