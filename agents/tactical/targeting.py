"""Rules of thumb for whom to attack, for those who do not simply take the best target."""

from typing import Final

from mypy_extensions import i64

from affray.agents.evaluation.outlook import NEVER, Outlook
from affray.engine.base.terms import NONE
from affray.engine.core.questions import Question
from affray.engine.model.combatant import Combatant
from affray.engine.model.marks import AWAY
from affray.engine.model.state import State
from affray.engine.queries.attack_legality import can_strike

BEST: Final = "best"


def chosen_foe(view: Outlook, question: Question, rule: str) -> i64:
    """Among those in reach, if any are."""
    state, me = question.state, question.me
    foes = [each for each in state.foes_of(me.team) if view.is_fair_game(me, each) and _in_reach(state, me, each)]
    if len(foes) == 0:
        foes = [each for each in state.foes_of(me.team) if view.is_fair_game(me, each) and each.marks & AWAY == 0]
    if len(foes) == 0:
        return NONE
    if rule == "random":
        return foes[question.pick(len(foes))].index
    if rule == "spread":
        return _opposite_number(state, me, foes)
    tied: list[Combatant] = []
    least = NEVER * NEVER
    for foe in foes:
        score = rank(view, me, foe, rule)
        if score < least:
            tied, least = [foe], score
        elif score == least:
            tied.append(foe)
    return _opposite_number(state, me, tied) if rule == "nearest" else tied[0].index


def rank(view: Outlook, me: Combatant, other: Combatant, rule: str) -> float:
    """The lowest comes first."""
    if rule == "weakest":
        return float(other.points_left)
    return float(view.state.route(me, other).distance) if rule == "nearest" else -view.profile(other).power


def _in_reach(state: State, me: Combatant, foe: Combatant) -> bool:
    return any(can_strike(state, me, number, foe) for number in range(len(me.sheet.abilities)))


def _opposite_number(state: State, me: Combatant, foes: list[Combatant]) -> i64:
    """The first of a team takes the first foe, the second the second, and so on round."""
    place: i64 = 0
    for index in range(me.index):
        place += i64(state.combatants[index].team == me.team and state.combatants[index].can_fight)
    return foes[place % len(foes)].index
