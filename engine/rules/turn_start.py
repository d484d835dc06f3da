"""What happens as a turn begins, before anything is chosen."""

from affray.engine.base.terms import NONE
from affray.engine.core.fight import Cue, Fight
from affray.engine.events.effect_events import Noted
from affray.engine.model.combatant import Combatant
from affray.engine.model.marks import AWAY, PRONE, ROOTED, STUNNED
from affray.engine.model.notes import LOSSES
from affray.engine.queries.checks import is_there
from affray.engine.rules.conditions import expire_conditions, relieve
from affray.engine.rules.effects import apply_effects, suffer_hazard
from affray.engine.rules.firing import fire
from affray.engine.rules.other_actions import try_to_shake_off
from affray.engine.rules.triggers import resolve_cues


def begin_turn(fight: Fight, actor: Combatant) -> None:
    """Conditions run out; then come ongoing effects, free rolls to end them, hazards and the actor's triggers."""
    fight.turn_to_come = True
    if fight.state.conditions > 0:
        expire_conditions(fight)
    for condition in actor.conditions:
        if condition in actor.conditions and is_there(actor) and actor.marks & AWAY == 0:
            cause = fight.state.cause_of(condition)
            apply_effects(fight, condition.effect.each_round, cause, actor)
    for condition in actor.conditions:
        effect = condition.effect
        if effect.escape != NONE and not effect.spec.escape_is_action and is_there(actor):
            try_to_shake_off(fight, actor, condition)
    _get_up(fight, actor)
    if fight.arena.has_hazards and is_there(actor) and actor.marks & AWAY == 0:
        suffer_hazard(fight, actor)
    resolve_cues(fight)
    if actor.role.reacts:
        losses = actor.notes.get(LOSSES, 0)
        if losses > 0:
            fight.emit(Noted(actor.index, LOSSES, -losses))
        fire(fight, Cue("turn starts", actor, None, 0, losses))
        resolve_cues(fight)
    fight.turn_to_come = False


def _get_up(fight: Fight, actor: Combatant) -> None:
    if actor.marks & PRONE and actor.can_fight and actor.marks & (ROOTED | STUNNED) == 0:
        for condition in actor.conditions:
            if (
                condition.effect.mark == PRONE
                and condition.effect.escape == NONE
                and condition.effect.spec.rounds is None
            ):
                relieve(fight, actor, condition, "got up")
