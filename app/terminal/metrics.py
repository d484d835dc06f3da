"""A metric's name in words, for titles and sentences."""

import re

# Each is tried in turn. A name is its owner's, who is a team or one of its members, and then the figure's.
_PHRASES = {
    r"risk": "the risk of defeat or a death",
    r"cost": "the share of the party's day that it costs",
    r"verdict": "the verdict",
    r"draw_rate": "the chance of a draw",
    r"rounds\.mean": "the mean number of rounds",
    r"rounds\.median": "the median number of rounds",
    r"rounds\.p5": "the rounds in a short fight (5th percentile)",
    r"rounds\.p95": "the rounds in a long fight (95th percentile)",
    r"(.+)\.win_rate": "the chance that {} wins",
    r"(.+)\.wipe_rate": "the chance that {} is wiped out",
    r"(.+)\.follower_down_rate": "the chance that a follower of {} goes down",
    r"(.+)\.follower_death_rate": "the chance that a follower of {} dies",
    r"(.+)\.down_rate": "the chance that {who} goes down",
    r"(.+)\.death_rate": "the chance that {who} dies",
    r"(.+)\.flee_rate": "the chance that {who} flees or yields",
    r"(.+)\.arrival_rate": "the chance that {who} comes",
    r"(.+)\.pools_left": "the share of points left to {}",
    r"(.+)\.pools_left_in_wins": "the share of points left to {} after a win",
    r"(.+)\.toll": "the toll on {}",
    r"(.+)\.damage_(dealt|taken)": "the damage {1} by {who}",
    r"(.+)\.turns_lost\.(.+)\.rate": "the chance that {who} loses a turn to being {1}",
    r"(.+)\.turns_lost\.(.+)\.per_fight": "the turns a fight that {who} loses to being {1}",
    r"intrusions\.(.+)\.rate": "the chance of the intrusion '{}'",
    r"intrusions\.(.+)\.per_fight": "the number a fight of the intrusion '{}'",
    r"(.+)\.(?! )(.+)\.rate": "the chance of {who}'s {1}",
    r"(.+)\.(?! )(.+)\.per_fight": "the number a fight of {who}'s {1}",
}


def metric_in_words(metric: str) -> str:
    for pattern, phrase in _PHRASES.items():
        if found := re.fullmatch(pattern, metric):
            # A full stop before a space is part of a name, as in "Dr. Grey".
            team, *member = re.split(r"\.(?! )", found[1] if found.groups() else "", maxsplit=1)
            return phrase.format(*found.groups(), who=member[0] if member else f"anyone in {team}")
    return metric


def metric_title(metric: str) -> str:
    words = metric_in_words(metric)
    return words[:1].upper() + words[1:]
