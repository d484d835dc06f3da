"""H13: each recovery's points, what it does for wounds, and their order."""

import pytest
from table import SWORD, Table, npc, pc, scenario

import affray
from affray import Attack, Decide, Recover, Split
from affray.engine.events.effect_events import TimePassed
from affray.engine.queries.rests import rests_left
from affray.engine.rules.absence import wait_for_a_return
from affray.engine.variants.cypher_2026.recoveries import sleep_off_a_major_wound, take_a_recovery

RULES = "cypher-2026"
EXILE = {"name": "exile", "damage": 0, "automatic": True, "effects": {"curse": "exiled", "away": True, "rounds": 100}}


def hurt(minor=0, moderate=0, major=0, **sheet):
    wounded = {"minor": minor, "moderate": moderate, "major": major}
    return Table(pc(wounded=wounded, current={"might": 5}, **sheet), npc(), rules=RULES)


def rest(table, minutes, die=3, for_minor_wounds=False):
    return table._scripted(lambda: take_a_recovery(table.fight, table[0], minutes, for_minor_wounds), [die], ())


def wounds(table):
    return tuple(table[0].wounds.as_counts().values())


@pytest.mark.parametrize(("minutes", "points"), [(0, 4 + 2 + 2), (10, 4 + 2), (60, 4 + 2), (600, 4 + 2)])
def test_each_gives_a_d6_and_the_tier_and_an_unhurried_action_2_more(minutes, points):
    assert rest(hurt(tier=2), minutes, die=4).pools()[0] == 5 + points


@pytest.mark.parametrize(
    ("minutes", "for_minor_wounds", "before", "after"),
    [
        (0, True, (3, 2, 1), (3, 2, 1)),
        (10, False, (3, 2, 1), (0, 2, 1)),
        (60, False, (3, 2, 1), (3, 1, 1)),
        (60, True, (3, 2, 1), (0, 2, 1)),
        (60, False, (3, 0, 1), (3, 0, 1)),
        (600, False, (3, 3, 1), (3, 0, 1)),
        (600, True, (3, 3, 1), (0, 1, 1)),
        (600, True, (3, 0, 0), (0, 0, 0)),
    ],
)
def test_what_each_clears(minutes, for_minor_wounds, before, after):
    assert wounds(rest(hurt(*before), minutes, for_minor_wounds=for_minor_wounds)) == after


@pytest.mark.parametrize(
    ("major", "sheet", "effort", "need"),
    [(1, {"unhindered": 1}, 0, 18), (1, {}, 1, 18), (1, {"effort": 3}, 3, 12), (2, {"effort": 2}, 2, 18)],
)
def test_ten_hours_clears_one_major_wound_with_a_might_task_of_difficulty_6(major, sheet, effort, need):
    for die, left in ((need - 1, major), (need, major - 1)):
        table = Table(pc(wounded={"major": major}, **sheet), npc(), rules=RULES)
        table._scripted(lambda table=table: sleep_off_a_major_wound(table.fight, table[0]), [die], [effort])
        assert (table.needs, wounds(table)) == ([need], (0, 0, left))
        assert table.pools() == (20 - (1 + 2 * effort if effort else 0), 20, 20)


def test_they_may_come_in_any_order():
    table = rest(hurt(), 60)
    assert (rests_left(table[0]), table.refusal(Recover(0))) == ([0, 10, 600], None)
    assert rests_left(rest(table, 0)[0]) == [10, 600]
    assert table.refusal(Recover(0)) is not None


@pytest.mark.parametrize(
    ("sheet", "left"),
    [
        ({"recoveries_used": "one hour"}, [0, 10, 600]),
        ({"recoveries_used": ["10 minutes", "One-Action"]}, [60, 600]),
        ({"recoveries_used": ["ten-minute"], "ten_minute_rests": 2}, [0, 10, 60, 600]),
        ({"rests_used": 2}, [60, 600]),
    ],
)
def test_a_sheet_says_which_are_gone(sheet, left):
    table = hurt(**sheet)
    assert rests_left(table[0]) == left
    assert (table.refusal(Recover(0)) is None) == (0 in left)


@pytest.mark.parametrize(
    ("sheet", "rules", "message"),
    [
        ({"recoveries_used": ["one hour", "1 hour"]}, RULES, "take one hour, Hero has 1 a day"),
        ({"recoveries_used": "one hour", "rests_used": 1}, RULES, "already says which"),
        ({"recoveries_used": "one huor"}, RULES, "one hour"),
        ({"recoveries_used": "one hour"}, "core", "belongs to the 2026 edition"),
    ],
)
def test_a_bad_list_of_them_names_its_cause(sheet, rules, message):
    with pytest.raises(affray.ScenarioError, match=message):
        affray.load(scenario(pc(**sheet), npc(), rules=rules))


def lull(*rolls, answers, **sheet):
    table = Table(pc(attacks=[SWORD, EXILE], **sheet), npc(), rules=RULES).turn(Attack(0, 1, 1))
    table._scripted(lambda: wait_for_a_return(table.fight), rolls, (), answers)
    assert table.all(TimePassed)
    return table


def test_ten_minutes_while_a_foe_is_away_clears_minor_wounds_even_with_full_pools():
    table = lull(4, answers=[Decide(0, True), Split(0, 0)], wounded={"minor": 3, "moderate": 1})
    assert (wounds(table), rests_left(table[0])) == ((0, 1, 0), [0, 60, 600])


def test_in_such_a_lull_either_short_recovery_may_be_taken_without_the_other():
    table = lull(4, answers=[Decide(0, False), Decide(0, True), Split(0, 7)], current={"might": 2})
    assert (table.pools()[0], rests_left(table[0])) == (2 + 4 + 1 + 2, [10, 60, 600])


def test_an_effect_that_takes_a_rest_uses_up_the_shortest_that_is_left():
    pulse = {"name": "pulse", "target": "self", "effects": {"recover": True, "takes_a_rest": True}}
    table = hurt(abilities=[pulse], recoveries_used=["one action", "one hour"]).turn(affray.Use(0, 1, 0), 3)
    assert rests_left(table[0]) == [600]
