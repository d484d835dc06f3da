"""What is known as an event is told, and the phrases that many events share."""

from collections.abc import Iterable
from dataclasses import dataclass

from affray.engine.base.steps import Steps
from affray.engine.base.terms import (
    STATS,
    TRACK,
)
from affray.engine.events import (
    actions,
    effect_events,
    events_2026,
    plain_events,
    power_events,
)
from affray.engine.events.event import Event
from affray.engine.model.combatant import Combatant
from affray.engine.model.state import State
from affray.narration.choices import ability_name


@dataclass(frozen=True)
class Scene:
    state: State
    # Of whoever the event is about.
    track_before: int
    zone_before: int
    hindrance_before: int
    action: actions.Action | None  # the one being resolved
    previous: Event | None

    def who(self, index: int) -> Combatant:
        return self.state.combatants[index]

    def name(self, index: int) -> str:
        return self.who(index).name

    def place(self, index: int) -> str:
        return self.state.arena.board.names[index]

    def ability(self, who: int, number: int) -> str:
        return ability_name(self.who(who), number)

    def reasons(self, steps: Steps) -> list[str]:
        return reasons(steps.named(), added=self.state.arena.rules.bids)

    def source_of(self, hit: plain_events.Damaged | events_2026.Wounded) -> str:
        """Nothing, if it is the attack that has just been told."""
        action = self.action
        is_the_blow = isinstance(action, actions.Attack) and hit.source == self.ability(action.who, action.weapon)
        return "" if is_the_blow or hit.source == "attack" else f" from {hit.source}"

    def track_change(self, index: int) -> str:
        who = self.who(index)
        return "" if who.track == self.track_before else f" {who.name} is {track_word(who)}."

    def pool_changes(self, event: plain_events.Damaged | effect_events.Healed | power_events.Shrank, sign: int) -> str:
        who = self.who(event.who)
        changes = [
            f"{pool if pool == 'health' else pool.title()} {getattr(who, pool) - sign * points} to {getattr(who, pool)}"
            for pool in (*STATS, "health")
            if (points := getattr(event, pool))
        ]
        return f"{': ' if changes else ''}{', '.join(changes)}.{self.track_change(event.who)}"


def track_word(who: Combatant) -> str:
    return TRACK[who.track] if who.sheet.is_pc else ("up again", "", "knocked out", "dead")[who.track]


def reasons(modifiers: Iterable[tuple[str, int]], *, added: bool) -> list[str]:
    """Modifiers are `added` to the die under some rules. One that changes no number has only a name."""
    if added:
        return [f"{ease:+} {name}" if ease else name for name, ease in modifiers]
    return [f"{'eased' if ease > 0 else 'hindered'} {abs(ease)}: {name}" if ease else name for name, ease in modifiers]
