"""What eases or hinders a task, and who rolls it. Nothing here changes the fight, so agents may ask too."""

from mypy_extensions import i64

from affray.engine.base.steps import Steps
from affray.engine.base.terms import INTELLECT, NONE, SPEED
from affray.engine.events.actions import Guard, Help
from affray.engine.events.choices_2026 import HelpDefend
from affray.engine.model.combatant import Combatant, Condition
from affray.engine.model.features import Ability
from affray.engine.model.marks import FEEBLE, HELPLESS, SPACEFARING
from affray.engine.model.sheets import Sheet
from affray.engine.model.skills import Task, has_inability, training_in
from affray.engine.model.state import State
from affray.engine.queries.checks import can_react
from affray.engine.queries.house_rules import house_rules_of
from affray.engine.queries.situations import counts, eased_by, making_the_most, waits_for_an_opponent


# build: hot, inline
def steps_on(state: State, who: Combatant, task: Task, stat: i64 = NONE) -> Steps:
    """Skill, assets, wounds, conditions, gravity, a guard (B7) and help (B10). `stat` is for an attack by another."""
    surprised = who.unaware and task.is_defense
    # Armor may hinder a weapon that is swung with one stat and not with the other.
    steps = (task.burden if surprised else task.made_with(stat).steps).eased("wounds", -who.hindrance)
    if who.marks != 0:
        steps = _by_conditions(state, who, task.made_with(stat), steps)
    if state.arena.has_gravity and who.sheet.is_pc:
        steps = _by_gravity(state, who, task, steps)
    if state.arena.has_house_rules:
        steps = by_house_rules(state, who, task.stat if stat == NONE else stat, steps)
    if state.stances == 0 or surprised:
        return steps
    if task.is_defense and isinstance(who.stance, Guard) and can_react(who):
        steps = steps.eased("on guard", 1)
    return steps if who.backers == 0 else _with_help(state, who, task, steps)


def _with_help(state: State, who: Combatant, task: Task, steps: Steps) -> Steps:
    best: i64 = 0
    for helper in state.combatants:
        if helper.stance is not None and is_helping(state, helper, who, task.is_defense):
            best = max(best, help_from(state, helper, task))
    return steps.with_asset("help", best) if steps.assets > 0 else making_the_most(who, steps.with_asset("help", best))


def by_house_rules(state: State, who: Combatant, stat: i64, steps: Steps) -> Steps:
    if who.sheet.is_pc:
        for rule in house_rules_of(state.arena.rules):
            steps = rule.on_task(who, stat, steps)
    return steps


def _by_conditions(state: State, who: Combatant, task: Task, steps: Steps) -> Steps:
    for condition in who.conditions:
        if condition.effect.ease_on(task) != 0 and _counts_against_anyone(state, who, condition, task):
            steps = eased_by(who, condition, task, steps)
    return making_the_most(who, steps)


def _counts_against_anyone(state: State, who: Combatant, condition: Condition, task: Task) -> bool:
    if condition.effect.situation is None:
        return True
    return not waits_for_an_opponent(condition) and counts(state, who, condition, task, None, None)


def _by_gravity(state: State, who: Combatant, task: Task, steps: Steps) -> Steps:
    """D8. NPCs are taken to be at home in it."""
    gravity = state.arena.gravity
    if _is_light_going(state):
        return steps.in_circumstance("low gravity", 1 if task.name == "running" else 0)
    is_at_home = gravity != "high" and who.has(SPACEFARING)
    return steps.in_circumstance(f"{gravity} gravity", 0 if task.stat == INTELLECT or is_at_home else -1)


def _is_light_going(state: State) -> bool:
    return state.arena.has_gravity and state.arena.gravity == "low" and not state.arena.rules.low_gravity_hinders


def is_helping(state: State, helper: Combatant, who: Combatant, with_a_defense: bool = False) -> bool:
    is_apart = with_a_defense and state.arena.rules.helps_defenses_apart
    return (
        (isinstance(helper.stance, HelpDefend) if is_apart else isinstance(helper.stance, Help))
        and helper.backing == who.index
        and can_react(helper)
        and state.route(helper, who).in_melee
    )


def help_from(state: State, helper: Combatant, task: Task) -> i64:
    if not helper.sheet.has_skills:
        return 2 if helper.sheet.level >= state.arena.rules.best_helper else 1
    member = helper.sheet.member
    skill = training_in(member, task.skills) - (1 if has_inability(member, task.skills) else 0)
    return 2 if skill > 0 else 1 if skill == 0 else 0


def with_extra_damage(state: State, attacker: Combatant, weapon: Ability, sums: Steps) -> Steps:
    """What gravity and the attacker's conditions do to a blow's damage."""
    if _is_light_going(state) and weapon.spec.weight == "heavy" and not attacker.has(SPACEFARING):
        sums = sums.eased("low gravity", -max(0, min(2, weapon.damage - 1)))
    for condition in attacker.conditions:
        if condition.effect.extra_damage != 0 and _counts_against_anyone(state, attacker, condition, weapon.task):
            sums = sums.eased(condition.name, condition.effect.damage_added_to(weapon.harm))
    return sums.eased("feeble", -(max(0, weapon.damage + sums.total) // 2)) if attacker.has(FEEBLE) else sums


# build: hot, inline
def is_sure_hit(weapon: Ability, target: Combatant) -> bool:
    """The paralyzed and the sleeping cannot dodge."""
    return weapon.automatic or (target.marks & HELPLESS != 0 and weapon.defense == SPEED)


# build: hot, inline
def defender_rolls(attacker: Sheet, defender: Sheet) -> bool:
    """B6 and B15."""
    return defender.is_pc or (defender.with_pcs and not attacker.with_pcs)


# build: hot, inline
def as_the_attacker_sees(die: i64, defense_die: i64) -> i64:
    """Its own roll, or else the defense die upside down."""
    return die if die != 0 or defense_die == 0 else 21 - defense_die


# build: hot, inline
def level_to_beat(attacker: Sheet, task: Task, defense: Task) -> i64:
    """When the attacker rolls (B4, B15)."""
    return defense.level if attacker.with_pcs else 3 + defense.level - task.level


# build: inline
def chance_of(state: State, roller: Combatant, task: Task, level: i64, ease: i64) -> float:
    """That a roll succeeds, before any reroll. `ease` is from `Ruleset.ease_of`."""
    chance = state.arena.rules.chance(task, level - ease)
    if state.arena.has_house_rules:
        for rule in house_rules_of(state.arena.rules):
            chance += rule.extra_chance(roller, task, level - ease)
    return chance
