"""Intervals, verdicts and warnings."""

import pytest
from table import BOW, npc, pc, row, scenario

import affray
from affray.lab.stats.intervals import mean_with_interval, percentile, wilson
from affray.lab.stats.verdict import Danger, verdict_for, wear_of_a_day, wear_of_a_fight


@pytest.mark.parametrize(
    ("successes", "trials", "interval"),
    # From Newcombe, "Two-sided confidence intervals for the single proportion", 1998.
    [(81, 263, (0.2553, 0.3662)), (15, 148, (0.0624, 0.1605)), (0, 20, (0, 0.1611)), (1, 29, (0.0061, 0.1718))],
)
def test_wilsons_interval(successes, trials, interval):
    assert wilson(successes, trials) == pytest.approx(interval, abs=0.00005)


def test_the_mean_and_percentiles_of_a_histogram():
    # 2, 2, 4, 4 have a variance of 4/3, so a standard error of 0.577.
    assert mean_with_interval({2: 2, 4: 2}) == (3, pytest.approx((3 - 1.1316, 3 + 1.1316), abs=0.0001))
    assert mean_with_interval({7: 1}) == (7, None)
    assert [percentile({1: 5, 2: 90, 9: 5}, percent) for percent in (5, 6, 95, 96)] == [1, 2, 2, 9]


@pytest.mark.parametrize(
    ("danger", "verdict"),
    [
        ((0, 0.019, 0.099, 0), "trivial"),
        ((0, 0.02, 0, 0), "easy"),
        ((0, 0, 0.10, 0), "easy"),
        ((0.019, 0.249, 0.249, 0), "easy"),
        ((0, 0, 0.25, 0), "fair"),
        ((0, 0, 0.50, 0), "hard"),
        ((0, 0, 1, 0), "hard"),
        ((0, 0.25, 0, 0), "fair"),
        ((0.02, 0.02, 0, 0), "fair"),
        ((0.10, 1, 0, 0), "hard"),
        ((0.30, 1, 0, 0), "deadly"),
        ((0, 0, 0, 0.5), "stalemate"),
    ],
)
def test_the_documented_thresholds(danger, verdict):
    risk, down, cost, draws = danger
    assert verdict_for(Danger(risk, down, wear_of_a_fight(cost), draws)) == verdict


@pytest.mark.parametrize(("drain", "verdict"), [(0.149, "trivial"), (0.15, "easy"), (0.9, "easy")])
def test_wear_alone_makes_a_day_no_worse_than_easy(drain, verdict):
    assert verdict_for(Danger(0, 0, wear_of_a_day(drain), 0)) == verdict


def test_a_party_that_is_put_to_flight_never_reads_as_safe():
    result = affray.simulate(scenario(pc(tactics="flee"), npc(zone="b"), map=row("long")), 20, seed=1)
    party = result.teams["party"]
    assert (party.flee_rate, party.wipe_rate, party.death_rate, result.verdict.name) == (1, 0, 0, "deadly")


def test_a_small_batch_admits_that_its_verdict_is_unsure():
    verdict = affray.simulate(scenario(npc(1, health=1), pc()), 5, seed=1).verdict
    assert (verdict.team, verdict.name, verdict.could_be) == ("foes", "trivial", ("deadly",))


@pytest.mark.parametrize(
    ("hero", "foe", "words"),
    [
        (pc(), npc(armor=11), "'party' cannot hurt Foe at all: Armor 11"),
        (pc(), npc(armor=10), "'party' cannot hurt Foe except by special rolls or Effort"),
        (pc(), npc(armor=4, count=2), "'party' cannot hurt anyone in 'foes' except by special rolls"),
        (pc(armor=5), npc(), "'foes' cannot hurt Hero at all: Armor 5"),
        (pc(), npc(8), "'party' cannot hurt Foe at all: at these levels"),
        (pc(), npc(7), "'party' cannot hurt Foe without Effort"),
        (pc(shield=True), npc(1), "'foes' cannot hurt Hero at all: at these levels"),
        (pc(attacks=[]), npc(), "it has no attacks"),
        (pc(), npc(ruthless=True), "'ruthless' changes nothing"),
        ({"members": pc(), "agent": {"name": "basic", "attack": 1, "damage": 1}}, npc(), "beyond Hero"),
    ],
)
def test_a_hopeless_match_is_warned_of(hero, foe, words):
    (warning,) = affray.check(scenario(hero, foe))
    assert words in warning


def test_damage_that_ignores_armor_needs_no_warning():
    assert affray.check(scenario(pc(attacks=[{"damage": 1, "type": "intellect"}]), npc(armor=20))) == []


def test_teams_out_of_reach_draw_with_a_warning():
    chasm = row(["short", {"walk": False}])
    result = affray.simulate(scenario(pc(), npc(zone="b"), map=chasm), 9, seed=1)
    assert (result.draws, result.rounds.max, result.verdict.name) == (9, 1, "stalemate")
    assert "can never reach each other" in result.warnings[0]
    assert "'foes' can never reach Hero" in affray.check(scenario(pc(attacks=[BOW]), npc(zone="b"), map=chasm))[0]
