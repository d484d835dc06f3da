import random

import pytest
from command import affray_command, affray_json
from invent import CUSTOMS_FROM, invent_duel
from table import BOW, SWORD, npc, pc, row, scenario

import affray
from affray.agents.evaluation import forecast


def figures(odds):
    return [(line.effort, line.damage_effort, line.cost, line.chance, line.expected_damage) for line in odds.lines]


def test_a_task_at_each_level_of_effort():
    hero = pc(effort=3, speed=8, armor="light", edge={"speed": 1}, skills={"climbing": "trained"})
    (odds,) = affray.odds(scenario(hero, npc()), difficulty=4, stat="speed", skill="climbing")
    assert [(each.name, each.ease) for each in odds.modifiers] == [("trained", 1)]
    assert [(line.cost, line.affordable, line.need, line.chance) for line in odds.lines] == [
        (0, True, 9, 0.6),
        (3, True, 6, 0.75),
        (6, True, 3, 0.9),
        (9, False, 0, 1),
    ]


def test_an_attack_and_a_defense():
    attack, defense = affray.odds(scenario(pc(armor=1, shield=True), npc(4, armor=1, damage=6)))
    # A hit deals 3, and the four special faces add 1 + 2 + 3 + 4.
    assert figures(attack) == [
        (0, 0, 0, 0.45, (27 + 10) / 20),
        (1, 0, 3, 0.6, (36 + 10) / 20),
        (0, 1, 3, 0.45, (54 + 10) / 20),
    ]
    # A hit deals 5, and the 1 adds 2.
    assert figures(defense) == [(0, 0, 0, 0.6, (40 + 2) / 20), (1, 0, 3, 0.75, (25 + 2) / 20)]


def test_the_modifiers_are_those_of_the_scenario():
    source = scenario(pc(attacks=[SWORD, BOW]), npc(zone="b"), map=row("short", b={"cover": True, "light": "dim"}))
    sword, bow, _ = affray.odds(source)
    assert ([each.name for each in bow.modifiers], bow.note) == (["cover", "dim light"], None)
    assert ([each.name for each in sword.modifiers], sword.note) == (["dim light"], "once Hero has closed in")


def test_pc_against_pc_counts_both_dice():
    assert [odds.lines[0].chance for odds in affray.odds(scenario(pc(), pc()))] == [190 / 400, 210 / 400]


def test_an_area_is_judged_on_the_foe_asked_about():
    source = scenario(pc(attacks=[{"damage": 4, "area": True}]), [npc(1), npc(6, name="Big")])
    assert affray.odds(source, foe="big")[0].lines[0].chance == 0.15


def test_the_command_needs_no_file():
    assert affray_json("odds", "--difficulty", 5)["odds"][0]["lines"][0]["chance"] == 0.3
    assert "Warrior attacks Level 4 NPC with greatsword" in affray_command("odds", "--foes", "level 4").stdout


@pytest.mark.parametrize(
    ("words", "advice"),
    [
        (["--pc", "Wern"], "Did you mean 'Wren'?"),
        (["--foe", "Wren"], "no foe"),
        (["--attack", "clwas"], "Did you mean 'claws'?"),
        (["--difficulty", 3, "--skill", "clmbing"], "Did you mean 'climbing'?"),
        (["--difficulty", 3, "--foe", "Bear"], "not both"),
        (["--difficulty", -1], "from 0 to 20"),
        (["--stat", "speed"], "goes with a difficulty"),
    ],
)
def test_a_bad_question_is_refused(words, advice):
    assert advice in affray_command("odds", "three-bears", *words, status=2).stderr


def test_streamlined_odds_count_edge_advantage_bids_and_the_20():
    duel = scenario(pc(edge={"might": 1}, shield=True), npc(4, damage=6), rules="streamlined")
    attack, defense = affray.odds(duel)
    assert figures(attack)[:3] == [
        (0, 0, 0, 0.4, (32 + 4) / 20),
        (1, 0, 1, 0.45, (36 + 4) / 20),
        (0, 1, 1, 0.4, (40 + 4) / 20),
    ]
    # Both dice must be under 14 for a hit, and both 1 for the intrusion.
    assert figures(defense)[0] == pytest.approx((0, 0, 0, 1 - 0.65**2, 6 * 0.65**2 + 2 / 400))
    assert [(each.name, each.ease) for each in defense.modifiers] == [("advantage: shield", 0)]
    (task,) = affray.odds(duel, difficulty=5, stat="might")
    assert [(line.need, line.chance) for line in task.lines[:2]] == [(14, 0.35), (13, 0.4)]


def test_odds_count_damage_dice_weapon_kinds_and_the_major_d6():
    def first(foe, *options, **weapon):
        return figures(affray.odds(scenario(pc(attacks=[SWORD | weapon]), foe, options=list(options)))[0])[0][3:]

    assert first(npc(4), "damage-dice") == pytest.approx((0.45, (9 * 4.5 + 10) / 20))
    assert first(npc(4), "weapon-distinctions", kind="stabbing") == pytest.approx((0.45, (36 + 10 + 4) / 20))
    assert first(npc(8), "major-d6") == pytest.approx((1 / 40, 4 / 40))


@pytest.mark.parametrize("seed", range(CUSTOMS_FROM, CUSTOMS_FROM + 8))
def test_odds_work_under_any_rules_and_agree_with_what_agents_expect(seed):
    duel, dice = invent_duel(seed), random.Random(seed)
    options = dice.sample(["trinary", "damage-dice", "weapon-distinctions", "special-rolls", "lasting-damage"], 2)
    duel["teams"]["party"]["members"][0]["attacks"][0]["kind"] = dice.choice(["stabbing", "crushing"])
    duel |= {"rules": "streamlined", "options": options}
    state = affray.start(duel).state
    hero, foe = state.combatants
    for odds, (one, other) in zip(affray.odds(duel), ((hero, foe), (foe, hero)), strict=True):
        weapon = one.sheet.abilities[0]
        sizes = forecast.hit_sizes(
            state, one, weapon, other, forecast.attack_ease(state, one, weapon, other), weapon.damage
        )
        assert odds.lines[0].expected_damage == pytest.approx(forecast.mean_of(sizes))
