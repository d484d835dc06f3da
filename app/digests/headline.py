"""A batch's verdict in a GM's words: the risk, the cost, and whether play would change it."""

from fractions import Fraction

from affray.engine.specs.setup import Setup
from affray.lab.batch.result import Result, Verdict
from affray.lab.stats.verdict import STALEMATE
from affray.words import percent

_SHARES = {
    Fraction(1, 10): "about a tenth",
    Fraction(1, 6): "about a sixth",
    Fraction(1, 5): "about a fifth",
    Fraction(1, 4): "about a quarter",
    Fraction(1, 3): "about a third",
    Fraction(2, 5): "about two fifths",
    Fraction(1, 2): "about half",
    Fraction(2, 3): "about two thirds",
    Fraction(3, 4): "about three quarters",
    Fraction(9, 10): "nearly all",
}
_ORDINALS = {2: "second", 3: "third", 4: "fourth", 5: "fifth", 6: "sixth"}
_NEXT_TO_NOTHING = 0.075


def headline(result: Result, setup: Setup) -> list[str]:
    verdict, has_pcs = result.verdict, any(team.has_pcs for team in setup.teams)
    if verdict.name == STALEMATE:
        lines = [f"Nobody wins: {percent(result.draws / result.fights)} of fights are draws.{_doubt(verdict)}"]
    else:
        lines = [risk_in_words(verdict, "fight", has_pcs=has_pcs)]
    if has_pcs and result.toll and verdict.name not in (STALEMATE, "deadly"):
        lines.append(cost_in_words(result.toll.cost, of_wounds=result.teams[verdict.team].takes_wounds))
    if result.other_play:
        lines.append(_play_in_words(verdict, *(each.verdict for each in result.other_play)))
    if result.parent:
        lines.append(f"These go on from event {result.forked_at} of {result.parent[:10]}.")
    return lines


def risk_in_words(verdict: Verdict, noun: str, *, has_pcs: bool = True) -> str:
    disaster = "defeat or a PC's death" if has_pcs else "defeat or a death"
    if verdict.risk == 0:
        meaning = f"No {noun} ended in {disaster}."
    elif verdict.risk == 1:
        meaning = f"Every {noun} ended in {disaster}."
    elif verdict.risk < 0.3:
        meaning = f"About 1 {noun} in {float(f'{1 / verdict.risk:.2g}'):,.0f} ends in {disaster}."
    else:
        meaning = f"{percent(verdict.risk)} of {noun}s end in {disaster}."
    return meaning + _doubt(verdict)


def _doubt(verdict: Verdict) -> str:
    return f" Within sampling error it could be {' or '.join(verdict.could_be)}." if verdict.could_be else ""


def cost_in_words(cost: float, *, of_wounds: bool = False) -> str:
    if cost < _NEXT_TO_NOTHING:
        return "It costs the party next to nothing."
    words = f"It costs {_SHARES[min(_SHARES, key=lambda each: abs(each - cost))]} of the party's day"
    too_many = _ORDINALS.get(max(2, round(1 / cost)))
    outcome = "wear them out if wounds go untreated" if of_wounds else "leave them worn out"
    return f"{words}; a {too_many} fight like it would {outcome}." if too_many else f"{words}."


def _play_in_words(usual: Verdict, careless: Verdict, sharp: Verdict) -> str:
    changes = [
        f"{play} play {'could make' if usual.name in found.could_be else 'makes'} it {found.name}"
        for play, found in (("careless", careless), ("sharp", sharp))
        if found.name != usual.name
    ]
    if not changes:
        return f"It stays {usual.name} whether the party plays carelessly or sharply."
    other = "sharp" if careless.name != usual.name else "careless"
    return "; ".join(changes if changes[1:] else [*changes, f"{other} play leaves it {usual.name}"]).capitalize() + "."
