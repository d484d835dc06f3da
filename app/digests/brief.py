"""A batch's result on one screen."""

from collections.abc import Iterator
from textwrap import shorten

from msgspec.structs import replace

from affray.digests.batch import combatants_table, footer, mishaps_of, plays_table, replays, toll_in_words, wounds_table
from affray.digests.cast import cast_lines
from affray.digests.digest import Digest, Lines, Table
from affray.digests.headline import headline
from affray.engine.rules.gm import MISHAPS
from affray.engine.specs.members import Pc
from affray.engine.specs.setup import Setup
from affray.lab.batch.assumptions import rules_in_words
from affray.lab.batch.result import Result
from affray.words import gaps_by_owner, percent, span, whole_percent

_ROWS = range(6, 1, -1)
_LINES_OF_CAST = 2
_WORTH_A_MENTION = 0.2  # the share of fights


def brief_digests(result: Result, setup: Setup, store: str | None, width: int) -> Iterator[Digest]:
    """Ever shorter. What is not modelled gives way first, and then those who are least at risk."""
    for gap_lines, rows in [(2, _ROWS[0]), *((1, rows) for rows in _ROWS)]:
        yield _digest(result, setup, store, width, gap_lines, rows)


def _digest(result: Result, setup: Setup, store: str | None, width: int, gap_lines: int, rows: int) -> Digest:
    rounds = result.rounds
    length = f"Rounds: usually {rounds.median}; 9 fights in 10 last {rounds.p5} to {rounds.p95}"
    notes = [*toll_in_words(result, setup), ". ".join([length, *_other_endings(result, setup)]), _played(result, setup)]
    blocks: list[Table | Lines] = [
        _chances(result, setup),
        plays_table(result.spread) if result.spread else _most_at_risk(result, setup, rows),
        Lines([*notes, *_gaps(result, setup, max(60, gap_lines * (width - 2) - 15 * (gap_lines - 1)))]),
    ]
    return Digest(
        word=result.verdict.name,
        tone=result.verdict.name,
        team=result.verdict.team,
        # A name that is made of --party and --foes can be long, and the cast says the same.
        name=shorten(result.scenario, max(50, width - 25), placeholder=" ..."),
        lead=[*cast_lines(result.cast, _LINES_OF_CAST, max(40, width)), *headline(result, setup)],
        blocks=blocks,
        footer=f"{footer(result)}. For more, add --details.",
        commands=replays(result, store)[:1],
    )


def _chances(result: Result, setup: Setup) -> Table:
    figures = result.teams[result.verdict.team]
    who = "a PC" if any(team.has_pcs for team in setup.teams) else "anyone"
    chances = {
        "wins": (figures.win_rate, figures.win_rate_ci),
        "wiped out": (figures.wipe_rate, figures.wipe_rate_ci),
        **mishaps_of(figures, "a major wound", f"{who} goes down", f"{who} dies"),
    }
    rows = [
        ("chance", *(percent(rate) for rate, _ in chances.values())),
        ("95% interval", *(span(interval) for _, interval in chances.values())),
    ]
    return Table(("", *chances), rows, "l" + "r" * len(chances))


def _most_at_risk(result: Result, setup: Setup, rows: int) -> Table:
    pcs = {member.name for member in setup.members if isinstance(member, Pc)}
    team = [each for each in result.combatants if each.team == result.verdict.team and (each.name in pcs or not pcs)]
    shown = sorted(team, key=lambda each: (-each.down_rate, -each.damage_taken))[:rows]
    listed = [each for each in team if each in shown]
    table = wounds_table(listed, stands_alone=True) if listed[0].takes_wounds else combatants_table(listed)
    return table if len(shown) == len(team) else replace(table, headings=("Most at risk", *table.headings[1:]))


def _other_endings(result: Result, setup: Setup) -> Iterator[str]:
    figures = result.teams[result.verdict.team]
    endings = {
        "a PC flees": figures.flee_rate if any(team.has_pcs for team in setup.teams) else 0,
        "a follower dies": figures.follower_death_rate,
        "nobody wins": result.draws / result.fights,
    }
    if also := [f"{what} in {percent(rate)}" for what, rate in endings.items() if rate]:
        yield f"Also: {', '.join(also)} of fights"


def _played(result: Result, setup: Setup) -> str:
    players = ", ".join(f"{team} as {agent['name']}" for team, agent in result.agents.items())
    printed = [each for each in result.intrusions if each.name not in MISHAPS and each.rate >= _WORTH_A_MENTION]
    commonest = sorted(printed, key=lambda each: -each.rate)[:2]
    usual = "; ".join(f"{each.name} ({whole_percent(each.rate)})" for each in commonest)
    gm = "the GM intrudes" if setup.has_typical_gm or setup.intrusions else "the GM does not intrude"
    return f"Played: {players}; {gm}{usual and ': '}{usual}. {rules_in_words(setup)}".rstrip(" .")


def _gaps(result: Result, setup: Setup, room: int) -> Iterator[str]:
    if gaps := gaps_by_owner(result.unmodelled):
        # A foe's gaps come first: there are few, and they matter most.
        pcs = tuple(f"{member.group}: " for member in setup.members if isinstance(member, Pc))
        listed = ". ".join(sorted(gaps, key=lambda line: line.startswith(pcs)))
        yield shorten(f"Not modelled: {listed}", room, placeholder=f" ... ({len(result.unmodelled)} in all)")
