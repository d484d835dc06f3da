"""A scenario's own GM intrusions: drawn from its table on a natural 1, or offered in a given round (A9, A11)."""

from mypy_extensions import i64

from affray.engine.core.fight import Fight
from affray.engine.events.effect_events import Intruded, XpChanged
from affray.engine.model.combatant import Combatant
from affray.engine.model.marks import AWAY
from affray.engine.model.state import State
from affray.engine.rules.effects import apply_effects
from affray.engine.rules.tasks import refuses_intrusion


def intrude_on_fumble(fight: Fight, pc: Combatant) -> None:
    table = fight.arena.intrusion_table
    left: i64 = 1 if len(table) == 1 else fight.draw(pc.index, "intrusion", sum([int(each.weight) for each in table]))
    for intrusion in table:
        left -= intrusion.weight
        if left <= 0:
            if intrusion_stands(fight, pc, intrusion.name, False):
                apply_effects(fight, intrusion.effects, None, pc)
            return


def offer_intrusions(fight: Fight) -> None:
    for intrusion in fight.arena.offered_intrusions:
        chosen = [pc for pc in pcs_in(fight.state) if intrusion.who in (None, pc.name, pc.sheet.group)]
        if intrusion.round != fight.state.round or len(chosen) == 0:
            continue
        pc = chosen[0 if len(chosen) == 1 else fight.draw(chosen[0].index, "whose intrusion", len(chosen)) - 1]
        if intrusion_stands(fight, pc, intrusion.name, True):
            pay_for_intrusion(fight, pc)
            apply_effects(fight, intrusion.effects, None, pc)


def pcs_in(state: State) -> list[Combatant]:
    return [each for each in state.combatants if each.sheet.is_pc and each.can_fight and each.marks & AWAY == 0]


def intrusion_stands(fight: Fight, pc: Combatant, intrusion: str, is_offered: bool) -> bool:
    fight.emit(Intruded(pc.index, intrusion))
    return not refuses_intrusion(fight, pc, is_offered)


def pay_for_intrusion(fight: Fight, pc: Combatant) -> None:
    """2 XP, one of them passed to the companion who has fewest."""
    fight.emit(XpChanged(pc.index, 1, "intrusion"))
    others = [each for each in pcs_in(fight.state) if each is not pc and each.team == pc.team]
    if len(others) > 0:
        poorest = min([(int(other.xp), int(other.index)) for other in others])[1]
        fight.emit(XpChanged(poorest, 1, "intrusion"))
