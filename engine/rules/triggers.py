"""What follows from a blow: triggers, phases, intrusions and free strikes, one after another."""

from mypy_extensions import i64

from affray.engine.base.steps import NO_STEPS
from affray.engine.base.terms import AWAITED, DEAD, MOST_CUES, NONE, SHORT
from affray.engine.core.blows import FREE
from affray.engine.core.fight import COMPLICATES, FUMBLES, IS_URGED, MOVES_PAST, STRIKES_FREELY, SUFFERS, Cue, Fight
from affray.engine.core.house_rule import house_rules_in
from affray.engine.events.actions import Attack
from affray.engine.events.effect_events import LimitReached, Struck
from affray.engine.model.combatant import Combatant
from affray.engine.queries.attack_legality import free_weapon
from affray.engine.queries.checks import is_there, move_allowance, way_to_go
from affray.engine.queries.occupancy import path_to
from affray.engine.rules.attacks import strike
from affray.engine.rules.conditions import afflict
from affray.engine.rules.effects import apply_effects, enter_phase
from affray.engine.rules.firing import fire, fire_for_allies
from affray.engine.rules.gm import answer_fumble, intrude_on_cue
from affray.engine.rules.intrusions import intrude_on_fumble, intrusion_stands
from affray.engine.rules.movement import STOPPED, go_to, stride


def resolve_cues(fight: Fight) -> None:
    """Work through the cues, and those they raise in turn. Triggers that feed each other are cut off."""
    cues = fight.cues
    # The cues raised by the blow itself are all due, however many it struck.
    allowed: i64 = len(cues) + MOST_CUES
    done: i64 = 0
    while done < len(cues):
        cue = cues[done]
        if done < allowed:
            _follow(fight, cue)
        elif done == allowed:
            reason = f"triggers kept setting each other off, and were stopped after {MOST_CUES} steps"
            fight.emit(LimitReached(cue.who.index, reason))
        done += 1
    cues.clear()
    if done > allowed:
        for each in fight.state.combatants:
            _finish_phases(fight, each)


def _finish_phases(fight: Fight, boss: Combatant) -> None:
    """After a cut, nobody may be left standing at 0 health, waiting for a phase."""
    _advance_phases(fight, boss)
    fight.cues.clear()


def _follow(fight: Fight, cue: Cue) -> None:
    who, when = cue.who, cue.when
    if when == FUMBLES:
        if is_there(who) and fight.arena.has_typical_gm:
            answer_fumble(fight, who, cue.other)
        elif is_there(who):
            intrude_on_fumble(fight, who)
    elif when == STRIKES_FREELY:
        free_strike(fight, who, cue.other, cue.tags)
    elif when == IS_URGED:
        _strike_the_weakest(fight, who)
    elif when == MOVES_PAST:
        _move_past(fight, who, cue.points)
    elif when == "changes":
        if who.health > 0 or who.role.phases[cue.points].fresh_health:
            enter_phase(fight, who, cue.points)
    elif when == SUFFERS:
        apply_effects(fight, cue.effects or [], cue.other, who)
    elif when == "dies":
        if who.track == DEAD:
            fire(fight, cue)
    elif when == "falls":
        _fall(fight, cue)
    elif when == COMPLICATES:
        _complicate(fight, who)
    elif not any(rule.follows(fight, cue) for rule in house_rules_in(fight)):
        if when == "is damaged":
            _advance_phases(fight, who)
        fire(fight, cue)
        if fight.arena.has_timed_intrusions:
            intrude_on_cue(fight, cue)
        if when == "is damaged" and fight.arena.has_onlookers:
            fire_for_allies(fight, "ally is damaged", who, cue.tags, cue.points, None, cue.wounds)
        if when in ("is damaged", "fight starts"):
            fire(fight, Cue("is wounded", who, cue.other))


def _complicate(fight: Fight, pc: Combatant) -> None:
    """Ruling: with no table of intrusions, a foe in reach strikes for free, or else the PC is dazed for a round."""
    if not is_there(pc):
        return
    if len(fight.arena.intrusion_table) > 0:
        intrude_on_fumble(fight, pc)
    elif intrusion_stands(fight, pc, "a complication", False) and not free_strike(fight, pc, None):
        afflict(fight, pc, None, fight.arena.standard["distract"])


def _advance_phases(fight: Fight, boss: Combatant) -> None:
    for number, phase in enumerate(boss.role.phases):
        due = number > boss.phase and boss.can_fight and boss.health <= phase.at_health
        if due and (boss.health > 0 or phase.fresh_health):
            enter_phase(fight, boss, number)


def _fall(fight: Fight, cue: Cue) -> None:
    fallen, killer = cue.who, cue.other
    if fallen.can_fight and fallen.sheet.is_pc:
        # Something has saved it from the step that would have felled it.
        return
    fire(fight, cue)
    if fight.arena.has_timed_intrusions and not fallen.can_fight:
        intrude_on_cue(fight, cue)
    if fallen.can_fight:
        return
    if killer is not None and killer.team != fallen.team:
        fire(fight, Cue("fells", killer, fallen, cue.tags))
    team = [each for each in fight.state.combatants if each.team == fallen.team and each.presence != AWAITED]
    losses = len([each for each in team if not each.can_fight])
    for ally in team:
        fire(fight, Cue("ally falls", ally, killer, 0, losses))
    for foe in fight.state.foes_of(fallen.team) if fight.arena.has_onlookers else []:
        fire(fight, Cue("foe falls", foe, fallen, cue.tags))


def _strike_the_weakest(fight: Fight, striker: Combatant) -> None:
    combatants = fight.state.combatants
    for _, index in sorted([(int(each.points_left), int(each.index)) for each in combatants if each.can_fight]):
        if free_strike(fight, combatants[index], striker):
            return


def free_strike(fight: Fight, victim: Combatant, striker: Combatant | None, tags: i64 = 0) -> bool:
    """By the effect's source or, in an intrusion, by the first foe who can reach. Gives whether one was made."""
    for foe in fight.state.combatants if striker is None else [striker]:
        number = free_weapon(fight.state, foe, victim, tags)
        if number != NONE:
            fight.emit(Struck(foe.index, victim.index, number, "free"))
            strike(fight, foe, Attack(foe.index, victim.index, number), FREE, NO_STEPS)
            return True
    return False


def _move_past(fight: Fight, mover: Combatant, goal: i64) -> None:
    """No guard or waiting foe can stop it: that is what the effect is for."""
    left: i64 = SHORT
    if mover.can_fight and move_allowance(mover) > 0 and way_to_go(mover, goal) <= SHORT:
        if fight.arena.layout is not None:
            for square in path_to(fight.state, mover, goal, SHORT)[-1:]:
                go_to(fight, mover, square)
            return
        while mover.zone != goal and left != STOPPED:
            left = stride(fight, mover, goal, left, SHORT, False)
