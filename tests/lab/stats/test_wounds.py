"""Results under the 2026 edition."""

import csv
import json
from pathlib import Path

import pytest
from command import affray_command, affray_json
from table import npc, pc, scenario

import affray

# Half of its 60 points, three recoveries of 3.5 + 1, half of three minor and three moderate wounds at 2 and 5, and
# the row of minor wounds and the one moderate wound that those recoveries clear.
DAY = 30 + 13.5 + 10.5 + 6 + 5
SURE = {"damage": 50, "automatic": True}
HERO = pc(attacks=[SURE])
DUEL = scenario(
    {"agent": {"name": "basic", "defend": "block"}, "members": [pc(shield=True)]},
    npc(4, health=16, damage="moderate wound"),
    rules="cypher-2026",
)


def wound(severity):
    return {"to": "foes", "damage": f"{severity} wound"}


def ambush(party, *effects):
    """The foe does this as the fight starts, and then falls to the first blow."""
    foe = npc(health=1, attacks=[], triggers={"when": "fight starts", "effects": list(effects)})
    return scenario(party, foe, rules="cypher-2026")


def ambushed(party, *effects):
    return affray.simulate(ambush(party, *effects), 3, seed=1)


def carried_out(figures):
    return figures.minor_wounds, figures.moderate_wounds, figures.major_wounds


def test_wounds_are_counted_in_the_row_that_they_are_marked_in():
    found = ambushed([HERO, HERO | {"name": "Tough", "wounds": {"minor": 6}}], *[wound("minor")] * 4)
    hero, tough, foe = found.combatants
    assert [carried_out(each) for each in (hero, tough, found.teams["party"])] == [(3, 1, 0), (4, 0, 0), (7, 1, 0)]
    assert (hero.damage_taken, tough.damage_taken, foe.damage_dealt) == (15, 12, 27)
    assert (found.teams["party"].major_wound_rate, found.teams["party"].down_rate) == (0, 0)


def test_a_major_wound_is_going_down_even_if_it_is_mended():
    found = ambushed(HERO, wound("major"), {"to": "foes", "mend": "major"})
    for figures in (found.teams["party"], found.combatants[0]):
        assert (figures.major_wound_rate, figures.down_rate, figures.major_wounds) == (1, 1, 0)
    assert (found.verdict.name, found.toll.cost) == ("fair", 0)


def test_a_major_wound_from_before_is_carried_out_but_is_no_fall_and_no_cost():
    found = ambushed(HERO | {"wounded": {"major": 1}}, wound("minor"))
    party = found.teams["party"]
    assert (party.major_wounds, party.major_wound_rate, party.down_rate) == (1, 0, 0)
    assert found.toll.cost == pytest.approx(2 / DAY, abs=0.002)


@pytest.mark.parametrize(
    ("sheet", "effects", "cost"),
    [
        ({}, [wound("minor"), wound("moderate")], 7 / DAY),
        ({}, [{"to": "foes", "damage": 4, "type": "speed"}], 4 / DAY),
        ({}, [wound("major")], 1),
        ({"genre": "superheroes"}, [wound("major")], 10 / DAY),
        ({"wounds": {"minor": 4, "moderate": 5}}, [wound("moderate")], 5 / (DAY + 1 + 5 + 2)),
    ],
)
def test_a_wound_costs_what_rallying_from_it_would_and_a_major_one_the_day(sheet, effects, cost):
    assert ambushed(HERO | sheet, *effects).toll.cost == pytest.approx(cost, abs=0.002)


def test_the_toll_is_a_share_of_the_pools_and_the_room_for_wounds():
    fight = ambush(HERO, wound("moderate"), {"to": "foes", "damage": 4, "type": "speed"})
    (cell,) = affray.sweep(fight, "foes.Foe.health=1", 2, metrics="party.toll", seed=1).cells
    assert cell.figures["party.toll"].value == pytest.approx((6 + 4) / (60 + 3 * (3 + 6 + 10)))


def test_the_result_its_rows_and_its_notable_fights_agree_with_the_fights_one_by_one():
    Path("duel.json").write_text(json.dumps(DUEL))
    found = affray_json("sim", "duel.json", "-n", 25, "--seed", 1, "--workers", 1, "--out", "rows.csv")
    fights = [affray.run(DUEL, seed=1, fight=number) for number in range(25)]
    heroes = [fight.state.combatants[0] for fight in fights]
    expected = {
        "major_wound": [int(each.wounds.major > 0) for each in heroes],
        "minor_wounds": [each.wounds.minor for each in heroes],
        "moderate_wounds": [each.wounds.moderate for each in heroes],
        "broken_shields": [each.shield_wounds.major for each in heroes],
    }
    rows = list(csv.DictReader(Path("rows.csv").read_text().splitlines()))
    for name, counts in expected.items():
        assert len(set(counts)) > 1
        assert [int(row[f"party.{name}"]) for row in rows] == [int(row[f"party.Hero.{name}"]) for row in rows] == counts
        assert found["teams"]["party"][name + "_rate" * (name == "major_wound")] == sum(counts) / 25
    assert "major_wound_rate" not in found["teams"]["foes"]


def test_the_worst_fight_is_that_of_the_worst_wounds_though_no_pool_is_touched():
    fight = scenario(pc(wounds={"minor": 30}), npc(4, health=8), rules="cypher-2026")
    taken = [affray.run(fight, seed=2, fight=number).state.combatants[0].wounds.minor for number in range(12)]
    notable = affray.simulate(fight, 12, seed=2).notable
    assert notable["worst"].fight == notable["closest"].fight == taken.index(max(taken)) != 0


def test_going_down_is_shown_only_when_it_is_more_than_a_major_wound():
    def shown(fight):
        Path("fight.json").write_text(json.dumps(fight))
        return " ".join(affray_command("sim", "fight.json", "-n", 2, "--workers", 1).stdout.split())

    wounded = shown(ambush(HERO, wound("major"), wound("minor")))
    assert "Wounds carried out: 1.0 minor, 0.0 moderate and 1.0 major" in wounded
    assert "goes down" not in wounded
    assert "if wounds go untreated" in shown(ambush(HERO, *[wound("moderate")] * 3))
    shoved = ambush(HERO, {"to": "foes", "knock_back": True})
    shoved["map"] = {"grid": [".._."], "legend": {"_": {"drop": "3 m"}}}
    shoved["teams"]["foes"]["zone"], shoved["teams"]["party"]["zone"] = "A1", "B1"
    assert "a PC goes down" in shown(shoved)


def test_the_other_rules_have_no_figures_of_wounds():
    assert "wound" not in json.dumps(affray.simulate(scenario(HERO, npc()), 2, seed=1).to_dict())
    with pytest.raises(affray.AffrayError, match="only PCs under the cypher-2026 rules take wounds"):
        affray.sweep(scenario(HERO, npc()), "foes.Foe.health=1", 2, metrics="party.major_wound_rate")


@pytest.mark.parametrize(
    ("foe", "warning"),
    [
        (npc(3), "cannot hurt Hero past a block"),
        (npc(3, damage="moderate wound"), None),
        (npc(3, attacks=[{"name": "hex", "type": "speed"}]), None),
        (npc(4, damage=1), None),
    ],
)
def test_heavy_armor_stops_no_points_but_may_make_a_block_certain(foe, warning):
    found = affray.simulate(scenario(HERO | {"armor": "heavy"}, foe, rules="cypher-2026"), 1, seed=1)
    warnings = [each for each in found.warnings if "cannot hurt" in each]
    assert [warning in each for each in warnings] == [True] * bool(warning)
