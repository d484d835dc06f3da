"""Priority lists."""

import pytest
from table import BOW, SWORD, Table, npc, pc, row, scenario

import affray
from affray import Attack, Flee, Guard, Heal, Move, Pass, Use, Wait
from affray.agents.roster import agents_for


def follows(table, who=0):
    return table.asks(agents_for(table.state.arena.setup, {})[table[who].team], who)


def test_the_first_line_that_applies_fires():
    table = Table(pc(tactics=["if my might < 5 then flee", "if my might < 15 then guard", "pass"]), npc())
    assert [follows(table.wound(0, might=loss)) for loss in (5, 1, 10)] == [Pass(0), Guard(0), Flee(0)]


def test_with_no_line_that_applies_the_agent_chooses():
    assert follows(Table(pc(tactics="if round > 5 then flee"), npc())) == Attack(0, 1)


def test_a_line_that_cannot_be_done_is_passed_over():
    assert follows(Table(pc(tactics=["recover", "otherwise guard"]), npc())) == Guard(0)


def test_a_members_own_lines_come_before_its_teams():
    table = Table({"members": [pc(tactics="guard"), pc()], "tactics": "pass"}, npc())
    assert (follows(table, 0), follows(table, 1)) == (Guard(0), Pass(1))


@pytest.mark.parametrize(
    ("clause", "holds"),
    [
        ("my health <= 50%", False),
        ("my might < 50%", True),
        ("My Might is at most 8", True),
        ("my might > 8", False),
        ("I am hurt", True),
        ("I am not hurt", False),
        ("an ally is down", True),
        ("Squire is impaired", False),
        ("a foe's health >= 50", True),
        ("Archer’s health = 9", True),  # noqa: RUF001
        ("a foe is prone", True),
        ("a foe is prone and a foe is near", False),
        ("round = 1 and foes = 2 and foes near = 1 and allies = 0", True),
    ],
)
def test_clauses(clause, holds):
    foes = [npc(), npc(name="Archer", health=9, zone="b", conditions="prone")]
    table = Table([pc(tactics=[f"if {clause} then guard", "pass"]), pc(name="Squire")], foes, map=row("short"))
    assert follows(table.wound(0, might=12).wound(1, might=20, speed=20)) == (Guard(0) if holds else Pass(0))


@pytest.mark.parametrize(
    ("line", "choice"),
    [
        ("attack Archer using no effort", Attack(0, 3, 1)),
        ("attack the weakest with bow using no Effort", Attack(0, 3, 1)),
        ("attack the most dangerous with sword using no effort", Attack(0, 2, 0)),
        ("if a foe is not near then attack them using no effort", Attack(0, 3, 1)),
        ("use balm on Squire", Use(0, 2, 1)),
        ("use balm on me", Use(0, 2, 0)),
        ("if round 1 then heal the Squire with the balm", Use(0, 2, 1)),
        ("Cast balm on myself.", Use(0, 2, 0)),
        ("attack the nearest foe with sword with no effort", Attack(0, 2, 0)),
        ("guard Squire", Guard(0, 1)),
        ("move to b", Move(0, 1)),
        ("approach Archer", Move(0, 1)),
    ],
)
def test_deeds(line, choice):
    hero = pc(attacks=[SWORD, BOW], abilities={"name": "balm", "range": "short", "effects": {"heal": 2}}, tactics=line)
    foes = [npc(damage=9), npc(name="Archer", health=9, zone="b")]
    assert follows(Table([hero, pc(name="Squire")], foes, map=row("short"))) == choice


def test_what_a_line_leaves_open_is_chosen_sensibly():
    table = Table([pc(tactics=["if an ally is down then heal them", "wait"]), pc()], npc())
    assert isinstance(follows(table), Wait)
    choice = follows(table.wound(1, might=20, speed=20))
    assert (type(choice), choice.target) == (Heal, 1)
    attack = follows(Table(pc(tactics="attack using 1 effort"), npc(7)))
    assert (attack.effort, attack.damage_effort) == (1, 0)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("if my helth < 5 then flee", "Did you mean 'health'"),
        ("if a foe is stuned then attack", "Did you mean 'stunned'"),
        ("atack Foe", "Did you mean 'attack'"),
        ("attack Fo", "Did you mean 'Foe'"),
        ("attack with swrd", "Did you mean 'sword'"),
        ("move to moon", "no zone 'moon'"),
        ("if round > 2 flee", "Add the 'then'"),
        ("if round > 2 then attack them", "speaks of nobody"),
        ("if round > 2% then flee", "Remove the %"),
        ("flee using 1 effort", "cannot be used to flee"),
        ("attack using 2 effort", "the Effort score is 1"),
        ("attack Hero", "is an ally"),
        ("heal Foe", "is a foe"),
        ("if Foe's might < 3 then flee", "an NPC has no might"),
        ("if I am held or I am prone then flee", "write two lines"),
        ("flee quickly", "not understood"),
        ("if __import__('os').system('touch owned') then flee", "not understood"),
    ],
)
def test_a_bad_line_is_an_error(line, words, tmp_path):
    with pytest.raises(affray.ScenarioError, match=words):
        affray.load(scenario(pc(tactics=line), npc()))
    assert not (tmp_path / "owned").exists()
