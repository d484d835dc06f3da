"""The commands that ask what to change."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

import click

import affray
from affray.cli.common import (
    BAD_INPUT,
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
    workers_or_cluster_options,
)
from affray.cli.outputs import csv_file, deliver, exit_if_interrupted, files_of, report_option
from affray.cli.watching import watching

if TYPE_CHECKING:
    from affray.lab.days.result import DayResult
    from affray.lab.studies.playtest import Study
    from affray.reports.page import Gallery

OUT_OF_REACH = 1

_Study = TypeVar("_Study", bound="Study")

_vary_option = click.option(
    "--vary",
    multiple=True,
    metavar="PATH=RANGE",
    help="A whole-number field, such as foes.Ogre.health=10..60; also 10..60:5, 2,4,8 or -2..+2. At most twice.",
)
_metric_option = click.option(
    "--metric", "metrics", multiple=True, metavar="METRIC", help="A figure to lead with, such as party.death_rate."
)
_monster_option = click.option("--monster", metavar="NAME", help="Only this one. [default: each of the party's foes]")


def _fights_option(default: int) -> Callable[[Command], Command]:
    return click.option("-n", "--fights", type=int, default=default, show_default=True, help="For each row.")


class _Session:
    """What every study's command does around the study itself."""

    def __init__(self, flags: dict[str, Any]) -> None:
        self.report, self.as_json = flags.pop("report"), flags.pop("as_json")
        self.playing = {
            "seed": flags.pop("seed"),
            "workers": flags.pop("workers"),
            "cluster": flags.pop("cluster"),
            "agents": own_agents(flags["agents"]),
        }
        self.scenario = load(**flags)
        self.inputs = files_of(self.scenario)

    def play(self, study: Callable[..., _Study], *given: object, **named: object) -> _Study:
        with watching() as watch:
            return study(self.scenario, *given, **named, **self.playing, watch=watch)

    def deliver(self, find: Callable[[], _Study]) -> _Study:
        from affray.terminal.studies import study_digest

        return deliver(find, study_digest, self._illustrate, self.report, self.inputs, self.as_json)

    def _illustrate(self, found: Study) -> tuple[list[Gallery], dict[str, Any]]:
        """After the study's own charts come those of the one fight that it is mostly about."""
        from affray.lab.arguments import runner_for
        from affray.lab.studies.balance import Balance
        from affray.lab.studies.playtest import Playtest
        from affray.reports.chart_choice import batch_charts, study_charts
        from affray.reports.notable_fights import narrated_sample
        from affray.terminal.metrics import field_in_words

        sets = found.best.set if isinstance(found, Balance) else ()
        figures = {path: int(value) for path, _, value in (each.rpartition("=") for each in sets)}
        workers, cluster = self.playing["workers"], self.playing["cluster"]
        with watching() as watch, runner_for(found.fights, workers=workers, cluster=cluster, watch=watch) as runner:
            sample = Playtest(self.scenario, found.seed, self.playing["agents"], runner).in_detail(
                figures, found.fights
            )
        changes = ", ".join(f"{field_in_words(path)} {value}" for path, value in figures.items())
        heading = f"The fight with {changes}" if changes else "The fight as written"
        charts, narrated = batch_charts(sample.arena, sample.totals), narrated_sample(sample.job, sample.totals)
        return [("", study_charts(found)), (heading, [*charts, *narrated])], {}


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
@workers_or_cluster_options
@report_option
@json_option
def balance(
    vary: tuple[str, ...],
    targets: tuple[str, ...],
    monster: str | None,
    precision: str | None,
    fights: int | None,
    **flags: Any,
) -> None:
    """Find the number that makes a fight what you want.

    With no --vary, it offers the smallest changes to a monster that get there.

    \b
    affray balance three-bears --vary foes.Bear.health=10..60 --target party.win_rate=0.8
    affray balance bell-warden --target 'party.down_rate>=0.4' --target 'party.death_rate<=0.05'
    """
    session = _Session(flags)
    size = {"precision": precision, "fights": fights}
    found = session.deliver(lambda: session.play(affray.balance, targets, vary, monster=monster, **size))
    if found.status == "out of reach":
        raise click.exceptions.Exit(OUT_OF_REACH)


@click.command()
@scenario_options
@_vary_option
@_metric_option
@_fights_option(2_000)
@seed_option
@workers_or_cluster_options
@click.option("--out", metavar="FILE.csv", help="Also write a row for each value.")
@report_option
@json_option
def sweep(
    vary: tuple[str, ...],
    metrics: tuple[str, ...],
    fights: int,
    out: str | None,
    **flags: Any,
) -> None:
    """Play every value of one or two fields, as a table or heat map.

    \b
    affray sweep three-bears --vary foes.Bear.count=1..5 --vary foes.Bear.health=10..40:10
    """
    from affray.reports.csv_tables import write_sweep

    session = _Session(flags)

    def find() -> Study:
        with csv_file(out, session.inputs) as table:
            found = session.play(affray.sweep, vary, fights, metrics=metrics)
            if table is not None:
                write_sweep(table, found)
        return found

    session.deliver(find)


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
@workers_or_cluster_options
@report_option
@json_option
def compare(
    others: tuple[str, ...],
    variants: tuple[str, ...],
    metrics: tuple[str, ...],
    monster: str | None,
    fights: int,
    **flags: Any,
) -> None:
    """Play variants on the same dice, and measure the differences.

    Each OTHER scenario is a variant too. With no variants, it ranks what each of a monster's stats and special moves
    is worth, and gives its effective level.

    \b
    affray compare three-bears --variant foes.Bear.armor=2 --variant party.agent=casual
    affray compare bell-warden
    """
    session = _Session(flags)
    files = {each: load(**{**flags, "scenario": each}) for each in others}
    session.inputs += files_of(*files.values())
    named = {**files, **{each: each for each in variants}}
    session.deliver(lambda: session.play(affray.compare, named, fights, metrics=metrics, monster=monster))


@click.command()
@scenario_options
@_monster_option
@_fights_option(4_000)
@seed_option
@workers_or_cluster_options
@report_option
@json_option
def level(monster: str | None, fights: int, **flags: Any) -> None:
    """Give a monster's effective level against this party.

    That is the level of the plain creature which is as dangerous.

    \b
    affray level --party "4 tier 1" --foes troll
    """
    session = _Session(flags)
    session.deliver(lambda: session.play(affray.effective_level, fights, monster=monster))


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
    from affray.scenarios.days import load_day
    from affray.scenarios.loading import Changes
    from affray.terminal.days import day_digest

    by_team = parse_agents(agents)
    loaded = load_day(file, Changes(party, (), sets, built_in(by_team), rules, options))
    warn(loaded.quotations)

    def find() -> DayResult:
        with affray.Store(store) as opened, watching() as watch:
            return play_days(loaded, days, seed, by_team, opened, workers=workers, cluster=cluster, watch=watch)

    def illustrate(found: DayResult) -> tuple[list[Gallery], dict[str, Any]]:
        from affray.reports.chart_choice import day_charts
        from affray.reports.notable_fights import narrated_days

        with affray.Store(store) as opened:
            return [("", [*day_charts(found), *narrated_days(found, opened)])], {"days": found.days}

    found = deliver(find, lambda found: day_digest(found, store), illustrate, report, loaded.files, as_json)
    exit_if_interrupted(found, f"{found.days:,} of {days:,} days")
    if not all(summary.id for summary in found.notable.values()):
        raise click.exceptions.Exit(BAD_INPUT)
