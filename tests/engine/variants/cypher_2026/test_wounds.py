"""H1 to H4, and H8: what a blow does to a PC. A level 3 foe's attack needs a 9, so a 2 fails and is no intrusion."""

import pytest
from table import npc, pc, row, table_2026

from affray import Attack, Block, Decide, Defend, Pass, Use
from affray.engine.events.effect_events import Intruded

CLAW = Attack(1, 0)


def struck(damage, hero=None, die=2, **attack):
    return table_2026(hero or pc(), npc(attacks=[{"damage": damage, **attack}])).turn(CLAW, die)


def test_a_pc_can_bear_three_wounds_of_each_severity():
    assert table_2026(pc(), npc())[0].sheet.wounds.as_counts() == {"minor": 3, "moderate": 3, "major": 3}


def test_wounds_gives_the_totals_and_not_an_addition():
    hero = table_2026(pc(wounds={"minor": 6, "moderate": 4}), npc())[0]
    assert (hero.sheet.wounds.as_counts(), hero.room) == ({"minor": 6, "moderate": 4, "major": 3}, 13)


@pytest.mark.parametrize(("severity", "wounds"), [("minor", (1, 0, 0)), ("moderate", (0, 1, 0)), ("major", (0, 0, 1))])
def test_an_attack_deals_its_wound_and_leaves_the_pools_alone(severity, wounds):
    table = struck(f"{severity} wound")
    assert (table.wounds(), table.pools()) == (wounds, (20, 20, 20))


@pytest.mark.parametrize(
    ("wounded", "severity", "wounds"),
    [
        ({"minor": 2}, "minor", (3, 0, 0)),
        ({"minor": 3}, "minor", (3, 1, 0)),
        ({"moderate": 3}, "moderate", (0, 3, 1)),
        ({"moderate": 3}, "minor", (1, 3, 0)),
        ({"minor": 3, "moderate": 3}, "minor", (3, 3, 1)),
    ],
)
def test_a_wound_with_no_room_left_is_one_of_the_next_severity(wounded, severity, wounds):
    assert struck(f"{severity} wound", pc(wounded=wounded)).wounds() == wounds


def test_empty_pools_neither_impair_nor_fell():
    table = table_2026(pc(might=3, current={"speed": 0, "intellect": 0}), npc(4)).turn(Attack(0, 1, effort=1), 18)
    assert (table.pools(), table.track(), table.needs, table.lost(1)) == ((0, 0, 0), "hale", [9], 4 + 2)
    assert table.turn(Attack(0, 1), 12).lost(1) == 10


@pytest.mark.parametrize(
    ("wounded", "steps"),
    [({"minor": 3, "moderate": 2}, 0), ({"moderate": 3}, 1), ({"major": 1}, 1), ({"moderate": 3, "major": 2}, 3)],
)
def test_each_major_wound_and_a_full_row_of_moderate_ones_hinder_every_task(wounded, steps):
    teams = pc(wounded=wounded), npc(attacks=[{}, {"name": "gaze", "defense": "intellect"}])
    table, opening = table_2026(*teams), table_2026(*teams, initiative=True)
    opening.initiative(2)
    needs = [*opening.needs, *table.turn(Attack(0, 1), 2).needs, *table.turn(Attack(1, 0, 1), 20).needs]
    needs += [*table.turn(CLAW, 20).needs, *table.turn(CLAW, 20, efforts=[Block(0)]).needs]
    assert needs == [9 + 3 * steps] * 5


def test_a_pc_with_major_wounds_fights_on_until_the_last_one_kills():
    table = struck("major wound", pc(wounded={"major": 1}))
    assert (table.wounds(), table[0].can_fight) == ((0, 0, 2), True)
    assert (table.turn(CLAW, 2).track(), table[0].can_fight) == ("dead", False)


def test_a_minor_wound_kills_when_it_overflows_into_the_last_major_one():
    assert struck("minor wound", pc(wounded={"minor": 3, "moderate": 3, "major": 2})).track() == "dead"


@pytest.mark.parametrize(
    ("points", "wounds"),
    [(1, (1, 0, 0)), (4, (1, 0, 0)), (5, (0, 1, 0)), (8, (0, 1, 0)), (9, (0, 0, 1)), (40, (0, 0, 1))],
)
def test_points_are_one_wound_minor_to_4_moderate_to_8_and_major_beyond(points, wounds):
    assert struck(points).wounds() == wounds


def test_a_foe_with_no_listed_damage_deals_the_wound_of_its_level():
    assert table_2026(pc(), npc(5)).turn(CLAW, 2).wounds() == (0, 1, 0)


def test_a_pc_deals_points_against_health_and_armor():
    assert table_2026(pc(), npc(armor=1)).turn(Attack(0, 1), 17).lost(1) == 4 + 1 - 1


@pytest.mark.parametrize(("die", "wounds"), [(11, (1, 0, 0)), (17, (0, 1, 0))])
def test_against_another_pc_the_points_with_any_special_roll_become_a_wound(die, wounds):
    assert table_2026(pc(), pc(name="Rival")).turn(Attack(0, 1), 10, die).wounds(1) == wounds


@pytest.mark.parametrize(("severity", "points"), [("minor", 3), ("moderate", 6), ("major", 10)])
def test_against_an_npc_the_wounds_are_3_6_and_10_points(severity, points):
    table = table_2026([pc(), npc(name="Dog", armor=1)], npc(attacks=[{"damage": f"{severity} wound"}]))
    assert table.turn(Attack(2, 1), 2).lost(1) == points - 1


def test_4_points_less_from_a_foe_make_its_wound_one_severity_less():
    foe = npc(damage="major wound", conditions={"curse": "weak", "extra_damage": -4})
    assert table_2026(pc(), foe).turn(CLAW, 2).wounds() == (0, 1, 0)


def test_miss_damage_may_be_a_wound():
    assert struck("major wound", die=20, miss_damage="minor wound").wounds() == (1, 0, 0)


@pytest.mark.parametrize(("stat", "pools"), [("speed", (20, 11, 20)), ("intellect", (20, 20, 11))])
def test_typed_damage_comes_off_its_pool_and_does_not_wound(stat, pools):
    table = struck(9, pc(armor="heavy"), type=stat)
    assert (table.pools(), table.wounds()) == (pools, (0, 0, 0))


@pytest.mark.parametrize(("speed", "wounds"), [(9, (0, 0, 0)), (8, (1, 0, 0)), (4, (0, 1, 0)), (0, (0, 0, 1))])
def test_what_the_pool_cannot_hold_is_one_wound_and_never_spills_into_another_pool(speed, wounds):
    table = struck(9, pc(current={"speed": speed}), type="speed")
    assert (table.pools(), table.wounds()) == ((20, 0, 20), wounds)


def test_typed_damage_is_dodged_and_never_blocked():
    (question,) = struck(4, type="speed").script.asked[1:]
    assert question.options() == [Defend(0, 0), Defend(0, 1)]
    assert question.refusal(Block(0)) is not None


def test_typed_damage_is_defended_as_the_attack_says():
    hero = pc(armor="heavy", skills={"intellect defense": "trained"})
    assert struck(4, hero, type="intellect", defense="intellect").needs == [6]


@pytest.mark.parametrize(("fire", "wounds"), [("minor fire", (1, 0, 0)), ("major fire", (0, 1, 0))])
def test_a_hazards_points_become_a_wound(fire, wounds):
    assert table_2026(pc(), npc(), map=row(a={"hazard": fire})).turn(Pass(0)).wounds() == wounds


def test_a_step_down_the_track_is_a_major_wound():
    assert struck(0, effects={"steps_down": 2}).wounds() == (0, 0, 2)


def test_a_pc_may_wound_itself():
    hero = pc(abilities={"effects": {"to": "self", "damage": "moderate wound"}})
    assert table_2026(hero, npc()).turn(Use(0, 1, 0)).wounds() == (0, 1, 0)


@pytest.mark.parametrize("gm", ["typical", "hands-off"])
@pytest.mark.parametrize("defense", [Defend(0), Block(0)])
def test_a_1_on_a_defense_adds_a_minor_wound_in_place_of_2_points(gm, defense):
    table = table_2026(pc(), npc(damage=8), gm=gm)
    assert table.turn(CLAW, 1, efforts=[defense]).wounds() == (1, 1, 0)


def test_that_wound_overflows_like_any_other():
    assert struck("minor wound", pc(wounded={"minor": 2}), die=1).wounds() == (3, 1, 0)


def test_it_comes_after_the_blows_own_so_the_dead_do_not_take_it():
    assert struck("major wound", pc(wounded={"major": 2}), die=1).wounds() == (0, 0, 3)


def test_it_follows_typed_damage_too():
    table = struck(4, die=1, type="speed")
    assert (table.pools(), table.wounds()) == ((20, 16, 20), (1, 0, 0))


def test_it_cannot_be_refused_for_xp():
    table = table_2026(pc(xp=1), npc()).turn(CLAW, 1, answers=[Decide(0, False)])
    assert [each.offer for each in table.script.asked if hasattr(each, "offer")] == ["reroll"]
    assert table.wounds() == (2, 0, 0)


def test_nor_can_an_intrusion_that_is_offered():
    omen = {"name": "omen", "round": 2, "effects": {"damage": "minor wound"}}
    table = table_2026(pc(xp=1), npc(), intrusions=[omen]).next_round()
    assert (len(table.all(Intruded)), table.script.asked, table.wounds(), table[0].xp) == (1, [], (1, 0, 0), 2)


@pytest.mark.parametrize(("defense", "wounds"), [(Defend(0), (1, 0, 0)), (Block(0), (2, 0, 0))])
def test_no_intrusion_on_makes_a_1_at_that_task_a_plain_failure(defense, wounds):
    assert table_2026(pc(no_intrusion_on=["dodge"]), npc()).turn(CLAW, 1, efforts=[defense]).wounds() == wounds


def test_a_block_that_could_not_fail_adds_no_wound_on_a_1_since_its_intrusion_is_the_complication():
    foe = npc(1, attacks=[{"damage": "minor wound", "uses": 1}])
    table = table_2026(pc(), foe, options=["choose-to-roll"])
    table.turn(CLAW, 1, efforts=[Block(0, 1)], answers=[Decide(0, True)])
    assert (table.wounds(), len(table.all(Intruded))) == ((0, 0, 0), 1)
