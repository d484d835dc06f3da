"""What a plain condition does to its bearer's blows and to those that it takes, reckoned from its figures."""

from mypy_extensions import i64

from affray.agents.evaluation.outlook import Outlook
from affray.agents.evaluation.profiles import rough_damage
from affray.engine.base.terms import NONE, SPEED
from affray.engine.model.combatant import Combatant
from affray.engine.model.effects import Effect
from affray.engine.model.features import Ability
from affray.engine.model.marks import (
    BLINDED,
    CHIPPED,
    EVASIVE,
    INVISIBLE,
    PRONE,
)
from affray.engine.model.skills import Task
from affray.engine.queries.predicates import NOT, is_within_level, meets


def shares_by_figures(view: Outlook, effect: Effect, bearer: Combatant) -> tuple[float, float]:
    """The share of its own attacks that it loses, and that by which the damage it takes grows."""
    profile, mark = view.profile(bearer), effect.mark
    lost = 0.0
    weapon = profile.weapon
    if weapon is not None:
        steps = _ease_from(effect, bearer, weapon.task) - (
            4 if mark & BLINDED else 1 if mark & CHIPPED and weapon.held else 0
        )
        lost = 1.0 - max(0.0, min(1.0, profile.aim + view.step * float(steps))) / profile.aim
        lost -= (
            float(effect.damage_added_to(weapon.harm) + effect.edge[weapon.stat]) * profile.aim / max(0.5, profile.blow)
        )
    steps = _ease_from(effect, bearer, bearer.sheet.defenses[_defense_at_stake(view, effect, bearer)])
    steps += 4 if mark & INVISIBLE else -1 if mark & PRONE else 0
    threat = _usual_threat(view, bearer) if len(effect.resistances) > 0 or effect.marks & EVASIVE else None
    steps += 0 if threat is None else effect.evasion_of(threat.harm)
    exposed = max(0.0, min(1.0, profile.open - view.step * float(steps))) / profile.open - 1.0
    exposed = max(-1.0, exposed - float(effect.armor + _warded_off(effect, threat)) / profile.hit)
    return lost, exposed


def _ease_from(effect: Effect, bearer: Combatant, task: Task) -> i64:
    ease = effect.ease_on(task)
    return min(ease, bearer.sheet.most_skill - task.training) if effect.is_training else ease


def _usual_threat(view: Outlook, bearer: Combatant) -> Ability | None:
    """The usual attack of its most dangerous enemy."""
    champion = view.facing(bearer).champion
    return None if champion == NONE else view.standings[champion].profile.weapon


def _defense_at_stake(view: Outlook, effect: Effect, bearer: Combatant) -> i64:
    names_another = "might defense" in effect.eases or "intellect defense" in effect.eases
    threat = _usual_threat(view, bearer) if names_another else None
    return i64(SPEED) if threat is None else threat.defense


def _warded_off(effect: Effect, weapon: Ability | None) -> i64:
    points: i64 = 0
    for guard in effect.resistances:
        if weapon is not None and guard.tags & weapon.harm.tags:
            points += (weapon.damage + 1) // 2 if guard.points == NONE else guard.points
    return points


def _armor_ignored(view: Outlook, bearer: Combatant, weapon: Ability) -> i64:
    """Of the foe that it would attack first."""
    front = view.facing(bearer).front
    if front == NONE or weapon.damage == 0 or weapon.harm.pierces == 0:
        return 0
    foe = view.state.combatants[front]
    return min(weapon.harm.pierces, foe.armor) if is_within_level(foe, weapon.spec.up_to_level) else i64(0)


def unlocked_share(view: Outlook, effect: Effect, bearer: Combatant) -> float:
    """By how much its attacks grow with those that need this condition, or shrink with those that it bars."""
    before, after = 0.0, 0.0
    for weapon in bearer.sheet.abilities:
        during = weapon.during
        damage = weapon.damage + (_armor_ignored(view, bearer, weapon) if effect.condition in during else i64(0))
        blow = (float(damage) + rough_damage(weapon.effects)) * (1.0 + view.step * weapon.spec.eased)
        size = blow * float(weapon.strikes * weapon.targets)
        if meets(view.state, bearer, during, None):
            before = max(before, size)
            after = after if NOT + effect.condition in during else max(after, size)
        elif effect.condition in during:
            after = max(after, size)
    return (after - before) / max(1.0, before)
