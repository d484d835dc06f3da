"""The commands about single fights."""

from __future__ import annotations

from typing import Any

import click

import affray
from affray.cli.common import (
    dice_option,
    json_option,
    load,
    own_agents,
    reproducing,
    scenario_options,
    seed_option,
    store_option,
    verbose_options,
    warn,
)
from affray.cli.outputs import force_option, show_fight
from affray.engine.base.errors import AffrayError


@click.command()
@scenario_options
@seed_option
@click.option("--fight", type=int, default=0, metavar="I", help="Play fight I (from 0) of the batch with that seed.")
@dice_option
@click.option("--log", metavar="FILE.jsonl", help="Also write the fight to a log file.")
@force_option
@click.option("--explain", is_flag=True, help="Show the options that the agents weighed, with their scores.")
@store_option
@json_option
def run(
    seed: int | None,
    fight: int,
    dice: str | None,
    log: str | None,
    explain: bool,
    store: str | None,
    as_json: bool,
    **source: Any,
) -> None:
    """Play one fight, narrate it and store it."""
    from affray.api import run_explained
    from affray.lab.fights.explanations import Explanations

    scenario = load(**source)
    explanations: Explanations | None = {} if explain else None
    rolls, own = () if dice is None else dice, own_agents(source["agents"])
    with affray.Store(store) as opened, reproducing(lambda _: {**source, "dice": dice}):
        encounter = run_explained(scenario, seed, fight, rolls, own, opened, explanations)
    show_fight(encounter, log, store, as_json, explanations)
    warn(affray.check(scenario))


@click.command()
@scenario_options
@click.option("--team", metavar="NAME", help="The team that you play. [default: the first with PCs]")
@click.option("--resume", metavar="FIGHT", help="Go on with a fight that you left.")
@seed_option
@store_option
@verbose_options
def play(team: str | None, resume: str | None, seed: int | None, store: str | None, **source: Any) -> None:
    """Take one team yourself, with the odds beside each choice."""
    from affray.lab.fights.playing import agents_around, open_fight
    from affray.lab.parallel.jobs import job_for, team_named
    from affray.scenarios.loading import Scenario
    from affray.terminal.play import play_at_terminal

    own = own_agents(source["agents"])
    with affray.Store(store) as opened:
        if resume is None:
            scenario = load(**source)
            job = job_for(scenario, seed, own)
            warn(affray.check(scenario))
            encounter = open_fight(job.setup, job.seed, 0, [team_named(job.setup, team)], job.custom)
        else:
            changes = [value for key, value in source.items() if key != "agents"]
            if any(changes) or team or seed is not None or len(own) < len(source["agents"]):
                raise AffrayError(
                    "--resume goes on with the stored fight as it is. Leave out the scenario and its flags."
                )
            encounter = affray.replay(resume, store=opened)
            if encounter.is_over:
                raise AffrayError(f"the fight {resume} is over. `affray replay {resume}` shows it.")
            job = job_for(Scenario(encounter.recipe.scenario), 0, own)
        play_at_terminal(encounter, agents_around(encounter.recipe, job.custom), opened, store)
