"""Sheets of the 2026 edition, and how they are told from those of the earlier one."""

import json

import pytest
from command import affray_command

from affray.engine.base.errors import ScenarioError
from affray.scenarios.importers import import_bytes

FIGURES = "Ketta\nTier: 2\nMight: 15\nSpeed: 11\nIntellect: 8\n"
POOLS = {"might": {"max": 15}, "speed": {"max": 11}, "intellect": {"max": 8}}
WOUNDS = {"minor": 7, "moderate": 5, "major": 3}


def imported(text, *, as_is=False):
    return import_bytes(text.encode(), "party", as_is=as_is)


def pc(text, *, as_is=False):
    (found,) = imported(text, as_is=as_is).found
    return found.member


def tools_json(**keys):
    return json.dumps({"name": "Ketta", "tier": 2, "pools": POOLS, **keys})


def actor(*items, **system):
    listed = [{"name": name, "type": kind, "system": {}} for kind, name in items]
    return json.dumps({"name": "Ketta", "type": "pc", "system": {"pools": POOLS, **system}, "items": listed})


@pytest.mark.parametrize(
    "text",
    [
        FIGURES + "Wounds: 7/5/3",
        FIGURES + "Wounds: minor 7, moderate 5, major 3",
        FIGURES + "Wounds: 7 minor, 5 moderate, 3 major",
        FIGURES + "Wounds: +4 minor, +2 moderate",
        FIGURES + "Minor: 7/7\nModerate: 5/5\nMajor: 3/3",
        FIGURES + "Wunden: 7 leichte, 5 mittlere, 3 schwere",
        FIGURES + "\n| Minor | Moderate | Major |\n|-|-|-|\n| 7 | 5 | 3 |",
        "Ketta: tier 2; Might 15, Speed 11, Intellect 8, wounds 7/5/3; medium armor",
        "Name,Might,Speed,Intellect,Minor Wounds,Moderate Wounds,Major Wounds\nKetta,15,11,8,7,5,3",
        "---\nmight: 15\nspeed: 11\nintellect: 8\nwounds: {minor: 7, moderate: 5, major: 3}\n---\n# Ketta",
        tools_json(wounds=WOUNDS),
        actor(combat={"wounds": {severity: {"value": 0, "max": most} for severity, most in WOUNDS.items()}}),
    ],
)
def test_the_wounds_that_it_can_bear(text):
    member = pc(text, as_is=True)
    assert (member["wounds"], member.keys() & {"wounded", "unmodelled"}) == (WOUNDS, set())


@pytest.mark.parametrize(
    "text",
    [
        FIGURES + "Minor wounds: 2/7\nModerate wounds: 0/5\nMajor wounds: 0/3",
        FIGURES + "Wounds: 7 minor (2 taken), 5 moderate, 3 major",
        FIGURES + "Wounds: 7 minor (5 left), 5 moderate, 3 major",
        FIGURES + "\n## Wounds\n- Minor: ☒☒☐☐☐☐☐\n- Moderate: ☐☐☐☐☐\n- Major: ☐☐☐",
        FIGURES + "Minor [x][x][ ][ ][ ][ ][ ]\nModerate [ ][ ][ ][ ][ ]\nMajor [ ][ ][ ]",
        FIGURES + "\n| Wounds | Minor | Moderate | Major |\n|--|--|--|--|\n| Max | 7 | 5 | 3 |\n| Taken | 2 | 0 | 0 |",
        FIGURES + "\n| Severity | Boxes | Taken |\n|--|--|--|\n| Minor | 7 | 2 |\n| Moderate | 5 | 0 |",
        tools_json(wounds={"minor": [True] * 2 + [False] * 5, "moderate": {"current": 0, "max": 5}, "major": 3}),
        tools_json(wounds=[{"severity": "minor", "max": 7, "taken": 2}, {"severity": "moderate", "max": 5}]),
    ],
)
def test_those_that_it_has_taken_are_kept_only_as_is(text):
    member = pc(text, as_is=True)
    assert (member["wounds"], member["wounded"], "wounded" in pc(text)) == (WOUNDS, {"minor": 2}, False)


@pytest.mark.parametrize(
    "text",
    [FIGURES + "Wounds: 1 minor\nType: Barbarian", tools_json(type="Barbarian", MinorWound1="Yes", MinorWound2="Off")],
)
def test_with_no_totals_it_has_those_of_its_type(text):
    member = pc(text, as_is=True)
    assert (member["wounds"], member["wounded"]) == ({"minor": 3 + 3, "moderate": 3 + 1, "major": 3}, {"minor": 1})


def test_a_species_adds_wounds_only_where_the_sheet_gives_none():
    of_type = pc(FIGURES + "Type: Soldier")["wounds"]["minor"]
    assert pc(FIGURES + "Type: Soldier\nSpecies: Drakain")["wounds"]["minor"] == of_type + 1
    assert pc(FIGURES + "Type: Soldier\nSpecies: Drakain\nWounds: 7/5/3")["wounds"] == WOUNDS


def test_a_shield_has_wounds_of_its_own():
    member = pc(FIGURES + "Wounds: 7/5/3\nShield wounds: minor 1/4, moderate 0/2, major 0/1", as_is=True)
    assert (member["wounds"], member["shield"]) == (WOUNDS, True)
    assert (member["shield_wounds"], member["shield_wounded"]) == (
        {"minor": 4, "moderate": 2, "major": 1},
        {"minor": 1},
    )


@pytest.mark.parametrize(
    "text",
    [
        FIGURES + "Wounds: 6 minor from the fall, 4 moderate",
        FIGURES + "Wounds: minor, moderate, major",
        FIGURES + "She can take 6 minor wounds, 4 moderate ones and 3 major ones.",
        tools_json(wounds={"minor": {"scars": 2}}),
    ],
)
def test_wounds_that_cannot_be_read_refuse_the_sheet(text):
    with pytest.raises(ScenarioError, match=r"its wounds, .* cannot be read"):
        pc(text)


@pytest.mark.parametrize(
    "text",
    [
        FIGURES + "Edition: 2026",
        FIGURES + "Skills: blocking",
        FIGURES + "Skills: expert in initiative",
        FIGURES + "Focus: Blazes With Fire",
        FIGURES + "Species: Rigellian",
        FIGURES + "Abilities: Expert Combatant",
        FIGURES + "Cyphers: Wound Recovery",
        "Ketta is a tier 2 Halfling Rogue. Might 15, Speed 11, Intellect 8",
        "Ketta\nA Tough Warrior who Fights Unarmed\nMight 15, Speed 11, Intellect 8",
        "Name,Type,Might,Speed,Intellect\nKetta,Paladin,15,11,8",
        tools_json(type="Mage"),
        actor(("ability", "Mage Armor"), basic={"type": "Mage"}),
    ],
)
def test_signs_of_2026(text):
    assert "wounds" in pc(text)


@pytest.mark.parametrize(
    "lines",
    [
        "",
        "Wounds: none",
        "Armor: Heavy",
        "Player: Sam Archer",
        "Abilities: Fireball",
        "Skills: dodging, Expert Tracker",
        "Type: Wizard\nFocus: Bears a Halo of Fire",
        "Type: Glaive\nSkills: blocking\nAbilities: Expert Combatant",
        "Type: Fighter\nDamage track: hale",
        "Type: Fighter\nEdition: earlier",
    ],
)
def test_too_few_signs_of_it(lines):
    assert "wounds" not in pc(FIGURES + lines)


def test_a_sheet_with_much_of_both_editions_is_refused():
    with pytest.raises(ScenarioError, match="Add 'Edition: 2026' or 'Edition: earlier'"):
        pc(FIGURES + "Focus: Bears a Halo of Fire\nSkills: blocking\nAbilities: Expert Combatant")


def test_an_earlier_sheet_lists_what_only_2026_can_play():
    member = pc(FIGURES + "Type: Glaive\nSkills: blocking, initiative (expert)")
    assert member["skills"] == {"initiative": "specialized"}
    assert member["unmodelled"] == ["the skill block", "being an expert in initiative, and not only specialized"]


def test_block_is_still_the_name_of_an_earlier_ability():
    member = pc(FIGURES + "\n## Abilities\nBlock (3 Speed points): She stops the next blow.")
    assert ("wounds" in member, "Block" in json.dumps(member)) == (False, True)


def test_skills_and_gear():
    member = pc(
        FIGURES + "Wounds: 7/5/3\nArmor: 2, shield\nWeapons: club, bow (medium, long, expert)\n"
        "Skills: blocking (expert), Speed defense, attacking with clubs\nAbilities: Frenzy\nGenre: Space Opera"
    )
    assert member["skills"] == {"block": "expert", "dodge": "trained", "bow": "expert", "club": "trained"}
    assert (member["armor"], member["shield"], member["genre"]) == ("medium", True, "space opera")
    assert member["attacks"][0]["weight"] == "light"  # a club was medium in the earlier edition


def test_armor_that_it_does_not_freely_use():
    assert pc(FIGURES + "Type: Mage\nArmor: heavy (not freely used)")["armor_freely_used"] is False
    assert "must learn to use heavy armor freely" in " ".join(imported(FIGURES + "Type: Mage\nArmor: heavy").warnings)


def test_names_are_those_of_its_own_edition():
    lists = "Abilities: Bash\nCyphers: Wound Recovery"
    later, earlier = (pc(f"{FIGURES}Edition: {edition}\n{lists}") for edition in ("2026", "earlier"))
    assert ([each["name"] for each in later["cyphers"]], later["unmodelled"][0]) == (["Wound Recovery"], "Bash")
    assert ("cyphers" in earlier, earlier["unmodelled"]) == (False, ["Wound Recovery"])


def test_abilities_that_go_by_the_kind_of_its_weapon():
    member = pc(FIGURES + "Edition: 2026\nWeapons: sword\nAbilities: Dual Wield, Rival Talent")
    assert "off-hand dagger" in [each["name"] for each in member["attacks"]]
    assert member["triggers"][0]["only"] == "slashing"


def test_a_spell_is_cast_if_it_is_named_and_never_made_up():
    named, unnamed = (pc(f"{FIGURES}Abilities: Prepare Spell{spell}") for spell in (" (Darksight)", ""))
    assert "Darksight by Prepare Spell" in [each["name"] for each in named["abilities"]]
    assert "abilities" not in unnamed
    assert unnamed["unmodelled"][0].startswith("Prepare Spell (name each spell")


def test_each_under_the_rules_of_the_other(tmp_path):
    (later := tmp_path / "later.txt").write_text(FIGURES + "Wounds: 7/5/3")
    (earlier := tmp_path / "earlier.txt").write_text(FIGURES + "Type: Glaive\nArmor: 3 (medium)")
    refused = affray_command("check", "--party", later, "--foes", "orc", status=2)
    converted = affray_command("check", "--party", earlier, "--foes", "orc", "--rules", "cypher-2026")
    assert "belongs to the 2026 edition" in refused.stderr
    assert "Ketta is converted to the 2026 edition" in converted.stdout + converted.stderr


@pytest.mark.parametrize("signs", ["Type: Rogue", "Skills: blocking (trained)"])
def test_a_sheet_with_no_wounds_still_plays_under_the_earlier_rules(tmp_path, signs):
    (sheet := tmp_path / "ketta.txt").write_text(FIGURES + signs)
    earlier = affray_command("check", "--party", sheet, "--foes", "orc")
    later = affray_command("check", "--party", sheet, "--foes", "level 9", "--rules", "cypher-2026")
    assert "Ketta: pools 15/11/8, Effort 2, Armor 0" in earlier.stdout
    assert "read as of the earlier one" in " ".join(earlier.stderr.split())
    assert "read as of the 2026 edition" in " ".join(later.stderr.split())
    assert "attack: a major wound" in later.stdout
