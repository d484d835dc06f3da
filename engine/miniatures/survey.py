"""Routes across a grid, as if nobody stood on it. There are too many pairs of squares to work them all out."""

from typing import Final, final

from mypy_extensions import i64

from affray.engine.board import Route, Surveyor
from affray.engine.miniatures.graph import SquareGraph
from affray.engine.miniatures.layout import HIDDEN, Layout
from affray.engine.terms import IMMEDIATE, NONE, SQUARE, UNREACHABLE

FAR: Final = 1_000_000  # in squares, for no way at all


@final
class Paths:
    """A graph's flat tables, shared by all the surveyors for one size of figure."""

    def __init__(self, graph: SquareGraph) -> None:
        tables = graph.tables
        self.neighbours: Final[list[list[int]]] = tables[0]
        self.factors: Final[list[int]] = tables[1]
        self.rough: Final[list[bool]] = tables[2]


@final
class GridSurveyor(Surveyor):
    """For figures of one span, toward those of another."""

    def __init__(self, graph: SquareGraph, goal_span: int = 1) -> None:
        super().__init__(graph.layout.names)
        self.layout: Final[Layout] = graph.layout
        self.span: Final[i64] = graph.span
        self.goal_span: Final[i64] = goal_span
        self._graph: Final = graph
        self._paths: Paths | None = None
        self._walks: Final[list[list[int] | None]] = [None for _ in self.names]

    def resized(self, span: int, goal_span: int) -> Surveyor:
        return GridSurveyor(self._graph if span == self.span else self._graph.resized(span), goal_span)

    @property
    def paths(self) -> Paths:
        paths = self._paths
        if paths is None:
            paths = self._paths = Paths(self._graph)
        return paths

    def walks_to(self, goal: i64) -> list[int]:
        """By square, the squares of walking that it takes. A figure that cannot be there need only overlap it."""
        walks = self._walks[goal]
        if walks is None:
            factors = self.paths.factors
            exact = self.goal_span == 1 and factors[goal] > 0
            ends = [int(goal)] if exact else self.layout.overlapping(self.span, goal, self.goal_span)
            walks = self._walks[goal] = self._spread([end for end in ends if factors[end] > 0])
        return walks

    def _spread(self, ends: list[int]) -> list[int]:
        """Dijkstra's method, with a bucket for each length. NetworkX's takes longer than a hundred fights."""
        paths, walks, buckets = self.paths, [FAR for _ in self.names], [ends]
        for end in ends:
            walks[end] = 0
        length: i64 = 0
        while length < len(buckets):
            for square in buckets[length]:
                further: i64 = length + paths.factors[square]
                for neighbour in paths.neighbours[square]:
                    if further < walks[neighbour]:
                        walks[neighbour] = further
                        while len(buckets) <= further:
                            buckets.append([])
                        buckets[further].append(neighbour)
            length += 1
        return walks

    def survey(self, destination: int) -> list[Route | None]:
        return [None for _ in self.names]

    def route(self, origin: int, destination: int) -> Route:
        paths, walks = self.paths, self.walks_to(destination)
        hop: i64 = NONE
        for neighbour in paths.neighbours[origin]:
            is_on_the_way = walks[neighbour] + paths.factors[neighbour] == walks[origin]
            if is_on_the_way and (hop == NONE or (paths.rough[hop] and not paths.rough[neighbour])):
                hop = neighbour
        view = self.layout.view(origin, self.span, destination, self.goal_span)
        distance = SQUARE * self.layout.gap(origin, self.span, destination, self.goal_span)
        walk: i64 = UNREACHABLE if walks[origin] == FAR else SQUARE * walks[origin]
        # The big simply reach that far. Anyone else must be able to step up.
        at_hand = distance <= SQUARE * max(1, self.span) or (distance <= IMMEDIATE and walk <= 4 * IMMEDIATE)
        return Route(
            distance,
            view != HIDDEN,
            view if view != HIDDEN else 0,
            True,
            walk,
            hop,
            0 if hop == NONE else SQUARE * paths.factors[hop],
            hop != NONE and paths.rough[hop],
            view != HIDDEN and at_hand,
        )

    def walkable_from(self, origin: int) -> list[int]:
        return self._graph.joined_to(origin)

    def nearby(self, origin: int, walk: int) -> list[int]:
        """Only the nearest square of each other zone."""
        walks, zones = self.walks_to(origin), self.layout.zones
        nearest: dict[int, int] = {}
        for _, square in sorted(
            [(walks[each], each) for each in self.walkable_from(origin) if SQUARE * walks[each] <= walk]
        ):
            if zones[square] != zones[origin]:
                nearest.setdefault(zones[square], square)
        return list(nearest.values())
