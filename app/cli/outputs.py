"""Where a result goes: the terminal or JSON, and the files of --report and --out."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TextIO, TypeVar

import click

from affray.cli.common import INTERRUPTED, print_json, stacked, warn

if TYPE_CHECKING:
    from affray.digests.digest import Digest
    from affray.engine.specs.setup import Setup
    from affray.lab.batch.result import Finding, Result
    from affray.lab.days.result import DayResult
    from affray.lab.fights.explanations import Explanations
    from affray.lab.studies.playtest import Study
    from affray.replays.encounter import Encounter
    from affray.reports.page import Extras
    from affray.scenarios.loading import Scenario

_Found = TypeVar("_Found", bound="Result | Study | DayResult")

force_option = click.option(
    "--force",
    is_flag=True,
    expose_value=False,
    callback=lambda ctx, _, wanted: ctx.meta.update({"affray.force": wanted}),
    help="Let an output replace a file that Affray did not write.",
)
report_option = stacked(
    click.option("--report", metavar="FILE.html", help="Also write a page with charts, to keep or share."), force_option
)
details_option = click.option("--details", is_flag=True, help="Show every combatant, move and assumption.")
# These change where a result goes, and not what it is.
_BESIDE_THE_POINT = ("report", "out", "store", "keep", "workers", "cluster", "details", "as_json")


def is_forced() -> bool:
    return bool(click.get_current_context().meta.get("affray.force"))


def files_of(*scenarios: Scenario) -> list[Path]:
    return [path for each in scenarios if each.origin for path in each.origin.files]


def csv_file(name: str | None, inputs: Iterable[Path]) -> AbstractContextManager[TextIO | None]:
    from affray.reports.output_files import TABLE, output_file

    return output_file(name, TABLE, inputs, force=is_forced())


def html_file(name: str | None, inputs: Iterable[Path]) -> AbstractContextManager[TextIO | None]:
    from affray.reports.output_files import PAGE, output_file

    return output_file(name, PAGE, inputs, force=is_forced())


def exit_if_interrupted(found: Result | DayResult, played: str) -> None:
    if found.interrupted:
        click.echo(f"Interrupted: these are the first {played}.", err=True)
        raise click.exceptions.Exit(INTERRUPTED)


def show(found: Finding, as_json: bool, digest: Callable[[], Digest]) -> None:
    if as_json:
        print_json(found.to_dict())
    else:
        from affray.terminal.digest import print_digest

        print_digest(digest())


def brief_digest(result: Result, setup: Setup, store: str | None) -> Digest:
    from affray.digests.brief import brief_digests
    from affray.terminal.digest import fitting_the_screen

    return fitting_the_screen(partial(brief_digests, result, setup, store))


def fight_summary(fight: Encounter) -> dict[str, object]:
    fork = fight.recipe.fork
    return {
        "id": fight.id.hex,
        "seed": fight.recipe.seed,
        "fight": fight.fight,
        "winner": fight.winner,
        "rounds": fight.rounds,
        "events": len(fight.events),
        "unmodelled": fight.recipe.scenario.unmodelled,
        "table_dice": fight.recipe.has_table_dice,
        "parent": fork and fork.parent.hex,
        "forked_at": fork and fork.at,
    }


def show_fight(
    fight: Encounter, log: str | None, store: str | None, as_json: bool, explanations: Explanations | None = None
) -> None:
    """One that has just been played and stored. A fork is told from where it parts from its parent."""
    from affray.narration.fights import explained
    from affray.replays.logfile import write_log
    from affray.shell_lines import replay_command
    from affray.terminal.fights import print_fight
    from affray.words import counted

    if log is not None:
        write_log(fight, log, force=is_forced())
    if as_json:
        weighed = {} if explanations is None else {"explanations": explained(fight, explanations)}
        print_json({**fight_summary(fight), "state": fight.state.to_dict(), **weighed})
    else:
        footer = f"Stored. For the state after any event: {replay_command(fight.id.hex[:10], store)} --at N"
        print_fight(fight, len(fight.events), footer, explanations, fight.recipe.fork.at if fight.recipe.fork else 0)
    given, spare = len(fight.recipe.dice), fight.unused_dice
    if given and spare > 0:
        warn(
            [f"The fight was over after {given - spare} of the table's rolls, so {counted(spare, 'roll')} went unused."]
        )
    elif given and spare < 0:
        warn([f"The table's rolls ran out after {given}, so the other {-spare} came from seed {fight.recipe.seed}."])


def deliver(
    find: Callable[[], _Found],
    digest: Callable[[_Found], Digest],
    illustrate: Callable[[_Found], tuple[Extras, dict[str, Any]]],
    report: str | None,
    inputs: Iterable[Path],
    as_json: bool,
    brief: Callable[[_Found], Digest] | None = None,
) -> _Found:
    """`illustrate` gives a report's extras, and the options whose values were settled only by playing. A `brief`
    takes the digest's place in the terminal.

    The page comes first, so that a closed pipe does not lose it; and the result is shown whatever becomes of the page.
    """
    found = None
    try:
        with html_file(report, inputs) as page:
            found = find()
            if page is not None:
                from affray.reports.page import report_page

                extras, settled = illustrate(found)
                command = _command({"seed": found.seed, **settled})
                page.write(report_page(digest(found), extras, found.warnings, command))
    finally:
        if found is not None:
            show(found, as_json, partial(brief or digest, found))
            warn(found.warnings)
    return found


def _command(settled: dict[str, Any]) -> str:
    from affray.shell_lines import shell_line

    context = click.get_current_context()
    words = ["affray", context.info_name or ""]
    for parameter in context.command.params:
        name = parameter.name or ""
        is_given = context.get_parameter_source(name) is click.core.ParameterSource.COMMANDLINE
        value = settled.get(name, context.params.get(name) if is_given and name not in _BESIDE_THE_POINT else None)
        flag = [] if isinstance(parameter, click.Argument) else parameter.opts[:1]
        for each in value if isinstance(value, tuple) else () if value is None else (value,):
            words += flag if each is True else [*flag, str(each)]
    return shell_line(words)
