"""`--party` and `--foes` give the cast that was meant, or a refusal that says why."""

import random
from collections import Counter
from pathlib import Path

import pytest
from command import affray_command

import affray
from affray.scenarios import bestiary
from affray.scenarios.cast.members import quick_members
from affray.scenarios.characters import catalog
from affray.scenarios.document.nodes import plain
from affray.scenarios.document.remarks import Remarks


def cast(phrase):
    """How many there are of each name, with its level or its tier."""
    members = affray.load(party="level 1", foes=phrase).setup.teams[1].members
    return Counter((each.group, getattr(each, "tier", None) or each.level) for each in members if not each.arrives)


# A GM's spellings. The first list of each pair must be understood, and the second may be refused.
WORDS = {1: "one", 2: "two", 3: "three", 4: "four", 5: "five", 6: "six", 7: "seven", 12: "twelve", 21: "twenty-one"}
BUNDLES = {1: ["a", "a single"], 2: ["a pair of"], 3: ["a trio of"], 6: ["half a dozen"], 12: ["a dozen"]}
COUNTS = (
    ["{n} {it}", "{word} {it}", "{n}x {it}", "{n} x {it}", "{n}\u00d7 {it}", "{it} x{n}", "{it} \u00d7{n}"],
    [
        *("{it} ({n})", "{it} [{n}]", "{it} (x{n})", "{it} {n}", "{it}: {n}", "{it} {n}x", "{it}*{n}", "{it}, x{n}"),
        *("{it} - {n}", "{n} of {it}", "{it} times {n}", "{it} {word}", "{it} #{n}", "({n}) {it}"),
        *("{it} ({word})", "a group of {n} {it}", "{n}. {it}", "{it}, {n}", "{it} = {n}", "{it} ({n} of them)"),
    ],
)
LEVELS = (
    ["level {n} {it}", "level-{n} {it}", "lvl {n} {it}", "L{n} {it}", "{it} (level {n})", "{it} at level {n}"],
    [
        *("level {word} {it}", "{it}, level {n}", "{it} [L{n}]", "{it} lv.{n}", "{it} - level {n}", "{it}: level {n}"),
        *("{n}th-level {it}", "{it} of level {n}", "lev {n} {it}", "{it} with level {n}", "L {n} {it}", "{it}/L{n}"),
    ],
)
JOINTS = (
    [", ", ",", "; ", " & ", " + ", "+", " and ", ", and ", " with ", " plus ", "\n", "\r\n", " AND ", " / "],
    ["/", " - ", ". ", " w/ ", " then ", " | ", " && ", " as well as ", " n ", ": ", "\t", " led by ", " \u2014 "],
)
# With the levels that the Reference Document gives them.
CREATURES = {
    **{"Troll": ("trolls", 6), "Orc": ("orcs", 2), "Giant rat": ("giant rats", 3), "Deep one": ("deep ones", 4)},
    **{"Orc (maul)": ("orcs (maul)", 2), "Giant": ("giants", 7), "Frost jotunn": ("frost jotunns", 6)},
}
CHARACTERS = {"Jack": "Jack who Fuses Flesh and Steel", "Glaive": "Tough Glaive who Fights with Panache"}


def written_cast(dice, *, plainly):
    def spelt(forms, number, it):
        form = dice.choice(forms[0] if plainly or dice.random() < 0.7 else forms[1])
        word = dice.choice([WORDS[number], *(BUNDLES.get(number, ()) if form == "{word} {it}" else ())])
        return form.format(n=number, word=word, it=it)

    meant, phrase = Counter(), ""
    for place in range(dice.randint(1, 3)):
        count, grade, kind = dice.choice(list(WORDS)), dice.randint(2, 6), dice.random()
        if kind < 0.45:
            name = dice.choice(["bandit", "one-eyed pirate", "Xorn", "cultist"]) + "s" * (count > 1)
            text = spelt(LEVELS, grade, name)
        elif kind < 0.9:
            name = dice.choice(list(CREATURES))
            text = CREATURES[name][0] if count > 1 else name
            text, grade = (spelt(LEVELS, grade, text), grade) if kind < 0.6 else (text, CREATURES[name][1])
        else:
            name = dice.choice(list(CHARACTERS))
            text = dice.choice(["tier {} {}", "{1} (tier {0})", "{1} at tier {0}", "T{} {}"]).format(
                grade, CHARACTERS[name]
            )
        meant[name, grade] += count
        phrase += dice.choice(JOINTS[0] if plainly or dice.random() < 0.7 else JOINTS[1]) * (place > 0)
        phrase += spelt(COUNTS, count, text)
    return phrase, meant


@pytest.mark.parametrize("seed", range(3))
def test_a_cast_in_the_usual_spellings_is_understood(seed):
    dice = random.Random(seed)
    for phrase, meant in (written_cast(dice, plainly=True) for _ in range(25)):
        assert cast(phrase) == meant, phrase


@pytest.mark.parametrize("seed", range(3))
def test_no_spelling_gives_another_cast(seed):
    dice, understood = random.Random(seed), 0
    for phrase, meant in (written_cast(dice, plainly=False) for _ in range(80)):
        try:
            found = cast(phrase)
        except affray.ScenarioError:
            continue
        assert found == meant, phrase
        understood += 1
    assert understood > 30


@pytest.mark.parametrize(
    ("phrase", "meant"),
    [
        ("level 3 bandit & 2 trolls", {("bandit", 3): 1, ("Troll", 6): 2}),
        ("level 3 bandits (6)", {("bandits", 3): 6}),
        ("6 bandits, level 3", {("bandits", 3): 6}),
        ("- two dozen lvl. 1 rats\n- an ogre\n", {("rats", 1): 24, ("Ogre", 4): 1}),
        ("twenty one-eyed bandits (level 2)", {("one-eyed bandits", 2): 20}),
        ("orc (maul, level 4) x2;", {("Orc (maul)", 4): 2}),
        ("tier 2 x2", {("Warrior", 2): 1, ("Explorer", 2): 1}),
        ("a party of two 2nd-tier PCs", {("Warrior", 2): 1, ("Explorer", 2): 1}),
        ("rat, giant & elf, shadow", {("Giant rat", 3): 1, ("Elf", 4): 1, ("Shadow", 1): 1}),
        ("four horsemen of the apocalypse beast", {("Beast", 6): 1}),
        ("Aine, fairy queen of light and love + orc", {("Aine", 9): 1, ("Orc", 2): 1}),
        ("Jack who Fuses Flesh & Steel with 2 orcs", {("Jack", 1): 1, ("Orc", 2): 2}),
    ],
)
def test_a_phrase(phrase, meant):
    assert cast(phrase) == meant


def test_every_creature_variant_and_focus_keeps_its_name_within_a_list():
    names = [
        f"{entry['name']}{variant}"
        for entry in map(bestiary.entry, bestiary.slugs())
        for variant in ("", *(f" ({each})" for each in entry.get("x-variants", ())))
    ]
    for key, name in (
        *(("creature", n) for n in names),
        *(("character", f"Jack who {f}") for f in catalog.section("foci")),
    ):
        _, member, _ = plain(quick_members("--foes", [f"orc & 2 {name} and a troll"], Remarks()))
        assert member == {key: name, "count": 2}


def test_a_path_may_hold_any_separator():
    Path("Salt & Pepper, Inc").mkdir()
    Path("Salt & Pepper, Inc/wolf with 2 heads (6).txt").write_text("Wolf: level 3")
    assert cast("orc + 2 Salt & Pepper, Inc/wolf with 2 heads (6).txt; Salt & Pepper, Inc") == {
        ("Orc", 2): 1,
        ("Wolf", 3): 3,
    }


def test_a_plural_with_no_count_is_one_and_says_so():
    assert "'orcs' has no count, so there is one" in affray.load(party="level 1", foes="orcs").warnings[0]


@pytest.mark.parametrize(
    ("phrase", "cause"),
    [
        ("1d6 level 2 bandits", "roll of dice"),
        ("2-4 level 2 bandits", "is a range"),
        ("level 3 to 5 bandit", "is a range"),
        ("some level 2 bandits", "does not say how many"),
        ("level 4 moderate wound", "is no part of a name"),
        ("level 4 high damage", "is no part of a name"),
        ("level 2 bandits, dozens of orcs", "does not say how many"),
        ("a horde of level 2 bandits", "does not say how many"),
        ("umpteen level 2 bandits", "both sides of the level"),
        ("level 3 bandit 2 trolls", "'2' is no count"),
        ("level 3 bandit level 4 troll", "more than one level"),
        ("2 orcs x3", "more than one count"),
        ("level 3 bandit or troll", "'or' is unclear"),
        ("level 3 bandit = troll", "cannot hold '='"),
        ("level 3+", "nothing follows '+'"),
        ("6 orcs, level 3", "may belong to '6 orcs'"),
        ("Glaive who Rages, tier 2", "may belong to"),
        ("tier 3 Warrior and Adept", "Give each its tier"),
        ("level 3 bandit with a sword", "may be what 'level 3 bandit' has"),
        ("bandit level 3 (9)", "target number"),
        ("troll (6)", "a count or the level"),
        ("giant & spider", "has no 'spider'"),
        ("4 level 2 PCs", "a tier and no level"),
        ("tier 2 troll", "a level and no tier"),
        (", ;", "names nobody"),
    ],
)
def test_what_is_unclear_is_refused_with_its_cause(phrase, cause):
    assert cause in affray_command("check", "--party", "tier 1", "--foes", phrase, status=2).stderr
