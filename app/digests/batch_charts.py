"""The charts of a batch that was played in detail."""

from collections.abc import Iterable, Iterator
from itertools import accumulate

from affray.digests.digest import Bars, Chart, Curves, Histogram
from affray.engine.model.arena import Arena
from affray.lab.batch.result import summarise
from affray.lab.stats.counts import full_points, judged_team
from affray.lab.stats.intervals import Estimate, percentile
from affray.lab.stats.totals import OUTCOMES, Totals

_MOST_LINES = 6  # as many as there are colours
_OUTCOME_TONES = ("easy", "fair", "hard", "stalemate", "hard", "deadly")


def batch_charts(arena: Arena, totals: Totals) -> Iterator[Chart]:
    assert totals.details is not None
    result, details, fights = summarise(arena, 0, totals), totals.details, totals.fights
    judged = judged_team(arena)
    team = arena.teams[judged]
    outcomes = [(name, details.outcomes[place] / fights, _OUTCOME_TONES[place]) for place, name in enumerate(OUTCOMES)]
    yield Bars(f"Outcomes for {team}", outcomes)
    yield Histogram("Rounds", result.rounds.histogram, "the round in which the fight ends")
    rounds = range(percentile(result.rounds.histogram, 99) + 1)
    left = {
        name: {
            round_: Estimate(points / (fights * full_points(arena, number)), None)
            for round_, points in enumerate(accumulate(details.shifts[number, each] for each in rounds))
        }
        for number, name in sorted(enumerate(arena.teams), key=lambda each: each[0] != judged)[:_MOST_LINES]
    }
    some = f" ({len(left)} of {len(arena.teams)} teams)" if len(left) < len(arena.teams) else ""
    yield Curves(f"Pools and health over time{some}", left, "mean share left after each round")
    members = sorted((each for each in result.combatants if each.team == team), key=lambda each: -each.down_rate)
    yield falls_chart((each.name, each.down_rate, each.death_rate) for each in members)
    blows = ((by, source, lost / fights) for (victims, by, source), lost in details.blows.items() if victims == judged)
    yield harm_chart(f"What dealt the damage to {team}, in points a fight", blows)
    blows = ((by, source, lost / fights) for (victims, by, source), lost in details.blows.items() if victims != judged)
    yield harm_chart("What dealt the damage to its foes, in points a fight", blows)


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
