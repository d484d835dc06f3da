"""Variants of a scenario: those that a user writes, and a monster less each thing that is special about it."""

import shlex
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from affray.engine.base.errors import AffrayError
from affray.engine.specs.members import AbilitySpec, Npc
from affray.engine.specs.setup import Setup
from affray.scenarios.document.nodes import folded
from affray.scenarios.loading import Changes

_FLAGS = ("--set", "--agent", "--rules", "--option", "--party", "--foes")
_FORMS = (
    "Write changes as PATH=VALUE with ; between them, such as 'foes.Ogre.health=25; party.agent=casual; "
    f"option=group-initiative', or as flags: {', '.join(_FLAGS)}."
)
_TRAITS: dict[str, tuple[str, Any]] = {
    "flying": ("flight", False),
    "teleports": ("teleporting", False),
    "immune": ("immunities", ()),
    "resist": ("resistances", {}),
    "vulnerable": ("vulnerabilities", {}),
    "damage_cap": ("damage caps", {}),
    "absorbs": ("absorbing", ()),
    "conditions": ("starting conditions", ()),
}

Alteration = Callable[[Npc], Npc]


def read_variant(text: str) -> tuple[Changes, dict[str, str]]:
    """Its changes to the scenario, and its agents by team."""
    given: dict[str, list[str]] = {flag: [] for flag in _FLAGS}
    for flag, value in _as_flags(text) if text.lstrip().startswith("--") else _as_paths(text):
        given[flag].append(value)
    agents = dict(each.partition("=")[::2] for each in given["--agent"])
    if not any(given.values()) or not all(agents.values()) or len(given["--rules"]) > 1:
        raise AffrayError(f"the variant {text!r} is not understood. {_FORMS}")
    rules = next(iter(given["--rules"]), None)
    return Changes(given["--party"], given["--foes"], given["--set"], {}, rules, given["--option"]), agents


def _as_flags(text: str) -> Iterator[tuple[str, str]]:
    reader = shlex.shlex(text, posix=True)
    # A backslash belongs to a Windows path, and escapes nothing.
    reader.whitespace_split, reader.commenters, reader.escape = True, "", ""
    try:
        words = iter(list(reader))
    except ValueError as error:
        raise AffrayError(f"the variant {text!r} cannot be read: {error}.") from None
    for word in words:
        flag, _, value = word.partition("=")
        value = value or next(words, "")
        if flag not in _FLAGS or not value:
            raise AffrayError(f"in the variant {text!r}, {word!r} is not a flag with a value. {_FORMS}")
        yield flag, value


def _as_paths(text: str) -> Iterator[tuple[str, str]]:
    for change in filter(None, map(str.strip, text.split(";"))):
        path, equals, value = (part.strip() for part in change.partition("="))
        team, _, last = path.rpartition(".")
        if not (equals and value):
            raise AffrayError(f"in the variant {text!r}, {change!r} is not a change. {_FORMS}")
        if team and folded(last) == "agent":
            yield "--agent", f"{team}={value}"
        else:
            yield (f"--{folded(path)}", value) if f"--{folded(path)}" in _FLAGS[1:] else ("--set", change)


def altered(setup: Setup, team: str, group: str, alter: Alteration) -> Setup:
    teams = []
    for each in setup.teams:
        members = (
            alter(m) if each.name == team and m.group == group and isinstance(m, Npc) else m for m in each.members
        )
        teams.append(replace(each, members=tuple(members)))
    return replace(setup, teams=tuple(teams))


def specials_of(monster: Npc) -> dict[str, Alteration]:
    """By name, what takes each special move, trait or phase away."""
    forms = [monster, *(phase.form for phase in monster.phases)]
    changes: dict[str, Alteration] = {}
    for form in forms:
        for attack in form.attacks:
            if _is_a_move_of_its_own(attack):
                changes.setdefault(attack.name, partial(_less_move, attack.name))
            elif _plain(attack) != attack:
                changes.setdefault(f"{attack.name} ({_extras(attack)})", partial(_less_extras, attack.name))
        for trigger in form.triggers:
            changes.setdefault(trigger.name, partial(_less_trigger, trigger.name))
        for field, (name, nothing) in _TRAITS.items():
            if getattr(form, field):
                changes[name] = partial(replace, **{field: nothing})
    specials: dict[str, Alteration] = {name: partial(_in_every_form, change) for name, change in changes.items()}
    return specials | {f"the phase {phase.name}": partial(_less_phase, phase.name) for phase in monster.phases}


def _is_a_move_of_its_own(attack: AbilitySpec) -> bool:
    terms = (attack.uses, attack.recharge, attack.charge, attack.during, attack.against, attack.area)
    return attack.source != "attack" or attack.damage == 0 or attack.group > 1 or any(terms)


def _plain(attack: AbilitySpec) -> AbilitySpec:
    return replace(attack, effects=(), drain=False, strikes=1, targets=1, also=(), miss_damage=0, ignores_armor=0)


def _extras(attack: AbilitySpec) -> str:
    words = [each.name if each.name != attack.name else each.condition or "effect" for each in attack.effects]
    words += ["drain"] * attack.drain + ["extra blows"] * (attack.strikes * attack.targets > 1 or bool(attack.also))
    words += ["damage on a miss"] * bool(attack.miss_damage) + ["piercing"] * bool(attack.ignores_armor)
    return ", ".join(dict.fromkeys(words))


def _in_every_form(change: Alteration, monster: Npc) -> Npc:
    return replace(change(monster), phases=tuple(replace(each, form=change(each.form)) for each in monster.phases))


def _less_move(name: str, form: Npc) -> Npc:
    """One that is left with no way to hurt gets a plain attack, or the move would be worth the whole creature."""
    kept = [replace(each, also=_without(each.also, name)) for each in form.attacks if each.name != name]
    gone = [each for each in form.attacks if each.name == name and each.damage]
    if gone and not any(each.damage for each in kept):
        kept.insert(0, AbilitySpec(name, gone[0].damage, range=gone[0].range))
    return replace(form, attacks=tuple(kept))


def _without(names: Sequence[str], name: str) -> tuple[str, ...]:
    return tuple(each for each in names if each != name)


def _less_extras(name: str, form: Npc) -> Npc:
    return replace(form, attacks=tuple(_plain(each) if each.name == name else each for each in form.attacks))


def _less_trigger(name: str, form: Npc) -> Npc:
    return replace(form, triggers=tuple(each for each in form.triggers if each.name != name))


def _less_phase(name: str, monster: Npc) -> Npc:
    return replace(monster, phases=tuple(each for each in monster.phases if each.name != name))


def plain_creature(level: int, monster: Npc) -> Npc:
    """Nothing but a level, in the monster's place."""
    return Npc(
        **{key: getattr(monster, key) for key in ("name", "group", "zone", "arrives", "awareness")},
        attacks=(AbilitySpec("attack", level),),
        level=level,
        health=3 * level,
    )
