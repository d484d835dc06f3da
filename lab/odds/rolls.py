"""The exact odds of one roll at each level of Effort, found by playing it through the engine on every face."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import product

from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from affray.engine.base.dice import OpenDice
from affray.engine.base.errors import AffrayError, suggest
from affray.engine.base.steps import FROM_EFFORT, NO_STEPS
from affray.engine.base.terms import EDGE_OFF_THE_COST, FLED, NONE, SPEED, STATS
from affray.engine.core.fight import Fight, Listener
from affray.engine.core.questions import Agent, BidQuestion, EffortQuestion, Question
from affray.engine.events.actions import Attack, Choice
from affray.engine.events.effect_events import Departed, Shoved
from affray.engine.events.event import Event, fold
from affray.engine.events.events_2026 import Wounded
from affray.engine.events.plain_events import Damaged, Drawn, OrderSet, Rolled, RolledOff, RoundStarted
from affray.engine.events.reactions import Exert
from affray.engine.model.arena import Arena
from affray.engine.model.combatant import Combatant
from affray.engine.model.features import Ability
from affray.engine.model.skills import DEFENSE_SKILLS, Task
from affray.engine.model.state import State
from affray.engine.queries.attack_legality import attack_cost
from affray.engine.queries.circumstances import obstacle
from affray.engine.queries.modifiers import is_sure_hit
from affray.engine.queries.occupancy import room_near
from affray.engine.rules.attacks import caught_in, strike
from affray.engine.rules.rounds import open_fight
from affray.engine.rules.tasks import as_paid_for, attempt, steps_for
from affray.engine.specs.values import Frozen
from affray.engine.variants.cypher_2026.defenses import block_task, can_block
from affray.engine.variants.optional.modify_abilities import ModifyAbilities
from affray.lab.odds.outcomes import Outcome, every_outcome, fight_with
from affray.lab.odds.wounds import wound_odds

_MOST_BID_SHOWN = 5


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
    wounds: dict[str, float] | UnsetType = UNSET  # the chance of each severity, and of "none"


class Odds(Frozen, frozen=True):
    roll: str
    kind: str  # "task", "attack" or "defense"
    stat: str
    level: int | None
    modifiers: tuple[Modifier, ...]
    lines: tuple[Line, ...]
    note: str | None = None
    rules: str = "core"
    or_block: "Odds | UnsetType" = UNSET  # the same blow, blocked instead of dodged


class _Steady(Agent):
    """Puts a set Effort on one PC's first roll, and takes the plainest answer to anything else."""

    def __init__(self, who: int = NONE, effort: int = 0, *, blocks: bool = False) -> None:
        self.who, self.effort, self.blocks = who, effort, blocks

    def choose(self, question: Question) -> Choice:
        if isinstance(question, EffortQuestion) and question.me.index == self.who:
            self.who = NONE
            return ((self.blocks and question.or_block) or question).answer(self.effort)
        if isinstance(question, BidQuestion):
            return Exert(question.me.index)
        return question.options()[getattr(question, "offer", None) == EDGE_OFF_THE_COST]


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
    """Round 1, with starting conditions in force. Any dice that those need show their highest."""
    state = State(arena)
    open_fight(fight_with(state, OpenDice([], 0), _Steady(), Listener()))
    fold(state, OrderSet(tuple(range(len(arena.sheets)))))
    fold(state, RoundStarted(1))
    return state


def _most_effort(pc: Combatant) -> int:
    return _MOST_BID_SHOWN if pc.sheet.bids else pc.sheet.effort


def _with_deep_pools(state: State, *payers: int) -> State:
    """So that Effort that a PC cannot pay for can still be shown. A pool that is empty may bear on the roll."""
    twin = state.copy()
    for payer, stat in product((twin.combatants[each] for each in payers), range(len(STATS))):
        payer.add_to_pool(stat, 10_000 if payer.sheet.is_pc and (payer.pool(stat) or not payer.sheet.bids) else 0)
    return twin


def _able_to_pay(state: State, pc: int, stat: int, cost: int) -> State:
    """No more than that, since what a pool cannot hold becomes a wound."""
    twin = state.copy()
    twin.combatants[pc].add_to_pool(stat, max(0, cost - twin.combatants[pc].pool(stat)))
    return twin


def _with_one_victim(state: State, striker: Combatant, weapon: Ability, victim: Combatant) -> State:
    twin = state.copy()
    for other in caught_in(state, striker, weapon, victim) if weapon.area else ():
        if other is not victim:
            fold(twin, Departed(other.index, FLED))
    return twin


def _modifiers(roll: Rolled | RolledOff) -> tuple[Modifier, ...]:
    return tuple(Modifier(name, ease) for name, ease in roll.modifiers.without(FROM_EFFORT).named())


def task_odds(arena: Arena, pc: int, stat: str | None, difficulty: int, skill: str | None) -> Odds:
    start = _opening_state(arena)
    hero, pool = start.combatants[pc], STATS.index(stat or "might")
    sheet = hero.sheet
    own = {task.name: task for task in (*sheet.defenses, sheet.initiative, sheet.running)}
    own |= {DEFENSE_SKILLS[SPEED]: sheet.dodge, sheet.block.name: sheet.block}
    task = own.get(skill or "") or Task(sheet.member, "task", pool, (skill,) if skill else ())
    if stat and task.stat != pool:
        raise AffrayError(f"{skill} is a {STATS[task.stat].title()} task. Leave the stat out.")
    lines = []
    for effort in range(_most_effort(hero) + 1):

        def play(fight: Fight, effort: int = effort) -> None:
            me = fight.state.combatants[pc]
            steps = steps_for(fight, me, task).eased("armor", me.armor if task.is_block else 0)
            attempt(fight, me, task, difficulty, steps, effort)

        runs = list(every_outcome(_with_deep_pools(start, pc), _Steady, play, lambda _before, _event: False))
        rolls = [(share, [each for each in events if isinstance(each, Rolled)]) for share, events in runs]
        first = rolls[0][1][0]
        cost = arena.rules.cost(hero, task.stat, effort, 0)
        chance = float(sum(share for share, own in rolls if own[-1].success))
        lines.append(Line(effort, 0, cost, cost <= hero.pool(task.stat), first.need, chance, None))
    title = f"{hero.name}, {skill or 'a task'} at difficulty {difficulty}"
    return Odds(title, "task", STATS[task.stat], difficulty, _modifiers(first), tuple(lines), rules=arena.setup.rules)


def _in_reach(start: State, attacker: int, number: int, target: int) -> tuple[State, str | None]:
    """As they stand if the attack can be made from there, and otherwise face to face."""
    state = start.copy()
    mover, goal = state.combatants[attacker], state.combatants[target]
    if obstacle(state, mover, mover.sheet.abilities[number], mover.zone, goal) is None:
        return state, None
    fold(state, Shoved(attacker, NONE, room_near(state, mover, goal.zone)))
    reason = obstacle(state, mover, mover.sheet.abilities[number], mover.zone, goal)
    return state, f"once {mover.name} has closed in" + ("" if reason is None else f", though {goal.name} is {reason}")


def _measure(
    runs: list[Outcome], attacker: Combatant, target: int, source: str
) -> tuple[float, float, list[Rolled | RolledOff]]:
    """The chance of a hit, its mean damage, and the rolls between the two in the last run."""
    hits = damage = Fraction(0)
    rolls: list[Rolled | RolledOff] = []
    for share, events in runs:
        pair = {attacker.index, target}
        rolls = [
            e for e in events if isinstance(e, RolledOff) or (isinstance(e, Rolled) and {e.who, e.against} == pair)
        ]
        first = rolls[0] if rolls else None
        if isinstance(first, RolledOff):
            second = rolls[1]
            hits += share * (isinstance(second, RolledOff) and second.total > first.total)
        else:
            # A die that is added to a roll makes it anew.
            final = next((each for each in rolls[1:2] if isinstance(each, Rolled) and each.shared), first)
            hits += share * (final is None or final.success == (final.who == attacker.index))
        blows = (
            e for e in events if isinstance(e, Damaged) and (e.who, e.by, e.source) == (target, attacker.index, source)
        )
        # A rider of the same name comes later, and after a roll of its own.
        damage += share * next((max(0, blow.base + blow.adjustments.total) for blow in blows), 0)
    return float(hits), float(damage), rolls


def _is_a_roll(event: Event) -> bool:
    return isinstance(event, RolledOff) or (isinstance(event, Rolled) and not event.shared)


def _caveats(arena: Arena, hero: Combatant, victim: Combatant, weapon: Ability, *, blocks: bool) -> Iterator[str]:
    attacking = hero is not victim
    if attacking and victim.sheet.has_wounds and can_block(victim, weapon, victim.sheet.defenses[weapon.defense]):
        yield f"if {victim.name} dodges"
    if blocks and hero.has_a_shield_to_block_with:
        yield "if the shield is not used"
    if "trinary" in arena.setup.options:
        told = "a hit, at a cost or not" if attacking else "no harm at all"
        yield f"the chance is of {told}, and the blow in return is not counted"
    if weapon.bend:
        yield f"once it is bent, at difficulty {weapon.bend}"
    if hero.sheet.bids and attacking and weapon.cost and hero.edge_in(weapon.stat) > 0:
        yield "with Edge taken off the cost"
    if weapon.effects or weapon.is_multiple:
        yield "one blow, without its effects"


def _blow_odds(arena: Arena, pc: int, attacker: int, number: int, target: int) -> Odds:
    odds = _odds_one_way(arena, pc, attacker, number, target, blocks=False)
    hero, weapon = _opening_state(arena).combatants[pc], arena.sheets[attacker].abilities[number]
    is_defended = pc == target and hero.sheet.has_wounds and not is_sure_hit(weapon, hero)
    if is_defended and can_block(hero, weapon, hero.sheet.defenses[weapon.defense]):
        return replace(odds, or_block=_odds_one_way(arena, pc, attacker, number, target, blocks=True))
    return odds


def _odds_one_way(arena: Arena, pc: int, attacker: int, number: int, target: int, *, blocks: bool) -> Odds:
    state, closing_in = _in_reach(_opening_state(arena), attacker, number, target)
    hero, striker, victim = state.combatants[pc], state.combatants[attacker], state.combatants[target]
    weapon = striker.sheet.abilities[number]
    attacking = pc == attacker
    stat = weapon.stat if attacking else weapon.defense
    if hero.sheet.has_wounds and not attacking:
        stat = (block_task(hero) if blocks else as_paid_for(hero, hero.sheet.defenses[stat])).stat
    can_exert = attacking or (hero.can_fight and not hero.unaware and not (hero.sheet.bids and hero.pool(stat) == 0))
    most = _most_effort(hero) if can_exert else 0
    on_damage = most if attacking and weapon.damage > 0 else 0
    shares = [(e, d) for e in range(1 if weapon.automatic else most + 1) for d in range(on_damage + 1) if e + d <= most]
    if hero.sheet.bids:
        shares = [(e, d) for e, d in shares if e == 0 or d == 0]
    alone = _with_one_victim(state, striker, weapon, victim)

    own_rolls = 0 if is_sure_hit(weapon, victim) else 2 if striker.sheet.is_pc and victim.sheet.is_pc else 1

    def is_beyond(before: list[Event], event: Event) -> bool:
        """Whatever follows the blow's damage, and its effects' own dice."""
        if isinstance(event, Drawn) and not (weapon.damage > 0 or event.sides == 6):
            return True
        has_landed = any(isinstance(each, Damaged | Wounded) for each in before)
        # One blow may deal several wounds.
        is_over = has_landed and (isinstance(event, Drawn) or not victim.sheet.has_wounds)
        return is_over or sum(map(_is_a_roll, (*before, event))) > own_rolls

    lines = []
    for effort, damage_effort in sorted(shares, key=lambda share: (sum(share), share[1])):
        attack = Attack(attacker, target, number, *((effort, damage_effort) if attacking else (0, 0)))
        cost = attack_cost(state, hero, attack) if attacking else arena.rules.cost(hero, stat, effort, 0)

        def play(fight: Fight, attack: Attack = attack) -> None:
            paying = fight.state.combatants[attacker]
            strike(fight, paying, attack, attack_cost(fight.state, paying, attack), NO_STEPS)

        def agent(effort: int = effort) -> Agent:
            return _Steady(NONE if attacking else pc, effort, blocks=blocks)

        if victim.sheet.has_wounds and not attacking:
            start = _able_to_pay(_with_deep_pools(alone, attacker), pc, stat, cost)
        else:
            start = _with_deep_pools(alone, attacker, pc)
        runs, source = list(every_outcome(start, agent, play, is_beyond)), weapon.name if weapon.damage else ""
        hit, damage, rolls = _measure(runs, striker, target, source)
        damage, wounds = wound_odds(runs, attacker, target, source) if victim.sheet.has_wounds else (damage, UNSET)
        own = next((roll for roll in rolls if roll.who == pc), None)
        need = own.need if isinstance(own, Rolled) else None
        chance = hit if attacking else round(1 - hit, 12)
        lines.append(Line(effort, damage_effort, cost, cost <= hero.pool(stat), need, chance, damage, wounds))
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
        note="; ".join(filter(None, (closing_in, *_caveats(arena, hero, victim, weapon, blocks=blocks)))) or None,
        rules=arena.setup.rules,
    )


def _is_a_needless_stretch(arena: Arena, attacker: int, number: int, target: int) -> bool:
    """A weapon's hindered form for beyond its range is shown only where it alone reaches."""
    state = _opening_state(arena)
    striker, victim = state.combatants[attacker], state.combatants[target]
    form = striker.sheet.abilities[number]
    weapon = next(each for each in striker.sheet.abilities if each.name == form.original)
    reaching = [each for each in (weapon, form) if obstacle(state, striker, each, striker.zone, victim) is None]
    return form.reach > weapon.reach and form.spec.eased < weapon.spec.eased and reaching != [form]


def foe_odds(arena: Arena, pc: int, foe: int, attack: str | None) -> list[Odds]:
    """Each of the PC's attacks on the foe, then its defense against each of the foe's."""
    # The task of bending an ability is a roll of its own, and would multiply the outcomes.
    arena.rules.house_rules[:] = [each for each in arena.rules.house_rules if not isinstance(each, ModifyAbilities)]
    blows = [
        (attacker, number, target, ability.name)
        for attacker, target in ((pc, foe), (foe, pc))
        for number, ability in enumerate(arena.sheets[attacker].abilities)
        if ability.hostile
    ]
    chosen = [blow for blow in blows if attack is None or blow[3].casefold() == attack.casefold()]
    if attack is None:
        chosen = [blow for blow in chosen if not _is_a_needless_stretch(arena, *blow[:3])]
    if attack is not None and not chosen:
        raise AffrayError(f"neither has an attack {attack!r}. {suggest(attack, [blow[3] for blow in blows])}")
    return [_blow_odds(arena, pc, attacker, number, target) for attacker, number, target, _ in chosen]
