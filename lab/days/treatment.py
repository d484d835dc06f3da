"""Who treats which wound between fights (H12). Times are in rounds."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from operator import attrgetter
from typing import NamedTuple

from affray.engine.base.terms import INTELLECT, MAJOR, MINOR, MINUTE, MODERATE
from affray.engine.model.combatant import Combatant
from affray.engine.queries.checks import can_react, effort_refusal
from affray.engine.queries.modifiers import chance_of, steps_on
from affray.engine.queries.situations import facing, with_bonus_effort
from affray.engine.queries.wound_legality import has_something_to_mend
from affray.engine.rules.triggers import resolve_cues
from affray.engine.specs.itinerary import DAY
from affray.engine.variants.cypher_2026.first_aid import treat, treatment_difficulty, treatment_time
from affray.lab.days.burdens import price_of
from affray.lab.days.camp import Camp
from affray.lab.days.healing import Healers
from affray.lab.days.recoveries import Needs, best_plan

TREATMENT = "treatment"
_MOST_TREATMENTS = 200  # at one sitting


class _Job(NamedTuple):
    """One wound, or all of a patient's minor ones, since a recovery would clear those together."""

    healer: Combatant
    patient: Combatant
    wound: int
    effort: int
    rounds: int  # that it takes from resting
    gain: float  # on average, less the price of its Effort


class _Shift(NamedTuple):
    """Jobs for one healer. They are weighed together, since together they may be worth the rest that it gives up."""

    gain: float
    jobs: list[_Job]


class Treatments:
    def __init__(self, camp: Camp, healers: Healers) -> None:
        self._camp, self._healers = camp, healers
        self._failures = Counter[tuple[int, int, int]]()  # by healer, patient and severity
        # A PC either rests or treats. Meanwhile it may be treated, by one healer at a time.
        self.free: dict[int, int] = {}
        self._untended: dict[int, int] = {}
        self._nursing = Counter[int]()  # toward a treatment that takes days, and so goes on beside all else
        self._needs: dict[int, Needs] = {}

    def have_time(self, rounds: int, awake: Mapping[int, int]) -> None:
        self.free, self._untended = dict(awake), dict(awake)
        self._nursing.update(dict.fromkeys(awake, rounds))

    def give(self, needs_of: Callable[[Combatant], Needs]) -> bool:
        """All that are worth it. Gives whether there were any."""
        for given in range(_MOST_TREATMENTS):
            pcs = [each for each in self._camp.party if each.sheet.has_wounds and each.can_fight]
            patients = [each for each in pcs if has_something_to_mend(each, MAJOR)]
            self._needs = {each.index: needs_of(each) for each in pcs if patients}
            # Of two who would do as well, the better healer is kept free for something harder.
            healers = sorted(filter(can_react, pcs), key=lambda each: each.sheet.healing.steps.total - each.hindrance)
            shifts = (shift for healer in healers for shift in self._shifts(healer, patients))
            best = max(shifts, key=attrgetter("gain"), default=None)
            if best is None or best.gain <= 0:
                return given > 0
            self._do(max(best.jobs, key=attrgetter("wound", "gain")))
        return False

    def _do(self, job: _Job) -> None:
        camp, healer, patient, wound = self._camp, job.healer, job.patient, job.wound
        rounds, before = treatment_time(healer, wound), patient.wounds.of(wound)
        if _interrupts_rest(rounds):
            self.free[healer.index] -= rounds
            self._untended[patient.index] -= rounds
        elif rounds == 1:
            self._healers.takes_a_round(healer)
        else:
            self._nursing[healer.index] -= rounds
        with camp.noting(TREATMENT, patient, by=healer):
            treat(camp.fight, healer, patient, wound, job.effort)
            resolve_cues(camp.fight)
        self._failures[healer.index, patient.index, wound] += patient.wounds.of(wound) == before

    def _shifts(self, healer: Combatant, patients: list[Combatant]) -> Iterator[_Shift]:
        """Its time may be filled with the quickest gains, or with the greatest."""
        rows = ((patient, wound) for patient in patients for wound in (MAJOR, MODERATE, MINOR))
        jobs = [job for patient, wound in rows for job in self._jobs(healer, patient, wound) if job.gain > 0]
        yield from self._filled_with(healer, sorted(jobs, key=lambda job: -job.gain / max(1, job.rounds)))
        yield from self._filled_with(healer, sorted(jobs, key=lambda job: -job.gain))

    def _filled_with(self, healer: Combatant, jobs: Iterable[_Job]) -> Iterator[_Shift]:
        taken: list[_Job] = []
        busy, gain, untended = 0, 0.0, dict(self._untended)
        for job in jobs:
            if job.rounds <= min(self.free[healer.index] - busy, untended[job.patient.index]):
                taken, busy, gain = [*taken, job], busy + job.rounds, gain + job.gain
                untended[job.patient.index] -= job.rounds
                yield _Shift(gain - (self._worth(healer) - self._worth(healer, busy)), taken)

    def _jobs(self, healer: Combatant, patient: Combatant, wound: int) -> Iterator[_Job]:
        each_takes, marked = treatment_time(healer, wound), int(patient.wounds.of(wound))
        count = min(marked, self._time_for(healer, patient, each_takes))
        untried = marked - self._failures[healer.index, patient.index, wound]
        size = max(1, count) if wound == MINOR else 1
        rounds = size * each_takes * _interrupts_rest(each_takes)
        busy = rounds if patient is healer else 0
        for done in range(0, count, size):
            relief = self._worth(patient, busy, wound, done + size) - self._worth(patient, busy, wound, done)
            ways = self._ways(healer, patient, wound, least_effort=int(done >= untried)) if relief > 0 else ()
            jobs = (_Job(healer, patient, wound, n, rounds, odds * relief - size * price) for n, odds, price in ways)
            if job := max(jobs, key=attrgetter("gain"), default=None):
                yield job

    def _worth(self, pc: Combatant, busy: int = 0, wound: int = MINOR, mended: int = 0) -> float:
        """Of how it would stand, after the recoveries that it would then take."""
        needs = self._needs[pc.index]._replace(wounds=pc.wounds.plus(wound, -mended))
        return best_plan(needs, (self.free[pc.index] - busy) // MINUTE).worth

    def _time_for(self, healer: Combatant, patient: Combatant, rounds: int) -> int:
        """How many treatments of this length there is time for."""
        if _interrupts_rest(rounds):
            return min(self.free[healer.index], self._untended[patient.index]) // rounds
        return self._healers.rounds_left(healer) if rounds == 1 else self._nursing[healer.index] // rounds

    def _ways(
        self, healer: Combatant, patient: Combatant, wound: int, least_effort: int
    ) -> Iterator[tuple[int, float, int]]:
        """Each level of Effort, with its chance of success and its price."""
        state, task, stat = self._camp.state, healer.sheet.healing, healer.pool_for(INTELLECT)
        rules, steps = state.arena.rules, facing(state, healer, task, patient, None, steps_on(state, healer, task))
        for effort in range(least_effort, healer.sheet.effort + 1):
            if effort_refusal(state, healer, INTELLECT, effort) is None:
                ease = rules.ease_of(steps) + with_bonus_effort(state, healer, task, effort, None, None)
                chance = chance_of(state, healer, task, treatment_difficulty(wound), ease)
                yield effort, chance, price_of(healer, stat, rules.cost(healer, stat, effort, 0))


def _interrupts_rest(rounds: int) -> bool:
    """Ruling: a single action does not, nor does nursing that takes days."""
    return 1 < rounds <= DAY * MINUTE
