"""Golden records: `./dev python tests/support/golden.py` rewrites them, so a change of behaviour shows as a diff."""

import hashlib
import json
from pathlib import Path

from invent import invent_scenario

import affray
from affray.replays.recipe import FORMAT_VERSION

FOLDER = Path(__file__).parents[1] / "golden"
FINGERPRINTS = FOLDER / "fingerprints.json"
PLAYTHROUGH = FOLDER / "three-bears.txt"
FORD = FOLDER / "the-ford.yaml"
FORD_PLAYTHROUGHS = FOLDER / "the-ford.txt"
FORD_LOG = FOLDER / "format-2" / "other-rules" / "cypher-2026.jsonl"
AGENTS = ("random", "basic", "casual", "typical", "tactical")


def fingerprints():
    def fingerprint(seed, agent):
        facts = list(affray.run(invent_scenario(seed, agent), seed=seed).facts())
        return hashlib.sha256(json.dumps(facts).encode()).hexdigest()[:16]

    return {f"{agent} {seed}": fingerprint(seed, agent) for agent in AGENTS for seed in range(20)}


def playthrough():
    return "\n".join(affray.narrate(affray.run("three-bears", seed=1))) + "\n"


def ford_playthroughs():
    """Under the 2026 edition. The random party makes the choices that the basic one never does."""
    fights = affray.run(FORD, seed=1), affray.run(FORD, seed=2, agents={"party": "random"})
    return "\n\n".join("\n".join(affray.narrate(fight)) for fight in fights) + "\n"


def write_records(folder):
    """One of each kind. Those of a released format are never written again: they stand for what users have."""
    toll_gate = affray.replay(FOLDER / "format-1" / "fight.jsonl").recipe.scenario
    small = affray.Scenario(toll_gate)
    hero = {"name": "Kara", "might": 12, "speed": 11, "intellect": 8}
    folder.mkdir()
    with affray.Store(folder / "store.db") as store:
        affray.write_log(first := affray.run(small, seed=1, store=store), folder / "fight.jsonl")
        child = affray.fork(first, 20, set="foes.Wisp.armor=1", dice=[4, 5], seed=2, store=store)
        affray.write_log(child, folder / "fork.jsonl")
        affray.simulate(small, 3, seed=2, store=store, keep="all")
        affray.run(small, seed=2, store=store)
        affray.day({"party": hero, "fights": [{"foes": "level 1"}] * 2}, 1, seed=3, store=store)
        paused = affray.start(small, seed=3)
        paused.act(paused.question.options()[0])
        store.save(paused)


def write_logs_of_other_rules(folder):
    """Each is written once, likewise."""
    options = {"core": ["damage-dice", "under-attack", "major-d6"], "streamlined": ["trinary", "lasting-damage"]}
    folder.mkdir(exist_ok=True)
    for rules, chosen in options.items():
        if not (log := folder / f"{rules}-grid.jsonl").exists():
            affray.write_log(affray.run(affray.load("rope-bridge", rules=rules, options=chosen), seed=1), log)


if __name__ == "__main__":
    if not (records := FOLDER / f"format-{FORMAT_VERSION}").exists():
        write_records(records)
    write_logs_of_other_rules(records / "other-rules")
    FINGERPRINTS.write_text(json.dumps(fingerprints(), indent=0) + "\n")
    PLAYTHROUGH.write_text(playthrough())
    FORD_PLAYTHROUGHS.write_text(ford_playthroughs())
    if not FORD_LOG.exists():
        affray.write_log(affray.run(FORD, seed=1), FORD_LOG)
