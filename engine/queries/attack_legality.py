"""Which attacks the rules allow, and what they cost."""

from mypy_extensions import i64

from affray.engine.base.terms import (
    AS_DAMAGE,
    BLIND,
    IMMEDIATE,
    LONG,
    MAJOR_EFFECTS,
    MINOR_EFFECTS,
    NONE,
    SHORT,
    SPEED,
    TURN_TAKING_EFFECTS,
)
from affray.engine.events.actions import Action, Attack, Boon
from affray.engine.model.combatant import Combatant, Condition, index_of
from affray.engine.model.effects import Effect
from affray.engine.model.features import Ability
from affray.engine.model.marks import DISARMED, STEELED, TAKES_TURNS_AWAY
from affray.engine.model.state import State
from affray.engine.queries.checks import (
    ability_refusal,
    acts_from,
    can_react,
    effort_refusal,
    foe_refusal,
    is_there,
    place_refusal,
    pool_refusal,
    score_refusal,
    unfit_target,
    unusable,
    way_to_go,
)
from affray.engine.queries.circumstances import UNSEEN, obstacle
from affray.engine.queries.situations import fits_the_attack_owed


def is_a_dash(actor: Combatant, action: Action) -> bool:
    """A PC's short move with an action is a task (B8) or hinders it (H11), unless it is a pursuit."""
    return (
        action.step != NONE
        and actor.sheet.is_pc
        and actor.rate < LONG
        and not (isinstance(action, Attack) and action.target in actor.quarry)
        and way_to_go(actor, action.step) > IMMEDIATE
    )


def needs_move_roll(state: State, actor: Combatant, attack: Attack) -> bool:
    return state.arena.rules.rolls_to_move and is_a_dash(actor, attack)


# build: hot, inline
def attack_stat(attack: Attack, weapon: Ability) -> i64:
    return weapon.stat if attack.stat == NONE else attack.stat


def can_attack_with(actor: Combatant, weapon: Ability, stat: i64) -> bool:
    return actor.sheet.is_pc and (weapon.can_use(stat) or stat in actor.stand_ins_for(weapon.stat))


# build: hot, inline
def attack_cost(state: State, actor: Combatant, attack: Attack) -> i64:
    """What the attack takes from its pool, on top of any Effort on the move before it."""
    base = actor.price_of(attack.weapon)
    levels = attack.effort + attack.damage_effort
    if base == 0 and levels == 0:
        return 0
    weapon, rules = actor.sheet.abilities[attack.weapon], state.arena.rules
    stat, levels = attack_stat(attack, weapon), rules.levels_paid(levels, weapon.area)
    if attack.move_effort == 0 or stat != actor.pool_for(SPEED):
        return rules.cost(actor, stat, levels, base)
    # It is one action, so the dearer first level and the Edge count once (A3, A4).
    whole = rules.cost(actor, stat, levels + attack.move_effort, base)
    return whole - rules.cost(actor, stat, attack.move_effort, 0)


# build: hot, inline
def can_strike(state: State, actor: Combatant, number: i64, target: Combatant) -> bool:
    """Whether this attack can be made on that target from where the actor stands, cost aside."""
    weapon = actor.sheet.abilities[number]
    if weapon.is_at_will and state.arena.is_bare and actor.marks | target.marks == 0:
        return actor.zone == target.zone or actor.board.route(actor.zone, target.zone).within(weapon.reach)
    return _passes_every_check(state, actor, number, target)


def _passes_every_check(state: State, actor: Combatant, number: i64, target: Combatant) -> bool:
    weapon = actor.sheet.abilities[number]
    return (
        weapon.hostile
        and obstacle(state, actor, weapon, actor.zone, target) is None
        and unusable(state, actor, number) is None
        and not (weapon.has_terms and unfit_target(state, actor, weapon, target) is not None)
        and (weapon.group == 1 or len(pack_for(state, actor, weapon, target)) == weapon.group - 1)
    )


# build: hot, inline
def is_plainly_legal(state: State, actor: Combatant, attack: Attack) -> bool:
    """Most attacks: a free one, as it stands, on a foe who fights. Any other goes through every check."""
    asks_for_more = (
        attack.effort | attack.damage_effort | attack.move_effort != 0 or attack.lucky or attack.call is not None
    )
    if asks_for_more or attack.step != NONE or attack.stat != NONE or not actor.can_fight:
        return False
    if not (0 <= attack.target < len(state.combatants) and 0 <= attack.weapon < len(actor.sheet.abilities)):
        return False
    target = state.combatants[attack.target]
    is_free = actor.sheet.abilities[attack.weapon].is_at_will
    return (
        is_free and target.can_fight and target.team != actor.team and can_strike(state, actor, attack.weapon, target)
    )


def pack_for(state: State, leader: Combatant, weapon: Ability, target: Combatant) -> list[Combatant]:
    """Those of its kind who would join a group attack: in reach, and yet to act this round."""
    pack: list[Combatant] = []
    for index in state.order[state.slot + 1 :]:
        other = state.combatants[index]
        if (
            len(pack) < weapon.group - 1
            and other is not leader
            and other.team == leader.team
            and other.sheet.group == leader.sheet.group
            and other.can_fight
            and other.hurried_in != state.round
            and other.marks & TAKES_TURNS_AWAY == 0
            and obstacle(state, other, weapon, other.zone, target) is None
        ):
            pack.append(other)
    return pack


def blow_refusal(state: State, actor: Combatant, attack: Attack) -> str | None:
    """All that can be said against an attack without looking at its target."""
    refusal = ability_refusal(state, actor, attack.weapon, True)
    if refusal is not None:
        return refusal
    weapon = actor.sheet.abilities[attack.weapon]
    if attack.stat != NONE and not can_attack_with(actor, weapon, attack.stat):
        return f"{actor.name} cannot use that stat for {weapon.name}"
    if weapon.charges and attack.step != NONE:
        return f"{weapon.name} is a move already"
    if weapon.is_free and attack.step != NONE:
        return f"{weapon.name} takes no action, so it has no step before it"
    if attack.lucky and actor.xp <= weapon.supply.xp:
        return f"a lucky shot costs 1 XP, and {actor.name} has none"
    if attack.effort == 0 and attack.damage_effort == 0 and attack.move_effort == 0 and weapon.cost == 0:
        return None
    if attack.move_effort != 0 and not needs_move_roll(state, actor, attack):
        return "this attack has no move roll to put Effort on"
    if (attack.effort != 0 and weapon.automatic) or (attack.damage_effort != 0 and weapon.damage == 0):
        return (
            f"{weapon.name} has no {'roll' if attack.effort != 0 and weapon.automatic else 'damage'} to put Effort on"
        )
    refusal = (
        score_refusal(actor, attack.effort)
        or score_refusal(actor, attack.damage_effort)
        or effort_refusal(state, actor, SPEED, attack.move_effort)
        or score_refusal(actor, attack.effort + attack.damage_effort + attack.move_effort + weapon.effort)
    )
    if refusal is not None:
        return refusal
    stat = attack_stat(attack, weapon)
    cost = attack_cost(state, actor, attack)
    if stat == actor.pool_for(SPEED):
        cost += state.arena.rules.cost(actor, stat, attack.move_effort, 0)
    return pool_refusal(actor, stat, cost)


def target_refusal(state: State, actor: Combatant, attack: Attack) -> str | None:
    refusal = foe_refusal(state, actor, attack.target) or reach_refusal(state, actor, attack, acts_from(actor, attack))
    if refusal is not None:
        return refusal
    weapon, target = actor.sheet.abilities[attack.weapon], state.combatants[attack.target]
    refusal = unfit_target(state, actor, weapon, target) if weapon.has_terms else None
    if refusal is not None:
        return refusal
    if weapon.group > 1 and len(pack_for(state, actor, weapon, target)) < weapon.group - 1:
        return f"{weapon.name} takes {weapon.group} who are in reach and have yet to act"
    call = attack.call
    if call is None:
        return None
    if not actor.sheet.is_pc or weapon.area or weapon.automatic or call.boon == AS_DAMAGE or call.who != actor.index:
        return "only a PC can call for an effect, on a roll against one target"
    if target.sheet.immune & weapon.harm.tags:
        return f"{target.name} is immune to {weapon.name}, so no effect can be had with it"
    return call_refusal(state, actor, target, call)


def call_refusal(state: State, attacker: Combatant, target: Combatant, call: Boon) -> str | None:
    if call.boon not in state.arena.rules.called_steps:
        return f"the effects that can be called for are {', '.join(state.arena.rules.called_steps)}"
    if call != Boon(attacker.index, BLIND):
        return boon_refusal(attacker, target, call, True)
    has_no_eyes = "eyeless" in target.sheet.member.nature or target.is_immune_to("blinded")
    return f"{target.name} cannot be blinded" if has_no_eyes else None


def reach_refusal(state: State, actor: Combatant, attack: Attack, origin: i64) -> str | None:
    target = state.combatants[attack.target]
    weapon = actor.sheet.abilities[attack.weapon]
    reason = obstacle(state, actor, weapon, origin, target)
    if attack.lucky:
        if reason is None:
            return f"{actor.name} needs no lucky shot to attack {target.name}"
        if reason == UNSEEN:
            return None
    return None if reason is None else f"{target.name} is {reason} for {actor.name}'s {weapon.name}"


def boon_refusal(attacker: Combatant, target: Combatant, boon: Boon, major: bool) -> str | None:
    """Whether an effect can be had (C5). `major` is whether the major ones are on offer."""
    name = boon.boon
    if (boon.part != NONE) != (name == "strike part") or (boon.to != NONE) != (name == "move past"):
        return "'strike part' takes a part and 'move past' a place, and no other effect takes either"
    if name == AS_DAMAGE:
        return None
    if name not in MINOR_EFFECTS and not (major and name in MAJOR_EFFECTS):
        return f"the choices are damage, {', '.join(MINOR_EFFECTS + MAJOR_EFFECTS if major else MINOR_EFFECTS)}"
    if name in ("disarm", "damage object") and (not target.sheet.holds_a_weapon or target.marks & DISARMED):
        return f"{target.name} holds no weapon"
    if name in TURN_TAKING_EFFECTS and target.marks & STEELED:
        return f"{target.name} has just been stunned or disarmed, and is steeled against both"
    if name == "strike part" and not 0 <= boon.part < len(target.sheet.parts):
        return f"{target.name} has no body part number {boon.part}"
    if name != "move past":
        return None
    refusal = place_refusal(attacker, boon.to)
    return refusal or (None if way_to_go(attacker, boon.to) <= SHORT else "moving past is a short move at most")


def free_weapon(state: State, striker: Combatant, victim: Combatant, tags: i64 = 0) -> i64:
    """What it would make a free attack with, if it can make one. With `tags`, it must have one of them."""
    if striker.team == victim.team or not can_react(striker) or not is_there(victim):
        return NONE
    for number in range(striker.sheet.attack_count):
        weapon = striker.sheet.abilities[number]
        is_plain = weapon.cost == 0 and weapon.group == 1 and not (weapon.is_limited or weapon.charges)
        if is_plain and (tags == 0 or weapon.harm.tags & tags != 0) and can_strike(state, striker, number, victim):
            return number
    return NONE


def could_attack_by(state: State, striker: Combatant, effect: Effect, source: Combatant | None) -> bool:
    """Whether it has any use for the extra attack that an effect gives."""
    owed = Condition(effect, index_of(source), 0, 0)
    return can_react(striker) and any(
        foe.can_fight and fits_the_attack_owed(state, striker, owed, weapon, foe) and can_strike(state, striker, n, foe)
        for n, weapon in enumerate(striker.sheet.abilities)
        for foe in state.foes_of(striker.team)
    )
