"""What a comparison adds when it goes from one edition to the other."""

from affray.digests.digest import Table
from affray.digests.names import metric_heading
from affray.digests.studies import figure_cells
from affray.lab.studies.compare import Comparison

ACROSS_EDITIONS = (
    "A PC is down when it is debilitated or, under cypher-2026, when it takes a major wound and fights on. "
    "The cost is a share of the day that the party has in that edition."
)
_OF_WOUNDS = {"major_wound_rate": "rate", **{f"{each}_wounds": "number" for each in ("minor", "moderate", "major")}}


def conversions_in_words(found: Comparison) -> list[str]:
    was, lines = found.verdict, []
    converted = [each for each in found.variants if each.rules]
    for each in converted:
        now = each.verdict
        change = f"stays {was.name}" if now.name == was.name else f"goes from {was.name} to {now.name}"
        doubt = " Within sampling error that could be otherwise." if was.could_be or now.could_be else ""
        is_only_that = each.name in (f"rules={each.rules}", f"--rules {each.rules}")
        lines.append(f"Under the {each.rules} rules{'' if is_only_that else f' ({each.name})'} it {change}.{doubt}")
    return lines


def wounds_carried_out(found: Comparison) -> Table:
    team = found.verdict.team
    metrics = {f"{team}.{name}": kind for name, kind in _OF_WOUNDS.items()}
    everything = [("as written", found.figures), *((each.name, each.figures) for each in found.variants)]
    rows = [(name, *figure_cells(figures, metrics)) for name, figures in everything if metrics.keys() <= figures.keys()]
    headings = ("", *(metric_heading(name, team) for name in metrics))
    return Table(headings, rows, "l" + "r" * len(metrics), "Wounds that the party carries out, under cypher-2026")
