"""Part G. The hero's sword deals 4, and a foe of level 3 is hit, and avoided, on a 13."""

import pytest
from table import BOW, SWORD, Table, npc, pc, row

from affray import Attack, Attempt, Boon, Decide, Exert, Help, Move, Recover, Smash
from affray.engine.events import effect_events, house_events, plain_events

YES, NO = Decide(0, True), Decide(0, False)
LOCK = {"name": "lock", "stat": "intellect", "difficulty": 3}


def table(hero=None, foe=None, *options, **top):
    return Table(hero or pc(), foe or npc(), rules="streamlined", options=list(options), **top)


def leanings(fight):
    return [each.reason for each in fight.all(house_events.RolledTwice)]


def test_g1_a_roll_must_reach_the_level_and_10():
    assert [table().turn(Attack(0, 1), die).lost(1) for die in (12, 13)] == [0, 4]
    assert [table().turn(Attack(1, 0), die).lost(0) for die in (12, 13)] == [3, 0]


def test_g1_a_natural_20_succeeds_and_a_natural_1_fails_whatever_is_added():
    assert table(foe=npc(15)).turn(Attack(0, 1), 20).lost(1) == 8
    assert table().turn(Attack(0, 1, effort=11), 1).lost(1) == 0


def test_g1_there_is_no_roll_when_the_modifiers_and_1_reach_the_target():
    fight = table().turn(Attack(0, 1, effort=12))
    assert (fight.needs, fight.lost(1), fight.pools()) == ([0], 4, (8, 20, 20))


@pytest.mark.parametrize(
    ("sheet", "need"),
    [
        *(({"skills": {"sword": "trained"}}, 12), ({"skills": {"sword": "specialized"}}, 11)),
        *(({"skills": {"sword": "inability"}}, 14), ({"conditions": ["hampered"]}, 14)),
        *(({"attacks": [SWORD | {"eased": 2}]}, 11), ({"attacks": [SWORD | {"practiced": False}]}, 14)),
    ],
)
def test_g1_skill_and_steps_are_1_each(sheet, need):
    assert table(pc(**sheet)).turn(Attack(0, 1), 2).needs == [need]


def test_g1_initiative_is_such_a_roll_and_success_goes_first():
    heroes = [pc(edge={"speed": 1}), pc(name="Other")]
    assert table(heroes, initiative=True).initiative(12, 12) == [0, 2, 1]


def test_g1_two_pcs_roll_off_at_1_for_each_modifier():
    hero, rival = pc(edge={"might": 1}), pc(name="Rival")
    assert [table(hero, rival).turn(Attack(0, 1), 11, die).lost(1) for die in (10, 11)] == [0, 4]


def test_g2_a_shield_or_help_gives_the_better_of_two_dice():
    assert [table(pc(shield=True)).turn(Attack(1, 0), *dice).lost(0) for dice in ((13, 2), (2, 13), (12, 1))] == [
        0,
        0,
        3,
    ]
    helped = table([pc(), pc(name="Other")]).turn(Help(1, 0)).turn(Attack(0, 2), 3, 13)
    assert (helped.lost(2), helped.needs) == (4, [13])


@pytest.mark.parametrize(
    ("here", "there", "foe", "for_the_shooter"),
    [
        *(({}, {"cover": True}, {}, False), ({}, {"light": "dim"}, {}, False), ({}, {"light": "dark"}, {}, False)),
        *(({}, {"mist": True}, {}, False), ({"water": "deep"}, {}, {}, False), ({"shaking": True}, {}, {}, False)),
        *(({}, {}, {"conditions": ["prone"]}, False), ({"elevation": 1}, {}, {}, True)),
        ({}, {}, {"unaware": "on guard"}, True),
    ],
)
def test_g2_every_circumstance_counts_for_or_against_the_pc_who_rolls(here, there, foe, for_the_shooter):
    ground = row("short", a=here, b=there)
    shooting = table(pc(attacks=[BOW]), {"zone": "b", "members": [npc(**foe)]}, map=ground).turn(Attack(0, 1), 2, 13)
    assert (shooting.needs, shooting.lost(1)) == ([13], 4 if for_the_shooter else 0)
    shot_at = table({"zone": "b", "members": [pc(**foe)]}, npc(attacks=[BOW]), map=ground).turn(Attack(1, 0), 2, 13)
    assert (shot_at.needs, shot_at.lost(0)) == ([13], 4 if for_the_shooter else 0)


def test_g2_terrain_and_gravity_count_that_way_too():
    assert leanings(table(map=row(["long", {"terrain": "rough"}])).turn(Move(0, 1, True), 2, 3)) == ["disadvantage"]
    assert leanings(table(environment={"gravity": "zero"}).turn(Attack(0, 1), 2, 3)) == ["disadvantage"]


def test_g2_one_cancels_the_other_and_there_is_never_a_third_die():
    def shot(here, there, *dice):
        foes = {"zone": "b", "members": [npc()]}
        return leanings(table(pc(attacks=[BOW]), foes, map=row("short", a=here, b=there)).turn(Attack(0, 1), *dice))

    assert shot({"elevation": 1}, {"cover": True}, 2) == []
    assert shot({"shaking": True}, {"cover": True, "light": "dim"}, 2, 3) == ["disadvantage"]
    assert shot({"elevation": 1}, {"cover": True, "light": "dim"}, 2, 3) == ["disadvantage"]


def test_g3_edge_adds_to_the_rolls_of_its_own_stat_and_never_comes_off_a_bid():
    fight = table(pc(edge={"might": 2, "speed": 1}))
    assert [fight.turn(each, 2).needs for each in (Attack(0, 1), Attack(0, 1, stat=1), Attack(1, 0))] == [
        [11],
        [12],
        [12],
    ]
    assert fight.turn(Attack(0, 1, effort=3), 8).pools() == (20 - 3 - 3, 20, 20)


def test_g3_edge_comes_off_an_abilitys_cost_or_adds_to_its_roll_and_not_both():
    def cast(answer, **sheet):
        hero = pc(edge={"intellect": 2}, abilities=[{"damage": 4, "range": "short", "cost": 3}], **sheet)
        fight = table(hero).turn(Attack(0, 1, 1), 2, answers=answer)
        return fight.needs, fight.pools()[2]

    assert cast([YES]) == ([13], 19)
    assert cast([NO]) == ([11], 17)
    assert cast([], current={"intellect": 2}) == ([13], 1)


def test_g3_a_bid_has_no_limit_and_is_spent_only_on_a_success():
    assert [table().turn(Attack(0, 1, effort=9), die).pools()[0] for die in (3, 4)] == [20, 11]
    assert [table().turn(Attack(1, 0), die, efforts=[5]).pools() for die in (7, 8)] == [(17, 20, 20), (20, 15, 20)]
    assert [table(tasks=[LOCK]).turn(Attempt(0, 0, 2), die).pools()[2] for die in (10, 11)] == [20, 18]
    assert "costs 21 Might" in table().refusal(Attack(0, 1, effort=21))


def test_g3_a_bid_on_damage_is_made_after_the_hit_or_named_before():
    after = table().turn(Attack(0, 1), 13, answers=[Exert(0, 7)])
    assert (after.lost(1), after.pools()) == (11, (13, 20, 20))
    assert [table().turn(Attack(0, 1, damage_effort=2), die).pools()[0] for die in (12, 13)] == [20, 18]


def test_g3_a_bid_that_empties_a_pool_is_a_step_down():
    assert table().turn(Attack(0, 1), 13, answers=[Exert(0, 20)]).track() == "impaired"


def test_g3_an_area_pays_2_a_point():
    hero, foes = pc(attacks=[SWORD | {"area": True}]), [npc(2, name="Weak", count=2), npc(6)]
    fight = table(hero, foes).turn(Attack(0, 1, effort=1), 11, answers=[Exert(0, 3)])
    assert ([fight.lost(each) for each in (1, 2, 3)], fight.pools()[0]) == ([7, 7, 0], 20 - 2 - 6)


def test_g4_armor_costs_nothing_and_light_weapons_are_not_eased():
    fight = table(pc(armor="heavy", attacks=[{"weight": "light"}]))
    assert fight.turn(Attack(0, 1), 2).needs == [13]
    assert fight.turn(Attack(1, 0), 12, efforts=[1]).pools() == (20, 19, 20)


def test_g4_only_a_20_adds_damage_unless_special_rolls_are_restored():
    dice = (16, 17, 18, 19, 20)
    assert [table().turn(Attack(0, 1), die).lost(1) for die in dice] == [4, 4, 4, 4, 8]
    assert [table(None, None, "special-rolls").turn(Attack(0, 1), die).lost(1) for die in dice] == [4, 5, 6, 7, 8]
    assert table(None, None, "special-rolls").turn(Attack(0, 1), 19, answers=[Boon(0, "distract")]).conditions(1)


def test_g4_a_20_refunds_nothing_and_a_1_on_defense_is_2_more_damage():
    assert table().turn(Attack(0, 1, effort=2), 20).pools() == (18, 20, 20)
    assert table(pc(xp=1)).turn(Attack(1, 0), 1, answers=[NO]).lost(0) == 5


def test_g5_a_hit_that_armor_stops_takes_1_off_that_armor():
    fight = table(pc(armor="heavy"), npc(armor=5))
    assert [fight.turn(Attack(0, 1), 13).lost(1) for _ in range(4)] == [0, 0, 1, 2]
    assert [fight.turn(Attack(1, 0), 2).lost(0) for _ in range(3)] == [0, 1, 2]
    assert [each["armor_lost"] for each in fight.state.to_dict()["combatants"]] == [1, 2]


def test_g5_an_immunity_is_not_worn_down():
    assert not table(foe=npc(armor=1, immune=["melee"])).turn(Attack(0, 1), 13).all(house_events.Dented)


def test_g6_the_impaired_have_disadvantage_with_the_empty_stat_and_nothing_else():
    fight = table().impair(stat=0)
    assert leanings(fight.turn(Attack(0, 1), 20, 12)) == ["disadvantage"]
    fight.turn(Attack(0, 1, effort=1, stat=1), 20)
    assert (fight.lost(1), fight.pools()) == (8, (0, 19, 20))


TRIP = Attack(0, 1, call=Boon(0, "knock down"))


def test_g7_a_maneuver_instead_of_damage_is_a_plain_attack_roll():
    fight = table().turn(TRIP, 13, answers=[NO])
    assert (fight.needs, fight.lost(1), fight.conditions(1)) == ([13], 0, ["prone"])
    assert table().turn(TRIP, 12, answers=[NO]).conditions(1) == []


@pytest.mark.parametrize(
    ("dice", "assigning", "foe", "hero"),
    [
        ((13, 15), YES, (4, ["prone"]), []),
        ((5, 15), YES, (4, ["prone"]), ["disarmed"]),
        ((15, 5), NO, (0, []), []),
        ((5, 6), YES, (0, []), ["disarmed"]),
    ],
)
def test_g7_with_damage_two_dice_are_assigned_after_rolling(dice, assigning, foe, hero):
    fight = table(intrusions=["drop the weapon"]).turn(TRIP, *dice, answers=[YES, assigning])
    assert ((fight.lost(1), fight.conditions(1)), fight.conditions()) == (foe, hero)


def test_g7_with_no_table_the_complication_is_a_foes_free_attack_or_else_a_daze():
    assert table().turn(TRIP, 5, 5, 2, answers=[YES]).lost(0) == 3
    afar = table(pc(attacks=[BOW]), {"zone": "b", "members": [npc()]}, map=row("short"))
    assert afar.turn(TRIP, 5, 5, answers=[YES]).conditions() == ["dazed"]


def overloaded():
    bomb = {"name": "bomb", "damage": 5, "range": "short"}
    return table(pc(cyphers=[bomb, {"name": "salve", "effects": {"heal": 2}}], cypher_limit=1))


def test_g8_over_the_limit_a_failed_roll_destroys_a_random_cypher_or_sets_it_off():
    destroyed = overloaded().turn(Attack(0, 1), 2, 2, 1)
    assert destroyed[0].uses == {"salve": 1}
    assert not destroyed.turn(Attack(0, 1), 2).all(house_events.Misfired)
    assert overloaded().turn(Attack(0, 1), 2, 1, 2, 1).lost(0) == 5
    assert overloaded().turn(Attack(0, 1), 2, 1, 2, 2).lost(1) == 5
    assert overloaded().turn(Attack(0, 1), 13)[0].uses == {}


def test_g8_only_a_failed_roll_is_rerolled_and_only_once():
    assert table(pc(xp=3)).turn(Attack(0, 1), 2, 3, answers=[YES])[0].xp == 2
    assert table(pc(xp=3)).turn(Attack(0, 1), 2, 13, answers=[YES]).lost(1) == 4
    for fight in (table(pc(xp=3)).turn(Attack(0, 1), 13), table(pc(xp=3)).wound(0, 9).turn(Recover(0), 1)):
        assert not fight.all(Decide)


def test_g8_an_intrusion_pays_1_xp_and_1_to_another_and_is_free_to_refuse():
    def offered(answer):
        fight = table([pc(), pc(name="Other")], intrusions=[{"name": "fall prone", "round": 2, "who": "Hero"}])
        fight.next_round(answers=[answer])
        return fight[0].xp, fight[1].xp, fight.conditions()

    assert offered(NO) == (1, 1, ["prone"])
    assert offered(YES) == (0, 0, [])


@pytest.mark.parametrize(("die", "dealt", "taken"), [(14, 4, 0), (13, 4, 3), (4, 4, 3), (3, 0, 3), (1, 0, 5)])
@pytest.mark.parametrize("attack", [Attack(0, 1), Attack(1, 0)])
def test_g9_each_roll_is_a_clash(attack, die, dealt, taken):
    fight = table(None, None, "trinary").turn(attack, die)
    assert (fight.lost(1), fight.lost(0)) == (dealt, taken)


def test_g9_an_npc_that_was_in_a_clash_this_round_does_not_also_attack():
    fight = table(None, None, "trinary").turn(Attack(0, 1), 14)
    assert "clash this round" in fight.refusal(Attack(1, 0))
    assert fight.next_round().refusal(Attack(1, 0)) is None


def test_g9_the_two_blows_of_a_clash_land_together():
    fight = table(None, npc(health=4), "trinary").turn(Attack(0, 1), 10)
    assert (fight[1].health, fight.lost(0)) == (0, 3)


def test_g9_where_no_blow_can_be_returned_the_cost_is_a_point():
    def tried(die):
        fight = table(None, None, "trinary", tasks=[LOCK]).turn(Attempt(0, 0), die)
        return fight.state.successes.get("lock", 0), fight.pools()[2]

    assert [tried(die) for die in (14, 13, 3)] == [(1, 20), (1, 19), (0, 19)]
    afar = table(pc(attacks=[BOW]), {"zone": "b", "members": [npc()]}, "trinary", map=row("short"))
    assert (afar.turn(Attack(0, 1), 10).pools(), afar.all(house_events.Clashed)) == ((20, 19, 20), [])


@pytest.mark.parametrize("rules", ["core", "streamlined"])
@pytest.mark.parametrize(("weight", "sides"), [("light", 4), ("medium", 8), ("heavy", 12)])
def test_g10_a_pcs_weapon_rolls_its_damage_and_an_npcs_does_not(rules, weight, sides):
    armed = {"attacks": [{"weight": weight}]}
    fight = Table(pc(**armed), npc(**armed), rules=rules, options=["damage-dice"]).turn(Attack(0, 1), 15, 3)
    assert (fight.lost(1), fight.all(plain_events.Drawn)[0].sides) == (3, sides)
    assert fight.turn(Attack(1, 0), 2).lost(0) == sides // 2


def test_g10_damage_beyond_the_usual_is_added_and_what_has_no_weight_is_not_rolled():
    fight = table(pc(attacks=[SWORD | {"damage": 5}, {"name": "bolt", "damage": 5}]), None, "damage-dice")
    assert fight.turn(Attack(0, 1), 15, 8).lost(1) == 9
    assert fight.turn(Attack(0, 1, 1), 15).lost(1) == 9 + 5


def test_an_object_takes_a_further_step_for_each_2_levels_more_that_the_roll_would_beat():
    def smashed(die):
        fight = table(objects=[{"name": "idol", "zone": "a", "level": 3}]).turn(Smash(0, 0), die)
        return [each.wreckage for each in fight.all(effect_events.Wrecked)]

    assert [smashed(die) for die in (12, 14, 15, 17)] == [[], [1], [2], [3]]


def test_a_condition_counts_whatever_it_is_named():
    """A6 waives the rules' own step for an empty pool, which is shown as "impaired" too."""
    curse = {"curse": "impaired", "hinders": {"attacks": 1}}
    assert table(pc(conditions=[curse])).turn(Attack(0, 1), 2).needs == [14]
