"""The geometry of a grid. Squares are numbered row by row, and a figure stands on the top left square of its base."""

from typing import Final, final

from mypy_extensions import i64

from affray.engine.base.terms import NONE
from affray.engine.specs.maps import GridSpec, Zone

CLEAR: Final = 0
SCREENED: Final = 1
BARRED: Final = 2  # seen, but behind full cover
HIDDEN: Final = 3
# Lines of sight run between points a tenth of a square inside a base, so that none runs along a wall's edge.
_SCALE: Final = 10


@final
class Layout:
    def __init__(self, grid: GridSpec, zones: tuple[Zone, ...]) -> None:
        numbers = {zone.name: number for number, zone in enumerate(zones)}
        self.width: Final[i64] = len(grid.rows[0])
        self.height: Final[i64] = len(grid.rows)
        self.names: Final[list[str]] = grid.squares
        # By square. A wall is in no zone.
        self.zones: Final[list[int]] = [numbers.get(grid.legend.get(mark, ""), NONE) for mark in "".join(grid.rows)]
        self._chasms: Final[list[bool]] = [zone != NONE and zones[zone].drop > 0 for zone in self.zones]
        self._screens: Final[list[int]] = [
            HIDDEN if zone == NONE else ("none", "partial", "full").index(zones[zone].cover) for zone in self.zones
        ]
        self.has_chasms: Final[bool] = any(self._chasms)
        self.middles: Final[list[int]] = [self._middle_of(zone) for zone in range(len(zones))]
        # How many walls and screens lie above and to the left of each corner.
        self._screens_before: Final[list[int]] = [0 for _ in range((self.width + 1) * (self.height + 1))]
        for square in range(i64(len(self.zones))):
            above = self.row(square) * (self.width + 1) + self.column(square)
            beside, sums = above + self.width + 1, self._screens_before
            sums[beside + 1] = sums[beside] + sums[above + 1] - sums[above] + int(self._screens[square] != CLEAR)

    def _middle_of(self, zone: int) -> int:
        """The one of its squares that is nearest to its centre."""
        own = [
            (square // int(self.width), square % int(self.width))
            for square, each in enumerate(self.zones)
            if each == zone
        ]
        rows, columns, count = sum([row for row, _ in own]), sum([column for _, column in own]), len(own)
        _, row, column = min(
            [((count * row - rows) ** 2 + (count * column - columns) ** 2, row, column) for row, column in own]
        )
        return row * int(self.width) + column

    def row(self, square: i64) -> i64:
        return square // self.width

    def column(self, square: i64) -> i64:
        return square % self.width

    def shifted(self, square: i64, across: i64, down: i64) -> i64:
        """NONE if that is off the map."""
        column, row = self.column(square) + across, self.row(square) + down
        return row * self.width + column if 0 <= column < self.width and 0 <= row < self.height else i64(NONE)

    def base(self, square: i64, span: i64) -> list[int]:
        """The squares under a figure, or none if it would be off the map or in a wall."""
        if square == NONE or self.shifted(square, span - 1, span - 1) == NONE:
            return []
        under = [int(square + down * self.width + across) for down in range(span) for across in range(span)]
        return under if all(self.zones[each] != NONE for each in under) else []

    def can_stand(self, square: i64, span: i64) -> bool:
        """Even a flier ends its move on solid ground."""
        if span == 1:
            return square != NONE and self.zones[square] != NONE and not self._chasms[square]
        under = self.base(square, span)
        return len(under) > 0 and not any(self._chasms[each] for each in under)

    def chasm_under(self, square: i64, span: i64) -> i64:
        """One of its squares, if half of the base or more is over it."""
        over = [each for each in self.base(square, span) if self._chasms[each]]
        return over[0] if 2 * len(over) >= span * span else NONE

    def overlapping(self, span: i64, square: i64, other_span: i64) -> list[int]:
        """Where a figure of this span would share a square with the other."""
        if span == 1 and other_span == 1:
            return [square]
        near = range(1 - int(span), int(other_span))
        found = [int(self.shifted(square, across, down)) for down in near for across in near]
        return [each for each in found if each != NONE]

    def gap(self, square: i64, span: i64, other: i64, other_span: i64) -> i64:
        """In squares, a diagonal counting as one: 1 for figures that touch, and 0 for those that overlap."""
        across, down = self.column(other) - self.column(square), self.row(other) - self.row(square)
        return max(max(0, max(across - span + 1, 1 - other_span - across)), max(down - span + 1, 1 - other_span - down))

    def offset(self, square: i64, span: i64, other: i64, other_span: i64) -> tuple[i64, i64]:
        """From the middle of one base to that of the other, in half squares across and down."""
        across = 2 * (self.column(other) - self.column(square)) + other_span - span
        return across, 2 * (self.row(other) - self.row(square)) + other_span - span

    def view(self, square: i64, span: i64, other: i64, other_span: i64) -> i64:
        """What lies between two figures. One that is seen only round a corner has cover."""
        left, right = min(self.column(square), self.column(other)), self.column(square) + span
        top, bottom = min(self.row(square), self.row(other)), self.row(square) + span
        right = min(self.width, max(right, self.column(other) + other_span))
        bottom = min(self.height, max(bottom, self.row(other) + other_span))
        sums, line = self._screens_before, self.width + 1
        if (
            sums[bottom * line + right] + sums[top * line + left]
            == sums[top * line + right] + sums[bottom * line + left]
        ):
            return CLEAR
        mine, theirs = self._points(square, span), self._points(other, other_span)
        direct = self._worst_along(mine[0], theirs[0], square, span)
        if direct != HIDDEN:
            return direct
        best: i64 = HIDDEN
        for start in mine:
            for end in theirs:
                best = min(best, max(SCREENED, self._worst_along(start, end, square, span)))
                if best == SCREENED:
                    return best
        return best

    def _points(self, square: i64, span: i64) -> list[tuple[int, int]]:
        """The middle of a base, and then its corners."""
        x, y, side = int(_SCALE * self.column(square)), int(_SCALE * self.row(square)), int(_SCALE * span)
        far = side - 1
        return [(x + side // 2, y + side // 2), (x + 1, y + 1), (x + far, y + 1), (x + 1, y + far), (x + far, y + far)]

    def _worst_along(self, start: tuple[int, int], end: tuple[int, int], own: i64, span: i64) -> i64:
        """Of the squares that a line touches. Whoever stands at a screen shoots over it."""
        x0, y0, x1, y1 = i64(start[0]), i64(start[1]), i64(end[0]), i64(end[1])
        if x0 > x1:
            x0, y0, x1, y1 = x1, y1, x0, y0
        run, worst = x1 - x0, i64(CLEAR)
        for column in range(x0 // _SCALE, min(self.width, x1 // _SCALE + 1)):
            # The line's height where it enters and leaves this column, times `run` so as to stay whole.
            enters = y0 * run + (max(x0, column * _SCALE) - x0) * (y1 - y0) if run > 0 else y0
            leaves = y0 * run + (min(x1, (column + 1) * _SCALE) - x0) * (y1 - y0) if run > 0 else y1
            unit = _SCALE * max(1, run)
            for row in range(
                max(0, (min(enters, leaves) - 1) // unit), min(self.height, max(enters, leaves) // unit + 1)
            ):
                square = row * self.width + column
                screen: i64 = self._screens[square]
                if screen == HIDDEN:
                    return HIDDEN
                if screen > worst and self.gap(own, span, square, 1) > 1:
                    worst = screen
        return worst
