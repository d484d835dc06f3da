"""Uses, artifacts and marks from fight to fight, and the rests that bring them back."""

import pytest
from day_plans import RAY, at_door, hero, rests, story, trap

from affray.engine.specs.effects import COMPANIONS
from affray.lab.days.lasting import _NEEDS_ITS_FIGHT, _WHAT_LASTS


def toll(**supply):
    """A trigger that costs its owner a point of Speed as each fight starts, so that its uses can be counted."""
    return {"name": "toll", "when": "fight starts", "effects": {"to": "self", "damage": 1, "type": "speed"}, **supply}


@pytest.mark.parametrize(
    ("per", "after", "rest", "is_back"),
    [
        ("fight", "none", "never", True),
        ("rest", "1 hour", "never", False),
        ("rest", "none", "when hurt", True),
        ("ten minutes' rest", "none", "when hurt", False),
        ("ten minutes' rest", "10 minutes", "when hurt", True),
        ("hour's rest", "1 hour", "always", False),
        ("hour's rest", "70 minutes", "always", True),
        ("day", "9 hours", "always", False),
        ("day", "night", "always", True),
        ("never", "3 days", "always", False),
    ],
)
def test_uses_come_back_at_their_own_rest(per, after, rest, is_back):
    party = hero(attacks=[{**RAY, "uses": 1, "per": per}])
    told = story(trap({"damage": 90}), trap(after=after, max_rounds=2), party=party, rest=rest)
    assert (at_door(told, 2).spent, told.ending) == (({}, "cleared") if is_back else ({"ray": 1}, "drawn"))


def test_an_unhurt_pc_rests_to_get_back_what_is_used_up():
    told = story(trap(), trap(), party=hero(attacks=[{**RAY, "uses": 1, "per": "rest"}]))
    assert rests(told, 2) == ["one-action"]


@pytest.mark.parametrize(
    ("supply", "paid"), [({"uses": 1}, 4), ({"uses": 2, "per": "day"}, 3), ({"depletion": "automatic"}, 1)]
)
def test_a_triggers_uses_are_counted_through_the_day(supply, paid):
    fights = (trap(), trap(), trap(), trap(after="night"))
    assert story(*fights, party=hero(triggers=[toll(**supply)]), rest="never").party[0].points["speed"] == 20 - paid


def test_a_pc_makes_one_player_intrusion_a_day_and_its_xp_stays_spent():
    party = hero(xp=5, triggers=[toll(player_intrusion=True)])
    told = story(trap(), trap(), trap(after="night"), party=party, rest="never")
    assert [at_door(told, 2).xp, at_door(told, 3).xp, told.party[0].xp] == [4, 4, 3]


def test_a_reroll_that_is_used_stays_used():
    party = hero(rerolls=[{"name": "luck", "tasks": "might defense", "uses": 1, "per": "day", "becomes": 20}])
    blow = {"damage": 5, "defense": "might", "level": 6}
    told = story(trap(*[blow] * 4), trap(), party=party, rest="never")
    assert at_door(told, 2).spent == {"luck": 1}


@pytest.mark.parametrize(("after", "spent"), [("5 minutes", {"toll": 1}), ("10 minutes", {})])
def test_a_follower_gets_its_uses_back_after_a_break(after, spent):
    dog = {"name": "Dog", "level": 3, "triggers": [toll(uses=1, per="rest")]}
    assert at_door(story(trap(), trap(after=after), party=hero(followers=[dog])), 2, 1).spent == spent


def test_a_ruined_cypher_is_gone_and_so_is_any_other_way_to_use_it():
    party = hero(
        cyphers=[{"name": "orb", "damage": 1, "shares": "orb"}],
        abilities=[{"name": "throw the orb", "damage": 1, "uses": 1, "shares": "orb"}],
    )
    door = at_door(story(trap({"ruin": "cypher"}), trap(after="night"), party=party), 2)
    assert (door.cyphers, door.depleted) == ((), ("throw the orb",))


def gift(**condition):
    effects = {"to": "self", "buff": "mark", **condition}
    return hero(triggers=[{"when": "fight starts", "effects": effects}])


@pytest.mark.parametrize("keys", [{"injury": True}, {"each_day": {"remove": "mark"}}])
def test_marks_add_up_until_the_ten_hour_rest_and_are_no_ailment(keys):
    told = story(
        trap({"steps_down": 1}), trap(), trap(after="9 hours"), trap(after="night"), party=gift(stacks=9, **keys)
    )
    assert [at_door(told, n).conditions for n in (2, 3, 4)] == [("mark",), ("mark (2)",), ()]
    # A disease would have kept the rest from being a step up.
    assert at_door(told, 2).track == "hale"


@pytest.mark.parametrize(("keys", "left"), [({}, ()), ({"hinders": {"attacks": 1}}, ("mark",))])
def test_what_a_friend_gives_ends_with_the_day_unless_it_does_harm(keys, left):
    assert at_door(story(trap(), trap(after="night"), party=gift(injury=True, **keys)), 2).conditions == left


def test_a_wound_that_stacks_outlasts_the_night():
    wound = {"curse": "gashed", "injury": True, "stacks": 3, "exposed": 1}
    assert at_door(story(trap(wound, wound), trap(after="night")), 2).conditions == ("gashed (2)",)


@pytest.mark.parametrize(("rest", "left"), [("never", ("mark",)), ("always", ())])
def test_a_rest_ends_what_lasts_until_one(rest, left):
    told = story(trap({"damage": 9}), trap(), party=gift(injury=True, until="rests"), rest=rest)
    assert at_door(told, 2).conditions == left


def test_every_key_of_a_condition_is_either_kept_or_dropped():
    keys = {key for key, goes_with in COMPANIONS.items() if "condition" in goes_with}
    assert keys - set(_WHAT_LASTS) == set(_NEEDS_ITS_FIGHT)


@pytest.mark.parametrize(
    ("keys", "might"),
    [({"bars": "healing"}, 40), ({"armor_against": {"fire": 4}}, 44), ({"immune": "fire"}, 50)],
)
def test_a_lasting_condition_still_works_in_the_next_fight(keys, might):
    first = trap({"damage": 50}, {"curse": "changed", "injury": True, **keys})
    second = trap({"damage": 10, "type": "fire"}, rest="always" if "bars" in keys else "never")
    assert story(first, second).party[0].points["might"] == might


def test_no_rest_is_wasted_on_a_step_that_an_injury_forbids():
    told = story(trap({"steps_down": 1}, {"curse": "maimed", "injury": True, "at_best": "impaired"}), trap(after="1h"))
    assert (at_door(told, 2).track, rests(told, 2)) == ("impaired", [])


def test_what_comes_after_a_condition_comes_though_the_fight_is_over():
    told = story(trap({"curse": "slow venom", "rounds": 50, "afterwards": {"damage": 7}}), trap(), rest="never")
    assert at_door(told, 2).points["might"] == 93


@pytest.mark.parametrize(("bonus", "least", "most"), [(20, 22, 27), ("double", 4, 14)])
def test_a_rest_counts_what_adds_to_recovery(bonus, least, most):
    party = hero(conditions=[{"buff": "hardy", "recovery": bonus}])
    gains = [
        each.points["might"] for each in story(trap({"damage": 99}), trap(after="1h"), party=party).stages[1].respites
    ]
    assert len(gains) == 2
    assert all(least <= gain <= most and (bonus != "double" or gain % 2 == 0) for gain in gains)


def test_further_ten_minute_rests_are_taken():
    told = story(trap({"damage": 90}), trap(after="20 minutes"), party=hero(ten_minute_rests=2))
    assert rests(told, 2) == ["one-action", "ten-minute", "ten-minute"]


@pytest.mark.parametrize(("damage", "intellect", "theirs"), [(0, 20, 100), (30, 16, 76)])
def test_a_rests_trigger_heals_an_ally_if_that_is_worth_its_cost(damage, intellect, theirs):
    share = {"when": "rests", "cost": 4, "effects": {"to": "allies", "against": "not itself", "heal": 6}}
    party = [hero(might=10, triggers=[share]), hero(name="Other", rests_used=4)]
    blows = [{"damage": 5, "targets": 1}, *([{"damage": damage, "targets": 1, "pick": "strongest"}] if damage else [])]
    told = story(trap(*blows), trap(), party=party)
    assert (at_door(told, 2).points["intellect"], at_door(told, 2, 1).points["might"]) == (intellect, theirs)


def test_what_a_rest_gives_for_some_minutes_is_there_for_the_next_fight_alone():
    party = hero(triggers=[{"when": "rests", "effects": {"buff": "braced", "armor": 4, "rounds": 100}}])
    told = story(trap({"damage": 50}), *[trap({"damage": 10})] * 2, party=party)
    might = [at_door(told, 2).points["might"], at_door(told, 3).points["might"], told.party[0].points["might"]]
    assert (might[0] - might[1], might[1] - might[2]) == (6, 10)
