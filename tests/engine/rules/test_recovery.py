"""B13 and B14."""

import pytest
from table import Table, npc, pc, row

import affray
from affray import Attack, Heal, Recover, Split, Use
from affray.engine.base.terms import MIGHT, SPEED

HURT = {"might": 5, "speed": 0}
MEND = {"name": "mend", "cost": 3, "range": "short", "effects": {"heal": 4}}


def test_recovery_is_a_d6_and_the_tier_split_freely():
    table = Table(pc(tier=2, recovery=1, current=HURT), npc()).turn(Recover(0), 4, answers=[Split(0, 7)])
    assert (table.pools(), table.track()) == ((12, 0, 20), "impaired")


def test_lifting_a_pool_from_zero_is_a_step_up():
    assert Table(pc(current=HURT), npc()).turn(Recover(0), 4, answers=[Split(0, 4, 1)]).track() == "hale"


def test_it_never_goes_past_a_maximum():
    assert Table(pc(current={"might": 18}), npc()).turn(Recover(0), 6).pools() == (20, 20, 20)
    with pytest.raises(affray.IllegalActionError, match="maximum"):
        Table(pc(current=HURT), npc()).turn(Recover(0), 4, answers=[Split(0, 4, 0, 1)])


def test_only_the_days_first_rest_takes_an_action():
    assert "first rest" in Table(pc(current=HURT), npc()).turn(Recover(0), 1).refusal(Recover(0))
    assert "first rest" in Table(pc(current=HURT, rests_used=1), npc()).refusal(Recover(0))


@pytest.mark.parametrize(("die", "might"), [(8, 5), (9, 9)])
def test_healing_is_an_intellect_task_as_hard_as_the_points_and_once_a_day(die, might):
    table = Table([pc(skills={"healing": "trained"}), pc(current=HURT)], npc()).turn(Heal(0, 1, 4, MIGHT), die)
    assert table.pools(1)[0] == might
    assert "already been treated" in table.refusal(Heal(0, 1, 1, SPEED))


def test_healing_gets_the_debilitated_up_again():
    table = Table([pc(), pc(current={"might": 0, "speed": 0})], npc()).turn(Heal(0, 1, 1, SPEED), 3)
    assert (table.track(1), table.state.standing) == ("impaired", [2, 1])


def test_an_ability_costs_pool_points_less_edge():
    table = Table([pc(abilities=MEND, edge={"intellect": 1}), pc(current=HURT, zone="b")], npc(), map=row("short"))
    assert (table.turn(Use(0, 1, 1)).pools(), table.pools(1)) == ((20, 20, 18), (8, 1, 20))
    assert "costs 3" in Table(pc(abilities=MEND, intellect=2), npc()).refusal(Use(0, 1, 0))


def test_a_cypher_is_used_once_hit_or_miss():
    table = Table(pc(cyphers={"name": "ray", "damage": 9, "range": "long"}), npc()).turn(Attack(0, 1, 1), 2)
    assert "used up" in table.refusal(Attack(0, 1, 1))


def test_each_pc_has_a_limit_of_cyphers():
    three = [{"damage": 1}] * 3
    assert len(Table(pc(cyphers=three, cypher_limit=3), npc())[0].sheet.abilities) == 4
    with pytest.raises(affray.ScenarioError, match="limit of 2"):
        Table(pc(cyphers=three), npc())


def test_a_pc_may_start_worn_down():
    assert Table(pc(current=HURT), npc()).track() == Table(pc(track="impaired"), npc()).track() == "impaired"


def test_healing_does_not_refill_the_pool_that_pays_for_it():
    healer = pc(current={"might": 19}, abilities={"cost": 1, "effects": {"heal": 5}})
    assert Table(healer, npc()).turn(Use(0, 1, 0)).pools() == (20, 20, 19)
