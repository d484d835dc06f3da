"""What lasts a round, when actions come First and Last. Each test is played with every timing and both orders."""

from itertools import product

import pytest
from table import npc, pc, table_2026

from affray import Attack, Pass, Use
from affray.engine.events.effect_events import Healed
from affray.engine.events.plain_events import Rolled

TIMINGS = ("first", "usual", "last")
JAB = {"name": "jab", "damage": 1, "automatic": True, "timing": "first"}
everywhere = pytest.mark.parametrize(("mine", "theirs", "leads"), list(product(TIMINGS, TIMINGS, (True, False))))


class Duel:
    """Each attacks at its own timing, with something that may come at any. Every die is a 20."""

    def __init__(self, mine, theirs, leads, foe=(), **hero):
        teams = pc(**{"attacks": [JAB], **hero}), npc(**{"attacks": [{"timing": "first"}], **dict(foe)})
        self.table, self.me = table_2026(*teams[:: 1 if leads else -1]), int(not leads)
        self.mine, self.theirs, self.events = mine, theirs, []

    def round(self, *my_actions):
        plans = {timing: [] for timing in TIMINGS}
        plans[self.mine].extend(my_actions or [Attack(self.me, 1 - self.me)])
        # A foe that cannot act First still has its turn.
        for timing in {self.theirs, "usual"} if self.theirs == "first" else {self.theirs}:
            plans[timing].append(Attack(1 - self.me, self.me))
        self.events += self.table.round(every_roll=20, **plans).recorder.events
        return self

    def after(self, *my_actions):
        """A plain round, then one with these actions, then three more."""
        return self.round().round(*my_actions).round().round().round()

    @property
    def defenses(self):
        return [event.need for event in self.events if isinstance(event, Rolled) and event.task == "dodge"]


def hexed(mine, theirs, leads, **effect):
    duel = Duel(mine, theirs, leads, attacks=[JAB, JAB | {"name": "hex", "effects": effect}])
    return duel.after(Attack(duel.me, 1 - duel.me, 1))


@everywhere
@pytest.mark.parametrize("rounds", [1, 2])
def test_a_stun_costs_exactly_one_action_for_each_of_its_rounds(mine, theirs, leads, rounds):
    assert len(hexed(mine, theirs, leads, condition="stunned", rounds=rounds).defenses) == 5 - rounds


@everywhere
@pytest.mark.parametrize("rounds", [1, 2])
def test_a_daze_hinders_exactly_one_attack_for_each_of_its_rounds(mine, theirs, leads, rounds):
    assert hexed(mine, theirs, leads, condition="dazed", rounds=rounds).defenses.count(6) == rounds


@everywhere
@pytest.mark.parametrize("free", [True, False])
def test_a_ward_of_one_round_eases_exactly_one_defense(mine, theirs, leads, free):
    ward = {"free": free, "timing": "first", "effects": {"buff": "ward", "eases": {"defense": 1}, "rounds": 1}}
    duel = Duel(mine, theirs, leads, abilities=ward)
    assert duel.after(Use(duel.me, 1, duel.me), *[Attack(duel.me, 1 - duel.me)] * free).defenses.count(6) == 1


@pytest.mark.parametrize(("mine", "leads"), list(product(TIMINGS, (True, False))))
def test_a_free_buff_of_one_round_adds_to_exactly_one_attack(mine, leads):
    duel = Duel(
        mine, "usual", leads, abilities={"free": True, "effects": {"buff": "fury", "extra_damage": 10, "rounds": 1}}
    )
    assert duel.after(Use(duel.me, 1, duel.me), Attack(duel.me, 1 - duel.me)).table.lost(1 - duel.me) == 5 + 10


@pytest.mark.parametrize(("mine", "leads"), list(product(TIMINGS, (True, False))))
def test_a_buff_that_is_there_for_the_first_round_adds_to_exactly_one_attack(mine, leads):
    hero = pc(attacks=[JAB], conditions={"buff": "fury", "extra_damage": 10, "rounds": 1})
    table, me = table_2026(*(hero, npc())[:: 1 if leads else -1]), int(not leads)
    for _ in range(2):
        table.round(**{mine: [Attack(me, 1 - me)]})
    assert table.lost(1 - me) == 2 + 10


@pytest.mark.parametrize("mine", TIMINGS)
def test_a_stun_that_its_cause_brings_out_of_turn_costs_one_action_too(mine):
    stuns = {"when": "is attacked", "uses": 1, "effects": {"to": "foes", "condition": "stunned", "rounds": 1}}
    table = table_2026([npc(), npc(name="Second")], pc(attacks=[JAB], triggers=stuns))
    lost = []
    for _ in range(3):
        plans = {"usual": [Attack(0, 2), Attack(1, 2)]}
        plans.setdefault(mine, []).append(Attack(2, 0))
        lost += table.round(every_roll=20, **plans).missed
    assert lost == [Attack(1, 2), Attack(0, 2)]


@everywhere
def test_fire_stops_exactly_one_turn_of_regeneration(mine, theirs, leads):
    troll = {"regeneration": {"points": 1, "unless": "fire"}, "current": {"health": 30}}
    duel = Duel(mine, theirs, leads, foe=troll, attacks=[JAB, JAB | {"name": "torch", "tags": "fire"}])
    events = duel.after(Attack(duel.me, 1 - duel.me, 1)).events
    assert len([event for event in events if isinstance(event, Healed)]) == 5 - 1


def test_ongoing_damage_comes_once_a_round_whenever_its_bearer_acts():
    table = table_2026(pc(attacks=[JAB], conditions={"curse": "seared", "each_round": {"damage": 1}}), npc())
    table.round(first=[Attack(0, 1)]).round(usual=[Attack(0, 1)]).round(last=[Pass(0)])
    assert table.wounds() == (3, 0, 0)
