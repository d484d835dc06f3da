"""Scores breaking free, resting, rallying and first aid."""

from typing import Final

from mypy_extensions import i64

from affray.agents.evaluation.ballot import Ballot
from affray.agents.evaluation.effect_values import ending_value
from affray.agents.evaluation.forecast import (
    effect_chance,
    task_chance,
)
from affray.agents.evaluation.outlook import Outlook
from affray.agents.evaluation.wound_values import lasting_cost, mending_gain
from affray.engine.base.terms import FOLLOW_UP, INTELLECT, LAST, MAJOR, MIGHT, MINOR, NONE, SPEED, STATS, USUAL
from affray.engine.events.actions import Escape, Heal, Recover
from affray.engine.events.choices_2026 import Delay, Rally, Treat
from affray.engine.model.combatant import Combatant
from affray.engine.model.marks import DISARMED, ROOTED
from affray.engine.model.notes import TREATED
from affray.engine.queries.checks import is_there
from affray.engine.queries.legality import can_rest, room_in
from affray.engine.queries.wound_legality import rally_cost, treats_in_a_fight
from affray.engine.variants.cypher_2026.recoveries import LAST_RECOVERY_BONUS

# The same rest could be had after the fight, so little is saved by keeping it.
_REST: Final = 0.3
# A wound is sure to matter once the blows to come would take this much less than all that a PC can bear.
_RALLYING: Final = 1.5


def weigh_escapes(view: Outlook, ballot: Ballot, me: Combatant, here: float, cunning: bool) -> None:
    for condition in me.conditions:
        effect = condition.effect
        if not effect.spec.escape_is_action:
            continue
        value = ending_value(view, me, condition)
        if effect.mark & DISARMED:
            value = _rearming_value(view, me, here, cunning)
        elif effect.mark & ROOTED and here == 0.0:
            value = max(value, view.turn_value(me))
        if effect.escape != NONE:
            task = me.sheet.escapes[effect.escape]
            value *= 1.0 - effect_chance(view.state, effect, view.state.cause_of(condition), me, task)
        ballot.offer(Escape(me.index, condition.name), value)


def _rearming_value(view: Outlook, me: Combatant, here: float, cunning: bool) -> float:
    """A creature that has other means fights on with them, and so does anyone whose weapon was only a spare."""
    usual, turn = view.profile(me).weapon, view.turn_value(me)
    if not me.sheet.is_pc and here > (0.5 * turn if cunning else 0.0):
        return 0.0
    if usual is not None and not usual.held:
        return 0.01 * turn if here == 0.0 else 0.0
    return max(min(3.0, view.lifespan(me)) * (turn - here), turn if here == 0.0 else 0.0)


def weigh_first_aid(view: Outlook, ballot: Ballot, me: Combatant) -> None:
    """B13 and H12."""
    # Ordinary players think of a rest when a pool is half gone, and of first aid when one is empty.
    is_due = me.sheet.points - me.points >= 4 if view.is_expert else _has_a_pool_down_to(me, 0.5)
    if (is_due or ballot.wide) and can_rest(me):
        _weigh_recovery(view, ballot, me)
    if me.sheet.has_wounds:
        _weigh_rallying(view, ballot, me)
        _weigh_treatment(view, ballot, me)
        return
    for patient in view.state.combatants:
        # A few points are seldom worth a turn, unless they get someone back on their feet.
        hurt = patient.team == me.team and patient.points < patient.sheet.points and is_there(patient)
        if not (hurt and (view.is_expert or _has_a_pool_down_to(patient, 0.0))):
            continue
        if not patient.can_fight or ballot.worth_a_look(0.5 * view.worth(patient)):
            _weigh_healing(view, ballot, me, patient)


def _has_a_pool_down_to(who: Combatant, share: float) -> bool:
    for stat in range(i64(len(STATS)) if who.sheet.is_pc else i64(0)):
        if float(who.pool(stat)) <= share * float(who.sheet.pool(stat)):
            return True
    return False


def _weigh_recovery(view: Outlook, ballot: Ballot, me: Combatant) -> None:
    bonus, price = max(0, me.sheet.recovery), _REST * view.reserve_price(me)
    bonus += LAST_RECOVERY_BONUS if ballot.timing in (USUAL, LAST) else 0
    if not ballot.worth_a_look(1.5 * float(bonus + 4) * view.worth(me) - price):
        return
    gain = 0.0
    for stat in range(i64(len(STATS))):
        if me.pool(stat) < me.sheet.pool(stat):
            gain = max(gain, 0.5 * (view.gain(me, stat, bonus + 2) + view.gain(me, stat, bonus + 5)))
    # A rest that would partly go to waste had better be kept until it would not.
    used = float(me.sheet.points - me.points) if me.sheet.has_wounds else gain
    value = gain * min(1.0, used / (float(bonus) + 3.5)) * view.worth(me) - price
    if ballot.wants(value):
        ballot.offer(Delay(me.index) if ballot.timing == USUAL else Recover(me.index), value)


def _weigh_rallying(view: Outlook, ballot: Ballot, me: Combatant) -> None:
    """Ordinary players think of it when a row is all but full, or when it costs them no attack."""
    for wound in range(MINOR, MAJOR + 1):
        is_pressing = wound == MAJOR or me.wounds.of(wound) + 1 >= me.sheet.wounds.of(wound)
        if me.wounds.of(wound) > 0 and (view.is_expert or is_pressing or ballot.timing == FOLLOW_UP):
            price = view.outlay(me, MIGHT, rally_cost(me, wound))
            # Room for a moderate wound may well spare it a major one.
            spared = 0.0 if wound == MINOR else 0.5 * lasting_cost(view, me, MAJOR)
            gain = (mending_gain(view, me, wound, True, 1) + spared) * _chance_to_matter(view, me)
            ballot.offer(Rally(me.index, wound), (gain - price) * view.worth(me))


def _chance_to_matter(view: Outlook, pc: Combatant) -> float:
    """That a wound less would tell in this fight. Otherwise it is as well mended afterwards."""
    to_come = view.horizon() * view.incoming(pc) / view.worth(pc)
    return 1.0 if pc.hindrance > 0 else min(1.0, _RALLYING * to_come / max(1.0, view.standings[pc.index].toll))


def _weigh_treatment(view: Outlook, ballot: Ballot, me: Combatant) -> None:
    for patient in view.state.combatants if treats_in_a_fight(me) else []:
        if patient.team == me.team and patient.can_fight and patient.wounds.minor > 0:
            gain = mending_gain(view, patient, MINOR, True, 1) * _chance_to_matter(view, patient)
            chance = task_chance(view.state, me, me.sheet.healing, 0, 0)
            ballot.offer(Treat(me.index, patient.index), chance * gain * view.worth(patient))


def _weigh_healing(view: Outlook, ballot: Ballot, me: Combatant, patient: Combatant) -> None:
    state = view.state
    if TREATED in patient.notes or view.is_safer_down(patient, 1) or not state.route(me, patient).in_melee:
        return
    for stat in [MIGHT, SPEED, INTELLECT] if patient.sheet.is_pc else [NONE]:
        for points in range(1, min(5, room_in(patient, stat)) + 1):
            chance = task_chance(state, me, me.sheet.healing, points, 0)
            value = chance * view.gain(patient, stat, points) * view.worth(patient)
            if patient.can_fight:
                # It can be done only once, and is worth far more when the patient is down.
                value *= 0.5
            if ballot.wants(value):
                ballot.offer(Heal(me.index, patient.index, points, stat), value)
