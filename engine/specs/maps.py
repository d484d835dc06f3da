"""Zones and their links, or a grid of squares."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta

from affray.engine.specs.effects import Effects
from affray.engine.specs.values import Amount, Change, Cover, Frozen, Light, Mist, Terrain, Terse, Water

MOST_METRES = 3_000
MOST_SQUARES = 4_096


class Zone(Terse, frozen=True):
    name: str
    terrain: Terrain = "open"
    water: Water = "none"
    cover: Cover = "none"
    elevation: Change = 0
    light: Light = "normal"
    mist: Mist = "none"
    shaking: bool = False
    exit: bool = False
    hazard: Effects = ()
    drop: Amount = 0  # centimetres
    drop_to: str | None = None
    cramped: bool = False


class Link(Terse, frozen=True):
    origin: str
    to: str
    centimetres: Annotated[int, Meta(ge=1, le=100 * MOST_METRES)]
    measured: bool = False  # given in metres rather than by band
    sight: bool = True
    walk: bool = True
    one_way: bool = False
    terrain: Terrain = "open"
    water: Water = "none"
    cover: Cover = "none"


class GridSpec(Frozen, frozen=True):
    """A map of squares. The `legend` gives the zone of each mark, and any other mark is a wall."""

    rows: Annotated[tuple[str, ...], Meta(min_length=1)]
    legend: Mapping[str, str]

    def __post_init__(self) -> None:
        if len(set(map(len, self.rows))) > 1 or not 0 < len(self.rows) * len(self.rows[0]) <= MOST_SQUARES:
            raise ValueError(f"a grid has rows of one length, and from 1 to {MOST_SQUARES} squares")

    @property
    def squares(self) -> list[str]:
        """Their names, row by row: A1, B1 and so on."""
        columns = [column_name(column) for column in range(len(self.rows[0]))]
        return [f"{column}{row}" for row in range(1, len(self.rows) + 1) for column in columns]

    @property
    def open_squares(self) -> list[str]:
        return [name for name, mark in zip(self.squares, "".join(self.rows), strict=True) if mark in self.legend]


def column_name(column: int) -> str:
    """From 0: A to Z, and then AA."""
    return ("" if column < 26 else column_name(column // 26 - 1)) + chr(ord("A") + column % 26)
