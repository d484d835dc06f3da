"""Going on from a point in a fight, or in a day."""

from pathlib import Path

import pytest
from command import affray_command, affray_json
from duels import duel
from exact import solve
from invent import invent_scenario
from table import npc, pc, scenario
from tamper import read_lines, write_lines

import affray
from affray.engine.base.terms import COMPILED

RAY = {"name": "ray", "damage": 2, "automatic": True}
# Level 7 always goes first, and each round takes 2 of its 10 health.
CLOCKWORK = scenario(pc(attacks=[RAY]), npc(7, health=10, attacks=[{**RAY, "damage": 1}]))
DAY = {"party": pc(), "fights": [{"foes": npc(4, health=9), "name": name} for name in "ABC"]}


def start_of_round(fight, number):
    return next(each["n"] for each in fight.facts() if each["type"] == "round_started" and each["round"] == number)


@pytest.mark.parametrize("seed", range(60 if COMPILED else 6))
def test_a_fork_shares_its_parents_past_audits_and_on_the_same_dice_is_its_parent(seed):
    parent = affray.run(
        {**invent_scenario(seed, ("random", "tactical")[seed % 2]), "max_rounds": 6}, seed=seed, fight=3
    )
    for at in (0, len(parent.events) // 2, len(parent.events)):
        assert list(affray.fork(parent, at, same_dice=True).facts()) == list(parent.facts())
    team = parent.recipe.scenario.teams[1]
    child = affray.fork(parent, len(parent.events) // 2, seed=1, set=f"{team.name}.{team.members[0].name}.armor=4")
    cut = child.recipe.fork.at
    assert (child.parent, child.events[:cut]) == (parent.id, parent.events[:cut])
    assert child.state_at(cut).to_dict() == parent.state_at(cut).to_dict()
    for fight in (child, *(affray.fork(child, at, seed=2) for at in (cut // 2, cut + 1, len(child.events)))):
        affray.write_log(fight, "fork.jsonl")
        assert affray.audit("fork.jsonl").statuses == {"passed": 1}
        assert affray.replay("fork.jsonl").state.to_dict() == fight.state.to_dict()


def test_it_goes_on_from_the_start_of_the_turn():
    parent = affray.run(CLOCKWORK, seed=1)
    first, second = [each["n"] for each in parent.facts() if each["type"] == "turn_started"][2:4]
    cuts = [affray.fork(parent, at).recipe.fork.at for at in (1, first - 1, first, second - 1, second)]
    assert cuts == [0, first - 1, first - 1, first - 1, second - 1]


@pytest.mark.parametrize(
    ("change", "rounds", "might"),
    # As round 3 begins, the foe has lost 4 and the hero 2.
    [
        ("foes.Foe.health=20", 10, 10),
        ("foes.foe.health=3", 3, 17),
        ("foes.Foe.armor=1", 8, 12),
        ("foes.Foe.damage=3", 5, 9),
        ("party.Hero.attacks.ray.damage=6", 3, 17),
        ("party.Hero.might=30", 5, 25),
    ],
)
def test_what_was_lost_stays_lost_under_other_stats(change, rounds, might):
    parent = affray.run(CLOCKWORK, seed=1)
    child = affray.fork(parent, start_of_round(parent, 3), set=change)
    assert (child.rounds, child.state.combatants[0].might) == (rounds, might)


def test_a_fork_says_what_it_changed():
    affray.write_log(affray.run(CLOCKWORK, seed=1), "fight.jsonl")
    flags = ("--set", "foes.Foe.health=20", "--set", "party.Hero.attacks.ray.damage=3", "--agent", "party=casual")
    said = affray_command("fork", "fight.jsonl", "--at", 20, *flags).stdout
    assert "with Hero ray damage 2 to 3, party agent basic to casual, Foe health 10 to 20)" in said


def test_a_batch_gives_the_exact_odds_from_there(store):
    parent = affray.run(duel(), seed=1, store=store)
    at = start_of_round(parent, 3)
    hero, foe = parent.state_at(at).combatants
    rest = duel(health=foe.health, levels={"initiative": 0 if parent.state.order[0] == 0 else 7})
    rest["teams"]["party"]["members"][0].update(might=hero.might, speed=hero.speed)
    assert hero.might > 0
    fights = 20_000 if COMPILED else 300
    found = affray_json("fork", parent.id, "--at", at, "-n", fights, "--seed", 1, "--workers", 2)
    assert found["teams"]["party"]["win_rate"] == pytest.approx(solve(rest)[0], abs=2 / fights**0.5)
    assert (found["parent"], found["forked_at"]) == (parent.id.hex, at)
    affray_command("delete", parent.id)
    assert affray.replay(found["batch"], fight=77).events[:at] == parent.events[:at]
    assert affray.audit(found["batch"]).ok


def test_a_batch_of_forks_can_be_kept_whole():
    parent = affray.run("lich-king", seed=1)
    at = len(parent.events) - 40
    result = affray.fork(parent, at, 4, seed=1, store="kept.db", keep="all", agents={"party": "casual"})
    assert affray.audit("kept.db").statuses == {"passed": 4}
    assert result.agents["party"]["name"] == "casual"


def test_a_fork_of_a_log_is_stored_and_listed_with_its_parent():
    parent = affray.start(CLOCKWORK, seed=1)
    for _ in range(4):
        parent.act(parent.question.options()[0])
    affray.write_log(parent, "paused.jsonl")
    done = affray_command("fork", "paused.jsonl", "--at", len(parent.events), "--agent", "foes=basic")
    assert ("'party' was played by hand" in done.stderr, "'foes'" in done.stderr) == (True, False)
    assert [row["parent"] for row in affray_json("list")["fights"]] == [parent.id.hex]


def test_a_day_goes_on_from_a_door_or_from_within_a_fight(store):
    day = affray.day(DAY, 1, seed=1, store=store).notable["typical"]
    same = affray_json("fork", day.id, "--fight", 2, "--at", 12, "--same-dice")
    assert [each["rounds"] for each in same["stages"]] == [each.rounds for each in day.stages]
    assert (same["parent"], same["stages"][0]["id"]) == (day.id, day.stages[0].id)
    doomed = affray_json("fork", day.id, "--fight", 3, "-n", 5, "--set", "foes.Foe.level=10", "--workers", 2)
    assert [door["win_rate"]["value"] for door in doomed["doors"]] == [1, 1, 0]
    assert (doomed["parent"], doomed["forked_in"]) == (day.id, 3)
    assert (
        doomed["notable"]["worst"]["stages"][2]["fork"]
        == "forked after event 0, with Foe attack damage 4 to 10, Foe level 4 to 10, Foe health 9 to 23"
    )
    affray_command(
        "fork", same["id"], "--fight", 1, "--at", 9, "--set", "party.Hero.might=40", "--agent", "party=casual"
    )
    assert affray.audit().ok
    assert [row["parent"] for row in affray_json("list")["days"]][::-1][:2] == [None, day.id]


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (("--at", 9999), "there is no event 9999"),
        (("--at", -1), "there is no event -1"),
        ((), "say where to fork"),
        (("--at", 5, "--set", "foes.Foe.count=2"), "cannot be changed in the middle of a fight. These can: health"),
        (("--at", 5, "--set", "foes.Fow.health=2"), "Did you mean 'Foe'"),
        (("--at", 5, "--set", "foes.Foe.health=0"), "health=0: Expected `int` >= 1"),
        (("--at", 5, "--set", "foes.Foe.attacks.ray=3"), "and then a field"),
        (("--at", 5, "--set", "foes.Foe.attacks=[]"), "and then a field"),
        (("--at", 5, "--set", "foes.Foe.phases=[]"), "has no"),
        (("--at", 5, "--same-dice", "--seed", 3), "no seed"),
        (("--at", 5, "-n", 3, "--dice", "3"), "for one fight"),
    ],
)
def test_bad_input_is_refused_and_stores_nothing(flags, message):
    affray.write_log(affray.run(CLOCKWORK, seed=1), "fight.jsonl")
    assert message in affray_command("fork", "fight.jsonl", *flags, status=2).stderr
    assert not Path("store.db").exists()


def test_an_edited_past_cannot_be_forked_and_a_false_fork_point_fails():
    affray.write_log(parent := affray.run(CLOCKWORK, seed=1), "fight.jsonl")
    header, events = read_lines("fight.jsonl")
    next(each for each in events if each["type"] == "damaged")["might"] = 0
    assert (
        "fails its audit"
        in affray_command("fork", write_lines("bad.jsonl", header, events), "--at", 20, status=2).stderr
    )
    affray.write_log(affray.fork(parent, 20), "fork.jsonl")
    header, events = read_lines("fork.jsonl")
    header["fork"]["past"][0]["until"] += 1
    assert (
        "in the middle of a turn" in affray_command("audit", write_lines("bad.jsonl", header, events), status=1).stdout
    )


@pytest.mark.parametrize("destination", ["again.jsonl", "logs", "."])
def test_exporting_over_a_log_says_so(destination):
    affray.write_log(affray.run(CLOCKWORK, seed=1), "fight.jsonl")
    child = affray_json("fork", "fight.jsonl", "--at", 5)["id"]
    first, second = (affray_command("export", child, "--to", destination) for _ in range(2))
    assert (first.stderr, second.stdout) == ("", first.stdout)
    assert f"{first.stdout.strip()} was there already, and has been replaced" in second.stderr
