"""Priority lists: the first of a combatant's tactics that applies and is legal decides its turn."""

from typing import Final, cast, final

from mypy_extensions import i64

from affray.agents.evaluation.ballot import Ballot, in_its_time
from affray.agents.evaluation.effect_values import has_condition
from affray.agents.evaluation.standings import is_at_deaths_door
from affray.agents.tactical.agent import Tactical, Weighed, weigh_turn
from affray.agents.tactical.targeting import BEST, rank
from affray.engine.base.terms import ANY_TIME, AWAITED, FIRST, FOE_ARRIVES, HERE, IMPAIRED, NONE, STATS, USUAL
from affray.engine.core.questions import Agent, Question, TurnQuestion
from affray.engine.events import actions
from affray.engine.events.actions import Action, Attack, Attempt, Choice, Guard, Move, Smash, Use, Wait
from affray.engine.events.choices_2026 import HelpDefend, Rally, Treat
from affray.engine.model.combatant import Combatant
from affray.engine.model.sheets import LOYAL
from affray.engine.model.state import State
from affray.engine.queries.checks import is_there
from affray.engine.queries.timing import timing_for
from affray.engine.specs.members import ClauseSpec, TacticSpec

_KINDS: Final[dict[str, tuple[type, ...]]] = {
    "attack": (Attack,),
    "use": (Attack, Use),
    "guard": (Guard,),
    "wait": (Wait,),
    "help": (actions.Help, HelpDefend),
    "heal": (actions.Heal, Treat),
    "rally": (Rally,),
    "distract": (actions.Distract,),
    "draw": (actions.Draw,),
    "protect": (actions.Protect,),
    "recover": (actions.Recover,),
    "flee": (actions.Flee,),
    "escape": (actions.Escape,),
    "pass": (actions.Pass,),
    "attempt": (Attempt,),
    "smash": (Smash,),
}
_RANKINGS: Final = ("weakest", "nearest", "most dangerous")


@final
class Scripted(Agent):
    def __init__(self, otherwise: Agent, judge: Tactical) -> None:
        """`judge` settles what a line leaves open, such as the Effort."""
        self._otherwise: Final = otherwise
        self._judge: Final = judge

    def choose(self, question: Question) -> Choice:
        fired = self.fired(question)
        return self._otherwise.choose(question) if fired is None else fired[1]

    def weigh(self, question: Question) -> Weighed:
        return self._otherwise.weigh(question) if self.fired(question) is None else []

    def fired(self, question: Question) -> tuple[TacticSpec, Choice] | None:
        if not isinstance(question, TurnQuestion):
            return None
        if not question.state.arena.has_timed_actions or timing_for(question.state, question.me) not in (FIRST, USUAL):
            return self._first_to_apply(question)
        # A line says what to do, and not when in the round.
        untimed = question.copy()
        untimed.state.timing = ANY_TIME
        fired = self._first_to_apply(untimed)
        if fired is None:
            return None
        now = timing_for(question.state, question.me)
        timely = in_its_time(question.me, cast(Action, fired[1]), now)
        if timely is None:
            return (fired[0], actions.Pass(question.me.index)) if now == FIRST else None
        return fired[0], timely

    def _first_to_apply(self, question: Question) -> tuple[TacticSpec, Choice] | None:
        scored: list[Choice] = []
        legal: list[Choice] = []
        for tactic in question.me.sheet.member.tactics:
            them = _matched(question.state, question.me, tactic.clauses)
            if them is None:
                continue
            scored = scored or self._scored(question)
            if tactic.verb in ("move", "approach"):
                choice = self._pick(question, tactic, them, _moves(question, tactic))
            else:
                choice = self._pick(question, tactic, them, _fitting(question, tactic, scored))
                if choice is None or tactic.whom in _RANKINGS:
                    legal = legal or question.options()
                    choice = self._pick(question, tactic, them, _fitting(question, tactic, [*scored, *legal]))
            if choice is not None:
                return tactic, choice
        return None

    def _scored(self, question: Question) -> list[Choice]:
        kept: Weighed = [(actions.Pass(question.me.index), 0.0)]
        view = self._judge.view(question)
        view.look(question.state, question.me)
        weigh_turn(view, Ballot(question, kept, True), LOYAL, BEST)
        return [choice for choice, _ in sorted(kept, key=lambda entry: -entry[1])]

    def _pick(
        self, question: Question, tactic: TacticSpec, them: list[Combatant], options: list[tuple[Choice, int]]
    ) -> Choice | None:
        state, me = question.state, question.me
        if tactic.whom in _RANKINGS:
            view = self._judge.view(question)
            aimed = [(choice, state.combatants[whom]) for choice, whom in options if whom != NONE]
            ranks = [rank(view, me, other, tactic.whom) for _, other in aimed]
            return aimed[ranks.index(min(ranks))][0] if len(aimed) > 0 else None
        for choice, whom in options:
            if _is_meant(state, me, tactic, them, whom):
                return choice
        return None


def _is_meant(state: State, me: Combatant, tactic: TacticSpec, them: list[Combatant], whom: int) -> bool:
    if tactic.whom == "anyone":
        return tactic.verb != "guard" or whom == NONE
    if whom == NONE:
        return tactic.whom == "me"
    other = state.combatants[whom]
    if tactic.whom == "me":
        return other is me
    return other in them if tactic.whom == "them" else _is_named(other, tactic.name)


def _is_named(who: Combatant, name: str) -> bool:
    return name in (who.name, who.sheet.group)


def _is_beside(state: State, me: Combatant, index: int) -> bool:
    other = state.combatants[index]
    return other.zone == me.zone or (state.arena.layout is not None and state.route(me, other).in_melee)


def _moves(question: Question, tactic: TacticSpec) -> list[tuple[Choice, int]]:
    state, me = question.state, question.me
    if tactic.verb == "move":
        goals = [(state.arena.where[tactic.thing], NONE)] if tactic.thing in state.arena.where else []
    else:
        foes_only = tactic.whom == "anyone" or tactic.whom in _RANKINGS
        others = [
            each
            for each in state.combatants
            if is_there(each) and not (foes_only and (each.team == me.team or not each.can_fight))
        ]
        goals = [(int(each.zone), int(each.index)) for each in others]
    moves: list[tuple[Choice, int]] = [(Move(me.index, zone), whom) for zone, whom in goals]
    if tactic.whom in _RANKINGS and tactic.verb == "approach":
        # Beside the nearest already is no reason to walk to the next nearest.
        moves = [] if tactic.whom == "nearest" and any(_is_beside(state, me, whom) for _, whom in goals) else moves
    return [(move, whom) for move, whom in moves if question.refusal(move) is None]


def _fitting(question: Question, tactic: TacticSpec, options: list[Choice]) -> list[tuple[Choice, int]]:
    """Those that do what the line says, each with whom it is aimed at."""
    fitting: list[tuple[Choice, int]] = []
    for option in options:
        if type(option) not in _KINDS.get(tactic.verb, ()) or (isinstance(option, Attack) and option.call is not None):
            continue
        action: Choice = option.then if isinstance(option, Wait) else option
        if isinstance(option, Wait) and not (isinstance(action, Attack) and option.trigger == FOE_ARRIVES):
            continue
        effort = getattr(action, "effort", 0) + getattr(action, "damage_effort", 0)
        if tactic.thing in ("", _thing_in(question, action)) and tactic.effort in (None, effort):
            fitting.append((option, getattr(option, "target", getattr(option, "ally", getattr(option, "ward", NONE)))))
    return fitting


def _thing_in(question: Question, action: Choice) -> str:
    if isinstance(action, Attack):
        return question.me.sheet.abilities[action.weapon].name
    if isinstance(action, Use):
        return question.me.sheet.abilities[action.ability].name
    if isinstance(action, Attempt):
        return question.state.arena.challenges[action.challenge].name
    return question.state.arena.props[action.prop].name if isinstance(action, Smash) else ""


def _matched(state: State, me: Combatant, clauses: tuple[ClauseSpec, ...]) -> list[Combatant] | None:
    """None if a clause fails. Otherwise "them": those whom the last clause about others is true of."""
    them: list[Combatant] = []
    found: dict[tuple[str, str], list[Combatant]] = {}
    for clause in clauses:
        if clause.subject == "fight":
            if not _compare(_count(state, me, clause.measure), clause.comparison, clause.value):
                return None
            continue
        # Two clauses about "a foe" are about the same foe.
        key = (str(clause.subject), clause.name)
        subjects = found[key] if key in found else _subjects(state, me, clause)
        found[key] = [each for each in subjects if _holds(state, me, each, clause)]
        if len(found[key]) == 0:
            return None
        if clause.subject != "me":
            them = found[key]
    return them


def _subjects(state: State, me: Combatant, clause: ClauseSpec) -> list[Combatant]:
    if clause.subject == "me":
        return [me]
    if clause.subject == "named":
        return [each for each in state.combatants if _is_named(each, clause.name) and each.presence != AWAITED]
    return [
        each
        for each in state.combatants
        if each is not me
        and (each.team == me.team) == (clause.subject == "ally")
        and (each.presence == HERE if clause.state == "down" else is_there(each))
    ]


def _count(state: State, me: Combatant, measure: str) -> i64:
    if measure == "round":
        return state.round
    count: i64 = 0
    for each in state.combatants:
        wanted = each is not me and each.can_fight and (each.team == me.team) == measure.startswith("allies")
        count += i64(wanted and (not measure.endswith("near") or state.route(me, each).in_melee))
    return count


def _holds(state: State, me: Combatant, who: Combatant, clause: ClauseSpec) -> bool:
    if clause.state != "":
        return _is_in_state(state, me, who, clause.state) != clause.negated
    if clause.measure in STATS and not who.sheet.is_pc:
        return False
    now, full = who.points_left, who.sheet.wounds.count if who.sheet.has_wounds else who.sheet.points
    if clause.measure in STATS:
        now, full = who.pool(STATS.index(clause.measure)), who.sheet.pool(STATS.index(clause.measure))
    return _compare(100 * now, clause.comparison, i64(clause.value) * (full if clause.percent else 100))


def _is_in_state(state: State, me: Combatant, who: Combatant, word: str) -> bool:
    if word == "down":
        return not who.can_fight
    if word == "near":
        return state.route(me, who).in_melee
    if word == "hurt":
        return who.wounds.count > 0 if who.sheet.has_wounds else who.points < who.sheet.points
    if word == "impaired":
        # A foe at death's door is past that, as a debilitated one is.
        is_past_it = who.team != me.team and is_at_deaths_door(who)
        return who.is_impaired and not is_past_it if who.sheet.has_wounds else who.track == IMPAIRED
    return has_condition(who, word)


def _compare(left: i64, comparison: str, right: i64) -> bool:
    return ("<" if left < right else ">" if left > right else "=") in comparison
