"""The map as a NetworkX graph, and the routes across it. Not compiled: a fight only reads the results."""

from collections.abc import Callable
from itertools import pairwise
from typing import Any

import networkx as nx

from affray.engine.board import Route, Surveyor
from affray.engine.setup import Link, Setup, Zone
from affray.engine.terms import IMMEDIATE, NONE, SHORT, UNREACHABLE


class ZoneSurveyor(Surveyor):
    """Zones joined by links. Nodes are numbered: the zones first, then the waypoints of long links."""

    def __init__(self, setup: Setup, gait: str) -> None:
        """`gait` is how its users get about: "walk", "swim" or "fly"."""
        self.gait = gait
        self.crushing = setup.gravity == "high"
        self.measures = {"length", "sight", "walk"}
        if any(link.cover != "none" for link in setup.links):
            self.measures |= {"clear", "open"}
        if any(link.measured for link in setup.links):
            self.measures.add("banded")
        names = [zone.name for zone in setup.zones]
        number = {name: index for index, name in enumerate(names)}
        self.graph: nx.MultiDiGraph[int] = nx.MultiDiGraph()
        self.graph.add_nodes_from(range(len(names)))
        for link in setup.links:
            stretches = -(-link.centimetres // SHORT)
            origin, to = number[link.origin], number[link.to]
            waypoints = range(len(names), len(names) + stretches - 1)
            for part in range(1, stretches):
                names.append(_unused(f"{link.origin} to {link.to} {part}/{stretches}", number))
                number[names[-1]] = len(names) - 1
            for part, (near, far) in enumerate(pairwise([origin, *waypoints, to])):
                # Cut at whole centimetres, so that the stretches add up to the link exactly.
                length = link.centimetres * (part + 1) // stretches - link.centimetres * part // stretches
                self._join(near, far, length, link, setup.zones[to], walk=link.walk)
                self._join(far, near, length, link, setup.zones[origin], walk=link.walk and not link.one_way)
        super().__init__(names)

    def _join(self, near: int, far: int, length: int, link: Link, entered: Zone, *, walk: bool) -> None:
        terrains = {link.terrain, entered.terrain}
        if self.crushing:
            terrains.add("difficult")
        wet = {link.water, entered.water} != {"none"}
        if self.gait == "fly" or (wet and self.gait == "swim"):
            terrains, wet = set(), False
        factor = 4 if wet else 2 if "difficult" in terrains else 1
        passable = walk or (self.gait == "fly" and link.sight)
        self.graph.add_edge(
            near,
            far,
            length=length,
            sight=length if link.sight else None,
            clear=length if link.sight and link.cover != "full" else None,
            open=length if link.sight and link.cover == "none" else None,
            banded=None if link.measured else length,
            walk=length * factor if passable else None,
            rough=factor > 1 or "rough" in terrains,
        )

    def _shortest_to(self, destination: int, measure: str) -> dict[int, int]:
        backwards = self.graph.reverse(copy=False)
        lengths: Any = nx.single_source_dijkstra_path_length(backwards, destination, weight=_weight(measure))
        return dict(lengths)

    def survey(self, destination: int) -> list[Route | None]:
        shortest = {measure: self._shortest_to(destination, measure) for measure in self.measures}
        distance, walk = shortest["length"], shortest["walk"]

        def direct(origin: int, measure: str) -> bool:
            """Whether some shortest path keeps to the links that this measure allows."""
            return measure not in shortest or shortest[measure].get(origin, -1) == distance.get(origin)

        routes: list[Route | None] = []
        for origin in range(len(self.names)):
            # Ties are broken here, by terrain and number, so that no NetworkX version changes a fight.
            first_stretches = [
                (edge["rough"], hop, edge["walk"])
                for _, hop, edge in self.graph.out_edges(origin, data=True)
                if edge["walk"] is not None and hop in walk and edge["walk"] + walk[hop] == walk[origin]
            ]
            rough, hop, stretch = min(first_stretches, default=(False, NONE, 0))
            in_sight, apart = direct(origin, "sight"), distance.get(origin, UNREACHABLE)
            on_foot = walk.get(origin, UNREACHABLE)
            routes.append(
                Route(
                    distance=apart,
                    in_sight=in_sight,
                    cover=0 if direct(origin, "open") else 1 if direct(origin, "clear") else 2,
                    measured=not direct(origin, "banded"),
                    walk=on_foot,
                    hop=hop,
                    stretch=stretch,
                    rough=rough,
                    in_melee=in_sight and apart <= IMMEDIATE and on_foot <= 4 * IMMEDIATE,
                )
            )
        return routes

    def walkable_from(self, origin: int) -> list[int]:
        def open_to_walkers(near: int, far: int, key: int) -> bool:
            return self.graph.edges[near, far, key]["walk"] is not None

        paths = nx.subgraph_view(self.graph, filter_edge=open_to_walkers)
        return sorted({origin, *nx.descendants(paths, origin)})

    def nearby(self, origin: int, walk: int) -> list[int]:
        lengths = nx.single_source_dijkstra_path_length(self.graph, origin, cutoff=walk, weight=_weight("walk"))
        return sorted((place for place in lengths if place != origin), key=lambda place: (lengths[place], place))


def _weight(measure: str) -> Callable[[int, int, Any], Any]:
    """None hides an edge from NetworkX."""
    return lambda _near, _far, edges: min((e[measure] for e in edges.values() if e[measure] is not None), default=None)


def _unused(name: str, taken: dict[str, int]) -> str:
    while name in taken:
        name += "'"
    return name
