"""Moving along the map, and the guards who would prevent it (B7, B8, D2)."""

from typing import Final

from mypy_extensions import i64

from affray.engine.base.steps import NO_STEPS
from affray.engine.base.terms import MOVE_DIFFICULTY, NONE
from affray.engine.core.fight import SUFFERS, Cue, Fight
from affray.engine.events.actions import Guard
from affray.engine.events.plain_events import Advanced, Foiled, LeftBehind, Moved
from affray.engine.events.power_events import Displaced
from affray.engine.model.combatant import Combatant
from affray.engine.model.marks import RIDING, TELEPORTS
from affray.engine.queries.checks import can_react, way_to_go
from affray.engine.queries.occupancy import goes_past, room_near
from affray.engine.queries.zones import covers, wall_between, zones_at_work, zones_crossed
from affray.engine.rules.conditions import break_conditions, release_held, relieve
from affray.engine.rules.effects import overcomes
from affray.engine.rules.tasks import attempt, slips_past, steps_for

STOPPED: Final = -1
ROUGH_GOING: Final = NO_STEPS.in_circumstance("terrain", -1)


def move_roll(fight: Fight, mover: Combatant, goal: i64, allowance: i64, effort: i64) -> bool:
    """The Speed task of a long move, or of a short one with an action. Gives whether it gets there in time."""
    if not fight.rules.rolls_to_move:
        fight.rules.dash(fight, mover, min(allowance, way_to_go(mover, goal)))
        return True
    task = mover.sheet.running
    steps = steps_for(fight, mover, task)
    if crosses_rough(mover, goal, allowance):
        steps = steps.joined(ROUGH_GOING)
    return attempt(fight, mover, task, MOVE_DIFFICULTY, steps, effort).success


def crosses_rough(mover: Combatant, goal: i64, allowance: i64) -> bool:
    place = mover.zone
    if mover.board.route(place, goal).hop == mover.heading:
        allowance += mover.progress
    while place != goal and place != NONE and allowance > 0:
        route = mover.board.route(place, goal)
        if route.rough:
            return True
        allowance -= route.stretch
        place = route.hop
    return False


def stride(fight: Fight, mover: Combatant, goal: i64, left: i64, allowance: i64, opposed: bool) -> i64:
    """Cover the next stretch toward `goal`. Gives what is then `left` of the move, or STOPPED."""
    route = mover.board.route(mover.zone, goal)
    covered: i64 = mover.progress if mover.heading == route.hop else 0
    arrives = covered + left >= route.stretch
    # Only a stretch too long for one whole move is taken in parts.
    if not arrives and (left == 0 or route.stretch <= allowance):
        return STOPPED
    if opposed and fight.state.stances > 0 and is_barred(fight, mover, route.hop):
        return STOPPED
    if fight.arena.has_zones and is_walled_in(fight, mover, route.hop):
        return STOPPED
    if not arrives:
        fight.emit(Advanced(mover.index, route.hop, covered + left))
        return STOPPED
    go_to(fight, mover, route.hop)
    return covered + left - route.stretch


def go_to(fight: Fight, mover: Combatant, place: i64) -> None:
    origin = mover.zone
    fight.emit(Moved(mover.index, origin, place))
    _leave_behind(fight, mover, origin)
    if fight.state.conditions > 0:
        release_held(fight, mover, True)
        break_conditions(fight, mover, "moves")
        _bring_along(fight, mover)
        _enter_zones(fight, mover, origin)


def _bring_along(fight: Fight, mover: Combatant) -> None:
    """A rider's mount, or a mount's rider."""
    for rider in fight.state.combatants:
        for condition in rider.conditions if rider.marks & RIDING else ():
            mount = fight.state.cause_of(condition)
            other = mount if rider is mover else rider if mount is mover else None
            if condition.effect.marks & RIDING and other is not None and other is not mover and other.can_fight:
                place = room_near(fight.state, other, mover.zone)
                fight.emit(Displaced(other.index, mover.index, condition.name, place))


def _enter_zones(fight: Fight, mover: Combatant, origin: i64) -> None:
    if not fight.arena.has_zones:
        return
    for maker, wall in [] if mover.has(TELEPORTS) else zones_crossed(fight.state, mover, origin, mover.zone):
        fight.cues.append(Cue(SUFFERS, mover, maker, 0, 0, 0, wall.effect.crossing))
    for zone in zones_at_work(fight.state, mover, mover.zone):
        if not covers(fight.state, zone, origin):
            fight.cues.append(Cue(SUFFERS, mover, zone[0], 0, 0, 0, zone[1].effect.inside))


def is_walled_in(fight: Fight, mover: Combatant, onward: i64) -> bool:
    """To get past a wall is to break it, with a roll of Might against its level."""
    wall = None if mover.has(TELEPORTS) else wall_between(fight.state, mover, mover.zone, onward, "movement")
    if wall is None:
        return False
    maker, condition = wall
    if overcomes(fight, condition.effect, maker, mover, mover.sheet.smashing)[0]:
        fight.emit(Foiled(mover.index, f"stopped by {condition.name}"))
        return True
    relieve(fight, maker, condition, "broken")
    return False


def _leave_behind(fight: Fight, mover: Combatant, origin: i64) -> None:
    for other in fight.state.foes_of(mover.team):
        if (
            other.can_fight
            and other.would_engage(mover, origin)
            and not fight.state.route(other, mover).in_melee
            and mover.index not in other.quarry
        ):
            fight.emit(LeftBehind(other.index, mover.index))


def is_barred(fight: Fight, mover: Combatant, onward: i64) -> bool:
    """To pass a guard is to leave its zone by another way than the one that led there."""
    if mover.came_from in (NONE, onward):
        return False
    for guard in fight.state.combatants:
        if not isinstance(guard.stance, Guard):
            continue
        on_a_grid = fight.arena.layout is not None
        passes = goes_past(fight.state, mover, guard, onward) if on_a_grid else guard.zone == mover.zone
        if passes and _stops(fight, guard, mover):
            return True
    return False


def warded(fight: Fight, attacker: Combatant, target: Combatant) -> bool:
    """Whether a guard keeps a melee attacker from its ward."""
    for guard in fight.state.combatants:
        stance = guard.stance
        in_the_way = (
            isinstance(stance, Guard) and stance.ward == target.index and fight.state.route(guard, target).in_melee
        )
        if in_the_way and _stops(fight, guard, attacker):
            return True
    return False


def _stops(fight: Fight, guard: Combatant, foe: Combatant) -> bool:
    if guard.team == foe.team or not can_react(guard):
        return False
    if slips_past(fight, foe, guard, steps_for(fight, guard, guard.sheet.guarding).eased("on guard", 1)):
        return False
    fight.emit(Foiled(foe.index, f"stopped by {guard.name}"))
    return True
