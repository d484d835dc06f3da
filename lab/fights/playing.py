"""Single fights: played afresh, or rebuilt from a batch's recipe."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from affray.agents.roster import agent_versions, agents_for
from affray.engine.base.errors import AgentError, RecordError, agent_failure
from affray.engine.core.questions import Agent
from affray.engine.specs.setup import Setup
from affray.lab.fights.explanations import Explaining, Explanations
from affray.replays.batch import Batch
from affray.replays.encounter import Encounter
from affray.replays.recipe import MANUAL, Fork, Recipe, Versions, short_id
from affray.replays.transcript import Fact


@dataclass(frozen=True)
class Opening:
    """How a fight begins: afresh or with another's first events, and with any rolls from a real table."""

    fork: Fork | None = None
    facts: Sequence[Fact] = ()
    dice: tuple[int, ...] = ()


AFRESH = Opening()


def recipe_for(setup: Setup, seed: int, custom: Mapping[str, object], opening: Opening = AFRESH) -> Recipe:
    return Recipe(setup, seed, Versions.current(agent_versions(setup, custom)), opening.dice, opening.fork)


def opened_with(recipe: Recipe, number: int, opening: Opening) -> Encounter:
    encounter = Encounter.blank(recipe, number)
    if opening.facts:
        encounter.append(opening.facts)
    return encounter


def play_fight(
    setup: Setup,
    seed: int,
    number: int,
    custom: Mapping[str, object],
    opening: Opening = AFRESH,
    explanations: Explanations | None = None,
) -> Encounter:
    """`explanations`, if given, is filled with what the agents weighed."""
    agents = agents_for(setup, custom)
    encounter = opened_with(recipe_for(setup, seed, custom, opening), number, opening)
    advance(encounter, agents if explanations is None else [Explaining(agent, explanations) for agent in agents])
    return encounter


def advance(encounter: Encounter, agents: Sequence[Agent | None]) -> None:
    try:
        encounter.advance(agents)
    except AgentError as error:
        raise agent_failure(error, encounter.recipe.seed, encounter.fight) from error


def open_fight(
    setup: Setup, seed: int, number: int, by_hand: Collection[str], custom: Mapping[str, object]
) -> Encounter:
    """A fight in which nothing has happened, and the teams `by_hand` have no agents."""
    versions = Versions.current(agent_versions(setup, custom) | dict.fromkeys(by_hand, MANUAL))
    return Encounter.blank(Recipe(setup, seed, versions), number)


def agents_around(recipe: Recipe, custom: Mapping[str, object]) -> list[Agent | None]:
    """The agents to go on with, and None for each team that is played by hand."""
    then, now = recipe.versions.agents, agent_versions(recipe.scenario, custom)
    for team, agent in then.items():
        if agent != MANUAL and agent != now.get(team):
            advice = " Give it again with --agent." if agent.startswith("custom/") else ""
            raise RecordError(f"this fight cannot go on: {team!r} was played by {agent}, not {now.get(team)}.{advice}")
    agents = agents_for(recipe.scenario, custom)
    return [None if then.get(team) == MANUAL else agent for team, agent in zip(now, agents, strict=True)]


def rebuild(batch: Batch, number: int) -> Encounter:
    """Refuses if anything that made the fight has changed, rather than give a different one."""
    recipe = batch.recipe
    refused = f"fight {number} of the batch {short_id(batch.id)} cannot be rebuilt"
    if not 0 <= number < batch.fights:
        raise RecordError(f"{refused}: its fights are numbered 0 to {batch.fights - 1}.")
    recipe.versions.require_current_rules(refused)
    if not recipe.is_repeatable:
        raise RecordError(f"{refused}: your own agent played it. Call affray.run with that agent, seed and fight.")
    for team, now in agent_versions(recipe.scenario, {}).items():
        if (then := recipe.versions.agents.get(team)) != now:
            raise RecordError(
                f"{refused}: {team!r} was played by the agent {then} and this Affray has {now}, so it would be "
                "a different fight. Stored fights still replay."
            )
    return play_fight(recipe.scenario, recipe.seed, number, {}, Opening(recipe.fork, batch.prefix))
