"""A fight from initiative to its end (B16, C3)."""

from mypy_extensions import i64

from affray.engine.events import FateSealed, FightEnded, RoundStarted
from affray.engine.fight import Fight
from affray.engine.initiative import roll_initiative
from affray.engine.state import Combatant, State
from affray.engine.terms import ALL_OUT, DEAD, FATES, LAST_TEAM_IN, NONE, ROUND_LIMIT, STALEMATE
from affray.engine.turns import take_turn


def play(fight: Fight) -> None:
    """Play to the end, from the start of the fight or from between any two turns."""
    while fight.state.ending is None:
        step(fight)


def step(fight: Fight) -> None:
    """Play the next turn, or pass from one round to the next, or end the fight."""
    state = fight.state
    if state.round == 0:
        roll_initiative(fight)
        fight.emit(RoundStarted(1))
        return
    if state.teams_in <= 1:
        _end(fight, LAST_TEAM_IN if state.teams_in == 1 else ALL_OUT)
        return
    for slot in range(state.slot + 1, i64(len(state.order))):
        actor = state.combatants[state.order[slot]]
        # The debilitated still get a turn, to crawl.
        if actor.can_fight or (actor.sheet.is_pc and actor.track != DEAD):
            take_turn(fight, actor, slot)
            return
    if state.last_attack_round < state.round and not can_ever_meet(state):
        _end(fight, STALEMATE)
    elif state.round >= state.arena.max_rounds:
        _end(fight, ROUND_LIMIT)
    else:
        fight.emit(RoundStarted(state.round + 1))


def can_ever_meet(state: State) -> bool:
    """Whether anyone still fighting could, after any moves, attack an enemy."""
    for one in state.combatants:
        for other in state.combatants:
            if one.team != other.team and one.can_fight and other.can_fight and could_attack(state, one, other):
                return True
    return False


def could_attack(state: State, attacker: Combatant, target: Combatant) -> bool:
    board = state.arena.board
    for weapon in attacker.sheet.weapons:
        if board.can_meet(attacker.zone, attacker.sheet.rate > 0, target.zone, target.sheet.rate > 0, weapon.reach):
            return True
    return False


def _end(fight: Fight, reason: str) -> None:
    state = fight.state
    teams_in = [team for team, standing in enumerate(state.standing) if standing > 0]
    if len(teams_in) > 0:
        fate = _harshest_fate(state, teams_in)
        for combatant in state.combatants:
            if state.standing[combatant.team] == 0 and combatant.track != DEAD:
                fight.emit(FateSealed(combatant.index, fate))
    fight.emit(FightEnded(teams_in[0] if len(teams_in) == 1 else NONE, reason))


def _harshest_fate(state: State, teams_in: list[int]) -> str:
    fate = state.arena.on_defeat[teams_in[0]]
    for team in teams_in:
        other = state.arena.on_defeat[team]
        if other != fate and FATES.index(other) < FATES.index(fate):
            fate = other
    return fate
