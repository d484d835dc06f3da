"""The commands that look after the store."""

from __future__ import annotations

from pathlib import Path

import click

import affray
from affray.cli.common import (
    json_option,
    print_json,
    store_option,
    warn,
)
from affray.cli.outputs import force_option, is_forced
from affray.engine.base.errors import AffrayError

_LISTED = 20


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
    from affray.lab.records.listing import Filters, read_listing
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
@force_option
@store_option
@json_option
def export(records: tuple[str, ...], destination: str, store: str | None, as_json: bool) -> None:
    """Write stored fights to log files, which `affray import` reads back.

    A batch or a day stands for its stored fights. In a folder, each file is named by its fight's id.
    """
    from affray.engine.base.text import made_plain
    from affray.replays.export_import import export_fights

    there, paths = _files_at(Path(destination)), []
    with affray.Store(store) as opened, opened.snapshot():
        for path in export_fights(opened, records, Path(destination), force=is_forced()):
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
    from affray.words import counted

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


@click.command()
@click.option("--older-than", metavar="AGE", help="Also delete what was last stored this long ago: 12h, 30d, 6mo.")
@click.option("--dry-run", is_flag=True, help="Say what would go, and delete nothing.")
@store_option
@json_option
def prune(older_than: str | None, dry_run: bool, store: str | None, as_json: bool) -> None:
    """Free the store of what belongs to nothing, or is old, for good.

    With no flag, only the fights that a broken-off batch left behind go.

    \b
    affray prune --older-than 30d --dry-run
    """
    from affray.terminal.listing import print_pruned

    found = affray.prune(older_than=older_than, dry_run=dry_run, store=store)
    if as_json:
        print_json(found.to_dict())
    else:
        print_pruned(found, _LISTED)
    warn(found.warnings)
