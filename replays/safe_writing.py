"""Writing a file so that nobody's own is replaced, and a failure leaves the old one as it was."""

import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import TextIO

from affray.engine.base.errors import RecordError


@contextmanager
def written_safely(name: str | os.PathLike[str], is_ours: Callable[[Path], bool], *, force: bool) -> Iterator[TextIO]:
    """It is written beside its place, and put there only once it is whole."""
    draft = None
    try:
        path = Path(os.path.realpath(os.path.expanduser(name)))  # noqa: PTH111 (Path's own raises on an unknown user)
        # A device or a pipe must not be replaced.
        is_stream = Path(name).exists() and not Path(name).is_file()
        if not is_stream:
            _require_free(name, path, is_ours, force)
            draft = path.with_name(f".affray-{os.getpid()}{path.suffix}.part")
        # The draft of a private file is private from its first byte.
        opener = partial(os.open, mode=0o600 if path.exists() else 0o666)
        with open(draft or name, "w", encoding="utf-8", errors="backslashreplace", newline="", opener=opener) as file:
            yield file
        if draft is not None:
            # A batch may take hours, and a file may have come meanwhile.
            _require_free(name, path, is_ours, force)
            _take_the_place(draft, path)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise RecordError(f"{name} cannot be written: {error.strerror}.") from None
    finally:
        if draft is not None:
            with suppress(OSError):
                draft.unlink()


def _require_free(name: str | os.PathLike[str], path: Path, is_ours: Callable[[Path], bool], force: bool) -> None:
    if force or not path.is_file():
        return
    advice = "so it was left alone. Use another name, or --force to replace it."
    if path.stat().st_size and not is_ours(path):
        raise RecordError(f"{name} is there already and is not such a file of Affray's, {advice}")
    if not path.stat().st_mode & 0o222:
        raise RecordError(f"{name} is read-only, {advice}")


def _take_the_place(draft: Path, path: Path) -> None:
    if path.exists():
        old = path.stat()
        if hasattr(os, "chown"):
            for owner, group in ((-1, old.st_gid), (old.st_uid, -1)):
                # Only root may give a file away.
                with suppress(OSError):
                    os.chown(draft, owner, group)
        shutil.copymode(path, draft)
    draft.replace(path)
