"""The `basic` agent. Its play is specified exactly so that results can be calculated: never improve it."""

from typing import Final, final

from mypy_extensions import i64

from affray.engine.base.terms import NONE, UNREACHABLE
from affray.engine.core.questions import Agent, BidQuestion, BoonQuestion, EffortQuestion, Question, TurnQuestion
from affray.engine.events.actions import Attack, Boon, Choice, Escape, Move, Pass
from affray.engine.events.reactions import Exert
from affray.engine.model.combatant import Combatant, index_of
from affray.engine.model.marks import DISARMED, ROOTED
from affray.engine.model.state import State
from affray.engine.queries.attack_legality import can_strike
from affray.engine.queries.checks import move_allowance, score_refusal


@final
class Basic(Agent):
    """Hits the weakest enemy in reach, or walks toward the nearest. The settings are levels of Effort."""

    def __init__(self, attack: i64 = 0, damage: i64 = 0, defense: i64 = 0) -> None:
        self.attack: Final = attack
        self.damage: Final = damage
        self.defense: Final = defense

    # build: hot
    def choose(self, question: Question) -> Choice:
        state, me = question.state, question.me
        if isinstance(question, EffortQuestion):
            tries = (
                self.defense > 0 and question.is_defense and _affords(state, me, question.task.stat, self.defense, 0)
            )
            return question.answer(self.defense if tries else i64(0))
        if isinstance(question, BoonQuestion):
            return Boon(me.index)
        if isinstance(question, BidQuestion):
            return Exert(me.index)
        if not isinstance(question, TurnQuestion):
            return question.options()[0]
        if not me.can_fight or me.clashed_in == state.round:
            return Pass(me.index)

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
        if enemy.can_fight and enemy.points < fewest and not (in_reach and _first_weapon(state, me, enemy) == NONE):
            weakest, fewest = enemy, enemy.points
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


def _get_free(me: Combatant) -> Choice | None:
    """With no attack to make, it picks up its weapon, or breaks out of what keeps it from moving."""
    for condition in me.conditions:
        if condition.effect.mark & (ROOTED | DISARMED) and condition.effect.spec.escape_is_action:
            return Escape(me.index, condition.name)
    return None


def _approach(state: State, me: Combatant) -> Choice:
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
