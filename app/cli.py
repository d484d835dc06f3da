"""The `affray` command. Each command imports what it needs when it runs, so that `--help` is instant."""

from __future__ import annotations

import io
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, nullcontext
from typing import TYPE_CHECKING, Any

import click

import affray
from affray.engine.errors import AffrayError, ScenarioError
from affray.engine.text import made_plain

if TYPE_CHECKING:
    from affray.scenarios.loading import Scenario

BAD_INPUT = 2
INTERRUPTED = 130
_SLOW_SECONDS = 2.0
_LISTED = 20

_Command = Callable[..., None]


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                # A name that the terminal cannot show is no reason to lose a result.
                stream.reconfigure(errors="backslashreplace")
        try:
            return super().invoke(ctx)
        except AffrayError as error:
            click.echo(f"Error: {made_plain(str(error))}", err=True)
            ctx.exit(BAD_INPUT)
        except KeyboardInterrupt:
            click.echo("Stopped.", err=True)
            ctx.exit(INTERRUPTED)


def _is_compiled() -> bool:
    from importlib.machinery import EXTENSION_SUFFIXES
    from importlib.util import find_spec

    spec = find_spec("affray.engine.rounds")
    return bool(spec and spec.origin and spec.origin.endswith(tuple(EXTENSION_SUFFIXES)))


def _show_version(ctx: click.Context, _: click.Parameter, wanted: bool) -> None:
    if wanted:
        click.echo(f"affray {affray.__version__} ({'compiled' if _is_compiled() else 'pure Python'})")
        ctx.exit()


def _options(*options: Callable[[_Command], _Command]) -> Callable[[_Command], _Command]:
    def decorate(command: _Command) -> _Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def _note_diagnostics(ctx: click.Context, parameter: click.Parameter, value: object) -> None:
    """-v and --log-format count wherever they stand, before or after the command's name."""
    if not value:
        return
    from affray.lab import diagnostics

    ctx.meta[f"affray.{parameter.name}"] = value
    diagnostics.enable(verbosity=ctx.meta.get("affray.verbose", 1), as_json=ctx.meta.get("affray.log_format") == "json")
    ctx.call_on_close(lambda: diagnostics.enable(verbosity=0, as_json=False))


_quietly: dict[str, Any] = {"expose_value": False, "callback": _note_diagnostics}
_diagnostics = _options(
    click.option("-v", "--verbose", count=True, help="Diagnostics on standard error; -vv for more.", **_quietly),
    click.option("--log-format", type=click.Choice(["text", "json"]), help="Diagnostics in this form.", **_quietly),
)
_json = _options(click.option("--json", "as_json", is_flag=True, help="Print the result as JSON."), _diagnostics)
_store = click.option("--store", metavar="PATH", help="The store's file. [default: $AFFRAY_STORE, or your data folder]")
_seed = click.option("--seed", type=int, metavar="S", help="Fixes the dice. [default: drawn and printed]")
_scenario = _options(
    click.argument("scenario", required=False),
    click.option("--party", multiple=True, metavar="WHO", help='Pregenerated PCs, such as "4 tier 1".'),
    click.option("--foes", multiple=True, metavar="WHO", help='Creatures by level, such as "1 level 5, 6 level 2".'),
    click.option("--set", "sets", multiple=True, metavar="TEAM.MEMBER.FIELD=VALUE", help="Change one figure."),
    click.option("--agent", "agents", multiple=True, metavar="TEAM=AGENT", help="random, basic or basic:attack=1."),
    click.option("--rules", metavar="NAME", help="The ruleset: core."),
    click.option("--option", "options", multiple=True, metavar="NAME", help="An optional rule: group-initiative."),
)


def _load(scenario: str | None, sets: tuple[str, ...], agents: tuple[str, ...], **flags: Any) -> Scenario:
    by_team = {}
    for assignment in agents:
        team, equals, agent = assignment.partition("=")
        if not (team and equals and agent) or team in by_team:
            raise ScenarioError(f"--agent {assignment}: write it as TEAM=AGENT, once a team, such as party=random.")
        by_team[team] = agent
    return affray.load(scenario, set=sets, agents=by_team, **flags)


def _warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        click.echo(f"{click.style('Warning:', fg='yellow')} {made_plain(warning)}", err=True)


def _print_json(data: object) -> None:
    import json

    click.echo(json.dumps(data, indent=2))


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.option(
    "--version",
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_show_version,
    help="Show the version, and whether the engine is compiled.",
)
@_diagnostics
def main() -> None:
    """How dangerous is this Cypher System fight?

    \b
    Try:  affray sim three-bears
          affray sim --party "4 tier 1" --foes "3 level 4"
    """


@contextmanager
def _watching(fights: int) -> Iterator[Callable[[int], None]]:
    """Shows progress on a terminal, and says once how to get the fast build if the batch drags."""
    bar = None
    if sys.stderr.isatty():
        from affray.terminal.console import progress_bar

        bar = progress_bar(fights)
    hint_at = None if _is_compiled() else time.monotonic() + _SLOW_SECONDS
    with bar or nullcontext(None) as show:

        def watch(played: int) -> None:
            nonlocal hint_at
            if hint_at is not None and time.monotonic() > hint_at:
                hint_at = None
                # Plain print: while the bar is up it stands in for sys.stderr, and keeps the line above itself.
                print(
                    "This is the pure Python build; the compiled one is far faster. To get it, install a C compiler "
                    "and Python's headers, then run `pip install --force-reinstall .` in Affray's folder.",
                    file=sys.stderr,
                )
            if show:
                show(played)

        yield watch


@main.command()
@_scenario
@click.option("-n", "--fights", type=int, default=10_000, show_default=True, help="How many fights to play.")
@_seed
@click.option("--workers", type=int, metavar="N", help="Processes to use. [default: one for each core]")
@click.option(
    "--keep",
    type=click.Choice(["none", "notable"]),
    default="notable",
    show_default=True,
    help="Which fights to store beside the batch's recipe.",
)
@_store
@_json
def sim(
    fights: int, seed: int | None, workers: int | None, keep: Any, store: str | None, as_json: bool, **source: Any
) -> None:
    """Play a batch of fights and say how dangerous they are.

    SCENARIO is a YAML or JSON file, or the name of an example (see `affray examples`).
    """
    scenario = _load(**source)
    with affray.Store(store) as opened, _watching(fights) as watch:
        result = affray.simulate(scenario, fights, seed=seed, workers=workers, store=opened, keep=keep, progress=watch)
    if as_json:
        _print_json(result.to_dict())
    else:
        from affray.terminal.results import print_result

        print_result(result, scenario.setup, store)
    _warn(result.warnings)
    if result.interrupted:
        click.echo(f"Interrupted: these are the first {result.fights:,} of {fights:,} fights.", err=True)
        raise click.exceptions.Exit(INTERRUPTED)
    if result.batch is None:
        raise click.exceptions.Exit(BAD_INPUT)


@main.command()
@_scenario
@_seed
@click.option("--fight", type=int, default=0, metavar="I", help="Play fight I (from 0) of the batch with that seed.")
@click.option("--log", metavar="FILE.jsonl", help="Also write the fight to a log file.")
@_store
@_json
def run(seed: int | None, fight: int, log: str | None, store: str | None, as_json: bool, **source: Any) -> None:
    """Play one fight, narrate it and store it."""
    from affray.replays.recipe import short_id

    scenario = _load(**source)
    with affray.Store(store) as opened:
        encounter = affray.run(scenario, seed=seed, fight=fight, store=opened)
    if log is not None:
        affray.write_log(encounter, log)
    if as_json:
        _print_json({**_summary(encounter), "state": encounter.state.to_dict()})
    else:
        from affray.terminal.console import replay_command
        from affray.terminal.fights import print_fight

        again = replay_command(short_id(encounter.id), store)
        print_fight(encounter, len(encounter.events), f"Stored. For the state after any event: {again} --at N")
    _warn(affray.check(scenario))


def _summary(encounter: affray.Encounter) -> dict[str, object]:
    return {
        "id": encounter.id.hex,
        "seed": encounter.recipe.seed,
        "fight": encounter.fight,
        "winner": encounter.winner,
        "rounds": encounter.rounds,
        "events": len(encounter.events),
        "unmodelled": encounter.recipe.scenario.unmodelled,
    }


@main.command()
@click.argument("record", metavar="FIGHT")
@click.option("--at", type=int, metavar="N", help="Stop after event N and show the state there.")
@click.option("--fight", type=int, metavar="I", help="When FIGHT is a batch: rebuild its fight I (from 0).")
@_store
@_json
def replay(record: str, at: int | None, fight: int | None, store: str | None, as_json: bool) -> None:
    """Rebuild a fight event by event.

    FIGHT is a stored id, the start of one, or a log file.
    """
    encounter = affray.replay(record, fight=fight, store=store)
    until = len(encounter.events) if at is None else at
    if as_json:
        _print_json({**_summary(encounter), "at": until, "state": encounter.state_at(until).to_dict()})
    else:
        from affray.terminal.fights import print_fight

        print_fight(encounter, until)
    if not encounter.is_over:
        _warn([f"This record stops at event {len(encounter.events)}, before the end of the fight."])


@main.command("list")
@click.option("--all", "everything", is_flag=True, help=f"Not only the newest {_LISTED}. JSON always has all.")
@_store
@_json
def list_stored(everything: bool, store: str | None, as_json: bool) -> None:
    """Show the stored batches and fights, newest first."""
    from affray.terminal.listing import print_listing, read_listing

    with affray.Store(store) as opened:
        listing, warnings = read_listing(opened, None if everything or as_json else _LISTED)
        if store is not None and not opened.exists:
            warnings.append(f"There is no store at {opened.path}.")
    if as_json:
        _print_json(listing)
    else:
        print_listing(listing, opened)
    _warn(warnings)


@main.command()
@_scenario
@_json
def check(as_json: bool, **source: Any) -> None:
    """Check a scenario and show how it was understood."""
    scenario = _load(**source)
    warnings = affray.check(scenario)
    if as_json:
        import msgspec

        setup = scenario.setup
        _print_json({"scenario": msgspec.to_builtins(setup), "warnings": warnings, "unmodelled": setup.unmodelled})
    else:
        from affray.terminal.roster import print_roster

        print_roster(scenario, len(warnings))
    _warn(warnings)


@main.command()
@_scenario
@click.option("--pc", metavar="NAME", help="Who rolls. [default: the first PC]")
@click.option("--foe", metavar="NAME", help="Against whom. [default: the first enemy]")
@click.option("--attack", metavar="NAME", help="Only this attack, the PC's or the foe's.")
@click.option("--difficulty", type=int, metavar="D", help="A task of this difficulty, in place of a foe.")
@click.option("--stat", metavar="STAT", help="The task's stat. [default: might]")
@click.option("--skill", metavar="NAME", help="The task's skill.")
@_json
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
    scenario = _load(**flags)
    tables = affray.odds(scenario, **question)
    if as_json:
        import msgspec

        _print_json({"odds": msgspec.to_builtins(tables)})
    else:
        from affray.terminal.odds import print_odds

        print_odds(tables)
    _warn(scenario.warnings)


@main.command()
def schema() -> None:
    """Print the JSON Schema of scenario files, for editors."""
    from affray.scenarios.json_schema import scenario_schema

    _print_json(scenario_schema())


@main.command()
@click.argument("name", required=False)
def examples(name: str | None) -> None:
    """List the example scenarios, or print one to start your own from."""
    from affray.engine.errors import suggest
    from affray.scenarios.loading import EXAMPLES, example_names
    from affray.terminal.console import open_console, print_table

    if name is None:
        rows = [(each, affray.load(EXAMPLES / f"{each}.yaml").description or "") for each in example_names()]
        print_table(open_console(), ("example", "what it asks"), rows, "ll")
    elif name in example_names():
        click.echo((EXAMPLES / f"{name}.yaml").read_text("utf-8"), nl=False)
    else:
        raise ScenarioError(f"there is no example {name!r}. {suggest(name, example_names())}")
