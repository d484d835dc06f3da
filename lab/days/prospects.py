"""What a remedy is likely to be worth. It is tried on a copy of the party, with rolls that succeed and that fail."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from affray.engine.base.dice import SupposedDice
from affray.engine.base.terms import DEAD, STATS
from affray.engine.core.fight import Recorder
from affray.engine.events.plain_events import Drawn, Rolled
from affray.engine.model.combatant import Combatant
from affray.engine.model.notes import RESTED
from affray.engine.model.state import State
from affray.lab.days.camp import Camp
from affray.lab.days.lasting import ailments_of
from affray.lab.days.remedies import USUAL_DIE, Remedy, use
from affray.lab.days.uses import is_used_up

# What things are worth, in points of a pool.
_TRACK_WORTH = (0, -6, -20, -60)
_AILMENT_WORTH = -10
_GEAR_WORTH = 10  # a cypher or an artifact
_XP_WORTH = 5
_RESERVE = 4  # the last quarter of a healer's pool costs double

# Where dice other than the d20 are supposed to fall, in percent. Each set has the dice's true mean.
_LOW, _HIGH = 24, 76
_TENTHS = range(5, 100, 10)
_BEST_PLAIN_FACE = 19


class Prospect(NamedTuple):
    gain: float  # on average, less all that it costs
    good: int  # the most that it may do
    effort: int


class _Outcome(NamedTuple):
    gain: int
    good: int
    needs: list[int]  # of the d20s
    largest_die: int  # of the others


class Trial:
    def __init__(
        self, camp: Camp, remedy: Remedy, patient: int, rounds: int, burden_of: Callable[[Combatant], int]
    ) -> None:
        self._camp, self._remedy, self._patient, self._rounds = camp, remedy, patient, rounds
        self._burden_of = burden_of
        self._copy = camp.state.copy()
        self._worths: dict[int, list[int]] = {}  # as things are
        self._reserve = _reserve(camp.party[remedy.user])

    def best_prospect(self) -> Prospect:
        """Effort is added for as long as it does not lessen the gain."""
        agent = self._camp.agent
        best = latest = self._prospect(0)
        while agent.could_try_harder and latest.gain >= best.gain:
            latest = self._prospect(latest.effort + 1)
            best = latest if latest.gain > best.gain else best
        agent.effort = 0
        return best

    def _prospect(self, effort: int) -> Prospect:
        self._camp.agent.effort, self._camp.agent.could_try_harder = effort, False
        outcomes = list(self._outcomes())
        gain = sum(weight * each.gain for weight, each in outcomes) / 200
        return Prospect(gain, max(each.good for _, each in outcomes), effort)

    def _outcomes(self) -> Iterator[tuple[int, _Outcome]]:
        """With their chances in 200. One face of the d20 stands for all that pass the same rolls."""
        highest = 20
        while highest > 0:
            face = min(highest, _BEST_PLAIN_FACE)
            alike = [first := self._outcome(face, _LOW)]
            if first.largest_die > 20:
                alike = [self._outcome(face, percent) for percent in _TENTHS]
            elif first.largest_die > 0:
                alike.append(self._outcome(face, _HIGH))
            lowest = max((need for need in first.needs if 0 < need <= face), default=1)
            yield from (((highest + 1 - lowest) * 10 // len(alike), each) for each in alike)
            highest = lowest - 1

    def _outcome(self, face: int, percent: int) -> _Outcome:
        camp, copy, remedy, heard = self._camp, self._copy, self._remedy, Recorder()
        copy.copy_from(camp.state)
        fight = camp.fight_on(copy, SupposedDice(face, percent), camp.fight.luck, heard)
        is_in_time = use(fight, remedy, self._patient, self._rounds) <= self._rounds
        changes: list[int] = []
        for index in {getattr(event, "who", remedy.user) for event in heard.events} if is_in_time else ():
            if index not in self._worths:
                self._worths[index] = self._worth(camp.state, index)
            changes += [now - was for now, was in zip(self._worth(copy, index), self._worths[index], strict=True)]
        return _Outcome(
            sum(changes) - max(0, self._reserve - _reserve(copy.combatants[remedy.user])),
            sum(change for change in changes if change > 0),
            [event.need for event in heard.events if isinstance(event, Rolled)],
            max((event.sides for event in heard.events if isinstance(event, Drawn) and event.sides != 20), default=0),
        )

    def _worth(self, state: State, index: int) -> list[int]:
        return [*_worth(state, index, self._remedy), -self._burden_of(state.combatants[index])]


def _reserve(healer: Combatant) -> int:
    return sum(min(healer.pool(stat), healer.sheet.pool(stat) // _RESERVE) for stat in range(len(STATS)))


def _worth(state: State, index: int, remedy: Remedy) -> list[int]:
    """Of each thing that a member has, other than the remedy itself."""
    who = state.combatants[index]
    own = remedy.means.supply.counted_with if index == remedy.user else []
    gear = (each.supply for each in who.sheet.abilities if each.spec.source == "cypher" or each.spec.artifact)
    return [
        *((0, 0, 0, 0) if who.track == DEAD else (who.might, who.speed, who.intellect, who.health)),
        _TRACK_WORTH[who.track],
        _AILMENT_WORTH * ailments_of(state, who),
        -sum(who.lost_for_good(stat) for stat in range(len(STATS))),
        _GEAR_WORTH * sum(not is_used_up(who, each) for each in gear if each.name not in own),
        _XP_WORTH * who.xp,
        -who.notes.get(RESTED, 0) * (USUAL_DIE + 1 + who.sheet.recovery),
    ]
