"""Loads a user's own agent from `FILE.py:CLASS`. Only the command line and the API come here, never a file."""

import hashlib
import importlib.util
import re
import sys
import traceback
from pathlib import Path

from affray.engine.errors import AgentError, suggest

_REFERENCE = re.compile(r"(.+\.py)(?::(.*))?", re.DOTALL)


def is_reference(agent: object) -> bool:
    return isinstance(agent, str) and _REFERENCE.fullmatch(agent) is not None


def load_agent(reference: str) -> type:
    found = _REFERENCE.fullmatch(reference)
    if not found or not found[2]:
        raise AgentError(f"{reference}: name the class too, such as {reference.rstrip(':')}:MyBot.")
    names = vars(_module(Path(found[1])))
    agents = [name for name, each in names.items() if isinstance(each, type) and hasattr(each, "choose")]
    if found[2] not in agents:
        raise AgentError(f"{found[1]} has no class {found[2]!r} with a choose method. {suggest(found[2], agents)}")
    agent: type = names[found[2]]
    return agent


def _module(path: Path) -> object:
    try:
        source = path.read_bytes()
    except (OSError, ValueError) as error:
        raise AgentError(f"{path} cannot be read: {getattr(error, 'strerror', error)}.") from None
    # A name of its own, so that a file called random.py shadows nothing.
    name = f"_affray_agent_{hashlib.sha256(bytes(path.resolve()) + source).hexdigest()[:12]}"
    spec = importlib.util.spec_from_file_location(name, path)
    if name in sys.modules or spec is None:
        return sys.modules[name]
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    if (folder := str(path.resolve().parent)) not in sys.path:
        sys.path.append(folder)
    try:
        exec(compile(source, str(path), "exec"), vars(module))
    except (Exception, SystemExit) as error:
        del sys.modules[name]
        lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(path)]
        line = lines[-1] if lines else getattr(error, "lineno", None)
        problem = f"SyntaxError: {error.msg}" if isinstance(error, SyntaxError) else repr(error)
        raise AgentError(f"{path}{f':{line}' if line else ''}: loading it raised {problem}") from error
    return module
