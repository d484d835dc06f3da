"""`typical` knows only what the foes have shown, and nobody does what no table would."""

import pytest
from table import BOW, SWORD, Table, npc, pc, row, scenario

import affray
from affray import Attack, Escape, Guard, Move, Protect, Use
from affray.agents.evaluation.impressions import Impressions
from affray.agents.tactical.agent import Tactical
from affray.agents.typical import Typical
from affray.engine.base.dice import SeededDice
from affray.engine.base.terms import COMPILED

HERO = pc(effort=2, edge={"might": 1}, attacks=[SWORD, {"name": "dagger", "weight": "light"}])
SECRETS = [
    {"level": 1, "health": 3},
    {"level": 9, "health": 500, "armor": 5},
    {"level": 4, "immune": "physical", "damage": 30, "regeneration": 5},
    {"level": 4, "triggers": {"when": "is hit", "effects": {"damage": 9}}, "levels": {"speed defense": 8}},
    {"level": 4, "abilities": {"damage": 20, "range": "long", "area": True}, "phases": {"name": "x", "health": 99}},
]


def choices(table, agent, who=0, turns=12):
    """What it would do with this turn, under different luck."""
    return [agent.choose(affray.TurnQuestion(table.state, table[who], SeededDice(seed, 0))) for seed in range(turns)]


def pictured(table, index=1):
    return Impressions(table.state.arena, 0, 0.5).of(table.state).state.combatants[index]


def test_it_is_the_default_for_pcs_and_tactical_for_creatures():
    assert [team.agent.name for team in affray.load(party="tier 1", foes="orc").setup.teams] == ["typical", "tactical"]


def test_nothing_on_a_strangers_sheet_changes_what_it_thinks():
    tables = [Table(HERO, npc(**secret)) for secret in SECRETS]
    weighed = [Typical().weigh(affray.TurnQuestion(each.state, each[0], SeededDice(0, 0))) for each in tables]
    assert all(each == weighed[0] for each in weighed)
    assert len({repr(choices(each, Tactical(), turns=1)) for each in tables}) > 1


def test_a_miss_shows_the_level_and_a_hit_the_armor_of_all_its_kind():
    table = Table(HERO, npc(5, armor=2, count=2))
    seen = [pictured(table, 2), pictured(table.turn(Attack(0, 1), 2), 2), pictured(table.turn(Attack(0, 1), 16), 2)]
    assert [(each.sheet.level, each.armor) for each in seen] == [(3, 0), (5, 0), (5, 2)]


def test_it_learns_what_a_blow_does_by_taking_one():
    table = Table(HERO, npc(4, damage=9))
    seen = [pictured(table.turn(Attack(1, 0), die)).sheet.abilities[0].damage for die in (15, 2)]
    assert seen == [4, 9]


def test_it_changes_weapons_once_an_immunity_has_shown():
    torch = {"name": "torch", "damage": 2, "type": "fire"}
    table = Table(pc(attacks=[SWORD, torch]), npc(immune="mundane"))
    assert {each.weapon for each in choices(table, Typical())} == {0}
    assert {each.weapon for each in choices(table.turn(Attack(0, 1), 10), Typical())} == {1}


def test_it_sees_health_only_by_quarters():
    def guessed(health):
        return pictured(Table(HERO, npc(health=health)).wound(1, health=6)).health

    assert guessed(25) == guessed(500) > guessed(13) == guessed(24) > guessed(8)


def test_it_mostly_but_not_always_finishes_the_wounded():
    table = Table(HERO, npc(count=3, health=9)).wound(3, health=6)
    targets = [each.target for each in choices(table, Typical(), turns=40)]
    assert 20 < targets.count(3) < 40


def test_it_adds_no_second_trick_to_an_allys_first():
    def boost(name):
        return {"name": name, "range": "short", "effects": {"buff": name, "eases": {"attacks": 2}, "rounds": 9}}

    party = [pc(attacks=[], abilities=[boost("song"), boost("prayer")]), pc(name="Friend", attacks=[{"damage": 9}])]
    table = Table(party, npc(6, health=200)).turn(Use(0, 0, 1))
    assert Use(0, 1, 1) in choices(table, Tactical())
    assert Use(0, 1, 1) not in choices(table, Typical())


@pytest.mark.parametrize("agent", [Typical, Tactical])
def test_a_sleeper_is_left_for_last(agent):
    table = Table(HERO, [npc(health=4, conditions="asleep"), npc(name="Awake")])
    assert {each.target for each in choices(table, agent())} == {2}


def test_only_an_expert_pc_keeps_to_a_bow_in_melee():
    archer = {"attacks": [SWORD, BOW]}
    table = Table(pc(**archer), npc(5, **archer))
    used = [
        {each.weapon for each in choices(table, *asked)} for asked in [(Tactical(),), (Typical(),), (Tactical(), 1)]
    ]
    assert used == [{1}, {0}, {0}]


@pytest.mark.parametrize(("flair", "shown"), [(1.0, True), (0.0, False)])
def test_a_creature_shows_its_special_move_once(flair, shown):
    table = Table(pc(), npc(attacks=[{"damage": 9}, {"name": "tail", "damage": 3, "effects": "prone"}]))
    assert {each.weapon for each in choices(table, Tactical(flair=flair), 1)} == {int(shown)}
    assert {each.weapon for each in choices(table.turn(Attack(1, 0, 1), 20), Tactical(flair=flair), 1)} == {0}


@pytest.mark.parametrize(("temperament", "shields"), [("loyal", True), ("cunning", False), ("brute", False)])
def test_only_the_loyal_shield_an_ally(temperament, shields):
    guard = npc(4, name="Guard", damage=1, armor=4, temperament=temperament)
    table = Table(pc(attacks=[{"damage": 5}]), [npc(2, health=5, damage=15), guard])
    assert isinstance(table.asks(Tactical(), 2), (Guard, Protect, affray.Draw)) == shields


def test_a_disarmed_brute_uses_its_fists():
    attacks = [{"name": "club", "damage": 8, "held": True}, {"name": "fists", "damage": 3}]
    golem = npc(attacks=attacks, conditions="disarmed", temperament="brute")
    assert Table(pc(), golem).asks(Tactical(), 1) == Attack(1, 0, 1)
    assert isinstance(Table(pc(), golem | {"attacks": attacks[:1]}).asks(Tactical(), 1), Escape)


def test_a_creature_that_can_attack_does_not_walk_away():
    table = Table(pc(movement="immediate", attacks=[{"damage": 20}]), npc(attacks=[BOW]), map=row("short"))
    assert not isinstance(table.asks(Tactical(), 1), Move)


def test_a_hopeless_blow_is_better_than_standing_idle():
    assert Table(pc(armor=9), npc(1)).asks(Tactical(), 1) == Attack(1, 0)


@pytest.mark.parametrize("agent", ["typical", "tactical"])
def test_a_pc_does_not_spend_itself_to_death(agent):
    """The foes deal 1 point on a natural 1, and so cannot take 26 from a PC that spends none."""
    hero = {"might": 16, "speed": 10, "intellect": 8, "armor": "heavy", "extra_armor": 1}
    fight = scenario({"agent": agent, "members": [hero]}, npc(armor=2, count=5, health=9))
    assert affray.simulate(fight, 400 if COMPILED else 10, seed=1).teams["party"].death_rate <= 0.1


def test_an_expert_does_not_start_a_hopeless_fight():
    assert isinstance(Table(pc(), npc(10, zone="b"), map=row("short")).asks(Tactical()), affray.Flee)
