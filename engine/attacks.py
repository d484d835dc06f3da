"""One blow, from paying for it to its damage and effects (A7, B4 to B6, B12, C5, C6)."""

from typing import Final, cast, final

from mypy_extensions import i64, mypyc_attr

from affray.engine.actions import Attack, Boon, Protect
from affray.engine.attack_legality import attack_stat
from affray.engine.checks import can_react, is_there
from affray.engine.circumstances import in_circumstances, is_beyond
from affray.engine.conditions import afflict, break_conditions, relieve
from affray.engine.damage import hurt, restore
from affray.engine.effect_events import Struck, XpChanged
from affray.engine.effects import apply_effects, knock_back
from affray.engine.events import Alerted, PowerHeld, StanceEnded
from affray.engine.features import Ability
from affray.engine.fight import MOVES_PAST, Cue, Fight
from affray.engine.marks import CHIPPED
from affray.engine.modifiers import by_strength, is_sure_hit
from affray.engine.predicates import is_within_level, meets
from affray.engine.questions import BoonQuestion
from affray.engine.state import Combatant, Condition, State
from affray.engine.steps import NO_STEPS, Steps
from affray.engine.tasks import accepts, contest, pay, refund_if_due, refuses_intrusion, steps_for
from affray.engine.terms import (
    AS_DAMAGE,
    CALLED_DAMAGE,
    HALE,
    MAJOR_EFFECTS,
    NONE,
    TAKE_THE_ATTACK,
    TURN_TAKING_EFFECTS,
)


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class _Blow:
    """An attack that has been paid for, on its way to one target or several."""

    def __init__(self, attacker: Combatant, weapon: Ability, attack: Attack, stat: i64, cost: i64) -> None:
        self.attacker: Final = attacker
        self.weapon: Final = weapon
        self.attack: Final = attack
        self.stat: Final = stat
        self.cost = cost  # 0 once it has been given back
        # The action is finished in the state it began in, even if paying for it empties a pool.
        self.track: Final = attacker.felt
        self.die: i64 = 0  # the roll that an area compares with each NPC


def strike(fight: Fight, attacker: Combatant, attack: Attack, cost: i64, steps: Steps) -> None:
    """`steps` are any that the turn itself adds to the attack."""
    weapon = attacker.sheet.abilities[attack.weapon]
    target = fight.state.combatants[attack.target]
    blow = _Blow(attacker, weapon, attack, attack_stat(attack, weapon), cost)
    pay(fight, attacker, blow.stat, cost)
    if attack.lucky:
        fight.emit(XpChanged(attacker.index, -1, "make a lucky shot"))

    steps = fight.rules.wield(weapon, steps_for(fight, attacker, weapon.task)).joined(steps)
    steps = steps.eased("Effort", attack.effort).eased("called effect", -weight_of(attack.call))
    if weapon.area:
        for victim in caught_in(fight.state, attacker, weapon, target):
            _land(fight, blow, steps, victim)
    else:
        hit = _land(fight, blow, steps, target)
        if weapon.is_touch_power and hit == (attacker.held_power == attack.weapon):
            fight.emit(PowerHeld(attacker.index, NONE if hit else attack.weapon))
    if attacker.marks != 0:
        break_conditions(fight, attacker, "attacks")


def weight_of(call: Boon | None) -> i64:
    """C6: how many steps a called effect costs."""
    return 0 if call is None else 2 if call.boon in MAJOR_EFFECTS else 1


def caught_in(state: State, attacker: Combatant, weapon: Ability, target: Combatant) -> list[Combatant]:
    centre = attacker if weapon.spec.centred else target
    spares_allies = not weapon.spec.friendly_fire
    return [
        each
        for each in state.combatants
        if is_there(each)
        and each is not attacker
        and not is_beyond(each, weapon.harm)
        and not (spares_allies and each.team == attacker.team)
        and state.route(each, centre).in_sight
        and state.route(each, centre).distance <= weapon.radius
        and not (weapon.has_terms and _is_spared(state, attacker, weapon, each))
    ]


def _is_spared(state: State, attacker: Combatant, weapon: Ability, victim: Combatant) -> bool:
    return not (
        meets(state, victim, weapon.spec.against, attacker) and is_within_level(victim, weapon.spec.up_to_level)
    )


def _land(fight: Fight, blow: _Blow, steps: Steps, target: Combatant) -> bool:
    """Try the blow on one target. Gives whether it hit."""
    attacker, weapon = blow.attacker, blow.weapon
    hit = True
    die: i64 = 0
    defense_die: i64 = 0
    watched = target.conditions
    if not is_sure_hit(weapon, target):
        steps = in_circumstances(fight.state, attacker, weapon, target, steps)
        defense = target.sheet.defenses[weapon.defense]
        defense_steps = steps_for(fight, target, defense)
        hit, die, defense_die = contest(
            fight, attacker, weapon.task, steps, target, defense, defense_steps, blow.die, weapon
        )
        if blow.die == 0 and not target.sheet.is_pc:
            blow.die = die
        if blow.cost > 0 and fight.rules.refunds(weapon.task, die):
            refund_if_due(fight, attacker, weapon.task, die, blow.stat, blow.cost)
            blow.cost = 0
    if target.surprise > 0:
        fight.emit(Alerted(target.index))
    if not attacker.sheet.is_pc:
        die = 0
    if not target.sheet.is_pc:
        defense_die = 0

    if hit:
        _wound(fight, blow, target, die, defense_die)
    elif weapon.miss_damage > 0 or (weapon.area and blow.attack.damage_effort > 0):
        hurt(fight, target, attacker, weapon.harm, max(1, weapon.miss_damage), NO_STEPS, 0)
    if not hit and fight.arena.has_triggers:
        fight.cues.append(Cue("misses", attacker, target, weapon.harm.tags))
        if defense_die >= 19 and target.felt == HALE:
            fight.cues.append(Cue("defends well", target, attacker, weapon.harm.tags))
        if target.sheet.minds_misses:
            fight.cues.append(Cue("is missed", target, attacker, weapon.harm.tags, 0, defense_die))
    if target.marks != 0:
        _break_watched(fight, target, watched)
    return hit


def _break_watched(fight: Fight, target: Combatant, before: tuple[Condition, ...]) -> None:
    """End what lasts until it is attacked, unless this very blow brought it."""
    for condition in before:
        if condition.effect.spec.until == "attacked" and condition in target.conditions:
            relieve(fight, target, condition, "broken")


def _wound(fight: Fight, blow: _Blow, target: Combatant, die: i64, defense_die: i64) -> None:
    attacker, weapon, call = blow.attacker, blow.weapon, blow.attack.call
    sums = NO_STEPS.eased("called effect", -CALLED_DAMAGE * weight_of(call))
    if fight.state.stances > 0 and not weapon.area:
        shield = _takes_the_attack(fight, blow, target)
        if shield is not None:
            target, call, defense_die, sums = shield, None, 0, sums.eased("taking the attack", 1)

    natural = die
    boon: Boon | None = None
    if die >= 19 and blow.track == HALE and not weapon.area and target.sheet.immune & weapon.harm.tags == 0:
        so_far = weapon.damage + sums.total + fight.rules.effort_damage(blow.attack.damage_effort, False)
        boon = cast(Boon, fight.ask(BoonQuestion(fight.state, attacker, fight.luck, target.index, die, weapon, so_far)))
        if boon.boon == AS_DAMAGE:
            boon = None
        else:
            die = 0

    lost: i64 = 0
    if weapon.damage > 0 or len(weapon.effects) == 0:
        if defense_die == 1 and refuses_intrusion(fight, target):
            defense_die = 0
        sums = sums.eased("Effort", fight.rules.effort_damage(blow.attack.damage_effort, weapon.area))
        sums = sums.eased("the roll", fight.rules.special_damage(die, defense_die, blow.track))
        if attacker.marks != 0 or fight.arena.has_gravity:
            sums = by_strength(fight.state, attacker, weapon, sums)
        pierces = _pierced_by(target, call) + _pierced_by(target, boon)
        lost = hurt(fight, target, attacker, weapon.harm, weapon.damage, sums, pierces)
    if call is not None:
        _grant(fight, attacker, target, call)
    if boon is not None:
        _grant(fight, attacker, target, boon)
    if weapon.is_special:
        _ride_along(fight, attacker, weapon, target, lost)
    if fight.arena.has_triggers:
        fight.cues.append(Cue("hits", attacker, target, weapon.harm.tags, lost, natural))
        fight.cues.append(Cue("is hit", target, attacker, weapon.harm.tags, lost))


def _ride_along(fight: Fight, attacker: Combatant, weapon: Ability, target: Combatant, lost: i64) -> None:
    if weapon.drain and attacker.can_fight:
        restore(fight, attacker, attacker, weapon.name, lost, NONE)
    apply_effects(fight, weapon.effects, attacker, target)


def _takes_the_attack(fight: Fight, blow: _Blow, target: Combatant) -> Combatant | None:
    for ally in fight.state.combatants:
        ready = isinstance(ally.stance, Protect) and ally.team == target.team and ally is not target and can_react(ally)
        if (
            ready
            and fight.state.route(ally, target).in_melee
            and accepts(fight, ally, TAKE_THE_ATTACK, target.index, None, blow.weapon)
        ):
            fight.emit(StanceEnded(ally.index, "used"))
            fight.emit(Struck(blow.attacker.index, ally.index, blow.attack.weapon, "taken"))
            return ally
    return None


def _pierced_by(target: Combatant, boon: Boon | None) -> i64:
    return target.sheet.parts[boon.part].pierces if boon is not None and 0 <= boon.part < len(target.sheet.parts) else 0


def _grant(fight: Fight, attacker: Combatant, target: Combatant, boon: Boon) -> None:
    name = boon.boon
    if name == "move past":
        fight.cues.append(Cue(MOVES_PAST, attacker, None, 0, boon.to))
    elif not is_there(target):
        return
    elif name == "knock back":
        knock_back(fight, target, attacker)
    elif name == "strike part":
        if boon.part < len(target.sheet.parts):
            apply_effects(fight, target.sheet.parts[boon.part].effects, attacker, target)
    else:
        # A weapon that is damaged twice is broken, and it takes an action to draw another.
        broken = name == "damage object" and target.marks & CHIPPED != 0
        afflict(fight, target, attacker, fight.arena.standard["disarm" if broken else name])
        if name in TURN_TAKING_EFFECTS:
            afflict(fight, target, attacker, fight.arena.standard["steel"])
