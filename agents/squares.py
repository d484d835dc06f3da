"""The few squares of a grid that are worth a thought."""

from typing import Final

from affray.engine.miniatures.figures import away_from, end_of_path, is_free
from affray.engine.state import Combatant, State
from affray.engine.terms import IMMEDIATE, SHORT

_MOST_FOES: Final = 3
_MOST_ZONES: Final = 3


def squares_to_consider(state: State, me: Combatant, is_choosy: bool) -> list[int]:
    """A step and a move toward the nearest foes. The choosy also think of backing off, and of other ground."""
    nearest = sorted(
        [
            (int(state.route(me, foe).walk), int(foe.index))
            for foe in state.combatants
            if foe.team != me.team and foe.can_fight
        ]
    )
    squares: list[int] = []
    for walk, index in nearest[:_MOST_FOES]:
        foe = state.combatants[index]
        if walk <= 3 * IMMEDIATE or not state.route(me, foe).in_sight:
            squares.append(end_of_path(state, me, foe.zone, IMMEDIATE))
        if walk <= SHORT + IMMEDIATE or is_choosy:
            squares.append(end_of_path(state, me, foe.zone, SHORT))
    if is_choosy and len(nearest) > 0:
        squares.extend([int(away_from(state, me, state.combatants[nearest[0][1]], far)) for far in (IMMEDIATE, SHORT)])
        squares.extend([each for each in me.board.a_short_move_from(me.zone) if is_free(state, me, each)][:_MOST_ZONES])
    return [square for square in dict.fromkeys(squares) if square != me.zone]
