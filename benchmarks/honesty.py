"""How often intervals cover the exact answer to a duel, and how often `balance` finds the exact value."""

import sys
from pathlib import Path

import affray

sys.path.append(str(Path(__file__).parents[1] / "tests" / "support"))

from duels import coverage, coverage_of_difference, duel, exact_best
from exact import solve

SEEDS = 1_000
PLANS = ({"fights": 500}, {"fights": 2_000}, {"precision": "2%"})

if __name__ == "__main__":
    for scenario in (duel(), duel("duel-effort"), *(duel(health=health) for health in (36, 45, 50, 60))):
        shares = ["{:.1%} ({:.1%})".format(*coverage(scenario, SEEDS, **plan)) for plan in PLANS]
        print(f"| {solve(scenario)[0]:.2%} | {' | '.join(shares)} |", flush=True)
    print("differences:", [coverage_of_difference(18, other, SEEDS, 1_000) for other in (19, 24)], flush=True)
    for name in ("duel-plain", "duel-effort"):
        for goal in (0.1, 0.3, 0.5, 0.7, 0.9):
            best, lead = exact_best(name, goal, range(1, 41))
            aim = (f"party.win_rate={goal}", "foes.Foe.health=1..40")
            values = [affray.balance(duel(name), *aim, seed=seed).value for seed in range(20)]
            # Several values may give the very same fight.
            hits = sum(solve(duel(name, health=each)) == solve(duel(name, health=best)) for each in values)
            print(
                f"{name} at {goal}: health {best}, ahead by {100 * lead:.2f} points, found in {hits} of 20", flush=True
            )
