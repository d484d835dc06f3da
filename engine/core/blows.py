"""An attack on its way, and one that has landed."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from affray.engine.base.steps import Steps
from affray.engine.events.actions import Attack, Boon
from affray.engine.model.combatant import Combatant
from affray.engine.model.features import Ability

# In place of a cost, for a blow that is no action of its own.
FREE: Final = -1


# build: hot, inline
@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Blow:
    """An attack on its way to one target or several."""

    # build: hot, inline
    def __init__(self, attacker: Combatant, weapon: Ability, attack: Attack, stat: i64, cost: i64) -> None:
        self.attacker: Final = attacker
        self.weapon: Final = weapon
        self.attack: Final = attack
        self.stat: Final = stat
        self.cost = cost  # 0 once it has been given back
        # The action is finished in the state it began in, even if paying for it empties a pool.
        self.track: Final = attacker.felt
        self.die: i64 = 0  # the roll that an area compares with each NPC
        self.damage_effort: i64 = attack.damage_effort
        # Only house rules change the rest.
        self.waived: i64 = 0  # the kinds of modifier that do not count for it
        self.bid: i64 = 0  # the points that it costs once it hits
        self.has_hit = False
        self.deals_damage = True
        self.damage_roll: i64 = 0


# build: hot, inline
@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Hit:
    """A blow that has reached one target. A die that no PC rolled is 0."""

    # build: hot, inline
    def __init__(
        self, target: Combatant, base: i64, sums: Steps, call: Boon | None, die: i64, defense_die: i64
    ) -> None:
        self.target: Final = target
        self.base = base
        self.sums = sums
        self.call: Final = call
        self.die = die
        self.defense_die = defense_die
        self.boon: Boon | None = None  # the effect that a 19 or 20, or a trade, has bought
        self.pierces: i64 = 0
        self.lost: i64 = 0
        # What the target had before it.
        self.might: Final = target.might
        self.speed: Final = target.speed
        self.intellect: Final = target.intellect

    @property
    def damage(self) -> i64:
        return max(0, self.base + self.sums.total)
