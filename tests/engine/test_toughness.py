"""Traits and buffs that change what a blow does, or what a PC can bear."""

from table import BOW, SWORD, Table, npc, pc

from affray import Attack, Pass, Recover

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


def test_followers_come_with_each_of_their_leaders():
    table = Table(pc(), npc(count=2, followers={"name": "Raven", "level": 1, "count": 2}))
    assert [each.sheet.group for each in table.state.combatants].count("Raven") == 4
