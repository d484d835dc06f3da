"""Sweeps, comparisons, effective levels, metrics and standards of play."""

import csv
import json
from math import sqrt
from pathlib import Path

import pytest
from command import affray_command, affray_json
from duels import CASES, duel
from exact import solve
from table import npc, pc, scenario

import affray
from affray.engine.base.terms import COMPILED
from affray.scenarios import bestiary

FIGHTS = 20_000 if COMPILED else 250
PLAIN = CASES / "duel-plain.yaml"


def test_a_sweep_gives_each_cells_exact_answer():
    found = affray.sweep(duel(), ["foes.Foe.health=10..20:10", "foes.Foe.armor=0,2"], FIGHTS, seed=1, workers=2)
    assert [tuple(cell.values.values()) for cell in found.cells] == [(10, 0), (10, 2), (20, 0), (20, 2)]
    for cell in found.cells:
        health, armor = cell.values.values()
        exact = solve(duel(health=health, armor=armor))[0]
        assert cell.figures["party.win_rate"].value == pytest.approx(exact, abs=2 / sqrt(FIGHTS))


def test_a_sweep_as_a_heat_map_and_a_table():
    vary = ("--vary", "foes.Foe.level=1,9", "--vary", "foes.Foe.health=1..3")
    said = affray_command("sweep", PLAIN, *vary, "-n", 20, "--seed", 1, "--out", "grid.csv").stdout
    # Level 1 is always beaten, and level 9 can never be hit.
    assert [line.split() for line in said.splitlines() if "0% D" in line] == [
        [n, "100%", "T", "0%", "D"] for n in "123"
    ]
    rows = list(csv.DictReader(Path("grid.csv").read_text().splitlines()))
    assert [(row["foes.Foe.level"], float(row["party.win_rate"])) for row in rows] == [("1", 1)] * 3 + [("9", 0)] * 3


def test_every_kind_of_metric_is_the_figure_that_sim_reports():
    result = affray.simulate("lich-king", 12, seed=5)
    party, lich = result.teams["party"], next(each for each in result.combatants if each.name == "Lich")
    expected = {
        **{
            f"party.{key}": getattr(party, key)
            for key in ("wipe_rate", "flee_rate", "pools_left", "pools_left_in_wins")
        },
        **{f"foes.Lich.{key}": getattr(lich, key) for key in ("damage_dealt", "damage_taken", "death_rate")},
        **{f"rounds.{key}": getattr(result.rounds, key) for key in ("mean", "median", "p5", "p95")},
        **{f"foes.Lich.{each.name}.per_fight": each.per_fight for each in result.special_moves},
        **{f"foes.Lich.{each.name}.rate": each.rate for each in result.phases},
        **{f"party.{e.who}.turns_lost.{e.name}.rate": e.rate for e in result.turns_lost if e.who == "Champion"},
        "risk": result.verdict.risk,
        "draw_rate": result.draws / 12,
    }
    (cell,) = affray.sweep("lich-king", "foes.Lich.health=48", 12, metrics=list(expected), seed=5).cells
    assert {name: cell.figures[name].value for name in expected} == pytest.approx(expected)


def test_a_difference_is_exact_and_narrower_for_sharing_the_dice():
    found = affray.compare(duel(), "foes.Foe.health=19", FIGHTS, seed=1)
    difference = found.variants[0].differences["party.win_rate"]
    width = difference.ci[1] - difference.ci[0]
    assert difference.value == pytest.approx(solve(duel(health=19))[0] - solve(duel())[0], abs=width)
    low, high = found.figures["party.win_rate"].ci
    assert width < 0.5 * sqrt(2) * (high - low)


@pytest.mark.parametrize(
    "variant",
    [
        "foes.Bear.count=2; party.agent=tactical:thrift=0; option=group-initiative; rules=core",
        "--set foes.Bear.count=2 --agent=party=tactical:thrift=0 --option group-initiative --rules core",
    ],
)
def test_a_variant_is_the_batch_that_those_flags_give(variant):
    same = affray.load(
        "three-bears", set="foes.Bear.count=2", agents={"party": "tactical:thrift=0"}, options="group-initiative"
    )
    found = affray.compare("three-bears", variant, 8, seed=1, agents={"party": "basic"}).variants[0]
    assert found.figures["party.pools_left"].value == pytest.approx(
        affray.simulate(same, 8, seed=1).teams["party"].pools_left
    )


def test_files_and_ones_own_agents_are_variants_too():
    Path("idle.py").write_text("import affray\nclass Idle:\n  def choose(self, q): return q.options()[0]\n")
    Path("weak.json").write_text(json.dumps(duel(level=1, health=1)))
    variants = ("--variant", "party.agent=idle.py:Idle", "--variant", "foes.Foe.level=4")
    found = affray_json("compare", PLAIN, "weak.json", *variants, "-n", 30, "--workers", 2)
    assert [each["figures"]["party.win_rate"]["value"] for each in found["variants"][:2]] == [1, 0]
    assert found["warnings"] == ["The variant 'foes.Foe.level=4' changes nothing."]


@pytest.mark.parametrize(
    ("variant", "message"),
    [
        ("health", "is not a change"),
        ("--seed 3", "not a flag with a value"),
        ("--set 'x", "cannot be read"),
        (";", "not understood"),
        ("foes.Foe.helth=3", "in the variant.*Did you mean 'health'"),
        ("option=trinary", "streamlined"),
        ("heroes.agent=basic", "no team 'heroes'"),
    ],
)
def test_a_bad_variant_names_its_cause(variant, message):
    with pytest.raises(affray.AffrayError, match=message):
        affray.compare(duel(), variant, 1)


def test_a_monsters_stats_and_moves_are_ranked_by_their_worth():
    hero = pc(might=100, attacks=[{"name": "ray", "damage": 2, "automatic": True}])
    bite = {"name": "bite", "damage": 1, "automatic": True, "effects": {"name": "venom", "damage": 3}}
    # Level 7 always wins the initiative, so it bites in each of the five rounds.
    foe = npc(7, health=10, attacks=[bite], auras={"name": "stench", "effects": {"damage": 2}})
    found = affray.compare(scenario(hero, foe), fights=4, metrics="party.Hero.damage_taken", seed=1)
    worth = {each.name: each.differences[found.metric].value for each in found.variants}
    assert worth == {
        "Foe: one more of them": 10 * 6,
        "Foe: +1 Armor": 5 * 6,
        "Foe: bite (venom)": 5 * 3,
        "Foe: stench": 5 * 2,
        "Foe: +1 health": 6,
        "Foe: +1 damage": 5,
        # 12 health last a sixth round, and each round costs 1 more.
        "Foe: +1 level": 6 * 7 - 5 * 6,
        **dict.fromkeys(("Foe: +1 attack level", "Foe: +1 Speed defense level"), 0),
    }
    assert list(worth.values()) == sorted(worth.values(), reverse=True)


@pytest.mark.skipif(not COMPILED, reason="it plays the whole bestiary")
def test_every_creature_can_be_ranked():
    party = [pc(count=2)]
    for name in bestiary.slugs():
        fight = {"max_rounds": 3, "max_summoned": 2, "teams": {"party": party, "foes": [{"creature": name}]}}
        assert len(affray.compare(fight, fights=2, seed=1).variants) >= 5, name


@pytest.mark.parametrize("level", [2, 3, 4])
def test_a_plain_creature_is_of_its_own_level(level):
    (found,) = affray.effective_level(scenario(pc(), {"name": "Foe", "level": level}), 40, seed=1).monsters
    assert (found.level, found.exact, found.exact_ci, found.bound) == (level, level, (level, level), None)


def test_the_figures_decide_and_not_the_label():
    levels = dict.fromkeys(("attack", "initiative", "speed defense"), 4)
    disguised = {"name": "Foe", "level": 1, "health": 12, "damage": 4, "levels": levels}
    (found,) = affray.effective_level(scenario(pc(), disguised), 40, seed=1).monsters
    assert (found.written, found.exact) == (1, 4)
    (tougher,) = affray.effective_level(scenario(pc(), {**disguised, "health": 16}), 100, seed=1).monsters
    assert 4 < tougher.exact_ci[0] < tougher.exact < tougher.exact_ci[1] < 5


def test_a_monster_that_always_wins_has_only_a_bound():
    # With no Effort, nothing from level 7 up can be hit.
    (found,) = affray.effective_level(scenario(pc(), npc(10)), 30, seed=1).monsters
    assert (found.bound, found.level in (6, 7)) == ("at least", True)


def test_the_spread_is_each_agents_own_batch():
    fight = scenario(pc(), npc(2, health=4))
    spread = affray.simulate(fight, 3, spread=True, seed=1).spread
    assert [(each.play, each.agent) for each in spread] == [
        ("careless", "casual"),
        ("ordinary", "typical"),
        ("sound", "tactical"),
        ("expert", "search"),
    ]
    for each in spread:
        assert each.figures == affray.simulate(fight, 3, seed=1, agents={"party": each.agent}).teams["party"]
