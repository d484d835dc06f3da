"""The vocabulary of attacks and damage."""

import pytest
from table import Table, npc, pc, row

from affray import Attack, Pass

BLOW = Attack(0, 1)


def test_several_strikes_in_one_action_move_on_when_the_target_falls():
    table = Table([pc(might=1, speed=2), pc()], npc(attacks=[{"strikes": 3}])).turn(Attack(2, 0), 2, 2, 20)
    assert (table.track(0), table.lost(1)) == ("debilitated", 3)


def test_one_action_may_hold_different_attacks():
    attacks = [{"name": "bite", "damage": 5, "also": "claw"}, {"name": "claw", "damage": 1, "strikes": 2, "level": 1}]
    table = Table(pc(), npc(attacks=attacks)).turn(Attack(1, 0), 2, 2, 2)
    assert (table.needs, table.lost(0)) == ([9, 3, 3], 7)


def test_several_targets_are_each_attacked_once():
    table = Table([pc(), pc()], npc(attacks=[{"targets": 3}])).turn(Attack(2, 1), 2, 2)
    assert (table.lost(0), table.lost(1)) == (3, 3)


def test_effort_goes_into_the_first_strike():
    table = Table(pc(attacks=[{"damage": 2, "strikes": 2}]), npc()).turn(Attack(0, 1, effort=1), 2, 2)
    assert (table.needs, table.pools()) == ([6, 9], (17, 20, 20))


@pytest.mark.parametrize(("friendly_fire", "lost"), [(False, 0), (True, 4)])
def test_an_area_may_catch_allies(friendly_fire, lost):
    bomb = {"damage": 4, "area": True, "friendly_fire": friendly_fire}
    table = Table([pc(attacks=[bomb]), npc(1)], npc()).turn(Attack(0, 2), 9)
    assert [table.lost(who) for who in range(3)] == [0, lost, 4]


def test_an_area_has_a_radius_around_its_target_or_its_user_and_may_hurt_on_a_miss():
    foes = [npc(zone=zone) for zone in "abc"]
    for shape, lost in (({"range": "short"}, [2, 2, 2]), ({"centred": True}, [2, 2, 0])):
        blast = {"damage": 5, "area": "short", "miss_damage": 2, **shape}
        table = Table(pc(attacks=[blast]), foes, map=row("short", "short")).turn(Attack(0, 2), 2)
        assert [table.lost(who) for who in (1, 2, 3)] == lost


@pytest.mark.parametrize(
    ("attack", "foe", "lost"),
    [
        ({"ignores_armor": True}, {"armor": 3}, 7),
        ({"ignores_armor": 1}, {"armor": 3}, 5),
        ({"type": "fire"}, {"armor": 3}, 4),
        ({"type": "fire"}, {"immune": "fire"}, 0),
        ({"type": "cold"}, {"immune": "fire"}, 7),
        ({"type": "fire"}, {"resist": {"fire": 5}}, 2),
        ({"type": "fire"}, {"resist": ["fire"]}, 3),
        ({"type": "fire"}, {"vulnerable": {"fire": 1}}, 8),
        ({"type": "fire"}, {"vulnerable": "fire", "armor": 3}, 11),
        ({"type": "fire"}, {"immune": "physical"}, 7),
        ({"tags": "silver"}, {"immune": "physical"}, 0),
        ({"tags": "silver"}, {"immune": "mundane"}, 7),
        ({}, {"immune": "single target"}, 0),
        ({"kind": "stabbing"}, {"resist": "stabbing"}, 3),
    ],
)
def test_typed_damage_meets_armor_immunity_resistance_and_vulnerability(attack, foe, lost):
    assert Table(pc(attacks=[{"damage": 7, **attack}]), npc(**foe)).turn(BLOW, 9).lost(1) == lost


def test_immunity_stops_a_condition_or_a_whole_effect_with_no_roll():
    venom = {"defense": "might", "condition": "poisoned", "steps_down": 1}
    table = Table(pc(immune=["poison", "stunned"]), npc(attacks=[{"effects": [venom, "stunned"]}])).turn(
        Attack(1, 0), 2
    )
    assert (table.conditions(), table.track()) == ([], "hale")


def test_a_pcs_rider_is_a_second_roll_by_the_pc():
    hero = pc(attacks=[{"damage": 1, "effects": {"defense": "intellect", "condition": "stunned"}}])
    table = Table(hero, npc(levels={"intellect defense": 5})).turn(BLOW, 9, 15)
    assert (table.needs, table.conditions(1)) == ([9, 15], ["stunned"])


@pytest.mark.parametrize(("level", "conditions"), [(2, []), (3, ["asleep", "prone"])])
def test_a_cyphers_level_is_simply_compared_with_an_npcs(level, conditions):
    gas = {"level": level, "automatic": True, "effects": {"defense": "might", "condition": "asleep"}}
    assert Table(pc(cyphers=gas), npc()).turn(Attack(0, 1, 1)).conditions(1) == conditions


@pytest.mark.parametrize(("rolls", "lost"), [((51,), 0), ((50, 9), 1), ((50, 8), 4 + 2)])
def test_an_effect_may_have_a_chance_a_sequel_and_an_alternative(rolls, lost):
    effect = {"chance": "50%", "defense": "might", "damage": 4, "then": {"damage": 2}, "otherwise": {"damage": 1}}
    assert Table(pc(), npc(attacks=[{"damage": 0, "effects": effect}])).turn(Attack(1, 0), 2, *rolls).lost(0) == lost


def test_drain_gives_back_what_was_lost_and_no_more_than_the_maximum():
    table = Table(pc(armor=1), npc(current={"health": 47}, attacks=[{"drain": True}]))
    assert [table.turn(Attack(1, 0), 2)[1].health for _ in range(2)] == [49, 50]


def test_recharge_and_limited_uses():
    table = Table(pc(), npc(attacks=[{"recharge": 2, "uses": 2}]))
    ready = []
    for _ in range(8):
        table.next_round()
        ready.append(table.refusal(Attack(1, 0)) is None)
        table.turn(*((Attack(1, 0), 20) if ready[-1] else (Pass(1),)))
    assert ready == [True, False, False, True, False, False, False, False]


def test_a_group_attacks_as_one_higher_level_creature_and_spends_its_turns():
    pack = npc(2, count=4, attacks=[{"name": "swarm", "group": 3, "level": 5, "damage": 7}, {"name": "nip"}])
    table = Table(pc(), pack).turn(Pass(0)).turn(Attack(1, 0), 14)
    assert (table.needs, table.lost(0)) == ([15], 7)
    assert "takes 3" in table.turn(2).turn(3).refusal(Attack(4, 0))
    assert table.turn(Attack(4, 0, 1), 20).turn(Attack(2, 0, 1), 20).needs == [6]


BLAST = {"name": "blast", "damage": 4, "area": True, "friendly_fire": True, "stat": "intellect", "cost": 3}


def test_an_area_is_one_roll_even_when_allies_are_caught():
    """B5. The 12 hits level 3, is higher than one ally's 11, and is no higher than the other's 12."""
    table = Table([pc(attacks=[BLAST]), pc(name="Slow"), pc(name="Quick")], npc()).turn(Attack(0, 3), 12, 11, 12)
    assert [table.lost(who) for who in (1, 2, 3)] == [4, 0, 4]


def test_its_20_adds_nothing_against_an_ally_or_a_follower():
    table = Table([pc(attacks=[BLAST]), pc(name="Friend"), npc(name="Pet")], npc()).turn(Attack(0, 3), 20, 5)
    assert [table.lost(who) for who in range(4)] == [0, 4, 4, 4 + 4]


def test_a_20_that_is_rolled_only_against_an_ally_gives_nothing_back():
    """The foe takes no roll to hit."""
    blast = BLAST | {"eased": 1}
    table = Table([pc(attacks=[blast]), pc(name="Friend")], npc(1)).turn(Attack(0, 2), 5, 20)
    assert [table.lost(who) for who in range(3)] == [3, 4, 4]
