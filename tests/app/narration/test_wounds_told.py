"""The narration of the 2026 edition."""

import golden
import pytest
from table import npc, pc, row, scenario

import affray
from affray.digests.fights import state_words

BLOCKS = {"name": "basic", "defend": "block"}
KNIFE = {"name": "knife", "weight": "light"}


def told(hero, blow, defense_die, agent=BLOCKS):
    """What follows the roll, when a foe of level 3 attacks first."""
    foe = npc(3, attacks=[blow if isinstance(blow, dict) else {"damage": blow}])
    source = scenario({"members": hero, "agent": agent}, foe, rules="cypher-2026", gm="hands off", max_rounds=1)
    lines = [line.strip() for line in affray.narrate(affray.run(source, seed=1, dice=[2, defense_die, 2]))]
    return lines[lines.index("Foe attacks Hero.") + 1 : lines.index("Hero attacks Foe with sword.")]


def test_the_roll_says_whether_it_is_a_dodge_or_a_block():
    assert told(pc(), 6, 9, "basic") == ["Hero rolls 9 to dodge, needing 9 (level 3): avoids it."]
    assert told(pc(), 6, 9)[0] == "Hero rolls 9 to block, needing 9 (level 3): blocks it."


@pytest.mark.parametrize(
    ("sheet", "blow", "die", "lines"),
    [
        ({}, "moderate wound", 2, ["Hero takes a moderate wound. Wounds: 1 of 3 moderate."]),
        ({}, 5, 2, ["Hero takes a moderate wound (5 points). Wounds: 1 of 3 moderate."]),
        ({}, 4, 9, ["Hero takes no wound (4 points, which is minor; the block stops it)."]),
        (
            {"wounded": {"moderate": 3}},
            "major wound",
            12,
            [
                "Hero takes a major wound (it was major; the block makes it moderate; there is no room for a moderate "
                "one). Wounds: 3 of 3 moderate, 1 of 3 major. Hero is now hindered 2 by wounds."
            ],
        ),
        (
            {},
            "minor wound",
            1,
            [
                "Hero takes a minor wound. Wounds: 1 of 3 minor.",
                "Hero takes a minor wound from the intrusion. Wounds: 2 of 3 minor.",
            ],
        ),
        (
            {"speed": 2},
            {"damage": 8, "type": "speed"},
            2,
            [
                "Hero takes 8: Speed 2 to 0.",
                "Hero takes a moderate wound (the pool cannot hold 6 points). Wounds: 1 of 3 moderate.",
            ],
        ),
        ({"shield": True}, 6, 9, ["Hero's shield takes a moderate wound instead. Shield: 1 of 2 moderate."]),
        (
            {"shield": True, "shield_wounded": {"moderate": 2}},
            6,
            9,
            ["Hero's shield takes a major wound instead (there is no room for a moderate one). It breaks."],
        ),
    ],
)
def test_what_a_blow_became_and_why(sheet, blow, die, lines):
    assert told(pc(**sheet), blow, die)[1:] == lines


def test_first_actions_and_follow_ups_are_told_only_when_taken():
    hero = pc(attacks=[KNIFE], wounded={"moderate": 3})
    fight = affray.start(scenario(hero, npc(), rules="cypher-2026", gm="hands off"), seed=1)
    script = {"first": [affray.Attack(0, 1), affray.Attack(0, 1)], "follow-up": [affray.Rally(0, 2)]}
    while fight.rounds < 4:
        wanted = script.get(getattr(fight.question, "timing", None))
        fight.act(wanted.pop() if wanted else fight.question.options()[0])
    lines = [line.strip() for line in affray.narrate(fight)]
    assert lines.count("First action: Hero attacks Foe with knife.") == 2
    rally = lines.index("Follow-up: Hero rallies from a moderate wound.")
    assert lines[rally + 2] == (
        "Hero is rid of a moderate wound, by rallying. Wounds: 2 of 3 moderate. Hero is no longer hindered by wounds."
    )
    # Only its usual turn in round 3 is told as idle.
    assert lines.count("Hero does nothing.") == 1


def test_the_summary_has_wounds_in_place_of_the_track():
    hurt = pc(name="Hurt", wounded={"minor": 1, "major": 2}, shield=True, shield_wounded={"minor": 2})
    state = affray.start(scenario([pc(), hurt], npc(), map=row(), rules="cypher-2026")).state
    assert [state_words(each) for each in state.combatants] == [
        "no wounds",
        "wounds (1 of 3 minor, 2 of 3 major), hindered 2, shield (2 of 3 minor)",
        "",
    ]


def test_the_golden_fights_are_still_told_so():
    """After a deliberate change, run `./dev python tests/support/golden.py`."""
    assert golden.ford_playthroughs() == golden.FORD_PLAYTHROUGHS.read_text()
