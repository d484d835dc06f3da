"""Where an attack can be made at all, and what its surroundings do to it (D3 to D8)."""

from typing import Final

from mypy_extensions import i64

from affray.engine.base.steps import Steps
from affray.engine.base.terms import ANY_TIME, IMMEDIATE, LONG, SHORT, VERY_LONG
from affray.engine.map.board import Route
from affray.engine.model.combatant import Combatant
from affray.engine.model.features import Ability
from affray.engine.model.harm import Harm
from affray.engine.model.marks import (
    ALERT,
    AQUATIC,
    ATTACKS_ON_ITS_CAUSE,
    ATTACKS_ON_OTHERS,
    AWAY,
    BARRED,
    BLINDSIGHT,
    CHIPPED,
    DARK_SIGHT,
    DEAFENED,
    FLYING,
    HIDDEN,
    INVISIBLE,
    OTHER,
    OWED_AN_ATTACK,
    PRONE,
    ROOTED,
    RUNNING,
    SWOOPING,
    UNTOUCHABLE,
    WEATHERPROOF,
)
from affray.engine.model.state import State
from affray.engine.queries.house_rules import house_rules_of
from affray.engine.queries.sight import DENSE, blindness, can_see, gloom_before, mist_before
from affray.engine.queries.situations import facing, fits_the_attack_owed
from affray.engine.queries.zones import DIM, VERY_DIM, wall_between

OUT_OF_REACH: Final = "out of reach"
OUT_OF_SIGHT: Final = "out of sight"
UNSEEN: Final = "impossible to see or hear"

_FULL: Final = 2
_BANDS: Final = (IMMEDIATE, SHORT, LONG, VERY_LONG)


# build: hot, inline
def is_plain(state: State, attacker: Combatant, target: Combatant) -> bool:
    """Whether nothing but distance bears on an attack."""
    return not state.arena.has_circumstances and (attacker.marks | target.marks) & ~OTHER == 0


def is_aloft(who: Combatant) -> bool:
    """A flier is beyond the reach of melee, except in the round after it swoops to attack."""
    return who.marks & FLYING != 0 and who.marks & (SWOOPING | PRONE | ROOTED) == 0 and who.can_fight


def _is_submerged(state: State, who: Combatant, zone: i64) -> bool:
    return state.arena.places[zone].underwater and not who.has(AQUATIC)


def reach_of(state: State, attacker: Combatant, weapon: Ability, origin: i64) -> i64:
    if weapon.melee or not state.arena.has_circumstances:
        return weapon.reach
    reach = band_of(state, attacker, weapon, origin)
    for rule in house_rules_of(state.arena.rules):
        reach = rule.reach(weapon, reach)
    return reach


def band_of(state: State, attacker: Combatant, weapon: Ability, origin: i64) -> i64:
    """The range of what is no melee attack. Water and gravity move it by a band (D6, D8)."""
    if not state.arena.has_gravity and not state.arena.places[origin].underwater:
        return weapon.reach
    gravity = state.arena.gravity
    shift = 1 if gravity in ("low", "zero") else -1 if gravity == "high" else 0
    if _is_submerged(state, attacker, origin):
        shift -= 1
    return _BANDS[max(0, min(len(_BANDS) - 1, _BANDS.index(weapon.reach) + shift))]


def obstacle(state: State, attacker: Combatant, weapon: Ability, origin: i64, target: Combatant) -> str | None:
    """What stops an attack made from `origin`, in words that follow "the target is"."""
    route = attacker.route_to(target, origin)
    if not route.within(reach_of(state, attacker, weapon, origin)):
        return OUT_OF_REACH if route.in_sight else OUT_OF_SIGHT
    if is_plain(state, attacker, target):
        return None
    if (attacker.marks | target.marks) & UNTOUCHABLE and (is_beyond(target, weapon.harm) or not _can_return(attacker)):
        return "in another phase of being"
    if attacker.marks & BARRED and _is_forbidden(state, attacker, target):
        return "not to be attacked"
    is_owed = attacker.marks & OWED_AN_ATTACK != 0 and state.timing == ANY_TIME
    if is_owed and not fits_the_attack_owed(state, attacker, attacker.attacks_owed[0], weapon, target):
        return "not open to an extra attack"
    if wall_between(state, attacker, origin, target.zone, "attacks") is not None:
        return "behind a wall"
    if weapon.melee:
        if is_aloft(target) and attacker.marks & FLYING == 0:
            return "flying overhead"
    elif _cover(state, route, origin, target) == _FULL and not weapon.spec.ignores_cover:
        return "behind full cover"
    elif weapon.is_ranged_weapon and _is_submerged(state, attacker, origin) and not weapon.spec.underwater:
        return "safe from bows and thrown weapons, which do not work underwater"
    no_other_senses = attacker.marks & DEAFENED != 0 or attacker.sheet.needs_sight
    if no_other_senses and blindness(state, attacker, route, target) is not None:
        return UNSEEN
    for rule in house_rules_of(state.arena.rules):
        reason = rule.obstacle(state, attacker, weapon, origin, target)
        if reason is not None:
            return reason
    return None


def _is_forbidden(state: State, attacker: Combatant, target: Combatant) -> bool:
    """By a charm, or by a taunt from someone else who still fights."""
    for condition in attacker.conditions:
        cause, bars = state.cause_of(condition), condition.effect.bars
        is_in_force = cause is not None and cause.can_fight
        if is_in_force and bars & (ATTACKS_ON_ITS_CAUSE if condition.by == target.index else ATTACKS_ON_OTHERS):
            return True
    return False


def is_beyond(target: Combatant, harm: Harm) -> bool:
    return target.marks & UNTOUCHABLE != 0 and (target.marks & AWAY != 0 or target.sheet.bypassed_by & harm.tags == 0)


def _can_return(attacker: Combatant) -> bool:
    """One who cannot be touched can attack only if that ends it."""
    return all("attacks" in each.effect.until for each in attacker.conditions if each.effect.spec.untouchable)


def _cover(state: State, route: Route, origin: i64, target: Combatant) -> i64:
    """A zone's cover is no use against those who are in it too, nor a square's at immediate range."""
    is_inside = origin == target.zone or (state.arena.layout is not None and route.distance <= IMMEDIATE)
    return i64(0) if is_inside else max(route.cover, state.arena.places[target.zone].cover)


# build: hot, inline
def in_circumstances(state: State, attacker: Combatant, weapon: Ability, target: Combatant, steps: Steps) -> Steps:
    """An attack's steps, with all that the two combatants' situation adds."""
    if target.surprise > 0:
        steps = steps.in_circumstance("surprise", target.surprise)
    if weapon.is_ranged_weapon and state.route(attacker, target).distance <= IMMEDIATE:
        steps = steps.in_circumstance("point-blank", state.arena.rules.point_blank)
    if is_plain(state, attacker, target):
        return steps
    return _in_every_circumstance(state, attacker, weapon, target, steps)


def _in_every_circumstance(
    state: State, attacker: Combatant, weapon: Ability, target: Combatant, steps: Steps
) -> Steps:
    route = state.route(attacker, target)
    steps = facing(state, attacker, weapon.task, target, weapon.harm, steps)
    for condition in target.conditions if target.sheet.bypassed_by & weapon.harm.tags == 0 else ():
        steps = steps.eased(condition.name, -condition.effect.evasion_of(weapon.harm))
    steps = _by_position(state, attacker, weapon, route, target, steps)
    steps = _by_visibility(state, attacker, weapon, route, target, steps)
    steps = _by_footing(state, attacker, weapon, steps)
    for rule in house_rules_of(state.arena.rules):
        steps = rule.on_attack(state, attacker, weapon, target, steps)
    return steps


def _by_position(
    state: State, attacker: Combatant, weapon: Ability, route: Route, target: Combatant, steps: Steps
) -> Steps:
    places = state.arena.places
    if attacker.marks & HIDDEN and target.surprise == 0 and not target.has(ALERT):
        steps = steps.in_circumstance("surprise", 1)
    if attacker.marks & INVISIBLE and target.surprise == 0 and not can_see(state, target, attacker):
        steps = steps.in_circumstance("unseen attacker", state.arena.rules.unseen_attacker)
    if places[attacker.zone].elevation > places[target.zone].elevation:
        steps = steps.in_circumstance("higher ground", 1)
    if target.marks & PRONE:
        steps = steps.in_circumstance("prone target", 1 if weapon.melee else -1)
    if target.marks & RUNNING:
        steps = steps.in_circumstance("running target", -1)
    if not weapon.melee and _cover(state, route, attacker.zone, target) > 0 and not weapon.spec.ignores_cover:
        steps = steps.in_circumstance("cover", -1)
    if weapon.is_ranged_weapon and route.measured and route.distance > IMMEDIATE:
        band = band_of(state, attacker, weapon, attacker.zone)
        if 4 * band < 5 * route.distance <= 5 * band:
            steps = steps.in_circumstance("extreme range", -1)
    return steps


def _by_visibility(
    state: State, attacker: Combatant, weapon: Ability, route: Route, target: Combatant, steps: Steps
) -> Steps:
    unseen = blindness(state, attacker, route, target)
    if unseen is not None:
        return steps.in_circumstance(unseen, -4)
    if target.marks & HIDDEN and not weapon.melee:
        steps = steps.in_circumstance("hiding target", -1)
    if attacker.senses(DARK_SIGHT | BLINDSIGHT, route.distance):
        return steps
    mist = mist_before(state, attacker, target)
    gloom = gloom_before(state, attacker, target, route.distance)
    if gloom == DIM:
        steps = steps.in_circumstance("dim light", -1)
    elif gloom == VERY_DIM:
        steps = steps.in_circumstance("very dim light", -1 if route.distance <= IMMEDIATE else -2)
    if mist == DENSE or (mist > 0 and not weapon.melee):
        steps = steps.in_circumstance("mist", -1)
    return steps


def _by_footing(state: State, attacker: Combatant, weapon: Ability, steps: Steps) -> Steps:
    place = state.arena.places[attacker.zone]
    airborne = attacker.marks & FLYING != 0
    if attacker.marks & CHIPPED and weapon.held:
        steps = steps.eased("damaged weapon", -1)
    if place.shaking and not (airborne or attacker.has(WEATHERPROOF)):
        steps = steps.in_circumstance("shaking ground", -1)
    if place.deep and not (attacker.has(AQUATIC) or airborne):
        steps = steps.in_circumstance("deep water", -1)
    if _is_submerged(state, attacker, attacker.zone):
        kinds = weapon.spec.kind
        swung = weapon.melee and "stabbing" not in kinds and ("slashing" in kinds or "crushing" in kinds)
        steps = steps.in_circumstance("underwater", -2 if swung else -1)
    return steps
