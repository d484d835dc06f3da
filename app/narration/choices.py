"""Choices in words that follow the chooser's name."""

from affray.engine.base.terms import AS_DAMAGE, FIRST, FOLLOW_UP, NONE, STATS
from affray.engine.events import actions, choices_2026, reactions
from affray.engine.model.combatant import Combatant
from affray.engine.model.skills import DODGE
from affray.engine.model.state import State
from affray.engine.queries.timing import timing_for
from affray.narration.wounds import a_wound
from affray.words import counted

_PLAIN: dict[type, str] = {
    actions.Protect: "stands ready to take an attack",
    actions.Recover: "rests",
    actions.Flee: "tries to flee",
    choices_2026.Delay: "holds back for a Last action",
    choices_2026.Prepare: "prepares, so as to act First in the next round",
}
_PASSED_UP = {FIRST: "takes no First action", FOLLOW_UP: "takes no follow-up"}


def ability_name(owner: Combatant, number: int) -> str:
    abilities = owner.sheet.abilities
    return abilities[number].name if number < len(abilities) else "attack"


def is_passed_up(choice: object, state: State) -> bool:
    """Whether it only does without a First action or a follow-up."""
    return isinstance(choice, actions.Pass) and timing_for(state, state.combatants[choice.who]) in _PASSED_UP


def in_words(choice: actions.Choice, state: State, offer: str | None = None) -> str:
    """`offer` is what the question had `on_offer`."""
    match choice:
        case actions.Pass() if is_passed_up(choice, state):
            return _PASSED_UP[timing_for(state, state.combatants[choice.who])]
        case actions.Action():
            step = "" if choice.step == NONE else f"moves to {state.arena.board.names[choice.step]} and "
            effort = 0 if isinstance(choice, actions.Attack) else getattr(choice, "effort", 0)
            return step + _action(choice, state) + (f", using {_levels(effort, state)}" if effort else "")
        case reactions.Defend() | reactions.Exert() | choices_2026.Block():
            effort_used = _levels(choice.effort, state) if choice.effort else "no Effort"
            if isinstance(choice, choices_2026.Block):
                return f"blocks, using {effort_used}"
            return f"dodges, using {effort_used}" if offer == DODGE else f"uses {effort_used}"
        case actions.Boon():
            return "takes it as damage" if choice.boon == AS_DAMAGE else f"takes {_effect(choice, state)}"
        case reactions.Decide():
            return f"{'chooses' if choice.accept else 'declines'} to {offer or 'do so'}"
    shares = (f"{points} {stat.title()}" for stat in STATS if (points := getattr(choice, stat, 0)))
    return f"takes {' and '.join(shares)}"


def _levels(levels: int, state: State) -> str:
    return f"a bid of {levels}" if state.arena.rules.bids else f"{counted(levels, 'level')} of Effort"


def _effect(boon: actions.Boon, state: State, target: int = NONE) -> str:
    parts = () if target == NONE else state.combatants[target].sheet.parts
    part = "" if boon.part == NONE else f" ({parts[boon.part].name if boon.part < len(parts) else boon.part + 1})"
    return f"the effect {boon.boon!r}{part}" + ("" if boon.to == NONE else f" to {state.arena.board.names[boon.to]}")


def _action(action: actions.Action, state: State) -> str:
    arena, everyone, actor = state.arena, state.combatants, state.combatants[action.who]
    match action:
        case actions.Attack():
            return _attack(action, state)
        case actions.Move():
            gait = "runs" if action.run else "moves" if actor.can_fight else "crawls"
            return f"{gait} toward {arena.board.names[action.to]}"
        case actions.Guard():
            return "stands guard" + ("" if action.ward == NONE else f" over {everyone[action.ward].name}")
        case actions.Wait():
            article = "an" if action.trigger.startswith("ally") else "a"
            return f"waits until {article} {action.trigger}, and then {in_words(action.then, state)}"
        case actions.Help():
            return f"helps {everyone[action.ally].name}"
        case choices_2026.HelpDefend():
            return f"helps {everyone[action.ally].name} to defend"
        case choices_2026.Rally():
            return f"rallies from {a_wound(action.wound)}"
        case choices_2026.Treat():
            patient = "their own" if action.target == action.who else f"{everyone[action.target].name}'s"
            return f"treats {patient} minor wound"
        case actions.Distract():
            return f"distracts {everyone[action.target].name}"
        case actions.Draw():
            return f"draws the attack of {everyone[action.target].name}"
        case actions.Use():
            on = "" if action.target == action.who else f" on {everyone[action.target].name}"
            return f"uses {ability_name(actor, action.ability)}{on}"
        case actions.Heal():
            pool = "" if action.stat == NONE else f" of {STATS[action.stat].title()}"
            return f"treats {everyone[action.target].name} for {counted(action.points, 'point')}{pool}"
        case actions.Escape():
            return (
                "picks up a weapon" if action.condition == "disarmed" else f"struggles against being {action.condition}"
            )
        case actions.Smash():
            return f"strikes at {arena.props[action.prop].name}"
        case actions.Attempt():
            return f"tries the task: {arena.challenges[action.challenge].name}"
    return _PLAIN.get(type(action), "does nothing")


def _attack(attack: actions.Attack, state: State) -> str:
    weapon = ability_name(state.combatants[attack.who], attack.weapon)
    target = "that foe" if attack.target == NONE else state.combatants[attack.target].name
    shares = ((attack.move_effort, "on the move"), (attack.effort, "to hit"), (attack.damage_effort, "on damage"))
    efforts = [f"{_levels(levels, state)} {purpose}" for levels, purpose in shares if levels]
    words = f"attacks {target}" + ("" if weapon == "attack" else f" with {weapon}")
    words += "" if attack.stat == NONE else f" by {STATS[attack.stat].title()}"
    words += f", using {' and '.join(efforts)}" if efforts else ""
    words += ", as a lucky shot" if attack.lucky else ""
    call = ", with a maneuver for" if state.arena.rules.calls_are_maneuvers else ", calling for"
    return words + ("" if attack.call is None else f"{call} {_effect(attack.call, state, attack.target)}")
