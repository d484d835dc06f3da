"""What every event is. An event carries its outcome, so `apply` holds no rule and rolls no die.

Events are plain classes with `Final` attributes, which compile to read-only C structs. A field's
name says what it holds (see `codec`), and an event's fields are its constructor's parameters.
"""

import inspect
from typing import ClassVar, Final

from mypy_extensions import mypyc_attr

from affray.engine.base.steps import Steps
from affray.engine.base.terms import COMPILED
from affray.engine.model.state import State

Fields = tuple[str, ...]
_FIELDS: Final[dict[type, Fields]] = {}


def fields_of(kind: type) -> Fields:
    if kind not in _FIELDS:
        _FIELDS[kind] = tuple(inspect.signature(kind).parameters)
    return _FIELDS[kind]


@mypyc_attr(acyclic=True)
class Event:
    MAY_BE_NONE: ClassVar[Fields] = ()  # the fields that may hold NONE, which a record writes as null

    def apply(self, state: State) -> None:
        """Change the state to match. Some events only tell of something, and change nothing."""

    def _values(self) -> tuple[object, ...]:
        return tuple([getattr(self, field) for field in fields_of(type(self))])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Event) and type(other) is type(self) and self._values() == other._values()

    def __hash__(self) -> int:
        return hash(self._values())

    def __repr__(self) -> str:
        fields = ", ".join([f"{field}={getattr(self, field)!r}" for field in fields_of(type(self))])
        return f"{type(self).__name__}({fields})"


# build: hot, inline
def fold(state: State, event: Event) -> None:
    """The one way in which a state changes."""
    event.apply(state)
    state.events += 1


def _write_once(record: object, name: str, value: object) -> None:
    if name in record.__dict__:
        raise AttributeError(f"attribute {name!r} of {type(record).__name__!r} objects is not writable")
    record.__dict__[name] = value


def _never_delete(record: object, name: str) -> None:
    raise AttributeError(f"attribute {name!r} of {type(record).__name__!r} objects cannot be deleted")


if not COMPILED:
    # The interpreter does not enforce `Final`.
    for _immutable in (Event, Steps):
        setattr(_immutable, "__setattr__", _write_once)  # noqa: B010
        setattr(_immutable, "__delattr__", _never_delete)  # noqa: B010
