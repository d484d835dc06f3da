"""A report: one HTML page that has no script and fetches nothing."""

from collections.abc import Iterable, Sequence

from markupsafe import Markup

from affray.reports.charts import Chart
from affray.reports.fitting import fit_of
from affray.reports.notable_fights import NarratedFight
from affray.reports.templates import templates
from affray.terminal.digest import Digest, Table, Toned
from affray.words import gaps_by_owner

Gallery = tuple[str, Iterable[Chart | NarratedFight]]  # under a heading, which may be empty


def report_page(digest: Digest, galleries: Sequence[Gallery], warnings: Sequence[str], command: str) -> str:
    shown = [(heading, list(exhibits)) for heading, exhibits in galleries]
    # Matplotlib has escaped the text in its own drawings.
    drawn = [(heading, [(each, Markup(each.svg)) for each in own if isinstance(each, Chart)]) for heading, own in shown]
    environment = templates()
    environment.filters["fit"] = fit_of
    environment.tests |= {
        "table": lambda block: isinstance(block, Table),
        "toned": lambda cell: isinstance(cell, Toned),
    }
    return environment.get_template("report.html").render(
        digest=digest,
        galleries=[each for each in drawn if each[1]],
        narrated=[each for _, own in shown for each in own if isinstance(each, NarratedFight)],
        unmodelled=gaps_by_owner(digest.unmodelled),
        warnings=warnings,
        command=command,
    )
