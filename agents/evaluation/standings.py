"""How one combatant stands now, and how a whole side does."""

from typing import Final, final

from mypy_extensions import i64

from affray.agents.evaluation.forecast import through_armor
from affray.agents.evaluation.profiles import Profile, life_of
from affray.agents.evaluation.weights import USUAL_POOL_POINT
from affray.agents.evaluation.wound_forecast import split_of
from affray.engine.base.terms import NO_WOUND, NONE
from affray.engine.model.combatant import Combatant
from affray.engine.model.effects import Effect
from affray.engine.model.harm import Harm
from affray.engine.model.marks import ROUTED, TAKES_TURNS_AWAY
from affray.engine.model.wounds import Wounds
from affray.engine.variants.cypher_2026.wounding import ignored_by

_SPENT_WARD: Final = 0.7  # what it is to use up a ward that stops a wound, beside taking the wound


@final
class Standing:
    """One combatant, as it is now."""

    def __init__(self, forms: list[Profile]) -> None:
        self.forms: Final = forms
        self.phase: i64 = NONE
        self.profile = forms[0]
        self.is_prize = False  # a goal is to fell it
        self.may_be_put_away = False  # and that would meet the goal
        self.life: i64 = NONE  # the points it can lose before it goes down
        self.toll = 0.0
        self.bulk = 0.0  # the damage that it takes to bring it down, before its defenses
        self.urgency = 0.0  # its power over what it can take: the highest should be attacked first
        self.is_priced = False  # whether the next two are up to date. In a crowd, few are ever asked for.
        self.forwardness = 0.0  # from 1 for whoever that is
        self.worth = 0.0  # of one of its points

    # build: inline
    def follow(self, who: Combatant) -> None:
        if who.phase != self.phase:
            self.phase, self.profile, self.life = who.phase, self.forms[who.phase + 1], NONE
        profile = self.profile
        if who.sheet.has_wounds:
            self._follow_wounds(who)
            return
        life: i64 = 0
        if who.can_fight and who.sheet.is_pc:
            life = life_of(who.sheet, who.might, who.speed, who.intellect, who.track, profile.struck_pool)
        elif who.can_fight:
            life = who.health + profile.later_life
        if life != self.life:
            self._stand_at(life, profile.toll(life))

    def _follow_wounds(self, pc: Combatant) -> None:
        toll = self.toll_with(pc.wounds) if pc.can_fight else 0.0
        self._stand_at(i64(int(toll)), toll)

    # build: inline
    def _stand_at(self, life: i64, toll: float) -> None:
        self.life, self.toll = life, toll
        self.bulk = toll / self.profile.exposure
        self.urgency = self.profile.power / max(self.bulk, 0.01)

    def toll_with(self, wounds: Wounds) -> float:
        tolls = self.profile.wound_tolls
        return 0.0 if tolls is None else tolls.toll(wounds)

    def wound_loss(self, pc: Combatant, severity: i64) -> float:
        if severity <= NO_WOUND or not pc.can_fight:
            return 0.0
        return self.toll - self.toll_with(pc.wounds.plus(pc.wounds.overflowed(severity, pc.sheet.wounds), 1))

    def loss_if_blocked(self, pc: Combatant, harm: Harm, damage: i64, blocked: i64) -> float:
        """For one who takes wounds, once `blocked` severities are off the blow."""
        from_a_pool, severity = split_of(pc, harm, damage)
        loss = self.wound_loss(pc, severity - blocked)
        ward = ignored_by(pc, harm, severity - blocked) if pc.is_warded and loss > 0.0 else None
        if ward is not None:
            loss *= _SPENT_WARD if "used" in ward.effect.until else 0.0
        return loss + USUAL_POOL_POINT * float(from_a_pool)

    # build: inline
    def loss(self, who: Combatant, harm: Harm, damage: i64) -> float:
        """In points of life, to a blow of this much damage before Armor."""
        if who.sheet.has_wounds:
            return self.loss_if_blocked(who, harm, damage, 0)
        points = through_armor(who, harm, damage)
        if points == 0:
            return 0.0
        if harm.pool == self.profile.struck_pool or not who.sheet.is_pc:
            return self.toll - self.profile.toll(self.life - points)
        reach = life_of(who.sheet, who.might, who.speed, who.intellect, who.track, harm.pool)
        return self.toll if points >= reach else self.toll * float(points) / float(max(reach, self.life))


def is_lulled(who: Combatant) -> bool:
    """Whether it is running away, or loses its turns to something that an attack would end."""
    if who.marks & TAKES_TURNS_AWAY:
        for condition in who.conditions:
            if lulls(condition.effect) or condition.effect.mark == ROUTED:
                return True
    return False


def is_at_deaths_door(who: Combatant) -> bool:
    """One more major wound would kill it, as one more step would the debilitated."""
    return who.wounds.major > 0 and who.wounds.major + 1 == who.sheet.wounds.major


def lulls(effect: Effect) -> bool:
    return effect.mark & TAKES_TURNS_AWAY != 0 and ("attacked" in effect.until or "damaged" in effect.until)


@final
class Side:
    def __init__(self) -> None:
        self.clear()

    def clear(self) -> None:
        self.count: i64 = 0
        self.awake: i64 = 0  # those who are neither lulled nor at death's door
        self.power = 0.0
        self.free_power = 0.0
        self.bulk = 0.0  # the damage that it can take
        self.front: i64 = NONE  # the most urgent member
        self.urgency = 0.0
        self.champion: i64 = NONE  # the most powerful
        self.most_power = 0.0

    # build: inline
    def add(self, who: Combatant, standing: Standing) -> None:
        index, profile = who.index, standing.profile
        self.count += 1
        self.awake += i64(not (is_lulled(who) or is_at_deaths_door(who)))
        self.power += profile.power
        self.free_power += profile.free_power
        self.bulk += standing.bulk
        if standing.urgency > self.urgency:
            self.front, self.urgency = index, standing.urgency
        if profile.power > self.most_power:
            self.champion, self.most_power = index, profile.power

    def strength(self) -> float:
        return 0.5 * self.power * self.bulk * (1.0 + 1.0 / float(max(1, self.count)))
