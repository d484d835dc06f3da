"""95% intervals cover the truth about 95% of the time. benchmarks/honesty.py measures it more finely."""

from math import comb, exp, sqrt

import pytest
from duels import coverage, coverage_of_difference, duel
from exact import solve

import affray
from affray.engine.base.terms import COMPILED
from affray.lab.stats.intervals import difference_of_rates, percentile_with_interval, rate_interval

SEEDS = 300
compiled_only = pytest.mark.skipif(not COMPILED, reason="it takes a million fights")


def about_95(share, most=0.985):
    return 0.95 - 3 * sqrt(0.95 * 0.05 / SEEDS) <= share <= most


@pytest.mark.parametrize("expected", [0.05, 0.1, 0.17, 0.35, 0.54, 0.8, 1, 2, 3, 5, 10, 50])
def test_a_rare_event_is_covered(expected):
    trials, chance = 1_000, expected / 1_000
    covering = [n for n in range(120) if rate_interval(n, trials)[0] <= chance <= rate_interval(n, trials)[1]]
    assert sum(comb(trials, n) * chance**n * (1 - chance) ** (trials - n) for n in covering) > 0.92


def test_the_bounds_for_the_rarest_events_are_poissons_and_mirrored():
    one, two = rate_interval(1, 1_000)[0] * 1_000, rate_interval(2, 1_000)[0] * 1_000
    assert (exp(-one), exp(-two) * (1 + two)) == pytest.approx((0.95, 0.95), abs=1e-5)
    assert rate_interval(998, 1_000)[1] == pytest.approx(1 - two / 1_000)


def test_pairs_that_never_differ_do_not_prove_that_nothing_does():
    # Both adjusted shares are 1/100, so the margin is 1.96 * sqrt(0.02 / 100).
    assert difference_of_rates(0, 0, 98).ci == pytest.approx((-0.02772, 0.02772), abs=1e-5)


def test_a_medians_interval_is_that_of_the_tables():
    # Of 100 values, the 40th and the 61st.
    assert percentile_with_interval(dict.fromkeys(range(1, 101), 1), 50).ci == (40, 61)


@compiled_only
@pytest.mark.parametrize("plan", [{"fights": 500}, {"precision": "3%"}])
def test_a_duel_is_covered(plan):
    assert all(map(about_95, coverage(duel(), SEEDS, **plan)))


@compiled_only
@pytest.mark.parametrize("plan", [{"fights": 500}, {"precision": "2%"}])
def test_a_rate_near_0_is_covered(plan):
    assert solve(duel(health=60))[0] < 0.01
    assert about_95(coverage(duel(health=60), SEEDS, **plan)[0], most=1)


@compiled_only
def test_a_difference_is_covered():
    assert about_95(coverage_of_difference(18, 22, SEEDS, 400))


def test_a_precision_is_reached_whatever_the_workers_and_the_batch_is_an_ordinary_one():
    result = affray.simulate(duel(), precision="5%", seed=3)
    party = result.teams["party"]
    assert max(abs(end - party.win_rate) for end in party.win_rate_ci) <= 0.05
    # A rate near a half needs 1.96 ** 2 / (4 * 0.05 ** 2) = 384 fights.
    assert 384 <= result.fights <= 500
    assert result == affray.simulate(duel(), precision=0.05, seed=3, workers=2)
    assert result == affray.simulate(duel(), result.fights, seed=3)


def test_a_sure_thing_stops_sooner():
    assert affray.simulate(duel(level=1, health=1), precision="2%", seed=1).fights < 2_401 / 4


def test_a_cap_that_comes_first_is_said():
    result = affray.simulate(duel(), 50, precision="1%", seed=1)
    assert (result.fights, result.interrupted) == (50, False)
    assert "not the 1.00% asked for" in result.warnings[0]


@pytest.mark.parametrize("precision", ["0.5", "1", "0", "0%", "-1%", "fine", "nan", True])
def test_a_precision_that_could_be_misread_is_refused(precision):
    with pytest.raises(affray.AffrayError, match=r"such as 0\.5%"):
        affray.simulate(duel(), precision=precision)
