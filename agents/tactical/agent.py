"""The `tactical` agent, which scores its options by expected value."""

from typing import Final

from mypy_extensions import i64

from affray.agents.evaluation.ballot import Ballot
from affray.agents.evaluation.forecast import blow_damage
from affray.agents.evaluation.house_rule_values import best_trade, dropped_guard_cost
from affray.agents.evaluation.outlook import Outlook
from affray.agents.evaluation.profiles import true_profiles
from affray.agents.tactical.abilities import weigh_concentration, weigh_free_moves, weigh_trigger, weigh_uses
from affray.agents.tactical.attacks import ON_THE_SPOT, weigh_attacks
from affray.agents.tactical.defenses import weigh_defenses, weigh_the_shield
from affray.agents.tactical.first_actions import weigh_delay, weigh_first_actions, weigh_follow_ups
from affray.agents.tactical.fleeing import weigh_flight
from affray.agents.tactical.goals import has_arrived, weigh_goals
from affray.agents.tactical.house_rule_questions import (
    weigh_damage_bids,
    weigh_part_of_an_attack,
    weigh_rolling_anyway,
    weigh_trades,
)
from affray.agents.tactical.positions import weigh_positions
from affray.agents.tactical.reactions import weigh_boons, weigh_effort, weigh_offer, weigh_splits
from affray.agents.tactical.signature_moves import weigh_signature_moves
from affray.agents.tactical.support import weigh_escapes, weigh_first_aid
from affray.agents.tactical.targeting import BEST, chosen_foe
from affray.agents.tactical.teamwork import weigh_teamwork
from affray.engine.base.terms import FIRST, FOLLOW_UP, NONE, REROLL, ROLL_ANYWAY, USE_THE_SHIELD, USUAL
from affray.engine.core.questions import (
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
from affray.engine.events.actions import (
    Action,
    Attack,
    Attempt,
    Boon,
    Choice,
    Flee,
    Heal,
    Move,
    Pass,
    Recover,
    Smash,
    Use,
)
from affray.engine.events.reactions import Exert
from affray.engine.model.combatant import Combatant
from affray.engine.model.harm import Feature
from affray.engine.model.sheets import CUNNING, LOYAL, MINDLESS
from affray.engine.model.skills import DEFENSE_TASKS
from affray.engine.model.state import State
from affray.engine.queries.attack_legality import free_weapon
from affray.engine.queries.legality import takes_no_action

USUAL_THRIFT: Final = 0.5
USUAL_FLAIR: Final = 0.75
_ROOM_FOR_A_REST: Final = 7
_CROWD: Final = 3  # foes whom even an ordinary player does not rush

Weighed = list[tuple[Choice, float]]


class Tactical(Agent):
    def __init__(self, thrift: float = USUAL_THRIFT, targeting: str = "", flair: float = USUAL_FLAIR) -> None:
        """With no `targeting`, each creature follows its temperament."""
        self.thrift: Final = thrift
        self.targeting: Final = targeting
        self.flair: Final = flair
        self._view: Outlook | None = None

    def choose(self, question: Question) -> Choice:
        if _needs_no_thought(question):
            return _plainest(question)
        view, ballot = self.look_at(question, None, False)
        self.fill(view, ballot)
        best = ballot.best
        return _plainest(question) if best is None else best

    def weigh(self, question: Question) -> Weighed:
        return self.ranked(question, False)

    def ranked(self, question: Question, wide: bool) -> Weighed:
        """Best first, in points of the chooser's own pools or health, or in a duel of its chance to win."""
        plainest = _plainest(question)
        kept: Weighed = []
        view, ballot = self.look_at(question, kept, wide)
        self.fill(view, ballot)
        best: dict[Choice, float] = {plainest: 0.0}
        # In the order offered, so that ties fall as they do in `choose`.
        for choice, score in sorted(kept, key=lambda entry: -entry[1]):
            if choice not in best or score > 0.0 == best[choice]:
                best[choice] = score
        return sorted([(choice, score / ballot.unit) for choice, score in best.items()], key=lambda entry: -entry[1])

    def view(self, question: Question) -> Outlook:
        view, arena = self._view, question.state.arena
        if view is None or view.arena is not arena:
            view = self._view = Outlook(State(arena), true_profiles(arena), self.thrift, True)
        return view

    # A lesser player overrides the next four.

    def look_at(self, question: Question, kept: Weighed | None, wide: bool) -> tuple[Outlook, Ballot]:
        return self.view(question), Ballot(question, kept, wide)

    def feared(self, threat: Feature | None, foe: Combatant | None) -> Feature | None:
        """What it takes a foe's attack or effect to be."""
        return threat

    def wits_for(self, question: Question) -> i64:
        return question.me.sheet.wits

    def aim_for(self, question: Question) -> str:
        return self.targeting

    def _at_stake(self, state: State, task: str, foe: i64, threat: Feature | None) -> Feature | None:
        is_a_foes = task in DEFENSE_TASKS
        return self.feared(threat, None if foe == NONE else state.combatants[foe]) if is_a_foes else threat

    def fill(self, view: Outlook, ballot: Ballot) -> None:
        question = ballot.question
        if isinstance(question, TurnQuestion):
            weigh_turn(view, ballot, self.wits_for(question), self.aim_for(question))
            if self.flair > 0.0 and question.me.can_fight and not question.me.sheet.with_pcs and not _is_free(ballot):
                weigh_signature_moves(view, ballot, self.flair)
        elif isinstance(question, EffortQuestion):
            threat = self._at_stake(question.state, question.task.name, question.foe, question.threat)
            if question.me.sheet.has_wounds and question.task.name in DEFENSE_TASKS:
                weigh_defenses(view, ballot, question, threat)
            else:
                weigh_effort(view, ballot, question, threat)
        elif isinstance(question, BoonQuestion):
            weigh_boons(view, ballot, question)
        elif isinstance(question, OfferQuestion):
            if question.trigger is not None and question.roll is None:
                weigh_trigger(view, ballot, question, question.trigger)
            elif question.attack is not None:
                weigh_part_of_an_attack(view, ballot, question, question.attack)
            elif question.offer == USE_THE_SHIELD:
                weigh_the_shield(view, ballot, question)
            elif question.offer == ROLL_ANYWAY:
                weigh_rolling_anyway(view, ballot, question)
            else:
                roll, threat = question.roll, question.threat
                if roll is not None:
                    threat = self._at_stake(question.state, roll.task, roll.against, threat)
                weigh_offer(view, ballot, question, threat)
        elif isinstance(question, TradeQuestion):
            weigh_trades(view, ballot, question)
        elif isinstance(question, BidQuestion):
            weigh_damage_bids(view, ballot, question)
        elif isinstance(question, SplitQuestion):
            weigh_splits(view, ballot, question)


def best_of_each_kind(ranked: Weighed, most: int) -> Weighed:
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


def _is_free(ballot: Ballot) -> bool:
    best = ballot.best
    return isinstance(best, Action) and takes_no_action(ballot.question.me, best)


def _needs_no_thought(question: Question) -> bool:
    """With XP in hand, a reroll is offered after every roll."""
    if not isinstance(question, OfferQuestion) or question.offer != REROLL:
        return False
    roll = question.roll
    return roll is None or roll.success or roll.need > 20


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
    if len(targeting) > 0 or wits < CUNNING:
        rule = targeting or ("nearest" if wits == MINDLESS else "weakest" if _smells_blood(view) else "nearest")
        view.focus = NONE if rule == BEST else chosen_foe(view, question, rule)
    if ballot.timing == FIRST:
        weigh_first_actions(view, ballot, me, wits)
    elif ballot.timing == FOLLOW_UP:
        weigh_follow_ups(view, ballot, me, wits)
    else:
        _weigh_whole_turn(view, ballot, me, wits)


def _weigh_whole_turn(view: Outlook, ballot: Ballot, me: Combatant, wits: i64) -> None:
    arena, cunning = view.arena, wits >= CUNNING
    if me.sheet.has_free_moves:
        weigh_free_moves(view, ballot, me)
        if ballot.best is not None and not ballot.wide:
            return
    if arena.has_long_turns:
        weigh_concentration(view, ballot, me)
    here = weigh_attacks(view, ballot, me, ON_THE_SPOT)
    if view.minds_its_guard:
        ballot.exposure = dropped_guard_cost(view, me)
    if not (arena.has_goals and has_arrived(view, me)) and me.clashed_in != view.state.round:
        patient = wits == LOYAL or (cunning and (view.is_expert or view.them.count >= _CROWD))
        weigh_positions(view, ballot, me, here, cunning, patient)
    if me.marks != 0:
        weigh_escapes(view, ballot, me, here, cunning)
    if wits != MINDLESS and view.profile(me).has_aid:
        weigh_uses(view, ballot, me)
    if arena.has_goals or len(arena.challenges) > 0 or len(arena.props) > 0:
        weigh_goals(view, ballot, me, cunning)
    if me.sheet.is_pc:
        weigh_first_aid(view, ballot, me)
    if wits == LOYAL or (cunning and (here == 0.0 or view.guards_a_prize)):
        weigh_teamwork(view, ballot, me, here, view.is_expert and (wits == LOYAL or view.guards_a_prize))
    if me.sheet.may_gain_by_delay and ballot.timing == USUAL:
        weigh_delay(view, ballot, me)
    if ballot.best is None:
        _swing_anyway(view, ballot, me)
    if me.sheet.is_pc:
        weigh_flight(view, ballot, me)
        if cunning and view.them.count == 1:
            _defer_to_duel(view, ballot, me, view.state.combatants[view.them.front])


def _swing_anyway(view: Outlook, ballot: Ballot, me: Combatant) -> None:
    """Nobody stands idle before a foe just because a blow looks hopeless."""
    for foe in view.state.foes_of(me.team):
        number = free_weapon(view.state, me, foe) if view.is_fair_game(me, foe) else i64(NONE)
        if number != NONE and foe.sheet.absorbs & me.sheet.abilities[number].harm.tags == 0:
            ballot.offer(Attack(me.index, foe.index, number), 1e-9)
            return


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
    return any(each.can_fight and each.is_half_beaten for each in view.state.foes_of(view.team))


def _weigh_crawling(view: Outlook, ballot: Ballot, me: Combatant) -> None:
    """Out of a hazard, if it lies in one."""
    places = view.arena.places
    if len(places[me.zone].hazard) > 0:
        for place in me.board.a_short_move_from(me.zone):
            if len(places[place].hazard) == 0:
                ballot.offer(Move(me.index, place), 1.0)
