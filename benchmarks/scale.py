"""How costs grow with the combatants, the teams, the map and a fight's length. Each is a ratio within this run."""

import json
import time
from pathlib import Path
from statistics import median

import yaml

import affray
from affray.lab.parallel.runner import Runner
from affray.reports.viewer.page import viewer_page

REFERENCE = Path(__file__).with_name("reference.yaml")
GRID = Path(__file__).with_name("reference-grid.yaml")
REPEATS = 7
FIGHTS = {"basic": 20_000, "tactical": 10_000}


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


def main():
    timed(REFERENCE, "tactical", 1)
    figures = {"200 zones: set-up and one fight, seconds": round(timed(halls(200), "tactical", 1)[0], 2)}
    for agent in FIGHTS:
        figures |= {
            f"{agent}: a turn of 40 against 40, over 4 against 4": ratio(a_turn, crowd(10), REFERENCE, agent, 10),
            f"{agent}: a turn on 200 zones, over 20": ratio(a_turn, halls(200), halls(20), agent),
            f"{agent}: a fight on a grid of 30 by 30, over zones": ratio(a_fight, GRID, REFERENCE, agent),
        }
    print(json.dumps(figures | long_and_crowded(), indent=2))


if __name__ == "__main__":
    main()
