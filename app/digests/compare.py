"""What `affray compare` found."""

from collections.abc import Iterator, Mapping

from affray.digests.batch import toned
from affray.digests.cast import cast_in_words
from affray.digests.conversion import ACROSS_EDITIONS, conversions_in_words, wounds_carried_out
from affray.digests.digest import Chart, Digest, Lines, Table, Whiskers
from affray.digests.levels import level_in_words
from affray.digests.names import metric_heading, metric_in_words
from affray.digests.studies import figure_cells, metric_headings, study_digest, toll_note, with_error
from affray.lab.batch.cast import Cast
from affray.lab.stats.intervals import Estimate
from affray.lab.studies.compare import Comparison, Variant


def comparison_digest(found: Comparison) -> Digest:
    team, metric, kind = found.verdict.team, found.metric, found.metrics[found.metric]
    unit = "" if kind == "number" else " points"
    clear = [each for each in found.variants if _is_clear(each.differences[metric])]
    conversions = conversions_in_words(found)
    lead = [*conversions, f"As written, {metric_in_words(metric)} is {with_error(found.figures[metric], kind)}."]
    if clear:
        top = max(clear, key=lambda each: abs(each.differences[metric].value or 0))
        lead.append(
            f"The largest difference to it: {top.name}, {_signed(top.differences[metric].value or 0, kind)}{unit}."
        )
    else:
        lead.append("No difference to it is beyond sampling error.")
    lead += [level_in_words(each) for each in found.effective_levels]
    others = {name: each for name, each in found.metrics.items() if name != metric}
    toll_shown = f"{team}.toll" in (metric, *list(others)[: 3 if found.ranked else None])
    note = "Differences are in points, each with its 95% interval. ~ is within sampling error."
    note += f" {toll_note(found)}" if toll_shown else ""
    if found.ranked:
        others = dict(list(others.items())[:3])
        rows = [(each.name, *_difference(each, metric, kind), *_differences(each, others)) for each in found.variants]
        headings = ("", metric_heading(metric, team), "95% interval", *metric_headings(others, team))
        blocks: list[Table | Lines] = [Table(headings, rows, "lrl" + "r" * len(others), "What each is worth", note)]
    else:
        plain = [
            ("as written", found.verdict, found.figures),
            *((v.name, v.verdict, v.figures) for v in found.variants),
        ]
        shown = [(name, toned(verdict), *figure_cells(figures, found.metrics)) for name, verdict, figures in plain]
        rows = [(each.name, *_difference(each, metric, kind), *_differences(each, others)) for each in found.variants]
        headings = ("", metric_heading(metric, team), "95% interval", *metric_headings(others, team))
        blocks = [
            Table(headings, rows, "lrl" + "r" * len(others), "What each changes", note),
            Table(
                ("", "verdict", *metric_headings(found.metrics, team)),
                shown,
                "ll" + "r" * len(found.metrics),
                "Side by side",
                ACROSS_EDITIONS if conversions else "",
            ),
            *([wounds_carried_out(found)] if conversions else []),
        ]
        if recast := [
            f"{each.name} gives {words}" for each in found.variants if (words := _recast(each.cast, found.cast))
        ]:
            blocks.insert(0, Lines(recast, "Changes to the cast"))
    return study_digest(found, found.verdict.name, team, lead, blocks, _charts(found))


def _recast(cast: Cast, written: Cast) -> str:
    """The teams that are not as they were written."""
    teams = {each.team for each in set(cast) ^ set(written)}
    return cast_in_words(tuple(each for each in cast if each.team in teams))


def _difference(variant: Variant, metric: str, kind: str) -> tuple[str, str]:
    found = variant.differences[metric]
    if found.value is None:
        return "none", ""
    interval = "" if found.ci is None else " to ".join(_signed(end, kind) for end in found.ci)
    return f"{'' if _is_clear(found) else '~'}{_signed(found.value, kind)}", interval


def _differences(variant: Variant, metrics: Mapping[str, str]) -> Iterator[str]:
    for name, kind in metrics.items():
        found = variant.differences[name]
        error = "" if found.ci is None else f" ±{_signed((found.ci[1] - found.ci[0]) / 2, kind)[1:]}"
        yield _difference(variant, name, kind)[0] + error


def _signed(value: float, kind: str) -> str:
    return f"{value:+z.2f}" if kind == "number" else f"{100 * value:+z.1f}"


def _is_clear(difference: Estimate) -> bool:
    return difference.ci is not None and not difference.ci[0] <= 0 <= difference.ci[1]


def _charts(found: Comparison) -> Iterator[Chart]:
    for name in list(dict.fromkeys((found.metric, *found.metrics)))[:2]:
        differences = [(each.name, each.differences[name]) for each in found.variants]
        title = f"The difference to {metric_in_words(name)}"
        if found.metrics[name] == "number":
            yield Whiskers(title, differences, "difference", "number")
        else:
            yield Whiskers(title, differences, "points", "points")
