"""Carries a fight on under other figures, for a fork."""

from mypy_extensions import i64

from affray.engine.base.errors import RecordError
from affray.engine.base.terms import INTELLECT, MIGHT, SPEED
from affray.engine.model.arena import Arena
from affray.engine.model.combatant import Condition
from affray.engine.model.state import State
from affray.engine.model.wounds import Wounds


def transplanted(state: State, arena: Arena) -> State:
    """What each has lost stays lost, but a change never fells anyone or gets them up."""
    if [each.has_wounds for each in state.arena.sheets] != [each.has_wounds for each in arena.sheets]:
        raise RecordError("a fork cannot go from one edition to the other, since only the 2026 edition has wounds")
    if _outline(state.arena) != _outline(arena):
        raise RecordError("a fork must keep the combatants, their moves and the map of the fight that it comes from")
    moved = state.copied_to(arena)
    for each in moved.combatants:
        old, new = each.sheet, each.role.forms[each.phase + 1]
        each.sheet = new
        each.health = _shifted(each.health, old.health, new.health)
        for stat in (MIGHT, SPEED, INTELLECT):
            each.add_to_pool(stat, _shifted(each.pool(stat), old.pool(stat), new.pool(stat)) - each.pool(stat))
        each.wounds = _refitted(each.wounds, old.wounds, new.wounds)
        each.shield_wounds = _refitted(each.shield_wounds, old.shield_wounds, new.shield_wounds)
        conditions = [
            Condition(arena.effects.get(held.effect.key, held.effect), held.by, held.round, held.slot, held.place)
            for held in each.conditions
        ]
        moved.set_conditions(each, tuple(conditions))
    return moved


def _shifted(points: i64, old_full: i64, new_full: i64) -> i64:
    return 0 if points == 0 else max(1, points + new_full - old_full)


def _refitted(taken: Wounds, old_most: Wounds, most: Wounds) -> Wounds:
    major = most.major if 0 < old_most.major == taken.major else max(0, min(taken.major, most.major - 1))
    return Wounds(min(taken.minor, most.minor), min(taken.moderate, most.moderate), major)


def _outline(arena: Arena) -> list[object]:
    """Whatever events and states name by its place in a list."""
    cast = [
        (int(form.team), role.sheet.name, form.is_pc, [each.name for each in form.abilities])
        for role in arena.roles
        for form in role.forms
    ]
    things = [[each.name for each in arena.challenges], [each.name for each in arena.props]]
    return [arena.teams, arena.board.names, cast, things]
