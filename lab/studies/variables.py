"""Whole-number fields to vary: those that a user names, and a monster's own."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from difflib import get_close_matches

from affray.engine.base.errors import AffrayError, ScenarioError
from affray.engine.base.terms import MAJOR, MINOR, MODERATE
from affray.engine.model.wounds import points_of, severity_of
from affray.lab.parallel.jobs import team_named
from affray.lab.studies.member_numbers import MemberNumbers, Path, member_numbers
from affray.scenarios.changes.shifts import takes_a_sign
from affray.scenarios.document.nodes import Scalar, folded
from affray.scenarios.document.wound_words import points_of_wound
from affray.scenarios.loading import Changes, Scenario, changed
from affray.scenarios.resolve.scope import known_name
from affray.scenarios.schema.severities import is_damage, worsened, wound_in_words
from affray.scenarios.schema.vocabulary import NpcEntry

MOST_VALUES = 100_000
_RANGE = re.compile(r"([+-]?[0-9]{1,9})(?: *(?:\.\.|-) *([+-]?[0-9]{1,9})(?: *: *([0-9]{1,9}))?)?")
_FORMS = "Write PATH=10..60, PATH=10..60:5 for steps of 5, PATH=2,4,8, or PATH=-2..+2 around its own value."
_MAIN = ("health", "damage", "armor", "level", "count")
_LISTED = 150
_WOUND_POINTS = [points_of(each) for each in (MINOR, MODERATE, MAJOR)]


@dataclass(frozen=True)
class Variable:
    name: str
    values: Sequence[int]  # rising
    written: int | None  # as the scenario has it, where that is known
    others: Mapping[str, int] = field(default_factory=dict)  # paths that move with it, with their own values
    is_wound: bool = False  # its values are damage, of which only the severity matters

    def assignments(self, value: int) -> dict[str, int]:
        return {self.name: value} | {path: self._moved(own, value) for path, own in self.others.items()}

    def settings(self, value: int) -> list[str]:
        """As `--set` takes them."""
        return [
            f"{path}={wound_in_words(n) if self.is_wound and n in _WOUND_POINTS else n}"
            for path, n in self.assignments(value).items()
        ]

    def one_more(self) -> int:
        """The next value up from its own. A major wound has none, and stays."""
        now = self.written or 0
        return (worsened(now, 1) or now) if self.is_wound else now + 1

    def _moved(self, own: int, value: int) -> int:
        """Health moves in proportion, a wound by as many severities, and anything else by as much."""
        assert self.written is not None
        if self.is_wound:
            by = severity_of(value) - severity_of(self.written)
            return worsened(own, max(MINOR - severity_of(own), min(MAJOR - severity_of(own), by))) or own
        if self.name.endswith(".health"):
            return max(1, round(own * value / self.written))
        return max(0 if self.name.endswith(".armor") else 1, own + value - self.written)


def assignments_at(variables: Sequence[Variable], values: Sequence[int]) -> dict[str, int]:
    return {
        path: n
        for variable, value in zip(variables, values, strict=True)
        for path, n in variable.assignments(value).items()
    }


def read_variables(scenario: Scenario, written: Sequence[str]) -> list[Variable]:
    if len(written) > 2:
        raise AffrayError(f"one or two fields can be varied at a time, not {len(written)}.")
    members = member_numbers(scenario)
    variables = [_variable(scenario, text, members) for text in written]
    if len({folded(variable.name) for variable in variables}) < len(variables):
        raise AffrayError(f"{variables[0].name} is varied twice. Name another field, or leave one out.")
    return variables


def _variable(scenario: Scenario, text: str, members: Sequence[MemberNumbers]) -> Variable:
    known = {each.path(words): value for each in members for words, value in each.values.items()}
    path, equals, spans = text.rpartition("=") if "=" in text else (text, "", "")
    name = next((each for each in known if folded(each) == folded(path)), path.strip())
    wounds = _wounds(spans, text) if is_damage(name.rpartition(".")[2]) else None
    values = wounds or (_values(spans, text) if equals else None)
    is_worded = any(name == each.path(words) for each in members for words in each.worded)
    is_wound = bool(wounds) or any(name == each.path(words) for each in members for words in each.wounding)
    if values and not takes_a_sign(name.split(".")) and _are_changes(spans, text):
        if name not in known:
            raise AffrayError(f"--vary {text}: {name!r} has no value to change. {_listing(known, name)}")
        values = _severities(known[name], values, text) if is_worded else [known[name] + each for each in values]
    if name in known:
        variable = Variable(name, values or (), known[name], is_wound=is_wound)
        variable = variable if values else _widened(scenario, variable)
    elif (
        values
        and not folded(name).endswith("name")
        and _can_be(scenario, {name: values[-1]})
        and _can_be(scenario, {name: values[0]})
    ):
        variable = Variable(name, values, None, is_wound=is_wound)
    else:
        nearest = get_close_matches(name, known, n=1, cutoff=0.75)
        hint = f" Did you mean {nearest[0]!r}?" if nearest else _why_not(scenario, name, values)
        raise AffrayError(f"--vary {text}: {name!r} is no figure that can be varied.{hint} {_listing(known, name)}")
    low, high = (
        changed(scenario, Changes(figures=variable.assignments(variable.values[end]))).setup for end in (0, -1)
    )
    if low == high and len(variable.values) > 1:
        advice = " Each attack has its own damage." if folded(name).endswith(".damage") else ""
        others = {each: value for each, value in known.items() if each != name}
        raise AffrayError(f"--vary {text}: this changes nothing in the fight.{advice} {_listing(others, name)}")
    return variable


def _why_not(scenario: Scenario, path: str, values: Sequence[int] | None) -> str:
    try:
        for value in (values[0], values[-1]) if values else ():
            changed(scenario, Changes(figures={path: value}))
    except ScenarioError as error:
        return f" ({error})"
    return "" if values else f" If it is one, give its range. {_FORMS}"


def _listing(known: Mapping[str, int], wanted: str) -> str:
    """Those of the member that was named, or else each member's main ones."""
    start = folded(".".join(wanted.split(".")[:2]) + ".")
    paths = [each for each in known if folded(each).startswith(start)]
    if not paths:
        main = [each for each in known if each.rpartition(".")[2] in (*_MAIN, "might") and ".phases." not in each]
        paths = sorted(main, key=lambda each: not folded(each).startswith(folded(wanted.partition(".")[0] + ".")))
    return f"There are: {', '.join(paths[:_LISTED])}{', ...' if len(paths) > _LISTED else ''}."


def _values(spans: str, text: str) -> list[int]:
    values: set[int] = set()
    for span in spans.split(","):
        found = _RANGE.fullmatch(span.strip())
        if found is None or int(found[3] or 1) == 0:
            raise AffrayError(f"--vary {text}: {span.strip()!r} is not a range of whole numbers. {_FORMS}")
        more = range(int(found[1]), int(found[2] or found[1]) + 1, int(found[3] or 1))
        if not more:
            raise AffrayError(f"--vary {text}: a range runs upward, as in {found[2]}..{found[1]}.")
        if len(values) + len(more) > MOST_VALUES:
            raise AffrayError(f"--vary {text}: a field takes at most {MOST_VALUES:,} values.")
        values.update(more)
    return sorted(values)


def _wounds(spans: str, text: str) -> list[int] | None:
    """The points of `minor..major` or `minor wound,major wound`."""
    ranges = [[points_of_wound(end) or 0 for end in span.split("..")] for span in spans.split(",")]
    if not any(map(any, ranges)):
        return None
    if not all(all(ends) and len(ends) <= 2 and ends == sorted(ends) for ends in ranges):
        raise AffrayError(f"--vary {text}: write wounds as minor..major or minor,moderate, with no numbers among them.")
    return [points for points in _WOUND_POINTS if any(ends[0] <= points <= ends[-1] for ends in ranges)]


def _severities(points: int, changes: Sequence[int], text: str) -> list[int]:
    if wounds := [worse for by in changes if (worse := worsened(points, by))]:
        return wounds
    raise AffrayError(
        f"--vary {text}: a wound changes by severities, and none is so far from a {wound_in_words(points)}."
    )


def _are_changes(spans: str, text: str) -> bool:
    """As -2..+2 or +1,+3 are. The end of -2..2 needs no sign, and nor does 0."""
    ranges = [found for span in spans.split(",") if (found := _RANGE.fullmatch(span.strip()))]
    signed = [each for each in ranges if "+" in each[0] or each[1][0] == "-"]
    numbers = [number for each in ranges for number in (each[1], each[1][0] != "-" and each[2]) if number]
    if signed and any(number[0] not in "+-" and int(number) for number in numbers):
        raise AffrayError(f"--vary {text}: a number with a sign is a change, and one with none a value. Use one kind.")
    return bool(signed)


def _can_be(scenario: Scenario, figures: Mapping[str, int]) -> bool:
    try:
        changed(scenario, Changes(figures=figures))
    except ScenarioError:
        return False
    return True


def _widened(scenario: Scenario, variable: Variable) -> Variable:
    """With a generous range around its own value, as far as the scenario stays playable."""
    now = variable.written or 0
    if variable.is_wound:
        return replace(variable, values=[worse for by in range(-2, 3) if (worse := worsened(now, by))])
    word = variable.name.rpartition(".")[2]
    tops = {"level": max(10, now + 2), "armor": now + 6, "count": max(3 * now, now + 8), "damage": 2 * now + 12}
    floor = 0 if word in ("armor", "minor") or ".wounded." in variable.name or now == 0 else 1

    def fails(value: int) -> bool:
        return not _can_be(scenario, variable.assignments(value))

    def reach(values: range) -> int:
        # At a low level, rounding may make two phases begin at once, and at a lower one not.
        if word == "level" and values.step < 0:
            return next((at for at, value in enumerate(values) if fails(value)), len(values))
        return bisect_left(values, True, key=fails)

    top = tops.get(word, max(5 * now, now + 40) if word == "health" else 2 * now + 6)
    low, high = now - reach(range(now - 1, floor - 1, -1)), now + reach(range(now + 1, top + 1))
    return replace(variable, values=range(low, high + 1))


def monsters(scenario: Scenario, name: str | None) -> list[MemberNumbers]:
    """The NPCs who stand against the judged team, or the one of that name."""
    party = team_named(scenario.setup, None)
    found = [each for each in member_numbers(scenario) if each.team != party and isinstance(each.entry, NpcEntry)]
    if not found:
        raise AffrayError(f"no NPC is written among those who fight {party!r}, so there is no monster to study.")
    if name is None:
        return [each for each in found if each.entry.arrives != "summoned"] or found
    chosen = known_name(name, [each.group for each in found], Scalar("--monster", ""), "monster")
    return [each for each in found if each.group == chosen]


def stats_of(monster: MemberNumbers) -> Iterator[tuple[str, Variable]]:
    """Each under its plain name, and with no range yet. Each moves for all of the monster's attacks and phases."""
    values = monster.values
    assert isinstance(monster.entry, NpcEntry)

    def together(paths: Sequence[Path]) -> Variable:
        others = {monster.path(each): values[each] for each in paths[1:]}
        return Variable(monster.path(paths[0]), (), values[paths[0]], others, paths[0] in monster.wounding)

    def in_every_phase(*words: str) -> list[Path]:
        return [words, *(each for each in values if each[0] == "phases" and each[2:] == words)]

    def of_attacks(word: str) -> list[Path]:
        kinds = (("attacks",), ("abilities",))
        return [each for each, n in values.items() if each[-1] == word and each[-3:-2] in kinds and n > 0]

    blows = [each for each in of_attacks("damage") if "summon" not in each and "followers" not in each]
    if monster.entry.attacks is None:
        blows = [each for each in values if each[-1] == "damage" and each[:-2] in ((), ("phases",))] + blows
    # The first leads the others, and a moderate wound can lead them both ways.
    wounds = sorted(
        (each for each in blows if each in monster.wounding),
        key=lambda each: (MODERATE, MINOR, MAJOR).index(severity_of(values[each])),
    )
    aims = [each for task in ("attack", "melee", "ranged") for each in in_every_phase("levels", task) if each in values]
    stats: dict[str, Sequence[Path]] = {
        **{word: [(word,)] for word in _MAIN},
        **{word: in_every_phase(word) for word in ("health", "armor")},
        "damage": wounds or blows,
        "pool damage": [each for each in blows if wounds and each not in wounds],
        "attack level": [*aims, *(each for each in of_attacks("level") if len(each) == 3)],
        "speed defense level": in_every_phase("levels", "speed defense"),
    }
    for word, paths in stats.items():
        if paths and all(each in values for each in paths):
            yield word, together(paths)


def value_in_words(value: int, *, is_wound: bool) -> str:
    if not is_wound or value <= 0:
        return str(value)
    return wound_in_words(value) if value in _WOUND_POINTS else f"{value} ({wound_in_words(value)})"


def stat_in_words(stat: str) -> str:
    """The game gives these a capital."""
    return stat.capitalize() if stat in ("armor", "speed defense level") else stat


def usual_variables(scenario: Scenario, monster: MemberNumbers) -> dict[str, Variable]:
    usual = (*_MAIN, "pool damage")
    return {word: _widened(scenario, variable) for word, variable in stats_of(monster) if word in usual}
