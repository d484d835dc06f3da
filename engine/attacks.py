"""An attack, from paying for it to its damage (B4 to B6)."""

from mypy_extensions import i64

from affray.engine.actions import Attack
from affray.engine.damage import hurt
from affray.engine.events import Alerted, PowerHeld
from affray.engine.fight import Fight
from affray.engine.legality import attack_stat
from affray.engine.sheets import Harm, Weapon
from affray.engine.state import Combatant, State
from affray.engine.steps import NO_STEPS, Steps
from affray.engine.tasks import contest, pay, refund_if_due, steps_for
from affray.engine.terms import DEAD, IMMEDIATE, NONE


def strike(fight: Fight, attacker: Combatant, attack: Attack, cost: i64) -> None:
    weapon = attacker.sheet.weapons[attack.weapon]
    target = fight.state.combatants[attack.target]
    stat = attack_stat(attack, weapon)
    # The action is finished in the state it began in, even if paying for it empties a pool.
    track = attacker.track
    pay(fight, attacker, stat, cost)

    steps = fight.rules.wield(weapon, steps_for(fight, attacker, weapon.harm.task)).eased("Effort", attack.effort)
    extra = fight.rules.effort_damage(attack.damage_effort, weapon.area)
    if weapon.area:
        hit, die = _blast(fight, attacker, track, weapon, steps, extra, target.zone)
    else:
        if weapon.has_point_blank and fight.state.route(attacker, target).distance <= IMMEDIATE:
            steps = steps.eased("point-blank", 1)
        hit, die = _land(fight, attacker, track, weapon, steps, extra, target, 0)
    refund_if_due(fight, attacker, weapon.harm.task, die, stat, cost)

    if weapon.is_touch_power and hit == (attacker.held_power == attack.weapon):
        fight.emit(PowerHeld(attacker.index, NONE if hit else attack.weapon))


def _blast(
    fight: Fight, attacker: Combatant, track: i64, weapon: Weapon, steps: Steps, extra: i64, zone: i64
) -> tuple[bool, i64]:
    any_hit = False
    shared_die: i64 = 0
    best_die: i64 = 0
    for victim in _caught_in(fight.state, attacker, zone):
        hit, die = _land(fight, attacker, track, weapon, steps, extra, victim, shared_die)
        if not hit and extra > 0:
            hurt(fight, victim, attacker, weapon.harm, 0, 1, 0)
        any_hit = any_hit or hit
        best_die = max(best_die, die)
        if shared_die == 0 and not victim.sheet.is_pc:
            shared_die = die
    return any_hit, best_die


def _caught_in(state: State, attacker: Combatant, zone: i64) -> list[Combatant]:
    return [
        each
        for each in state.combatants
        if each.zone == zone
        and each.team != attacker.team
        and (each.can_fight or (each.sheet.is_pc and each.track != DEAD))
    ]


def _land(
    fight: Fight,
    attacker: Combatant,
    track: i64,
    weapon: Weapon,
    steps: Steps,
    extra: i64,
    target: Combatant,
    shared_die: i64,
) -> tuple[bool, i64]:
    """Try the attack on one target. Gives whether it hit, and the attacker's die."""
    harm = weapon.harm
    if target.unaware:
        steps = steps.eased("surprise", 2)
    defense = target.sheet.defenses[harm.defense]
    hit, die, defense_die = contest(
        fight, attacker, harm.task, steps, target, defense, steps_for(fight, target, defense), shared_die
    )
    if target.unaware:
        fight.emit(Alerted(target.index))
    if hit:
        special = fight.rules.special_damage(
            die if attacker.sheet.is_pc else 0, defense_die if target.sheet.is_pc else 0, track
        )
        hurt(fight, target, attacker, harm, harm.damage, extra, special)
        rider = weapon.rider
        if rider is not None and target.track != DEAD and target.points > 0:
            _follow_up(fight, attacker, rider, target)
    return hit, die


def _follow_up(fight: Fight, attacker: Combatant, rider: Harm, target: Combatant) -> None:
    """The second roll that a hit may call for (B6)."""
    defense = target.sheet.defenses[rider.defense]
    hit, _, defense_die = contest(
        fight, attacker, rider.task, NO_STEPS, target, defense, steps_for(fight, target, defense), 0
    )
    if hit:
        special = fight.rules.special_damage(0, defense_die if target.sheet.is_pc else 0, attacker.track)
        hurt(fight, target, attacker, rider, rider.damage, 0, special)
