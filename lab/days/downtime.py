"""The time between two fights: rests (B13, H13), healing, disease (C7) and G11, played by the engine."""

from functools import partial

from affray.engine.base.dice import AGENT_STREAM, CAMP_STREAM, SeededDice
from affray.engine.base.terms import AWAITED, DEAD, DEBILITATED, FLED, HALE, HERE, MINUTE, NONE, STATS
from affray.engine.core.fight import Fight
from affray.engine.events.effect_events import Noted, XpChanged
from affray.engine.model.combatant import Combatant
from affray.engine.model.effects import Catalog
from affray.engine.model.marks import SWOLLEN
from affray.engine.model.notes import LONGER_RESTS, RESTED, TREATED, lasting_note
from affray.engine.model.state import State
from affray.engine.queries.legality import room_in
from affray.engine.queries.rests import rests_left
from affray.engine.rules.conditions import break_conditions, relieve
from affray.engine.rules.damage import empty_pools, move_up_track, restore
from affray.engine.rules.effects import apply_effects
from affray.engine.rules.recovery import recover, recovered_by
from affray.engine.rules.triggers import resolve_cues
from affray.engine.specs.itinerary import BREAK, DAY, EXPLORATION_XP, HOUR, NIGHT, Leg, Resting
from affray.engine.variants.optional.lasting_damage import ACTIVE_DAYS_A_POINT
from affray.engine.variants.streamlined.injuries import leave_an_injury
from affray.lab.days.camp import Camp, Respite
from affray.lab.days.convalescence import Convalescence
from affray.lab.days.healing import Healers, is_badly_off, room_of
from affray.lab.days.lasting import daily_course, ends_with_the_day, is_a_boon, is_a_disease, lingers
from affray.lab.days.party import ACTIVE_DAYS, Member, active_days, rests_used, survivors
from affray.lab.days.remedies import USUAL_DIE
from affray.lab.days.resting import REST_NAMES, take_a_rest
from affray.lab.days.uses import bring_back, renewed_by, would_be_renewed

INJURY = "a lasting injury"


class Downtime:
    def __init__(self, ended: State, seed: int, fight: int) -> None:
        self.respites: list[Respite] = []
        dice, luck = SeededDice(seed, fight, CAMP_STREAM), SeededDice(seed, fight, AGENT_STREAM)
        self._camp = camp = Camp(ended.copy(), dice, luck, self.respites)
        setup = ended.arena.setup
        self._is_streamlined = setup.rules == "streamlined"
        self._wounds_mend = self._is_streamlined or "lasting damage" in setup.options
        self._longest_rest = DAY if self._is_streamlined else NIGHT
        self._is_over = False
        for who in camp.party if self._is_streamlined else ():
            if who.sheet.is_pc and who.role.track < DEBILITATED <= who.worst_track and who.track != DEAD:
                with camp.noting(INJURY, None):
                    leave_an_injury(camp.fight, who)

    def party(self) -> list[Member | None]:
        return survivors(self._camp.state, with_passing_boons=self._is_over)

    def pass_time(self, leg: Leg, clock: int) -> int:
        """Up to the door of `leg`. `clock` is the time since the day began. Gives what it is afterwards."""
        self._leave_the_field()
        camp, minutes = self._camp, leg.minutes
        self._healers = Healers(camp)
        self._wounded = Convalescence(camp, self._healers, leg)
        self._award(leg)
        while True:
            span = min(minutes, DAY)
            if self._is_streamlined and minutes > DAY:
                # The shorter rests come before the one that takes the whole day.
                span += min(minutes % DAY, BREAK + HOUR)
            sleeps = span >= NIGHT
            self._healers.have_time(0 if leg.heal == "never" else max(1, span * MINUTE))
            self._rest_and_heal(leg, span)
            minutes, clock = minutes - span, clock + span
            if sleeps or clock >= DAY:
                self._mend(is_a_full_rest=span >= DAY and leg.rest != "never")
                self._begin_a_day(with_new_rests=not self._is_streamlined or span >= DAY)
                clock = 0 if sleeps else clock - DAY
            if minutes == 0:
                break
        self._wounded.come_to_the_door()
        self._healers.tend(lambda who: leg.heal == "with anything" and is_badly_off(camp.state, who))
        for who in camp.party:
            bring_back(camp.fight, who, ("fight",))
            # Or points that a rest's trigger has only lent would be kept.
            for condition in [each for each in who.conditions if each.effect.marks & SWOLLEN]:
                relieve(camp.fight, who, condition, "expired")
        self._is_over = True
        return clock

    def _leave_the_field(self) -> None:
        """The fight's conditions end, with whatever comes `afterwards`."""
        camp, state = self._camp, self._camp.state
        for each in state.combatants:
            if each.presence != AWAITED:
                # Whoever ran rejoins the rest.
                state.set_standing(each, each.track, HERE if each in camp.party else FLED)
        for who in camp.party:
            for condition in who.conditions:
                if not lingers(condition.effect.spec) and condition.effect not in who.role.sheet.conditions:
                    with camp.noting(f"the end of {condition.name}", None):
                        relieve(camp.fight, who, condition, "expired")
                        resolve_cues(camp.fight)
        self._camp = camp.apart()

    def _award(self, leg: Leg) -> None:
        camp = self._camp
        for find in leg.explored:
            with camp.noting(find, None):
                for who in camp.party:
                    if who.sheet.is_pc and who.track != DEAD:
                        camp.fight.emit(XpChanged(who.index, EXPLORATION_XP[find], find))

    def _rest_and_heal(self, leg: Leg, minutes: int) -> None:
        """Healing comes first, so that it may save a rest, and a rest may give the healer its points back."""
        sleeps = minutes >= NIGHT
        self._wounded.begin(minutes)
        self._healers.tend(lambda who: leg.heal == "with anything" and who.track == DEAD, is_bedtime=sleeps)
        for each in self._camp.party if leg.rest != "never" else ():
            if each.sheet.is_pc and not each.sheet.has_wounds:
                self._rest(each, minutes, "always" if sleeps else leg.rest)
            elif each.health > 0:
                self._let_an_npc_rest(each, minutes)
        self._wounded.rest()
        if sleeps:
            self._healers.tend(lambda _: False, is_bedtime=True)

    def _let_an_npc_rest(self, npc: Combatant, minutes: int) -> None:
        fight = self._camp.fight
        if minutes >= BREAK:
            break_conditions(fight, npc, "rests")
            bring_back(fight, npc, renewed_by(minutes))
        if minutes >= NIGHT and npc.health < npc.sheet.health:
            with self._camp.noting(REST_NAMES[NIGHT], npc, is_rest=True):
                restore(fight, npc, npc, "rest", npc.sheet.health, NONE)

    def _rest(self, who: Combatant, minutes: int, resting: Resting) -> None:
        longest = self._longest_rest
        left = [longest if each == NIGHT else each for each in rests_left(who)]
        # Ruling: whoever has the time for the longest rest takes it, and loses those that there is no room for.
        last = [left.pop()] if minutes >= longest and longest in left else []
        minutes -= sum(last)
        fitting = [length for n, length in enumerate(left, 1) if sum(left[:n]) <= minutes]
        for length in (*fitting, *last):
            if who.track == DEAD or not _wants_rest(who, resting, length):
                return
            take_a_rest(self._camp, self._healers, who, length, partial(_recover, self._camp.fight, who))

    def _mend(self, *, is_a_full_rest: bool) -> None:
        """A point of lasting damage returns for each day of rest, or for three active days."""
        camp = self._camp
        for who in camp.party if self._wounds_mend else ():
            wounds = [who.notes.get(lasting_note(stat), 0) for stat in range(len(STATS))]
            if who.track == DEAD or not who.sheet.is_pc or not any(wounds):
                continue
            if not is_a_full_rest:
                camp.fight.emit(Noted(who.index, ACTIVE_DAYS, 1))
            if is_a_full_rest or active_days(who) % ACTIVE_DAYS_A_POINT == 0:
                worst = wounds.index(max(wounds))
                with camp.noting("lasting damage mending", who):
                    camp.fight.emit(Noted(who.index, lasting_note(worst), -1))
                    restore(camp.fight, who, who, "rest", 1, worst)

    def _begin_a_day(self, *, with_new_rests: bool) -> None:
        camp, fight = self._camp, self._camp.fight
        for who in camp.party:
            fight.emit(Noted(who.index, TREATED, -who.notes.get(TREATED, 0)))
            if with_new_rests:
                _give_new_rests(fight, who)
            bring_back(fight, who, (*renewed_by(DAY), "day"))
            for condition in who.conditions:
                effect = condition.effect
                if ends_with_the_day(effect.spec) or is_a_boon(camp.state, who, condition) or "rests" in effect.until:
                    relieve(fight, who, condition, "expired")
                elif who.track != DEAD and lingers(effect.spec) and (course := daily_course(effect.spec)):
                    with camp.noting(course[0].name, who):
                        apply_effects(fight, Catalog().add(course, effect.key, effect.task), None, who)
                        resolve_cues(fight)
            # What a day's disease does for a few rounds is over long before the next fight.
            for condition in who.conditions:
                if condition.effect.spec.rounds is not None:
                    relieve(fight, who, condition, "expired")
        fight.cues.clear()


def _recover(fight: Fight, pc: Combatant) -> None:
    if _is_shaken(pc):
        fight.emit(Noted(pc.index, RESTED, 1))
        move_up_track(fight, pc, pc, "recovery", 1)
        break_conditions(fight, pc, "rests")
    else:
        recover(fight, pc)


def _give_new_rests(fight: Fight, who: Combatant) -> None:
    used = rests_used(who)
    for length in (each for each in used if each > 0 and who.sheet.has_wounds):
        fight.emit(Noted(who.index, LONGER_RESTS[length], -1))
    fight.emit(Noted(who.index, RESTED, -len(used)))


def _is_shaken(pc: Combatant) -> bool:
    """Down the track with no empty pool: a rest may then be a step up instead. Ruling: not while diseased."""
    is_ill = any(is_a_disease(each.effect.spec) for each in pc.conditions)
    best = max((each.effect.best_track for each in pc.conditions), default=HALE)
    return pc.track > best and empty_pools(pc.might, pc.speed, pc.intellect) == 0 and not is_ill


def _wants_rest(pc: Combatant, resting: Resting, length: int) -> bool:
    room = room_of(pc)
    if _is_shaken(pc) or any(pc.pool(stat) == 0 < room_in(pc, stat) for stat in range(len(STATS))):
        return True
    if would_be_renewed(pc, length):
        return True
    if isinstance(resting, int):
        return room > 0 and 100 * pc.points < resting * pc.sheet.points
    return room >= (1 if resting == "always" else recovered_by(pc, USUAL_DIE))
