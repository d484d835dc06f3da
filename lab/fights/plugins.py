"""Loads a user's own agent from `FILE.py:CLASS`. Only the command line and the API come here, never a file."""

import hashlib
import os
import re
import sys
import traceback
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from affray.engine.base.errors import AgentError, suggest

_REFERENCE = re.compile(r"(.+\.py)(?::(.*))?", re.DOTALL)


class AgentFile(NamedTuple):
    """All that a machine without the file needs to load the agent."""

    path: str  # as the user wrote it
    full_path: str
    source: bytes
    agent: str  # the class's name


def is_reference(agent: object) -> bool:
    return isinstance(agent, str) and _REFERENCE.fullmatch(agent) is not None


def read_agent(reference: str) -> AgentFile:
    found = _REFERENCE.fullmatch(reference)
    if not found or not found[2]:
        raise AgentError(f"{reference}: name the class too, such as {reference.rstrip(':')}:MyBot.")
    path = Path(found[1])
    try:
        source = path.read_bytes()
    except (OSError, ValueError) as error:
        raise AgentError(f"{path} cannot be read: {getattr(error, 'strerror', error)}.") from None
    return AgentFile(str(path), str(path.resolve()), source, found[2])


def load_agent(file: AgentFile) -> type:
    if (folder := str(Path(file.full_path).parent)) not in sys.path:
        sys.path.append(folder)
    name = _module_name(os.fsencode(file.full_path) + file.source)
    return _agent_in(sys.modules.get(name) or _module(name, file), file)


def load_sent_agent(file: AgentFile) -> type:
    """Its folder stays off the path: a long-lived worker would go on using an old copy of a module found there."""
    return _agent_in(_module(_module_name(os.fsencode(file.full_path)), file), file)


def _agent_in(module: ModuleType, file: AgentFile) -> type:
    names = vars(module)
    agents = [name for name, each in names.items() if isinstance(each, type) and hasattr(each, "choose")]
    if file.agent not in agents:
        raise AgentError(f"{file.path} has no class {file.agent!r} with a choose method. {suggest(file.agent, agents)}")
    agent: type = names[file.agent]
    return agent


def _module_name(identity: bytes) -> str:
    # A name of its own, so that a file called random.py shadows nothing.
    return f"_affray_agent_{hashlib.sha256(identity).hexdigest()[:12]}"


def _module(name: str, file: AgentFile) -> ModuleType:
    module = sys.modules[name] = ModuleType(name)
    module.__file__, path = file.full_path, file.path
    try:
        exec(compile(file.source, path, "exec"), vars(module))
    except (Exception, SystemExit) as error:
        del sys.modules[name]
        lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == path]
        line = lines[-1] if lines else getattr(error, "lineno", None)
        problem = f"SyntaxError: {error.msg}" if isinstance(error, SyntaxError) else repr(error)
        raise AgentError(f"{path}{f':{line}' if line else ''}: loading it raised {problem}") from error
    return module
