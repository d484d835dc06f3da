"""The arithmetic of the core rules."""

from mypy_extensions import i64

from affray.engine.base.steps import Steps
from affray.engine.base.terms import HALE, SPEED
from affray.engine.core.fight import Fight, Ruleset
from affray.engine.core.house_rule import HouseRule
from affray.engine.events.plain_events import Rolled, RolledOff
from affray.engine.model.arithmetic import chance_to_lead
from affray.engine.model.combatant import Combatant
from affray.engine.model.features import Ability
from affray.engine.model.skills import Task


class CoreRules(Ruleset):
    def __init__(self, house_rules: list[HouseRule]) -> None:
        super().__init__(house_rules)
        self.initiative_margin: i64 = 1  # by which its roll must pass the target number (B1)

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

    # build: hot
    def roll(
        self, fight: Fight, roller: Combatant, task: Task, against: i64, level: i64, steps: Steps, die: i64
    ) -> Rolled:
        need = _need(self, task, level - steps.total)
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
        return float(max(0, min(20, 21 - _need(self, task, difficulty)))) / 20.0

    def roll_off_chance(self, ease: i64) -> float:
        return chance_to_lead(3 * ease)

    # build: hot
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


# build: hot, inline
def _need(rules: CoreRules, task: Task, difficulty: i64) -> i64:
    """A1. 0 is no roll."""
    if difficulty <= 0:
        return 0
    return 3 * difficulty + rules.initiative_margin if task.is_initiative else 3 * difficulty
