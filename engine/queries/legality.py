"""Which actions the rules allow. Each check gives the reason for a refusal, or None."""

from mypy_extensions import i64

from affray.engine.base.terms import (
    BROKEN,
    IMMEDIATE,
    INTELLECT,
    LONG,
    MIGHT,
    NONE,
    SHORT,
    SPEED,
    WAIT_TRIGGERS,
)
from affray.engine.events.actions import (
    Action,
    Attack,
    Attempt,
    Distract,
    Draw,
    Escape,
    Flee,
    Guard,
    Heal,
    Help,
    Move,
    Pass,
    Protect,
    Recover,
    Smash,
    Use,
    Wait,
)
from affray.engine.events.choices_2026 import Delay, HelpDefend, Prepare, Rally, Treat
from affray.engine.model.combatant import Combatant
from affray.engine.model.features import Ability
from affray.engine.model.marks import DISARMED, HEALING_BAR, HELPLESS, TELEPORTS
from affray.engine.model.notes import RESTED, TREATED, failed_note
from affray.engine.model.state import State
from affray.engine.queries.attack_legality import blow_refusal, target_refusal
from affray.engine.queries.checks import (
    ability_refusal,
    acts_from,
    effort_refusal,
    foe_refusal,
    friend_refusal,
    move_allowance,
    payment_refusal,
    place_refusal,
    unfit_target,
    way_to_go,
)
from affray.engine.queries.occupancy import end_of_path
from affray.engine.queries.rests import quick_rests_taken
from affray.engine.queries.wound_legality import rally_refusal, treatment_refusal


def room_in(patient: Combatant, stat: i64) -> i64:
    """How much a pool, or with no stat an NPC's health, can be given back. Lasting damage cannot."""
    if patient.is_barred(HEALING_BAR):
        return 0
    if stat == NONE:
        return max(0, patient.most_in(NONE) - patient.health)
    return max(0, patient.most_in(stat) - patient.lost_for_good(stat) - patient.pool(stat))


def action_refusal(state: State, actor: Combatant, action: Action, stepped: bool = False) -> str | None:
    """`stepped` is for a second look, once the action's step has been taken."""
    if isinstance(action, Pass):
        return None
    if isinstance(action, Move):
        return _move_refusal(state, actor, action)
    if not actor.can_fight:
        return f"{actor.name} is debilitated and can only crawl"
    if action.step != NONE and not stepped:
        refusal = _step_refusal(state, actor, action)
        if refusal is not None:
            return refusal
    if isinstance(action, Attack):
        return blow_refusal(state, actor, action) or target_refusal(state, actor, action)
    if isinstance(action, Use):
        return _use_refusal(state, actor, action)
    if isinstance(action, Escape):
        return _escape_refusal(actor, action)
    if isinstance(action, (Delay, Prepare)):
        return None if state.arena.has_timed_actions else "these rules have no First or Last actions"
    if actor.marks & HELPLESS:
        return f"{actor.name} cannot move or act physically"
    return _teamwork_refusal(state, actor, action) or _other_action_refusal(state, actor, action)


# build: hot, inline
def takes_no_action(actor: Combatant, action: Action) -> bool:
    number = action.weapon if isinstance(action, Attack) else action.ability if isinstance(action, Use) else NONE
    return 0 <= number < len(actor.sheet.abilities) and actor.sheet.abilities[number].is_free


def _teamwork_refusal(state: State, actor: Combatant, action: Action) -> str | None:
    origin = acts_from(actor, action)
    if isinstance(action, Guard):
        return None if action.ward == NONE else _ally_refusal(state, actor, action.ward, origin)
    if isinstance(action, HelpDefend) and not state.arena.rules.helps_defenses_apart:
        return "under these rules, Help is for a defense too"
    if isinstance(action, (Help, HelpDefend)):
        refusal = _ally_refusal(state, actor, action.ally, origin)
        if refusal is None and not state.combatants[action.ally].can_fight:
            return f"{state.combatants[action.ally].name} is down, and has no task to be helped with"
        return refusal
    if isinstance(action, (Distract, Draw)):
        return _taunt_refusal(state, actor, action.target, action.effort, origin)
    if isinstance(action, Wait):
        return _wait_refusal(state, actor, action)
    return None


def _other_action_refusal(state: State, actor: Combatant, action: Action) -> str | None:
    if isinstance(action, Recover):
        return _recover_refusal(actor)
    if isinstance(action, Heal):
        return _heal_refusal(state, actor, action)
    if isinstance(action, Rally):
        return rally_refusal(actor, action)
    if isinstance(action, Treat):
        return treatment_refusal(state, actor, action)
    if isinstance(action, Flee):
        return _flee_refusal(state, actor, acts_from(actor, action))
    if isinstance(action, Smash):
        return _smash_refusal(state, actor, action)
    if isinstance(action, Attempt):
        return _attempt_refusal(state, actor, action)
    if isinstance(action, (Guard, Help, HelpDefend, Distract, Draw, Wait, Protect)):
        return None
    return f"{type(action).__name__} is not an action that can be taken"


def _move_refusal(state: State, mover: Combatant, move: Move) -> str | None:
    if move.run and not mover.can_fight:
        return f"{mover.name} is debilitated and can only crawl"
    if move.run and not (mover.sheet.is_pc and mover.rate == SHORT):
        return f"{mover.name} moves at its own rate, with no roll"
    if move.effort != 0 and not (move.run and state.arena.rules.rolls_to_move):
        return "this move has no roll to put Effort on"
    return place_refusal(mover, move.to) or effort_refusal(state, mover, SPEED, move.effort)


def step_allowance(state: State, actor: Combatant, action: Action) -> i64:
    """How far it may go, and still act (B8, H11)."""
    rate, is_pc = actor.rate, actor.sheet.is_pc
    if rate < SHORT or actor.has(TELEPORTS):
        return IMMEDIATE
    if isinstance(action, Attack):
        return SHORT if is_pc or rate >= LONG or action.target in actor.quarry else IMMEDIATE
    return SHORT if is_pc and not state.arena.rules.rolls_to_move else IMMEDIATE


def _step_refusal(state: State, actor: Combatant, action: Action) -> str | None:
    refusal = place_refusal(actor, action.step)
    if refusal is not None:
        return refusal
    limit = step_allowance(state, actor, action)
    if way_to_go(actor, action.step) > limit:
        return f"{actor.board.names[action.step]} is too far for {actor.name} to go and still act"
    if state.arena.layout is not None and end_of_path(state, actor, action.step, limit) != action.step:
        return f"{actor.name} cannot stand at {actor.board.names[action.step]}, or has no clear way there"
    return None


def _ally_refusal(state: State, actor: Combatant, index: i64, origin: i64) -> str | None:
    if index == actor.index:
        return f"{actor.name} is not an ally of their own"
    return friend_refusal(state, actor, index, origin, IMMEDIATE)


def _taunt_refusal(state: State, actor: Combatant, index: i64, effort: i64, origin: i64) -> str | None:
    refusal = foe_refusal(state, actor, index)
    if refusal is not None:
        return refusal
    foe = state.combatants[index]
    if not foe.can_fight or not actor.route_to(foe, origin).within(SHORT):
        return f"{foe.name} must be fighting, in sight and within short range"
    if effort != 0 and not foe.sheet.wary:
        return f"{foe.name} is not wary, so there is no roll to put Effort on"
    return effort_refusal(state, actor, INTELLECT, effort)


def _wait_refusal(state: State, actor: Combatant, wait: Wait) -> str | None:
    if wait.trigger not in WAIT_TRIGGERS:
        return f"the trigger must be one of: {', '.join(WAIT_TRIGGERS)}"
    held = wait.then
    if held.who != actor.index:
        return f"{actor.name} can only hold an action of their own"
    if isinstance(held, (Wait, Pass, Delay, Prepare)) or held.step != NONE:
        return "a held action cannot be to wait or pass, and has no step before it"
    if not isinstance(held, Attack):
        return action_refusal(state, actor, held)
    if held.call is not None or held.lucky:
        return "a held attack cannot call for an effect or be a lucky shot"
    refusal = blow_refusal(state, actor, held)
    return refusal if held.target == NONE else refusal or foe_refusal(state, actor, held.target)


def _use_refusal(state: State, actor: Combatant, use: Use) -> str | None:
    refusal = ability_refusal(state, actor, use.ability, False)
    if refusal is not None:
        return refusal
    ability = actor.sheet.abilities[use.ability]
    if ability.spec.target == "self" and use.target != actor.index:
        return f"{ability.name} works only on its user"
    if ability.is_free and use.step != NONE:
        return f"{ability.name} takes no action, so it has no step before it"
    return (
        friend_refusal(state, actor, use.target, acts_from(actor, use), ability.reach, ability.raises)
        or (unfit_target(state, actor, ability, state.combatants[use.target]) if ability.has_terms else None)
        or payment_refusal(state, actor, actor.pool_for(ability.stat, ability.other_stat), 0, actor.cost_of(ability))
    )


def _escape_refusal(actor: Combatant, escape: Escape) -> str | None:
    for condition in actor.conditions:
        if condition.name == escape.condition and condition.effect.spec.escape_is_action:
            return None
    return f"{actor.name} has no condition {escape.condition!r} that an action can end"


def can_rest(actor: Combatant) -> bool:
    return actor.sheet.quick_rests > (0 if len(actor.notes) == 0 else quick_rests_taken(actor))


def has_a_short_rest(actor: Combatant) -> bool:
    return actor.sheet.short_rests > actor.notes.get(RESTED, 0)


def _recover_refusal(actor: Combatant) -> str | None:
    if not actor.sheet.is_pc:
        return f"{actor.name} is an NPC and makes no recovery rolls"
    if not can_rest(actor):
        return f"only the day's first rest takes an action, and {actor.name} has had it"
    if room_in(actor, MIGHT) + room_in(actor, SPEED) + room_in(actor, INTELLECT) == 0:
        return f"{actor.name} has nothing to recover"
    return None


def _heal_refusal(state: State, healer: Combatant, heal: Heal) -> str | None:
    if not healer.sheet.is_pc:
        return f"{healer.name} is an NPC, and heals only by its abilities"
    if healer.sheet.has_wounds:
        return "under these rules a wound is treated, with Treat, and points are not healed"
    refusal = friend_refusal(state, healer, heal.target, acts_from(healer, heal), IMMEDIATE)
    if refusal is not None:
        return refusal
    patient = state.combatants[heal.target]
    if not (MIGHT <= heal.stat <= INTELLECT if patient.sheet.is_pc else heal.stat == NONE):
        return "healing a PC needs a stat, and healing an NPC has none"
    if TREATED in patient.notes:
        return f"{patient.name} has already been treated today"
    if not 1 <= heal.points <= room_in(patient, heal.stat):
        return f"{patient.name} has room for {room_in(patient, heal.stat)} points there, not {heal.points}"
    return effort_refusal(state, healer, INTELLECT, heal.effort)


def _flee_refusal(state: State, actor: Combatant, origin: i64) -> str | None:
    if move_allowance(actor) == 0:
        return f"{actor.name} cannot move"
    if len(state.arena.exits) > 0 and not state.arena.places[origin].exit:
        return f"there is no way out at {actor.board.names[origin]}"
    return None


def smashing_weapon(actor: Combatant) -> Ability | None:
    """Where an object is attacked and not wrenched (H14): the hardest plain blow that it has."""
    best: Ability | None = None
    for weapon in actor.sheet.abilities[: actor.sheet.attack_count]:
        is_fit = weapon.is_at_will and weapon.harm.pool == MIGHT and not (weapon.held and actor.marks & DISARMED)
        if is_fit and (best is None or weapon.damage > best.damage):
            best = weapon
    return best


def _smash_refusal(state: State, actor: Combatant, smash: Smash) -> str | None:
    if not 0 <= smash.prop < len(state.arena.props):
        return f"there is no object number {smash.prop}"
    prop = state.arena.props[smash.prop]
    if state.wreckage.get(prop.name, 0) > BROKEN:
        return f"{prop.name} is already destroyed"
    if not actor.board.route(acts_from(actor, smash), prop.zone).in_melee:
        return f"{prop.name} is out of {actor.name}'s reach"
    return effort_refusal(state, actor, MIGHT, smash.effort)


def _attempt_refusal(state: State, actor: Combatant, attempt: Attempt) -> str | None:
    if not 0 <= attempt.challenge < len(state.arena.challenges):
        return f"there is no task number {attempt.challenge}"
    task = state.arena.challenges[attempt.challenge]
    if task.team not in (NONE, actor.team):
        return f"{task.name!r} is another team's task"
    if state.successes.get(task.name, 0) >= task.successes:
        return f"{task.name!r} is already done"
    if task.zone != NONE and not state.arena.is_at(acts_from(actor, attempt), task.zone):
        return f"{task.name!r} can only be tried at {actor.board.names[task.zone]}"
    if not actor.sheet.is_pc:
        too_hard = actor.sheet.level < task.difficulty
        return (
            f"{task.name!r} is beyond {actor.name}'s level"
            if too_hard
            else effort_refusal(state, actor, task.stat, attempt.effort)
        )
    if attempt.effort == 0 and actor.notes.get(failed_note(task.name), 0) > 0:
        return f"a retry of {task.name!r} needs at least one level of Effort"
    return effort_refusal(state, actor, task.stat, attempt.effort, task.initial_cost)
