"""The half of a ruleset that rolls no dice: costs, chances and damage. Agents may ask it too."""

from collections.abc import Sequence
from typing import Final

from mypy_extensions import i64

from affray.engine.base.steps import Steps
from affray.engine.base.terms import FOREVER, MAJOR_EFFECTS, MINOR_EFFECTS
from affray.engine.model.combatant import Combatant
from affray.engine.model.features import Ability
from affray.engine.model.skills import Task
from affray.engine.specs.effects import Effects
from affray.engine.specs.members import AbilitySpec, Npc, Pc


class Arithmetic:
    """The attributes have their core values, and a ruleset sets those that it changes."""

    def __init__(self, house_rules: Sequence[object], bears_on_attacks: bool) -> None:
        self.house_rules: Final = list(house_rules)  # each layer above reads them as the hooks that it calls
        self.bears_on_attacks: Final = bears_on_attacks  # whether any of them does
        self.step_chance = 0.15  # what one step of ease does to a chance
        self.bids = False  # whether Effort has no limit, and is paid for only on a success
        self.rerolls_once = False  # and then only a failure
        self.intrudes_by_consent = False  # whether an offered intrusion is free to refuse, and no other can be
        self.intrusions_stand = False  # whether none can be refused at all
        self.own_effects: Effects = ()  # those that its own rules bring
        self.times_actions = False  # whether some come First in the round, and some Last
        self.rolls_to_move = True  # for a long move, or a short one with an attack
        self.batters_objects = False  # with an attack, in place of a Might task
        # Called effects.
        self.called_steps = {**dict.fromkeys(MINOR_EFFECTS, 1), **dict.fromkeys(MAJOR_EFFECTS, 2)}  # all that there are
        self.called_damage: i64 = 4  # given up for each of those steps
        self.calls_are_maneuvers = False  # whether one may be had without any damage
        # Areas.
        self.rolls_once_for_an_area = True
        self.effort_spills = True  # whether Effort on damage costs a point to those who are missed
        # Circumstances, in steps of ease for the attack.
        self.point_blank: i64 = 1
        self.unseen_attacker: i64 = 0
        self.drawn_attack: i64 = 0  # by one who is not wary
        self.low_gravity_hinders = False  # as zero gravity does, in place of its own effects
        # Working together.
        self.guards_on = False  # whether a guard outlasts the next turn
        self.helps_defenses_apart = False  # whether to help with them is an action of its own
        self.best_helper: i64 = FOREVER  # the level from which an NPC's help is two assets
        self.distraction = "distraction"  # the standard effect that it has

    def forms_of(self, member: Pc | Npc, ability: AbilitySpec) -> list[AbilitySpec]:
        """Further ways to use an ability, which share its uses and its skill."""
        raise NotImplementedError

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

    def roll_off_bonus(self, steps: Steps) -> i64:
        """What these modifiers add to such a roll."""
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

    def with_special_damage(self, sums: Steps, attack_die: i64, defense_die: i64, attacker_track: i64) -> Steps:
        return sums.eased("the roll", self.special_damage(attack_die, defense_die, attacker_track))

    def with_taking_the_attack(self, sums: Steps, taker: Combatant) -> Steps:
        return sums.eased("taking the attack", 1)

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
