"""What a range of fights adds up to. Totals merge exactly, so it never matters who played which fights."""

from collections import Counter
from dataclasses import dataclass, field
from operator import add
from typing import Self

# A fight's kind: its winner (-1 for a draw), its rounds, and the tenths of the judged team's points left.
# Those of a team that takes wounds are its room for more.
Kind = tuple[int, int, int]
# A score, then a fight's number. The least is best, so that ties go to the earliest fight.
Ranked = tuple[int, int]
# What kind of thing happened, to which group, and its name.
Happening = tuple[str, str, str]
# For each probe, what each fight added to its count.
Series = list[list[int]]

# How a fight went for the judged team, from best to worst.
OUTCOMES = ("won, with nobody down", "won, with someone down", "won, with a death", "drawn", "lost", "wiped out")


@dataclass(frozen=True)
class Details:
    blows: Counter[tuple[int, str, str]] = field(default_factory=Counter)  # by the team hurt, the dealer and the source
    shifts: Counter[tuple[int, int]] = field(default_factory=Counter)  # in a team's points, by the end of a round
    outcomes: Counter[int] = field(default_factory=Counter)  # by their places in `OUTCOMES`
    room_shifts: Counter[tuple[int, int]] = field(default_factory=Counter)  # as `shifts`, in its room for wounds

    def then(self, later: Self) -> Self:
        shifts, room_shifts = self.shifts.copy(), self.room_shifts.copy()
        shifts.update(later.shifts)  # `+` would drop the losses
        room_shifts.update(later.room_shifts)
        return type(self)(self.blows + later.blows, shifts, self.outcomes + later.outcomes, room_shifts)


@dataclass(frozen=True)
class Totals:
    fights: int = 0
    turns: int = 0
    events: int = 0
    # Lists by team or by combatant, under the names that `Tally` gives them.
    counts: dict[str, list[int]] = field(default_factory=dict)
    happenings: Counter[Happening] = field(default_factory=Counter)
    fights_with: Counter[Happening] = field(default_factory=Counter)
    endings: Counter[str] = field(default_factory=Counter)
    kinds: Counter[Kind] = field(default_factory=Counter)
    first_of_kind: dict[Kind, int] = field(default_factory=dict)
    closest: Ranked = (0, 0)
    worst: Ranked = (0, 0)
    details: Details | None = None

    def then(self, later: Self) -> Self:
        """These fights and those that follow them."""
        if self.fights == 0:
            return later
        return type(self)(
            fights=self.fights + later.fights,
            turns=self.turns + later.turns,
            events=self.events + later.events,
            counts={name: list(map(add, mine, later.counts[name])) for name, mine in self.counts.items()},
            happenings=self.happenings + later.happenings,
            fights_with=self.fights_with + later.fights_with,
            endings=self.endings + later.endings,
            kinds=self.kinds + later.kinds,
            first_of_kind=later.first_of_kind | self.first_of_kind,
            closest=min(self.closest, later.closest),
            worst=min(self.worst, later.worst),
            details=self.details and later.details and self.details.then(later.details),
        )
