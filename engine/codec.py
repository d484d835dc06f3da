"""Events as plain data, with names in place of indexes. Not compiled: it is all reflection."""

from collections.abc import Mapping, Sequence
from typing import Any

from affray.engine import actions, events
from affray.engine.actions import Action, Choice
from affray.engine.arena import Arena
from affray.engine.errors import RecordError
from affray.engine.events import Event, fields_of
from affray.engine.steps import NO_STEPS, Steps
from affray.engine.terms import FATES, NONE, STATS, TRACK, TRIGGERS
from affray.engine.text import is_plain_text

# Records name events by these keys, which therefore never change.
EVENT_TYPES: Mapping[str, type[Event]] = {
    "attack": actions.Attack,
    "move": actions.Move,
    "guard": actions.Guard,
    "wait": actions.Wait,
    "help": actions.Help,
    "pass": actions.Pass,
    "defend": actions.Defend,
    "exert": actions.Exert,
    "order_set": events.OrderSet,
    "round_started": events.RoundStarted,
    "turn_started": events.TurnStarted,
    "rolled": events.Rolled,
    "rolled_off": events.RolledOff,
    "spent": events.Spent,
    "refunded": events.Refunded,
    "damaged": events.Damaged,
    "moved": events.Moved,
    "advanced": events.Advanced,
    "left_behind": events.LeftBehind,
    "pursuit_ended": events.PursuitEnded,
    "stance_ended": events.StanceEnded,
    "foiled": events.Foiled,
    "alerted": events.Alerted,
    "power_held": events.PowerHeld,
    "fate_sealed": events.FateSealed,
    "fight_ended": events.FightEnded,
}
_TYPE_NAMES = {kind: name for name, kind in EVENT_TYPES.items()}

_COMBATANT_FIELDS = ("who", "by", "target", "against", "ally", "ward")
_PLACE_FIELDS = ("origin", "to", "step")
_TEXT_FIELDS = frozenset({"task", "source", "reason", "trigger", "fate"})
_FLAG_FIELDS = frozenset({"success", "shared", "run"})
_WORDS = {"trigger": TRIGGERS, "fate": FATES}
_NULLABLE = {
    actions.Attack: {"target", "stat", "step"},
    actions.Guard: {"ward", "step"},
    actions.Wait: {"step"},
    actions.Help: {"step"},
    events.Rolled: {"against"},
    events.PowerHeld: {"weapon"},
    events.FightEnded: {"winner"},
}
_LARGEST = 2**31


class Codec:
    """A field's name says what it holds; any field not listed above is a whole number."""

    def __init__(self, arena: Arena) -> None:
        self._combatants = [sheet.name for sheet in arena.sheets]
        self._weapons = [[weapon.name for weapon in sheet.weapons] for sheet in arena.sheets]
        self._names: dict[str, Sequence[str]] = {
            **dict.fromkeys(_COMBATANT_FIELDS, self._combatants),
            **dict.fromkeys(_PLACE_FIELDS, arena.board.names),
            "stat": STATS,
            "track": TRACK,
            "winner": arena.teams,
        }

    def _names_for(self, field: str, who: int) -> Sequence[str] | None:
        return self._weapons[who] if field == "weapon" else self._names.get(field)

    def encode(self, event: Event) -> dict[str, Any]:
        data: dict[str, Any] = {"type": _TYPE_NAMES[type(event)]}
        for field in fields_of(type(event)):
            value = getattr(event, field)
            if (names := self._names_for(field, getattr(event, "who", NONE))) is not None:
                value = None if value == NONE else names[value]
            elif field == "order":
                value = [self._combatants[index] for index in value]
            elif field == "modifiers":
                value = [{"name": name, "ease": ease} for name, ease in value.named()]
            elif field == "then":
                value = self.encode(value)
            data[field] = value
        return data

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
                is_absent = value is None and field in _NULLABLE.get(kind, ())
                values[field] = NONE if is_absent else self._read(field, value, values.get("who", NONE))
            except (KeyError, TypeError, ValueError):
                raise RecordError(f"this {name} event's {field!r} cannot be {value!r}") from None
        return kind(**values)

    def _read(self, field: str, value: Any, who: int) -> object:
        if (names := self._names_for(field, who)) is not None:
            return names.index(value)
        if field == "order":
            order = tuple(map(self._combatants.index, value))
            if sorted(order) != list(range(len(self._combatants))):
                raise ValueError
            return order
        if field == "modifiers":
            return _read_steps(value)
        if field == "then":
            if not isinstance(held := self.decode(value), Action):
                raise TypeError
            return held
        if field in _WORDS and value not in _WORDS[field]:
            raise ValueError
        return _plain(field, value)


def _read_steps(entries: Any) -> Steps:
    if not isinstance(entries, list) or len(entries) > 100:
        raise TypeError
    steps = NO_STEPS
    for entry in entries:
        steps = steps.eased(_plain("reason", entry["name"]), _plain("ease", entry["ease"]))
    return steps


def _plain(field: str, value: Any) -> Any:
    expected = str if field in _TEXT_FIELDS else bool if field in _FLAG_FIELDS else int
    if type(value) is not expected or (isinstance(value, int) and abs(value) >= _LARGEST):
        raise TypeError
    # A record comes from anywhere, and its text goes to a terminal.
    if isinstance(value, str) and not is_plain_text(value):
        raise ValueError
    return value


def malformed(choice: object) -> str | None:
    """What is wrong with the types in a choice that a user's code made, or None."""
    if not isinstance(choice, Choice) or type(choice) not in _TYPE_NAMES:
        return f"{choice!r} is not a choice, such as Attack, Move or Defend"
    for field in fields_of(type(choice)):
        value = getattr(choice, field)
        if field == "then":
            if problem := malformed(value) or (None if isinstance(value, Action) else "only an action can be held"):
                return problem
            continue
        try:
            _plain(field, value)
        except (TypeError, ValueError):
            return f"the {field!r} of {type(choice).__name__} cannot be {value!r}"
    return None
