"""Every metric that a target, a sweep or a comparison may ask for. A new one is added here, and nowhere else."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from affray.engine.base.terms import SEVERITIES
from affray.engine.events.event import Event
from affray.engine.model.arena import Arena
from affray.engine.model.state import State
from affray.lab.stats.cost import WHOLE
from affray.lab.stats.counts import counted_points, full_points, has_followers
from affray.lab.stats.totals import Happening
from affray.lab.stats.wound_counts import counted_room, full_room, has_shields, takes_wounds


class Statistic:
    """Counts something that the tally does not, for one team or combatant. It runs only when it is asked for."""

    def __init__(self, arena: Arena, whose: int) -> None:
        self.arena, self.whose = arena, whose
        self.total = 0  # over all fights so far. For a rate, a fight adds 0 or 1.

    def hear(self, event: Event, state: State) -> None:
        """Called after each event."""

    def finish(self, state: State) -> None:
        """Called after each fight."""


def all_to_lose(arena: Arena, team: int) -> int:
    """In points: its pools or health, and the wounds that it can bear."""
    return full_points(arena, team) + full_room(arena, team)


class Toll(Statistic):
    """The points that a team loses, which are all of them in a fight that it does not win."""

    def finish(self, state: State) -> None:
        self.total += all_to_lose(self.arena, self.whose)
        if state.winner == self.whose:
            team = (each for each in state.combatants if each.team == self.whose)
            self.total -= sum(counted_points(each) + counted_room(each) for each in team)


Count = str | type[Statistic]  # a name is of a count that the tally keeps anyway, so a study and `sim` agree
Probe = tuple[Count, int | Happening]  # a count, and whose it is
MetricKind = Literal["rate", "share", "number"]


@dataclass(frozen=True)
class MetricSpec:
    """The mean of what each fight adds to a count."""

    name: str
    kind: MetricKind
    count: Count
    words: str  # for sentences and titles, with {} for the team or combatant
    heading: str = ""  # of its column, for the judged team
    whole: Callable[[Arena, int], int] = lambda arena, whose: 1  # what a share is of
    among: Count | None = None  # only the fights that add to this
    percent: int | None = None  # a percentile, in place of the mean
    applies: Callable[[Arena, int], bool] = lambda arena, whose: True
    in_csv: bool = True  # a team's or a combatant's is a column of `sim --out`


def _has_wounds(arena: Arena, who: int) -> bool:
    return arena.sheets[who].has_wounds


def _has_a_shield(arena: Arena, who: int) -> bool:
    return arena.sheets[who].shield_wounds.count > 0


_CARRIED_OUT = {
    f"{severity}_wounds": f"the mean number of {severity} wounds that {{}} carries out" for severity in SEVERITIES[1:]
}
# These count for the judged team.
FIGHT_METRICS = (
    MetricSpec("risk", "rate", "team disasters", "the risk of defeat or a death"),
    MetricSpec("cost", "share", "cost", "the share of the party's day that it costs", whole=lambda *_: WHOLE),
    MetricSpec("draw_rate", "rate", "draws", "the chance of a draw"),
    MetricSpec("rounds.mean", "number", "rounds", "the mean number of rounds", "rounds"),
    MetricSpec("rounds.p5", "number", "rounds", "the rounds in a short fight (5th percentile)", percent=5),
    MetricSpec("rounds.median", "number", "rounds", "the median number of rounds", percent=50),
    MetricSpec("rounds.p95", "number", "rounds", "the rounds in a long fight (95th percentile)", percent=95),
)
# Asked for as TEAM.NAME.
TEAM_METRICS = (
    MetricSpec("win_rate", "rate", "team wins", "the chance that {} wins", "wins"),
    MetricSpec("wipe_rate", "rate", "team wipes", "the chance that {} is wiped out", "wiped out"),
    MetricSpec("down_rate", "rate", "team downs", "the chance that anyone in {} goes down", "any down"),
    MetricSpec("death_rate", "rate", "team deaths", "the chance that anyone in {} dies", "any die"),
    MetricSpec("flee_rate", "rate", "team flights", "the chance that anyone in {} flees or yields", "any flee"),
    MetricSpec(
        "follower_down_rate",
        "rate",
        "team follower_downs",
        "the chance that a follower of {} goes down",
        applies=has_followers,
    ),
    MetricSpec(
        "follower_death_rate",
        "rate",
        "team follower_deaths",
        "the chance that a follower of {} dies",
        applies=has_followers,
    ),
    MetricSpec("pools_left", "share", "team points", "the share of points left to {}", "pools left", full_points),
    MetricSpec(
        "pools_left_in_wins",
        "share",
        "team points_in_wins",
        "the share of points left to {} after a win",
        "left after a win",
        full_points,
        among="team wins",
        in_csv=False,
    ),
    MetricSpec("toll", "share", Toll, "the toll on {}", "toll", all_to_lose, in_csv=False),
    MetricSpec(
        "major_wound_rate",
        "rate",
        "team major_hits",
        "the chance that anyone in {} takes a major wound",
        "any major wound",
        applies=takes_wounds,
    ),
    *(
        MetricSpec(name, "number", f"team {name}", words, name.replace("_", " "), applies=takes_wounds)
        for name, words in _CARRIED_OUT.items()
    ),
    MetricSpec(
        "broken_shields",
        "number",
        "team broken_shields",
        "the mean number of broken shields in {}",
        "broken shields",
        applies=has_shields,
    ),
)
# Asked for as TEAM.COMBATANT.NAME.
COMBATANT_METRICS = (
    MetricSpec("down_rate", "rate", "downs", "the chance that {} goes down"),
    MetricSpec("death_rate", "rate", "deaths", "the chance that {} dies"),
    MetricSpec("flee_rate", "rate", "fled", "the chance that {} flees or yields"),
    MetricSpec("arrival_rate", "rate", "fights", "the chance that {} comes", in_csv=False),
    MetricSpec("damage_dealt", "number", "dealt", "the damage dealt by {}"),
    MetricSpec("damage_taken", "number", "taken", "the damage taken by {}"),
    MetricSpec("major_wound_rate", "rate", "major_hits", "the chance that {} takes a major wound", applies=_has_wounds),
    *(MetricSpec(name, "number", name, words, applies=_has_wounds) for name, words in _CARRIED_OUT.items()),
    MetricSpec("broken_shields", "number", "broken_shields", "the broken shields of {}", applies=_has_a_shield),
)
