"""Which triggers a moment sets off, and running them."""

from typing import Final, cast

from mypy_extensions import i64

from affray.engine.base.terms import HERE, NONE
from affray.engine.core.fight import Cue, Fight
from affray.engine.core.questions import OfferQuestion
from affray.engine.events.reactions import Decide
from affray.engine.model.combatant import Combatant
from affray.engine.model.effects import Trigger
from affray.engine.model.harm import Feature
from affray.engine.model.marks import AWAY
from affray.engine.model.wounds import severity_of
from affray.engine.queries.predicates import meets
from affray.engine.queries.recipients import recipients_of, would_matter
from affray.engine.rules.effects import apply_effects
from affray.engine.rules.tasks import can_set_off, set_off

_SOLITARY: Final = ("fight starts", "turn starts", "turn ends", "moves", "covers ground", "rests", "rallies")
# The blow that fells it still sets these off.
_EVEN_WHEN_DOWN: Final = ("falls", "is hit", "steps down", "dies")


def fire(fight: Fight, cue: Cue, threat: Feature | None = None) -> None:
    """Run the triggers that a cue sets off. Their `target` is the other party, or else their owner."""
    owner = cue.who
    if owner.marks & AWAY:
        return
    for trigger in owner.triggers:
        awake = owner.can_fight or (cue.when in _EVEN_WHEN_DOWN and owner.presence == HERE)
        if (
            trigger.when == cue.when
            and awake
            and _is_due(fight, owner, trigger, cue)
            and _is_wanted(fight, trigger, cue, threat)
        ):
            set_off(fight, owner, trigger)
            effects = trigger.effects
            if cue.other is None and cue.when not in _SOLITARY:
                # Hurt by the scene, it has nobody to turn on.
                effects = [effect for effect in effects if effect.spec.to != "target"]
            apply_effects(fight, effects, owner, cue.other or owner, cue.points)
            if fight.is_blow_stopped:
                return


def _is_wanted(fight: Fight, trigger: Trigger, cue: Cue, threat: Feature | None) -> bool:
    """One who is past choosing takes whatever it can get."""
    owner = cue.who
    if not (trigger.optional and owner.can_fight):
        return True
    target = (cue.other or owner).index
    question = OfferQuestion(
        fight.state, owner, fight.luck, f"use {trigger.name}", target, None, threat, None, (), trigger, cue.points
    )
    return cast(Decide, fight.ask(question)).accept


def _fits_the_other(fight: Fight, owner: Combatant, trigger: Trigger, other: Combatant | None) -> bool:
    if trigger.reach == NONE and len(trigger.against) == 0:
        return True
    if other is None or not meets(fight.state, other, trigger.against, owner):
        return False
    return trigger.reach == NONE or fight.state.route(owner, other).within(trigger.reach)


def _is_due(fight: Fight, owner: Combatant, trigger: Trigger, cue: Cue) -> bool:
    if (
        cue.die < trigger.rolled
        or (trigger.with_effort and not cue.with_effort)
        or (trigger.blocked and not cue.is_blocked)
        or not can_set_off(fight, owner, trigger)
    ):
        return False
    if (
        trigger.wounds != 0
        and trigger.wounds & (1 << severity_of(cue.points) if cue.wounds == NONE else cue.wounds) == 0
    ):
        return False
    if not _fits_the_other(fight, owner, trigger, cue.other):
        return False
    if trigger.cost > 0 and not _is_worth_paying_for(fight, owner, trigger, cue):
        return False
    if cue.when == "is wounded":
        return owner.points_left <= trigger.at_health
    if cue.when == "ally falls":
        return cue.points >= trigger.losses
    wanted = trigger.only == 0 or trigger.only & cue.tags != 0
    return (
        wanted
        and trigger.unless & cue.tags == 0
        and cue.points >= trigger.at_least
        and _has_a_use(fight, owner, trigger, cue.other)
    )


def _is_worth_paying_for(fight: Fight, owner: Combatant, trigger: Trigger, cue: Cue) -> bool:
    """Not for a condition that is there already."""
    for effect in trigger.effects:
        for each in recipients_of(fight.state, effect, owner, cue.other or owner):
            if each.count_of(effect.condition) < effect.stacks:
                return True
    return False


def _has_a_use(fight: Fight, owner: Combatant, trigger: Trigger, other: Combatant | None) -> bool:
    """So that regeneration at full health, or an aura with nobody in it, does not count as fired."""
    return any(would_matter(fight.state, effect, owner, other or owner) for effect in trigger.effects)


def fire_for_allies(
    fight: Fight, when: str, who: Combatant, tags: i64, points: i64, threat: Feature | None, wounds: i64 = NONE
) -> None:
    for ally in fight.state.combatants:
        if ally.team == who.team and ally is not who and ally.role.reacts and not fight.is_blow_stopped:
            fire(fight, Cue(when, ally, who, tags, points, wounds=wounds), threat)
