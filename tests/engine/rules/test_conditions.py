"""C7, and B3's durations."""

import pytest
from table import BOW, SWORD, Table, npc, pc, row

from affray import Attack, Escape, Guard, Move, Pass
from affray.engine.events.effect_events import TurnLost

BOLT = {"name": "bolt", "damage": 4, "range": "short", "stat": "intellect"}


def struck(effects, *rolls, party=None, **top):
    """The foe, whose turn is last, hits the first PC with an attack that does nothing else."""
    party = party or [pc()]
    foe = npc(attacks=[{"damage": 0, "effects": effects}, {"name": "claw"}])
    return Table(party, foe, **top).turn(Attack(len(party), 0), 2, *rolls)


def test_dazed_hinders_all_tasks_until_its_causes_next_turn():
    table = struck("dazed")
    assert (table.turn(Attack(0, 1), 2).needs, table.turn(Attack(1, 0, 1), 20).needs) == ([12], [9])


def test_a_minute_is_ten_rounds():
    table = struck({"condition": "dazed", "rounds": "minute"})
    assert [table.turn(Attack(0, 1), 2).needs for _ in range(11)] == [[12]] * 10 + [[9]]


def test_the_same_condition_does_not_stack_and_the_longer_stands():
    table = struck([{"condition": "dazed", "rounds": 2}, "dazed"])
    assert [table.turn(Attack(0, 1), 2).needs for _ in range(3)] == [[12], [12], [9]]


def test_stunned_loses_the_turn_and_defends_normally():
    table = struck({"condition": "stunned", "rounds": 2})
    assert table.turn(0).all(TurnLost) == [TurnLost(0, "stunned")]
    assert table.turn(Attack(1, 0, 1), 20, efforts=[1]).needs == [6]
    assert table.turn(0).turn(Attack(0, 1), 9).lost(1) == 4


def test_a_stun_on_ones_own_turn_still_costs_the_next():
    table = Table(pc(), npc(triggers={"when": "is hit", "uses": 1, "effects": "stunned"})).turn(Attack(0, 1), 9)
    assert table.turn(Pass(1)).turn(0).all(TurnLost)


def test_paralyzed_is_prone_cannot_move_dodge_or_act_physically():
    table = struck("paralyzed", party=[pc(attacks=[SWORD, BOLT])], map=row("short"))
    assert table.conditions() == ["paralyzed", "prone"]
    assert all(map(table.refusal, [Attack(0, 1), Move(0, 1), Guard(0)]))
    assert table.turn(Attack(0, 1, 1), 9).lost(1) == 4
    assert table.turn(Attack(1, 0, 1)).lost(0) == 3
    assert struck("paralyzed").turn(0).all(TurnLost)


@pytest.mark.parametrize("name", ["poisoned", "diseased"])
def test_poison_and_disease_are_a_might_defense_against_damage_or_a_step(name):
    effect = {"defense": "might", "level": 5, "condition": name, "damage": 2, "steps_down": 1}
    resisted, failed = (struck(effect, die, party=[pc(armor=3)]) for die in (15, 14))
    assert (resisted.pools(), resisted.track(), resisted.conditions()) == ((20, 20, 20), "hale", [])
    assert (failed.pools(), failed.track(), failed.conditions()) == ((18, 20, 20), "impaired", [name])


def test_steps_and_empty_pools_add_up():
    assert struck([{"steps_down": 1}, {"damage": 20}]).track() == "debilitated"
    assert struck({"steps_down": 3}).track() == "dead"


def test_for_an_npc_a_step_is_a_third_of_its_health():
    hero = pc(attacks=[{"effects": {"steps_down": 1}}])
    assert Table(hero, npc(health=12, armor=5)).turn(Attack(0, 1), 9).lost(1) == 4


def test_ongoing_damage_comes_each_turn_until_a_free_roll_ends_it():
    table = struck({"condition": "burning", "escape": "speed", "each_round": {"damage": 2}})
    assert [table.turn(Pass(0), *rolls).lost(0) for rolls in ((8,), (9,), ())] == [2, 4, 4]


def test_blinded_attacks_as_in_darkness_and_dodges_badly():
    table = struck("blinded")
    assert (table.turn(Attack(0, 1), 2).needs, table.turn(Attack(1, 0, 1), 20).needs) == ([21], [15])


def test_deafened_has_no_other_sense_to_fall_back_on():
    assert struck("deafened").refusal(Attack(0, 1)) is None
    assert "impossible to see" in struck(["deafened", "blinded"]).refusal(Attack(0, 1))


def test_suffocating_is_a_might_defense_each_turn_or_a_step_down():
    table = struck("suffocating")
    assert [table.turn(Pass(0), die).track() for die in (9, 8)] == ["hale", "impaired"]


def test_the_held_cannot_move_until_an_action_and_a_might_roll_free_them():
    table = struck({"condition": "held", "each_round": {"damage": 2}}, map=row("short"))
    assert (table.refusal(Move(0, 1)), table.refusal(Attack(0, 1))) == ("Hero cannot move", None)
    assert (table.turn(Escape(0), 8).conditions(), table.turn(Escape(0), 6, efforts=[1]).conditions()) == (["held"], [])
    assert table.pools() == (20 - 2 - 2 - 3, 20, 20)


def test_a_hold_ends_when_its_holder_leaves_or_falls_but_a_web_does_not():
    assert struck("held", map=row("short")).turn(Move(1, 1)).conditions() == []
    assert struck({"condition": "held", "level": 4}, map=row("short")).turn(Move(1, 1)).conditions() == ["held"]
    slayer = [pc(attacks=[{"damage": 99}])]
    assert struck("held", party=slayer).turn(Attack(0, 1), 9).turn(0).conditions() == []


def test_holds_and_ongoing_damage_still_harm_the_debilitated():
    table = struck([{"damage": 40}, {"condition": "held", "each_round": {"damage": 20}}], party=[pc(), pc()])
    assert (table.track(), table.turn(0).track()) == ("debilitated", "dead")


def test_a_pc_rolls_to_keep_hold_of_an_npc():
    table = Table(pc(attacks=[{"effects": "held"}]), npc()).turn(Attack(0, 1), 9)
    assert [table.turn(Escape(1), die).conditions(1) for die in (9, 8)] == [["held"], []]


def test_sleep_ends_with_damage():
    table = struck("asleep").turn(0)
    assert "asleep" not in table.turn(Attack(1, 0, 1)).conditions()


def test_the_frightened_run_from_its_cause():
    table = struck({"condition": "frightened", "rounds": 2}, map=row("short", "short", "short"))
    assert [table.turn(0).zone(), table.turn(0).zone(), table.turn(Pass(0)).zone()] == ["b", "c", "c"]


def test_the_controlled_attack_their_own_side():
    table = struck({"condition": "controlled", "escape": "intellect"}, party=[pc(attacks=[BOW]), npc(2)])
    assert table.turn(0, 8, 3).lost(1) == 4
    assert table.turn(Pass(0), 9).conditions() == []


def test_a_timed_buff_changes_tasks_armor_and_damage():
    rage = {"buff": "raging", "rounds": 1, "eases": {"attacks": 2}, "hinders": {"speed defense": 1}}
    table = Table(pc(conditions={**rage, "armor": 1, "extra_damage": 2}), npc(4))
    assert (table.turn(Attack(0, 1), 6).needs, table.lost(1)) == ([6], 6)
    assert (table.turn(Attack(1, 0), 2).needs, table.lost(0)) == ([15], 3)
    assert table.turn(Attack(0, 1), 2).needs == [12]


def test_the_frightened_do_not_back_into_a_fire():
    terror = npc(attacks=[{"damage": 0, "effects": "frightened"}])
    table = Table(pc(), terror, map=row("short", b={"hazard": "major fire"})).turn(Attack(1, 0), 2)
    assert table.turn(0).zone() == "a"


@pytest.mark.parametrize(("skills", "need"), [({}, 12), ({"sword": "trained"}, 9), ({"sword": "specialized"}, 9)])
def test_a_buff_that_counts_as_training_stays_under_its_cap(skills, need):
    """A2, against level 5."""
    drilled = {"buff": "drilled", "eases": {"attacks": 1}, "training": True}
    assert Table(pc(skills=skills, conditions=drilled), npc(5)).turn(Attack(0, 1), 2).needs == [need]
