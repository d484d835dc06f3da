"""Small files in the layouts that GMs use, through the command line, against the readings that come with them."""

import json
from pathlib import Path

import pytest
from command import affray_json

INPUTS = Path(__file__).parents[4] / "shared" / "inputs"
READINGS = json.loads((INPUTS / "expected.json").read_text("utf-8")) if INPUTS.is_dir() else {}
UNSAID = {"count": 1, "eased": 0}
pytestmark = pytest.mark.skipif(not READINGS, reason="the files are not at hand")


def holds(found, expected):
    if isinstance(expected, dict):
        return all(holds((UNSAID | (found or {})).get(key), value) for key, value in expected.items())
    if isinstance(expected, list):
        return all(any(holds(each, wanted) for each in found or ()) for wanted in expected)
    return str(found).casefold() == str(expected).casefold()


def with_damage_on_each_attack(member):
    """An NPC's attack that gives no damage does the NPC's."""
    return member | {"attacks": [{"damage": member.get("damage")} | each for each in member.get("attacks", ())]}


@pytest.mark.parametrize("file", sorted(READINGS))
def test_each_is_read_right_or_a_warning_names_the_cause(file):
    result, expected = affray_json("import", INPUTS / file), READINGS[file]
    members = list(map(with_damage_on_each_attack, result["combatants"]))
    is_right = len(members) == len(expected["combatants"]) and all(map(holds, members, expected["combatants"]))
    said = " ".join(result["warnings"]).replace(str(INPUTS / file), "")
    assert is_right or ("or_names" in expected and expected["or_names"] in said), result
