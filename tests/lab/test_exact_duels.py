"""The simulator against an exact solver that shares no code with it."""

import random
from math import sqrt
from pathlib import Path

import pytest
import yaml
from exact import STATS, solve
from table import scenario

import affray
from affray.engine.terms import COMPILED

CASES = Path(__file__).parents[1] / "cases"
FIGHTS = 200_000 if COMPILED else 400
PUBLISHED = [("duel-plain", 0.4416, 9.0572), ("duel-effort", 0.2436, 6.1108)]


def case(name):
    return yaml.safe_load((CASES / f"{name}.yaml").read_text())


def invent_duel(seed):
    dice = random.Random(seed)
    grades = ["trained", "specialized", "inability"]
    weapon = {"name": "tool", "weight": dice.choice(["light", "medium", "heavy"])}
    hero = {
        **{stat: dice.randint(5, 12) for stat in STATS},
        "effort": dice.randint(1, 3),
        "edge": {stat: dice.randint(0, 3) for stat in STATS},
        "armor": dice.choice([0, 1, "light", "medium", "heavy"]),
        "armor_practice": dice.randint(0, 2),
        "shield": dice.random() < 0.4,
        "skills": {skill: dice.choice(grades) for skill in dice.sample(["tool", "initiative", "speed defense"], 1)},
        "attacks": [weapon | dice.choice([{}, {"stat": "speed"}, {"range": "long"}])],
    }
    claw = {"damage": dice.randint(4, 8), "type": dice.choice([*STATS, "might", "ambient"])}
    foe = {
        "level": dice.randint(3, 5),
        "health": dice.randint(8, 20),
        "armor": dice.randint(0, 1),
        "levels": {dice.choice(["attack", "initiative", "speed defense"]): dice.randint(2, 5)},
        "attacks": [claw | {"defense": dice.choice([*STATS, "speed"])}],
    }
    agent = {"name": "basic", **{roll: dice.randint(0, 1) for roll in ("attack", "damage", "defense")}}
    return scenario({"agent": agent, "members": [hero]}, {"members": [foe]}, max_rounds=10_000)


def assert_agrees(duel, fights):
    win, rounds = solve(duel)
    result = affray.simulate(duel, fights, seed=1)
    low, high = result.rounds.mean_ci
    # Four standard errors, and one fight's grace where the chance is near 0 or 1.
    assert result.teams["party"].win_rate == pytest.approx(
        win, abs=4 * sqrt(abs(win * (1 - win)) / fights) + 1 / fights
    )
    assert result.rounds.mean == pytest.approx(rounds, abs=high - low)


@pytest.mark.parametrize(("name", "win", "rounds"), PUBLISHED)
def test_the_solver_gives_the_published_answers(name, win, rounds):
    assert solve(case(name)) == pytest.approx((win, rounds), abs=0.00005)


@pytest.mark.parametrize("name", [name for name, *_ in PUBLISHED])
def test_the_published_duels(name):
    assert_agrees(case(name), FIGHTS)


@pytest.mark.parametrize("seed", range(40 if COMPILED else 6))
def test_invented_duels(seed):
    assert_agrees(invent_duel(seed), FIGHTS // 4)
