"""C1, C2 and C4."""

import pytest
from table import Table, npc, pc, row

from affray import Attack


def struck(hero, damage, **attack):
    return Table(hero, npc(attacks=[{"damage": damage, **attack}])).turn(Attack(1, 0), 2)


@pytest.mark.parametrize(("armor", "lost"), [("light", 4), ("medium", 3), ("heavy", 2), (9, 0)])
def test_armor_comes_off_damage_down_to_zero(armor, lost):
    assert struck(pc(armor=armor), 5).lost(0) == lost


@pytest.mark.parametrize(
    ("kind", "pools"), [("speed", (20, 15, 20)), ("intellect", (20, 20, 15)), ("ambient", (15, 20, 20))]
)
def test_speed_intellect_and_ambient_damage_ignore_armor(kind, pools):
    assert struck(pc(armor="heavy"), 5, type=kind).pools() == pools


def test_other_area_attacks_meet_armor():
    assert struck(pc(armor="heavy"), 5, area=True).lost(0) == 2


def test_an_npcs_armor_works_alike():
    table = Table(pc(attacks=[{"damage": 5}, {"damage": 5, "type": "intellect"}]), npc(armor=2))
    assert [table.turn(Attack(0, 1, weapon), 9).lost(1) for weapon in (0, 1)] == [3, 8]


@pytest.mark.parametrize(
    ("kind", "damage", "pools", "track"),
    [
        ("might", 4, (1, 5, 5), "hale"),
        ("might", 5, (0, 5, 5), "impaired"),
        ("might", 7, (0, 3, 5), "impaired"),
        ("might", 10, (0, 0, 5), "debilitated"),
        ("might", 99, (0, 0, 0), "dead"),
        ("speed", 7, (3, 0, 5), "impaired"),
        ("speed", 11, (0, 0, 4), "debilitated"),
        ("intellect", 12, (0, 3, 0), "debilitated"),
    ],
)
def test_damage_overflows_in_order_and_each_empty_pool_is_a_step(kind, damage, pools, track):
    table = struck(pc(might=5, speed=5, intellect=5), damage, type=kind)
    assert (table.pools(), table.track()) == (pools, track)


def test_overflow_keeps_its_type_for_armor():
    assert struck(pc(speed=2, armor="heavy"), 5, type="speed").pools() == (17, 0, 20)
    assert struck(pc(might=1, armor="heavy"), 5).pools() == (0, 19, 20)


def test_an_empty_pool_is_not_a_second_step():
    table = struck(pc(might=3), 3).turn(Attack(1, 0), 2)
    assert (table.pools(), table.track()) == ((0, 17, 20), "impaired")


def test_an_npc_has_three_health_and_one_damage_a_level():
    table = Table(pc(), {"level": 4}).turn(Attack(1, 0), 2)
    assert (table[1].health, table.lost(0)) == (12, 4)


def test_an_npc_may_act_at_other_levels():
    attacks = [{"name": "claw"}, {"name": "spit", "range": "short"}, {"name": "gore", "level": 6}]
    foe = npc(3, levels={"attack": 4, "ranged": 2, "speed defense": 1}, attacks=attacks)
    table = Table([pc(), pc(zone="b")], foe, map=row("short"))
    assert [table.turn(Attack(2, who, n), 20).needs for who, n in [(0, 0), (1, 1), (0, 2)]] == [[12], [6], [18]]
    assert table.turn(Attack(0, 2), 2).needs == [3]


@pytest.mark.parametrize(("mercy", "track"), [("killed", "dead"), ("captured", "debilitated")])
def test_at_zero_health_it_is_dead_or_incapacitated_as_the_attacker_chooses(mercy, track):
    table = Table({"members": pc(), "on_defeat": mercy}, npc(health=3)).turn(Attack(0, 1), 9)
    assert (table[1].health, table.track(1)) == (0, track)
