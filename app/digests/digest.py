"""What every result becomes. Its text may be a user's, so a renderer must never read it as markup."""

from collections.abc import Mapping, Sequence
from typing import Literal

from affray.engine.specs.values import Frozen
from affray.lab.batch.result import Finding
from affray.lab.stats.intervals import Estimate


class Toned(Frozen, frozen=True):
    """A cell in the colour of a verdict or a status."""

    text: str
    tone: str
    is_filled: bool = False


class Table(Frozen, frozen=True, tag=str.lower):
    headings: Sequence[str]
    rows: Sequence[Sequence[object]]  # of text, plain or toned
    align: str  # a letter for each column: l or r
    title: str = ""
    note: str = ""


class Lines(Frozen, frozen=True, tag=str.lower):
    lines: Sequence[str]
    title: str = ""


class Chart(Frozen, frozen=True, tag=str.lower):
    title: str


class Bars(Chart, frozen=True):
    values: Sequence[tuple[str, float, str]]  # each with its name and tone
    is_share: bool = True
    deaths: Sequence[float] = ()  # drawn within the bars, which are then falls
    fall: str = "goes down"  # what those are called


class Histogram(Chart, frozen=True):
    counts: Mapping[int, int]
    across: str


class Curves(Chart, frozen=True):
    series: Mapping[str, Mapping[int, Estimate]]
    across: str
    is_share: bool = True
    band: tuple[float, float | None] | None = None  # a target, which may have no top
    mark: float | None = None  # a chosen value
    ticks: Mapping[int, str] | None = None


class Whiskers(Chart, frozen=True):
    """Each estimate as a dot on its interval."""

    estimates: Sequence[tuple[str, Estimate]]
    across: str
    unit: Literal["share", "points", "number"]  # the last two are differences


class HeatMap(Chart, frozen=True):
    across: tuple[str, Sequence[int]]
    down: tuple[str, Sequence[int]]
    values: Sequence[Sequence[float | None]]
    is_share: bool = True


class Digest(Finding, frozen=True, kw_only=True):
    word: str = ""  # a verdict or a status
    tone: str = ""  # the word's
    team: str = ""  # that the word is about
    name: str
    lead: Sequence[str]
    blocks: Sequence[Table | Lines]
    charts: Sequence[Chart] = ()
    assumptions: Sequence[str] = ()
    unmodelled: Sequence[str] = ()
    footer: str
    commands: Sequence[tuple[str, str]] = ()  # each with what it is for
