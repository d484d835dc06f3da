"""Rewrites the tables of docs/fair-fights.md: those of the rulesets that are named, or else all."""

import re
import sys
from bisect import bisect_left
from functools import cache
from pathlib import Path

import affray

PAGE = Path(__file__).parents[1] / "docs" / "fair-fights.md"
LEVELS = range(1, 11)
MOST = 24
LADDER = {"trivial": 0, "easy": 1, "fair": 2, "hard": 3, "stalemate": 3, "deadly": 4}
RULE_OF_THUMB = {
    "a nuisance": ["12 level 1", "16 level 1"],
    "a challenge": ["12 level 2"],
    "interesting": ["4 level 3", "8 level 3", "2 level 4", "3 level 4", "1 level 5"],
    "serious": ["1 level 6"],
    "likely to win": ["1 level 7", "1 level 8"],
    "wins easily": ["1 level 9", "1 level 10"],
}
AGREES_WITH = {
    "a nuisance": ("trivial", "easy"),
    "a challenge": ("easy", "fair"),
    "interesting": ("easy", "fair"),
    "serious": ("fair", "hard"),
    "likely to win": ("hard", "deadly"),
    "wins easily": ("deadly",),
}
TABLES = {"4 PCs": (4, "typical"), "5 PCs": (5, "typical"), "4, careless": (4, "casual"), "4, sharp": (4, "tactical")}


@cache
def played(party, foes, fights, agent="typical", rules="core"):
    scenario = affray.load(party=party, foes=foes, rules=rules)
    return affray.simulate(scenario, fights, seed=1, workers=None, agents={"party": agent})


def is_at_least(verdict, party, foes, rules):
    """More fights are played only while sampling error could change the answer. Those with wounds are slower."""
    for fights in (100, 200) if rules == "cypher-2026" else (100, 300, 1_000):
        found = played(party, foes, fights, rules=rules).verdict
        if len({LADDER[name] >= LADDER[verdict] for name in (found.name, *found.could_be)}) == 1:
            break
    return LADDER[found.name] >= LADDER[verdict]


def fewest(verdict, party, level, start, rules):
    """The least count from `start` up that is so dangerous, or MOST + 1. Small groups, being quick, come first."""

    def suffices(count):
        return is_at_least(verdict, party, f"{count} level {level}", rules)

    low, high = start, start
    while low <= MOST and not suffices(min(high, MOST)):
        low, high = min(high, MOST) + 1, high + max(1, high // 2)
    return low + bisect_left(range(low, min(high, MOST)), True, key=suffices)


def row(party, rules):
    cells, fair = [], 1
    # Weaker creatures never need to be fewer, so each level starts from the answer for the one above it.
    for level in reversed(LEVELS):
        fair = fewest("fair", party, level, fair, rules)
        hard = fewest("hard", party, level, fair, rules)
        if fair > MOST:
            cells.append("·")
        elif hard > MOST:
            cells.append(f"{fair}+")
        elif hard == fair:
            cells.append("none" if fair == 1 else f"{fair - 1}/{fair}")
        else:
            cells.append(str(fair) if hard == fair + 1 else f"{fair}\N{EN DASH}{hard - 1}")
    print(party, cells[::-1], file=sys.stderr)
    return cells[::-1]


def fair_fights(rules):
    yield ["Tier", "PCs", *(f"Level {level}" if level == 1 else level for level in LEVELS)]
    for tier in range(1, 7):
        for size in (3, 4, 5):
            yield [tier, size, *row(f"{size} tier {tier}", rules)]


def beside(claim, result):
    verdict = result.verdict.name
    word = verdict if verdict in AGREES_WITH[claim] else f"**{verdict}**"
    return f"{word}: {result.toll.cost:.0%}, {result.teams['party'].win_rate:.0%}"


def rule_of_thumb():
    yield ["Foes", "The rule of thumb", *TABLES]
    for claim, groups in RULE_OF_THUMB.items():
        for foes in groups:
            results = [played(f"{size} tier 1", foes, 2_000, agent) for size, agent in TABLES.values()]
            yield [foes, claim, *(beside(claim, each) for each in results)]


def markdown(rows):
    heading, *body = rows
    return "".join(f"| {' | '.join(map(str, cells))} |\n" for cells in (heading, ["---"] * len(heading), *body))


def rewrite_the_table_under(heading, rows):
    table = markdown(rows)
    first_table = rf"^(#+ {re.escape(heading)}\n(?:(?!\|).*\n)*)(?:\|.*\n)+"
    page = PAGE.read_text("utf-8")
    PAGE.write_text(re.sub(first_table, lambda old: old[1] + table, page, count=1, flags=re.M), "utf-8")


if __name__ == "__main__":
    wanted = sys.argv[1:] or ["core", "cypher-2026"]
    if "core" in wanted:
        rewrite_the_table_under("How many make a fair fight?", fair_fights("core"))
        rewrite_the_table_under("The comparison", rule_of_thumb())
    if "cypher-2026" in wanted:
        rewrite_the_table_under("Under the 2026 edition", fair_fights("cypher-2026"))
