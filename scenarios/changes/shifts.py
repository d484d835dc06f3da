"""`--set foes.Bear.count=+1`: a number with a sign changes a figure by so much."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from msgspec.structs import fields

from affray.engine.base.errors import ScenarioError, Where
from affray.engine.base.terms import MOST_EFFORT, WEAPON_DAMAGE, WORN_ARMOR
from affray.engine.base.text import made_plain
from affray.scenarios.document.entry import Entry
from affray.scenarios.document.nodes import Items, Node, Override, Scalar, Table, folded, listed, plain
from affray.scenarios.document.parsing import parse
from affray.scenarios.resolve.editions import PC_WOUNDS, SHIELD_WOUNDS
from affray.scenarios.schema import scenario, vocabulary
from affray.scenarios.schema.relevel import NewLevel, has_a_plain_attack
from affray.scenarios.schema.severities import worsened, wound_in_words, written_wound

Trail = Sequence[tuple[str, Table]]  # the tables on the way to a figure, each with the key that it stands under

_MINUS = "-\u2212\u2013"
_SIGNED = re.compile(rf"""["']?([{_MINUS}+]) *([0-9]{{1,9}})(?:\.0{{1,2}})?(%?)["']?""")
_EFFECTS = ("effects", "conditions", "then", "otherwise", "one of", "each round", "each day", "hazard", "broken")
_EFFECTS_OF_A_TASK = ("success", "failure", "minor", "major")
_MEMBERS = ("members", "followers", "summon")
_FROM_NOTHING = ("edge", "assets", "weakness", "lasting", "permanent", "eases", "hinders", "evades", "resist")
_ROWS_OF_WOUNDS: dict[str, Mapping[Any, int]] = {
    **{"wounds": PC_WOUNDS, "shield wounds": SHIELD_WOUNDS},
    **{key: dict.fromkeys(PC_WOUNDS, 0) for key in ("wounded", "shield wounded")},
}
_ENTRIES: dict[str, type[Entry]] = {
    **dict.fromkeys(_MEMBERS, vocabulary.PcEntry),
    **dict.fromkeys(("attacks", "abilities", "cyphers"), vocabulary.AbilityEntry),
    **dict.fromkeys((*_EFFECTS, *_EFFECTS_OF_A_TASK), vocabulary.EffectEntry),
    **{"triggers": vocabulary.TriggerEntry, "tasks": scenario.TaskEntry, "intrusions": scenario.IntrusionEntry},
    **{"": scenario.ScenarioEntry, "phases": vocabulary.PhaseEntry},
}


def read_assignment(assignment: str) -> tuple[list[str], Node | int, str]:
    """The words of its path; a value, or a whole number to add; and how errors name it."""
    where = f"--set {made_plain(assignment)}"
    path, equals, text = (part.strip() for part in assignment.partition("="))
    if not equals or not text or not all(path.split(".")):
        raise ScenarioError("write it as TEAM.MEMBER.FIELD=VALUE, such as foes.Ogre.health=25.", where=where)
    operator = path[-1] if path[-1] in f"+*/{_MINUS}" else ""
    words = path.removesuffix(operator).strip().split(".")
    signed = _SIGNED.fullmatch(operator + text)
    if signed and (not signed[3] or folded(words[-1]) == "chance"):
        number = int(signed[2]) * (1 if signed[1] == "+" else -1)
        return words, Scalar(where, str(number)) if takes_a_sign(words) and not operator else number, where
    if operator or signed:
        raise ScenarioError(
            "a figure can be set, as in =25, or changed by a whole number, as in =+5 or =-5.", where=where
        )
    value = parse(text, where, numbered=False)
    _refuse_signs_within(value, words)
    return words, value, where


def takes_a_sign(words: Sequence[str]) -> bool:
    """Whether the figure may be below zero, so that -1 is a value like any other."""
    *way, key = map(folded, words)
    if key == "armor":
        return any(word in (*_EFFECTS, *_EFFECTS_OF_A_TASK) for word in way[-2:])
    return key in ("recovery", "elevation", "extra damage") or way[-1:] in (["evades"], ["trade points"])


def _refuse_signs_within(value: Node, words: list[str]) -> None:
    for key, inner in value.entries if isinstance(value, Table) else ():
        path = [*words, key.text]
        if isinstance(inner, Scalar) and re.fullmatch(r"\+[0-9]+", inner.text) and not takes_a_sign(path):
            raise inner.error(
                f"{inner.text} within braces may be a value or a change.",
                f"Leave the sign out, or give {key.text} a --set of its own.",
            )
        _refuse_signs_within(inner, path)
    for item in value.items if isinstance(value, Items) else ():
        _refuse_signs_within(item, words)


def shifted(trail: Trail, key: str, by: int, where: Where) -> Table:
    """The last table of the trail, with so much added to one of its figures."""
    place, table = trail[-1]
    if folded(key) == "damage" and place in (*_MEMBERS, "phases") and _form(trail).get("level") is not None:
        return _with_more_damage(trail, by, where)
    return table.put(key, _added(trail, key, by, where))


def _added(trail: Trail, key: str, by: int, where: Where) -> Override:
    old = trail[-1][1].get(key)
    if points := _wound_at(trail, key):
        is_set = isinstance(old, Override) and old.by is None
        return Override(where, _worse_wound(points, by, where), by=None if is_set else by)
    base = figure_at(trail, key)
    if base is None:
        raise no_shift(key).at(where)
    if isinstance(old, Override):
        return replace(old, where=where, text=str(base + by), by=None if old.by is None else old.by + by)
    return Override(where, str(base + by), by=by, awaits_a_sheet=old is None)


def _wound_at(trail: Trail, key: str) -> int | None:
    """Its points, if the figure is written as a wound, or is the creature's own damage and that is."""
    place, table = trail[-1]
    inherits = place in ("attacks", "phases") and not table.only("damage", "weight").entries
    return written_wound(key, (_form(trail) if inherits and folded(key) == "damage" else table).get(key))


def _worse_wound(points: int, by: int, where: Where) -> str:
    if worse := worsened(points, by):
        return wound_in_words(worse)
    raise ScenarioError(
        f"a wound changes by severities, and none is {abs(by)} {'above' if by > 0 else 'below'} a "
        f"{wound_in_words(points)}.",
        "Give each attack its new damage with no sign.",
        where=where,
    )


def _with_more_damage(trail: Trail, by: int, where: Where, *, inherits: bool = False) -> Table:
    """For every attack, as a GM means it, whether or not the attack states its own."""
    changed = form = trail[-1][1]
    # With no damage written, a phase that has a level of its own does that much.
    is_its_own = not inherits or (form.get("level") is not None and _form(trail).get("damage") is None)
    if form.get("damage") is not None or (is_its_own and has_a_plain_attack(_form(trail))):
        changed = form.put("damage", _added(trail, "damage", by, where))
    for key in ("attacks", "abilities", "phases"):
        items = list(listed(form.get(key)))
        for at, item in enumerate(items):
            if isinstance(item, Table) and key == "phases":
                items[at] = _with_more_damage([*trail, (key, item)], by, where, inherits=True)
            elif isinstance(item, Table) and any(plain(value) for _, value in item.only("damage", "weight").entries):
                items[at] = item.put("damage", _added([*trail, (key, item)], "damage", by, where))
        changed = changed.put(key, Items(where, tuple(items))) if items else changed
    return changed


def figure_at(trail: Trail, key: str) -> int | None:
    """As it is written or else as it is taken to be, before any new level has moved it."""
    place, table = trail[-1]
    written = table.get(key)
    if written is None or (isinstance(written, Scalar) and written.is_null):
        return _usual(trail, folded(key))
    if not isinstance(written, Scalar):
        return None
    if folded(key) == "armor" and place in (*_MEMBERS, "phases") and _form(trail).get("level") is not None:
        return {**WORN_ARMOR, "none": 0}.get(folded(written.text), _whole(written.text))
    return _whole(written.text.removesuffix("%") if folded(key) == "chance" else written.text)


def _whole(text: str) -> int | None:
    return int(text) if re.fullmatch(r"[+-]?[0-9]{1,12}", text.strip()) else None


def _form(trail: Trail) -> Table:
    """The nearest member on the trail, with what its phases so far have changed."""
    start = max((at for at, (place, _) in enumerate(trail) if place in _MEMBERS), default=None)
    if start is None:
        return Table("", ())
    form = trail[start][1]
    phases, own = listed(form.get("phases")), [table for place, table in trail[start:] if place == "phases"]
    for phase in phases[: phases.index(own[0]) + 1] if own else ():
        form = form.under(phase) if isinstance(phase, Table) else form
    return form


def _usual(trail: Trail, key: str) -> int | None:
    (place, table), form = trail[-1], _form(trail)

    def of_form(word: str) -> int | None:
        level = form.get("level")
        return level.was if word == "level" and isinstance(level, NewLevel) else figure_at([("members", form)], word)

    def special(*tasks: str) -> int | None:
        levels = form.get("levels")
        stated = [levels.get(task) for task in tasks] if isinstance(levels, Table) else []
        return next((_whole(each.text) for each in stated if isinstance(each, Scalar)), of_form("level"))

    is_npc = form.get("level") is not None
    if place in _FROM_NOTHING or key == "elevation":
        return 0
    if place in _ROWS_OF_WOUNDS:
        return _ROWS_OF_WOUNDS[place].get(key)
    if (place == "current" and form.get("character") is None) or (
        place == "phases" and key in ("level", "damage", "armor")
    ):
        return of_form(key)
    if place == "levels":
        return special(key, *(["attack"] if key in ("melee", "ranged") else []))
    if place in ("attacks", "abilities") and key == "damage":
        weight = table.get("weight")
        usual = of_form("damage") if is_npc and place == "attacks" else None
        return WEAPON_DAMAGE.get(folded(weight.text)) if isinstance(weight, Scalar) else usual
    if place in ("attacks", "abilities") and key == "level" and is_npc:
        is_melee = folded(str(plain(table.get("range") or Scalar("", "melee")))) in ("melee", "immediate")
        return special("melee" if is_melee else "ranged", "attack")
    if place in _MEMBERS and key in ("health", "damage") and is_npc:
        level = of_form("level")
        return level if key == "damage" or level is None else max(1, 3 * level)
    if place in _MEMBERS and key == "effort" and not is_npc:
        return min(MOST_EFFORT, of_form("tier") or 1)
    if place in _MEMBERS and table.get("character") is not None and key != "armor":
        # The builder's own figure takes the place of these, once there is one.
        return _default(place, key) or 0
    return None if table.get("character") is not None else _default(place, key)


def _default(place: str, key: str) -> int | None:
    defaults = {folded(each.encode_name): each.default for each in fields(_ENTRIES.get(place, Entry))}
    return usual if type(usual := defaults.get(key)) is int else None


def no_shift(key: str) -> ScenarioError:
    if folded(key) == "armor":
        advice = "Write armor=heavy, or extra_armor=+1."
        return ScenarioError("this may mean heavier armor or more Armor on top of it.", advice)
    return ScenarioError(
        f"{key!r} has no whole number here to add to or take from.", "Give the new value with no sign."
    )
