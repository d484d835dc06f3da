"""Events as plain data, with names in place of indexes. It is all reflection."""

# build: interpreted

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from affray.engine.base.errors import RecordError
from affray.engine.base.steps import NO_STEPS, Steps
from affray.engine.base.terms import (
    AS_DAMAGE,
    BLIND,
    FATES,
    MAJOR_EFFECTS,
    MINOR_EFFECTS,
    NONE,
    OBJECT_TRACK,
    PRESENCE,
    SEVERITIES,
    STATS,
    TRACK,
    WAIT_TRIGGERS,
)
from affray.engine.base.text import is_plain_text
from affray.engine.events import (
    actions,
    choices_2026,
    effect_events,
    events_2026,
    house_events,
    plain_events,
    power_events,
    reactions,
)
from affray.engine.events.actions import Action, Boon, Choice
from affray.engine.events.event import Event, fields_of
from affray.engine.model.arena import Arena
from affray.engine.model.state import State

_ABSTRACT = (Event, plain_events.PoolChanged, Choice, Action, actions.Stance)
# Records name an event after its class, in snake case, so those names never change.
EVENT_TYPES: Mapping[str, type[Event]] = {
    re.sub(r"(?<=.)([A-Z])", r"_\1", name).lower(): kind
    for module in (
        actions,
        reactions,
        plain_events,
        effect_events,
        power_events,
        house_events,
        choices_2026,
        events_2026,
    )
    for name, kind in vars(module).items()
    if isinstance(kind, type) and issubclass(kind, Event) and kind not in _ABSTRACT
}
_TYPE_NAMES = {kind: name for name, kind in EVENT_TYPES.items()}

_COMBATANT_FIELDS = ("who", "by", "target", "against", "ally", "ward")
_OWN_FIELDS = ("weapon", "ability", "phase")  # whose names depend on who it is
_PLACE_FIELDS = ("origin", "to", "step")
_TEXT_FIELDS = frozenset({"task", "source", "reason", "trigger", "fate", "boon", "condition", "note"})
_FLAG_FIELDS = frozenset({"success", "shared", "run", "lucky", "accept"})
_NESTED: Mapping[str, type[Choice]] = {"then": Action, "call": Boon}
_CHAINS = {"modifiers": "ease", "adjustments": "points", "reductions": "severities"}
_WORDS = {"trigger": WAIT_TRIGGERS, "fate": FATES, "boon": (AS_DAMAGE, *MINOR_EFFECTS, *MAJOR_EFFECTS, BLIND)}
_ALWAYS_NULLABLE = frozenset({"step", "against", "ward", "winner", "call"})
_LARGEST = 2**31

_Writer = Callable[[Any, Any], object]  # given a field's value and its event


class Codec:
    """A field's name says what it holds; any field not listed above is a whole number.

    A combatant's attacks depend on its phase, so one codec takes one fight's events, in order.
    """

    def __init__(self, arena: Arena) -> None:
        self._arena = arena
        self._combatants = [sheet.name for sheet in arena.sheets]
        self._phases = [NONE for _ in arena.sheets]
        self._writers: dict[type[Event], list[tuple[str, _Writer | None]]] = {}
        self._names: dict[str, Sequence[str]] = {
            **dict.fromkeys(_COMBATANT_FIELDS, self._combatants),
            **dict.fromkeys(_PLACE_FIELDS, arena.board.names),
            "stat": STATS,
            "track": TRACK,
            **dict.fromkeys(("wound", "dealt", "lesser"), SEVERITIES),
            "presence": PRESENCE,
            "wreckage": OBJECT_TRACK,
            "winner": arena.teams,
            "challenge": [each.name for each in arena.challenges],
            "prop": [each.name for each in arena.props],
        }

    def restart(self, state: State | None) -> None:
        """For another fight in the same arena, from its beginning or from this state."""
        self._phases = [NONE for _ in self._phases] if state is None else [each.phase for each in state.combatants]

    def copy(self, arena: Arena | None = None) -> "Codec":
        """An `arena` is that of a fork, in which everything has the same name."""
        twin = Codec(arena or self._arena)
        twin._phases = self._phases.copy()
        return twin

    def _names_for(self, field: str, who: int) -> Sequence[str] | None:
        if field not in _OWN_FIELDS:
            return self._names.get(field)
        role, phase = self._arena.roles[who], self._phases[who]
        if field == "phase":
            return [each.name for each in role.phases]
        return [each.name for each in role.forms[phase + 1].abilities]

    def _follow(self, event: Event) -> None:
        if isinstance(event, effect_events.PhaseEntered):
            self._phases[event.who] = event.phase

    def encode(self, event: Event) -> dict[str, Any]:
        kind = type(event)
        data: dict[str, Any] = {"type": _TYPE_NAMES[kind]}
        for field, write in self._writers.get(kind) or self._writers_for(kind):
            value = getattr(event, field)
            data[field] = value if write is None else write(value, event)
        if kind is effect_events.PhaseEntered:
            self._follow(event)
        return data

    def _writers_for(self, kind: type[Event]) -> list[tuple[str, _Writer | None]]:
        """Worked out once a kind, since a batch that is kept encodes millions of events."""
        self._writers[kind] = [(field, self._writer(field)) for field in fields_of(kind)]
        return self._writers[kind]

    def _writer(self, field: str) -> _Writer | None:
        if field in self._names:
            names = [*self._names[field], None]  # NONE is -1
            return lambda value, _: names[value]
        if field in _OWN_FIELDS:
            return lambda value, event: None if value == NONE else (self._names_for(field, event.who) or ())[value]
        if field in _CHAINS:
            amount = _CHAINS[field]
            return lambda value, _: [{"name": name, amount: steps} for name, steps in value.named()]
        if field in _NESTED:
            return lambda value, _: value and self.encode(value)
        if field == "order":
            return lambda value, _: [self._combatants[index] for index in value]
        return (lambda value, _: value.key) if field == "effect" else None

    def decode(self, data: object) -> Event:
        if not isinstance(data, dict):
            raise RecordError("an event must be a JSON object")
        name = data.get("type")
        if not isinstance(name, str) or name not in EVENT_TYPES:
            raise RecordError(f"{name!r} is not a type of event that this version of Affray knows")
        kind = EVENT_TYPES[name]
        fields = fields_of(kind)
        if odd := data.keys() ^ {"type", *fields}:
            field = min(odd)
            raise RecordError(f"this {name} event has {'an unknown' if field in data else 'no'} field {field!r}")
        values: dict[str, Any] = {}
        for field in fields:
            value = data[field]
            try:
                if value is None and (field in _ALWAYS_NULLABLE or field in kind.MAY_BE_NONE):
                    values[field] = None if field in _NESTED else NONE
                else:
                    values[field] = self._read(field, value, values.get("who", NONE))
            except (KeyError, TypeError, ValueError):
                raise RecordError(f"this {name} event's {field!r} cannot be {value!r}") from None
        event = kind(**values)
        self._follow(event)
        return event

    def _read(self, field: str, value: Any, who: int) -> object:
        if (names := self._names_for(field, who)) is not None:
            return names.index(value)
        if field == "order":
            order = tuple(map(self._combatants.index, value))
            if sorted(order) != list(range(len(self._combatants))):
                raise ValueError
            return order
        if field == "effect":
            return self._arena.effects[value]
        if field in _CHAINS:
            return _read_chain(value, _CHAINS[field])
        if field in _NESTED:
            if not isinstance(held := self.decode(value), _NESTED[field]):
                raise TypeError
            return held
        if field in _WORDS and value not in _WORDS[field]:
            raise ValueError
        return _plain(field, value)


def _read_chain(entries: Any, amount: str) -> Steps:
    if not isinstance(entries, list) or len(entries) > 200:
        raise TypeError
    steps = NO_STEPS
    for entry in entries:
        steps = steps.noting(_plain("reason", entry["name"]), _plain(amount, entry[amount]))
    return steps


def _plain(field: str, value: Any) -> Any:
    expected = str if field in _TEXT_FIELDS else bool if field in _FLAG_FIELDS else int
    if type(value) is not expected or (isinstance(value, int) and abs(value) >= _LARGEST):
        raise TypeError
    # A record comes from anywhere, and its text goes to a terminal.
    if isinstance(value, str) and not is_plain_text(value):
        raise ValueError
    return value


def malformed(choice: object, expected: type[Choice] = Choice) -> str | None:
    """What is wrong with the types in a choice that a user's code made, or None."""
    if not isinstance(choice, expected) or type(choice) not in _TYPE_NAMES:
        wanted = "a choice, such as Attack, Move or Defend" if expected is Choice else expected.__name__
        return f"{choice!r} is not {wanted}"
    for field in fields_of(type(choice)):
        value = getattr(choice, field)
        if field in _NESTED:
            if problem := None if value is None and field in _ALWAYS_NULLABLE else malformed(value, _NESTED[field]):
                return problem
            continue
        try:
            _plain(field, value)
        except (TypeError, ValueError):
            return f"the {field!r} of {type(choice).__name__} cannot be {value!r}"
    return None
