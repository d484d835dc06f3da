"""From a bound scenario file to a `Setup`: defaults, names and cross-references."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from affray.engine.errors import suggest
from affray.engine.ruleset import RULESETS
from affray.engine.setup import MOST_COMBATANTS, AgentSpec, Npc, Pc, Setup, Team
from affray.scenarios.maps import default_map, known_zone, resolve_map
from affray.scenarios.members import base_name, numbered, resolve_member
from affray.scenarios.nodes import folded
from affray.scenarios.remarks import Remarks
from affray.scenarios.schema import MemberEntry, ScenarioEntry, TeamEntry

# Says what is wrong with an agent, or None. The agents live in a layer that this one cannot see.
AgentCheck = Callable[[AgentSpec], str | None]


def resolve(entry: ScenarioEntry, default_name: str, check_agent: AgentCheck, remarks: Remarks) -> Setup:
    _check_rules(entry)
    _check_teams(entry)
    zones, links = default_map(list(entry.teams)) if entry.map is None else resolve_map(entry.map, remarks)
    zone_names = [zone.name for zone in zones]
    everyone = [member for team in entry.teams.values() for member in team.members]
    names = iter(numbered([base_name(member) for member in everyone for _ in range(member.count)]))

    teams = []
    for name, team in entry.teams.items():
        home = _home(entry, name, zone_names, remarks)
        members: list[Pc | Npc] = []
        for member in team.members:
            resolved = resolve_member(member, _zone_of(entry, member, zone_names) or home, remarks)
            members += [replace(resolved, name=next(names)) for _ in range(member.count)]
        teams.append(Team(name, tuple(members), _agent(team, check_agent), team.on_defeat or entry.on_defeat))
    _warn_of_misplaced_mercy(entry, teams, remarks)
    return Setup(
        name=entry.name or default_name,
        teams=tuple(teams),
        zones=zones,
        links=links,
        max_rounds=entry.max_rounds,
        unmodelled=remarks.unmodelled,
    )


def _check_rules(entry: ScenarioEntry) -> None:
    if folded(entry.rules) not in RULESETS:
        raise entry.at("rules").error(f"this version has no rules {entry.rules!r}. {suggest(entry.rules, RULESETS)}")
    if entry.options:
        raise entry.at("options").error(f"this version has no optional rules. Remove {entry.options[0]!r}.")


def _check_teams(entry: ScenarioEntry) -> None:
    if len(entry.teams) < 2:
        raise entry.at("teams").error("a fight needs at least two teams. Add another under 'teams'.")
    total = 0
    for name, team in entry.teams.items():
        if not team.members:
            raise team.at("members").error(
                f"the team {name!r} is empty. Give it members, such as members: [{{name: Guard, level: 2}}]."
            )
        total += sum(member.count for member in team.members)
        if total > MOST_COMBATANTS:
            raise team.at("members").error(f"a fight holds at most {MOST_COMBATANTS:,} combatants. Lower a count.")


def _zone_of(entry: ScenarioEntry, holder: TeamEntry | MemberEntry, zones: Sequence[str]) -> str | None:
    if holder.zone is None:
        return None
    advice = "With no 'map', there is one zone for each team. " if entry.map is None else ""
    return known_zone(holder.zone, zones, holder.at("zone"), advice)


def _home(entry: ScenarioEntry, name: str, zones: Sequence[str], remarks: Remarks) -> str:
    team = entry.teams[name]
    if chosen := _zone_of(entry, team, zones):
        return chosen
    home = zones[list(entry.teams).index(name) % len(zones)]
    if entry.map is not None and len(zones) > 1 and any(member.zone is None for member in team.members):
        remarks.warn(team.node, f"the team {name!r} names no zone, so it starts at {home!r}.")
    return home


def _agent(team: TeamEntry, check_agent: AgentCheck) -> AgentSpec:
    if team.agent is None:
        return AgentSpec()
    spec = AgentSpec(folded(team.agent.name), {folded(key): value for key, value in team.agent.settings.items()})
    if problem := check_agent(spec):
        raise team.agent.node.error(problem)
    return spec


def _warn_of_misplaced_mercy(entry: ScenarioEntry, teams: Sequence[Team], remarks: Remarks) -> None:
    """`on_defeat` on the party alone is easily taken for the party's own fate."""
    written = [team for team in teams if entry.teams[team.name].on_defeat not in (None, entry.on_defeat)]
    if len(written) == 1 and written[0].has_pcs and sum(entry.teams[t.name].on_defeat is not None for t in teams) == 1:
        name = written[0].name
        remarks.warn(
            entry.teams[name].at("on_defeat"),
            f"on_defeat says what {name!r} does with those it beats. If {name!r} loses, it is {entry.on_defeat}; "
            "to change that, give the other team an on_defeat too.",
        )
