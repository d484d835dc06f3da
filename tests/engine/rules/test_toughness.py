"""Traits and buffs that change what a blow does, or what a PC can bear."""

from table import BOW, SWORD, Table, npc, pc, row

from affray import Attack, Move, Pass, Recover, Use

BLOW = Attack(0, 1)


def hitting_for(damage, foe, **attack):
    return Table(pc(attacks=[{"damage": damage, **attack}]), foe).turn(BLOW, 9).lost(1)


def test_a_cap_limits_blows_with_its_tag():
    haze = npc(damage_cap={"single target": 1})
    assert [hitting_for(8, haze), hitting_for(8, haze, area=True)] == [1, 8]


def test_what_it_absorbs_heals_it():
    table = Table(pc(attacks=[{"damage": 6, "type": "electricity"}]), npc(absorbs="electricity", current={"health": 9}))
    assert table.turn(BLOW, 9)[1].health == 15


def test_a_bane_gets_past_armor_and_immunity_and_still_meets_a_vulnerability():
    fey = npc(armor=4, immune="physical", bypassed_by="silver", vulnerable={"silver": 2})
    assert [hitting_for(5, fey), hitting_for(5, fey, tags="silver")] == [0, 7]


def test_a_buff_may_resist_and_may_last_until_attacked():
    block = {"buff": "blocking", "resist": {"melee": "all"}, "until": "attacked"}
    table = Table(pc(), npc(conditions=block))
    assert [table.turn(BLOW, 9).lost(1), table.turn(BLOW, 9).lost(1)] == [0, 4]
    assert Table(pc(), npc(conditions=block)).turn(BLOW, 2).conditions(1) == []


def test_the_blow_that_brings_a_condition_does_not_end_it():
    lullaby = {"damage": 0, "effects": {"condition": "stunned", "rounds": 5, "until": "attacked"}}
    assert Table(pc(attacks=[lullaby]), npc()).turn(BLOW, 9).conditions(1) == ["stunned"]


def test_extra_damage_may_be_for_some_blows_alone():
    table = Table(pc(attacks=[SWORD, BOW], conditions={"buff": "fury", "extra_damage": 2, "only": "melee"}), npc())
    assert [table.turn(BLOW, 9).lost(1), table.turn(Attack(0, 1, 1), 9).lost(1)] == [6, 10]


def test_a_buff_that_is_an_asset_shares_the_limit_of_two():
    blur = {"buff": "blur", "eases": {"speed defense": 2}, "asset": True}
    assert Table(pc(shield=True, conditions=blur), npc(5)).turn(Attack(1, 0), 12).needs == [9]


def test_edge_from_a_buff_and_weakness_change_what_effort_costs():
    def paid(**sheet):
        return Table(pc(**sheet), npc()).turn(Attack(0, 1, 0, 1), 9).lost(0)

    assert [paid(conditions={"buff": "frenzy", "edge": {"might": 2}}), paid(weakness={"might": 1})] == [1, 4]


def test_extra_armor_adds_to_worn_armor_but_not_to_its_cost():
    table = Table(pc(armor="light", extra_armor=2), npc(damage=7)).turn(Attack(1, 0), 2, efforts=[1])
    assert table.pools() == (20 - 4, 20 - 4, 20)


def test_the_hardy_feel_one_step_better_until_they_die():
    table = Table(pc(hardy=True), npc(damage=20)).impair()
    assert (table.turn(Attack(0, 1, 0, 1), 18).pools()[0], table.lost(1)) == (17, 4 + 2)
    table.impair(stat=1)
    assert (table.track(), table.turn(Attack(0, 1, 0, 1), 18).pools()[0], table.lost(1)) == ("debilitated", 13, 6 + 5)
    assert table.turn(Attack(1, 0), 2).track() == "dead"


def test_a_second_quick_rest():
    table = Table(pc(quick_rests=2, current={"might": 1}), npc()).turn(Recover(0), 1).turn(Pass(1)).turn(Recover(0), 1)
    assert table.pools()[0] == 1 + 2 + 2
    assert table.refusal(Recover(0)) is not None


def test_a_poor_recovery_still_gives_a_point():
    assert Table(pc(recovery=-2, current={"might": 1}), npc()).turn(Recover(0), 1).pools()[0] == 2


def test_followers_come_with_each_of_their_leaders():
    table = Table(pc(), npc(count=2, followers={"name": "Raven", "level": 1, "count": 2}))
    assert [each.sheet.group for each in table.state.combatants].count("Raven") == 4


def test_evasion_hinders_blows_and_effects_with_its_tag():
    bony = npc(2, conditions={"buff": "bony", "evades": {"ranged": 3, "poison": -1}}, zone="b")
    venom = {"name": "dart", "damage": 1, "automatic": True, "range": "short"}
    venom["effects"] = {"defense": "might", "tags": "poison", "damage": 1}
    table = Table(pc(attacks=[BOW, venom]), bony, map=row("short"))
    assert [table.turn(BLOW, 2).needs, table.turn(Attack(0, 1, 1), 2).needs] == [[15], [3]]


def test_the_untouchable_neither_suffer_nor_attack_unless_that_ends_it():
    faded = {"buff": "faded", "untouchable": True}
    blast = {"damage": 3, "area": True, "effects": {"to": "foes", "damage": 1}}
    table = Table(pc(attacks=[blast]), [npc(conditions=faded), npc(), npc(conditions={**faded, "until": "attacks"})])
    table.turn(Attack(0, 2), 9)
    assert [table.lost(1), table.lost(2)] == [0, 4]
    assert [table.refusal(each) is None for each in (BLOW, Attack(1, 0), Attack(3, 0))] == [False, False, True]


def test_only_an_unarmed_blow_touches_it():
    hot = npc(triggers={"when": "is hit", "only": "unarmed", "effects": {"damage": 1}})
    table = Table(pc(attacks=[SWORD, {"name": "fist", "damage": 2}]), hot)
    assert [table.turn(BLOW, 9).lost(0), table.turn(Attack(0, 1, 1), 9).lost(0)] == [0, 1]


def test_wounds_add_up_from_one_of_its_turns_to_the_next():
    table = Table([pc(), pc()], npc(triggers={"when": "turn starts", "at_least": 8, "effects": {"heal": "as dealt"}}))
    assert [table.turn(Attack(0, 2), 9).turn(Pass(2)).lost(2) for _ in range(2)] == [4, 8]
    assert table.turn(Attack(0, 2), 9).turn(Attack(1, 2), 17).turn(Pass(2)).lost(2) == 8


def test_one_that_vanishes_is_gone_at_once():
    table = Table(pc(), [npc(morale={"at_health": 46, "then": "vanishes"}), npc()]).turn(BLOW, 9)
    assert table.state.to_dict()["combatants"][1]["left"] == "fled"


def test_a_hold_may_carry_its_victim():
    roc = npc(attacks=[{"effects": {"condition": "held", "carries": True}}])
    table = Table(pc(), roc, map=row("short")).turn(Attack(1, 0), 2).turn(Move(1, 1))
    assert (table.zone(0), table.conditions(0)) == ("b", ["held"])


def test_dispelling_takes_the_buffs_that_were_cast_and_leaves_the_rest():
    foe = npc(conditions={"buff": "hide", "armor": 1}, abilities={"effects": {"buff": "ward", "armor": 2}})
    dispel = {"damage": 0, "effects": [{"curse": "hex"}, {"remove": "buffs"}]}
    assert Table(pc(attacks=[dispel]), foe).turn(Use(1, 1, 1)).turn(BLOW, 9).conditions(1) == ["hide", "hex"]


def test_dim_sight_and_shots_that_ignore_cover():
    def need(place, **sheet):
        return Table(pc(**{"attacks": [BOW], **sheet}), npc(1, zone="b"), map=row("short", b=place)).turn(BLOW, 2).needs

    assert [need({"light": light}, senses="dim sight") for light in ("very dim", "dark")] == [[3], [15]]
    assert need({"cover": "full"}, attacks=[{**BOW, "ignores_cover": True}]) == [3]


def test_a_fall_may_be_resisted():
    shove = npc(attacks=[{"damage": 0, "effects": "knock back"}])
    table = Table(pc(resist={"falling": 5}), shove, map=row(a={"drop": "21 m"}))
    assert table.turn(Attack(1, 0), 2).lost(0) == 7 - 5


def test_one_that_teleports_crosses_a_chasm_as_its_whole_action():
    blinker = npc(zone="b", movement="long", teleports=True, current={"health": 9})
    blinker["triggers"] = {"when": "moves", "effects": {"heal": 2}}
    table = Table(pc(), blinker, map=row(["short", {"walk": False}]))
    assert "too far" in table.refusal(Attack(1, 0, step=0))
    assert (table.turn(Move(1, 0)).zone(1), table[1].health) == ("a", 11)


def test_missiles_and_fear_are_tags():
    gaze = {"name": "gaze", "damage": 0, "range": "short", "defense": "intellect", "effects": "frightened"}
    wary = npc(2, conditions={"buff": "wary", "evades": {"missile": 3, "fear": 1}}, zone="b")
    table = Table(pc(attacks=[BOW, gaze, {**gaze, "name": "glare", "effects": "dazed"}]), wary, map=row("short"))
    assert [table.turn(Attack(0, 1, weapon), 2).needs for weapon in range(3)] == [[15], [9], [6]]


def test_its_bane_reaches_the_untouchable():
    ghost = npc(conditions={"buff": "faded", "untouchable": True}, bypassed_by="holy")
    assert hitting_for(4, ghost, tags="holy") == 4


def test_an_effect_is_no_fall_for_being_named_one():
    rockfall = {"name": "the fall", "damage": 7, "type": "ambient"}
    foe = npc(attacks=[{"name": "shout", "damage": 0, "effects": rockfall}])
    assert Table(pc(resist={"falling": 5}), foe).turn(Attack(1, 0), 2).lost(0) == 7
