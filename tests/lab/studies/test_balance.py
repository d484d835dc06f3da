"""`balance` against the exact solver, and what it says when it cannot do as asked."""

import json

import pytest
from command import affray_command, affray_json
from duels import CASES, duel, exact_best
from exact import solve
from table import npc, pc, scenario

import affray
from affray.engine.base.terms import COMPILED

PLAIN = CASES / "duel-plain.yaml"
HEALTH = "foes.Foe.health=1..40"
FIGHTS = 10_000 if COMPILED else 300
compiled_only = pytest.mark.skipif(not COMPILED, reason="it takes too many fights")


def chance(**foe):
    return solve(duel(**foe))[0]


def clockwork(health=10):
    """No dice: the foe never hurts, and loses 2 points a round to a blow that cannot miss."""
    hero = pc(attacks=[{"name": "ray", "damage": 2, "automatic": True}])
    return scenario(hero, npc(1, health=health, damage=0))


@compiled_only
@pytest.mark.parametrize(("name", "health"), [("duel-plain", 7), ("duel-plain", 22), ("duel-effort", 11)])
def test_it_finds_the_exact_solvers_value(name, health):
    goal = round(solve(duel(name, health=health))[0], 3)
    best, lead = exact_best(name, goal, range(1, 41))
    assert lead > 0.01
    found = affray.balance(duel(name), f"party.win_rate={goal}", HEALTH, seed=health)
    assert found.value == best
    assert found.achieved_ci[1] - found.achieved_ci[0] <= 0.02
    assert [each.values["foes.Foe.health"] for each in found.neighbours] == [best - 1, best + 1]


@compiled_only
def test_one_limit_gives_the_value_next_to_it():
    goal = (chance(health=12) + chance(health=13)) / 2
    found = affray.balance(duel(), f"party.win_rate>={goal:.3f}", HEALTH, seed=1)
    assert (found.value, found.status) == (12, "met")


@compiled_only
@pytest.mark.parametrize("seed", [18, 27])
def test_a_plateau_does_not_hide_the_edge(seed):
    # Any hit fells a foe of up to 5 health. With these seeds the search first favours one of the others.
    assert solve(duel("duel-effort", health=5))[0] > 0.9 > solve(duel("duel-effort", health=6))[0]
    found = affray.balance(duel("duel-effort"), "party.win_rate=0.9", HEALTH, seed=seed)
    assert (found.value, found.status) == (5, "between")


@compiled_only
def test_two_fields_meet_two_targets():
    vary = [HEALTH, "foes.Foe.attacks.claw.damage=2..12"]
    found = affray.balance(duel(), ["party.win_rate=0.6..0.7", "rounds<=5.5"], vary, seed=1)
    win, rounds = solve(duel(health=found.value[0], attacks=[{"name": "claw", "damage": found.value[1]}]))
    assert found.status == "met"
    assert 0.59 <= win <= 0.71
    assert rounds <= 5.55


@compiled_only
def test_the_example_boss_is_tuned_to_two_targets():
    targets = ("--target", "party.down_rate>=0.4", "--target", "party.death_rate<=0.05")
    found = affray_json("balance", "bell-warden", "--vary", "foes.Warden.health=10..80", *targets, "--seed", 1)
    party = affray.simulate(affray.load("bell-warden", set=found["best"]["set"]), 10_000, seed=2).teams["party"]
    assert (found["status"], found["as_written"]["meets"]) == ("met", False)
    assert party.down_rate >= 0.39
    assert party.death_rate <= 0.055


@pytest.mark.parametrize(
    ("targets", "value"),
    # Health 13 and 14 both take 7 rounds.
    [("rounds=7", 13), ("rounds=3", 6), ("rounds.median<=7", 13), ("rounds.median<7", 11), ("rounds.p95=8..12", 15)],
)
def test_among_equals_the_smallest_change_wins(targets, value):
    found = affray.balance(clockwork(), targets, "foes.Foe.health=1..100", fights=20, seed=1)
    assert (found.status, found.value) == ("met", value)


def test_the_answer_is_confirmed_on_the_dice_that_sim_uses_and_the_search_did_not():
    found = affray.balance(duel(), "party.win_rate=0.6", "foes.Foe.health=10..16", fights=100, seed=4)
    again = affray.simulate(affray.load(duel(), set=found.best.set), 100, seed=4).teams["party"]
    assert (found.achieved, found.achieved_ci) == (again.win_rate, again.win_rate_ci)
    rough = found.searched[0]
    same = affray.simulate(affray.load(duel(), set=rough.set), rough.fights, seed=4)
    assert rough.figures["rounds.mean"].value != same.rounds.mean


def test_workers_change_nothing():
    one, two = (affray.balance(duel(), "fair", "foes.Foe.health=2..8", fights=60, seed=1, workers=n) for n in (1, 2))
    assert one == two


def test_a_target_on_a_cliff_lies_between_two_values():
    goal = (chance(level=3) + chance(level=4)) / 2
    words = ("balance", PLAIN, "--vary", "foes.Foe.level=2..6", "--target", f"party.win_rate={goal:.2f}", "-n", FIGHTS)
    said = affray_command(*words, "--seed", 1, "--workers", 1).stdout
    assert said.startswith("BETWEEN")
    assert "lies between Foe level 3 and Foe level 4" in said


@pytest.mark.parametrize("targets", [["rounds=50"], ["rounds>=8", "rounds<=4"], ["deadly"]])
def test_out_of_reach_is_said_with_status_1(targets, tmp_path):
    (tmp_path / "clock.json").write_text(json.dumps(clockwork()))
    flags = [word for each in targets for word in ("--target", each)]
    found = affray_json("balance", "clock.json", "--vary", HEALTH, *flags, "-n", 20, "--workers", 1, status=1)
    assert found["status"] == "out of reach"
    assert not all(each["met"] for each in found["targets"])


def test_with_no_field_it_offers_the_smallest_changes():
    found = affray.balance(clockwork(), "rounds=10", fights=10, seed=1)
    # 2 a round against 19 health, two foes or twice the level, or 1 a round through Armor 1.
    met = [each.change for each in found.offers if each.status == "met"]
    assert sorted(met) == ["Foe: Armor 0 to 1", "Foe: count 1 to 2", "Foe: health 10 to 19", "Foe: level 1 to 2"]
    assert met[-2:] == ["Foe: health 10 to 19", "Foe: level 1 to 2"]
    assert affray.simulate(affray.load(clockwork(), set=found.best.set), 5).rounds.mean == 10


def test_a_fight_that_already_fits_is_left_alone():
    found = affray.balance(clockwork(), "trivial", fights=300, seed=1)
    assert (found.status, found.value, found.offers) == ("met", None, ())


@compiled_only
@pytest.mark.parametrize("verdict", ["trivial", "easy", "fair", "hard", "deadly"])
def test_each_verdict_can_be_aimed_at(verdict):
    # Three bears cost too much to be trivial, even with 1 health each.
    alone = ["foes.Bear.count=1"]
    fight = affray.load("three-bears", set=alone)
    found = affray.balance(fight, verdict, "foes.Bear.health=1..200", precision="2%", seed=1)
    tuned = affray.load("three-bears", set=[*alone, *found.best.set])
    assert affray.simulate(tuned, 2_000, seed=2).verdict.name == verdict


@pytest.mark.parametrize("seed", range(4))
def test_met_means_that_sim_gives_the_verdict_however_few_the_fights(seed):
    found = affray.balance(duel(), "hard", HEALTH, fights=5, seed=seed)
    again = affray.simulate(affray.load(duel(), set=found.best.set), found.fights, seed=seed)
    assert (found.status == "met") == (again.verdict.name == "hard")
    assert found.status != "out of reach"


def test_a_limit_that_is_broken_is_not_met_for_want_of_fights():
    # The hero wins about half of these, which the interval of two fights cannot tell from 90%.
    assert chance(health=20) < 0.7
    for seed in range(4):
        found = affray.balance(duel(), "party.win_rate>=0.9", "foes.Foe.health=20", fights=2, seed=seed)
        assert found.status == "out of reach"


def test_few_fights_do_not_push_the_answer_far_past_a_verdict():
    # A lone hero's defeats are the risk, and deadly begins at 30%.
    found = affray.balance(duel(health=3), "deadly", "foes.Foe.health=1..100", fights=20, seed=1)
    assert 0.25 < 1 - chance(health=found.value) < 0.6


def test_the_doubt_about_a_verdict_is_stated(tmp_path):
    # Even 20 fights without a scratch leave room for a risk of 16%.
    (tmp_path / "clock.json").write_text(json.dumps(clockwork()))
    said = affray_command("balance", "clock.json", "--target", "trivial", "-n", 2, "--workers", 1).stdout
    assert "Within the sampling error of 20 fights it could be hard." in said


def test_an_offer_moves_a_bosss_phases_with_it():
    boss = npc(1, health=10, damage=0, phases=[{"name": "husk", "health": 20, "armor": 0}])
    fight = {**clockwork(), "teams": {**clockwork()["teams"], "foes": {"members": boss, "zone": "a"}}}
    # At 2 a round, its 30 health last 15 rounds. Twice that takes twice the health, or the level, or Armor 1.
    offers = {each.change: each.best.set for each in affray.balance(fight, "rounds=30", fights=2, seed=1).offers}
    assert offers["Foe: health 10 to 20"] == ("foes.Foe.health=20", "foes.Foe.phases.husk.health=40")
    assert offers["Foe: Armor 0 to 1"] == ("foes.Foe.armor=1", "foes.Foe.phases.husk.armor=1")
    assert "Foe: level 1 to 2" in offers


def test_a_phases_figure_and_a_metric_of_a_phase():
    boss = npc(1, health=10, damage=0, phases=[{"name": "husk", "health": 4}])
    fight = {**clockwork(), "teams": {**clockwork()["teams"], "foes": {"members": boss, "zone": "a"}}}
    targets = ["rounds=10", "foes.Foe.husk.rate>=0.5"]
    assert affray.balance(fight, targets, "foes.foe.phases.husk.health", fights=10, seed=1).value == 9


@pytest.mark.parametrize(
    ("vary", "target", "message"),
    [
        ("foes.Foe.helth=1..9", "fair", "Did you mean 'foes.Foe.health'.*foes.Foe.attacks.claw.damage"),
        ("foes.Ogre.health=1..9", "fair", "There are: foes.Foe.count, foes.Foe.level"),
        ("foes.Foe.name=1..9", "fair", "no figure that can be varied"),
        ("foes.Foe.damage=1..9", "fair", "changes nothing.*own damage.*foes.Foe.attacks.claw.damage"),
        ("foes.Foe.health=0..9", "fair", "health=0: health must be a whole number from 1"),
        ("foes.Foe.health=9..1", "fair", "runs upward"),
        ("foes.Foe.health=1.5..9", "fair", "not a range of whole numbers"),
        ("foes.Foe.health=1..9:0", "fair", "not a range of whole numbers"),
        ("foes.Foe.health=1..999999999", "fair", "at most 100,000"),
        ([HEALTH, HEALTH], "fair", "varied twice"),
        ([HEALTH] * 3, "fair", "one or two fields"),
        (HEALTH, "party.win=0.5", "no metric 'party.win'.*party.death_rate.*rounds.mean"),
        (HEALTH, "party.win_rate=80", "runs from 0 to 1"),
        (HEALTH, "rounds=5%", "not a percentage"),
        (HEALTH, "party.win_rate", "quotes around"),
        (HEALTH, "fiar", "Did you mean 'fair'"),
        (HEALTH, ["hard", "easy"], "one verdict"),
        (HEALTH, [], "say what to aim for"),
    ],
)
def test_bad_input_names_its_cause(vary, target, message):
    with pytest.raises(affray.AffrayError, match=message):
        affray.balance(duel(), target, vary, fights=1)
