"""The names of metrics and fields in words, for titles and sentences."""

import re

from affray.lab.stats.metrics import COMBATANT_METRICS, FIGHT_METRICS, TEAM_METRICS

_OF_A_FIGHT, _OF_A_TEAM, _OF_A_COMBATANT = (
    {each.name: each for each in specs} for specs in (FIGHT_METRICS, TEAM_METRICS, COMBATANT_METRICS)
)
# A full stop before a space is part of a name, as in "Dr. Grey".
_DOT = re.compile(r"\.(?! )")
# These metrics are named by the scenario. Each pattern is tried in turn.
_OF_A_HAPPENING = {
    r"(.+)\.turns_lost\.(.+)\.rate": "the chance that {who} loses a turn to being {1}",
    r"(.+)\.turns_lost\.(.+)\.per_fight": "the turns a fight that {who} loses to being {1}",
    r"intrusions\.(.+)\.rate": "the chance of the intrusion '{}'",
    r"intrusions\.(.+)\.per_fight": "the number a fight of the intrusion '{}'",
    r"(.+)\.(?! )(.+)\.rate": "the chance of {who}'s {1}",
    r"(.+)\.(?! )(.+)\.per_fight": "the number a fight of {who}'s {1}",
}


def metric_in_words(metric: str) -> str:
    if metric in _OF_A_FIGHT:
        return _OF_A_FIGHT[metric].words
    owner, _, last = metric.rpartition(".")
    if last in _OF_A_COMBATANT and _DOT.search(owner):
        return _OF_A_COMBATANT[last].words.format(_DOT.split(owner, maxsplit=1)[1])
    if last in _OF_A_TEAM:
        return _OF_A_TEAM[last].words.format(owner)
    for pattern, phrase in _OF_A_HAPPENING.items():
        if found := re.fullmatch(pattern, metric):
            return phrase.format(*found.groups(), who=_DOT.split(found[1], maxsplit=1)[-1])
    return metric


def metric_title(metric: str) -> str:
    words = metric_in_words(metric)
    return words[:1].upper() + words[1:]


def metric_heading(metric: str, team: str) -> str:
    spec = _OF_A_FIGHT.get(metric) or _OF_A_TEAM.get(metric.removeprefix(f"{team}."))
    # With spaces, so that a narrow column breaks between words.
    return (spec and spec.heading) or metric.replace(". ", " ").replace(".", " ").replace("_", " ")


def field_in_words(path: str) -> str:
    """A field without its team."""
    *owners, field = _DOT.split(path)[1:] or [path]
    named = (word for word in owners if word not in ("attacks", "phases", "abilities"))
    return " ".join((*named, field.replace("_", " ")))
