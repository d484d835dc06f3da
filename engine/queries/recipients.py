"""Whom an effect reaches, and what it finds there to work on."""

from mypy_extensions import i64

from affray.engine.base.terms import BANDS, HERE, NONE
from affray.engine.model.combatant import Combatant, Condition
from affray.engine.model.effects import Effect
from affray.engine.model.marks import CONDITIONS, OTHER, OWED_AN_ATTACK, ZONE
from affray.engine.model.scenery import OF_THE_RULES
from affray.engine.model.state import State
from affray.engine.model.supply import Supply
from affray.engine.queries.attack_legality import could_attack_by, free_weapon
from affray.engine.queries.checks import is_ready, is_there
from affray.engine.queries.circumstances import is_beyond
from affray.engine.queries.destinations import destination
from affray.engine.queries.predicates import is_from_a_foe, is_within_level, meets
from affray.engine.queries.wound_legality import has_something_to_mend
from affray.engine.queries.zones import wall_between


def recipients_of(state: State, effect: Effect, centre: Combatant, target: Combatant) -> list[Combatant]:
    reached = _reached_by(state, effect, centre, target)
    if not effect.has_terms:
        return reached
    spec = effect.spec
    if not meets(state, centre, spec.during, None):
        return []
    fit = [
        each
        for each in reached
        if meets(state, each, spec.against, centre)
        and is_within_level(each, spec.up_to_level)
        and each.sheet.rank >= spec.from_level
    ]
    if spec.targets is None:
        return fit
    candidates = [each for each in fit if each.can_fight or spec.pick == "most hurt"]
    ranked = sorted([(int(_rank(state, spec.pick, centre, each)), int(each.index)) for each in candidates])
    return [state.combatants[index] for _, index in ranked[: spec.targets]]


def _rank(state: State, pick: str, centre: Combatant, who: Combatant) -> i64:
    if pick == "nearest":
        return state.route(centre, who).distance
    if pick == "most hurt":
        return -who.wounds.points if who.sheet.has_wounds else who.points - who.sheet.points
    return -(100_000 * who.sheet.rank + who.points_left) if pick == "strongest" else who.points_left


def _reached_by(state: State, effect: Effect, centre: Combatant, target: Combatant) -> list[Combatant]:
    to = effect.to
    if to == "self":
        # Even one who has just fallen, so that it may rise again or call for help.
        return [centre] if centre.presence == HERE else []
    if to == "target":
        return [target] if is_open_to(effect, target) else []
    present = [each for each in state.combatants if is_open_to(effect, each)]
    if to in ("master", "followers"):
        return [
            each for each in present if (centre.master == each.index if to == "master" else each.master == centre.index)
        ]
    reach, middle = BANDS[effect.spec.range], target if effect.spec.around_target else centre
    return [
        each
        for each in present
        if (each is not centre if to == "everyone" else (each.team == centre.team) == (to == "allies"))
        and state.route(middle, each).in_sight
        and state.route(middle, each).distance <= reach
        and wall_between(state, centre, middle.zone, each.zone, "attacks") is None
    ]


def is_open_to(effect: Effect, who: Combatant) -> bool:
    return is_there(who) or (effect.raises and who.presence == HERE)


def is_proof_against(recipient: Combatant, effect: Effect, source: Combatant | None) -> bool:
    is_immune = recipient.immunities() & effect.elements != 0
    return is_immune or (is_beyond(recipient, effect.harm) and recipient is not source)


def would_matter(state: State, effect: Effect, owner: Combatant, target: Combatant) -> bool:
    """False when an effect of its own plainly has nothing to work on."""
    if effect.only_strikes:
        victims = recipients_of(state, effect, owner, target)
        return any(free_weapon(state, owner, victim, effect.only) != NONE for victim in victims)
    if effect.marks & OWED_AN_ATTACK:
        return any(could_attack_by(state, each, effect, owner) for each in recipients_of(state, effect, owner, target))
    if effect.only_moves:
        movers = recipients_of(state, effect, owner, target)
        return any(destination(state, effect, owner, mover) != mover.zone for mover in movers)
    if effect.only_dispels:
        return any(len(dispelled(state, effect, each)) > 0 for each in recipients_of(state, effect, owner, target))
    if effect.only_mends:
        return any(has_something_to_mend(each, effect.mends) for each in recipients_of(state, effect, owner, target))
    if effect.has_terms:
        return len(recipients_of(state, effect, owner, target)) > 0
    if effect.to == "self":
        return not effect.only_heals or owner.points < owner.sheet.points
    return effect.to == "target" or len(recipients_of(state, effect, owner, target)) > 0


def is_removed_by(word: str, state: State, bearer: Combatant, condition: Condition) -> bool:
    """ "buffs" are those that come from its own team, and "curses" those from another."""
    if word not in ("buffs", "curses") or condition.name in CONDITIONS or condition.effect.mark != OTHER:
        return condition.name == word
    cause = state.cause_of(condition)
    return cause is not None and (cause.team == bearer.team) == (word == "buffs")


def dispelled(state: State, effect: Effect, bearer: Combatant) -> list[Condition]:
    """What its `dispel` would end, the oldest first. What the bearer has by nature is not among it."""
    spec = effect.spec
    found: list[Condition] = []
    for condition in bearer.conditions:
        other = condition.effect
        if other in bearer.sheet.conditions and other.condition not in CONDITIONS and not other.spec.injury:
            continue
        is_a_boon = condition.by != NONE and not is_from_a_foe(state, bearer, condition.by)
        kind = "zones" if other.marks & ZONE else "boons" if is_a_boon else "afflictions"
        is_bookkeeping = other.key.startswith(OF_THE_RULES) and other.condition not in CONDITIONS
        fits = (kind in spec.dispel and not is_bookkeeping) or effect.dispels & other.harm.tags != 0
        if fits and (spec.of_level is None or other.task.level <= spec.of_level):
            found.append(condition)
    return found[: spec.at_most]


def gear_of(state: State, who: Combatant, kind: str) -> list[Supply]:
    """Each "cypher" or "artifact" of its that still works."""
    if kind == "cypher":
        supplies = [each.supply for each in who.sheet.abilities if each.spec.source == "cypher"]
    else:
        supplies = [each for each in who.sheet.supplies if each.is_artifact]
    return [each for each in supplies if is_ready(state, who, each)]
