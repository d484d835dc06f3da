"""A7's choice, C5 and C6."""

import pytest
from table import SWORD, Table, npc, pc, row

from affray import Attack, Boon, Escape, IllegalActionError, Move, Pass

ARMED = npc(attacks=[SWORD, {"name": "fist", "damage": 1}])
BLOW = Attack(0, 1)


def taking(effect, die=20, foe=None, **top):
    return Table(pc(), foe or npc(), **top).turn(
        BLOW, die, answers=[effect if isinstance(effect, Boon) else Boon(0, effect)]
    )


def test_an_effect_takes_the_place_of_the_extra_damage():
    assert [taking(effect).lost(1) for effect in ("damage", "distract", "stun")] == [8, 4, 4]


def test_a_19_buys_only_a_minor_effect_and_the_impaired_get_no_choice():
    with pytest.raises(IllegalActionError, match="the choices are"):
        taking("stun", die=19)
    assert len(Table(pc(), npc()).impair().turn(BLOW, 20).script.asked) == 1


def test_distract_hinders_all_its_tasks_for_a_round():
    table = taking("distract", die=19)
    assert (table.turn(Attack(1, 0), 20).needs, table.turn(BLOW, 2).needs) == ([6], [9])


def test_impair_hinders_them_for_the_fight():
    table = taking("impair")
    assert [table.turn(BLOW, 2).needs for _ in range(12)] == [[6]] * 12


def test_stun_costs_it_a_turn():
    assert taking("stun").turn(1).turn(Attack(1, 0), 2).lost(0) == 3


def test_knock_down_lasts_until_it_gets_up_on_its_turn():
    table = taking("knock down")
    assert (table.conditions(1), table.turn(Pass(1)).conditions(1)) == (["prone"], [])


def test_a_disarmed_foe_needs_an_action_to_get_its_weapon_back():
    table = taking("disarm", foe=ARMED)
    assert ("dropped" in table.refusal(Attack(1, 0)), table.refusal(Attack(1, 0, weapon=1))) == (True, None)
    assert table.turn(Escape(1, "disarmed")).refusal(Attack(1, 0)) is None
    with pytest.raises(IllegalActionError, match="holds no weapon"):
        taking("disarm")


def test_a_damaged_weapon_is_hindered_and_breaks_the_second_time():
    table = taking("damage object", foe=ARMED)
    assert [table.turn(Attack(1, 0, weapon), 20).needs for weapon in (0, 1)] == [[6], [9]]
    assert "dropped" in table.turn(BLOW, 19, answers=[Boon(0, "damage object")]).refusal(Attack(1, 0))


def test_knock_back_moves_it_an_immediate_distance_away():
    assert [taking("knock back", map=row(link)).zone(1) for link in ("immediate", "short")] == ["b", "a"]


def test_move_past_is_a_short_move():
    assert taking(Boon(0, "move past", to=1), map=row("short")).zone() == "b"
    with pytest.raises(IllegalActionError, match="short move at most"):
        taking(Boon(0, "move past", to=2), map=row("short", "short"))


def test_a_body_part_does_what_the_creature_defines():
    foe = npc(armor=3, parts=[{"name": "belly", "ignores_armor": True}, {"name": "eye", "effects": "blinded"}])
    belly, eye = (taking(Boon(0, "strike part", part), foe=foe) for part in (0, 1))
    assert (belly.lost(1), eye.lost(1), eye.conditions(1)) == (4, 1, ["blinded"])


def test_striking_the_arm_frees_a_held_ally():
    grabber = npc(attacks=[{"effects": "held"}], parts={"name": "arm", "effects": {"remove": "grip"}})
    table = Table([pc(), pc()], grabber, map=row("short")).turn(Attack(2, 1), 2)
    assert table.refusal(Move(1, 1))
    assert table.turn(Attack(0, 2), 19, answers=[Boon(0, "strike part", 0)]).refusal(Move(1, 1)) is None


@pytest.mark.parametrize(("effect", "need", "damage"), [("distract", 12, 6), ("impair", 15, 2)])
def test_calling_an_effect_hinders_the_attack_and_costs_damage(effect, need, damage):
    table = Table(pc(attacks=[{"damage": 10}]), npc()).turn(Attack(0, 1, call=Boon(0, effect)), 15)
    assert (table.needs, table.lost(1), len(table.conditions(1))) == ([need], damage, 1)


@pytest.mark.parametrize("effect", ["stun", "disarm"])
def test_no_foe_loses_two_turns_running_to_these_effects(effect):
    again = Attack(0, 1, call=Boon(0, effect))
    table = (
        Table(pc(attacks=[{"damage": 9}]), npc(attacks=[SWORD])).turn(Attack(0, 1, call=Boon(0, "stun")), 15).turn(1)
    )
    assert "steeled" in table.refusal(again)
    table.turn(Pass(0)).turn(Pass(1)).turn(Pass(0))
    assert table.refusal(again) is None


def test_on_a_defense_a_19_does_nothing_unless_the_scenario_says_what():
    riposte = {"when": "defends well", "effects": "prone"}
    assert Table(pc(), npc()).turn(Attack(1, 0), 19).conditions(1) == []
    assert [Table(pc(triggers=riposte), npc()).turn(Attack(1, 0), die).conditions(1) for die in (18, 19)] == [
        [],
        ["prone"],
    ]


def test_no_effect_can_be_had_with_a_weapon_that_the_foe_is_immune_to():
    table = Table(pc(), npc(immune="mundane"))
    assert "immune" in table.refusal(Attack(0, 1, call=Boon(0, "stun")))
    assert len(table.turn(Attack(0, 1), 20).script.asked) == 1


@pytest.mark.parametrize(("damage", "armor", "stunned"), [(2, 0, False), (8, 0, False), (9, 0, True), (9, 1, False)])
def test_a_called_effect_needs_a_blow_that_still_costs_a_point(damage, armor, stunned):
    """C6: a major one gives up 8."""
    table = Table(pc(attacks=[{"damage": damage}]), npc(1, armor=armor)).turn(Attack(0, 1, call=Boon(0, "stun")), 10)
    assert ("stunned" in table.conditions(1)) == stunned
