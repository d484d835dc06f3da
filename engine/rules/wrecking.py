"""Objects that lose levels (H14)."""

from mypy_extensions import i64

from affray.engine.base.terms import BROKEN
from affray.engine.core.fight import Fight
from affray.engine.events.effect_events import Wrecked
from affray.engine.events.events_2026 import Battered
from affray.engine.model.combatant import Combatant
from affray.engine.rules.effects import apply_effects


def wear_down(fight: Fight, actor: Combatant, number: i64, levels: i64) -> None:
    prop = fight.arena.props[number]
    fight.emit(Battered(actor.index, number, min(fight.state.level_of(prop), levels)))
    if fight.state.level_of(prop) == 0:
        fight.emit(Wrecked(actor.index, number, BROKEN + 1))
        apply_effects(fight, prop.broken, None, actor)


def wreck_around(fight: Fight, actor: Combatant, place: i64, radius: i64, levels: i64) -> None:
    for number, prop in enumerate(fight.arena.props):
        if fight.state.level_of(prop) > 0 and actor.board.route(place, prop.zone).distance <= radius:
            wear_down(fight, actor, number, levels)
