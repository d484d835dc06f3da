"""Which recoveries a PC who takes wounds does best to take, since they may come in any order (H13)."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from affray.engine.base.terms import STATS
from affray.engine.model.combatant import Combatant
from affray.engine.model.marks import HEALING_BAR
from affray.engine.model.wounds import Wounds
from affray.engine.queries.legality import room_in
from affray.engine.queries.rests import rests_left
from affray.engine.rules.recovery import recovered_by
from affray.engine.specs.itinerary import BREAK, HOUR, NIGHT, Resting
from affray.engine.variants.cypher_2026.recoveries import LAST_RECOVERY_BONUS, wounds_after
from affray.lab.days.burdens import Frame, frame_of
from affray.lab.days.healing import room_of
from affray.lab.days.remedies import USUAL_DIE
from affray.lab.days.uses import would_be_renewed

# What it costs to use one up, as a share of its points. The longer it is, the less likely to fit in a later break.
_PRICES = {BREAK: 0.5, HOUR: 0.4}
_PRICE_OF_A_SPARE_ONE = 0.01


class Rest(NamedTuple):
    minutes: int
    for_minor_wounds: bool


class Plan(NamedTuple):
    worth: float  # of how it would leave the PC, in points
    rests: tuple[Rest, ...]


class Needs(NamedTuple):
    """All that a PC's choice depends on, so that the same choice is worked out once."""

    frame: Frame
    wounds: Wounds
    missing: int  # points
    sorely: int  # those of them that would lift its pools to half
    usual: int  # the points that a recovery gives
    left: tuple[int, ...]  # its ten-minute and one-hour recoveries
    renewing: tuple[int, ...]  # the lengths that would bring back something that it has used up
    least: int | None  # the good that a recovery must do. With none, it must end a hindrance or renew something.

    def after(self, rest: Rest) -> "Needs":
        left = list(self.left)
        left.remove(rest.minutes)
        return self._replace(
            wounds=wounds_after(self.wounds, *rest),
            missing=max(0, self.missing - self.usual),
            sorely=max(0, self.sorely - self.usual),
            left=tuple(left),
            renewing=(),
        )


def needs_of(pc: Combatant, resting: Resting, *, will_sleep: bool) -> Needs:
    stats, usual = range(len(STATS)), recovered_by(pc, USUAL_DIE)
    may_rest = resting != "never" and not pc.is_barred(HEALING_BAR)
    left = tuple(each for each in rests_left(pc) if each in _PRICES and may_rest)
    return Needs(
        frame_of(pc, will_sleep=will_sleep),
        pc.wounds,
        room_of(pc),
        sum(max(0, min(room_in(pc, stat), pc.sheet.pool(stat) // 2 - pc.pool(stat))) for stat in stats),
        usual,
        left,
        () if will_sleep else tuple(each for each in left if would_be_renewed(pc, each)),
        _least_good(pc, "always" if will_sleep else resting, usual),
    )


def _least_good(pc: Combatant, resting: Resting, usual: int) -> int | None:
    if isinstance(resting, int):
        is_low = 100 * pc.points < resting * pc.sheet.points or 100 * pc.room < resting * pc.sheet.wounds.count
        return 1 if is_low else None
    return {"always": 1, "when hurt": usual, "never": None}[resting]


def best_plan(needs: Needs, minutes: int) -> Plan:
    return _best_plan(needs, min(minutes, sum(needs.left)) // BREAK * BREAK)


@lru_cache(maxsize=4_096)
def _best_plan(needs: Needs, minutes: int) -> Plan:
    return max((Plan(-needs.frame.burden(needs.wounds), ()), *_plans(needs, minutes)), key=lambda plan: plan.worth)


def _plans(needs: Needs, minutes: int) -> Iterator[Plan]:
    frame = needs.frame
    for rest in (Rest(BREAK, True), Rest(HOUR, False), Rest(HOUR, True)):
        if rest.minutes > minutes or rest.minutes not in needs.left:
            continue
        then = needs.after(rest)
        points = needs.missing - then.missing
        relief = frame.burden(needs.wounds) - frame.burden(then.wounds)
        renewal = needs.usual * (rest.minutes in needs.renewing)
        is_called_for = renewal or frame.hindrance(then.wounds) < frame.hindrance(needs.wounds)
        if is_called_for or (needs.least is not None and points + relief >= needs.least):
            price = needs.usual * _PRICES[rest.minutes] * (_PRICE_OF_A_SPARE_ONE if needs.least == 1 else 1)
            later = best_plan(then, minutes - rest.minutes)
            yield Plan(points + needs.sorely - then.sorely + renewal - price + later.worth, (rest, *later.rests))


def wants_a_quick_one(pc: Combatant, resting: Resting) -> bool:
    """It comes after the others, since only it can be kept for a fight or for a moment between two."""
    if resting == "never" or 0 not in rests_left(pc):
        return False
    least = _least_good(pc, resting, recovered_by(pc, USUAL_DIE + LAST_RECOVERY_BONUS))
    return would_be_renewed(pc, 0) or (least is not None and room_of(pc) >= least)


def the_night_of(pc: Combatant) -> Rest:
    frame = frame_of(pc)
    return min((Rest(NIGHT, False), Rest(NIGHT, True)), key=lambda rest: frame.burden(wounds_after(pc.wounds, *rest)))
