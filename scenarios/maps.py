"""Fills in the map: zones, links and their lengths."""

import re
from collections.abc import Sequence
from itertools import combinations

from affray.engine.errors import suggest
from affray.engine.setup import MOST_METRES, Link, Zone
from affray.scenarios.nodes import Node, folded
from affray.scenarios.remarks import Remarks
from affray.scenarios.schema import LinkEntry, MapEntry

# Well inside each band, so that two short links are long (D1).
LINK_CENTIMETRES = {"immediate": 300, "short": 1_200, "long": 2_400, "very long": 6_000}
_LENGTH = re.compile(r"([0-9]{1,6}(?:\.[0-9]{1,2})?) ?(m|metres?|meters?|ft|feet|foot)?")
# The books count 10 feet as 3 metres, so that the bands fall alike in both.
_CENTIMETRES_A_FOOT = 30


def default_map(teams: Sequence[str]) -> tuple[tuple[Zone, ...], tuple[Link, ...]]:
    """One zone for each team, all a short distance apart."""
    links = tuple(Link(one, other, LINK_CENTIMETRES["short"]) for one, other in combinations(teams, 2))
    return tuple(map(Zone, teams)), links


def resolve_map(entry: MapEntry, remarks: Remarks) -> tuple[tuple[Zone, ...], tuple[Link, ...]]:
    if not entry.zones:
        raise entry.at("zones").error("a map needs at least one zone, such as zones: {arena: {}}.")
    for name, zone in entry.zones.items():
        effects = {
            "cover": zone.cover,
            "elevation": zone.elevation != 0,
            f"{zone.light} light": zone.light != "normal",
            "deep water's hindrance to attacks": zone.water == "deep",
        }
        for effect in filter(effects.get, effects):
            remarks.leave_out(name, effect)
    zones = tuple(Zone(name, zone.terrain, zone.water == "deep") for name, zone in entry.zones.items())
    return zones, tuple(_link(link, list(entry.zones)) for link in entry.links)


def known_zone(name: str, zones: Sequence[str], node: Node, advice: str = "") -> str:
    for zone in zones:
        if zone == name:
            return zone
    for zone in zones:
        if folded(zone) == folded(name):
            return zone
    raise node.error(f"there is no zone {name!r}. {advice}{suggest(name, zones)}")


def _link(entry: LinkEntry, zones: Sequence[str]) -> Link:
    origin = known_zone(entry.origin, zones, entry.at("from"))
    to = known_zone(entry.to, zones, entry.at("to"))
    if origin == to:
        raise entry.node.error(f"this link joins {to!r} to itself. Name two different zones.")
    by_band = LINK_CENTIMETRES.get(folded(entry.distance))
    return Link(
        origin=origin,
        to=to,
        centimetres=by_band or _centimetres(entry),
        measured=by_band is None,
        sight=entry.sight,
        walk=entry.walk,
        one_way=entry.one_way,
        terrain=entry.terrain,
        deep_water=entry.water == "deep",
    )


def _centimetres(entry: LinkEntry) -> int:
    node = entry.at("distance")
    found = _LENGTH.fullmatch(entry.distance.casefold())
    if not found:
        raise node.error(
            f"a distance is a band or a length such as '20 m', not {entry.distance!r}. "
            + suggest(entry.distance, LINK_CENTIMETRES)
        )
    if not found[2]:
        raise node.error(f"the distance {found[1]} needs a unit. Write '{found[1]} m' or '{found[1]} ft'.")
    centimetres = round(float(found[1]) * (100 if found[2].startswith("m") else _CENTIMETRES_A_FOOT))
    if not 0 < centimetres <= 100 * MOST_METRES:
        raise node.error(f"a link must be more than 0 and at most {MOST_METRES:,} m long, not {entry.distance!r}.")
    return centimetres
