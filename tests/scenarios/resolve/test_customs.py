"""Asking for a ruleset, options and a grid."""

from pathlib import Path

import pytest
from command import affray_command
from table import npc, pc, scenario

import affray

GRID = """\
map:
  grid: |
    ######
    #P..F#
    #p.~.#
  legend: {P: party, F: foes, p: {name: porch, light: dim}}
teams:
  party: [{might: 9, speed: 9, intellect: 9}]
  foes: [{level: 2}]
"""


def refusal(text):
    Path("fight.yaml").write_text(text)
    return affray_command("check", "fight.yaml", status=2).stderr


def test_an_unknown_option_gets_a_suggestion():
    assert (
        "Did you mean 'trade-damage'?"
        in affray_command("check", "three-bears", "--option", "trade-damge", status=2).stderr
    )


@pytest.mark.parametrize(
    ("rules", "option", "reason"),
    [
        ("core", "trinary", "level + 10"),
        ("core", "special-rolls", "have already"),
        ("streamlined", "major-d6", "never fails"),
    ],
)
def test_an_option_that_does_not_fit_the_ruleset_is_refused_with_the_reason(rules, option, reason):
    said = affray_command("sim", "three-bears", "--rules", rules, "--option", option, status=2).stderr
    assert option in said
    assert reason in said


@pytest.mark.parametrize(
    ("old", "new", "advice"),
    [
        ("#P..F#", "#P..F", "ragged: row 2 ends at column 5"),
        ("    ######", "    #######", "ragged: row 1 ends at column 7"),
        ("#p.~.#", "#p.~?#", "unknown symbol '?' in row 3, column 5 (E3)"),
        ("#p.~.#", "#p ~.#", "row 3, column 3 (C3). Leave no spaces"),
        ("    #P..F#\n", "    #P..F#\n\n", "row 3 is empty"),
        ("|\n    ######\n    #P..F#\n    #p.~.#", "\n    - #P..F#", "quote a row"),
        ("|\n    ######\n    #P..F#\n    #p.~.#", "'###'", "no square to stand on"),
        ("F: foes", "F: foes, FF: lair", "one symbol"),
        ("F: foes", "F: lair", "say where on the grid 'foes' starts"),
        ("F: foes", "F: party", "'party' is the name of the symbol 'P' already"),
        ("F: foes", "F: b2", "the name of a square"),
        ("level: 2", "level: 2, zone: A1", "A1 is a wall"),
        ("level: 2", "level: 2, zone: G1", "from A1 to F3"),
        ("level: 2", "level: 2, count: 8", "no room on the grid for Level 2 NPC 8"),
        ("level: 2", "level: 2, size: huge", "4 squares across"),
        ("  legend", "  zones: [yard]\n  legend", "either a grid or zones"),
    ],
)
def test_a_bad_grid_is_refused_with_the_place_and_the_cause(old, new, advice):
    said = refusal(GRID.replace(old, new))
    assert advice in said
    assert "fight.yaml:" in said


def test_a_grid_may_be_a_block_or_a_list_and_check_draws_it():
    Path("block.yaml").write_text(GRID)
    Path("list.yaml").write_text(
        GRID.replace("|\n    ######\n    #P..F#\n    #p.~.#", "['######', '#P..F#', '#p.~.#']")
    )
    block, listed = (affray.load(name).setup for name in ("block.yaml", "list.yaml"))
    assert (block.grid, block.zones) == (listed.grid, listed.zones)
    assert {zone.name: zone.light for zone in block.zones}["porch"] == "dim"
    assert "[1] PC at B2, [2] Level 2 NPC at E2" in affray_command("check", "block.yaml").stdout


def test_a_symbol_can_be_changed_with_set_and_a_usual_one_redefined():
    Path("fight.yaml").write_text(GRID.replace("F: foes", "F: foes, ~: {hazard: minor fire}"))
    zones = {zone.name: zone for zone in affray.load("fight.yaml", set="map.legend.p.light=dark").setup.zones}
    assert (zones["porch"].light, zones["party"].light, zones["water"].hazard[0].damage) == ("dark", "normal", 3)


def test_what_would_go_unused_gets_a_warning():
    Path("fight.yaml").write_text(GRID.replace("F: foes", "F: foes, Z: nowhere"))
    assert "'Z' is nowhere on the grid" in affray.load("fight.yaml").warnings[0]
    bent = scenario(pc(abilities=[{"name": "hurl", "damage": 4, "bend": "formidable"}]), npc())
    assert "without the option modify-abilities, Hero cannot use hurl" in affray.load(bent).warnings[0]
    assert affray.load(bent, options=["modify-abilities"]).warnings == ()


def test_only_the_streamlined_rules_let_a_pc_carry_too_many_cyphers():
    laden = scenario(pc(cyphers=[{"damage": 4}] * 3), npc())
    assert affray.load(laden, rules="streamlined").setup.members[0].cypher_limit == 2
    with pytest.raises(affray.ScenarioError, match="a limit of 2"):
        affray.load(laden)


def test_old_wounds_must_be_missing_from_the_pools():
    with pytest.raises(affray.ScenarioError, match="more than Hero is missing from Might"):
        affray.load(scenario(pc(lasting={"might": 3}, current={"might": 19}), npc()))
