"""Work as bytes that another process can play, with a user's own agents."""

import pickle
from collections.abc import Callable
from dataclasses import replace
from functools import cache, lru_cache
from typing import Any
from uuid import uuid4

from affray.engine.base.errors import AgentError
from affray.lab.fights.plugins import AgentFile, read_agent
from affray.lab.parallel.jobs import Work

_KEPT_UNPACKED = 16

Loader = Callable[[AgentFile], object]
# The job's token, the work without a user's agents, a pickle of those that are objects, and those in files.
_Contents = tuple[str, Work[Any], bytes, dict[str, AgentFile]]


class Packer:
    """One for each job. Its parcels are like no other job's, so none meets an agent that another has used."""

    def __init__(self) -> None:
        self._token = uuid4().hex
        self._read_agent = cache(read_agent)  # so that an edit in mid-job changes nothing

    def pack(self, work: Work[Any]) -> bytes:
        objects = {team: agent for team, agent in work.custom.items() if team not in work.files}
        files = {team: self._read_agent(reference) for team, reference in work.files.items()}
        contents: _Contents = self._token, replace(work, custom={}, files={}), _pickled(objects), files
        return pickle.dumps(contents)


def _pickled(agents: dict[str, object]) -> bytes:
    if not agents:
        return pickle.dumps(agents)
    # Unlike pickle, it can send a class from a script or a notebook.
    import cloudpickle

    try:
        return bytes(cloudpickle.dumps(agents))
    except Exception as error:
        raise AgentError(
            f"your agent cannot be sent to a cluster: {error}. Give its class, or FILE.py:CLASS."
        ) from error


@lru_cache(_KEPT_UNPACKED)
def unpacked(parcel: bytes, load: Loader) -> Work[Any]:
    contents: _Contents = pickle.loads(parcel)
    token, work, objects, files = contents
    try:
        custom = {team: _loaded(token, file, load) for team, file in files.items()} | pickle.loads(objects)
    except Exception as error:
        reason = str(error) if isinstance(error, AgentError) else repr(error)
        raise AgentError(
            f"a worker of the cluster cannot load your agent: {reason}. "
            "Whatever the agent imports or reads must be on every worker."
        ) from None
    return replace(work, custom=custom)


@lru_cache(_KEPT_UNPACKED)
def _loaded(token: str, file: AgentFile, load: Loader) -> object:
    """Once for each job, however many parcels it has."""
    return load(file)
