"""The pages and tables that Affray writes: what they may be called, and what they may replace."""

import os
import re
from collections.abc import Iterable
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import NamedTuple, TextIO

from affray.engine.base.errors import AffrayError
from affray.replays.safe_writing import written_safely


class Kind(NamedTuple):
    suffixes: tuple[str, ...]
    start: bytes  # a pattern for how Affray's own begin

    def is_ours(self, path: Path) -> bool:
        with path.open("rb") as file:
            return re.match(self.start, file.read(10_000)) is not None


PAGE = Kind((".html", ".htm"), rb'(?s)<!doctype html>.{0,1000}<meta name="generator" content="Affray[ "]')
# The heading of a batch's fights, or of a sweep.
TABLE = Kind((".csv",), rb"fight,seed,winner,rounds,\"?'?[^\n]+?\.win|[^\n]+,fights,verdict,[^\n]+_low\"?,")


def output_file(
    name: str | None, kind: Kind, inputs: Iterable[Path], *, force: bool
) -> AbstractContextManager[TextIO | None]:
    """Open it before any fight is played, so that a bad name wastes nothing."""
    if name is None:
        return nullcontext()
    if not name.casefold().endswith(kind.suffixes):
        raise AffrayError(f"{name} is not a name for this kind of file. End it in {kind.suffixes[0]}.")
    require_not_an_input(name, inputs)
    return written_safely(name, kind.is_ours, force=force)


def require_not_an_input(name: str, inputs: Iterable[Path]) -> None:
    path = Path(os.path.realpath(os.path.expanduser(name)))  # noqa: PTH111 (Path's own raises on an unknown user)
    # Unlike Path's methods, this never raises.
    if os.path.exists(path) and any(each.resolve() in (path, path.parent) for each in inputs):  # noqa: PTH110
        raise AffrayError(f"{name} is one of the files that were read, so it was left alone. Use another name.")
