"""The counts of those who take wounds in place of a damage track."""

# build: compiled

from typing import Final, final

from mypy_extensions import i64

from affray.engine.base.terms import DEAD
from affray.engine.model.arena import Arena
from affray.engine.model.combatant import Combatant

WOUND_COUNTS: Final = ("major_hits", "minor_wounds", "moderate_wounds", "major_wounds", "broken_shields")


def takes_wounds(arena: Arena, team: int) -> bool:
    return any(sheet.team == team and sheet.has_wounds for sheet in arena.sheets)


def has_shields(arena: Arena, team: int) -> bool:
    """Such as can break."""
    return any(sheet.team == team and sheet.shield_wounds.count > 0 for sheet in arena.sheets)


def full_room(arena: Arena, team: int) -> int:
    """All the wounds that the team can bear, in points."""
    return sum([int(role.sheet.wounds.points) for role in arena.roles if role.sheet.team == team and not role.summoned])


def counted_room(who: Combatant) -> i64:
    """Its part of its team's room for more wounds, in points."""
    return i64(0) if who.track == DEAD or who.role.summoned else who.sheet.wounds.points - who.wounds.points


@final
class WoundCounts:
    """Of a PC or a team."""

    def __init__(self) -> None:
        self.major_hits: i64 = 0  # the fights in which it took a major wound
        # These are as each fight ends.
        self.minor_wounds: i64 = 0
        self.moderate_wounds: i64 = 0
        self.major_wounds: i64 = 0
        self.broken_shields: i64 = 0
        self.took_a_major: bool = False  # in the fight being played

    def add(self, who: Combatant) -> None:
        self.minor_wounds += who.wounds.minor
        self.moderate_wounds += who.wounds.moderate
        self.major_wounds += who.wounds.major
        self.broken_shields += i64(who.sheet.shield_wounds.count > 0 and not who.has_a_shield_to_block_with)

    def finish(self) -> None:
        self.major_hits += i64(self.took_a_major)
        self.took_a_major = False
