"""Who heals whom between fights, and with what."""

from collections.abc import Callable, Iterator

from affray.engine.base.terms import NONE, STATS
from affray.engine.model.combatant import Combatant
from affray.engine.model.state import State
from affray.engine.queries.legality import room_in
from affray.lab.days.burdens import burden_of
from affray.lab.days.camp import Camp
from affray.lab.days.lasting import ailments_of
from affray.lab.days.prospects import Trial
from affray.lab.days.remedies import Remedy, can_use, promise_of, relief_from, remedies_of, use

_MOST_USES = 200  # at one sitting


def room_of(who: Combatant) -> int:
    return sum(room_in(who, stat) for stat in (range(len(STATS)) if who.sheet.is_pc else (NONE,)))


def is_badly_off(state: State, who: Combatant) -> bool:
    """Worse than a scratch: down the track or well wounded, ailing, or missing a third of a pool."""
    pools = range(len(STATS)) if who.sheet.is_pc else (NONE,)
    is_low = any(3 * room_in(who, stat) >= who.most_in(stat) for stat in pools)
    return is_low or who.is_impaired or _is_well_wounded(who) or ailments_of(state, who) > 0


def _is_well_wounded(who: Combatant) -> bool:
    has_one_space_at_most = 0 < who.wounds.moderate >= who.sheet.wounds.moderate - 1
    return who.sheet.has_wounds and (who.is_impaired or who.is_half_beaten or has_one_space_at_most)


def _is_too_good_for(remedy: Remedy, who: Combatant) -> bool:
    """A low pool is no reason to spend something precious that only mends wounds."""
    if not (who.sheet.has_wounds and remedy.is_precious) or _is_well_wounded(who):
        return False
    return promise_of(remedy.means.effects, who) == 0 < relief_from(remedy.means.effects, who)


class Healers:
    def __init__(self, camp: Camp) -> None:
        self._camp = camp
        self._remedies = [each for who in camp.party for each in remedies_of(who)]
        self._rounds: dict[int, int] = {}
        self.burden_of: Callable[[Combatant], int] = burden_of  # as remedies are weighed against it

    def have_time(self, rounds: int) -> None:
        self._rounds = dict.fromkeys(range(len(self._camp.party)), rounds)

    def rounds_left(self, who: Combatant) -> int:
        return max(0, self._rounds[who.index])

    def takes_a_round(self, who: Combatant) -> bool:
        """For something other than a remedy, if it has one left."""
        had_one = self.rounds_left(who) > 0
        self._rounds[who.index] -= had_one
        return had_one

    def tend(self, may_spend_on: Callable[[Combatant], bool], *, is_bedtime: bool = False) -> None:
        """Use remedies until none is worth it. `may_spend_on` says who may be given a precious one."""
        refused: set[tuple[Remedy, int]] = set()
        for _ in range(_MOST_USES):
            for remedy, patient in self._candidates(may_spend_on):
                if (remedy, patient.index) not in refused:
                    rounds = self._rounds[remedy.user]
                    if took := self.use_if_worth_it(remedy, patient, rounds, is_bedtime=is_bedtime):
                        self._rounds[remedy.user] -= took + remedy.means.recharge
                        break
                    refused.add((remedy, patient.index))
            else:
                return

    def _candidates(self, may_spend_on: Callable[[Combatant], bool]) -> Iterator[tuple[Remedy, Combatant]]:
        """What comes back is used before what does not, and on the worst off first."""
        state, party = self._camp.state, self._camp.party
        remedies = [each for each in self._remedies if self._rounds[each.user] > 0]
        needy = [each for each in party if room_of(each) + each.wounds.count > 0 or is_badly_off(state, each)]
        needy.sort(key=lambda each: (-each.track, -burden_of(each), int(each.points) / int(each.sheet.points)))
        for is_precious in (False, True):
            for sufferer in filter(may_spend_on, needy) if is_precious else needy:
                for remedy in remedies:
                    if remedy.is_precious == is_precious and not _is_too_good_for(remedy, sufferer):
                        yield remedy, sufferer if remedy.is_aimed else party[remedy.user]

    def use_if_worth_it(self, remedy: Remedy, patient: Combatant, rounds: int, *, is_bedtime: bool = False) -> int:
        """Gives the rounds that it took, or 0."""
        camp = self._camp
        if not can_use(camp.fight, remedy, patient.index):
            return 0
        prospect = Trial(camp, remedy, patient.index, rounds, self.burden_of).best_prospect()
        effects = remedy.means.effects
        promise = min(max(promise_of(effects, patient), relief_from(effects, patient)), int(patient.sheet.points) // 2)
        least_share = 0.75 if remedy.is_precious else 0.5 if remedy.is_limited and not is_bedtime else 0
        if prospect.gain <= 0 or prospect.good < least_share * promise:
            return 0
        with camp.noting(remedy.means.name, patient, by=camp.party[remedy.user]), camp.agent.trying(prospect.effort):
            took = use(camp.fight, remedy, patient.index, rounds)
        camp.gather()
        return took
