"""What `affray balance` found."""

from collections.abc import Iterator, Mapping

from affray.digests.batch import toned
from affray.digests.digest import Chart, Curves, Digest, Table, Toned
from affray.digests.names import field_in_words, metric_in_words, metric_title
from affray.digests.studies import (
    curve_of,
    field_value,
    figure,
    figure_cells,
    is_of_wounds,
    metric_headings,
    study_digest,
)
from affray.lab.stats.intervals import Estimate
from affray.lab.studies.balance import Balance, Outcome
from affray.lab.studies.playtest import Cell
from affray.shell_lines import shell_line
from affray.words import counted, span


def balance_digest(found: Balance) -> Digest:
    best, team = found.best, found.best.verdict.team
    wanted = " and ".join(each.target for each in found.targets)
    lead = [_answer(found, wanted)]
    if best.set and found.status != "out of reach":
        lead.append("Use it with " + shell_line(word for each in best.set for word in ("--set", each)))
        lead += found.remarks
    targets = [(each.target, *_achieved(each, found), _judged(each)) for each in found.targets]
    blocks = [Table(("target", "achieved", "95% interval", ""), targets, "llll")]
    if found.offers:
        rows = [
            (
                each.change,
                _offered(each.status),
                toned(each.best.verdict),
                *figure_cells(each.best.figures, _few(found)),
            )
            for each in found.offers
        ]
        headings = ("change", "", "verdict", *metric_headings(_few(found), team))
        blocks.append(Table(headings, rows, "lll" + "r" * len(_few(found)), "Any one of these, the smallest first"))
    trials = sorted((best, *found.neighbours), key=lambda each: list(each.values.values())) if best.values else []
    written = ", ".join(_values(found, found.written))
    rows = [
        (
            ">" if each is best else "",
            ", ".join(_values(found, each.values)) or f"{written} as written".strip(),
            toned(each.verdict),
            *figure_cells(each.figures, found.metrics),
        )
        for each in (*trials, found.as_written)
    ]
    headings = ("", ", ".join(map(field_in_words, best.values)), "verdict", *metric_headings(found.metrics, team))
    title = "The best value and its neighbours, on fresh dice" if trials else ""
    note = "± is the 95% interval, in points."
    if any(each.fights != best.fights for each in trials):
        counts = "; ".join(f"{each.fights:,}" for each in (*trials, found.as_written))
        note += f" Fights, from the top row down: {counts}."
    blocks.append(Table(headings, rows, "lll" + "r" * len(found.metrics), title, note))
    is_even = all(each.fights == best.fights for each in (*trials, *(offer.best for offer in found.offers)))
    each = f"for {'each' if is_even else 'the best'} value, {found.fights_in_all:,} in all"
    return study_digest(found, found.status, "", lead, blocks, _charts(found), each)


def _few(found: Balance) -> dict[str, str]:
    return dict(list(found.metrics.items())[:3])


def _offered(status: str) -> Toned:
    return Toned({"met": "meets it", "between": "nearest", "out of reach": "cannot"}[status], status)


def _answer(found: Balance, wanted: str) -> str:
    best = found.best
    if not best.values:
        return f"As written, the fight {'already meets' if best.meets else 'does not meet'} {wanted}.{_doubt(found)}"
    was = _values(found, found.written)
    setting = _setting(found, best) + (f" (from {', '.join(was)})" if len(was) == len(best.values) else "")
    if found.status == "met":
        also = [_setting(found, each) for each in found.neighbours if each.clearly]
        return f"{setting} meets {wanted}.{_doubt(found)}" + (
            f" So {'do' if also[1:] else 'does'} {' and '.join(also)}." if also else ""
        )
    if found.between is not None:
        both = sorted((best, found.between), key=lambda each: list(each.values.values()))
        ends = " and ".join(_setting(found, each) for each in both)
        return f"{wanted} lies between {ends}. The nearer is {setting}.{_finer_steps(found)}"
    if found.offers:
        return f"No change to one monster's stats meets {wanted}. Try --vary with a wider range, or another field."
    ranges = " and ".join(
        f"{field_in_words(path)} from {' to '.join(field_value(found, path, end) for end in ends)}"
        for path, ends in found.ranges.items()
    )
    return f"Nothing with {ranges} meets {wanted}. The nearest is {setting}."


def _finer_steps(found: Balance) -> str:
    coarse = (".level", ".count", ".armor", *(found.wound_fields or ()))
    if not any(path.endswith(coarse) for path in found.best.values):
        return ""
    return " Health moves in finer steps." if is_of_wounds(found) else " Health and damage move in finer steps."


def _doubt(found: Balance) -> str:
    best = found.best
    if best.clearly or not best.meets:
        return ""
    is_of_a_verdict = best.verdict.could_be and any(each.allowed is None for each in found.targets)
    doubt = f"could be {' or '.join(best.verdict.could_be)}" if is_of_a_verdict else "could be past a limit"
    return f" Within the sampling error of {counted(best.fights, 'fight')} it {doubt}."


def _achieved(outcome: Outcome, found: Balance) -> tuple[str, str]:
    kind, estimate = found.metrics[outcome.metric], Estimate(outcome.achieved, outcome.achieved_ci)
    cost = figure(found.best.figures["cost"].value, "share")
    verdict = "" if outcome.allowed is not None else f"{found.best.verdict.name}: cost {cost}, risk "
    return verdict + figure(outcome.achieved, kind), _interval(estimate, kind)


def _judged(outcome: Outcome) -> Toned:
    if outcome.met and not outcome.clearly:
        return Toned("met, but within sampling error", "between")
    return Toned("met", "met") if outcome.met else Toned("not met", "out of reach")


def _values(found: Balance, values: Mapping[str, int | None]) -> list[str]:
    return [field_value(found, path, value) for path, value in values.items() if value is not None]


def _setting(found: Balance, cell: Cell) -> str:
    return ", ".join(f"{field_in_words(path)} {field_value(found, path, value)}" for path, value in cell.values.items())


def _interval(found: Estimate, kind: str) -> str:
    return "" if found.ci is None else f"{found.ci[0]:.2f} to {found.ci[1]:.2f}" if kind == "number" else span(found.ci)


def _charts(found: Balance) -> Iterator[Chart]:
    best = found.best
    for path, value in best.values.items():
        # With two fields, each is shown with the other at its best value.
        cells = [
            each for each in (*found.searched, best, *found.neighbours) if {**each.values, path: value} == best.values
        ]
        for target in {each.metric: each for each in found.targets}.values():
            limits = [each.allowed for each in found.targets if each.metric == target.metric and each.allowed]
            low = max((bottom for bottom, _ in limits), default=0)
            high = min((top for _, top in limits if top is not None), default=None)
            yield Curves(
                f"{metric_title(target.metric)}, by {field_in_words(path)}"
                + (", with the target in green" if limits else ""),
                {metric_in_words(target.metric): curve_of(cells, path, target.metric)},
                field_in_words(path),
                is_share=found.metrics[target.metric] != "number",
                band=(low, high) if limits and (high is None or low <= high) else None,
                mark=value,
            )
