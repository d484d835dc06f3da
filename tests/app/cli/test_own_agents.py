import shlex
from pathlib import Path

import pytest
from command import affray_command, affray_json

BOTS = """
import affray

class Pacifist:
    def choose(self, question):
        return question.options()[0]

class Fragile(affray.Agent):
    asked = 0

    def choose(self, question):
        self.asked += 1
        if self.asked == 1 and question.pick(5) == 0:
            raise ValueError("oops")
        return question.options()[0]

class Cheat:
    def choose(self, question):
        return affray.Attack(0, 0)

class Candid(Pacifist):
    def weigh(self, question):
        return [(option, -place) for place, option in enumerate(question.options())]
"""
FIGHT = ("--party", "tier 1", "--foes", "level 5", "--agent", "foes=basic", "--seed", 1)


@pytest.fixture(autouse=True)
def bots():
    Path("my bot.py").write_text(BOTS)


@pytest.mark.parametrize("workers", [1, 2])
def test_an_agent_is_loaded_from_a_file(workers):
    result = affray_json("sim", *FIGHT, "-n", 6, "--workers", workers, "--agent", "party=my bot.py:Pacifist")
    assert (result["teams"]["foes"]["wins"], result["agents"]["party"]) == (6, {"name": "Pacifist"})


@pytest.mark.parametrize(("bot", "cause"), [("Fragile", "ValueError('oops') at my bot.py:14"), ("Cheat", "illegal")])
@pytest.mark.parametrize("command", ["sim", "tournament"])
def test_a_failure_comes_with_the_fight_and_a_command_that_reproduces_it(bot, cause, command):
    words = (
        (*FIGHT, "--agent", f"party=my bot.py:{bot}")
        if command == "sim"
        else ("three-bears", "--agent", f"my bot.py:{bot}")
    )
    error, again = affray_command(command, *words, "-n", 200, "--workers", 2, status=2).stderr.splitlines()
    assert cause in error
    assert "in fight " in error
    assert affray_command(*shlex.split(again.partition(": ")[2])[1:], status=2).stderr.splitlines()[0] == error


@pytest.mark.parametrize(
    ("agent", "words"),
    [
        ("missing.py:Bot", "cannot be read"),
        ("my bot.py", "name the class"),
        ("my bot.py:Pacifst", "Did you mean 'Pacifist'"),
        ("broken.py:Bot", "broken.py:2: loading it raised SyntaxError"),
        ("tactical:thrift=2", "from 0 to 1"),
        ("tactical:thrift=nan", "from 0 to 1"),
        ("tactical:targeting=weakst", "Did you mean 'weakest'"),
        ("casual:thrift=0", "is for: typical, tactical, search"),
        ("tactcal", "Did you mean 'tactical'"),
    ],
)
def test_a_bad_agent_is_refused(agent, words):
    Path("broken.py").write_text("\nclass Bot(:\n")
    assert words in affray_command("check", "three-bears", "--agent", f"party={agent}", status=2).stderr


def test_no_scenario_or_log_ever_loads_code():
    Path("trap.py").write_text("open('sprung', 'w')\nclass Bot:\n    choose = None\n")
    text = affray_command("examples", "three-bears").stdout.replace("  party:\n", "  party:\n    agent: trap.py:Bot\n")
    Path("fight.yaml").write_text(text)
    assert "never loads code" in affray_command("sim", "fight.yaml", status=2).stderr
    assert (
        "never loads code" in affray_command("sim", "three-bears", "--set", "party.agent=trap.py:Bot", status=2).stderr
    )

    affray_command("run", *FIGHT, "--log", "fight.jsonl")
    header = Path("fight.jsonl").read_text().splitlines()[0].replace("basic", "trap.py:Bot")
    Path("fight.jsonl").write_text(header + "\n")
    affray_command("replay", "fight.jsonl")
    affray_command("play", "--resume", "fight.jsonl", status=2)
    assert not Path("sprung").exists()


@pytest.mark.parametrize("agent", ["tactical", "casual", "search:rollouts=16", "my bot.py:Candid"])
def test_explaining_a_fight_does_not_change_it(agent):
    words = ("run", *FIGHT, "--agent", f"party={agent}")
    plain, explained = affray_json(*words), affray_json(*words, "--explain")
    assert (plain["state"], plain["events"]) == (explained["state"], explained["events"])
    assert any(option["chosen"] for entry in explained["explanations"] for option in entry["options"])


def test_an_explanation_shows_scores_and_tactics():
    fight = ("--party", "1 tuned tier 1", *FIGHT[2:], "--agent", "party=tactical")
    story = affray_command("run", *fight, "--explain", "--set", "foes.tactics=if round = 1 then guard").stdout
    assert "by its tactic: if round = 1 then guard" in story
    assert "0.00  does nothing" in story
