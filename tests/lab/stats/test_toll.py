"""What a fight costs, whom a team's rates speak of, and how `sim` says it."""

import pytest
from command import affray_command, affray_json
from table import npc, pc, scenario

import affray
from affray.digests.headline import cost_in_words
from affray.lab.stats.verdict import Danger, verdict_for, wear_of_a_fight

# Its day is half of its 60 points, and three rests of 3.5 + 1.
DAY = 30 + 13.5
SURE = {"damage": 50, "automatic": True}


def ambushed(party, *effects):
    """The foe does this as the fight starts, and then falls to the first blow."""
    foe = npc(health=1, attacks=[], triggers={"when": "fight starts", "effects": list(effects)})
    return affray.simulate(scenario(party, foe), 3, seed=1)


def test_the_cost_is_halfway_between_the_partys_share_and_the_worst_hit_pcs():
    party = [pc(attacks=[SURE], armor=9), pc(name="Frail", attacks=[SURE])]
    toll = ambushed(party, {"to": "foes", "damage": 9}).toll
    assert toll.cost == pytest.approx((9 / (2 * DAY) + 9 / DAY) / 2, abs=0.002)
    assert (toll.pools, toll.worst_hit) == pytest.approx((9 / 120, 9 / 60))


def test_a_step_down_the_track_counts_as_a_third_of_the_pools():
    assert ambushed(pc(attacks=[SURE]), {"to": "foes", "steps_down": 1}).toll.cost == pytest.approx(20 / DAY, abs=0.002)


def test_a_cypher_counts_as_much_as_a_rest():
    hero = pc(attacks=[], cyphers=[SURE | {"name": "bomb"}], tactics="use bomb")
    toll = affray.simulate(scenario(hero, npc(attacks=[])), 3, seed=1).toll
    assert (toll.cyphers, toll.cost) == (1, pytest.approx(4.5 / (DAY + 4.5), abs=0.002))


def test_what_a_rest_gives_back_is_still_spent():
    hero = pc(attacks=[SURE], tactics="if round = 1 then recover", recovery=-10)
    toll = ambushed(hero, {"to": "foes", "damage": 9}).toll
    # The least that a rest gives is 1 point, which is also what it is reckoned at.
    assert (toll.rests, toll.cost) == (1, pytest.approx(9 / (30 + 3), abs=0.002))


@pytest.mark.parametrize(
    ("cost", "verdict"),
    [(0.099, "trivial"), (0.1, "easy"), (0.249, "easy"), (0.25, "fair"), (0.5, "hard"), (1, "hard")],
)
def test_the_cost_alone_makes_a_fight_anything_up_to_hard(cost, verdict):
    assert verdict_for(Danger(0, 0, wear_of_a_fight(cost), 0)) == verdict


@pytest.mark.parametrize(
    ("cost", "words"),
    [
        (0.03, "next to nothing."),
        (0.11, "about a tenth of the party's day."),
        (0.34, "about a third of the party's day; a third fight like it"),
        (0.95, "nearly all of the party's day; a second fight like it"),
    ],
)
def test_the_cost_in_words(cost, words):
    assert words in cost_in_words(cost)


def test_a_followers_death_is_no_pcs():
    found = ambushed(pc(attacks=[SURE], followers={"level": 1}), {"to": "foes", "against": "npc", "damage": 9})
    party = found.teams["party"]
    assert (party.down_rate, party.death_rate, party.pools_left, found.verdict.name) == (0, 0, 1, "trivial")
    assert (party.follower_down_rate, party.follower_death_rate, found.teams["foes"].follower_death_rate) == (
        1,
        1,
        None,
    )


def test_a_follower_who_runs_is_no_flight_of_the_party_and_does_not_hide_a_wipe():
    hero = pc(attacks=[], followers={"level": 1, "triggers": {"when": "fight starts", "effects": {"leave": "yields"}}})
    party = affray.simulate(scenario(hero, npc(attacks=[SURE])), 3, seed=1).teams["party"]
    assert (party.flee_rate, party.wipe_rate) == (0, 1)


def test_the_default_result_glances_at_other_play_in_a_fifth_as_many_fights_at_most():
    found = affray.simulate({"teams": {"party": [pc()], "foes": [npc(1, health=3)]}}, 500, seed=1)
    assert [(each.agent, each.fights) for each in found.other_play] == [("casual", 50), ("tactical", 50)]
    assert affray.simulate(scenario(pc(), npc(1, health=3)), 500, seed=1).other_play == ()


def test_the_default_output_fits_a_screen_and_details_has_the_rest():
    words = ("sim", "--party", "4 tier 3", "--foes", "troll, 3 orcs", "-n", 2, "--workers", 1, "--seed", 1)
    brief, full = (affray_command(*words, *more).stdout for more in ((), ("--details",)))
    assert len(brief.splitlines()) <= 24
    assert ("Special move" in brief, "Special move" in full) == (False, True)


def test_a_monsters_move_that_never_fires_is_a_warning():
    foe = npc(health=3, attacks=[{"name": "bite"}, {"name": "gulp", "against": "asleep"}])
    found = affray.simulate(scenario(pc(), {"agent": "tactical", "members": [foe]}), 100, seed=1)
    assert [each for each in found.warnings if "never used" in each] == [
        "Foe never used gulp: it had no chance to, or nothing to gain by it."
    ]


def test_a_level_has_no_decimals_where_the_toll_cannot_tell_levels_apart():
    words = ("level", "--party", "4 tier 1", "--foes", "level 4", "--agent", "party=basic", "--agent", "foes=basic")
    words += ("-n", 200, "--seed", 1, "--set", "foes.Level 4 NPC.health=14")
    (monster,) = affray_json(*words)["monsters"]
    assert (monster["is_rough"], monster["exact"]) == (True, monster["level"])
    assert "too small to say more" in affray_command(*words).stdout
