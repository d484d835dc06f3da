"""One word for how dangerous a fight is. docs/results.md states these thresholds."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Danger:
    """Shares of fights, but for `drain`, which is the mean share of the team's points that is lost."""

    disaster: float  # the team is wiped out or put to flight, or a PC dies
    down: float  # a PC goes down
    drain: float
    undecided: float  # a draw with the team still standing


def verdict_for(danger: Danger) -> str:
    if danger.disaster >= 0.30:
        return "deadly"
    if danger.undecided >= 0.50:
        return "stalemate"
    if danger.disaster >= 0.10:
        return "hard"
    if danger.disaster >= 0.02 or danger.down >= 0.25:
        return "fair"
    if danger.down >= 0.02 or danger.drain >= 0.15:
        return "easy"
    return "trivial"
