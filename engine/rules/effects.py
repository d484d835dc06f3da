"""The one interpreter of the vocabulary: it carries out effects, whatever they belong to."""

from mypy_extensions import i64

from affray.engine.base.steps import NO_STEPS, Steps
from affray.engine.base.terms import BANDS, FALLEN, FLED, HERE, IMMEDIATE, NONE, STATS, YIELDED
from affray.engine.core.fight import IS_URGED, STRIKES_FREELY, Cue, Fight
from affray.engine.events.effect_events import Noted, PhaseEntered, Resisted, Shoved
from affray.engine.model.combatant import Combatant, Condition, index_of
from affray.engine.model.features import Effect
from affray.engine.model.marks import CONDITIONS, FLYING, HELD, OTHER
from affray.engine.model.notes import lasting_note, permanent_note
from affray.engine.model.scenery import Place
from affray.engine.model.skills import Task
from affray.engine.model.state import State
from affray.engine.queries.attack_legality import free_weapon
from affray.engine.queries.checks import is_there
from affray.engine.queries.circumstances import is_beyond
from affray.engine.queries.modifiers import by_house_rules
from affray.engine.queries.occupancy import pushed_to, room_near
from affray.engine.queries.predicates import is_within_level, meets
from affray.engine.rules.arrivals import depart, split, summon
from affray.engine.rules.conditions import afflict, release_held, relieve
from affray.engine.rules.damage import hurt, move_down_track, move_up_track, restore
from affray.engine.rules.tasks import contest, react, refuses_intrusion, steps_for


def apply_effects(
    fight: Fight, effects: list[Effect], source: Combatant | None, target: Combatant, dealt: i64 = 0
) -> None:
    """With no `source`, they come from the scene, and `target` is whoever set them off. `dealt` is a blow's toll."""
    for effect in effects:
        centre = target if source is None else source
        recipients = recipients_of(fight.state, effect, centre, target)
        if len(recipients) == 0 or (effect.chance < 100 and fight.draw(centre.index, effect.name, 100) > effect.chance):
            continue
        for recipient in recipients:
            _try_on(fight, effect, source, recipient, dealt)


def would_matter(fight: Fight, effect: Effect, owner: Combatant, target: Combatant) -> bool:
    """False when an effect of its own plainly has nothing to work on."""
    spec = effect.spec
    if effect.only_strikes:
        victims = recipients_of(fight.state, effect, owner, target)
        return any(free_weapon(fight.state, owner, victim) != NONE for victim in victims)
    if effect.has_terms:
        return len(recipients_of(fight.state, effect, owner, target)) > 0
    if spec.to == "self":
        return not effect.only_heals or owner.points < owner.sheet.points
    return spec.to == "target" or len(recipients_of(fight.state, effect, owner, owner)) > 0


def recipients_of(state: State, effect: Effect, centre: Combatant, target: Combatant) -> list[Combatant]:
    reached = _reached_by(state, effect, centre, target)
    if not effect.has_terms:
        return reached
    spec = effect.spec
    if not meets(state, centre, spec.during, None):
        return []
    fit = [
        each for each in reached if meets(state, each, spec.against, centre) and is_within_level(each, spec.up_to_level)
    ]
    if spec.targets is None:
        return fit
    weakest = sorted([(int(each.points), int(each.index)) for each in fit if each.can_fight])
    return [state.combatants[index] for _, index in weakest[: spec.targets]]


def _reached_by(state: State, effect: Effect, centre: Combatant, target: Combatant) -> list[Combatant]:
    to = effect.to
    if to == "self":
        # Even one who has just fallen, so that it may rise again or call for help.
        return [centre] if centre.presence == HERE else []
    if to == "target":
        return [target] if is_there(target) else []
    reach = BANDS[effect.spec.range]
    return [
        each
        for each in state.combatants
        if is_there(each)
        and (each is not centre if to == "everyone" else (each.team == centre.team) == (to == "allies"))
        and state.route(centre, each).in_sight
        and state.route(centre, each).distance <= reach
    ]


def is_contested(effect: Effect, source: Combatant, victim: Combatant) -> bool:
    """False when the effect stands on its own level, as a cypher's does."""
    return source is not victim and not (source.sheet.is_pc and effect.has_own_level)


def evasion(victim: Combatant, effect: Effect) -> Steps:
    steps = NO_STEPS
    for condition in victim.conditions:
        steps = steps.eased(condition.name, condition.effect.evasion_of(effect.harm))
    return steps


def overcomes(
    fight: Fight, effect: Effect, source: Combatant | None, victim: Combatant, defense: Task
) -> tuple[bool, i64]:
    """Roll an effect against its victim. Gives whether it prevails, and the victim's die if a PC rolled one."""
    steps = steps_for(fight, victim, defense).joined(evasion(victim, effect))
    if source is not None and is_contested(effect, source, victim):
        own = by_house_rules(fight.state, source, effect.task.stat, NO_STEPS)
        prevails, _, die = contest(fight, source, effect.task, own, victim, defense, steps, 0, effect)
        return prevails, die if victim.sheet.is_pc else 0
    if not victim.sheet.is_pc:
        return effect.task.level >= defense.level + steps.total, 0
    rolled = react(fight, victim, defense, None, effect.task.level, steps, effect)
    return not rolled.success, rolled.natural


def is_proof_against(recipient: Combatant, effect: Effect, source: Combatant | None) -> bool:
    return recipient.sheet.immune & effect.elements != 0 or (
        is_beyond(recipient, effect.harm) and recipient is not source
    )


def is_removed_by(word: str, state: State, bearer: Combatant, condition: Condition) -> bool:
    """ "buffs" are those that come from its own team, and "curses" those from another."""
    if word not in ("buffs", "curses") or condition.name in CONDITIONS or condition.effect.mark != OTHER:
        return condition.name == word
    cause = state.cause_of(condition)
    return cause is not None and (cause.team == bearer.team) == (word == "buffs")


def _try_on(fight: Fight, effect: Effect, source: Combatant | None, recipient: Combatant, dealt: i64) -> None:
    if is_proof_against(recipient, effect, source):
        fight.emit(Resisted(recipient.index, effect.name))
        return
    die: i64 = 0
    if effect.defense != NONE:
        prevails, die = overcomes(fight, effect, source, recipient, recipient.sheet.defenses[effect.defense])
        if not prevails:
            apply_effects(fight, effect.otherwise, source, recipient, dealt)
            return
    _wound_or_mend(fight, effect, source, recipient, die, dealt)
    _change(fight, effect, source, recipient)
    apply_effects(fight, effect.then, source, recipient, dealt)
    if len(effect.one_of) > 0:
        drawn = effect.one_of[fight.draw(recipient.index, effect.name, len(effect.one_of)) - 1]
        apply_effects(fight, [drawn], source, recipient, dealt)


def _wound_or_mend(
    fight: Fight, effect: Effect, source: Combatant | None, recipient: Combatant, die: i64, dealt: i64
) -> None:
    if effect.damage == 0 and effect.steps == 0 and effect.heal == 0:
        return
    spec = effect.spec
    if spec.damage > 0 and is_there(recipient):
        intrusion: i64 = fight.rules.special_damage(0, die, 0)
        if intrusion > 0 and refuses_intrusion(fight, recipient):
            intrusion = 0
        before = recipient.pool(effect.harm.pool)
        damage = dealt if spec.echo else effect.damage
        lost = hurt(fight, recipient, source, effect.harm, damage, NO_STEPS.eased("the roll", intrusion), 0)
        if (spec.lasting or spec.permanent) and before > recipient.pool(effect.harm.pool):
            note = permanent_note(effect.harm.pool) if spec.permanent else lasting_note(effect.harm.pool)
            fight.emit(Noted(recipient.index, note, before - recipient.pool(effect.harm.pool)))
        if spec.drain and source is not None and source.can_fight:
            restore(fight, source, source, effect.name, lost, NONE)
    if spec.steps > 0 and is_there(recipient):
        move_down_track(fight, recipient, source, effect.harm, spec.steps)
    # Nothing raises a dead PC, but a creature's own effect may raise the creature.
    if is_there(recipient) or (recipient is source and not recipient.sheet.is_pc):
        if spec.heal > 0:
            # Ruling: unless it says so, healing never refills the pool that paid for it, or it would be endless.
            pool: i64 = NONE if spec.pool is None else STATS.index(spec.pool)
            restore(fight, recipient, source, effect.name, dealt if spec.echo else spec.heal, pool, effect.paid_from)
        if spec.steps < 0:
            move_up_track(fight, recipient, source, effect.name, -spec.steps)


def _change(fight: Fight, effect: Effect, source: Combatant | None, recipient: Combatant) -> None:
    if not effect.does_more:
        if len(effect.condition) > 0 and is_there(recipient):
            afflict(fight, recipient, source, effect)
        return
    spec = effect.spec
    if spec.summon is not None:
        summon(fight, recipient if source is None else source, spec.summon, spec.count, source is not None)
    if spec.phase is not None:
        _enter_named_phase(fight, recipient, spec.phase)
    if not is_there(recipient):
        return
    for condition in recipient.conditions:
        if any(is_removed_by(word, fight.state, recipient, condition) for word in spec.remove):
            relieve(fight, recipient, condition, "removed")
    if "grip" in spec.remove:
        release_held(fight, recipient)
    if spec.condition is not None:
        afflict(fight, recipient, source, effect)
    if spec.knock_back:
        knock_back(fight, recipient, source)
    if spec.split and recipient.can_fight:
        split(fight, recipient)
    if spec.strike:
        fight.cues.append(Cue(STRIKES_FREELY, recipient, source))
    if spec.urge:
        fight.cues.append(Cue(IS_URGED, recipient, source))
    if spec.leave == "flees":
        afflict(fight, recipient, None, fight.arena.standard["morale"])
    elif spec.leave is not None and recipient.can_fight:
        depart(fight, recipient, YIELDED if spec.leave == "yields" else FLED)


def _enter_named_phase(fight: Fight, boss: Combatant, name: str) -> None:
    for number, phase in enumerate(boss.role.phases):
        if phase.name == name and number != boss.phase and (boss.health > 0 or phase.fresh_health):
            fight.cues.append(Cue("changes", boss, None, 0, number))


def enter_phase(fight: Fight, boss: Combatant, number: i64) -> None:
    phase = boss.role.phases[number]
    if not phase.keeps_conditions:
        for condition in boss.conditions:
            relieve(fight, boss, condition, "shed")
    health = phase.sheet.health if phase.fresh_health else min(boss.health, phase.sheet.health)
    fight.emit(PhaseEntered(boss.index, number, health))
    apply_effects(fight, phase.effects, boss, boss)


def knock_back(fight: Fight, victim: Combatant, by: Combatant | None) -> None:
    """A few feet: over a drop, into a hazard an immediate distance away, or else a step away (C5, D9)."""
    shover = index_of(by)
    release_held(fight, victim)
    for condition in victim.conditions:
        if condition.effect.mark & HELD:
            relieve(fight, victim, condition, "released")
    landing, brink = landing_place(fight.state, victim, by), drop_behind(fight.state, victim, by)
    if brink is None:
        moved = landing != victim.zone
        fight.emit(Shoved(victim.index, shover, landing))
        if moved:
            suffer_hazard(fight, victim)
        return
    on_a_grid = fight.arena.layout is not None
    if brink.drop_to != NONE:
        landing = room_near(fight.state, victim, brink.drop_to)
    elif not on_a_grid:
        landing = victim.zone
    fight.emit(Shoved(victim.index, shover, landing))
    apply_effects(fight, brink.fall, None, victim)
    if on_a_grid and brink.drop_to == NONE and is_there(victim):
        depart(fight, victim, FALLEN)


def drop_behind(state: State, victim: Combatant, by: Combatant | None) -> Place | None:
    """The place whose drop a knock back would send it over."""
    layout = state.arena.layout
    place = victim.zone if layout is None else layout.chasm_under(pushed_to(state, victim, by), victim.span)
    falls = place != NONE and len(state.arena.places[place].fall) > 0 and victim.marks & FLYING == 0
    return state.arena.places[place] if falls else None


def landing_place(state: State, victim: Combatant, by: Combatant | None) -> i64:
    if state.arena.layout is not None:
        return pushed_to(state, victim, by)
    sky, origin = state.arena.boards.sky, victim.zone if by is None else by.zone
    landing = victim.zone
    for place in sky.places_open_to(victim.zone, True):
        if place == victim.zone or sky.route(place, victim.zone).distance > IMMEDIATE:
            continue
        if len(state.arena.places[place].hazard) > 0:
            return place
        away = sky.route(place, origin).distance > sky.route(victim.zone, origin).distance
        if away and landing == victim.zone and victim.board.route(victim.zone, place).in_melee:
            landing = place
    return landing


def suffer_hazard(fight: Fight, who: Combatant) -> None:
    if who.marks & FLYING == 0:
        apply_effects(fight, fight.arena.places[who.zone].hazard, None, who)
