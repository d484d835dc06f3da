"""A fight from initiative to its end (B16, C3)."""

from mypy_extensions import i64

from affray.engine.base.terms import (
    ALL_OUT,
    AWAITED,
    DEAD,
    FATES,
    GOAL_MET,
    HERE,
    LAST_TEAM_IN,
    NONE,
    ROUND_LIMIT,
    STALEMATE,
    UNREACHABLE,
)
from affray.engine.core.fight import Fight
from affray.engine.events.plain_events import FateSealed, FightEnded, RoundStarted
from affray.engine.model.combatant import Combatant
from affray.engine.model.marks import SWOLLEN
from affray.engine.model.state import State
from affray.engine.queries.checks import is_there
from affray.engine.queries.circumstances import reach_of
from affray.engine.queries.goals import team_with_goal_met
from affray.engine.rules.absence import wait_for_a_return
from affray.engine.rules.arrivals import arrive, take_the_field
from affray.engine.rules.conditions import relieve
from affray.engine.rules.gm import intrude_as_round_begins
from affray.engine.rules.initiative import roll_initiative
from affray.engine.rules.intrusions import offer_intrusions
from affray.engine.rules.triggers import resolve_cues
from affray.engine.rules.turns import take_turn


# build: hot
def play(fight: Fight) -> None:
    """Play to the end, from the start of the fight or from between any two turns."""
    while fight.state.ending is None:
        step(fight)


# build: hot
def step(fight: Fight) -> None:
    """Play the next turn, or pass from one round to the next, or end the fight."""
    state = fight.state
    if state.round == 0:
        open_fight(fight)
        roll_initiative(fight)
        if len(fight.cues) > 0:
            resolve_cues(fight)
        begin_round(fight)
        return
    if fight.arena.has_goals and _ends_by_goal(fight, False):
        return
    if state.teams_in <= 1:
        _end(fight, _last_team_in(state), LAST_TEAM_IN if state.teams_in == 1 else ALL_OUT)
        return
    if fight.arena.has_timed_actions and state.slot == NONE and fight.rules.plays_a_first_action(fight):
        return
    for slot in range(state.slot + 1, i64(len(state.order))):
        actor = state.combatants[i64(state.order[slot])]
        # The debilitated still get a turn, to crawl and to suffer what is ongoing.
        if is_there(actor):
            take_turn(fight, actor, slot)
            return
    if fight.arena.has_timed_actions and fight.rules.plays_a_last_action(fight):
        return
    if fight.arena.has_goals and _ends_by_goal(fight, True):
        return
    if state.last_attack_round < state.round and is_stalemate(state):
        _end(fight, NONE, STALEMATE)
    elif state.round >= fight.arena.max_rounds:
        _end(fight, NONE, ROUND_LIMIT)
    else:
        if fight.arena.has_absences:
            wait_for_a_return(fight)
        begin_round(fight)


def open_fight(fight: Fight) -> None:
    """Starting conditions, and whatever happens as the fight starts."""
    if fight.arena.has_opening:
        for each in fight.state.combatants:
            if each.presence == HERE:
                take_the_field(fight, each)
        resolve_cues(fight)


def begin_round(fight: Fight) -> None:
    state = fight.state
    fight.emit(RoundStarted(state.round + 1))
    if fight.arena.has_schedule:
        for each in state.combatants:
            if each.presence == AWAITED and each.role.arrives == state.round:
                arrive(fight, each, None, each.zone, each.health)
        offer_intrusions(fight)
        if fight.arena.has_typical_gm:
            intrude_as_round_begins(fight)
        resolve_cues(fight)


def is_stalemate(state: State) -> bool:
    """Whether nothing can ever happen: nobody can get at an enemy, and nothing else is at work."""
    arena = state.arena
    if arena.has_goals or any(role.reacts for role in arena.roles) or len(arena.challenges) > 0 or len(arena.props) > 0:
        return False
    for one in state.combatants:
        if one.presence == AWAITED and one.keeps_team_in:
            return False
        if one.can_fight and (one.marks & ~one.sheet.marks or len(arena.places[one.zone].hazard) > 0):
            return False
        for other in state.combatants:
            if one.team != other.team and one.can_fight and other.can_fight and could_attack(state, one, other):
                return False
    return True


def could_attack(state: State, attacker: Combatant, target: Combatant) -> bool:
    """Whether any moves by the two could bring the target in range of any of the attacker's abilities."""
    mobile = attacker.rate > 0
    for ability in attacker.sheet.abilities:
        # A friendly one might grant flight, or summon something that can.
        if not ability.hostile or (mobile and state.route(attacker, target).walk < UNREACHABLE):
            return True
        haunts = target.board.places_open_to(target.zone, target.rate > 0)
        reach = max(ability.reach, reach_of(state, attacker, ability, attacker.zone))
        if attacker.board_toward(target).can_meet(attacker.zone, mobile, haunts, reach):
            return True
    return False


def _ends_by_goal(fight: Fight, round_is_over: bool) -> bool:
    winner = team_with_goal_met(fight.state, round_is_over)
    if winner != NONE:
        _end(fight, winner, GOAL_MET)
    return winner != NONE


def _last_team_in(state: State) -> i64:
    for team, standing in enumerate(state.standing):
        if standing > 0:
            return team
    return NONE


def _end(fight: Fight, winner: i64, reason: str) -> None:
    """Those left lying by a team that is out meet the fate that the teams still in have for them."""
    state = fight.state
    for bearer in state.combatants if state.conditions > 0 else []:
        # Or points that were only lent would be counted as left.
        for condition in bearer.conditions:
            if condition.effect.marks & SWOLLEN:
                relieve(fight, bearer, condition, "expired")
    fate = _harshest_fate(state)
    for each in state.combatants:
        if fate is not None and state.standing[each.team] == 0 and each.presence == HERE and each.track != DEAD:
            fight.emit(FateSealed(each.index, fate))
    fight.emit(FightEnded(winner, reason))


def _harshest_fate(state: State) -> str | None:
    fate: str | None = None
    for team, standing in enumerate(state.standing):
        other = state.arena.on_defeat[team]
        if standing > 0 and (fate is None or FATES.index(other) < FATES.index(fate)):
            fate = other
    return fate
