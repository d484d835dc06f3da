"""Attacks on objects, whose level is also their Armor and their health (H14)."""

from mypy_extensions import i64

from affray.engine.base.terms import MIGHT
from affray.engine.core.fight import Fight
from affray.engine.events.actions import Smash
from affray.engine.events.plain_events import Foiled
from affray.engine.model.combatant import Combatant
from affray.engine.model.features import Ability
from affray.engine.model.state import State
from affray.engine.queries.legality import smashing_weapon
from affray.engine.rules.tasks import pay_ahead, roll, settle_up, steps_for
from affray.engine.rules.wrecking import wear_down


def effort_on_damage(state: State, weapon: Ability, level: i64, effort: i64) -> i64:
    """Ruling: Effort goes on damage until the blow would tell, and the rest on the roll."""
    levels: i64 = 0
    while levels < effort and weapon.damage + state.arena.rules.effort_damage(levels, False) <= level:
        levels += 1
    return levels


def batter(fight: Fight, actor: Combatant, smash: Smash) -> None:
    prop, weapon = fight.arena.props[smash.prop], smashing_weapon(actor)
    level = fight.state.level_of(prop)
    damage = i64(0) if weapon is None else _damage_dealt(fight, actor, weapon, level, smash.effort)
    if damage <= level:
        fight.emit(Foiled(actor.index, f"{prop.name} holds"))
    else:
        wear_down(fight, actor, smash.prop, damage - level)


def _damage_dealt(fight: Fight, actor: Combatant, weapon: Ability, level: i64, effort: i64) -> i64:
    """An NPC hits whatever its level allows, with no roll."""
    rules, task = fight.rules, weapon.task.made_with(actor.pool_for(MIGHT))
    steps = rules.wield(weapon, steps_for(fight, actor, task))
    if not actor.sheet.is_pc:
        return weapon.damage if task.level + steps.total >= level else i64(0)
    on_damage, points = (
        effort_on_damage(fight.state, weapon, level, effort),
        pay_ahead(fight, actor, task.stat, effort, 0),
    )
    rolled = roll(fight, actor, task, None, level, steps.with_effort(effort - on_damage), 0, None)
    settle_up(fight, actor, task, rolled.natural, rolled.success, points)
    damage = weapon.damage + rules.effort_damage(on_damage, False) + rules.special_damage(rolled.natural, 0, actor.felt)
    return damage if rolled.success else i64(0)
