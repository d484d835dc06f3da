"""Each event in words. An event is told just after it has been folded in."""

from functools import singledispatch

from affray.engine.base.terms import (
    ALL_OUT,
    AS_DAMAGE,
    FALLEN,
    FIRST,
    FLED,
    FOLLOW_UP,
    GOAL_MET,
    LAST,
    MINUTE,
    NO_WOUND,
    NONE,
    OBJECT_TRACK,
    ROUND_LIMIT,
    STATS,
)
from affray.engine.events import (
    actions,
    choices_2026,
    effect_events,
    events_2026,
    house_events,
    plain_events,
    power_events,
    reactions,
)
from affray.engine.events.event import Event
from affray.engine.model.effects import SUMMONED
from affray.engine.model.marks import ZONE
from affray.engine.model.notes import SCARS
from affray.engine.model.scenery import edge_spent
from affray.engine.model.skills import BLOCK, DODGE
from affray.engine.queries.legality import takes_no_action
from affray.engine.queries.timing import timing_for
from affray.engine.variants.cypher_2026.turn_order import DASHES
from affray.engine.variants.optional.trinary import is_partial
from affray.narration import wounds
from affray.narration.choices import in_words, is_passed_up
from affray.narration.scene import Scene
from affray.words import counted

# The rules' own bookkeeping, which shows in the modifiers of the rolls it touches.
_UNTOLD_CONDITIONS = ("running", "steeled", "swooping", SUMMONED, *map(edge_spent, range(len(STATS))))
_TIMES = {FIRST: "First action: ", FOLLOW_UP: "Follow-up: ", LAST: "Last action: "}


@singledispatch
def tell(event: Event, scene: Scene) -> str | None:
    """Bookkeeping goes untold."""
    return None


@tell.register
def _order(event: plain_events.OrderSet, scene: Scene) -> str:
    return f"Order: {', '.join(scene.name(who) for who in event.order if not scene.who(who).role.summoned)}."


@tell.register
def _round(event: plain_events.RoundStarted, scene: Scene) -> str:
    return f"Round {event.round}"


@tell.register
def _action(action: actions.Action, scene: Scene) -> str | None:
    actor = scene.who(action.who)
    if isinstance(action, actions.Pass):
        return f"{actor.name} does nothing." if actor.can_fight and not is_passed_up(action, scene.state) else None
    when = "" if takes_no_action(actor, action) else _TIMES.get(timing_for(scene.state, actor), "")
    return f"{when}{actor.name} {in_words(action, scene.state)}."


@tell.register
def _decided(answer: reactions.Decide, scene: Scene) -> str | None:
    """Any other answer shows in what follows from it."""
    is_refusal = answer.accept and isinstance(scene.previous, effect_events.Intruded)
    return (
        f"{scene.name(answer.who)} refuses it." if is_refusal and scene.state.arena.rules.intrudes_by_consent else None
    )


@tell.register
def _boon(boon: actions.Boon, scene: Scene) -> str | None:
    return None if boon.boon == AS_DAMAGE else f"{scene.name(boon.who)} takes the effect {boon.boon!r}."


@tell.register
def _rolled(roll: plain_events.Rolled, scene: Scene) -> str:
    why = "; ".join([f"level {roll.level}", *scene.reasons(roll.modifiers)])
    task, good, bad = {
        "initiative": ("initiative", "beats it", "does not beat it"),
        "attack": ("", "a hit", "a miss"),
        "effect": ("the effect to hold", "it does", "it is thrown off"),
        "escaping": ("escape", "breaks free", "fails"),
        "task": ("", "succeeds", "fails"),
        DODGE: (DODGE, "avoids it", "fails"),
        BLOCK: (BLOCK, "blocks it", "fails"),
        "bending": ("bending the ability", "it bends", "it does not"),
    }.get(roll.task, (roll.task, "succeeds", "fails"))
    if task.endswith("defense"):
        task, good = task.capitalize(), "avoids it"
    purpose, result = _purpose(task), good if roll.success else bad
    if roll.natural == 0:
        return f"{scene.name(roll.who)} needs no roll{purpose} ({why}): {result}."
    if roll.task == "complication":
        return f"The other die, {roll.natural}, needs {roll.need}: {'no' if roll.success else 'a'} complication."
    if roll.need == 1:
        return f"{scene.name(roll.who)} rolls all the same, and gets {roll.natural}."
    if roll.shared and roll.modifiers.ease == 0 and roll.modifiers.name[:1].isdigit():
        return f"With {roll.modifiers.name}, that makes {20 + int(roll.modifiers.name[0])}: {result}."
    if "trinary" in scene.state.arena.setup.options and is_partial(roll):
        result = f"{result}, at a cost" if roll.success else "a partial success"
    if roll.shared and (roll.against == NONE or roll.task in (DODGE, BLOCK)):
        return f"{scene.name(roll.who)}'s roll counts as {roll.natural}, needing {roll.need} ({why}): {result}."
    if roll.shared and scene.who(roll.against).sheet.is_pc:
        return f"The same {roll.natural} against {scene.name(roll.against)}, needing {roll.need} to win: {result}."
    if roll.shared:
        return f"The same {roll.natural} against {scene.name(roll.against)}, needing {roll.need} ({why}): {result}."
    return f"{scene.name(roll.who)} rolls {roll.natural}{purpose}, needing {roll.need} ({why}): {result}."


def _purpose(task: str) -> str:
    return f" to {task}" if task in (DODGE, BLOCK) else task and f" for {task}"


@tell.register
def _rolled_off(roll: plain_events.RolledOff, scene: Scene) -> str:
    purpose = " to break a tie" if roll.task == "tie" else _purpose(roll.task)
    total = f", making {roll.total} ({'; '.join(scene.reasons(roll.modifiers))})" if roll.modifiers.named() else ""
    return f"{scene.name(roll.who)} rolls {roll.natural}{purpose}{total}."


@tell.register
def _rolled_twice(dice: house_events.RolledTwice, scene: Scene) -> str:
    return f"{scene.name(dice.who)} rolls two dice for {dice.reason}: {dice.first} and {dice.second}."


@tell.register
def _dented(event: house_events.Dented, scene: Scene) -> str:
    return f"A hit is a hit: {scene.name(event.who)}'s Armor is down to {scene.who(event.who).armor}."


@tell.register
def _misfired(event: house_events.Misfired, scene: Scene) -> str:
    fate = "is destroyed" if event.target == NONE else f"goes off on {scene.name(event.target)}"
    return f"{scene.name(event.who)} carries too many cyphers, and {event.source} {fate}."


@tell.register
def _drawn(die: plain_events.Drawn, scene: Scene) -> str:
    return f"A d{die.sides} for {die.reason} shows {die.natural}."


@tell.register
def _pool(event: plain_events.PoolChanged, scene: Scene) -> str:
    who = scene.who(event.who)
    points = f"{event.points} {STATS[event.stat].title()}"
    does = f"spends {points}" if isinstance(event, plain_events.Spent) else f"gets {points} back for the 20"
    return f"{who.name} {does} ({who.pool(event.stat)} left).{scene.track_change(event.who)}"


def _sums(hit: plain_events.Damaged | events_2026.Wounded) -> str:
    terms = [
        f"{'+' if points > 0 else '-'} {abs(points)} {name if name in ('Armor', 'Effort') else f'for {name}'}"
        for name, points in hit.adjustments.named()
    ]
    return f"{hit.base} {' '.join(terms)}" if terms else ""


@tell.register
def _damaged(hit: plain_events.Damaged, scene: Scene) -> str:
    damage, sums = max(0, hit.base + hit.adjustments.total), _sums(hit)
    blow = f"{damage or 'no damage'}{scene.source_of(hit)}{sums and f' ({sums})'}"
    return f"{scene.name(hit.who)} takes {blow}{scene.pool_changes(hit, -1)}"


@tell.register
def _wounded(hit: events_2026.Wounded, scene: Scene) -> str:
    victim, why = scene.who(hit.who), wounds.how_it_came(hit, _sums(hit), scene.previous)
    then = "" if hit.wound == NO_WOUND else wounds.how_it_stands(victim, scene.hindrance_before)
    return f"{victim.name} takes {wounds.a_wound(hit.wound)}{scene.source_of(hit)}{why}.{then}"


@tell.register
def _shield_struck(event: events_2026.ShieldStruck, scene: Scene) -> str:
    return wounds.shield_struck(event, scene.state)


@tell.register
def _mended(event: events_2026.Mended, scene: Scene) -> str:
    patient = scene.who(event.who)
    return wounds.mended(event, patient) + wounds.how_it_stands(patient, scene.hindrance_before)


@tell.register
def _healed(event: effect_events.Healed, scene: Scene) -> str:
    points = event.might + event.speed + event.intellect + event.health
    return f"{scene.name(event.who)} regains {points} from {event.source}{scene.pool_changes(event, 1)}"


@tell.register
def _track_moved(event: effect_events.TrackMoved, scene: Scene) -> str:
    way = "down" if event.track > scene.track_before else "up"
    return f"{scene.name(event.who)} moves {way} the damage track from {event.source}.{scene.track_change(event.who)}"


@tell.register
def _moved(event: plain_events.Moved, scene: Scene) -> str:
    return f"{scene.name(event.who)} reaches {scene.place(event.to)}."


@tell.register
def _advanced(event: plain_events.Advanced, scene: Scene) -> str:
    return f"{scene.name(event.who)} has covered {event.centimetres / 100:g} m of the way to {scene.place(event.to)}."


@tell.register
def _shoved(event: effect_events.Shoved, scene: Scene) -> str:
    if any(each.effect.spec.carries and each.by == event.by for each in scene.who(event.who).conditions):
        return f"{scene.name(event.who)} is carried along."
    where = "a few feet" if event.to == scene.zone_before else f"to {scene.place(event.to)}"
    return f"{scene.name(event.who)} is knocked back {where}."


@tell.register
def _displaced(event: power_events.Displaced, scene: Scene) -> str:
    return f"{scene.name(event.who)} is taken to {scene.place(event.to)} by {event.source}."


@tell.register
def _placed(event: power_events.Placed, scene: Scene) -> str:
    return f"{scene.name(event.who)} makes {event.condition} at {scene.place(event.to)}."


@tell.register
def _hastened(event: power_events.Hastened, scene: Scene) -> str:
    return f"{scene.name(event.who)} gets an extra action from {event.source}."


@tell.register
def _shrank(event: power_events.Shrank, scene: Scene) -> str:
    return f"{scene.name(event.who)} gives back the points of {event.source}{scene.pool_changes(event, -1)}"


@tell.register
def _depleted(event: power_events.Depleted, scene: Scene) -> str:
    return f"{scene.name(event.who)}'s {event.source} {event.reason}."


@tell.register
def _renewed(event: power_events.Renewed, scene: Scene) -> str:
    return f"{scene.name(event.who)} can use {event.source} again."


@tell.register
def _left_behind(event: plain_events.LeftBehind, scene: Scene) -> str:
    return f"{scene.name(event.who)} is left behind, and may pursue."


@tell.register
def _stance_ended(event: plain_events.StanceEnded, scene: Scene) -> str | None:
    words = {"triggered": "has been waiting for this", "used": "steps in, as planned", "cancelled": "draws it in vain"}
    return f"{scene.name(event.who)} {words[event.reason]}." if event.reason in words else None


@tell.register
def _foiled(event: plain_events.Foiled, scene: Scene) -> str:
    return f"{scene.name(event.who)} is foiled: {event.reason}."


@tell.register
def _power_held(event: plain_events.PowerHeld, scene: Scene) -> str | None:
    return None if event.weapon == NONE else f"{scene.name(event.who)} keeps the power ready."


@tell.register
def _afflicted(event: effect_events.Afflicted, scene: Scene) -> str | None:
    name, spec = scene.name(event.who), event.effect.spec
    if event.condition in _UNTOLD_CONDITIONS:
        return None
    if event.condition == "joined":
        return f"{name} joins in."
    if spec in DASHES:
        # To put its turn off only puts off the end of this.
        is_new = not isinstance(scene.action, choices_2026.Delay)
        steps = "1" if spec == DASHES[0] else "1 more"
        return f"{name} is {event.condition}: hindered {steps} until the end of their next turn." if is_new else None
    length = "" if spec.rounds is None else f" for {counted(spec.rounds, 'round')}"
    holder = f" by {scene.name(event.by)}" if event.condition == "held" and event.by != NONE else ""
    if (count := scene.who(event.who).count_of(event.condition)) > 1 and spec.stacks > 1:
        return f"{name} now has {event.condition} {count} times over."
    if spec.area is not None:
        return f"{name} is surrounded by {event.condition}{length}."
    return f"{name} is now {event.condition}{holder}{length}."


@tell.register
def _relieved(event: effect_events.Relieved, scene: Scene) -> str | None:
    if event.condition in (*_UNTOLD_CONDITIONS, "joined", "routed") or event.reason == "renewed":
        return None
    if any(each.condition == event.condition and each.marks & ZONE for each in scene.state.arena.effects.values()):
        return f"{scene.name(event.who)}'s {event.condition} {'is broken' if event.reason == 'broken' else 'ends'}."
    if not scene.who(event.who).can_fight:
        return None
    if left := scene.who(event.who).count_of(event.condition) if event.condition != "held" else 0:
        return f"{scene.name(event.who)} has {event.condition} {counted(left, 'time')} more."
    return f"{scene.name(event.who)} {'gets up' if event.reason == 'got up' else f'is no longer {event.condition}'}."


@tell.register
def _turn_lost(event: effect_events.TurnLost, scene: Scene) -> str | None:
    return (
        None
        if event.condition == "joined"
        else f"{scene.name(event.who)} is {event.condition}, and has no choice this turn."
    )


@tell.register
def _noted(event: effect_events.Noted, scene: Scene) -> str | None:
    if event.note not in SCARS or event.points < 0:
        return None
    kind, stat, _ = event.note.split()
    return f"{scene.name(event.who)}'s loss of {event.points} {stat.title()} is {kind}."


@tell.register
def _used(event: effect_events.Used, scene: Scene) -> str | None:
    is_trigger = any(trigger.name == event.source for trigger in scene.who(event.who).triggers)
    return (
        f"{scene.name(event.who)}'s {event.source} takes effect."
        if is_trigger and event.source != "regeneration"
        else None
    )


@tell.register
def _stifled(event: effect_events.Stifled, scene: Scene) -> str:
    return f"That stops {scene.name(event.who)}'s {event.source} for a turn."


@tell.register
def _resisted(event: effect_events.Resisted, scene: Scene) -> str:
    return f"{scene.name(event.who)} is immune to {event.source}."


@tell.register
def _struck(event: effect_events.Struck, scene: Scene) -> str:
    attacker, target = scene.name(event.who), scene.name(event.target)
    weapon = scene.ability(event.who, event.weapon)
    using = "" if weapon == "attack" else f" with {weapon}"
    return {
        "again": f"{attacker} also attacks {target}{using}.",
        "clash": f"In the clash, {attacker} strikes {target}{using}.",
        "drawn": f"The attack is drawn to {target}.",
        "taken": f"{target} takes the attack instead.",
    }.get(event.reason, f"{attacker} gets a free attack on {target}{using}.")


@tell.register
def _arrived(event: effect_events.Arrived, scene: Scene) -> str:
    return f"{scene.name(event.who)} appears at {scene.place(event.to)}."


@tell.register
def _divided(event: effect_events.Divided, scene: Scene) -> str:
    return f"{scene.name(event.who)} splits, keeping {scene.who(event.who).health} health."


@tell.register
def _departed(event: effect_events.Departed, scene: Scene) -> str:
    if scene.who(event.who).role.summoned and isinstance(scene.previous, effect_events.Relieved):
        return f"{scene.name(event.who)} fades away."
    how = {FLED: "has fled", FALLEN: "is at the bottom, and out of the fight"}.get(event.presence, "yields")
    return f"{scene.name(event.who)} {how}."


@tell.register
def _phase(event: effect_events.PhaseEntered, scene: Scene) -> str:
    boss = scene.who(event.who)
    return f"{boss.name} changes: {boss.role.phases[event.phase].name}, with {event.health} health."


@tell.register
def _xp(event: effect_events.XpChanged, scene: Scene) -> str:
    does = f"gains {event.points} XP" if event.points > 0 else f"spends {-event.points} XP to {event.reason}"
    return f"{scene.name(event.who)} {does}."


@tell.register
def _intruded(event: effect_events.Intruded, scene: Scene) -> str:
    return f"The GM intrudes on {scene.name(event.who)}: {event.source}."


@tell.register
def _accomplished(event: effect_events.Accomplished, scene: Scene) -> str:
    task = scene.state.arena.challenges[event.challenge]
    return f"That makes {scene.state.successes[task.name]} of {counted(task.successes, 'success', 'successes')}."


@tell.register
def _wrecked(event: effect_events.Wrecked, scene: Scene) -> str:
    return f"{scene.state.arena.props[event.prop].name} is {OBJECT_TRACK[event.wreckage]}."


@tell.register
def _battered(event: events_2026.Battered, scene: Scene) -> str:
    prop = scene.state.arena.props[event.prop]
    return f"{prop.name} loses {counted(event.levels, 'level')}, and has {scene.state.level_of(prop)} left."


@tell.register
def _time_passed(event: effect_events.TimePassed, scene: Scene) -> str:
    minutes = round(event.rounds / MINUTE)
    wait = f"about {counted(minutes, 'minute')}" if minutes else counted(event.rounds, "round")
    return f"With nobody left to fight, they wait {wait}."


@tell.register
def _limit(event: effect_events.LimitReached, scene: Scene) -> str:
    return f"A limit is reached: {event.reason}."


@tell.register
def _fate(event: plain_events.FateSealed, scene: Scene) -> str:
    return f"{scene.name(event.who)}, beaten, is {event.fate}."


@tell.register
def _ended(event: plain_events.FightEnded, scene: Scene) -> str:
    when = f"in round {scene.state.round}"
    if event.winner != NONE:
        how = ": its goal is met" if event.reason == GOAL_MET else ""
        return f"Won by {scene.state.arena.teams[event.winner]} {when}{how}."
    causes = {ROUND_LIMIT: "time is up", ALL_OUT: "nobody is left standing"}
    return f"A draw {when}: {causes.get(event.reason, 'the teams can never reach each other')}."
