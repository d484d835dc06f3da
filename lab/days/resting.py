"""One rest between fights, with all that it brings back and sets off."""

from collections.abc import Callable

from affray.engine.base.terms import MINUTE
from affray.engine.model.combatant import Combatant
from affray.engine.rules.tasks import can_set_off
from affray.engine.rules.triggers import resolve_cues
from affray.engine.specs.itinerary import BREAK, DAY, HOUR, NIGHT
from affray.lab.days.camp import Camp
from affray.lab.days.healing import Healers
from affray.lab.days.remedies import Remedy, mends, run_trigger
from affray.lab.days.uses import bring_back, renewed_by

REST_NAMES = {
    0: "one-action rest",
    BREAK: "ten-minute rest",
    HOUR: "one-hour rest",
    NIGHT: "ten-hour rest",
    DAY: "day-long rest",
}


def take_a_rest(camp: Camp, healers: Healers, pc: Combatant, length: int, recover: Callable[[], None]) -> None:
    fight = camp.fight
    with camp.noting(REST_NAMES[length], pc, is_rest=True):
        recover()
        # Its triggers are weighed one by one below.
        fight.cues[:] = [cue for cue in fight.cues if cue.when != "rests"]
        resolve_cues(fight)
    bring_back(fight, pc, renewed_by(length))
    for trigger in [each for each in pc.triggers if each.when == "rests"]:
        is_of_use = not trigger.optional and not all(each.spec.extra_action for each in trigger.effects)
        if mends(trigger.effects):
            healers.use_if_worth_it(Remedy(pc.index, trigger), pc, max(1, length * MINUTE))
        elif is_of_use and pc.can_fight and can_set_off(fight, pc, trigger):
            with camp.noting(trigger.name, pc, by=pc):
                run_trigger(fight, pc, trigger)
