"""What effects and conditions are worth, judged from the vocabulary alone. Values are good for the chooser."""

from typing import Final

from mypy_extensions import i64

from affray.agents.evaluation.condition_shares import shares_by_figures, unlocked_share
from affray.agents.evaluation.forecast import ease_on, effect_chance, has_a_target, task_chance
from affray.agents.evaluation.outlook import Outlook
from affray.agents.evaluation.standings import lulls
from affray.agents.evaluation.token_values import tokens_value
from affray.agents.evaluation.weights import LONGEST_VIEW
from affray.agents.evaluation.what_if import place_value, shares_changed, turns_saved, turns_to_a_fight, zone_value
from affray.agents.evaluation.wound_values import loss_to_an_effect
from affray.engine.base.terms import AWAITED, DEAD, FOREVER, HALE, NO_WOUND, NONE
from affray.engine.events.actions import Boon
from affray.engine.model.combatant import Combatant, Condition
from affray.engine.model.effects import Effect, Trigger
from affray.engine.model.harm import Harm
from affray.engine.model.marks import (
    AWAY,
    CONTROLLED,
    DISARMED,
    FLYING,
    HELD,
    HELPLESS,
    HIDDEN,
    OWED_AN_ATTACK,
    PRONE,
    RIDING,
    SUREFOOTED,
    SWOLLEN,
    TAKES_TURNS_AWAY,
    UNTOUCHABLE,
    ZONE,
)
from affray.engine.model.state import State
from affray.engine.queries.destinations import destination, drop_behind, landing_place
from affray.engine.queries.goals import puts_away
from affray.engine.queries.legality import has_a_short_rest
from affray.engine.queries.recipients import dispelled, gear_of, is_proof_against, is_removed_by, recipients_of
from affray.engine.queries.zones import Zone, catches, covers
from affray.engine.rules.damage import empty_pools
from affray.engine.rules.effects import feat_of
from affray.engine.rules.recovery import recovered_by, transfer_plan

_PLAIN_BLOW: Final = 0.7
_FULL_HEALING: Final = 20  # from so many points, healing is not kept until none of it would go to waste
_LENT_POINT: Final = 0.8  # beside one that is kept
_STAYS_IN_A_ZONE: Final = 2.0  # rounds
_LATE_BLOCK: Final = 0.2  # the share of what its bearer would lose that it spares
_REACTIONS_A_ROUND: Final = 0.5
_ARMED_TRIGGER: Final = 0.1  # the share of a turn that it is taken to be worth each round


def wound_value(view: Outlook, victim: Combatant, harm: Harm, damage: i64) -> float:
    return view.sign(victim) * view.worth(victim) * view.loss(victim, harm, damage)


def effects_value(view: Outlook, effects: list[Effect], source: Combatant | None, target: Combatant) -> float:
    total = 0.0
    for effect in effects:
        centre = target if source is None else source
        chance = float(effect.chance) / 100.0
        if effect.has_task:
            manages = _feat_chance(view.state, effect, centre, target)
            total += chance * (1.0 - manages) * effects_value(view, effect.otherwise, source, target)
            chance *= manages
        for recipient in recipients_of(view.state, effect, centre, target):
            if not is_proof_against(recipient, effect, source):
                total += chance * _tried(view, effect, source, recipient)
    if view.has_tokens and source is not None:
        total += tokens_value(view, effects, source, target)
    return total


def _feat_chance(state: State, effect: Effect, owner: Combatant, target: Combatant) -> float:
    task, difficulty = feat_of(state, effect, owner, target)
    if owner.sheet.is_pc:
        return task_chance(state, owner, task, difficulty, 0)
    return 1.0 if owner.sheet.level + ease_on(state, owner, task) >= difficulty else 0.0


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
    if len(effect.condition) > 0 and not effect.binds_summons:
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
        value += _summoning_value(view, spec.summon, spec.count) * _share_of_the_fight(view, effect)
        value -= _concentration_price(view, effect, source, min(view.horizon(), LONGEST_VIEW))
    if spec.phase is not None:
        value += _phase_value(view, recipient, spec.phase)
    if spec.leave is not None:
        value += view.sign(recipient) * view.worth(recipient) * view.standings[recipient.index].toll
    return value + _power_value(view, effect, source, recipient)


def _share_of_the_fight(view: Outlook, effect: Effect) -> float:
    return 1.0 if effect.rounds == NONE else min(1.0, float(effect.rounds) / max(1.0, view.horizon()))


def _concentration_price(view: Outlook, effect: Effect, source: Combatant | None, rounds: float) -> float:
    """The turns after the first that it takes from its maker."""
    if source is None or not (effect.is_kept_up and effect.spec.concentration):
        return 0.0
    return -view.sign(source) * max(0.0, rounds - 1.0) * view.turn_value(source)


def _power_value(view: Outlook, effect: Effect, source: Combatant | None, recipient: Combatant) -> float:
    """Of the rarer things that an effect may do."""
    spec, state, value = effect.spec, view.state, 0.0
    sign, turn = view.sign(recipient), view.turn_value(recipient)
    if spec.move is not None:
        value += _move_value(view, recipient, destination(state, effect, source, recipient))
    if spec.extra_action and recipient.can_fight:
        value -= sign * turn * (1.0 if has_a_target(state, recipient) else 0.5)
    if spec.recover and (has_a_short_rest(recipient) or not (spec.takes_a_rest and recipient.sheet.is_pc)):
        points = recovered_by(recipient, 4) if recipient.sheet.is_pc else recipient.sheet.level
        gain = view.gain(recipient, NONE, points)
        value -= sign * view.worth(recipient) * gain * min(1.0, gain / float(max(1, points)))
    if spec.transfer > 0:
        giver, taker, points = transfer_plan(recipient, spec.transfer)
        gain = view.gain(recipient, taker, points) - view.outlay(recipient, giver, points) if points > 0 else 0.0
        value -= sign * view.worth(recipient) * gain
    if len(spec.dispel) > 0 and not view.is_weighing_relief:
        view.is_weighing_relief = True
        for condition in dispelled(state, effect, recipient):
            value += ending_value(view, recipient, condition)
        view.is_weighing_relief = False
    if spec.ruin == "weapon":
        value += sign * turn if recipient.sheet.holds_a_weapon and recipient.marks & DISARMED == 0 else 0.0
    elif spec.set_off or spec.ruin is not None:
        value += sign * turn if len(gear_of(state, recipient, spec.ruin or "cypher")) > 0 else 0.0
    return value


def _move_value(view: Outlook, mover: Combatant, place: i64) -> float:
    if place == mover.zone:
        return 0.0
    places, value = view.arena.places, _relief_value(view, mover, "grip") + _relief_value(view, mover, "held")
    if view.arena.has_hazards and mover.marks & FLYING == 0:
        value += _damage_value(view, places[place].hazard, mover) - _damage_value(
            view, places[mover.zone].hazard, mover
        )
    return value + place_value(view, mover, place)


def _points_value(view: Outlook, effect: Effect, source: Combatant | None, recipient: Combatant) -> float:
    standing = view.standings[recipient.index]
    damage, heal = effect.damage, effect.heal
    if view.dealt > 0 and effect.spec.echo:
        dealt = view.dealt // 2 if effect.spec.halved else view.dealt
        damage, heal = dealt * i64(damage > 0), dealt * i64(heal > 0)
    points = view.loss(recipient, effect.harm, damage)
    drained = drain_value(view, source, points) if effect.drain and source is not None else 0.0
    one_step = float(recipient.sheet.points) / 3.0
    if recipient.sheet.has_wounds or effect.mends != NO_WOUND:
        points += loss_to_an_effect(view, effect, recipient)
    elif effect.steps > 0:
        falls = recipient.sheet.is_pc and recipient.track + effect.steps >= recipient.sheet.falls_at
        points = standing.toll if falls else min(standing.toll, points + float(effect.steps) * one_step)
    elif effect.steps < 0 and not recipient.sheet.is_pc:
        points -= view.gain(recipient, NONE, -effect.steps * recipient.sheet.points // 3)
    elif effect.steps < 0 and recipient.track > max(
        HALE, empty_pools(recipient.might, recipient.speed, recipient.intellect)
    ):
        points -= one_step
    if effect.raises and recipient.track == DEAD:
        points -= float(recipient.sheet.points)
    elif heal > 0 and not view.is_safer_down(recipient, heal):
        gain = view.gain(recipient, effect.pool, heal)
        # Healing that would partly go to waste had better be kept until it would not.
        points -= (
            gain
            * min(1.0, gain / float(min(heal, max(1, recipient.sheet.points // 2)) if heal >= _FULL_HEALING else heal))
            if recipient.can_fight
            else gain
        )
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
    if effect.marks & ZONE:
        return _new_zone_value(view, effect, bearer if source is None or effect.spec.follows else source, bearer)
    if (
        not bearer.can_fight
        or bearer.count_of(effect.condition) >= effect.stacks
        or bearer.is_immune_to(effect.condition)
    ):
        return 0.0
    if effect.marks & OWED_AN_ATTACK:
        return -view.sign(bearer) * view.turn_value(bearer) if has_a_target(view.state, bearer) else 0.0
    standing = view.standings[bearer.index]
    if standing.may_be_put_away and puts_away(effect):
        return view.sign(bearer) * view.worth(bearer) * standing.toll
    if not view.is_expert and source is not bearer and bearer.team == view.team and is_boosted(view.state, bearer):
        return min(0.0, round_value(view, effect, source, bearer))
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
    if bearer is source and not (view.is_for_free or "used" in effect.until or "acts" in effect.until):
        # This turn is spent on giving it.
        rounds = max(0.0, rounds - 0.75)
    value = rounds * round_value(view, effect, source, bearer) - _concentration_price(view, effect, source, rounds)
    if effect.grants & SUREFOOTED or effect.condition in bearer.sheet.stances:
        value -= view.sign(bearer) * turns_saved(view.state, effect, source, bearer) * view.turn_value(bearer)
    if effect.marks & SWOLLEN:
        value -= view.sign(bearer) * view.worth(bearer) * _LENT_POINT * float(sum(effect.swelling))
    if len(effect.afterwards) > 0 and (effect.ends_early or 0.0 < float(effect.rounds) <= view.lifespan(bearer)):
        value += effects_value(view, effect.afterwards, source, bearer)
    return value


def _new_zone_value(view: Outlook, effect: Effect, maker: Combatant, centre: Combatant) -> float:
    if has_condition(maker, effect.condition):
        return 0.0
    rounds = min(view.horizon(), LONGEST_VIEW if effect.rounds == NONE else float(effect.rounds))
    # Those whom it harms will walk out of it, unless it follows its bearer.
    rounds = (
        rounds
        if effect.spec.follows or len(effect.inside) + len(effect.crossing) == 0
        else min(rounds, _STAYS_IN_A_ZONE)
    )
    place: i64 = NONE if effect.spec.follows else centre.zone
    return rounds * _zone_round_value(view, effect, maker, place) - _concentration_price(view, effect, maker, rounds)


def _zone_round_value(view: Outlook, effect: Effect, maker: Combatant, place: i64) -> float:
    spec, zone = effect.spec, (maker, Condition(effect, maker.index, FOREVER, 0, place))
    value = zone_value(view, effect, maker, place) if spec.light is not None or len(spec.blocks) > 0 else 0.0
    for each in view.state.combatants if len(effect.inside) > 0 else []:
        if each.can_fight and catches(view.state, zone, each) and covers(view.state, zone, each.zone):
            value += effects_value(view, effect.inside, maker, each)
    for each in view.state.combatants if len(effect.crossing) > 0 else []:
        if each.can_fight and catches(view.state, zone, each) and _must_cross(view, zone, each):
            value += effects_value(view, effect.crossing, maker, each) / _STAYS_IN_A_ZONE
    return value


def _must_cross(view: Outlook, zone: Zone, who: Combatant) -> bool:
    """Whether it fights hand to hand, and has nobody to fight on its own side of the border."""
    state, weapon = view.state, view.profile(who).weapon
    is_inside = covers(state, zone, who.zone)
    has_company = any(
        each.can_fight and covers(state, zone, each.zone) == is_inside for each in state.foes_of(who.team)
    )
    return weapon is not None and weapon.melee and not has_company


def keeping_value(view: Outlook, bearer: Combatant, condition: Condition) -> float:
    """Of one more round of it."""
    effect = condition.effect
    if effect.binds_summons:
        return -view.sign(bearer) * view.turn_value(bearer) if bearer.can_fight else 0.0
    if effect.marks & ZONE:
        return _zone_round_value(view, effect, bearer, condition.place)
    return round_value(view, effect, view.state.cause_of(condition), bearer)


def _triggers_value(view: Outlook, effect: Effect, bearer: Combatant) -> float:
    """Of a round of the triggers that a condition brings, or that need it and answer no attack."""
    own = [
        each for each in bearer.sheet.triggers if effect.condition in each.during and each not in bearer.sheet.reprisals
    ]
    foe = view.facing(bearer).front
    if view.is_weighing_triggers or foe == NONE or len(own) + len(effect.triggers) == 0:
        return 0.0
    view.is_weighing_triggers, value = True, 0.0
    for trigger in [*own, *effect.triggers]:
        value += _trigger_value(view, trigger, bearer, view.state.combatants[foe])
    view.is_weighing_triggers = False
    return value


def _trigger_value(view: Outlook, trigger: Trigger, owner: Combatant, foe: Combatant) -> float:
    profile = view.profile(owner)
    if trigger.when in ("turn starts", "turn ends"):
        return effects_value(view, trigger.effects, owner, owner)
    if any(each.spec.cancel or each.spec.soften > 0 for each in trigger.effects):
        return -view.sign(owner) * 0.5 * view.incoming(owner)
    if trigger.when in ("fails", "is afflicted", "would be moved", "steps down", "falls", "dies", "rests", "rallies"):
        return -view.sign(owner) * _ARMED_TRIGGER * view.turn_value(owner)
    rate = profile.aim if trigger.when == "hits" else _REACTIONS_A_ROUND
    return rate * effects_value(view, trigger.effects, owner, foe)


def round_value(view: Outlook, effect: Effect, source: Combatant | None, bearer: Combatant) -> float:
    profile, mark = view.profile(bearer), effect.mark
    weapon = profile.weapon
    must_be_tried = effect.has_twists or (effect.wards and bearer.sheet.has_wounds)
    lost, exposed = (
        shares_changed(view, effect, source, bearer) if must_be_tried else shares_by_figures(view, effect, bearer)
    )
    if effect.rate != NONE and effect.rate != bearer.rate:
        # It matters to one who has ground to cover.
        share = 0.25 if turns_to_a_fight(view.state, bearer) > 1.0 or effect.marks & RIDING else 0.03
        lost += share if effect.rate < bearer.rate else -share
    if mark & HELPLESS and len(effect.resistances) == 0:
        exposed = 1.0 / profile.open - 1.0
    elif mark & FLYING and bearer.marks & FLYING == 0 and weapon is not None and not weapon.melee:
        exposed -= 0.6
    if effect.blocks_late:
        exposed -= _LATE_BLOCK
    if effect.marks & UNTOUCHABLE:
        # The blows meant for a foe who is sent away fall on the rest.
        is_banished = mark & AWAY != 0 and source is not None and source.team != bearer.team
        exposed, lost = 0.0 if is_banished and view.side_of(bearer).count > 1 else -1.0, 1.0
    elif mark & (TAKES_TURNS_AWAY | DISARMED):
        lost = 2.0 if mark & CONTROLLED else 1.0
    elif mark & (HELD | HIDDEN):
        lost += 0.25 if mark & HELD else -view.step / profile.aim
    if lost < 0.0 and bearer.marks & TAKES_TURNS_AWAY:
        lost = 0.0
    elif lost < 0.0:
        # Hitting harder also ends the fight sooner, which leaves fewer rounds to do it in.
        lost /= 1.0 - lost * profile.power / view.side_of(bearer).power
    if effect.condition in bearer.sheet.stances and not effect.has_twists:
        lost -= unlocked_share(view, effect, bearer)
    if source is bearer and _arms_a_trigger(effect, bearer):
        lost -= _ARMED_TRIGGER
    burden = lost * view.turn_value(bearer) + exposed * view.incoming(bearer)
    value = view.sign(bearer) * burden + effects_value(view, effect.each_round, source, bearer)
    return value + _triggers_value(view, effect, bearer) if bearer.role.reacts else value


def _arms_a_trigger(effect: Effect, bearer: Combatant) -> bool:
    """One that answers an attack on it."""
    return any(effect.condition in trigger.during for trigger in bearer.sheet.reprisals)


def ending_value(view: Outlook, bearer: Combatant, condition: Condition) -> float:
    rounds = view.lifespan(bearer)
    if condition.round != FOREVER:
        rounds = min(rounds, float(max(1, condition.round - view.state.round)))
    return -rounds * keeping_value(view, bearer, condition)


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
