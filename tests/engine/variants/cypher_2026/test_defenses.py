"""H5 to H7: dodging, blocking, armor and shields."""

import pytest
from table import BOW, SWORD, npc, pc, table_2026

from affray import Attack, Block, Decide, Defend, Pass
from affray.engine.base.terms import MIGHT, SPEED

CLAW = Attack(1, 0)
DODGE, BLOCK, SHIELD = Defend(0), Block(0), Decide(0, True)
BLAST = {"name": "blast", "damage": 4, "area": True, "range": "short", "stat": "intellect"}


def facing(damage="moderate wound", hero=None, level=4, **attack):
    return table_2026(hero or pc(), npc(level, attacks=[{"damage": damage, **attack}]))


def needs_of(table):
    """To dodge, and to block."""
    return tuple(table.turn(CLAW, 20, efforts=[way]).needs[0] for way in (DODGE, BLOCK))


def shield_of(table):
    return tuple(table[0].shield_wounds.as_counts().values())


def test_a_dodge_is_paid_from_speed_and_leaves_no_wound():
    table = facing("major wound").turn(CLAW, 9, efforts=[Defend(0, 1)])
    assert (table.wounds(), table.pools()) == ((0, 0, 0), (20, 17, 20))


@pytest.mark.parametrize(("severity", "wounds"), [("minor", (0, 0, 0)), ("moderate", (1, 0, 0)), ("major", (0, 1, 0))])
def test_a_block_is_paid_from_might_and_makes_the_wound_one_severity_less(severity, wounds):
    table = facing(f"{severity} wound").turn(CLAW, 9, efforts=[Block(0, 1)])
    assert (table.wounds(), table.pools()) == (wounds, (17, 20, 20))


@pytest.mark.parametrize("way", [DODGE, BLOCK])
def test_a_failed_defense_takes_the_whole_wound(way):
    assert facing().turn(CLAW, 11, efforts=[way]).wounds() == (0, 1, 0)


def test_a_block_lessens_the_wound_before_it_overflows():
    assert facing("minor wound", pc(wounded={"minor": 3})).turn(CLAW, 12, efforts=[BLOCK]).wounds() == (3, 0, 0)
    assert facing(hero=pc(wounded={"minor": 3})).turn(CLAW, 12, efforts=[BLOCK]).wounds() == (3, 1, 0)


def test_a_20_gives_back_the_might_spent_on_a_block():
    assert facing().turn(CLAW, 20, efforts=[Block(0, 1)]).pools() == (20, 20, 20)


@pytest.mark.parametrize(("way", "conditions"), [(DODGE, []), (BLOCK, ["held"])])
def test_a_blows_effects_still_land_on_a_block(way, conditions):
    assert facing("minor wound", effects="held").turn(CLAW, 12, efforts=[way]).conditions() == conditions


@pytest.mark.parametrize("attack", [{"defense": "might"}, {"defense": "intellect"}, {"damage": 0, "effects": "held"}])
def test_only_what_calls_for_speed_defense_and_would_wound_can_be_blocked(attack):
    question = facing(**attack).turn(CLAW, 20).script.asked[-1]
    assert (question.or_block, question.refusal(BLOCK) is None) == (None, False)


def test_a_might_defense_is_no_block_so_it_stops_the_whole_wound_and_armor_does_not_ease_it():
    table = facing("major wound", pc(armor="heavy"), defense="might").turn(CLAW, 12)
    assert (table.needs, table.wounds()) == ([12], (0, 0, 0))


def test_an_effect_that_calls_for_speed_defense_can_be_blocked():
    table = facing(0, automatic=True, effects={"defense": "speed", "damage": "major wound", "condition": "prone"})
    assert (table.turn(CLAW, 12, efforts=[BLOCK]).wounds(), table.conditions()) == ((0, 1, 0), ["prone"])


def test_an_area_attack_hinders_a_dodge_and_not_a_block():
    assert needs_of(facing(area=True)) == (15, 12)


def test_a_pcs_area_attack_pays_effort_once_and_rolls_for_each_target():
    table = table_2026(pc(attacks=[BLAST]), [npc(4), npc(4), npc(4)]).turn(Attack(0, 1, effort=1), 9, 8, 18)
    assert (table.needs, table.pools()) == ([9, 9, 9], (20, 20, 17))
    assert [table.lost(foe) for foe in (1, 2, 3)] == [4, 0, 4 + 2]


@pytest.mark.parametrize(("says", "on_a_miss"), [({}, 0), ({"miss_damage": 1}, 1)])
def test_effort_adds_2_damage_to_an_area_and_a_miss_deals_none_unless_it_says_so(says, on_a_miss):
    table = table_2026(pc(attacks=[BLAST | says]), [npc(), npc()]).turn(Attack(0, 1, damage_effort=1), 9, 8)
    assert (table.lost(1), table.lost(2)) == (4 + 2, on_a_miss)


def test_armor_subtracts_nothing():
    assert facing(5, pc(armor="heavy", extra_armor=2)).turn(CLAW, 2).wounds() == (0, 1, 0)


@pytest.mark.parametrize("freely", [True, False])
@pytest.mark.parametrize(("armor", "needs"), [("light", (15, 9)), ("medium", (18, 6)), ("heavy", (21, 3))])
def test_armor_hinders_a_dodge_and_eases_a_block_by_its_weight_freely_used_or_not(armor, needs, freely):
    assert needs_of(facing(hero=pc(armor=armor, armor_freely_used=freely))) == needs


@pytest.mark.parametrize(("freely", "need"), [(True, 9), (False, 15)])
def test_armor_that_is_not_freely_used_hinders_every_speed_task(freely, need):
    teams = pc(armor="medium", armor_freely_used=freely, attacks=[BOW]), npc()
    opening = table_2026(*teams, initiative=True)
    opening.initiative(2)
    assert (opening.needs, table_2026(*teams).turn(Attack(0, 1), 2).needs) == ([need], [need])


@pytest.mark.parametrize("usual", ["might", "speed"])
@pytest.mark.parametrize(("stat", "need"), [(MIGHT, 9), (SPEED, 15)])
def test_it_hinders_a_sword_exactly_when_that_is_swung_with_speed(usual, stat, need):
    hero = pc(armor="medium", armor_freely_used=False, attacks=[SWORD | {"stat": usual}])
    assert table_2026(hero, npc()).turn(Attack(0, 1, stat=stat), 2).needs == [need]


@pytest.mark.parametrize("sheet", [{"extra_armor": 2}, {"conditions": {"buff": "hide", "armor": 2}}])
def test_armor_from_elsewhere_eases_a_block_and_leaves_a_dodge_alone(sheet):
    assert needs_of(facing(hero=pc(**sheet))) == (12, 6)


@pytest.mark.parametrize(("ignored", "need"), [(1, 6), (True, 12)])
def test_armor_that_a_blow_ignores_does_not_ease_the_block(ignored, need):
    assert needs_of(facing(hero=pc(armor="heavy"), ignores_armor=ignored)) == (21, need)


@pytest.mark.parametrize(
    ("skill", "needs"),
    [
        *(("dodge", (9, 12)), ("dodging", (9, 12)), ("speed defense", (9, 12))),
        *(("block", (12, 9)), ("blocking", (12, 9)), ("might defense", (12, 12)), ("defense", (9, 9))),
    ],
)
def test_which_skills_count_for_a_dodge_and_for_a_block(skill, needs):
    assert needs_of(facing(hero=pc(skills={skill: "trained"}))) == needs


def test_an_unaware_pc_still_chooses_and_its_armor_counts_but_not_its_skill_or_effort():
    hero = pc(unaware=True, armor="light", skills={"defense": "trained"}, assets={"defense": 1})
    tables = [facing(hero=hero, level=2).turn(CLAW, 20, efforts=[way]) for way in (DODGE, BLOCK)]
    assert [table.needs for table in tables] == [[3 * (2 + 2 + 1)], [3 * (2 + 2 - 1)]]
    assert tables[0].script.asked[-1].options() == [DODGE, BLOCK]


@pytest.mark.parametrize(("might", "pools"), [(19, (19, 17, 20)), (21, (18, 20, 20))])
def test_with_stat_for_block_the_fuller_pool_pays(might, pools):
    table = facing(hero=pc(might=might, stat_for={"block": "speed"}))
    assert table.turn(CLAW, 9, efforts=[Block(0, 1)]).pools() == pools


def test_blocks_with_lets_another_pool_pay():
    table = facing(hero=pc(might=10, conditions={"buff": "ward", "blocks_with": "intellect"}))
    assert table.turn(CLAW, 9, efforts=[Block(0, 1)]).pools() == (10, 20, 17)


@pytest.mark.parametrize(("parry", "wounds"), [(7, (0, 0, 0)), (6, (1, 0, 0))])
def test_against_another_pc_both_roll_and_a_block_holds_unless_the_attacker_is_higher(parry, wounds):
    table = table_2026(pc(armor="light"), pc(name="Rival"))
    assert table.turn(CLAW, parry, 10, efforts=[BLOCK]).wounds() == wounds


def test_a_shield_is_no_asset():
    assert needs_of(facing(hero=pc(shield=True))) == (12, 12)


@pytest.mark.parametrize(("severity", "shield"), [("minor", (1, 0, 0)), ("moderate", (0, 1, 0)), ("major", (0, 0, 1))])
def test_on_a_successful_block_the_shield_may_take_the_whole_wound(severity, shield):
    table = facing(f"{severity} wound", pc(shield=True)).turn(CLAW, 12, efforts=[BLOCK], answers=[SHIELD])
    assert (table.wounds(), shield_of(table)) == ((0, 0, 0), shield)


def test_a_block_without_it_is_an_ordinary_one():
    table = facing(hero=pc(shield=True)).turn(CLAW, 12, efforts=[BLOCK], answers=[Decide(0, False)])
    assert (table.wounds(), shield_of(table)) == ((1, 0, 0), (0, 0, 0))


@pytest.mark.parametrize(("way", "die"), [(BLOCK, 11), (DODGE, 11), (DODGE, 12)])
def test_it_is_not_offered_after_a_failed_block_or_any_dodge(way, die):
    assert len(facing(hero=pc(shield=True)).turn(CLAW, die, efforts=[way]).script.asked) == 2


def test_its_3_minor_and_2_moderate_wounds_overflow_into_the_major_one_that_breaks_it():
    table, seen = facing("minor wound", pc(shield=True)), []
    for _ in range(6):
        seen.append(shield_of(table.turn(CLAW, 12, efforts=[BLOCK], answers=[SHIELD])))
    assert seen == [(1, 0, 0), (2, 0, 0), (3, 0, 0), (3, 1, 0), (3, 2, 0), (3, 2, 1)]
    assert (table.wounds(), table[0].has_a_shield_to_block_with) == ((0, 0, 0), False)


def test_a_major_wound_breaks_a_fresh_shield_which_takes_no_more():
    table = facing("major wound", pc(shield=True)).turn(CLAW, 12, efforts=[BLOCK], answers=[SHIELD])
    table.script.asked.clear()
    assert (table.turn(CLAW, 12, efforts=[BLOCK]).wounds(), len(table.script.asked)) == ((0, 1, 0), 2)


def test_a_shield_may_have_totals_of_its_own_and_start_wounded():
    table = facing(hero=pc(shield_wounds={"moderate": 3}, shield_wounded={"moderate": 2}))
    assert shield_of(table.turn(CLAW, 12, efforts=[BLOCK], answers=[SHIELD])) == (0, 3, 0)


def test_a_shield_and_a_heavy_weapon_go_together_on_a_sheet_given_by_its_numbers():
    table = facing(hero=pc(shield=True, attacks=[{"weight": "heavy"}])).turn(Pass(0))
    assert shield_of(table.turn(CLAW, 12, efforts=[BLOCK], answers=[SHIELD])) == (0, 1, 0)


@pytest.mark.parametrize(("way", "left"), [(DODGE, ["braced"]), (BLOCK, ["nimble"])])
def test_a_defense_uses_up_only_what_eased_it(way, left):
    buffs = [
        {"buff": name, "eases": {task: 1}, "until": "used"} for name, task in (("nimble", "dodge"), ("braced", "block"))
    ]
    table = facing(hero=pc(conditions=buffs)).turn(CLAW, 2, efforts=[way])
    assert (table.needs, table.conditions()) == ([9], left)


@pytest.mark.parametrize("way", [DODGE, BLOCK])
def test_a_weakness_that_one_blow_uses_up_is_felt_by_that_blow(way):
    table = facing(4, pc(conditions={"curse": "marked", "exposed": 1, "until": "used"})).turn(CLAW, 2, efforts=[way])
    assert (table.wounds(), table.conditions()) == ((0, 1, 0), [])


def test_evading_an_effect_eases_a_block_as_it_does_a_dodge():
    hero = pc(conditions={"buff": "cool", "evades": {"fire": 1}})
    flames = {"defense": "speed", "damage": 3, "tags": "fire"}
    assert needs_of(facing(0, hero, automatic=True, effects=flames)) == (9, 9)
