"""A creature at another level. What the book ties to the level follows it, from the figures as they were written."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from affray.scenarios.document.nodes import Items, Node, Override, Scalar, Table, folded, listed, plain
from affray.scenarios.schema.severities import wound_in_words, written_wound

WHAT_FOLLOWS = (
    "A creature's health follows its level in proportion, and its damage and special levels by 1 a level, in every "
    "phase. Its Armor, its effects' damage, what it summons and whatever --set gives stay as they are."
)
HOW_WOUNDS_FOLLOW = (
    "Damage that is written as a wound follows a level as its 3, 6 or 10 points would, and is the wound that they make."
)
_MOST_LEVEL = 20
_MOST_LISTED = 6
_STAYING = {
    **{"armor": "Armor", "regeneration": "regeneration", "miss damage": "damage on a miss"},
    **{"summon": "what it summons", "followers": "its followers"},
}
_BLOWS = ("attacks", "abilities")
_FORMS = ("", "phases", "form")


@dataclass(frozen=True)
class NewLevel(Scalar):
    """A level in the place of the one that the other figures were written for."""

    was: int = 0
    report: str = ""  # what followed it and what did not, once that is done


def relevelled(node: Node, *, is_phase: bool = False) -> Node:
    """A member or a phase, with its figures following any new level."""
    level = node.get("level") if isinstance(node, Table) else None
    if not isinstance(node, Table) or not isinstance(level, NewLevel) or level.report:
        return node
    now = plain(level)
    if type(now) is not int or not 0 <= now <= _MOST_LEVEL or now == level.was:
        return node
    step = _Step(level.was, now)
    if not is_phase:
        step.note_defaults(node)
    moved = step.within(node, _Place("", "", is_health_fixed=is_phase))
    name = f"{'The phase ' * is_phase}{plain(node.get('name') or Scalar('', 'An NPC'))}"
    return moved.put("level", replace(level, report=f"{name} goes from level {level.was} to {now}. {step.report()}"))


@dataclass(frozen=True)
class _Place:
    key: str  # that a table stands under
    label: str  # the names on the way to it
    is_health_fixed: bool  # the health that its thresholds are of


@dataclass
class _Step:
    was: int
    now: int
    followed: list[str] = field(default_factory=list)
    stayed: list[str] = field(default_factory=list)

    def note_defaults(self, member: Table) -> None:
        """Numbers that are not written follow of themselves."""
        if member.get("health") is None:
            self.followed.append(f"health {max(1, 3 * self.was)} to {max(1, 3 * self.now)}")
        if member.get("damage") is None and has_a_plain_attack(member):
            self.followed.append(f"damage {self.was} to {self.now}")

    def within(self, table: Table, place: _Place) -> Table:
        own = place
        if place.key in _FORMS and table.get("health") is not None:
            own = replace(place, is_health_fixed=_is_set(table.get("health")))
        entries = (
            # A phase begins by the health that came before it.
            (key, self._value(table, folded(key.text), value, place if folded(key.text) == "at health" else own))
            for key, value in table.entries
        )
        return replace(table, entries=tuple(entries))

    def _value(self, table: Table, key: str, value: Node, place: _Place) -> Node:
        if key.startswith("x ") or (not place.key and key in ("level", "at health")) or not listed(value):
            return value
        if key in _STAYING:
            self.stayed += [_STAYING[key]] if plain(value) and (key != "armor" or place.key in _FORMS) else []
            return value
        if isinstance(value, Scalar):
            return self._figure(key, value, place, is_weapon=table.get("weight") is not None)
        inner = tuple(self._item(each, replace(place, key=key)) for each in listed(value))
        return replace(value, items=inner) if isinstance(value, Items) else inner[0]

    def _item(self, item: Node, place: _Place) -> Node:
        if not isinstance(item, Table) or isinstance(item.get("level"), NewLevel):
            return item
        if place.key in _BLOWS and item.get("weight") is not None:
            self.stayed.append("its weapons' damage")
        name = item.get("name")
        return self.within(
            item, replace(place, label=f"{place.label}{name.text} ") if isinstance(name, Scalar) else place
        )

    def _figure(self, key: str, value: Scalar, place: _Place, *, is_weapon: bool) -> Node:
        if (points := written_wound(key, value)) and key == "damage":
            return self._wound(value, points, place, is_weapon=is_weapon)
        old = plain(value)
        if type(old) is not int:
            return value
        extra = (value.by or 0) if isinstance(value, Override) else 0
        base, (was, now) = old - extra, (max(1, self.was), max(1, self.now))
        if key == "level" or place.key == "levels":
            key = key if key == "level" else f"{key} level"
            new = max(min(base, 1), min(_MOST_LEVEL, base + self.now - self.was))
        elif key == "health" and (place.key in _FORMS or (place.key == "current" and not place.is_health_fixed)):
            key, new = "starting health" if place.key == "current" else key, -(-base * now // was)
        elif key in ("at health", "morale") and not place.is_health_fixed:
            # Rounded down, as health is rounded up, so that a threshold stays below it.
            key, new = "threshold", max(min(base, 1), base * now // was)
        elif key == "damage" and base and place.key in _FORMS + _BLOWS and not is_weapon:
            new = max(1, base + self.now - self.was)
        else:
            self.stayed += ["its effects' damage"] if key == "damage" and base and not is_weapon else []
            return value
        if _is_set(value):
            self.stayed.append(f"{place.label}{key} {old}, as set")
            return value
        if new != base:
            self.followed.append(f"{place.label}{key} {old} to {new + extra}")
        return Scalar(value.where, str(new + extra))

    def _wound(self, value: Scalar, points: int, place: _Place, *, is_weapon: bool) -> Node:
        old, new = (wound_in_words(max(1, each)) for each in (points, points + self.now - self.was))
        if is_weapon or place.key not in _FORMS + _BLOWS:
            self.stayed += [] if is_weapon else ["its effects' damage"]
        elif _is_set(value) or new == old:
            self.stayed.append(f"{place.label}damage, a {old}{', as set' * _is_set(value)}")
        else:
            self.followed.append(f"{place.label}damage from a {old} to a {new}")
            return Scalar(value.where, new)
        return value

    def report(self) -> str:
        followed = sorted(dict.fromkeys(self.followed), key=lambda each: not each.startswith(("health", "damage")))
        more = [f"{len(followed) - _MOST_LISTED} more"] * (len(followed) > _MOST_LISTED)
        stayed = "; ".join(dict.fromkeys(self.stayed))
        listing = ", ".join([*followed[:_MOST_LISTED], *more]) or "nothing else"
        return f"With it: {listing}.{stayed and f' Unchanged: {stayed}.'}"


def is_a_creatures_level(path: Sequence[str]) -> bool:
    """Or a phase's, but not that of an attack or an effect."""
    *way, key = map(folded, path)
    return key == "level" and not {*_BLOWS, "cyphers", "effects", "objects"} & set(way[-2:])


def has_a_plain_attack(form: Table) -> bool:
    """One that does the creature's own damage."""
    attacks = [each for each in listed(form.get("attacks")) if isinstance(each, Table)]
    return not attacks or not all(each.only("damage", "weight").entries for each in attacks)


def _is_set(node: Node | None) -> bool:
    """To a number of the user's own, which nothing moves."""
    return isinstance(node, Override) and node.by is None
