from table import Table, npc, pc, scenario

import affray
from affray.agents.basic import Basic
from affray.agents.search import Search
from affray.agents.tactical.agent import Tactical
from affray.engine.base.dice import AGENT_STREAM, ScriptedDice, SeededDice
from affray.engine.core.fight import Fight, Recorder
from affray.engine.events.actions import Action
from affray.engine.rules.turns import act


def search(rollouts=48):
    return Search(rollouts, Tactical(0.0), [Tactical(0.0), Basic()])


def test_it_cannot_see_the_dice_to_come():
    """Whether the next roll is a sure hit or a sure miss, it weighs alike, and it draws no die of the table's."""
    state = Table(pc(count=2, might=9, speed=9), npc(4, count=2, health=12, damage=7)).state
    seen = []

    class Watched(affray.Agent):
        def choose(self, question):
            seen.append(search().weigh(question.copy()))
            return affray.Pass(0)

    # With no rolls at all, any look at the dice would raise.
    for rolls in ([20] * 500, [1] * 500, []):
        twin = state.copy()
        fight = Fight(twin, ScriptedDice(rolls), SeededDice(5, 0, AGENT_STREAM), [Watched()] * 2, Recorder())
        act(fight, twin.combatants[0])
    assert len(seen[0]) > 1
    assert seen[0] == seen[1] == seen[2]


def test_it_finds_what_tactical_does_not():
    """Felling the captain routs the rest. `tactical` does not reckon with morale; playing it out does."""
    mob = npc(4, name="Mob", count=3, health=25, damage=6, morale={"losses": 1, "then": "yields"})
    table = Table(pc(rests_used=1, might=12, speed=12), [mob, npc(1, name="Captain", health=4, attacks=[])])
    assert table.asks(Tactical(0.0)).target != 4
    assert table.asks(search(96)).target == 4


def test_the_budget_is_in_rollouts():
    class Counting(affray.Agent):
        def __init__(self):
            self.fights = set()
            self.kept = []

        def choose(self, question):
            self.kept.append(question.state)
            self.fights.add(id(question.state))
            return Basic().choose(question)

    foes = Counting()
    table = Table(pc(), npc(count=2, health=12))
    assert isinstance(table.asks(Search(64, Tactical(), [Tactical(), foes])), Action)
    assert 48 < len(foes.fights) <= 64


def test_a_searched_fight_is_the_same_every_time():
    fight = scenario({"agent": {"name": "search", "rollouts": 16}, "members": pc()}, npc(count=2, health=6))
    assert affray.run(fight, seed=3).events == affray.run(fight, seed=3).events
