"""Plays every creature against a party that suits it, and lists whatever a GM would find odd.

A line is a move that is legal in most fights but made in under a fifth, a draw rate over 5%, or an agent that plays
the party clearly worse than `basic` does. The exit status is 1 if a line has no reason in creatures.yaml.
"""

import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import mean, stdev

import yaml

import affray
from affray.engine.queries.attack_legality import can_strike
from affray.lab.parallel.jobs import job_for
from affray.lab.stats.tally import Tally
from affray.scenarios import bestiary

FIGHTS = 200
GLANCE = 40
PACKS = {1: 8, 2: 6, 3: 4, 4: 2}  # by level; any other creature comes alone
CLEARLY = 0.05
REASONS = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text("utf-8"))


class Watcher(affray.Agent):
    """Plays as another agent does, and notes the special moves that were open to it."""

    def __init__(self, agent):
        self.agent, self.legal = agent, set()

    def choose(self, question):
        sheet = question.me.sheet
        for number, move in enumerate(sheet.abilities if isinstance(question, affray.TurnQuestion) else ()):
            if move.is_special and is_legal(question, number):
                self.legal.add((sheet.group, move.name))
        return self.agent.choose(question)


def is_legal(question, number):
    state, me = question.state, question.me
    if me.sheet.abilities[number].hostile:
        return any(foe.can_fight and can_strike(state, me, number, foe) for foe in state.foes_of(me.team))
    return any(question.refusal(affray.Use(me.index, number, each.index)) is None for each in state.combatants)


def suited(slug):
    """Four PCs of the lowest tier for which the fight is not deadly, or else of the sixth."""
    entry = bestiary.entry(slug)
    for tier in range(1, 7):
        scenario = affray.load(party=f"4 tier {tier}", foes=f"{PACKS.get(entry['level'], 1)} {slug}")
        if affray.simulate(scenario, GLANCE, seed=1).verdict.name != "deadly":
            break
    return scenario


def played(scenario, agent):
    """Each fight's score (1 for a win, less 1 if a PC dies), how often each move was legal, and the totals."""
    job = job_for(scenario, 1, {"party": agent})
    tally, foes, scores, legal = Tally(job.arena, (), False), Watcher(job.agents[1]), [], Counter()
    for number in range(FIGHTS):
        state = tally.play([job.agents[0], foes if agent == "typical" else foes.agent], 1, number)
        pcs = [each for each in state.to_dict()["combatants"] if "track" in each]
        scores.append((state.winner == 0) - any(each["track"] == "dead" or "fate" in each for each in pcs))
        legal.update(foes.legal)
        foes.legal.clear()
    return scores, legal, tally.totals()


def oddities(slug):
    scenario = suited(slug)
    runs = {agent: played(scenario, agent) for agent in ("basic", "typical", "tactical")}
    _, legal, totals = runs["typical"]
    found = {}
    for (group, move), fights in sorted(legal.items()):
        made = totals.fights_with["special move", group, move]
        if 2 * fights > FIGHTS > 5 * made:
            found[move] = f"legal in {fights / FIGHTS:.0%} of fights, made in {made / FIGHTS:.0%}"
    if (draws := 1 - sum(totals.counts["team wins"]) / FIGHTS) > CLEARLY:
        found["draws"] = f"{draws:.0%} of fights"
    for agent in ("typical", "tactical"):
        gaps = [own - basic for own, basic in zip(runs[agent][0], runs["basic"][0], strict=True)]
        if mean(gaps) < -max(CLEARLY, 2 * stdev(gaps) / FIGHTS**0.5):
            found[agent] = f"scores {-mean(gaps):.2f} less than basic"
    return [(f"{slug}: {what}", f"{figure} ({scenario.name})") for what, figure in found.items()]


if __name__ == "__main__":
    unexplained = 0
    with ProcessPoolExecutor() as pool:
        for lines in pool.map(oddities, sys.argv[1:] or bestiary.slugs()):
            for line, figure in lines:
                unexplained += line not in REASONS
                print(f"{line}: {figure}\n    {REASONS.get(line, 'NO REASON IS KNOWN')}", flush=True)
    sys.exit(unexplained > 0)
