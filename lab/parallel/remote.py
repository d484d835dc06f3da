"""What runs on a cluster's workers.

Every version of Affray must keep `objection`, and `play` with its first argument, since they tell versions apart.
"""

import hashlib
import pickle
import threading
from dataclasses import replace
from functools import cache, lru_cache
from importlib import import_module
from pathlib import Path
from typing import Any

from affray.engine.base.errors import AffrayError, AgentError
from affray.lab.fights.plugins import AgentFile, load_sent_agent
from affray.lab.parallel.jobs import Work
from affray.lab.parallel.workers import KEPT_READY, timed

# The work without a user's agents, then a pickle of those that are objects, and those in files.
Parcel = tuple[Work[Any], bytes, dict[str, AgentFile]]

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


def play(wanted: str, client: str, parcel: bytes, start: int, stop: int) -> bytes:
    """A pickle of the part and its seconds, or of an error. As bytes, it asks nothing of the scheduler's Python."""
    if (reason := objection(wanted)) is not None:
        raise ImportError(reason)
    try:
        with _one_at_a_time:
            return pickle.dumps(timed(_unpacked(client, parcel), start, stop))
    except AffrayError as error:
        return pickle.dumps(error)


@lru_cache(KEPT_READY)
def _unpacked(client: str, parcel: bytes) -> Work[Any]:
    unpacked: Parcel = pickle.loads(parcel)
    work, objects, files = unpacked
    custom = {team: _loaded(client, file) for team, file in files.items()}
    try:
        custom |= pickle.loads(objects)
    except Exception as error:
        raise _unloadable(repr(error)) from None
    return replace(work, custom=custom)


@lru_cache(KEPT_READY)
def _loaded(client: str, file: AgentFile) -> object:
    """Afresh for each client, so that none meets what another left in the module."""
    try:
        return load_sent_agent(file)
    except AgentError as error:
        raise _unloadable(str(error)) from None


def _unloadable(reason: str) -> AgentError:
    return AgentError(
        f"a worker of the cluster cannot load your agent: {reason}. "
        "Whatever the agent imports or reads must be on every worker."
    )
