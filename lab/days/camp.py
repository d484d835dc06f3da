"""The party by itself, with nobody to fight, and an account of what happens to it there."""

from collections.abc import Iterator
from contextlib import contextmanager

from msgspec.structs import replace

from affray.engine.base.dice import Dice
from affray.engine.base.terms import HERE, MAJOR, MINOR, MODERATE, SEVERITIES, STATS, TRACK
from affray.engine.core.fight import Fight, Listener
from affray.engine.core.questions import Agent, EffortQuestion, Question, SplitQuestion
from affray.engine.events.actions import Choice
from affray.engine.events.reactions import Split
from affray.engine.model.arena import Arena
from affray.engine.model.combatant import Combatant
from affray.engine.model.marks import CONDITIONS, SWOLLEN
from affray.engine.model.state import State
from affray.engine.model.wounds import points_of
from affray.engine.queries.legality import room_in
from affray.engine.rules.conditions import afflict
from affray.engine.specs.itinerary import PARTY
from affray.engine.specs.setup import Team
from affray.engine.specs.values import Terse
from affray.lab.days.lasting import lingers
from affray.lab.days.party import as_it_stands, party_in


class Respite(Terse, frozen=True):
    """What a rest, a remedy, a day of disease or the like did to one member."""

    who: str
    what: str
    is_rest: bool
    points: dict[str, int]  # gained or lost
    track: str  # afterwards
    by: str | None = None  # whose ability or cypher it was
    times: int = 0  # how often that was used on this member
    xp: int = 0  # gained or lost
    lasting: int = 0  # points of lasting damage that it left
    wounds: dict[str, int] | None = None  # taken or, below 0, mended, if it takes wounds

    @property
    def wound_points(self) -> int:
        return sum(count * points_of(SEVERITIES.index(severity)) for severity, count in (self.wounds or {}).items())


class CampAgent(Agent):
    """Spends no XP, and at most half of a pool on Effort. On a task of its own choosing, no more than `effort`."""

    def __init__(self) -> None:
        self.effort = 0
        self.could_try_harder = False

    @contextmanager
    def trying(self, effort: int) -> Iterator[None]:
        self.effort = effort
        yield
        self.effort = 0

    def choose(self, question: Question) -> Choice:
        me = question.me
        if isinstance(question, SplitQuestion):
            return Split(me.index, *_shares(me, question.points))
        if isinstance(question, EffortQuestion):
            rules, task = question.state.arena.rules, question.task
            spare = me.pool(task.stat) // 2
            levels = [n for n in range(me.sheet.effort + 1) if rules.cost(me, task.stat, n, 0) <= spare]
            legal = [n for n in levels if question.refusal(question.answer(n)) is None]
            surest = max(legal, key=question.chance, default=0)
            if task.is_defense:
                return question.answer(surest)
            self.could_try_harder = surest > self.effort
            return question.answer(min(surest, self.effort))
        return question.options()[0]


def _shares(pc: Combatant, points: int) -> list[int]:
    """Each point goes to the pool that is then emptiest for its size."""
    shares = [0, 0, 0]
    for _ in range(points):
        roomy = (stat for stat in range(len(STATS)) if shares[stat] < room_in(pc, stat))
        shares[min(roomy, key=lambda stat: int(pc.pool(stat) + shares[stat]) / int(pc.sheet.pool(stat)))] += 1
    return shares


class Camp:
    def __init__(self, state: State, dice: Dice, luck: Dice, respites: list[Respite]) -> None:
        self.state, self.respites, self._dice = state, respites, dice
        self.agent = CampAgent()
        self.fight = self.fight_on(state, dice, luck, Listener())
        self.party = party_in(state)

    def fight_on(self, state: State, dice: Dice, luck: Dice, listener: Listener) -> Fight:
        agents: list[Agent] = [self.agent] * max(2, len(state.arena.teams))
        return Fight(state, dice, luck, agents, listener)

    def apart(self) -> "Camp":
        """Away from the foes, the goals and the GM's intrusions, with the fallen carried along."""
        old = self.state.arena
        members = tuple(replace(as_it_stands(self.state, each), arrives=None, awareness="aware") for each in self.party)
        setup = replace(old.setup, teams=(Team(PARTY, members),), tasks=(), objects=(), intrusions=(), gm="hands off")
        state = State(Arena(setup, old.boards, old.rules))
        state.draws = self.state.draws
        camp = Camp(state, self._dice, self.fight.luck, self.respites)
        for now, before in zip(camp.party, self.party, strict=True):
            state.set_standing(now, before.track, HERE)
            for effect in now.sheet.conditions:
                is_its_nature = effect.condition not in CONDITIONS and effect.marks & SWOLLEN == 0
                if is_its_nature or lingers(effect.spec):
                    afflict(camp.fight, now, None, effect)
        camp.fight.cues.clear()
        camp.gather()
        return camp

    def gather(self) -> None:
        for each in self.party:
            each.set_down_at(self.party[0].zone)

    @contextmanager
    def noting(
        self, what: str, subject: Combatant | None, *, by: Combatant | None = None, is_rest: bool = False
    ) -> Iterator[None]:
        """Takes down what happens to the `subject`, even if that is nothing, and to anyone else who is changed."""
        before = [(_figures(each), each.track) for each in self.party]
        yield
        for each, (was, track) in zip(self.party, before, strict=True):
            points = {key: now - was[key] for key, now in _figures(each).items() if now != was[key]}
            if points or each.track != track or each is subject:
                xp, lasting = points.pop("xp", 0), max(0, points.pop("lasting", 0))
                user, times = (by.name, int(each is subject)) if by else (None, 0)
                wounds = {key: points.pop(key) for key in SEVERITIES if key in points}
                respite = Respite(each.name, what, is_rest, points, TRACK[each.track], user, times, xp, lasting)
                self._add(replace(respite, wounds=wounds) if each.sheet.has_wounds else respite)

    def _add(self, new: Respite) -> None:
        """A remedy that is used again and again makes one entry."""
        place = max((n for n, each in enumerate(self.respites) if each.who == new.who), default=None)
        if place is None or new.by is None or ((old := self.respites[place]).by, old.what) != (new.by, new.what):
            self.respites.append(new)
            return
        wounds = None if old.wounds is None or new.wounds is None else _added(old.wounds, new.wounds)
        counts = {key: getattr(old, key) + getattr(new, key) for key in ("times", "xp", "lasting")}
        self.respites[place] = replace(new, points=_added(old.points, new.points), wounds=wounds, **counts)


def _added(old: dict[str, int], new: dict[str, int]) -> dict[str, int]:
    return {key: total for key in old | new if (total := old.get(key, 0) + new.get(key, 0))}


def _figures(who: Combatant) -> dict[str, int]:
    pools = {pool: getattr(who, pool) for pool in (STATS if who.sheet.is_pc else ("health",))}
    if who.sheet.has_wounds:
        pools |= {SEVERITIES[severity]: who.wounds.of(severity) for severity in (MINOR, MODERATE, MAJOR)}
    return pools | {"xp": who.xp, "lasting": sum(who.lost_for_good(stat) for stat in range(len(STATS)))}
