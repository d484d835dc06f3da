"""For each choice that a house rule offers, a position where it is plainly best, or plainly not."""

import pytest
from table import BOW, SWORD, Table, npc, pc, row, scenario

import affray
from affray import Attack, Boon, Decide, Exert, Move, Recover, Use
from affray.agents.basic import Basic
from affray.agents.tactical.agent import Tactical

BRUTE = npc(4, health=200, damage=20)
BAND = [pc(name=name, might=40, attacks=[{"damage": 13}]) for name in ("A", "B", "C")]


def best(table, who=0):
    return table.asks(Tactical(0.0), who)


def answer(table, place=-1):
    return Tactical(0.0).choose(table.script.asked[place])


def test_it_trades_damage_for_a_stun_on_a_brute_but_not_when_the_blow_would_fell_it():
    brute = BRUTE | {"conditions": ["hampered", "dazed"], "damage": 30}
    assert answer(Table(BAND, brute, options=["trade-damage"]).turn(Attack(0, 3), 12)) == Boon(0, "stun")
    assert answer(Table(BAND, brute | {"health": 13}, options=["trade-damage"]).turn(Attack(0, 3), 12)) == Boon(0)


def test_it_bids_just_enough_damage_to_fell_a_dangerous_foe():
    table = Table(pc(), [npc(5, health=7, damage=10), npc(1, name="Other")], rules="streamlined").turn(Attack(0, 1), 15)
    assert answer(table) == Exert(0, 3)


def test_it_bids_on_a_defense_against_a_heavy_blow_and_not_against_a_scratch():
    def bid(damage):
        return answer(Table(pc(), npc(6, damage=damage), rules="streamlined").turn(Attack(1, 0), 20)).effort

    assert bid(1) == 0 < bid(19)


def test_it_swings_by_speed_once_might_is_empty():
    assert best(Table(pc(), npc(count=2), rules="streamlined").impair(stat=0)).stat == 1


def test_it_tries_a_maneuver_when_its_own_blows_count_for_little():
    slinger = pc(zone="b", attacks=[{"weight": "light", "range": "short"}])
    attack = best(Table([slinger, *BAND], BRUTE | {"wary": True}, rules="streamlined", map=row("short")))
    assert attack.call.boon in ("stun", "impair")


def test_it_takes_edge_off_the_cost_of_an_attack_that_cannot_miss_anyway():
    hero = pc(edge={"might": 3}, attacks=[SWORD | {"cost": 3, "eased": 10}], skills={"attacks": "specialized"})
    assert answer(Table(hero, npc(1), rules="streamlined").turn(Attack(0, 1)), 1) == Decide(0, True)


def test_it_does_not_rest_among_foes_who_would_get_free_attacks():
    def choice(*options):
        hero, foes = pc(might=30, recovery=5), npc(6, count=3, health=4, damage=8, levels={"speed defense": 9})
        return best(Table(hero, foes, options=list(options)).wound(0, 20))

    assert isinstance(choice(), Recover)
    assert not isinstance(choice("under-attack"), Recover | Use)


def test_it_pays_for_the_range_that_it_needs_and_no_more():
    def cast(distance):
        hero = pc(attacks=[], movement="none", abilities=[{"name": "ray", "damage": 8, "range": "short", "cost": 1}])
        foes = {"zone": "b", "members": [npc(movement="none", attacks=[BOW])]}
        table = Table(hero, foes, options=["modify-abilities"], map=row(distance))
        return table[0].sheet.abilities[best(table).weapon].name

    assert [cast("short"), cast("long")] == ["ray", "ray (at long range)"]


def test_it_rolls_anyway_when_an_intrusion_would_cost_little():
    foes = {"zone": "b", "members": [npc(0, damage=3, count=2)]}
    assert answer(
        Table(pc(attacks=[BOW]), foes, options=["choose-to-roll"], map=row("short")).turn(Attack(0, 1))
    ).accept


def test_it_picks_the_weapon_whose_kind_suits_the_armor():
    hero = pc(attacks=[SWORD | {"kind": "slashing"}, SWORD | {"name": "mace", "kind": "crushing"}])
    picks = [best(Table(hero, npc(armor=armor, count=2), options=["weapon-distinctions"])).weapon for armor in (0, 1)]
    assert picks == [0, 1]


def on_a_grid(rows, heroes, foes):
    return Table(heroes, foes, map={"grid": rows, "legend": {"a": "a"}})


def test_on_a_grid_it_knocks_a_foe_into_a_chasm():
    assert best(on_a_grid(["a._"], pc(attacks=[{"damage": 6}]), npc(zone="B1", health=100))).call.boon == "knock back"


def test_on_a_grid_it_steps_up_to_strike_and_walks_round_a_wall():
    stepping = best(on_a_grid(["a...."], npc(name="Hunter"), npc(zone="E1", movement="none")))
    assert (type(stepping), stepping.step) == (Attack, 2)
    assert isinstance(best(on_a_grid(["a#.", *[".#."] * 4, "..."], npc(name="Hunter"), npc(zone="C1"))), Move)


def test_on_a_grid_it_fights_whoever_blocks_the_way_to_its_goal():
    heroes = {"zone": "A1", "goal": {"reach": "H1"}, "members": [pc()]}
    assert isinstance(best(on_a_grid(["a......."], heroes, npc(zone="B1"))), Attack)


def test_on_a_grid_an_archer_with_a_shot_stays_back():
    attack = best(on_a_grid(["a......."], pc(attacks=[BOW]), npc(zone="H1", movement="none")))
    assert (type(attack), attack.step) == (Attack, -1)


def test_basic_bids_a_point_for_each_level_whatever_its_effort_score():
    table = Table(pc(might=4), npc(), rules="streamlined")
    assert table.asks(Basic(2, 1)) == Attack(0, 1, 0, 2, 1)
    assert table.asks(Basic(2, 2)) == Attack(0, 1)


@pytest.mark.parametrize(
    "option", ["modify-abilities", "extended-range", "choose-to-roll", "weapon-distinctions", "major-d6"]
)
def test_an_option_that_has_no_bearing_on_a_fight_changes_no_choice(option):
    hero = pc(count=2, effort=0, armor=1)
    fight = scenario(
        hero, {"zone": "b", "members": [npc(6, health=20), npc(4, name="Other", health=9)]}, map=row("short")
    )
    fight["teams"]["foes"]["members"][0]["levels"] = {"attack": 9, "speed defense": 3}
    agents = dict.fromkeys(fight["teams"], "tactical")
    for seed in range(4):
        plain, other = (
            affray.run(affray.load(fight, options=each), seed=seed, agents=agents) for each in ([], [option])
        )
        assert plain.events == other.events
