"""Fewer fights where the answer is clear, with intervals that stay honest."""

import json
from collections import Counter
from math import sqrt

import numpy as np
import pytest
from command import affray_command
from table import npc, pc, scenario

import affray
from affray.lab.batch.scouting import Budget, is_large_or_nothing, is_within
from affray.lab.batch.spread import enough_experts
from affray.lab.stats.intervals import difference_of_rates, rate

RUNS = 3_000
LEAST_COVERAGE = 0.95 - 3 * sqrt(0.95 * 0.05 / RUNS)


def test_a_number_that_is_given_is_played_in_full():
    assert Budget.of(4_000, 4_000).enough(lambda _: True) == 4_000
    assert Budget.of(None, 4_000).enough(lambda _: True) == 500
    assert Budget.of(None, 4_000).enough(lambda _: True, lambda _: False) == 4_000


# These lie where the scouts may go either way, which is where stopping on the reported fights would cost coverage.
@pytest.mark.parametrize(("gain", "loss"), [(0.003, 0.001), (0.1, 0.0), (0.2, 0.05), (0.3, 0.1), (0.4, 0.1)])
def test_the_interval_of_a_difference_covers_however_many_fights_it_gets(gain, loss):
    dice, budget, sizes, held = np.random.default_rng(1), Budget.of(None, 4_000), Counter(), 0

    def played(pairs):
        gained, lost, _ = dice.multinomial(pairs, (gain, loss, 1 - gain - loss)).tolist()
        return difference_of_rates(gained, lost, pairs)

    for _ in range(RUNS):
        size = budget.enough(is_large_or_nothing(played(budget.scouts)))
        low, high = played(size).ci
        sizes[size] += 1
        held += low <= gain - loss <= high
    assert len(sizes) > 1
    assert held / RUNS > LEAST_COVERAGE


@pytest.mark.parametrize("chance", [0.03, 0.06, 0.1, 0.87])
def test_so_does_that_of_a_rate(chance):
    dice, budget, sizes, held = np.random.default_rng(1), Budget.of(None, 2_000), Counter(), 0
    for _ in range(RUNS):
        size = budget.enough(is_within(rate(dice.binomial(budget.scouts, chance), budget.scouts), 0.025))
        low, high = rate(dice.binomial(size, chance), size).ci
        sizes[size] += 1
        held += low <= chance <= high
    assert len(sizes) > 1
    assert held / RUNS > LEAST_COVERAGE


def brief(**foe):
    """Over in a round or two. A level 9 foe cannot be hit, and a level 1 foe hardly missed."""
    hero = pc(might=2, speed=2, intellect=2)
    return scenario([hero], [npc(**{"name": "Foe", "level": 4, "health": 1, "damage": 9, **foe})])


def test_a_sweep_spends_its_fights_on_the_close_cell_and_reports_only_fresh_ones():
    close, hopeless = affray.sweep(brief(), "foes.Foe.level=4,9", seed=1).cells
    assert (close.fights, hopeless.fights) == (2_000, 500)
    assert hopeless == affray.sweep(brief(), "foes.Foe.level=9", 500, seed=1).cells[0]


def test_a_comparison_pairs_the_fights_that_both_have_played_whatever_the_workers():
    variants = ["foes.Foe.level=9", "party.agent=basic:attack=0"]
    found = affray.compare(brief(), variants, seed=1)
    assert [each.fights for each in found.variants] == [500, 500]
    assert found.variants == affray.compare(brief(), variants, 500, seed=1, workers=2).variants
    assert found == affray.compare(brief(), variants, seed=1, workers=2)


def test_the_output_says_how_many_fights_each_got(tmp_path):

    (file := tmp_path / "brief.json").write_text(json.dumps(brief()))
    said = affray_command("sweep", file, "--vary", "foes.Foe.level=4,9", "--seed", 1, "--workers", 1).stdout
    assert [line.split()[-1] for line in said.splitlines() if " deadly " in line and "±" in line] == ["2,000", "500"]
    assert "2,000 fights for each value, or fewer where the answer was clear" in said


def test_a_tournament_goes_on_only_with_those_whom_it_cannot_tell_apart():
    found = affray.tournament([brief()], {"one": "basic", "twin": "basic", "idle": "random"}, seed=1)
    assert [(each.agent, each.rank, each.fights) for each in found.ranking] == [
        ("one", 1, 1_000),
        ("twin", 1, 1_000),
        ("idle", 3, 250),
    ]


def test_a_plain_creature_is_soon_found_to_be_of_its_own_level():
    (found,) = affray.effective_level(brief(level=2, health=6, damage=2), seed=1).monsters
    assert (found.exact, found.fights) == (2, 500)


def test_balance_confirms_the_answer_in_full_and_a_neighbour_that_is_far_off_in_less():
    found = affray.balance(brief(), "party.win_rate=0.45", "foes.Foe.level=1..9", seed=1)
    assert found.best.fights == 9_700
    assert max(each.fights for each in found.neighbours) < 9_700


# Wilson's interval is 19.2 points wide for 50 in 100, 19.1 for 4 in 40, 20.1 for 52 in 70 and 18.7 for 60 in 80.
@pytest.mark.parametrize(("bad_ends", "fights"), [(0, 40), (0.1, 40), (0.5, 100), (0.75, 100), (1, 80)])
def test_experts_play_as_many_fights_as_pin_their_chances_to_ten_points(bad_ends, fights):
    assert enough_experts(bad_ends) == fights


def test_a_spread_of_a_hopeless_fight_is_short_and_each_row_is_an_ordinary_batch(monkeypatch):
    monkeypatch.setattr(affray.api, "USUAL_FIGHTS", 2_000)
    found = affray.simulate(brief(level=9), spread=True, seed=1)
    assert [each.fights for each in found.spread] == [500, 500, 500, 80]
    alone = affray.simulate(brief(level=9), 500, seed=1, agents={"party": "casual"})
    assert found.spread[0].figures == alone.teams["party"]
