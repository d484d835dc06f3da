"""Triggers, auras, regeneration, summoning, splitting and phases."""

import pytest
from table import BOW, SWORD, Table, npc, pc, row, scenario

import affray
from affray import Attack, Pass, Use
from affray.engine.events.effect_events import LimitReached, Used

BLOW = Attack(0, 1)
TORCH = {"name": "torch", "damage": 4, "type": "fire"}


def hitting_for(damage, foe, **attack):
    return Table(pc(attacks=[{"damage": damage, **attack}]), foe).turn(BLOW, 9)


def test_an_aura_works_on_those_in_range_as_its_turn_starts():
    foes = [npc(auras={"effects": {"damage": 2, "defense": "might"}}), npc()]
    table = Table([pc(), pc(zone="b")], foes, map=row("short")).turn(Pass(2), 8)
    assert [table.lost(who) for who in range(4)] == [2, 0, 0, 0]


def test_regeneration_comes_each_turn_unless_the_right_damage_stops_it():
    table = Table(pc(attacks=[SWORD, TORCH]), npc(regeneration={"points": 3, "unless": "fire"}))
    assert table.turn(BLOW, 9).turn(Pass(1)).lost(1) == 1
    assert [table.turn(Attack(0, 1, 1), 9).turn(Pass(1)).lost(1), table.turn(Pass(1)).lost(1)] == [5, 2]
    assert table.turn(Pass(1)).lost(1) == 0


def test_a_trigger_on_being_hit_falls_on_the_attacker_and_may_be_choosy():
    spines = {"when": "is hit", "only": "melee", "effects": {"damage": 2}}
    table = Table(pc(attacks=[SWORD, BOW]), npc(triggers=spines))
    assert [table.turn(attack, die).lost(0) for attack, die in [(BLOW, 2), (Attack(0, 1, 1), 9), (BLOW, 9)]] == [
        0,
        0,
        2,
    ]


@pytest.mark.parametrize(
    ("when", "die", "healed"), [("hits", 2, 1), ("hits", 20, 0), ("misses", 20, 1), ("fells", 2, 0)]
)
def test_triggers_on_its_own_attacks(when, die, healed):
    foe = npc(current={"health": 10}, triggers={"when": when, "effects": {"heal": 1}})
    assert Table(pc(), foe).turn(Attack(1, 0), die)[1].health == 10 + healed


def test_a_trigger_on_falling_may_burst_or_raise_it_again():
    burst = {"when": "falls", "effects": {"to": "foes", "damage": 5}}
    assert hitting_for(99, npc(triggers=burst)).lost(0) == 5
    table = hitting_for(99, npc(triggers={"when": "falls", "uses": 1, "effects": {"heal": 6}}))
    assert (table[1].health, table.state.teams_in, table.turn(BLOW, 9).state.teams_in) == (6, 2, 1)


def test_a_trigger_below_a_threshold_fires_once():
    fury = {"when": "is wounded", "at_health": "50%", "effects": {"damage": 1}}
    table = hitting_for(12, npc(triggers=fury))
    assert [table.lost(0), *(table.turn(BLOW, 9).lost(0) for _ in range(3))] == [0, 0, 1, 1]


def test_summoned_creatures_appear_beside_their_caller_and_join_its_team():
    caller = npc(zone="b", abilities={"effects": {"summon": {"name": "Imp", "level": 1}, "count": 2}})
    table = Table(pc(), caller, map=row("short")).turn(Use(1, 1, 1))
    assert [(c["name"], c["team"], c["zone"]) for c in table.state.to_dict()["combatants"][2:]] == [
        ("Imp 1", "foes", "b"),
        ("Imp 2", "foes", "b"),
    ]
    assert table.state.standing == [1, 3]


def test_splitting_shares_out_the_health():
    table = hitting_for(3, npc(health=14, triggers={"when": "is damaged", "effects": "split"}))
    assert (table[1].health, table[2].health) == (6, 5)
    assert (table.turn(Attack(0, 2), 9)[2].health, table[3].health) == (1, 1)


def test_endless_summoning_hits_a_stated_limit_and_says_so():
    breeder = npc(1, name="Rat", triggers={"when": "turn starts", "effects": {"summon": "Rat"}})
    result = affray.simulate(scenario(pc(armor=9), breeder, max_summoned=5, max_rounds=8), 3, seed=1)
    assert len(result.combatants) == 1 + 1 + 5
    assert any("In 3 of 3 fights a limit was reached: no more of Rat" in warning for warning in result.warnings)


def test_triggers_that_feed_each_other_hit_a_stated_limit_and_say_so():
    echo = {"when": "is damaged", "effects": [{"damage": 1}, {"heal": 1}]}
    (limit,) = Table(pc(triggers=echo), npc(triggers=echo)).turn(BLOW, 9).all(LimitReached)
    assert "200 steps" in limit.reason


def test_a_phase_swaps_stats_and_attacks_and_the_blow_counts_in_full():
    phase = {"name": "angry", "at_health": 40, "level": 5, "armor": 2, "attacks": [{"name": "roar", "damage": 9}]}
    assert hitting_for(9, npc(phases=phase))[1].phase == -1
    table = hitting_for(15, npc(phases=phase))
    assert (table[1].health, table.turn(Attack(1, 0), 14).lost(0), table.turn(BLOW, 15)[1].health) == (35, 9, 22)


def test_damage_left_over_does_not_carry_into_a_phase_with_its_own_health():
    table = hitting_for(99, npc(phases={"name": "risen", "health": 20, "effects": {"to": "foes", "damage": 1}}))
    assert (table[1].health, table[1].can_fight, table.lost(0)) == (20, True, 1)
    assert not table.turn(BLOW, 9)[1].can_fight


def test_a_killing_blow_skips_a_phase_that_shares_its_health():
    assert hitting_for(99, npc(phases={"name": "angry", "at_health": 10})).track(1) == "dead"


@pytest.mark.parametrize(("keeps", "conditions"), [(False, []), (True, ["stunned"])])
def test_a_new_phase_sheds_conditions_unless_it_keeps_them(keeps, conditions):
    boss = npc(phases={"name": "angry", "at_health": 49, "keeps_conditions": keeps})
    assert hitting_for(1, boss, effects="stunned").conditions(1) == conditions


def test_an_effect_may_change_its_phase():
    shifter = npc(abilities={"effects": {"phase": "wolf"}}, phases={"name": "wolf", "damage": 8})
    assert Table(pc(), shifter).turn(Use(1, 1, 1)).turn(Attack(1, 0), 2).lost(0) == 8


@pytest.mark.parametrize(("foe", "strikes"), [({}, True), ({"conditions": "stunned"}, False), ({"zone": "b"}, False)])
def test_a_free_attack_that_cannot_be_made_does_not_set_its_trigger_off(foe, strikes):
    lashing = npc(triggers={"name": "lash out", "when": "is hit", "effects": "strike"}, **foe)
    table = Table(pc(attacks=[BOW]), lashing, map=row("short")).turn(Attack(0, 1), 10, *[2] * strikes)
    assert len(table.all(Used)) == strikes
