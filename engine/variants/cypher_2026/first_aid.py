"""Rallying and treatment (H12)."""

from typing import Final, cast

from mypy_extensions import i64

from affray.engine.base.terms import MIGHT, MINOR, MINUTE
from affray.engine.core.fight import Cue, Fight
from affray.engine.model.combatant import Combatant
from affray.engine.queries.situations import facing
from affray.engine.queries.wound_legality import rally_cost
from affray.engine.rules.tasks import attempt, pay, steps_for
from affray.engine.specs.itinerary import HOUR, WEEK
from affray.engine.specs.members import Pc
from affray.engine.specs.values import Genre
from affray.engine.variants.cypher_2026.wounding import mend

# In rounds. A minor wound takes the time at its genre's place, and each worse one the next.
_TREATMENT_TIMES: Final = [1, MINUTE, 10 * MINUTE, HOUR * MINUTE, WEEK * MINUTE]
_PLACES: Final[dict[Genre, int]] = {"superheroic": 0, "heroic": 0, "standard": 1, "realistic": 2}


def rally(fight: Fight, pc: Combatant, wound: i64) -> None:
    pay(fight, pc, MIGHT, rally_cost(pc, wound))
    mend(fight, pc, pc, "rallying", wound, True)
    if pc.role.reacts:
        fight.cues.append(Cue("rallies", pc, None))


def treatment_difficulty(wound: i64) -> i64:
    return 3 * (wound - MINOR)


def treatment_time(healer: Combatant, wound: i64) -> int:
    """In rounds."""
    return _TREATMENT_TIMES[_PLACES[cast(Pc, healer.sheet.member).genre] + wound - MINOR]


def treat(fight: Fight, healer: Combatant, patient: Combatant, wound: i64, effort: i64) -> None:
    task = healer.sheet.healing
    steps = facing(fight.state, healer, task, patient, None, steps_for(fight, healer, task))
    if attempt(fight, healer, task, treatment_difficulty(wound), steps, effort).success:
        mend(fight, patient, healer, "treatment", wound, True)
