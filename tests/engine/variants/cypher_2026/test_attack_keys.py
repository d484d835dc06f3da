"""The rarer keys of an attack or an ability. A foe of level 3 is hit on a 9."""

import pytest
from table import BOW, SWORD, npc, pc, row, table_2026

from affray import Attack, Block, Boon, Delay, Recover, Use
from affray.agents.tactical.agent import Tactical
from affray.engine.events.effect_events import Intruded
from affray.engine.events.events_2026 import ShieldStruck

SWING = Attack(0, 1)


@pytest.mark.parametrize(("natural", "intrusions"), [(1, 1), (3, 1), (4, 0)])
def test_a_wider_intrusion_range_brings_an_intrusion_even_on_a_hit(natural, intrusions):
    hero = pc(attacks=[{**SWORD, "intrusion_range": 3}])
    table = table_2026(hero, npc(level=1), intrusions=[{"name": "a slip", "effects": "prone"}]).turn(SWING, natural)
    assert (len(table.all(Intruded)), table.lost(1)) == (intrusions, 4 if natural >= 3 else 0)


def test_a_cost_rises_with_each_use_until_a_recovery():
    balm = {"name": "balm", "cost": 1, "cost_rises": 2, "effects": {"mend": "minor"}}
    table, use = table_2026(pc(intellect=10, abilities=[balm]), npc()), Use(0, 1, 0)
    assert [table.turn(use).pools()[2] for _ in range(3)] == [9, 6, 1]
    assert "costs 7 Intellect" in table.refusal(use)
    assert table.turn(Recover(0), 1).turn(use).pools()[2] == 1 + (1 + 1) - 1


@pytest.mark.parametrize(("natural", "lost"), [(8, 1), (9, 5)])
def test_what_comes_afterwards_follows_a_miss_as_well_as_a_hit(natural, lost):
    hero = pc(attacks=[{**SWORD, "afterwards": {"damage": 1}}])
    assert table_2026(hero, npc()).turn(SWING, natural).lost(1) == lost


def test_a_shield_that_is_thrown_away_or_broken_is_not_there_to_use():
    gone = {"to": "self", "curse": "dropped", "bars": "shield"}
    hero = pc(shield=True, attacks=[{**SWORD, "while": "with a shield", "afterwards": gone}])
    table = table_2026(hero, npc()).turn(SWING, 9)
    assert "with a shield" in table.refusal(SWING)
    assert table.turn(Attack(1, 0), 15, efforts=[Block(0)]).all(ShieldStruck) == []
    assert "with a shield" in table_2026({**hero, "shield_wounded": {"major": 1}}, npc()).refusal(SWING)


def test_an_area_that_wrecks_takes_levels_off_the_objects_in_it_even_on_a_miss():
    hero = pc(attacks=[{"name": "quake", "damage": 4, "area": True, "range": "long", "wrecks": 2}], zone="a")
    objects = [{"name": name, "level": 3, "zone": zone} for name, zone in (("near", "b"), ("far", "a"))]
    table = table_2026(hero, npc(zone="b"), objects=objects, map=row("short"))
    levels = [list(map(table.turn(SWING, 2).state.level_of, table.state.arena.props)) for _ in range(3)]
    assert levels == [[1, 3], [0, 3], [0, 3]]


@pytest.mark.parametrize(("apart", "rolls"), [("short", 2), ("long", 1)])
def test_together_may_name_how_near_the_later_targets_must_be(apart, rolls):
    hero = pc(attacks=[{"damage": 4, "range": "very long", "targets": 2, "together": "short"}], zone="a")
    foes = [npc(zone="a"), npc(name="Other", zone="b")]
    assert table_2026(hero, foes, map=row(apart)).turn(SWING, *[9] * rolls).lost(2) == 4 * (rolls - 1)


@pytest.mark.parametrize(("apart", "need"), [("short", 9), ("long", 12)])
def test_mist_sight_sees_through_mist_as_far_as_it_reaches(apart, need):
    eyes = {"buff": "keen", "grants": "mist sight", "within": "short"}
    hero = pc(attacks=[BOW], conditions=[eyes], zone="a")
    assert table_2026(hero, npc(zone="b"), map=row(apart, b={"mist": "mist"})).turn(SWING, 5).needs == [need]


def test_the_deft_may_take_a_minor_effect_on_a_17():
    table = table_2026(pc(conditions=[{"buff": "tumbling", "grants": "deft"}]), npc())
    table.turn(SWING, 17, answers=[Boon(0, "distract")])
    assert (table.lost(1), table.conditions(1)) == (4, ["dazed"])


@pytest.mark.parametrize(("nature", "choice"), [("machine", Delay), ("undead", Attack)])
def test_tactical_acts_last_for_a_bonus_that_needs_it(nature, choice):
    knack = {"buff": "patient", "eases": {"attacks": 1}, "counts": {"while": "acting last", "against": "machine"}}
    assert isinstance(table_2026(pc(conditions=[knack]), npc(nature=nature)).asks(Tactical()), choice)
