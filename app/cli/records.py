"""The commands that watch, audit and fork a record."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

import affray
from affray.cli.common import (
    BAD_INPUT,
    UNVERIFIED,
    agent_option,
    dice_option,
    json_option,
    keep_option,
    parse_agents,
    print_json,
    seed_option,
    store_option,
    warn,
    workers_option,
)
from affray.cli.outputs import (
    brief_digest,
    details_option,
    exit_if_interrupted,
    fight_summary,
    force_option,
    html_file,
    show,
    show_fight,
)
from affray.cli.watching import watching
from affray.engine.base.errors import AffrayError

if TYPE_CHECKING:
    from affray.replays.day import Day

FAILED_AUDIT = 1

_fight_option = click.option(
    "--fight", type=int, metavar="I", help="When FIGHT is a batch, its fight I, from 0; when a day, from 1."
)


@click.command()
@click.argument("record", metavar="FIGHT")
@click.option("--at", type=int, metavar="N", help="Stop after event N and show the state there.")
@_fight_option
@click.option("--html", metavar="FILE.html", help="Write a page that plays it, in place of telling it.")
@force_option
@click.option(
    "--rollouts",
    type=click.IntRange(0, 100_000),
    metavar="N",
    help="Fights behind each point of that page's chance to win; 0 leaves the line out. [default: 200]",
)
@workers_option
@store_option
@json_option
def replay(
    record: str,
    at: int | None,
    fight: int | None,
    html: str | None,
    rollouts: int | None,
    workers: int | None,
    store: str | None,
    as_json: bool,
) -> None:
    """Rebuild a fight event by event, or watch it in a page.

    FIGHT is a stored id, the start of one, or a log file. A stored day is told door by door.
    """
    from affray.references import is_stored
    from affray.replays.day import Day

    if rollouts is not None and html is None:
        raise AffrayError("--rollouts goes with --html.")
    day, fights = None, []
    if fight is None and is_stored(record):
        with affray.Store(store) as opened, opened.snapshot():
            if isinstance(found := opened.get(record), Day) and at is None:
                day, fights = found, [opened.fight(each) for each in found.fights]
    fights = fights or [affray.replay(record, fight=fight, store=store)]
    first = fights[0]
    until = len(first.events) if at is None else at
    state = first.state_at(until)
    if html is not None:
        _write_viewer(html, record, fights, day, at or 0, rollouts, workers)
    if day is not None and (as_json or html is None):
        _tell_day(day, store, as_json)
    elif as_json:
        print_json({**fight_summary(first), "at": until, "state": state.to_dict()})
    elif html is None:
        from affray.terminal.fights import print_fight

        print_fight(first, until)
    warn(warning for each in fights for warning in _doubts_about(each))


def _doubts_about(fight: affray.Encounter) -> list[str]:
    edited = fight.transcript.first_edit()
    changed = f"This record was changed after the fight, {f'from event {edited}' if edited else 'in its header'}."
    return [
        *([f"{changed} `affray audit` says more."] if edited is not None else []),
        *([] if fight.is_over else [f"This record stops at event {len(fight.events)}, before the end of the fight."]),
    ]


def _write_viewer(
    name: str,
    record: str,
    fights: list[affray.Encounter],
    day: Day | None,
    at: int,
    rollouts: int | None,
    workers: int | None,
) -> None:
    from affray.engine.base.text import made_plain
    from affray.lab.arguments import runner_for
    from affray.reports.viewer.page import USUAL_ROLLOUTS, viewer_page

    with html_file(name, [Path(record)]) as file, runner_for(workers=workers) as runner:
        assert file is not None
        file.write(viewer_page(fights, day, at, USUAL_ROLLOUTS if rollouts is None else rollouts, runner))
    click.echo(f"Wrote {made_plain(name)}. Open it in a browser.", err=True)


def _tell_day(day: Day, store: str | None, as_json: bool) -> None:
    from affray.digests.days import day_summary_digest
    from affray.lab.days.summary import stored_summary

    summary = stored_summary(day)
    gaps = list(dict.fromkeys(gap for leg in day.itinerary.legs for gap in leg.setup.unmodelled))
    show(summary, as_json, lambda: day_summary_digest(day.itinerary.name, day.recipe.seed, summary, gaps, store))


@click.command()
@click.argument("record", required=False)
@store_option
@json_option
def audit(record: str | None, store: str | None, as_json: bool) -> None:
    """Check that a record follows from its scenario, dice and choices.

    RECORD is a log or a folder of them, a stored fight, batch or day, or a store: by default, the whole store.
    The exit status is 0 if all of it was verified, 1 if any of it fails, and 3 if some could not be verified.
    """
    with watching(hint=False) as watch:
        found = affray.audit(record, store=store, watch=watch)
    if as_json:
        print_json(found.to_dict())
    else:
        from affray.terminal.audits import print_audit

        print_audit(found)
    if not found.ok:
        raise click.exceptions.Exit(FAILED_AUDIT if found.has_failed else UNVERIFIED)


@click.command()
@click.argument("record", metavar="FIGHT")
@click.option("--at", type=int, metavar="N", help="Go on from the start of the turn that holds event N.")
@_fight_option
@click.option("-n", "--fights", type=int, help="Play so many, and give the odds from there. [default: one, told]")
@seed_option
@click.option("--same-dice", is_flag=True, help="Go on with the dice that the fight itself would have had.")
@dice_option
@agent_option
@click.option(
    "--set", "sets", multiple=True, metavar="TEAM.MEMBER.FIELD=VALUE", help="Change one figure from there on."
)
@workers_option
@keep_option
@click.option("--log", metavar="FILE.jsonl", help="Also write the one fight to a log file.")
@force_option
@store_option
@details_option
@json_option
def fork(
    record: str,
    at: int | None,
    fights: int | None,
    agents: tuple[str, ...],
    sets: tuple[str, ...],
    dice: str | None,
    log: str | None,
    store: str | None,
    details: bool,
    as_json: bool,
    **flags: Any,
) -> None:
    """Go on from a point in a fight with other dice, agents or stats.

    FIGHT is a stored id or a log file. A day goes on to its end, from its door --fight I or from --at N in that fight.

    \b
    affray fork 3fa81c --at 120 -n 2000
    affray fork 3fa81c --at 120 --same-dice --set party.Odo.armor=light
    """
    from affray.digests.batch import result_digest
    from affray.digests.days import day_digest
    from affray.forking import parent_in
    from affray.lab.days.result import DayResult
    from affray.lab.fights.forks import stand_ins
    from affray.replays.day import Day
    from affray.reports.output_files import require_not_an_input

    if at is None and flags["fight"] is None:
        raise AffrayError("say where to fork with --at N, or for a day --fight I. `affray replay` gives the numbers.")
    if fights is None and flags["keep"] != "notable":
        raise AffrayError("--keep is for a batch. Give -n too.")
    if log is not None and fights is not None:
        raise AffrayError("--log is for one fight. For a batch, use --keep all and `affray export`.")
    if log is not None:
        require_not_an_input(log, [Path(record)])
    with affray.Store(store) as opened, watching() as watch:
        changes = {"set": sets, "dice": dice or (), "agents": parse_agents(agents), **flags}
        parent = parent_in(record, flags["fight"], opened)
        found = affray.fork(parent, at or 0, fights, store=opened, watch=watch, **changes)
        if isinstance(found, affray.Encounter):
            show_fight(found, log, store, as_json)
            return warn(stand_ins(parent.fight, found.recipe.scenario, changes["agents"]))
        reference = found.notable["typical"].id if isinstance(found, DayResult) else found.batch
        stored = opened.get(reference) if reference else None
    if isinstance(found, DayResult):
        if fights is None and isinstance(stored, Day):
            _tell_day(stored, store, as_json)
        else:
            show(found, as_json, lambda: day_digest(found, store))
    else:
        digest = result_digest if details else brief_digest
        show(found, as_json, lambda: digest(found, parent.fight.recipe.scenario, store))
    warn([*found.warnings, *(["--log is for one fight, and this is a day."] if log else [])])
    exit_if_interrupted(found, f"{found.days:,} days" if isinstance(found, DayResult) else f"{found.fights:,} fights")
    if stored is None:
        raise click.exceptions.Exit(BAD_INPUT)
    return None
