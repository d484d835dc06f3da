"""The commands about what has been recorded."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

import affray
from affray.cli.common import (
    BAD_INPUT,
    agent_option,
    dice_option,
    json_option,
    keep_option,
    parse_agents,
    print_json,
    seed_option,
    store_option,
    warn,
    watching,
    workers_option,
)
from affray.cli.outputs import details_option, fight_summary, show, show_fight
from affray.engine.errors import AffrayError

if TYPE_CHECKING:
    from affray.replays.day import Day

FAILED_AUDIT = 1
_LISTED = 20

_fight_option = click.option(
    "--fight", type=int, metavar="I", help="When FIGHT is a batch, its fight I, from 0; when a day, from 1."
)


@click.command()
@click.argument("record", metavar="FIGHT")
@click.option("--at", type=int, metavar="N", help="Stop after event N and show the state there.")
@_fight_option
@click.option("--html", metavar="FILE.html", help="Write a page that plays it, in place of telling it.")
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
        with affray.Store(store) as opened:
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
    from affray.arguments import runner_for
    from affray.engine.text import made_plain
    from affray.reports.files import output_file
    from affray.reports.viewer import USUAL_ROLLOUTS, viewer_page

    with output_file(name, (".html", ".htm"), [Path(record)]) as file, runner_for(workers, None) as runner:
        assert file is not None
        file.write(viewer_page(fights, day, at, USUAL_ROLLOUTS if rollouts is None else rollouts, runner))
    click.echo(f"Wrote {made_plain(name)}. Open it in a browser.", err=True)


def _tell_day(day: Day, store: str | None, as_json: bool) -> None:
    from affray.lab.days.story import story_of
    from affray.terminal.days import story_digest

    story = story_of(day)
    gaps = list(dict.fromkeys(gap for leg in day.itinerary.legs for gap in leg.setup.unmodelled))
    show(story, as_json, lambda: story_digest(day.itinerary.name, day.recipe.seed, story, gaps, store))


@click.command()
@click.argument("record", required=False)
@store_option
@json_option
def audit(record: str | None, store: str | None, as_json: bool) -> None:
    """Check that a record follows from its scenario, dice and choices.

    RECORD is a log or a folder of them, a stored fight, batch or day, or a store: by default, the whole store.
    """
    with watching(None, hint=False) as watch:
        found = affray.audit(record, store=store, progress=watch)
    if as_json:
        print_json(found.to_dict())
    else:
        from affray.terminal.audits import print_audit

        print_audit(found)
    if not found.ok:
        raise click.exceptions.Exit(FAILED_AUDIT)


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
    from affray.forking import parent_in
    from affray.lab.days.result import DayResult
    from affray.lab.forks import stand_ins
    from affray.replays.day import Day
    from affray.terminal.brief import brief_digest
    from affray.terminal.days import day_digest
    from affray.terminal.results import result_digest

    if at is None and flags["fight"] is None:
        raise AffrayError("say where to fork with --at N, or for a day --fight I. `affray replay` gives the numbers.")
    if fights is None and flags["keep"] != "notable":
        raise AffrayError("--keep is for a batch. Give -n too.")
    if log is not None and fights is not None:
        raise AffrayError("--log is for one fight. For a batch, use --keep all and `affray export`.")
    with affray.Store(store) as opened, watching(fights) as watch:
        changes = {"set": sets, "dice": dice or (), "agents": parse_agents(agents), **flags}
        parent = parent_in(record, flags["fight"], opened)
        found = affray.fork(parent, at or 0, fights, store=opened, progress=watch, **changes)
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
    if stored is None:
        raise click.exceptions.Exit(BAD_INPUT)
    return None


@click.command("list")
@click.option("--scenario", metavar="TEXT", help="Only those with this in their name.")
@click.option("--batch", metavar="ID", help="Only the fights of this batch or day.")
@click.option("--winner", metavar="TEAM", help="Only fights that this team won, or that were a 'draw'.")
@click.option("--deaths", metavar="RANGE", help="Only fights in which so many PCs died: 2, 2.. or 1..3.")
@click.option("--rounds", metavar="RANGE", help="Only fights of this length: 5, ..3, 10.. or 4..6.")
@click.option("--all", "everything", is_flag=True, help=f"Not only the newest {_LISTED}. JSON always has all.")
@click.option("--rebuild", is_flag=True, help="First work the list out again from the stored events.")
@store_option
@json_option
def list_stored(everything: bool, rebuild: bool, store: str | None, as_json: bool, **filters: str | None) -> None:
    """Show the stored batches, days and fights, newest first.

    \b
    affray list --batch 3fa81c --winner foes --deaths 1..
    """
    from affray.lab.listing import Filters, read_listing
    from affray.terminal.listing import print_listing

    with affray.Store(store) as opened:
        if rebuild and opened.exists:
            opened.project(afresh=True)
        listing, warnings = read_listing(opened, Filters(**filters), None if everything or as_json else _LISTED)
        if store is not None and not opened.exists:
            warnings.append(f"There is no store at {opened.path}.")
    if as_json:
        print_json(listing)
    else:
        print_listing(listing, f"Nothing {'like that ' * any(filters.values())}is stored in {opened.path}.")
    warn(warnings)


@click.command()
@click.argument("records", nargs=-1, required=True, metavar="ID...")
@click.option("--to", "destination", default=".", metavar="FOLDER|FILE.jsonl", help="[default: this folder]")
@store_option
@json_option
def export(records: tuple[str, ...], destination: str, store: str | None, as_json: bool) -> None:
    """Write stored fights to log files, which `affray import` reads back.

    A batch or a day stands for its stored fights. In a folder, each file is named by its fight's id.
    """
    from affray.engine.text import made_plain
    from affray.replays.shipping import export_fights

    there, paths = _files_at(Path(destination)), []
    with affray.Store(store) as opened:
        for path in export_fights(opened, records, Path(destination)):
            paths.append(str(path))
            warn([f"{path} was there already, and has been replaced."] if path in there else [])
    if as_json:
        print_json({"logs": paths})
    else:
        click.echo("\n".join(map(made_plain, paths)))


def _files_at(path: Path) -> set[Path]:
    try:
        return {path} if path.is_file() else set(path.iterdir())
    except (OSError, ValueError):
        return set()


@click.command()
@click.argument("record", metavar="ID")
@store_option
@json_option
def delete(record: str, store: str | None, as_json: bool) -> None:
    """Delete a batch or a day with its fights, or one fight, for good.

    A fight stays if another batch or day has it, or if it was stored for its own sake.
    """
    from affray.terminal.console import counted

    with affray.Store(store) as opened:
        known = opened.find(record)
        # A slip of the finger must not pick a record that happens to begin so.
        if len(record.strip()) < 6:
            raise AffrayError(f"to delete a record, give at least 6 characters of its id: {known.hex[:10]}.")
        gone, stayed = opened.delete(known)
    if as_json:
        print_json({"deleted": known.hex, "fights": gone, "fights_kept": stayed})
    else:
        kept = f" {counted(stayed, 'fight')} stayed, since something else may want {'it' if stayed == 1 else 'them'}."
        fights = f" and {counted(gone, 'fight')}" if gone else ""
        click.echo(f"Deleted {known.hex[:10]}{fights}.{kept if stayed else ''}")
