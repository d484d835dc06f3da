"""A fight told as it would be at the table: who did what, the roll, its target and why."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import singledispatchmethod

from affray.engine import actions, events
from affray.engine.state import Combatant, State
from affray.engine.steps import Steps
from affray.engine.terms import ALL_OUT, DEBILITATED, FOE_ARRIVES, NONE, ROUND_LIMIT, STATS, TRACK
from affray.replays.encounter import Encounter
from affray.terminal.console import counted

HEADING, ACTION, DETAIL = 0, 1, 2


@dataclass(frozen=True)
class Line:
    event: int  # the number of the event that it tells
    depth: int
    text: str


def narrate(encounter: Encounter) -> list[str]:
    """The fight in words, a line for each thing worth telling."""
    return ["  " * line.depth + line.text for line in narration(encounter, len(encounter.events))]


def narration(encounter: Encounter, until: int) -> Iterator[Line]:
    narrator = _Narrator(encounter.state_at(0))
    if until > 0:
        yield Line(0, HEADING, "Initiative")
    for number, event in enumerate(encounter.events[:until], 1):
        narrator.tracks_before = [each.track for each in narrator.state.combatants]
        narrator.state.fold(event)
        if text := narrator.tell(event):
            yield Line(number, narrator.depth(event), text)


def track_word(who: Combatant) -> str:
    return "knocked out" if who.track == DEBILITATED and not who.sheet.is_pc else TRACK[who.track]


def _reasons(steps: Steps) -> list[str]:
    return [f"{'eased' if ease > 0 else 'hindered'} {abs(ease)}: {name}" for name, ease in steps.named()]


def _levels(effort: int, purpose: str) -> list[str]:
    return [f"{counted(effort, 'level')} of Effort {purpose}"] if effort else []


class _Narrator:
    """Each method tells of an event that has just been folded in."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.tracks_before: list[int] = []

    def depth(self, event: events.Event) -> int:
        if isinstance(event, events.RoundStarted | events.FightEnded):
            return HEADING
        opens = isinstance(event, actions.Action | events.FateSealed) or self.state.round == 0
        return ACTION if opens else DETAIL

    def name(self, index: int) -> str:
        return self.state.combatants[index].name

    def place(self, index: int) -> str:
        return self.state.arena.board.names[index]

    @singledispatchmethod
    def tell(self, event: events.Event) -> str | None:
        """Bookkeeping goes untold."""
        return None

    @tell.register
    def _order(self, event: events.OrderSet) -> str:
        return f"Order: {', '.join(map(self.name, event.order))}."

    @tell.register
    def _round(self, event: events.RoundStarted) -> str:
        return f"Round {event.round}"

    @tell.register
    def _action(self, action: actions.Action) -> str | None:
        actor = self.state.combatants[action.who]
        if isinstance(action, actions.Pass):
            return f"{actor.name} does nothing." if actor.can_fight else None
        step = "" if action.step == NONE else f"moves to {self.place(action.step)} and "
        return f"{actor.name} {step}{self._deed(action)}."

    def _deed(self, action: actions.Action) -> str:
        if isinstance(action, actions.Attack):
            weapon = self.state.combatants[action.who].sheet.weapons[action.weapon]
            target = "that foe" if action.target == NONE else self.name(action.target)
            efforts = [
                *_levels(action.move_effort, "on the move"),
                *_levels(action.effort, "to hit"),
                *_levels(action.damage_effort, "on damage"),
            ]
            blow = "" if weapon.name == "attack" else f" with {weapon.name}"
            around = " and all around" if weapon.area else ""
            return f"attacks {target}{around}{blow}" + (f", using {' and '.join(efforts)}" if efforts else "")
        if isinstance(action, actions.Move):
            gait = "runs" if action.run else "moves" if self.state.combatants[action.who].can_fight else "crawls"
            return f"{gait} toward {self.place(action.to)}"
        if isinstance(action, actions.Guard):
            return "stands guard" + ("" if action.ward == NONE else f" over {self.name(action.ward)}")
        if isinstance(action, actions.Help):
            return f"helps {self.name(action.ally)}"
        if isinstance(action, actions.Wait):
            cue = "a foe comes in reach" if action.trigger == FOE_ARRIVES else "a foe attacks"
            return f"waits until {cue}, and then {self._deed(action.then)}"
        return "does nothing"

    @tell.register
    def _rolled(self, roll: events.Rolled) -> str:
        why = "; ".join([f"level {roll.level}", *_reasons(roll.modifiers)])
        if roll.task == "initiative":
            task, result = "initiative", "before the NPCs" if roll.success else "after the NPCs"
        elif roll.task in ("attack", "rider"):
            task, result = "" if roll.task == "attack" else "the rider", "a hit" if roll.success else "a miss"
        elif roll.task.endswith("defense"):
            task, result = roll.task.capitalize(), "avoids it" if roll.success else "fails"
        else:
            task, result = roll.task, "succeeds" if roll.success else "fails"
        purpose = f" for {task}" if task else ""
        if roll.natural == 0:
            return f"{self.name(roll.who)} needs no roll{purpose} ({why}): {result}."
        if roll.shared:
            return f"The same {roll.natural} against {self.name(roll.against)}, needing {roll.need} ({why}): {result}."
        return f"{self.name(roll.who)} rolls {roll.natural}{purpose}, needing {roll.need} ({why}): {result}."

    @tell.register
    def _rolled_off(self, roll: events.RolledOff) -> str:
        purpose = "to break a tie" if roll.task == "tie" else f"for {roll.task}"
        total = f", making {roll.total} ({'; '.join(_reasons(roll.modifiers))})" if roll.modifiers.named() else ""
        return f"{self.name(roll.who)} rolls {roll.natural} {purpose}{total}."

    @tell.register
    def _pool(self, event: events.PoolChanged) -> str:
        who = self.state.combatants[event.who]
        points = f"{event.points} {STATS[event.stat].title()}"
        deed = f"spends {points}" if isinstance(event, events.Spent) else f"gets {points} back for the 20"
        return f"{who.name} {deed} ({who.pool(event.stat)} left).{self._track_change(event.who)}"

    @tell.register
    def _damaged(self, hit: events.Damaged) -> str:
        victim = self.state.combatants[hit.who]
        terms = ((hit.effort, "+ {} Effort"), (hit.special, "+ {} for the roll"), (hit.armor, "- {} Armor"))
        workings = [form.format(points) for points, form in terms if points]
        sums = f" ({hit.base} {' '.join(workings)})" if workings else ""
        losses = zip((*STATS, "health"), (hit.might, hit.speed, hit.intellect, hit.health), strict=True)
        changes = [
            f"{pool if pool == 'health' else pool.title()} {getattr(victim, pool) + lost} to {getattr(victim, pool)}"
            for pool, lost in losses
            if lost
        ]
        riders = [weapon.rider.name for weapon in self.state.combatants[hit.by].sheet.weapons if weapon.rider]
        source = f" from {hit.source}" if hit.source in riders else ""
        damage = hit.base + hit.effort + hit.special - hit.armor
        effect = f": {', '.join(changes)}" if changes else ""
        return f"{victim.name} takes {damage or 'no damage'}{source}{sums}{effect}.{self._track_change(hit.who)}"

    def _track_change(self, index: int) -> str:
        who = self.state.combatants[index]
        if who.track == self.tracks_before[index]:
            return ""
        return f" {who.name} is {track_word(who)}."

    @tell.register
    def _moved(self, event: events.Moved) -> str:
        return f"{self.name(event.who)} reaches {self.place(event.to)}."

    @tell.register
    def _advanced(self, event: events.Advanced) -> str:
        return f"{self.name(event.who)} has covered {event.centimetres / 100:g} m of the way to {self.place(event.to)}."

    @tell.register
    def _left_behind(self, event: events.LeftBehind) -> str | None:
        return f"{self.name(event.who)} is left behind, and may pursue."

    @tell.register
    def _stance_ended(self, event: events.StanceEnded) -> str | None:
        words = {"triggered": "has been waiting for this", "used": "lends a hand"}.get(event.reason)
        return words and f"{self.name(event.who)} {words}."

    @tell.register
    def _foiled(self, event: events.Foiled) -> str:
        return f"{self.name(event.who)} is foiled: {event.reason}."

    @tell.register
    def _power_held(self, event: events.PowerHeld) -> str | None:
        return None if event.weapon == NONE else f"{self.name(event.who)} keeps the power ready."

    @tell.register
    def _fate(self, event: events.FateSealed) -> str:
        return f"{self.name(event.who)}, beaten, is {event.fate}."

    @tell.register
    def _ended(self, event: events.FightEnded) -> str:
        when = f"in round {self.state.round}"
        if event.winner != NONE:
            return f"Won by {self.state.arena.teams[event.winner]} {when}."
        causes = {ROUND_LIMIT: "time is up", ALL_OUT: "nobody is left standing"}
        return f"A draw {when}: {causes.get(event.reason, 'the teams can never reach each other')}."
