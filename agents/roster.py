"""The built-in agents by name, and the agents for a whole setup."""

from collections.abc import Callable, Mapping
from typing import Any, Final

from affray.agents.at_random import Random
from affray.agents.basic import Basic
from affray.agents.casual import Casual
from affray.agents.custom import Custom, custom_name
from affray.agents.scripted import Scripted
from affray.agents.search import USUAL_ROLLOUTS, Search
from affray.agents.tactical.agent import USUAL_FLAIR, USUAL_THRIFT, Tactical
from affray.agents.typical import Typical
from affray.engine.base.errors import ScenarioError, suggest
from affray.engine.core.questions import Agent
from affray.engine.specs.setup import AgentSpec, Setup, Team


def thrift_of(spec: AgentSpec) -> float:
    return float(spec.settings.get("thrift", USUAL_THRIFT))


def rollouts_of(spec: AgentSpec) -> int:
    return int(spec.settings.get("rollouts", USUAL_ROLLOUTS))


def _targeting_of(spec: AgentSpec) -> str:
    return str(spec.settings.get("targeting", ""))


def _tactical(spec: AgentSpec) -> Tactical:
    return Tactical(thrift_of(spec), _targeting_of(spec), float(spec.settings.get("flair", USUAL_FLAIR)))


def _basic(spec: AgentSpec) -> Basic:
    attack, damage, defense = [int(spec.settings.get(roll, 0)) for roll in ("attack", "damage", "defense")]
    return Basic(attack, damage, defense, spec.settings.get("defend") == "block")


# Each agent's version, and how it is made. Raise the version whenever it would choose differently, or stored batches
# would change. `casual`, `typical`, `search` and priority lists all rest on `tactical`.
_BUILT_IN: Final[dict[str, tuple[int, Callable[[AgentSpec], Agent]]]] = {
    "random": (1, lambda spec: Random()),
    "basic": (1, _basic),
    "casual": (2, lambda spec: Casual()),
    "typical": (1, lambda spec: Typical(thrift_of(spec), _targeting_of(spec))),
    "tactical": (2, _tactical),
    "search": (2, _tactical),  # its policy, which `_built_in` wraps
}
VERSIONS: Final = {name: entry[0] for name, entry in _BUILT_IN.items()}


def _direct(spec: AgentSpec) -> Agent:
    if spec.name not in _BUILT_IN:
        raise ScenarioError(f"there is no agent {spec.name!r}. {suggest(spec.name, _BUILT_IN)}")
    return _BUILT_IN[spec.name][1](spec)


def _has_tactics(team: Team) -> bool:
    return any(len(member.tactics) > 0 for member in team.members)


def _with_tactics(team: Team, agent: Agent) -> Agent:
    return Scripted(agent, _tactical(team.agent)) if _has_tactics(team) else agent


def _model_of(team: Team, custom: Mapping[str, object]) -> Agent:
    """How a search expects a team to play."""
    unknowable = team.name in custom or team.agent.name == "random"
    return Tactical() if unknowable else _with_tactics(team, _direct(team.agent))


def _built_in(team: Team, setup: Setup, custom: Mapping[str, object]) -> Agent:
    if team.agent.name != "search":
        return _with_tactics(team, _direct(team.agent))
    models = [_model_of(each, custom) for each in setup.teams]
    return _with_tactics(team, Search(rollouts_of(team.agent), _tactical(team.agent), models))


def agents_for(setup: Setup, custom: Mapping[str, object]) -> list[Agent]:
    """One agent a team: the user's own where `custom` names the team, else the scenario's."""
    return [
        Custom(custom[team.name]) if team.name in custom else _built_in(team, setup, custom) for team in setup.teams
    ]


def agent_versions(setup: Setup, custom: Mapping[str, Any]) -> dict[str, str]:
    """Who plays each team, as records state it."""
    return {team.name: _version(team, custom) for team in setup.teams}


def _version(team: Team, custom: Mapping[str, Any]) -> str:
    if team.name in custom:
        return f"custom/{custom_name(custom[team.name])}"
    version = f"{team.agent.name}/{VERSIONS.get(team.agent.name, 'unknown')}"
    return f"{version}+tactics/{VERSIONS['tactical']}" if _has_tactics(team) else version
