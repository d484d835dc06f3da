"""The rules that a setup asks for: its ruleset, with a house rule for each option."""

from affray.engine.core.fight import Ruleset
from affray.engine.core.house_rule import HouseRule
from affray.engine.rules.core_ruleset import CoreRules
from affray.engine.specs.setup import Setup
from affray.engine.variants.miniatures import BaseToBase
from affray.engine.variants.optional.choose_to_roll import ChooseToRoll
from affray.engine.variants.optional.damage_dice import DamageDice
from affray.engine.variants.optional.extended_range import ExtendedRange
from affray.engine.variants.optional.lasting_damage import LastingDamage
from affray.engine.variants.optional.major_d6 import MajorD6
from affray.engine.variants.optional.modify_abilities import ModifyAbilities
from affray.engine.variants.optional.trade_damage import TradeDamage
from affray.engine.variants.optional.under_attack import UnderAttack
from affray.engine.variants.optional.weapon_distinctions import WeaponDistinctions
from affray.engine.variants.streamlined.dents import Dents
from affray.engine.variants.streamlined.maneuvers import Maneuvers
from affray.engine.variants.streamlined.overload import Overload
from affray.engine.variants.streamlined.pools import Pools
from affray.engine.variants.streamlined.rules import StreamlinedRules
from affray.engine.variants.streamlined.trinary import Clashes, TrinaryRules


def ruleset_for(setup: Setup) -> Ruleset:
    """House rules have their say in the order in which they stand here, however the scenario lists its options."""
    optional: list[tuple[str, HouseRule]] = [
        ("modify abilities", ModifyAbilities()),
        ("extended range", ExtendedRange()),
        ("under attack", UnderAttack()),
        ("choose to roll", ChooseToRoll()),
        ("major d6", MajorD6()),
        ("trinary", Clashes()),
        ("damage dice", DamageDice()),
        ("weapon distinctions", WeaponDistinctions()),
        ("trade damage", TradeDamage()),
        ("lasting damage", LastingDamage()),
    ]
    chosen = [rule for option, rule in optional if option in setup.options]
    first: list[HouseRule] = [] if setup.grid is None else [BaseToBase()]
    if setup.rules == "core":
        return CoreRules([*first, *chosen])
    house_rules = [*first, Maneuvers(), Pools(), Dents(), Overload(), *chosen]
    if "trinary" in setup.options:
        return TrinaryRules(house_rules, "special rolls" in setup.options)
    return StreamlinedRules(house_rules, "special rolls" in setup.options)
