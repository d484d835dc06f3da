"""`--set` with a sign, and what follows a level: in a scenario, a variant, a sweep, a day and a fork."""

from pathlib import Path

import pytest
from table import pc

import affray
from affray.scenarios import bestiary
from affray.scenarios.changes.stored_fights import restated
from affray.scenarios.loading import Changes, changed

BOSS = {
    **{"name": "Boss", "level": 4, "health": 40, "armor": "medium", "levels": {"speed defense": 3}, "morale": 8},
    "attacks": [
        {"name": "maw", "damage": 6, "effects": {"defense": "might", "level": 5, "damage": 2}},
        {"name": "tail"},
        {"name": "knife", "weight": "light"},
    ],
    "phases": [
        {"name": "angry", "at_health": 20, "level": 5},
        {"name": "husk", "health": 10, "level": 2, "attacks": [{"name": "ash", "damage": 3}]},
    ],
}
FIGHT = {"teams": {"party": [pc(recovery=2, armor="light")], "foes": [BOSS, {"name": "Imp", "level": 2}]}}


def loaded(*sets):
    return affray.load(FIGHT, set=sets).setup


def forked(*sets):
    return restated(loaded(), sets)


def boss(setup):
    return setup.teams[1].members[0]


def blows(form):
    return [each.damage for each in form.attacks]


either = pytest.mark.parametrize("change", [loaded, forked])


@pytest.mark.parametrize(
    ("written", "count"),
    [
        ("=+1", 4),
        ("=-1", 2),
        ("=1", 1),
        ("+=2", 5),
        ("-=2", 1),
        (" = + 1", 4),
        ("='+1'", 4),
        ("=\u22121", 2),
        ("=+1.0", 4),
    ],
)
def test_a_sign_changes_a_count(written, count):
    assert len(affray.load("three-bears", set=f"foes.Bear.count{written}").setup.teams[1].members) == count


@either
@pytest.mark.parametrize(
    ("relative", "absolute"),
    [
        ("foes.Boss.health=-5", "foes.Boss.health=35"),
        ("foes.Imp.health=+5", "foes.Imp.health=11"),
        ("foes.Imp.damage=+1", "foes.Imp.damage=3"),
        ("foes.Imp.armor=+1", "foes.Imp.armor=1"),
        ("foes.Boss.armor=+1", "foes.Boss.armor=3"),
        ("foes.Boss.level=+2", "foes.Boss.level=6"),
        ("foes.Boss.levels.speed defense=+1", "foes.Boss.levels.speed defense=4"),
        ("foes.Imp.levels.attack=+1", "foes.Imp.levels.attack=3"),
        ("foes.Boss.attacks.tail.damage=+1", "foes.Boss.attacks.tail.damage=5"),
        ("foes.Boss.attacks.knife.damage=+1", "foes.Boss.attacks.knife.damage=3"),
        ("foes.Boss.attacks.tail.strikes=+1", "foes.Boss.attacks.tail.strikes=2"),
        ("foes.Boss.attacks.tail.level=-1", "foes.Boss.attacks.tail.level=3"),
        ("foes.Boss.phases.angry.at_health=+5", "foes.Boss.phases.angry.at_health=25"),
        ("foes.Boss.phases.husk.level=+2", "foes.Boss.phases.husk.level=4"),
        ("party.Hero.effort=+1", "party.Hero.effort=2"),
        ("party.Hero.recovery+=1", "party.Hero.recovery=3"),
        ("max_rounds=-10", "max_rounds=90"),
    ],
)
def test_a_change_starts_from_the_figure_or_its_default(change, relative, absolute):
    assert change(relative) == change(absolute) != loaded()


@either
def test_changes_add_up(change):
    assert boss(change("foes.Boss.health=30", "foes.Boss.health=+5", "foes.Boss.health=+1")).health == 36


@either
def test_more_damage_goes_to_every_attack_and_phase(change):
    changed = boss(change("foes.Boss.damage=+2"))
    assert [blows(form) for form in (changed, *(each.form for each in changed.phases))] == [[8, 6, 4], [8, 7, 4], [5]]


@either
@pytest.mark.parametrize("value", ["+1", "-1"])
def test_a_figure_that_has_a_sign_by_nature_is_set(change, value):
    assert change(f"party.Hero.recovery={value}").members[0].recovery == int(value)


@pytest.mark.parametrize("rules", ["core", "streamlined"])
def test_a_characters_figure_changes_from_what_the_builder_gives(rules):
    def warrior(tier, *sets):
        return affray.load(party=f"tier {tier}", foes="level 1", set=sets, rules=rules).setup.members[0]

    built = warrior(3)
    changed = warrior(2, "party.Warrior.might=+2", "party.Warrior.edge.might=+1", "party.Warrior.tier=+1")
    assert (changed.might, changed.edge["might"], changed.speed) == (
        built.might + 2,
        built.edge["might"] + 1,
        built.speed,
    )


@either
@pytest.mark.parametrize(
    ("assignment", "cause"),
    [
        ("party.Hero.armor=+1", "heavier armor or more Armor"),
        ("foes.Boss.health=+10%", "changed by a whole number"),
        ("foes.Boss.health*=2", "changed by a whole number"),
        ("foes.Boss.levels={attack: +1}", "may be a value or a change"),
        ("foes.Boss.movement=+1", "no whole number here"),
        ("foes.Imp.health=-6", "from 1 to|>= 1"),
    ],
)
def test_an_unclear_change_is_refused(change, assignment, cause):
    with pytest.raises(affray.ScenarioError, match=cause):
        change(assignment)


@either
def test_a_creature_follows_its_level_in_every_phase(change):
    # From 4 to 6: half as much health again, and 2 more on damage and levels.
    changed = boss(change("foes.Boss.level=6"))
    angry, husk = changed.phases
    assert (changed.health, blows(changed), changed.levels) == (60, [8, 6, 2], {"speed defense": 5})
    assert (angry.at_health, angry.form.level, blows(angry.form)) == (30, 7, [8, 7, 2])
    assert (husk.form.health, husk.form.level, blows(husk.form)) == (15, 4, [5])
    (venom,) = changed.attacks[0].effects
    assert (venom.level, venom.damage, changed.armor, changed.triggers[0].at_health) == (7, 2, 2, 12)


@either
def test_a_phase_follows_its_own_level(change):
    changed = boss(change("foes.Boss.phases.husk.level=4"))
    assert (changed.health, changed.phases[1].form.health, blows(changed.phases[1].form)) == (40, 20, [5])


@either
@pytest.mark.parametrize("order", [1, -1])
def test_what_is_set_stays_and_what_is_added_comes_on_top(change, order):
    changed = boss(change(*["foes.Boss.level=6", "foes.Boss.health=50", "foes.Boss.attacks.maw.damage=+1"][::order]))
    assert (changed.health, blows(changed)[0]) == (50, 9)


def test_the_result_says_what_followed_a_level_and_what_did_not():
    fight = affray.load("three-bears", set=["foes.Bear.level=7", "foes.Bear.health=25"])
    said = affray.simulate(fight, 1).warnings[0]
    followed, stayed = said.split("Unchanged")
    assert "level 5 to 7" in followed
    assert "claws damage 7 to 9" in followed
    assert "speed defense level 4 to 6" in followed
    assert "health 25, as set" in stayed
    assert "Armor" in stayed


def test_a_level_in_a_phrase_is_the_same_as_one_that_is_set():
    ogres = affray.load(party="level 1", foes="2 level 6 ogres").setup.teams[1]
    assert ogres == affray.load(party="level 1", foes="2 ogres", set="foes.Ogre.level=+2").setup.teams[1]
    assert ogres.members[0].health == bestiary.entry("ogre")["health"] * 6 // 4


def test_a_sweep_takes_changes():
    assert affray.sweep(FIGHT, "foes.Boss.health=-2..+2:2", 1).fields == {"foes.Boss.health": (38, 40, 42)}
    assert affray.sweep(FIGHT, "party.Hero.recovery=-1,+1", 1).fields == {"party.Hero.recovery": (-1, 1)}
    with pytest.raises(affray.AffrayError, match="Use one kind"):
        affray.sweep(FIGHT, "foes.Boss.health=+1,50", 1)


def test_each_fight_of_a_day_changes_from_its_own_figure():
    day = {"party": [pc()], "fights": [{"foes": "2 level 1"}, {"foes": "4 level 1"}]}
    found = affray.day(day, 1, set="foes.Level 1 NPC.count=+1")
    assert [cast[-1].count for cast in found.casts] == [3, 5]


def test_a_variant_takes_changes_and_keeps_a_backslash():
    # On Windows this is a file in a folder, and elsewhere a file with a backslash in its name.
    Path("cast").mkdir()
    Path(r"cast\wolf.txt").write_text("Wolf: level 3")
    found = affray.compare(FIGHT, [r"--foes cast\wolf.txt --set foes.Wolf.count=+1"], 1)
    assert [(each.name, each.count) for each in found.variants[0].cast[1:]] == [("Wolf", 2)]


@pytest.mark.parametrize("owner", ["foes.Orc.attacks.claw", "party.Glaive.attacks.greatsword"])
def test_a_change_within_an_attack_does_not_stop_a_character_from_being_built_anew(owner):
    foe = {"name": "Orc", "level": 2, "attacks": [{"name": "claw"}]}
    fight = {"teams": {"party": [{"character": "Glaive"}], "foes": [foe]}}
    blow, tier = f"{owner}.damage=9", "party.Glaive.tier=3"
    due = affray.load(fight, set=[tier, blow]).setup
    assert due.teams[0].members[0].effort == 3
    assert 9 in [each.attacks[0].damage for team in due.teams for each in team.members]
    assert affray.load(fight, set=[blow, tier]).setup == due
    assert changed(affray.load(fight, set=blow), Changes(figures={"party.Glaive.tier": 3})).setup == due
