"""Which actions may come First, as a follow-up, or Last (H10). Asked only where the arena `has_timed_actions`."""

from mypy_extensions import i64

from affray.engine.base.terms import ANY_TIME, FIRST, FOLLOW_UP, IMMEDIATE, LAST, NONE, USUAL
from affray.engine.events.actions import Action, Attack, Guard, Move, Pass, Smash, Stance, Use, Wait
from affray.engine.events.choices_2026 import Delay, Prepare, Treat
from affray.engine.model.combatant import Combatant
from affray.engine.model.marks import OWED_AN_ATTACK
from affray.engine.model.state import State
from affray.engine.queries.checks import way_to_go
from affray.engine.queries.legality import smashing_weapon, takes_no_action


# build: hot, inline
def timing_for(state: State, actor: Combatant) -> i64:
    """Of the action that it is now asked for."""
    return FOLLOW_UP if state.timing == USUAL and actor.hurried_in == state.round else state.timing


# build: hot, inline
def timing_of(actor: Combatant, action: Action) -> i64:
    """FIRST if a legal action may be one, and LAST if it must be."""
    if isinstance(action, Attack):
        return actor.sheet.abilities[action.weapon].timing
    return _timing_of_another(actor, action)


def _timing_of_another(actor: Combatant, action: Action) -> i64:
    if isinstance(action, Use):
        return actor.sheet.abilities[action.ability].timing
    if isinstance(action, Smash):
        weapon = smashing_weapon(actor)
        return USUAL if weapon is None else weapon.timing
    return LAST if isinstance(action, Treat) or (isinstance(action, Move) and action.run) else USUAL


# build: hot, inline
def is_no_action_yet(state: State, actor: Combatant, choice: Action) -> bool:
    """Whether it only puts the action off, or does without a First action or a follow-up."""
    if isinstance(choice, Pass):
        return timing_for(state, actor) in (FIRST, FOLLOW_UP)
    return isinstance(choice, Delay)


# build: hot
def timing_refusal(actor: Combatant, action: Action, now: i64) -> str | None:
    """Of an action that is otherwise legal. `now` is its `timing_for`."""
    if isinstance(action, Pass) or takes_no_action(actor, action):
        return None
    if isinstance(action, (Delay, Prepare)):
        return None if now == USUAL else "only a whole turn can be put off, or spent on preparing"
    if isinstance(action, Wait) and timing_of(actor, action.then) == LAST:
        return "a Last action cannot be held"
    if now == ANY_TIME:
        is_allowed = actor.marks & OWED_AN_ATTACK == 0 or (isinstance(action, Attack) and action.step == NONE)
        return None if is_allowed else "this extra action is an attack, with no move"
    if now == FIRST:
        return _first_refusal(actor, action)
    if now == LAST:
        return None if action.step == NONE else _last_step_refusal(actor, action)
    if timing_of(actor, action) == LAST:
        advice = "choose Delay, and then this" if now == USUAL else "it cannot be a follow-up"
        return f"that is a Last action: {advice}"
    if now == FOLLOW_UP and _is_fighting(action):
        return f"{actor.name} has had a First action, and a follow-up is no attack or guard"
    return None


def _is_fighting(action: Action) -> bool:
    """Ruling: one who guards cannot attack, so a guard is no follow-up either."""
    return isinstance(action, (Attack, Smash, Guard)) or (isinstance(action, Wait) and _is_fighting(action.then))


def _first_refusal(actor: Combatant, action: Action) -> str | None:
    if timing_of(actor, action) != FIRST and not isinstance(actor.stance, Prepare):
        return f"that is no First action: {actor.name} may pass, and do it in their turn"
    if action.step != NONE or isinstance(action, Stance):
        return "a First action has no move before it, and is not one that is held"
    return None


def _last_step_refusal(actor: Combatant, action: Action) -> str | None:
    """Ruling: a heavy weapon may pursue too, or stepping back each round would keep it from ever being swung."""
    if not isinstance(action, Attack) or actor.sheet.abilities[action.weapon].spec.weight != "heavy":
        return "a Last action allows no move"
    if way_to_go(actor, action.step) > IMMEDIATE and action.target not in actor.quarry:
        return "an attack with a heavy weapon allows no more than an immediate move"
    return None
