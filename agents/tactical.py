"""The `tactical` agent, which scores its options by expected value."""

from typing import Final

from mypy_extensions import i64

from affray.agents.ballot import Ballot
from affray.agents.bargains import weigh_damage_bids, weigh_part_of_an_attack, weigh_rolling_anyway, weigh_trades
from affray.agents.errands import has_arrived, weigh_errands, weigh_flight
from affray.agents.footwork import weigh_footwork
from affray.agents.forecast import blow_damage
from affray.agents.gambits import best_trade, dropped_guard_cost
from affray.agents.offence import ON_THE_SPOT, weigh_attacks
from affray.agents.outlook import Outlook
from affray.agents.reflexes import weigh_boons, weigh_effort, weigh_offer, weigh_splits
from affray.agents.support import weigh_escapes, weigh_first_aid, weigh_teamwork, weigh_uses
from affray.agents.targeting import BEST, chosen_foe
from affray.engine.actions import Attack, Attempt, Boon, Choice, Flee, Heal, Move, Pass, Recover, Smash, Use
from affray.engine.questions import (
    Agent,
    BidQuestion,
    BoonQuestion,
    EffortQuestion,
    OfferQuestion,
    Question,
    SplitQuestion,
    TradeQuestion,
    TurnQuestion,
)
from affray.engine.reactions import Exert
from affray.engine.sheets import CUNNING, MINDLESS
from affray.engine.state import Combatant
from affray.engine.terms import NONE, ROLL_ANYWAY

USUAL_THRIFT: Final = 0.5
_ROOM_FOR_A_REST: Final = 7

Weighed = list[tuple[Choice, float]]


class Tactical(Agent):
    def __init__(self, thrift: float = USUAL_THRIFT, targeting: str = "") -> None:
        """With no `targeting`, each creature follows its temperament."""
        self.thrift: Final = thrift
        self.targeting: Final = targeting
        self._view: Outlook | None = None

    def choose(self, question: Question) -> Choice:
        ballot = Ballot(question)
        self.fill(ballot)
        best = ballot.best
        return _plainest(question) if best is None else best

    def weigh(self, question: Question) -> Weighed:
        return self.ranked(question, False)

    def ranked(self, question: Question, wide: bool) -> Weighed:
        """Best first, in points of the chooser's own pools or health, or in a duel of its chance to win."""
        plainest = _plainest(question)
        kept: Weighed = []
        ballot = Ballot(question, kept, wide)
        self.fill(ballot)
        best: dict[Choice, float] = {plainest: 0.0}
        # In the order offered, so that ties fall as they do in `choose`.
        for choice, score in sorted(kept, key=lambda entry: -entry[1]):
            if choice not in best or score > 0.0 == best[choice]:
                best[choice] = score
        return sorted([(choice, score / ballot.unit) for choice, score in best.items()], key=lambda entry: -entry[1])

    def view(self, question: Question) -> Outlook:
        view = self._view
        if view is None or view.arena is not question.state.arena:
            view = self._view = Outlook(question.state.arena, self.thrift)
        return view

    def fill(self, ballot: Ballot) -> None:
        question = ballot.question
        view = self.view(question)
        if isinstance(question, TurnQuestion):
            weigh_turn(view, ballot, question.me.sheet.wits, self.targeting)
        elif isinstance(question, EffortQuestion):
            weigh_effort(view, ballot, question)
        elif isinstance(question, BoonQuestion):
            weigh_boons(view, ballot, question)
        elif isinstance(question, OfferQuestion):
            if question.attack is not None:
                weigh_part_of_an_attack(view, ballot, question, question.attack)
            elif question.offer == ROLL_ANYWAY:
                weigh_rolling_anyway(view, ballot, question)
            else:
                weigh_offer(view, ballot, question)
        elif isinstance(question, TradeQuestion):
            weigh_trades(view, ballot, question)
        elif isinstance(question, BidQuestion):
            weigh_damage_bids(view, ballot, question)
        elif isinstance(question, SplitQuestion):
            weigh_splits(view, ballot, question)


def varied(ranked: Weighed, most: int) -> Weighed:
    """The best few: one of each kind of action and one attack on each target, but three on the likeliest."""
    seen: dict[tuple[type, int], int] = {}
    likeliest: i64 = NONE
    kept: Weighed = []
    for choice, score in ranked:
        target: i64 = choice.target if isinstance(choice, Attack) and choice.call is None else NONE
        likeliest = target if likeliest == NONE else likeliest
        kind = (type(choice), int(target))
        seen[kind] = seen.get(kind, 0) + 1
        if seen[kind] <= (3 if target == likeliest != NONE else 1):
            kept.append((choice, score))
    return kept[:most]


def _plainest(question: Question) -> Choice:
    """The first of `options`, without listing the rest."""
    if isinstance(question, EffortQuestion):
        return question.answer(0)
    if isinstance(question, TurnQuestion):
        return Pass(question.me.index)
    if isinstance(question, BidQuestion):
        return Exert(question.me.index)
    return Boon(question.me.index) if isinstance(question, (BoonQuestion, TradeQuestion)) else question.options()[0]


def weigh_turn(view: Outlook, ballot: Ballot, wits: i64, targeting: str) -> None:
    question = ballot.question
    me = question.me
    if not me.can_fight:
        _weigh_crawling(view, ballot, me)
        return
    view.look(question.state, me)
    ballot.unit = view.worth(me)
    cunning = wits >= CUNNING
    if len(targeting) > 0 or not cunning:
        rule = targeting or ("nearest" if wits == MINDLESS else "weakest" if _smells_blood(view) else "nearest")
        view.focus = NONE if rule == BEST else chosen_foe(view, question, rule)
    here = weigh_attacks(view, ballot, me, ON_THE_SPOT)
    arena = view.arena
    if view.minds_its_guard:
        ballot.exposure = dropped_guard_cost(view, me)
    if not (arena.has_goals and has_arrived(view, me)) and me.clashed_in != view.state.round:
        weigh_footwork(view, ballot, me, here, cunning)
    if me.marks != 0:
        weigh_escapes(view, ballot, me, here)
    if wits != MINDLESS and view.profile(me).has_aid:
        weigh_uses(view, ballot, me)
    if arena.has_goals or len(arena.challenges) > 0 or len(arena.props) > 0:
        weigh_errands(view, ballot, me, cunning)
    if me.sheet.is_pc:
        weigh_first_aid(view, ballot, me)
    if cunning:
        weigh_teamwork(view, ballot, me, here)
    if me.sheet.is_pc:
        weigh_flight(view, ballot, me)
        if cunning and view.them.count == 1:
            _defer_to_duel(view, ballot, me, question.state.combatants[view.them.front])


def _defer_to_duel(view: Outlook, ballot: Ballot, me: Combatant, foe: Combatant) -> None:
    """The exact solution knows plain attacks and rests. Anything else that looks best is left to stand."""
    best, duel = ballot.best, view.duel(me, foe)
    if duel is None or isinstance(best, (Use, Flee, Move, Attempt, Smash)):
        return
    if isinstance(best, Heal) and best.target != me.index:
        return
    if isinstance(best, Attack) and (best.step != NONE or me.sheet.abilities[best.weapon].is_special):
        return
    if isinstance(best, Attack) and view.may_trade:
        weapon = me.sheet.abilities[best.weapon]
        if best_trade(view, me, weapon, foe, blow_damage(view.state, me, weapon, best.damage_effort)) > 0.0:
            return
    if ballot.exposure > 0.0 and isinstance(best, Recover):
        return
    may_rest = ballot.exposure == 0.0 and (isinstance(best, Recover) or me.sheet.points - me.points >= _ROOM_FOR_A_REST)
    if not ballot.wide:
        ballot.start_over(0.01)
        duel.weigh_turn(ballot, foe, may_rest)
        return
    exact = Ballot(ballot.question)
    duel.weigh_turn(exact, foe, may_rest)
    if exact.best is not None:
        ballot.enter(exact.best, 1.2 * ballot.score + 0.01)


def _smells_blood(view: Outlook) -> bool:
    """Whether any foe has lost half its points."""
    for each in view.state.combatants:
        if each.team != view.team and each.can_fight and 2 * each.points <= each.sheet.points:
            return True
    return False


def _weigh_crawling(view: Outlook, ballot: Ballot, me: Combatant) -> None:
    """Out of a hazard, if it lies in one."""
    places = view.arena.places
    if len(places[me.zone].hazard) > 0:
        for place in me.board.a_short_move_from(me.zone):
            if len(places[place].hazard) == 0:
                ballot.offer(Move(me.index, place), 1.0)
