"""The abilities, cyphers and triggers that heal, and using one when there is no fight."""

from collections.abc import Iterator
from typing import NamedTuple

from affray.engine.base.terms import FOREVER, MINOR, NO_WOUND, NONE
from affray.engine.core.fight import Fight
from affray.engine.events.actions import Use
from affray.engine.model.combatant import Combatant, Condition
from affray.engine.model.effects import Effect, Trigger
from affray.engine.model.features import Ability
from affray.engine.model.marks import TAKES_TURNS_AWAY
from affray.engine.model.wounds import points_of
from affray.engine.queries.checks import can_react, is_there
from affray.engine.queries.legality import action_refusal
from affray.engine.rules.conditions import relieve
from affray.engine.rules.effects import apply_effects
from affray.engine.rules.other_actions import do_other_action
from affray.engine.rules.tasks import can_set_off, set_off
from affray.engine.rules.triggers import resolve_cues
from affray.lab.days.burdens import weight_in_a_crowded_row
from affray.lab.days.lasting import lingers

USUAL_DIE = 3  # of a recovery roll
_EACH_TURN = ("turn starts", "turn ends")
_LONGEST_COURSE = 200  # rounds


class Remedy(NamedTuple):
    user: int
    means: Ability | Trigger

    @property
    def is_aimed(self) -> bool:
        return isinstance(self.means, Ability) and self.means.spec.target != "self"

    @property
    def is_precious(self) -> bool:
        """Whether it spends what no rest brings back."""
        supply, is_a_cypher = self.means.supply, isinstance(self.means, Ability) and self.means.spec.source == "cypher"
        return is_a_cypher or supply.depletion is not None or supply.xp > 0 or supply.per == "never"

    @property
    def is_limited(self) -> bool:
        """Whether to use it now leaves less of it for later today."""
        supply = self.means.supply
        has_few_uses = supply.uses > 0 and supply.per != "fight"
        return has_few_uses or any(lingers(each.spec) for each in _all_in(self.means.effects))


def remedies_of(who: Combatant) -> list[Remedy]:
    abilities = (each for each in who.sheet.abilities if not each.hostile and each.name == each.original)
    triggers = (each for each in who.triggers if each.when in _EACH_TURN and each.at_least == 0)
    means: list[Ability | Trigger] = [*triggers, *abilities]
    return [Remedy(who.index, each) for each in means if mends(each.effects)]


def mends(effects: list[Effect]) -> bool:
    specs = (each.spec for each in _all_in(effects))
    return any(
        each.heal > 0 or each.steps < 0 or each.recover or each.remove or each.dispel or each.mend or each.soothe
        for each in specs
    )


def _all_in(effects: list[Effect]) -> Iterator[Effect]:
    for each in effects:
        yield each
        yield from _all_in([*each.then, *each.otherwise, *each.one_of, *each.each_round, *each.afterwards])
        yield from _all_in([effect for lent in each.triggers if lent.when in _EACH_TURN for effect in lent.effects])


def promise_of(effects: list[Effect], patient: Combatant) -> int:
    """About how many points they could give to one who had room for all."""
    points = 0
    for each in effects:
        rounds = _LONGEST_COURSE if each.rounds == NONE else each.rounds
        points += each.heal + (USUAL_DIE + patient.sheet.recovery if each.spec.recover else 0)
        points += promise_of([*each.then, *each.afterwards], patient) + rounds * promise_of(each.each_round, patient)
        points += max((promise_of([one], patient) for one in each.one_of), default=0)
        lent = (trigger for trigger in each.triggers if trigger.when in _EACH_TURN)
        points += sum((trigger.uses or rounds) * promise_of(trigger.effects, patient) for trigger in lent)
    return points


def relief_from(effects: list[Effect], patient: Combatant) -> int:
    """The same for wounds. Several such effects are usually one for each severity, so only the best counts."""
    return max((_relief(each, patient) for each in _all_in(effects) if each.mends != NO_WOUND), default=0)


def _relief(effect: Effect, patient: Combatant) -> int:
    """One that mends many is worth using on two."""
    worst, count, is_partial = effect.mends, min(2, effect.spec.count), effect.spec.mend is None
    if not patient.sheet.is_pc:
        return count * points_of(MINOR if is_partial else worst)
    return count * (weight_in_a_crowded_row(worst) - is_partial * weight_in_a_crowded_row(worst - 1))


def can_use(fight: Fight, remedy: Remedy, patient: int) -> bool:
    user = fight.state.combatants[remedy.user]
    if isinstance(remedy.means, Trigger):
        return user.can_fight and can_set_off(fight, user, remedy.means)
    use = Use(user.index, user.sheet.abilities.index(remedy.means), patient)
    return can_react(user) and action_refusal(fight.state, user, use) is None


def use(fight: Fight, remedy: Remedy, patient: int, rounds: int) -> int:
    """It has so many `rounds` to work in. Gives how many it takes, which may be more."""
    user, means = fight.state.combatants[remedy.user], remedy.means
    earlier = [each.conditions for each in fight.state.combatants]
    if isinstance(means, Trigger):
        run_trigger(fight, user, means)
    else:
        do_other_action(fight, user, Use(user.index, user.sheet.abilities.index(means), patient))
        resolve_cues(fight)
    took = _run_its_course(fight, earlier, rounds)
    user.ready = {name: round for name, round in user.ready.items() if round == FOREVER}
    return took


def run_trigger(fight: Fight, owner: Combatant, trigger: Trigger) -> None:
    set_off(fight, owner, trigger)
    apply_effects(fight, trigger.effects, owner, owner)
    resolve_cues(fight)


def _run_its_course(fight: Fight, earlier: list[tuple[Condition, ...]], rounds: int) -> int:
    """The conditions that it gave do their work, and end."""
    state = fight.state

    def passing() -> list[tuple[Combatant, Condition]]:
        changed = ((who, had) for who, had in zip(state.combatants, earlier, strict=True) if who.conditions is not had)
        new = ((who, each) for who, had in changed for each in who.conditions if id(each) not in map(id, had))
        return [(who, each) for who, each in new if not lingers(each.effect.spec)]

    def pools() -> list[tuple[int, ...]]:
        return [(each.might, each.speed, each.intellect, each.health, each.wounds.points) for each in state.combatants]

    if not passing():
        return 1
    waits = [c.effect.rounds for _, c in passing() if c.effect.mark & TAKES_TURNS_AWAY or c.effect.afterwards]
    took = max([1, *waits])
    for round in range(1, min(rounds, _LONGEST_COURSE) + 1):
        before = pools()
        for who, condition in passing():
            # B3: it ends as a turn of its cause begins, so one's own works once less.
            is_at_work = (
                condition.effect.rounds == NONE or round + (condition.by == who.index) <= condition.effect.rounds
            )
            if is_at_work and is_there(who):
                _work_for_a_round(fight, who, condition)
        if pools() == before:
            break
        took = max(took, round)
    for who, condition in passing():
        relieve(fight, who, condition, "expired")
    resolve_cues(fight)
    # Whatever those left behind them is over too.
    for who, condition in passing():
        relieve(fight, who, condition, "expired")
    fight.cues.clear()
    return took


def _work_for_a_round(fight: Fight, bearer: Combatant, condition: Condition) -> None:
    apply_effects(fight, condition.effect.each_round, fight.state.cause_of(condition), bearer)
    resolve_cues(fight)
    for trigger in condition.effect.triggers:
        if trigger.when in _EACH_TURN and can_set_off(fight, bearer, trigger):
            run_trigger(fight, bearer, trigger)
