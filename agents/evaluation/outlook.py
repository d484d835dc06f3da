"""How the fight stands, and so what a point of anyone's is worth.

A fight is a race in which each side focuses its fire (Lanchester's square law). A side's strength is the damage
it will deal before it falls: for each member, its power times the damage that it and those who fall before it
can take. So a point is worth the power of its owner and of all who would fall after it. Every value that
`tactical` compares is a change in its own side's strength, less the enemy's.
"""

from typing import Final, final

from mypy_extensions import i64

from affray.agents.evaluation.duel import Duel, Duels
from affray.agents.evaluation.last_attack import LastAttack
from affray.agents.evaluation.profiles import Profile, life_of
from affray.agents.evaluation.standings import Side, Standing, is_at_deaths_door, is_lulled
from affray.agents.evaluation.tokens import tokens_in
from affray.agents.evaluation.weights import (
    ATTENTION,
    CAUTION,
    EAGERNESS,
    ENABLER,
    FUTILE,
    GRIND,
    IMPAIRMENT,
    IN_HAND,
    LAST_BUFFER,
    LAST_POINTS,
    LONGEST_VIEW,
    PATIENT_UNTIL,
    PLAYER_INTRUSION,
    POOL_POINT,
    POOL_POINT_BY_THRIFT,
    POOL_SCARCITY,
    RENEWABLE,
    RESERVE,
    SCARCITY,
    SHORT_FIGHT,
    SPARE_POINT,
)
from affray.engine.base.terms import AWAITED, HALE, INTELLECT, MIGHT, NONE, SPEED
from affray.engine.model.combatant import Combatant
from affray.engine.model.harm import Harm
from affray.engine.model.marks import AWAY
from affray.engine.model.state import State
from affray.engine.model.supply import Supply
from affray.engine.queries.legality import room_in

NEVER: Final = 1e12  # the price of what must not be done


@final
class Outlook:
    """One is kept for a whole batch, and looks afresh at each question."""

    def __init__(self, start: State, profiles: list[list[Profile]], thrift: float, is_expert: bool) -> None:
        """Only experts call for effects, stack their tricks, shield one another and count a duel out."""
        arena = start.arena
        self.arena: Final = arena
        self.is_expert: Final = is_expert
        self.thrift: Final = thrift
        self.standings: Final = [Standing(forms) for forms in profiles]
        self.duels: Final = Duels(thrift)
        self.us: Final = Side()
        self.them: Final = Side()
        self.step: Final = arena.rules.step_chance
        self.may_trade: Final[bool] = "trade damage" in arena.setup.options
        self.minds_its_guard: Final[bool] = "under attack" in arena.setup.options
        self.clashes: Final[bool] = "trinary" in arena.setup.options
        self.tokens: Final = tokens_in(arena)
        self.has_tokens: Final[bool] = len(self.tokens) > 0
        self.state = start
        self.team: i64 = NONE
        self.pace = 1.0  # what damage to the enemy is worth, beside its face value
        self.strain = 1.0
        self.rounds_to_hold: i64 = NONE
        self.focus: i64 = NONE  # the only foe that may be attacked, if there is such a rule
        self.guards_a_prize = False  # whether the enemy's goal is to fell one of its own
        self.is_eager = False  # whether it would rather hit now than save its points
        self.life_to_keep = 0.0  # in a grind, where its own spending is what would kill it
        self.is_weighing_relief = False
        self.is_weighing_triggers = False
        self.is_for_free = False  # whether what is being valued takes no action
        self.dealt: i64 = 0  # the points of the blow that a trigger answers, when those are known
        self.is_showing_off = False
        self.last_attack: Final = LastAttack()
        for goal in arena.goals:
            for index in goal.who if goal.kind == "fell" else []:
                self.standings[index].is_prize = True
                self.standings[index].may_be_put_away = goal.or_put_away

    def glance(self, state: State, me: Combatant) -> None:
        """Enough for choices that concern one's own points alone."""
        if me.sheet.has_wounds:
            # What its points are worth depends on how long the fight has to run.
            self.look(state, me)
            return
        self.state, self.team, self.last_attack.by = state, me.team, None
        self.standings[me.index].follow(me)

    def look(self, state: State, me: Combatant) -> None:
        self.state, self.team, self.focus, self.last_attack.by = state, me.team, NONE, None
        us, them = self.us, self.them
        us.clear()
        them.clear()
        for each in state.combatants:
            standing = self.standings[each.index]
            if each.presence == AWAITED and standing.phase == NONE:
                continue
            standing.follow(each)
            standing.is_priced = False
            if each.can_fight and each.marks & AWAY == 0:
                (us if each.team == me.team else them).add(each, standing)
        us.power, them.power = max(us.power, 0.01), max(them.power, 0.01)
        self.pace = self.strain = self.standings[me.index].profile.strain
        self.is_eager, self.life_to_keep = False, 0.0
        can_hurry = not me.sheet.is_pc or self._budget(me)
        if state.round > PATIENT_UNTIL and can_hurry:
            overdue = float(state.round - PATIENT_UNTIL) / 4.0
            self.pace *= 1.0 + overdue * overdue
        if self.arena.has_goals:
            self._mind_the_clock()
            self.guards_a_prize = any(
                each.can_fight and each.team == me.team and self.standings[each.index].is_prize
                for each in state.combatants
            )

    def _budget(self, pc: Combatant) -> bool:
        """Work out the life that it needs to outlast the fight with no Effort. Gives whether it has more."""
        standing, us, them = self.standings[pc.index], self.us, self.them
        rounds = min(them.bulk / max(0.01, us.free_power), float(self.arena.max_rounds - self.state.round))
        to_come = rounds * them.power * standing.profile.exposure / float(max(1, us.count))
        needed = CAUTION * (to_come + standing.profile.hit) + LAST_POINTS
        can_outlast, has_more = float(standing.life) > to_come, float(standing.life) > needed
        self.life_to_keep = needed if can_outlast and them.power * standing.profile.exposure < GRIND else 0.0
        is_short = float(self.state.round) + them.bulk / us.power <= SHORT_FIGHT
        must_spend = us.free_power < FUTILE * us.power and self.life_to_keep == 0.0
        self.is_eager = must_spend or (has_more and is_short and not self.is_expert)
        return has_more

    def has_goals(self, me: Combatant) -> bool:
        return any(goal.team == me.team and goal.kind not in ("fell", "hold out") for goal in self.arena.goals)

    def are_doubles(self, one: Combatant, other: Combatant) -> bool:
        """Of one kind, in one place, and with no condition to tell them apart."""
        return self.profile(one) is self.profile(other) and one.zone == other.zone and one.marks | other.marks == 0

    def is_fair_game(self, me: Combatant, foe: Combatant) -> bool:
        """One who is lulled, or at death's door, is left for last, unless the goal is to fell it."""
        if not foe.can_fight:
            return False
        is_left = (foe.marks != 0 and is_lulled(foe)) or (is_at_deaths_door(foe) and not me.sheet.ruthless)
        return not is_left or self.them.awake == 0 or self.standings[foe.index].is_prize

    # build: inline
    def priced(self, who: Combatant) -> Standing:
        standing = self.standings[who.index]
        if not standing.is_priced:
            self._price(who, standing)
        return standing

    def _price(self, who: Combatant, standing: Standing) -> None:
        side, profile = self.side_of(who), standing.profile
        ratio = min(1.0, standing.urgency / max(side.urgency, 1e-9))
        standing.forwardness = ATTENTION + (1.0 - ATTENTION) * ratio * ratio if side is self.us else ratio
        others = side.power - profile.power if who.can_fight else side.power
        worth = (profile.power + others * standing.forwardness) / profile.exposure
        if standing.is_prize:
            worth = max(worth, side.strength() / max(standing.toll, 1.0))
        standing.worth = worth if side is self.us else worth * self.pace
        standing.is_priced = True

    def _mind_the_clock(self) -> None:
        self.rounds_to_hold = NONE
        for goal in self.arena.goals:
            if goal.kind == "hold out":
                left = max(1, goal.rounds - self.state.round + 1)
                needed = max(0.5, self.them.bulk / self.us.power) / float(left)
                if goal.team == self.team:
                    self.rounds_to_hold = left
                    self.pace *= min(1.0, max(0.05, (1.0 - 1.0 / float(left)) / needed))
                else:
                    self.pace *= max(1.0, needed)

    def duel(self, me: Combatant, foe: Combatant) -> Duel | None:
        """The exact solution, if these are the last two."""
        state = self.state
        if not self.is_expert or state.teams_in != 2:
            return None
        if state.standing[me.team] != 1 or state.standing[foe.team] != 1 or not foe.can_fight:
            return None
        theirs = self.standings[foe.index].forms[0]
        return self.duels.between(state, me, foe, (self.standings[me.index].forms[0], theirs), theirs.weapon)

    # build: inline
    def profile(self, who: Combatant) -> Profile:
        return self.standings[who.index].profile

    def may_fall(self, target: Combatant) -> bool:
        """Whether a knock back could do it any harm."""
        layout = self.arena.layout
        return self.arena.has_hazards or (
            len(self.arena.places[target.zone].fall) > 0 if layout is None else layout.has_chasms
        )

    # build: inline
    def side_of(self, who: Combatant) -> Side:
        return self.us if who.team == self.team else self.them

    # build: inline
    def facing(self, who: Combatant) -> Side:
        return self.them if who.team == self.team else self.us

    # build: inline
    def sign(self, who: Combatant) -> float:
        """Whether harm to it is good."""
        return -1.0 if who.team == self.team else 1.0

    def forwardness(self, who: Combatant) -> float:
        return self.priced(who).forwardness

    # build: inline
    def worth(self, who: Combatant) -> float:
        return self.priced(who).worth

    # build: inline
    def turn_value(self, who: Combatant) -> float:
        """Of an ordinary turn of its, to its own side."""
        value = self.profile(who).power * self.facing(who).power
        return value * self.pace if who.team == self.team else value

    def incoming(self, who: Combatant) -> float:
        """The value of the damage that it can expect in a round."""
        others = float(self.side_of(who).count - 1) * ATTENTION
        share = self.forwardness(who) / (self.forwardness(who) + max(0.0, others))
        return self.facing(who).power * share * self.profile(who).exposure * self.worth(who)

    def horizon(self) -> float:
        """The rounds that the fight has left."""
        rounds = min(self.them.bulk / self.us.power, 2.0 * self.us.bulk / self.them.power)
        return min(float(self.rounds_to_hold), rounds) if self.rounds_to_hold != NONE else rounds

    def lifespan(self, who: Combatant) -> float:
        alone = self.standings[who.index].bulk / (self.facing(who).power * max(0.25, self.forwardness(who)))
        return min(min(self.horizon(), alone + 0.5), LONGEST_VIEW)  # mypyc inlines min only for two

    def chance_to_last(self, foe: Combatant, harm: Harm, damage: i64) -> float:
        """The less that a blow leaves it, the likelier it is to fall before an effect has told."""
        left = self.standings[foe.index].toll - self.loss(foe, harm, damage)
        return min(1.0, 0.3 + left / (self.us.power * self.profile(foe).exposure))

    def odds(self) -> float:
        """Each side's spending wears it down as the other's blows do, so twins stand at 1."""
        their_strain = 1.0 if self.them.champion == NONE else self.standings[self.them.champion].profile.strain
        return self.us.strength() * their_strain / max(self.them.strength() * self.strain, 0.01)

    def is_losing(self, odds: float) -> bool:
        """With no thrift nothing but this fight counts, and it is never given up."""
        return self.odds() < odds * min(1.0, 2.0 * self.thrift)

    def is_safer_down(self, pc: Combatant, healed: i64) -> bool:
        """Foes leave the fallen alone. One whom the next hit might kill is got up only if the fight is in doubt."""
        return not pc.can_fight and float(pc.points + healed) <= 2.0 * self.profile(pc).hit and self.odds() > IN_HAND

    def reserve_price(self, me: Combatant) -> float:
        """Of using up a cypher, a rest or an XP. It is let go more readily in a close fight."""
        if not me.sheet.is_pc:
            return 0.0
        return self.thrift * RESERVE * self.turn_value(me) * min(4.0, self.odds())

    def supply_price(self, me: Combatant, supply: Supply, takes_an_action: bool) -> float:
        """Of one use, in what it leaves less of. What takes no action is seldom worth a turn, now or later."""
        depletion = supply.depletion
        if supply.xp > 0:
            return float(supply.xp) * PLAYER_INTRUSION * self.reserve_price(me)
        if supply.uses > 0:
            price = self.reserve_price(me) / float(supply.uses) * (1.0 if supply.per == "fight" else RENEWABLE)
        else:
            price = 0.0 if depletion is None else self.reserve_price(me) * float(depletion[0]) / float(depletion[1])
        if supply.needless_wait > 0:
            # It has something else to do meanwhile, if less.
            price += 0.5 * float(supply.needless_wait) * self.turn_value(me)
        return price if takes_an_action else ENABLER * price

    def point_price(self, me: Combatant) -> float:
        """Of a point of life that is spent. Danger may shift, and thrift values it even in one who is safe."""
        worth = self.worth(me)
        return worth + (0.2 + 0.8 * self.thrift) * max(0.0, self.us.power / self.profile(me).exposure - worth)

    def attack_price(self, me: Combatant, stat: i64, points: i64, target: Combatant) -> float:
        """Of points spent on an attack. Ordinary players spend the top half of a pool freely, even in an easy fight."""
        outlay = self.outlay(me, stat, points)
        if outlay >= NEVER or (self.life_to_keep > 0.0 and self._eats_into_what_it_keeps(me, stat, points)):
            return NEVER
        price = outlay * self.point_price(me)
        if self.is_eager and 2 * (me.pool(stat) - points) >= me.sheet.pool(stat):
            return min(price, EAGERNESS * float(points) * self.worth(target))
        return price

    def _eats_into_what_it_keeps(self, me: Combatant, stat: i64, points: i64) -> bool:
        life = self.life_with(me, stat, -points)
        return life < self.standings[me.index].life and float(life) < self.life_to_keep

    # The rest are in points of life. Multiply by a worth to compare them with anything else.

    def loss(self, who: Combatant, harm: Harm, damage: i64) -> float:
        return self.standings[who.index].loss(who, harm, damage)

    def life_after(self, pc: Combatant, might: i64, speed: i64, intellect: i64) -> i64:
        """With these changes to its pools."""
        if pc.sheet.has_wounds:
            return self.standings[pc.index].life
        track = pc.track + _steps(pc.might, might) + _steps(pc.speed, speed) + _steps(pc.intellect, intellect)
        first = self.profile(pc).struck_pool
        return life_of(pc.sheet, pc.might + might, pc.speed + speed, pc.intellect + intellect, max(HALE, track), first)

    def life_with(self, pc: Combatant, stat: i64, change: i64) -> i64:
        return self.life_after(
            pc, change * i64(stat == MIGHT), change * i64(stat == SPEED), change * i64(stat == INTELLECT)
        )

    def outlay(self, me: Combatant, stat: i64, points: i64) -> float:
        """To spend these points."""
        if points == 0:
            return 0.0
        pool, standing = me.pool(stat), self.standings[me.index]
        if me.sheet.has_wounds:
            return NEVER if points > pool else 0.95 * self._pool_points(me, stat, points, pool)
        if points > pool or (points == pool and me.track + 1 >= me.sheet.falls_at):
            return NEVER
        after = self.life_with(me, stat, -points)
        outlay = standing.toll - standing.profile.toll(after)
        spare = points - (standing.life - after)
        if spare > 0 and float(pool - points) < standing.profile.hit + 2.0 and self.state.standing[me.team] > 1:
            # The blow that felled it would carry on through what is left here.
            outlay += float(spare) * LAST_BUFFER
        elif spare > 0:
            outlay += float(spare) * min(1.0, SPARE_POINT + 0.6 * self.thrift + _scarcity(standing, points, pool))
        # A natural 20 gives the points back, unless they are bid.
        return (1.0 if me.sheet.bids else 0.95) * (outlay + IMPAIRMENT if points == pool else outlay)

    def gain(self, who: Combatant, stat: i64, points: i64) -> float:
        """From healing, of one pool or else of whichever needs it most."""
        standing = self.standings[who.index]
        if not who.sheet.is_pc:
            return standing.profile.toll(standing.life + min(points, room_in(who, NONE))) - standing.toll
        if stat == NONE:
            return max(self.gain(who, MIGHT, points), self.gain(who, SPEED, points), self.gain(who, INTELLECT, points))
        points = min(points, room_in(who, stat))
        if who.sheet.has_wounds:
            return self._pool_points(who, stat, points, who.pool(stat) + points) if points > 0 else 0.0
        gain = standing.profile.toll(self.life_with(who, stat, points)) - standing.toll
        lifts = points > 0 and who.pool(stat) == 0
        return max(gain, SPARE_POINT * float(points)) + (0.5 * IMPAIRMENT if lifts else 0.0)

    def _pool_points(self, pc: Combatant, stat: i64, points: i64, pool: i64) -> float:
        """The worth of the top points of a pool that is no life. Might can be rallied with, so it is worth more."""
        saving = POOL_POINT_BY_THRIFT * self.thrift * (1.5 if stat == MIGHT else 1.0)
        rounds = min(self.horizon(), LONGEST_VIEW)
        return float(points) * (POOL_POINT + saving + POOL_SCARCITY * rounds * float(points) / float(pool))


def _scarcity(standing: Standing, points: i64, pool: i64) -> float:
    rounds = min(8.0, standing.toll / (standing.profile.hit * standing.profile.open))
    return SCARCITY * rounds * float(points) / float(pool)


def _steps(pool: i64, change: i64) -> i64:
    """Down the track."""
    if pool == 0:
        return -1 if change > 0 else 0
    return 1 if pool + change == 0 else 0
