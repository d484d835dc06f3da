import json
import re
from pathlib import Path

import pytest
from click.testing import CliRunner
from command import affray_command, affray_json
from table import BOW, Table, npc, pc, row, scenario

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


KNIFE = {"name": "knife", "weight": "light"}
MAUL = {"name": "maul", "weight": "heavy"}


def play_2026(typed, hero, foe, **top):
    Path("fight.json").write_text(json.dumps(scenario(hero, foe, rules="cypher-2026", gm="hands off", **top)))
    return play(typed, "fight.json", "--seed", "1")


def test_a_dodge_and_a_block_show_their_odds_and_wounds():
    # Against level 7 the foe acts first. In heavy armor with Effort 4, blocking with all of it needs no roll.
    hero = pc(effort=4, armor="heavy", shield=True, shield_wounded={"moderate": 2}, wounded={"minor": 3})
    output = play_2026("1\nblocks 4\n1\n", hero, npc(7, damage="moderate wound"))
    assert re.search(r"dodges, using 4 levels of Effort +15% +9 Speed +no wound +a moderate wound", output)
    assert re.search(r"blocks, using no Effort +45% +a moderate wound +a moderate wound", output)
    assert "the shield takes a major wound, and breaks" in output
    assert "If not, Hero takes a moderate wound" in output


def test_nobody_is_asked_for_a_first_action_with_no_foe_in_reach():
    far, near = (play_2026("1\n", pc(attacks=[KNIFE]), npc(zone=zone), map=row("short")) for zone in "ba")
    assert "First action" not in far
    assert re.search(r"may take a First action now(.|\n)*takes no First action", near)


@pytest.mark.parametrize(("wounded", "is_asked"), [({}, False), ({"minor": 1}, True)])
def test_a_follow_up_is_asked_for_only_when_one_is_of_use(wounded, is_asked):
    # The foe is in range of a dart, but too far off to be distracted.
    hero = pc(attacks=[{**KNIFE, "name": "dart", "range": "long"}], wounded=wounded, skills={"initiative": "trained"})
    output = play_2026("1\ndart\n1\n", hero, npc(1, zone="b"), map=row("long"))
    assert "First action: Hero attacks" in output
    assert ("follow-up" in output) == is_asked


def test_a_heavy_weapon_is_found_by_its_name_and_swung_last():
    # The Hero is sure to win initiative, and dodges between its two choices.
    output = play_2026("1\nmaul\n1\n1\nmaul\n1\n", pc(attacks=[MAUL], skills={"initiative": "trained"}), npc(1))
    assert re.search(r"Hero holds back for a Last action(.|\n)*Last action: Hero attacks Foe with maul", output)


@pytest.mark.parametrize(("weapon", "distance", "chance"), [(BOW, "short", 0.6), (MAUL, "immediate", 0.45)])
def test_a_move_before_an_attack_hinders_it_and_takes_no_roll(weapon, distance, chance):
    # Level 2 and level 3 are each a step harder for the move.
    foe = npc(2 if weapon is BOW else 3, zone="b")
    table = Table(pc(attacks=[weapon]), foe, map=row(distance), rules="cypher-2026")
    question = affray.TurnQuestion(table.state, table[0], table.dice)
    assert odds_of(question, affray.Attack(0, 1, step=1)).chance == pytest.approx(chance)
