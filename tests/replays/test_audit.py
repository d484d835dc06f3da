"""Untouched records pass, and any edit is found and named."""

import copy
import random
import subprocess
import sys
from pathlib import Path

import pytest
from command import affray_command, affray_json
from invent import CUSTOMS_FROM, invent_scenario
from table import npc, pc, scenario
from tamper import read_lines, rewrite, sql, write_lines

import affray
from affray.engine.base.terms import COMPILED, RULES_VERSION

SEEDS = range(150 if COMPILED else 8)
DUEL = scenario(pc(), npc(health=9))
DAY = {"party": pc(), "fights": [{"foes": npc(4, health=9)}] * 3}
OUTCOMES = {
    "rolled": ("natural", "need", "level", "success"),
    "rolled_off": ("natural", "total"),
    "drawn": ("natural",),
    "spent": ("points",),
    "damaged": ("base", "might", "speed", "intellect", "health"),
}


def logged(seed):
    fight = invent_scenario(seed, ("random", "tactical", "casual")[seed % 3])
    affray.write_log(affray.run({**fight, "max_rounds": 6}, seed=seed), "fight.jsonl")
    return read_lines("fight.jsonl")


def fault_in(header, events, **how):
    (check,) = affray.audit(write_lines("edited.jsonl", header, events, **how)).records
    return check.fault


def places_in(value):
    """Each field at any depth, as its holder and its key."""
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
        yield value, key
        if isinstance(inner, dict | list):
            yield from places_in(inner)


def other_than(value, words, luck):
    """Mostly something that the field could well have held."""
    if luck.random() < 0.1:
        return luck.choice([each for each in (None, 1.5, "x", [], {}, True, 1, -1, 2**40) if repr(each) != repr(value)])
    if isinstance(value, bool):
        return not value
    if isinstance(value, int):
        return value + luck.choice((-1, 1, 2))
    return value[:-1] or [0] if isinstance(value, list) else luck.choice([each for each in words if each != value])


@pytest.mark.parametrize("seed", SEEDS)
def test_an_untouched_fight_passes_and_a_change_to_any_field_is_named(seed):
    header, events = logged(seed)
    assert fault_in(header, events) is None
    assert fault_in(header, events, reseal=True) is None
    luck = random.Random(seed)
    words = sorted({holder[key] for holder, key in places_in(events) if isinstance(holder[key], str)})
    for number in luck.sample(range(len(events)), min(len(events), 12)):
        edited = copy.deepcopy(events[number])
        holder, key = luck.choice(list(places_in(edited)))
        holder[key] = other_than(holder[key], words, luck)
        changed = [*events[:number], edited, *events[number + 1 :]]
        assert fault_in(header, changed).event == number + 1, edited
        # With checksums that fit, it is a legal fight or one that breaks no earlier, and never a crash.
        resealed = fault_in(header, changed, reseal=True)
        assert resealed is None or resealed.event > number


def test_every_field_of_every_event_of_one_fight():
    affray.write_log(affray.run(scenario(pc(), npc(health=5)), seed=1), "fight.jsonl")
    header, events = read_lines("fight.jsonl")
    for number, event in enumerate(events):
        for key, value in event.items():
            edited = {**event, key: other_than(value, ["Hero", "Foe"], random.Random(number))}
            assert fault_in(header, [*events[:number], edited, *events[number + 1 :]]).event == number + 1


@pytest.mark.parametrize("seed", SEEDS)
def test_the_rules_alone_name_a_changed_roll_cost_or_damage(seed):
    header, events = logged(seed)
    fields = [(n, key) for n, event in enumerate(events) for key in OUTCOMES.get(event["type"], ())]
    for number, key in random.Random(seed).sample(fields, min(len(fields), 8)):
        was = events[number][key]
        edited = {**events[number], key: not was if key == "success" else was + 1}
        fault = fault_in(header, [*events[:number], edited, *events[number + 1 :]], reseal=True)
        assert (fault.event, fault.recorded[key], fault.due[key]) == (number + 1, edited[key], was)


@pytest.mark.parametrize("seed", SEEDS)
def test_dropping_repeating_or_swapping_events_fails_even_with_checksums_that_fit(seed):
    header, events = logged(seed)
    for n in (0, random.Random(seed).randrange(len(events)), len(events) - 1):
        edits = [events[:n] + events[n + 1 :], events[: n + 1] + events[n:]]
        if n + 1 < len(events) and {**events[n], "n": 0} != {**events[n + 1], "n": 0}:
            edits.append([*events[:n], events[n + 1], events[n], *events[n + 2 :]])
        for edited in edits:
            assert fault_in(header, edited).event in (n + 1, n + 2)
            assert fault_in(header, edited, reseal=True).event > n


def test_a_failure_gives_the_event_what_was_recorded_and_what_was_due():
    affray.write_log(affray.run(DUEL, seed=1), "fight.jsonl")
    header, events = read_lines("fight.jsonl")
    blow = next(each for each in events if each["type"] == "damaged" and each["who"] == "Foe")
    blow["base"] = 40
    said = affray_command("audit", write_lines("bad.jsonl", header, events, reseal=True), status=1).stdout
    assert f"fails at event {blow['n']}: base is 40, but 4 was due." in said
    assert ('"base": 40' in said.split("due: ")[0], '"base": 4,' in said.split("due: ")[1]) == (True, True)
    write_lines("bad.jsonl", header, events)
    assert f"changed after the fight, from event {blow['n']}" in affray_command("replay", "bad.jsonl").stderr
    # Writing it out again must not give it a clean record.
    affray.write_log(affray.replay("bad.jsonl"), "copy.jsonl")
    assert read_lines("copy.jsonl")[0]["checksums"] == header["checksums"]


def test_an_illegal_action_is_named_with_the_rule():
    affray.write_log(affray.run(DUEL, seed=1), "fight.jsonl")
    header, events = read_lines("fight.jsonl")
    attack = next(each for each in events if each["type"] == "attack" and each["who"] == "Hero")
    attack["effort"] = 5
    fault = fault_in(header, events, reseal=True)
    assert (fault.event, "the rules forbid this" in fault.reason, "Effort" in fault.reason) == (attack["n"], True, True)


@pytest.mark.parametrize("key", ["seed", "fight"])
def test_a_changed_header_fails(key):
    header, events = logged(1)
    assert fault_in({**header, key: header[key] + 1}, events).event == 0


def test_a_log_cut_anywhere_fails_or_is_refused():
    affray.write_log(affray.run(scenario(pc(name="Æðel 竜"), npc(health=5)), seed=1), "fight.jsonl")
    whole = Path("fight.jsonl").read_bytes()
    start = whole.index(b"\n")
    for size in (0, start - 5, start, whole.rindex("竜".encode()) + 1, *range(start + 1, len(whole) - 1, 397)):
        Path("cut.jsonl").write_bytes(whole[:size])
        affray_command("audit", "cut.jsonl", status=2 if size < start else 1)


def test_older_rules_are_said_to_be_that_and_still_replay():
    header, events = logged(1)
    older = {**header, "versions": {**header["versions"], "rules": 0}}
    next(each for each in events if each["type"] == "rolled")["need"] += 1
    write_lines("old.jsonl", older, events, reseal=True)
    said = affray_command("audit", "old.jsonl", status=3).stdout
    assert ("older rules" in said, said.startswith("NOT VERIFIED"), "fail" in said.casefold()) == (True, True, False)
    assert affray_json("replay", "old.jsonl")["events"] == len(events)
    assert fault_in(older, events) is not None


def under_rules(header, version, **changes):
    return {**header, "versions": {**header["versions"], "rules": version}, **changes}


@pytest.mark.parametrize("seed", [*SEEDS, *(CUSTOMS_FROM + each for each in SEEDS)])
def test_under_other_rules_and_with_no_checksums_every_die_is_still_held_to_the_seed(seed):
    header, events = logged(seed)
    header, luck = under_rules(header, 77, checksums=None), random.Random(seed)
    assert fault_in(header, events) is None
    dice = [(n, key) for n, each in enumerate(events) for key in ("natural", "first", "second") if each.get(key)]
    # A roll that keeps one of two dice, or shares one, could be changed to the other.
    faces = {each.get(key) for each in events for key in ("natural", "first", "second")}
    for place, key in luck.sample(dice, min(5, len(dice))):
        is_derived = events[place].get("shared") or events[place - 1]["type"] == "rolled_twice"
        edited = copy.deepcopy(events)
        edited[place][key] = max(filter(None, faces)) + 1 if is_derived else events[place][key] % 20 + 1
        assert fault_in(header, edited).event == place + 1


def test_under_other_rules_the_events_must_still_add_up_and_end():
    affray.write_log(affray.run(DUEL, seed=1), "fight.jsonl")
    header, events = read_lines("fight.jsonl")
    header = under_rules(header, 0, checksums=None)
    blow = next(n for n, each in enumerate(events) if each["type"] == "damaged" and each["health"])
    too_much = [{**each, "health": 10} if n == blow else each for n, each in enumerate(events)]
    assert fault_in(header, too_much).event == blow + 1
    assert fault_in(header, events[:-1]).event == len(events)
    assert fault_in(header, [*events, {**events[-1], "n": len(events) + 1}]).event == len(events) + 1


def test_an_event_that_only_newer_rules_know_is_no_fault():
    header, events = logged(1)
    events[3] = {"n": 4, "type": "bewitched"}
    assert fault_in(under_rules(header, 77), events, reseal=True) is None
    assert fault_in(under_rules(header, 0), events, reseal=True).event == 4


@pytest.mark.parametrize(
    ("rules", "sealed", "edited", "status", "is_imported"),
    [
        (RULES_VERSION, True, False, 0, True),
        (RULES_VERSION, False, False, 3, False),
        (77, True, False, 3, True),
        (77, False, False, 3, False),
        (77, False, True, 1, False),
        (77, True, True, 1, False),
    ],
)
def test_only_what_was_verified_is_ok(rules, sealed, edited, status, is_imported):
    affray.write_log(affray.run(DUEL, seed=1), "fight.jsonl")
    header, events = read_lines("fight.jsonl")
    roll = next(each for each in events if each.get("natural"))
    roll["natural"] = roll["natural"] % 20 + 1 if edited else roll["natural"]
    write_lines(
        "fight.jsonl", under_rules(header, rules, **({} if sealed else {"checksums": None})), events, reseal=sealed
    )
    assert affray_json("audit", "fight.jsonl", status=status)["ok"] == (status == 0)
    said = affray_command("import", "fight.jsonl", status=0 if is_imported else 2).stdout
    marked = [each["other_rules"] for each in affray_json("list")["fights"]]
    assert marked == [rules == 77] * is_imported
    assert ("not verified" in said) == ("other rules" in affray_command("list").stdout) == any(marked)


def test_a_batch_that_kept_no_fight_is_not_called_verified(store_path):
    batch = affray.simulate(DUEL, 3, seed=1, store=store_path, keep="none").batch
    assert affray_json("audit", batch, status=3)["ok"] is False


def test_a_paused_fight_passes_but_not_one_that_was_cut_back_to_a_question():
    fight = affray.start(DUEL, seed=1)
    affray.write_log(fight, "early.jsonl")
    for _ in range(3):
        fight.act(fight.question.options()[0])
    affray.write_log(fight, "later.jsonl")
    assert affray.audit("later.jsonl").statuses == {"paused": 1}
    header, events = read_lines("later.jsonl")
    assert fault_in(header, events[: len(read_lines("early.jsonl")[1])]) is not None


def test_an_audit_imports_no_agent():
    affray.day(DAY, 1, seed=1, store="days.db")
    script = "import sys, affray; assert affray.audit('days.db').ok; print([m for m in sys.modules if '.agents' in m])"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "[]\n"


def test_rolls_from_a_table_are_used_marked_and_audited():
    # Initiative 15; an attack of 17 deals 4 + 1; a defense of 3 takes 3; an attack of 9 deals the last 4.
    fight = affray.run(DUEL, dice="15, 17,3 9", store="table.db")
    assert (fight.winner, fight.rounds, fight.state.combatants[0].might) == ("party", 2, 17)
    assert "rolled at a table" in affray_command("audit", fight.id, "--store", "table.db").stdout
    assert affray_json("list", "--store", "table.db")["fights"][0]["table_dice"]
    affray.write_log(fight, "fight.jsonl")
    header, events = read_lines("fight.jsonl")
    next(each for each in events if each.get("natural") == 3)["success"] = True
    assert "success is true, but false was due" in fault_in(header, events, reseal=True).reason


@pytest.mark.parametrize(
    ("dice", "status", "message"),
    [
        ("17,3,20", 0, "ran out after 3"),
        (",".join(["6"] * 9_000), 0, "went unused"),
        ("17,21", 2, "roll 2 of the table's is 21, but a d20 is due"),
        *((dice, 2, "Give the faces") for dice in ("17,,3", "0", "d20", "", "3.5")),
    ],
    ids=lambda value: str(value)[:12],
)
def test_rolls_that_do_not_fit_are_said(dice, status, message):
    assert message in affray_command("run", "three-bears", "--seed", 1, "--dice", dice, status=status).stderr


def test_a_batch_a_day_and_a_whole_store(store):
    batch = affray.simulate(DUEL, 12, seed=1, store=store, keep="all").batch
    day = affray.day(DAY, 1, seed=1, store=store).notable["typical"]
    other = affray.run(DUEL, seed=99, store=store)
    assert [affray_json("audit", *words)["fights"] for words in ([batch], [day.id], [], [store])] == [12, 3, 16, 16]
    sql(store, "DELETE FROM {events} WHERE originator_version = 3")
    (check,) = affray_json("audit", status=1)["records"]
    assert (check["id"], check["fault"]["reason"]) == (other.id.hex, "its stored record 3 is missing")


def test_a_batch_must_have_its_fights_and_its_wins(store):
    result = affray.simulate(DUEL, 12, seed=1, store=store, keep="all")
    wins = result.teams["party"].wins
    rewrite(store, f'"wins":{wins},', '"wins":77,')
    assert f"won 77 fights, but it won {wins}" in affray_command("audit", result.batch, status=1).stdout
    rewrite(store, '"base":4', '"base":5')
    assert "of its fights failed" in affray_command("audit", result.batch, status=1).stdout


@pytest.mark.parametrize(
    ("old", "new", "flaw"), [('"rests":4', '"rests":9', "its story"), ('"ending":"', '"ending":"x', "its story")]
)
def test_a_days_story_must_be_what_happened(store, old, new, flaw):
    day = affray.day(DAY, 1, seed=1, store=store).notable["typical"]
    rewrite(store, old, new)
    assert flaw in affray_command("audit", day.id, status=1).stdout


def test_a_days_fights_must_follow_from_each_other(store):
    one, other = (affray.day(DAY, 1, seed=seed, store=store).notable["typical"] for seed in (1, 2))
    assert one.stages[2].party != other.stages[2].party
    rewrite(store, *(str(affray.replay(each.stages[2].id).id) for each in (one, other)))
    assert "fight 3 does not begin with what" in affray_command("audit", one.id, status=1).stdout
