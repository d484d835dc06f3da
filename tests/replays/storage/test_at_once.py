"""Writing, deleting, pruning and auditing, all at once."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from command import affray_json
from table import npc, pc, scenario

import affray
from affray.engine.base.terms import COMPILED

DUEL = scenario(pc(), npc(health=9))
ROUNDS = 200 if COMPILED else 10
# A job for each process. Few seeds are used, so that batches share their fights and come back after a delete.
RIVAL = """
import random, sys, affray
job, luck, duel = sys.argv[1], random.Random(sys.argv[2]), affray.load("duel.json")
day = {"party": {"might": 9, "speed": 9, "intellect": 9}, "fights": [{"foes": "level 1"}] * 2}
for _ in sys.stdin:
    with affray.Store() as store:
        if job == "write":
            keep, seed = luck.choice(["all", "all", "notable"]), luck.randrange(3)
            assert affray.simulate(duel, luck.randrange(1, 25), seed=seed, store=store, keep=keep).batch
            affray.run(duel, seed=seed, fight=luck.randrange(25), store=store)
            assert affray.day(day, 1, seed=seed, store=store).notable["typical"].id
        elif job == "delete":
            for kind in (store.batch_ids, store.batch_ids, store.day_ids, store.fight_ids, store.fight_ids):
                for known in luck.sample(ids := kind(), min(1, len(ids))):
                    try:
                        store.delete(known)
                    except affray.RecordError as error:
                        assert "belongs to the" in str(error) or "there is no fight" in str(error), error
        elif job == "prune":
            for _ in range(3):
                assert not affray.prune(older_than=luck.choice([None, None, "1s"]), store=store).warnings
        else:
            assert (found := affray.audit(store=store)).ok, found
    print("done", flush=True)
"""


def test_every_record_that_survives_is_whole(store):
    Path("duel.json").write_text(json.dumps(DUEL))
    affray.run(DUEL, seed=1, store=store)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    jobs = enumerate(("write", "write", "delete", "prune", "audit"))
    rivals = [subprocess.Popen([sys.executable, "-c", RIVAL, job, str(seed)], **pipes) for seed, job in jobs]
    try:
        for _ in range(ROUNDS):
            for rival in rivals:
                print(file=rival.stdin, flush=True)
            assert [rival.stdout.readline() for rival in rivals] == ["done\n"] * len(rivals)
    finally:
        for rival in rivals:
            rival.communicate()
    assert affray.audit().ok
    assert affray_json("list") == affray_json("list", "--rebuild")


class Stubborn:
    def choose(self, question):
        return question.options()[-1]


@pytest.mark.parametrize("agent", ["basic", Stubborn])
def test_a_batch_is_whole_though_its_first_fights_were_deleted_and_pruned_as_it_played(store, agent):
    older = [affray.simulate(DUEL, 3, seed=1, store=store, keep="all", agents={"party": "basic"}).batch]

    def meddle(played):
        with affray.Store(store) as other:
            if older:
                other.delete(older.pop())
            affray.prune(store=other)

    result = affray.simulate(DUEL, 20, seed=1, store=store, keep="all", agents={"party": agent}, progress=meddle)
    assert affray.audit(result.batch).statuses == affray.audit().statuses == {"passed": 20}


@pytest.mark.parametrize("whole_store", [True, False])
def test_an_audit_sees_the_store_as_it_was_when_it_began(store, whole_store):
    batch = affray.simulate(DUEL, 5, seed=1, store=store, keep="all").batch

    def delete(checked):
        if checked == 2:
            with affray.Store(store) as other:
                other.delete(batch)

    assert affray.audit(None if whole_store else batch, progress=delete).statuses == {"passed": 5}
    assert affray_json("list")["fights"] == []


def test_a_paused_fight_that_was_deleted_is_not_half_stored_again(store):
    with affray.Store(store) as kept:
        kept.save(paused := affray.start(DUEL, seed=1))
        kept.delete(paused.id)
        paused.act(paused.question.options()[0])
        with pytest.raises(affray.RecordError, match="has been deleted"):
            kept.save(paused)
    assert affray.audit().fights == 0
