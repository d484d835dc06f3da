"""The `basic` agent. Its play is specified exactly so that results can be calculated: never improve it."""

from typing import Final, final

from mypy_extensions import i64

from affray.engine.base.terms import ANY_TIME, FIRST, FOLLOW_UP, LAST, NONE, UNREACHABLE, USE_THE_SHIELD, USUAL
from affray.engine.core.questions import (
    Agent,
    BidQuestion,
    BoonQuestion,
    EffortQuestion,
    OfferQuestion,
    Question,
    TurnQuestion,
)
from affray.engine.events.actions import Action, Attack, Boon, Choice, Escape, Move, Pass
from affray.engine.events.choices_2026 import Delay
from affray.engine.events.reactions import Decide, Exert
from affray.engine.model.combatant import Combatant, index_of
from affray.engine.model.marks import DISARMED, ROOTED
from affray.engine.model.state import State
from affray.engine.queries.attack_legality import can_strike
from affray.engine.queries.checks import move_allowance, score_refusal
from affray.engine.queries.timing import timing_for, timing_refusal


@final
class Basic(Agent):
    """Hits the weakest enemy in reach, or walks toward the nearest. The numbers are levels of Effort."""

    def __init__(self, attack: i64 = 0, damage: i64 = 0, defense: i64 = 0, blocks: bool = False) -> None:
        self.attack: Final = attack
        self.damage: Final = damage
        self.defense: Final = defense
        self.blocks: Final = blocks  # whenever it can, in place of dodging

    # build: hot
    def choose(self, question: Question) -> Choice:
        state, me = question.state, question.me
        if isinstance(question, EffortQuestion):
            way = question.or_block if self.blocks and question.or_block is not None else question
            may_try = self.defense > 0 and way.is_defense and not me.unaware
            return way.answer(
                self.defense if may_try and _affords(state, me, way.task.stat, self.defense, 0) else i64(0)
            )
        if isinstance(question, BoonQuestion):
            return Boon(me.index)
        if isinstance(question, BidQuestion):
            return Exert(me.index)
        if not isinstance(question, TurnQuestion):
            has_a_shield = isinstance(question, OfferQuestion) and question.offer == USE_THE_SHIELD
            return Decide(me.index, True) if has_a_shield else question.options()[0]
        if not me.can_fight or me.clashed_in == state.round:
            return Pass(me.index)
        return self._timed_action(state, me) if state.arena.has_timed_actions else self._action(state, me)

    # build: hot
    def _timed_action(self, state: State, me: Combatant) -> Choice:
        """H16: it attacks First if it can and Last if it must, and makes no follow-up."""
        now = timing_for(state, me)
        if now == FOLLOW_UP:
            return Pass(me.index)
        action = self._action(state, me)
        timing = me.sheet.abilities[action.weapon].timing if isinstance(action, Attack) else i64(USUAL)
        if (now == FIRST and timing != FIRST) or (now == ANY_TIME and timing_refusal(me, action, now) is not None):
            return Pass(me.index)
        is_too_soon = now == USUAL and timing == LAST
        return Delay(me.index) if is_too_soon else action

    # build: hot, inline
    def _action(self, state: State, me: Combatant) -> Action:
        # The weakest of all is usually in reach, and then no other need be looked at.
        weakest = _weakest(state, me, False)
        weapon = i64(NONE) if weakest is None else _first_weapon(state, me, weakest)
        if weapon == NONE:
            weakest = _weakest(state, me, True)
            if weakest is not None:
                weapon = _first_weapon(state, me, weakest)
        target = index_of(weakest)
        if target == NONE:
            return _get_free(me) or _approach(state, me)

        levels = self.attack + self.damage
        if levels > 0 and _affords_attack(state, me, weapon, levels):
            return Attack(me.index, target, weapon, self.attack, self.damage)
        return Attack(me.index, target, weapon)


# build: hot, inline
def _weakest(state: State, me: Combatant, in_reach: bool) -> Combatant | None:
    weakest: Combatant | None = None
    fewest: i64 = UNREACHABLE
    for enemy in state.foes_of(me.team):
        if (
            enemy.can_fight
            and enemy.points_left < fewest
            and not (in_reach and _first_weapon(state, me, enemy) == NONE)
        ):
            weakest, fewest = enemy, enemy.points_left
    return weakest


def _affords(state: State, me: Combatant, stat: i64, levels: i64, base: i64) -> bool:
    """Whether the Effort score allows it and the pool would keep a point."""
    return score_refusal(me, levels) is None and state.arena.rules.full_cost(me, stat, levels, base) < me.pool(stat)


def _affords_attack(state: State, me: Combatant, number: i64, levels: i64) -> bool:
    weapon = me.sheet.abilities[number]
    takes_effort = weapon.damage > 0 and not weapon.automatic and score_refusal(me, levels + weapon.effort) is None
    paid = state.arena.rules.levels_paid(levels, weapon.area)
    return takes_effort and _affords(state, me, weapon.stat, paid, me.price_of(number))


# build: hot, inline
def _first_weapon(state: State, me: Combatant, enemy: Combatant) -> i64:
    for number in range(me.sheet.attack_count):
        if can_strike(state, me, number, enemy) and (
            me.sheet.abilities[number].cost == 0 or _can_power(state, me, number)
        ):
            return number
    return NONE


def _can_power(state: State, me: Combatant, number: i64) -> bool:
    stat = me.sheet.abilities[number].stat
    cost = state.arena.rules.full_cost(me, stat, 0, me.price_of(number))
    return cost == 0 or cost < me.pool(stat)


def _get_free(me: Combatant) -> Action | None:
    """With no attack to make, it picks up its weapon, or breaks out of what keeps it from moving."""
    for condition in me.conditions:
        if condition.effect.mark & (ROOTED | DISARMED) and condition.effect.spec.escape_is_action:
            return Escape(me.index, condition.name)
    return None


def _approach(state: State, me: Combatant) -> Action:
    if move_allowance(me) == 0:
        return Pass(me.index)
    goal: i64 = NONE
    nearest: i64 = UNREACHABLE
    for enemy in state.combatants:
        if enemy.team != me.team and enemy.can_fight:
            walk = state.route(me, enemy).walk
            if 0 < walk < nearest:
                goal, nearest = enemy.zone, walk
    if goal == NONE:
        goal = _closest_footing(state, me)
    return Pass(me.index) if goal == me.zone else Move(me.index, goal)


def _closest_footing(state: State, me: Combatant) -> i64:
    """No enemy can be walked to, so go where the nearest is nearest."""
    goal = me.zone
    nearest: i64 = UNREACHABLE
    for enemy in state.combatants:
        distance = state.route(me, enemy).distance
        if enemy.team != me.team and enemy.can_fight and distance < nearest:
            goal, nearest = me.board.nearest_footing(me.zone, enemy.zone), distance
    return goal
