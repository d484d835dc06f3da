"""The command that turns other people's files into members."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from affray.cli.common import json_option, print_json, print_yaml, warn
from affray.engine.errors import ScenarioError

if TYPE_CHECKING:
    from affray.scenarios.importers import Imported


@click.command("import")
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@click.option("--as-is", is_flag=True, help="Keep wounds, spent points and used rests. [default: arrive rested]")
@json_option
def import_files(files: tuple[str, ...], as_is: bool, as_json: bool) -> None:
    """Turn Foundry VTT actors, stat blocks and spreadsheets into members of a scenario.

    \b
    affray import actors/mira.json monsters.md > cast.yaml
    affray import -        reads standard input
    """
    members: list[dict[str, Any]] = []
    warnings: list[str] = []
    failures: list[str] = []
    for file in files:
        try:
            imported = _read(file, as_is=as_is)
        except ScenarioError as error:
            failures.append(str(error))
        else:
            members += [found.member for found in imported.found]
            warnings += [*imported.warnings, *imported.skipped]
    if not members:
        warn(failures[:-1])
        raise ScenarioError(failures[-1])
    if as_json:
        print_json({"combatants": members, "warnings": [*warnings, *failures]})
    else:
        print_yaml(members)
    warn([*warnings, *failures])


def _read(file: str, *, as_is: bool) -> Imported:
    from affray.scenarios.importers import MOST_BYTES, import_bytes, import_path

    if file == "-":
        return import_bytes(sys.stdin.buffer.read(MOST_BYTES + 1), "standard input", as_is=as_is)
    return import_path(Path(file), as_is=as_is)
