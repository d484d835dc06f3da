from statistics import mean, stdev

import pytest
from command import affray_command, affray_json
from table import npc, pc, scenario

import affray

FIGHTS = [scenario(pc(might=8, speed=8), npc(4, health=12)), scenario(pc(might=6, speed=6), npc(3, health=15))]


def test_the_lead_is_measured_on_paired_fights():
    entrants = ["basic", "basic:attack=1"]
    first, second = affray.tournament(FIGHTS, entrants, 30, seed=2).ranking

    def share_won(agent, number):
        return mean(
            affray.run(each, seed=2, fight=number, agents={"party": agent}).winner == "party" for each in FIGHTS
        )

    leads = [share_won(first.agent, number) - share_won(second.agent, number) for number in range(30)]
    margin = 1.959964 * stdev(leads) / 30**0.5
    assert (first.lead, *first.lead_ci) == pytest.approx((mean(leads), mean(leads) - margin, mean(leads) + margin))
    assert (first.rank, second.rank, second.lead) == (1, 2, None)


def test_agents_that_play_alike_tie_exactly():
    ranking = affray.tournament(FIGHTS, ["basic", "basic:attack=0"], 20, seed=1, workers=2).ranking
    assert ([each.rank for each in ranking], ranking[0].lead_ci) == ([1, 1], (0, 0))


def test_the_command():
    words = (
        "tournament",
        "three-bears",
        "-n",
        4,
        "--seed",
        1,
        "--agent",
        "basic,casual",
        "--agent",
        "tactical:thrift=0",
    )
    result = affray_json(*words, "--team", "foes", "--agent", "party=random")
    assert {each["agent"] for each in result["ranking"]} == {"basic", "casual", "tactical:thrift=0"}
    assert {each["scenarios"][0]["team"] for each in result["ranking"]} == {"foes"}
    assert "95% interval" in affray_command(*words).stdout
    assert "entrants play" in affray_command(*words, "--agent", "party=random", status=2).stderr
