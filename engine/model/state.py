"""The state of a fight. Only `State.fold` changes it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final, final

from mypy_extensions import i64, mypyc_attr

from affray.engine.base.terms import AWAITED, DEAD, HALE, HERE, MIGHT, NONE, OBJECT_TRACK, PRESENCE, SPEED, TRACK
from affray.engine.map.board import Board, Route
from affray.engine.model.arena import Arena
from affray.engine.model.features import Effect
from affray.engine.model.marks import FLYING
from affray.engine.model.notes import lasting_note, permanent_note
from affray.engine.model.scenery import Prop
from affray.engine.model.sheets import Role, Sheet

if TYPE_CHECKING:
    from affray.engine.events.actions import Action
    from affray.engine.events.plain_events import Event

# Ledgers are replaced, never changed, so that states can share them.
_BLANK: Final[dict[str, int]] = {}


@final
class Condition:
    """An effect that lasts: until the turn `slot` of `round`, unless something ends it first."""

    def __init__(self, effect: Effect, by: i64, round: i64, slot: i64) -> None:
        self.effect: Final = effect
        self.name: Final = effect.condition
        self.by: Final = by
        self.round: Final = round
        self.slot: Final = slot

    def _values(self) -> tuple[str, int, int, int]:
        return self.effect.key, self.by, self.round, self.slot

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Condition) and self._values() == other._values()

    def __hash__(self) -> int:
        return hash(self._values())


@final
@mypyc_attr(acyclic=True)
class Combatant:
    def __init__(self, index: i64, role: Role, arena: Arena) -> None:
        sheet = role.sheet
        self.index: Final = index
        self.role: Final = role
        self.team: Final = sheet.team
        self.span: Final = sheet.span
        self.sheet: Sheet = sheet
        self.phase: i64 = NONE
        self.might: i64 = role.might
        self.speed: i64 = role.speed
        self.intellect: i64 = role.intellect
        self.health: i64 = role.health
        self.track: i64 = role.track
        self.presence: i64 = role.presence
        self.xp: i64 = role.xp
        self.zone: i64 = role.zone
        self.came_from: i64 = NONE
        self.heading: i64 = NONE  # with `progress`, a stretch that was too long for one move
        self.progress: i64 = 0
        self.surprise: i64 = role.surprise  # how much the first attack on it is eased
        self.stance: Action | None = None  # an action that holds until its next turn
        self.quarry: tuple[int, ...] = ()  # those who left it in melee, and may be pursued
        self.held_power: i64 = NONE  # a touch power that is paid for and has not hit yet
        self.conditions: tuple[Condition, ...] = ()
        self.uses = _BLANK  # by ability or trigger, how often it has been used
        self.ready = _BLANK  # and the round from which it may be used again
        self.notes = role.notes  # rests taken, tasks failed, lasting damage and the like
        self.fate: str | None = None
        self.dents: i64 = 0  # the Armor that it has lost (G5)
        self.clashed_in: i64 = NONE  # the round of its last clash (G9)
        self.shown: i64 = 0  # what the table has seen of it
        # These follow from the rest, and are kept because every turn reads them.
        self.can_fight: bool = role.presence == HERE and role.track < sheet.falls_at
        self.marks: i64 = sheet.marks
        self.is_scarred: bool = role.is_scarred  # whether it may have lasting or permanent damage
        self.backers: i64 = 0  # how many help or guard it
        self.is_warded = False  # whether a condition gives it Armor or resistance
        self.board: Board = _board_for(arena, sheet, sheet.marks)

    @property
    def name(self) -> str:
        return self.role.sheet.name

    @property
    def points(self) -> i64:
        """Health, or the sum of the pools."""
        return self.health + self.might + self.speed + self.intellect

    @property
    def felt(self) -> i64:
        """Its step on the track, as far as what it can do goes. The hardy feel one step better."""
        return self.track - 1 if self.track != HALE and self.track != DEAD and self.sheet.hardy else self.track

    @property
    def unaware(self) -> bool:
        return self.surprise == 2

    @property
    def keeps_team_in(self) -> bool:
        return self.can_fight or (
            self.presence == AWAITED and not self.role.summoned and self.track < self.sheet.falls_at
        )

    def pool(self, stat: i64) -> i64:
        return self.might if stat == MIGHT else self.speed if stat == SPEED else self.intellect

    def lost_for_good(self, stat: i64) -> i64:
        """Its lasting and permanent damage."""
        if not self.is_scarred:
            return 0
        return self.notes.get(lasting_note(stat), 0) + self.notes.get(permanent_note(stat), 0)

    def edge_in(self, stat: i64) -> i64:
        """Less any weakness, so it may be below 0."""
        edge: i64 = self.sheet.edge[stat]
        if self.marks != 0:
            for condition in self.conditions:
                edge += condition.effect.edge[stat]
        return edge

    @property
    def armor(self) -> i64:
        armor = self.sheet.armor - self.dents
        if self.is_warded:
            for condition in self.conditions:
                armor += condition.effect.armor
        return max(0, armor)

    def route_to(self, other: Combatant, origin: i64) -> Route:
        """If it stood at `origin`."""
        return self.board_toward(other).route(origin, other.zone)

    def would_engage(self, other: Combatant, place: i64) -> bool:
        """Whether `other` would be in its melee reach at `place`."""
        return self.board_toward(other).route(self.zone, place).in_melee

    def board_toward(self, other: Combatant) -> Board:
        return self.board if other.span == 1 else self.board.between(self.span, other.span)

    def price_of(self, ability: i64) -> i64:
        """A power's own cost, which is nothing while it is held."""
        return i64(0) if self.held_power == ability else self.sheet.abilities[ability].cost

    def add_to_pool(self, stat: i64, points: i64) -> None:
        if stat == MIGHT:
            self.might += points
        elif stat == SPEED:
            self.speed += points
        else:
            self.intellect += points

    def take_after(self, other: Combatant) -> None:
        self.sheet = other.sheet
        self.phase = other.phase
        self.might = other.might
        self.speed = other.speed
        self.intellect = other.intellect
        self.health = other.health
        self.track = other.track
        self.presence = other.presence
        self.xp = other.xp
        self.zone = other.zone
        self.came_from = other.came_from
        self.heading = other.heading
        self.progress = other.progress
        self.surprise = other.surprise
        self.stance = other.stance
        self.quarry = other.quarry
        self.held_power = other.held_power
        self.conditions = other.conditions
        self.uses = other.uses
        self.ready = other.ready
        self.notes = other.notes
        self.fate = other.fate
        self.dents = other.dents
        self.clashed_in = other.clashed_in
        self.shown = other.shown
        self.can_fight = other.can_fight
        self.marks = other.marks
        self.is_scarred = other.is_scarred
        self.backers = other.backers
        self.is_warded = other.is_warded
        self.board = other.board


def _board_for(arena: Arena, sheet: Sheet, marks: i64) -> Board:
    board = arena.sky if marks & FLYING or sheet.teleports else arena.sea if sheet.aquatic else arena.board
    return board if sheet.span == 1 else board.between(sheet.span, 1)


@final
@mypyc_attr(acyclic=True)
class State:
    def __init__(self, arena: Arena) -> None:
        self.arena: Final = arena
        self.combatants: Final = [Combatant(index, role, arena) for index, role in enumerate(arena.roles)]
        self.events: i64 = 0
        self.draws: i64 = 0
        self.round: i64 = 0
        self.order: tuple[int, ...] = ()
        self.slot: i64 = NONE  # whose turn it is, as a place in `order`
        self.last_attack_round: i64 = 0
        self.successes = _BLANK  # by scenario task
        self.wreckage = _BLANK  # by object, its step on the object damage track
        self.ending: str | None = None
        self.winner: i64 = NONE
        # Counts that spare each turn a search through the combatants.
        self.standing: list[int] = arena.standing.copy()
        self.teams_in: i64 = arena.teams_in
        self.stances: i64 = 0
        self.conditions: i64 = 0
        self._foes: Final[list[list[Combatant]]] = []

    def fold(self, event: Event) -> None:
        event.apply(self)
        self.events += 1

    def route(self, origin: Combatant, goal: Combatant) -> Route:
        return origin.route_to(goal, origin.zone)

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
        return prop.level - 1 if self.wreckage.get(prop.name, 0) > 0 else prop.level

    def set_track(self, combatant: Combatant, track: i64) -> None:
        if track != combatant.track:
            self.set_standing(combatant, track, combatant.presence)

    def set_standing(self, combatant: Combatant, track: i64, presence: i64) -> None:
        counted = combatant.keeps_team_in
        combatant.track = track
        combatant.presence = presence
        combatant.can_fight = presence == HERE and track < combatant.sheet.falls_at
        if counted != combatant.keeps_team_in:
            before = self.standing[combatant.team]
            after = self.standing[combatant.team] = before - 1 if counted else before + 1
            if after == 0:
                self.teams_in -= 1
            elif before == 0:
                self.teams_in += 1

    def set_stance(self, combatant: Combatant, stance: Action | None) -> None:
        if combatant.stance is not None:
            self._count(combatant.stance, -1)
        if stance is not None:
            self._count(stance, 1)
        combatant.stance = stance

    def _count(self, stance: Action, change: i64) -> None:
        self.stances += change
        if stance.beneficiary() != NONE:
            self.combatants[stance.beneficiary()].backers += change

    def set_conditions(self, combatant: Combatant, conditions: tuple[Condition, ...]) -> None:
        self.conditions += len(conditions) - len(combatant.conditions)
        combatant.conditions = conditions
        marks, combatant.is_warded = combatant.sheet.marks, False
        for condition in conditions:
            marks |= condition.effect.marks
            combatant.is_warded = combatant.is_warded or condition.effect.wards
        combatant.marks = marks
        combatant.board = _board_for(self.arena, combatant.sheet, marks)

    def copy(self) -> State:
        return self.copied_to(self.arena)

    def copied_to(self, arena: Arena) -> State:
        twin = State(arena)
        twin.take_after(self)
        return twin

    def take_after(self, other: State) -> None:
        for mine, theirs in zip(self.combatants, other.combatants):  # noqa: B905 (mypyc inlines only a plain zip)
            # Nothing happens to those who have yet to come, and there may be many of them.
            if mine.presence != AWAITED or theirs.presence != AWAITED:
                mine.take_after(theirs)
        self.events = other.events
        self.draws = other.draws
        self.round = other.round
        self.order = other.order
        self.slot = other.slot
        self.last_attack_round = other.last_attack_round
        self.successes = other.successes
        self.wreckage = other.wreckage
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
            entry["track"] = TRACK[combatant.track]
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


def index_of(who: Combatant | None) -> i64:
    if who is None:
        return NONE
    return who.index
