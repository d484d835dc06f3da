"""Who acts when (B1, B2)."""

from mypy_extensions import i64

from affray.engine.base.steps import NO_STEPS
from affray.engine.base.terms import HERE, NONE
from affray.engine.core.fight import Fight
from affray.engine.events.plain_events import OrderSet
from affray.engine.model.combatant import Combatant
from affray.engine.rules.tasks import pay_bid, react, react_with_roll_off, steps_for


def roll_initiative(fight: Fight) -> None:
    """Those who have yet to arrive get their places now, and use them when they come."""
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
        won = (
            pc.can_fight
            and react(fight, pc, task, None, _level_to_beat(pc, npcs), steps_for(fight, pc, task), None).success
        )
        (before if won else after).append(pc.index)
    if fight.arena.group_initiative:
        winners = {fight.state.combatants[index].team for index in before}
        before = [pc.index for pc in pcs if pc.team in winners]
        after = [pc.index for pc in pcs if pc.team not in winners]
    for npc in npcs:
        before.append(npc.index)
    before.extend(after)
    return before


def _level_to_beat(pc: Combatant, npcs: list[Combatant]) -> i64:
    """The highest enemy NPC's, or the highest ally's when every enemy is a PC."""
    enemy: i64 = NONE
    anyone: i64 = 0
    for npc in npcs:
        if npc.presence != HERE:
            continue
        level = npc.sheet.initiative.level
        anyone = max(anyone, level)
        if npc.team != pc.team:
            enemy = max(enemy, level)
    return anyone if enemy == NONE else enemy


def _by_roll(fight: Fight, pcs: list[Combatant]) -> list[int]:
    totals: list[int] = []
    for pc in pcs:
        task = pc.sheet.initiative
        rolled, bid = react_with_roll_off(fight, pc, task, None, steps_for(fight, pc, task), None)
        pay_bid(fight, pc, task.stat, bid)
        totals.append(rolled.total)
    return [pc.index for pc in _ranked(fight, pcs, totals)]


def _by_level(fight: Fight, npcs: list[Combatant]) -> list[int]:
    leaders: dict[int, Combatant] = {}
    for npc in npcs:
        if npc.team not in leaders or _lead(npc) > _lead(leaders[npc.team]):
            leaders[npc.team] = npc
    levels = [int(_lead(leader)) for leader in leaders.values()]
    ranked = _ranked(fight, list(leaders.values()), levels)
    return [npc.index for leader in ranked for npc in npcs if npc.team == leader.team]


def _lead(npc: Combatant) -> i64:
    return npc.sheet.initiative.level if npc.presence == HERE else i64(NONE)


def _ranked(fight: Fight, rivals: list[Combatant], scores: list[int]) -> list[Combatant]:
    """Highest score first. A tie between teams goes to a die, so that being listed first is no advantage."""
    order: list[Combatant] = []
    for score in sorted(set(scores), reverse=True):
        tied = [rival for place, rival in enumerate(rivals) if scores[place] == score]
        if len({int(rival.team) for rival in tied}) > 1:
            dice = [int(fight.rules.roll_off(fight, rival, "tie", NO_STEPS).total) for rival in tied]
            tied = _ranked(fight, tied, dice)
        order.extend(tied)
    return order
