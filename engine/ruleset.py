"""The arithmetic of tasks, which is what differs between editions of the game."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from affray.engine.events import Rolled
from affray.engine.features import Ability
from affray.engine.skills import Task
from affray.engine.state import Combatant
from affray.engine.steps import Steps
from affray.engine.terms import HALE, SPEED

if TYPE_CHECKING:
    from affray.engine.fight import Fight


class Ruleset:
    def cost(self, payer: Combatant, stat: i64, levels: i64, base: i64) -> i64:
        """What one action takes from a pool: an ability's `base` cost and `levels` of Effort."""
        raise NotImplementedError

    def roll(
        self, fight: Fight, roller: Combatant, task: Task, against: i64, level: i64, steps: Steps, die: i64
    ) -> Rolled:
        """Roll for a task and emit the result. A `die` other than 0 has been rolled already."""
        raise NotImplementedError

    def chance(self, task: Task, difficulty: i64) -> float:
        """That `roll` succeeds, once all the steps are counted."""
        raise NotImplementedError

    def wield(self, weapon: Ability, steps: Steps) -> Steps:
        """Add what the weapon itself does to an attack."""
        raise NotImplementedError

    def effort_damage(self, levels: i64, area: bool) -> i64:
        raise NotImplementedError

    def special_damage(self, attack_die: i64, defense_die: i64, attacker_track: i64) -> i64:
        """What PCs' natural rolls add to a hit. A die that no PC rolled is 0."""
        raise NotImplementedError

    def refunds(self, task: Task, die: i64) -> bool:
        raise NotImplementedError


def _need(task: Task, difficulty: i64) -> i64:
    """A1, and B1's "higher than". 0 is no roll."""
    if difficulty <= 0:
        return 0
    return 3 * difficulty + 1 if task.is_initiative else 3 * difficulty


class CoreRules(Ruleset):
    def cost(self, payer: Combatant, stat: i64, levels: i64, base: i64) -> i64:
        """A3 to A5."""
        if levels == 0 and base == 0:
            return 0
        per_level: i64 = 2
        if payer.felt != HALE:
            per_level += 1
        if stat == SPEED:
            per_level += payer.sheet.speed_surcharge
        effort = 1 + per_level * levels if levels > 0 else 0
        edge: i64 = payer.sheet.edge[stat]
        if payer.marks != 0:
            for condition in payer.conditions:
                edge += condition.effect.edge[stat]
        return max(0, base + effort - edge)

    def roll(
        self, fight: Fight, roller: Combatant, task: Task, against: i64, level: i64, steps: Steps, die: i64
    ) -> Rolled:
        need = _need(task, level - steps.total)
        natural: i64 = 0
        if need > 0:
            natural = die if die != 0 else fight.next_d20()
        shared = natural != 0 and die != 0
        rolled = Rolled(roller.index, task.name, against, level, steps, need, natural, natural >= need, shared)
        fight.emit(rolled)
        return rolled

    def chance(self, task: Task, difficulty: i64) -> float:
        return float(max(0, min(20, 21 - _need(task, difficulty)))) / 20.0

    def wield(self, weapon: Ability, steps: Steps) -> Steps:
        """B4."""
        if weapon.light:
            steps = steps.eased("light weapon", 1)
        if not weapon.practiced:
            steps = steps.eased("unpracticed", -1)
        return steps

    def effort_damage(self, levels: i64, area: bool) -> i64:
        """B4 and B5."""
        return 2 * levels if area else 3 * levels

    def special_damage(self, attack_die: i64, defense_die: i64, attacker_track: i64) -> i64:
        """A7, and A9's intrusion on a defense roll."""
        damage: i64 = 2 if defense_die == 1 else 0
        if attack_die >= 17:
            damage += attack_die - 16 if attacker_track == HALE else 1
        return damage

    def refunds(self, task: Task, die: i64) -> bool:
        """A8. Initiative has no special results (B1)."""
        return die == 20 and not task.is_initiative


RULESETS: Final[dict[str, Ruleset]] = {"core": CoreRules()}
