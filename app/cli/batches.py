"""The commands that play many fights."""

from __future__ import annotations

from typing import Any

import click

import affray
from affray.cli.common import (
    BAD_INPUT,
    INTERRUPTED,
    change_options,
    json_option,
    load,
    own_agents,
    parse_agents,
    print_json,
    reproducing,
    scenario_options,
    seed_option,
    store_option,
    warn,
    watching,
    workers_option,
)
from affray.engine.errors import AgentError


@click.command()
@scenario_options
@click.option("-n", "--fights", type=int, default=10_000, show_default=True, help="How many fights to play.")
@seed_option
@workers_option
@click.option(
    "--keep",
    type=click.Choice(["none", "notable"]),
    default="notable",
    show_default=True,
    help="Which fights to store beside the batch's recipe.",
)
@store_option
@json_option
def sim(
    fights: int, seed: int | None, workers: int | None, keep: Any, store: str | None, as_json: bool, **source: Any
) -> None:
    """Play a batch of fights and say how dangerous they are.

    SCENARIO is a YAML or JSON file, or the name of an example (see `affray examples`).
    """
    scenario = load(**source)
    with affray.Store(store) as opened, reproducing(lambda _: source), watching(fights) as watch:
        result = affray.simulate(
            scenario,
            fights,
            seed=seed,
            agents=own_agents(source["agents"]),
            workers=workers,
            store=opened,
            keep=keep,
            progress=watch,
        )
    if as_json:
        print_json(result.to_dict())
    else:
        from affray.terminal.results import print_result

        print_result(result, scenario.setup, store)
    warn(result.warnings)
    if result.interrupted:
        click.echo(f"Interrupted: these are the first {result.fights:,} of {fights:,} fights.", err=True)
        raise click.exceptions.Exit(INTERRUPTED)
    if result.batch is None:
        raise click.exceptions.Exit(BAD_INPUT)


@click.command()
@click.argument("scenarios", nargs=-1, metavar="[SCENARIO]...")
@click.option(
    "--agent",
    "agents",
    multiple=True,
    metavar="AGENT",
    help="An entrant; repeat it for each. TEAM=AGENT sets another team's agent. "
    "[default: random, basic, casual, tactical]",
)
@click.option("--team", metavar="NAME", help="The team that the entrants play. [default: the first with PCs]")
@change_options
@click.option("-n", "--fights", type=int, default=1_000, show_default=True, help="For each agent in each scenario.")
@seed_option
@workers_option
@json_option
def tournament(
    scenarios: tuple[str, ...],
    agents: tuple[str, ...],
    team: str | None,
    fights: int,
    seed: int | None,
    workers: int | None,
    as_json: bool,
    **changes: Any,
) -> None:
    """Rank agents across scenarios, on the same dice.

    SCENARIO is a file, a folder of them, or an example. With none, all the examples are played.
    """
    from affray.api import USUAL_ENTRANTS
    from affray.scenarios.loading import example_names, scenarios_in

    # In "tactical:thrift=0" the "=" belongs to a setting.
    fixed = [each for each in agents if "=" in each and not {":", "{"} & set(each.partition("=")[0])]
    listed = (each for each in agents if each not in fixed)
    entrants = [name for each in listed for name in ([each] if {":", "{"} & set(each) else each.split(","))]
    entrants = list(dict.fromkeys(entrants or USUAL_ENTRANTS))
    sources = [source for each in scenarios or example_names() for source in scenarios_in(each)]
    loaded = [load(source, agents=(), **changes) for source in sources]

    def failed_match(error: AgentError) -> dict[str, Any]:
        place, played, entrant = error.match or (0, "", "")
        return {"scenario": sources[place], "agents": [*fixed, f"{played}={entrant}"], **changes}

    with reproducing(failed_match), watching(fights * len(loaded) * len(entrants)) as watch:
        result = affray.tournament(
            loaded, entrants, fights, team=team, seed=seed, agents=parse_agents(fixed), workers=workers, progress=watch
        )
    if as_json:
        print_json(result.to_dict())
    else:
        from affray.terminal.tournament import print_tournament

        print_tournament(result)
    warn(warning for scenario in loaded for warning in scenario.warnings)
