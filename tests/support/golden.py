"""Golden records: `./dev python tests/support/golden.py` rewrites them, so a change of behaviour shows as a diff."""

import hashlib
import json
from pathlib import Path

from invent import invent_scenario

import affray

FOLDER = Path(__file__).parents[1] / "golden"
FINGERPRINTS = FOLDER / "fingerprints.json"
PLAYTHROUGH = FOLDER / "three-bears.txt"
AGENTS = ("random", "basic", "casual", "tactical")


def fingerprints():
    def fingerprint(seed, agent):
        facts = list(affray.run(invent_scenario(seed, agent), seed=seed).facts())
        return hashlib.sha256(json.dumps(facts).encode()).hexdigest()[:16]

    return {f"{agent} {seed}": fingerprint(seed, agent) for agent in AGENTS for seed in range(20)}


def playthrough():
    return "\n".join(affray.narrate(affray.run("three-bears", seed=1))) + "\n"


if __name__ == "__main__":
    FINGERPRINTS.write_text(json.dumps(fingerprints(), indent=0) + "\n")
    PLAYTHROUGH.write_text(playthrough())
