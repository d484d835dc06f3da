"""What the commands share: options, loading and warnings."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

import click

import affray
from affray.engine.base.errors import AgentError, ScenarioError
from affray.engine.base.text import made_plain, without_passwords

if TYPE_CHECKING:
    from affray.scenarios.loading import Scenario

BAD_INPUT = 2
UNVERIFIED = 3
INTERRUPTED = 130

Command = Callable[..., None]


def is_compiled() -> bool:
    from importlib.machinery import EXTENSION_SUFFIXES
    from importlib.util import find_spec

    spec = find_spec("affray.engine.rules.rounds")
    return bool(spec and spec.origin and spec.origin.endswith(tuple(EXTENSION_SUFFIXES)))


def stacked(*options: Callable[[Command], Command]) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def _start_tracing(ctx: click.Context, parameter: click.Parameter, value: object) -> None:
    """-v and --log-format count wherever they stand, before or after the command's name."""
    if not value:
        return
    from affray.lab import tracing

    ctx.meta[f"affray.{parameter.name}"] = value
    tracing.enable(verbosity=ctx.meta.get("affray.verbose", 1), as_json=ctx.meta.get("affray.log_format") == "json")
    ctx.call_on_close(lambda: tracing.enable(verbosity=0, as_json=False))


def is_verbose() -> bool:
    return not click.get_current_context().meta.keys().isdisjoint(("affray.verbose", "affray.log_format"))


def _one_place(ctx: click.Context, parameter: click.Parameter, value: object) -> object:
    if value is not None and ctx.meta.setdefault("affray.place", parameter.name) != parameter.name:
        raise click.UsageError("give --workers or --cluster, not both: a cluster's own workers are all used.", ctx)
    return value


_quietly: dict[str, Any] = {"expose_value": False, "callback": _start_tracing}
verbose_options = stacked(
    click.option("-v", "--verbose", count=True, help="Diagnostics on standard error; -vv for more.", **_quietly),
    click.option("--log-format", type=click.Choice(["text", "json"]), help="Diagnostics in this form.", **_quietly),
)
json_option = stacked(
    click.option("--json", "as_json", is_flag=True, help="Print the result as JSON."), verbose_options
)
store_option = click.option(
    "--store",
    metavar="PATH|URL",
    help="A SQLite file, or a postgresql:// URL. [default: $AFFRAY_STORE, or your data folder]",
)
keep_option = click.option(
    "--keep",
    type=click.Choice(["none", "notable", "all"]),
    default="notable",
    show_default=True,
    help="Which fights to store beside the batch's recipe.",
)
dice_option = click.option("--dice", metavar="17,3,20", help="The rolls made at a real table, in order.")
seed_option = click.option("--seed", type=int, metavar="S", help="Fixes the dice. [default: drawn and printed]")
workers_option = click.option(
    "--workers", type=int, metavar="N", callback=_one_place, help="Processes to use. [default: one for each core]"
)
workers_or_cluster_options = stacked(
    workers_option,
    click.option(
        "--cluster",
        metavar="ADDRESS",
        callback=_one_place,
        help="Play on the workers of this Dask scheduler, such as tcp://10.0.0.5:8786.",
    ),
)
change_options = stacked(
    click.option("--set", "sets", multiple=True, metavar="TEAM.MEMBER.FIELD=VALUE", help="Change one figure."),
    click.option("--rules", metavar="NAME", help="The ruleset: core, cypher-2026 or streamlined."),
    click.option(
        "--option",
        "options",
        multiple=True,
        metavar="NAME",
        help="An optional rule, such as trade-damage; repeat it for more.",
    ),
)
party_option = click.option(
    "--party", multiple=True, metavar="WHO", help='PCs: "4 tier 1", sentences, files or a folder.'
)
agent_option = click.option(
    "--agent",
    "agents",
    multiple=True,
    metavar="TEAM=AGENT",
    help="random, basic, casual, typical, tactical or search, with any settings (tactical:thrift=0); or FILE.py:CLASS.",
)
scenario_options = stacked(
    click.argument("scenario", required=False),
    party_option,
    click.option(
        "--foes", multiple=True, metavar="WHO", help='Creatures: "troll, 3 orcs, 6 level 2", files or a folder.'
    ),
    agent_option,
    change_options,
)


def parse_agents(assignments: Iterable[str]) -> dict[str, str]:
    by_team = {}
    for assignment in assignments:
        team, equals, agent = assignment.partition("=")
        if not (team and equals and agent) or team in by_team:
            raise ScenarioError(f"--agent {assignment}: write it as TEAM=AGENT, once a team, such as party=casual.")
        by_team[team] = agent
    return by_team


def own_agents(assignments: Iterable[str]) -> dict[str, str]:
    """Those that name a user's file. They are no part of the scenario, which never holds code."""
    from affray.lab.fights.plugins import is_reference

    return {team: agent for team, agent in parse_agents(assignments).items() if is_reference(agent)}


def load(scenario: str | None, sets: tuple[str, ...], agents: tuple[str, ...], **flags: Any) -> Scenario:
    own = own_agents(agents)
    built_in = {team: agent for team, agent in parse_agents(agents).items() if team not in own}
    loaded = affray.load(scenario, set=sets, agents=built_in, **flags)
    warn(loaded.quotations)
    return loaded


@contextmanager
def reproducing(source: Callable[[AgentError], Mapping[str, Any]]) -> Iterator[None]:
    """Adds to an agent's failure the command that plays that fight again. `source` gives the scenario's flags."""
    try:
        yield
    except AgentError as error:
        if error.fight is None:
            raise
        from affray.shell_lines import shell_line

        flags = source(error)
        words = ["affray", "run", *filter(None, [flags.get("scenario")])]
        for key, flag in (("party",) * 2, ("foes",) * 2, ("agents", "agent"), ("sets", "set"), ("options", "option")):
            words += [word for value in flags.get(key, ()) for word in (f"--{flag}", value)]
        words += ["--rules", flags["rules"]] if flags.get("rules") else []
        words += ["--dice", flags["dice"]] if flags.get("dice") else []
        words += ["--seed", str(error.seed), "--fight", str(error.fight)]
        click.echo(f"Error: {made_plain(str(error))}\nTo see it again: {shell_line(words)}", err=True)
        raise click.exceptions.Exit(BAD_INPUT) from None


def warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        click.echo(f"{click.style('Warning:', fg='yellow')} {made_plain(without_passwords(warning))}", err=True)


def print_json(data: object) -> None:
    import json

    click.echo(json.dumps(data, indent=2))


def print_yaml(data: object, comments: Iterable[str] = ()) -> None:
    from affray.terminal.yaml_writing import as_yaml

    # What is sent to a file must be UTF-8, whatever the terminal's code page.
    text = as_yaml(data, map(made_plain, comments))
    click.echo(text if sys.stdout.isatty() else text.encode(), nl=False)
