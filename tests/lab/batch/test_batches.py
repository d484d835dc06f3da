import os
import signal
import subprocess
import sys
import tracemalloc
from statistics import mean

import pytest
from invent import invent_scenario
from table import npc, pc, scenario

import affray
from affray.engine.base.terms import COMPILED
from affray.engine.events.plain_events import Damaged, TurnStarted
from affray.lab.parallel.jobs import Job

DUEL = scenario(pc(might=6, speed=6), npc(4, health=9))


@pytest.mark.parametrize("seed", range(8))
def test_one_worker_or_two_play_the_same_fights(seed):
    alone, together = (affray.simulate(invent_scenario(seed), 12, seed=seed, workers=n) for n in (1, 2))
    assert alone == together


class Diarist:
    """Writes down the state at each of its choices, in whichever process it runs."""

    def __init__(self, path):
        self.path = path

    def choose(self, question):
        options = question.options()
        choice = options[question.pick(len(options))]
        with self.path.open("a") as diary:
            diary.write(f"{question.state.events} {question.state.draws} {question.state.to_dict()} {choice}\n")
        return choice


def test_workers_pass_through_the_same_states_and_choices(tmp_path):
    for workers in (1, 2):
        agents = dict.fromkeys(("team 0", "team 1"), Diarist(tmp_path / str(workers)))
        affray.simulate(invent_scenario(3), 10, seed=3, workers=workers, agents=agents)
    alone, together = (sorted((tmp_path / name).read_text().splitlines()) for name in "12")
    assert alone
    assert alone == together


def test_the_figures_are_those_of_the_fights_played_one_by_one():
    source = scenario([pc(might=6, speed=6, intellect=3), pc(might=5, speed=5)], npc(5, health=20))
    result = affray.simulate(source, 40, seed=2)
    fights = [affray.run(source, seed=2, fight=number) for number in range(40)]
    parties = [fight.state.to_dict()["combatants"][:2] for fight in fights]
    hits = [event for fight in fights for event in fight.events if isinstance(event, Damaged)]
    party = result.teams["party"]

    assert 0 < party.wins == sum(fight.winner == "party" for fight in fights) < 40
    assert party.down_rate == mean(any(c["track"] in ("debilitated", "dead") for c in each) for each in parties)
    assert party.death_rate == mean(any(c["track"] == "dead" or "fate" in c for c in each) for each in parties)
    left = [sum(c["might"] + c["speed"] + c["intellect"] for c in each) for each in parties]
    assert party.pools_left == pytest.approx(mean(left) / 45)
    assert (result.rounds.mean, result.rounds.max) == (mean(f.rounds for f in fights), max(f.rounds for f in fights))
    assert result.combatants[1].damage_dealt == sum(hit.health for hit in hits if hit.by == 1) / 40
    assert result.turns == sum(
        fight.state_at(n).combatants[event.who].can_fight
        for fight in fights
        for n, event in enumerate(fight.events)
        if isinstance(event, TurnStarted)
    )

    spare = [
        points / 45 if fight.winner == "party" else fight.state.combatants[2].health / 20
        for fight, points in zip(fights, left, strict=True)
    ]
    assert spare[result.notable["closest"].fight] == min(spare)
    assert result.notable["worst"].winner == "foes"
    assert result.notable["typical"].winner == max(result.teams, key=lambda team: result.teams[team].wins)


@pytest.mark.parametrize(("fate", "deaths"), [("killed", 1), ("captured", 0), ("spared", 0)])
def test_a_party_that_is_always_wiped_out_reads_as_its_fate(fate, deaths):
    result = affray.simulate(scenario(pc(), {"members": npc(9), "on_defeat": fate}), 20, seed=1)
    party = result.teams["party"]
    assert (party.wipe_rate, party.death_rate, result.verdict.name) == (1, deaths, "deadly")


def test_memory_does_not_grow_with_the_number_of_fights():
    job = Job(affray.load(scenario(pc(), npc(1, health=1))).setup, 1)

    def peak(fights):
        tracemalloc.start()
        job.play(0, fights)
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    few = 2_000 if COMPILED else 100
    peak(few)
    # Less than a byte a fight when compiled, and far less than one object a fight when not.
    assert peak(10 * few) < peak(few) + 9_000


def test_an_interrupted_batch_is_the_first_so_many_fights():
    def interrupt(played):
        if played > 5:
            raise KeyboardInterrupt

    stopped = affray.simulate(DUEL, 10**9, seed=1, workers=2, progress=interrupt)
    assert stopped.interrupted
    assert stopped.teams == affray.simulate(DUEL, stopped.fights, seed=1).teams


class Mortal:
    """Plays as `basic`, but dies in any process but the first."""

    def __init__(self):
        self.home = os.getpid()

    def choose(self, question):
        from affray.agents.basic import Basic

        if os.getpid() != self.home and question.state.round > 3:
            os._exit(1)
        return Basic().choose(question)


def test_a_worker_that_dies_loses_and_doubles_no_fight():
    result = affray.simulate(DUEL, 60, seed=1, workers=2, agents={"party": Mortal()})
    assert result.teams == affray.simulate(DUEL, 60, seed=1).teams


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
@pytest.mark.parametrize("workers", ["1", "2"])
def test_ctrl_c_stops_the_workers_and_reports_the_fights_so_far(workers):
    command = [sys.executable, "-m", "affray", "sim", "three-bears", "-n", "1000000000", "-vv", "--workers", workers]

    def hear_ctrl_c():
        signal.signal(signal.SIGINT, signal.default_int_handler)

    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, **pipes, start_new_session=True, preexec_fn=hear_ctrl_c) as batch:
        ranges = (line for line in batch.stderr if "range played" in line)
        next(ranges), next(ranges)
        os.killpg(batch.pid, signal.SIGINT)
        # The pipes close only when the workers, who share them, have gone too.
        out, err = batch.communicate(timeout=60)
    assert (batch.returncode, "(stopped early)" in out, "Interrupted" in err) == (130, True, True)
    assert "Traceback" not in err


def test_results_count_special_moves_phases_and_lost_turns():
    shout = {"name": "shout", "automatic": True, "damage": 0, "uses": 2, "effects": "stunned"}
    phases = [{"name": "angry", "at_health": 49}, {"name": "beaten", "at_health": 1}]
    boss = npc(name="Boss", attacks=[shout], abilities={"name": "nap", "effects": {"heal": 1}}, phases=phases)
    result = affray.simulate(scenario(pc(attacks=[{"damage": 1, "automatic": True}]), boss, max_rounds=5), 7, seed=1)

    def counted(frequencies):
        return [(each.who, each.name, each.per_fight, each.rate) for each in frequencies]

    assert counted(result.special_moves) == [("Boss", "shout", 2, 1), ("Boss", "nap", 0, 0)]
    assert counted(result.phases) == [("Boss", "angry", 1, 1), ("Boss", "beaten", 0, 0)]
    assert counted(result.turns_lost) == [("Hero", "stunned", 2, 1)]
    assert any("The GM makes no intrusions beyond" in each for each in result.assumptions)
    assert any("never uses: nap" in each for each in result.warnings)


def test_a_team_that_fled_is_beaten_but_not_wiped_out():
    coward = npc(zone="b", current={"health": 1}, morale=1)
    result = affray.simulate(scenario(pc(), coward, map={"zones": ["a", "b"]}), 3, seed=1)
    foes = result.teams["foes"]
    assert (result.teams["party"].wins, foes.flee_rate, foes.wipe_rate, foes.death_rate) == (3, 1, 0, 0)
