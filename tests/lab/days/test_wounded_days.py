"""H12 and H13 between fights: what a party that takes wounds carries on, and what it does about them."""

import json

import pytest
from command import affray_command, affray_json
from day_plans import at_door, hero, rests, story, trap

import affray
from affray.engine.base.dice import ScriptedDice
from affray.lab.days import downtime
from affray.lab.days.camp import Camp

RULES = "cypher-2026"
ALL_FOUR = ["one action", "ten minutes", "one hour", "ten hours"]
EXPERT = {"skills": {"healing": "expert"}}
CLUMSY = {"curse": "clumsy", "injury": True, "hinders": {"healing": 4}}


def patient(minor=0, moderate=0, major=0, **sheet):
    """With no Effort, and too little Might to rally, unless it says otherwise."""
    wounded = {"minor": minor, "moderate": moderate, "major": major}
    return hero(**{"name": "Patient", "might": 1, "effort": 0, "tactics": "use ray", "wounded": wounded, **sheet})


def healer(**sheet):
    return patient(**{"name": "Healer", **sheet})


def after(time, *party, **day):
    return story(trap(), trap(after=time), party=list(party), rules=RULES, **day)


def wounds(told, door=2, member=0):
    return tuple(at_door(told, door, member).wounds.get(each, 0) for each in ("minor", "moderate", "major"))


def tries(told, what="treatment"):
    return sum(each.times for each in told.stages[1].respites if each.what == what)


@pytest.fixture
def camp_rolls(monkeypatch):
    """The dice between the fights. One too few is an error."""

    def script(*rolls):
        def camp(state, _, *others):
            return Camp(state, ScriptedDice([1] * state.draws + list(rolls)), *others)

        monkeypatch.setattr(downtime, "Camp", camp)

    return script


def test_wounds_are_carried_on_and_overflow_in_the_next_fight():
    blows = trap({"damage": "minor wound"}, {"damage": "minor wound"})
    told = story(blows, blows, trap(), party=patient(), rules=RULES, rest="never", heal="never")
    assert [wounds(told, door) for door in (1, 2, 3)] == [(0, 0, 0), (2, 0, 0), (3, 1, 0)]


def test_empty_pools_put_nobody_down():
    told = after("none", patient(current={"might": 0, "speed": 0, "intellect": 0}), rest="never")
    assert (told.ending, at_door(told, 2).track) == ("cleared", "hale")


@pytest.mark.parametrize(
    ("time", "shield", "left"),
    [("night", {"minor": 2}, {"minor": 2}), ("night", {"major": 1}, {"major": 1}), ("1 day", {"major": 1}, {})],
)
def test_a_shield_keeps_its_wounds_until_the_party_has_a_whole_day(time, shield, left):
    told = after(time, patient(shield=True, shield_wounded=shield))
    assert (at_door(told, 2).shield_wounds, told.party[0].shield_wounds) == (left, left)
    assert at_door(told, 2).has_broken_shield == ("major" in left)


@pytest.mark.parametrize(
    ("time", "before", "taken", "left"),
    [
        ("9 minutes", (3, 2), [], (3, 2)),
        ("10 minutes", (3, 2), ["ten-minute"], (0, 2)),
        ("1 hour", (1, 3), ["one-hour"], (1, 2)),
        ("70 minutes", (3, 2), ["one-hour", "ten-minute"], (0, 1)),
        ("10 hours", (1, 3), ["ten-hour"], (1, 0)),
        ("10 hours", (3, 1), ["ten-hour"], (0, 1)),
        ("night", (3, 3), ["ten-hour", "ten-minute"], (0, 0)),
    ],
)
def test_the_recoveries_that_fit_are_chosen_for_the_wounds(time, before, taken, left):
    told = after(time, patient(*before, recoveries_used=["one hour"] * (time == "night")), heal="never")
    assert (sorted(rests(told, 2)), wounds(told)[:2]) == (taken, left)


def test_an_hour_clears_the_minor_wounds_once_the_ten_minutes_are_gone():
    assert wounds(after("1 hour", patient(3, recoveries_used="ten minutes"), heal="never")) == (0, 0, 0)


def test_the_longest_that_fits_goes_first_and_the_day_remembers_which():
    blow = {"damage": 4, "type": "speed"}
    fights = trap(blow), trap(blow, after="1 hour"), trap(after="1 hour"), trap(after="night")
    told = story(*fights, party=patient(recovery=-1, tier=4, speed=20), rules=RULES, rest="always")
    assert [rests(told, door) for door in (2, 3)] == [["one-hour"], ["ten-minute"]]
    assert [list(at_door(told, door).recoveries) for door in (3, 4)] == [["one action", "ten hours"], ALL_FOUR]


def test_the_one_action_recovery_has_its_2_more(camp_rolls):
    camp_rolls(4)
    told = after("none", patient(tier=2, current={"speed": 5}))
    assert (rests(told, 2), at_door(told, 2).points["speed"]) == (["one-action"], 5 + 4 + 2 + 2)


@pytest.mark.parametrize(
    ("rest", "minor", "taken"),
    [("when hurt", 1, 0), ("when hurt", 2, 1), ("always", 1, 1), ("never", 3, 0), ("70%", 2, 0), ("70%", 3, 1)],
)
def test_wounds_count_toward_resting(rest, minor, taken):
    """Two minor wounds of three weigh 1 + 3, as a rest's 4 points do. Three leave 6 spaces of 9."""
    assert len(rests(after("10 minutes", patient(minor), rest=rest, heal="never"), 2)) == taken


@pytest.mark.parametrize(("die", "major"), [(17, 1), (18, 0)])
def test_a_night_brings_a_might_task_with_effort_for_a_major_wound(camp_rolls, die, major):
    camp_rolls(1, die)
    told = after("10 hours", patient(major=1, might=10, effort=1))
    assert (wounds(told)[2], at_door(told, 2).points["might"]) == (major, 10 - 3)


@pytest.mark.parametrize(
    ("genre", "wound", "too_short", "enough"),
    [
        ("realistic", "minor", "9 minutes", "10 minutes"),
        ("realistic", "moderate", "59 minutes", "1 hour"),
        ("realistic", "major", "6 days", "1 week"),
        ("standard", "minor", "none", "1 minute"),
        ("standard", "moderate", "9 minutes", "10 minutes"),
        ("standard", "major", "59 minutes", "1 hour"),
        ("heroic", "minor", None, "none"),
        ("heroic", "moderate", "none", "1 minute"),
        ("superheroes", "major", "9 minutes", "10 minutes"),
    ],
)
def test_treatment_takes_the_time_of_its_genre(camp_rolls, genre, wound, too_short, enough):
    camp_rolls(19)
    for time, left in ((too_short, 1), (enough, 0)):
        if time is not None:
            told = after(time, patient(**{wound: 1}), healer(), genre=genre, rest="never")
            assert sum(wounds(told)) == left


@pytest.mark.parametrize(
    ("wound", "sheet", "need"),
    [
        ("moderate", {}, 9),
        ("moderate", {"skills": {"healing": "trained"}}, 6),
        ("moderate", {"skills": {"healing": "specialized"}, "major": 1}, 6),
        ("major", {}, 18),
        ("major", EXPERT, 9),
    ],
)
def test_its_difficulty_is_3_or_6_with_the_healer_s_skill_and_wounds(camp_rolls, wound, sheet, need):
    """There is time for one try on the patient."""
    time = "10 minutes" if wound == "moderate" else "1 hour"
    for die, left in ((need - 1, 1), (need, 0)):
        camp_rolls(die)
        assert sum(wounds(after(time, patient(**{wound: 1}), healer(**sheet), rest="never"))) == left


@pytest.mark.parametrize(("effort", "count", "intellect", "left"), [(0, 1, 20, 1), (1, 2, 17, 0)])
def test_a_retry_needs_effort(camp_rolls, effort, count, intellect, left):
    """The second try needs a 6, and its 75% of 5 points is worth 3."""
    camp_rolls(8, 6)
    told = after("1 hour", patient(moderate=1, effort=effort), rest="never")
    assert (tries(told), at_door(told, 2).points["intellect"], wounds(told)[1]) == (count, intellect, left)


def test_another_wound_or_another_healer_is_no_retry(camp_rolls):
    camp_rolls(2, 2, 2, 2)
    assert tries(after("2 hours", patient(moderate=2), healer(), rest="never")) == 4


def test_a_pc_cannot_treat_and_rest_at_once_but_can_rest_while_it_is_treated(camp_rolls):
    camp_rolls(3)
    tired = {"current": {"speed": 14}, "recoveries_used": "one action"}
    alone = after("10 minutes", patient(moderate=1, **tired, **EXPERT))
    assert (wounds(alone)[1], rests(alone, 2)) == (0, [])
    tended = after("10 minutes", patient(moderate=1, **tired), healer(**EXPERT))
    assert (wounds(tended)[1], rests(tended, 2)) == (0, ["ten-minute"])


def test_a_healer_gives_up_its_hour_for_several_wounds_but_not_for_one():
    """Its rest would give 4 points that count double, less 1.6 for using it up. Each wound weighs 5."""
    mender = healer(current={"speed": 2}, recoveries_used=["one action", "ten minutes"], **EXPERT)
    others = [patient(moderate=1, name=name, recoveries_used="one hour", conditions=CLUMSY) for name in "AB"]
    assert [rests(after("1 hour", mender, *others[:count]), 2) for count in (1, 2)] == [["one-hour"], []]


def test_the_best_healer_is_kept_for_the_worst_wound(camp_rolls):
    camp_rolls()
    told = after("10 minutes", healer(**EXPERT), patient(moderate=1), patient(3, name="Grazed"), rest="never")
    assert [wounds(told, member=each) for each in (1, 2)] == [(0, 0, 0)] * 2


def test_no_recovery_is_spent_on_what_routine_treatment_clears():
    told = after("10 minutes", patient(3))
    assert (wounds(told), rests(told, 2), tries(told)) == ((0, 0, 0), [], 3)


def test_nobody_gives_up_a_rest_that_it_needs_to_treat_what_a_rest_will_clear():
    tired = {"minor": 2, "current": {"speed": 5}}
    told = after("10 minutes", patient(**tired), healer(**tired))
    assert (tries(told), rests(told, 2).count("ten-minute"), wounds(told)) == (0, 2, (0, 0, 0))


@pytest.mark.parametrize(
    ("before", "might", "sheet", "left", "spent"),
    [
        ((0, 1, 0), 20, {"edge": {"might": 2}}, (0, 0, 0), 5),
        ((0, 1, 0), 14, {}, (0, 1, 0), 0),  # its fifth point would come from the lower half
        ((0, 3, 0), 5, {}, (0, 2, 0), 5),  # to be unhindered is worth the last of its Might
        ((0, 3, 0), 4, {}, (0, 3, 0), 0),
        ((3, 0, 0), 20, {}, (1, 0, 0), 4),  # the first of a row weighs less than its 2 points
        ((0, 2, 0), 20, {"rally_discount": 2}, (0, 0, 0), 6),
        ((0, 0, 1), 20, {}, (0, 0, 1), 0),
        ((0, 0, 1), 20, {"genre": "superheroic"}, (0, 0, 0), 10),
    ],
)
def test_a_pc_rallies_when_the_wound_weighs_more_than_the_might(before, might, sheet, left, spent):
    """A minute is too short for any of these to be treated."""
    sheet = {"genre": "realistic", "might": 20, "current": {"might": might}, **sheet}
    told = after("1 minute", patient(*before, **sheet), rest="never")
    assert (wounds(told), at_door(told, 2).points["might"]) == (left, might - spent)


def test_with_no_time_there_is_one_rally_and_with_heal_never_there_is_none():
    pc = patient(moderate=3, might=100)
    assert [wounds(after("none", pc, rest="never", heal=heal))[1] for heal in ("with abilities", "never")] == [2, 3]


def test_a_rally_that_costs_nothing_saves_a_recovery():
    told = after("10 minutes", patient(3, rally_discount=2), genre="realistic")
    assert (wounds(told), rests(told, 2)) == ((0, 0, 0), [])


def test_no_might_is_spent_on_what_sleep_will_clear():
    told = after("10 hours", patient(moderate=3, might=20))
    assert (wounds(told), tries(told, "rallying")) == ((0, 0, 0), 0)


def remedy(effects, **keys):
    return {"name": "salve", "target": "ally", "stat": "intellect", "effects": effects, **keys}


@pytest.mark.parametrize(
    ("effects", "cost", "time", "before", "left", "paid"),
    [
        ({"mend": "moderate"}, 3, "1 minute", (1, 2, 0), (1, 0, 0), 6),
        ({"mend": "moderate"}, 0, "1 minute", (1, 2, 0), (0, 0, 0), 0),
        ({"soothe": "major"}, 6, "1 minute", (0, 0, 1), (0, 1, 0), 6),
        ({"mend": "moderate"}, 3, "10 hours", (0, 2, 0), (0, 0, 0), 0),
        ({"buff": "knitting", "rounds": 5, "each_round": {"mend": "minor"}}, 2, "1 minute", (3, 0, 0), (0, 0, 0), 2),
    ],
)
def test_an_ability_is_used_on_the_wounds_that_are_worth_its_cost(effects, cost, time, before, left, paid):
    mender = healer(abilities=[remedy(effects, cost=cost)], recoveries_used="one action")
    told = after(time, patient(*before), mender, genre="realistic")
    assert (wounds(told), at_door(told, 2, 1).points["intellect"]) == (left, 20 - paid)


@pytest.mark.parametrize(("before", "left", "cyphers"), [((2, 0, 0), (2, 0, 0), 1), ((0, 0, 1), (0, 0, 0), 0)])
def test_a_cypher_is_kept_for_a_bad_wound(before, left, cyphers):
    told = after("none", patient(*before), healer(cyphers=[remedy({"mend": "major"})]))
    assert (wounds(told), len(at_door(told, 2, 1).cyphers)) == (left, cyphers)


@pytest.mark.parametrize(("genre", "uses"), [("realistic", 2), ("standard", 0), ("heroic", 0)])
def test_no_ability_is_paid_for_where_there_is_time_to_treat_minor_wounds(genre, uses):
    told = after("5 minutes", patient(3), healer(abilities=[remedy({"mend": "minor"}, cost=2)]), genre=genre)
    assert tries(told, "salve") == uses


def test_a_low_pool_does_not_call_for_a_cypher_that_only_mends_wounds():
    told = after("none", patient(3, current={"speed": 1}), healer(cyphers=[remedy({"mend": "minor", "count": 2})]))
    assert (wounds(told), at_door(told, 2, 1).cyphers) == ((3, 0, 0), ("salve",))


def test_a_limited_ability_with_an_effect_for_each_severity_is_not_kept_for_all_at_once():
    steps = [{"against": "not a major wound", "soothe": "moderate"}, {"against": "a major wound", "soothe": "major"}]
    told = after("none", patient(moderate=1), healer(abilities=[remedy(steps, uses=1, per="rest")]), rest="never")
    assert wounds(told) == (1, 0, 0)


def test_the_dead_may_be_raised_with_the_wounds_that_are_left():
    fights = trap({"damage": "major wound", "targets": 1}), trap()
    party = [patient(major=2), healer(cyphers=[remedy({"mend": "major", "raises": True})])]
    told = story(*fights, party=party, rules=RULES)
    assert (at_door(told, 2).track, wounds(told)) == ("major wound", (0, 0, 2))


@pytest.mark.parametrize(
    ("limits", "before", "reason"),
    [
        ({"down": 1}, (3, 3, 0), None),
        ({"down": 1}, (0, 0, 1), "1 PC is badly wounded or dead"),
        ({"impaired": 1}, (3, 2, 0), None),
        ({"impaired": 1}, (0, 3, 0), "1 PC is hindered by wounds or dead"),
        ("40%", (3, 2, 0), None),
        ("40%", (3, 3, 0), "it has under 40% of its room for wounds"),
        ("never", (3, 3, 2), None),
    ],
)
def test_the_party_turns_back_for_its_wounds(limits, before, reason):
    assert after("none", patient(*before), turn_back=limits).reason == reason


@pytest.mark.parametrize(
    ("blow", "verdict", "down"),
    [("minor wound", "trivial", 0), ("moderate wound", "easy", 0), ("major wound", "fair", 1)],
)
def test_the_verdict_counts_wounds_as_points_and_a_major_one_as_going_down(blow, verdict, down):
    """Of 30 points, 3 are under 15% and 6 are over."""
    party = {"agent": "basic", "members": patient(might=10, speed=10, intellect=10)}
    found = affray.day({"party": party, "fights": [trap({"damage": blow})], "rules": RULES}, 2, seed=1)
    assert (found.verdict.name, found.pcs[0].down_rate, found.end.room_left.value) == (verdict, down, 8 / 9)
    assert found.end.party[0].wounds[blow.removesuffix(" wound")] == 1


def test_a_disease_wounds_overnight():
    rot = {"name": "rot", "condition": "diseased", "each_day": {"damage": "major wound"}}
    told = story(trap(rot), trap(after="night"), party=patient(), rules=RULES)
    assert (wounds(told), [(each.round, each.track) for each in told.falls]) == ((0, 0, 1), [(None, "major wound")])


def test_wounds_cannot_be_carried_into_another_edition():
    with pytest.raises(affray.ScenarioError, match="fight 2 is core and fight 1 is cypher-2026"):
        story(trap(), trap(rules="core"), party=hero(), rules=RULES)


def test_a_stored_day_tells_its_wounds_and_passes_its_audit(tmp_path):
    blows = [{"damage": f"{each} wound", "targets": 1} for each in ("minor", "moderate", "major")]
    party = {"agent": "basic", "members": [patient(), healer(**EXPERT)]}
    day = {"party": party, "rules": RULES, "fights": [trap(*blows), trap(after="20 minutes")]}
    (file := tmp_path / "day.json").write_text(json.dumps(day))
    report = tmp_path / "day.html"
    stored = affray_json("day", file, "-n", 1, "--workers", 1, "--report", report)["notable"]["typical"]["id"]
    told = " ".join(affray_command("replay", stored).stdout.split())
    assert "Healer's treatment" in told
    assert "Patient took a major wound" in told
    assert "Who takes a major wound" in report.read_text("utf-8")
    start = affray_json("replay", stored, "--fight", 2, "--at", 0)["state"]["combatants"][0]
    assert start["wounds"] == {"minor": 0, "moderate": 0, "major": 1}
    assert affray_json("audit", stored)["statuses"] == {"passed": 2}
