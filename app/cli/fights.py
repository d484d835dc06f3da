"""The commands about single fights."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import click

import affray
from affray.cli.common import (
    diagnostics_options,
    json_option,
    load,
    own_agents,
    print_json,
    reproducing,
    scenario_options,
    seed_option,
    store_option,
    warn,
)
from affray.cli.outputs import show
from affray.engine.errors import AffrayError

if TYPE_CHECKING:
    from affray.replays.day import Day

_LISTED = 20


@click.command()
@scenario_options
@seed_option
@click.option("--fight", type=int, default=0, metavar="I", help="Play fight I (from 0) of the batch with that seed.")
@click.option("--log", metavar="FILE.jsonl", help="Also write the fight to a log file.")
@click.option("--explain", is_flag=True, help="Show the options that the agents weighed, with their scores.")
@store_option
@json_option
def run(
    seed: int | None, fight: int, log: str | None, explain: bool, store: str | None, as_json: bool, **source: Any
) -> None:
    """Play one fight, narrate it and store it."""
    from affray.api import run_explained
    from affray.lab.explanations import Explanations
    from affray.replays.recipe import short_id

    scenario = load(**source)
    explanations: Explanations | None = {} if explain else None
    with affray.Store(store) as opened, reproducing(lambda _: source):
        encounter = run_explained(scenario, seed, fight, own_agents(source["agents"]), opened, explanations)
    if log is not None:
        affray.write_log(encounter, log)
    if as_json:
        from affray.terminal.narration import explained

        weighed = {} if explanations is None else {"explanations": explained(encounter, explanations)}
        print_json({**_summary(encounter), "state": encounter.state.to_dict(), **weighed})
    else:
        from affray.terminal.console import replay_command
        from affray.terminal.fights import print_fight

        again = replay_command(short_id(encounter.id), store)
        print_fight(
            encounter, len(encounter.events), f"Stored. For the state after any event: {again} --at N", explanations
        )
    warn(affray.check(scenario))


@click.command()
@scenario_options
@click.option("--team", metavar="NAME", help="The team that you play. [default: the first with PCs]")
@click.option("--resume", metavar="FIGHT", help="Go on with a fight that you left.")
@seed_option
@store_option
@diagnostics_options
def play(team: str | None, resume: str | None, seed: int | None, store: str | None, **source: Any) -> None:
    """Take one team yourself, with the odds beside each choice."""
    from affray.lab.fights import agents_around, open_fight
    from affray.lab.jobs import job_for, team_named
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


def _summary(encounter: affray.Encounter) -> dict[str, object]:
    return {
        "id": encounter.id.hex,
        "seed": encounter.recipe.seed,
        "fight": encounter.fight,
        "winner": encounter.winner,
        "rounds": encounter.rounds,
        "events": len(encounter.events),
        "unmodelled": encounter.recipe.scenario.unmodelled,
    }


@click.command()
@click.argument("record", metavar="FIGHT")
@click.option("--at", type=int, metavar="N", help="Stop after event N and show the state there.")
@click.option(
    "--fight", type=int, metavar="I", help="When FIGHT is a batch: rebuild its fight I (from 0). A day's count from 1."
)
@store_option
@json_option
def replay(record: str, at: int | None, fight: int | None, store: str | None, as_json: bool) -> None:
    """Rebuild a fight event by event.

    FIGHT is a stored id, the start of one, or a log file. A stored day is told door by door.
    """
    from affray.api import is_stored
    from affray.replays.day import Day

    if fight is None and at is None and is_stored(record):
        with affray.Store(store) as opened:
            if isinstance(found := opened.get(record), Day):
                return _replay_day(found, store, as_json)
    encounter = affray.replay(record, fight=fight, store=store)
    until = len(encounter.events) if at is None else at
    if as_json:
        print_json({**_summary(encounter), "at": until, "state": encounter.state_at(until).to_dict()})
    else:
        from affray.terminal.fights import print_fight

        print_fight(encounter, until)
    if not encounter.is_over:
        warn([f"This record stops at event {len(encounter.events)}, before the end of the fight."])
    return None


def _replay_day(day: Day, store: str | None, as_json: bool) -> None:
    from affray.lab.days.story import story_of
    from affray.terminal.days import story_digest

    story = story_of(day)
    gaps = list(dict.fromkeys(gap for leg in day.itinerary.legs for gap in leg.setup.unmodelled))
    show(story, as_json, lambda: story_digest(day.itinerary.name, day.recipe.seed, story, gaps, store))


@click.command("list")
@click.option("--all", "everything", is_flag=True, help=f"Not only the newest {_LISTED}. JSON always has all.")
@store_option
@json_option
def list_stored(everything: bool, store: str | None, as_json: bool) -> None:
    """Show the stored batches, days and fights, newest first."""
    from affray.terminal.listing import print_listing, read_listing

    with affray.Store(store) as opened:
        listing, warnings = read_listing(opened, None if everything or as_json else _LISTED)
        if store is not None and not opened.exists:
            warnings.append(f"There is no store at {opened.path}.")
    if as_json:
        print_json(listing)
    else:
        print_listing(listing, opened)
    warn(warnings)
