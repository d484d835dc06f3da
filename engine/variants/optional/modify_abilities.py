"""`modify-abilities`: Intellect buys range or duration, and an ability may be bent to another use."""

from typing import Final, final

from msgspec.structs import replace

from affray.engine.core.fight import Fight
from affray.engine.core.house_rule import HouseRule
from affray.engine.events.plain_events import Foiled
from affray.engine.model.combatant import Combatant
from affray.engine.model.features import Ability
from affray.engine.model.skills import bending_task
from affray.engine.rules.tasks import react, steps_for
from affray.engine.specs.effects import Effects
from affray.engine.specs.members import AbilitySpec, Npc, Pc
from affray.engine.specs.values import Band

_RANGES: Final[tuple[Band, ...]] = ("short", "long", "very long")
# In rounds: a minute, ten minutes, an hour and ten hours.
_DURATIONS: Final = (10, 100, 600, 6_000)


def _lengthened(effects: Effects) -> Effects:
    """What lasts a single round has no duration to lengthen."""
    return tuple([replace(each, rounds=_next_duration(each.rounds), then=_lengthened(each.then)) for each in effects])


def _next_duration(rounds: int | None) -> int | None:
    if rounds is None or rounds == 1:
        return rounds
    return min([each for each in _DURATIONS if each > rounds], default=rounds)


@final
class ModifyAbilities(HouseRule):
    def forms_of(self, member: Pc | Npc, ability: AbilitySpec) -> list[AbilitySpec]:
        if not isinstance(member, Pc) or ability.stat != "intellect" or not ability.power or ability.source == "cypher":
            return []
        forms = [ability]
        if ability.range in _RANGES and not ability.centred:
            for more, band in enumerate(_RANGES[_RANGES.index(ability.range) + 1 :], 1):
                forms.append(
                    replace(ability, name=f"{ability.name} (at {band} range)", range=band, cost=ability.cost + more)
                )
        longer = _lengthened(ability.effects)
        if longer != ability.effects:
            forms += [replace(each, name=f"{each.name} (longer)", effects=longer, cost=each.cost + 1) for each in forms]
        taken = {each.name for each in member.attacks}
        return [each for each in forms if each.name not in taken]

    def lets_work(self, fight: Fight, user: Combatant, ability: Ability) -> bool:
        if ability.bend == 0:
            return True
        task = bending_task(user.sheet.member, ability.stat, ability.original)
        if react(fight, user, task, None, ability.bend, steps_for(fight, user, task), ability).success:
            return True
        fight.emit(Foiled(user.index, f"{ability.name} will not bend that far"))
        return False
