"""Who fights, as it was understood."""

from collections import Counter

from msgspec.structs import replace

from affray.engine.specs.members import Npc, Pc
from affray.engine.specs.setup import Setup
from affray.engine.specs.values import Frozen


class Group(Frozen, frozen=True):
    """Those of one name and the same main figures. A PC has only a `tier` of those."""

    team: str
    name: str
    count: int
    arrives: int | None  # the round, if they come late
    tier: int | None = None
    level: int | None = None
    health: int | None = None
    damage: tuple[int, int] | None = None  # the least and the most that its attacks do


Cast = tuple[Group, ...]


def cast_of(setup: Setup) -> Cast:
    """Without those who wait to be summoned."""
    everyone = Counter(
        _one(team.name, member, member.arrives)
        for team in setup.teams
        for member in team.members
        if member.arrives != "summoned"
    )
    return tuple(replace(one, count=count) for one, count in everyone.items())


def _one(team: str, member: Pc | Npc, arrives: int | None) -> Group:
    if isinstance(member, Pc):
        return Group(team, member.group, 1, arrives, tier=member.tier)
    blows = [each.damage for each in member.attacks if each.source == "attack" and each.damage]
    damage = (min(blows), max(blows)) if blows else None
    return Group(team, member.group, 1, arrives, level=member.level, health=member.health, damage=damage)
