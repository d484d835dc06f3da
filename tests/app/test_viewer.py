"""The replay viewer, in a real browser."""

from pathlib import Path

import pytest
from command import affray_command, affray_json
from duels import duel
from exact import solve
from table import npc, pc, row, scenario

import affray
from affray.engine.terms import COMPILED
from affray.lab.chances import Chance, chances_in, turning_points
from affray.lab.runner import Runner

NAME = "</script><img src=x onerror=alert(1)><!--"
PAGE = Path("page.html")


def watch(visit, fight, *flags, **how):
    affray.write_log(fight, "fight.jsonl")
    affray_command("replay", "fight.jsonl", "--html", PAGE, "--workers", 1, *(flags or ("--rollouts", 0)))
    return visit(PAGE, **how)


def at(page):
    return int(page.input_value("#scrub"))


@pytest.mark.parametrize("example", ["lich-king", "sunken-vault"])
def test_its_state_at_every_event_is_the_engines_and_is_what_it_draws(example, visit):
    fight = affray.fork(affray.run(example, seed=1), 60, seed=2, set="party.on_defeat=spared")
    page = watch(visit, fight)
    numbers = range(0, len(fight.events) + 1, 1 if COMPILED else 9)
    states = page.evaluate("numbers => numbers.map(n => (jump(n), shownState()))", list(numbers))
    assert states == [fight.state_at(number).to_dict() for number in numbers]
    for number in (0, len(fight.events) // 2, len(fight.events)):
        page.fill("#scrub", str(number))
        due = affray_json("replay", "fight.jsonl", "--at", number)["state"]["combatants"]
        for who, card in zip(due, page.locator(".card").all(), strict=True):
            drawn = [int(text.split()[-1].split("/")[0]) for text in card.locator(".pool").all_inner_texts()]
            assert drawn == [who[pool] for pool in ("might", "speed", "intellect", "health") if pool in who]
            place = page.locator(".place", has=page.get_by_title(who["name"], exact=True))
            assert "left" in who or place.get_attribute("title") == who["zone"]


def test_it_plays_pauses_steps_and_scrubs_by_keyboard_too(visit):
    fight = affray.run("three-bears", seed=1)
    turns = [each["n"] for each in fight.facts() if each["type"] == "turn_started"]
    page = watch(visit, fight, "--rollouts", 0, "--at", 3)
    moves = [("ArrowRight", 4), ("ArrowLeft", 3), ("PageDown", turns[0]), ("Shift+ArrowRight", turns[1])]
    for key, number in (*moves, ("PageUp", turns[0]), ("End", len(fight.events)), ("Home", 0), ("ArrowLeft", 0)):
        page.keyboard.press(key)
        assert at(page) == number, key
    page.keyboard.press("Space")
    page.locator("#story .current[data-event='4']").wait_for()
    assert page.inner_text("#play") == "Pause"
    page.click("#play")
    paused = at(page)
    page.click("#step")
    assert (page.inner_text("#play"), at(page)) == ("Play", paused + 1)
    line = page.locator("#story p", has_text="eased 1").first
    line.click()
    assert at(page) == int(line.get_attribute("data-event"))


@pytest.mark.parametrize("width", [1200, 360])
def test_names_stay_text_and_the_page_fits(width, visit):
    ground = {"zones": {NAME: {}, "a": {}, "isle": {}}, "links": [[NAME, "a", "long"]]}
    fight = affray.run(scenario(pc(name=NAME, zone=NAME), npc(health=5), name=NAME, map=ground), seed=1)
    page = watch(visit, fight, "--rollouts", 20, width=width)
    page.keyboard.press("End")
    assert (page.title(), page.inner_text("h1"), page.inner_text(".card b")) == (f"{NAME}: replay", NAME, NAME)
    assert (page.locator("img").count(), page.locator("script").count(), page.locator("#links line").count()) == (
        0,
        2,
        2,
    )
    assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_a_turning_point_is_marked_and_leads_to_its_turn(visit):
    # One natural 20 in the first turn fells a foe that would otherwise win.
    fight = affray.run(scenario(pc(), npc(6, health=8, damage=60), map=row()), dice=[19, 20])
    page = watch(visit, fight, "--rollouts", 60)
    page.locator("#turning button", has_text="Hero attacks Foe").click()
    assert "The chance that party wins: 100%" in page.inner_text("#odds")
    assert page.locator("#chart circle").count() == page.locator("#turning button").count()


def test_the_line_starts_at_the_exact_chance_and_ends_at_the_outcome():
    fight, rollouts = affray.run(duel(), seed=1), 2_000 if COMPILED else 40
    first, *_, last = chances_in(fight, rollouts, Runner(1))
    assert first.value == pytest.approx(solve(duel())[0], abs=2 / rollouts**0.5)
    assert (last.at, last.value) == (len(fight.events), fight.winner == "party")


def test_noise_is_no_turning_point():
    line = [Chance(n, value, (value - 0.1, value + 0.1)) for n, value in enumerate((0.5, 0.65, 0.3, 0.35))]
    assert [(each.start, each.end) for each in turning_points(line)] == [(1, 2)]


def test_a_day_is_watched_fight_by_fight(visit):
    fights = [{"name": name, "foes": npc(5, health=9, attacks={"automatic": True})} for name in ("Gate", "Hall")]
    party = {"agent": "basic", "members": pc(might=60)}
    day = affray.day({"party": party, "fights": fights}, 1, seed=1, store="store.db").notable["typical"]
    affray_command("replay", day.id, "--html", PAGE, "--rollouts", 2, "--workers", 1)
    page = visit(PAGE)
    page.click("text=2. Hall")
    assert page.evaluate("shownState()") == affray_json("replay", day.stages[1].id, "--at", 0)["state"]
    assert "one-action rest" in page.inner_text("#story")


def test_a_grid_is_drawn_with_every_figure_on_its_squares(visit):
    fight = affray.run("rope-bridge", seed=1)
    rows, page = fight.recipe.scenario.grid.rows, watch(visit, fight)
    page.emulate_media(reduced_motion="reduce")
    assert page.locator("#board .wall").count() == "".join(rows).count("#")
    assert page.locator("#board .chasm").count() == "".join(rows).count("_")
    for number in (0, len(fight.events) // 2, len(fight.events)):
        page.fill("#scrub", str(number))
        state = fight.state_at(number)
        for who, shown in zip(state.combatants, state.to_dict()["combatants"], strict=True):
            figure = page.locator(".figure", has=page.get_by_title(who.name, exact=True))
            if "left" in shown:
                assert not figure.is_visible()
                continue
            drawn, square = figure.bounding_box(), page.locator(f"[title^='{shown['zone']}:']").bounding_box()
            due = square | {side: who.span * square[side] for side in ("width", "height")}
            assert drawn == pytest.approx(due, abs=1)
