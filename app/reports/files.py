"""Checks on the name of an output file."""

import os
from collections.abc import Iterable
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import TextIO

from affray.engine.errors import AffrayError
from affray.replays.drafts import drafted


def output_file(
    name: str | None, suffixes: tuple[str, ...], inputs: Iterable[Path]
) -> AbstractContextManager[TextIO | None]:
    """Open it before any fight is played, so that a bad name wastes nothing."""
    if name is None:
        return nullcontext()
    if not name.casefold().endswith(suffixes):
        raise AffrayError(f"{name} is not a name for this kind of file. End it in {suffixes[0]}.")
    path = Path(os.path.realpath(os.path.expanduser(name)))  # noqa: PTH111 (Path's own raises on an unknown user)
    # Unlike Path's methods, this never raises.
    if os.path.exists(path) and any(each.resolve() in (path, path.parent) for each in inputs):  # noqa: PTH110
        raise AffrayError(f"{name} is one of the files that were read, so it was left alone. Use another name.")
    return drafted(name)
