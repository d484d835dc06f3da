"""One turn: its action, any that are free or extra, and the turns that a condition takes over (B3)."""

from typing import cast

from mypy_extensions import i64

from affray.engine.base.terms import (
    ANY_TIME,
    MOST_EXTRA_ACTIONS,
    YIELDED,
)
from affray.engine.core.fight import Cue, Fight
from affray.engine.core.questions import TurnQuestion
from affray.engine.events.actions import Action, Attack, Guard, Pass, Use
from affray.engine.events.effect_events import LimitReached, TurnLost
from affray.engine.events.plain_events import Alerted, PursuitEnded, StanceEnded, TurnStarted
from affray.engine.events.power_events import ExtraActionStarted
from affray.engine.model.combatant import Combatant
from affray.engine.model.marks import OWED_AN_ATTACK, TAKES_TURNS_AWAY
from affray.engine.queries.checks import is_there
from affray.engine.queries.compulsion import forced_action, kept_up_by, ruling_condition
from affray.engine.queries.legality import takes_no_action
from affray.engine.queries.timing import is_no_action_yet
from affray.engine.rules.arrivals import depart
from affray.engine.rules.conditions import relieve, use_up
from affray.engine.rules.firing import fire
from affray.engine.rules.performing import carry_out_attack, perform
from affray.engine.rules.triggers import resolve_cues
from affray.engine.rules.turn_start import begin_turn


# build: hot, inline
def take_turn(fight: Fight, actor: Combatant, slot: i64) -> None:
    fight.emit(TurnStarted(actor.index, slot))
    if actor.stance is not None and not (fight.rules.guards_on and isinstance(actor.stance, Guard)):
        fight.emit(StanceEnded(actor.index, "lapsed"))
    if actor.surprise > 0:
        fight.emit(Alerted(actor.index))
    if fight.state.conditions > 0 or fight.arena.has_hazards or actor.role.reacts:
        begin_turn(fight, actor)
    finish_turn(fight, actor)


# build: hot, inline
def finish_turn(fight: Fight, actor: Combatant) -> None:
    if (
        is_there(actor)
        and fight.state.teams_in > 1
        and not (actor.marks & TAKES_TURNS_AWAY and _compelled(fight, actor))
    ):
        act(fight, actor)
    end_turn(fight, actor)


# build: hot, inline
def act(fight: Fight, actor: Combatant) -> None:
    """With `end_turn`, the part of a turn that follows its question. A search goes on from here."""
    if fight.arena.has_long_turns:
        _act_at_length(fight, actor)
        return
    choice = fight.ask(TurnQuestion(fight.state, actor, fight.luck))
    if isinstance(choice, Attack):
        carry_out_attack(fight, actor, choice)
    elif not isinstance(choice, Pass) and isinstance(choice, Action):
        perform(fight, actor, choice)


# build: hot
def _act_at_length(fight: Fight, actor: Combatant) -> None:
    """Whatever takes no action, then the action itself, and any follow-up."""
    while True:
        before = actor.conditions
        choice = cast(Action, fight.ask(TurnQuestion(fight.state, actor, fight.luck)))
        is_timed = fight.arena.has_timed_actions
        has_a_follow_up = is_timed and fight.rules.begins_action(fight, actor, choice)
        if is_timed and is_no_action_yet(fight.state, actor, choice):
            return
        is_free = takes_no_action(actor, choice)
        if not isinstance(choice, Pass):
            if not is_free and fight.state.conditions > 0:
                _stop_concentrating(fight, actor)
            perform(fight, actor, choice)
        if not is_free and len(before) > 0:
            use_up(fight, actor, [each for each in before if "acts" in each.effect.until])
        if not is_free and actor.marks & OWED_AN_ATTACK and fight.state.timing == ANY_TIME:
            use_up(fight, actor, [each for each in before if each.effect.marks & OWED_AN_ATTACK][:1])
        if not (
            (has_a_follow_up or (is_free and not _went_uncounted(fight, actor, choice))) and _may_go_on(fight, actor)
        ):
            return


def _went_uncounted(fight: Fight, actor: Combatant, choice: Action) -> bool:
    """A free move that was foiled before it was counted ends the turn, or it could be tried for ever."""
    number = choice.weapon if isinstance(choice, Attack) else cast(Use, choice).ability
    abilities = actor.sheet.abilities
    return number >= len(abilities) or actor.ready.get(abilities[number].original, 0) <= fight.state.round


def _may_go_on(fight: Fight, actor: Combatant) -> bool:
    return actor.can_fight and fight.state.teams_in > 1 and ruling_condition(actor) is None


def _stop_concentrating(fight: Fight, actor: Combatant) -> None:
    for bearer, condition in kept_up_by(fight.state, actor):
        relieve(fight, bearer, condition, "lapsed")


def _take_extra_actions(fight: Fight) -> None:
    taken: i64 = 0
    while len(fight.state.owed) > 0:
        actor = fight.state.combatants[fight.state.owed[0]]
        fight.emit(ExtraActionStarted(actor.index))
        taken += 1
        if taken == MOST_EXTRA_ACTIONS + 1:
            fight.emit(LimitReached(actor.index, f"extra actions were stopped after {MOST_EXTRA_ACTIONS} in one turn"))
        if taken <= MOST_EXTRA_ACTIONS and _may_go_on(fight, actor):
            _act_at_length(fight, actor)
            resolve_cues(fight)
        elif actor.marks & OWED_AN_ATTACK:
            use_up(fight, actor, actor.attacks_owed[:1])


# build: hot, inline
def end_turn(fight: Fight, actor: Combatant) -> None:
    if actor.role.reacts:
        resolve_cues(fight)
        if not _has_more_to_come(fight, actor):
            fire(fight, Cue("turn ends", actor, None))
    if len(fight.cues) > 0:
        resolve_cues(fight)
    if fight.arena.has_long_turns and len(fight.state.owed) > 0:
        _take_extra_actions(fight)
    if len(actor.quarry) > 0 and not _has_more_to_come(fight, actor):
        fight.emit(PursuitEnded(actor.index))


def _has_more_to_come(fight: Fight, actor: Combatant) -> bool:
    """After a First action, or before a Last one."""
    return fight.state.slot_of(actor) > fight.state.slot


def _compelled(fight: Fight, actor: Combatant) -> bool:
    condition = ruling_condition(actor)
    if condition is None:
        return False
    if actor.hurried_in == fight.state.round:
        # It has had this round's action, and loses only the follow-up.
        return True
    if actor.can_fight:
        fight.emit(TurnLost(actor.index, condition.name))
    action = forced_action(fight.state, actor, condition)
    if action is None:
        depart(fight, actor, YIELDED)
    elif not isinstance(action, Pass):
        fight.emit(action)
        perform(fight, actor, action)
    return True
