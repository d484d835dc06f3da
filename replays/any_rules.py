"""What must hold of a record under any version of the rules: its dice are the seed's, and its events add up."""

from itertools import product

from affray.engine.base.dice import MOST_SIDES, Dice, dice_for
from affray.engine.base.errors import AffrayError, RecordError
from affray.engine.base.terms import MAJOR, MINOR, RULES_VERSION, SEVERITIES
from affray.engine.events.codec import EVENT_TYPES, Codec
from affray.engine.events.event import Event, fold
from affray.engine.events.house_events import RolledTwice
from affray.engine.events.plain_events import Drawn, Rolled, RolledOff
from affray.engine.model.combatant import Combatant
from affray.engine.model.state import State
from affray.engine.model.transplant import transplanted
from affray.replays.check import Fault
from affray.replays.recipe import MANUAL
from affray.replays.transcript import Transcript
from affray.replays.turns import TURN_STARTS


class _DiceChecker:
    """Holds each die that an event shows to the one that was due."""

    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        self._pair: tuple[int, ...] = ()  # of which the next roll keeps one
        self._this_turn: set[int] = set()  # the faces that a roll may share

    def see(self, event: Event, draws: int) -> None:
        if isinstance(event, TURN_STARTS):
            self._this_turn = set()
        elif isinstance(event, RolledTwice):
            self._pair = (self._drawn("first", event.first, draws), self._drawn("second", event.second, draws + 1))
        elif isinstance(event, Drawn):
            if not 1 <= event.sides <= MOST_SIDES:
                raise RecordError(f"no die has {event.sides} sides")
            self._drawn("natural", event.natural, draws, event.sides)
        elif isinstance(event, Rolled) and event.natural == 0:
            return
        elif isinstance(event, Rolled) and event.shared:
            if event.natural not in self._this_turn:
                raise RecordError(f"it shares a roll of {event.natural}, which no die of this turn showed")
        elif isinstance(event, Rolled | RolledOff):
            pair, self._pair = self._pair, ()
            if not pair:
                self._drawn("natural", event.natural, draws)
            elif event.natural not in pair:
                raise RecordError(f"natural is {event.natural}, but {pair[0]} or {pair[1]} was due")

    def _drawn(self, field: str, shown: int, draws: int, sides: int = 20) -> int:
        if shown != (due := self._dice.roll(draws, sides)):
            raise RecordError(f"{field} is {shown}, but {due} was due")
        self._this_turn.add(shown)
        return shown


def against_any_rules(written: Transcript) -> Fault | None:
    recipe, facts = written.recipe, written.facts
    state: State | None = None
    codec: Codec | None = None
    number = 0
    try:
        for stretch, arena in zip(recipe.stretches(written.fight), recipe.arenas, strict=True):
            state = State(arena) if state is None else transplanted(state, arena)
            codec = Codec(arena) if codec is None else codec.copy(arena)
            checker = _DiceChecker(dice_for(stretch.seed, stretch.fight, list(stretch.dice), state.draws))
            for number in range(state.events + 1, min(stretch.until, len(facts)) + 1):
                fact = facts[number - 1]
                if recipe.versions.rules > RULES_VERSION and str(fact.get("type")) not in EVENT_TYPES:
                    # Newer rules may have events of their own, and nothing after one can be followed.
                    return None
                _fold(codec.decode(fact), state, checker)
    except AffrayError as error:
        return Fault(number, str(error), facts[number - 1] if number else None)
    assert state is not None
    if state.ending is None and MANUAL not in recipe.versions.agents.values():
        return Fault(len(facts) + 1, written.flaw or "the record stops here, before the end of the fight")
    return None


def _fold(event: Event, state: State, checker: _DiceChecker) -> None:
    if state.ending is not None:
        raise RecordError("the record goes on after the end of the fight")
    checker.see(event, state.draws)
    fold(state, event)
    if (index := getattr(event, "who", None)) is not None:
        who = state.combatants[index]
        if min(who.might, who.speed, who.intellect, who.health) < 0:
            raise RecordError(f"this takes more points from {who.name} than it has")
        if who.sheet.has_wounds:
            _require_room_for_wounds(who)


def _require_room_for_wounds(pc: Combatant) -> None:
    bearers = ((pc.name, pc.wounds, pc.sheet.wounds), (f"{pc.name}'s shield", pc.shield_wounds, pc.sheet.shield_wounds))
    for (name, taken, most), severity in product(bearers, range(MINOR, MAJOR + 1)):
        if taken.of(severity) < 0:
            raise RecordError(f"{name} has no {SEVERITIES[severity]} wound to be rid of")
        if taken.of(severity) > most.of(severity):
            raise RecordError(f"{name} has no room for this {SEVERITIES[severity]} wound")
