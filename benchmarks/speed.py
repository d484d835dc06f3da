"""Times the installed build on the reference fight. Compare figures only within one run."""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import affray

REFERENCE = Path(__file__).with_name("reference.yaml")
REPEATS = 5
PEAK = "import resource, affray; affray.simulate({!r}, {}, seed=1); print(resource.getrusage(0).ru_maxrss)"


def rate(agent, fights, workers=1):
    began = time.perf_counter()
    result = affray.simulate(REFERENCE, fights, seed=1, workers=workers, agents=dict.fromkeys(("party", "foes"), agent))
    assert result.fights == fights
    return fights / (time.perf_counter() - began)


def peak_memory(fights):
    return int(subprocess.check_output([sys.executable, "-c", PEAK.format(str(REFERENCE), fights)]))


def seconds(*words):
    began = time.perf_counter()
    subprocess.check_output([sys.executable, "-m", "affray", *words])
    return time.perf_counter() - began


def command_seconds(scenario, *flags):
    with tempfile.TemporaryDirectory() as folder:
        return seconds("sim", scenario, *flags, "--store", f"{folder}/store.db")


def balance_over_sim(agent):
    """One field to within a point, beside 10,000 fights."""
    agents = ("--agent", f"party={agent}", "--agent", f"foes={agent}")
    aim = ("--vary", "foes.Raider.health=5..60", "--target", "party.win_rate=0.7", "--precision", "1%")
    return seconds("balance", REFERENCE, *agents, *aim) / command_seconds(REFERENCE, *agents)


def main():
    runs = [(rate("basic", 100_000), rate("tactical", 25_000), rate("basic", 200_000, 2)) for _ in range(REPEATS)]
    figures = {
        "basic, fights a second": round(median(basic for basic, _, _ in runs)),
        "tactical, fights a second": round(median(tactical for _, tactical, _ in runs)),
        "tactical over basic": round(median(tactical / basic for basic, tactical, _ in runs), 3),
        "two workers over one": round(median(two / basic for basic, _, two in runs), 2),
        "peak memory, 500,000 fights over 50,000": round(peak_memory(500_000) / peak_memory(50_000), 3),
        "sim of the reference fight, seconds": round(median(command_seconds(REFERENCE) for _ in range(REPEATS)), 2),
        "sim three-bears, seconds": round(median(command_seconds("three-bears") for _ in range(REPEATS)), 2),
        "balance over sim, tactical": round(median(balance_over_sim("tactical") for _ in range(REPEATS)), 1),
        "balance over sim, basic": round(median(balance_over_sim("basic") for _ in range(REPEATS)), 1),
    }
    print(json.dumps(figures, indent=2))


if __name__ == "__main__":
    main()
