"""Who may rally or treat a wound, and at what cost (H12)."""

from typing import Final, cast

from mypy_extensions import i64

from affray.engine.base.terms import IMMEDIATE, INTELLECT, MAJOR, MIGHT, MINOR, NO_WOUND, NONE, SEVERITIES
from affray.engine.events.choices_2026 import Rally, Treat
from affray.engine.model.combatant import Combatant
from affray.engine.model.marks import HEALING_BAR, MIGHT_BAR
from affray.engine.model.state import State
from affray.engine.queries.checks import effort_refusal, friend_refusal, pool_refusal
from affray.engine.specs.members import Pc

_RALLY_COSTS: Final = (0, 2, 5, 10)


def has_something_to_mend(patient: Combatant, worst: i64) -> bool:
    """For an NPC, a wound that is mended is health."""
    if patient.is_barred(HEALING_BAR):
        return False
    if patient.sheet.is_pc:
        return patient.wounds.worst_up_to(worst) != NO_WOUND
    return patient.health < patient.most_in(NONE)


def rally_cost(pc: Combatant, severity: i64) -> i64:
    """Edge does not apply."""
    return max(0, _RALLY_COSTS[severity] - cast(Pc, pc.sheet.member).rally_discount)


def rally_refusal(actor: Combatant, rally: Rally) -> str | None:
    if not actor.sheet.has_wounds:
        return f"{actor.name} takes no wounds, and so cannot rally"
    if not MINOR <= rally.wound <= MAJOR:
        return "the wound is 1 for a minor one, 2 for a moderate one or 3 for a major one"
    if actor.wounds.of(rally.wound) == 0:
        return f"{actor.name} has no {SEVERITIES[rally.wound]} wound"
    if rally.wound == MAJOR and cast(Pc, actor.sheet.member).genre != "superheroic":
        return "only a superhero can rally from a major wound"
    if actor.is_barred(HEALING_BAR | MIGHT_BAR):
        return f"a condition keeps {actor.name} from rallying"
    return pool_refusal(actor, MIGHT, rally_cost(actor, rally.wound))


def treats_in_a_fight(healer: Combatant) -> bool:
    return healer.sheet.has_wounds and cast(Pc, healer.sheet.member).genre in ("heroic", "superheroic")


def treatment_refusal(state: State, healer: Combatant, treat: Treat) -> str | None:
    if not treats_in_a_fight(healer):
        return "only a PC of a heroic genre, under the 2026 edition, has time to treat a wound in a fight"
    refusal = friend_refusal(state, healer, treat.target, healer.zone, IMMEDIATE)
    if refusal is None and not has_something_to_mend(state.combatants[treat.target], MINOR):
        return f"{state.combatants[treat.target].name} has no minor wound that can be treated"
    return refusal or effort_refusal(state, healer, INTELLECT, treat.effort)
