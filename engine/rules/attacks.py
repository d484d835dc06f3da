"""One blow, from paying for it to its damage and effects (A7, B4 to B6, B12, C5, C6)."""

from typing import cast

from mypy_extensions import i64

from affray.engine.base.steps import BLOCKED, NO_STEPS, Steps
from affray.engine.base.terms import (
    AS_DAMAGE,
    NONE,
    TAKE_THE_ATTACK,
    TURN_TAKING_EFFECTS,
)
from affray.engine.core.blows import Blow, Hit
from affray.engine.core.fight import MOVES_PAST, Cue, Fight
from affray.engine.core.house_rule import house_rules_in
from affray.engine.core.questions import BoonQuestion
from affray.engine.events.actions import Attack, Boon, Protect
from affray.engine.events.effect_events import Noted, Resisted, Struck, XpChanged
from affray.engine.events.plain_events import Alerted, Foiled, PowerHeld, Rolled, StanceEnded
from affray.engine.model.arithmetic import Arithmetic
from affray.engine.model.combatant import Combatant, Condition
from affray.engine.model.features import Ability
from affray.engine.model.marks import CHIPPED, DEFT, FLEETING, INFLUENCE, PRIMED, SITUATIONAL, SPURRED
from affray.engine.model.notes import ATTACKED_IN
from affray.engine.model.state import State
from affray.engine.queries.attack_legality import attack_stat
from affray.engine.queries.checks import can_react, is_there
from affray.engine.queries.circumstances import in_circumstances, is_beyond
from affray.engine.queries.modifiers import as_the_attacker_sees, is_sure_hit, with_extra_damage
from affray.engine.queries.predicates import is_within_level, meets
from affray.engine.queries.situations import (
    armor_pierced,
    effort_that_counts,
    facing,
    spurs_used_by,
    used_up_by,
    with_damage_between,
)
from affray.engine.rules.conditions import afflict, break_conditions, relieve, use_up
from affray.engine.rules.damage import hurt, restore
from affray.engine.rules.effects import apply_effects, knock_back
from affray.engine.rules.firing import fire, fire_for_allies
from affray.engine.rules.tasks import accepts, contest, pay, refund_if_due, refuses_intrusion, steps_for


# build: hot
def strike(fight: Fight, attacker: Combatant, attack: Attack, cost: i64, steps: Steps) -> bool:
    """`steps` are any that the turn itself adds to the attack. Gives whether it came to a blow at all."""
    weapon = attacker.sheet.abilities[attack.weapon]
    target = fight.state.combatants[attack.target]
    blow = Blow(attacker, weapon, attack, attack_stat(attack, weapon), cost)
    is_plain = not fight.arena.has_house_rules
    if not is_plain:
        for rule in house_rules_in(fight):
            rule.before_blow(fight, blow)
    if blow.cost > 0:
        pay(fight, attacker, blow.stat, blow.cost)
    if attack.lucky:
        fight.emit(XpChanged(attacker.index, -1, "make a lucky shot"))
    if not (is_plain or ability_works(fight, attacker, weapon)):
        return False
    own = fight.rules.wield(weapon, steps_for(fight, attacker, weapon.task, blow.stat))
    steps = own if steps.earlier is None else own.joined(steps)
    levels = attack.effort
    used: list[Condition] | None = None
    if attacker.marks & (SPURRED | FLEETING):
        levels, blow.damage_effort = effort_that_counts(
            fight.state, attacker, weapon, target, levels, blow.damage_effort
        )
        used = used_up_by(fight.state, attacker, weapon.task, target, weapon.harm)
        if levels + blow.damage_effort > 0:
            used.extend(spurs_used_by(fight.state, attacker, weapon.task, target, weapon.harm))
    if levels != 0:
        steps = steps.with_effort(levels)
    if attack.call is not None:
        steps = steps.eased("called effect", -called_effect_steps(fight.rules, attack.call))
    if not is_plain and blow.waived != 0:
        steps = steps.without(blow.waived)
    if weapon.area:
        for victim in caught_in(fight.state, attacker, weapon, target):
            _land(fight, blow, steps, victim)
    else:
        hit = _land(fight, blow, steps, target)
        if weapon.is_touch_power and hit == (attacker.held_power == attack.weapon):
            fight.emit(PowerHeld(attacker.index, NONE if hit else attack.weapon))
    if attacker.marks != 0:
        use_up(fight, attacker, used or [])
        break_conditions(fight, attacker, "attacks")
    return True


def ability_works(fight: Fight, user: Combatant, ability: Ability) -> bool:
    return all(rule.lets_work(fight, user, ability) for rule in house_rules_in(fight))


def called_effect_steps(rules: Arithmetic, call: Boon | None) -> i64:
    """C6: how many steps a called effect costs."""
    return 0 if call is None else rules.called_steps.get(call.boon, 0)


def called_effect_damage(rules: Arithmetic, call: Boon | None) -> i64:
    """And how much damage."""
    return rules.called_damage * called_effect_steps(rules, call)


def caught_in(state: State, attacker: Combatant, weapon: Ability, target: Combatant) -> list[Combatant]:
    """Foes first, since the one roll is made against them."""
    centre = attacker if weapon.centred else target
    reached = state.foes_of(attacker.team)
    if weapon.friendly_fire:
        spared = NONE if weapon.spec.catches_user else attacker.index
        reached = [
            *reached,
            *[each for each in state.combatants if each.team == attacker.team and each.index != spared],
        ]
    return [
        each
        for each in reached
        if is_there(each)
        and not is_beyond(each, weapon.harm)
        and state.route(each, centre).in_sight
        and state.route(each, centre).distance <= weapon.radius
        and not (weapon.has_terms and _is_spared(state, attacker, weapon, each))
    ]


def _is_spared(state: State, attacker: Combatant, weapon: Ability, victim: Combatant) -> bool:
    return not (meets(state, victim, weapon.against, attacker) and is_within_level(victim, weapon.spec.up_to_level))


# build: hot, inline
def _land(fight: Fight, blow: Blow, steps: Steps, target: Combatant) -> bool:
    """Try the blow on one target. Gives whether it hit."""
    attacker, weapon = blow.attacker, blow.weapon
    hit, is_blocked, tries_a_block = True, False, False
    die: i64 = 0
    defense_die: i64 = 0
    if fight.arena.has_interruptions and target.role.reacts and target.team != attacker.team:
        fire(fight, Cue("is attacked", target, attacker, weapon.harm.tags, weapon.damage), weapon)
        if not (attacker.can_fight and is_there(target)):
            return False
    watched = target.conditions
    if not is_sure_hit(weapon, target):
        steps = in_circumstances(fight.state, attacker, weapon, target, steps)
        defense = target.sheet.defenses[weapon.defense]
        defense_steps = facing(fight.state, target, defense, attacker, weapon.harm, steps_for(fight, target, defense))
        own = _own_roll(fight, blow, target, steps.against(defense_steps)) if fight.arena.has_house_rules else None
        task = weapon.task.made_with(blow.stat)
        if own is not None:
            hit, die = own.success, own.natural
        elif target.sheet.has_wounds:
            outcome = fight.rules.defend(fight, attacker, task, steps, target, defense_steps, weapon, defense)
            hit, die, defense_die, is_blocked, tries_a_block = outcome
        else:
            hit, die, defense_die = contest(
                fight, attacker, task, steps, target, defense, defense_steps, blow.die, weapon
            )
        if weapon.area and blow.die == 0 and fight.rules.rolls_once_for_an_area:
            blow.die = die
        if weapon.area and target.team == attacker.team:
            # B5: its special results never fall on an ally.
            die = 0
        if blow.cost > 0 and fight.rules.refunds(weapon.task, die):
            refund_if_due(fight, attacker, weapon.task, die, blow.stat, blow.cost)
            blow.cost = 0
    # A condition may add to the damage of a blow that comes as a surprise.
    if target.surprise > 0 and attacker.marks & SITUATIONAL == 0:
        fight.emit(Alerted(target.index))
    if hit:
        if not (fight.arena.has_interruptions and _is_stopped(fight, blow, target)):
            wound(fight, blow, target, i64(0) if is_blocked else die, defense_die, is_blocked)
    elif weapon.miss_damage > 0 or (weapon.spreads_effort and blow.damage_effort > 0 and fight.rules.effort_spills):
        hurt(fight, target, attacker, weapon.harm, max(1, weapon.miss_damage), NO_STEPS, 0)
    if target.surprise > 0:
        fight.emit(Alerted(target.index))
    if fight.arena.counts_attacks and target.notes.get(ATTACKED_IN, 0) != fight.state.round:
        fight.emit(Noted(target.index, ATTACKED_IN, fight.state.round - target.notes.get(ATTACKED_IN, 0)))
    if not hit and fight.arena.has_triggers:
        fight.cues.append(Cue("misses", attacker, target, weapon.harm.tags))
        defense_die = defense_die if target.sheet.is_pc else 0
        if defense_die >= 19 and fight.rules.grants_an_effect(defense_die, target.felt):
            fight.cues.append(Cue("defends well", target, attacker, weapon.harm.tags))
        if target.sheet.minds_misses or target.marks & PRIMED:
            fight.cues.append(Cue("is missed", target, attacker, weapon.harm.tags, weapon.damage, defense_die))
    if target.marks != 0:
        _break_watched(fight, blow, target, watched, tries_a_block)
    return hit


def _own_roll(fight: Fight, blow: Blow, target: Combatant, steps: Steps) -> Rolled | None:
    for rule in house_rules_in(fight):
        rolled = rule.own_roll(fight, blow, target, steps)
        if rolled is not None:
            return rolled
    return None


def _is_stopped(fight: Fight, blow: Blow, target: Combatant) -> bool:
    """Let the target and then its allies answer a blow that would hit. Gives whether it comes to nothing."""
    attacker, weapon = blow.attacker, blow.weapon
    if target.team == attacker.team:
        return False
    damage = weapon.damage + fight.rules.effort_damage(blow.damage_effort, weapon.spreads_effort)
    fight.is_blow_stopped = False
    fire(fight, Cue("would be hit", target, attacker, weapon.harm.tags, damage), weapon)
    fire_for_allies(fight, "ally would be hit", target, weapon.harm.tags, damage, weapon)
    is_stopped, fight.is_blow_stopped = fight.is_blow_stopped, False
    if is_stopped:
        fight.emit(Foiled(attacker.index, f"the blow never reaches {target.name}"))
    return is_stopped or not is_there(target)


def _break_watched(fight: Fight, blow: Blow, target: Combatant, before: tuple[Condition, ...], blocks: bool) -> None:
    """End what lasts until it is attacked or is used in its defense, unless this very blow brought it."""
    for condition in before:
        if "attacked" in condition.effect.until and condition in target.conditions:
            relieve(fight, target, condition, "broken")
    if target.marks & FLEETING:
        defense = target.sheet.block if blocks else target.sheet.defenses[blow.weapon.defense]
        used = used_up_by(fight.state, target, defense, blow.attacker, blow.weapon.harm)
        use_up(fight, target, [each for each in used if each in before])


# build: hot, inline
def wound(fight: Fight, blow: Blow, target: Combatant, die: i64, defense_die: i64, is_blocked: bool = False) -> None:
    """All that follows from a hit. The dice are whichever were rolled, by anyone."""
    attacker, weapon, call, rules = blow.attacker, blow.weapon, blow.attack.call, fight.rules
    sums = NO_STEPS if call is None else NO_STEPS.eased("called effect", -called_effect_damage(rules, call))
    seen = as_the_attacker_sees(die, defense_die)
    if is_blocked:
        call, sums = None, sums.noting("blocked", 0, BLOCKED)
    elif fight.state.stances > 0 and not weapon.area:
        shield = _takes_the_attack(fight, blow, target)
        if shield is not None:
            target, call, defense_die, sums = shield, None, 0, rules.with_taking_the_attack(sums, shield)
    hit = Hit(target, weapon.damage, sums, call, die * i64(attacker.sheet.is_pc), defense_die * i64(target.sheet.is_pc))
    natural = hit.die
    if fight.arena.has_house_rules:
        _hit_under_house_rules(fight, blow, hit, seen)
    if hit.die >= 17 and (hit.die >= 19 or attacker.has(DEFT)):
        hit.boon = _special_result(fight, blow, hit)
    if blow.deals_damage and (weapon.damage > 0 or len(weapon.effects) == 0):
        _deal_damage(fight, blow, hit)
    if call is not None:
        if hit.lost > 0 or rules.calls_are_maneuvers:
            _grant(fight, attacker, target, call)
        else:
            fight.emit(Foiled(attacker.index, "a blow that costs the foe nothing has no effect"))
    if hit.boon is not None:
        _grant(fight, attacker, target, hit.boon)
    if attacker.marks != 0:
        break_conditions(fight, attacker, "hits")
    if weapon.is_special and blow.deals_damage:
        _ride_along(fight, attacker, weapon, target, hit.lost)
    if fight.arena.has_triggers:
        is_exerted = blow.attack.effort + blow.damage_effort + weapon.effort > 0
        fight.cues.append(Cue("hits", attacker, target, weapon.harm.tags, hit.lost, natural, None, is_exerted))
        fight.cues.append(Cue("is hit", target, attacker, weapon.harm.tags, hit.lost))


def _hit_under_house_rules(fight: Fight, blow: Blow, hit: Hit, die: i64) -> None:
    for rule in house_rules_in(fight):
        rule.on_hit(fight, blow, hit)
        hit.sums = rule.on_damage(blow.weapon, hit.target, die, hit.sums)
        hit.pierces += rule.pierces(blow.weapon)


def _special_result(fight: Fight, blow: Blow, hit: Hit) -> Boon | None:
    """A7: the effect that a 19 or 20 is taken as, if any."""
    weapon, target = blow.weapon, hit.target
    if weapon.area or target.sheet.immune & weapon.harm.tags != 0 or not blow.deals_damage:
        return None
    if not fight.rules.grants_an_effect(hit.die, blow.track):
        return None
    so_far = hit.base + hit.sums.total + fight.rules.effort_damage(blow.damage_effort, weapon.spreads_effort)
    boon = cast(
        Boon, fight.ask(BoonQuestion(fight.state, blow.attacker, fight.luck, target.index, hit.die, weapon, so_far))
    )
    if boon.boon == AS_DAMAGE:
        return None
    hit.die = 0
    return boon


# build: hot, inline
def _deal_damage(fight: Fight, blow: Blow, hit: Hit) -> None:
    attacker, weapon, target, rules = blow.attacker, blow.weapon, hit.target, fight.rules
    if hit.defense_die == 1 and refuses_intrusion(fight, target):
        hit.defense_die = 0
    sums = hit.sums
    if blow.damage_effort > 0:
        sums = sums.with_effort(rules.effort_damage(blow.damage_effort, weapon.spreads_effort))
    if hit.die >= 17 or hit.defense_die == 1:
        sums = rules.with_special_damage(sums, hit.die, hit.defense_die, blow.track)
    if (attacker.marks | target.marks) & SITUATIONAL:
        sums = with_damage_between(fight.state, attacker, weapon, target, sums)
        hit.pierces += armor_pierced(fight.state, attacker, weapon, target)
    if attacker.marks != 0 or fight.arena.has_gravity:
        sums = with_extra_damage(fight.state, attacker, weapon, sums)
    if fight.arena.has_house_rules:
        hit.sums = sums
        for rule in house_rules_in(fight):
            rule.before_damage(fight, blow, hit)
        sums = hit.sums
    if hit.call is not None or hit.boon is not None:
        hit.pierces += _pierced_by(target, hit.call) + _pierced_by(target, hit.boon)
    hit.lost = hurt(fight, target, attacker, weapon.harm, hit.base, sums, hit.pierces)
    if fight.arena.has_house_rules:
        for rule in house_rules_in(fight):
            rule.after_damage(fight, blow, hit)


def _ride_along(fight: Fight, attacker: Combatant, weapon: Ability, target: Combatant, lost: i64) -> None:
    if weapon.drain and attacker.can_fight:
        restore(fight, attacker, attacker, weapon.name, lost, NONE)
    if weapon.harm.tags & INFLUENCE & target.immunities():
        fight.emit(Resisted(target.index, weapon.name))
    else:
        apply_effects(fight, weapon.effects, attacker, target)


def _takes_the_attack(fight: Fight, blow: Blow, target: Combatant) -> Combatant | None:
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
    if boon is None or not 0 <= boon.part < len(target.sheet.parts):
        return 0
    return target.sheet.parts[boon.part].pierces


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
