"""A fixed, numbered list of actions for a whole scenario, and which of them a question leaves open."""

from collections.abc import Iterator
from itertools import product

from affray.engine.base.terms import AS_DAMAGE, FOE_ARRIVES, MAJOR, MAJOR_EFFECTS, MINOR, MINOR_EFFECTS, NONE, STATS
from affray.engine.core.questions import Question
from affray.engine.events import actions, reactions
from affray.engine.model.arena import Arena

Key = tuple[object, ...]

_EFFECTS = (*MINOR_EFFECTS, *MAJOR_EFFECTS)
_MOST_HEALED = 4


class Menu:
    """Where several legal choices share a key, the plainest stands for them: no step, the weapon's own stat."""

    def __init__(self, arena: Arena) -> None:
        self.keys = list(_keys(arena))
        self._numbers = {key: number for number, key in enumerate(self.keys)}

    def open_to(self, question: Question) -> dict[int, actions.Choice]:
        options = question.options()
        if isinstance(options[0], reactions.Split):
            return {self._numbers["split", stat]: max(options, key=lambda each: getattr(each, stat)) for stat in STATS}
        choices: dict[int, actions.Choice] = {}
        for option in options:
            if (number := self._numbers.get(_key(option))) is not None:
                choices.setdefault(number, option)
        return choices


def _keys(arena: Arena) -> Iterator[Key]:
    sheets = [sheet for role in arena.roles for sheet in role.forms]
    everyone, places = range(len(arena.roles)), range(len(arena.places))
    abilities = range(max(len(sheet.abilities) for sheet in sheets))
    efforts = range(max(sheet.effort for sheet in sheets) + 1)
    yield from ((word,) for word in ("pass", "protect", "recover", "escape", "flee"))
    yield from product(["move"], places)
    yield from product(["run"], places, efforts if arena.rules.rolls_to_move else [0])
    for target, weapon in product(everyone, abilities):
        yield from (("attack", target, weapon, e, d) for e, d in product(efforts, repeat=2) if e + d in efforts)
        yield from product(["call"], [target], [weapon], arena.rules.called_steps)
    yield from product(["wait"], abilities)
    yield from product(["guard"], [NONE, *everyone])
    yield from product(["help", "distract", "draw"], everyone)
    yield from product(["use"], abilities, everyone)
    if any(sheet.has_wounds for sheet in sheets):
        yield from product(["block"], efforts)
        yield from product(["rally"], range(MINOR, MAJOR + 1))
        yield from product(["treat"], everyone, efforts)
    else:
        yield from product(["heal"], everyone, [NONE, *range(len(STATS))], range(1, _MOST_HEALED + 1))
    if arena.rules.times_actions:
        yield from (("delay",), ("prepare",))
    if arena.rules.helps_defenses_apart:
        yield from product(["helpdefend"], everyone)
    yield from product(["smash"], range(len(arena.props)), efforts)
    yield from product(["attempt"], range(len(arena.challenges)), efforts)
    yield from product(["effort"], efforts)
    yield from product(["boon"], [AS_DAMAGE, *_EFFECTS])
    yield from product(["decide"], [False, True])
    yield from product(["split"], STATS)


def _key(choice: actions.Choice) -> Key:
    word = type(choice).__name__.lower()
    match choice:
        case actions.Attack() if choice.call is not None:
            return "call", choice.target, choice.weapon, choice.call.boon
        case actions.Move():
            return ("run", choice.to, choice.effort) if choice.run else (word, choice.to)
        case actions.Wait():
            is_the_usual = isinstance(choice.then, actions.Attack) and choice.trigger == FOE_ARRIVES
            return (word, getattr(choice.then, "weapon", NONE)) if is_the_usual else ()
        case reactions.Defend() | reactions.Exert():
            return "effort", choice.effort
    return word, *(getattr(choice, field) for field in _FIELDS.get(word, ()))


_FIELDS = {
    "attack": ("target", "weapon", "effort", "damage_effort"),
    "guard": ("ward",),
    "help": ("ally",),
    "helpdefend": ("ally",),
    "block": ("effort",),
    "rally": ("wound",),
    "treat": ("target", "effort"),
    "distract": ("target",),
    "draw": ("target",),
    "use": ("ability", "target"),
    "heal": ("target", "stat", "points"),
    "smash": ("prop", "effort"),
    "attempt": ("challenge", "effort"),
    "boon": ("boon",),
    "decide": ("accept",),
}
