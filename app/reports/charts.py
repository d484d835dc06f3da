"""Charts as inline SVG, drawn by Matplotlib. Their colours are the page's, so one drawing serves light and dark."""

import io
import re
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import singledispatch
from math import inf, nan
from textwrap import shorten, wrap
from typing import Any

import matplotlib
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, MaxNLocator

from affray.digests.digest import Bars, Chart, Curves, HeatMap, Histogram, Whiskers
from affray.engine.base.text import made_plain
from affray.words import percent, whole_percent

_NAMES = (
    "ink",
    "faint",
    "rule",
    "paper",
    "trivial",
    "easy",
    "fair",
    "hard",
    "deadly",
    "stalemate",
    *(f"series{n}" for n in range(6)),
)
# Stand-ins that no chart would use for itself, swapped for the page's variables once it is drawn.
COLOURS = {name: f"#0102{number:02x}" for number, name in enumerate(_NAMES)}
_STYLE: dict[Any, Any] = {
    **dict.fromkeys(("text.color", "axes.labelcolor", "xtick.labelcolor", "ytick.labelcolor"), COLOURS["ink"]),
    **dict.fromkeys(("axes.edgecolor", "xtick.color", "ytick.color", "grid.color"), COLOURS["rule"]),
    **dict.fromkeys(("axes.spines.top", "axes.spines.right", "legend.frameon", "text.parse_math"), False),
    "svg.fonttype": "none",
    "font.size": 9.5,
    "axes.axisbelow": True,
}
_WIDTH = 4.4  # inches: about a phone's, so that the words stay readable there
_MOST_BARS = 14
_LABEL = 24
_HEAT = LinearSegmentedColormap.from_list("heat", ["#f6efd9", "#8fc1b5", "#2f6f8f", "#1d2b53"])


@dataclass(frozen=True)
class Drawing:
    title: str
    svg: str
    words: str  # what it shows, for those who cannot see it


class _Canvas:
    axes: Axes
    svg = ""


@contextmanager
def _drawing(title: str, height: float) -> Iterator[_Canvas]:
    # The salt keeps one chart's ids from another's on the page. A user's own matplotlibrc has no say.
    with matplotlib.rc_context(), warnings.catch_warnings():
        matplotlib.rcdefaults()
        matplotlib.rcParams.update({**_STYLE, "svg.hashsalt": title})
        # The browser draws the text, so it does not matter which glyphs Matplotlib's font lacks.
        warnings.simplefilter("ignore", UserWarning)
        canvas, figure, text = _Canvas(), Figure((_WIDTH, height), layout="constrained"), io.StringIO()
        canvas.axes = figure.add_subplot()
        yield canvas
        figure.savefig(
            text, format="svg", transparent=True, metadata=dict.fromkeys(("Creator", "Date", "Format", "Type"))
        )
    svg = text.getvalue()
    canvas.svg = re.sub(r"<[^>]+>", lambda tag: _for_the_page(tag[0]), svg[svg.index("<svg") :])


def _for_the_page(tag: str) -> str:
    if tag.startswith("<svg"):
        return re.sub(r' (width|height|xmlns(:\w+)?)="[^"]*"', "", tag)
    for name, colour in COLOURS.items():
        tag = tag.replace(colour, f"var(--{name})")
    return re.sub(r'^<g id="[^"]*"', "<g", tag)


def _name(text: str) -> str:
    lines = wrap(made_plain(text), _LABEL) or [""]
    return "\n".join([lines[0], *([shorten(" ".join(lines[1:]), _LABEL + 2, placeholder="…")] if lines[1:] else [])])


def _shown(value: float, *, is_share: bool) -> str:
    return percent(value) if is_share else "<0.1" if 0 < value < 0.05 else f"{value:z.1f}"


def _share_tick(value: float, _: object) -> str:
    """With as many places as it needs, so that an axis of rare things does not read 0% all the way up."""
    return f"{100 * value:z.6f}".rstrip("0").rstrip(".") + "%"


def _series(number: int) -> str:
    return COLOURS[f"series{number % 6}"]


def _legend(axes: Axes, handles: Sequence[Any], names: Sequence[str]) -> None:
    if len(names) > 1:
        # Given outright, since a label that starts with "_" would otherwise be dropped.
        legend = axes.figure.legend(handles, ["x"] * len(names), loc="outside lower center", ncols=2)
        for text, name in zip(legend.get_texts(), names, strict=True):
            text.set_text(_name(name))


@singledispatch
def draw(chart: Chart) -> Drawing:
    raise NotImplementedError


@draw.register
def _bars(chart: Bars) -> Drawing:
    title, values, is_share, parts = chart.title, chart.values, chart.is_share, chart.deaths
    shown = values[:_MOST_BARS]
    title += f" (the first {len(shown)} of {len(values)})" if len(values) > len(shown) else ""
    with _drawing(title, 0.45 + 0.36 * max(1, len(shown)) + 0.3 * bool(parts)) as canvas:
        axes, places = canvas.axes, range(len(shown))
        drawn = axes.barh(places, [each[1] for each in shown], 0.62, color=[COLOURS[each[2]] for each in shown])
        axes.bar_label(drawn, [_shown(each[1], is_share=is_share) for each in shown], padding=3)
        if parts:
            inner = axes.barh(places, parts[: len(shown)], 0.62, color=COLOURS["deadly"])
            _legend(axes, [drawn, inner], [chart.fall, "dies"])
        axes.set_yticks(places, [_name(each[0]) for each in shown])
        axes.set_xlim(0, 1.22 * max([0.02, *(each[1] for each in shown), *parts]))
        # As much room for one bar as for each of many.
        axes.set_ylim(max(1, len(shown)) - 0.4, -0.6)
        axes.xaxis.set_visible(False)
        axes.spines["bottom"].set_visible(False)
    return Drawing(title, canvas.svg, "; ".join(f"{name} {_shown(n, is_share=is_share)}" for name, n, _ in shown))


@draw.register
def _histogram(chart: Histogram) -> Drawing:
    title, counts, across = chart.title, chart.counts, chart.across
    total = sum(counts.values())
    with _drawing(title, 2.5) as canvas:
        axes = canvas.axes
        axes.bar(list(counts), [count / total for count in counts.values()], 0.85, color=_series(0))
        _frame(axes, across, is_share=True)
    return Drawing(
        title,
        canvas.svg,
        f"{across} from {min(counts)} to {max(counts)}, most often {max(counts, key=counts.__getitem__)}",
    )


def _frame(axes: Axes, across: str, *, is_share: bool) -> None:
    axes.set_xlabel(_name(across).replace("\n", " "))
    axes.xaxis.set_major_locator(MaxNLocator(8, integer=True, min_n_ticks=1))
    axes.yaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
    axes.grid(axis="y", linewidth=0.6)
    if is_share:
        axes.yaxis.set_major_formatter(_share_tick)


@draw.register
def _curves(chart: Curves) -> Drawing:
    title, series, is_share, band, ticks = chart.title, chart.series, chart.is_share, chart.band, chart.ticks
    with _drawing(title, 2.6 + 0.22 * (len(series) // 2)) as canvas:
        axes, handles = canvas.axes, []
        for number, points in enumerate(series.values()):
            known = {x: each for x, each in sorted(points.items()) if each.value is not None}
            values = [each.value or 0.0 for each in known.values()]
            handles += axes.plot(
                list(known), values, "o-" if len(known) < 30 else "-", markersize=3, color=_series(number)
            )
            spans = [each.ci or (value, value) for each, value in zip(known.values(), values, strict=True)]
            axes.fill_between(
                list(known), [a for a, _ in spans], [b for _, b in spans], color=_series(number), alpha=0.2, linewidth=0
            )
        top = 1.03 if is_share and band is None else 1.05 * max(axes.get_ylim()[1], band[0] if band else 0)
        axes.set_ylim(0, min(top, 1.03) if is_share else top)
        if band is not None:
            low, high = band[0], inf if band[1] is None else band[1]
            axes.axhspan(low, min(high, top), color=COLOURS["easy"], alpha=0.16 if low < high else 1)
        if chart.mark is not None:
            axes.axvline(chart.mark, color=COLOURS["faint"], linestyle="--", linewidth=1)
        _frame(axes, chart.across, is_share=is_share)
        if ticks:
            axes.set_xticks(list(ticks), list(ticks.values()))
        _legend(axes, handles, list(series))
    ends = (
        (name, [each.value for _, each in sorted(points.items()) if each.value is not None])
        for name, points in series.items()
    )
    words = (
        f"{name} from {_shown(v[0], is_share=is_share)} to {_shown(v[-1], is_share=is_share)}" for name, v in ends if v
    )
    return Drawing(title, canvas.svg, "; ".join(words))


@draw.register
def _whiskers(chart: Whiskers) -> Drawing:
    title, found, is_share = chart.title, chart.estimates, chart.unit == "share"
    scale, zero = 100 if chart.unit == "points" else 1, None if is_share else 0
    shown = [(name, each.value * scale, each.ci) for name, each in found if each.value is not None][: 2 * _MOST_BARS]
    with _drawing(title, 0.8 + 0.38 * max(1, len(shown))) as canvas:
        axes = canvas.axes
        for place, (_, value, interval) in enumerate(shown):
            low, high = (value, value) if interval is None else (end * scale for end in interval)
            colour = COLOURS["faint"] if zero is not None and low <= zero <= high else _series(0)
            axes.plot([low, high], [place, place], color=colour, linewidth=2)
            axes.plot([value], [place], "o", color=colour, markersize=5)
        if zero is not None:
            axes.axvline(zero, color=COLOURS["faint"], linewidth=1)
        axes.set_yticks(range(len(shown)), [_name(each[0]) for each in shown])
        axes.set_ylim(len(shown) - 0.4, -0.6)
        axes.set_xlabel(_name(chart.across))
        axes.xaxis.set_major_locator(MaxNLocator(4))
        axes.ticklabel_format(axis="x", style="plain", useOffset=False)
        if is_share:
            axes.xaxis.set_major_formatter(_share_tick)
        axes.grid(linewidth=0.6)
    return Drawing(
        title, canvas.svg, "; ".join(f"{name} {_shown(value, is_share=is_share)}" for name, value, _ in shown)
    )


@draw.register
def _heat_map(chart: HeatMap) -> Drawing:
    title, across, down, is_share = chart.title, chart.across, chart.down, chart.is_share
    values = [[nan if each is None else each for each in row] for row in chart.values]
    known = [value for row in values for value in row if value == value] or [0.0]
    low, high = (0.0, 1.0) if is_share and max(known) > 0.3 else (min(known), max(known) + 1e-9)
    with _drawing(title, min(6.0, 1.3 + 0.3 * len(down[1]))) as canvas:
        axes = canvas.axes
        mesh = axes.pcolormesh(values, cmap=_HEAT, vmin=low, vmax=high, edgecolors="face", linewidth=0.2)
        for axis, (name, steps), most in ((axes.xaxis, across, 10), (axes.yaxis, down, 20)):
            every = -(-len(steps) // most)
            axis.set_ticks([n + 0.5 for n in range(0, len(steps), every)], map(str, steps[::every]))
            axis.set_label_text(_name(name).replace("\n", " "))
        if len(across[1]) <= 8 and len(down[1]) <= 20:
            for y, x, value in ((y, x, n) for y, row in enumerate(values) for x, n in enumerate(row) if n == n):
                colour = "#ffffff" if value > low + 0.5 * (high - low) else "#111111"
                axes.text(
                    x + 0.5,
                    y + 0.5,
                    whole_percent(value) if is_share else _shown(value, is_share=False),
                    ha="center",
                    va="center_baseline",
                    color=colour,
                    fontsize=8.5,
                )
        else:
            scale = axes.figure.colorbar(mesh, format=FuncFormatter(_share_tick) if is_share else None)
            if scale.solids is not None:
                scale.solids.set(rasterized=False, edgecolor="face")
        axes.invert_yaxis()
    words = f"from {_shown(min(known), is_share=is_share)} to {_shown(max(known), is_share=is_share)}"
    return Drawing(title, canvas.svg, words)
