"""Counts what happens in fights. It hears every event, so it is compiled with the engine."""

# build: compiled

from collections import Counter
from typing import Final, final

from mypy_extensions import i64

from affray.engine.base.errors import AgentError, IllegalActionError, agent_failure
from affray.engine.base.terms import AWAITED, DEAD, FALLEN, HERE, NONE
from affray.engine.core.fight import Listener
from affray.engine.core.questions import Agent
from affray.engine.events.actions import Attack
from affray.engine.events.effect_events import Intruded, LimitReached, PhaseEntered, TrackMoved, TurnLost, Used
from affray.engine.events.event import Event
from affray.engine.events.plain_events import Damaged, Rolled, TurnStarted
from affray.engine.events.reactions import Defend
from affray.engine.model.arena import Arena
from affray.engine.model.sheets import Role
from affray.engine.model.state import State
from affray.engine.rules.rounds import play
from affray.engine.start import seeded_fight
from affray.lab.stats.chart_counts import Detail
from affray.lab.stats.cost import WHOLE, Budget, rests_taken
from affray.lab.stats.totals import OUTCOMES, Happening, Probe, Series, Totals

_SCALE: Final = 10_000
_BY_TEAM: Final = (
    *("wins", "wipes", "downs", "deaths", "flights", "follower_downs", "follower_deaths", "disasters"),
    *("points", "points_in_wins", "cost", "cost_squared", "worst_hit", "rests", "cyphers"),
)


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


@final
class _CombatantCounts:
    def __init__(self, role: Role, is_judged: bool) -> None:
        self.budget: Final = Budget(role) if is_judged and role.is_counted and not role.summoned else None
        self.dealt: i64 = 0
        self.taken: i64 = 0
        self.downs: i64 = 0
        self.deaths: i64 = 0
        self.fights: i64 = 0  # that it came to
        self.fled: i64 = 0
        self.fell: bool = False  # in the fight being played


@final
class _TeamCounts:
    def __init__(self, full: i64) -> None:
        self.full: Final = full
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
        self.toll: i64 = 0  # points lost, which are all of them in a fight that is not won
        # These are kept for the judged team alone. The first three are in thousandths.
        self.cost: i64 = 0
        self.cost_squared: i64 = 0
        self.worst_hit: i64 = 0
        self.rests: i64 = 0
        self.cyphers: i64 = 0
        self.reset()

    def reset(self) -> None:
        # These are of the fight just ended.
        self.left: i64 = 0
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
        self.toll += self.full - self.left if won else self.full
        self.wipes += i64(out)
        self.downs += i64(self.fallen > 0)
        self.deaths += i64(self.dead > 0)
        self.flights += i64(self.gone > 0)
        self.follower_downs += i64(self.followers_fallen > 0)
        self.follower_deaths += i64(self.followers_dead > 0)
        self.disasters += i64(beaten or self.dead > 0)

    def share_left(self) -> i64:
        return _SCALE * self.left // self.full


@final
class Tally(Listener):
    def __init__(self, arena: Arena, probes: tuple[Probe, ...], detailed: bool, start: State | None = None) -> None:
        """With a `start`, every fight goes on from there, and only what follows is counted."""
        self._start: Final = start
        self.heard: list[Event] | None = None  # give it a list to be handed the events
        self._probes: Final = probes
        self._readings: Final[list[int]] = [0 for _ in probes]
        self.series: Final[Series] = [[] for _ in probes]
        self._detail: Final[Detail | None] = Detail(arena) if detailed else None
        self._rounds: i64 = 0
        self._draws: i64 = 0
        self._judged: Final[i64] = judged_team(arena)
        self._combatants: Final = [_CombatantCounts(role, role.sheet.team == self._judged) for role in arena.roles]
        self._teams: Final = [_TeamCounts(full_points(arena, number)) for number in range(len(arena.teams))]
        self._fights: i64 = 0
        self._turns: i64 = 0
        self._events: i64 = 0
        self._arena: Final = arena
        self._happenings: Final[dict[Happening, int]] = {}
        self._fights_with: Final[dict[Happening, int]] = {}
        self._in_this_fight: Final[set[Happening]] = set()
        self._endings: Final[dict[str, int]] = {}
        self._kinds: Final[dict[tuple[int, int, int], int]] = {}
        self._first_of_kind: Final[dict[tuple[int, int, int], int]] = {}
        self._closest: tuple[int, int] = (0, 0)
        self._worst: tuple[int, int] = (0, 0)

    # build: hot
    def hear(self, event: Event, state: State) -> None:
        if self._detail is not None or self.heard is not None:
            self._pass_on(event, state)
        # It is called for every event, so it does no more than sort them.
        if isinstance(event, TurnStarted):
            self._turns += i64(state.combatants[event.who].can_fight)
        elif isinstance(event, Damaged):
            self._hear_damage(event, state)
        elif not (isinstance(event, Rolled) or isinstance(event, Attack) or isinstance(event, Defend)):  # noqa: SIM101
            self._hear_special(event, state)

    # build: hot, inline
    def _hear_damage(self, event: Damaged, state: State) -> None:
        victim = self._combatants[event.who]
        victim.taken += event.lost
        victim.fell = victim.fell or event.track >= state.combatants[event.who].sheet.falls_at
        if event.by != NONE:
            self._combatants[event.by].dealt += event.lost

    def _pass_on(self, event: Event, state: State) -> None:
        if self._detail is not None:
            self._detail.hear(event, state)
        if self.heard is not None:
            self.heard.append(event)

    # build: hot
    def _hear_special(self, event: Event, state: State) -> None:
        if isinstance(event, TrackMoved):
            victim = self._combatants[event.who]
            victim.fell = victim.fell or event.track >= state.combatants[event.who].sheet.falls_at
        elif isinstance(event, Used):
            self._count("special move", event.who, event.source)
        elif isinstance(event, TurnLost):
            if event.condition != "joined":
                self._count("turn lost", event.who, event.condition)
        elif isinstance(event, PhaseEntered):
            self._count("phase", event.who, self._arena.roles[event.who].phases[event.phase].name)
        elif isinstance(event, Intruded):
            self._count("intrusion", NONE, event.source)
        elif isinstance(event, LimitReached):
            self._count("limit", NONE, event.reason)

    def _count(self, kind: str, who: i64, name: str) -> None:
        """Members of one group are counted together."""
        key = (kind, "" if who == NONE else self._arena.sheets[who].group, name)
        self._happenings[key] = self._happenings.get(key, 0) + 1
        if key not in self._in_this_fight:
            self._in_this_fight.add(key)
            self._fights_with[key] = self._fights_with.get(key, 0) + 1

    def play(self, agents: list[Agent], seed: i64, number: i64) -> State:
        state = State(self._arena) if self._start is None else self._start.copy()
        try:
            play(seeded_fight(state, seed, number, agents, self))
        except (AgentError, IllegalActionError) as error:
            raise agent_failure(error, seed, number) from error
        self._add_fight(number, state)
        return state

    def play_range(self, agents: list[Agent], seed: i64, start: i64, stop: i64) -> None:
        for number in range(start, stop):
            self.play(agents, seed, number)

    def _add_fight(self, number: i64, state: State) -> None:
        for team in self._teams:
            team.reset()
        for combatant in state.combatants:
            counts, team = self._combatants[combatant.index], self._teams[combatant.team]
            if combatant.role.is_counted and not combatant.role.summoned:
                team.left += min(combatant.points, combatant.role.sheet.points)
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
        self._add_cost(state)
        for index, team in enumerate(self._teams):
            team.add_fight(state.winner == index, state.standing[index] == 0)

        ending = state.ending or ""
        self._endings[ending] = self._endings.get(ending, 0) + 1
        self._note_kind(number, state)
        self._rank(number, state)
        self._events += state.events - (0 if self._start is None else self._start.events)
        self._fights += 1
        self._rounds += state.round
        self._draws += i64(state.winner == NONE)
        self._in_this_fight.clear()
        if self._detail is not None:
            self._detail.add_fight(state, self._outcome(state))
        for place in range(len(self._readings)):
            reading = self._read(self._probes[place])
            self.series[place].append(reading - self._readings[place])
            self._readings[place] = reading

    def _add_cost(self, state: State) -> None:
        """Halfway between the share of its day that the team has spent, and the share that its worst-hit member has."""
        team = self._teams[self._judged]
        spent, whole, worst, deepest = i64(0), i64(0), i64(0), i64(0)
        for each in state.combatants:
            budget = self._combatants[each.index].budget
            if budget is not None:
                own = budget.spent(each)
                spent, whole, worst = spent + own, whole + budget.size, max(worst, WHOLE * own // budget.size)
                deepest = max(deepest, WHOLE * (each.role.points - each.points) // each.role.sheet.points)
                team.rests += rests_taken(each)
                team.cyphers += budget.cyphers_used(each)
        cost = (WHOLE * spent // whole + worst) // 2
        team.cost += cost
        team.cost_squared += cost * cost
        team.worst_hit += deepest

    def _read(self, probe: Probe) -> int:
        count, whose = probe
        if not isinstance(whose, int):
            return (self._happenings if count == "happenings" else self._fights_with).get(whose, 0)
        if count.startswith("team "):
            return int(getattr(self._teams[whose], count[5:]))
        if count in ("rounds", "draws"):
            return self._rounds if count == "rounds" else self._draws
        return int(getattr(self._combatants[whose], count))

    def _outcome(self, state: State) -> str:
        team = self._teams[self._judged]
        if state.winner == self._judged:
            return OUTCOMES[2 if team.dead > 0 else 1 if team.fallen > 0 else 0]
        if state.standing[self._judged] == 0 and team.gone == 0:
            return OUTCOMES[5]
        return OUTCOMES[3 if state.winner == NONE else 4]

    def _note_kind(self, number: i64, state: State) -> None:
        kind = (int(state.winner), int(state.round), int(10 * self._teams[self._judged].share_left() // _SCALE))
        seen = self._kinds.get(kind, 0)
        if seen == 0:
            self._first_of_kind[kind] = number
        self._kinds[kind] = seen + 1

    def _rank(self, number: i64, state: State) -> None:
        """Closest: the winner had least to spare. Worst: a defeat, then deaths, then falls, then the margin."""
        judged = self._teams[self._judged]
        strongest_enemy: i64 = 0
        spare: i64 = 0
        for index, team in enumerate(self._teams):
            if index != self._judged:
                strongest_enemy = max(strongest_enemy, team.share_left())
            if state.standing[index] > 0:
                spare = max(spare, team.share_left())
        if state.winner == NONE:
            spare += _SCALE
        harm = i64(state.winner != self._judged) + i64(state.standing[self._judged] == 0)
        harm = (harm * _SCALE + judged.dead) * _SCALE + judged.fallen
        harm = harm * 4 * _SCALE + strongest_enemy - judged.share_left()
        if self._fights == 0 or spare < self._closest[0]:
            self._closest = (spare, number)
        if self._fights == 0 or -harm < self._worst[0]:
            self._worst = (-harm, number)

    def totals(self) -> Totals:
        counts = {f"team {name}": [getattr(team, name) for team in self._teams] for name in _BY_TEAM}
        for name in ("dealt", "taken", "downs", "deaths", "fights", "fled"):
            counts[name] = [getattr(combatant, name) for combatant in self._combatants]
        return Totals(
            fights=self._fights,
            turns=self._turns,
            events=self._events,
            counts=counts,
            happenings=Counter(self._happenings),
            fights_with=Counter(self._fights_with),
            endings=Counter(self._endings),
            kinds=Counter(self._kinds),
            first_of_kind=self._first_of_kind,
            closest=self._closest,
            worst=self._worst,
            details=None if self._detail is None else self._detail.totals(),
        )
