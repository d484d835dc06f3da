"""When PCs run from a fight, and which way."""

from mypy_extensions import i64

from affray.agents.evaluation.ballot import Ballot
from affray.agents.evaluation.forecast import opposed_chance
from affray.agents.evaluation.outlook import NEVER, Outlook
from affray.agents.evaluation.weights import (
    DESERTION,
    DESPAIR,
    DESPAIR_WITH_TRICKS,
    HOPELESS,
    HOPELESS_WITH_TRICKS,
    HURT,
    LOST_CAUSE,
    ROUT,
    SIZING_UP,
)
from affray.agents.tactical.positions import moves_to, weigh_journey
from affray.engine.base.terms import FLED, NONE, SPEED
from affray.engine.events.actions import Flee
from affray.engine.model.combatant import Combatant
from affray.engine.queries.checks import is_there
from affray.engine.rules.other_actions import blocker_of


def weigh_flight(view: Outlook, ballot: Ballot, me: Combatant) -> None:
    """PCs run from a fight that is plainly lost. Unless it is hopeless, they wait until it has begun to go badly."""
    if view.rounds_to_hold != NONE or view.state.standing[me.team] > view.us.count or not view.is_losing(ROUT):
        return
    if not view.is_losing(_despair(view)) or _is_cornered(view, me):
        return
    value = max(view.us.strength(), 2.0 * ballot.score) + 1.0
    ballot.offer(Flee(me.index), value)
    for place in view.arena.exits:
        if moves_to(me, place) < NEVER and me.zone not in view.arena.exits:
            weigh_journey(view, ballot, me, place, value * (0.5 + 0.2 / moves_to(me, place)))


def _is_cornered(view: Outlook, me: Combatant) -> bool:
    """Whether no roll that it can pay for would get it past the foe at hand."""
    blocker = blocker_of(view.state, me)
    if blocker is None:
        return False
    effort = me.sheet.effort
    while effort > 0 and view.outlay(me, SPEED, view.arena.rules.cost(me, SPEED, effort, 0)) >= NEVER:
        effort -= 1
    return opposed_chance(view.state, me, me.sheet.running, effort, blocker, blocker.sheet.guarding) == 0.0


def _despair(view: Outlook) -> float:
    """The odds under which its team runs."""
    lost, full, has_tricks, is_hurt, has_fallen = i64(0), i64(0), False, False, False
    for each in view.state.combatants:
        if each.team == view.team and each.sheet.is_pc:
            if each.presence == FLED:
                return ROUT
            has_fallen = has_fallen or (not each.can_fight and is_there(each))
            is_hurt = is_hurt or each.track > each.role.track
            lost, full = lost + each.sheet.points - each.points, full + each.sheet.points
            has_tricks = has_tricks or len(each.sheet.abilities) > each.sheet.attack_count
    if any(goal.team == view.team for goal in view.arena.goals):
        return LOST_CAUSE
    if has_fallen:
        return DESERTION
    if is_hurt or float(lost) >= HURT * float(full):
        return DESPAIR_WITH_TRICKS if has_tricks else DESPAIR
    if not view.is_expert and view.state.round <= SIZING_UP:
        # Nobody runs from a guess.
        return 0.0
    return HOPELESS_WITH_TRICKS if has_tricks else HOPELESS
