"""H14: called shots, helpless targets, range, sight, gravity and objects."""

import pytest
from table import BOW, MAUL, SWORD, npc, pc, row, table_2026

from affray import Attack, Boon, Pass, Smash

ARMED = npc(2, attacks=[SWORD], parts={"name": "leg", "effects": "prone"})
DOOR = [{"name": "door", "zone": "a", "level": 3}]


def called(effect, die, foe=ARMED, part=-1):
    return table_2026(pc(), foe).turn(Attack(0, 1, call=Boon(0, effect, part)), die)


@pytest.mark.parametrize(
    ("effect", "part", "steps", "condition"),
    [
        ("disarm", -1, 2, "disarmed"),
        ("impair", -1, 2, "hampered"),
        ("strike part", 0, 2, "prone"),
        ("blind", -1, 3, "blinded"),
    ],
)
def test_a_called_shot_is_hindered_2_or_3_to_blind_and_costs_no_damage(effect, part, steps, condition):
    table = called(effect, 15, part=part)
    assert (table.needs, table.lost(1), table.conditions(1)[0]) == ([6 + 3 * steps], 4, condition)


@pytest.mark.parametrize("effect", ["stun", "knock down", "knock back", "distract"])
def test_no_other_effect_can_be_called_for(effect):
    assert "can be called for" in table_2026(pc(), ARMED).refusal(Attack(0, 1, call=Boon(0, effect)))


def test_but_a_20_may_still_be_one():
    assert "stunned" in table_2026(pc(), npc()).turn(Attack(0, 1), 20, answers=[Boon(0, "stun")]).conditions(1)


def test_a_called_shot_must_still_cost_the_foe_a_point():
    assert called("impair", 15, npc(2, armor=4)).conditions(1) == []


def test_blinding_lasts_three_rounds():
    table = called("blind", 15)
    assert [table.turn(Pass(0)).conditions(1) for _ in range(3)] == [["blinded"], ["blinded"], []]


def test_the_eyeless_cannot_be_blinded():
    table = table_2026(pc(), npc(nature="eyeless"))
    assert "cannot be blinded" in table.refusal(Attack(0, 1, call=Boon(0, "blind")))


@pytest.mark.parametrize("condition", ["paralyzed", "asleep"])
def test_a_helpless_target_is_hit_with_no_roll_and_cannot_block(condition):
    assert table_2026(pc(), npc(10, conditions=condition)).turn(Attack(0, 1)).lost(1) == 4
    assert table_2026(pc(conditions=condition, shield=True), npc()).turn(Attack(1, 0)).wounds() == (1, 0, 0)


def test_a_ranged_weapon_is_not_eased_at_point_blank_range():
    assert table_2026(pc(attacks=[BOW]), npc()).turn(Attack(0, 1), 2).needs == [9]


@pytest.mark.parametrize(("reach", "distances"), [("short", ("long",)), ("long", ("long", "long"))])
def test_beyond_its_range_a_weapon_reaches_one_band_further_hindered(reach, distances):
    table = table_2026(pc(attacks=[BOW | {"range": reach}]), npc(zone="abc"[len(distances)]), map=row(*distances))
    assert "out of reach" in table.refusal(Attack(0, 1))
    assert table.turn(Attack(0, 1, 1), 2).needs == [12]


def test_and_no_further_than_that():
    table = table_2026(pc(attacks=[BOW | {"range": "short"}]), npc(zone="b"), map=row("very long"))
    assert "out of reach" in table.refusal(Attack(0, 1, 1))


def test_an_invisible_attacker_is_eased_2():
    assert table_2026(pc(conditions="invisible"), npc(5)).turn(Attack(0, 1), 2).needs == [9]
    assert table_2026(pc(), npc(conditions="invisible")).turn(Attack(1, 0), 2).needs == [15]


@pytest.mark.parametrize(("condition", "steps"), [("dazed", 1), ("blinded", 2)])
def test_an_attack_is_eased_1_on_the_dazed_and_2_on_the_blinded(condition, steps):
    assert table_2026(pc(), npc(5, conditions=condition)).turn(Attack(0, 1), 2).needs == [15 - 3 * steps]


@pytest.mark.parametrize("gravity", ["low", "zero", "high"])
def test_any_odd_gravity_hinders_physical_tasks_and_leaves_a_heavy_weapon_its_damage(gravity):
    table = table_2026(pc(attacks=[MAUL]), npc(), environment={"gravity": gravity}).round(12, last=[Attack(0, 1)])
    assert (table.needs, table.lost(1)) == ([12], 6)


def level_of_the_door(table):
    return table.state.level_of(table.state.arena.props[0])


@pytest.mark.parametrize(("die", "level"), [(8, 3), (9, 2), (18, 0)])
def test_an_object_is_hit_at_its_level_and_loses_the_damage_beyond_that_in_levels(die, level):
    assert level_of_the_door(table_2026(pc(), npc(), objects=DOOR).turn(Smash(0, 0), die)) == level


def test_each_level_that_it_loses_makes_the_next_blow_easier_and_harder_hitting():
    table = table_2026(pc(), npc(), objects=DOOR).turn(Smash(0, 0), 9).turn(Smash(0, 0), 6)
    assert (table.needs, table.state.to_dict()["objects"]) == ([6], {"door": "destroyed"})


def test_it_is_attacked_with_the_hardest_plain_attack_at_that_ones_time():
    table = table_2026(pc(attacks=[SWORD, MAUL]), npc(), objects=DOOR)
    assert "Last action" in table.refusal(Smash(0, 0))
    assert level_of_the_door(table.round(9, last=[Smash(0, 0)])) == 0


def test_effort_goes_on_damage_until_the_blow_would_tell_and_then_on_the_roll():
    table = table_2026(pc(effort=2), npc(), objects=[DOOR[0] | {"level": 5}]).turn(Smash(0, 0, effort=2), 12)
    assert (table.needs, level_of_the_door(table), table.pools()[0]) == ([12], 5 - (4 + 3 - 5), 15)
