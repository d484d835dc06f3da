"""D3 to D9, and flight."""

import pytest
from table import BOW, SWORD, Table, npc, pc, row

from affray import Attack, Boon, Move, Pass

SHOT, SWING = Attack(0, 1, 1), Attack(0, 1, 0)


def field(link="short", *, hero=None, foe=None, a=None, b=None, **top):
    """A PC with a sword and a bow at a, and a level 3 foe at b."""
    armed = pc(**{"attacks": [SWORD, BOW], **(hero or {})})
    return Table(armed, npc(**{"zone": "b", **(foe or {})}), map=row(link, a=a or {}, b=b or {}), **top)


def hindrance(table, attack):
    return table.turn(attack, 2).needs[0] // 3 - 3


def melee_and_ranged(**where):
    return hindrance(field("immediate", **where), SWING), hindrance(field(**where), SHOT)


def test_cover_hinders_ranged_attacks_and_full_cover_stops_them():
    assert melee_and_ranged(b={"cover": True}) == (0, 1)
    assert hindrance(field(["short", {"cover": True}]), SHOT) == 1
    assert "full cover" in field(b={"cover": "full"}).refusal(SHOT)
    assert "full cover" in field(["short", {"cover": "full"}]).refusal(SHOT)
    assert field(a={"cover": "full"}, foe={"zone": "a"}).refusal(SHOT) is None


def test_higher_ground_eases():
    assert (melee_and_ranged(a={"elevation": 1}), melee_and_ranged(b={"elevation": 1})) == ((-1, -1), (0, 0))


def test_a_prone_target_eases_melee_and_hinders_ranged_attacks():
    assert melee_and_ranged(foe={"conditions": "prone"}) == (-1, 1)


def test_surprise_eases_two_or_one_and_only_the_first_attack():
    assert (melee_and_ranged(foe={"unaware": True}), melee_and_ranged(foe={"unaware": "on guard"})) == (
        (-2, -2),
        (-1, -1),
    )
    for table in (field(foe={"unaware": "on guard"}), field(hero={"conditions": "hidden"})):
        assert [hindrance(table, SHOT) for _ in range(2)] == [-1, 0]


@pytest.mark.parametrize(("link", "steps"), [("24 m", 0), ("25 m", 1), ("30 m", 1)])
def test_extreme_range_is_the_last_fifth_on_links_in_metres(link, steps):
    assert hindrance(field(link), SHOT) == steps


def test_links_named_by_band_have_no_extreme_range():
    table = Table(pc(attacks=[{"damage": 1, "range": "short"}]), npc(zone="c"), map=row("short", "immediate"))
    assert hindrance(table, SWING) == 0


@pytest.mark.parametrize(
    ("zone", "steps"),
    [
        ({"light": "dim"}, (1, 1)),
        ({"light": "very dim"}, (1, 2)),
        ({"light": "dark"}, (4, 4)),
        ({"mist": True}, (0, 1)),
        ({"mist": "dense"}, (1, 4)),
    ],
)
def test_light_and_mist_count_where_the_target_stands(zone, steps):
    assert melee_and_ranged(b=zone) == melee_and_ranged(environment=zone) == steps
    assert melee_and_ranged(a=zone) == melee_and_ranged(b=zone, hero={"senses": "dark sight"}) == (0, 0)


def test_they_hinder_npcs_alike():
    assert field("immediate", a={"light": "dim"}).turn(Attack(1, 0), 20).needs == [6]


def test_an_invisible_target_is_as_darkness_and_a_hiding_one_hinders_ranged_attacks():
    unseen = {"conditions": "invisible"}
    assert melee_and_ranged(foe=unseen, b={"light": "dark"}) == melee_and_ranged(
        foe=unseen, hero={"senses": "dark sight"}
    )
    assert (melee_and_ranged(foe=unseen), melee_and_ranged(foe=unseen, hero={"senses": "true sight"})) == (
        (4, 4),
        (0, 0),
    )
    assert melee_and_ranged(foe={"conditions": "hidden"}) == (0, 1)


def test_without_other_senses_only_a_lucky_shot_can_be_made():
    table = field(b={"light": "dark"}, hero={"senses": "sight only", "xp": 1})
    lucky = Attack(0, 1, 1, lucky=True)
    assert "impossible to see" in table.refusal(SHOT)
    assert (hindrance(table, lucky), table[0].xp, "1 XP" in table.refusal(lucky)) == (4, 0, True)


def test_deep_water_hinders_attacks_but_not_the_aquatic():
    assert melee_and_ranged(a={"water": "deep"}) == (1, 1)
    assert melee_and_ranged(a={"water": "underwater"}, hero={"aquatic": True}) == (0, 0)
    assert field(b={"water": "deep"}, hero={"aquatic": True}).turn(Move(0, 1)).zone() == "b"


@pytest.mark.parametrize(("kind", "steps"), [("stabbing", 1), ("slashing", 2), ("crushing", 2)])
def test_underwater_melee(kind, steps):
    table = field("immediate", a={"water": "underwater"}, hero={"attacks": [{**SWORD, "kind": kind}]})
    assert hindrance(table, SWING) == steps


def test_underwater_ranges_are_a_band_shorter_and_bows_do_not_work():
    sunk = {"a": {"water": "underwater"}, "hero": {"attacks": [BOW, {**BOW, "name": "spear gun", "underwater": True}]}}
    assert "underwater" in field(**sunk).refusal(SWING)
    assert hindrance(field(**sunk), SHOT) == 1
    assert "out of reach" in field("long", **sunk).refusal(SHOT)


def test_a_target_that_made_a_long_move_is_hindered_to_hit():
    def after_moving_to(zone):
        table = Table(pc(attacks=[BOW]), npc(movement="long"), map=row("short", "short"))
        return hindrance(table.turn(Move(1, zone)), SWING), hindrance(table.turn(Pass(1)), SWING)

    assert (after_moving_to(1), after_moving_to(2)) == ((0, 0), (1, 0))


def test_a_moving_mount_or_a_shaking_floor_hinders():
    rider = {"mounted": True, "movement": "long"}
    assert (hindrance(field(hero=rider), Attack(0, 1, step=1)), hindrance(field(hero=rider), SHOT)) == (1, 0)
    assert melee_and_ranged(a={"shaking": True}) == (1, 1)


def under(gravity, link="short", **where):
    return field(link, environment={"gravity": gravity}, **where)


def test_low_gravity():
    assert under("low", "long").turn(Move(0, 1, run=True), 2).needs == [9]
    assert under("low", "very long").refusal(SHOT) is None
    heavy = [{"weight": "heavy"}, {"weight": "heavy", "damage": 2}]
    assert [under("low", "immediate", hero={"attacks": heavy}).turn(each, 9).lost(1) for each in (SWING, SHOT)] == [
        4,
        1,
    ]


def test_high_gravity():
    assert melee_and_ranged(environment={"gravity": "high"}) == (1, 1)
    assert hindrance(under("high", "immediate", hero={"attacks": [{"damage": 1, "stat": "intellect"}]}), SWING) == 0
    assert "out of reach" in under("high", "long").refusal(SHOT)
    assert under("high").turn(Move(0, 1)).zone() == "a"


def test_zero_gravity():
    assert hindrance(under("zero", "very long"), SHOT) == 1


@pytest.mark.parametrize(("hazard", "damage"), [("minor fire", 3), ("major fire", 6), ({"damage": 2}, 2)])
def test_a_hazard_deals_ambient_damage_each_round(hazard, damage):
    assert field(a={"hazard": hazard}, hero={"armor": 3}).turn(Pass(0)).turn(Pass(0)).lost(0) == 2 * damage


def test_knock_back_pushes_the_target_over_a_drop_or_into_a_hazard():
    shove = {"answers": [Boon(0, "knock back")]}
    fallen = field(foe={"zone": "a", "armor": 4}, a={"drop": "10 m", "drop_to": "b"}).turn(SWING, 19, **shove)
    burnt = field("immediate", foe={"zone": "a", "armor": 4}, b={"hazard": "major fire"}).turn(SWING, 19, **shove)
    assert [(table.zone(1), table.lost(1)) for table in (fallen, burnt)] == [("b", 3), ("b", 6)]


def test_a_flier_crosses_anything_and_is_out_of_melee_except_after_it_swoops():
    table = field(["short", {"walk": False}], foe={"flying": True}, a={"terrain": "difficult"}).turn(Move(1, 0))
    assert (table.zone(1), "flying" in table.refusal(SWING), table.refusal(SHOT)) == ("a", True, None)
    assert table.turn(Attack(1, 0), 20).refusal(SWING) is None
    assert "flying" in table.turn(Pass(1)).refusal(SWING)
