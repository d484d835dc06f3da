"""A whole attack action: a group's joint blow, several strikes, several targets."""

from mypy_extensions import i64

from affray.engine.base.steps import NO_STEPS, Steps
from affray.engine.base.terms import LAST, NONE
from affray.engine.core.blows import FREE
from affray.engine.core.fight import Fight
from affray.engine.events.actions import Attack, Draw
from affray.engine.events.effect_events import Struck
from affray.engine.events.plain_events import StanceEnded
from affray.engine.model.combatant import Combatant
from affray.engine.model.features import Ability
from affray.engine.model.marks import MOUNTED
from affray.engine.model.state import State
from affray.engine.queries.attack_legality import attack_stat, can_strike, pack_for
from affray.engine.queries.checks import can_react, unfit_target
from affray.engine.queries.circumstances import obstacle
from affray.engine.rules.attacks import strike
from affray.engine.rules.conditions import afflict
from affray.engine.rules.effects import apply_effects
from affray.engine.rules.supplies import note_use
from affray.engine.rules.triggers import resolve_cues
from affray.engine.rules.wrecking import wreck_around


# build: hot, inline
def make_attack(fight: Fight, attacker: Combatant, attack: Attack, cost: i64) -> None:
    sheet = attacker.sheet
    weapon = sheet.abilities[attack.weapon]
    steps = NO_STEPS if attack.step == NONE else after_a_step(fight.state, attacker, weapon)
    first_steps = steps
    if fight.state.stances > 0 and not weapon.area:
        drawer = _drawn_to(fight, attacker, attack)
        if drawer is not None:
            attack = attack if drawer.index == attack.target else attack.aimed_at(drawer.index)
            fight.emit(Struck(attacker.index, drawer.index, attack.weapon, "drawn"))
            first_steps = steps.eased("drawn attack", 2 if sheet.wary else fight.rules.drawn_attack)
    if weapon.is_special and attacker.held_power != attack.weapon:
        note_use(fight, attacker, weapon, attack_stat(attack, weapon))
        for partner in pack_for(fight.state, attacker, weapon, fight.state.combatants[attack.target]):
            afflict(fight, partner, None, fight.arena.standard["group attack"])
    worked = strike(fight, attacker, attack, cost, first_steps)
    if len(fight.cues) > 0:
        resolve_cues(fight)
    if worked and weapon.is_special and attacker.sheet is sheet:
        if weapon.is_multiple and len(weapon.extra_attacks) == 0:
            _follow_through(fight, attacker, attack, steps)
        if weapon.has_an_aftermath:
            _aftermath(fight, attacker, weapon, fight.state.combatants[attack.target])


def _aftermath(fight: Fight, attacker: Combatant, weapon: Ability, target: Combatant) -> None:
    """Whether or not it has hit."""
    if weapon.spec.wrecks > 0:
        wreck_around(fight, attacker, (attacker if weapon.centred else target).zone, weapon.radius, weapon.spec.wrecks)
    if attacker.can_fight:
        apply_effects(fight, [*weapon.afterwards, *weapon.extra_attacks], attacker, target)
    resolve_cues(fight)


def after_a_step(state: State, attacker: Combatant, weapon: Ability) -> Steps:
    """D7 and H10."""
    steps = NO_STEPS.in_circumstance("moving mount", -1) if attacker.has(MOUNTED) else NO_STEPS
    return steps.eased("a step first", -1) if state.arena.has_timed_actions and weapon.timing == LAST else steps


def _drawn_to(fight: Fight, attacker: Combatant, attack: Attack) -> Combatant | None:
    """B11: the one who drew this foe's attack, if it can reach them. Two who draw it cancel out."""
    drawers = [
        each
        for each in fight.state.combatants
        if isinstance(each.stance, Draw) and each.stance.target == attacker.index and can_react(each)
    ]
    for drawer in drawers:
        fight.emit(StanceEnded(drawer.index, "used" if len(drawers) == 1 else "cancelled"))
    weapon = attacker.sheet.abilities[attack.weapon]
    if len(drawers) == 1 and _can_turn_on(fight.state, attacker, weapon, drawers[0]):
        return drawers[0]
    return None


def _can_turn_on(state: State, attacker: Combatant, weapon: Ability, foe: Combatant) -> bool:
    """With an attack that is already under way."""
    if obstacle(state, attacker, weapon, attacker.zone, foe) is not None:
        return False
    if weapon.charges:
        return state.route(attacker, foe).in_melee
    return not weapon.has_terms or unfit_target(state, attacker, weapon, foe) is None


def _follow_through(fight: Fight, attacker: Combatant, attack: Attack, steps: Steps) -> None:
    """The rest of the action. Any called effect went into the first blow, and so did Effort unless it is shared."""
    sheet = attacker.sheet
    names = [each.name for each in sheet.abilities]
    first = fight.state.combatants[attack.target]
    is_shared = sheet.abilities[attack.weapon].shares_effort
    effort, on_damage = (attack.effort, attack.damage_effort) if is_shared else (i64(0), i64(0))
    is_first_blow = True
    for number in [int(attack.weapon), *[names.index(name) for name in sheet.abilities[attack.weapon].spec.also]]:
        weapon = sheet.abilities[number]
        if number != attack.weapon and weapon.is_special:
            if _next_victim(fight, attacker, number, first, [], True) is None:
                continue
            note_use(fight, attacker, weapon, weapon.stat)
        for _ in range(weapon.spec.strikes):
            struck: list[Combatant] = []
            for _ in range(weapon.spec.targets):
                victim = first if is_first_blow else _next_victim(fight, attacker, number, first, struck, False)
                if victim is None or not can_react(attacker) or attacker.sheet is not sheet:
                    break
                struck.append(victim)
                if not is_first_blow:
                    fight.emit(Struck(attacker.index, victim.index, number, "again"))
                    again = Attack(attacker.index, victim.index, number, effort, on_damage * i64(weapon.damage > 0))
                    strike(fight, attacker, again, FREE, steps)
                    resolve_cues(fight)
                is_first_blow = False
            is_first_blow = False


def _next_victim(
    fight: Fight, attacker: Combatant, number: int, first: Combatant, spared: list[Combatant], if_ready: bool
) -> Combatant | None:
    """The first target while it stands, and then the weakest foe in reach."""
    state, weapon = fight.state, attacker.sheet.abilities[number]
    best: Combatant | None = None
    for foe in state.combatants:
        if foe.team == attacker.team or not foe.can_fight or foe in spared:
            continue
        if not weapon.spans(state.route(first, foe)):
            continue
        if can_strike(state, attacker, number, foe) if if_ready else _can_turn_on(state, attacker, weapon, foe):
            if foe is first:
                return foe
            if best is None or foe.points_left < best.points_left:
                best = foe
    return best
