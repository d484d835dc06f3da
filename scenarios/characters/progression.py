"""What XP buys under each ruleset (E2 and G8), and what else a ruleset changes about a sheet."""

from collections import Counter
from collections.abc import Iterable
from typing import ClassVar

from affray.engine.base.errors import suggest
from affray.engine.base.terms import MOST_EFFORT, STATS
from affray.scenarios.characters import catalog
from affray.scenarios.characters.advancement import Advance, Career, ability_trained_by, is_mastered
from affray.scenarios.characters.draft import MOST_EDGE, SheetDraft
from affray.scenarios.characters.request import Request, named_choice
from affray.scenarios.characters.shelves import Data
from affray.scenarios.document.nodes import Node, folded

BENEFITS = ("pools", "edge", "effort", "skill")
_SHORT_TERM_XP, _FAMILIARITY_XP, _MOST_TIER = 2, 3, 20
_USUAL_UPGRADES = ("edge", "pools", "ability", "skill")


class Progression:
    """The core rules', and so what any other ruleset leaves alone. One is made for each character."""

    price: ClassVar[int] = 4
    per_tier: ClassVar[int] = len(BENEFITS)
    others: ClassVar[tuple[str, ...]] = ("armor", "recovery", "ability")  # what may take the place of a benefit
    trains_abilities: ClassVar[bool] = True
    armor_has_a_cost: ClassVar[bool] = True
    limits_cyphers: ClassVar[bool] = True
    lacks: ClassVar[tuple[str, ...]] = ()  # figures of a sheet

    def __init__(self) -> None:
        self.warnings: list[tuple[str, str]] = []  # each with the key that it is about

    def ignored(self) -> set[str]:
        """The abilities that do nothing under these rules."""
        return set()

    def fitted(self, request: Request) -> Request:
        """Less what these rules have no place for, other than advances."""
        return request

    def buys_from_the_focus(self, written: str) -> bool:
        """Whether an advance may buy this ability of the focus."""
        return True

    def plan(self, request: Request) -> Career:
        if len(request.on_credit) > 1:
            raise request.at("on_credit").error(
                f"a character may start at most {self.price} XP in debt, which is one skill."
            )
        short_term = len(request.short_term_skills) + len(request.short_term_abilities)
        spent = _SHORT_TERM_XP * short_term + _FAMILIARITY_XP * len(request.familiarities)
        # One that is past the first tier has paid its debt, which comes before any benefit.
        owed = self.price * len(request.on_credit) if request.tier == 1 else 0
        left = request.earned_xp - spent - owed
        if left < -owed:
            raise request.at("earned_xp").error(
                f"a short-term skill or ability costs {_SHORT_TERM_XP} XP and a familiarity {_FAMILIARITY_XP}: "
                f"these come to {spent}, and the character has earned {request.earned_xp}."
            )
        bought = max(0, left) // self.price
        benefits = self.per_tier * (request.tier - 1) + bought
        career = Career(benefits, left - self.price * bought, self.per_tier, self.trains_abilities)
        if career.tier > _MOST_TIER:
            raise request.at("earned_xp").error(
                f"that would make tier {career.tier}, and Affray goes up to {_MOST_TIER}."
            )
        wanted = [(folded(kind), detail) for kind, detail in map(named_choice, request.advances)]
        for kind, _ in wanted:
            if kind not in (*BENEFITS, *self.others):
                raise request.at("advances").error(
                    f"there is no advance {kind!r}.", suggest(kind, (*BENEFITS, *self.others))
                )
        career.wanted = self._afforded(wanted, benefits, request.at("advances"), in_debt=owed > 0)
        return career

    def _afforded(self, wanted: list[Advance], benefits: int, node: Node, *, in_debt: bool) -> list[Advance]:
        if len(wanted) > benefits:
            reason = "a debt is paid before any benefit" if in_debt else "each costs 4 XP, and four make a tier"
            raise node.error(f"this character has bought {benefits} advances, not {len(wanted)}: {reason}.")
        return wanted

    def advances_in(self, career: Career, tier: int, draft: SheetDraft, node: Node) -> Iterable[Advance]:
        """Those bought on the way from this tier to the next: the user's, and then the usual ones."""
        advances = career.wanted_at(tier)
        spent = [kind for kind in ("effort", "edge") if _is_at_its_limit(draft, kind)]
        kinds = Counter(kind for kind, _ in advances)
        if kinds["effort"] and "effort" in spent:
            raise node.error(f"Effort stops at {MOST_EFFORT}.", f"Take a skill, or one of: {', '.join(self.others)}.")
        if twice := [kind for kind in BENEFITS[:3] if kinds[kind] > 1]:
            raise node.error(f"each benefit is bought once a tier, and tier {tier} has {twice[0]!r} twice.")
        replacing = sum(kinds[kind] for kind in self.others) + max(0, kinds["skill"] - 1)
        if max(replacing, kinds["skill"]) > 1 + len(spent):
            raise node.error(
                f"a tier is one each of {', '.join(BENEFITS)}, of which only one may be replaced by "
                f"{' or '.join(self.others)}.",
                f"Tier {tier} has: {', '.join(kind for kind, _ in advances)}.",
            )
        usual = [kind for kind in ("effort", "edge", "pools", "skill") if not kinds[kind] and kind not in spent]
        return [*advances, *((kind, None) for kind in (*usual, "recovery", "skill"))][: career.due_at(tier)]

    def first_effort(self, tier: int) -> int:
        """The score of a character that is to reach this tier, before any advance."""
        return 1


class Streamlined(Progression):
    """Any three upgrades make a tier. What was written for the core rules gets a warning, so one file serves both."""

    price = 5
    per_tier = 3
    trains_abilities = False
    armor_has_a_cost = False
    limits_cyphers = False
    lacks = ("effort", "armor_practice")

    def ignored(self) -> set[str]:
        # Only these are read, and a test holds that no other ability is of the kind.
        entries = {name: catalog.raw_ability(name) for name in catalog.every_ability() if "Armor" in name}
        return {name for name, raw in entries.items() if only_eases_armor(raw)}

    def fitted(self, request: Request) -> Request:
        for key in ("short_term_skills", "short_term_abilities", "familiarities"):
            for each in getattr(request, key):
                self._warn(key, each, "XP buys only rerolls and upgrades", "It is left out, and costs nothing.")
        choose = [each for each in request.choose if self._keeps("choose", each, "The builder chooses instead.")]
        trades = {
            old: new
            for old, new in request.trade_ability.items()
            if self._keeps("trade_ability", new, "There is no trade.")
        }
        credit = []
        for each in request.on_credit:
            if reason := self._objection(("skill", each)):
                self._warn("on_credit", each, reason, "It is left out, with its debt.")
            else:
                credit.append(each)
        return request.changed(
            player_intrusions=False,
            short_term_skills=(),
            short_term_abilities=(),
            familiarities=(),
            choose=tuple(choose),
            trade_ability=trades,
            on_credit=tuple(credit),
        )

    def buys_from_the_focus(self, written: str) -> bool:
        self._warn("advances", written, "an upgrade buys only an ability of the type", "The builder chooses instead.")
        return False

    def _keeps(self, key: str, ability: str, instead: str) -> bool:
        if reason := self._objection(("ability", ability)):
            self._warn(key, ability, reason, instead)
        return reason is None

    def _objection(self, advance: Advance) -> str | None:
        kind, detail = advance
        if kind == "ability" and detail and catalog.index("abilities").find(named_choice(detail)[0]) in self.ignored():
            kind = "armor"
        if kind == "skill" and detail and ability_trained_by(detail):
            return "only a non-combat skill can be bought"
        return {
            "effort": "there is no Effort score",
            "armor": "armor has no cost to lessen",
            "recovery": "no upgrade adds to recovery",
        }.get(kind)

    def _warn(self, key: str, written: str, reason: str, instead: str) -> None:
        self.warnings.append((key, f"{written!r} is passed over by the streamlined rules, where {reason}. {instead}"))

    def _afforded(self, wanted: list[Advance], benefits: int, node: Node, *, in_debt: bool) -> list[Advance]:
        kept = list(wanted)
        # Only one of each core tier's four gives way, so that no ability slips below the tier that offers it.
        for start in reversed(range(0, len(wanted), Progression.per_tier)):
            for place, each in enumerate(wanted[start : start + Progression.per_tier], start):
                if len(kept) > benefits and (reason := self._objection(each)):
                    self._warn("advances", _as_written(kept.pop(place)), reason, "It is left out.")
                    break
        price = "a debt is paid before any upgrade" if in_debt else "an upgrade costs 5 XP and three make a tier"
        for each in kept[benefits:]:
            self._warn("advances", _as_written(each), price, f"It is left out: this character has bought {benefits}.")
        return kept[:benefits]

    def advances_in(self, career: Career, tier: int, draft: SheetDraft, node: Node) -> Iterable[Advance]:
        """One at a time, since each is judged by the sheet as the last one left it."""
        asked = career.wanted_at(tier)
        taken = {each[0] for each in asked if not self._objection(each)}
        for each in [*asked, *[None] * (career.due_at(tier) - len(asked))]:
            reason = each and (self._objection(each) or _maxed_out(draft, each))
            if each and not reason:
                yield each
                continue
            usual = next((k for k in _USUAL_UPGRADES if k not in taken and not _maxed_out(draft, (k, None))), "pools")
            taken.add(usual)
            if each and reason:
                self._warn("advances", _as_written(each), reason, f"The usual upgrade, {usual!r}, takes its place.")
            yield usual, None

    def first_effort(self, tier: int) -> int:
        # It sizes the abilities whose level limit Effort raises, and is not written on the sheet.
        return min(tier, MOST_EFFORT)


PROGRESSIONS: dict[str, type[Progression]] = {"core": Progression, "streamlined": Streamlined}


def only_eases_armor(raw: Data) -> bool:
    return "armor_practice" in raw and raw.keys() <= {"armor_practice", "worth", "requires", "unmodelled"}


def _is_at_its_limit(draft: SheetDraft, kind: str) -> bool:
    return draft.effort >= MOST_EFFORT if kind == "effort" else all(draft.edge_in(stat) >= MOST_EDGE for stat in STATS)


def _maxed_out(draft: SheetDraft, advance: Advance) -> str | None:
    """The usual upgrades are not the core rules', and may have reached a limit before the user's own does."""
    kind, detail = advance
    stats = STATS if detail is None else [folded(detail)]
    if kind == "edge" and all(draft.edge_in(stat) >= MOST_EDGE for stat in stats):
        return f"this character has an Edge of {MOST_EDGE} by then"
    if kind == "skill" and detail and is_mastered(draft, folded(detail)):
        return "this character is an expert in it by then"
    return None


def _as_written(advance: Advance) -> str:
    return ": ".join(filter(None, advance))
