"""Rallying, treatment and recoveries (H12, H13)."""

from typing import Final

from mypy_extensions import i64

from affray.engine.base.terms import LAST, MIGHT, MINOR
from affray.engine.core.fight import Cue, Fight
from affray.engine.model.combatant import Combatant
from affray.engine.queries.situations import facing
from affray.engine.queries.wound_legality import rally_cost
from affray.engine.rules.recovery import recover
from affray.engine.rules.tasks import attempt, pay, steps_for
from affray.engine.variants.cypher_2026.wounding import mend

LAST_RECOVERY_BONUS: Final = 2


def rally(fight: Fight, pc: Combatant, wound: i64) -> None:
    pay(fight, pc, MIGHT, rally_cost(pc, wound))
    mend(fight, pc, pc, "rallying", wound, True)
    if pc.role.reacts:
        fight.cues.append(Cue("rallies", pc, None))


def treatment_difficulty(wound: i64) -> i64:
    return 3 * (wound - MINOR)


def treat(fight: Fight, healer: Combatant, patient: Combatant, wound: i64, effort: i64) -> None:
    task = healer.sheet.healing
    steps = facing(fight.state, healer, task, patient, None, steps_for(fight, healer, task))
    if attempt(fight, healer, task, treatment_difficulty(wound), steps, effort).success:
        mend(fight, patient, healer, "treatment", wound, True)


def take_a_quick_recovery(fight: Fight, pc: Combatant) -> None:
    is_last = fight.state.timing == LAST and pc.delayed_in == fight.state.round
    recover(fight, pc, LAST_RECOVERY_BONUS if is_last else 0)
