"""Armor, pools and the damage track (C1, C2, C4)."""

from mypy_extensions import i64

from affray.engine.events import Damaged
from affray.engine.fight import Fight
from affray.engine.sheets import Harm
from affray.engine.state import Combatant
from affray.engine.terms import DEAD, DEBILITATED, INTELLECT, SPEED


def hurt(fight: Fight, victim: Combatant, by: Combatant, harm: Harm, base: i64, effort: i64, special: i64) -> None:
    damage = base + effort + special
    armor: i64 = min(damage, victim.sheet.armor) if harm.meets_armor else 0
    damage -= armor
    might: i64 = 0
    speed: i64 = 0
    intellect: i64 = 0
    health: i64 = 0
    track = victim.track
    if victim.sheet.is_pc:
        might, speed, intellect = _spread(victim, harm.pool, damage)
        track += _emptied(victim.might, might) + _emptied(victim.speed, speed) + _emptied(victim.intellect, intellect)
    else:
        health = min(damage, victim.health)
        if health == victim.health:
            track = DEAD if fight.state.arena.on_defeat[by.team] == "killed" else DEBILITATED
    fight.emit(
        Damaged(victim.index, by.index, harm.name, base, effort, special, armor, might, speed, intellect, health, track)
    )


def _spread(victim: Combatant, pool: i64, damage: i64) -> tuple[i64, i64, i64]:
    """What each pool loses: the one that is struck first, then Might, Speed and Intellect in turn."""
    speed: i64 = min(damage, victim.speed) if pool == SPEED else 0
    intellect: i64 = min(damage, victim.intellect) if pool == INTELLECT else 0
    might = min(damage - speed - intellect, victim.might)
    speed = min(damage - might - intellect, victim.speed)
    intellect = min(damage - might - speed, victim.intellect)
    return might, speed, intellect


def _emptied(pool: i64, loss: i64) -> i64:
    return 1 if loss > 0 and loss == pool else 0
