"""The published duels, and how often intervals cover their exact answers."""

from pathlib import Path

import yaml
from exact import solve

import affray

CASES = Path(__file__).parents[1] / "cases"


def duel(name="duel-plain", **foe):
    scenario = yaml.safe_load((CASES / f"{name}.yaml").read_text())
    scenario["teams"]["foes"]["members"][0].update(foe)
    return scenario


def coverage(scenario, seeds, **plan):
    """Of the party's chance to win, and of the mean rounds."""
    win, rounds = solve(scenario)
    ready = affray.load(scenario)
    results = [affray.simulate(ready, seed=seed, **plan) for seed in range(seeds)]
    return (
        sum(each.teams["party"].win_rate_ci[0] <= win <= each.teams["party"].win_rate_ci[1] for each in results)
        / seeds,
        sum(each.rounds.mean_ci[0] <= rounds <= each.rounds.mean_ci[1] for each in results) / seeds,
    )


def coverage_of_difference(health, other, seeds, fights):
    truth = solve(duel(health=other))[0] - solve(duel(health=health))[0]
    ready, variant = affray.load(duel(health=health)), f"foes.Foe.health={other}"
    found = (affray.compare(ready, variant, fights, seed=seed).variants[0] for seed in range(seeds))
    return sum(low <= truth <= high for low, high in (each.differences["party.win_rate"].ci for each in found)) / seeds


def exact_best(name, goal, healths):
    """The health whose chance is nearest the goal, and by how much the next is further."""
    (miss, best), (second, _), *_ = sorted((abs(solve(duel(name, health=n))[0] - goal), n) for n in healths)
    return best, second - miss
