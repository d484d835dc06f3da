"""Writing an output file so that nothing else is lost."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from affray.engine.errors import AffrayError


@contextmanager
def output_file(name: str | None, suffixes: tuple[str, ...], inputs: Iterable[Path]) -> Iterator[TextIO | None]:
    """Opened before any fight is played, so that a bad name wastes nothing, and put in place only once it is whole."""
    if name is None:
        yield None
        return
    path = Path(os.path.realpath(os.path.expanduser(name)))  # noqa: PTH111 (Path's own raises on an unknown user)
    if not name.casefold().endswith(suffixes):
        raise AffrayError(f"{name} is not a name for this kind of file. End it in {suffixes[0]}.")
    draft = path.with_name(f".affray-{os.getpid()}{suffixes[0]}.part")
    try:
        if path.exists() and not path.is_file():
            raise AffrayError(f"{name} is not a file.")
        if path.exists() and any(
            each.exists() and (each.samefile(path) or each.samefile(path.parent)) for each in inputs
        ):
            raise AffrayError(f"{name} is one of the files that were read, so it was left alone. Use another name.")
        file = draft.open("w", encoding="utf-8", errors="backslashreplace", newline="")
    except (OSError, ValueError) as error:
        raise AffrayError(f"{name} cannot be written: {getattr(error, 'strerror', error)}.") from None
    try:
        with file:
            yield file
        draft.replace(path)
    except OSError as error:
        if isinstance(error, BrokenPipeError):
            raise
        raise AffrayError(f"{name} cannot be written: {error.strerror}.") from None
    finally:
        draft.unlink(missing_ok=True)
