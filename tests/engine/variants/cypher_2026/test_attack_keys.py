"""The rarer keys of an attack or an ability. A foe of level 3 is hit on a 9."""

import pytest
from table import SWORD, npc, pc, table_2026

from affray import Attack
from affray.engine.events.effect_events import Intruded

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
