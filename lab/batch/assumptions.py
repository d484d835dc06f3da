"""What a result takes for granted, in words."""

from collections.abc import Iterator, Mapping

from affray.agents.custom import custom_name
from affray.agents.roster import rollouts_of, thrift_of
from affray.engine.specs.members import Npc, Pc
from affray.engine.specs.setup import Setup, Team
from affray.lab.batch.cast import bears_wounds

_BASIC_NPCS = "each hits the weakest foe in reach with its first attack"
_RULINGS_ON_WOUNDS = (
    "A PC who takes a major wound counts as having gone down, though it fights on. Once another would kill it, foes "
    "leave it for last, unless they are ruthless or played by basic.",
    "Damage of 1 to 4 is a minor wound, 5 to 8 a moderate one and more a major one. In the figures, and against an "
    "NPC, they are 3, 6 and 10 points.",
    "Armor eases a block and hinders a dodge, even if it is freely used. Damage to a pool cannot be blocked.",
    "The cost allows for what rallying and recoveries can clear in a day, but not for treatment between fights.",
)
_TEMPERS = {
    "cunning": "cunning (the default temperament: they pick their targets)",
    "loyal": "loyal",
    "brute": "brutes",
    "beast": "beasts",
    "mindless": "mindless",
}


def assumptions(setup: Setup, custom: Mapping[str, object]) -> Iterator[str]:
    yield from filter(None, [rules_in_words(setup)])
    if genres := dict.fromkeys(each.genre for each in setup.members if isinstance(each, Pc) and each.wounds):
        yield from _RULINGS_ON_WOUNDS
        yield f"Wounds mend as in a {' or '.join(genres)} genre."
    for team in setup.teams:
        yield _how_it_plays(team, custom)
        if team.name not in custom and any(member.tactics for member in team.members):
            yield f"The tactics written for {team.name!r} come before its agent's own choices."
    for team in setup.teams:
        if team.has_pcs:
            fates = dict.fromkeys(other.on_defeat for other in setup.teams if other is not team)
            yield f"If beaten, {team.name!r} is {' or '.join(fates)} (the winners' on_defeat)."
    if not any(trigger.name == "morale" for member in setup.members for trigger in member.triggers):
        yield "No creature has morale: none flees or yields for being hurt."
    own = " and the scenario's own" if setup.intrusions else ""
    own += ", and complications" if setup.rules == "streamlined" or "choose to roll" in setup.options else ""
    lasting = " (which makes that wound last)" if "lasting damage" in setup.options else ""
    more, extra = ("a further minor wound",) * 2 if genres else ("2 more damage", "+2 damage")
    if setup.has_typical_gm:
        yield (
            f"The GM intrudes on each natural 1 (on a defense, for {more}{lasting}), and once a fight for XP, "
            "with a creature's printed intrusion where one fits. For a GM who does not, use --set gm=hands-off."
        )
    else:
        yield f"The GM makes no intrusions beyond {extra} on a defense roll of 1{lasting}{own}."


def rules_in_words(setup: Setup) -> str:
    """Nothing for the core rules as they stand."""
    options = ", ".join(option.replace(" ", "-") for option in setup.options)
    if setup.rules == "core" and not options and setup.grid is None:
        return ""
    return f"It is played by the {setup.rules} rules{' on a grid' * bool(setup.grid)}{options and ', with '}{options}."


def agent_settings(team: Team, custom: Mapping[str, object]) -> dict[str, int | float | str]:
    """With the defaults filled in."""
    agent = team.agent
    if team.name in custom:
        return {"name": custom_name(custom[team.name])}
    usual: dict[str, int | float | str] = {"rollouts": rollouts_of(agent)} if agent.name == "search" else {}
    if agent.name in ("typical", "tactical", "search"):
        usual["thrift"] = thrift_of(agent)
    return {"name": agent.name, **usual, **agent.settings}


def _how_it_plays(team: Team, custom: Mapping[str, object]) -> str:
    name = team.agent.name
    settings = agent_settings(team, custom)
    if team.name in custom:
        return f"{team.name!r} is played by your own agent, {settings['name']}."
    if name == "random":
        return f"{team.name!r} acts at random, far worse than any real table."
    if name == "basic":
        efforts = [f"{levels} on {roll}" for roll, levels in team.agent.settings.items() if levels and roll != "defend"]
        effort = f"fixed Effort ({', '.join(efforts)})" if efforts else "no Effort"
        if any(map(bears_wounds, team.members)):
            effort = f"always a {team.agent.settings.get('defend', 'dodge')}, no rallying, {effort}"
        rest = f"{effort}, no abilities, rests or teamwork. Real players do better" if team.has_pcs else _BASIC_NPCS
        return f"{team.name!r} plays plainly (basic): {rest}."
    shown = [f"{key} {value}" for key, value in settings.items() if key != "name" and (team.has_pcs or key != "thrift")]
    manner = {
        "casual": "like a new group",
        "typical": "like an ordinary table",
        "tactical": "soundly",
        "search": "like experts",
    }.get(name, "in its own way")
    sentence = f"{team.name!r} plays {manner} ({', '.join([name, *shown])})"
    tempers = dict.fromkeys(member.temperament for member in team.members if isinstance(member, Npc))
    if tempers and not team.has_pcs:
        return f"{sentence}; its creatures are {' or '.join(_TEMPERS[each] for each in tempers)}."
    return f"{sentence}."
