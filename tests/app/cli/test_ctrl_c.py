"""Ctrl-C cancels a command's job, and a second one breaks it off."""

import json
import signal
from pathlib import Path

import pytest
from command import affray_command, affray_json
from table import npc, pc, scenario

BOT = """
import signal

class Bot:
    presses = {presses}

    def choose(self, question):
        while Bot.presses:
            Bot.presses -= 1
            signal.raise_signal(signal.SIGINT)
        return question.options()[0]
"""
PRESSING = ("--agent", "party=bot.py:Bot", "--workers", 1, "-n", 1_000)


@pytest.fixture(autouse=True)
def at_a_terminal(store_path):
    Path("duel.json").write_text(json.dumps(scenario(pc(), npc(name="Ogre", health=9), max_rounds=3)))
    Path("day.json").write_text(json.dumps({"party": pc(), "fights": [{"foes": "level 1", "max_rounds": 3}] * 2}))
    Path("bot.py").write_text(BOT.format(presses=1))
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    assert signal.signal(signal.SIGINT, before) is signal.default_int_handler


def test_the_fight_in_hand_is_finished_and_reported():
    found = affray_json("sim", "duel.json", *PRESSING, status=130)
    assert (found["fights"], found["interrupted"]) == (1, True)


def test_a_second_press_does_not_wait_for_it():
    Path("bot.py").write_text(BOT.format(presses=2))
    done = affray_command("sim", "duel.json", *PRESSING, status=130)
    assert (done.stdout, done.stderr) == ("", "Stopped.\n")


def test_a_study_stops_with_no_result():
    done = affray_command("sweep", "duel.json", "--vary", "foes.Ogre.health=1..3", *PRESSING, status=130)
    assert (done.stdout, done.stderr) == ("", "Stopped.\n")


def test_a_fork_of_a_fight_gives_what_was_played():
    parent = affray_json("run", "duel.json", "--seed", 1)["id"]
    assert affray_json("fork", parent, "--at", 1, *PRESSING, status=130)["interrupted"]


def test_a_fork_of_a_day_gives_what_was_played():
    parent = affray_json("day", "day.json", "-n", 1, "--seed", 1)["notable"]["typical"]["id"]
    assert affray_json("fork", parent, "--fight", 1, *PRESSING, status=130)["interrupted"]
