"""The exact odds of a duel between one PC and one NPC in one zone.

Written from the rules alone: it imports nothing from Affray, and reads the scenario's raw data.
"""

from collections import Counter
from functools import cache

STATS = ("might", "speed", "intellect")
WEIGHTS = {"light": 1, "medium": 2, "heavy": 3}
TRAINING = {"trained": 1, "specialized": 2, "inability": -1}


class _Duel:
    """A state is (pools, health). A turn gives the chance of each state that may follow."""

    def __init__(self, scenario):
        party, foes = scenario["teams"].values()
        (self.hero,), (self.foe,) = party["members"], foes["members"]
        self.plan = party.get("agent") if isinstance(party.get("agent"), dict) else {}
        (self.weapon,), (self.claw,) = self.hero["attacks"], self.foe["attacks"]
        self.score = self.hero.get("effort", 1)
        self.worn = WEIGHTS.get(self.hero.get("armor"), 0)
        self.ranged = "range" in self.weapon
        self.attack_stat = STATS.index(self.weapon.get("stat", "speed" if self.ranged else "might"))
        self.defense = self.claw.get("defense", "speed")
        self.start = tuple(self.hero[stat] for stat in STATS), self.foe["health"]

    def level(self, task):
        return self.foe.get("levels", {}).get(task, self.foe["level"])

    def skill(self, name):
        return TRAINING.get(self.hero.get("skills", {}).get(name), 0)

    def price(self, pools, stat, levels):
        each = 2 + (0 in pools) + (max(0, self.worn - self.hero.get("armor_practice", 0)) if stat == 1 else 0)
        return max(0, 1 + each * levels - self.hero.get("edge", {}).get(STATS[stat], 0)) if levels else 0

    def faces(self, difficulty, pools, stat, levels):
        """Each outcome's chance, die, success and pools after paying. With no roll the die is None."""
        paid = tuple(points - self.price(pools, stat, levels) * (n == stat) for n, points in enumerate(pools))
        if difficulty <= 0:
            return [(1.0, None, True, paid)]
        return [(0.05, die, die >= 3 * difficulty, pools if die == 20 else paid) for die in range(1, 21)]

    def hero_turn(self, pools, health, to_hit, on_damage):
        weapon = self.weapon
        ease = (weapon["weight"] == "light") + self.ranged + self.skill(weapon["name"]) + to_hit
        damage = 2 * WEIGHTS[weapon["weight"]] + 3 * on_damage
        after = Counter()
        for chance, die, hit, left in self.faces(
            self.level("speed defense") - ease, pools, self.attack_stat, to_hit + on_damage
        ):
            bonus = 0 if die is None or die < 17 else 1 if 0 in pools else die - 16
            dealt = max(0, damage + bonus - self.foe.get("armor", 0)) if hit else 0
            after[left, max(0, health - dealt)] += chance
        return after

    def foe_turn(self, pools, health, levels):
        kind = self.claw.get("type", "might")
        armor = (self.worn or self.hero.get("armor", 0)) * (kind == "might")
        ease = (
            levels
            + self.skill(f"{self.defense} defense")
            + (self.defense == "speed" and self.hero.get("shield", False))
        )
        after = Counter()
        for chance, die, safe, left in self.faces(
            self.level("attack") - ease, pools, STATS.index(self.defense), levels
        ):
            damage = 0 if safe else max(0, self.claw["damage"] + 2 * (die == 1) - armor)
            left = list(left)
            for pool in (STATS.index(kind) if kind in STATS else 0, 0, 1, 2):
                taken = min(damage, left[pool])
                left[pool] -= taken
                damage -= taken
            after[tuple(left), health] += chance
        return after

    def chance_to_go_first(self):
        difficulty = self.level("initiative") - self.skill("initiative")
        return 1.0 if difficulty <= 0 else max(0, 20 - 3 * difficulty) / 20


def _is_over(pools, health):
    return health == 0 or pools.count(0) >= 2


def solve(scenario):
    """Both played by `basic`: (the PC's chance to win, the mean rounds). The round limit is taken never to be met."""
    duel = _Duel(scenario)
    attack, damage, defense = (duel.plan.get(roll, 0) for roll in ("attack", "damage", "defense"))

    def affords(pools, stat, levels):
        return levels <= duel.score and pools[stat] > duel.price(pools, stat, levels)

    def hero_turn(pools, health):
        tries = affords(pools, duel.attack_stat, attack + damage)
        return duel.hero_turn(pools, health, attack * tries, damage * tries)

    def foe_turn(pools, health):
        return duel.foe_turn(pools, health, defense * affords(pools, STATS.index(duel.defense), defense))

    @cache
    def from_round(state, first, second):
        ends = Counter()
        for middle, chance in first(*state).items():
            for end, then in ({middle: 1.0} if _is_over(*middle) else second(*middle)).items():
                ends[end] += chance * then
        # A round that changes nothing is simply played again.
        moves_on = 1 - ends.pop(state, 0.0)
        win, rounds = 0.0, 1.0
        for end, chance in ends.items():
            later = (end[1] == 0, 0) if _is_over(*end) else from_round(end, first, second)
            win += chance * later[0]
            rounds += chance * later[1]
        return win / moves_on, rounds / moves_on

    early = duel.chance_to_go_first()
    first, second = from_round(duel.start, hero_turn, foe_turn), from_round(duel.start, foe_turn, hero_turn)
    return tuple(early * a + (1 - early) * b for a, b in zip(first, second, strict=True))


def solve_perfect(scenario):
    """The PC's chance to win with the best Effort on every attack and defense, and nothing else."""
    duel = _Duel(scenario)

    def affordable(pools, stat):
        return [levels for levels in range(duel.score + 1) if duel.price(pools, stat, levels) <= pools[stat]]

    def split(state, after, whose_turn):
        """The chance that nothing changes, and what all the rest comes to."""
        return after.pop(state, 0.0), sum(chance * values(end)[whose_turn] for end, chance in after.items())

    @cache
    def values(state):
        """With the PC to act, and with the foe."""
        if _is_over(*state):
            return (float(state[1] == 0 and state[0].count(0) < 2),) * 2
        attacks = [
            split(state, duel.hero_turn(*state, levels - on_damage, on_damage), 1)
            for levels in affordable(state[0], duel.attack_stat)
            for on_damage in range(levels + 1)
        ]
        defenses = [split(state, duel.foe_turn(*state, n), 0) for n in affordable(state[0], STATS.index(duel.defense))]
        mine = max((a + idle * d) / max(1e-12, 1 - idle * safe) for idle, a in attacks for safe, d in defenses)
        return mine, max(d + safe * mine for safe, d in defenses)

    early = duel.chance_to_go_first()
    return early * values(duel.start)[0] + (1 - early) * values(duel.start)[1]
