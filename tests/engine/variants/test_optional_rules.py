"""Part F, but for miniatures. The hero's sword deals 4, and a foe of level 3 is hit on a 9."""

import pytest
from table import BOW, SWORD, Table, npc, pc, row

import affray
from affray import Attack, Boon, Decide, Escape, Guard, Heal, Move, Recover, TradeQuestion, Use
from affray.engine.events import effect_events, plain_events

YES, NO = Decide(0, True), Decide(0, False)


def table(option, hero=None, foe=None, **top):
    return Table(hero or pc(), foe or npc(), options=[option], **top)


def hitting_for(damage):
    return pc(attacks=[{"name": "maul", "damage": damage, "held": True}])


@pytest.mark.parametrize(
    ("effect", "price", "condition"),
    [
        *(("distract", 1, "dazed"), ("knock down", 4, "prone"), ("damage object", 3, "chipped")),
        *(("disarm", 7, "disarmed"), ("impair", 7, "hampered"), ("stun", 8, "stunned")),
    ],
)
def test_trade_damage_costs_the_foes_level_and_the_effects_own_price(effect, price, condition):
    fight = table("trade-damage", hitting_for(20), npc(attacks=[SWORD]))
    fight.turn(Attack(0, 1), 10, answers=[Boon(0, effect)])
    assert (fight.lost(1), fight.conditions(1)[0]) == (20 - 3 - price, condition)


def test_trade_damage_also_buys_a_body_part_for_2_and_a_knock_back_or_a_move_past_for_3():
    def traded(boon):
        foe = npc(armor=2, parts=[{"name": "eye", "ignores_armor": True}])
        return table("trade-damage", hitting_for(20), foe, map=row("immediate")).turn(Attack(0, 1), 10, answers=[boon])

    assert traded(Boon(0, "strike part", 0)).lost(1) == 20 - 3 - 2
    knocked, passed = traded(Boon(0, "knock back")), traded(Boon(0, "move past", to=1))
    assert (knocked.lost(1), knocked.zone(1)) == (20 - 3 - 3 - 2, "b")
    assert (passed.lost(1), passed.zone(0)) == (20 - 3 - 3 - 2, "b")


def test_it_takes_12_damage_to_impair_a_level_5_foe():
    fight = table("trade-damage", hitting_for(12), npc(5)).turn(Attack(0, 1), 15, answers=[Boon(0, "impair")])
    assert (fight.lost(1), fight.conditions(1)) == (0, ["hampered"])
    with pytest.raises(affray.IllegalActionError, match="takes 12 damage, and this hit has 11"):
        table("trade-damage", hitting_for(11), npc(5)).turn(Attack(0, 1), 15, answers=[Boon(0, "impair")])


def test_effort_and_a_high_roll_count_toward_a_trade():
    fight = table("trade-damage", pc(effort=2), npc(4))
    fight.turn(Attack(0, 1, damage_effort=2), 18, answers=[Boon(0, "stun")])
    assert (fight.lost(1), "stunned" in fight.conditions(1)) == (4 + 6 + 2 - 12, True)


def test_no_trade_is_offered_after_a_miss_or_a_hit_too_small_or_with_an_effect_already_or_without_the_option():
    for fight in (
        table("trade-damage").turn(Attack(0, 1), 8),
        table("trade-damage", foe=npc(4)).turn(Attack(0, 1), 12),
        table("trade-damage", hitting_for(20)).turn(Attack(0, 1, call=Boon(0, "distract")), 12),
        Table(hitting_for(20), npc()).turn(Attack(0, 1), 12),
    ):
        assert not any(isinstance(each, TradeQuestion) for each in fight.script.asked)


def test_lasting_damage_comes_of_a_defense_roll_of_1_and_no_rest_restores_it():
    fight = table("lasting-damage").turn(Attack(1, 0), 2).turn(Attack(1, 0), 1)
    assert fight.pools() == (20 - 3 - 5, 20, 20)
    assert fight.turn(Recover(0), 6).pools() == (15, 20, 20)
    assert Table(pc(), npc()).turn(Attack(1, 0), 1).turn(Recover(0), 6).pools() == (20, 20, 20)


def test_lasting_damage_hinders_the_tasks_of_its_own_stat():
    fight = table("lasting-damage").turn(Attack(1, 0), 1)
    assert fight.turn(Attack(0, 1), 2).needs == [12]
    assert fight.turn(Attack(0, 1, stat=1), 2).needs == [9]
    assert fight.turn(Attack(1, 0), 10).needs == [9]


def test_an_xp_refuses_lasting_damage():
    fight = table("lasting-damage", pc(xp=1)).turn(Attack(1, 0), 1, answers=[NO, YES])
    assert fight.turn(Recover(0), 6).pools() == (20, 20, 20)


def test_permanent_damage_is_beyond_rest_and_healing():
    claw = {"damage": 1, "effects": {"damage": 3, "type": "speed", "permanent": True}}
    fight = table("lasting-damage", foe=npc(attacks=[claw])).turn(Attack(1, 0), 2)
    assert fight.turn(Recover(0), 6).pools() == (20, 17, 20)
    assert "room for 0" in fight.refusal(Heal(0, 0, 1, 1))


def test_a_pc_may_start_with_old_wounds():
    fight = table("lasting-damage", pc(lasting={"might": 3}, permanent={"might": 1}))
    assert (fight.pools(), fight.turn(Attack(0, 1), 2).needs) == ((16, 20, 20), [12])


def test_a_weakness_adds_1_to_each_cost_and_an_injury_may_be_an_inability():
    injury = {"curse": "torn arm", "injury": True, "weakness": {"might": 1}, "hinders": {"melee attacks": 1}}
    fight = table("lasting-damage", foe=npc(attacks=[{"damage": 0, "effects": injury}])).turn(Attack(1, 0), 2)
    fight.turn(Attack(0, 1, damage_effort=1), 2)
    assert (fight.pools(), fight.needs) == ((16, 20, 20), [12])


RAY = {"name": "ray", "damage": 4, "range": "short", "cost": 2}


def caster(ability, distance="immediate", **sheet):
    foes = {"zone": "b", "members": [npc()]}
    return table("modify-abilities", pc(abilities=[ability], **sheet), foes, map=row(distance))


@pytest.mark.parametrize(("distance", "number", "cost"), [("short", 1, 2), ("long", 2, 3), ("very long", 3, 4)])
def test_an_intellect_point_lengthens_a_range_by_a_band_up_to_very_long(distance, number, cost):
    fight = caster(RAY, distance)
    assert len(fight[0].sheet.abilities) == 4
    assert "out of reach" in fight.refusal(Attack(0, 1, number - 1))
    assert (fight.turn(Attack(0, 1, number), 10).pools(), fight.lost(1)) == ((20, 20, 20 - cost), 4)


def test_a_lengthened_ability_shares_its_uses_and_its_skill():
    fight = caster(RAY | {"uses": 1}, skills={"ray": "trained"}).turn(Attack(0, 1, 2), 10)
    assert fight.needs == [6]
    assert "used up" in fight.refusal(Attack(0, 1, 1))


def test_an_intellect_point_makes_a_minute_ten_minutes_and_no_more():
    fight = caster({"name": "ward", "cost": 2, "effects": {"buff": "warded", "armor": 1, "rounds": "minute"}})
    assert [each.name for each in fight[0].sheet.abilities] == ["sword", "ward", "ward (longer)"]
    (lasting,) = fight.turn(Use(0, 2, 0)).all(effect_events.Afflicted)
    assert (fight.pools(), lasting.round) == ((20, 20, 17), 1 + 100)


def test_only_intellect_abilities_are_lengthened():
    assert len(caster(RAY | {"stat": "speed"}, cyphers=[{"damage": 4, "range": "short"}])[0].sheet.abilities) == 3


@pytest.mark.parametrize(("bend", "need"), [("difficult", 12), ("formidable", 21), ("impossible", 30)])
def test_bending_an_ability_is_a_task_of_difficulty_4_7_or_10_and_a_failure_wastes_it(bend, need):
    fight = caster(RAY | {"bend": bend}).turn(Attack(0, 1, 1), 11)
    assert (fight.needs, fight.pools(), fight.lost(1)) == ([need], (20, 20, 18), 0)


def test_a_bent_ability_then_works_as_written_and_effort_eases_the_bending():
    assert caster(RAY | {"bend": "difficult"}).turn(Attack(0, 1, 1), 9, 9, efforts=[1]).lost(1) == 4
    hover = {"name": "lift", "bend": "difficult", "effects": "flying"}
    assert caster(hover).turn(Use(0, 1, 0), 12).conditions() == ["flying"]
    assert caster(hover).turn(Use(0, 1, 0), 11).conditions() == []


def sure_to_hit(**top):
    return table("choose-to-roll", foe=npc(1), **top)


def test_one_who_chooses_to_roll_at_difficulty_0_gets_special_results():
    assert sure_to_hit().turn(Attack(0, 1, effort=1), answers=[NO]).lost(1) == 4
    assert sure_to_hit().turn(Attack(0, 1, effort=1), 18, answers=[YES]).lost(1) == 6
    assert sure_to_hit().turn(Attack(0, 1, effort=1), 20, answers=[YES]).pools() == (20, 20, 20)
    assert sure_to_hit().turn(Attack(1, 0), 20, efforts=[1], answers=[YES]).pools() == (20, 20, 20)


def test_a_chosen_roll_of_1_is_an_intrusion_and_no_failure():
    fight = sure_to_hit(intrusions=["fall prone"]).turn(Attack(0, 1, effort=1), 1, answers=[YES])
    assert (fight.lost(1), fight.conditions()) == (4, ["prone"])
    with_no_table = sure_to_hit().turn(Attack(0, 1, effort=1), 1, 2, answers=[YES])
    assert (with_no_table.lost(1), with_no_table.pools()) == (4, (20 - 3 - 1, 20, 20))


DOOR = {"name": "door", "stat": "intellect", "difficulty": 2}


def test_under_attack_both_foes_strike_one_who_works_the_door():
    foes = [npc(count=2), npc(name="Far", zone="b", attacks=[BOW])]
    fight = table("under-attack", foe=foes, tasks=[DOOR], map=row("short")).turn(affray.Attempt(0, 0), 2, 2, 10)
    assert [each.who for each in fight.all(effect_events.Struck)] == [1, 2]
    assert (fight.lost(0), fight.state.successes) == (6, {"door": 1})


def test_under_attack_fighting_and_moving_are_safe():
    fight = table("under-attack", map=row("short"))
    for action, rolls in ((Attack(0, 1), [10]), (Guard(0), []), (Move(0, 1), [])):
        assert not fight.turn(action, *rolls).all(effect_events.Struck)


def test_under_attack_holds_for_npcs_too_and_one_who_is_felled_does_nothing():
    healer = npc(health=4, abilities=[{"effects": {"buff": "zeal", "armor": 1}}])
    fight = table("under-attack", foe=[healer, npc(name="Other")]).turn(Use(1, 1, 1), 10)
    assert (fight[1].health, fight.conditions(1), len(fight.all(plain_events.Foiled))) == (0, [], 1)


def test_under_attack_picking_up_a_weapon_is_no_fighting():
    fight = table("under-attack", pc(conditions=["disarmed"])).turn(Escape(0, "disarmed"), 2)
    assert (fight.lost(0), fight.conditions()) == (3, [])


def at(distance, **weapon):
    hero, foes = pc(attacks=[BOW | weapon]), {"zone": "b", "members": [npc(1, attacks=[BOW])]}
    return table("extended-range", hero, foes, map=row(distance))


@pytest.mark.parametrize(
    ("reach", "distance", "hindered"),
    [
        *(("short", "12 m", 0), ("short", "16 m", 2), ("short", "30 m", 2)),
        *(("long", "31 m", 2), ("long", "61 m", 2), ("long", "62 m", 4), ("long", "152 m", 4), ("long", "300 m", 6)),
    ],
)
def test_extended_range_is_hindered_2_4_or_6(reach, distance, hindered):
    assert at(distance, range=reach).turn(Attack(0, 1), 2).needs == [3 * (1 + hindered)]


def test_extended_range_has_limits_and_never_holds_for_blasts():
    for fight in (at("31 m", range="short"), at("301 m"), at("31 m", area=True), at("151 m", range="very long")):
        assert "out of reach" in fight.refusal(Attack(0, 1))


def test_extended_range_eases_a_defense():
    assert at("40 m").turn(Attack(1, 0)).needs == [0]


def test_a_20_that_falls_short_adds_a_d6_in_place_of_its_effect():
    assert table("major-d6", foe=npc(8)).turn(Attack(0, 1), 20, 4).lost(1) == 4
    assert table("major-d6", foe=npc(8)).turn(Attack(0, 1), 20, 3).lost(1) == 0
    assert table("major-d6", foe=npc(7)).turn(Attack(1, 0), 20, 1).lost(0) == 0


def test_no_d6_is_rolled_where_it_is_not_needed_or_cannot_help_or_by_the_impaired():
    assert table("major-d6", foe=npc(6)).turn(Attack(0, 1), 20).lost(1) == 8
    assert table("major-d6", foe=npc(9)).turn(Attack(0, 1), 20).lost(1) == 0
    assert table("major-d6", foe=npc(7)).impair().turn(Attack(0, 1), 20).lost(1) == 0


@pytest.mark.parametrize(
    ("kind", "armor", "die", "damage"),
    [
        *(("slashing", 0, 10, 5), ("slashing", 1, 10, 2)),
        *(("stabbing", 0, 17, 4 + 1 + 1), ("stabbing", 0, 16, 4), ("stabbing", 0, 6, 4), ("stabbing", 0, 5, 3)),
        *(("crushing", 0, 10, 3), ("crushing", 1, 10, 4), ("crushing", 3, 10, 2)),
        (["slashing", "stabbing"], 0, 5, 4),
    ],
)
def test_a_weapons_kind_changes_its_damage(kind, armor, die, damage):
    hero, foe = pc(attacks=[SWORD | {"kind": kind}]), npc(1, armor=armor)
    assert table("weapon-distinctions", hero, foe).turn(Attack(0, 1), die).lost(1) == damage


@pytest.mark.parametrize(("die", "damage"), [(4, 6), (5, 5), (15, 5), (16, 4), (1, 8)])
def test_a_stabbing_creature_reads_the_defense_die_upside_down(die, damage):
    foe = npc(6, attacks=[{"damage": 5, "kind": "stabbing"}])
    assert table("weapon-distinctions", foe=foe).turn(Attack(1, 0), die).lost(0) == damage


PIKE = SWORD | {"name": "pike", "kind": "reaching"}


def test_a_reaching_weapon_hinders_melee_attacks_that_do_not_reach():
    def needs(mine, theirs, action):
        return table("weapon-distinctions", pc(attacks=[mine]), npc(attacks=[theirs])).turn(action, 2).needs

    assert needs(SWORD, PIKE, Attack(0, 1)) == [12]
    assert needs(PIKE, SWORD, Attack(1, 0)) == [6]
    assert needs(PIKE, PIKE, Attack(0, 1)) == [9]
    assert needs(BOW, PIKE, Attack(0, 1)) == [6]


def test_a_reaching_weapon_is_hindered_in_a_cramped_zone():
    fight = table("weapon-distinctions", pc(attacks=[PIKE, SWORD]), map=row(a={"cramped": True}))
    assert (fight.turn(Attack(0, 1), 2).needs, fight.turn(Attack(0, 1, 1), 2).needs) == ([12], [9])


def test_without_its_option_a_kind_changes_nothing():
    fight = Table(pc(attacks=[SWORD | {"kind": "slashing"}]), npc(attacks=[PIKE])).turn(Attack(0, 1), 9)
    assert (fight.lost(1), fight.state.arena.has_house_rules) == (4, False)
