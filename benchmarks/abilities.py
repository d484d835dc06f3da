"""Plays every focus, and lists the abilities, cyphers and artifacts that no agent ever uses.

    python benchmarks/abilities.py             # everything
    python benchmarks/abilities.py a-f         # the foci and entries of those letters
    python benchmarks/abilities.py Bash Rages  # or of those names
    python benchmarks/abilities.py --rules cypher-2026 Frenzy

Each focus fights at tiers 1, 3 and 6, and the fights are audited. Each entry, with each of its options, goes to a PC
who meets one kind of fight after another until it is used, starting with those that its own words point to. The exit
status is 1 if a fight fails its audit, or if an unused entry has no reason in abilities.yaml.
"""

import argparse
import re
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from itertools import product
from pathlib import Path

import yaml
from entries import (
    ARSENAL,
    CATALOG,
    OF_2026,
    ONE_HANDED,
    RULES,
    RULES_FLAG,
    SHELVES,
    entry,
    holder,
    is_a_range,
    needed_by,
    options_of,
    selected,
)
from scenes import Clues, fights_at, fights_for

import affray
from affray.lab.parallel.jobs import job_for
from affray.lab.stats.tally import Tally
from affray.replays.audit import audit_fight
from affray.scenarios.characters import catalog
from affray.scenarios.characters.coverage import state_of
from affray.scenarios.characters.shelves import plain_name

FIGHTS = 6
AGENTS = ("tactical", "typical")
PARTNERS = {"power": "Onslaught", "edge": "Onslaught", "by its follower": "Beast Companion"}  # by clue
TYPES = ("Warrior", "Adept", "Explorer", "Speaker")
ALL_WEAPONS = "Practiced With All Weapons"
if OF_2026:
    TYPES = ("Fighter", "Mage", "Rogue", "Cleric")
    ALL_WEAPONS = "Battle Competence"
REASONS = {
    f"{shelf}: {name}": group["why"]
    for group in yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text("utf-8"))
    for shelf in SHELVES
    if not OF_2026
    for name in group.get(shelf, ())
}


class Watcher(affray.Agent):
    """Plays as another agent does, and notes what the first PC attacks with."""

    def __init__(self, agent):
        self.agent, self.used = agent, set()

    def choose(self, question):
        choice = self.agent.choose(question)
        if isinstance(choice, affray.Attack) and choice.who == 0:
            self.used.add(question.me.sheet.abilities[choice.weapon].original)
        return choice


def scenario_of(hero, foes, state, more):
    """The hero has points to spare, so that the cost alone rules nothing out."""
    tier = hero["tier"]
    pools = dict.fromkeys(("might", "speed", "intellect"), 14 + 2 * tier)
    strong = {**hero, **pools, "name": "Hero", "edge": dict.fromkeys(pools, (tier + 1) // 2)}
    friend = {**pools, "name": "Friend", "count": 2, "tier": tier, "attacks": [{"weight": "heavy"}]}
    allies = [{"name": "Ally", **state["ally"]}] if "ally" in state else []
    own = {key: value for key, value in state.items() if key != "ally"}
    if OF_2026 and "current" in own:
        own["wounded"] = {"minor": 2, "moderate": 3, "major": 1}
    party = [strong | own, friend | own | {"cyphers": []}, *allies]
    return affray.load({"rules": RULES, "max_rounds": 12, "teams": {"party": party, "foes": foes}, **more})


def moves_of(hero):
    """The names of what it may choose to do, and of its triggers."""
    sheet = job_for(scenario_of(hero, [{"level": 1}], {}, {}), 1, {}).arena.sheets[0]
    return {each.original for each in sheet.abilities}, {each.name for each in sheet.triggers}


@cache
def usual_moves(needed, tier):
    return moves_of(holder("abilities", "Cypher Use" if OF_2026 else "Scan", tier=tier) | {"granted": list(needed)})


def used_in(scenario, agent):
    job = job_for(scenario, 1, {"party": agent})
    tally, party = Tally(job.arena, (), False), Watcher(job.agents[0])
    for number in range(FIGHTS):
        tally.play([party, job.agents[1]], 1, number)
    return party.used | {name for _, group, name in tally.totals().fights_with if group == "Hero"}


def suited(hero, clues):
    """The hero again, with whatever else the clues say that it needs."""
    for clue in clues.among(*PARTNERS)[:1]:
        yield hero | {"granted": [*hero["granted"], PARTNERS[clue]]}
    if clues.among("unarmed"):
        yield hero | {"weapons": ["fists"]}
    if clues.minds_armor:
        yield hero | {"armor": "none"}
    if clues.among("flying", "ranged attacks"):
        yield hero | {"weapons": ["darts"]}


def is_ever_used(shelf, name, option):
    """Any of its actions, or if it has none then any of its triggers. What has neither is always at work."""
    tier = CATALOG.tiers[plain_name(name)] if shelf == "abilities" else 2
    hero, clues = holder(shelf, name, option, tier=tier), Clues(entry(shelf, name), option)
    usual = usual_moves(tuple(needed_by(entry(shelf, name), (name,))), tier)
    actions, triggers = (own - others for own, others in zip(moves_of(hero), usual, strict=True))
    if not actions and not triggers:
        return True
    armed = hero | {"granted": [ALL_WEAPONS, *hero["granted"]], "shield": True}
    armed |= {"weapons": ONE_HANDED} if OF_2026 else {}
    # Better weapons may crowd it out, so it is also tried with each of the plainest that it can be used with.
    alone = (hero | {"weapons": [each]} for each in ("knife", "darts", "fists", *ARSENAL))
    lean = next((each for each in alone if (actions or triggers) <= set().union(*moves_of(each))), hero)
    for fight, each in product(fights_for(clues, tier), (*suited(lean, clues), lean, armed)):
        scenario = scenario_of(each, *fight)
        if any((actions or triggers) & used_in(scenario, agent) for agent in AGENTS):
            return True
    return False


def unused(found):
    shelf, name = found
    raw, lines = entry(shelf, name), []
    for option in options_of(raw) if state_of(raw) in ("modelled", "partly modelled") else ():
        title = f"{shelf}: {name}{f' ({option})' if option else ''}"
        try:
            lines += [] if is_ever_used(shelf, name, option) else [(title, "never used")]
        except Exception as error:  # so that one failure does not hide the rest
            lines.append((f"{title} fails", repr(error)))
    return lines


def faults(focus):
    """Each tier has another type, and two PCs take the two sides of the focus's choices."""
    if OF_2026:
        sides = [CATALOG.abilities_of(focus)[::-1][side::2] for side in (0, 1)]
    else:
        forks = [offer for tier in range(1, 7) for offer in catalog.focus_tier(focus, tier) if offer[1:]]
        sides = [[each[side] for each in forks] for side in (0, 1)]
    lines = []
    for number, tier in enumerate((1, 3, 6)):
        hero = {"character": f"{TYPES[(len(focus) + number) % 4]} who {focus}", "tier": tier}
        party = [hero | {"name": f"PC {side}", "prefer": list(map(plain_name, sides[side]))} for side in (0, 1)]
        try:
            for (foes, _, more), agent in zip(fights_at(tier)[:3], (*AGENTS, "random"), strict=True):
                scenario = affray.load(
                    {"rules": RULES, "max_rounds": 20, "teams": {"party": party, "foes": foes}, **more}
                )
                check = audit_fight(affray.run(scenario, seed=tier, agents={"party": agent}).transcript)
                lines += [] if check.status == "passed" else [(f"{focus}, tier {tier}, fails its audit", repr(check))]
        except Exception as error:
            lines.append((f"{focus}, tier {tier}, fails", repr(error)))
    return lines


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter, parents=[RULES_FLAG]
    )
    parser.add_argument("which", nargs="*")
    words = parser.parse_args().which
    named = {word: CATALOG.index("foci").find(word) for word in words}
    foci = [
        focus
        for focus in CATALOG.section("foci")
        if not words or focus in named.values() or any(is_a_range(w) and re.match(f"(?i)[{w}]", focus) for w in words)
    ]
    rest = [word for word in words if named[word] is None]
    entries = selected(rest) if rest or not words else []
    unexplained = 0
    with ProcessPoolExecutor() as pool:
        for results in (pool.map(faults, foci), pool.map(unused, entries, chunksize=4)):
            for line, what in (each for lines in results for each in lines):
                unexplained += line not in REASONS
                print(f"{line}: {what}\n    {REASONS.get(line, 'NO REASON IS KNOWN')}", flush=True)
    print(f"{len(foci)} foci and {len(entries)} entries; {unexplained} lines have no reason.")
    sys.exit(unexplained > 0)
