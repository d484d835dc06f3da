"""The charts of a batch that was played in detail."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import accumulate

from affray.digests.batch import falls_otherwise
from affray.digests.digest import Bars, Chart, Curves, Histogram
from affray.engine.model.arena import Arena
from affray.lab.batch.result import CombatantResult, summarise
from affray.lab.stats.counts import full_points, judged_team
from affray.lab.stats.intervals import Estimate, percentile
from affray.lab.stats.totals import OUTCOMES, Totals
from affray.lab.stats.wound_counts import full_room

_MOST_LINES = 6  # as many as there are colours
_OUTCOME_TONES = ("easy", "fair", "hard", "stalemate", "hard", "deadly")


def batch_charts(arena: Arena, totals: Totals) -> Iterator[Chart]:
    assert totals.details is not None
    result, details, fights = summarise(arena, 0, totals), totals.details, totals.fights
    judged = judged_team(arena)
    team = arena.teams[judged]
    outcomes = [(name, details.outcomes[place] / fights, _OUTCOME_TONES[place]) for place, name in enumerate(OUTCOMES)]
    is_wounded = result.teams[team].takes_wounds
    yield Bars(f"Outcomes for {team}{' (a major wound counts as down)' * is_wounded}", outcomes)
    yield Histogram("Rounds", result.rounds.histogram, "the round in which the fight ends")
    rounds = range(percentile(result.rounds.histogram, 99) + 1)

    def curve(shifts: Counter[tuple[int, int]], number: int, full: int) -> dict[int, Estimate]:
        levels = accumulate(shifts[number, each] for each in rounds)
        return {round_: Estimate(points / (fights * full), None) for round_, points in enumerate(levels)}

    left: dict[str, dict[int, Estimate]] = {}
    shown = 0
    for number, name in sorted(enumerate(arena.teams), key=lambda each: each[0] != judged):
        own = {name: curve(details.shifts, number, full_points(arena, number))}
        if room := full_room(arena, number):
            own = {f"{name}: room for wounds": curve(details.room_shifts, number, room), f"{name}: pools": own[name]}
        if len(left) + len(own) <= _MOST_LINES:
            left, shown = left | own, shown + 1
    some = f" ({shown} of {len(arena.teams)} teams)" if shown < len(arena.teams) else ""
    title = f"{'Wounds, pools' if is_wounded else 'Pools'} and health over time{some}"
    yield Curves(title, left, "mean share left after each round")
    members = sorted((each for each in result.combatants if each.team == team), key=lambda each: -each.down_rate)
    if is_wounded:
        yield from _wound_charts([each for each in members if each.takes_wounds])
    if not is_wounded or any(map(falls_otherwise, members)):
        yield falls_chart((each.name, each.down_rate, each.death_rate) for each in members)
    unit = f"in points a fight{' (wounds count 3, 6 and 10)' * is_wounded}"
    blows = ((by, source, lost / fights) for (victims, by, source), lost in details.blows.items() if victims == judged)
    yield harm_chart(f"What dealt the damage to {team}, {unit}", blows)
    blows = ((by, source, lost / fights) for (victims, by, source), lost in details.blows.items() if victims != judged)
    yield harm_chart("What dealt the damage to its foes, in points a fight", blows)


def _wound_charts(pcs: list[CombatantResult]) -> Iterator[Chart]:
    majors = [(each.name, each.major_wound_rate or 0.0, "fair") for each in pcs]
    deaths = [] if any(map(falls_otherwise, pcs)) else [each.death_rate for each in pcs]
    yield Bars("Who takes a major wound", majors, deaths=deaths, fall="takes a major wound")
    tones = {"minor": "easy", "moderate": "fair", "major": "deadly"}
    carried = [(name, sum(getattr(each, f"{name}_wounds") for each in pcs), tone) for name, tone in tones.items()]
    yield Bars("Wounds carried out of a fight, by all the PCs", carried, is_share=False)


def falls_chart(members: Iterable[tuple[str, float, float]]) -> Chart:
    rows = list(members)
    return Bars("Who goes down", [(name, down, "fair") for name, down, _ in rows], deaths=[each[2] for each in rows])


def harm_chart(title: str, blows: Iterable[tuple[str | None, str, float]]) -> Chart:
    points: dict[str, float] = {}
    for by, source, lost in blows:
        name = f"{by}: {source}" if by else source
        points[name] = points.get(name, 0) + lost
    ranked = [(name, points[name], "series0") for name in sorted(points, key=lambda name: -points[name])]
    return Bars(title, ranked or [("nothing", 0.0, "series0")], is_share=False)
