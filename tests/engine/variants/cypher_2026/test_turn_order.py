"""H10: First actions, follow-ups and Last actions."""

import pytest
from table import KNIFE, MAUL, SWORD, npc, pc, row, table_2026

from affray import Attack, Delay, Guard, Move, Pass, Prepare, Rally, TurnQuestion, Use, Wait
from affray.engine.events.events_2026 import FirstCalled

STAB = Attack(0, 1)


def attackers(table):
    return [attack.who for attack in table.all(Attack)]


def asked(table, timing, who=0):
    questions = [each for each in table.script.asked if isinstance(each, TurnQuestion) and each.me.index == who]
    return next(each for each in questions if each.timing == timing)


def test_first_actions_come_before_all_others_and_last_ones_after_each_in_initiative_order():
    party = [pc(attacks=[weapon]) for weapon in (MAUL, SWORD, KNIFE, MAUL, KNIFE)]
    blows = [Attack(who, 5) for who in range(5)]
    table = table_2026(party, npc()).round(*[2] * 6, first=blows[2::2], usual=[blows[1], Attack(5, 1)], last=blows[::3])
    assert attackers(table) == [2, 4, 1, 5, 0, 3]


def test_a_light_weapon_is_eased_and_a_heavy_one_is_not_hindered():
    table = table_2026([pc(attacks=[KNIFE]), pc(attacks=[MAUL])], npc())
    assert (table.round(6, 9, first=[Attack(0, 2)], last=[Attack(1, 2)]).needs, table.lost(2)) == ([6, 9], 2 + 6)


def test_npcs_light_and_heavy_weapons_are_first_and_last_too():
    table = table_2026(pc(), [npc(attacks=[MAUL]), npc(attacks=[KNIFE])])
    assert attackers(table.round(2, 20, 20, first=[Attack(2, 0)], usual=[STAB], last=[Attack(1, 0)])) == [2, 0, 1]


@pytest.mark.parametrize(
    ("weapon", "first", "usual"),
    [
        *((KNIFE, True, True), (SWORD, False, True), (MAUL, False, False)),
        *((SWORD | {"timing": "first"}, True, True), (MAUL | {"timing": "usual"}, False, True)),
        (KNIFE | {"timing": "last"}, False, False),
    ],
)
def test_when_an_attack_may_come_goes_by_its_weight_unless_it_has_a_timing(weapon, first, usual):
    table = table_2026(pc(attacks=[weapon, {"name": "dart", "weight": "light"}]), npc()).round(last=[Pass(0)])
    assert [asked(table, timing).refusal(STAB) is None for timing in ("first", "usual", "last")] == [first, usual, True]


def test_a_follow_up_is_any_action_that_is_no_attack_guard_or_last_action():
    hero = pc(attacks=[KNIFE], wounded={"minor": 1})
    table = table_2026(hero, npc(), map=row("long")).round(2, first=[STAB], usual=[Rally(0, 1)])
    barred = [STAB, Guard(0), Wait(0, "foe attacks", STAB), Delay(0), Prepare(0), Move(0, 1, run=True)]
    assert [action for action in barred if asked(table, "follow-up").refusal(action) is None] == []
    assert (table.wounds(), table.missed) == ((0, 0, 0), [])


def test_one_who_passes_up_a_first_action_keeps_its_turn_and_the_follow_up():
    table = table_2026(pc(attacks=[KNIFE], wounded={"minor": 1}), npc()).round(6, usual=[STAB, Rally(0, 1)])
    assert (table.lost(1), table.wounds()) == (2, (0, 0, 0))


def test_a_first_action_has_no_step_before_it():
    table = table_2026(pc(attacks=[KNIFE]), npc(zone="b"), map=row("immediate")).round()
    assert [asked(table, timing).refusal(Attack(0, 1, step=1)) is None for timing in ("first", "usual")] == [
        False,
        True,
    ]


def test_a_step_before_a_light_attack_in_the_usual_turn_is_its_follow_up():
    table = table_2026(pc(attacks=[KNIFE], wounded={"minor": 1}), npc(zone="b"), map=row("immediate"))
    assert table.round(6, usual=[Attack(0, 1, step=1), Rally(0, 1)]).missed == [Rally(0, 1)]


def test_any_action_may_be_first_after_a_round_of_preparing_but_only_in_the_next():
    table = table_2026(npc(), pc(attacks=[MAUL])).round(usual=[Prepare(1)])
    assert attackers(table.round(9, 20, first=[Attack(1, 0)], usual=[STAB])) == [1, 0]
    assert table.round(first=[Attack(1, 0)]).missed == [Attack(1, 0)]


def test_a_preparation_that_is_passed_up_lapses():
    assert table_2026(pc(), npc()).round(usual=[Prepare(0)]).round().round().all(FirstCalled) == []


@pytest.mark.parametrize("awareness", [True, "on guard"])
def test_one_who_is_surprised_has_no_first_action_until_the_next_round(awareness):
    table = table_2026(pc(attacks=[KNIFE], unaware=awareness), npc())
    assert (table.round(first=[STAB]).missed, table.round(2, first=[STAB]).missed) == ([STAB], [])


def test_one_who_falls_before_its_last_action_never_takes_it():
    table = table_2026([pc(attacks=[MAUL], wounded={"major": 2}), pc()], npc(damage="major wound"))
    assert attackers(table.round(2, usual=[Attack(2, 0)], last=[Attack(0, 2)])) == [2]


def test_a_last_action_cannot_be_held():
    assert "cannot be held" in table_2026(pc(attacks=[MAUL]), npc()).refusal(Wait(0, "foe attacks", STAB))


def test_a_last_action_allows_no_move():
    table = table_2026(pc(wounded={"minor": 1}), npc(zone="b"), map=row("immediate")).round(last=[Pass(0)])
    assert all("no move" in asked(table, "last").refusal(each) for each in (Attack(0, 1, step=1), Rally(0, 1, step=1)))


def test_but_for_a_hindered_heavy_attack_after_an_immediate_one():
    table = table_2026(pc(attacks=[MAUL]), npc(zone="b"), map=row("immediate"))
    assert (table.round(2, last=[Attack(0, 1, step=1)]).needs, table.zone(), table.conditions()) == ([12], "b", [])


def test_a_heavy_attack_cannot_follow_a_short_move():
    table = table_2026(pc(attacks=[MAUL]), npc(zone="b"), map=row("short")).round(last=[Pass(0)])
    assert "immediate move" in asked(table, "last").refusal(Attack(0, 1, step=1))


def test_unless_it_pursues_and_then_it_is_hindered_once():
    table = table_2026(pc(attacks=[MAUL]), npc(), map=row("short"))
    assert (table.round(2, usual=[Move(1, 1)], last=[Attack(0, 1, step=1)]).needs, table.conditions()) == ([12], [])


def test_what_takes_no_action_leaves_a_first_action_or_a_last_one_to_come():
    knack = {"free": True, "effects": {"buff": "keen", "extra_damage": 1, "until": "used"}}
    table = table_2026([pc(attacks=[weapon], abilities=knack) for weapon in (KNIFE, MAUL)], npc())
    table.round(9, 9, first=[Use(0, 1, 0), Attack(0, 2)], last=[Use(1, 1, 1), Attack(1, 2)])
    assert table.lost(2) == (2 + 1) + (6 + 1)


@pytest.mark.parametrize("timing", ["first", "usual", "last"])
@pytest.mark.parametrize("when", ["turn starts", "turn ends"])
def test_a_turn_starts_once_and_ends_once_whenever_its_action_comes(timing, when):
    hero = pc(attacks=[KNIFE], triggers={"when": when, "effects": {"to": "foes", "damage": 1}})
    assert table_2026(hero, npc()).round(2, **{timing: [STAB]}).lost(1) == 1


@pytest.mark.parametrize(("state", "needs"), [("acting first", [9, 12, 12]), ("acting last", [12, 12, 9])])
def test_the_states_of_acting_first_and_last_hold_in_those_actions(state, needs):
    buff = {"buff": "timely", "eases": {"all tasks": 1}, "counts": {"while": state}}
    table = table_2026(pc(attacks=[KNIFE], conditions=buff), npc(5))
    assert [table.round(2, **{timing: [STAB]}).needs[0] for timing in ("first", "usual", "last")] == needs


@pytest.mark.parametrize("timing", ["first", "last"])
def test_and_not_for_one_who_only_defends_against_such_an_action(timing):
    buff = {"buff": "timely", "eases": {"all tasks": 1}, "counts": {"while": f"acting {timing}"}}
    table = table_2026(pc(conditions=buff), npc(attacks=[{"timing": timing}]))
    assert table.round(20, **{timing: [Attack(1, 0)]}).needs == [9]


@pytest.mark.parametrize(("timing", "rolls", "need"), [("first", (20, 2), 9), ("usual", (2, 20), 6)])
def test_one_who_has_acted_first_is_not_yet_to_act(timing, rolls, need):
    edge = {"buff": "quick", "eases": {"attacks": 1}, "counts": {"against": "yet to act"}}
    table = table_2026(pc(conditions=edge), npc(attacks=[{"timing": "first"}]))
    plans = {"usual": [STAB]}
    plans.setdefault(timing, []).append(Attack(1, 0))
    assert table.round(*rolls, **plans).needs[rolls.index(2)] == need


def test_one_who_waits_for_its_last_action_still_is():
    edge = {"buff": "quick", "eases": {"attacks": 1}, "counts": {"against": "yet to act"}}
    table = table_2026(npc(), pc(conditions=edge))
    assert table.round(2, usual=[Attack(1, 0)], last=[Pass(0)]).needs == [6]


def test_one_who_has_acted_first_does_not_also_join_a_group_attack():
    rats = npc(count=2, attacks=[{"name": "nip", "timing": "first"}, {"name": "swarm", "group": 2}])
    table = table_2026(pc(), rats).round(20, first=[Attack(2, 0)])
    assert "yet to act" in asked(table, "usual", 1).refusal(Attack(1, 0, 1))
