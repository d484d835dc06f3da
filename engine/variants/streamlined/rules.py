"""The arithmetic of the streamlined rules (G1 to G4, G8)."""

from typing import Final

from mypy_extensions import i64

from affray.engine.base.steps import NO_STEPS, Steps
from affray.engine.core.fight import Fight, Ruleset
from affray.engine.core.house_rule import HouseRule
from affray.engine.events.house_events import RolledTwice
from affray.engine.events.plain_events import Rolled, RolledOff
from affray.engine.model.arithmetic import chance_to_lead
from affray.engine.model.combatant import Combatant
from affray.engine.model.features import Ability
from affray.engine.model.skills import Task

# In `ease_of`, one source of advantage. No sum of modifiers comes near half of it, so the two can be told apart.
_LEAN: Final = 1 << 24


def as_counted(steps: Steps) -> tuple[Steps, i64]:
    """G2: the modifiers with assets and circumstances adding nothing, and the sources of advantage less the others."""
    earlier = steps.earlier
    if earlier is None:
        return NO_STEPS, 0
    counted, lean = as_counted(earlier)
    if not steps.leans:
        return counted.noting(steps.name, steps.ease, steps.kind), lean
    if steps.ease > 0:
        return counted.noting(f"advantage: {steps.name}"), lean + 1
    return counted.noting(f"disadvantage: {steps.name}"), lean - 1


def _unpacked(ease: i64) -> tuple[i64, i64]:
    """The sum of the modifiers, and the sources of advantage."""
    lean = (ease + _LEAN // 2) // _LEAN
    return ease - lean * _LEAN, lean


def _kept_die(fight: Fight, roller: Combatant, lean: i64) -> i64:
    first = fight.next_d20()
    if lean == 0:
        return first
    second = fight.next_d20(1)
    fight.emit(RolledTwice(roller.index, "advantage" if lean > 0 else "disadvantage", first, second))
    return max(first, second) if lean > 0 else min(first, second)


def need_for(target: i64) -> i64:
    """G1: the least natural roll that reaches a target number, once modifiers are taken off it. 0 is no roll."""
    return i64(0) if target <= 1 else min(20, target)


class StreamlinedRules(Ruleset):
    def __init__(self, house_rules: list[HouseRule], special_rolls: bool) -> None:
        super().__init__(house_rules)
        self.bids = self.rerolls_once = self.intrudes_by_consent = self.calls_are_maneuvers = True
        self.called_steps, self.effort_spills = dict.fromkeys(self.called_steps, 0), False
        self.step_chance = 0.05
        self._least_special: Final[i64] = 17 if special_rolls else 20

    def cost(self, payer: Combatant, stat: i64, levels: i64, base: i64) -> i64:
        """G3. Edge never comes off a bid, but a weakness adds to one."""
        if levels == 0 and base == 0:
            return 0
        edge = payer.edge_in(stat)
        return levels + (max(0, base - edge) if edge > 0 else base - edge)

    def full_cost(self, payer: Combatant, stat: i64, levels: i64, base: i64) -> i64:
        return max(levels + base, self.cost(payer, stat, levels, base))

    def levels_paid(self, levels: i64, area: bool) -> i64:
        return 2 * levels if area else levels

    def ease_of(self, steps: Steps) -> i64:
        earlier = steps.earlier
        if earlier is None:
            return 0
        return self.ease_of(earlier) + (steps.ease if not steps.leans else _LEAN if steps.ease > 0 else -_LEAN)

    def need(self, task: Task, difficulty: i64) -> i64:
        return need_for(difficulty + 10)

    def roll(
        self, fight: Fight, roller: Combatant, task: Task, against: i64, level: i64, steps: Steps, die: i64
    ) -> Rolled:
        counted, lean = as_counted(steps)
        need = self.need(task, level - counted.total)
        natural = i64(0) if need == 0 else die if die != 0 else _kept_die(fight, roller, lean)
        shared = natural != 0 and die != 0
        rolled = Rolled(roller.index, task.name, against, level, counted, need, natural, natural >= need, shared)
        fight.emit(rolled)
        return rolled

    def roll_off(self, fight: Fight, roller: Combatant, task: str, steps: Steps) -> RolledOff:
        counted, lean = as_counted(steps)
        natural = _kept_die(fight, roller, lean)
        rolled = RolledOff(roller.index, task, counted, natural, natural + counted.total)
        fight.emit(rolled)
        return rolled

    def roll_off_bonus(self, steps: Steps) -> i64:
        return as_counted(steps)[0].total

    def level_beaten(self, rolled: Rolled) -> i64:
        return rolled.natural + rolled.modifiers.total - 10

    def chance(self, task: Task, difficulty: i64) -> float:
        difficulty, against = _unpacked(difficulty)
        one = float(min(20, 21 - self.need(task, difficulty))) / 20.0
        return one if against == 0 else one * one if against > 0 else one * (2.0 - one)

    def face_chance(self, face: i64, ease: i64) -> float:
        lean = _unpacked(ease)[1]
        return 0.05 if lean == 0 else float(2 * (face if lean > 0 else 21 - face) - 1) / 400.0

    def roll_off_chance(self, ease: i64) -> float:
        """Roughly: the better of two dice is about 3 higher."""
        lead, lean = _unpacked(ease)
        return chance_to_lead(lead + 3 * max(-2, min(2, lean)))

    def wield(self, weapon: Ability, steps: Steps) -> Steps:
        return steps if weapon.practiced else steps.eased("unpracticed", -1)

    def effort_damage(self, levels: i64, area: bool) -> i64:
        return levels

    def special_damage(self, attack_die: i64, defense_die: i64, attacker_track: i64) -> i64:
        """G4. By G6 the impaired lose nothing here."""
        return (2 if defense_die == 1 else 0) + (attack_die - 16 if attack_die >= self._least_special else 0)

    def grants_an_effect(self, die: i64, track: i64) -> bool:
        return die >= self._least_special

    def refunds(self, task: Task, die: i64) -> bool:
        return False
