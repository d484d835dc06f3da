import pytest
from invent import invent_scenario
from table import npc, pc, scenario

import affray
from affray.agents.at_random import Random
from affray.agents.basic import Basic

DUEL = scenario({"members": pc(), "agent": {"name": "basic", "defense": 1}}, npc(4, health=20))


def paused_at_a_defense(seed):
    encounter = affray.start(DUEL, seed=seed)
    while not getattr(encounter.question, "is_defense", False):
        encounter.act(Basic().choose(encounter.question))
    return encounter


def test_a_fight_paused_at_a_defense_goes_through_the_store_to_the_same_end(store_path):
    paused = paused_at_a_defense(seed=5)
    with affray.Store(store_path) as store:
        store.save(paused)
    with affray.Store(store_path) as store:
        loaded = store.get(paused.id)
        assert (loaded.is_over, loaded.question.is_defense, loaded.question.me.name) == (False, True, "Hero")
        loaded.act(affray.Defend(0, effort=1))
        store.save(loaded)
    with affray.Store(store_path) as store:
        reloaded = store.get(paused.id)
        assert reloaded.events[len(paused.events)] == affray.Defend(0, effort=1)
        reloaded.advance([Basic(defense=1), Basic()])
        store.save(reloaded)
        finished = store.get(paused.id)

    unbroken = affray.run(DUEL, seed=5)
    assert (finished.is_over, finished.question) == (True, None)
    assert finished.events == unbroken.events
    assert finished.state.to_dict() == unbroken.state.to_dict()


@pytest.mark.parametrize("seed", range(12))
def test_pausing_at_every_question_changes_nothing(seed):
    encounter = affray.start(invent_scenario(seed), seed=seed)
    while question := encounter.question:
        encounter.act(Random().choose(question))
    assert encounter.events == affray.run(invent_scenario(seed), seed=seed).events


@pytest.mark.parametrize(
    ("choice", "reason"),
    [
        (affray.Attack(0, 1), "must first choose Effort for a speed defense roll"),
        (affray.Defend(1), "Hero must first"),
        (affray.Defend(0, 2), "Effort score of 1"),
        ("dodge", "not a choice"),
    ],
)
def test_an_illegal_choice_is_refused_and_changes_nothing(choice, reason):
    encounter = paused_at_a_defense(seed=5)
    before = encounter.version, encounter.events, encounter.state.to_dict()
    with pytest.raises(affray.IllegalActionError, match=reason):
        encounter.act(choice)
    assert (encounter.version, encounter.events, encounter.state.to_dict()) == before


def test_nothing_can_be_done_after_the_end():
    with pytest.raises(affray.IllegalActionError, match="over"):
        affray.run(DUEL, seed=1).act(affray.Pass(0))


def test_the_state_handed_out_is_a_copy():
    encounter = paused_at_a_defense(seed=5)
    encounter.state.combatants[0].might = encounter.question.me.might = 1
    assert encounter.state.combatants[0].might == 20
