"""Scores First actions, and the follow-ups that they allow (H10)."""

from mypy_extensions import i64

from affray.agents.evaluation.ballot import Ballot
from affray.agents.evaluation.forecast import has_a_target
from affray.agents.evaluation.outlook import Outlook
from affray.agents.tactical.abilities import weigh_free_moves, weigh_uses
from affray.agents.tactical.attacks import ON_THE_SPOT, Approach, weigh_weapon
from affray.agents.tactical.fleeing import weigh_flight
from affray.agents.tactical.goals import has_arrived, weigh_goals
from affray.agents.tactical.positions import weigh_positions
from affray.agents.tactical.support import weigh_escapes, weigh_first_aid
from affray.agents.tactical.teamwork import weigh_teamwork
from affray.engine.base.terms import ACTING_LAST, FIRST, FOLLOW_UP, NONE
from affray.engine.events.actions import Attack, Attempt
from affray.engine.events.choices_2026 import Delay
from affray.engine.model.combatant import Combatant
from affray.engine.model.sheets import CUNNING, LOYAL, MINDLESS
from affray.engine.queries.legality import takes_no_action
from affray.engine.queries.predicates import meets


def weigh_first_actions(view: Outlook, ballot: Ballot, me: Combatant, wits: i64) -> None:
    """It attacks First if that is its best attack. An expert counts the follow-up too, which may make a knife best."""
    usual = view.profile(me).weapon
    if not (view.is_expert or (usual is not None and usual.timing == FIRST)):
        return
    follow_up = Ballot(ballot.question)
    if view.is_expert and me.sheet.is_pc:
        follow_up.timing = FOLLOW_UP
        _weigh_support(view, follow_up, me, wits)
    with_a_follow_up = Approach(NONE, 1.0, follow_up.score)
    for number, weapon in enumerate(me.sheet.abilities):
        if weapon.hostile and not weapon.is_free:
            weigh_weapon(view, ballot, me, number, with_a_follow_up if weapon.timing == FIRST else ON_THE_SPOT)
    if isinstance(ballot.best, Attack) and me.sheet.has_free_moves:
        boosts = Ballot(ballot.question, None, False, ballot.real)
        weigh_free_moves(view, boosts, me)
        if boosts.best is not None:
            ballot.enter(boosts.best, ballot.score + boosts.score)


def weigh_delay(view: Outlook, ballot: Ballot, me: Combatant) -> None:
    """It puts off its best attack or task, if a condition would ease that as a Last action."""
    best, state = ballot.best, view.state
    if not isinstance(best, (Attack, Attempt)) or best.step != NONE or takes_no_action(me, best):
        return
    target = state.combatants[best.target] if isinstance(best, Attack) else None
    if isinstance(best, Attack):
        task = me.sheet.abilities[best.weapon].task
    else:
        task = view.arena.challenges[best.challenge].task_for(me.index, me.notes)
    for condition in me.conditions:
        situation, ease = condition.effect.situation, condition.effect.ease_on(task)
        if situation is None or ACTING_LAST not in situation.during or ease <= 0:
            continue
        if len(situation.against) == 0 or (target is not None and meets(state, target, situation.against, me)):
            ballot.enter(Delay(me.index), ballot.score * (1.0 + view.step * float(ease)))


def weigh_follow_ups(view: Outlook, ballot: Ballot, me: Combatant, wits: i64) -> None:
    is_idle = not has_a_target(view.state, me)
    is_in_a_hazard = len(view.arena.places[me.zone].hazard) > 0
    if (is_idle or is_in_a_hazard) and not (view.arena.has_goals and has_arrived(view, me)):
        weigh_positions(view, ballot, me, 0.0 if is_idle else view.turn_value(me), wits >= CUNNING, wits == LOYAL)
    _weigh_support(view, ballot, me, wits)
    if me.sheet.is_pc:
        weigh_flight(view, ballot, me)


def _weigh_support(view: Outlook, ballot: Ballot, me: Combatant, wits: i64) -> None:
    arena = view.arena
    if me.marks != 0:
        weigh_escapes(view, ballot, me, 0.0, wits >= CUNNING)
    if wits != MINDLESS and view.profile(me).has_aid:
        weigh_uses(view, ballot, me)
    if arena.has_goals or len(arena.challenges) > 0:
        weigh_goals(view, ballot, me, wits >= CUNNING)
    if me.sheet.is_pc:
        weigh_first_aid(view, ballot, me)
    if wits == LOYAL:
        weigh_teamwork(view, ballot, me, view.turn_value(me), view.is_expert)
