"""D1 and D2."""

import pytest
from table import Table, npc, pc, row

from affray import Attack, Move


def reaches(band, *distances):
    layout = row(*distances)
    table = Table(pc(attacks=[{"damage": 1, "range": band}]), npc(zone=list(layout["zones"])[-1]), map=layout)
    return table.refusal(Attack(0, 1)) is None


def turns_to_cross(*distances, mover=None, **zones):
    table = Table(mover or pc(), npc(movement="none"), map=row(*distances, **zones))
    for turns in range(1, 50):
        if table.turn(Move(0, len(distances)))[0].zone == len(distances):
            return turns
    return None


@pytest.mark.parametrize(("band", "metres"), [("immediate", 3), ("short", 15), ("long", 30), ("very long", 150)])
def test_the_bands(band, metres):
    assert (reaches(band, f"{metres} m"), reaches(band, f"{metres}.01 m")) == (True, False)


@pytest.mark.parametrize(("band", "metres"), [("immediate", 3), ("short", 12), ("long", 24), ("very long", 60)])
def test_the_length_of_a_link_named_by_band(band, metres):
    assert Table(pc(), npc(), map=row(band)).state.arena.board.route(0, 1).distance == 100 * metres


def test_two_short_links_are_long():
    assert (reaches("short", "short", "short"), reaches("long", "short", "short")) == (False, True)


def test_distance_is_the_shortest_path():
    layout = row("short", "short")
    layout["links"].append(["a", "c", "5 m"])
    assert Table(pc(), npc(), map=layout).state.arena.board.route(0, 2).distance == 500


def test_a_link_may_block_sight_or_walking_or_run_one_way():
    assert not reaches("long", ["short", {"sight": False}])
    assert reaches("long", ["short", {"walk": False}])
    assert "no way on foot" in Table(pc(), npc(), map=row(["short", {"walk": False}])).refusal(Move(0, 1))
    table = Table(pc(), npc(), map=row(["short", {"one_way": True}])).turn(Move(0, 1))
    assert "no way on foot" in table.refusal(Move(0, 0))


@pytest.mark.parametrize(("distance", "turns"), [("15 m", 1), ("16 m", 2), ("long", 2), ("very long", 4)])
def test_a_long_link_is_cut_into_equal_stretches(distance, turns):
    assert turns_to_cross(distance) == turns


def test_a_waypoint_is_a_place_at_its_share_of_the_distance():
    table = Table(pc(), npc(zone="b"), map=row("20 m")).turn(Move(0, 1))
    assert (table.zone(), table.state.route(table[0], table[1]).distance) == ("a to b 1/2", 1000)


def test_a_mover_too_slow_for_a_stretch_keeps_its_progress():
    assert turns_to_cross("short", mover=npc(movement="immediate")) == 4


@pytest.mark.parametrize(
    ("zone", "turns"), [({"terrain": "rough"}, 1), ({"terrain": "difficult"}, 2), ({"water": "deep"}, 4)]
)
def test_bad_ground_hinders_move_rolls_and_the_worst_lengthens_the_way(zone, turns):
    assert turns_to_cross("short", b=zone) == turns_to_cross(["short", zone]) == turns
    assert Table(pc(), npc(), map=row("short", b=zone)).turn(Move(0, 1, run=True), 2).needs == [15]


def test_terrain_does_not_lengthen_range():
    assert reaches("short", ["short", {"water": "deep"}])
