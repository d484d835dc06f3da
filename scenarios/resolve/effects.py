"""Fills in the defaults of effects, and checks the names in them."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any, get_args

from msgspec.structs import replace as changed

from affray.engine.base.terms import MINUTE
from affray.engine.model.effects import ITS_CAUSE
from affray.engine.model.marks import CONDITION_BITS, CONDITIONS, WELCOME_CONDITIONS
from affray.engine.specs.effects import VERBS, Effects, EffectSpec, FeatSpec, SituationSpec
from affray.engine.specs.values import ALL_ARMOR, DamageType
from affray.scenarios.document.mistakes import check_all, check_each
from affray.scenarios.document.nodes import Node, folded
from affray.scenarios.resolve.editions import require_keys_of_its_edition
from affray.scenarios.resolve.scope import Scope, known_name, known_states, known_task, node_within
from affray.scenarios.schema.vocabulary import EffectEntry

# With neither `rounds` nor `escape`. Any other condition lasts for the fight.
_USUAL_ROUNDS = {
    **dict.fromkeys(("stunned", "dazed", "distracted"), 1),
    **dict.fromkeys(("paralyzed", "asleep", "frightened", "controlled", "blinded", "deafened"), MINUTE),
}
_USUAL_END: dict[str, Any] = {"asleep": "damaged", "hidden": "attacks"}
_FOR_ONESELF = ("heal", "steps_up", "buff", *(name for name, verb in VERBS.items() if verb.meant_for == "oneself"))
_FOR_ANOTHER = ("damage", "steps_down", "curse", *(name for name, verb in VERBS.items() if verb.meant_for == "a foe"))
_ONLY_IN_A_FIGHT = ("drain", *(name for name, verb in VERBS.items() if verb.needs_a_fight))
_DOINGS = sorted({*_FOR_ONESELF, *_FOR_ANOTHER, *VERBS, "condition", "then", "otherwise", "one_of", "zone"})
_COUNTED = ("eases", "hinders", "extra_damage", "bonus_effort", "pierces", "exposed", "extra_attack", "late_block")
_USUAL_BLOW = 4  # what agents take "as dealt" for
_DICE = re.compile(r"([1-9][0-9]?)?d([2-9]|[1-9][0-9]|100) ?(?:\+ ?([0-9]{1,5}))?")
_ECHOES = ("as dealt", "half as dealt")
_BY_THE_OWNER = ("toward owner", "away from owner")


def nested_in(effects: Iterable[EffectEntry]) -> Iterator[EffectEntry]:
    for effect in effects:
        yield effect
        yield from nested_in((*effect.each_round, *effect.each_day, *effect.then, *effect.otherwise, *effect.one_of))
        yield from nested_in(
            (
                *effect.inside,
                *effect.crossing,
                *effect.afterwards,
                *(e for each in effect.triggers for e in each.effects),
            )
        )


def is_unwelcome(effect: EffectEntry) -> bool:
    if any(map(is_unwelcome, effect.one_of)) or effect.move in _BY_THE_OWNER:
        return True
    if effect.zone and not effect.follows and effect.catches != "allies" and effect.light != "bright":
        return True
    harmful_condition = effect.condition is not None and effect.condition not in WELCOME_CONDITIONS
    return harmful_condition or effect.defense is not None or any(getattr(effect, key) for key in _FOR_ANOTHER)


def armor_ignored(value: bool | int) -> int:
    return ALL_ARMOR if value is True else int(value)


def typed(kind: Any, tags: Iterable[Any], usual: DamageType) -> tuple[DamageType, tuple[Any, ...]]:
    """`type: fire` is the usual type of damage, with a tag."""
    if kind is None or kind in get_args(DamageType):
        return kind or usual, tuple(tags)
    return usual, tuple(dict.fromkeys((kind, *tags)))


def resolve_effects(entries: Iterable[EffectEntry], scope: Scope) -> Effects:
    return check_each(lambda entry: _effect(entry, scope), entries)


def _effect(entry: EffectEntry, scope: Scope) -> EffectSpec:
    name = entry.name or scope.name
    condition = entry.condition or entry.buff or entry.curse or entry.zone
    kind, tags = typed(entry.type, entry.tags, scope.type)
    if entry.condition in ("poisoned", "diseased"):
        tags = tuple(dict.fromkeys((*tags, "poison" if entry.condition == "poisoned" else "disease")))
    # What follows an effect falls on the one it reached.
    inner = replace(scope, name=name, to=None, range="immediate", hostile=scope.hostile and is_unwelcome(entry))
    ongoing = replace(
        inner,
        name=entry.name or condition or name,
        hostile=False,
        after_a_blow=False,
        before_a_hit=False,
        before_a_wound=False,
    )
    checked = check_all(
        lambda: _require_sense(entry, scope),
        lambda: require_keys_of_its_edition(entry, scope),
        lambda: entry.split and scope.split(entry.at("split")),
        during=lambda: known_states(entry, "while", entry.during, scope),
        against=lambda: known_states(entry, "against", entry.against, scope),
        points=lambda: _points(entry),
        task=lambda: _feat(entry, scope),
        eases=lambda: _eases(entry, scope),
        bonus_effort=lambda: {
            known_task(task, node_within(entry, "bonus_effort", task), scope): levels
            for task, levels in entry.bonus_effort.items()
        },
        counts=lambda: _situation(entry, scope),
        lasts_while=lambda: known_states(entry, "lasts_while", entry.lasts_while, scope),
        triggers=lambda: scope.lend(entry, ongoing),
        afterwards=lambda: resolve_effects(entry.afterwards, ongoing),
        inside=lambda: _inheriting(resolve_effects(entry.inside, ongoing), tags),
        crossing=lambda: _inheriting(resolve_effects(entry.crossing, ongoing), tags),
        spend=lambda: entry.spend and known_name(entry.spend, scope.buffs, entry.at("spend"), "buff or curse"),
        each_round=lambda: _inheriting(resolve_effects(entry.each_round, ongoing) or _usual_toll(entry), tags),
        each_day=lambda: _inheriting(resolve_effects(entry.each_day, ongoing), tags),
        remove=lambda: check_each(lambda word: _removable(word, entry.at("remove"), scope), entry.remove),
        summon=lambda: None if entry.summon is None else scope.call_up(entry.summon, entry.count, entry.at("summon")),
        phase=lambda: entry.phase and known_name(entry.phase, scope.phases, entry.at("phase"), "phase"),
        then=lambda: resolve_effects(entry.then, inner),
        otherwise=lambda: resolve_effects(entry.otherwise, inner),
        one_of=lambda: resolve_effects(entry.one_of, inner),
    )
    for_oneself = not is_unwelcome(entry) and (
        entry.condition or entry.one_of or entry.zone or entry.move or any(getattr(entry, key) for key in _FOR_ONESELF)
    )
    escape = entry.escape or ("might" if entry.condition == "held" and entry.rounds is None else None)
    takes_action = entry.condition in ("held", "disarmed") and (escape is not None or entry.condition == "disarmed")
    return entry.to_spec(
        EffectSpec,
        **checked.pop("points"),
        **checked,
        name=name,
        to=entry.to or scope.to or ("self" if scope.hostile and for_oneself else "target"),
        range=entry.range if entry.has("range") else scope.range,
        level=scope.level if entry.level is None else entry.level,
        tags=tags,
        type=kind if entry.damage else "might",
        ignores_armor=armor_ignored(entry.ignores_armor),
        steps=entry.steps_down - entry.steps_up,
        pierces=armor_ignored(entry.pierces),
        area=entry.area or ("immediate" if entry.zone else None),
        condition=condition,
        rounds=_rounds(entry),
        escape=escape,
        escape_is_action=takes_action if entry.escape_takes_action is None else entry.escape_takes_action,
        until=_until(entry),
        resist={tag: ALL_ARMOR if less == "all" else less for tag, less in entry.resist.items()},
    )


def _points(entry: EffectEntry) -> dict[str, Any]:
    """The fields that its `damage` or `heal` stands for."""
    key = "damage" if entry.damage else "heal"
    written = getattr(entry, key)
    if isinstance(written, int):
        return {key: written}
    if folded(written) in _ECHOES:
        is_halved = folded(written) != _ECHOES[0]
        return {key: _USUAL_BLOW // 2 if is_halved else _USUAL_BLOW, "echo": True, "halved": is_halved}
    if not (found := _DICE.fullmatch(written.casefold())):
        raise entry.at(key).error(
            f"{key} must be a whole number from 0 to 100,000, dice such as 1d6+2, as dealt or half as dealt, "
            f"not {written!r}."
        )
    count = int(found[1] or 1)
    return {key: count + int(found[3] or 0), "dice": (int(found[2]),) * count}


def _until(entry: EffectEntry) -> Any:
    """Records hold a lone ending as a word."""
    if "never" in entry.until:
        return None
    return entry.until if len(entry.until) > 1 else next(iter(entry.until), _USUAL_END.get(entry.condition or ""))


def _feat(entry: EffectEntry, scope: Scope) -> FeatSpec | None:
    if (task := entry.task) is None:
        return None
    if task.difficulty == "its level" and not entry.dispel:
        raise task.at("difficulty").error("'its level' is that of what the effect would 'dispel'.")
    return task.to_spec(
        FeatSpec,
        of_the_condition=task.difficulty == "its level",
        difficulty=None if isinstance(task.difficulty, str) else task.difficulty,
        skill=task.skill and known_task(task.skill, task.at("skill"), scope),
        harder_for=task.harder_for and known_name(task.harder_for, scope.buffs, task.at("harder_for"), "buff or curse"),
    )


def _situation(entry: EffectEntry, scope: Scope) -> SituationSpec | None:
    if (counts := entry.counts) is None:
        return None
    if not any(entry.has(key) for key in _COUNTED):
        raise entry.at("counts").error(
            f"'counts' is for {', '.join(_COUNTED[:-1])} and {_COUNTED[-1]}.",
            "To end the whole condition when something changes, use 'lasts_while'.",
        )
    return counts.to_spec(
        SituationSpec,
        during=known_states(counts, "while", counts.during, scope),
        against=known_states(counts, "against", counts.against, scope, ITS_CAUSE),
        tasks=check_each(lambda task: known_task(task, counts.at("tasks"), scope), counts.tasks),
    )


def _usual_toll(entry: EffectEntry) -> Effects:
    return (EffectSpec("suffocation", defense="might", steps=1),) if entry.condition == "suffocating" else ()


def _removable(word: str, node: Node, scope: Scope) -> str:
    return known_name(word, [*CONDITIONS, "grip", *scope.buffs, "buffs", "curses"], node, "condition")


def _inheriting(effects: Effects, tags: tuple[Any, ...]) -> Effects:
    """The ongoing damage of a poison is poison too."""
    return tuple(effect if effect.tags else changed(effect, tags=tags) for effect in effects)


def _require_sense(entry: EffectEntry, scope: Scope) -> None:
    if not any(getattr(entry, key) for key in _DOINGS):
        raise entry.node.error("this effect does nothing.", f"Give it one of: {', '.join(_DOINGS)}.")
    if sum(word is not None for word in (entry.condition, entry.buff, entry.curse, entry.zone)) > 1:
        raise entry.node.error("an effect gives one condition, buff, curse or zone.", "Put the other in 'then'.")
    if entry.damage and entry.heal:
        raise entry.node.error("this would hurt and heal the same one.", "Use 'drain: true', or a second effect.")
    own_name = entry.buff or entry.curse or entry.zone
    if own_name and folded(own_name) in (*CONDITIONS, *CONDITION_BITS):
        raise entry.node.error(f"the rules already use the name {own_name!r}.", "Use 'condition', or another name.")
    for key in ("pins", "carries"):
        if getattr(entry, key) and entry.condition != "held":
            raise entry.at(key).error(f"{key!r} goes with 'condition: held'.")
    if entry.away and _rounds(entry) is None and entry.escape is None:
        raise entry.at("away").error("say how many 'rounds' it is away.", "For one who never returns, use 'leave'.")
    if entry.away and (entry.until or entry.escape_takes_action or entry.condition):
        raise entry.at("away").error("'away' goes with a buff or curse that only 'rounds' or a free 'escape' ends.")
    if entry.asset and entry.training:
        raise entry.at("training").error("what it eases is either an 'asset' or 'training'.", "Remove one.")
    if entry.lasting and entry.permanent:
        raise entry.at("permanent").error("damage is either 'lasting' or 'permanent'.", "Remove one.")
    if entry.injury and _rounds(entry) is not None:
        raise entry.at("injury").error("this is over in a few rounds, and an injury outlasts the fight.", "Remove one.")
    if entry.each_day and _rounds(entry) is not None:
        raise entry.at("each_day").error("this is over in a few rounds, so it has no days.", "Give it 'rounds: fight'.")
    for daily in nested_in(entry.each_day):
        if daily.to not in (None, "target") or any(getattr(daily, key) for key in _ONLY_IN_A_FIGHT):
            raise daily.node.error("what happens each day may only hurt or heal its bearer, or change its conditions.")
    if len(entry.one_of) == 1:
        raise entry.at("one_of").error("'one_of' needs two or more effects to draw from.")
    if any("surprised" in word.casefold() for word in entry.against):
        raise entry.at("against").error("a blow ends surprise before its effects.", "Put this 'against' on the attack.")
    if entry.has("range") and entry.to in ("target", "self", "followers", "master"):
        raise entry.at("range").error("'range' needs 'to' to be foes, allies or everyone.")
    if any(folded(str(each)) in _ECHOES for each in (entry.damage, entry.heal)) and not scope.after_a_blow:
        raise entry.node.error("'as dealt' is for a trigger that a blow sets off, or one with 'at_least'.")
    if entry.cancel and not scope.before_a_hit:
        raise entry.node.error(
            "'cancel' is for a trigger on 'would be hit', 'ally would be hit', 'would be wounded' or 'would be moved'."
        )
    if entry.soften and not scope.before_a_wound:
        raise entry.at("soften").error("'soften' is for a trigger on 'would be wounded'.", "A buff has 'lessens'.")
    if entry.mend and entry.soothe:
        raise entry.at("soothe").error("an effect either mends a wound or soothes it.", "Use a second effect.")
    if entry.zone and not (entry.inside or entry.crossing or entry.light or entry.blocks):
        raise entry.node.error("this zone does nothing.", "Give it 'inside', 'crossing', 'light' or 'blocks'.")


def _rounds(entry: EffectEntry) -> int | None:
    if entry.rounds is None:
        return None if entry.escape else _USUAL_ROUNDS.get(entry.condition or "")
    return entry.rounds if isinstance(entry.rounds, int) else MINUTE if entry.rounds == "minute" else None


def _eases(entry: EffectEntry, scope: Scope) -> dict[str, int]:
    eases: dict[str, int] = {}
    written = [(key, name, sign) for key, sign in (("eases", 1), ("hinders", -1)) for name in getattr(entry, key)]
    tasks = check_each(lambda each: known_task(each[1], node_within(entry, *each[:2]), scope), written)
    for task, (key, name, sign) in zip(tasks, written, strict=True):
        eases[task] = eases.get(task, 0) + sign * getattr(entry, key)[name]
    return eases
