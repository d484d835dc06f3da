"""The arithmetic of tasks, which is what differs between editions of the game."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from affray.engine.base.steps import Steps
from affray.engine.base.terms import HALE, SPEED
from affray.engine.core.house_rule import HouseRule
from affray.engine.events.plain_events import Rolled, RolledOff
from affray.engine.model.features import Ability
from affray.engine.model.skills import Task
from affray.engine.model.state import Combatant

if TYPE_CHECKING:
    from affray.engine.core.fight import Fight


class Ruleset:
    """The attributes have their core values, and a ruleset sets those that it changes."""

    def __init__(self, house_rules: list[HouseRule]) -> None:
        self.house_rules: Final = house_rules
        self.step_chance = 0.15  # what one step of ease does to a chance
        self.bids = False  # whether Effort has no limit, and is paid for only on a success
        self.rerolls_once = False  # and then only a failure
        self.intrudes_by_consent = False  # whether an offered intrusion is free to refuse, and no other can be
        self.calls_are_free = False  # whether a called effect leaves the roll and the damage as they are

    def effort_listed(self, score: i64) -> i64:
        """The most Effort that lists of choices go up to."""
        return score

    def cost(self, payer: Combatant, stat: i64, levels: i64, base: i64) -> i64:
        """The least that one action takes from a pool: an ability's `base` cost and `levels` of Effort."""
        raise NotImplementedError

    def full_cost(self, payer: Combatant, stat: i64, levels: i64, base: i64) -> i64:
        """The same, for one who keeps Edge for the roll wherever that is a choice."""
        return self.cost(payer, stat, levels, base)

    def levels_paid(self, levels: i64, area: bool) -> i64:
        """What an attack's Effort counts as in `cost`."""
        return levels

    def ease_of(self, steps: Steps) -> i64:
        """A roll's modifiers as one number for `chance`. Such numbers may be added and negated."""
        return steps.total

    def roll(
        self, fight: Fight, roller: Combatant, task: Task, against: i64, level: i64, steps: Steps, die: i64
    ) -> Rolled:
        """Roll for a task and emit the result. A `die` other than 0 has been rolled already."""
        raise NotImplementedError

    def roll_off(self, fight: Fight, roller: Combatant, task: str, steps: Steps) -> RolledOff:
        """Roll with no target number, and emit the result."""
        raise NotImplementedError

    def roll_off_bonus(self, steps: Steps) -> i64:
        """What these modifiers add to such a roll."""
        raise NotImplementedError

    def pays_off(self, rolled: Rolled) -> bool:
        """Whether a bid on this roll is spent."""
        return rolled.success

    def level_beaten(self, rolled: Rolled) -> i64:
        """The highest at which the same roll would have succeeded."""
        raise NotImplementedError

    def chance(self, task: Task, difficulty: i64) -> float:
        """That `roll` succeeds. `difficulty` is its level less the `ease_of` its modifiers."""
        raise NotImplementedError

    def face_chance(self, face: i64, ease: i64) -> float:
        """That the d20 which counts shows this face."""
        return 0.05

    def roll_off_chance(self, ease: i64) -> float:
        """That a roll with this much in its favour is higher than another."""
        raise NotImplementedError

    def wield(self, weapon: Ability, steps: Steps) -> Steps:
        """Add what the weapon itself does to an attack."""
        raise NotImplementedError

    def effort_damage(self, levels: i64, area: bool) -> i64:
        raise NotImplementedError

    def special_damage(self, attack_die: i64, defense_die: i64, attacker_track: i64) -> i64:
        """What PCs' natural rolls add to a hit. A die that no PC rolled is 0."""
        raise NotImplementedError

    def grants_an_effect(self, die: i64, track: i64) -> bool:
        """Asked of a hit on a natural 19 or 20."""
        raise NotImplementedError

    def refunds(self, task: Task, die: i64) -> bool:
        raise NotImplementedError


def chance_to_lead(lead: i64) -> float:
    """That one d20 plus `lead` is higher than another."""
    side = max(0, 19 + lead if lead <= 0 else 20 - lead)
    corner = float(side * (side + 1)) / 800.0
    return corner if lead <= 0 else 1.0 - corner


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
        effort = 1 + per_level * levels if levels > 0 else i64(0)
        return max(0, base + effort - payer.edge_in(stat))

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

    def roll_off(self, fight: Fight, roller: Combatant, task: str, steps: Steps) -> RolledOff:
        """B15."""
        natural = fight.next_d20()
        rolled = RolledOff(roller.index, task, steps, natural, natural + self.roll_off_bonus(steps))
        fight.emit(rolled)
        return rolled

    def roll_off_bonus(self, steps: Steps) -> i64:
        return 3 * steps.total

    def level_beaten(self, rolled: Rolled) -> i64:
        return rolled.natural // 3 + rolled.modifiers.total

    def chance(self, task: Task, difficulty: i64) -> float:
        return float(max(0, min(20, 21 - _need(task, difficulty)))) / 20.0

    def roll_off_chance(self, ease: i64) -> float:
        return chance_to_lead(3 * ease)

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

    def grants_an_effect(self, die: i64, track: i64) -> bool:
        return track == HALE

    def refunds(self, task: Task, die: i64) -> bool:
        """A8. Initiative has no special results (B1)."""
        return die == 20 and not task.is_initiative
