"""Logs, the store, audits and forks of the 2026 edition's fights."""

import golden
import pytest
from tamper import read_lines, write_lines

import affray
from affray.lab.odds.win_chances import chances_in
from affray.lab.parallel.runner import Runner

TURN_STARTS = ("turn_started", "first_called", "last_called")


@pytest.fixture(scope="module")
def fight():
    return affray.run(affray.load(golden.FORD), seed=1)


def numbers_of(fight, *kinds):
    return [each["n"] for each in fight.facts() if each["type"] in kinds]


def test_a_fight_comes_back_whole_from_a_log_and_from_the_store(store_path):
    fight = affray.run(golden.FORD, seed=2, agents={"party": "random"}, store=store_path)
    affray.write_log(fight, "fight.jsonl")
    for record in ("fight.jsonl", fight.id.hex):
        again = affray.replay(record, store=store_path)
        assert (again.events, again.state.to_dict()) == (fight.events, fight.state.to_dict())
        assert affray.audit(record, store=store_path).statuses == {"passed": 1}


def test_the_golden_log_opens_and_audits():
    assert affray.replay(golden.FORD_LOG).is_over
    assert not affray.audit(golden.FORD_LOG).has_failed


def fault_after(fight, number, rules, **fields):
    affray.write_log(fight, "fight.jsonl")
    header, events = read_lines("fight.jsonl")
    header = {**header, "checksums": None, "versions": {**header["versions"], **rules}}
    events[number - 1] |= fields
    return affray.audit(write_lines("fight.jsonl", header, events)).to_dict()["records"][0]["fault"]


@pytest.mark.parametrize("kind", ["wounded", "shield_struck"])
def test_an_audit_finds_a_wound_that_was_changed(fight, kind):
    number = numbers_of(fight, kind)[0]
    assert fault_after(fight, number, {}, wound="major")["event"] == number


def test_under_other_rules_a_wound_must_still_have_room(fight):
    assert fault_after(fight, 1, {"rules": 0}) is None
    number = next(
        n for n in numbers_of(fight, "shield_struck") if fight.state_at(n - 1).combatants[0].shield_wounds.minor == 3
    )
    fault = fault_after(fight, number, {"rules": 0}, wound="minor")
    assert (fault["event"], fault["reason"]) == (number, "Brand's shield has no room for this minor wound")


def test_under_other_rules_only_a_wound_that_was_taken_can_be_mended():
    fight = affray.run(golden.FORD, seed=2, agents={"party": "random"})
    number = next(
        n for n in numbers_of(fight, "mended") if not fight.state_at(n).combatants[fight.events[n - 1].who].wounds.major
    )
    assert "no major wound to be rid of" in fault_after(fight, number, {"rules": 0}, wound="major")["reason"]


@pytest.mark.parametrize("kind", [*TURN_STARTS, "hurried", "wounded", "round_started"])
def test_a_fork_goes_on_from_a_first_or_last_action_as_from_any_turn(fight, kind):
    at, starts = numbers_of(fight, kind)[-1], numbers_of(fight, *TURN_STARTS)
    due = min(n for n in starts if n > at) if kind == "round_started" else max(n for n in starts if n <= at)
    child = affray.fork(fight, at, same_dice=True)
    assert (child.recipe.fork.at, child.events) == (due - 1, fight.events)


def test_a_fork_with_other_figures_keeps_the_wounds_and_passes_its_audit(fight):
    at = numbers_of(fight, "last_called")[2]
    child = affray.fork(fight, at, seed=5, set=["party.Brand.armor=light", "foes.Troll.damage=10"])
    assert child.state_at(at).combatants[0].wounds == fight.state_at(at).combatants[0].wounds
    assert child.state_at(at).combatants[0].wounds.count > 0
    affray.write_log(child, "child.jsonl")
    assert affray.audit("child.jsonl").statuses == {"passed": 1}


def test_a_fork_cannot_change_the_edition(fight):
    with pytest.raises(affray.AffrayError, match="'rules' cannot be changed"):
        affray.fork(fight, 20, set="rules=core")


def test_win_chances_are_measured_from_first_and_last_actions_too(fight):
    *chances, last = chances_in(fight, 1, Runner())
    assert {fight.transcript.facts[each.at]["type"] for each in chances[1:]} == set(TURN_STARTS)
    assert last.value == (fight.winner == "party")
