"""What each combatant is like in this match-up, worked out once: how hard it hits, and what it can take."""

from functools import lru_cache
from typing import Final, final

from mypy_extensions import i64

from affray.agents.evaluation.forecast import (
    attack_ease,
    blow_damage,
    hit_chance,
    hit_sizes,
    mean_of,
    stand_in,
    through_armor,
)
from affray.agents.evaluation.ways_out import ways_out
from affray.agents.evaluation.weights import BLUR, GRAIN, SPARE_POINT, STEADY_BID, STEP, USUAL_POOL_POINT
from affray.agents.evaluation.wound_forecast import block_chance, split_of, unless_ignored
from affray.agents.evaluation.wound_tolls import Threat, WoundTolls
from affray.engine.base.terms import DEBILITATED, FOREVER, INTELLECT, MIGHT, NONE, SPEED
from affray.engine.model.arena import Arena
from affray.engine.model.combatant import Combatant, Condition
from affray.engine.model.effects import Effect
from affray.engine.model.features import Ability
from affray.engine.model.marks import DISARMED, PRONE, TAKES_TURNS_AWAY
from affray.engine.model.sheets import Sheet
from affray.engine.model.state import State
from affray.engine.queries.predicates import NOT, meets

_LONGEST_TABLE: Final = 150
_SITUATIONAL: Final = 0.3  # the share of turns on which an attack with terms is taken to be possible
_LEAST: Final = 0.05  # so that nobody is ever harmless or untouchable in a division

# An attack, whether it can be made only now and then, and its table from `_mean_actions`.
Option = tuple[Ability, bool, list[list[float]]]


@final
class Profile:
    def __init__(self, sample: Combatant, side: i64) -> None:
        self.sample: Final = sample
        self.side: Final = side
        self.count = 0.0  # how many of its kind there are at the start
        self.power = 1.0  # damage a turn, against the average enemy
        self.free_power = 0.0  # the same, when it spends nothing
        self.fire = 0.0  # the same, at range
        self.blow = 0.0  # the same, for one blow of its usual attack
        self.aim = 0.5  # its chance to hit
        self.weapon: Ability | None = None  # the attack that it mostly uses, and the Effort that goes with it
        self.effort: i64 = 0
        self.damage_effort: i64 = 0
        self.spending = 0.0  # points a turn
        self.strain = 1.0  # what its team's own spending adds to the cost of each further round
        self.exposure = 1.0  # the damage it takes, beside the average of its team
        self.open = 0.5  # the chance that it is hit
        self.hit = 1.0  # the usual size of such a hit
        self.struck_pool: i64 = MIGHT
        self.later_life: i64 = 0  # in phases to come
        self.has_aid: Final[bool] = any(not each.hostile for each in sample.sheet.abilities)
        self.ways_out: Final = ways_out(sample.sheet)
        self.table: list[float] = [0.0]
        self.last: i64 = 0
        self.wound_tolls: WoundTolls | None = None  # in place of the table, for one who takes wounds
        self.blows: Final[dict[Profile, UsualBlow]] = {}  # by enemy, during the survey and while its routine stands

    # build: inline
    def toll(self, life: i64) -> float:
        """The damage that it takes to use up this much life, counting what the last hit wastes."""
        if life <= 0:
            return 0.0
        return self.table[life] if life <= self.last else self.table[self.last] + float(life - self.last)


@final
class UsualBlow:
    """One kind's routine attack on another."""

    def __init__(self, state: State, attacker: Profile, weapon: Ability, target: Combatant) -> None:
        me = attacker.sample
        ease = _face_to_face(state, me, weapon, target) + attacker.effort
        eager = hit_sizes(state, me, weapon, target, ease, blow_damage(state, me, weapon, attacker.damage_effort))
        plain = eager
        if attacker.damage_effort > 0:
            plain = hit_sizes(state, me, weapon, target, ease, blow_damage(state, me, weapon, 0))
        self.weapon: Final = weapon
        self.ease: Final = ease
        self.chance: Final = hit_chance(state, me, weapon, target, ease)
        self.mean: Final = mean_of(eager) + self.chance * rough_damage(weapon.effects)
        self.defended: Final = self.mean * _after_defense_effort(state, me, weapon, target, ease)
        # Effort runs out, so some blows come without it.
        self.sizes: Final = [(size, chance) for size, chance in eager + plain if size > 0 and chance > 0.001]


def _usual_blow(state: State, attacker: Profile, target: Profile) -> UsualBlow | None:
    blow, weapon = attacker.blows.get(target), attacker.weapon
    if blow is None and weapon is not None:
        blow = attacker.blows[target] = UsualBlow(state, attacker, weapon, target.sample)
    return blow


def life_of(sheet: Sheet, might: i64, speed: i64, intellect: i64, track: i64, first: i64) -> i64:
    """The points that a PC loses before going down, when damage strikes the pool `first`."""
    if sheet.hardy:
        return might + speed + intellect if track < sheet.falls_at else 0
    if first == SPEED:
        might, speed = speed, might
    elif first == INTELLECT:
        might, speed, intellect = intellect, might, speed
    if track >= DEBILITATED:
        return 0
    if track == DEBILITATED - 1:
        return might if might > 0 else speed if speed > 0 else intellect
    return might + speed


@lru_cache(1)
def true_profiles(arena: Arena) -> list[list[Profile]]:
    """They are the same for every team that reads all the sheets, and a survey for each would cost the cube."""
    return survey_profiles(State(arena))


def survey_profiles(state: State, seen_by: i64 = NONE) -> list[list[Profile]]:
    """For each combatant, a profile for each phase. Those who are alike, and on one side, share one.

    As they are `seen_by` a team, all the others are one side. So many teams cost it no more than one large one.
    """
    kinds: dict[tuple[int, bytes], Profile] = {}
    profiles: list[list[Profile]] = []
    for each in state.combatants:
        own: list[Profile] = []
        side: i64 = each.team if seen_by in (NONE, each.team) else NONE
        for number, sheet in enumerate(each.role.forms):
            key = (int(side), sheet.likeness())
            if key not in kinds:
                kinds[key] = _blank(state, each, sheet, number, side)
            own.append(kinds[key])
        own[0].count += 0.01 if each.role.summoned else 1.0
        profiles.append(own)
    everyone = list(kinds.values())
    options = [_options_of(state, profile.sample, _enemies(profile, everyone)) for profile in everyone]
    # The Effort that pays depends on how the race stands, and that depends on the Effort: a few passes settle it.
    for _ in range(3):
        for number, profile in enumerate(everyone):
            _choose_routine(state, profile, options[number], everyone)
        for profile in everyone:
            _reckon_blows_taken(state, profile, _enemies(profile, everyone))
        for profile in everyone:
            profile.strain = _strain(profile, everyone)
    for profile in everyone:
        _reckon_tolls(state, profile, _enemies(profile, everyone))
    for profile in everyone:
        profile.blows.clear()
    return profiles


def _blank(state: State, who: Combatant, sheet: Sheet, form: int, side: i64) -> Profile:
    sample = stand_in(state, who, who.zone)
    sample.sheet = sheet
    sample.surprise = 0
    lasting = [each for each in who.sheet.conditions if each.spec.rounds is None and each.spec.until is None]
    kept = [each for each in lasting if each.escape == NONE and each.mark & (PRONE | DISARMED) == 0]
    state.set_conditions(sample, tuple([Condition(each, NONE, FOREVER, 0) for each in kept]))
    profile = Profile(sample, side)
    for phase in who.role.phases[form:]:
        if phase.fresh_health and phase.at_health >= 0:
            profile.later_life += phase.sheet.health - phase.at_health
    return profile


def _enemies(profile: Profile, everyone: list[Profile]) -> list[Profile]:
    return [each for each in everyone if each.side != profile.side and each.count > 0.0]


def _power_of(profiles: list[Profile]) -> float:
    power = 0.0
    for each in profiles:
        power += each.count * each.power
    return max(_LEAST, power)


def _head_count(profiles: list[Profile]) -> float:
    count = 0.0
    for each in profiles:
        count += each.count
    return count


def _own_price(profile: Profile, everyone: list[Profile]) -> float:
    """What one of its points is worth to its team, on average over the order in which they might fall."""
    team = [each for each in everyone if each.side == profile.side]
    return 0.5 * (profile.power + _power_of(team)) / profile.exposure


def _strain(profile: Profile, everyone: list[Profile]) -> float:
    team = [each for each in everyone if each.side == profile.side]
    spent, free = 0.0, 0.0
    for each in team:
        if each.spending > 0.0:
            spent += each.count * each.spending * _own_price(each, everyone)
        free += each.count * each.free_power
    strain = 1.0 + spent / (_power_of(team) * _power_of(_enemies(profile, everyone)))
    # It could always finish the fight without spending, so damage is never worth more than that way would make it.
    return max(1.0, min(strain, _power_of(team) / max(_LEAST, free)))


def rough_damage(effects: list[Effect]) -> float:
    """Only for telling the dangerous from the harmless. `appraisal` judges effects in earnest."""
    total = 0.0
    for effect in effects:
        spec = effect.spec
        if spec.to not in ("self", "allies"):
            points = float(effect.damage + 8 * max(0, spec.steps)) + 2.0 * rough_damage(effect.each_round)
            points += 2.0 * rough_damage(effect.inside) + rough_damage([*effect.crossing, *effect.afterwards])
            if spec.condition is not None:
                points += 4.0 if effect.mark & TAKES_TURNS_AWAY else 1.0
            share = float(spec.chance) / (100.0 if effect.defense == NONE else 200.0)
            total += share * (points + rough_damage(effect.then))
    return total


def _face_to_face(state: State, attacker: Combatant, weapon: Ability, target: Combatant) -> i64:
    return attack_ease(state, stand_in(state, attacker, target.zone), weapon, target)


def _mean_blow(state: State, me: Combatant, weapon: Ability, foe: Combatant, effort: i64, on_damage: i64) -> float:
    return _mean_at(state, me, weapon, foe, _face_to_face(state, me, weapon, foe) + effort, on_damage)


def _mean_at(state: State, me: Combatant, weapon: Ability, foe: Combatant, ease: i64, on_damage: i64) -> float:
    damage = mean_of(hit_sizes(state, me, weapon, foe, ease, blow_damage(state, me, weapon, on_damage)))
    return damage + hit_chance(state, me, weapon, foe, ease) * rough_damage(weapon.effects)


def _mean_actions(state: State, me: Combatant, weapon: Ability, enemies: list[Profile], most: i64) -> list[list[float]]:
    """The damage of an action, by its levels of Effort up to `most`, and by how many of those go on damage."""
    table = [[0.0] * (levels + 1 if weapon.damage > 0 else 1) for levels in range(most + 1)]
    heads = _head_count(enemies)
    spread = min(max(1.0, heads), 2.0 if weapon.area else float(weapon.targets))
    more_blows = float(weapon.strikes) * spread - 1.0
    for enemy in enemies:
        foe = enemy.sample
        ease = _face_to_face(state, me, weapon, foe)
        later = 0.0 if weapon.area or more_blows == 0.0 else more_blows * _mean_at(state, me, weapon, foe, ease, 0)
        for other in me.sheet.abilities if weapon.is_multiple else []:
            if other.name in weapon.spec.also:
                later += _mean_blow(state, me, other, foe, 0, 0)
        for levels, row in enumerate(table):
            for on_damage in range(len(row)):
                first = _mean_at(state, me, weapon, foe, ease + levels - on_damage, on_damage)
                damage = first + later + (more_blows * first if weapon.area else 0.0)
                row[on_damage] += damage * enemy.count / heads / float(weapon.group)
    return table


def _price_of(state: State, profile: Profile, weapon: Ability, levels: i64) -> float:
    """In points of life, from the cheapest pool that will do."""
    me, cheapest = profile.sample, 1e9
    for stat in (MIGHT, SPEED, INTELLECT):
        if weapon.can_use(stat):
            spare = stat == (SPEED if profile.struck_pool == INTELLECT else INTELLECT)
            cost = float(
                state.arena.rules.cost(me, stat, state.arena.rules.levels_paid(levels, weapon.area), weapon.cost)
            )
            cheapest = min(
                cheapest, cost * (USUAL_POOL_POINT if me.sheet.has_wounds else 3.0 * SPARE_POINT if spare else 1.0)
            )
    return cheapest


def _is_open_at_first(state: State, me: Combatant, weapon: Ability) -> bool:
    spec = weapon.spec
    asks_of_targets = weapon.charges or spec.up_to_level is not None or not all(w.startswith(NOT) for w in spec.against)
    return not asks_of_targets and meets(state, me, spec.during, None)


def _steady_effort(me: Combatant, weapon: Ability) -> i64:
    return STEADY_BID if me.sheet.bids else me.sheet.effort - weapon.effort


def _options_of(state: State, me: Combatant, enemies: list[Profile]) -> list[Option]:
    options: list[Option] = []
    for weapon in me.sheet.abilities:
        if weapon.hostile:
            is_occasional = (
                weapon.is_limited or weapon.bend > 0 or (weapon.has_terms and not _is_open_at_first(state, me, weapon))
            )
            most = i64(0) if is_occasional else _steady_effort(me, weapon)
            options.append((weapon, is_occasional, _mean_actions(state, me, weapon, enemies, most)))
    return options


def _choose_routine(state: State, profile: Profile, options: list[Option], everyone: list[Profile]) -> None:
    me, enemies = profile.sample, _enemies(profile, everyone)
    rate = profile.strain * _power_of(enemies) / _own_price(profile, everyone)
    old_weapon, old_effort, old_damage_effort = profile.weapon, profile.effort, profile.damage_effort
    best, best_shot, steady, burst, free = -1e9, -1e9, 0.0, 0.0, 0.0
    for weapon, is_occasional, damages in options:
        if is_occasional:
            profile.weapon = profile.weapon or weapon
            share = 1.0 / float(1 + weapon.recharge) if weapon.uses == 0 else min(1.0, 0.2 * float(weapon.uses))
            share *= _SITUATIONAL if weapon.has_terms or weapon.bend > 0 else 1.0
            burst = max(burst, share * damages[0][0])
            continue
        for levels, row in enumerate(damages):
            price = _price_of(state, profile, weapon, levels)
            for on_damage, damage in enumerate(row):
                free = max(free, damage) if price == 0.0 else free
                if not weapon.melee and damage * rate - price > best_shot:
                    best_shot, profile.fire = damage * rate - price, damage
                if damage * rate - price > best:
                    best, steady = damage * rate - price, damage
                    profile.weapon, profile.spending = weapon, price
                    profile.effort, profile.damage_effort = levels - on_damage, on_damage
    auras = 0.0
    for trigger in me.sheet.triggers:
        if trigger.when in ("turn starts", "turn ends"):
            auras += rough_damage(trigger.effects)
    profile.power = max(_LEAST, max(steady, burst) + 0.5 * min(steady, burst) + auras)
    profile.free_power = free + auras if me.sheet.is_pc else profile.power
    if profile.weapon is not old_weapon or profile.effort != old_effort or profile.damage_effort != old_damage_effort:
        profile.blows.clear()
        _reckon_usual_blow(state, profile, enemies)


def _reckon_usual_blow(state: State, profile: Profile, enemies: list[Profile]) -> None:
    weapon, heads = profile.weapon, _head_count(enemies)
    if weapon is None:
        return
    mean, aim = 0.0, 0.0
    for enemy in enemies:
        blow = profile.blows[enemy] = UsualBlow(state, profile, weapon, enemy.sample)
        share = enemy.count / heads
        mean += share * blow.mean
        aim += share * blow.chance
    profile.blow, profile.aim = mean, max(STEP, aim)


def _reckon_blows_taken(state: State, profile: Profile, enemies: list[Profile]) -> None:
    by_pool = [0.0, 0.0, 0.0]
    taken, hits = 0.0, 0.0
    for enemy in enemies:
        blow = _usual_blow(state, enemy, profile)
        if blow is None:
            continue
        for size, chance in blow.sizes:
            by_pool[blow.weapon.harm.pool] += enemy.count * chance * float(size)
        hits += enemy.count * blow.chance
        taken += enemy.count * enemy.power * ((blow.defended + _LEAST) / (enemy.blow + _LEAST))
    profile.exposure = max(_LEAST, taken / _power_of(enemies))
    profile.open = max(STEP, hits / max(_LEAST, _head_count(enemies)))
    profile.struck_pool = by_pool.index(max(by_pool))


def _reckon_tolls(state: State, profile: Profile, enemies: list[Profile]) -> None:
    me = profile.sample
    sizes: dict[int, float] = {}
    threats: list[Threat] = []
    for enemy in enemies:
        blow = _usual_blow(state, enemy, profile)
        if blow is None:
            continue
        for size, chance in blow.sizes:
            sizes[size] = sizes.get(size, 0.0) + enemy.count * chance
        if me.sheet.has_wounds:
            threats.append(_threat_of(state, enemy, blow, me, enemy.count / _head_count(enemies)))
    _tabulate(profile, sizes if len(sizes) > 0 else {1: 1.0})
    if me.sheet.has_wounds:
        profile.wound_tolls = WoundTolls(me.sheet, profile.aim, threats)


def _threat_of(state: State, enemy: Profile, blow: UsualBlow, pc: Combatant, share: float) -> Threat:
    foe, weapon = enemy.sample, blow.weapon
    damage = blow_damage(state, foe, weapon, enemy.damage_effort)
    severity = unless_ignored(pc, weapon.harm, split_of(pc, weapon.harm, damage)[1])
    return Threat(share, severity, 1.0 - blow.chance, block_chance(state, foe, weapon, pc, blow.ease))


def _after_defense_effort(state: State, foe: Combatant, weapon: Ability, me: Combatant, ease: i64) -> float:
    """The share of its losses that is left when it spends Effort on defense wherever that pays."""
    if me.sheet.has_wounds:
        return 1.0
    damage = float(through_armor(me, weapon.harm, weapon.damage))
    unaided = damage * hit_chance(state, foe, weapon, me, ease)
    least = unaided
    for levels in range(1, me.sheet.effort + 1):
        cost = float(state.arena.rules.cost(me, weapon.defense, levels, 0))
        chance = hit_chance(state, foe, weapon, me, ease - levels)
        least = min(least, (cost * (1.0 - chance) if me.sheet.bids else cost) + damage * chance)
    return least / unaided if unaided > 0.0 else 1.0


def _tabulate(profile: Profile, sizes: dict[int, float]) -> None:
    """The hits to come at each amount of life, from the sizes that hits come in."""
    total = 0.0
    for share in sizes.values():
        total += share
    blurred: list[tuple[int, float]] = []
    for size, share in sizes.items():
        share /= total
        blurred.extend([(max(1, size - 1), share * BLUR), (size, share * (1.0 - 2.0 * BLUR)), (size + 1, share * BLUR)])
    profile.hit = mean_of(blurred)
    table = [0.0]
    sheet = profile.sample.sheet
    for life in range(1, 1 if sheet.has_wounds else min(_LONGEST_TABLE, int(sheet.points + profile.later_life)) + 1):
        toll = profile.hit
        for size, share in blurred:
            toll += share * table[max(0, life - size)]
        table.append(toll)
    profile.last = len(table) - 1
    waste = 0.5 * (profile.hit - 1.0)
    profile.table = [GRAIN * toll + (1.0 - GRAIN) * (float(life) + waste) for life, toll in enumerate(table)]
