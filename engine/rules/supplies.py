"""Counting off a use of an ability or a trigger: its recharge, its XP, its depletion and its share of Edge."""

from mypy_extensions import i64

from affray.engine.core.fight import Fight
from affray.engine.events.effect_events import Used, XpChanged
from affray.engine.events.power_events import Depleted
from affray.engine.model.combatant import Combatant
from affray.engine.model.features import Ability
from affray.engine.model.scenery import edge_spent
from affray.engine.model.supply import Supply
from affray.engine.rules.conditions import afflict


def note_use(fight: Fight, user: Combatant, ability: Ability, stat: i64) -> None:
    """What takes no action can be used once a round. `stat` is the pool that pays for it."""
    cost = user.cost_of(ability)
    draw_on(fight, user, ability.supply, ability.recharge, ability.is_free)
    if ability.is_free:
        spend_edge_early(fight, user, stat, cost)


def draw_on(fight: Fight, user: Combatant, supply: Supply, recharge: i64, is_once_a_round: bool) -> None:
    ready: i64 = fight.state.round + recharge + 1 if recharge > 0 or is_once_a_round else 0
    fight.emit(Used(user.index, supply.name, ready))
    if supply.xp > 0:
        fight.emit(XpChanged(user.index, -supply.xp, f"use {supply.name}"))
    depletion = supply.depletion
    if depletion is not None and (
        depletion[0] >= depletion[1] or fight.draw(user.index, "depletion", depletion[1]) <= depletion[0]
    ):
        fight.emit(Depleted(user.index, supply.name, "runs out"))


def spend_edge_early(fight: Fight, user: Combatant, stat: i64, cost: i64) -> None:
    """A4: Edge counts once an action, so what an enabler takes of it is missing from the roll that follows."""
    for _ in range(min(cost, user.edge_in(stat))):
        afflict(fight, user, None, fight.arena.standard[edge_spent(stat)])
