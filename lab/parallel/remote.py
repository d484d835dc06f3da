"""What runs on a cluster's workers.

Every version of Affray must keep `objection`, and `play` with its first argument, since they tell versions apart.
"""

import hashlib
import pickle
import threading
from functools import cache
from importlib import import_module
from pathlib import Path

from affray.engine.base.errors import AffrayError
from affray.lab.fights.plugins import load_sent_agent
from affray.lab.parallel.parcels import unpacked
from affray.lab.parallel.workers import timed

_DECIDING_RESULTS = ("engine", "agents", "scenarios", "replays", "lab")

# Agents are not safe to share between threads, and a second thread would only wait for the GIL.
_one_at_a_time = threading.Lock()


@cache
def fingerprint() -> str:
    """Of the sources, which a compiled build holds too. Read once, since a process goes on with the code it loaded."""
    digest = hashlib.sha256()
    for layer in _DECIDING_RESULTS:
        folder = Path(import_module(f"affray.{layer}").__path__[0])
        for name in sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*.py")):
            digest.update(f"\0{layer}/{name}\0".encode() + (folder / name).read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()[:12]


def objection(wanted: str) -> str | None:
    if fingerprint() == wanted:
        return None
    return f"has another version of Affray's engine ({fingerprint()}, where this machine has {wanted})"


def play(wanted: str, parcel: bytes, start: int, stop: int) -> bytes:
    """A pickle of the part and its seconds, or of an error. As bytes, it asks nothing of the scheduler's Python."""
    if (reason := objection(wanted)) is not None:
        raise ImportError(reason)
    try:
        with _one_at_a_time:
            return pickle.dumps(timed(unpacked(parcel, load_sent_agent), start, stop))
    except AffrayError as error:
        return pickle.dumps(error)
