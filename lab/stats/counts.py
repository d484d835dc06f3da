"""The counts of fights, teams and combatants that every result reports."""

# build: compiled

from typing import Final, final

from mypy_extensions import i64

from affray.engine.base.terms import AWAITED, DEAD, FALLEN, HERE, NONE
from affray.engine.model.arena import Arena
from affray.engine.model.combatant import Combatant
from affray.engine.model.state import State
from affray.lab.stats.wound_counts import WoundCounts, counted_room

SCALE: Final = 10_000  # of a share
TEAM_COUNTS: Final = (
    *("wins", "wipes", "downs", "deaths", "flights", "follower_downs", "follower_deaths", "disasters"),
    *("points", "points_in_wins"),
)
COMBATANT_COUNTS: Final = ("dealt", "taken", "downs", "deaths", "fights", "fled")


def judged_team(arena: Arena) -> int:
    """The team whose danger the verdict speaks of: the first with PCs, or else the first."""
    for sheet in arena.sheets:
        if sheet.is_pc:
            return sheet.team
    return 0


def full_points(arena: Arena, team: int) -> int:
    """The team's pools or health when fresh, leaving out what may be summoned."""
    return sum(
        [
            int(role.sheet.points)
            for role in arena.roles
            if role.sheet.team == team and role.is_counted and not role.summoned
        ]
    )


def has_followers(arena: Arena, team: int) -> bool:
    return any(role.sheet.team == team and not role.is_counted for role in arena.roles)


def counted_points(who: Combatant) -> i64:
    """Its part of its team's points."""
    return min(who.points, who.role.sheet.points) if who.role.is_counted and not who.role.summoned else i64(0)


@final
class FightCounts:
    def __init__(self) -> None:
        self.played: i64 = 0
        self.rounds: i64 = 0
        self.draws: i64 = 0
        self.endings: Final[dict[str, int]] = {}

    def finish(self, state: State) -> None:
        ending = state.ending or ""
        self.endings[ending] = self.endings.get(ending, 0) + 1
        self.played += 1
        self.rounds += state.round
        self.draws += i64(state.winner == NONE)


@final
class CombatantCounts:
    def __init__(self) -> None:
        self.dealt: i64 = 0
        self.taken: i64 = 0
        self.downs: i64 = 0
        self.deaths: i64 = 0
        self.fights: i64 = 0  # that it came to
        self.fled: i64 = 0
        self.fell: bool = False  # in the fight being played
        self.wounds: Final = WoundCounts()


@final
class TeamCounts:
    def __init__(self, full: i64, room: i64) -> None:
        self.full: Final = full
        self.room: Final = room  # for wounds, if it takes them
        self.wounds: Final = WoundCounts()
        self.wins: i64 = 0
        self.wipes: i64 = 0
        self.downs: i64 = 0
        self.deaths: i64 = 0
        self.flights: i64 = 0
        self.follower_downs: i64 = 0
        self.follower_deaths: i64 = 0
        self.disasters: i64 = 0
        self.points: i64 = 0
        self.points_in_wins: i64 = 0
        self.reset()

    def reset(self) -> None:
        # These are of the fight just ended.
        self.left: i64 = 0
        self.room_left: i64 = 0
        self.fallen: i64 = 0
        self.dead: i64 = 0
        self.followers_fallen: i64 = 0
        self.followers_dead: i64 = 0
        self.gone: i64 = 0  # fled or yielded

    def add_fight(self, won: bool, beaten: bool) -> None:
        out = beaten and self.gone == 0
        self.points += self.left
        if won:
            self.wins += 1
            self.points_in_wins += self.left
        self.wipes += i64(out)
        self.downs += i64(self.fallen > 0)
        self.deaths += i64(self.dead > 0)
        self.flights += i64(self.gone > 0)
        self.follower_downs += i64(self.followers_fallen > 0)
        self.follower_deaths += i64(self.followers_dead > 0)
        self.disasters += i64(beaten or self.dead > 0)

    def share_left(self) -> i64:
        """Of what keeps it alive."""
        return SCALE * self.room_left // self.room if self.room > 0 else SCALE * self.left // self.full


def count_fight(state: State, combatants: list[CombatantCounts], teams: list[TeamCounts]) -> None:
    for team in teams:
        team.reset()
    for combatant in state.combatants:
        counts, team = combatants[combatant.index], teams[combatant.team]
        team.left += counted_points(combatant)
        if combatant.presence == AWAITED:
            continue
        counts.fights += 1
        if combatant.presence not in (HERE, FALLEN):
            counts.fled += 1
            team.gone += i64(combatant.role.is_counted)
        fell = i64(counts.fell or combatant.track >= combatant.sheet.falls_at or combatant.presence == FALLEN)
        died = i64(combatant.track == DEAD or combatant.fate == "killed")
        counts.fell = False
        counts.downs += fell
        counts.deaths += died
        if combatant.role.is_counted:
            team.fallen += fell
            team.dead += died
        else:
            team.followers_fallen += fell
            team.followers_dead += died
    for index, team in enumerate(teams):
        team.add_fight(state.winner == index, state.standing[index] == 0)


def count_wounds(state: State, combatants: list[CombatantCounts], teams: list[TeamCounts]) -> None:
    """After `count_fight`."""
    for each in state.combatants:
        if each.sheet.has_wounds:
            own, team = combatants[each.index].wounds, teams[each.team]
            team.room_left += counted_room(each)
            team.wounds.took_a_major = team.wounds.took_a_major or own.took_a_major
            team.wounds.add(each)
            own.add(each)
            own.finish()
    for team in teams:
        team.wounds.finish()
