"""Prices a change by trying it on copies: the rules say what each blow would then come to."""

from typing import Final

from mypy_extensions import i64

from affray.agents.evaluation.forecast import (
    attack_ease,
    bearing,
    blow_damage,
    damage_between,
    has_a_target,
    hit_chance,
    mean_of,
    stand_in,
    through_armor,
)
from affray.agents.evaluation.outlook import Outlook
from affray.agents.evaluation.profiles import Profile, rough_damage
from affray.agents.evaluation.wound_forecast import wound_sizes
from affray.engine.base.terms import FOREVER, NONE, UNREACHABLE
from affray.engine.model.combatant import Combatant, Condition
from affray.engine.model.effects import Effect
from affray.engine.model.features import Ability
from affray.engine.model.marks import (
    BARRED,
    BY_STAT,
    EVASIVE,
    GRANTED,
    OTHER,
    PINNED,
    SPURRED,
    SUREFOOTED,
    SWOLLEN,
    UNTOUCHABLE,
    VERSATILE,
)
from affray.engine.model.state import State
from affray.engine.queries.attack_legality import can_strike
from affray.engine.queries.checks import can_react, move_allowance, unusable, way_to_go
from affray.engine.queries.circumstances import obstacle
from affray.engine.queries.recipients import is_proof_against
from affray.engine.queries.situations import effort_that_counts
from affray.engine.queries.zones import wall_between

_MOST_LOOKED_AT: Final = 4  # of a side; they stand for the rest
_LONGEST_WALK: Final = 4.0  # in turns
_SPARE_DAMAGE: Final = 0.3  # what a blow that Armor stops still comes to, by Effort or a high roll


def _sample(state: State, who: Combatant, first: i64) -> list[Combatant]:
    foes = [each for each in state.foes_of(who.team) if each.can_fight]
    return [*[each for each in foes if each.index == first], *[each for each in foes if each.index != first]][
        :_MOST_LOOKED_AT
    ]


def mean_blow(view: Outlook, state: State, who: Combatant, weapon: Ability, target: Combatant) -> float:
    """Its mean damage, once it has come within reach."""
    is_cut_off = weapon.melee and wall_between(state, who, who.zone, target.zone, "movement") is not None
    if is_cut_off or wall_between(state, who, who.zone, target.zone, "attacks") is not None:
        return 0.0
    if not who.route_to(target, who.zone).within(weapon.reach):
        who = stand_in(state, who, target.zone)
    if obstacle(state, who, weapon, who.zone, target) is not None:
        return 0.0
    profile = view.profile(who)
    effort, on_damage = effort_that_counts(state, who, weapon, target, profile.effort, profile.damage_effort)
    damage = damage_between(
        state, who, weapon, target, blow_damage(state, who, weapon, on_damage if weapon.damage > 0 else 0)
    )
    points = max(_SPARE_DAMAGE if damage > 0 else 0.0, float(through_armor(target, weapon.harm, damage)))
    ease = attack_ease(state, who, weapon, target) + effort
    chance = hit_chance(state, who, weapon, target, ease)
    if target.sheet.has_wounds and chance > 0.0:
        points = max(0.1 * points, mean_of(wound_sizes(state, who, weapon, target, ease, damage, chance)) / chance)
    blows = float(weapon.strikes * weapon.targets) * (1.5 if weapon.area else 1.0)
    return blows * chance * (points + rough_damage(_felt(weapon.effects, who, target)))


def _felt(effects: list[Effect], source: Combatant, target: Combatant) -> list[Effect]:
    """All but those that a ward keeps off."""
    if not target.is_warded:
        return effects
    return [
        each for each in effects if not (is_proof_against(target, each, source) or target.is_immune_to(each.condition))
    ]


def steady_weapons(state: State, who: Combatant) -> list[Ability]:
    """What it can use turn after turn."""
    weapons: list[Ability] = []
    for number, weapon in enumerate(who.sheet.abilities):
        is_steady = weapon.hostile and weapon.uses == 0 and weapon.group == 1 and unusable(state, who, number) is None
        if is_steady and state.arena.rules.cost(who, weapon.stat, 0, weapon.cost) <= who.pool(weapon.stat):
            weapons.append(weapon)
    return weapons


def _best_blow(view: Outlook, state: State, who: Combatant, targets: list[Combatant]) -> float:
    """In the worth of its target's points."""
    best = 0.0
    for weapon in steady_weapons(state, who):
        for target in targets:
            best = max(best, view.worth(target) * mean_blow(view, state, who, weapon, target))
    return best


def change_of(before: float, after: float) -> float:
    """As a share of what it was, up to a point."""
    return min(2.0, (after - before) / max(before, 0.25 * after, 1e-9))


def shares_changed(view: Outlook, effect: Effect, source: Combatant | None, bearer: Combatant) -> tuple[float, float]:
    """The share of its own attacks that a condition costs it, and that by which the damage it takes grows."""
    state = view.state
    plain = stand_in(state, bearer, bearer.zone)
    if effect.stacks == 1:
        plain.bear(tuple([each for each in bearer.conditions if each.name != effect.condition]), state.arena.boards)
    twin = bearing(state, plain, effect, source)
    foes = _sample(
        state, bearer, view.facing(bearer).front if source is None or source.team == bearer.team else source.index
    )
    lost, before, after = 0.0, 0.0, 0.0
    is_far_reaching = _is_far_reaching(effect, bearer)
    if is_far_reaching or _bears_on_attacks(effect, bearer):
        targets = [foe for foe, _ in _without_doubles(view, foes)]
        lost = -change_of(_best_blow(view, state, plain, targets), _best_blow(view, state, twin, targets))
    if is_far_reaching or _bears_on_defenses(effect, bearer):
        attackers = _without_doubles(view, foes)
        if effect.wards or effect.situation is not None:
            # It may bear on one kind of foe alone, so the first few cannot stand for the rest.
            attackers.extend(_other_kinds(view, bearer, foes))
        for foe, count in attackers:
            before += count * _best_blow(view, state, foe, [plain])
            after += count * _best_blow(view, state, foe, [twin])
    return lost, change_of(before, after)


def _is_far_reaching(effect: Effect, bearer: Combatant) -> bool:
    """Whether it may change blows in ways that its own figures do not show."""
    if effect.mark != OTHER or effect.marks & (GRANTED | BARRED | UNTOUCHABLE | PINNED | VERSATILE | SWOLLEN):
        return True
    if effect.unhindered > 0:
        return True
    for condition in bearer.conditions:
        situation = condition.effect.situation
        if situation is not None and any(effect.condition in word for word in situation.during):
            return True
    return effect.condition in bearer.sheet.stances


def _bears_on_attacks(effect: Effect, bearer: Combatant) -> bool:
    if effect.extra_damage != 0 or effect.pierces > 0 or effect.marks & (SPURRED | BY_STAT) or any(effect.edge):
        return True
    return any(each.hostile and effect.ease_on(each.task) != 0 for each in bearer.sheet.abilities)


def _bears_on_defenses(effect: Effect, bearer: Combatant) -> bool:
    if effect.wards or effect.exposed != 0 or effect.marks & EVASIVE:
        return True
    return any(effect.ease_on(defense) != 0 for defense in [*bearer.sheet.defenses, bearer.sheet.block])


def _without_doubles(view: Outlook, sample: list[Combatant]) -> list[tuple[Combatant, float]]:
    """The first of those who are alike and stand together stands for them all. With how many they are."""
    kept: list[tuple[Combatant, float]] = []
    for each in sample:
        for place, (first, count) in enumerate(kept):
            if view.are_doubles(first, each):
                kept[place] = (first, count + 1.0)
                break
        else:
            kept.append((each, 1.0))
    return kept


def _other_kinds(view: Outlook, who: Combatant, sample: list[Combatant]) -> list[tuple[Combatant, float]]:
    """One of each kind among its foes outside the sample, and how many that one stands for. None if all are alike."""
    kinds: dict[Profile, list[Combatant]] = {}
    for foe in view.state.foes_of(who.team):
        if foe.can_fight and foe not in sample:
            kinds.setdefault(view.profile(foe), []).append(foe)
    if len({*kinds, *[view.profile(foe) for foe in sample]}) == 1:
        return []
    return [(alike[0], float(len(alike))) for alike in kinds.values()]


def zone_value(view: Outlook, effect: Effect, maker: Combatant, place: i64) -> float:
    """What its light and its walls do to everyone's attacks in a round."""
    without, with_it = view.state.copy(), view.state.copy()
    for state in (without, with_it):
        bearer = state.combatants[maker.index]
        kept = [each for each in bearer.conditions if each.name != effect.condition]
        added = [Condition(effect, maker.index, FOREVER, 0, place)] if state is with_it else []
        state.set_conditions(bearer, tuple(kept + added))
    value = 0.0
    for each in view.state.combatants:
        if can_react(each):
            targets = _sample(view.state, each, NONE)
            change = change_of(_best_blow(view, without, each, targets), _best_blow(view, with_it, each, targets))
            value -= view.sign(each) * change * view.turn_value(each)
    return value


def turns_to_a_fight(state: State, who: Combatant) -> float:
    """Those that it must spend on moving before it can attack."""
    if has_a_target(state, who):
        return 0.0
    turns, rate = _LONGEST_WALK, move_allowance(who)
    for foe in state.foes_of(who.team) if rate > 0 else []:
        gap = way_to_go(who, foe.zone)
        if foe.can_fight and gap < UNREACHABLE:
            turns = min(turns, float(max(1, (gap + rate - 1) // rate)))
    return turns


def turns_saved(state: State, effect: Effect, source: Combatant | None, bearer: Combatant) -> float:
    """On its way to a foe, by a condition that eases the going or lets it use an attack of longer range."""
    turns = turns_to_a_fight(state, bearer)
    if turns == 0.0:
        return 0.0
    twin = bearing(state, bearer, effect, source)
    for number, weapon in enumerate(twin.sheet.abilities):
        is_unlocked = weapon.hostile and not weapon.melee and effect.condition in weapon.during
        for foe in state.foes_of(twin.team) if is_unlocked else []:
            if foe.can_fight and can_strike(state, twin, number, foe):
                return turns
    return turns - turns_to_a_fight(state, twin) if effect.grants & SUREFOOTED else 0.0


def place_value(view: Outlook, mover: Combatant, place: i64) -> float:
    """Of its standing there instead: the turns that it gains or loses, and the blows that could no longer reach it."""
    state = view.state
    there = stand_in(state, mover, place)
    burden = 0.6 * (turns_to_a_fight(state, there) - turns_to_a_fight(state, mover)) * view.turn_value(mover)
    reaching: i64 = 0
    foes = _sample(state, mover, NONE)
    for foe in foes:
        weapon = view.profile(foe).weapon
        if weapon is not None and can_react(foe):
            reaching += i64(obstacle(state, foe, weapon, foe.zone, there) is None)
            reaching -= i64(obstacle(state, foe, weapon, foe.zone, mover) is None)
    # A foe may follow it, or turn on someone else.
    return view.sign(mover) * (burden + 0.4 * view.incoming(mover) * float(reaching) / float(max(1, len(foes))))
