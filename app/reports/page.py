"""A report: one HTML page that has no script and fetches nothing."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from affray.engine.text import made_plain
from affray.reports.charts import Chart
from affray.terminal.console import gaps_by_owner
from affray.terminal.digest import Digest, Table, Toned

Gallery = tuple[str, Iterable[Chart]]  # under a heading, which may be empty


def templates() -> Environment:
    return Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: made_plain(value) if type(value) is str else value,
    )


def report_page(
    digest: Digest, galleries: Sequence[Gallery], warnings: Sequence[str], command: str, version: str
) -> str:
    # Matplotlib has escaped the text in its own drawings.
    drawn = [(heading, [(each, Markup(each.svg)) for each in charts]) for heading, charts in galleries]
    environment = templates()
    environment.tests |= {
        "table": lambda block: isinstance(block, Table),
        "toned": lambda cell: isinstance(cell, Toned),
    }
    return environment.get_template("report.html").render(
        digest=digest,
        galleries=[each for each in drawn if each[1]],
        unmodelled=gaps_by_owner(digest.unmodelled),
        warnings=warnings,
        command=command,
        version=version,
    )
