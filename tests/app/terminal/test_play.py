import re

from click.testing import CliRunner
from command import affray_command, affray_json
from table import BOW, Table, npc, pc, row

import affray
from affray.cli import main
from affray.lab.odds.open_choices import odds_of

FIGHT = ("--party", "tier 1", "--foes", "level 3", "--seed", "4")


def play(typed, *words):
    done = CliRunner().invoke(main, ["play", *words], input=typed, catch_exceptions=False)
    assert done.exit_code == 0, done.output
    return done.stdout


def stored(output):
    return re.search(r"\(id (\w+)", output)[1]


def test_a_fight_that_is_left_and_resumed_ends_as_an_unbroken_one():
    whole = stored(play("1\n" * 99, *FIGHT))
    broken = play("1\n1\nq\n", *FIGHT)
    assert f"affray play --resume {stored(broken)}" in broken
    assert "paused" in affray_command("list").stdout
    play("1\n", "--resume", stored(broken))
    assert "Stored" in play("1\n" * 99, "--resume", stored(broken))
    assert affray.replay(whole).is_over
    assert affray.replay(stored(broken)).events == affray.replay(whole).events
    assert "is over" in affray_command("play", "--resume", whole, status=2).stderr


def test_the_odds_stand_beside_each_choice():
    # Initiative against level 3 needs 10. A level of Effort in medium armor, with practice, costs 3 + 1.
    assert re.search(
        r"no Effort +55%\n.*1 level of Effort +70% +4 Speed", play("", *FIGHT, "--set", "party.Warrior.edge.speed=0")
    )


def test_a_mistyped_answer_changes_nothing():
    output = play("0\n99\nxyzzy\n\n", *FIGHT)
    assert output.count("none of the choices") == 4
    assert affray_json("replay", stored(output))["events"] == 0


def test_a_word_finds_a_choice_and_any_team_can_be_played():
    output = play("flee\n1\n", *FIGHT, "--team", "foes")
    assert affray.replay(stored(output)).winner == "party"


def test_the_odds_of_an_attack_after_a_move():
    table = Table(pc(attacks=[BOW]), npc(3, zone="b", armor=1), map=row("short"))
    question = affray.TurnQuestion(table.state, table[0], table.dice)
    odds = odds_of(question, affray.Attack(0, 1, step=1, damage_effort=1))
    # 12+ to arrive, then 6+ at point-blank range; 4 + 3 - 1 on a hit, and 1 + 2 + 3 + 4 over the top four faces.
    assert round(odds.chance, 6) == 0.3375
    assert round(odds.damage, 6) == round(0.45 * (0.75 * 6 + 0.5), 6)
    assert sum(points for _, points in odds.cost) == 3
