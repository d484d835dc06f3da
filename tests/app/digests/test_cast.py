"""Every result begins with the cast as it was understood."""

from pathlib import Path

import pytest
from command import affray_command, affray_json

import affray
from affray.digests.tournament import tournament_digest
from affray.terminal.digest import print_digest
from affray.terminal.odds import print_odds

SIDES = {"party": "2 tier 2", "foes": "level 3 bandits (2) & a goblin"}
FIGHT = ("--party", SIDES["party"], "--foes", SIDES["foes"])
FEW = ("-n", 1, "--seed", 1, "--workers", 1)


def assert_begins_with_the_cast(said, bandits="2 \u00d7 bandits (level 3, health 9, damage 3)"):
    top = " ".join(" ".join(said.splitlines()[:4]).split())
    assert "party: 2 tier 2 PCs (Warrior, Explorer) against" in top
    assert f"{bandits}, 1 \u00d7 Goblin (level 1" in top


@pytest.mark.parametrize(
    "words",
    [
        ("sim", *FEW),
        ("sim", *FEW, "--details"),
        ("run", "--seed", 1),
        ("balance", *FEW, "--vary", "foes.Goblin.health=1,2", "--target", "rounds>=1"),
        ("sweep", *FEW, "--vary", "foes.Goblin.health=1,2"),
        ("compare", *FEW, "--variant", "foes.Goblin.count=+1"),
        ("level", *FEW, "--monster", "Goblin"),
    ],
    ids=lambda words: words[0],
)
def test_a_command(words):
    assert_begins_with_the_cast(affray_command(*words, *FIGHT).stdout)


def test_a_day():
    Path("day.yaml").write_text(f"party: {SIDES['party']}\nfights: [{{foes: '{SIDES['foes']}'}}, {{foes: orc}}]")
    said = affray_command("day", "day.yaml", *FEW).stdout
    assert_begins_with_the_cast(said)
    assert "; then 1 \u00d7 Orc" in " ".join(said.split())


def test_a_fork_shows_the_cast_with_its_changes():
    fight = affray_json("run", *FIGHT, "--seed", 1)["id"]
    said = affray_command("fork", fight, "--at", 1, *FEW, "--set", "foes.bandits.level=+1").stdout
    assert_begins_with_the_cast(said, "2 \u00d7 bandits (level 4, health 12, damage 4)")


def test_the_odds_and_a_tournament(capsys):
    fight = affray.load(**SIDES)
    print_odds(affray.odds(fight), fight.setup)
    assert_begins_with_the_cast(capsys.readouterr().out)
    print_digest(tournament_digest(affray.tournament([fight], ["basic", "random"], 1), [fight.setup]))
    assert_begins_with_the_cast(capsys.readouterr().out)


def test_json_has_it_too():
    groups = affray_json("sim", *FIGHT, *FEW)["cast"]
    assert [(each["team"], each["count"], each["tier"], each["level"]) for each in groups] == [
        *[("party", 1, 2, None)] * 2,
        ("foes", 2, None, 3),
        ("foes", 1, None, 1),
    ]


def test_a_large_cast_fits_one_screen_and_is_still_counted():
    foes = ", ".join(f"2 level 1 {first}{last}" for first in "bcdfgh" for last in ("at", "og", "um", "elk", "urk"))
    quickly = ("--set", "max_rounds=1", "--agent", "party=basic", "--agent", "foes=basic")
    lines = affray_command("sim", "--party", "8 tier 3", "--foes", f"{foes}, ogre", *quickly, *FEW).stdout.splitlines()
    assert len(lines) <= 24
    top = " ".join(lines[1:3])
    assert f" and {61 - 2 * top.count('(level 1)')} more" in top
    assert "8 tier 3 PCs" in top
