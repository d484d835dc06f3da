"""A fight's map, as the viewer draws it: zones and their links, or a grid."""

from collections.abc import Collection, Iterator
from itertools import count, pairwise
from math import comb
from statistics import fmean
from typing import Any, NamedTuple

import msgspec
import networkx as nx
from msgspec.structs import replace

from affray.engine.base.terms import SHORT
from affray.engine.map.grid import Layout
from affray.engine.model.arena import Arena
from affray.engine.specs.maps import Link, Zone
from affray.engine.specs.setup import Setup

_MOST_IN_A_WEB = 3  # zones that are all linked alike, and whose links are still worth drawing


class _Stretch(NamedTuple):
    origin: int
    to: int
    length: str
    words: str
    is_walked: bool
    is_one_way: bool


def map_of(arena: Arena, visited: Collection[str]) -> dict[str, Any]:
    """`visited` names the places where anyone ever stands."""
    return _zones(arena, visited) if arena.layout is None else _grid(arena, arena.layout)


def _zones(arena: Arena, visited: Collection[str]) -> dict[str, Any]:
    setup, names = arena.setup, arena.board.names
    is_a_web = _is_a_web(setup)
    stretches = [] if is_a_web else list(_stretches(arena, visited))
    graph: nx.Graph[int] = nx.empty_graph(len(setup.zones))
    graph.add_edges_from((each.origin, each.to) for each in stretches)
    places = {n: {"name": names[n], "traits": _traits(setup.zones[n]) if n < len(setup.zones) else None} for n in graph}
    return {
        "places": places,
        "ranks": _ranks(graph, arena.roles[0].zone) if stretches else [list(graph)],
        "links": [each._asdict() for each in stretches],
        "note": f"Each zone is {_metres(setup.links[0].centimetres)} from every other." if is_a_web else "",
    }


def _is_a_web(setup: Setup) -> bool:
    """As the map of a scenario that gives none is."""
    if len(setup.zones) <= _MOST_IN_A_WEB or len(setup.links) != comb(len(setup.zones), 2):
        return False
    plain = Link("", "", setup.links[0].centimetres, setup.links[0].measured)
    are_alike = all(replace(link, origin="", to="") == plain for link in setup.links)
    pairs = {frozenset((link.origin, link.to)) for link in setup.links}
    return are_alike and len(pairs) == len(setup.links) and plain.centimetres <= SHORT


def _stretches(arena: Arena, visited: Collection[str]) -> Iterator[_Stretch]:
    """A long link is broken only at those of its waypoints where someone stands."""
    waypoints = count(len(arena.setup.zones))  # numbered as the engine numbers them
    for link in arena.setup.links:
        parts = -(-link.centimetres // SHORT)
        along = [(next(waypoints), link.centimetres * part // parts) for part in range(1, parts)]
        stops = [stop for stop in along if arena.board.names[stop[0]] in visited]
        flags = {"no way on foot": not link.walk, "one way": link.one_way, "out of sight": not link.sight}
        traits = [_metres(link.centimetres), *(word for word, holds in flags.items() if holds), *_ground(link)]
        words = f"{link.origin} to {link.to}: {', '.join(traits)}"
        ends = (arena.where[link.origin], 0), (arena.where[link.to], link.centimetres)
        for (near, start), (far, end) in pairwise([ends[0], *stops, ends[1]]):
            yield _Stretch(near, far, _metres(end - start), words, link.walk, link.one_way)


def _ranks(graph: "nx.Graph[int]", start: int) -> list[list[int]]:
    """Places by how many links they lie from the start, so that no link has to pass a rank."""
    ranks: list[list[int]] = []
    for part in sorted(nx.connected_components(graph), key=lambda each: (start not in each, min(each))):
        first, *later = nx.bfs_layers(graph, start if start in part else min(part))
        ranks.append(first)
        for rank in later:
            before = {place: position for position, place in enumerate(ranks[-1])}
            # Each lies opposite those that lead to it, and then beside those that it is linked to.
            opposite = {place: fmean(before[other] for other in graph[place] if other in before) for place in rank}
            beside = graph.subgraph(rank)
            chained = _in_chains(beside, sorted(rank, key=lambda place: (beside.degree[place], place)))
            ranks.append(sorted(chained, key=opposite.__getitem__))
    return ranks


def _in_chains(graph: "nx.Graph[int]", places: list[int]) -> list[int]:
    chained: dict[int, None] = {}
    for place in places:
        if place not in chained:
            chained |= dict.fromkeys(nx.dfs_preorder_nodes(graph, place, sort_neighbors=sorted))
    return list(chained)


def _grid(arena: Arena, layout: Layout) -> dict[str, Any]:
    """Each square's zone, and how a zone is drawn: by the first of its traits that has a look."""
    marks = {zone: mark for mark, zone in (arena.setup.grid.legend.items() if arena.setup.grid else ())}
    zones = [
        {"name": zone.name, "traits": _traits(zone), "look": _look(zone), "mark": marks[zone.name].strip(".")}
        for zone in arena.setup.zones
    ]
    return {"width": layout.width, "squares": list(zip(layout.names, layout.zones, strict=True)), "zones": zones}


def _look(zone: Zone) -> str:
    looks = {
        "chasm": zone.drop > 0,
        "hazard": bool(zone.hazard),
        "water": zone.water != "none",
        "cover": zone.cover != "none",
        "rough": zone.terrain != "open",
        "high": zone.elevation > 0,
    }
    return next((look for look, has_it in looks.items() if has_it), "floor")


def _metres(centimetres: int) -> str:
    return f"{centimetres / 100:g}\N{NO-BREAK SPACE}m"


def _ground(place: Zone | Link) -> list[str]:
    written = msgspec.to_builtins(place)
    kinds = ((key, written[key]) for key in ("terrain", "water", "cover", "light", "mist") if key in written)
    return [kind if key in kind or kind == "dark" else f"{kind} {key}" for key, kind in kinds]


def _traits(zone: Zone) -> list[str]:
    others = {
        f"elevation {zone.elevation}": zone.elevation,
        f"a drop of {_metres(zone.drop)}{f' to {zone.drop_to}' if zone.drop_to else ''}": zone.drop,
        **{word: getattr(zone, word) for word in ("shaking", "cramped", "hazard", "exit")},
    }
    return [*_ground(zone), *(words for words, has_it in others.items() if has_it)]
