"""The commands that ask what to change."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, TextIO

import click

import affray
from affray.cli.common import (
    BAD_INPUT,
    INTERRUPTED,
    Command,
    agent_option,
    change_options,
    json_option,
    load,
    own_agents,
    parse_agents,
    party_option,
    scenario_options,
    seed_option,
    store_option,
    warn,
    watching,
    workers_option,
)
from affray.cli.outputs import csv_file, files_of, report_file, report_option, show, write_report

if TYPE_CHECKING:
    from affray.lab.bench import Study
    from affray.reports.charts import Chart
    from affray.scenarios.loading import Scenario
    from affray.terminal.digest import Digest

OUT_OF_REACH = 1

_vary_option = click.option(
    "--vary",
    multiple=True,
    metavar="PATH=RANGE",
    help="A whole-number field, such as foes.Ogre.health=10..60; also 10..60:5 or 2,4,8. At most twice.",
)
_metric_option = click.option(
    "--metric", "metrics", multiple=True, metavar="METRIC", help="A figure to lead with, such as party.death_rate."
)
_monster_option = click.option("--monster", metavar="NAME", help="Only this one. [default: each of the party's foes]")


def _fights_option(default: int) -> Callable[[Command], Command]:
    return click.option("-n", "--fights", type=int, default=default, show_default=True, help="For each row.")


def _playing(source: dict[str, Any]) -> dict[str, Any]:
    """Takes out what says how to play, and leaves what says what to load."""
    return {"seed": source.pop("seed"), "workers": source.pop("workers"), "agents": own_agents(source["agents"])}


def _report(
    file: TextIO,
    found: Study,
    digest: Digest,
    charts: Iterable[Chart],
    scenario: Scenario,
    playing: dict[str, Any],
    sets: Sequence[str] = (),
) -> None:
    """After the study's own charts come those of the one fight that it is mostly about."""
    from affray.arguments import runner_for
    from affray.lab.bench import Bench
    from affray.reports.figures import batch_charts

    figures = {path: int(value) for path, _, value in (each.rpartition("=") for each in sets)}
    with watching(found.fights) as watch, runner_for(playing["workers"], watch) as runner:
        sample = Bench(scenario, found.seed, playing["agents"], runner).in_detail(figures, found.fights)
    heading = f"The fight with {', '.join(sets)}" if sets else "The fight as written"
    galleries = [("", charts), (heading, batch_charts(sample.arena, sample.totals))]
    write_report(file, digest, galleries, found.warnings, seed=found.seed)


@click.command()
@scenario_options
@_vary_option
@click.option(
    "--target",
    "targets",
    multiple=True,
    metavar="TARGET",
    help="party.win_rate=0.8, 'party.death_rate<=5%', rounds=3..5, or a verdict such as fair. Repeat it for more.",
)
@_monster_option
@click.option("--precision", metavar="SHARE", help="Of the answer's rates. [default: 1%, or 2% with no --vary]")
@click.option("-n", "--fights", type=int, help="For each confirmed value, in place of --precision.")
@seed_option
@workers_option
@report_option
@json_option
def balance(
    vary: tuple[str, ...],
    targets: tuple[str, ...],
    monster: str | None,
    precision: str | None,
    fights: int | None,
    report: str | None,
    as_json: bool,
    **source: Any,
) -> None:
    """Find the number that makes a fight what you want.

    With no --vary, it offers the smallest changes to a monster that get there.

    \b
    affray balance three-bears --vary foes.Bear.health=10..60 --target party.win_rate=0.8
    affray balance bell-warden --target 'party.down_rate>=0.4' --target 'party.death_rate<=0.05'
    """
    from affray.terminal.studies import balance_digest

    playing = _playing(source)
    scenario = load(**source)
    with report_file(report, files_of(scenario)) as page:
        with watching(None) as watch:
            found = affray.balance(
                scenario, targets, vary, monster=monster, precision=precision, fights=fights, progress=watch, **playing
            )
        show(found, as_json, lambda: balance_digest(found))
        if page:
            from affray.reports.figures import balance_charts

            _report(page, found, balance_digest(found), balance_charts(found), scenario, playing, found.best.set)
    warn(found.warnings)
    if found.status == "out of reach":
        raise click.exceptions.Exit(OUT_OF_REACH)


@click.command()
@scenario_options
@_vary_option
@_metric_option
@_fights_option(2_000)
@seed_option
@workers_option
@click.option("--out", metavar="FILE.csv", help="Also write a row for each value.")
@report_option
@json_option
def sweep(
    vary: tuple[str, ...],
    metrics: tuple[str, ...],
    fights: int,
    out: str | None,
    report: str | None,
    as_json: bool,
    **source: Any,
) -> None:
    """Play every value of one or two fields, as a table or heat map.

    \b
    affray sweep three-bears --vary foes.Bear.count=1..5 --vary foes.Bear.health=10..40:10
    """
    from affray.reports.tables import write_sweep
    from affray.terminal.studies import sweep_digest

    playing = _playing(source)
    scenario = load(**source)
    with report_file(report, files_of(scenario)) as page:
        with csv_file(out, files_of(scenario)) as table, watching(None) as watch:
            found = affray.sweep(scenario, vary, fights, metrics=metrics, progress=watch, **playing)
            if table:
                write_sweep(table, found)
        show(found, as_json, lambda: sweep_digest(found))
        if page:
            from affray.reports.figures import sweep_charts

            _report(page, found, sweep_digest(found), sweep_charts(found), scenario, playing)
    warn(found.warnings)


@click.command()
@scenario_options
@click.argument("others", nargs=-1, metavar="[OTHER]...")
@click.option(
    "--variant",
    "variants",
    multiple=True,
    metavar="CHANGES",
    help="'foes.Ogre.health=25; party.agent=casual; option=group-initiative', or the same as flags. Repeat it.",
)
@_metric_option
@_monster_option
@_fights_option(4_000)
@seed_option
@workers_option
@report_option
@json_option
def compare(
    others: tuple[str, ...],
    variants: tuple[str, ...],
    metrics: tuple[str, ...],
    monster: str | None,
    fights: int,
    report: str | None,
    as_json: bool,
    **source: Any,
) -> None:
    """Play variants on the same dice, and measure the differences.

    Each OTHER scenario is a variant too. With no variants, it ranks what each of a monster's stats and special moves
    is worth, and gives its effective level.

    \b
    affray compare three-bears --variant foes.Bear.armor=2 --variant party.agent=casual
    affray compare bell-warden
    """
    from affray.terminal.studies import compare_digest

    playing = _playing(source)
    scenario = load(**source)
    files = {each: load(**{**source, "scenario": each}) for each in others}
    named: dict[str, str | Scenario] = {**files, **{each: each for each in variants}}
    with report_file(report, files_of(scenario, *files.values())) as page:
        with watching(None) as watch:
            found = affray.compare(scenario, named, fights, metrics=metrics, monster=monster, progress=watch, **playing)
        show(found, as_json, lambda: compare_digest(found))
        if page:
            from affray.reports.figures import compare_charts

            _report(page, found, compare_digest(found), compare_charts(found), scenario, playing)
    warn(found.warnings)


@click.command()
@scenario_options
@_monster_option
@_fights_option(4_000)
@seed_option
@workers_option
@report_option
@json_option
def level(monster: str | None, fights: int, report: str | None, as_json: bool, **source: Any) -> None:
    """Give a monster's effective level against this party.

    That is the level of the plain creature which is as dangerous.

    \b
    affray level --party "4 tier 1" --foes troll
    """
    from affray.terminal.studies import levels_digest

    playing = _playing(source)
    scenario = load(**source)
    with report_file(report, files_of(scenario)) as page:
        with watching(None) as watch:
            found = affray.effective_level(scenario, fights, monster=monster, progress=watch, **playing)
        show(found, as_json, lambda: levels_digest(found))
        if page:
            from affray.reports.figures import levels_charts

            _report(page, found, levels_digest(found), levels_charts(found), scenario, playing)
    warn(found.warnings)


@click.command()
@click.argument("file", metavar="DAY")
@party_option
@agent_option
@change_options
@click.option("-n", "--days", type=int, default=1_000, show_default=True, help="How many days to play.")
@seed_option
@workers_option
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
    store: str | None,
    report: str | None,
    as_json: bool,
) -> None:
    """Play fights in a row, with rests between, and say who is left at each door.

    DAY is a YAML or JSON file, or an example: see `affray examples barrow-delve`.
    """
    from affray.scenarios.days import load_day
    from affray.scenarios.loading import Changes
    from affray.studies import built_in, play_days
    from affray.terminal.days import day_digest

    by_team = parse_agents(agents)
    loaded = load_day(file, Changes(party, (), sets, built_in(by_team), rules, options))
    with report_file(report, loaded.files) as page:
        with affray.Store(store) as opened, watching(days) as watch:
            found = play_days(loaded, days, seed, by_team, workers, opened, watch)
        show(found, as_json, lambda: day_digest(found, store))
        if page:
            from affray.reports.figures import day_charts

            galleries = [("", day_charts(found))]
            write_report(page, day_digest(found, store), galleries, found.warnings, seed=found.seed, days=found.days)
    warn(found.warnings)
    if found.interrupted:
        click.echo(f"Interrupted: these are the first {found.days:,} of {days:,} days.", err=True)
        raise click.exceptions.Exit(INTERRUPTED)
    if not all(story.id for story in found.notable.values()):
        raise click.exceptions.Exit(BAD_INPUT)
