"""The simulator against an exact solver that shares no code with it."""

from math import sqrt

import pytest
from duels import duel as case
from exact import solve
from invent import invent_duel

import affray
from affray.engine.terms import COMPILED

FIGHTS = 200_000 if COMPILED else 400
PUBLISHED = [("duel-plain", 0.4416, 9.0572), ("duel-effort", 0.2436, 6.1108)]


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
