"""Single fights: played afresh, or rebuilt from a batch's recipe."""

from collections.abc import Mapping

from affray.agents.roster import agent_versions, agents_for
from affray.engine.errors import AgentError, RecordError
from affray.engine.setup import Setup
from affray.replays.batch import Batch
from affray.replays.encounter import Encounter
from affray.replays.recipe import Recipe, Versions, short_id


def recipe_for(setup: Setup, seed: int, custom: Mapping[str, object]) -> Recipe:
    return Recipe(setup, seed, Versions.current(agent_versions(setup, custom)))


def play_fight(setup: Setup, seed: int, number: int, custom: Mapping[str, object]) -> Encounter:
    agents = agents_for(setup, custom)
    encounter = Encounter.blank(recipe_for(setup, seed, custom), number)
    try:
        encounter.advance(agents)
    except AgentError as error:
        raise AgentError(f"in fight {number} with seed {seed}: {error}") from error
    return encounter


def open_fight(setup: Setup, seed: int, number: int) -> Encounter:
    """A fight that waits at its first question, for choices made by hand."""
    versions = Versions.current({team.name: "manual" for team in setup.teams})
    encounter = Encounter.blank(Recipe(setup, seed, versions), number)
    encounter.advance()
    return encounter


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
    return play_fight(recipe.scenario, recipe.seed, number, {})
