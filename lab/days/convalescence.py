"""How PCs who take wounds spend the time between fights: on treatment, recoveries and rallying (H12, H13)."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from affray.engine.base.terms import DEAD, INTELLECT, MAJOR, MIGHT, MINOR, MINUTE, MODERATE
from affray.engine.events.choices_2026 import Rally
from affray.engine.model.combatant import Combatant
from affray.engine.model.wounds import NO_WOUNDS
from affray.engine.queries.checks import can_react, effort_refusal
from affray.engine.queries.modifiers import chance_of, steps_on
from affray.engine.queries.rests import rests_left
from affray.engine.queries.situations import facing, with_bonus_effort
from affray.engine.queries.wound_legality import has_something_to_mend, rally_cost, rally_refusal
from affray.engine.rules.triggers import resolve_cues
from affray.engine.specs.itinerary import DAY, NIGHT, Leg
from affray.engine.variants.cypher_2026.first_aid import rally, treat, treatment_difficulty, treatment_time
from affray.engine.variants.cypher_2026.recoveries import sleep_off_a_major_wound, take_a_recovery
from affray.lab.days.burdens import burden_of, frame_of, price_of
from affray.lab.days.camp import Camp
from affray.lab.days.healing import Healers
from affray.lab.days.recoveries import Needs, Rest, best_plan, needs_of, the_night_of, wants_a_quick_one
from affray.lab.days.resting import take_a_rest

TREATMENT, RALLYING, SLEEPING_IT_OFF = "treatment", "rallying", "the night's Might task"
_WORST_FIRST = (MAJOR, MODERATE, MINOR)
_MOST_TREATMENTS = 200  # at one sitting


class _Treatment(NamedTuple):
    gain: float  # on average, for each round that it takes
    healer: Combatant
    patient: Combatant
    wound: int
    effort: int


class Convalescence:
    """From one fight to the next. Its times are in rounds."""

    def __init__(self, camp: Camp, healers: Healers, leg: Leg) -> None:
        self._camp, self._healers, self._leg = camp, healers, leg
        self._failures = Counter[tuple[int, int, int]]()  # by healer, patient and severity
        # A PC either rests or treats. Meanwhile it may be treated, by one healer at a time.
        self._free: dict[int, int] = {}
        self._untended: dict[int, int] = {}
        self._nursing = Counter[int]()  # toward a treatment that takes days, and so goes on beside all else
        self._sleepers: set[int] = set()

    @property
    def _pcs(self) -> list[Combatant]:
        return [each for each in self._camp.party if each.sheet.has_wounds and each.track != DEAD]

    def begin(self, minutes: int) -> None:
        """A stretch of at most a day."""
        sleeps = minutes >= NIGHT and self._leg.rest != "never"
        pcs = [each for each in self._camp.party if each.sheet.has_wounds]
        self._sleepers = {each.index for each in pcs if sleeps and NIGHT in rests_left(each)}
        self._free = {each.index: (minutes - NIGHT * (each.index in self._sleepers)) * MINUTE for each in pcs}
        self._untended = dict(self._free)
        self._nursing.update(dict.fromkeys(self._free, minutes * MINUTE))
        self._healers.burden_of = self._lasting_burden

    def _lasting_burden(self, who: Combatant) -> int:
        """Without what sleep or routine treatment is about to clear, so that no remedy is wasted on that."""
        wounds = who.wounds
        if wounds.count == 0:
            return 0
        if MINUTE <= wounds.minor * treatment_time(who, MINOR) <= self._free[who.index]:
            wounds = wounds.plus(MINOR, -wounds.minor)
        return frame_of(who, will_sleep=who.index in self._sleepers).burden(wounds)

    def rest(self) -> None:
        """What is free comes first. Points that go on a rally may make another recovery worth taking."""
        while self._treat() or self._recover() or self._rally() or self._recover_quickly():
            pass
        for pc in [each for each in self._pcs if each.index in self._sleepers]:
            self._sleep(pc)
        self._sleepers.clear()
        while self._rally():
            pass
        self._healers.burden_of = burden_of

    def refit(self) -> None:
        """Ruling: it takes a whole day to mend a shield, or to come by another."""
        for pc in self._pcs:
            if pc.shield_wounds.count > 0:
                with self._camp.noting("shield mended" if pc.has_a_shield_to_block_with else "a new shield", pc):
                    pc.shield_wounds = NO_WOUNDS

    def _needs(self, pc: Combatant) -> Needs:
        return needs_of(pc, self._leg.rest, will_sleep=pc.index in self._sleepers)

    def _recover(self) -> bool:
        plans = [(pc, best_plan(self._needs(pc), self._free[pc.index] // MINUTE).rests) for pc in self._pcs]
        for pc, rests in plans:
            for rest in rests[:1]:
                self._free[pc.index] -= rest.minutes * MINUTE
                self._take(pc, rest)
        return any(rests for _, rests in plans)

    def _recover_quickly(self) -> bool:
        tired = [
            pc for pc in self._pcs if wants_a_quick_one(pc, "always" if pc.index in self._sleepers else self._leg.rest)
        ]
        for pc in tired:
            self._take(pc, Rest(0, False))
        return bool(tired)

    def _take(self, pc: Combatant, rest: Rest) -> None:
        camp = self._camp
        take_a_rest(camp, self._healers, pc, rest.minutes, partial(take_a_recovery, camp.fight, pc, *rest))

    def _sleep(self, pc: Combatant) -> None:
        camp = self._camp
        if pc.points < pc.sheet.points or pc.wounds.count > 0:
            self._take(pc, the_night_of(pc))
        if pc.wounds.major > 0 and has_something_to_mend(pc, MAJOR):
            with camp.noting(SLEEPING_IT_OFF, pc, by=pc), camp.agent.trying(pc.sheet.effort):
                sleep_off_a_major_wound(camp.fight, pc)
                resolve_cues(camp.fight)

    def _rally(self) -> bool:
        camp, rallied = self._camp, False
        for pc in filter(can_react, self._pcs):
            wound = next((each for each in _WORST_FIRST if self._is_worth_a_rally(pc, each)), None)
            if wound is not None and self._healers.takes_a_round(pc):
                with camp.noting(RALLYING, pc, by=pc):
                    rally(camp.fight, pc, wound)
                    resolve_cues(camp.fight)
                rallied = True
        return rallied

    def _is_worth_a_rally(self, pc: Combatant, wound: int) -> bool:
        if pc.wounds.of(wound) == 0 or rally_refusal(pc, Rally(pc.index, wound)) is not None:
            return False
        frame = frame_of(pc, will_sleep=pc.index in self._sleepers)
        relief = frame.burden(pc.wounds) - frame.burden(pc.wounds.plus(wound, -1))
        return relief >= price_of(pc, MIGHT, rally_cost(pc, wound))

    def _treat(self) -> bool:
        for count in range(_MOST_TREATMENTS if self._leg.heal != "never" else 0):
            best = max(self._treatments(), key=lambda each: each.gain, default=None)
            if best is None or best.gain <= 0:
                return count > 0
            self._give(best)
        return False

    def _give(self, treatment: _Treatment) -> None:
        camp, (_, healer, patient, wound, effort) = self._camp, treatment
        rounds, before = treatment_time(healer, wound), patient.wounds.of(wound)
        if rounds == 1:
            self._healers.takes_a_round(healer)
        elif rounds > DAY * MINUTE:
            self._nursing[healer.index] -= rounds
        else:
            self._free[healer.index] -= rounds
            self._untended[patient.index] -= rounds
        with camp.noting(TREATMENT, patient, by=healer):
            treat(camp.fight, healer, patient, wound, effort)
            resolve_cues(camp.fight)
        self._failures[healer.index, patient.index, wound] += patient.wounds.of(wound) == before

    def _treatments(self) -> Iterator[_Treatment]:
        patients = [each for each in self._pcs if has_something_to_mend(each, MAJOR)]
        needs = {pc.index: self._needs(pc) for pc in self._pcs if patients}
        for healer in filter(can_react, self._pcs):
            for patient in patients:
                for wound in _WORST_FIRST:
                    if patient.wounds.of(wound) > 0:
                        yield from self._ways_to_treat(healer, patient, wound, needs)

    def _ways_to_treat(
        self, healer: Combatant, patient: Combatant, wound: int, needs: dict[int, Needs]
    ) -> Iterator[_Treatment]:
        """It is weighed by how it leaves both, after the recoveries that each would then take."""
        rounds, free = treatment_time(healer, wound), self._free
        # Minor wounds are weighed together, since a recovery would clear them together.
        count = min(self._time_for(healer, patient, rounds), int(patient.wounds.minor) if wound == MINOR else 1)
        if count == 0:
            return
        lost = {healer.index: count * rounds if 1 < rounds <= DAY * MINUTE else 0}

        def worth(pc: Combatant, mended: int, *, is_treating: bool = True) -> float:
            own = needs[pc.index]._replace(wounds=pc.wounds.plus(wound, -mended))
            return best_plan(own, (free[pc.index] - lost.get(pc.index, 0) * is_treating) // MINUTE).worth

        relief = worth(patient, count) - worth(patient, 0)
        forgone = worth(healer, 0, is_treating=False) - worth(healer, 0)
        is_a_retry = self._failures[healer.index, patient.index, wound] >= patient.wounds.of(wound)
        for effort in range(is_a_retry, healer.sheet.effort + 1) if relief > forgone else ():
            if effort_refusal(self._camp.state, healer, INTELLECT, effort) is None:
                chance, price = self._odds(healer, patient, wound, effort)
                gain = chance * relief - forgone - count * price
                yield _Treatment(gain / (count * rounds), healer, patient, wound, effort)

    def _time_for(self, healer: Combatant, patient: Combatant, rounds: int) -> int:
        """How many treatments of this length there is time for."""
        if rounds == 1:
            return self._healers.rounds_left(healer)
        if rounds > DAY * MINUTE:
            return self._nursing[healer.index] // rounds
        return min(self._free[healer.index], self._untended[patient.index]) // rounds

    def _odds(self, healer: Combatant, patient: Combatant, wound: int, effort: int) -> tuple[float, int]:
        """The chance of success, and the price of the Effort."""
        state, task, stat = self._camp.state, healer.sheet.healing, healer.pool_for(INTELLECT)
        rules, steps = state.arena.rules, facing(state, healer, task, patient, None, steps_on(state, healer, task))
        ease = rules.ease_of(steps) + with_bonus_effort(state, healer, task, effort, None, None)
        chance = chance_of(state, healer, task, treatment_difficulty(wound), ease)
        return chance, price_of(healer, stat, rules.cost(healer, stat, effort, 0))
