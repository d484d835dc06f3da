"""The pregenerated PCs. Each edition has its own, and a seat goes to that of the rules in play."""

from functools import cache
from pathlib import Path
from typing import Any

from affray.scenarios.document.files import read_shipped
from affray.scenarios.document.nodes import Node, Table, plain, table_of

Member = dict[str, Any]

_SEAT = "x-pregenerated"


@cache
def _parties(of_2026: bool) -> dict[str, list[Member]]:
    path = Path(__file__).with_name("pregens-2026.yaml" if of_2026 else "pregens.yaml")
    parties: dict[str, list[Member]] = read_shipped(path)
    return parties


def pregenerated(party: str, seat: int, *, of_2026: bool = False) -> Member:
    members = _parties(of_2026)[party]
    return {**members[seat % len(members)], _SEAT: [party, seat, of_2026]}


def seated(member: Table, *, of_2026: bool) -> Node:
    """The other edition's PC in the place of one that was dealt out under other rules. The user's changes stay."""
    match plain(member.get(_SEAT) or member.only()):
        case ["ordinary" | "tuned" as party, int(seat), bool(was_of_2026)] if was_of_2026 != of_2026:
            old = pregenerated(party, seat, of_2026=was_of_2026)
            if plain(member.only("character")) == {"character": old["character"]}:
                untouched = [key for key in old if plain(member.only(key)) == {key: old[key]}]
                if plain(member.get("name") or member) == old["character"].split(" who ")[0].split()[-1]:
                    untouched.append("name")
                new = table_of(pregenerated(party, seat, of_2026=of_2026), member.where)
                return new.under(member.without(*untouched))
    return member
