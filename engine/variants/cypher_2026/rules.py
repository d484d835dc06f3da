"""The 2026 edition: the core rules' tasks, with its own figures and its own rules in their places (H)."""

from typing import Final, final

from msgspec.structs import replace
from mypy_extensions import i64

from affray.engine.base.steps import ADDS_A_WOUND, NO_STEPS, Steps
from affray.engine.base.terms import BLIND, MAJOR, MINOR
from affray.engine.core.fight import Fight, Outcome
from affray.engine.core.house_rule import HouseRule
from affray.engine.events.actions import Action, Recover, Smash
from affray.engine.events.choices_2026 import Rally, Treat
from affray.engine.model.combatant import Combatant
from affray.engine.model.harm import Feature, Harm
from affray.engine.model.skills import Task
from affray.engine.model.wounds import points_of
from affray.engine.rules.core_ruleset import CoreRules
from affray.engine.specs.effects import EffectSpec
from affray.engine.specs.members import AbilitySpec, Npc, Pc
from affray.engine.specs.values import Band
from affray.engine.variants.cypher_2026.defenses import defend
from affray.engine.variants.cypher_2026.first_aid import rally, treat
from affray.engine.variants.cypher_2026.objects import batter
from affray.engine.variants.cypher_2026.recoveries import take_a_quick_recovery, take_a_recovery
from affray.engine.variants.cypher_2026.turn_order import (
    DASHES,
    begin_action,
    dash,
    play_a_first_action,
    play_a_last_action,
)
from affray.engine.variants.cypher_2026.wounding import mark, mend, take_a_blow

_BLINDING: Final = EffectSpec(BLIND, condition="blinded", rounds=3)
_ONE_BAND_FURTHER: Final[dict[Band, Band]] = {"short": "long", "long": "very long"}


@final
class Cypher2026Rules(CoreRules):
    def __init__(self, house_rules: list[HouseRule], has_distances: bool) -> None:
        super().__init__(house_rules)
        self._has_distances: Final = has_distances
        self.initiative_margin = 0
        self.times_actions = self.intrusions_stand = self.batters_objects = True
        self.rolls_to_move = self.rolls_once_for_an_area = self.effort_spills = False
        self.own_effects = (*DASHES, _BLINDING)
        self.called_steps, self.called_damage = {"disarm": 2, "impair": 2, "strike part": 2, BLIND: 3}, 0
        self.point_blank, self.unseen_attacker, self.drawn_attack, self.low_gravity_hinders = 0, 2, 2, True
        self.guards_on = self.helps_defenses_apart = True
        self.best_helper, self.distraction = 5, "distract"

    def forms_of(self, member: Pc | Npc, ability: AbilitySpec) -> list[AbilitySpec]:
        """Ruling: beyond its range, where it is hindered, a weapon reaches one band further."""
        forms, name = super().forms_of(member, ability), f"{ability.name} (beyond its range)"
        is_a_weapon = ability.held and ability.area is None and not ability.power
        if self._has_distances and is_a_weapon and ability.range in _ONE_BAND_FURTHER:
            far = replace(ability, name=name, range=_ONE_BAND_FURTHER[ability.range], eased=ability.eased - 1)
            forms.extend([] if any(each.name == name for each in member.attacks) else [far])
        return forms

    def special_damage(self, attack_die: i64, defense_die: i64, attacker_track: i64) -> i64:
        return max(0, attack_die - 16)

    def with_special_damage(self, sums: Steps, attack_die: i64, defense_die: i64, attacker_track: i64) -> Steps:
        sums = super().with_special_damage(sums, attack_die, defense_die, attacker_track)
        return sums.noting("the intrusion", 0, ADDS_A_WOUND) if defense_die == 1 else sums

    def with_taking_the_attack(self, sums: Steps, taker: Combatant) -> Steps:
        if taker.sheet.has_wounds:
            return sums.noting("taking the attack", 0, ADDS_A_WOUND)
        return sums.eased("taking the attack", points_of(MINOR))

    def carries_out(self, fight: Fight, actor: Combatant, action: Action) -> bool:
        if isinstance(action, Rally):
            rally(fight, actor, action.wound)
        elif isinstance(action, Treat):
            treat(fight, actor, fight.state.combatants[action.target], MINOR, action.effort)
        elif isinstance(action, Recover):
            take_a_quick_recovery(fight, actor)
        elif isinstance(action, Smash):
            batter(fight, actor, action)
        return isinstance(action, (Rally, Treat, Recover, Smash))

    def dash(self, fight: Fight, mover: Combatant, distance: i64) -> None:
        dash(fight, mover, distance)

    # build: hot
    def plays_a_first_action(self, fight: Fight) -> bool:
        return play_a_first_action(fight)

    # build: hot
    def plays_a_last_action(self, fight: Fight) -> bool:
        return play_a_last_action(fight)

    # build: hot
    def begins_action(self, fight: Fight, actor: Combatant, action: Action) -> bool:
        return begin_action(fight, actor, action)

    # build: hot
    def defend(
        self,
        fight: Fight,
        attacker: Combatant | None,
        task: Task,
        steps: Steps,
        pc: Combatant,
        defense_steps: Steps,
        threat: Feature,
        defense: Task,
    ) -> Outcome:
        return defend(fight, attacker, task, steps, pc, defense_steps, threat, defense)

    # build: hot
    def wound(self, fight: Fight, pc: Combatant, by: Combatant | None, harm: Harm, base: i64, sums: Steps) -> i64:
        return take_a_blow(fight, pc, by, harm, base, sums)

    def step_down(self, fight: Fight, pc: Combatant, by: Combatant | None, source: str) -> None:
        """Ruling: three steps kill, as three major wounds do."""
        mark(fight, pc, by, source, points_of(MAJOR), NO_STEPS, NO_STEPS)

    def mend(
        self, fight: Fight, patient: Combatant, by: Combatant | None, source: str, worst: i64, wholly: bool
    ) -> None:
        mend(fight, patient, by, source, worst, wholly)

    def rest_in_a_lull(self, fight: Fight, pc: Combatant, minutes: i64) -> None:
        take_a_recovery(fight, pc, minutes, True)
