"""A fight played one turn at a time, with scripted rolls and choices. A roll left unused fails the test."""

import affray
from affray.engine.base.dice import ScriptedDice, SeededDice
from affray.engine.base.steps import NO_STEPS
from affray.engine.base.terms import TRACK
from affray.engine.core.fight import Fight, Recorder
from affray.engine.events import plain_events
from affray.engine.model.state import State
from affray.engine.rules import rounds
from affray.engine.rules.initiative import roll_initiative
from affray.engine.rules.turns import take_turn
from affray.engine.start import build_arena

SWORD = {"name": "sword", "weight": "medium"}
KNIFE = {"name": "knife", "weight": "light"}
MAUL = {"name": "maul", "weight": "heavy"}
BOW = {"name": "bow", "weight": "medium", "range": "long"}


def pc(**sheet):
    return {"name": "Hero", "might": 20, "speed": 20, "intellect": 20, "attacks": [SWORD], **sheet}


def npc(level=3, **sheet):
    return {"name": "Foe", "level": level, "health": 50, **sheet}


def table_2026(*teams, **top):
    return Table(*teams, rules="cypher-2026", **top)


def row(*distances, **zones):
    """A map of zones a, b, c... in a line."""
    names = "abcdefgh"[: len(distances) + 1]
    links = [[names[n], names[n + 1], *([d] if isinstance(d, str) else d)] for n, d in enumerate(distances)]
    return {"zones": {name: zones.get(name, {}) for name in names}, "links": links}


def scenario(party, foes, *others, **top):
    """Everyone starts in zone a, played by basic. A team is a member, a list of members or a whole team."""
    teams = {}
    for name, team in zip(("party", "foes", "third", "fourth"), (party, foes, *others), strict=False):
        whole = isinstance(team, dict) and "members" in team
        teams[name] = {"zone": "a", "agent": "basic", **(team if whole else {"members": team})}
    return {"map": row(), "teams": teams, **top}


class _Script(affray.Agent):
    def __init__(self):
        self.actions, self.efforts, self.answers, self.asked = [], [], [], []
        self.plans = None  # for a whole round: by their timing, the actions that are yet to be taken

    def choose(self, question):
        self.asked.append(question.copy())
        if isinstance(question, affray.EffortQuestion):
            effort = self.efforts.pop(0) if self.efforts else 0
            return question.answer(effort) if isinstance(effort, int) else effort
        if isinstance(question, affray.TurnQuestion) and self.plans is not None:
            return self._as_planned(question.me.index, question.timing)
        if isinstance(question, affray.TurnQuestion):
            is_done = question.timing == "follow-up" and not self.actions
            return affray.Pass(question.me.index) if is_done else self.actions.pop(0)
        return self.answers.pop(0) if self.answers else question.options()[0]

    def _as_planned(self, who, timing):
        is_a_follow_up = timing == "follow-up"
        timing = "usual" if is_a_follow_up else timing
        for action in self.plans.get(timing, ()):
            # What was planned in case there was no First action is no follow-up.
            if action.who == who and not (is_a_follow_up and isinstance(action, affray.Attack)):
                self.plans[timing].remove(action)
                return action
        acts_last = timing == "usual" and any(action.who == who for action in self.plans["last"])
        return affray.Delay(who) if acts_last else affray.Pass(who)


class Table:
    def __init__(self, *teams, initiative=False, **top):
        self.state = State(build_arena(affray.load(scenario(*teams, **top)).setup))
        self.script, self.dice, self.recorder = _Script(), ScriptedDice([]), Recorder()
        agents = [self.script] * len(teams)
        self.fight = Fight(self.state, self.dice, SeededDice(0, 0), agents, self.recorder)
        rounds.open_fight(self.fight)
        if not initiative:
            self.fight.emit(plain_events.OrderSet(tuple(range(len(self.state.combatants)))))
            self.fight.emit(plain_events.RoundStarted(1))

    def _scripted(self, play, rolls, efforts, answers=()):
        self.recorder.events.clear()
        self.dice.rolls.extend(rolls)
        self.script.efforts = list(efforts)
        self.script.answers = list(answers)
        play()
        assert not self.script.answers, "an answer was never asked for"
        assert self.state.draws == len(self.dice.rolls), "a roll was left unused"
        assert not self.script.efforts, "a choice of Effort was never asked for"
        return self

    def turn(self, action, *rolls, efforts=(), answers=()):
        """`action` is a combatant's number when its turn should be taken from it, and a list when it has several.

        A new round begins if need be. One of the `efforts` may be a whole answer, such as a `Block`.
        """
        self.script.actions = [] if isinstance(action, int) else list(action) if isinstance(action, list) else [action]
        who = self.script.actions[0].who if self.script.actions else action
        if who <= self.state.slot:
            self.fight.emit(plain_events.RoundStarted(self.state.round + 1))
        self._scripted(lambda: take_turn(self.fight, self.state.combatants[who], who), rolls, efforts, answers)
        assert not self.script.actions, "the action was never asked for"
        return self

    def round(self, *rolls, first=(), usual=(), last=(), efforts=(), answers=(), every_roll=None):
        """A whole round, with its First and Last actions. Whoever has nothing planned passes.

        What nobody got the chance to do is left in `missed`. `every_roll` stands for however many dice are needed.
        """
        if self.state.slot >= 0:
            self.fight.emit(plain_events.RoundStarted(self.state.round + 1))
        self.script.plans = {"first": list(first), "usual": list(usual), "last": list(last)}
        self._scripted(lambda: self._play_the_round(every_roll), rolls, efforts, answers)
        self.missed = [action for actions in self.script.plans.values() for action in actions]
        self.script.plans = None
        return self

    def _play_the_round(self, every_roll):
        this = self.state.round
        self.dice.rolls.extend([every_roll] * 100 if every_roll else ())
        while self.state.round == this and self.state.ending is None:
            rounds.step(self.fight)
        if every_roll:
            del self.dice.rolls[self.state.draws :]

    def next_round(self, *rolls, answers=()):
        return self._scripted(lambda: rounds.begin_round(self.fight), rolls, (), answers)

    def initiative(self, *rolls, efforts=()):
        self._scripted(lambda: roll_initiative(self.fight), rolls, efforts)
        return list(self.state.order)

    def play_out(self, *rolls):
        """Play to the end, with everyone passing."""
        self.script.choose = lambda question: affray.Pass(question.me.index)
        return self._scripted(lambda: rounds.play(self.fight), rolls, ())

    def asks(self, agent, who=0):
        """What an agent would do with this combatant's turn."""
        return agent.choose(affray.TurnQuestion(self.state, self[who], SeededDice(0, 0)))

    def wound(self, index, might=0, speed=0, health=0):
        who = self[index]
        track = who.track + (0 < might == who.might) + (0 < speed == who.speed)
        self.fight.emit(plain_events.Damaged(index, -1, "test", 0, NO_STEPS, might, speed, 0, health, track))
        return self

    def refusal(self, action):
        return affray.TurnQuestion(self.state, self.state.combatants[action.who], self.dice).refusal(action)

    def all(self, kind):
        """The last turn's events of this kind."""
        return [event for event in self.recorder.events if isinstance(event, kind)]

    @property
    def needs(self):
        """What each of the last turn's rolls had to reach."""
        return [roll.need for roll in self.all(plain_events.Rolled)]

    def __getitem__(self, index):
        return self.state.combatants[index]

    def pools(self, index=0):
        return self[index].might, self[index].speed, self[index].intellect

    def wounds(self, index=0):
        return tuple(self[index].wounds.as_counts().values())

    def track(self, index=0):
        return TRACK[self[index].track]

    def zone(self, index=0):
        return self.state.arena.board.names[self[index].zone]

    def conditions(self, index=0):
        return [condition.name for condition in self[index].conditions]

    def lost(self, index):
        return self[index].role.points - self[index].points

    def impair(self, index=0, stat=2):
        """Empty a pool, Intellect unless told otherwise."""
        self.fight.emit(plain_events.Spent(index, stat, self[index].pool(stat), self[index].track + 1))
        return self
