"""How PCs who take wounds spend the time between fights: on treatment, recoveries and rallying (H12, H13)."""

from functools import partial

from affray.engine.base.terms import DEAD, MAJOR, MIGHT, MINOR, MINUTE, MODERATE
from affray.engine.events.choices_2026 import Rally
from affray.engine.model.combatant import Combatant
from affray.engine.model.wounds import NO_WOUNDS
from affray.engine.queries.checks import can_react
from affray.engine.queries.rests import rests_left
from affray.engine.queries.wound_legality import has_something_to_mend, rally_cost, rally_refusal
from affray.engine.rules.triggers import resolve_cues
from affray.engine.specs.itinerary import DAY, NIGHT, Leg
from affray.engine.variants.cypher_2026.first_aid import rally, treatment_time
from affray.engine.variants.cypher_2026.recoveries import sleep_off_a_major_wound, take_a_recovery
from affray.lab.days.burdens import burden_of, frame_of, price_of
from affray.lab.days.camp import Camp
from affray.lab.days.healing import Healers
from affray.lab.days.recoveries import Needs, Rest, best_plan, needs_of, the_night_of, wants_a_quick_one
from affray.lab.days.resting import take_a_rest
from affray.lab.days.treatment import Treatments

RALLYING, SLEEPING_IT_OFF = "rallying", "the night's Might task"
_WORST_FIRST = (MAJOR, MODERATE, MINOR)


class Convalescence:
    """From one fight to the next."""

    def __init__(self, camp: Camp, healers: Healers, leg: Leg) -> None:
        self._camp, self._healers, self._leg = camp, healers, leg
        self._treatments = Treatments(camp, healers)
        self._sleepers: set[int] = set()

    @property
    def _pcs(self) -> list[Combatant]:
        return [each for each in self._camp.party if each.sheet.has_wounds and each.track != DEAD]

    def begin(self, minutes: int) -> None:
        """A stretch of at most a day."""
        sleeps = minutes >= NIGHT and self._leg.rest != "never"
        pcs = [each for each in self._camp.party if each.sheet.has_wounds]
        self._sleepers = {each.index for each in pcs if sleeps and NIGHT in rests_left(each)}
        awake = {each.index: (minutes - NIGHT * (each.index in self._sleepers)) * MINUTE for each in pcs}
        self._treatments.have_time(minutes * MINUTE, awake)
        self._healers.burden_of = self._lasting_burden

    def _lasting_burden(self, who: Combatant) -> int:
        """Without what sleep or routine treatment is about to clear, so that no remedy is wasted on that."""
        wounds = who.wounds
        if wounds.count == 0:
            return 0
        if wounds.minor * treatment_time(who, MINOR) <= self._treatments.free[who.index]:
            wounds = wounds.plus(MINOR, -wounds.minor)
        return frame_of(who, will_sleep=who.index in self._sleepers).burden(wounds)

    def rest(self) -> None:
        """What is free comes first. Points that go on a rally may make another recovery worth taking."""
        while (
            self._rally(for_free=True) or self._treat() or self._recover() or self._rally() or self._recover_quickly()
        ):
            pass
        for pc in [each for each in self._pcs if each.index in self._sleepers]:
            self._sleep(pc)
        self._sleepers.clear()
        self._healers.burden_of = burden_of

    def come_to_the_door(self) -> None:
        while self._rally():
            pass
        # Ruling: it takes a whole day to mend a shield, or to come by another.
        for pc in self._pcs if self._leg.minutes >= DAY else ():
            if pc.shield_wounds.count > 0:
                with self._camp.noting("shield mended" if pc.has_a_shield_to_block_with else "a new shield", pc):
                    pc.shield_wounds = NO_WOUNDS

    def _needs(self, pc: Combatant) -> Needs:
        return needs_of(pc, self._leg.rest, will_sleep=pc.index in self._sleepers)

    def _treat(self) -> bool:
        return self._leg.heal != "never" and self._treatments.give(self._needs)

    def _recover(self) -> bool:
        plans = [(pc, best_plan(self._needs(pc), self._treatments.free[pc.index] // MINUTE).rests) for pc in self._pcs]
        for pc, rests in plans:
            for rest in rests[:1]:
                self._treatments.free[pc.index] -= rest.minutes * MINUTE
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

    def _rally(self, *, for_free: bool = False) -> bool:
        camp, rallied = self._camp, False
        for pc in filter(can_react, self._pcs):
            wounds = (each for each in _WORST_FIRST if not (for_free and rally_cost(pc, each)))
            wound = next((each for each in wounds if self._is_worth_a_rally(pc, each)), None)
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
