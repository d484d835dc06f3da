"""Which actions the rules allow. Each check gives the reason for a refusal, or None."""

from mypy_extensions import i64

from affray.engine.actions import Action, Attack, Guard, Help, Move, Pass, Wait
from affray.engine.sheets import Weapon
from affray.engine.state import Combatant, State
from affray.engine.terms import (
    DEBILITATED,
    IMMEDIATE,
    LONG,
    NONE,
    SHORT,
    SPEED,
    STATS,
    TRIGGERS,
    UNREACHABLE,
)


def action_refusal(state: State, actor: Combatant, action: Action) -> str | None:
    if isinstance(action, Pass):
        return None
    if isinstance(action, Move):
        return _move_refusal(state, actor, action)
    if not actor.can_fight:
        return f"{actor.name} is debilitated and can only crawl"
    if action.step != NONE:
        refusal = _step_refusal(state, actor, action)
        if refusal is not None:
            return refusal
    if isinstance(action, Attack):
        return _blow_refusal(state, actor, action) or _target_refusal(state, actor, action)
    if isinstance(action, Guard):
        return None if action.ward == NONE else _ally_refusal(state, actor, action.ward, action.step)
    if isinstance(action, Help):
        return _ally_refusal(state, actor, action.ally, action.step) or _helpless_refusal(state, action.ally)
    if isinstance(action, Wait):
        return _wait_refusal(state, actor, action)
    return f"{type(action).__name__} is not an action that can be taken"


def effort_refusal(state: State, actor: Combatant, stat: i64, levels: i64) -> str | None:
    if levels == 0:
        return None
    return _score_refusal(actor, levels) or _pool_refusal(actor, stat, state.arena.rules.cost(actor, stat, levels, 0))


def way_to_go(state: State, mover: Combatant, place: i64) -> i64:
    """How far it is on foot, less any progress along the first stretch."""
    route = state.arena.board.route(mover.zone, place)
    return route.walk - mover.progress if route.hop == mover.heading else route.walk


def move_allowance(mover: Combatant) -> i64:
    """How far a move with no roll goes (B8, C3)."""
    if mover.can_fight:
        return mover.sheet.rate
    return IMMEDIATE if mover.speed > 0 else 0


def needs_move_roll(state: State, actor: Combatant, attack: Attack) -> bool:
    """A PC's short move with an attack is a task, unless it is a pursuit (B8)."""
    return (
        attack.step != NONE
        and actor.sheet.is_pc
        and attack.target not in actor.quarry
        and way_to_go(state, actor, attack.step) > IMMEDIATE
    )


def attack_stat(attack: Attack, weapon: Weapon) -> i64:
    return weapon.stat if attack.stat == NONE else attack.stat


def attack_cost(state: State, actor: Combatant, attack: Attack) -> i64:
    """What the attack takes from its pool, on top of any Effort on the move before it."""
    weapon = actor.sheet.weapons[attack.weapon]
    stat = attack_stat(attack, weapon)
    base = actor.price_of(attack.weapon)
    levels = attack.effort + attack.damage_effort
    rules = state.arena.rules
    if stat != SPEED or attack.move_effort == 0:
        return rules.cost(actor, stat, levels, base)
    # It is one action, so the dearer first level and the Edge count once (A3, A4).
    whole = rules.cost(actor, SPEED, levels + attack.move_effort, base)
    return whole - rules.cost(actor, SPEED, attack.move_effort, 0)


def _score_refusal(actor: Combatant, levels: i64) -> str | None:
    if levels < 0:
        return "Effort cannot be negative"
    if levels <= actor.sheet.effort:
        return None
    if not actor.sheet.is_pc:
        return f"{actor.name} is an NPC and has no Effort"
    return f"{actor.name} has an Effort score of {actor.sheet.effort}, too low for {levels} levels"


def _pool_refusal(actor: Combatant, stat: i64, cost: i64) -> str | None:
    if cost <= actor.pool(stat):
        return None
    return f"that costs {cost} {STATS[stat].title()} and {actor.name} has {actor.pool(stat)}"


def _place_refusal(state: State, mover: Combatant, place: i64) -> str | None:
    names = state.arena.board.names
    if not 0 <= place < len(names):
        return f"there is no zone number {place}"
    if place == mover.zone:
        return f"{mover.name} is already at {names[place]}"
    if move_allowance(mover) == 0:
        return f"{mover.name} cannot move"
    if state.arena.board.route(mover.zone, place).walk >= UNREACHABLE:
        return f"there is no way on foot from {names[mover.zone]} to {names[place]}"
    return None


def _move_refusal(state: State, mover: Combatant, move: Move) -> str | None:
    if move.run and not mover.sheet.is_pc:
        return f"{mover.name} is an NPC and moves at its own rate, with no roll"
    if move.run and not mover.can_fight:
        return f"{mover.name} is debilitated and can only crawl"
    if move.effort != 0 and not move.run:
        return "a short move has no roll to put Effort on"
    return _place_refusal(state, mover, move.to) or effort_refusal(state, mover, SPEED, move.effort)


def _step_refusal(state: State, actor: Combatant, action: Action) -> str | None:
    refusal = _place_refusal(state, actor, action.step)
    if refusal is not None:
        return refusal
    limit: i64 = IMMEDIATE
    if isinstance(action, Attack):
        rate = actor.sheet.rate
        if actor.sheet.is_pc or rate >= LONG or (rate >= SHORT and action.target in actor.quarry):
            limit = SHORT
    if way_to_go(state, actor, action.step) > limit:
        return f"{state.arena.board.names[action.step]} is too far for {actor.name} to go and still act"
    return None


def _blow_refusal(state: State, actor: Combatant, attack: Attack) -> str | None:
    """All that can be said against an attack without looking at its target."""
    if not 0 <= attack.weapon < len(actor.sheet.weapons):
        return f"{actor.name} has no attack number {attack.weapon}"
    weapon = actor.sheet.weapons[attack.weapon]
    if attack.stat != NONE and not (actor.sheet.is_pc and weapon.can_use(attack.stat)):
        return f"{actor.name} cannot use that stat for {weapon.name}"
    if attack.effort == 0 and attack.damage_effort == 0 and attack.move_effort == 0 and weapon.cost == 0:
        return None
    if attack.move_effort != 0 and not needs_move_roll(state, actor, attack):
        return "this attack has no move roll to put Effort on"
    refusal = (
        _score_refusal(actor, attack.effort)
        or _score_refusal(actor, attack.damage_effort)
        or effort_refusal(state, actor, SPEED, attack.move_effort)
        or _score_refusal(actor, attack.effort + attack.damage_effort + attack.move_effort)
    )
    if refusal is not None:
        return refusal
    stat = attack_stat(attack, weapon)
    cost = attack_cost(state, actor, attack)
    if stat == SPEED:
        cost += state.arena.rules.cost(actor, SPEED, attack.move_effort, 0)
    return _pool_refusal(actor, stat, cost)


def _nobody_refusal(state: State, index: i64) -> str | None:
    return None if 0 <= index < len(state.combatants) else f"there is no combatant number {index}"


def _foe_refusal(state: State, actor: Combatant, index: i64) -> str | None:
    refusal = _nobody_refusal(state, index)
    if refusal is not None:
        return refusal
    foe = state.combatants[index]
    if foe.team == actor.team:
        return f"{foe.name} is on {actor.name}'s own team"
    if foe.can_fight:
        return None
    if not foe.sheet.is_pc or foe.track != DEBILITATED:
        return f"{foe.name} is out of the fight"
    if not actor.sheet.ruthless and any(
        other.team == foe.team and other.sheet.is_pc and other.can_fight for other in state.combatants
    ):
        return f"{foe.name} is down, and only a ruthless foe strikes the fallen while another PC fights"
    return None


def _target_refusal(state: State, actor: Combatant, attack: Attack) -> str | None:
    origin = actor.zone if attack.step == NONE else attack.step
    return _foe_refusal(state, actor, attack.target) or reach_refusal(state, actor, attack, origin)


def reach_refusal(state: State, actor: Combatant, attack: Attack, origin: i64) -> str | None:
    target = state.combatants[attack.target]
    weapon = actor.sheet.weapons[attack.weapon]
    route = state.arena.board.route(origin, target.zone)
    if route.within(weapon.reach):
        return None
    if not route.in_sight:
        return f"{actor.name} cannot see {target.name}"
    return f"{target.name} is out of reach of {actor.name}'s {weapon.name}"


def _ally_refusal(state: State, actor: Combatant, index: i64, step: i64) -> str | None:
    refusal = _nobody_refusal(state, index)
    if refusal is not None:
        return refusal
    ally = state.combatants[index]
    if ally is actor or ally.team != actor.team:
        return f"{ally.name} is not an ally of {actor.name}"
    if not state.arena.board.route(actor.zone if step == NONE else step, ally.zone).in_melee:
        return f"{ally.name} is not within immediate range of {actor.name}"
    return None


def _helpless_refusal(state: State, index: i64) -> str | None:
    ally = state.combatants[index]
    return None if ally.can_fight else f"{ally.name} is out of the fight"


def _wait_refusal(state: State, actor: Combatant, wait: Wait) -> str | None:
    if wait.trigger not in TRIGGERS:
        return f"the trigger must be one of: {', '.join(TRIGGERS)}"
    held = wait.then
    if held.who != actor.index:
        return f"{actor.name} can only hold an action of their own"
    if isinstance(held, (Wait, Pass)) or held.step != NONE:
        return "a held action is an attack, move, guard or help, with no step before it"
    if not isinstance(held, Attack):
        return action_refusal(state, actor, held)
    refusal = _blow_refusal(state, actor, held)
    return refusal if held.target == NONE else refusal or _foe_refusal(state, actor, held.target)
