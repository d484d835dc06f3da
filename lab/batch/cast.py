"""Who fights, as it was understood."""

from collections import Counter

from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from affray.engine.base.terms import SEVERITIES
from affray.engine.model.wounds import severity_of
from affray.engine.specs.members import AbilitySpec, Npc, Pc
from affray.engine.specs.setup import Setup
from affray.engine.specs.values import Frozen

OF_A_POOL = ("speed", "intellect")  # the types of damage that are no wounds (H4)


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
    wounds: tuple[str, ...] | UnsetType = UNSET  # the severities that they deal, if its foes take wounds
    pool_damage: tuple[int, int] | UnsetType = UNSET  # and then the least and the most of those that strike a pool


Cast = tuple[Group, ...]


def cast_of(setup: Setup) -> Cast:
    """Without those who wait to be summoned."""
    wounding = {team.name: faces_wounds(setup, team.name) for team in setup.teams}
    everyone = Counter(
        _one(team.name, member, member.arrives, wounding[team.name])
        for team in setup.teams
        for member in team.members
        if member.arrives != "summoned"
    )
    return tuple(replace(one, count=count) for one, count in everyone.items())


def has_wounds(setup: Setup) -> bool:
    return any(map(bears_wounds, setup.members))


def bears_wounds(member: Pc | Npc) -> bool:
    return isinstance(member, Pc) and bool(member.wounds)


def faces_wounds(setup: Setup, team: str) -> bool:
    """Whether the team's blows fall on PCs who take wounds."""
    return any(bears_wounds(member) for each in setup.teams if each.name != team for member in each.members)


def _one(team: str, member: Pc | Npc, arrives: int | None, deals_wounds: bool) -> Group:
    if isinstance(member, Pc):
        return Group(team, member.group, 1, arrives, tier=member.tier)
    blows = [each for each in member.attacks if each.source == "attack" and each.damage]
    group = Group(team, member.group, 1, arrives, level=member.level, health=member.health, damage=_span(blows))
    if not deals_wounds:
        return group
    severities = sorted({severity_of(each.damage) for each in blows if each.type not in OF_A_POOL})
    of_pools = _span([each for each in blows if each.type in OF_A_POOL])
    return replace(group, wounds=tuple(SEVERITIES[each] for each in severities), pool_damage=of_pools or UNSET)


def _span(blows: list[AbilitySpec]) -> tuple[int, int] | None:
    return (min(each.damage for each in blows), max(each.damage for each in blows)) if blows else None
