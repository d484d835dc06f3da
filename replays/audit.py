"""Plays a record's choices through the rules again, and holds every event to what they give. It uses no agent."""

from affray.engine.base.dice import AGENT_STREAM, SeededDice, dice_for
from affray.engine.base.errors import AffrayError, RecordError
from affray.engine.base.terms import RULES_VERSION
from affray.engine.core.fight import Fight, Listener
from affray.engine.core.questions import Agent, Question, TurnQuestion
from affray.engine.events.actions import Choice
from affray.engine.events.codec import Codec
from affray.engine.events.event import Event
from affray.engine.model.state import State
from affray.engine.model.transplant import transplanted
from affray.engine.rules.rounds import step
from affray.replays.any_rules import against_any_rules
from affray.replays.check import Check, Fault, Status
from affray.replays.recipe import MANUAL
from affray.replays.transcript import Fact, Transcript, canonical


class _Stopped(Exception):  # noqa: N818 (not always an error)
    def __init__(self, fault: Fault | None) -> None:
        self.fault = fault


class _EventChecker(Listener):
    def __init__(self, written: Transcript, codec: Codec) -> None:
        self.written, self.codec = written, codec

    def recorded(self, number: int) -> Fact | None:
        return self.written.facts[number - 1] if number <= len(self.written.facts) else None

    def missing(self, number: int, due: Fact | None) -> Fault:
        return Fault(number, self.written.flaw or "the record stops here, before the end of the fight", None, due)

    def hear(self, event: Event, state: State) -> None:
        recorded, due = self.recorded(state.events), self.codec.encode(event)
        if recorded is None:
            raise _Stopped(self.missing(state.events, due))
        if canonical(recorded) != canonical(due):
            raise _Stopped(Fault(state.events, _difference(recorded, due), recorded, due))


class _RecordedChoices(Agent):
    """Answers each question as the record does."""

    def __init__(self, checker: _EventChecker) -> None:
        self.checker = checker

    def choose(self, question: Question) -> Choice:
        checker, number, me = self.checker, question.state.events + 1, question.me
        recorded, written = checker.recorded(number), checker.written
        if recorded is None:
            is_by_hand = written.recipe.versions.agents.get(question.state.arena.teams[me.team]) == MANUAL
            is_paused = is_by_hand and written.flaw is None and not written.is_cut_short
            raise _Stopped(None if is_paused else checker.missing(number, None))
        try:
            choice = checker.codec.decode(recorded)
        except RecordError as error:
            raise _Stopped(Fault(number, str(error), recorded)) from None
        if not isinstance(choice, Choice):
            wanted = "an action" if isinstance(question, TurnQuestion) else "a choice"
            raise _Stopped(Fault(number, f"{wanted} by {me.name} is due here", recorded))
        if (refusal := question.refusal(choice)) is not None:
            raise _Stopped(Fault(number, f"the rules forbid this: {refusal}", recorded))
        return choice


def _difference(recorded: Fact, due: Fact) -> str:
    if recorded.get("type") != due["type"]:
        return f"the rules give an event of type {due['type']} here"

    def shown(fact: Fact, field: str) -> str:
        return canonical(fact[field]).decode() if field in fact else "absent"

    odd = [field for field in {**due, **recorded} if shown(recorded, field) != shown(due, field)]
    return "; ".join(f"{field} is {shown(recorded, field)}, but {shown(due, field)} was due" for field in odd)


def _against_the_rules(written: Transcript) -> tuple[Fault | None, bool]:
    """With whether the fight is over."""
    state: State | None = None
    checker: _EventChecker | None = None
    try:
        for stretch, arena in zip(written.recipe.stretches(written.fight), written.recipe.arenas, strict=True):
            state = State(arena) if state is None else transplanted(state, arena)
            checker = _EventChecker(written, Codec(arena) if checker is None else checker.codec.copy(arena))
            dice = dice_for(stretch.seed, stretch.fight, list(stretch.dice), state.draws)
            agents: list[Agent] = [_RecordedChoices(checker)] * len(arena.teams)
            fight = Fight(state, dice, SeededDice(stretch.seed, stretch.fight, AGENT_STREAM), agents, checker)
            while state.ending is None and state.events < stretch.until:
                step(fight)
            if state.events > stretch.until:
                return Fault(stretch.until + 1, "the fight is said to be forked here, in the middle of a turn"), False
    except _Stopped as stop:
        return stop.fault, False
    except AffrayError as error:
        return Fault(0 if state is None else state.events + 1, str(error)), False
    assert state is not None
    assert checker is not None
    extra = checker.recorded(state.events + 1)
    if extra is not None or written.flaw is not None:
        return Fault(state.events + 1, "the record goes on after the end of the fight", extra), True
    return None, True


def _against_the_checksums(written: Transcript) -> Fault | None:
    edited = written.first_edit()
    if edited == 0:
        return Fault(0, "the header (the scenario, seed or id) was changed after the fight: its checksum differs")
    if edited is not None:
        return Fault(edited, "this was changed after the fight: its checksum differs", written.facts[edited - 1])
    if written.flaw is not None or written.is_cut_short:
        return Fault(len(written.facts) + 1, written.flaw or "the record stops here, and once had more events")
    return None


def _first(*faults: Fault | None) -> Fault | None:
    return min(filter(None, faults), key=lambda each: each.event or 0, default=None)


def audit_fight(written: Transcript) -> Check:
    recipe = written.recipe
    notes = ["Its dice were rolled at a table, so only the rules vouch for them."] if recipe.has_table_dice else []
    if written.lost_its_checksums:
        notes.append("Its checksums have been removed, so it was edited after the fight.")
    elif not written.checksums:
        notes.append("It has no checksums, so an edit that the rules allow cannot be seen.")
    edit = _against_the_checksums(written)
    status: Status
    if recipe.versions.rules != RULES_VERSION:
        age = "older" if recipe.versions.rules < RULES_VERSION else "newer"
        notes.append(
            f"It was played under {age} rules (version {recipe.versions.rules}; these are {RULES_VERSION}), so it "
            "was checked only by its dice, its arithmetic and any checksums. It still replays."
        )
        status, fault = "other rules", _first(against_any_rules(written), edit)
    else:
        broken, is_over = _against_the_rules(written)
        status = "unverified" if written.lost_its_checksums else "passed" if is_over else "paused"
        # A choice that was changed to another legal one breaks the rules only further on.
        fault = _first(broken, edit)
        if broken is not None and fault is not broken:
            notes.append(f"The rules are first broken at event {broken.event}: {broken.reason}.")
    return Check(written.id.hex, "fight", "failed" if fault else status, len(written.facts), fault, tuple(notes))
