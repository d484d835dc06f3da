"""The `affray` command. Each command imports what it needs when it runs, so that `--help` is instant."""

import atexit
import gc
import io
import sys
from typing import Any

import click

import affray
from affray.cli import batches, cast, content, fights, importing, records, storage, studies
from affray.cli.common import BAD_INPUT, INTERRUPTED, is_compiled, verbose_options
from affray.engine.base.errors import AffrayError, ScenarioError
from affray.engine.base.text import made_plain, without_passwords
from affray.lab.watch import STOPS

_OBJECTS_BETWEEN_COLLECTIONS = 100_000


class _Commands(click.Group):
    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        # Collecting every imported module on the way out takes a tenth of a short command's time.
        atexit.register(gc.freeze)
        # Starting up makes many objects and next to no garbage, so the usual threshold only makes it slower.
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        return super().__call__(*args, **kwargs)

    def invoke(self, ctx: click.Context) -> Any:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                # A name that the terminal cannot show is no reason to lose a result.
                stream.reconfigure(errors="backslashreplace")
        try:
            return super().invoke(ctx)
        except STOPS:
            click.echo("Stopped.", err=True)
            ctx.exit(INTERRUPTED)
        except AffrayError as error:
            for mistake in error.diagnostics if isinstance(error, ScenarioError) else [error]:
                click.echo(f"Error: {made_plain(without_passwords(str(mistake)))}", err=True)
            ctx.exit(BAD_INPUT)
        except click.UsageError as error:
            raise click.UsageError(without_passwords(error.format_message()), error.ctx) from None


def _show_version(ctx: click.Context, _: click.Parameter, wanted: bool) -> None:
    if wanted:
        click.echo(f"affray {affray.__version__} ({'compiled' if is_compiled() else 'pure Python'})")
        ctx.exit()


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.option(
    "--version",
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_show_version,
    help="Show the version, and whether the engine is compiled.",
)
@verbose_options
def main() -> None:
    """How dangerous is this Cypher System fight?

    \b
    Try:  affray sim three-bears
          affray sim --party "4 tier 2" --foes "troll, 3 orcs"
    """


for _module in (batches, cast, content, fights, importing, records, storage, studies):
    for _command in vars(_module).values():
        if isinstance(_command, click.Command):
            main.add_command(_command)
