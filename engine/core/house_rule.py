"""The places where a rule that only some tables use may have its say."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from affray.engine.base.steps import Steps
from affray.engine.specs.setup import AbilitySpec, Npc, Pc

if TYPE_CHECKING:
    from affray.engine.core.blows import Blow, Hit
    from affray.engine.core.fight import Cue, Fight
    from affray.engine.events.actions import Action
    from affray.engine.events.plain_events import Rolled
    from affray.engine.model.features import Ability, Feature
    from affray.engine.model.skills import Task
    from affray.engine.model.state import Combatant, State


class HouseRule:
    """Each method does nothing until a rule overrides it, and a fight with no house rules calls none."""

    def __init__(self, bears_on_attacks: bool = False) -> None:
        self.bears_on_attacks: Final = bears_on_attacks  # whether it overrides `reach`, `obstacle` or `on_attack`

    # These change nothing, so agents may ask them too.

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

    # These may roll, ask and emit.

    def before_other_action(self, fight: Fight, actor: Combatant, action: Action) -> bool:
        """Gives whether anything happened."""
        return False

    def lets_work(self, fight: Fight, user: Combatant, ability: Ability) -> bool:
        """Asked once an ability is paid for."""
        return True

    def before_blow(self, fight: Fight, blow: Blow) -> None:
        """Before it is paid for."""

    def own_roll(self, fight: Fight, blow: Blow, target: Combatant, steps: Steps) -> Rolled | None:
        """An attack's roll, if this rule makes it in a way of its own."""
        return None

    def after_roll(
        self, fight: Fight, who: Combatant, task: Task, foe: Combatant | None, rolled: Rolled, threat: Feature | None
    ) -> Rolled:
        """After any rerolls. Gives the roll that stands."""
        return rolled

    def on_hit(self, fight: Fight, blow: Blow, hit: Hit) -> None:
        """Before a 19 or 20 is taken as anything."""

    def before_damage(self, fight: Fight, blow: Blow, hit: Hit) -> None:
        """With the damage known, but for the target's defenses."""

    def after_damage(self, fight: Fight, blow: Blow, hit: Hit) -> None:
        """Before the blow's effects."""

    def follows(self, fight: Fight, cue: Cue) -> bool:
        """Carry out a cue, if it is one of this rule's own."""
        return False
