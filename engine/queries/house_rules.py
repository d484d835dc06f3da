"""The questions that a house rule may answer in its own way. They change nothing, so agents may ask them too."""

from typing import Final, cast

from mypy_extensions import i64

from affray.engine.base.steps import Steps
from affray.engine.model.arithmetic import Arithmetic
from affray.engine.model.combatant import Combatant
from affray.engine.model.features import Ability
from affray.engine.model.skills import Task
from affray.engine.model.state import State
from affray.engine.specs.members import AbilitySpec, Npc, Pc


class HouseRuleQueries:
    """Each method does nothing until a rule overrides it, and a fight with no house rules calls none."""

    def __init__(self, bears_on_attacks: bool = False) -> None:
        self.bears_on_attacks: Final = bears_on_attacks  # whether it overrides `reach`, `obstacle` or `on_attack`

    def forms_of(self, member: Pc | Npc, ability: AbilitySpec) -> list[AbilitySpec]:
        """Further ways to use an ability, which share its uses and its skill."""
        return []

    def bars(self, state: State, user: Combatant, ability: Ability) -> str | None:
        """Why an ability cannot be used now, in words that follow its name."""
        return None

    def on_task(self, who: Combatant, stat: i64, steps: Steps) -> Steps:
        return steps

    def extra_chance(self, roller: Combatant, task: Task, difficulty: i64) -> float:
        """What `after_roll` adds to the chance of success."""
        return 0.0

    def reach(self, weapon: Ability, reach: i64) -> i64:
        return reach

    def obstacle(
        self, state: State, attacker: Combatant, weapon: Ability, origin: i64, target: Combatant
    ) -> str | None:
        """What stops an attack that is in range, in words that follow "the target is"."""
        return None

    def on_attack(self, state: State, attacker: Combatant, weapon: Ability, target: Combatant, steps: Steps) -> Steps:
        return steps

    def damage_die(self, attacker: Combatant, weapon: Ability) -> i64:
        """The sides of a die that stands in for the damage of a weapon's weight, or 0."""
        return 0

    def on_damage(self, weapon: Ability, target: Combatant, die: i64, sums: Steps) -> Steps:
        """`die` is the roll as the attacker sees it, with high being good, or 0."""
        return sums

    def pierces(self, weapon: Ability) -> i64:
        return 0


def house_rules_of(rules: Arithmetic) -> list[HouseRuleQueries]:
    return cast(list[HouseRuleQueries], rules.house_rules)
