"""`--set` on a stored fight. Its file is gone, and only such figures can change as make sense in mid-fight."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Any

import msgspec

from affray.engine.base.errors import ScenarioError, suggest
from affray.engine.base.terms import STATS
from affray.engine.specs.members import AbilitySpec, Npc, Pc
from affray.engine.specs.setup import Setup
from affray.scenarios.changes.overrides import split_name
from affray.scenarios.changes.shifts import no_shift, read_assignment
from affray.scenarios.document.nodes import folded, plain, table_of
from affray.scenarios.document.wound_words import points_of_wound
from affray.scenarios.resolve.editions import SHIELD_WOUNDS
from affray.scenarios.schema.editions import GENRES
from affray.scenarios.schema.relevel import NewLevel, is_a_creatures_level, relevelled
from affray.scenarios.schema.severities import is_damage

Data = dict[str, Any]

_OF_A_MEMBER = ("armor", "movement", "ruthless", "attacks", "abilities", "cyphers")
_FIELDS = {
    "pc": (*STATS, "effort", "tier", "edge", "shield", "armor_practice", "extra_armor", "recovery", *_OF_A_MEMBER),
    "npc": ("health", "damage", "level", "levels", "temperament", "phases", *_OF_A_MEMBER),
    "attack": ("damage", "level", "cost", "eased", "range", "strikes", "targets", "recharge", "uses"),
}
_ROWS = ("wounds", "shield_wounds")
_FIELDS_WITH_WOUNDS = (
    *(each for each in _FIELDS["pc"] if each != "armor_practice"),
    *(*_ROWS, "genre", "armor_freely_used", "rally_discount", "unhindered"),
)


@dataclass(frozen=True)
class _Shift:
    by: int


def restated(setup: Setup, assignments: Sequence[str]) -> Setup:
    # Levels come first, so that what follows them never undoes another change.
    changes = sorted(map(read_assignment, assignments), key=lambda each: not is_a_creatures_level(each[0]))
    for words, given, where in changes:
        value = _Shift(given) if isinstance(given, int) else plain(given)
        if isinstance(value, str) and is_damage(words[-1]):
            value = points_of_wound(value) or value
        data = msgspec.json.decode(msgspec.json.encode(setup))
        try:
            _set(data, words, folded(value) if isinstance(value, str) else value)
            setup = msgspec.convert(data, Setup)
        except ScenarioError as error:
            raise error.at(where) from None
        except msgspec.ValidationError as error:
            raise ScenarioError(str(error).partition(" - at `$")[0], where=where) from None
    return setup


def _put(data: Data, key: str, value: object, usual: object = None) -> None:
    """A record leaves out what has its `usual` value."""
    if isinstance(value, _Shift):
        old = data.get(key, usual)
        if type(old) is not int:
            raise no_shift(key)
        value = old + value.by
    data[key] = value


def _default(kind: type[msgspec.Struct], key: str) -> object:
    return next(each.default for each in msgspec.structs.fields(kind) if each.name == key)


def _named(items: Sequence[Data], words: list[str], what: str, *keys: str) -> tuple[list[Data], list[str]]:
    names = list(dict.fromkeys(item[key] for key in keys for item in items))
    found = split_name(words[:-1], names)
    if found is None:
        raise ScenarioError(f"name one of the {what}, and then a field.", suggest(words[0] if words else "", names))
    return [item for item in items if any(item[key] == found[0] for key in keys)], [*found[1], words[-1]]


def _field(word: str, known: Sequence[str]) -> str:
    for each in known:
        if folded(each) == folded(word):
            return each
    raise ScenarioError(f"{word!r} cannot be changed in the middle of a fight.", f"These can: {', '.join(known)}.")


def _set(setup: Data, words: list[str], value: object) -> None:
    if len(words) == 1:
        _put(setup, _field(words[0], ("max_rounds",)), value)
        return
    (team,), words = _named(setup["teams"], words, "teams", "name")
    if len(words) == 1:
        _put(team, _field(words[0], ("on_defeat",)), value)
        return
    members, words = _named(team["members"], words, "members", "group", "name")
    for member in members:
        forms = [phase["form"] for phase in member.get("phases", ())]
        if folded(words[0]) == "phases" and forms:
            (phase,), rest = _named(member["phases"], words[1:], "phases", "name")
            if list(map(folded, rest)) == ["at health"]:
                _put(phase, "at_health", value)
            elif list(map(folded, rest)) == ["level"]:
                for form in _heirs(forms[member["phases"].index(phase) :], "level"):
                    _set_level(form, value, keeps_health=not phase.get("fresh_health"))
            else:
                _set_in_forms(forms[member["phases"].index(phase) :], rest, value)
        elif list(map(folded, words)) == ["level"] and member["kind"] == "npc":
            _set_level(member, value, keeps_health=False)
        else:
            _set_in_forms([member, *forms], words, value)


def _set_level(form: Data, value: object, *, keeps_health: bool) -> None:
    was = form["level"]
    _put(form, "level", value)
    if type(form["level"]) is int:
        table = table_of({**form, "level": NewLevel("", str(form["level"]), was=was)}, "")
        form |= plain(relevelled(table.without("health") if keeps_health else table, is_phase=keeps_health))


def _heirs(forms: list[Data], key: str) -> list[Data]:
    """The first, and the later phases for as long as they have what it has."""
    return list(takewhile(lambda form: form.get(key) == forms[0].get(key), forms))


def _set_in_forms(forms: list[Data], words: list[str], value: object) -> None:
    field = _field(words[0], _FIELDS_WITH_WOUNDS if "wounds" in forms[0] else _FIELDS[forms[0]["kind"]])
    key = "attacks" if field in ("damage", "abilities", "cyphers") else field
    for form in forms if field == "damage" and isinstance(value, _Shift) else _heirs(forms, key):
        if field in ("edge", "levels") and len(words) == 2:
            task = folded(words[1])
            _put(form.setdefault(field, {}), task, value, 0 if field == "edge" else _level_for(form, task))
        elif field in _ROWS:
            _set_row(form, field, words[1:], value)
        elif key == "attacks" and field != "damage":
            (attack,), rest = _named(form["attacks"], words[1:], field, "name")
            figure = _field(".".join(rest), _FIELDS["attack"])
            way = "ranged" if "range" in attack else "melee"
            _put(attack, figure, value, _level_for(form, way) if figure == "level" else _default(AbilitySpec, figure))
        elif len(words) > 1 or field == "phases":
            raise ScenarioError(f"{field!r} has no {'.'.join(words[1:])!r} in it.")
        elif field == "damage":
            for attack in (each for each in form["attacks"] if each["damage"] and "source" not in each):
                _put(attack, "damage", value)
        elif field == "genre":
            form[field] = {folded(name): genre for name, genre in GENRES.items()}.get(str(value), value)
        else:
            _put(form, field, value, _default(Pc if form["kind"] == "pc" else Npc, field))
        if field == "shield" and "wounds" in form:
            form["shield_wounds"] = (form.get("shield_wounds") or SHIELD_WOUNDS) if value else {}


def _set_row(pc: Data, field: str, words: list[str], value: object) -> None:
    if field not in pc:
        raise ScenarioError(f"{pc['name']} has no shield.", "Set shield=true first.")
    severity = _field(".".join(words), list(pc[field]))
    _put(pc[field], severity, value)
    if pc[field][severity] == 0 and field == "wounds" and severity != "minor":
        raise ScenarioError(f"a PC can bear at least one {severity} wound.")


def _level_for(form: Data, task: str) -> object:
    levels = form.get("levels", {})
    return levels.get(
        task, levels.get("attack", form.get("level")) if task in ("melee", "ranged") else form.get("level")
    )
