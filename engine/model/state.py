"""The state of a fight. Only events change it."""

from __future__ import annotations

from typing import Any, Final, final

from mypy_extensions import i64, mypyc_attr

from affray.engine.base.terms import AWAITED, DEAD, HERE, NONE, OBJECT_TRACK, PRESENCE, TRACK, USUAL
from affray.engine.map.board import Route
from affray.engine.model.arena import Arena
from affray.engine.model.combatant import BLANK, Combatant, Condition
from affray.engine.model.scenery import Prop


@final
@mypyc_attr(acyclic=True)
class State:
    def __init__(self, arena: Arena) -> None:
        self.arena: Final = arena
        self.combatants: Final = [Combatant(index, role, arena.boards) for index, role in enumerate(arena.roles)]
        self.events: i64 = 0
        self.draws: i64 = 0
        self.round: i64 = 0
        self.order: tuple[int, ...] = ()
        self.slot: i64 = NONE  # whose turn it is, as a place in `order`. Last actions have the places after its end.
        self.first_slot: i64 = NONE  # of the last one who was called on for a First action, in this round
        self.timing: i64 = USUAL  # of the action that is being chosen or taken
        self.last_attack_round: i64 = 0
        self.successes = BLANK  # by scenario task
        self.wreckage = BLANK  # by object, its step on the object damage track
        self.battering = BLANK  # or else the levels that it has lost (H14)
        self.owed: tuple[int, ...] = ()  # those who have an extra action coming
        self.ending: str | None = None
        self.winner: i64 = NONE
        # Counts that spare each turn a search through the combatants.
        self.standing: list[int] = arena.standing.copy()
        self.teams_in: i64 = arena.teams_in
        self.stances: i64 = 0
        self.conditions: i64 = 0
        self._foes: Final[list[list[Combatant]]] = []

    # build: hot, inline
    def route(self, origin: Combatant, goal: Combatant) -> Route:
        return origin.route_to(goal, origin.zone)

    # build: hot, inline
    def foes_of(self, team: i64) -> list[Combatant]:
        """Everyone on any other team, whether or not they can fight."""
        if len(self._foes) == 0:
            self._sort_into_sides()
        return self._foes[team]

    def _sort_into_sides(self) -> None:
        start: i64 = 0
        for size in self.arena.team_sizes:
            foes = self.combatants[:start]
            start += size
            foes.extend(self.combatants[start:])
            self._foes.append(foes)

    def cause_of(self, condition: Condition) -> Combatant | None:
        return None if condition.by == NONE else self.combatants[condition.by]

    def level_of(self, prop: Prop) -> i64:
        """C8: a damaged object is a level lower."""
        return prop.level - self.battering.get(prop.name, min(1, self.wreckage.get(prop.name, 0)))

    # build: hot, inline
    @property
    def moment(self) -> i64:
        """How far the round has got, as a slot. First actions have those below 0."""
        return self.slot if self.slot != NONE else self.first_slot - i64(len(self.order))

    def is_acting_first(self, who: Combatant) -> bool:
        return self.slot == NONE and self.first_slot != NONE and self.order[self.first_slot] == who.index

    def is_yet_to_act(self, who: Combatant) -> bool:
        """In this round."""
        return who.hurried_in != self.round and self.slot_of(who) > self.slot

    def slot_of(self, who: Combatant) -> i64:
        """Where its turn comes in this round."""
        slot: i64 = self.order.index(who.index)
        return slot + len(self.order) if who.delayed_in == self.round else slot

    # build: hot, inline
    def set_track(self, combatant: Combatant, track: i64) -> None:
        if track != combatant.track:
            self.set_standing(combatant, track, combatant.presence)

    def set_standing(self, combatant: Combatant, track: i64, presence: i64) -> None:
        counted = combatant.keeps_team_in
        combatant.track = track
        combatant.worst_track = max(combatant.worst_track, track)
        combatant.presence = presence
        combatant.can_fight = presence == HERE and track < combatant.sheet.falls_at
        if counted != combatant.keeps_team_in:
            before = self.standing[combatant.team]
            after = self.standing[combatant.team] = before - 1 if counted else before + 1
            if after == 0:
                self.teams_in -= 1
            elif before == 0:
                self.teams_in += 1

    def set_stance(self, combatant: Combatant, stance: object, backing: i64) -> None:
        self._count_stance(combatant, -1)
        combatant.stance, combatant.backing = stance, backing
        self._count_stance(combatant, 1)

    def _count_stance(self, combatant: Combatant, change: i64) -> None:
        if combatant.stance is not None:
            self.stances += change
            if combatant.backing != NONE:
                self.combatants[combatant.backing].backers += change

    def set_conditions(self, combatant: Combatant, conditions: tuple[Condition, ...]) -> None:
        self.conditions += len(conditions) - len(combatant.conditions)
        combatant.bear(conditions, self.arena.boards)

    def copy(self) -> State:
        return self.copied_to(self.arena)

    def copied_to(self, arena: Arena) -> State:
        twin = State(arena)
        twin.copy_from(self)
        return twin

    def copy_from(self, other: State) -> None:
        for mine, theirs in zip(self.combatants, other.combatants):  # noqa: B905 (mypyc inlines only a plain zip)
            # Nothing happens to those who have yet to come, and there may be many of them.
            if mine.presence != AWAITED or theirs.presence != AWAITED:
                mine.copy_from(theirs)
        self.events = other.events
        self.draws = other.draws
        self.round = other.round
        self.order = other.order
        self.slot = other.slot
        self.first_slot = other.first_slot
        self.timing = other.timing
        self.last_attack_round = other.last_attack_round
        self.successes = other.successes
        self.wreckage = other.wreckage
        self.battering = other.battering
        self.owed = other.owed
        self.ending = other.ending
        self.winner = other.winner
        self.standing = other.standing.copy()
        self.teams_in = other.teams_in
        self.stances = other.stances
        self.conditions = other.conditions

    def to_dict(self) -> dict[str, Any]:
        """The state as `--json` prints it. Those who have yet to arrive are left out."""
        seen = [self.describe(each) for each in self.combatants if each.presence != AWAITED]
        state: dict[str, Any] = {"round": self.round, "combatants": seen}
        if len(self.arena.challenges) > 0:
            state["tasks"] = {each.name: self.successes.get(each.name, 0) for each in self.arena.challenges}
        if len(self.arena.props) > 0:
            state["objects"] = {each.name: OBJECT_TRACK[self.wreckage.get(each.name, 0)] for each in self.arena.props}
        return state

    def describe(self, combatant: Combatant) -> dict[str, Any]:
        entry: dict[str, Any] = {
            "name": combatant.name,
            "team": self.arena.teams[combatant.team],
            "zone": self.arena.board.names[combatant.zone],
        }
        if combatant.sheet.is_pc:
            entry["might"] = combatant.might
            entry["speed"] = combatant.speed
            entry["intellect"] = combatant.intellect
            entry.update(_condition_of(combatant))
        else:
            entry["health"] = combatant.health
        if combatant.xp > 0:
            entry["xp"] = combatant.xp
        if combatant.dents > 0:
            entry["armor_lost"] = combatant.dents
        if len(combatant.conditions) > 0:
            entry["conditions"] = [condition.name for condition in combatant.conditions]
        if combatant.phase != NONE:
            entry["phase"] = combatant.role.phases[combatant.phase].name
        if combatant.presence != HERE:
            entry["left"] = PRESENCE[combatant.presence]
        if combatant.fate is not None:
            entry["fate"] = combatant.fate
        return entry


def _condition_of(pc: Combatant) -> dict[str, Any]:
    if not pc.sheet.has_wounds:
        return {"track": TRACK[pc.track]}
    shield = {"shield_wounds": pc.shield_wounds.as_counts()} if pc.sheet.shield_wounds.count > 0 else {}
    return {"wounds": pc.wounds.as_counts(), "dead": pc.track == DEAD, **shield}
