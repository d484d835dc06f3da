"""The built-in agents by name, and the agents for a whole setup."""

from collections.abc import Mapping
from typing import Final

from affray.agents.basic import Basic
from affray.agents.chance import Random
from affray.agents.custom import Custom
from affray.engine.errors import ScenarioError, suggest
from affray.engine.questions import Agent
from affray.engine.setup import AgentSpec, Setup
from affray.engine.terms import MOST_EFFORT

# Raise an agent's version whenever it would choose differently, or stored batches would change.
VERSIONS: Final = {"basic": 1, "random": 1}
_SETTINGS: Final[dict[str, tuple[str, ...]]] = {"basic": ("attack", "damage", "defense"), "random": ()}


def agent_problem(spec: AgentSpec) -> str | None:
    if spec.name not in VERSIONS:
        return f"there is no agent {spec.name!r}. {suggest(spec.name, VERSIONS)}"
    known = _SETTINGS[spec.name]
    for setting, levels in spec.settings.items():
        if setting not in known:
            return f"the agent {spec.name} has no setting {setting!r}. {suggest(setting, known)}"
        if not 0 <= levels <= MOST_EFFORT:
            return f"{setting} must be from 0 to {MOST_EFFORT} levels of Effort, not {levels}."
    return None


def build_agent(spec: AgentSpec) -> Agent:
    problem = agent_problem(spec)
    if problem is not None:
        raise ScenarioError(problem)
    if spec.name == "random":
        return Random()
    settings = spec.settings
    return Basic(settings.get("attack", 0), settings.get("damage", 0), settings.get("defense", 0))


def agents_for(setup: Setup, custom: Mapping[str, object]) -> list[Agent]:
    """One agent a team: the user's own where `custom` names the team, else the scenario's."""
    teams = [team.name for team in setup.teams]
    for name in custom:
        if name not in teams:
            raise ScenarioError(f"there is no team {name!r}. {suggest(name, teams)}")
    return [Custom(custom[team.name]) if team.name in custom else build_agent(team.agent) for team in setup.teams]


def agent_versions(setup: Setup, custom: Mapping[str, object]) -> dict[str, str]:
    """Who plays each team, as records state it."""
    return {
        team.name: f"custom/{type(custom[team.name]).__name__}"
        if team.name in custom
        else f"{team.agent.name}/{VERSIONS.get(team.agent.name, 'unknown')}"
        for team in setup.teams
    }
