"""The replay viewer, in a real browser."""

import io
from itertools import combinations
from pathlib import Path

import golden
import pytest
from command import affray_command, affray_json
from duels import duel
from exact import solve
from PIL import Image
from table import npc, pc, row, scenario

import affray
from affray.engine.base.terms import COMPILED
from affray.lab.odds.win_chances import Chance, chances_in, turning_points
from affray.lab.parallel.runner import Runner
from affray.reports.viewer.tokens import tokens_for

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
    page.keyboard.press("End")
    page.keyboard.press("PageUp")
    story, current = (page.locator(each).bounding_box() for each in ("#story", "#story .current"))
    assert story["y"] <= current["y"] < story["y"] + story["height"]


def test_wounds_are_boxes_on_cards_and_tokens(visit):
    hero = pc(wounds={"minor": 5}, wounded={"minor": 2, "major": 1}, shield=True, shield_wounded={"moderate": 1})
    page = watch(visit, affray.run(scenario(hero, npc(health=5), rules="cypher-2026"), seed=1))

    def boxes(where):
        return [(row.locator(".marked").count(), row.locator("i").count()) for row in page.locator(where).all()]

    assert boxes(".card .wounds .boxes") == boxes("#map .boxes") == [(2, 5), (0, 3), (1, 3)]
    assert boxes(".card .shield_wounds .boxes") == [(0, 3), (1, 2), (0, 1)]
    assert page.locator(".card .words").first.inner_text() == "hindered 1"


def test_it_steps_to_first_and_last_actions_but_not_to_those_passed_up(visit):
    fight = affray.run(golden.FORD, seed=1)
    kinds = [each["type"] for each in fight.facts()]
    starts = [n for n, kind in enumerate(kinds, 1) if kind in ("turn_started", "first_called", "last_called")]
    due = [n for n in starts if kinds[n] != "pass"]
    assert len(due) < len(starts)
    assert {kinds[n - 1] for n in due} == {"turn_started", "first_called", "last_called"}
    page = watch(visit, fight)
    assert page.evaluate("due => due.map(() => (actions['turn-on'](), at))", due) == due
    actors = page.evaluate("due => due.map(n => (jump(n), currentCast().find(who => who.acting).number))", due)
    assert actors == [fight.events[n - 1].who for n in due]


@pytest.mark.parametrize("width", [1200, 360])
def test_names_stay_text_and_the_page_fits(width, visit):
    ground = {"zones": {NAME: {}, "a": {}, "isle": {}}, "links": [[NAME, "a", "long"]]}
    fight = affray.run(scenario(pc(name=NAME, zone=NAME), npc(health=5), name=NAME, map=ground), seed=1)
    page = watch(visit, fight, "--rollouts", 20, width=width)
    page.keyboard.press("End")
    assert (page.title(), page.inner_text("h1"), page.inner_text(".card b")) == (f"{NAME}: replay", NAME, NAME)
    assert (page.locator("img").count(), page.locator("script").count(), page.locator("#links .link").count()) == (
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
    assert page.locator("#chart .turning").count() == page.locator("#turning button").count()


def test_the_line_starts_at_the_exact_chance_and_ends_at_the_outcome():
    fight, rollouts = affray.run(duel(), seed=1), 2_000 if COMPILED else 40
    first, *_, last = chances_in(fight, rollouts, Runner())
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


def test_nobody_shares_a_token_on_the_map(visit):
    foes = [npc(1, name=name, count=2, health=1) for name in ("Raider", "Rat")]
    page = watch(visit, affray.run(scenario([pc(name="Mara"), pc(name="Marek")], foes), seed=1))
    on_the_map = page.locator(".place .token").all_inner_texts()
    assert len(set(on_the_map)) == 6
    assert on_the_map == page.locator(".card .token").all_inner_texts()


@pytest.mark.parametrize(
    "names",
    [
        ["Rat 1", "Rat1", "rat 1", "R1", "R 1", "Rat", "Rat King", "Rat Keeper", "Rat 11", "R1 1", "1", "11"],
        [f"Guard of the {word} gate {n}" for word in ("east", "west", "old") for n in (1, 2, 12)],
        [f"Aa{one}{other}a" for one in "abcdefg" for other in "abcdefg"],
        ["竜の子 1", "竜の王 1", "🐉", "🐉🐉", "???", "!", "Éa", "E\u0301a"],
    ],
)
def test_tokens_are_short_and_never_alike(names):
    tokens = tokens_for(names)
    assert len({each.casefold() for each in tokens}) == len(names)
    assert all(0 < len(each) <= 5 for each in tokens)


def test_a_token_recalls_its_name():
    names = ["Wren", "Bear 1", "Bear 2", "Goblin 1", "Guard 1", "Rat 1", "Rat King"]
    assert tokens_for(names) == ["Wre", "B1", "B2", "Go1", "Gu1", "R1", "RK"]


# For each link, the places that it runs under, and those at its start and its end.
COURSES = """() => [...document.querySelectorAll("#links .link")].map((link) => {
  const origin = link.ownerSVGElement.getBoundingClientRect(), length = link.getTotalLength();
  const placesAt = (along, margin) => [...document.querySelectorAll(".place")].filter((place) => {
    const box = place.getBoundingClientRect(), point = link.getPointAtLength(along);
    const [x, y] = [origin.x + point.x, origin.y + point.y];
    return x > box.left - margin && x < box.right + margin && y > box.top - margin && y < box.bottom + margin;
  }).map((place) => place.title);
  const [start, end] = [placesAt(0, 2), placesAt(length, 2)];
  return {
    under: Array.from({ length: 60 }, (_, n) => placesAt((length * n) / 59, -1)).flat(),
    ends: [...start, ...end],
    arrow: link.hasAttribute("marker-end") ? [...start, ...end]
      : link.hasAttribute("marker-start") && [...end, ...start],
  };
})"""


@pytest.mark.parametrize("width", [1200, 390])
@pytest.mark.parametrize(
    "pairs",
    [list(combinations("abcde", 2)), ["ab", "ba", "bc", "cd", "de", "ef", "fg", "gb", "db", "hi"]],
    ids=["a web", "a ring"],
)
def test_links_go_round_zones_and_point_the_way_that_they_go(pairs, width, visit):
    links = [[*pair[:: (-1) ** n], "short", {"one_way": n % 3 > 0}] for n, pair in enumerate(pairs)]
    ground = {"zones": sorted({zone for pair in pairs for zone in pair}), "links": links}
    fight = affray.run(scenario(pc(count=5), npc(health=5, zone="b"), map=ground), seed=1)
    page = watch(visit, fight, width=width)
    for key in ("Home", "End"):
        page.keyboard.press(key)
        for (origin, to, _, traits), course in zip(links, page.evaluate(COURSES), strict=True):
            assert (course["under"], sorted(course["ends"])) == ([], sorted([origin, to]))
            assert course["arrow"] == (traits["one_way"] and [origin, to])


def test_a_long_link_is_broken_only_where_someone_stands(visit):
    ground = row("45 m", "300 m")
    page = watch(visit, affray.run(scenario(pc(), npc(health=5, zone="b", movement="none"), map=ground), seed=1))
    assert [each.split()[0] for each in page.locator("#links text").all_text_contents()] == ["15", "15", "15", "300"]


def test_the_links_of_teams_with_no_map_are_put_in_words(visit):
    teams = {f"team {n}": {"agent": "basic", "members": npc(name=f"Foe {n}", health=1)} for n in range(5)}
    page = watch(visit, affray.run({"teams": teams}, seed=1))
    assert (page.locator(".place").count(), page.locator("#links .link").count()) == (5, 0)
    assert "Each zone is 12\xa0m from every other." in page.inner_text("#map")


@pytest.mark.parametrize("example", ["lich-king", "rope-bridge"])
def test_the_target_of_each_blow_is_marked(example, visit):
    fight = affray.run(example, seed=1)
    fields = {"attack": "target", "struck": "target", "damaged": "who", "turn_started": None}
    due = {each["n"]: each.get(fields[each["type"]]) for each in fight.facts() if each["type"] in fields}
    marked = watch(visit, fight).evaluate(
        """numbers => numbers.map((n) => (jump(n), ["#map", "#cast"].map((part) =>
             [...document.querySelectorAll(`${part} .token.target`)].map((each) => each.title))))""",
        list(due),
    )
    assert marked == [[[name] if name else []] * 2 for name in due.values()]


def test_space_plays_and_pauses_whatever_was_clicked_last(visit):
    page = watch(visit, affray.run("three-bears", seed=1))
    page.select_option("#pace", "1400")
    for control in ("#step", "#turn-on", "#back", "#scrub", "#pace", "#play"):
        page.focus(control)
        for label in ("Pause", "Play"):
            page.keyboard.press("Space")
            assert page.inner_text("#play") == label, control
    before = at(page)
    page.press("#back", "Enter")
    assert at(page) == before - 1


def test_a_turning_point_is_told_whole(visit):
    hero = pc(name="Hero " + "of the very long name " * 3 + "I")
    fight = affray.run(scenario(hero, npc(6, health=8, damage=60), map=row()), dice=[19, 20])
    page = watch(visit, fight, "--rollouts", 60, width=360)
    point = page.locator("#turning button", has_text="attacks Foe")
    assert point.inner_text().endswith("Foe is dead.")
    page.locator("#story p", has_text="rolls 20").click()
    for shown in (point, page.locator("#latest")):
        assert shown.evaluate("each => each.scrollHeight <= each.clientHeight")


def test_the_turn_that_swung_a_long_fight_is_found():
    # Thirty misses, and then a 20 fells the foe just before time runs out.
    fight = affray.run(
        scenario(pc(), npc(6, health=8, attacks=[], movement="none"), max_rounds=32), dice=[19, *[2] * 30, 20]
    )
    felled = next(each["n"] for each in fight.facts() if each["type"] == "damaged")
    turns = [each["n"] for each in fight.facts() if each["type"] == "turn_started"]
    last = turning_points(chances_in(fight, 20, Runner()))[-1]
    assert last.start < felled <= last.end
    assert sum(last.start < turn <= last.end for turn in turns) == 1


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_chasm_stands_out_from_the_floor(scheme, visit):
    page = watch(visit, affray.run("rope-bridge", seed=1), scheme=scheme)
    chasm, floor = (
        Image.open(io.BytesIO(page.locator(f"#board .{look}").first.screenshot())).convert("L")
        for look in ("chasm", "floor")
    )
    plain = floor.getpixel((floor.width // 2, floor.height // 2))
    unlike = sum(pixels for shade, pixels in enumerate(chasm.histogram()) if abs(shade - plain) > 64)
    assert unlike > chasm.width * chasm.height / 4
