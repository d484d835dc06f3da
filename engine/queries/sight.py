"""Who can see whom (D5)."""

from typing import Final

from mypy_extensions import i64

from affray.engine.base.terms import IMMEDIATE, SHORT
from affray.engine.map.board import Route
from affray.engine.model.combatant import Combatant
from affray.engine.model.marks import (
    BLINDED,
    BLINDSIGHT,
    DARK_SIGHT,
    DIM_SIGHT,
    GLOOM_SIGHT,
    INVISIBLE,
    MIST_SIGHT,
    SECOND_SIGHT,
    WEATHERPROOF,
)
from affray.engine.model.state import State
from affray.engine.queries.zones import DARK, VERY_DIM, gloom_at

DENSE: Final = 2


def blindness(state: State, viewer: Combatant, route: Route, target: Combatant) -> str | None:
    """Why it cannot see the target at all, if it cannot."""
    distance = route.distance
    if viewer.senses(BLINDSIGHT, distance):
        return None
    if viewer.marks & BLINDED:
        return "blinded"
    if target.marks & INVISIBLE and not viewer.senses(SECOND_SIGHT, distance):
        return "invisible target"
    if viewer.senses(DARK_SIGHT, distance):
        return None
    gloom = gloom_before(state, viewer, target, distance)
    if gloom == DARK or (gloom == VERY_DIM and distance > SHORT):
        return "darkness"
    return "dense mist" if mist_before(state, viewer, target) == DENSE and distance > IMMEDIATE else None


def gloom_before(state: State, viewer: Combatant, target: Combatant, distance: i64) -> i64:
    """How dark it is around the target, to one who has no dark sight."""
    gloom = gloom_at(state, target.zone)
    if gloom == DARK:
        return VERY_DIM if viewer.senses(GLOOM_SIGHT, distance) else DARK
    return i64(0) if gloom > 0 and viewer.senses(DIM_SIGHT | GLOOM_SIGHT, distance) else gloom


def mist_before(state: State, viewer: Combatant, target: Combatant) -> i64:
    mist = state.arena.places[target.zone].mist
    if mist > 0 and (viewer.has(WEATHERPROOF) or viewer.senses(MIST_SIGHT, state.route(viewer, target).distance)):
        return 0
    return mist


def can_see(state: State, viewer: Combatant, target: Combatant) -> bool:
    route = state.route(viewer, target)
    return route.in_sight and blindness(state, viewer, route, target) is None
