"""Recovery rolls (B13)."""

from typing import cast

from mypy_extensions import i64

from affray.engine.base.terms import INTELLECT, MIGHT, NONE, SPEED
from affray.engine.core.fight import Cue, Fight
from affray.engine.core.questions import SplitQuestion
from affray.engine.events.effect_events import Noted
from affray.engine.events.power_events import Renewed
from affray.engine.events.reactions import Split
from affray.engine.model.combatant import Combatant
from affray.engine.model.notes import LONGER_RESTS, RESTED
from affray.engine.queries.legality import room_in
from affray.engine.queries.rests import rests_left
from affray.engine.rules.conditions import break_conditions
from affray.engine.rules.damage import refill, restore
from affray.engine.rules.tasks import pay, rerolls


def recover(fight: Fight, pc: Combatant, bonus: i64 = 0, minutes: i64 = NONE) -> None:
    """One of the day's rests: the shortest that is left, unless one who takes wounds has chosen another."""
    if pc.sheet.has_wounds:
        length = min(rests_left(pc), default=0) if minutes == NONE else int(minutes)
        if length > 0:
            fight.emit(Noted(pc.index, LONGER_RESTS[length], 1))
    fight.emit(Noted(pc.index, RESTED, 1))
    points = make_recovery_roll(fight, pc, "recovery", bonus)
    break_conditions(fight, pc, "rests")
    renew(fight, pc, "rest")
    if pc.role.reacts:
        fight.cues.append(Cue("rests", pc, None, 0, points))


def renew(fight: Fight, who: Combatant, per: str) -> None:
    for supply in who.sheet.supplies:
        if supply.per == per and who.uses.get(supply.name, 0) > 0:
            fight.emit(Renewed(who.index, supply.name))


def make_recovery_roll(fight: Fight, who: Combatant, source: str, bonus: i64 = 0) -> i64:
    """Gives the points regained. Ruling: an NPC regains its level."""
    before = who.points
    if not who.sheet.is_pc:
        restore(fight, who, who, source, who.sheet.level, NONE)
        return who.points - before
    die = fight.draw(who.index, "recovery", 6)
    while rerolls(fight, who, die, 6):
        die = max(die, fight.draw(who.index, "recovery", 6))
    room = room_in(who, MIGHT) + room_in(who, SPEED) + room_in(who, INTELLECT)
    points = min(room, recovered_by(who, die + bonus))
    shares = cast(Split, fight.ask(SplitQuestion(fight.state, who, fight.luck, points)))
    refill(fight, who, who, source, shares.might, shares.speed, shares.intellect)
    return points


def transfer(fight: Fight, pc: Combatant, source: str, most: i64) -> None:
    giver, taker, points = transfer_plan(pc, most)
    if points > 0:
        pay(fight, pc, giver, points)
        restore(fight, pc, pc, source, points, taker)


def transfer_plan(pc: Combatant, most: i64) -> tuple[i64, i64, i64]:
    """From its fullest pool to the emptiest that has room, and never so many that the two change places."""
    ranked = [stat for _, stat in sorted([(int(pc.pool(stat)), stat) for stat in (MIGHT, SPEED, INTELLECT)])]
    giver, takers = ranked[-1], [stat for stat in ranked if room_in(pc, stat) > 0]
    if len(takers) == 0 or not pc.sheet.is_pc:
        return NONE, NONE, 0
    taker = takers[0]
    return giver, taker, min(most, min(room_in(pc, taker), (pc.pool(giver) - pc.pool(taker)) // 2))


def recovered_by(pc: Combatant, die: i64) -> i64:
    changes = [each.effect.spec.recovery for each in pc.conditions]
    points = max(1, die + pc.sheet.recovery + sum([each for each in changes if isinstance(each, int)]))
    return 2 * points if "double" in changes else points
