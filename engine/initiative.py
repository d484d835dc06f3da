"""Who acts when (B1, and B2's rulings for fights with no PCs or no NPCs)."""

from mypy_extensions import i64

from affray.engine.events import OrderSet
from affray.engine.fight import Fight
from affray.engine.state import Combatant
from affray.engine.steps import NO_STEPS
from affray.engine.tasks import react, react_with_roll_off, roll_off
from affray.engine.terms import NONE


def roll_initiative(fight: Fight) -> None:
    pcs = [each for each in fight.state.combatants if each.sheet.is_pc]
    npcs = [each for each in fight.state.combatants if not each.sheet.is_pc]
    if len(npcs) == 0:
        order = _by_roll(fight, pcs)
    elif len(pcs) == 0:
        order = _by_level(fight, npcs)
    else:
        order = _around_npcs(fight, pcs, npcs)
    fight.emit(OrderSet(tuple(order)))


def _around_npcs(fight: Fight, pcs: list[Combatant], npcs: list[Combatant]) -> list[int]:
    before: list[int] = []
    after: list[int] = []
    for pc in pcs:
        task = pc.sheet.initiative
        rolled = react(fight, pc, task, NONE, _level_to_beat(pc, npcs), task.steps)
        (before if rolled.success else after).append(pc.index)
    for npc in npcs:
        before.append(npc.index)
    before.extend(after)
    return before


def _level_to_beat(pc: Combatant, npcs: list[Combatant]) -> i64:
    """The highest enemy NPC's, or the highest ally's when every enemy is a PC."""
    enemy: i64 = NONE
    anyone: i64 = 0
    for npc in npcs:
        level = npc.sheet.initiative.level
        anyone = max(anyone, level)
        if npc.team != pc.team:
            enemy = max(enemy, level)
    return anyone if enemy == NONE else enemy


def _by_roll(fight: Fight, pcs: list[Combatant]) -> list[int]:
    totals = [
        int(react_with_roll_off(fight, pc, pc.sheet.initiative, NONE, pc.sheet.initiative.steps).total) for pc in pcs
    ]
    return [pc.index for pc in _ranked(fight, pcs, totals)]


def _by_level(fight: Fight, npcs: list[Combatant]) -> list[int]:
    leaders: dict[int, Combatant] = {}
    for npc in npcs:
        if npc.team not in leaders or npc.sheet.initiative.level > leaders[npc.team].sheet.initiative.level:
            leaders[npc.team] = npc
    levels = [int(leader.sheet.initiative.level) for leader in leaders.values()]
    ranked = _ranked(fight, list(leaders.values()), levels)
    return [npc.index for leader in ranked for npc in npcs if npc.team == leader.team]


def _ranked(fight: Fight, rivals: list[Combatant], scores: list[int]) -> list[Combatant]:
    """Highest score first. A tie between teams goes to a die, so that being listed first is no advantage."""
    order: list[Combatant] = []
    for score in sorted(set(scores), reverse=True):
        tied = [rival for place, rival in enumerate(rivals) if scores[place] == score]
        if len({int(rival.team) for rival in tied}) > 1:
            dice = [int(roll_off(fight, rival, "tie", NO_STEPS).total) for rival in tied]
            tied = _ranked(fight, tied, dice)
        order.extend(tied)
    return order
