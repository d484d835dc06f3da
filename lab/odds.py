"""The exact odds of one roll at each level of Effort, found by playing it through the engine on every face."""

from collections.abc import Callable, Iterator
from itertools import product

from affray.engine.actions import Attack, Choice
from affray.engine.arena import Arena
from affray.engine.attack_legality import attack_cost
from affray.engine.attacks import strike
from affray.engine.circumstances import obstacle
from affray.engine.dice import ScriptedDice, SeededDice
from affray.engine.effect_events import Shoved
from affray.engine.errors import AffrayError, suggest
from affray.engine.events import Damaged, Event, OrderSet, Rolled, RolledOff, RoundStarted
from affray.engine.fight import Fight, Recorder
from affray.engine.questions import Agent, EffortQuestion, Question
from affray.engine.rounds import open_fight
from affray.engine.setup import Frozen
from affray.engine.skills import Task
from affray.engine.state import Combatant, State
from affray.engine.steps import NO_STEPS
from affray.engine.tasks import attempt, steps_for
from affray.engine.terms import NONE, STATS

_FACES = range(1, 21)
_SPARE_DICE = 2_000  # for an area's other victims, and whatever follows the roll


class Modifier(Frozen, frozen=True):
    name: str
    ease: int


class Line(Frozen, frozen=True):
    effort: int
    damage_effort: int
    cost: int
    affordable: bool
    need: int | None  # the least natural roll that succeeds: 0 for no roll, None when two PCs roll off
    chance: float
    expected_damage: float | None  # dealt by an attack, or taken on a defense


class Odds(Frozen, frozen=True):
    roll: str
    kind: str  # "task", "attack" or "defense"
    stat: str
    level: int | None
    modifiers: tuple[Modifier, ...]
    lines: tuple[Line, ...]
    note: str | None = None


class _Steady(Agent):
    """Puts a set Effort on one PC's first roll, and takes the plainest answer to anything else."""

    def __init__(self, who: int = NONE, effort: int = 0) -> None:
        self.who, self.effort = who, effort

    def choose(self, question: Question) -> Choice:
        if isinstance(question, EffortQuestion) and question.me.index == self.who:
            self.who = NONE
            return question.answer(self.effort)
        return question.options()[0]


def find(arena: Arena, name: str | None, candidates: list[int], what: str) -> int:
    """The one so named, or else the first."""
    if not candidates:
        raise AffrayError(f"this scenario has no {what}.")
    sheets = [(index, arena.sheets[index]) for index in candidates]
    for index, sheet in sheets:
        if name is None or name.casefold() in (sheet.name.casefold(), sheet.group.casefold()):
            return index
    raise AffrayError(f"there is no {what} {name!r}. {suggest(name or '', [sheet.name for _, sheet in sheets])}")


def _opening_state(arena: Arena) -> State:
    """Round 1, with starting conditions in force. Any dice that those need show 20."""
    state = State(arena)
    open_fight(_fight(state, [], _Steady(), Recorder()))
    state.fold(OrderSet(tuple(range(len(arena.sheets)))))
    state.fold(RoundStarted(1))
    return state


def _fight(state: State, faces: list[int], agent: Agent, recorder: Recorder, spare: int = 20) -> Fight:
    dice = ScriptedDice([0] * state.draws + faces + [spare] * _SPARE_DICE)
    return Fight(state, dice, SeededDice(0, 0), [agent] * len(state.arena.teams), recorder)


def _with_deep_pools(state: State, pc: int) -> State:
    """So that a level of Effort that the PC cannot pay for can still be shown."""
    twin = state.copy()
    for stat in range(len(STATS)):
        twin.combatants[pc].add_to_pool(stat, 10_000)
    return twin


def _outcomes(
    state: State, dice: int, agent: Callable[[], Agent], play: Callable[[Fight], object]
) -> Iterator[list[Event]]:
    for faces in product(_FACES, repeat=dice):
        recorder = Recorder()
        # With one die that matters, every die shows it, so it reaches the right victim of an area.
        play(_fight(state.copy(), list(faces), agent(), recorder, faces[-1]))
        yield recorder.events


def _modifiers(roll: Rolled | RolledOff) -> tuple[Modifier, ...]:
    return tuple(Modifier(name, ease) for name, ease in roll.modifiers.named() if name != "Effort")


def task_odds(arena: Arena, pc: int, stat: str | None, difficulty: int, skill: str | None) -> Odds:
    start = _opening_state(arena)
    hero, pool = start.combatants[pc], STATS.index(stat or "might")
    sheet = hero.sheet
    own = {task.name: task for task in (*sheet.defenses, sheet.initiative, sheet.running)}
    task = own.get(skill or "") or Task(sheet.member, "task", pool, (skill,) if skill else ())
    if stat and task.stat != pool:
        raise AffrayError(f"{skill} is a {STATS[task.stat].title()} task. Leave the stat out.")
    lines = []
    for effort in range(sheet.effort + 1):

        def play(fight: Fight, effort: int = effort) -> None:
            me = fight.state.combatants[pc]
            attempt(fight, me, task, difficulty, steps_for(fight, me, task), effort)

        runs = _outcomes(_with_deep_pools(start, pc), 1, _Steady, play)
        rolls = [next(event for event in events if isinstance(event, Rolled)) for events in runs]
        cost = arena.rules.cost(hero, task.stat, effort, 0)
        chance = sum(roll.success for roll in rolls) / len(rolls)
        lines.append(Line(effort, 0, cost, cost <= hero.pool(task.stat), rolls[0].need, chance, None))
    title = f"{hero.name}, {skill or 'a task'} at difficulty {difficulty}"
    return Odds(title, "task", STATS[task.stat], difficulty, _modifiers(rolls[0]), tuple(lines))


def _in_reach(start: State, attacker: int, number: int, target: int) -> tuple[State, str | None]:
    """As they stand if the attack can be made from there, and otherwise face to face."""
    state = start.copy()
    mover, goal = state.combatants[attacker], state.combatants[target]
    if obstacle(state, mover, mover.sheet.abilities[number], mover.zone, goal) is None:
        return state, None
    state.fold(Shoved(attacker, NONE, goal.zone))
    reason = obstacle(state, mover, mover.sheet.abilities[number], mover.zone, goal)
    return state, f"once {mover.name} has closed in" + ("" if reason is None else f", though {goal.name} is {reason}")


def _measure(
    runs: list[list[Event]], attacker: Combatant, target: int, source: str
) -> tuple[float, float, list[Rolled | RolledOff]]:
    """The chance of a hit, its mean damage, and the rolls between the two in the first run."""
    hits, damage = 0, 0
    rolls: list[Rolled | RolledOff] = []
    for events in reversed(runs):
        pair = {attacker.index, target}
        rolls = [
            e for e in events if isinstance(e, RolledOff) or (isinstance(e, Rolled) and {e.who, e.against} == pair)
        ]
        first = rolls[0] if rolls else None
        if isinstance(first, RolledOff):
            second = rolls[1]
            hits += isinstance(second, RolledOff) and second.total > first.total
        else:
            hits += first is None or first.success == (first.who == attacker.index)
        blows = (
            e for e in events if isinstance(e, Damaged) and (e.who, e.by, e.source) == (target, attacker.index, source)
        )
        # A rider of the same name comes later, and after a roll of its own.
        damage += next((max(0, blow.base + blow.adjustments.total) for blow in blows), 0)
    return hits / len(runs), damage / len(runs), rolls


def _blow_odds(arena: Arena, pc: int, attacker: int, number: int, target: int) -> Odds:
    state, note = _in_reach(_opening_state(arena), attacker, number, target)
    hero, striker, victim = state.combatants[pc], state.combatants[attacker], state.combatants[target]
    weapon = striker.sheet.abilities[number]
    attacking = pc == attacker
    stat = weapon.stat if attacking else weapon.defense
    most = hero.sheet.effort if attacking or (hero.can_fight and not hero.unaware) else 0
    on_damage = most if attacking and weapon.damage > 0 else 0
    shares = [(e, d) for e in range(1 if weapon.automatic else most + 1) for d in range(on_damage + 1) if e + d <= most]
    lines = []
    for effort, damage_effort in sorted(shares, key=lambda share: (sum(share), share[1])):
        attack = Attack(attacker, target, number, *((effort, damage_effort) if attacking else (0, 0)))
        cost = attack_cost(state, hero, attack) if attacking else arena.rules.cost(hero, stat, effort, 0)

        def play(fight: Fight, attack: Attack = attack) -> None:
            strike(fight, fight.state.combatants[attacker], attack, 0, NO_STEPS)

        def agent(effort: int = effort) -> Agent:
            return _Steady(NONE if attacking else pc, effort)

        dice = 2 if striker.sheet.is_pc and victim.sheet.is_pc else 1
        runs = list(_outcomes(_with_deep_pools(state, pc), dice, agent, play))
        hit, damage, rolls = _measure(runs, striker, target, weapon.name if weapon.damage else "")
        own = next((roll for roll in rolls if roll.who == pc), None)
        need = own.need if isinstance(own, Rolled) else None
        chance = hit if attacking else round(1 - hit, 12)
        lines.append(Line(effort, damage_effort, cost, cost <= hero.pool(stat), need, chance, damage))
    if weapon.effects or weapon.is_volley:
        note = "; ".join(filter(None, (note, "one blow, without its effects")))
    using = "" if weapon.name == "attack" else f" with {weapon.name}"
    return Odds(
        roll=f"{hero.name} attacks {victim.name}{using}"
        if attacking
        else f"{hero.name} defends against {striker.name}{using}",
        kind="attack" if attacking else "defense",
        stat=STATS[stat],
        level=own.level if isinstance(own, Rolled) else None,
        modifiers=_modifiers(own) if own else (),
        lines=tuple(lines),
        note=note,
    )


def foe_odds(arena: Arena, pc: int, foe: int, attack: str | None) -> list[Odds]:
    """Each of the PC's attacks on the foe, then its defense against each of the foe's."""
    blows = [
        (attacker, number, target, ability.name)
        for attacker, target in ((pc, foe), (foe, pc))
        for number, ability in enumerate(arena.sheets[attacker].abilities)
        if ability.hostile
    ]
    chosen = [blow for blow in blows if attack is None or blow[3].casefold() == attack.casefold()]
    if attack is not None and not chosen:
        raise AffrayError(f"neither has an attack {attack!r}. {suggest(attack, [blow[3] for blow in blows])}")
    return [_blow_odds(arena, pc, attacker, number, target) for attacker, number, target, _ in chosen]
