"""One word for how dangerous a fight is. docs/results.md states these thresholds."""

from dataclasses import dataclass
from itertools import pairwise
from math import floor

LADDER = ("trivial", "easy", "fair", "hard", "deadly")
STALEMATE = "stalemate"
_DEADLY_RISK = 0.30
_JUST_UNDER = 1e-9
# Each figure's thresholds, with the place on the ladder that each begins.
_BY_DISASTER = ((0.0, 0), (0.02, 2), (0.10, 3), (_DEADLY_RISK, 4), (1.0, 5))
_BY_DOWNS = ((0.0, 0), (0.02, 1), (0.25, 2), (1.0, 3))
_BY_COST = ((0.0, 0), (0.10, 1), (0.25, 2), (0.50, 3), (1.0, 4))
_BY_DRAIN = ((0.0, 0), (0.15, 1), (1.0, 2))


@dataclass(frozen=True)
class Danger:
    """Shares of fights, but for `wear`, which is the place on the ladder that the toll alone would give."""

    disaster: float  # the team is wiped out or put to flight, or a PC dies
    down: float  # a PC goes down
    wear: float
    undecided: float  # a draw with the team still standing


def severity(danger: Danger) -> float:
    """The verdict as a number that a search can follow: its whole part is a place on the ladder, or -1."""
    if danger.disaster < _DEADLY_RISK and danger.undecided >= 0.50:
        return -danger.undecided
    return max(_place(danger.disaster, _BY_DISASTER), _place(danger.down, _BY_DOWNS), danger.wear)


def wear_of_a_fight(cost: float) -> float:
    """By the share of the party's day that it takes."""
    return _place(cost, _BY_COST)


def wear_of_a_day(drain: float) -> float:
    """By the share of the party's points that it takes. A day is meant to wear the party down."""
    return _place(drain, _BY_DRAIN)


def _place(share: float, rungs: tuple[tuple[float, int], ...]) -> float:
    (low, place), (high, _) = next((rung for rung in pairwise(rungs) if share < rung[1][0]), rungs[-2:])
    return place + min(1 - _JUST_UNDER, max(0.0, (share - low) / (high - low)))


def verdict_for(danger: Danger) -> str:
    place = floor(severity(danger))
    return STALEMATE if place < 0 else LADDER[place]
