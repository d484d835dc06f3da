"""The commands that look at a scenario without playing it."""

from __future__ import annotations

from typing import Any

import click

import affray
from affray.cli.common import (
    json_option,
    load,
    own_agents,
    print_json,
    scenario_options,
    warn,
)
from affray.engine.base.errors import Diagnostic, ScenarioError
from affray.engine.base.text import without_passwords


@click.command()
@scenario_options
@json_option
def check(as_json: bool, **source: Any) -> None:
    """List a scenario's mistakes or, if it has none, show how it was understood."""
    from affray.lab.parallel.jobs import job_for

    try:
        scenario = load(**source)
        job_for(scenario, 0, own_agents(source["agents"]))
    except ScenarioError as error:
        if as_json:
            print_json({"diagnostics": [_as_data(each) for each in error.diagnostics]})
        raise
    warnings = affray.check(scenario)
    if as_json:
        import msgspec

        setup = scenario.setup
        everything = [*scenario.quotations, *warnings]
        found = {"warnings": everything, "unmodelled": setup.unmodelled, "diagnostics": []}
        print_json({"scenario": msgspec.to_builtins(setup), **found})
    else:
        from affray.terminal.roster import print_roster

        print_roster(scenario, len(scenario.quotations) + len(warnings))
    warn(warnings)


def _as_data(diagnostic: Diagnostic) -> dict[str, object]:
    """A store's URL may have been given in the place of a file."""
    return {
        key: without_passwords(value) if isinstance(value, str) else value for key, value in vars(diagnostic).items()
    }


@click.command()
@scenario_options
@click.option("--pc", metavar="NAME", help="Who rolls. [default: the first PC]")
@click.option("--foe", metavar="NAME", help="Against whom. [default: the first enemy]")
@click.option("--attack", metavar="NAME", help="Only this attack, the PC's or the foe's.")
@click.option("--difficulty", type=int, metavar="D", help="A task of this difficulty, in place of a foe.")
@click.option("--stat", metavar="STAT", help="The task's stat. [default: might]")
@click.option("--skill", metavar="NAME", help="The task's skill.")
@json_option
def odds(as_json: bool, **flags: Any) -> None:
    """Give the exact chance, cost and damage of one roll at each level of Effort.

    \b
    affray odds three-bears --pc Wren --foe Bear
    affray odds --party "tier 3" --difficulty 5 --stat speed
    """
    question = {key: flags.pop(key) for key in ("pc", "foe", "attack", "difficulty", "stat", "skill")}
    if flags["scenario"] is None and (flags["foes"] or question["difficulty"] is not None):
        # A task needs no foe, and the odds against a foe need no particular PC.
        flags.update(party=flags["party"] or ["tier 1"], foes=flags["foes"] or ["level 1"])
    scenario = load(**flags)
    tables = affray.odds(scenario, **question)
    if as_json:
        import msgspec

        print_json({"odds": msgspec.to_builtins(tables)})
    else:
        from affray.terminal.odds import print_odds

        print_odds(tables, scenario.setup)
    warn(scenario.warnings)


@click.command()
def schema() -> None:
    """Print the JSON Schema of scenario files, for editors."""
    from affray.scenarios.json_schema import scenario_schema

    print_json(scenario_schema())


@click.command()
@click.argument("name", required=False)
def examples(name: str | None) -> None:
    """List the example scenarios, or print one to start your own from."""
    from affray.engine.base.errors import suggest
    from affray.scenarios import loading
    from affray.scenarios.document.files import read_shipped
    from affray.terminal.console import open_console, print_table

    paths = loading.examples()
    if name is None:
        rows = [(each, read_shipped(path).get("description", "")) for each, path in paths.items()]
        print_table(open_console(), ("example", "what it asks"), rows, "ll")
    elif name in paths:
        click.echo(paths[name].read_text("utf-8"), nl=False)
    else:
        raise ScenarioError(f"there is no example {name!r}.", suggest(name, paths))
