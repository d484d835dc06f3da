"""What a day's result takes for granted, in words."""

from collections.abc import Iterator, Mapping, Sequence

from affray.engine.specs.itinerary import Leg
from affray.lab.batch.assumptions import assumptions
from affray.lab.days.job import DayJob
from affray.lab.days.party import takes_wounds, words_for_limits

_RESTS = {
    "never": "never rest",
    "always": "rest whenever they can gain a point",
    "when hurt": "rest when they are missing about as much as a rest gives",
}
_HEALING = {
    "never": "nobody uses an ability or a cypher to heal",
    "with abilities": "the party heals with its abilities where that gains more than it costs, but with no cyphers",
    "with anything": "the party heals with its abilities and cyphers where that gains more than it costs",
}
_RESTS_FOR_WOUNDS = {
    "always": "rest whenever they can gain a point or clear a wound",
    "when hurt": "rest when that does about as much good as the points of a whole rest",
}
_FIRST_AID = "PCs treat wounds where there is time, and rally where the wound weighs more than the Might."


def day_assumptions(job: DayJob) -> Iterator[str]:
    legs = dict(enumerate(job.itinerary.legs, 1))
    yield from _merged({n: list(assumptions(leg.setup, job.custom_in(leg.setup))) for n, leg in legs.items()}, "In")
    yield from _merged({n: _habits(leg) for n, leg in legs.items() if n > 1}, "Before")
    if takes_wounds(legs[1].setup):
        yield "Outside a fight, nobody rerolls with XP or finds a cypher. It takes a whole day to mend a shield."
    else:
        yield "Outside a fight, nobody uses the healing skill, rerolls with XP or finds a cypher."
    yield "An ability's uses come back with each fight, unless they are counted by the rest or by the day."


def _habits(leg: Leg) -> list[str]:
    limits, has_wounds = leg.turn_back, takes_wounds(leg.setup)
    is_down, is_impaired = words_for_limits(has_wounds=has_wounds)
    rests, points = (_RESTS | _RESTS_FOR_WOUNDS, "points or room for wounds") if has_wounds else (_RESTS, "points")
    reasons = {
        f"under {limits.below}% of its {points}": limits.below,
        f"{limits.deaths} dead": limits.deaths,
        f"{limits.down} {is_down}": limits.down,
        f"{limits.impaired} {is_impaired}": limits.impaired,
    }
    given = " or ".join(reason for reason, limit in reasons.items() if limit)
    return [
        f"PCs {rests.get(str(leg.rest), f'rest when below {leg.rest}% of their {points}')}.",
        f"Between fights {_HEALING[leg.heal]}.",
        *(["Nobody treats a wound or rallies between fights." if leg.heal == "never" else _FIRST_AID] * has_wounds),
        f"The party turns back {f'with {given}' if given else 'only when no PC can fight'}.",
    ]


def _merged(by_fight: Mapping[int, Sequence[str]], preposition: str) -> Iterator[str]:
    """Each sentence once, with the fights that it holds for unless that is all of them."""
    for sentence in dict.fromkeys(each for sentences in by_fight.values() for each in sentences):
        places = [str(number) for number, sentences in by_fight.items() if sentence in sentences]
        where = f"{preposition} fight{'s' * (len(places) > 1)} {', '.join(places)}: "
        yield sentence if len(places) == len(by_fight) else where + sentence
