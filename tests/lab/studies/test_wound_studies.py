"""Studies and changes, where damage comes in three severities."""

import json
from pathlib import Path

import pytest
from command import affray_command
from table import npc, pc, scenario

import affray
from affray.scenarios.changes.stored_fights import restated

MIXED = [{"name": "bite", "damage": 7}, {"name": "nip", "damage": "minor wound"}, {"name": "hex", "type": "intellect"}]


def duel(hero=(), **foe):
    return scenario(pc(**dict(hero)), npc(**{"level": 4, "health": 8, **foe}), rules="cypher-2026")


def after(fight, *changes):
    return affray.load(fight, set=changes).setup.members


def damage_of(foe):
    return [each.damage for each in foe.attacks]


@pytest.mark.parametrize(
    ("written", "span", "values"),
    [
        ("moderate wound", "", (3, 6, 10)),
        (5, "", (3, 5, 10)),
        (5, "=minor..moderate", (3, 6)),
        (5, "=Minor wound, major", (3, 10)),
        ("moderate wound", "=-1..+2", (3, 6, 10)),
        (5, "=-1..+1", (4, 5, 6)),
    ],
)
def test_damage_is_varied_by_severities(written, span, values):
    found = affray.sweep(duel(damage=written), f"foes.Foe.damage{span}", 1, seed=1)
    assert found.fields == {"foes.Foe.damage": values}


@pytest.mark.parametrize("span", ["major..minor", "minor,7", "+2..+3"])
def test_a_range_of_wounds_that_there_are_not_is_refused(span):
    with pytest.raises(affray.AffrayError, match="wound"):
        affray.sweep(duel(damage="moderate wound"), f"foes.Foe.damage={span}", 1)


def test_balance_names_the_wound_to_write_down():
    # It has one blow, which always lands, so the PC carries out just that wound.
    blow = {"name": "bite", "damage": "minor wound", "automatic": True, "uses": 1}
    Path("duel.json").write_text(json.dumps(duel(attacks=[blow], health=20, level=1)))
    words = ("balance", "duel.json", "--vary", "foes.Foe.attacks.bite.damage", "--target", "party.moderate_wounds=1")
    said = affray_command(*words, "-n", 5, "--seed", 1, "--workers", 1).stdout
    assert "Foe bite damage moderate wound (from minor wound) meets" in said
    assert "foes.Foe.attacks.bite.damage=moderate wound" in said


def test_a_monsters_wounds_move_together_and_apart_from_its_damage_to_pools():
    ranked = {each.name: each.cast[1] for each in affray.compare(duel(attacks=MIXED), (), 1, seed=1).variants}
    worse, deeper = ranked["Foe: wounds one severity worse"], ranked["Foe: +1 pool damage"]
    assert (worse.wounds, worse.pool_damage) == (("moderate", "major"), (4, 4))
    assert (deeper.wounds, deeper.pool_damage) == (("minor", "moderate"), (5, 5))


@pytest.mark.parametrize(("level", "points"), [(1, 3), (2, 3), (3, 6), (6, 6), (7, 10), (12, 10)])
def test_a_written_wound_follows_the_level_as_its_points_would(level, points):
    for foe in ({"damage": "moderate wound"}, {"attacks": [{"name": "bite", "damage": "moderate wound"}]}):
        assert damage_of(after(duel(**foe), f"foes.Foe.level={level}")[1]) == [points]


def test_a_wound_that_is_set_stays_whatever_the_level():
    assert damage_of(after(duel(), "foes.Foe.damage=minor wound", "foes.Foe.level=9")[1]) == [3]


def test_a_signed_change_moves_a_wound_by_severities_and_points_by_points():
    assert damage_of(after(duel(attacks=MIXED), "foes.Foe.damage=+1")[1]) == [8, 6, 5]
    inherited = duel(damage="major wound", attacks=[{"name": "bite"}])
    assert damage_of(after(inherited, "foes.Foe.attacks.bite.damage=-2")[1]) == [3]
    with pytest.raises(affray.ScenarioError, match="none is 1 above a major wound"):
        after(inherited, "foes.Foe.damage=+1")


def test_rows_of_wounds_change_from_their_defaults():
    changes = ("wounds.minor=+2", "wounded.moderate=+1", "shield_wounds.major=+1", "rally_discount=+1")
    hero, _ = after(duel(), "genre=space opera", *(f"party.Hero.{each}" for each in changes))
    assert (hero.wounds["minor"], hero.wounded, hero.shield_wounds["major"]) == (5, {"moderate": 1}, 2)
    assert (hero.rally_discount, hero.genre) == (1, "heroic")
    assert affray.sweep(duel(), "party.Hero.wounded.major", 1, seed=1).fields == {"party.Hero.wounded.major": (0, 1, 2)}


def test_a_stored_fight_takes_wounds_and_shields_too():
    setup = affray.load(duel()).setup
    changes = ["party.Hero.wounds.major=+1", "party.Hero.shield=true", "foes.Foe.damage=major wound"]
    hero, foe = restated(setup, changes).members
    assert (hero.wounds["major"], damage_of(foe)) == (4, [10])
    assert hero.shield_wounds == {"minor": 3, "moderate": 2, "major": 1}
    with pytest.raises(affray.ScenarioError, match="at least one major wound"):
        restated(setup, ["party.Hero.wounds.major=0"])
    with pytest.raises(affray.ScenarioError, match="cannot be changed"):
        restated(affray.load(scenario(pc(), npc())).setup, ["party.Hero.genre=heroic"])


# Nine points are 15% of the pools and a fifth of the day in one edition, and a major wound in the other.
BLAST = {"when": "fight starts", "effects": {"to": "foes", "damage": 9}}
AMBUSH = scenario(pc(attacks=[{"damage": 50, "automatic": True}]), npc(health=1, attacks=[], triggers=BLAST))


def test_converting_compares_only_what_means_the_same_in_both_editions():
    found = affray.compare(AMBUSH, "rules=cypher-2026", 3, seed=1)
    (variant,) = found.variants
    shared = ["party.win_rate", "party.down_rate", "party.death_rate", "cost", "rounds.mean"]
    assert list(found.metrics) == list(variant.differences) == shared
    assert (found.verdict.name, variant.verdict.name, found.metric) == ("easy", "hard", "cost")
    assert (variant.differences["party.down_rate"].value, variant.figures["party.major_wounds"].value) == (1, 1)
    asked = affray.compare(AMBUSH, "rules=cypher-2026", 3, seed=1, metrics="party.pools_left")
    assert any("party.pools_left does not mean the same" in each for each in asked.warnings)


@pytest.mark.parametrize(
    ("rules", "variant", "words"),
    [("core", "cypher-2026", "goes from easy to hard"), ("cypher-2026", "core", "goes from hard to easy")],
)
def test_converting_either_way_begins_with_the_verdicts(rules, variant, words):
    Path("fight.json").write_text(json.dumps(AMBUSH | {"rules": rules}))
    said = affray_command("compare", "fight.json", "--variant", f"rules={variant}", "-n", 3, "--workers", 1).stdout
    assert f"Under the {variant} rules it {words}." in said
    assert ("Wounds that the party carries out" in said, "pools left" in said) == (True, False)


def test_one_row_of_a_built_characters_wounds_changes_and_the_others_stay():
    def rows(*changes):
        return affray.load(None, party="1 tier 1", foes="level 1", rules="cypher-2026", set=changes).setup.members[0]

    built = rows()
    assert built.wounds["minor"] > 3
    assert rows(f"party.{built.name}.wounds.major=+1").wounds == {**built.wounds, "major": built.wounds["major"] + 1}
