"""What effects and conditions are worth, judged from the vocabulary alone. Values are good for the chooser."""

from typing import Final

from mypy_extensions import i64

from affray.agents.evaluation.forecast import effect_chance, has_a_target
from affray.agents.evaluation.outlook import Outlook, lulls
from affray.agents.evaluation.profiles import rough_damage
from affray.engine.base.steps import MOST_SKILL
from affray.engine.base.terms import AWAITED, FOREVER, HALE, NONE, SPEED, STATS
from affray.engine.events.actions import Boon
from affray.engine.model.combatant import Combatant, Condition
from affray.engine.model.features import Ability, Effect, Harm
from affray.engine.model.marks import (
    BLINDED,
    CHIPPED,
    CONTROLLED,
    DISARMED,
    EVASIVE,
    FLYING,
    HELD,
    HELPLESS,
    HIDDEN,
    INVISIBLE,
    PRONE,
    TAKES_TURNS_AWAY,
    UNTOUCHABLE,
)
from affray.engine.model.skills import Task
from affray.engine.model.state import State
from affray.engine.queries.goals import puts_away
from affray.engine.queries.predicates import NOT, meets
from affray.engine.rules.damage import empty_pools
from affray.engine.rules.effects import drop_behind, is_proof_against, is_removed_by, landing_place, recipients_of

_PLAIN_BLOW: Final = 0.7
_ARMED_TRIGGER: Final = 0.1  # the share of a turn that it is taken to be worth each round


def wound_value(view: Outlook, victim: Combatant, harm: Harm, damage: i64) -> float:
    return view.sign(victim) * view.worth(victim) * view.loss(victim, harm, damage)


def effects_value(view: Outlook, effects: list[Effect], source: Combatant | None, target: Combatant) -> float:
    total = 0.0
    for effect in effects:
        for recipient in recipients_of(view.state, effect, target if source is None else source, target):
            if not is_proof_against(recipient, effect, source):
                total += float(effect.chance) / 100.0 * _tried(view, effect, source, recipient)
    return total


def _tried(view: Outlook, effect: Effect, source: Combatant | None, recipient: Combatant) -> float:
    value = prevailing_value(view, effect, source, recipient)
    if effect.defense == NONE:
        return value
    chance = effect_chance(view.state, effect, source, recipient, recipient.sheet.defenses[effect.defense])
    return chance * value + (1.0 - chance) * effects_value(view, effect.otherwise, source, recipient)


def prevailing_value(view: Outlook, effect: Effect, source: Combatant | None, recipient: Combatant) -> float:
    """Once any roll against it has failed."""
    value = _points_value(view, effect, source, recipient) + effects_value(view, effect.then, source, recipient)
    if len(effect.one_of) > 0:
        value += effects_value(view, effect.one_of, source, recipient) / float(len(effect.one_of))
    if len(effect.condition) > 0:
        value += condition_value(view, effect, source, recipient)
    if not effect.does_more:
        return value
    spec = effect.spec
    for name in spec.remove:
        value += _relief_value(view, recipient, name)
    if spec.knock_back:
        value += knock_back_value(view, recipient, source)
    if spec.strike:
        value += view.sign(recipient) * view.facing(recipient).most_power * view.side_of(recipient).power
    if spec.urge and has_a_target(view.state, recipient):
        # The blow comes without Effort.
        value -= view.sign(recipient) * _PLAIN_BLOW * view.turn_value(recipient)
    if spec.summon is not None:
        value += _summoning_value(view, spec.summon, spec.count)
    if spec.phase is not None:
        value += _phase_value(view, recipient, spec.phase)
    if spec.leave is not None:
        value += view.sign(recipient) * view.worth(recipient) * view.standings[recipient.index].toll
    return value


def _points_value(view: Outlook, effect: Effect, source: Combatant | None, recipient: Combatant) -> float:
    standing = view.standings[recipient.index]
    points = view.loss(recipient, effect.harm, effect.damage)
    drained = drain_value(view, source, points) if effect.drain and source is not None else 0.0
    one_step = float(recipient.sheet.points) / 3.0
    if effect.steps > 0:
        falls = recipient.sheet.is_pc and recipient.track + effect.steps >= recipient.sheet.falls_at
        points = standing.toll if falls else min(standing.toll, points + float(effect.steps) * one_step)
    elif effect.steps < 0 and not recipient.sheet.is_pc:
        points -= view.gain(recipient, NONE, -effect.steps * recipient.sheet.points // 3)
    elif effect.steps < 0 and recipient.track > max(
        HALE, empty_pools(recipient.might, recipient.speed, recipient.intellect)
    ):
        points -= one_step
    if effect.heal > 0 and not view.is_safer_down(recipient, effect.heal):
        gain = view.gain(recipient, NONE if effect.spec.pool is None else STATS.index(effect.spec.pool), effect.heal)
        # Healing that would partly go to waste had better be kept until it would not.
        points -= gain * min(1.0, gain / float(effect.heal)) if recipient.can_fight else gain
    return view.sign(recipient) * view.worth(recipient) * points + drained


def drain_value(view: Outlook, drainer: Combatant, points: float) -> float:
    return -view.sign(drainer) * view.worth(drainer) * view.gain(drainer, NONE, i64(int(points)))


def has_condition(bearer: Combatant, name: str) -> bool:
    return any(condition.name == name for condition in bearer.conditions)


def is_boosted(state: State, who: Combatant) -> bool:
    """Whether an ally's ability or help is at work on it."""
    for condition in who.conditions:
        cause = state.cause_of(condition)
        if cause is not None and cause is not who and cause.team == who.team:
            return True
    return who.backers > 0


def condition_value(view: Outlook, effect: Effect, source: Combatant | None, bearer: Combatant) -> float:
    """Of giving it."""
    if not bearer.can_fight or has_condition(bearer, effect.condition) or effect.condition in bearer.sheet.immunities:
        return 0.0
    standing = view.standings[bearer.index]
    if standing.may_be_put_away and puts_away(effect):
        return view.sign(bearer) * view.worth(bearer) * standing.toll
    if not view.is_expert and source is not bearer and bearer.team == view.team and is_boosted(view.state, bearer):
        return min(0.0, _round_value(view, effect, source, bearer))
    rounds = view.lifespan(bearer)
    if effect.rounds != NONE:
        rounds = min(rounds, float(effect.rounds))
    if lulls(effect):
        # It is left alone only while there is another to fight.
        rounds = min(rounds, 2.0 if view.side_of(bearer).awake > 1 or view.rounds_to_hold != NONE else 0.0)
    elif effect.ends_early or (effect.escape == NONE and effect.mark & (PRONE | DISARMED)):
        rounds = min(rounds, 1.0)
    elif effect.escape != NONE:
        stays = effect_chance(view.state, effect, source, bearer, bearer.sheet.escapes[effect.escape])
        rounds = min(rounds, (1.0 if effect.spec.escape_is_action else stays) / max(0.05, 1.0 - stays))
    if bearer is source:
        # This turn is spent on giving it.
        rounds = max(0.0, rounds - 0.75)
    return rounds * _round_value(view, effect, source, bearer)


def _round_value(view: Outlook, effect: Effect, source: Combatant | None, bearer: Combatant) -> float:
    profile, mark = view.profile(bearer), effect.mark
    # The shares of its own attacks that it loses, and by which the damage that it takes grows.
    lost, exposed = 0.0, 0.0
    weapon = profile.weapon
    if weapon is not None:
        steps = _ease_from(effect, weapon.task) - (4 if mark & BLINDED else 1 if mark & CHIPPED and weapon.held else 0)
        lost = 1.0 - max(0.0, min(1.0, profile.aim + view.step * float(steps))) / profile.aim
        lost -= (
            float(effect.damage_added_to(weapon.harm) + effect.edge[weapon.stat]) * profile.aim / max(0.5, profile.blow)
        )
    steps = _ease_from(effect, bearer.sheet.defenses[SPEED]) + (4 if mark & INVISIBLE else -1 if mark & PRONE else 0)
    threat = _usual_threat(view, bearer) if len(effect.resistances) > 0 or effect.marks & EVASIVE else None
    steps += 0 if threat is None else effect.evasion_of(threat.harm)
    exposed = max(0.0, min(1.0, profile.open - view.step * float(steps))) / profile.open - 1.0
    exposed = max(-1.0, exposed - float(effect.armor + _warded_off(effect, threat)) / profile.hit)
    if mark & HELPLESS and len(effect.resistances) == 0:
        exposed = 1.0 / profile.open - 1.0
    elif mark & FLYING and bearer.marks & FLYING == 0 and weapon is not None and not weapon.melee:
        exposed -= 0.6
    if effect.marks & UNTOUCHABLE:
        exposed, lost = -1.0, 1.0
    elif mark & (TAKES_TURNS_AWAY | DISARMED):
        lost = 2.0 if mark & CONTROLLED else 1.0
    elif mark & (HELD | HIDDEN):
        lost += 0.25 if mark & HELD else -view.step / profile.aim
    if lost < 0.0 and bearer.marks & TAKES_TURNS_AWAY:
        lost = 0.0
    elif lost < 0.0:
        # Hitting harder also ends the fight sooner, which leaves fewer rounds to do it in.
        lost /= 1.0 - lost * profile.power / view.side_of(bearer).power
    if effect.condition in bearer.sheet.stances:
        lost -= _unlocked_share(view, effect, bearer)
    if source is bearer and _arms_a_trigger(effect, bearer):
        lost -= _ARMED_TRIGGER
    burden = lost * view.turn_value(bearer) + exposed * view.incoming(bearer)
    return view.sign(bearer) * burden + effects_value(view, effect.each_round, source, bearer)


def _arms_a_trigger(effect: Effect, bearer: Combatant) -> bool:
    """One that answers an attack on it."""
    return any(effect.condition in trigger.during for trigger in bearer.sheet.reprisals)


def _ease_from(effect: Effect, task: Task) -> i64:
    ease = effect.ease_on(task)
    return min(ease, MOST_SKILL - task.training) if effect.is_training else ease


def _usual_threat(view: Outlook, bearer: Combatant) -> Ability | None:
    """The usual attack of its most dangerous enemy."""
    champion = view.facing(bearer).champion
    return None if champion == NONE else view.standings[champion].profile.weapon


def _warded_off(effect: Effect, weapon: Ability | None) -> i64:
    points: i64 = 0
    for guard in effect.resistances:
        if weapon is not None and guard.tags & weapon.harm.tags:
            points += (weapon.damage + 1) // 2 if guard.points == NONE else guard.points
    return points


def _unlocked_share(view: Outlook, effect: Effect, bearer: Combatant) -> float:
    """By how much its attacks grow with those that need this condition, or shrink with those that it bars."""
    before, after = 0.0, 0.0
    for weapon in bearer.sheet.abilities:
        blow = (float(weapon.damage) + rough_damage(weapon.effects)) * (1.0 + view.step * weapon.spec.eased)
        size = blow * float(weapon.spec.strikes * weapon.spec.targets)
        during = weapon.spec.during
        if meets(view.state, bearer, during, None):
            before = max(before, size)
            after = after if NOT + effect.condition in during else max(after, size)
        elif effect.condition in during:
            after = max(after, size)
    return (after - before) / max(1.0, before)


def ending_value(view: Outlook, bearer: Combatant, condition: Condition) -> float:
    rounds = view.lifespan(bearer)
    if condition.round != FOREVER:
        rounds = min(rounds, float(max(1, condition.round - view.state.round)))
    return -rounds * _round_value(view, condition.effect, view.state.cause_of(condition), bearer)


def _relief_value(view: Outlook, recipient: Combatant, name: str) -> float:
    if view.is_weighing_relief:
        # A condition may end itself, and its worth must not depend on its own worth.
        return 0.0
    view.is_weighing_relief = True
    value = 0.0
    for bearer in view.state.combatants if name == "grip" else [recipient]:
        for condition in bearer.conditions:
            if is_removed_by(name, view.state, bearer, condition) or (
                name == "grip" and condition.name == "held" and condition.by == recipient.index
            ):
                value += ending_value(view, bearer, condition)
    view.is_weighing_relief = False
    return value


def knock_back_value(view: Outlook, victim: Combatant, by: Combatant | None) -> float:
    places, value = view.arena.places, _relief_value(view, victim, "grip") + _relief_value(view, victim, "held")
    if victim.marks & FLYING:
        return value
    brink = drop_behind(view.state, victim, by)
    if brink is not None and brink.drop_to == NONE and view.arena.layout is not None:
        return value + view.sign(victim) * view.worth(victim) * view.standings[victim.index].toll
    if brink is not None:
        climbing_back = 0.0 if brink.drop_to == NONE else view.sign(victim) * view.turn_value(victim)
        return value + climbing_back + _damage_value(view, brink.fall, victim)
    if not view.arena.has_hazards:
        return value
    landing = landing_place(view.state, victim, by)
    return value if landing == victim.zone else value + 2.0 * _damage_value(view, places[landing].hazard, victim)


def _damage_value(view: Outlook, effects: list[Effect], victim: Combatant) -> float:
    """Of their damage alone, since a hazard that knocks back could lead round in a circle."""
    value = 0.0
    for effect in effects:
        value += wound_value(view, victim, effect.harm, effect.damage)
    return value


def _summoning_value(view: Outlook, group: str, count: i64) -> float:
    value = 0.0
    for each in view.state.combatants:
        if count > 0 and each.presence == AWAITED and each.role.summoned and each.sheet.group == group:
            count -= 1
            profile, side = view.profile(each), view.side_of(each)
            bulk = profile.toll(each.points) / profile.exposure
            value -= view.sign(each) * 0.5 * (profile.power * (side.bulk + bulk) + bulk * side.power)
    return value


def _phase_value(view: Outlook, boss: Combatant, name: str) -> float:
    standing = view.standings[boss.index]
    for number, phase in enumerate(boss.role.phases):
        if phase.name == name and number != boss.phase:
            later = standing.forms[number + 1]
            life = phase.sheet.health if phase.fresh_health else min(boss.health, phase.sheet.health)
            before = standing.profile.power * standing.toll / standing.profile.exposure
            return -view.sign(boss) * (later.power * later.toll(life + later.later_life) / later.exposure - before)
    return 0.0


def boon_value(view: Outlook, me: Combatant, foe: Combatant, boon: Boon, harm: Harm, damage: i64) -> float:
    """Of a minor or major effect, on top of a blow of this much damage that leaves the foe standing."""
    if boon.boon == "knock back":
        return knock_back_value(view, foe, me)
    if boon.boon == "strike part":
        part = foe.sheet.parts[boon.part]
        spared = min(part.pierces, max(0, foe.sheet.armor - foe.dents - harm.pierces))
        deeper = wound_value(view, foe, harm, damage + spared) - wound_value(view, foe, harm, damage)
        return deeper + effects_value(view, part.effects, me, foe)
    effect = view.arena.standard.get(boon.boon)
    return 0.0 if effect is None else condition_value(view, effect, me, foe)
