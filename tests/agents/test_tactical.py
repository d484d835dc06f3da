"""For each kind of action, a position where it is plainly best."""

import pytest
from table import BOW, SWORD, Table, npc, pc, row, scenario

import affray
from affray import (
    Attack,
    Attempt,
    Boon,
    Decide,
    Defend,
    Distract,
    Draw,
    Escape,
    Flee,
    Guard,
    Heal,
    Help,
    Move,
    Pass,
    Protect,
    Recover,
    Smash,
    Use,
    Wait,
)
from affray.agents.tactical.agent import Tactical
from affray.engine.base.terms import SPEED

MAUL = {"name": "maul", "weight": "heavy"}
RESTED = {"rests_used": 1}


def best(table, who=0, thrift=0.0, targeting=""):
    return table.asks(Tactical(thrift, targeting), who)


def last_answer(table, thrift=0.0):
    """To the last question that the scripted turn raised."""
    return Tactical(thrift).choose(table.script.asked[-1])


def test_it_takes_effort_that_edge_makes_free():
    attack = best(Table(pc(edge={"might": 3}), npc(count=2)))
    assert attack.effort + attack.damage_effort == 1


def test_it_keeps_its_points_when_effort_buys_little():
    assert best(Table(pc(attacks=[MAUL]), npc(1, count=2))) == Attack(0, 1)


@pytest.mark.parametrize(("foe", "efforts"), [(npc(7, count=2), (1, 0)), (npc(1, count=2, armor=4), (0, 1))])
def test_effort_goes_on_the_roll_against_the_nimble_and_on_damage_against_the_armored(foe, efforts):
    attack = best(Table(pc(edge={"might": 3}, attacks=[SWORD | {"damage": 12 if foe["level"] == 7 else 4}]), foe))
    assert (attack.effort, attack.damage_effort) == efforts


def test_it_pays_from_the_pool_that_has_the_edge():
    assert best(Table(pc(edge={"speed": 3}), npc(count=2))).stat == SPEED


def test_it_never_spends_its_way_down_the_track():
    table = Table(pc(**RESTED), npc(6, count=2)).wound(0, might=20, speed=16)
    choice = best(table)
    assert getattr(choice, "effort", 0) + getattr(choice, "damage_effort", 0) == 0


@pytest.mark.parametrize(("damage", "levels"), [(1, 0), (18, 1)])
def test_it_defends_with_effort_only_against_a_heavy_blow(damage, levels):
    table = Table(pc(might=60, speed=60, edge={"speed": 1}), npc(4, count=2, damage=damage)).turn(Attack(1, 0), 15)
    assert last_answer(table) == Defend(0, levels)


def test_it_finishes_the_wounded_and_prefers_the_dangerous():
    assert best(Table(pc(), npc(count=3)).wound(2, health=47)).target == 2
    assert best(Table(pc(), [npc(damage=1), npc(damage=9)])).target == 2


def test_it_switches_to_the_weapon_that_hurts():
    hero = pc(attacks=[MAUL, {"name": "torch", "damage": 3, "type": "fire"}])
    assert best(Table(hero, npc(count=2))).weapon == 0
    assert best(Table(hero, npc(count=2, health=6, immune="physical"))).weapon == 1


def test_an_area_is_for_crowds_and_not_for_friends():
    blast = {"name": "blast", "damage": 3, "area": True, "friendly_fire": True}
    assert best(Table(pc(attacks=[SWORD, blast]), npc(count=5))).weapon == 1
    assert best(Table([pc(attacks=[SWORD, blast]), pc(count=6)], npc(count=2))).weapon == 0


@pytest.mark.parametrize(
    ("foe", "boon"), [(npc(5, health=24, damage=30, immune="hampered"), "stun"), (npc(health=8), "damage")]
)
def test_a_stun_beats_four_damage_on_a_giant_but_not_on_a_foe_that_they_would_fell(foe, boon):
    table = Table(pc(count=4, attacks=[SWORD], effort=0, skills={"sword": "specialized"}), foe).turn(Attack(0, 4), 20)
    assert last_answer(table).boon == boon


@pytest.mark.parametrize(("damage", "calls"), [(9, True), (8, False)])
def test_it_calls_an_effect_only_with_a_blow_that_would_still_cost_a_point(damage, calls):
    party = [pc(effort=0, attacks=[{"damage": damage}]), pc(attacks=[{"damage": 60}])]
    chosen = best(Table(party, npc(1, health=600, levels={"attack": 6}, damage=12)))
    assert (isinstance(chosen, Attack) and chosen.call is not None) == calls


def test_it_knocks_a_foe_off_a_cliff():
    table = Table(pc(count=2), npc(health=30), map=row(a={"drop": "90 m"})).turn(Attack(0, 2), 19)
    assert last_answer(table) == Boon(0, "knock back")


def test_it_waits_for_a_charge_and_closes_with_an_archer():
    assert isinstance(best(Table(pc(), npc(zone="b"), map=row("short"))), Wait)
    choice = best(Table(pc(), npc(zone="b", attacks=[{"range": "long"}]), map=row("short")))
    assert 1 in (getattr(choice, "to", None), choice.step)


def test_it_runs_across_a_long_gap():
    assert best(Table(pc(), npc(zone="b", attacks=[{"range": "long"}]), map=row("long"))).run


def test_two_sides_that_would_both_rather_wait_still_fight():
    sides = ({"agent": "tactical", "zone": zone, "members": pc(might=8, speed=8)} for zone in "ab")
    assert affray.simulate(scenario(*sides, map=row("short")), 5, seed=1).draws == 0


def test_it_takes_cover_from_archers():
    ground = row("immediate", "short", b={"cover": True})
    foes = npc(4, count=3, zone="c", movement="none", attacks=[{"range": "long", "damage": 6}])
    assert best(Table(pc(attacks=[BOW]), foes, map=ground)).step == 1


def test_it_keeps_its_distance_from_a_slow_brute():
    choice = best(Table(pc(attacks=[BOW]), npc(5, damage=12, movement="immediate"), map=row("short")))
    assert 1 in (getattr(choice, "to", None), choice.step)


def test_it_leaves_a_fire():
    choice = best(Table(pc(), npc(zone="b"), map=row("immediate", a={"hazard": "major fire"})))
    assert (type(choice), choice.step) == (Attack, 1)


def test_one_who_cannot_hurt_the_foe_helps_one_who_can():
    table = Table([pc(effort=0, attacks=[]), pc(attacks=[{"damage": 30}], armor=20)], npc(5, wary=True, health=200))
    assert best(table) == Help(0, 1)


def test_it_distracts_a_foe_that_it_cannot_reach():
    foe = npc(4, damage=15, zone="b", attacks=[{"range": "short"}])
    table = Table([pc(attacks=[]), pc(attacks=[BOW], zone="c")], foe, map=row(["short", {"walk": False}], "short"))
    assert isinstance(best(table), Distract | Draw)
    table = Table(
        [pc(attacks=[], might=3, speed=3), pc(attacks=[BOW], zone="c")],
        foe,
        map=row(["short", {"walk": False}], "short"),
    )
    assert isinstance(best(table), Distract | Guard)


def test_the_nimble_draw_a_lone_foe_off_the_frail():
    nimble = pc(attacks=[], shield=True, skills={"speed defense": "specialized"})
    table = Table([nimble, pc(might=6, speed=6, attacks=[MAUL])], npc(3, damage=12, attacks=[{"range": "short"}]))
    assert best(table) == Draw(0, 2)


def test_it_guards_the_frail_against_a_crowd():
    guard = pc(armor=9, attacks=[], skills={"guarding": "specialized"})
    assert best(Table([guard, pc(might=9, speed=9, attacks=[MAUL])], npc(count=4, damage=6))) == Guard(0, 1)


def test_it_stands_ready_to_take_a_shot_and_takes_it():
    foes = npc(2, count=3, wary=True, zone="b", attacks=[{"range": "short", "damage": 8, "level": 6}])
    table = Table(
        [pc(armor=9, attacks=[]), pc(might=6, speed=6, attacks=[BOW])], foes, map=row(["short", {"walk": False}])
    )
    assert best(table) == Protect(0)
    assert last_answer(table.turn(Protect(0)).turn(Attack(2, 1), 2)) == Decide(0, True)


def test_it_guards_itself_when_it_need_only_last():
    table = Table({"members": pc(), "goal": {"hold_out": 1}}, npc(4, damage=30, health=500))
    assert isinstance(best(table), Guard | Distract)


def test_it_rests_when_badly_hurt_and_not_when_fresh():
    table = Table(pc(tier=6, effort=0), npc(count=2, damage=2))
    assert isinstance(best(table), Attack)
    assert best(table.wound(0, might=20)) == Recover(0)


def test_it_gets_a_fallen_ally_up():
    choice = best(Table([pc(), pc(attacks=[MAUL])], npc(4, damage=9, health=15)).wound(1, might=20, speed=20))
    assert (type(choice), choice.target) == (Heal, 1)


def test_it_leaves_a_fallen_ally_lying_rather_than_get_them_killed_in_a_won_fight():
    table = Table([pc(count=3), pc(intellect=4)], npc(4, damage=9, health=15)).wound(3, might=20, speed=20)
    assert isinstance(best(table), Attack)


def test_it_uses_a_buff_early_and_not_on_a_dying_foe():
    hero = pc(abilities={"name": "fury", "effects": {"buff": "furious", "extra_damage": 8}})
    assert best(Table(hero, npc(count=2))) == Use(0, 1, 0)
    assert isinstance(best(Table(hero, npc(health=1))), Attack)


@pytest.mark.parametrize(
    ("foe", "thrift", "spent"),
    [(npc(2, health=9), 0.0, True), (npc(2, health=9), 0.5, False), (npc(5, count=3, health=12), 0.5, True)],
)
def test_thrift_keeps_a_cypher_for_a_fight_that_needs_it(foe, thrift, spent):
    hero = pc(cyphers={"name": "bomb", "damage": 12, "area": True})
    assert (best(Table(hero, foe), thrift=thrift).weapon == 1) == spent


@pytest.mark.parametrize(("die", "thrift", "accepts"), [(2, 0.0, True), (15, 0.0, False), (2, 1.0, False)])
def test_it_rerolls_only_a_failure_and_only_if_it_can_spare_the_xp(die, thrift, accepts):
    table = Table(pc(xp=1), npc(2, health=12)).turn(Attack(0, 1), die)
    assert last_answer(table, thrift) == Decide(0, accepts)


def test_it_breaks_a_crushing_hold_and_picks_up_its_weapon():
    grip = {"damage": 1, "effects": {"condition": "held", "each_round": {"damage": 9}}}
    assert best(Table(pc(might=60), npc(2, attacks=[grip])).turn(Attack(1, 0), 2)) == Escape(0)
    assert best(Table(pc(conditions="disarmed"), npc())) == Escape(0, "disarmed")


def test_it_works_toward_its_goal():
    def table(goal, **top):
        return Table({"members": pc(), "goal": goal}, npc(5, health=200), map=row("short"), **top)

    lever = {"name": "lever", "stat": "might", "difficulty": 2}
    assert isinstance(best(table({"task": "lever"}, tasks=lever)), Attempt)
    assert best(table({"task": "lever"}, tasks=lever | {"zone": "b"})) == Move(0, 1)
    assert isinstance(best(table({"break": "idol"}, objects={"name": "idol", "zone": "a", "level": 2})), Smash)
    assert best(table({"reach": "b"})) == Move(0, 1)
    assert (
        best(Table({"members": pc(), "goal": {"fell": "Chief"}}, [npc(damage=6, count=3), npc(name="Chief")])).target
        == 4
    )


def test_one_who_takes_wing_halfway_across_a_bog_goes_on():
    bog = row(["15 m", {"terrain": "difficult"}])
    table = Table(npc(abilities={"effects": "flying"}), pc(zone="b"), map=bog).turn(Move(0, 1)).turn(Use(0, 1, 0))
    choice = best(table)
    assert 1 in (getattr(choice, "to", None), choice.step)


def test_a_goal_that_cannot_be_walked_to_is_let_go():
    table = Table({"members": pc(), "goal": {"reach": "b"}}, npc(), map=row(["long", {"walk": False}]))
    turn = affray.TurnQuestion(table.state, table[0], table.dice)
    assert not any(isinstance(choice, Move) for choice, _ in Tactical().ranked(turn, True))


def test_it_runs_from_a_lost_fight_unless_it_has_no_thrift_or_no_roll_would_get_it_away():
    lost, cornered = (Table(pc(), npc(level, count=3, health=90)) for level in (6, 9))
    assert best(lost, thrift=0.5) == Flee(0)
    assert Flee(0) not in (best(lost), best(cornered, thrift=0.5))


def test_it_gives_up_a_hard_fight_sooner_than_it_leaves_a_fallen_friend():
    def runs(table):
        return [best(table(health), thrift=0.5) == Flee(0) for health in range(10, 200, 10)].count(True)

    alone = runs(lambda health: Table(pc(), npc(4, health=health)).wound(0, might=20))
    with_a_friend_down = runs(
        lambda health: Table(pc(count=2), npc(4, health=health)).wound(0, might=20).wound(1, might=20, speed=20)
    )
    assert alone > with_a_friend_down > 0


def test_it_does_not_run_from_foes_whom_its_goal_does_not_ask_it_to_beat():
    foes = [npc(5, count=2, health=40), npc(1, name="Chief", health=2)]
    party = {"members": pc(), "goal": {"fell": "Chief"}}
    assert best(Table(pc(), foes).wound(0, might=20), thrift=0.5) == Flee(0)
    assert best(Table(party, foes).wound(0, might=20), thrift=0.5).target == 3


def test_it_uses_effort_when_a_plain_blow_would_do_nothing():
    knife = pc(count=2, might=18, speed=14, effort=2, extra_armor=1, attacks=[{"weight": "light"}])
    assert best(Table(knife, npc(3, count=3, armor=3, health=9)), thrift=0.5).damage_effort > 0


def test_the_debilitated_pass():
    assert best(Table(pc(count=2), npc()).wound(0, might=20, speed=20)) == Pass(0)


def test_content_is_judged_by_what_it_does_and_not_by_its_name():
    weapons = [{"name": "doom", "damage": 1}, {"name": "tickle", "damage": 0, "effects": {"steps_down": 2}}]
    assert best(Table(pc(count=2), npc(attacks=weapons)), 2).weapon == 1


@pytest.mark.parametrize(("rule", "target"), [("weakest", 2), ("nearest", 1), ("most dangerous", 3)])
def test_targeting(rule, target):
    foes = [npc(), npc(zone="b", health=9), npc(zone="b", damage=9)]
    assert best(Table(pc(attacks=[BOW]), foes, map=row("short")), targeting=rule).target == target


def test_spread_and_random_targeting_share_out_the_attacks():
    table = Table(npc(count=3), pc(count=3))
    assert [best(table, who, targeting="spread").target for who in range(3)] == [3, 4, 5]
    fight = affray.run(scenario({"agent": {"targeting": "random"}, "members": npc(health=500)}, pc(count=3)), seed=1)
    assert len({event.target for event in fight.events[:150] if isinstance(event, Attack) and event.who == 0}) == 3


@pytest.mark.parametrize(("temperament", "targets"), [("cunning", [3, 3]), ("mindless", [2, 3]), ("beast", [2, 3])])
def test_only_the_cunning_focus_their_attacks(temperament, targets):
    table = Table(npc(count=2, temperament=temperament), pc(count=2)).wound(3, might=15)
    assert [best(table, who).target for who in range(2)] == targets


def test_a_beast_turns_on_the_badly_wounded_and_the_mindless_do_not():
    def target(temperament):
        return best(Table(npc(temperament=temperament), pc(count=2)).wound(2, might=20, speed=15)).target

    assert (target("beast"), target("mindless")) == (2, 1)


def test_the_ruthless_finish_the_fallen():
    assert best(Table(npc(ruthless=True), pc(count=2)).wound(2, might=20, speed=20)).target == 2


def test_results_print_the_thrift():
    result = affray.simulate("three-bears", 1, seed=1, agents={"party": "tactical:thrift=0.25"})
    assert result.agents["party"] == {"name": "tactical", "thrift": 0.25}
    assert "thrift 0.25" in result.assumptions[0]


def test_a_harmless_foe_that_only_effort_can_hit_is_felled_in_the_end():
    party = {"agent": "tactical", "members": pc(count=3, tier=3, might=40, armor=9, attacks=[MAUL])}
    result = affray.simulate(scenario(party, npc(4, health=6, conditions="invisible")), 5, seed=1)
    assert result.teams["party"].wins == 5


@pytest.mark.parametrize("ending", [{"remove": "rot"}, {"knock_back": True}, {"to": "allies", "remove": "grip"}])
def test_it_can_value_a_condition_that_ends_itself(ending):
    each_round = {"defense": "might", "damage": 1, "otherwise": ending}
    rot = [{"curse": "rot", "each_round": each_round}, {"condition": "held", "each_round": each_round}]
    fight = scenario(
        {"agent": "tactical", "members": [pc(), pc()]},
        {"agent": "tactical", "members": [npc(attacks={"effects": rot})]},
    )
    assert affray.simulate(fight, 3, seed=1).draws == 0
