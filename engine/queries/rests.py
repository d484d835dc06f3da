"""Which of the day's rests a PC has left (B13, H13)."""

from typing import cast

from mypy_extensions import i64

from affray.engine.model.combatant import Combatant
from affray.engine.model.notes import LONGER_RESTS, RESTED
from affray.engine.specs.itinerary import REST_LENGTHS, rest_lengths, unused_rests
from affray.engine.specs.members import Pc


def quick_rests_taken(who: Combatant) -> i64:
    """In this fight. Where rests come in order, a longer one counts too, since no quick one is then left."""
    taken: i64 = who.notes.get(RESTED, 0)
    if who.sheet.has_wounds:
        for note in LONGER_RESTS.values():
            taken -= who.notes.get(note, 0)
    return taken


def rests_left(who: Combatant) -> list[int]:
    """Their lengths in minutes, from the shortest."""
    pc = cast(Pc, who.role.sheet.member)
    if not who.sheet.has_wounds:
        return rest_lengths(pc)[pc.rests_used + who.notes.get(RESTED, 0) :]
    unused = unused_rests(pc)
    left: list[int] = []
    for length in REST_LENGTHS:
        taken: int = who.notes.get(LONGER_RESTS[length], 0) if length > 0 else int(quick_rests_taken(who))
        left.extend([length] * (unused.count(length) - taken))
    return left
