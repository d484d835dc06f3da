"""Everything that the 2026 builder offers can be built and played, and is as its source has it."""

import json
import re
from collections import Counter
from pathlib import Path

import pytest

import affray
from affray.engine.base.terms import COMPILED
from affray.scenarios.character_flags import built_from
from affray.scenarios.characters.coverage import coverage, state_of
from affray.scenarios.characters.cypher_2026.catalog import CATALOG, offers_of
from affray.scenarios.characters.editions import build
from affray.scenarios.characters.request import Request
from affray.scenarios.document.binding import bind
from affray.scenarios.document.files import read_shipped
from affray.scenarios.document.nodes import node_of

RULES = "cypher-2026"
CRD = Path(__file__).parents[5] / "shared" / "data" / "CRD.json"
TYPES, FOCI = list(CATALOG.section("types")), list(CATALOG.section("foci"))
TIERS = range(1, 7)


@pytest.fixture(scope="module")
def source():
    if not CRD.exists():
        pytest.skip("the Reference Document is not at hand")
    return json.loads(CRD.read_text("utf-8"))


def plain(name):
    return re.sub(r"-v\d$| \(.*", "", name)


def fight(party, level):
    foes = [{"level": level}, {"level": 2, "count": 2, "attacks": [{"range": "short"}]}]
    rounds, count, agent = (20, 10, "typical") if COMPILED else (2, 1, "basic")
    scenario = affray.load({"rules": RULES, "max_rounds": rounds, "teams": {"party": party, "foes": foes}})
    assert scenario.warnings == ()
    assert not re.search(r"-v\d", repr(scenario.setup))
    assert affray.simulate(scenario, count, seed=1, agents={"party": agent, "foes": "basic"}).fights == count


@pytest.mark.parametrize("number", range(len(TYPES)), ids=TYPES)
def test_every_type_and_every_focus_fights_at_every_tier(number):
    """There are more types than foci, so at each tier every focus has its turn."""
    party = [
        {"character": f"{TYPES[number]} who {FOCI[(number + 5 * tier) % len(FOCI)]}", "name": f"T{tier}", "tier": tier}
        for tier in TIERS
    ]
    for members in ([each] for each in party) if COMPILED else [party]:
        fight(members, 2 + members[-1]["tier"])


@pytest.mark.parametrize("focus", FOCI if COMPILED else FOCI[::14])
def test_a_superhero_of_many_tiers_fights_with_all_of_its_focus(focus):
    hero = {"character": f"Superhuman who {focus}", "tier": 16, "player_intrusions": False}
    told = str(build(bind(node_of(hero, "a test"), Request), RULES).choices)
    assert sum(each.name in told for each in offers_of(focus)) >= len(offers_of(focus)) - 2
    fight([hero], 9)


def test_every_descriptor_and_species_fights():
    descriptors, species = list(CATALOG.section("descriptors")), list(CATALOG.section("species"))
    fight([{"character": f"{each} {species[n % 20]} Monk", "name": each} for n, each in enumerate(descriptors)], 3)


def test_most_of_what_bears_on_a_fight_is_modelled():
    states = Counter(state for _, state in coverage("abilities", CATALOG))
    assert states.total() == 638
    assert states["modelled"] >= 0.8 * (states.total() - states["no bearing"])


def test_abilities_that_share_a_name_are_listed_by_who_has_them():
    names = [name for name, _ in coverage("abilities", CATALOG)]
    assert [name for name in names if name.startswith("Quarry")] == ["Quarry (Ranger)", "Quarry (Hunts)"]
    assert len(set(names)) == len(names)


def test_results_list_what_is_not_modelled():
    gaps = [name for name in CATALOG.tiers if state_of(CATALOG.raw_ability(name)) == "unmodelled"][:2]
    hero = {"character": "Fighter", "granted": gaps}
    scenario = affray.load({"rules": RULES, "teams": {"party": [hero], "foes": [{"level": 1}]}})
    assert [any(each.startswith(f"Fighter: {name}") for each in scenario.setup.unmodelled) for name in gaps] == [
        True
    ] * 2


@pytest.mark.parametrize("party", ["ordinary", "tuned"])
def test_no_pick_of_a_pregenerated_pc_is_left_to_the_builder(party):
    for member in read_shipped(CATALOG.folder.parents[2] / "cast" / "pregens-2026.yaml")[party]:
        kind = member["character"].split(" who ")[0].split()[-1]
        choices = build(bind(node_of(member | {"tier": 6}, "a test"), Request), RULES).choices
        told = [plain(each) for key, lines in choices.items() if "tier" in key and kind not in key for each in lines]
        assert {each for each in told if each in CATALOG.tiers} <= set(member["prefer"]), kind


@pytest.mark.parametrize("section", ["types", "descriptors", "species", "foci", "cyphers"])
def test_the_names_are_those_of_the_source(source, section):
    assert sorted(CATALOG.section(section)) == sorted(each["name"] for each in source[section])


def test_the_types_are_as_in_the_source(source):
    for kind in source["types"]:
        own = CATALOG.section("types")[kind["name"]]
        assert own["pools"] == {stat: kind[stat] for stat in ("might", "speed", "intellect") if stat in kind}
        assert own["wounds"] == {"minor": kind["woundsminor"], "moderate": kind["woundsmoderate"]}
        assert (own.get("edge", 1), own.get("rank")) == (kind.get("edge", 0), kind.get("rank"))
        assert own["abilities"] == list(map(plain, kind["abilities"]))


def test_the_builder_takes_no_ability_before_what_the_source_says_that_it_needs(source):
    for focus in source["foci"]:
        offers = {plain(each["name"]): (n, each) for n, tier in enumerate(focus["abilities"], 1) for each in tier}
        choices = built_from(f"Diplomat who {focus['name']}", {"tier": 6}, RULES).choices
        held, picked = set(choices["tier 1, Diplomat"]), 0
        for key, lines in choices.items():
            for name in map(plain, lines):
                if key.endswith((focus["name"], "advances")) and name in offers:
                    tier, offer = offers[name]
                    assert tier <= int(key[5])
                    assert "req" not in offer or held & set(map(plain, offer["req"])), name
                    assert held >= set(map(plain, offer.get("preq", ()))), name
                    assert not offer.get("genre"), name
                    picked += 1
                held.add(name)
        assert picked in (7, 8), focus["name"]
