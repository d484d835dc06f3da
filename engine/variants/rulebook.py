"""The rules that a setup asks for: its ruleset, with a house rule for each option."""

from importlib import import_module
from typing import Final, get_args

from affray.engine.core.fight import Ruleset
from affray.engine.core.house_rule import HouseRule
from affray.engine.rules.core_ruleset import CoreRules
from affray.engine.specs.setup import Setup
from affray.engine.specs.values import Option
from affray.engine.variants.cypher_2026.rules import Cypher2026Rules
from affray.engine.variants.miniatures import BaseToBase
from affray.engine.variants.optional.trinary import TrinaryRules
from affray.engine.variants.streamlined.dents import Dents
from affray.engine.variants.streamlined.maneuvers import Maneuvers
from affray.engine.variants.streamlined.overload import Overload
from affray.engine.variants.streamlined.pools import Pools
from affray.engine.variants.streamlined.rules import StreamlinedRules

# These are played by the initiative rules and by the streamlined ruleset.
_BUILT_IN: Final = ("group initiative", "special rolls")


def _house_rule(option: str) -> HouseRule:
    """The option `under attack` is the class `UnderAttack`, in `optional/under_attack.py`."""
    module = import_module(f"affray.engine.variants.optional.{option.replace(' ', '_')}")
    rule: HouseRule = getattr(module, option.title().replace(" ", ""))()
    return rule


def ruleset_for(setup: Setup) -> Ruleset:
    """House rules have their say in the order of `Option`, however the scenario lists its options."""
    chosen = [_house_rule(each) for each in get_args(Option) if each in setup.options and each not in _BUILT_IN]
    first: list[HouseRule] = [] if setup.grid is None else [BaseToBase()]
    if setup.rules == "core":
        return CoreRules([*first, *chosen])
    if setup.rules == "cypher-2026":
        return Cypher2026Rules([*first, *chosen], setup.grid is not None or len(setup.zones) > 1)
    house_rules = [*first, Maneuvers(), Pools("lasting damage" not in setup.options), Dents(), Overload(), *chosen]
    if "trinary" in setup.options:
        return TrinaryRules(house_rules, "special rolls" in setup.options)
    return StreamlinedRules(house_rules, "special rolls" in setup.options)
