"""Recoveries, and what each does for wounds (H13)."""

from typing import Final

from mypy_extensions import i64

from affray.engine.base.terms import LAST, MAJOR, MINOR, MODERATE
from affray.engine.core.fight import Fight
from affray.engine.model.combatant import Combatant
from affray.engine.model.wounds import Wounds
from affray.engine.rules.recovery import recover
from affray.engine.rules.tasks import react, steps_for
from affray.engine.specs.effects import FeatSpec
from affray.engine.specs.itinerary import BREAK, HOUR, NIGHT
from affray.engine.variants.cypher_2026.wounding import mend

LAST_RECOVERY_BONUS: Final = 2
_SLEEPING_IT_OFF: Final = FeatSpec("might")
_ITS_DIFFICULTY: Final = 6


def take_a_quick_recovery(fight: Fight, pc: Combatant) -> None:
    is_last = fight.state.timing == LAST and pc.delayed_in == fight.state.round
    recover(fight, pc, LAST_RECOVERY_BONUS if is_last else 0)


def take_a_recovery(fight: Fight, pc: Combatant, minutes: i64, for_minor_wounds: bool) -> None:
    """With no foe about, so that the one-action recovery can be a Last action."""
    recover(fight, pc, LAST_RECOVERY_BONUS if minutes == 0 else 0, minutes)
    left = wounds_after(pc.wounds, minutes, for_minor_wounds)
    for severity in (MODERATE, MINOR):
        for _ in range(pc.wounds.of(severity) - left.of(severity)):
            mend(fight, pc, pc, "recovery", severity, True)


def wounds_after(wounds: Wounds, minutes: i64, for_minor_wounds: bool) -> Wounds:
    """A recovery of an hour or more may clear the minor wounds in place of a moderate one, even if there is none."""
    if minutes < HOUR:
        return wounds if minutes < BREAK else Wounds(0, wounds.moderate, wounds.major)
    cleared = wounds.moderate if minutes >= NIGHT else i64(1)
    if for_minor_wounds:
        return Wounds(0, wounds.moderate - max(0, cleared - 1), wounds.major)
    return Wounds(wounds.minor, max(0, wounds.moderate - cleared), wounds.major)


def sleep_off_a_major_wound(fight: Fight, pc: Combatant) -> None:
    """It follows a ten-hour recovery. Like any task, it is hindered by that very wound."""
    task = pc.sheet.task_for(_SLEEPING_IT_OFF)
    if pc.wounds.major > 0 and react(fight, pc, task, None, _ITS_DIFFICULTY, steps_for(fight, pc, task), None).success:
        mend(fight, pc, pc, "recovery", MAJOR, True)
