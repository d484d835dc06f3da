"""Attacks, effects and triggers that work only in some states, on some targets, or at a price."""

import pytest
from table import BOW, SWORD, Table, npc, pc, row

import affray
from affray import Attack, Escape, Move, Pass, Use
from affray.agents.tactical.agent import Tactical

BLOW = Attack(0, 1)
GRAB = {"name": "grab", "damage": 1, "effects": "held"}


def test_a_charge_covers_the_distance_with_no_roll_and_needs_a_run_up():
    horns = {"name": "horns", "damage": 9, "charge": True}
    table = Table(pc(), npc(zone="b", attacks=[horns]), map=row("short"))
    assert (table.turn(Attack(1, 0), 2).zone(1), table.lost(0)) == ("a", 9)
    assert "clear run" in table.refusal(Attack(1, 0))
    assert "out of reach" in Table(pc(), npc(zone="b", attacks=[horns]), map=row("long")).refusal(Attack(1, 0))


def test_one_who_is_held_or_cut_off_cannot_charge():
    bull = npc(zone="b", attacks=[{"charge": True}])
    assert "clear run" in Table(pc(), {**bull, "conditions": "held"}, map=row("short")).refusal(Attack(1, 0))
    assert "clear run" in Table(pc(), bull, map=row(["short", {"walk": False}])).refusal(Attack(1, 0))


def test_tactical_charges_when_it_can():
    bull = npc(zone="b", attacks=[{"name": "butt"}, {"name": "horns", "damage": 9, "charge": True}])
    assert Table(pc(), bull, map=row("short")).asks(Tactical(), 1) == Attack(1, 0, 1)


def test_an_attack_may_be_eased_or_hindered():
    table = Table(pc(attacks=[{**SWORD, "eased": 1}, {**BOW, "range": "melee", "hindered": 2}]), npc())
    assert [table.turn(Attack(0, 1, weapon), 2).needs for weapon in (0, 1)] == [[6], [15]]


def test_effort_that_is_part_of_the_cost_counts_against_the_score():
    table = Table(pc(effort=2, attacks=[{**SWORD, "cost": 5, "effort": 1}]), npc())
    assert table.refusal(Attack(0, 1, 0, 1)) is None
    assert "too low for 3 levels" in table.refusal(Attack(0, 1, 0, 1, 1))
    assert "takes 2 levels" in Table(pc(attacks=[{**SWORD, "cost": 5, "effort": 2}]), npc()).refusal(BLOW)


def test_an_ambush_works_on_the_surprised_or_from_hiding():
    ambusher = npc(attacks=[{"against": "surprised"}])
    assert Table(pc(unaware=True), ambusher).refusal(Attack(1, 0)) is None
    assert Table(pc(), {**ambusher, "conditions": "hidden"}).refusal(Attack(1, 0)) is None
    assert "only against one who is surprised" in Table(pc(), ambusher).refusal(Attack(1, 0))


def test_a_holder_may_be_limited_to_its_victim():
    bear = npc(attacks=[{**GRAB, "while": "not holding"}, {"name": "maul", "against": "in its grip"}])
    table = Table([pc(), pc()], bear).turn(Attack(2, 0), 2)
    refused = [table.refusal(Attack(2, target, weapon)) is not None for weapon in (0, 1) for target in (0, 1)]
    assert refused == [True, True, False, True]
    assert table.wound(0, might=19, speed=20).refusal(Attack(2, 1)) is None


@pytest.mark.parametrize(
    ("state", "party", "place"),
    [
        ("wounded", [pc(current={"might": 1, "speed": 9})], {}),
        ("impaired", [pc(track="impaired")], {}),
        ("in darkness", [pc()], {"light": "dark"}),
        ("in water", [pc()], {"water": "deep"}),
        ("flying", [pc(flying=True)], {}),
        ("undead", [pc(nature="undead")], {}),
        ("prone", [pc(conditions="prone")], {}),
    ],
)
def test_states(state, party, place):
    foe = npc(attacks=[{"against": state, "range": "short"}])
    assert Table(party, foe, map=row(a=place)).refusal(Attack(1, 0)) is None
    assert Table(pc(), foe).refusal(Attack(1, 0)) is not None


def test_the_states_that_depend_on_who_is_near():
    def allows(state, party, foes):
        return Table(party, [npc(attacks=[{"range": "long", "against": state}], zone="b"), *foes], map=row("short"))

    assert allows("alone", pc(), []).refusal(Attack(1, 0)) is None
    assert allows("alone", [pc(), pc()], []).refusal(Attack(2, 0)) is not None
    for state in ("engaged", "flanked"):
        assert allows(state, pc(), [npc()]).refusal(Attack(1, 0)) is None
        assert allows(state, pc(), []).refusal(Attack(1, 0)) is not None
    assert Table(pc(), npc(attacks=[{"against": "flanked"}])).refusal(Attack(1, 0)) is not None


def test_words_may_be_lost_on_beasts():
    foes = [npc(), npc(temperament="beast"), npc(temperament="mindless")]
    table = Table(pc(attacks=[{**SWORD, "against": ["not beast", "not mindless"]}]), foes)
    assert [table.refusal(Attack(0, foe)) is None for foe in (1, 2, 3)] == [True, False, False]


def test_an_effect_may_be_for_npcs_alone():
    rally = {"effects": {"to": "allies", "against": "npc", "buff": "bold"}}
    table = Table([pc(abilities=rally), npc()], npc()).turn(Use(0, 1, 0))
    assert (table.conditions(0), table.conditions(1)) == ([], ["bold"])


def test_armed_is_holding_a_weapon():
    foes = [npc(attacks=[SWORD]), npc(), npc(attacks=[SWORD], conditions="disarmed")]
    table = Table(pc(attacks=[{**SWORD, "against": "armed"}]), foes)
    assert [table.refusal(Attack(0, foe)) is None for foe in (1, 2, 3)] == [True, False, False]


def test_yet_to_act_ends_with_its_first_turn():
    table = Table(pc(attacks=[{**SWORD, "against": "yet to act"}]), npc())
    assert table.refusal(BLOW) is None
    assert table.turn(Pass(1)).refusal(BLOW) is not None


def test_a_level_limit_bars_a_target_and_spares_it_in_an_area():
    table = Table(pc(attacks=[{"damage": 5, "area": True, "up_to_level": 3}]), [npc(3), npc(4)])
    assert "up to level 3" in table.refusal(Attack(0, 2))
    assert [table.turn(BLOW, 15).lost(1), table.lost(2)] == [5, 0]


def test_an_effect_may_pick_the_weakest_few():
    burst = {"effects": {"to": "foes", "targets": 2, "damage": 2}}
    table = Table(pc(abilities=burst), [npc(health=9), npc(health=30), npc(health=8)]).turn(Use(0, 1, 0))
    assert [table.lost(who) for who in (1, 2, 3)] == [2, 0, 2]


def test_a_buff_switches_attacks_and_regeneration_and_tactical_sees_the_gain():
    wolf = npc(
        attacks=[{"name": "fist", "damage": 1, "while": "not lupine"}, {"damage": 9, "while": "lupine"}],
        abilities={"effects": {"buff": "lupine"}},
        regeneration={"points": 2, "while": "lupine"},
        current={"health": 40},
    )
    table = Table(pc(), wolf)
    assert table.asks(Tactical(flair=0), 1) == Use(1, 2, 1)
    assert [table.turn(Use(1, 2, 1))[1].health, table.turn(Attack(1, 0, 1), 20)[1].health] == [40, 42]
    assert "only while it is not lupine" in table.refusal(Attack(1, 0))


def test_one_of_several_effects_is_drawn():
    mutant = npc(attacks=[{"damage": 0, "effects": {"one_of": ["dazed", "prone", {"damage": 3}]}}])
    assert Table(pc(), mutant).turn(Attack(1, 0), 2, 2).conditions() == ["prone"]
    assert Table(pc(), mutant).turn(Attack(1, 0), 2, 3).lost(0) == 3


def test_one_who_is_pinned_can_only_try_to_escape_and_is_freed_when_the_holder_falls():
    snake = npc(health=4, attacks=[{"damage": 0, "effects": {"condition": "held", "pins": True}}])
    table = Table([pc(), pc()], [snake, npc()]).turn(Attack(2, 0), 2)
    assert table.turn(0, 8).all(Escape) == [Escape(0)]
    assert table.turn(Attack(1, 2), 9).turn(Pass(0)).conditions() == []


def test_damage_and_healing_may_be_as_dealt():
    table = Table(pc(), npc(armor=1, triggers={"when": "is hit", "effects": {"damage": "as dealt"}}))
    assert table.turn(BLOW, 18).lost(0) == 4 + 2 - 1
    assert (
        Table(pc(), npc(triggers={"when": "is damaged", "effects": {"heal": "as dealt"}})).turn(BLOW, 18).lost(1) == 0
    )


def test_a_trigger_may_follow_a_miss_or_a_high_roll():
    riposte = {"when": "is missed", "effects": "strike"}
    assert Table(pc(triggers=riposte), npc()).turn(Attack(1, 0), 9, 9).lost(1) == 4
    keen = Table(pc(triggers={"when": "hits", "rolled": 17, "effects": {"damage": 1}}), npc())
    assert [keen.turn(BLOW, 16).lost(1), keen.turn(BLOW, 17).lost(1)] == [4, 4 + 4 + 1 + 1]


def test_a_trigger_is_paid_for_while_half_the_pool_is_left_and_never_twice_over():
    parry = {"when": "turn starts", "cost": 5, "stat": "speed", "effects": {"buff": "parrying", "rounds": 2}}
    table = Table(pc(edge={"speed": 1}, triggers=parry), npc())
    assert [table.turn(Pass(0)).pools()[1] for _ in range(6)] == [16, 16, 12, 12, 12, 12]


def test_a_parting_blow_comes_before_the_foe_is_gone():
    table = Table(pc(triggers={"when": "foe leaves", "effects": "strike"}), npc(), map=row("short"))
    assert (table.turn(Move(1, 1), 9).lost(1), table.zone(1), table.turn(Move(1, 0)).lost(1)) == (4, "b", 4)


def test_a_move_may_be_tied_to_one_pool():
    table = Table(pc(attacks=[SWORD, {**SWORD, "name": "swipe", "stat": "speed", "only_stat": True}]), npc())
    assert [table.refusal(Attack(0, 1, weapon, stat=0)) is None for weapon in (0, 1)] == [True, False]


def test_an_urged_ally_strikes_the_weakest_foe_in_reach():
    leader = pc(abilities={"range": "short", "effects": "urge"})
    table = Table([leader, pc()], [npc(), npc(health=9), npc(health=1, zone="b")], map=row("short"))
    table.turn(Use(0, 1, 1), 9)
    assert [table.lost(who) for who in (2, 3, 4)] == [0, 4, 0]


def test_a_reroll_is_for_failures_of_its_tasks_and_keeps_the_better():
    table = Table(pc(rerolls={"tasks": "defense", "once_a_round": True}), [npc(), npc(), npc(7)])
    assert table.turn(BLOW, 2).turn(Attack(1, 0), 1, 9).turn(Attack(2, 0), 8).lost(0) == 3
    assert table.turn(Attack(1, 0), 9).turn(Attack(3, 0), 20).turn(Attack(1, 0), 5, 1).lost(0) == 3 + 7 + 3


def test_a_reroll_may_cost_points_or_need_a_natural_1():
    table = Table(pc(rerolls={"rolled": 1, "cost": 2}), npc())
    assert (table.turn(BLOW, 2).turn(BLOW, 1, 9).lost(1), table.pools()) == (4, (20, 20, 18))


@pytest.mark.parametrize(
    ("member", "message"),
    [
        (npc(attacks=[{"against": "suprised"}]), "Did you mean 'surprised'"),
        (npc(attacks=[{"effects": {"damage": "as dealt"}}]), "is for a trigger"),
        (npc(attacks=[{"effects": {"damage": 1, "against": "surprised"}}]), "on the attack"),
        (npc(attacks=[{"effects": {"condition": "dazed", "pins": True}}]), "goes with 'condition: held'"),
        (npc(attacks=[{"effects": {"one_of": ["dazed"]}}]), "two or more"),
        (npc(attacks=[{"charge": True, "range": "long"}]), "ends in a melee attack"),
        (npc(triggers={"when": "hits", "cost": 1, "effects": "dazed"}), "no pools"),
    ],
)
def test_terms_that_could_not_work_are_refused(member, message):
    with pytest.raises(affray.ScenarioError, match=message):
        Table(pc(), member)
