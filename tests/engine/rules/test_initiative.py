"""B1 and B2."""

from table import Table, npc, pc


def test_those_who_beat_the_target_number_go_before_the_npcs():
    assert Table([pc(), pc(), pc()], npc(2), initiative=True).initiative(8, 15, 4) == [0, 1, 3, 2]


def test_equalling_the_target_number_is_not_enough():
    assert Table([pc(), pc()], npc(2), initiative=True).initiative(6, 7) == [1, 2, 0]


def test_the_roll_is_against_the_highest_enemy():
    foes = [npc(1), npc(2, levels={"initiative": 4})]
    assert Table([pc(), pc(), npc(9)], foes, initiative=True).initiative(12, 13) == [1, 2, 3, 4, 0]


def test_training_assets_and_effort_apply():
    table = Table(pc(skills={"initiative": "trained"}, assets={"initiative": 1}), npc(5), initiative=True)
    assert (table.initiative(7, efforts=[1]), table.needs, table.pools()) == ([0, 1], [7], (20, 17, 20))


def test_a_20_has_no_special_result():
    table = Table(pc(), npc(5), initiative=True)
    table.initiative(20, efforts=[1])
    assert table.pools() == (20, 17, 20)


def test_with_no_npcs_the_order_is_by_roll_and_ties_by_a_die():
    table = Table([pc(), pc(skills={"initiative": "trained"})], pc(), initiative=True)
    assert table.initiative(9, 10, 9, 3, 14) == [1, 2, 0]


def test_with_no_pcs_teams_go_by_highest_level_and_ties_by_a_die():
    assert Table([npc(1), npc(3)], npc(4), initiative=True).initiative() == [2, 0, 1]
    assert Table([npc(1), npc(3)], npc(3), initiative=True).initiative(5, 5, 9, 2) == [0, 1, 2]


def test_with_group_initiative_one_winner_puts_all_the_pcs_first():
    def order(*rolls):
        return Table([pc(), pc()], npc(2), options=["group-initiative"], initiative=True).initiative(*rolls)

    assert (order(2, 7), order(2, 6)) == ([0, 1, 2], [2, 0, 1])
