"""Many days, played in ranges and added up."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Any, Self
from uuid import UUID

from affray.agents.roster import agents_for
from affray.engine.base.terms import DEAD, TRACK
from affray.engine.model.arena import Arena
from affray.engine.model.state import State
from affray.engine.specs.itinerary import PARTY, Itinerary
from affray.engine.specs.members import Pc
from affray.engine.specs.setup import Setup
from affray.engine.start import build_arena
from affray.lab.days.party import (
    ailments,
    can_fight,
    party_of,
    points_of_pcs,
    room_of_pcs,
    strength_of_pcs,
    wounds_borne,
)
from affray.lab.days.playing import CLEARED, DEFEATED, ENDINGS, Door, Fought, PlayedDay, fight_number, play_day
from affray.lab.days.summary import DaySummary, summarise_day
from affray.lab.fights.playing import AFRESH, Opening, opened_with, play_fight, recipe_for
from affray.lab.parallel.jobs import Work
from affray.lab.stats.tally import Tally
from affray.replays.encounter import Encounter
from affray.replays.transcript import Transcript

# A day's kind: how it ended, its fights, its dead PCs, and the tenths of the PCs' strength left.
Kind = tuple[int, int, int, int]


@dataclass(frozen=True)
class DayTotals:
    days: int = 0
    # By a word, and then the place of a door or fight, a member, or whatever else is counted.
    counts: Counter[tuple[Any, ...]] = field(default_factory=Counter)
    kinds: Counter[Kind] = field(default_factory=Counter)
    first_of_kind: dict[Kind, int] = field(default_factory=dict)

    def then(self, later: Self) -> Self:
        firsts = later.first_of_kind | self.first_of_kind
        return type(self)(self.days + later.days, self.counts + later.counts, self.kinds + later.kinds, firsts)

    def under(self, *start: object) -> dict[Any, int]:
        """The counts whose keys start so, by what follows."""
        size = len(start)
        found = {key[size:]: count for key, count in self.counts.items() if key[:size] == start}
        return {key[0] if len(key) == 1 else key: count for key, count in sorted(found.items())}

    def worst(self) -> int:
        """The most deaths, then the earliest defeat, then the least left."""

        def badness(kind: Kind) -> tuple[int, ...]:
            ending, fights, dead, left = kind
            return (
                -dead,
                ENDINGS[ending] != DEFEATED,
                ENDINGS[ending] == CLEARED,
                fights,
                left,
                self.first_of_kind[kind],
            )

        return self.first_of_kind[min(self.kinds, key=badness)]


@dataclass(frozen=True)
class Past:
    """What a forked day shares with its parent: some whole fights, and the opening of the next."""

    parent: UUID
    fights: Sequence[Transcript]
    opening: Opening


@dataclass(frozen=True)
class DayJob(Work[DayTotals]):
    itinerary: Itinerary
    seed: int
    past: Past | None = None

    @cached_property
    def earlier(self) -> list[Encounter]:
        return [Encounter.written_as(each) for each in (self.past.fights if self.past else ())]

    @cached_property
    def starts(self) -> dict[int, State]:
        """Where the fights of a fork's past go on from. It is filled as they are first reached."""
        return {place: each.state for place, each in enumerate(self.earlier)}

    def opening_of(self, place: int) -> Opening:
        return self.past.opening if self.past and place == len(self.earlier) else AFRESH

    def dice_of(self, day: int, place: int) -> tuple[int, int]:
        if place < len(self.earlier):
            return self.earlier[place].recipe.seed, self.earlier[place].fight
        return self.seed, fight_number(day, place)

    def recorded(self, day: int) -> tuple[DaySummary, list[Encounter]]:
        """One day, as records."""
        fights = list(self.earlier)

        def fight(place: int, setup: Setup) -> Fought:
            dice = self.dice_of(day, place)
            if place == len(fights):
                fights.append(play_fight(setup, *dice, self.custom_in(setup), self.opening_of(place)))
            return Fought(fights[place].state, *dice)

        played = play_day(self.itinerary, fight)
        return summarise_day(self.itinerary, day, played, fights), fights

    @cached_property
    def arenas(self) -> list[Arena]:
        """Of the fights as a fresh party would meet them."""
        return [build_arena(leg.setup) for leg in self.itinerary.legs]

    def custom_in(self, setup: Setup) -> Mapping[str, object]:
        return {team.name: self.custom[team.name] for team in setup.teams if team.name in self.custom}

    def play(self, start: int, stop: int) -> DayTotals:
        totals = DayTotals(stop - start)
        for day in range(start, stop):
            fallen: set[str] = set()

            self._count(play_day(self.itinerary, partial(self._fight, day, totals.counts, fallen)), day, totals)
            totals.counts.update(("fell", name) for name in fallen)
            totals.counts["any fell",] += bool(fallen)
        return totals

    def _fight(self, day: int, counts: Counter[tuple[Any, ...]], fallen: set[str], place: int, setup: Setup) -> Fought:
        fresh, opening, dice = self.arenas[place], self.opening_of(place), self.dice_of(day, place)
        if opening.fork is not None and place not in self.starts:
            self.starts[place] = opened_with(recipe_for(setup, self.seed, {}, opening), 0, opening).state
        if (start := self.starts.get(place)) is not None:
            arena = start.arena
        else:
            # The map is the same whoever comes to it.
            arena = fresh if setup is fresh.setup else Arena(setup, fresh.boards, fresh.rules)
        tally = Tally(arena, (), True, start)
        state = tally.play(agents_for(setup, self.custom_in(setup)), *dice)
        totals, team = tally.totals(), arena.teams.index(PARTY)
        pcs = [each for each in state.combatants if each.team == team and each.sheet.is_pc]
        fell = [each for each in pcs if totals.counts["downs"][each.index] and each.role.track < each.sheet.falls_at]
        fallen.update(each.name for each in fell)
        counts["won", place] += state.winner == team
        counts["down", place] += bool(fell)
        counts["death", place] += any(totals.counts["deaths"][each.index] for each in pcs)
        counts["rounds", place, state.round] += 1
        counts["ending", place, state.ending] += 1
        counts.update(("limit", place, key[2]) for key in totals.fights_with if key[0] == "limit")
        for (victims, dealer, source), lost in totals.details.blows.items() if totals.details else ():
            counts["blow", dealer, source] += lost * (victims == team)
        return Fought(state, *dice)

    def _count(self, played: PlayedDay, day: int, totals: DayTotals) -> None:
        counts, fresh = totals.counts, party_of(self.itinerary.legs[0].setup)
        for respite in (each for door in played.doors for each in door.respites if not each.is_rest):
            if respite.by is None:
                counts["blow", "", respite.what] += max(0, respite.wound_points - sum(respite.points.values()))
            else:
                counts["remedy", respite.by, respite.what] += respite.times
                counts["healed", respite.by, respite.what] += sum(max(0, n) for n in respite.points.values())
                counts["paid", respite.by, respite.what] -= sum(min(0, n) for n in respite.points.values())
                counts["mended", respite.by, respite.what] -= sum(min(0, n) for n in (respite.wounds or {}).values())
        stops: list[Door | PlayedDay] = [*played.doors, *([played] if played.ending == CLEARED else [])]
        for place, stop in enumerate(stops):
            counts["points", place, points_of_pcs(fresh, stop.party)[0]] += 1
            counts["room", place, room_of_pcs(fresh, stop.party)[0]] += 1
            counts["strength", place] += strength_of_pcs(fresh, stop.party)
            for number, (member, each, now) in enumerate(zip(fresh, stop.party, stop.members, strict=True)):
                counts["track", place, number, each.track] += 1
                had = {"xp": each.xp, "rests": each.rests, "cyphers": len(each.cyphers), **each.points}
                for word, count in (
                    had | ailments(now) | wounds_borne(member, each) | {"standing": can_fight(member, each)}
                ).items():
                    counts["has", place, number, word] += count
        dead = [
            now.name
            for pc, now in zip(fresh, played.party, strict=True)
            if isinstance(pc, Pc) and now.track == TRACK[DEAD]
        ]
        counts.update(("died", name) for name in dead)
        left, full = strength_of_pcs(fresh, played.party), points_of_pcs(fresh, played.party)[1]
        kind = (ENDINGS.index(played.ending), played.fought, len(dead), 10 * left // full)
        totals.kinds[kind] += 1
        totals.first_of_kind.setdefault(kind, day)
