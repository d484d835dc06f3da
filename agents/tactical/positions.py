"""Scores where to stand: holding ground, closing in, taking cover, keeping one's distance."""

from typing import Final

from mypy_extensions import i64

from affray.agents.evaluation.attack_values import plain_blow_value
from affray.agents.evaluation.ballot import Ballot
from affray.agents.evaluation.effect_values import effects_value, round_value
from affray.agents.evaluation.forecast import has_a_target, move_chance, stand_in
from affray.agents.evaluation.outlook import NEVER, Outlook
from affray.agents.evaluation.weights import FORESIGHT, MOBBING
from affray.agents.tactical.attacks import Approach, weigh_attacks
from affray.agents.tactical.squares import squares_to_consider
from affray.engine.base.terms import IMMEDIATE, LONG, NONE, SHORT, SPEED, UNREACHABLE
from affray.engine.events.actions import Move
from affray.engine.model.combatant import Combatant
from affray.engine.model.marks import FLYING
from affray.engine.model.state import State
from affray.engine.queries.attack_legality import can_strike
from affray.engine.queries.checks import move_allowance, way_to_go
from affray.engine.queries.circumstances import is_aloft
from affray.engine.queries.occupancy import end_of_path, path_to
from affray.engine.queries.zones import zones_at_work
from affray.engine.variants.cypher_2026.turn_order import DASHES

_MOST_PLACES: Final = 8
_PATIENCE: Final = 2  # rounds that PCs wait for a charge that has not begun


def weigh_positions(view: Outlook, ballot: Ballot, me: Combatant, here: float, cunning: bool, patient: bool) -> None:
    """Only the `patient` let a foe come to them. `here` is the value of the best attack from where it stands."""
    if move_allowance(me) == 0:
        return
    if here > 0.0 and not ballot.wide and _is_settled(view, me, here):
        return
    holds = patient and not _is_engaged(view.state, me) and _should_hold(view, me)
    if holds or (ballot.wide and cunning):
        _weigh_waiting(view, ballot, me, 0.9 if holds else 0.3)
    if not holds or ballot.wide or view.arena.ground_matters or view.arena.has_hazards or here > 0.0:
        _weigh_places(view, ballot, me, here, cunning, holds and not ballot.wide)
    if not holds or ballot.wide:
        _weigh_closing_in(view, ballot, me, here, 0.3 if holds else 1.0)


def _is_settled(view: Outlook, me: Combatant, here: float) -> bool:
    """In a melee that it cannot usefully leave, with nowhere to step to."""
    on_a_grid = view.arena.layout is not None
    nearby = [] if on_a_grid else me.board.a_short_move_from(me.zone)
    if len(nearby) > 0 and way_to_go(me, nearby[0]) <= IMMEDIATE:
        return False
    if here < 0.3 * view.turn_value(me) or len(view.arena.places[me.zone].hazard) > 0:
        return False
    if view.arena.has_zones and _hazard_value(view, me, me.zone) < 0.0:
        return False
    for foe in view.state.foes_of(me.team):
        could_follow = foe.can_fight and move_allowance(foe) >= SHORT
        if could_follow and (foe.zone == me.zone or (on_a_grid and view.state.route(foe, me).in_melee)):
            return True
    return False


def _keeps_its_distance(view: Outlook, me: Combatant) -> bool:
    """On a grid, one whose usual attack is a shot does not give up its ground for a better one."""
    weapon = view.profile(me).weapon
    return view.arena.layout is not None and weapon is not None and not weapon.melee


def _is_engaged(state: State, who: Combatant) -> bool:
    return any(other.can_fight and state.route(other, who).in_melee for other in state.foes_of(who.team))


def _is_coming(state: State, foe: Combatant, me: Combatant) -> bool:
    """Whether it must walk over before it can do anything."""
    return _can_come(foe, me) and not has_a_target(state, foe)


def _can_come(foe: Combatant, me: Combatant) -> bool:
    return move_allowance(foe) > 0 and way_to_go(foe, me.zone) < UNREACHABLE


def _are_twins(view: Outlook, one: Combatant, other: Combatant) -> bool:
    """Whether the two plainly have the same enemies in reach."""
    return view.are_doubles(one, other) and one.sheet.attacks_at_will and not view.arena.has_house_rules


def _should_hold(view: Outlook, me: Combatant) -> bool:
    """Whether to let the enemy do the walking. Whoever crosses the gap gives the other side a free round."""
    state = view.state
    our_fire, their_fire, coming = 0.0, 0.0, 0.0
    moves: i64 = UNREACHABLE
    last: Combatant | None = None
    can_attack = False
    for each in state.combatants:
        if not each.can_fight:
            continue
        profile = view.profile(each)
        # A crowd is mostly twins, and to look through all its enemies for each would be slow.
        if last is None or not _are_twins(view, each, last):
            if each.team == me.team and _is_engaged(state, each):
                return False
            last, can_attack = each, (each.team != me.team or profile.fire > 0.0) and has_a_target(state, each)
        if each.team == me.team:
            our_fire += profile.fire if can_attack else 0.0
        elif can_attack:
            their_fire += profile.fire
        elif _can_come(each, me):
            coming += profile.power
            moves = min(moves, way_to_go(each, me.zone) // move_allowance(each))
    for goal in view.arena.goals:
        if goal.kind != "fell" and (goal.team != me.team or goal.kind != "hold out"):
            return False
    if view.rounds_to_hold != NONE and their_fire <= our_fire + coming:
        return True
    if our_fire > their_fire and coming > 0.0:
        return True
    idle = state.round if their_fire > 0.0 else state.round - state.last_attack_round
    return me.sheet.with_pcs and coming > their_fire and idle <= _PATIENCE + moves


def _weigh_waiting(view: Outlook, ballot: Ballot, me: Combatant, trust: float) -> None:
    """B9: an attack held for whoever comes first."""
    first: Combatant | None = None
    gap: i64 = UNREACHABLE
    for foe in view.state.combatants:
        if (
            foe.team != me.team
            and foe.can_fight
            and 0 < way_to_go(foe, me.zone) < gap
            and _is_coming(view.state, foe, me)
        ):
            first, gap = foe, way_to_go(foe, me.zone)
    if first is not None and (view.focus == NONE or view.state.combatants[view.focus].zone == first.zone):
        chance = trust if gap <= move_allowance(first) + IMMEDIATE else 0.05
        if has_a_target(view.state, me):
            # A shot now is sure to be made, and a held blow is not.
            chance *= 0.7
        awaited = first.index if view.focus == NONE else view.focus
        weigh_attacks(view, ballot, stand_in(view.state, me, first.zone), Approach(NONE, chance, 0.0, 0, awaited))


def _hazard_value(view: Outlook, me: Combatant, place: i64) -> float:
    hazard = view.arena.places[place].hazard
    value = 0.0 if len(hazard) == 0 or me.marks & FLYING else effects_value(view, hazard, None, me)
    for maker, zone in zones_at_work(view.state, me, place) if view.arena.has_zones else []:
        value += effects_value(view, zone.effect.inside, maker, me)
    return value


def _weigh_places(view: Outlook, ballot: Ballot, me: Combatant, here: float, cunning: bool, holds: bool) -> None:
    state = view.state
    ahead = max(0.0, min(FORESIGHT, view.horizon() - 1.0))
    wary = cunning and here > 0.0
    danger_here = _danger(view, me, me, ahead) if wary else 0.0
    hazard_here = _hazard_value(view, me, me.zone) if cunning else 0.0
    if view.arena.layout is None:
        places = me.board.a_short_move_from(me.zone)[:_MOST_PLACES]
    else:
        places = squares_to_consider(state, me, here > 0.0, view.profile(me).fire > 0.0, _keeps_its_distance(view, me))
    for place in places:
        there = stand_in(state, me, place)
        if holds and _is_engaged(state, there):
            continue
        attack = weigh_attacks(view, None, there, Approach(place, 1.0, 0.0))
        bonus = 0.0 if holds and here == 0.0 else ahead * (attack - here)
        if cunning:
            bonus += max(1.0, ahead) * (_hazard_value(view, me, place) - hazard_here)
        if wary:
            bonus += danger_here - _danger(view, me, there, ahead)
        if here == 0.0:
            # With nothing to attack from here, getting there is `_weigh_closing_in`'s to value.
            bonus = min(bonus, 0.0) if hazard_here == 0.0 else bonus
            bonus += 0.5 * attack
        # A small price, so that it never paces between equal places.
        bonus -= 0.02 * view.turn_value(me)
        # Only an expert PC gives up a turn just to stand somewhere safer.
        is_worth_a_turn = here > 0.0 and (attack > here or (me.sheet.is_pc and view.is_expert))
        if ballot.wants(bonus) and (is_worth_a_turn or hazard_here < 0.0):
            ballot.offer(Move(me.index, place), bonus)
        if attack > 0.0 and ballot.worth_a_look(attack + bonus):
            _weigh_step(view, ballot, me, there, bonus)


def _weigh_step(view: Outlook, ballot: Ballot, me: Combatant, there: Combatant, bonus: float) -> None:
    """B8: an attack after a step."""
    place = there.zone
    if way_to_go(me, place) <= IMMEDIATE or me.rate >= LONG:
        weigh_attacks(view, ballot, there, Approach(place, 1.0, bonus))
        return
    focus = view.focus
    for index in me.quarry:
        if focus in (NONE, index):
            view.focus = index
            weigh_attacks(view, ballot, there, Approach(place, 1.0, bonus))
    view.focus = focus
    if me.sheet.is_pc and not view.arena.rules.rolls_to_move:
        aim = view.profile(me).aim
        weigh_attacks(view, ballot, there, Approach(place, (aim - view.step) / aim, bonus - dash_cost(view, me)))
        return
    for effort in range(me.sheet.effort + 1 if me.sheet.is_pc else 0):
        outlay = view.outlay(me, SPEED, view.arena.rules.cost(me, SPEED, effort, 0))
        if outlay < NEVER:
            chance = move_chance(view.state, me, place, LONG, effort)
            weigh_attacks(view, ballot, there, Approach(place, chance, bonus - outlay * view.point_price(me), effort))


def dash_cost(view: Outlook, me: Combatant) -> float:
    """H11: of being hindered a step until the end of its next turn."""
    return -round_value(view, view.arena.standard[DASHES[0].name], me, me)


def _danger(view: Outlook, me: Combatant, there: Combatant, rounds: float) -> float:
    """The value of the attacks that would come its way in these rounds, if it stood there."""
    state, danger = view.state, 0.0
    mob, fiercest = 0.0, 0.0  # of those who would have nobody else at hand
    for foe in state.combatants:
        if foe.team == me.team or not foe.can_fight:
            continue
        worst = 0.0
        for number in range(foe.sheet.attack_count):
            weapon = foe.sheet.abilities[number]
            if can_strike(state, foe, number, there):
                worst = max(worst, -plain_blow_value(view, foe, weapon, there) * rounds)
            elif weapon.melee and not is_aloft(there):
                delay = _turns_to_reach(state, foe, me, there.zone)
                if delay < rounds:
                    closer = stand_in(state, foe, there.zone)
                    worst = max(worst, -plain_blow_value(view, closer, weapon, there) * (rounds - delay))
        danger += worst
        if worst > 0.0 and view.us.count > 1 and _has_only(state, foe, there):
            mob, fiercest = mob + worst, max(fiercest, worst)
    # What does not come its way mostly goes to an ally instead.
    return danger / float(max(1, view.us.count * view.us.count)) + MOBBING * (mob - fiercest)


def _has_only(state: State, foe: Combatant, there: Combatant) -> bool:
    """Whether it would be the one enemy in that foe's melee."""
    if not state.route(foe, there).in_melee:
        return False
    for other in state.foes_of(foe.team):
        if other.index != there.index and other.can_fight and state.route(foe, other).in_melee:
            return False
    return True


def moves_to(me: Combatant, place: i64) -> float:
    if place == me.zone:
        return 0.0
    gap, rate = way_to_go(me, place), move_allowance(me)
    # The gap may be nothing at all, when progress made on foot counts for one who now flies.
    return NEVER if rate == 0 or gap >= UNREACHABLE else float(max(1, (gap + rate - 1) // rate))


def _turns_to_reach(state: State, foe: Combatant, me: Combatant, place: i64) -> float:
    """Those that it spends moving, before it can strike."""
    rate, gap = move_allowance(foe), way_to_go(foe, place)
    if rate == 0 or gap >= UNREACHABLE:
        return NEVER
    pursues = rate >= LONG or (rate >= SHORT and state.route(foe, me).in_melee)
    return float((max(0, gap - (SHORT if pursues else IMMEDIATE)) + rate - 1) // rate)


def _weigh_closing_in(view: Outlook, ballot: Ballot, me: Combatant, here: float, keenness: float) -> None:
    state = view.state
    ahead = max(0.0, min(FORESIGHT, view.horizon() - 1.0))
    seen: list[int] = []
    for foe in state.combatants:
        if foe.team == me.team or not foe.can_fight or view.focus not in (NONE, foe.index) or foe.zone in seen:
            continue
        seen.append(foe.zone)
        goal = foe.zone if way_to_go(me, foe.zone) < UNREACHABLE else i64(me.board.nearest_footing(me.zone, foe.zone))
        gap = way_to_go(me, goal)
        if here > 0.0 and (gap <= SHORT or _keeps_its_distance(view, me)):
            continue
        if view.arena.layout is not None and gap <= move_allowance(me):
            # There may be no room beside it.
            goal = end_of_path(state, me, goal, move_allowance(me))
        if goal == me.zone:
            continue
        moves = moves_to(me, goal)
        there = weigh_attacks(view, None, stand_in(state, me, goal), Approach(goal, 1.0, 0.0))
        value = ahead * (there - here) if here > 0.0 else 0.5 * there + 0.01 * view.turn_value(me)
        weigh_journey(view, ballot, me, goal, keenness * value / moves)


def weigh_journey(view: Outlook, ballot: Ballot, me: Combatant, goal: i64, value: float) -> None:
    """`value` is that of one plain move toward the goal."""
    if not ballot.worth_a_look(2.0 * value) or value <= 0.0 or way_to_go(me, goal) >= UNREACHABLE:
        return
    may_be_blocked = view.arena.layout is not None and _is_engaged(view.state, me)
    if may_be_blocked and len(path_to(view.state, me, goal, move_allowance(me))) == 0:
        return
    ballot.offer(Move(me.index, goal), value)
    if not (me.sheet.is_pc and me.rate == SHORT and way_to_go(me, goal) > SHORT):
        return
    if not view.arena.rules.rolls_to_move:
        ballot.offer(Move(me.index, goal, True), 2.0 * (value - dash_cost(view, me)))
        return
    for effort in range(me.sheet.effort + 1):
        outlay = view.outlay(me, SPEED, view.arena.rules.cost(me, SPEED, effort, 0))
        further = value * (1.0 + move_chance(view.state, me, goal, LONG, effort))
        ballot.offer(Move(me.index, goal, True, effort), further - outlay * view.point_price(me))
