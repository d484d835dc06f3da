"""The simulator against an exact solver that shares no code with it."""

import random
from math import sqrt

import pytest
from duels import duel as case
from exact import solve
from exact_customs import solve_customs
from invent import invent_duel

import affray
from affray.engine.base.terms import COMPILED

FIGHTS = 200_000 if COMPILED else 400
PUBLISHED = [("duel-plain", 0.4416, 9.0572), ("duel-effort", 0.2436, 6.1108)]


def assert_agrees(duel, fights, solver=solve):
    win, rounds = solver(duel)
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


@pytest.mark.parametrize(("name", "win", "rounds"), [*PUBLISHED, ("duel-streamlined", 0.4023, 12.9946)])
def test_the_solver_of_other_rules_gives_the_published_answers(name, win, rounds):
    assert solve_customs(case(name)) == pytest.approx((win, rounds), abs=0.00005)


def test_the_published_streamlined_duel():
    assert_agrees(case("duel-streamlined"), FIGHTS, solve_customs)


@pytest.mark.parametrize("seed", range(60 if COMPILED else 6))
def test_invented_duels_under_any_rules(seed):
    duel, dice = invent_duel(seed), random.Random(seed)
    rules, own = ("streamlined", ["special-rolls", "trinary"]) if seed % 3 else ("core", ["major-d6"])
    options = [each for each in (*own, "damage-dice", "weapon-distinctions", "extended-range") if dice.random() < 0.5]
    (hero,), (foe,) = (team["members"] for team in duel["teams"].values())
    for each in (hero, foe):
        each["attacks"][0]["kind"] = dice.sample(["slashing", "stabbing", "crushing", "reaching"], dice.randint(1, 2))
    foe |= {"armor": dice.randint(0, 3)} if seed % 3 else {"levels": {"attack": dice.choice([4, 7, 8])}}
    assert_agrees(duel | {"rules": rules, "options": options}, FIGHTS // 4, solve_customs)
