"""The commands that ask what to change."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

import click

import affray
from affray.cli.common import (
    Command,
    json_option,
    load,
    own_agents,
    scenario_options,
    seed_option,
    stacked,
    workers_or_cluster_options,
)
from affray.cli.outputs import csv_file, deliver, files_of, report_option
from affray.cli.watching import watching

if TYPE_CHECKING:
    from affray.digests.digest import Digest
    from affray.lab.studies.playtest import Study
    from affray.lab.studies.sweep import Sweep
    from affray.reports.page import Extras

OUT_OF_REACH = 1

_Study = TypeVar("_Study", bound="Study")

_session_options = stacked(seed_option, workers_or_cluster_options, report_option, json_option)
_vary_option = click.option(
    "--vary",
    multiple=True,
    metavar="PATH=RANGE",
    help="A whole-number field, such as foes.Ogre.health=10..60; also 10..60:5, 2,4,8, -2..+2, or for damage "
    "minor..major. At most twice.",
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
        self.playing: dict[str, Any] = {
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

    def deliver(
        self,
        find: Callable[[], _Study],
        digest: Callable[[_Study], Digest],
        featured: Callable[[_Study], Sequence[str]] = lambda _: (),
    ) -> _Study:
        """A report also shows one fight in detail: as written, or with the `featured` changes."""

        def illustrate(found: _Study) -> tuple[Extras, dict[str, Any]]:
            return self._in_detail(found, featured(found)), {}

        return deliver(find, digest, illustrate, self.report, self.inputs, self.as_json)

    def _in_detail(self, found: Study, sets: Sequence[str]) -> Extras:
        from affray.digests.batch_charts import batch_charts
        from affray.digests.names import field_in_words
        from affray.lab.studies.playtest import playtest_of
        from affray.reports.notable_fights import narrated_sample
        from affray.reports.page import Extras
        from affray.scenarios.document.wound_words import points_of_wound

        written = {path: value for path, _, value in (each.rpartition("=") for each in sets)}
        values = {path: points_of_wound(value) or int(value) for path, value in written.items()}
        playing: dict[str, Any] = self.playing | {"seed": found.seed}
        with watching() as watch, playtest_of(self.scenario, found.fights, **playing, watch=watch) as playtest:
            sample = playtest.in_detail(values, found.fights)
        changes = ", ".join(f"{field_in_words(path)} {value}" for path, value in written.items())
        heading = f"The fight with {changes}" if changes else "The fight as written"
        return Extras(
            narrated_sample(sample.job, sample.totals), list(batch_charts(sample.arena, sample.totals)), heading
        )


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
@_session_options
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
    from affray.digests.balance import balance_digest

    session = _Session(flags)
    find = partial(session.play, affray.balance, targets, vary, monster=monster, precision=precision, fights=fights)
    found = session.deliver(find, balance_digest, lambda found: found.best.set)
    if found.status == "out of reach":
        raise click.exceptions.Exit(OUT_OF_REACH)


@click.command()
@scenario_options
@_vary_option
@_metric_option
@_fights_option(2_000)
@click.option("--out", metavar="FILE.csv", help="Also write a row for each value.")
@_session_options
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
    from affray.digests.sweep import sweep_digest
    from affray.reports.csv_tables import write_sweep

    session = _Session(flags)

    def find() -> Sweep:
        with csv_file(out, session.inputs) as table:
            found = session.play(affray.sweep, vary, fights, metrics=metrics)
            if table is not None:
                write_sweep(table, found)
        return found

    session.deliver(find, sweep_digest)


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
@_session_options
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
    affray compare three-bears --variant rules=cypher-2026
    affray compare bell-warden
    """
    from affray.digests.compare import comparison_digest

    session = _Session(flags)
    files = {each: load(**{**flags, "scenario": each}) for each in others}
    session.inputs += files_of(*files.values())
    named = {**files, **{each: each for each in variants}}
    session.deliver(
        lambda: session.play(affray.compare, named, fights, metrics=metrics, monster=monster), comparison_digest
    )


@click.command()
@scenario_options
@_monster_option
@_fights_option(4_000)
@_session_options
def level(monster: str | None, fights: int, **flags: Any) -> None:
    """Give a monster's effective level against this party.

    That is the level of the plain creature which is as dangerous.

    \b
    affray level --party "4 tier 1" --foes troll
    """
    from affray.digests.levels import levels_digest

    session = _Session(flags)
    session.deliver(lambda: session.play(affray.effective_level, fights, monster=monster), levels_digest)
