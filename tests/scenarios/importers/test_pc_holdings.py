"""A PC's abilities, artifacts and weapons mean the same in every kind of file."""

import json

import pytest

import affray
from affray.scenarios.characters import catalog
from affray.scenarios.importers import import_bytes

POOLS = {"might": 15, "speed": 12, "intellect": 9}
ARTIFACT = {"usual_level": 2, "weapons": [{"weight": "light", "damage": "$level"}]}


def as_text(**lists):
    return "Odo\nMight 15, Speed 12, Intellect 9\n" + "".join(f"{key}: {text}\n" for key, text in lists.items())


def as_row(**lists):
    return "\n".join("\t".join(map(str, row)) for row in zip(*({"name": "Odo"} | POOLS | lists).items(), strict=True))


def as_tools_json(**lists):
    return json.dumps({"name": "Odo", "pools": POOLS} | {key: [text] for key, text in lists.items()})


def as_actor(*items):
    pools = {stat: {"max": points} for stat, points in POOLS.items()}
    return json.dumps({"name": "Odo", "type": "pc", "system": {"pools": pools}, "items": items})


def pc(text):
    (found,) = import_bytes(text.encode(), "odo").found
    return found.member


def moves(member):
    return [(each["name"], each.get("damage")) for key in ("attacks", "abilities") for each in member.get(key, ())]


KINDS = pytest.mark.parametrize("written", [as_text, as_row, as_tools_json])


@pytest.fixture
def elfblade(monkeypatch):
    """An entry of the test's own, under a real name."""
    section = catalog.section
    monkeypatch.setattr(
        catalog.EARLIER, "section", lambda name: {"Elfblade": ARTIFACT} if name == "artifacts" else section(name)
    )


@KINDS
@pytest.mark.usefixtures("elfblade")
def test_an_artifact_is_looked_up_at_its_level(written):
    member = pc(written(artifacts="Elfblade (level 7), Odd Stick"))
    assert (("Elfblade", 7) in moves(member), member["unmodelled"]) == (True, ["Odd Stick (artifact)"])


@pytest.mark.usefixtures("elfblade")
def test_an_actors_artifact_is_looked_up_at_its_level():
    item = {"name": "Elfblade", "type": "artifact", "system": {"basic": {"level": "7"}}}
    assert ("Elfblade", 7) in moves(pc(as_actor(item)))


@KINDS
def test_one_with_only_a_harmless_weapon_has_bare_hands(written):
    assert moves(pc(written(weapons="bola (0 damage)"))) == [("bare hands", 2), ("bola", 0)]


@KINDS
@pytest.mark.parametrize(
    ("weapons", "abilities", "damage"),
    [
        ("Bash (medium, 3 damage), bow", "Bash", 3),  # the entry is all that is said of its weapon
        ("axe (medium), Bash", "", 4 - 1),
        ("axe (medium), Bash (medium, 0 damage)", "Bash", 4 - 1),
        ("bow", "Bash", 2 - 1),  # with bare hands
    ],
)
def test_a_move_is_there_once_however_the_sheet_lists_it(written, weapons, abilities, damage):
    member = pc(written(weapons=weapons, abilities=abilities))
    assert [each for each in moves(member) if each[0] == "Bash"] == [("Bash", damage)]


def test_a_power_among_the_attacks_is_not_also_a_free_attack():
    member = pc(as_text(weapons="Crowd Control (0 damage)"))
    assert "Crowd Control" not in [each["name"] for each in member["attacks"]]
    assert all(each["cost"] and "effort_raises_level" not in each for each in member["abilities"])


def test_whatever_summons_a_creature_by_name_can_be_carried():
    summoners = [(shelf, name) for shelf in ("cyphers", "artifacts") for name in catalog.section(shelf)]
    summoners = [(shelf, name) for shelf, name in summoners if "'creature':" in str(catalog.section(shelf)[name])]
    assert summoners
    for shelf, name in summoners:
        affray.load({"teams": {"party": [pc(as_row(**{shelf: name}))], "foes": [{"level": 1}]}})


def test_a_move_that_needs_an_ability_that_the_sheet_lacks_is_unmodelled():
    assert pc(as_text(abilities="Punish All the Guilty"))["unmodelled"] == [
        "Punish All the Guilty (it needs Designation)"
    ]


def test_whole_numbers_with_a_point():
    assert pc(json.dumps({"name": "Odo", "pools": POOLS, "armor": 2.0}))["armor"] == 2


def test_a_range_in_short():
    assert pc(as_row(weapon="bow", range="V. Long"))["attacks"][0]["range"] == "very long"
