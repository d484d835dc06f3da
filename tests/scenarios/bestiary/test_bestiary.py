"""The bestiary: its entries, and finding them."""

import json
import re
from pathlib import Path

import pytest
from command import affray_command

import affray
from affray.engine.base.terms import COMPILED
from affray.engine.events.plain_events import Damaged
from affray.scenarios import bestiary
from affray.scenarios.document.names import words_of

CSRD = Path(__file__).parents[4] / "shared" / "data" / "CSRD.json"
needs_csrd = pytest.mark.skipif(not CSRD.exists(), reason="the Reference Document is not at hand")
HERO = {"might": 20, "speed": 16, "intellect": 12, "tier": 3, "armor": "light", "edge": {"might": 2}}
HEROES = {**HERO, "count": 3, "attacks": [{"weight": "heavy"}, {"weight": "medium", "range": "long"}]}


def against(*foes, rules="core", **sheet):
    teams = {"party": [HEROES | sheet], "foes": list(foes)}
    return affray.load({"rules": rules, "max_rounds": 30 if COMPILED else 5, "teams": teams})


@pytest.mark.parametrize("slug", bestiary.slugs())
def test_every_entry_and_variant_fights_with_no_warning_about_its_file(slug):
    entry = bestiary.entry(slug)
    assert slug == "-".join(words_of(entry["name"]))
    assert entry["x-kind"] in ("creature", "npc", "supervillain")
    for name in (entry["name"], *(f"{entry['name']} ({variant})" for variant in entry.get("x-variants", ()))):
        scenario = against({"creature": name})
        assert scenario.warnings == ()
        fights = 200 if COMPILED else 1
        result = affray.simulate(scenario, fights, seed=1)
        assert result.fights == fights
        gaps = bestiary.member(*bestiary.find(name)).get("unmodelled", ())
        assert all(any(gap in line for line in result.unmodelled) for gap in gaps)
        # Nor does one that is called complete carry a cypher that is not.
        assert gaps or not scenario.setup.unmodelled


@pytest.mark.parametrize("slug", bestiary.slugs())
def test_every_entry_and_variant_fights_under_the_2026_edition_and_leaves_might_alone(slug):
    entry = bestiary.entry(slug)
    for name in (entry["name"], *(f"{entry['name']} ({variant})" for variant in entry.get("x-variants", ()))):
        scenario = against({"creature": name}, rules="cypher-2026", wounds={"minor": 6}, shield=True)
        assert scenario.warnings == ()
        for seed in range(10 if COMPILED else 1):
            fight = affray.run(scenario, seed=seed)
            assert fight.state.ending is not None
            assert not any(event.might for event in fight.events if isinstance(event, Damaged))


def test_any_entries_can_share_a_team():
    summoned = {}

    def visit(thing):
        if isinstance(thing, dict) and isinstance(creature := thing.get("summon"), dict):
            assert summoned.setdefault(creature["name"].casefold(), creature) == creature
            assert "-".join(words_of(creature["name"])) not in bestiary.slugs()
        for part in thing.values() if isinstance(thing, dict) else thing if isinstance(thing, list) else ():
            visit(part)

    for slug in bestiary.slugs():
        visit(bestiary.entry(slug))


def with_a_level():
    return [each for each in json.loads(CSRD.read_text("utf-8"))["creatures"] if each["level"] is not None]


@needs_csrd
def test_every_creature_with_a_level_is_there_with_its_figures():
    found = set()
    for source in with_a_level():
        namesake = source["name"].startswith("ARTIFICIAL") and source["level"] == 6
        slug = "wasteland-ai" if namesake else bestiary.find(source["name"])[0]
        entry = bestiary.entry(slug)
        if own := re.search(r"\nHealth: (\d+).*?\nArmor: (\d+)", source["description"], re.DOTALL):
            # Here the source runs several creatures together, and its fields are those of the last.
            source = {**source, "health": int(own[1]), "armor": int(own[2])}
        assert (entry["level"], entry.get("armor", 0)) == (source["level"], source["armor"]), slug
        assert entry.get("health") == source["health"], slug
        found.add(slug)
    assert found == {slug for slug in bestiary.slugs() if "x-source" not in bestiary.entry(slug)}


@needs_csrd
def test_no_entry_copies_eight_words_of_its_source():
    def runs(text):
        words = re.findall(r"[a-z']+", text.casefold())
        return {tuple(words[at : at + 8]) for at in range(len(words) - 7)}

    source = runs(" ".join(f"{each['combat']} {each['description']} {each['options']}" for each in with_a_level()))
    for slug in bestiary.slugs():
        assert runs(bestiary.path_of(slug).read_text("utf-8")) & source == set(), slug


def listed(*words):
    return {each["name"]: each for each in json.loads(affray_command("bestiary", *words, "--json").stdout)["creatures"]}


def test_the_command_filters_by_level_trait_and_words():
    assert len(listed("--trait", "complete")) >= 175
    fliers = listed("--level", "6-7", "--trait", "Flying", "--trait", "ranged")
    assert ("Dragon" in fliers, "Troll" in fliers, {each["level"] for each in fliers.values()}) == (True, False, {6, 7})
    assert {"Fire jotunn", "Frost jotunn"} == set(listed("jotunn"))
    assert "Dragon" in listed("--search", "breath")
    assert "Did you mean 'flying'" in affray_command("bestiary", "--trait", "flyng", status=2).stderr
    assert "low to high" in affray_command("bestiary", "--level", "5-3", status=2).stderr


def test_every_name_is_found_in_any_case_and_in_the_plural():
    for slug in bestiary.slugs():
        name = bestiary.entry(slug)["name"]
        assert bestiary.find(name.upper()) == bestiary.find(f"{name}s") == (slug, None)
    plurals = ("cyclopes", "harpies", "witches", "werewolves", "hivemind children", "huntsmen", "vacuum fungi", "djinn")
    assert all(map(bestiary.has, plurals))


def test_natures_can_be_listed():
    spirits, demons = listed("--trait", "spirit").keys(), listed("--trait", "demon").keys()
    assert ({"Ghost", "Wraith", "Demon"} <= spirits, "Devil" in demons - spirits, "Orc" in spirits) == (
        True,
        True,
        False,
    )


def test_sizes_follow_the_lengths_that_the_source_gives():
    big, huge = listed("--trait", "big"), listed("--trait", "huge")
    assert {"Basilisk", "Exoslime"} <= big.keys()  # 3 to 5.5 m, and 5 m
    assert {"Giant", "Hydra", "Cyclops"} <= huge.keys()  # 6 m and up
    assert not {"Ogre", "Elder thing", "Gamma worm"} & (big.keys() | huge.keys())
    assert "\nsize: huge\n" in affray_command("bestiary", "giant").stdout
    assert bestiary.member("gamma-worm", "monstrous roach")["size"] == "huge"
    assert "size" not in bestiary.member("dragon", "human")


@pytest.mark.parametrize("slug", ["giant", "erlking", "fell-rider", "fire-jotunn"])
def test_size_and_reach_leave_a_core_fight_alone(slug):
    labelled = bestiary.member(slug)
    bare = json.loads(re.sub(r', "reaching"|, "kind": "reaching"|, "size": "\w+"', "", json.dumps(labelled)))
    assert bare != labelled
    one, other = (list(affray.run(against(each), seed=1).facts()) for each in (labelled, bare))
    assert one == other
