"""What a command costs as a fight grows, in lines of Python run and in bytes. No clock is read."""

import pytest
from counting import work
from table import npc, pc, row, scenario

import affray
from affray.lab.odds.win_chances import chances_in
from affray.lab.parallel.runner import Runner
from affray.replays.encounter import Encounter
from affray.reports.viewer.page import viewer_page

SLACK = 1.3


def slog(rounds):
    """Nobody can fall before time runs out."""
    return affray.run(scenario(pc(might=900), npc(health=900, damage=1), max_rounds=rounds), seed=1)


def brawl(teams, **top):
    sides = {f"t{n}": {"agent": "basic", "members": npc(name=f"Foe {n}", health=6)} for n in range(teams)}
    return {"teams": sides, **top}


def page_of(fight):
    return viewer_page([fight], None, 0, 0, Runner())


def test_the_chance_to_win_costs_in_step_with_a_fights_length():
    short, long = (work(chances_in, slog(rounds), 1, Runner()) for rounds in (15, 60))
    assert long < SLACK * 4 * short


def test_no_fight_is_played_on_for_a_team_that_is_past_saving():
    def cost(rounds):
        rivals = [npc(6, name=name, health=900, damage=2) for name in ("One", "Other")]
        fight = affray.run(scenario(npc(1, health=1), *rivals, max_rounds=rounds), seed=1)
        return work(chances_in, fight, 6, Runner()) - work(chances_in, fight, 1, Runner())

    assert cost(60) < SLACK * cost(10)


@pytest.mark.parametrize(
    "task",
    [
        lambda fight: Encounter.written_as(fight.transcript),
        affray.narrate,
        page_of,
    ],
    ids=["opening", "telling", "showing"],
)
def test_an_event_costs_no_more_among_many_teams(task):
    two, few, many = (affray.run(brawl(teams, map=row()), seed=1) for teams in (2, 10, 80))

    def cost(fight):
        """Of an event, beyond what any fight costs."""
        return (work(task, fight) - work(task, two)) / (len(fight.events) - len(two.events))

    task(two)
    assert cost(many) < SLACK * cost(few)


def test_a_page_grows_in_step_with_the_teams():
    two, few, many = (affray.run(brawl(teams), seed=1) for teams in (2, 10, 60))

    def bytes_an_event(fight):
        return (len(page_of(fight)) - len(page_of(two))) / (len(fight.events) - len(two.events))

    assert bytes_an_event(many) < SLACK * bytes_an_event(few)
