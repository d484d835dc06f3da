"""Lists the legal actions, on request. It proposes freely and lets `legality` decide."""

from affray.engine.actions import Action, Attack, Guard, Help, Move, Pass, Wait
from affray.engine.legality import action_refusal, needs_move_roll, way_to_go
from affray.engine.state import Combatant, State
from affray.engine.terms import IMMEDIATE, LONG, MIGHT, NONE, SHORT, SPEED, TRIGGERS


def legal_actions(state: State, actor: Combatant) -> list[Action]:
    """Every legal action, but for two families that add nothing new.

    Left out are moves toward places beyond one move, and waits that name their target or step first.
    """
    board = state.arena.board
    places = [place for place in board.places_open_to(actor.zone, True) if place != actor.zone]
    farthest = max(LONG, actor.sheet.rate)
    goals = [
        place
        for place in places
        if way_to_go(state, actor, place) <= farthest or board.route(actor.zone, place).hop == place
    ]
    free_steps = [NONE, *[place for place in goals if way_to_go(state, actor, place) <= IMMEDIATE]]
    short_steps = [NONE, *[place for place in goals if way_to_go(state, actor, place) <= SHORT]]

    moves = _moves(state, actor, goals)
    proposed: list[Action] = [Pass(actor.index), *moves]
    if actor.can_fight:
        proposed.extend(_attacks(state, actor, short_steps))
        for step in free_steps:
            proposed.extend(_support(state, actor, step))
        for held in [*_blows(actor, NONE, NONE, False), *moves, *_support(state, actor, NONE)]:
            proposed.extend([Wait(actor.index, trigger, held) for trigger in TRIGGERS])
    return [action for action in proposed if action_refusal(state, actor, action) is None]


def _moves(state: State, actor: Combatant, goals: list[int]) -> list[Action]:
    moves: list[Action] = []
    for goal in goals:
        moves.append(Move(actor.index, goal))
        if actor.sheet.is_pc and way_to_go(state, actor, goal) > SHORT:
            moves.extend([Move(actor.index, goal, True, effort) for effort in range(actor.sheet.effort + 1)])
    return moves


def _support(state: State, actor: Combatant, step: int) -> list[Action]:
    actions: list[Action] = [Guard(actor.index, NONE, step)]
    for ally in state.combatants:
        if ally.team == actor.team and ally is not actor:
            actions.append(Guard(actor.index, ally.index, step))
            actions.append(Help(actor.index, ally.index, step))
    return actions


def _attacks(state: State, actor: Combatant, steps: list[int]) -> list[Action]:
    attacks: list[Action] = []
    for target in state.arena.enemies[actor.team]:
        for step in steps:
            route = state.arena.board.route(actor.zone if step == NONE else step, state.combatants[target].zone)
            if any(route.within(weapon.reach) for weapon in actor.sheet.weapons):
                rolls_to_move = needs_move_roll(state, actor, Attack(actor.index, target, step=step))
                attacks.extend(_blows(actor, target, step, rolls_to_move))
    return attacks


def _blows(actor: Combatant, target: int, step: int, rolls_to_move: bool) -> list[Action]:
    """Each weapon, with each stat it can use and each way to share out the Effort."""
    score = int(actor.sheet.effort)
    blows: list[Action] = []
    for number, weapon in enumerate(actor.sheet.weapons):
        stats = [NONE]
        if actor.sheet.is_pc:
            stats.extend([stat for stat in (MIGHT, SPEED) if stat != weapon.stat and weapon.can_use(stat)])
        for stat in stats:
            for on_move in range(score + 1 if rolls_to_move else 1):
                for on_roll in range(score - on_move + 1):
                    for on_damage in range(score - on_move - on_roll + 1):
                        blows.append(Attack(actor.index, target, number, on_roll, on_damage, stat, step, on_move))
    return blows
