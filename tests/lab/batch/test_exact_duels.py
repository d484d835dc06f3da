"""The simulator against an exact solver that shares no code with it."""

import random
from math import sqrt

import pytest
from duels import duel as case
from exact import solve
from exact_customs import solve_customs
from exact_wounds import follow, solve_wounds
from invent import invent_duel, invent_duel_2026

import affray
from affray.engine.base.terms import COMPILED
from affray.engine.events.plain_events import Rolled

FIGHTS = 200_000 if COMPILED else 400
PUBLISHED = [("duel-plain", 0.4416, 9.0572), ("duel-effort", 0.2436, 6.1108)]
PUBLISHED_2026 = [("duel-2026-block", 0.6658, 8.2781), ("duel-2026-dodge", 0.2156, 8.2107)]


def assert_agrees(duel, fights, solver=solve):
    win, rounds = solver(duel)
    result = affray.simulate(duel, fights, seed=1)
    low, high = result.rounds.mean_ci
    # Four standard errors, and one fight's grace where the chance is near 0 or 1.
    assert result.teams["party"].win_rate == pytest.approx(
        win, abs=4 * sqrt(abs(win * (1 - win)) / fights) + 1 / fights
    )
    assert result.rounds.mean == pytest.approx(rounds, abs=4 * (high - low) / (2 * 1.96))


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


@pytest.mark.parametrize(("name", "win", "rounds"), PUBLISHED_2026)
def test_the_solver_of_the_2026_edition_gives_the_published_answers(name, win, rounds):
    assert solve_wounds(case(name)) == pytest.approx((win, rounds), abs=0.00005)


@pytest.mark.parametrize("name", [name for name, *_ in PUBLISHED_2026])
def test_the_published_2026_duels(name):
    assert_agrees(case(name), FIGHTS, solve_wounds)


@pytest.mark.parametrize("seed", range(30 if COMPILED else 3))
def test_invented_2026_duels(seed):
    assert_agrees(invent_duel_2026(seed), FIGHTS // 4, solve_wounds)


@pytest.mark.parametrize("first", range(0, 300 if COMPILED else 60, 20))
def test_on_the_same_rolls_a_2026_duel_ends_just_as_the_solvers_does(first):
    """This shows a slip that is too small for any rate to show."""
    for seed in range(first, first + 20):
        duel = invent_duel_2026(seed)
        ready = affray.load(duel)
        for fight in (affray.run(ready, seed=number) for number in range(3 * seed, 3 * seed + 3)):
            rolls = [event.natural for event in fight.events if isinstance(event, Rolled) and event.natural]
            (hero, foe), (end, rounds) = fight.state.combatants, follow(duel, rolls)
            room = tuple(hero.sheet.wounds.of(severity) - hero.wounds.of(severity) for severity in (1, 2, 3))
            played = (hero.might, hero.speed, hero.intellect), room, foe.health, fight.state.round
            assert played == (end.pools, end.room, end.health, rounds), seed
