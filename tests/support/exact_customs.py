"""The exact odds of a duel of `basic` agents under either ruleset and the options that bear on plain blows.

Like `exact`, it is written from the rules alone. A state is (pools, health, the PC's Armor, the foe's Armor).
"""

from collections import Counter
from functools import cache
from itertools import product

from exact import STATS, WEIGHTS, _Duel

FACES = range(1, 21)


def _kept(lean):
    pairs = Counter(a if lean == 0 else max(a, b) if lean > 0 else min(a, b) for a, b in product(FACES, FACES))
    return [(count / 400, die) for die, count in pairs.items()]


def _less(pools, first, points):
    left = list(pools)
    for pool in (first, 0, 1, 2):
        taken = min(points, left[pool])
        left[pool], points = left[pool] - taken, points - taken
    return tuple(left)


class _Customs(_Duel):
    def __init__(self, scenario):
        super().__init__(scenario)
        self.options, self.bids = scenario.get("options", ()), scenario.get("rules") == "streamlined"
        self.start = (*self.start, self.worn or self.hero.get("armor", 0), self.foe.get("armor", 0))

    def kinds(self, weapon):
        return weapon.get("kind", ()) if "weapon-distinctions" in self.options else ()

    def affords(self, pools, stat, levels):
        if self.bids:
            return pools[stat] > levels
        return levels <= self.score and pools[stat] > self.price(pools, stat, levels)

    def rolls(self, level, steps, lean, pools, stat, paid_for, is_initiative=False):
        """Each outcome's chance, die (None if it has no special result), grade and pools. The grade is 0, 1 or 2."""
        if not self.bids:
            for chance, die, success, left in self.faces(level - steps - lean, pools, stat, paid_for):
                short_by = 3 * (level - steps - lean) - 20
                if die == 20 and 0 < short_by <= 6 and "major-d6" in self.options and 0 not in pools:
                    yield from ((chance / 6, None, 2 * (d6 >= short_by), left) for d6 in range(1, 7))
                else:
                    yield chance, die, 2 * success, left
            return
        bonus = steps + self.hero.get("edge", {}).get(STATS[stat], 0)
        trinary = "trinary" in self.options and not is_initiative
        upper, lower = (level + 11, level + 1) if trinary else (level + 10, level + 10)
        paid = _less(pools, stat, paid_for)
        if bonus + 1 >= upper:
            yield 1.0, None, 2, paid
            return
        for chance, die in _kept(lean - (pools[stat] == 0)):
            grade = 0 if die == 1 else 2 if die == 20 or die + bonus >= upper else int(die + bonus >= lower)
            yield chance, die, grade, paid if grade else pools

    def through(self, weapon, damage, seen, armor, counts):
        """The damage dealt, and the Armor that is left."""
        kinds = self.kinds(weapon)
        damage += ("slashing" in kinds) * (-1 if armor else 1) - ("crushing" in kinds and not armor)
        damage += ("stabbing" in kinds and seen is not None) and (seen >= 17) - (seen <= 5)
        stopped = max(0, armor - ("crushing" in kinds)) * counts
        return max(0, damage - stopped), armor - (self.bids and 0 < damage <= stopped)

    def hero_hits(self, state, die, more, was_hale):
        pools, health, mine, theirs = state
        least = 17 if not self.bids or "special-rolls" in self.options else 20
        special = 0 if die is None or die < least else die - 16 if was_hale or self.bids else 1
        usual = 2 * WEIGHTS[self.weapon["weight"]]
        bases = range(1, 2 * usual + 1) if "damage-dice" in self.options else [usual]
        for base in bases:
            dealt, armor = self.through(self.weapon, base + special + more, die, theirs, True)
            yield 1 / len(bases), (pools, max(0, health - dealt), mine, armor)

    def foe_hits(self, state, die):
        pools, health, mine, theirs = state
        kind = self.claw.get("type", "might")
        damage, seen = self.claw["damage"] + 2 * (die == 1), die and 21 - die
        dealt, armor = self.through(self.claw, damage, seen, mine, kind == "might")
        return _less(pools, STATS.index(kind) if kind in STATS else 0, dealt), health, armor, theirs

    def at_bay(self, weapon, other, is_ranged, other_is_ranged):
        holds_off = "reaching" in self.kinds(other) and not other_is_ranged
        return holds_off and not is_ranged and "reaching" not in self.kinds(weapon)

    def attack(self, state):
        pools, stat, weapon = state[0], self.attack_stat, self.weapon
        to_hit, more = (self.plan.get(each, 0) for each in ("attack", "damage"))
        to_hit, more = (to_hit, more) if self.affords(pools, stat, to_hit + more) else (0, 0)
        steps = to_hit + self.skill(weapon["name"]) + (weapon["weight"] == "light" and not self.bids)
        steps -= self.at_bay(weapon, self.claw, self.ranged, False)
        after = Counter()
        for chance, die, grade, left in self.rolls(
            self.level("speed defense"), steps, self.ranged, pools, stat, to_hit + more
        ):
            paid = (left, *state[1:])
            hits = self.hero_hits(paid, die, more * (1 if self.bids else 3), 0 not in pools)
            for share, end in hits if grade else [(1.0, paid)]:
                after[self.foe_hits(end, die) if grade < 2 and "trinary" in self.options else end] += chance * share
        return after

    def defend(self, state):
        pools, stat = state[0], STATS.index(self.defense)
        levels = self.plan.get("defense", 0)
        levels *= self.affords(pools, stat, levels)
        steps = levels + self.skill(f"{self.defense} defense") + self.at_bay(self.claw, self.weapon, False, self.ranged)
        shield = self.defense == "speed" and self.hero.get("shield", False)
        after = Counter()
        for chance, die, grade, left in self.rolls(self.level("attack"), steps, shield, pools, stat, levels):
            struck = (left, *state[1:]) if grade == 2 else self.foe_hits((left, *state[1:]), die)
            answers = grade and "trinary" in self.options
            for share, end in self.hero_hits(struck, die, 0, True) if answers else [(1.0, struck)]:
                after[end] += chance * share
        return after

    def chance_to_go_first(self):
        if not self.bids:
            return super().chance_to_go_first()
        rolls = self.rolls(self.level("initiative"), self.skill("initiative"), 0, self.start[0], 1, 0, True)
        return sum(chance for chance, _, grade, _ in rolls if grade)


def _is_over(state):
    return state[1] == 0 or state[0].count(0) >= 2


def solve_customs(scenario):
    """(The PC's chance to win, the mean rounds)."""
    duel = _Customs(scenario)

    @cache
    def from_round(state, turns):
        ends = {state: 1.0}
        for turn in turns:
            before, ends = ends, Counter()
            for middle, chance in before.items():
                for end, then in ({middle: 1.0} if _is_over(middle) else turn(middle)).items():
                    ends[end] += chance * then
        moves_on = 1 - ends.pop(state, 0.0)
        win, rounds = 0.0, 1.0
        for end, chance in ends.items():
            later = (end[1] == 0 and end[0].count(0) < 2, 0) if _is_over(end) else from_round(end, turns)
            win, rounds = win + chance * later[0], rounds + chance * later[1]
        return win / moves_on, rounds / moves_on

    attack, defend, early = cache(duel.attack), cache(duel.defend), duel.chance_to_go_first()
    # A foe that has been in a clash does not also attack.
    first = from_round(duel.start, (attack,) if "trinary" in duel.options else (attack, defend))
    return tuple(
        early * a + (1 - early) * b for a, b in zip(first, from_round(duel.start, (defend, attack)), strict=True)
    )
