"""A character's life, a tier at a time: the abilities that it picks and the advances that it buys."""

from collections import defaultdict
from itertools import cycle

from affray.engine.base.terms import WEAPON_DAMAGE
from affray.scenarios.characters import picks
from affray.scenarios.characters.advancement import Career, advance
from affray.scenarios.characters.catalog import Section
from affray.scenarios.characters.cypher_2026.catalog import CATALOG, core
from affray.scenarios.characters.cypher_2026.picks import Pick, Picker, Wish
from affray.scenarios.characters.cypher_2026.schedule import GENRE_EVERY, Schedule
from affray.scenarios.characters.cypher_2026.sentence import REAL_WORLD
from affray.scenarios.characters.cypher_2026.skills import Draft2026, learn, starting_skills
from affray.scenarios.characters.growing import named_under
from affray.scenarios.characters.holdings import Held
from affray.scenarios.characters.options import option_taken
from affray.scenarios.characters.progression import Progression
from affray.scenarios.characters.request import named_choice
from affray.scenarios.document.names import NameIndex

_FREE_USE = {"armor": "freely_uses_armor", "weapons": "practiced"}


class Progression2026(Progression):
    others = ("recovery", "focus", "armor", "weapons", "genre")


class Life:
    def __init__(self, draft: Draft2026, career: Career, schedule: Schedule) -> None:
        self.draft, self.career, self.schedule, self.request = draft, career, schedule, schedule.request
        self.told: dict[str, list[str]] = defaultdict(list)
        self.gifts = named_under("granted", self.request, CATALOG)
        preferred = [name for name, _ in named_under("prefer", self.request, CATALOG)]
        self.picker = Picker(list(schedule.picks(career)), preferred, {name for name, _ in self.gifts})
        self.to_come: dict[str, str | None] = dict.fromkeys(schedule.kind["abilities"])  # each with its choice
        self.for_fighting = cycle((True, self.request.taste == "combat"))

    def live(self) -> dict[str, list[str]]:
        """Gives the choices made, in words."""
        self.draft.tier_so_far = 1
        self._begin()
        for tier in range(1, self.career.tier + 1):
            self.draft.tier_so_far = tier
            for pick in [each for each in self.picker.ahead if each.tier == tier and not each.is_bought]:
                self.told[f"tier {tier}, {pick.source}"] += self._take(pick)
            if tier == 1:
                self._take_from_the_type(list(self.to_come))
                self.told["skills"] = starting_skills(self.draft, self.schedule.sentence, self.request)
            if self.schedule.sentence.genre == REAL_WORLD and tier % GENRE_EVERY == 0:
                self.told[f"tier {tier}, {REAL_WORLD}"] += [self._buy("skill", None, tier)]
            self._advance(tier)
        gifts = [picks.hold(self.draft, *each, self.request.at("granted"), is_granted=True) for each in self.gifts]
        return self.told | {"granted": [str(each) for each in gifts if each]}

    def _begin(self) -> None:
        """An ability of the type that has a choice to make waits until it can choose among the focus's."""
        traits, node = self._traits(), self.request.at("choose")
        choices: dict[str, str | None] = {}
        wishes: list[Wish] = []
        for written, choice in map(named_choice, self.request.choose):
            name = NameIndex(traits).find(written) or CATALOG.find("abilities", written, node)
            if (name in traits or name in self.to_come) and name not in choices:
                choices[name] = choice
            else:
                wishes.append((name, choice))
        self.to_come = {name: choices.get(name) for name in self.to_come}
        self.picker.promise(wishes, frozenset(self.to_come), node, self.request.at("advances"))
        for name, shelf in traits.items():
            raw = CATALOG.section(shelf)[name]
            choice = option_taken(self.draft, name, raw, choices.get(name), node)
            self.told[shelf] += [str(picks.take(self.draft, Held(name, raw, choice, is_ability=False), node))]
        self._take_from_the_type([name for name in self.to_come if "options" not in CATALOG.raw_ability(name)])

    def _traits(self) -> dict[str, Section]:
        """Its descriptors and its species."""
        sentence = self.schedule.sentence
        descriptors = list(sentence.descriptors)
        if sentence.species and CATALOG.section("species")[sentence.species].get("second_descriptor"):
            usual = [each for each in core()["usual descriptors"][self.draft.favoured[0]] if each not in descriptors]
            descriptors += usual[: len(descriptors) < 2]
        traits: dict[str, Section] = dict.fromkeys(descriptors, "descriptors")
        return traits | ({sentence.species: "species"} if sentence.species else {})

    def _take_from_the_type(self, names: list[str]) -> None:
        for name in names:
            held = picks.hold(self.draft, name, self.to_come.pop(name), self.request.at("choose"), is_granted=True)
            self.told[f"tier 1, {self.schedule.sentence.noun}"] += [str(held or name)]

    def _take(self, pick: Pick) -> list[str]:
        node = self.request.at("advances" if pick.wish else "choose")
        held = self.picker.take(self.draft, pick, node, for_fighting=next(self.for_fighting), to_come=set(self.to_come))
        return [str(held)] if held else []

    def _advance(self, tier: int) -> None:
        asked = len(self.career.wanted_at(tier))
        advances = list(Progression2026().advances_in(self.career, tier, self.draft, self.request.at("advances")))
        # No skill in attack or defense can be had yet, so one who lives to fight takes more of its focus.
        wants_more = tier == 1 and self.request.taste == "combat" and self.schedule.foci()
        may_replace = not any(sort in Progression2026.others for sort, _ in advances)
        for place, (sort, detail) in enumerate(advances):
            if wants_more and may_replace and place >= asked and sort == "skill":
                bought = self._take(self.schedule.bought("focus", None, tier))
            elif sort in ("focus", "genre"):
                bought = self._take(next(each for each in self.picker.ahead if each.is_bought)) or ["no ability left"]
            else:
                bought = []
            self.told[f"tier {tier}, advances"] += bought or [self._buy(sort, detail, tier)]

    def _buy(self, sort: str, detail: str | None, tier: int) -> str:
        """Any advance but an ability. Gives it in words."""
        draft, node = self.draft, self.request.at("advances")
        if sort == "skill":
            for_fighting = tier > 1 or self.request.taste == "combat"
            return f"skill in {learn(draft, detail, node, for_fighting=for_fighting)}"
        if sort in _FREE_USE and detail is None:
            draft.held.append(Held(f"all {sort}", {_FREE_USE[sort]: list(WEAPON_DAMAGE)}, is_ability=False))
            return f"freely uses all {sort}"
        return advance(self.career, draft, sort, detail, list(draft.favoured), node)
