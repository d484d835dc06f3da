"""Abilities of foci, and cyphers. Expected figures are worked out from the Reference Document."""

import json

import pytest
from command import affray_command
from table import BOW, Table, npc, pc, row

from affray import Attack, Pass, Use
from affray.scenarios.characters.imported_sheets import with_abilities_and_cyphers

TOUCHES = [("Healing Touch", "Healing Touch"), ("Blessing of the Gods", "blessing of health")]


def having(*abilities, cyphers=(), **sheet):
    return with_abilities_and_cyphers(pc(**sheet), abilities, cyphers, lambda warning: None)


def number_of(table, name):
    return [each.name for each in table[0].sheet.abilities].index(name)


def use(table, name, target=0, *rolls):
    return table.turn(Use(0, number_of(table, name), target), *rolls)


def patient(name="Patient"):
    return pc(name=name, might=40, current={"might": 1})


def per_cent(difficulty):
    return 5 * (21 - 3 * difficulty)


def built(sentence, *words):
    return json.loads(affray_command("character", sentence, *words, "--json").stdout)


@pytest.mark.parametrize(("ability", "name"), TOUCHES)
@pytest.mark.parametrize(("past_the_odds", "healed"), [(0, 3), (1, 0)])
def test_a_healing_touch_is_a_step_harder_with_each_try(ability, name, past_the_odds, healed):
    table = Table([having(ability), patient()], npc())
    for tries, difficulty in enumerate(range(2, 7), 1):
        assert use(table, name, 1, per_cent(difficulty) + past_the_odds).pools(1)[0] == 1 + tries * healed
    # No die reaches difficulty 7.
    assert use(table, name, 1).pools(1)[0] == 1 + 5 * healed


def test_healing_touch_starts_at_difficulty_2_for_each_patient_and_costs_a_point():
    table = Table([having("Healing Touch"), patient(), patient("Other")], npc())
    for who in (1, 2):
        assert use(table, "Healing Touch", who, per_cent(2)).pools(who)[0] == 4
    assert table.pools() == (20, 20, 18)


def test_healing_touch_mends_one_pool():
    table = Table([having("Healing Touch"), pc(name="Patient")], npc()).wound(1, might=20, speed=20)
    assert (use(table, "Healing Touch", 1, 1).pools(1), table.track(1)) == ((3, 0, 20), "impaired")


def test_healing_pulse_gives_a_pc_a_rest_and_an_npc_only_its_level():
    friend = npc(2, name="Friend", current={"health": 10})
    table = use(Table([having("Healing Pulse", tier=3), patient(), friend], npc()), "Healing Pulse")
    assert (table.pools()[2], table.pools(1)[0], table[2].health) == (20 - 3, 1 + 3 + 3, 10 + 2)


def test_healing_pulse_leaves_no_pc_more_than_its_three_short_rests():
    table = Table([having("Healing Pulse"), patient()], npc())
    use(use(table, "Healing Pulse"), "Healing Pulse")
    assert table[1].sheet.quick_rests == 1
    assert table.refusal(Use(0, number_of(table, "Healing Pulse"), 0))


def test_crystalline_body_has_its_figures_and_owns_up_to_the_rest_that_it_should_lack():
    plain, crystal = built("Warrior"), built("Warrior who Emerged from the Obelisk")
    assert (crystal["might"] - plain["might"], crystal["extra_armor"] - plain.get("extra_armor", 0)) == (4, 2)
    assert "inability" in crystal["skills"]["speed defense"]
    assert any("ten-minute" in gap for gap in crystal["unmodelled"])


@pytest.mark.parametrize("skills", [{}, {"speed defense": "trained"}, {"speed defense": "specialized"}])
@pytest.mark.parametrize(
    ("abilities", "cyphers", "name"),
    [(["Nothing but Defend"], [], "Nothing but Defend"), ([], [("Vanisher", 5)], "Vanisher")],
)
def test_being_made_specialized_is_two_steps_whatever_the_skill_before(skills, abilities, cyphers, name):
    table = use(Table(having(*abilities, cyphers=cyphers, skills=skills), npc(5)), name)
    assert table.turn(Attack(1, 0), 10).needs == [3 * (5 - 2)]


@pytest.mark.parametrize("skill", ["trained", "specialized"])
def test_quarry_is_training(skill):
    table = use(Table(having("Quarry", skills={"sword": skill}), npc(5)), "Quarry")
    assert table.turn(Attack(0, 1), 10).needs == [3 * (5 - 2)]


def test_quarry_is_no_help_against_the_next_foe():
    table = use(Table(having("Quarry"), [npc(health=1), npc(name="Next")]), "Quarry")
    assert [table.turn(Attack(0, foe), 10).needs for foe in (1, 2)] == [[6], [9]]


def test_shield_master_trades_a_step_of_attack_for_training_in_defense():
    table = Table(having("Shield Master", shield=True), npc(4))
    assert use(table, "Shield Master", 0, 10).needs == [3 * (4 + 1)]
    assert table.turn(Attack(1, 0), 10).needs == [3 * (4 - 2)]


def test_flameblade_adds_to_a_weapon_and_not_to_a_power():
    attacks = [{"name": "sword", "weight": "medium", "kind": "slashing"}, {"name": "shove", "damage": 4, "power": True}]
    table = Table(having("Shroud of Flame", "Flameblade", attacks=attacks), npc())
    assert [table.turn(Attack(0, 1, weapon), 10).lost(1) for weapon in (0, 1)] == [6, 6 + 4]


@pytest.mark.parametrize(("attack", "lost"), [(BOW, 0), ({"range": "long", "damage": 4, "type": "fire"}, 4)])
def test_field_of_gravity_stops_arrows_and_not_energy(attack, lost):
    table = Table(having("Field of Gravity"), npc(attacks=[attack])).turn(Attack(1, 0), 2)
    assert table.pools()[0] == 20 - lost


def test_field_of_gravity_does_not_stop_bleeding():
    wound = {"condition": "bleeding", "each_round": {"damage": 2}}
    assert Table(having("Field of Gravity", conditions=[wound]), npc()).turn(Pass(0)).pools() == (18, 20, 20)


def test_deep_reserves_only_moves_points_whatever_the_edge():
    table = use(Table(having("Deep Reserves", edge={"intellect": 3}, current={"might": 5}), npc()), "Deep Reserves")
    for _ in range(8):
        table.turn(Pass(0))
    assert table.pools() == (10, 20, 15)


def test_a_summoned_demon_stays_a_minute():
    table = use(Table(having("Summon Demon"), npc()), "Summon Demon")
    demon = next(each for each in table.state.combatants if "demon" in each.name)
    for _ in range(9):
        table.turn(Pass(demon.index))
    assert demon.can_fight
    table.next_round().next_round().next_round().turn(demon.index)
    assert not demon.can_fight


def test_one_turned_to_dust_is_away_and_not_beaten():
    table = Table(having(cyphers=[("Disassembler, Ephemeral", 5)]), npc())
    table.turn(Attack(0, 1, number_of(table, "Disassembler, Ephemeral")), 10)
    assert table[1].can_fight
    assert table.refusal(Attack(0, 1))


@pytest.mark.parametrize(("tier", "level"), [(6, 3), (7, 3), (8, 4)])
def test_a_band_of_followers_grows_after_two_tiers(tier, level):
    member = built("Warrior who Leads", "--tier", str(tier), "--choose", "Band of Followers")
    assert [each["level"] for each in member["followers"] if each["name"] == "Band follower"] == [level]


def test_a_wall_of_lightning_deals_its_10_points_whatever_the_effort():
    table = Table(having("Wall of Lightning", effort=3), npc(health=30, zone="b"), map=row("short"))
    wall = number_of(table, "Wall of Lightning")
    assert "no damage to put Effort on" in table.refusal(Attack(0, 1, wall, damage_effort=1))
    assert table.turn(Attack(0, 1, wall)).lost(1) == 10
