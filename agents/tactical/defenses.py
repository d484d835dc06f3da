"""Scores the choices of a PC who takes wounds, when it is attacked: to dodge or block, and what then takes the blow."""

from typing import Final

from mypy_extensions import i64

from affray.agents.evaluation.ballot import Ballot
from affray.agents.evaluation.effect_values import effects_value, prevailing_value
from affray.agents.evaluation.forecast import blow_damage, damage_between
from affray.agents.evaluation.outlook import NEVER, Outlook
from affray.agents.evaluation.wound_forecast import split_of, unless_ignored
from affray.agents.evaluation.wound_values import blocked_loss, lasting_cost, shield_price
from affray.engine.base.terms import MAJOR, MODERATE, NONE
from affray.engine.core.questions import EffortQuestion, OfferQuestion
from affray.engine.events.reactions import Decide
from affray.engine.model.combatant import Combatant
from affray.engine.model.effects import Effect, Trigger
from affray.engine.model.features import Ability
from affray.engine.model.harm import Feature, Harm
from affray.engine.model.wounds import points_of, severity_of
from affray.engine.variants.cypher_2026.defenses import late_block_steps

_UNKNOWN_BLOW: Final = Harm("a blow", "might", (), [], 0)


def weigh_defenses(view: Outlook, ballot: Ballot, question: EffortQuestion, threat: Feature | None) -> None:
    """Scores are in points of life, beside a plain dodge. What it does not know, it takes for a moderate wound."""
    me, state = question.me, question.state
    view.look(state, me)
    foe = None if question.foe == NONE else state.combatants[question.foe]
    harm, damage, effects = _UNKNOWN_BLOW, points_of(MODERATE), 0.0
    if isinstance(threat, Ability) and foe is not None:
        harm, damage = threat.harm, damage_between(state, foe, threat, me, blow_damage(state, foe, threat, 0))
        effects = -effects_value(view, threat.effects, foe, me) / view.worth(me)
    elif isinstance(threat, Effect):
        harm, damage = threat.harm, threat.damage
        at_stake = effects_value(view, threat.otherwise, foe, me) - prevailing_value(view, threat, foe, me)
        effects = at_stake / view.worth(me) - view.loss(me, harm, damage)
    severity = split_of(me, harm, damage)[1]
    failing = effects + view.loss(me, harm, damage) + lasting_cost(view, me, unless_ignored(me, harm, severity))
    block = question if question.task.is_block else question.or_block
    if block is None:
        _weigh_way(view, ballot, question, (1.0 - _chance(view, question, 0)) * failing, failing, 0.0)
        return
    dread = 0.0 if me.has_a_shield_to_block_with else lasting_cost(view, me, unless_ignored(me, harm, severity - 1))
    blocked = effects + blocked_loss(view, me, harm, damage) + dread
    if block is question:
        # The dodge has failed already.
        _weigh_way(view, ballot, block, failing - _chance(view, block, 0) * (failing - blocked), failing, blocked)
        return
    late = late_block_steps(state, me, foe, harm) if me.marks != 0 else None
    undodged = failing if late is None else failing - _chance(view, block, late.total) * (failing - blocked)
    plain = (1.0 - _chance(view, question, 0)) * undodged
    _weigh_way(view, ballot, question, plain, undodged, 0.0)
    _weigh_way(view, ballot, block, plain, failing, blocked)


def _weigh_way(
    view: Outlook, ballot: Ballot, way: EffortQuestion, plain: float, failing: float, at_best: float
) -> None:
    """`failing` and `at_best` are what it loses by a failure and by a success."""
    me, stat = way.me, way.task.stat
    for levels in range(1 if me.unaware else me.sheet.effort + 1):
        outlay = view.outlay(me, stat, view.arena.rules.cost(me, stat, levels, 0))
        if outlay >= NEVER:
            return
        chance = _chance(view, way, levels)
        score = plain - chance * at_best - (1.0 - chance) * failing - outlay
        if ballot.wants(score):
            ballot.enter(way.answer(levels), score)


def _chance(view: Outlook, way: EffortQuestion, levels: i64) -> float:
    """Another PC's roll is taken for one with no modifiers."""
    if way.level == 0 and way.foe != NONE:
        return 1.0 - view.arena.rules.roll_off_chance(-way.modifiers.total - levels)
    return way.chance(levels)


def _wound_cost(view: Outlook, me: Combatant, severity: i64) -> float:
    return view.standings[me.index].wound_loss(me, severity) + lasting_cost(view, me, severity)


def weigh_the_shield(view: Outlook, ballot: Ballot, question: OfferQuestion) -> None:
    me, severity = question.me, question.detail
    view.look(question.state, me)
    ballot.enter(Decide(me.index, True), _wound_cost(view, me, severity - 1) - shield_price(view, me, severity))


def softening_gain(view: Outlook, me: Combatant, trigger: Trigger, points: i64) -> float:
    """From a trigger that answers a wound which is about to be taken."""
    severity = left = severity_of(points)
    for effect in trigger.effects:
        left = max(0, left - (MAJOR if effect.spec.cancel else effect.spec.soften))
    return _wound_cost(view, me, severity) - _wound_cost(view, me, left)
