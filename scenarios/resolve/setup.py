"""From a bound scenario file to a `Setup`: defaults, names and cross-references."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NoReturn

from msgspec.structs import replace as changed

from affray.engine.base.errors import ScenarioError, suggest
from affray.engine.model.skills import BLOCK, DODGE
from affray.engine.specs.members import Npc, Pc, TacticSpec
from affray.engine.specs.setup import MISFITS, Setup, Team
from affray.engine.specs.values import MOST_COMBATANTS, RULESETS
from affray.scenarios.document.binding import bind_what_is_sound
from affray.scenarios.document.mistakes import UNREADABLE, Mistakes, check_all, check_each
from affray.scenarios.document.nodes import Node, folded, listed, node_of
from affray.scenarios.document.remarks import Remarks
from affray.scenarios.resolve.abilities import numbered
from affray.scenarios.resolve.effects import nested_in
from affray.scenarios.resolve.grids import grid_of, with_its_zones
from affray.scenarios.resolve.maps import known_zone, open_ground, resolve_links, resolve_zones, zone_names
from affray.scenarios.resolve.members import all_effects_of, base_name, resolve_member
from affray.scenarios.resolve.reserves import Reserves
from affray.scenarios.resolve.scene import (
    require_distinct,
    resolve_goal,
    resolve_intrusion,
    resolve_object,
    resolve_task,
    task_skill,
)
from affray.scenarios.resolve.scope import RulesInPlay, Scope, known_name
from affray.scenarios.resolve.tactics import resolve_tactics
from affray.scenarios.resolve.triggers import lent_triggers
from affray.scenarios.schema.editions import ruleset_named
from affray.scenarios.schema.scenario import ScenarioEntry, TeamEntry, usual_agent
from affray.scenarios.schema.vocabulary import NpcEntry, PcEntry

_MOST = {"teams": 100, "combatants": 5_000, "zones": 2_000, "links": 10_000}

_Casts = Mapping[str, Sequence[Pc | Npc]]


def resolve(root: Node, default_name: str, remarks: Remarks) -> tuple[Setup, str | None]:
    """With the scenario's description. Its error holds every mistake that could be found."""
    with Mistakes() as mistakes:
        written = bind_what_is_sound(root, ScenarioEntry, mistakes)
        entry = mistakes.attempt(lambda: _with_its_grid(written, remarks), written.doubting("map"))
        _require_within_limits(entry)
        scope = _scene_scope(entry, mistakes)
        casts = mistakes.attempt(lambda: _casts(entry, scope, remarks))
        everyone = _members_of(entry.teams, casts)
        checked = check_all(
            lambda: _require_rules_that_fit(entry),
            lambda: _require_two_teams(entry),
            lambda: require_distinct(entry.tasks),
            lambda: require_distinct(entry.objects),
            teams=lambda: check_each(lambda name: _team(entry, name, casts), entry.teams),
            zones=lambda: resolve_zones(entry, scope),
            links=lambda: resolve_links(entry),
            open_ground=lambda: open_ground(entry, scope),
            tasks=lambda: check_each(lambda task: resolve_task(task, entry, scope), entry.tasks),
            objects=lambda: check_each(lambda prop: resolve_object(prop, entry, scope), entry.objects),
            intrusions=lambda: check_each(lambda each: resolve_intrusion(each, everyone, scope), entry.intrusions),
        )
    _warn_of_misplaced_mercy(entry, checked["teams"], remarks)
    setup = Setup(
        **checked,
        name=entry.name or default_name,
        rules=ruleset_named(entry.rules) or "core",
        options=tuple(dict.fromkeys(entry.options)),
        max_rounds=entry.max_rounds,
        gravity="normal" if entry.environment is None else entry.environment.gravity,
        setting=() if entry.environment is None else entry.environment.setting,
        unmodelled=remarks.unmodelled,
        grid=grid_of(entry.map),
        gm=entry.gm or "by the agents",
    )
    if setup.grid is not None:
        _require_room(setup, entry.at("map"))
    return setup, entry.description


def _with_its_grid(entry: ScenarioEntry, remarks: Remarks) -> ScenarioEntry:
    return entry.changed(map=with_its_zones(entry.map, remarks)) if entry.map and entry.map.has("grid") else entry


def _members_of(teams: Iterable[str], casts: _Casts | None) -> Sequence[Pc | Npc]:
    return UNREADABLE if casts is None else [member for name in teams for member in casts[name]]


def _team(entry: ScenarioEntry, name: str, casts: _Casts | None) -> Team:
    team, cast = entry.teams[name], _members_of([name], casts)
    others = _members_of([other for other in entry.teams if other != name], casts)
    checked = check_all(
        goals=lambda: check_each(lambda goal: resolve_goal(goal, entry, cast, others), team.goal),
        agent=lambda: usual_agent(cast) if team.agent is None else team.agent.spec(cast),
    )
    return Team(name, tuple(cast), on_defeat=team.on_defeat or entry.on_defeat, **checked)


def _require_room(setup: Setup, node: Node) -> None:
    from affray.engine.map.starting_squares import require_room

    try:
        require_room(setup)
    except ScenarioError as error:
        raise error.at(node.where) from None


def _require_rules_that_fit(entry: ScenarioEntry) -> None:
    rules = ruleset_named(entry.rules)
    if rules is None:
        raise entry.at("rules").error(f"this version has no rules {entry.rules!r}.", suggest(entry.rules, RULESETS))
    for option, node in zip(entry.options, listed(entry.node.get("options")), strict=True):
        if reason := MISFITS.get((rules, option)):
            other = next(each for each in RULESETS if (each, option) not in MISFITS)
            raise node.error(f"{reason}.", f"Leave it out, or play the {other} rules.")
    if entry.genre is not None and rules != "cypher-2026":
        raise entry.at("genre").error("only the 2026 edition has genres.", "Add 'rules: cypher-2026', or leave it out.")


def require_playable(member: dict[str, Any], where: str, rules: str = "core") -> None:
    trial = {"rules": rules, "teams": {"its own": [member], "others": [{"level": 1}]}}
    resolve(node_of(trial, where), "trial", Remarks())


def _require_two_teams(entry: ScenarioEntry) -> None:
    if len(entry.teams) < 2:
        raise entry.at("teams").error("a fight needs at least two teams.", "Add another under 'teams'.")


def _require_within_limits(entry: ScenarioEntry) -> None:
    """What is past one is looked at no further, so this counts whatever is not in doubt."""
    members = [member for team in entry.teams.values() for member in team.sure_value("members", ())]
    everyone = sum(member.sure_value("count", 1) for member in members)
    drawn = entry.sure_value("map", None)
    zones, links = (len(drawn.sure_value(key, ())) if drawn else 0 for key in ("zones", "links"))
    for key, what, count in (
        ("teams", "teams", len(entry.teams)),
        ("teams", "combatants", everyone),
        ("map", "zones", zones),
        ("map", "links", links),
    ):
        if count > _MOST[what]:
            raise entry.at(key).error(f"a scenario holds at most {_MOST[what]:,} {what}, and this has {count:,}.")


def _scene_scope(entry: ScenarioEntry, mistakes: Mistakes) -> Scope:
    """For effects that belong to no member: those of hazards, tasks, objects and intrusions."""

    def call_up(wanted: str | NpcEntry, _count: int, node: Node) -> str:
        advice = "Add the creature to a team with 'arrives: summoned', and name it here. "
        if not isinstance(wanted, str):
            raise node.error("a creature written here would belong to no team.", advice.strip())
        reserves = [base_name(member) for member in _members_written(entry) if member.arrives == "summoned"]
        return known_name(wanted, reserves, node, "reserve", advice)

    def split(node: Node) -> NoReturn:
        raise node.error("only a creature's own effect can split it.")

    in_play = RulesInPlay(
        ruleset_named(entry.sure_value("rules", "")) or "",
        entry.sure_value("options", UNREADABLE),
        on_a_grid=mistakes.attempt(lambda: grid_of(entry.map) is not None, False),
        has_creatures_intrusions=mistakes.attempt(lambda: entry.gm != "hands off" and not entry.intrusions, False),
        genre=entry.sure_value("genre", None) or "standard",
    )
    buffs = mistakes.attempt(lambda: _buffs(entry), UNREADABLE)
    skills = mistakes.attempt(lambda: _skills(entry, mistakes) + [BLOCK, DODGE] * in_play.has_wounds, UNREADABLE)
    return Scope("the scene", call_up, call_up, split, lent_triggers, buffs, skills, in_play=in_play)


def _skills(entry: ScenarioEntry, mistakes: Mistakes) -> list[str]:
    """Those that its tasks call for."""
    named = ((task.name.casefold(), mistakes.attempt(partial(task_skill, task))) for task in entry.tasks)
    return [name for names in named for name in names if name]


def _members_written(entry: ScenarioEntry) -> list[PcEntry | NpcEntry]:
    return [member for team in entry.teams.values() for member in team.members]


def _buffs(entry: ScenarioEntry) -> list[str]:
    """The name of every buff and curse in the scenario."""
    grounds = [*(entry.map.zones.values() if entry.map else ()), *filter(None, [entry.environment])]
    scene = [
        *(each for task in entry.tasks for each in (*task.success, *task.failure, *task.minor, *task.major)),
        *(each for prop in entry.objects for each in prop.broken),
        *(each for intrusion in entry.intrusions for each in intrusion.effects or ()),
        *(each for ground in grounds for each in ground.hazard),
    ]
    effects = [*nested_in(scene), *(effect for member in _members_written(entry) for effect in all_effects_of(member))]
    return [name for effect in effects if (name := effect.buff or effect.curse or effect.zone)]


def _casts(entry: ScenarioEntry, scope: Scope, remarks: Remarks) -> _Casts:
    """Each team's members, under names that are distinct."""
    casts = check_each(lambda name: _cast(entry, name, scope, remarks), entry.teams)
    names = iter(numbered([member.group for cast in casts for member in cast]))
    return {
        team: [changed(each, name=next(names)) for each in cast] for team, cast in zip(entry.teams, casts, strict=True)
    }


def _cast(entry: ScenarioEntry, name: str, scope: Scope, remarks: Remarks) -> list[Pc | Npc]:
    team = entry.teams[name]
    cast: list[Pc | Npc] = []

    def copies_of(member: PcEntry | NpcEntry) -> list[Pc | Npc]:
        own = replace(
            scope,
            call_up=partial(reserves.call_up, member),
            send_for=partial(reserves.send_for, member),
            split=partial(reserves.copies_of, member),
        )
        if isinstance(member, NpcEntry) and member.has("master"):
            names = map(base_name, reserves)
            member = member.changed(master=known_name(member.master, names, member.at("master"), "member of this team"))
        zone = mistakes.attempt(lambda: member.zone and known_zone(member.zone, entry, member.at("zone"))) or home
        tactics = mistakes.attempt(lambda: resolve_tactics(member, entry, name, scope.buffs), ())
        return [_with_tactics(resolve_member(member, zone, own, remarks), tactics + shared)] * member.count

    with Mistakes() as mistakes, Mistakes() as of_members:
        mistakes.attempt(lambda: _require_someone(team, name))
        home = mistakes.attempt(lambda: _home(entry, name, remarks), "")
        shared = mistakes.attempt(lambda: resolve_tactics(team, entry, name, scope.buffs), ())
        reserves = Reserves(team.members, entry.sure_value("max_summoned", 1), of_members)
        for member in reserves:
            cast += of_members.attempt(partial(copies_of, member), [])
            if len(cast) > MOST_COMBATANTS:
                raise member.node.error(
                    f"a team holds at most {MOST_COMBATANTS:,}, reserves included.", "Lower a count."
                )
    return cast


def _require_someone(team: TeamEntry, name: str) -> None:
    if all(member.arrives == "summoned" for member in team.members):
        raise team.at("members").error(
            f"the team {name!r} is empty.", "Give it members, such as members: [{name: Guard, level: 2}]."
        )


def _with_tactics(member: Pc | Npc, tactics: tuple[TacticSpec, ...]) -> Pc | Npc:
    if isinstance(member, Pc):
        return changed(member, tactics=tactics)
    phases = tuple(changed(phase, form=changed(phase.form, tactics=tactics)) for phase in member.phases)
    return changed(member, tactics=tactics, phases=phases)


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
