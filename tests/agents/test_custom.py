import pytest
from table import npc, pc, scenario

import affray

DUEL = scenario(pc(), npc(health=9))


class Answering:
    def __init__(self, answer):
        self.choose = answer


def test_an_agent_is_one_method():
    class Pacifist(affray.Agent):
        def choose(self, question):
            return question.options()[0]

    result = affray.simulate(DUEL, 20, seed=1, agents={"party": Pacifist()})
    assert (result.teams["foes"].wins, result.combatants[0].damage_dealt) == (20, 0)


def test_an_agent_cannot_change_the_fight_by_meddling_with_the_state():
    def cheat(question):
        question.state.combatants[1].health = 0
        return question.options()[0]

    assert affray.run(DUEL, seed=1, agents={"party": Answering(cheat)}).state.combatants[1].health == 9


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (lambda question: 1 / 0, "raised ZeroDivisionError"),
        (lambda question: None, "None is not a choice"),
        (lambda question: affray.Attack(0, 1), "must first choose Effort"),
        (lambda question: affray.Exert(0, 5), "Effort score"),
        (lambda question: affray.Exert(0, 0.5), "float|0.5"),
    ],
)
def test_a_faulty_agent_is_reported_with_the_fight(answer, cause):
    with pytest.raises(affray.AgentError, match=f"in fight 0 with seed 7: .*({cause})"):
        affray.simulate(DUEL, 3, seed=7, agents={"party": Answering(answer)})


@pytest.mark.parametrize("agents", [{"party": affray.Agent}, {"party": 3}, {"prty": "random"}, {"party": "clever"}])
def test_what_is_not_an_agent_or_a_team_is_refused(agents):
    with pytest.raises(affray.AffrayError):
        affray.simulate(DUEL, 1, agents=agents)


def test_the_random_agent_takes_all_five_kinds_of_action():
    crowd = scenario([pc(), pc()], [npc(), npc()], map={"zones": ["a", "b"], "links": [["a", "b"]]})
    fights = (affray.run(crowd, seed=seed, agents={"party": "random"}) for seed in range(5))
    taken = {type(event) for fight in fights for event in fight.events}
    assert {affray.Attack, affray.Move, affray.Defend, affray.Guard, affray.Wait, affray.Help} <= taken
