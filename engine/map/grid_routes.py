"""Routes across a grid, as if nobody stood on it. There are too many pairs of squares to work them all out."""

from typing import Final, final

from mypy_extensions import i64

from affray.engine.base.terms import IMMEDIATE, NONE, SQUARE, UNREACHABLE
from affray.engine.map.board import Route, Surveyor
from affray.engine.map.grid import HIDDEN, Layout
from affray.engine.map.grid_graph import SquareGraph

FAR: Final = 1_000_000  # in squares, for no way at all


@final
class Square:
    """A node of the graph, for one size and gait of figure."""

    def __init__(self, number: i64, layout: Layout, span: i64, factor: i64, rough: bool) -> None:
        self.number: Final = number
        self.row: Final = layout.row(number)
        self.column: Final = layout.column(number)
        self.is_solid: Final = layout.can_stand(number, span)
        self.factor: Final = factor  # the squares of walking that it counts as, or 0 if it cannot be entered
        self.rough: Final = rough
        self.neighbours: Final[list[Square]] = []
        # The rest is a `PathSearch`'s scratch paper.
        self.searches: i64 = 0
        self.occupied_in: i64 = 0
        self.barred_in: i64 = 0
        self.seen_in: i64 = 0
        self.cost: i64 = 0
        self.previous: Square | None = None

    def occupy(self, search: i64, bars_the_way: bool) -> None:
        self.occupied_in = search
        if bars_the_way:
            self.barred_in = search

    def reach(self, search: i64, cost: i64, previous: "Square | None") -> None:
        self.seen_in, self.cost, self.previous = search, cost, previous

    def way_here(self) -> list[int]:
        way: list[int] = []
        square = self
        while square.previous is not None:
            way.append(square.number)
            square = square.previous
        way.reverse()
        return way


def _squares_of(source: SquareGraph) -> list[Square]:
    graph, layout = source.graph, source.layout
    squares: list[Square] = []
    for number in range(len(layout.names)):
        going = graph.nodes.get(number, {"factor": 0, "rough": False})
        squares.append(Square(number, layout, source.span, going["factor"], going["rough"]))
    for number in graph:
        squares[number].neighbours.extend([squares[each] for each in sorted(graph[number])])
    return squares


@final
class GridSurveyor(Surveyor):
    """For figures of one span, toward those of another."""

    def __init__(self, graph: SquareGraph, goal_span: int = 1, squares: list[Square] | None = None) -> None:
        super().__init__(graph.layout.names)
        self.layout: Final[Layout] = graph.layout
        self.span: Final[i64] = graph.span
        self.goal_span: Final[i64] = goal_span
        self._graph: Final = graph
        self._squares = squares
        self._walks: Final[list[list[int] | None]] = [None for _ in self.names]

    def resized(self, span: int, goal_span: int) -> Surveyor:
        if span == self.span:
            return GridSurveyor(self._graph, goal_span, self.squares)
        return GridSurveyor(self._graph.resized(span), goal_span)

    @property
    def squares(self) -> list[Square]:
        squares = self._squares
        if squares is None:
            squares = self._squares = _squares_of(self._graph)
        return squares

    def walks_to(self, goal: i64) -> list[int]:
        """By square, the squares of walking that it takes. A figure that cannot be there need only overlap it."""
        walks = self._walks[goal]
        if walks is None:
            squares = self.squares
            exact = self.goal_span == 1 and squares[goal].factor > 0
            ends = [int(goal)] if exact else self.layout.overlapping(self.span, goal, self.goal_span)
            walks = self._walks[goal] = self._spread([squares[end] for end in ends if squares[end].factor > 0])
        return walks

    def _spread(self, ends: list[Square]) -> list[int]:
        """Dijkstra's method, with a bucket for each length. NetworkX's takes longer than a hundred fights."""
        walks, buckets = [FAR] * len(self.names), [ends]
        for end in ends:
            walks[end.number] = 0
        length: i64 = 0
        while length < len(buckets):
            for square in buckets[length]:
                further = length + square.factor
                for neighbour in square.neighbours:
                    if further < i64(walks[neighbour.number]):
                        walks[neighbour.number] = further
                        while len(buckets) <= further:
                            buckets.append([])
                        buckets[further].append(neighbour)
            length += 1
        return walks

    def route(self, origin: int, destination: int) -> Route:
        walks = self.walks_to(destination)
        hop: Square | None = None
        for neighbour in self.squares[origin].neighbours:
            is_on_the_way = walks[neighbour.number] + neighbour.factor == walks[origin]
            if is_on_the_way and (hop is None or (hop.rough and not neighbour.rough)):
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
            NONE if hop is None else hop.number,
            0 if hop is None else SQUARE * hop.factor,
            hop is not None and hop.rough,
            view != HIDDEN and at_hand,
        )

    def might_reach(self, origins: list[int], destination: int, reach: int) -> list[int]:
        most = max(i64(reach) // SQUARE, self.span)
        return [each for each in origins if self.layout.gap(each, self.span, destination, self.goal_span) <= most]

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
