"""What a combatant has used up, and what brings it back."""

from collections.abc import Collection

from affray.engine.base.terms import FOREVER
from affray.engine.core.fight import Fight
from affray.engine.events.power_events import Renewed
from affray.engine.model.combatant import Combatant
from affray.engine.model.state import State
from affray.engine.model.supply import Supply
from affray.engine.specs.itinerary import BREAK, HOUR


def is_used_up(who: Combatant, supply: Supply) -> bool:
    used = sum(who.uses.get(name, 0) for name in supply.counted_with)
    return 0 < supply.uses <= used or any(who.ready.get(name) == FOREVER for name in supply.counted_with)


def cyphers_gone(who: Combatant) -> set[str]:
    cyphers = (each for each in who.role.sheet.abilities if each.spec.source == "cypher")
    return {each.original for each in cyphers if is_used_up(who, each.supply)}


def depleted(who: Combatant) -> tuple[str, ...]:
    """A cypher that is gone leaves the sheet, and so the other ways to use it must be listed."""
    gone = cyphers_gone(who)
    ways = (each for each in who.role.sheet.supplies if not gone.isdisjoint(each.counted_with))
    names = [name for name, round in who.ready.items() if round == FOREVER]
    names += [each.name for each in ways if is_used_up(who, each)]
    return tuple(sorted(set(names) - gone))


def spent(state: State, who: Combatant) -> dict[str, int]:
    gone = cyphers_gone(who)
    counted = (each for each in _supplies_in_use(state, who) if each.uses > 0 and each.name not in gone)
    return {each.name: min(who.uses[each.name], each.uses) for each in counted}


def renewed_by(minutes_of_rest: int) -> tuple[str, ...]:
    least = {"rest": 0, "ten minutes' rest": BREAK, "hour's rest": HOUR}
    return tuple(per for per, minutes in least.items() if minutes_of_rest >= minutes)


def would_be_renewed(who: Combatant, minutes_of_rest: int) -> bool:
    """Whether such a rest would bring back something that it has used up."""
    renewed = (each for each in who.sheet.supplies if each.per in renewed_by(minutes_of_rest))
    return any(who.uses.get(each.name) and each.depletion is None and is_used_up(who, each) for each in renewed)


def bring_back(fight: Fight, who: Combatant, periods: Collection[str]) -> None:
    """The uses that are counted `per` any of these. A cypher has none."""
    gone = cyphers_gone(who)
    for supply in _supplies_in_use(fight.state, who):
        if supply.per in periods and gone.isdisjoint(supply.counted_with):
            fight.emit(Renewed(who.index, supply.name))


def _supplies_in_use(state: State, who: Combatant) -> list[Supply]:
    """With those of the triggers that a condition has lent it."""
    if not any(who.uses.values()):
        return []
    lent = (trigger.supply for effect in state.arena.effects.values() for trigger in effect.triggers)
    own = (supply for form in who.role.forms for supply in form.supplies)
    return [each for name, each in {each.name: each for each in (*lent, *own)}.items() if who.uses.get(name, 0) > 0]
