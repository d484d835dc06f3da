"""`Itinerary`: a day's fights and what lies between them, as frozen plain data. Records hold it."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from affray.engine.specs.members import Pc
from affray.engine.specs.setup import Setup
from affray.engine.specs.values import Frozen, Percent, Recovery, Several, Terse

PARTY = "party"  # the team that goes from fight to fight
MOST_FIGHTS = 100

# In minutes.
HOUR = 60
DAY = 28 * HOUR
WEEK = 7 * DAY
BREAK, NIGHT = 10, 10 * HOUR
REST_LENGTHS = (0, BREAK, HOUR, NIGHT)
RECOVERIES: dict[Recovery, int] = dict(zip(get_args(Recovery), REST_LENGTHS, strict=True))
MOST_MINUTES = 100 * DAY

Resting = Literal["never", "when hurt", "always"] | Percent  # or below this share of its points
Healing = Literal["never", "with abilities", "with anything"]
Find = Literal["treasure", "new place", "notable threat", "shared discovery"]
EXPLORATION_XP: dict[Find, int] = {"treasure": 1, "new place": 1, "notable threat": 1, "shared discovery": 3}  # G11


def rest_lengths(pc: Pc) -> list[int]:
    return rests_of_a_day(pc.quick_rests, pc.ten_minute_rests)


def rests_of_a_day(quick_rests: int, ten_minute_rests: int) -> list[int]:
    """In minutes. One who has no one-action rest has only the other three."""
    lengths = [0] * quick_rests + list(REST_LENGTHS[max(1, quick_rests) :])
    count = lengths.count(BREAK) + ten_minute_rests - 1
    return sorted([*(each for each in lengths if each != BREAK), *[BREAK] * count])


def unused_rests(pc: Pc) -> list[int]:
    """Those that it has as a fight begins."""
    left = rest_lengths(pc)[pc.rests_used :]
    for length in (RECOVERIES[each] for each in pc.recoveries_used):
        if length in left:
            left.remove(length)
    return left


class Limits(Terse, frozen=True):
    """The party turns back at a door if any of these holds."""

    below: Percent | None = None
    deaths: Several | None = None
    down: Several | None = None  # PCs who cannot fight, or have a major wound
    impaired: Several | None = None  # PCs who are not hale


class Leg(Terse, frozen=True):
    """A fight as a fresh party would meet it, and the time before it."""

    name: str
    setup: Setup
    minutes: Annotated[int, Meta(ge=0, le=MOST_MINUTES)] = 0
    rest: Resting = "when hurt"
    turn_back: Limits = Limits()
    heal: Healing = "with anything"
    explored: tuple[Find, ...] = ()


class Itinerary(Frozen, frozen=True):
    name: str
    legs: Annotated[tuple[Leg, ...], Meta(min_length=1, max_length=MOST_FIGHTS)]
