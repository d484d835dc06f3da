"""From a bound scenario file to a `Setup`: defaults, names and cross-references."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NoReturn

from msgspec.structs import replace as changed

from affray.engine.base.errors import ScenarioError, suggest
from affray.engine.specs.members import Npc, Pc, TacticSpec
from affray.engine.specs.setup import MISFITS, Setup, Team
from affray.engine.specs.values import MOST_COMBATANTS, RULESETS
from affray.scenarios.document.binding import bind
from affray.scenarios.document.nodes import Node, folded, listed, node_of
from affray.scenarios.document.remarks import Remarks
from affray.scenarios.resolve.abilities import numbered
from affray.scenarios.resolve.effects import Customs, Scope, known_name, nested_in
from affray.scenarios.resolve.grids import grid_of, with_its_zones
from affray.scenarios.resolve.maps import known_zone, open_ground, resolve_links, resolve_zones, zone_names
from affray.scenarios.resolve.members import all_effects_of, base_name, resolve_member
from affray.scenarios.resolve.reserves import Roster
from affray.scenarios.resolve.scene import (
    require_distinct,
    resolve_goal,
    resolve_intrusion,
    resolve_object,
    resolve_task,
    task_skill,
)
from affray.scenarios.resolve.tactics import names_for, resolve_tactics
from affray.scenarios.schema.scenario import ScenarioEntry, usual_agent
from affray.scenarios.schema.vocabulary import NpcEntry

_MOST = {"teams": 100, "combatants": 5_000, "zones": 2_000, "links": 10_000}


def resolve(entry: ScenarioEntry, default_name: str, remarks: Remarks) -> Setup:
    if entry.map is not None and entry.map.has("grid"):
        entry = entry.changed(map=with_its_zones(entry.map, remarks))
    _check_outline(entry)
    _check_options(entry)
    scope = _scene_scope(entry)
    casts = _named([_cast(entry, name, scope, remarks) for name in entry.teams])
    everyone = [member for cast in casts for member in cast]
    teams = []
    for (name, team), cast in zip(entry.teams.items(), casts, strict=True):
        others = [member for other in casts if other is not cast for member in other]
        goals = tuple(resolve_goal(goal, entry, cast, others) for goal in team.goal)
        agent = usual_agent(cast) if team.agent is None else team.agent.spec(usual_agent(cast))
        teams.append(Team(name, tuple(cast), agent, team.on_defeat or entry.on_defeat, goals))
    _warn_of_misplaced_mercy(entry, teams, remarks)
    setup = Setup(
        name=entry.name or default_name,
        teams=tuple(teams),
        zones=resolve_zones(entry, scope),
        links=resolve_links(entry),
        rules=next(each for each in RULESETS if each == folded(entry.rules)),
        options=tuple(dict.fromkeys(entry.options)),
        max_rounds=entry.max_rounds,
        gravity="normal" if entry.environment is None else entry.environment.gravity,
        open_ground=open_ground(entry, scope),
        tasks=tuple(resolve_task(task, entry, scope) for task in entry.tasks),
        objects=tuple(resolve_object(prop, entry, scope) for prop in entry.objects),
        intrusions=tuple(resolve_intrusion(each, everyone, scope) for each in entry.intrusions),
        unmodelled=remarks.unmodelled,
        grid=grid_of(entry.map),
        gm=entry.gm or "by the agents",
    )
    if setup.grid is not None:
        _require_room(setup, entry.at("map"))
    return setup


def _require_room(setup: Setup, node: Node) -> None:
    from affray.engine.map.starting_squares import require_room

    try:
        require_room(setup)
    except ScenarioError as error:
        raise node.error(str(error)) from None


def _check_options(entry: ScenarioEntry) -> None:
    rules = folded(entry.rules)
    for option, node in zip(entry.options, listed(entry.node.get("options")), strict=True):
        if reason := MISFITS.get((rules, option)):
            other = next(each for each in RULESETS if each != rules)
            raise node.error(f"{reason}. Leave it out, or play the {other} rules.")


def require_playable(member: dict[str, Any], where: str, rules: str = "core") -> None:
    trial = {"rules": rules, "teams": {"its own": [member], "others": [{"level": 1}]}}
    resolve(bind(node_of(trial, where), ScenarioEntry), "trial", Remarks())


def _check_outline(entry: ScenarioEntry) -> None:
    if folded(entry.rules) not in RULESETS:
        raise entry.at("rules").error(f"this version has no rules {entry.rules!r}. {suggest(entry.rules, RULESETS)}")
    if len(entry.teams) < 2:
        raise entry.at("teams").error("a fight needs at least two teams. Add another under 'teams'.")
    everyone = sum(member.count for team in entry.teams.values() for member in team.members)
    zones, links = (len(entry.map.zones), len(entry.map.links)) if entry.map else (0, 0)
    for key, what, count in (
        ("teams", "teams", len(entry.teams)),
        ("teams", "combatants", everyone),
        ("map", "zones", zones),
        ("map", "links", links),
    ):
        if count > _MOST[what]:
            raise entry.at(key).error(f"a scenario holds at most {_MOST[what]:,} {what}, and this has {count:,}.")
    for name, team in entry.teams.items():
        if all(member.arrives == "summoned" for member in team.members):
            raise team.at("members").error(
                f"the team {name!r} is empty. Give it members, such as members: [{{name: Guard, level: 2}}]."
            )
    require_distinct(entry.tasks)
    require_distinct(entry.objects)


def _scene_scope(entry: ScenarioEntry) -> Scope:
    """For effects that belong to no member: those of hazards, tasks, objects and intrusions."""
    members = [member for team in entry.teams.values() for member in team.members]

    def call_up(wanted: str | NpcEntry, _count: int, node: Node) -> str:
        advice = "Add the creature to a team with 'arrives: summoned', and name it here. "
        if not isinstance(wanted, str):
            raise node.error(f"a creature written here would belong to no team. {advice.strip()}")
        return known_name(wanted, [base_name(m) for m in members if m.arrives == "summoned"], node, "reserve", advice)

    def split(node: Node) -> NoReturn:
        raise node.error("only a creature's own effect can split it.")

    grounds = [*(entry.map.zones.values() if entry.map else ()), *filter(None, [entry.environment])]
    scene = [
        *(each for task in entry.tasks for each in (*task.success, *task.failure, *task.minor, *task.major)),
        *(each for prop in entry.objects for each in prop.broken),
        *(each for intrusion in entry.intrusions for each in intrusion.effects or ()),
        *(each for ground in grounds for each in ground.hazard),
    ]
    effects = [*nested_in(scene), *(effect for member in members for effect in all_effects_of(member))]
    buffs = [name for effect in effects if (name := effect.buff or effect.curse)]
    skills = [name for task in entry.tasks for name in (task.name.casefold(), task_skill(task)) if name]
    may_intrude = entry.gm != "hands off" and not entry.intrusions
    table = Customs(folded(entry.rules), entry.options, grid_of(entry.map) is not None, may_intrude)
    return Scope("the scene", call_up, call_up, split, buffs, skills, customs=table)


def _cast(entry: ScenarioEntry, name: str, scope: Scope, remarks: Remarks) -> list[Pc | Npc]:
    team = entry.teams[name]
    roster = Roster(team.members, entry.max_summoned)
    home = _home(entry, name, remarks)
    cast: list[Pc | Npc] = []
    shared = resolve_tactics(team, team.tactics, names_for(entry, name, team.members, scope.buffs))
    for member in roster:
        zone = home if member.zone is None else known_zone(member.zone, entry, member.at("zone"))
        own = replace(
            scope,
            call_up=partial(roster.call_up, member),
            send_for=partial(roster.send_for, member),
            split=partial(roster.copies_of, member),
        )
        tactics = shared
        if member.tactics:
            tactics = resolve_tactics(member, member.tactics, names_for(entry, name, [member], scope.buffs)) + shared
        cast += [_with_tactics(resolve_member(member, zone, own, remarks), tactics)] * member.count
        if len(cast) > MOST_COMBATANTS:
            raise member.node.error(f"a team holds at most {MOST_COMBATANTS:,}, reserves included. Lower a count.")
    return cast


def _with_tactics(member: Pc | Npc, tactics: tuple[TacticSpec, ...]) -> Pc | Npc:
    if isinstance(member, Pc):
        return changed(member, tactics=tactics)
    phases = tuple(changed(phase, form=changed(phase.form, tactics=tactics)) for phase in member.phases)
    return changed(member, tactics=tactics, phases=phases)


def _named(casts: Sequence[Sequence[Pc | Npc]]) -> list[list[Pc | Npc]]:
    names = iter(numbered([member.group for cast in casts for member in cast]))
    return [[changed(member, name=next(names)) for member in cast] for cast in casts]


def _home(entry: ScenarioEntry, name: str, remarks: Remarks) -> str:
    team, zones = entry.teams[name], zone_names(entry)
    if team.zone is not None:
        return known_zone(team.zone, entry, team.at("zone"))
    if grid_of(entry.map) is not None:
        own = next((zone for zone in zones if folded(zone) == folded(name)), None)
        if own is None and any(member.zone is None for member in team.members):
            raise team.node.error(
                f"say where on the grid {name!r} starts: give it a 'zone' such as C4, or name a symbol after it in "
                f"the map's legend, such as X: {name}."
            )
        return own or zones[0]
    home = zones[list(entry.teams).index(name) % len(zones)]
    if entry.map is not None and len(zones) > 1 and any(member.zone is None for member in team.members):
        remarks.warn(team.node, f"the team {name!r} names no zone, so it starts at {home!r}.")
    return home


def _warn_of_misplaced_mercy(entry: ScenarioEntry, teams: Sequence[Team], remarks: Remarks) -> None:
    """`on_defeat` on the party alone is easily taken for the party's own fate."""
    written = [team for team in teams if entry.teams[team.name].on_defeat is not None]
    if len(written) == 1 and written[0].has_pcs and written[0].on_defeat != entry.on_defeat:
        name = written[0].name
        remarks.warn(
            entry.teams[name].at("on_defeat"),
            f"on_defeat says what {name!r} does with those it beats. If {name!r} loses, it is {entry.on_defeat}; "
            "to change that, give the other team an on_defeat too.",
        )
