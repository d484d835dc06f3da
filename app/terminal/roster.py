"""What `check` understood of a scenario, with every default filled in."""

from collections.abc import Iterator
from itertools import groupby
from typing import get_args

from msgspec.structs import asdict, fields
from rich.text import Text

from affray.engine.base.terms import SEVERITIES, STATS, WORN_ARMOR
from affray.engine.model.state import State
from affray.engine.model.wounds import severity_of
from affray.engine.specs.effects import Effects, EffectSpec
from affray.engine.specs.maps import Link
from affray.engine.specs.members import AbilitySpec, Npc, Pc
from affray.engine.specs.values import ALL_ARMOR, Severity, Terse
from affray.engine.start import build_arena
from affray.lab.batch.assumptions import rules_in_words
from affray.lab.batch.cast import OF_A_POOL, bears_wounds, has_wounds
from affray.scenarios.loading import Scenario
from affray.terminal.console import open_console, print_points, print_unmodelled
from affray.terminal.fights import grid_lines
from affray.words import counted


def print_roster(scenario: Scenario, warnings: int) -> None:
    console = open_console()
    setup = scenario.setup
    verdict = f" can be played, with {counted(warnings, 'warning')}." if warnings else " is ready to play."
    console.print(Text.assemble((setup.name, "bold"), verdict))
    if words := rules_in_words(setup):
        console.print(words)
    deals_wounds = has_wounds(setup)
    for team in setup.teams:
        settings = ",".join(f"{key}={value}" for key, value in team.agent.settings.items())
        console.print(f"\n{team.name}, played by {team.agent.name}{settings and ':'}{settings}", style="bold")
        for goal in team.goals:
            console.print(f"  Goal: {goal.kind} {goal.subject or counted(goal.rounds, 'round')}")
        told = (
            (each.group, _figures(each, setup.rules), list(_lines(each, deals_wounds=deals_wounds)))
            for each in team.members
        )
        for (name, figures, lines), alike in groupby(told):
            count = len(list(alike))
            console.print(f"  {name}{f' (x{count})' if count > 1 else ''}: {figures}")
            for line in lines:
                console.print(f"    {line}", soft_wrap=True)
    zones = [f"{zone.name}: {_odd(zone, 'name')}" for zone in setup.zones if _odd(zone, "name")]
    print_points(console, "Map", [*zones, *map(_link, setup.links)])
    for row in grid_lines(State(build_arena(setup))) if setup.grid else ():
        console.print(f"  {row}", soft_wrap=True)
    kinds = (setup.tasks, setup.objects, setup.intrusions)
    scene = [f"{each.name}: {_odd(each, 'name')}" for things in kinds for each in things]
    print_points(console, "Tasks, objects and intrusions", scene)
    print_unmodelled(console, setup.unmodelled)


def _joined(*parts: str) -> str:
    return ", ".join(filter(None, parts))


def _link(link: Link) -> str:
    rest = _odd(link, "origin", "to", "centimetres", "measured")
    return _joined(f"{link.origin} to {link.to}: {link.centimetres / 100:g} m", rest)


def _figures(member: Pc | Npc, rules: str = "core") -> str:
    armor = WORN_ARMOR[member.armor] if isinstance(member.armor, str) else member.armor
    armor += member.extra_armor if isinstance(member, Pc) else 0
    if isinstance(member, Pc):
        pools = "/".join(str(getattr(member, stat)) for stat in STATS)
        figures = _joined(f"pools {pools}", "" if rules == "streamlined" else f"Effort {member.effort}")
    else:
        figures = f"level {member.level}, health {member.health}"
    shown_elsewhere = (
        "name",
        "group",
        "zone",
        "attacks",
        "triggers",
        "phases",
        "intrusions",
        "parts",
        "tactics",
        "armor",
        "extra_armor",
        "tier",
        "effort",
        "wounds",
        "shield_wounds",
        *(("shield",) if bears_wounds(member) else ()),
    )
    protection = _wounds_and_armor(member) if isinstance(member, Pc) and member.wounds else f"Armor {armor}"
    return _joined(figures, protection, f"at {member.zone}", _odd(member, *shown_elsewhere, *STATS, "level", "health"))


def _wounds_and_armor(member: Pc) -> str:
    worn = f"{member.armor} armor" if isinstance(member.armor, str) else f"armor {member.armor}"
    return _joined(
        f"wounds {'/'.join(str(member.wounds[each]) for each in get_args(Severity))}",
        worn if member.armor else "no armor",
        f"blocks eased {member.extra_armor} more" if member.extra_armor else "",
        f"shield {'/'.join(str(member.shield_wounds[each]) for each in get_args(Severity))}" if member.shield else "",
    )


def _lines(member: Pc | Npc, *, deals_wounds: bool, is_phase: bool = False) -> Iterator[str]:
    for ability in member.attacks:
        yield f"{ability.name}: {_ability(ability, deals_wounds=deals_wounds and isinstance(member, Npc))}"
    for trigger in member.triggers:
        yield f"{trigger.name}: {_odd(trigger, 'name')}"
    for part in member.parts:
        yield f"body part {part.name}: {_odd(part, 'name')}"
    yield from (f"tactic: {tactic.text}" for tactic in member.tactics if not is_phase)
    for printed in member.intrusions if isinstance(member, Npc) else ():
        yield f"GM intrusion, {printed.name}: {_odd(printed, 'name')}"
    for phase in member.phases if isinstance(member, Npc) else ():
        yield f"phase {phase.name}: {_joined(_odd(phase, 'name', 'form'), _figures(phase.form))}"
        yield from (f"  {line}" for line in _lines(phase.form, deals_wounds=deals_wounds, is_phase=True))


def _ability(ability: AbilitySpec, *, deals_wounds: bool = False) -> str:
    damage = f"{ability.damage} damage" if ability.damage else ""
    if damage and deals_wounds and ability.type not in OF_A_POOL:
        damage = f"a {SEVERITIES[severity_of(ability.damage)]} wound ({damage} to an NPC)"
    return _joined(damage, _odd(ability, "name", "damage", "held", "power"))


def _effects(effects: Effects) -> str:
    return "[" + "; ".join(_joined(_odd(effect, "name", "to"), f"to {effect.to}") for effect in effects) + "]"


def _either(value: object) -> str:
    return " or ".join(value) if isinstance(value, tuple) else str(value)


def _odd(spec: Terse, *unsaid: str) -> str:
    """The fields that are not at their defaults."""
    usual = {field.name: field.default for field in fields(spec)}
    words = []
    for key, value in asdict(spec).items():
        if key in unsaid or value == usual[key] or value in ((), {}):
            continue
        label = "while" if key == "during" else key.replace("_", " ")
        if value is True or (key == "ignores_armor" and value == ALL_ARMOR):
            words.append(label)
        elif value is False:
            words.append(f"no {label}")
        elif key == "depletion":
            words.append(f"depletion {value[0]} in d{value[1]}")
        elif isinstance(value, Terse):
            words.append(f"{label} ({_odd(value)})")
        elif key == "triggers":
            words.append(f"{label} [{'; '.join(_odd(each, 'name') for each in value)}]")
        elif isinstance(value, tuple):
            words.append(
                f"{label} {_effects(value) if isinstance(value[0], EffectSpec) else '/'.join(map(str, value))}"
            )
        elif isinstance(value, dict):
            words.append(f"{label} {'/'.join(f'{name} {_either(each)}' for name, each in value.items())}")
        else:
            words.append(f"{label} {f'{value / 100:g} m' if key == 'drop' else value}")
    return ", ".join(words)
