"""The exact odds of a duel under the 2026 edition, between one PC and one NPC in one zone, both played by `basic`.

Written from the rules alone: it imports nothing from Affray, and reads the scenario's raw data.
"""

from collections import Counter
from functools import cache
from typing import NamedTuple

STATS = ("might", "speed", "intellect")
TYPES = ("speed", "intellect")  # `might` is the type of any plain blow, and so wounds
SEVERITIES = ("minor", "moderate", "major")
MINOR, MODERATE, MAJOR = range(3)
WEIGHTS = {"light": 1, "medium": 2, "heavy": 3}
TRAINING = {"trained": 1, "specialized": 2, "expert": 3, "inability": -1}
SHIELD = (3, 2, 1)
NO_SHIELD = (0, 0, 0)


class Position(NamedTuple):
    pools: tuple
    room: tuple  # for more wounds of each severity
    shield: tuple  # likewise
    health: int

    @property
    def is_over(self):
        return self.health == 0 or self.room[MAJOR] == 0


def _severity(points):
    return MINOR if points <= 4 else MODERATE if points <= 8 else MAJOR


def _less(counts, place, amount=1):
    return tuple(count - amount * (n == place) for n, count in enumerate(counts))


def _wounded(room, severity):
    return next((_less(room, row) for row in range(severity, 3) if room[row]), room)


class _Duel:
    """Each roll is a difficulty, and a function from the die to the next position. With no roll the die is None."""

    def __init__(self, scenario):
        party, foes = scenario["teams"].values()
        (self.hero,), (self.foe,) = party["members"], foes["members"]
        self.plan = party["agent"] if isinstance(party["agent"], dict) else {}
        (self.weapon,), (self.claw,) = self.hero["attacks"], self.foe["attacks"]
        self.rows = tuple(self.hero.get("wounds", {}).get(each, 3) for each in SEVERITIES)
        shield = SHIELD if self.hero.get("shield") else NO_SHIELD
        self.start = Position(tuple(self.hero[stat] for stat in STATS), self.rows, shield, self.foe["health"])

    def level(self, task):
        return self.foe.get("levels", {}).get(task, self.foe["level"])

    def skill(self, name):
        return TRAINING.get(self.hero.get("skills", {}).get(name), 0)

    def hindrance(self, at):
        return self.rows[MAJOR] - at.room[MAJOR] + (at.room[MODERATE] == 0)

    def effort(self, at, stat, levels):
        """Whether `basic` applies these levels, and the pools after paying."""
        price = max(0, 1 + 2 * levels - self.hero.get("edge", {}).get(stat, 0))
        if 0 < levels <= self.hero.get("effort", 1) and at.pools[STATS.index(stat)] > price:
            return True, _less(at.pools, STATS.index(stat), price)
        return False, at.pools

    def initiative(self):
        return self.level("initiative") - self.skill("initiative")

    def order(self, won_initiative):
        weight = self.weapon["weight"]
        leads = weight == "light" or (weight == "medium" and won_initiative)
        return (self.attack, self.defense) if leads else (self.defense, self.attack)

    def attack(self, at):
        weapon, ranged = self.weapon, "range" in self.weapon
        to_hit, on_damage = self.plan.get("attack", 0), self.plan.get("damage", 0)
        tries, paid = self.effort(at, weapon.get("stat", "speed" if ranged else "might"), to_hit + on_damage)
        # Among this edition's circumstances there is no point-blank range.
        ease = (weapon["weight"] == "light") + self.skill(weapon["name"]) + to_hit * tries
        difficulty = self.level("speed defense") + self.hindrance(at) - ease
        damage = 2 * WEIGHTS[weapon["weight"]] + 3 * on_damage * tries - self.foe.get("armor", 0)

        def after(die):
            hits = die is None or die >= 3 * difficulty
            dealt = max(0, damage + max(0, (die or 0) - 16)) * hits
            return at._replace(pools=at.pools if die == 20 else paid, health=max(0, at.health - dealt))

        return difficulty, after

    def way_to_defend(self):
        """Its skill, its stat, and the steps by which armor eases it."""
        worn, named = WEIGHTS.get(self.hero.get("armor"), 0), self.claw.get("defense", "speed")
        if named != "speed":
            return f"{named} defense", named, 0
        if self.plan.get("defend") == "block" and self.claw.get("type") not in TYPES:
            return "block", "might", worn
        return "dodge", "speed", -worn

    def defense(self, at):
        way, stat, armor = self.way_to_defend()
        levels = self.plan.get("defense", 0)
        tries, paid = self.effort(at, stat, levels)
        difficulty = self.level("attack") + self.hindrance(at) - armor - self.skill(way) - levels * tries

        def after(die):
            now = at._replace(pools=at.pools if die == 20 else paid)
            if die is None or die >= 3 * difficulty:
                return self.blocked(now) if way == "block" else now
            now = self.struck(now)
            return now._replace(room=_wounded(now.room, MINOR)) if die == 1 and not now.is_over else now

        return difficulty, after

    def blow(self):
        damage = self.claw.get("damage", self.foe["level"])
        return SEVERITIES.index(damage.removesuffix(" wound")) if isinstance(damage, str) else _severity(damage)

    def blocked(self, at):
        if at.shield[MAJOR]:
            shield = _wounded(at.shield, self.blow())
            return at._replace(shield=shield if shield[MAJOR] else NO_SHIELD)
        return at if self.blow() == MINOR else at._replace(room=_wounded(at.room, self.blow() - 1))

    def struck(self, at):
        if self.claw.get("type") not in TYPES:
            return at._replace(room=_wounded(at.room, self.blow()))
        pool, points = STATS.index(self.claw["type"]), self.claw.get("damage", self.foe["level"])
        held = min(points, at.pools[pool])
        room = _wounded(at.room, _severity(points - held)) if points > held else at.room
        return at._replace(pools=_less(at.pools, pool, held), room=room)


def solve_wounds(scenario):
    """(The PC's chance to win, the mean rounds). The round limit is taken never to be met."""
    duel = _Duel(scenario)

    @cache
    def chances(roll, at):
        if at.is_over:
            return {at: 1.0}
        difficulty, after = roll(at)
        dice = range(1, 21) if difficulty > 0 else [None]
        return {end: faces / len(dice) for end, faces in Counter(map(after, dice)).items()}

    @cache
    def from_round(at, first, second):
        if at.is_over:
            return float(at.health == 0), 0.0
        ends = Counter()
        for middle, chance in chances(first, at).items():
            for end, then in chances(second, middle).items():
                ends[end] += chance * then
        # A round that changes nothing is simply played again.
        moves_on = 1 - ends.pop(at, 0.0)
        later = [(chance, *from_round(end, first, second)) for end, chance in ends.items()]
        return sum(p * win for p, win, _ in later) / moves_on, (1 + sum(p * n for p, _, n in later)) / moves_on

    early = min(20, max(0, 21 - 3 * duel.initiative())) / 20
    first, second = (from_round(duel.start, *duel.order(won)) for won in (True, False))
    return tuple(early * a + (1 - early) * b for a, b in zip(first, second, strict=True))


def follow(scenario, rolls):
    """The last position and the rounds of the one duel that has these rolls. It must use them all."""
    duel, dice = _Duel(scenario), iter(rolls)
    order = duel.order(duel.initiative() <= 0 or next(dice) >= 3 * duel.initiative())
    at, rounds = duel.start, 0
    while not at.is_over:
        rounds += 1
        for roll in order:
            if not at.is_over:
                difficulty, after = roll(at)
                at = after(next(dice) if difficulty > 0 else None)
    assert next(dice, None) is None, "a roll was left unused"
    return at, rounds
