"""Times the installed build on the reference fight. Compare figures only within one run."""

import json
import os
import pty
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from statistics import median

import plain

import affray

REFERENCE = Path(__file__).with_name("reference.yaml")
REPEATS = 7
REAL_FIGHT = ("sim", "--party", "4 tier 2", "--foes", "troll, 3 orcs")
PEAK = "import resource, affray; affray.simulate({!r}, {}, seed=1); print(resource.getrusage(0).ru_maxrss)"


def rate(agent, fights, workers=1):
    began = time.perf_counter()
    result = affray.simulate(REFERENCE, fights, seed=1, workers=workers, agents=dict.fromkeys(("party", "foes"), agent))
    assert result.fights == fights
    return fights / (time.perf_counter() - began)


def turn_rate(rules, agent, fights):
    scenario = affray.load(REFERENCE, rules=rules, agents=dict.fromkeys(("party", "foes"), agent))
    began = time.perf_counter()
    return affray.simulate(scenario, fights, seed=1, workers=1).turns / (time.perf_counter() - began)


def new_edition_over_core(agent, fights):
    return median(turn_rate("cypher-2026", agent, fights) / turn_rate("core", agent, fights) for _ in range(REPEATS))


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


def click_seconds():
    began = time.perf_counter()
    subprocess.check_call([sys.executable, "-c", "import click"])
    return time.perf_counter() - began


def start_up_over_click(flag):
    return seconds(flag) / click_seconds()


def first_estimate_seconds(*words):
    """From the start of the command until a terminal has a chance with its interval."""
    screen, terminal = pty.openpty()
    with tempfile.TemporaryDirectory() as folder, os.fdopen(screen, "rb", buffering=0) as drawn:
        command = [sys.executable, "-m", "affray", *words, "--store", f"{folder}/store.db"]
        window = os.environ | {"TERM": "xterm", "COLUMNS": "80", "LINES": "24"}
        began, shown = time.perf_counter(), b""
        with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=terminal, env=window) as running:
            os.close(terminal)
            while b"% to " not in shown:
                shown += (more := drawn.read(4096))
                assert more, "it showed no estimate"
            waited = time.perf_counter() - began
            running.send_signal(signal.SIGINT)
            # On Linux a closed terminal is an error, not an end.
            with suppress(OSError):
                drawn.read()
    return waited


def first_estimate_figures(name, *words):
    runs = [(first_estimate_seconds(*words), click_seconds()) for _ in range(REPEATS)]
    return {
        f"first estimate of {name}, seconds": round(median(first for first, _ in runs), 2),
        f"first estimate of {name} over import click": round(median(first / bare for first, bare in runs), 1),
    }


def plain_rate():
    fights_a_second, share_won = plain.rate_and_share_won(6_000)
    assert abs(share_won - 0.564) < 0.03, "the plain script does not play the reference fight"
    return fights_a_second


def main():
    runs = [
        (plain_rate(), rate("basic", 100_000), rate("tactical", 25_000), rate("basic", 1_000_000, 2))
        for _ in range(REPEATS)
    ]
    figures = {
        "plain script, fights a second": round(median(script for script, _, _, _ in runs)),
        "basic, fights a second": round(median(basic for _, basic, _, _ in runs)),
        "tactical, fights a second": round(median(tactical for _, _, tactical, _ in runs)),
        "basic over plain": round(median(basic / script for script, basic, _, _ in runs), 1),
        "tactical over plain": round(median(tactical / script for script, _, tactical, _ in runs), 2),
        "typical over plain": round(median(rate("typical", 10_000) / plain_rate() for _ in range(REPEATS)), 2),
        "turns under cypher-2026 over core, basic": round(new_edition_over_core("basic", 50_000), 2),
        "turns under cypher-2026 over core, tactical": round(new_edition_over_core("tactical", 5_000), 2),
        "two workers over one": round(median(two / basic for _, basic, _, two in runs), 2),
        "--help over import click": round(median(start_up_over_click("--help") for _ in range(REPEATS)), 2),
        "--version over import click": round(median(start_up_over_click("--version") for _ in range(REPEATS)), 2),
        **first_estimate_figures("4 tier 2 against troll, 3 orcs", *REAL_FIGHT),
        **first_estimate_figures("day barrow-delve", "day", "barrow-delve"),
        "peak memory, 500,000 fights over 50,000": round(peak_memory(500_000) / peak_memory(50_000), 3),
        "sim of the reference fight, seconds": round(median(command_seconds(REFERENCE) for _ in range(REPEATS)), 2),
        "sim three-bears, seconds": round(median(command_seconds("three-bears") for _ in range(REPEATS)), 2),
        "balance over sim, tactical": round(median(balance_over_sim("tactical") for _ in range(REPEATS)), 1),
        "balance over sim, basic": round(median(balance_over_sim("basic") for _ in range(REPEATS)), 1),
    }
    print(json.dumps(figures, indent=2))


if __name__ == "__main__":
    main()
