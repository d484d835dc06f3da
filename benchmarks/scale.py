"""How costs grow with a fight's size and length, and what days and studies spend. Each is a ratio within this run."""

import json
import time
from functools import partial
from pathlib import Path
from statistics import median

import yaml

import affray
from affray.agents.roster import agents_for
from affray.api import plan_for, simulate_job
from affray.engine.start import build_arena
from affray.lab.days.job import DayJob
from affray.lab.days.playing import Fought, play_day
from affray.lab.parallel.jobs import job_for
from affray.lab.parallel.runner import Runner
from affray.lab.stats.tally import Tally
from affray.reports.viewer.page import viewer_page
from affray.scenarios.days import load_day
from affray.scenarios.loading import Changes, example_names

REFERENCE = Path(__file__).with_name("reference.yaml")
GRID = Path(__file__).with_name("reference-grid.yaml")
REPEATS = 7
FIGHTS = {"basic": 20_000, "tactical": 10_000}
DAYS = 30


def crowd(times):
    fight = yaml.safe_load(REFERENCE.read_text())
    for team in fight["teams"].values():
        for member in team["members"]:
            member["count"] = times * member.get("count", 1)
    return fight


def halls(zones):
    """The same fight, at one corner of a web of zones ten wide."""
    fight = yaml.safe_load(REFERENCE.read_text())
    names = ["gate", "yard", *(f"hall {number}" for number in range(2, zones))]
    pairs = [(n, n + 1) for n in range(zones - 1) if n % 10 < 9] + [(n, n + 10) for n in range(zones - 10)]
    return fight | {"map": {"zones": names, "links": [[names[a], names[b], "short"] for a, b in pairs]}}


def slog(rounds):
    """Nobody can fall before time runs out."""
    hero, foe = {"might": 999, "speed": 9, "intellect": 9}, {"level": 3, "health": 9_999, "damage": 1}
    return {"max_rounds": rounds, "teams": {"party": [hero], "foes": [foe]}}


def brawl(teams):
    return {"teams": {f"team {n}": [{"name": f"Brawler {n}", "level": 3}] for n in range(teams)}}


def timed(source, agent, fights):
    """The seconds and the turns, with the loading and all other setting up."""
    began = time.perf_counter()
    result = affray.simulate(source, fights, seed=1, agents=dict.fromkeys(("party", "foes"), agent))
    return time.perf_counter() - began, result.turns


def a_turn(source, agent, fights):
    """From two sizes of batch, so that the setting up cancels out."""
    (short, few), (long, many) = timed(source, agent, fights // 10), timed(source, agent, fights)
    return (long - short) / (many - few)


def a_fight(source, agent, fights):
    return timed(source, agent, fights)[0] / fights


def ratio(cost, source, baseline, agent, share=1):
    fights = FIGHTS[agent]
    return round(
        median(cost(source, agent, fights // share) / cost(baseline, agent, fights) for _ in range(REPEATS)), 2
    )


def seconds(task, *given):
    began = time.perf_counter()
    task(*given)
    return time.perf_counter() - began


def growth(cost, large, small):
    return round(median(cost(large) / cost(small) for _ in range(REPEATS)), 2)


def an_event_of_a_page(rollouts):
    return lambda fight: seconds(viewer_page, [fight], None, 0, rollouts, Runner()) / len(fight.events)


def long_and_crowded():
    long, short, many, few = (affray.run(each, seed=1) for each in (slog(200), slog(50), brawl(100), brawl(25)))
    return {
        "an event of a replay's page: 200 rounds, over 50": growth(an_event_of_a_page(2), long, short),
        "the same with no chance to win: 100 teams, over 25": growth(an_event_of_a_page(0), many, few),
        "set-up and one fight: 100 teams, over 25": growth(lambda n: seconds(affray.run, brawl(n)), 100, 25),
    }


def cpu(task, *given, **named):
    began = time.process_time()
    task(*given, **named)
    return time.process_time() - began


def a_day_over_its_fights(changes):
    """Each fight is timed at its second playing, when its arena and its agents have nothing left to work out."""
    job, warm = DayJob(load_day("barrow-delve", changes).itinerary, 1), []

    def fight(day, place, setup):
        dice = job.dice_of(day, place)
        play = partial(Tally(build_arena(setup), (), True).play, agents_for(setup, {}), *dice)
        end = play()
        warm.append(cpu(play))
        return Fought(end, *dice)

    for day in range(DAYS):
        play_day(job.itinerary, partial(fight, day))
    return round(cpu(job.play, 0, DAYS) / sum(warm), 2)


def days():
    built = {"its own party": Changes(), "4 tier 2": Changes(["4 tier 2"])}
    built["4 tier 2, 2026 edition"] = Changes(["4 tier 2"], rules="cypher-2026")
    return {f"a day of barrow-delve, over its fights: {name}": a_day_over_its_fights(c) for name, c in built.items()}


def studies():
    """Each as it chooses its own numbers of fights, over the same with the most given."""
    health, count = "foes.Bear.health=10..40:10", "foes.Bear.count=1..4"
    in_full = {
        "sweep": (partial(affray.sweep, "three-bears", [count, health]), 2_000),
        "compare": (partial(affray.compare, "three-bears", ["foes.Bear.armor=2", "foes.Bear.count=2"]), 4_000),
        "compare, ranking": (partial(affray.compare, "troll-bridge"), 4_000),
        "level": (partial(affray.effective_level, "troll-bridge"), 4_000),
        "balance": (partial(affray.balance, "three-bears", "party.win_rate=0.8", "foes.Bear.health=10..60"), 9_700),
        "tournament": (partial(affray.tournament, example_names()), 1_000),
    }
    return {
        f"{name}, over every row in full": round(cpu(study, seed=1) / cpu(study, fights=most, seed=1), 2)
        for name, (study, most) in in_full.items()
    }


def spread():
    scenario = affray.load("troll-bridge")
    plans = plan_for(None, None, spread=True), plan_for(10_000, None, expert_fights=100)
    usual, in_full = (cpu(simulate_job, scenario, job_for(scenario, 1, {}), plan, None, "none") for plan in plans)
    return {"--spread, over every row in full": round(usual / in_full, 2)}


def main():
    timed(REFERENCE, "tactical", 1)
    figures = {"200 zones: set-up and one fight, seconds": round(timed(halls(200), "tactical", 1)[0], 2)}
    for agent in FIGHTS:
        figures |= {
            f"{agent}: a turn of 40 against 40, over 4 against 4": ratio(a_turn, crowd(10), REFERENCE, agent, 10),
            f"{agent}: a turn on 200 zones, over 20": ratio(a_turn, halls(200), halls(20), agent),
            f"{agent}: a fight on a grid of 30 by 30, over zones": ratio(a_fight, GRID, REFERENCE, agent),
        }
    print(json.dumps(figures | long_and_crowded() | days() | studies() | spread(), indent=2))


if __name__ == "__main__":
    main()
