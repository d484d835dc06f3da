"""A metric is one declaration, with a small statistic if the tally does not count it already."""

import csv
import json
from pathlib import Path
from statistics import mean

import pytest
from command import affray_command
from table import npc, pc, scenario

import affray
from affray.engine.events.plain_events import Rolled
from affray.lab.batch import metric_lookup
from affray.lab.stats.metrics import TEAM_METRICS, MetricSpec, Statistic

DUEL = scenario(pc(might=6, speed=6), npc(4, name="Ogre", health=9))
FIGHTS = 20


class Rolls(Statistic):
    def hear(self, event, state):
        self.total += isinstance(event, Rolled) and state.combatants[event.who].team == self.whose


def measured(metric, **more):
    return affray.sweep(DUEL, "foes.Ogre.health=9", FIGHTS, metrics=metric, seed=1, **more).cells[0].figures[metric]


def one_by_one():
    return [affray.run(DUEL, seed=1, fight=number) for number in range(FIGHTS)]


@pytest.mark.parametrize("workers", [1, 2])
def test_a_new_metric_reaches_a_study_and_the_rows_of_a_batch(workers, monkeypatch):
    spec = MetricSpec("rolls", "number", Rolls, "the rolls made by {}")
    monkeypatch.setattr(metric_lookup, "TEAM_METRICS", (*TEAM_METRICS, spec))
    rolls = [sum(isinstance(event, Rolled) for event in fight.events) for fight in one_by_one()]
    assert measured("party.rolls", workers=workers).value == pytest.approx(mean(rolls))
    assert measured("foes.rolls").value == 0

    Path("duel.json").write_text(json.dumps(DUEL))
    affray_command("sim", "duel.json", "-n", FIGHTS, "--seed", 1, "--workers", workers, "--out", "rows.csv")
    assert [int(row["party.rolls"]) for row in csv.DictReader(Path("rows.csv").read_text().splitlines())] == rolls


def test_the_toll_is_the_points_lost_in_a_win_and_all_of_them_otherwise():
    fights, full = one_by_one(), affray.start(DUEL).state.combatants[0].points
    tolls = [1 - fight.state.combatants[0].points / full if fight.winner == "party" else 1 for fight in fights]
    assert {fight.winner for fight in fights} == {"party", "foes"}
    assert measured("party.toll").value == pytest.approx(mean(tolls))
