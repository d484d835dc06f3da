import pytest

from affray.scenarios.importers import import_bytes

USUAL = {"name": "attack"}
DEFENSES = ("might defense", "speed defense", "intellect defense")


def extras(line):
    """What the line adds to a plain creature."""
    (found,) = import_bytes(f"Fire wolf 4 (12)\nDamage: 5\n{line}".encode(), "notes").found
    return {
        key: value for key, value in found.member.items() if key not in ("name", "level", "health", "damage", "armor")
    }


@pytest.mark.parametrize(
    ("sentence", "meaning"),
    [
        ("Fire wolves regain 2 points of health each round.", {"regeneration": 2}),
        (
            "It regenerates 3 health per round unless it has been damaged by cold or acid.",
            {"regeneration": {"points": 3, "unless": ["cold", "acid"]}},
        ),
        ("A fire wolf is immune to fire and fear.", {"immune": ["fire", "frightened"]}),
        ("The wolf sees in the dark and is immune to poison.", {"senses": ["dark sight"], "immune": ["poison"]}),
        ("A fire wolf attacks three times as its action.", {"attacks": [USUAL | {"strikes": 3}]}),
        ("It can attack two foes as a single action.", {"attacks": [USUAL | {"targets": 2}]}),
        (
            "It can spit embers up to long range, inflicting 3 points of fire damage.",
            {"attacks": [USUAL, {"name": "embers", "range": "long", "damage": 3, "type": "fire"}]},
        ),
        (
            "Four fire wolves can attack as a single level 6 creature, dealing 9 points of damage.",
            {"attacks": [USUAL, {"name": "group attack", "group": 4, "level": 6, "damage": 9}]},
        ),
        (
            "A bitten foe must make a Might defense roll or take 2 points of Speed damage.",
            {"attacks": [USUAL | {"effects": [{"defense": "might", "damage": 2, "type": "speed"}]}]},
        ),
    ],
)
def test_a_plain_sentence_is_modelled(sentence, meaning):
    assert extras(f"Combat: {sentence}") == meaning


@pytest.mark.parametrize(
    "sentences",
    [
        ["Under a full moon, a fire wolf regains 2 points of health each round."],
        ["A fire wolf regains 2 points of health each round while it stands in flames."],
        ["Some fire wolves are immune to fire."],
        ["A fire wolf is immune to fire and flattery."],
        ["Its cubs follow it everywhere.", "They attack twice each round."],
        ["It can spit embers up to long range.", "This works once per day."],
        ["Frenzy: It howls.", "It attacks twice each round."],
        ["Its tail inflicts 9 points of damage."],
        ["Anyone nearby must make a Might defense roll or take 2 points of damage."],
    ],
)
def test_anything_more_is_listed_and_not_applied(sentences):
    assert extras(f"Combat: {' '.join(sentences)}") == {"unmodelled": sentences}


def test_a_long_sentence_is_cut_to_fit():
    (listed,) = extras("Combat: It howls" + " and howls" * 40)["unmodelled"]
    assert (len(listed), listed[:12], listed[-3:]) == (200, "It howls and", "...")


def test_rules_outside_the_combat_section_are_listed():
    text = "Special: It glows.\nLoot: A pelt.\n\nIt has a fine coat. Its glare inflicts 2 points of damage."
    assert extras(text) == {"unmodelled": ["Special: It glows.", "Its glare inflicts 2 points of damage."]}


@pytest.mark.parametrize(
    ("text", "levels"),
    [
        ("Attacks, tracking and Speed defence as level 6 due to speed", {"attack": 6, "speed defense": 6}),
        ("Might and Intellect defense as level 2", {"might defense": 2, "intellect defense": 2}),
        ("Ranged attacks as level 5, initiative as level 7.", {"ranged": 5, "initiative": 7}),
        ("Speed defense as level 2; defends as level 5", dict.fromkeys(DEFENSES, 5) | {"speed defense": 2}),
    ],
)
def test_modifications_give_levels(text, levels):
    assert extras(f"Modifications: {text}; stealth as level 9") == {"levels": levels}


@pytest.mark.parametrize(
    "text",
    [
        "Speed defense as level 6 while holding a door",
        "In fog, stealth and attacks as level 6",
        "Speed defense against arrows as level 6",
        "Attacks as level 6 due to rage, unless calmed",
    ],
)
def test_a_conditional_modification_is_listed_and_not_applied(text):
    assert extras(f"Modifications: {text}") == {"unmodelled": [text]}


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("Long", {"movement": "long"}),
        ("None", {"movement": "none"}),
        ("Immediate, very long when flying", {"movement": "very long", "flying": True}),
        ("Short when walking or swimming", {"aquatic": True}),
        ("Short; long when burrowing", {"unmodelled": ["movement: long when burrowing"]}),
    ],
)
def test_movement(text, meaning):
    assert extras(f"Movement: {text}") == meaning
