"""Writing a file so that a failure leaves the old one as it was."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO

from affray.engine.errors import RecordError


@contextmanager
def drafted(name: str | os.PathLike[str]) -> Iterator[TextIO]:
    """It is written beside its place, and put there only once it is whole."""
    draft = None
    try:
        path = Path(os.path.realpath(os.path.expanduser(name)))  # noqa: PTH111 (Path's own raises on an unknown user)
        # A device or a pipe must not be replaced.
        is_stream = Path(name).exists() and not Path(name).is_file()
        draft = None if is_stream else path.with_name(f".affray-{os.getpid()}{path.suffix}.part")
        with (draft or Path(name)).open("w", encoding="utf-8", errors="backslashreplace", newline="") as file:
            yield file
        if draft is not None:
            draft.replace(path)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise RecordError(f"{name} cannot be written: {error.strerror}.") from None
    finally:
        if draft is not None:
            with suppress(OSError):
                draft.unlink()
