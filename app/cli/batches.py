"""The commands that play many fights or days."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any

import click

import affray
from affray.cli.common import (
    BAD_INPUT,
    agent_option,
    change_options,
    json_option,
    keep_option,
    load,
    own_agents,
    parse_agents,
    party_option,
    reproducing,
    scenario_options,
    seed_option,
    store_option,
    warn,
    workers_or_cluster_options,
)
from affray.cli.outputs import (
    brief_digest,
    csv_file,
    deliver,
    details_option,
    exit_if_interrupted,
    files_of,
    report_option,
    show,
)
from affray.cli.watching import watching
from affray.engine.base.errors import AgentError

if TYPE_CHECKING:
    from affray.lab.batch.result import Result
    from affray.lab.days.result import DayResult
    from affray.reports.page import Extras


@click.command()
@scenario_options
@click.option("-n", "--fights", type=int, help="How many fights to play; with --precision, the most. [default: 10000]")
@click.option("--precision", metavar="SHARE", help="Stop once every team's rates are within this, such as 0.5%.")
@click.option("--spread", is_flag=True, help="Also show the answer under careless, ordinary, sound and expert play.")
@click.option("--expert-fights", type=int, metavar="N", help="For --spread, whose experts are slow. [default: 40-100]")
@seed_option
@workers_or_cluster_options
@keep_option
@store_option
@click.option("--out", metavar="FILE.csv", help="Also write a row for each fight.")
@details_option
@report_option
@json_option
def sim(
    fights: int | None,
    precision: str | None,
    spread: bool,
    expert_fights: int | None,
    seed: int | None,
    workers: int | None,
    cluster: str | None,
    keep: Any,
    store: str | None,
    out: str | None,
    details: bool,
    report: str | None,
    as_json: bool,
    **source: Any,
) -> None:
    """Play a batch of fights and say how dangerous they are.

    SCENARIO is a YAML or JSON file, or the name of an example (see `affray examples`).
    """
    from dataclasses import replace

    from affray.api import plan_for, simulate_job
    from affray.digests.batch import result_digest
    from affray.digests.previews import batch_preview
    from affray.lab.parallel.jobs import job_for
    from affray.lab.stats.totals import Totals
    from affray.reports.csv_tables import FightRows

    scenario = load(**source)
    plan = plan_for(fights, precision, spread=spread, expert_fights=expert_fights)
    job = job_for(scenario, seed, own_agents(source["agents"]))
    preview = None if job.custom else partial(batch_preview, scenario.setup)

    batch = Totals()

    def find() -> Result:
        nonlocal batch
        with csv_file(out, files_of(scenario)) as table, affray.Store(store) as opened:
            rows = None if table is None else FightRows(table, job.arena, job.seed)
            asked = replace(job, probes=rows.probes if rows else (), detailed=report is not None)
            with reproducing(lambda _: source), watching(preview=preview) as watch:
                write = rows.write if rows else None
                found, batch = simulate_job(
                    scenario, asked, plan, opened, keep, write, workers=workers, cluster=cluster, watch=watch
                )
        return found

    def illustrate(found: Result) -> tuple[Extras, dict[str, Any]]:
        from affray.digests.batch_charts import batch_charts
        from affray.reports.notable_fights import narrated_batch
        from affray.reports.page import Extras

        with affray.Store(store) as opened:
            extras = Extras(narrated_batch(job, found, opened), list(batch_charts(job.arena, batch)))
        return extras, {"fights": found.fights, "precision": None}

    digest, brief = (partial(each, setup=scenario.setup, store=store) for each in (result_digest, brief_digest))
    result = deliver(find, digest, illustrate, report, files_of(scenario), as_json, None if details else brief)
    planned = "" if plan.precision else f" of {plan.fights:,}"
    exit_if_interrupted(result, f"{result.fights:,}{planned} fights")
    if result.batch is None:
        raise click.exceptions.Exit(BAD_INPUT)


@click.command()
@click.argument("file", metavar="DAY")
@party_option
@agent_option
@change_options
@click.option("-n", "--days", type=int, default=1_000, show_default=True, help="How many days to play.")
@seed_option
@workers_or_cluster_options
@store_option
@report_option
@json_option
def day(
    file: str,
    party: tuple[str, ...],
    agents: tuple[str, ...],
    sets: tuple[str, ...],
    rules: str | None,
    options: tuple[str, ...],
    days: int,
    seed: int | None,
    workers: int | None,
    cluster: str | None,
    store: str | None,
    report: str | None,
    as_json: bool,
) -> None:
    """Play fights in a row, with rests between, and say who is left at each door.

    DAY is a YAML or JSON file, or an example: see `affray examples barrow-delve`.
    """
    from affray.days import built_in, play_days
    from affray.digests.days import day_digest
    from affray.digests.previews import day_preview
    from affray.scenarios.days import load_day
    from affray.scenarios.loading import Changes

    by_team = parse_agents(agents)
    loaded = load_day(file, Changes(party, (), sets, built_in(by_team), rules, options))
    warn(loaded.quotations)
    preview = None if own_agents(agents) else partial(day_preview, loaded.itinerary)

    def find() -> DayResult:
        with affray.Store(store) as opened, watching(preview=preview) as watch:
            return play_days(loaded, days, seed, by_team, opened, workers=workers, cluster=cluster, watch=watch)

    def illustrate(found: DayResult) -> tuple[Extras, dict[str, Any]]:
        from affray.reports.notable_fights import narrated_days
        from affray.reports.page import Extras

        with affray.Store(store) as opened:
            return Extras(list(narrated_days(found, opened))), {"days": found.days}

    found = deliver(find, lambda found: day_digest(found, store), illustrate, report, loaded.files, as_json)
    exit_if_interrupted(found, f"{found.days:,} of {days:,} days")
    if not all(summary.id for summary in found.notable.values()):
        raise click.exceptions.Exit(BAD_INPUT)


@click.command()
@click.argument("scenarios", nargs=-1, metavar="[SCENARIO]...")
@click.option(
    "--agent",
    "agents",
    multiple=True,
    metavar="AGENT",
    help="An entrant; repeat it for each. TEAM=AGENT sets another team's agent. "
    "[default: random, basic, casual, typical, tactical]",
)
@click.option("--team", metavar="NAME", help="The team that the entrants play. [default: the first with PCs]")
@change_options
@click.option("-n", "--fights", type=int, help="For each agent in each scenario. [default: 1000, or fewer if clear]")
@seed_option
@workers_or_cluster_options
@json_option
def tournament(
    scenarios: tuple[str, ...],
    agents: tuple[str, ...],
    team: str | None,
    fights: int | None,
    seed: int | None,
    workers: int | None,
    cluster: str | None,
    as_json: bool,
    **changes: Any,
) -> None:
    """Rank agents across scenarios, on the same dice.

    SCENARIO is a file, a folder of them, or an example. With none, all the examples are played.
    """
    from affray.digests.tournament import tournament_digest
    from affray.lab.studies.tournament import USUAL_ENTRANTS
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

    with reproducing(failed_match), watching() as watch:
        result = affray.tournament(
            loaded,
            entrants,
            fights,
            team=team,
            seed=seed,
            agents=parse_agents(fixed),
            workers=workers,
            cluster=cluster,
            watch=watch,
        )
    show(result, as_json, lambda: tournament_digest(result, [each.setup for each in loaded]))
    warn(warning for scenario in loaded for warning in scenario.warnings)
