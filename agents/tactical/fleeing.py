"""When PCs run from a fight, and which way."""

from mypy_extensions import i64

from affray.agents.evaluation.ballot import Ballot
from affray.agents.evaluation.forecast import opposed_chance
from affray.agents.evaluation.outlook import NEVER, Outlook
from affray.agents.evaluation.ways_out import lives_saved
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
from affray.engine.events.actions import Flee, Use
from affray.engine.model.combatant import Combatant
from affray.engine.queries.checks import is_there
from affray.engine.rules.other_actions import blocker_of


def weigh_flight(view: Outlook, ballot: Ballot, me: Combatant) -> None:
    """PCs run from a fight that is plainly lost. Unless it is hopeless, they wait until it has begun to go badly."""
    if not _may_be_lost(view, me):
        return
    value = max(view.us.strength(), 2.0 * ballot.score) + 1.0
    is_lost = view.is_losing(_despair(view))
    if len(view.profile(me).ways_out) > 0 and wants_out(view, me):
        _weigh_ways_out(view, ballot, me, value, is_lost)
    if not is_lost or _chance_on_foot(view, me) == 0.0:
        return
    ballot.offer(Flee(me.index), value)
    for place in view.arena.exits:
        if moves_to(me, place) < NEVER and me.zone not in view.arena.exits:
            weigh_journey(view, ballot, me, place, value * (0.5 + 0.2 / moves_to(me, place)))


def _may_be_lost(view: Outlook, me: Combatant) -> bool:
    return view.rounds_to_hold == NONE and view.state.standing[me.team] <= view.us.count and view.is_losing(ROUT)


def wants_out(view: Outlook, me: Combatant) -> bool:
    """Whether its team would run, or the next hit would fell it in a fight that is going badly and has no goal."""
    if not _may_be_lost(view, me):
        return False
    despair = _despair(view)
    is_doomed = despair > LOST_CAUSE and float(view.standings[me.index].life) <= view.profile(me).hit
    return view.is_losing(max(despair, DESPAIR_WITH_TRICKS) if is_doomed else despair)


def _weigh_ways_out(view: Outlook, ballot: Ballot, me: Combatant, of_running: float, may_run: bool) -> None:
    """A power is used in place of running when it is surer, or takes friends along."""
    on_foot = _chance_on_foot(view, me)
    for number in view.profile(me).ways_out:
        ability = me.sheet.abilities[number]
        stat = me.pool_for(ability.stat, ability.other_stat)
        if view.outlay(me, stat, view.arena.rules.cost(me, stat, 0, me.cost_of(ability))) >= NEVER:
            continue
        saved = lives_saved(view.state, ability.effects, me)
        if saved > on_foot and (may_run or saved >= 1.0):
            ballot.offer(Use(me.index, number, me.index), of_running * (1.0 + saved))


def _chance_on_foot(view: Outlook, me: Combatant) -> float:
    """Of getting past the foe at hand, with all the Effort that it can pay for."""
    blocker = blocker_of(view.state, me)
    if blocker is None:
        return 1.0
    effort = me.sheet.effort
    while effort > 0 and view.outlay(me, SPEED, view.arena.rules.cost(me, SPEED, effort, 0)) >= NEVER:
        effort -= 1
    return opposed_chance(view.state, me, me.sheet.running, effort, blocker, blocker.sheet.guarding)


def _despair(view: Outlook) -> float:
    """The odds under which its team runs."""
    lost, full, has_tricks, is_hurt, has_fallen = i64(0), i64(0), False, False, False
    for each in view.state.combatants:
        if each.team == view.team and each.sheet.is_pc:
            if each.presence == FLED:
                return ROUT
            has_fallen = has_fallen or (not each.can_fight and is_there(each))
            is_hurt = is_hurt or each.track > each.role.track or each.wounds.major > each.role.wounds.major
            if each.sheet.has_wounds:
                lost, full = lost + each.wounds.points, full + each.sheet.wounds.points
            else:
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
