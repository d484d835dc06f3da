"""A tournament's ranking, and its win rates scenario by scenario."""

from collections.abc import Sequence

from affray.digests.cast import cast_in_words
from affray.digests.digest import Digest, Table
from affray.digests.studies import unless_clear, with_fights
from affray.engine.specs.setup import Setup
from affray.lab.batch.cast import cast_of
from affray.lab.studies.tournament import Entrant, Tournament
from affray.words import counted, percent, span

_LINES_FOR_EACH = 2


def tournament_digest(result: Tournament, setups: Sequence[Setup]) -> Digest:
    ranking = result.ranking
    scenarios = ranking[0].scenarios
    overall = [
        (str(each.rank), each.agent, percent(each.win_rate), span(each.win_rate_ci), _lead(each)) for each in ranking
    ]
    by_scenario = [
        (score.scenario, score.team, *(percent(each.scenarios[place].win_rate) for each in ranking))
        for place, score in enumerate(scenarios)
    ]
    widest = max(high - low for each in ranking for low, high in (score.win_rate_ci for score in each.scenarios))
    note = f"Each is within about {50 * widest:.1f} points."
    headings = ("", "agent", "wins", "95% interval", "lead over the next, in points")
    fights = [each.fights for each in ranking]
    of_what = unless_clear("for each agent in each scenario", fights, result.fights)
    return Digest(
        name=f"Mean chance to win over {counted(len(scenarios), 'scenario')}",
        lead=[f"{setup.name}. {cast_in_words(cast_of(setup), _LINES_FOR_EACH)}" for setup in setups],
        blocks=[
            with_fights(Table(headings, overall, "rlrll"), fights, result.fights),
            Table(
                ("scenario", "team", *(each.agent for each in ranking)),
                by_scenario,
                "ll" + "r" * len(ranking),
                note=note,
            ),
        ],
        footer=f"{counted(result.fights, 'fight')} {of_what}, seed {result.seed}",
    )


def _lead(entrant: Entrant) -> str:
    if entrant.lead is None:
        return ""
    if entrant.lead_ci is None:
        return f"{100 * entrant.lead:.1f}, too few fights to tell"
    low, high = entrant.lead_ci
    return (
        f"{100 * entrant.lead:.1f} ({100 * low:.1f} to {100 * high:.1f}){'' if low > 0 else ', within sampling error'}"
    )
