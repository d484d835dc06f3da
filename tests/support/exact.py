"""The exact odds of a duel between one PC and one NPC in one zone, both played by `basic`.

Written from the rules alone: it imports nothing from Affray, and reads the scenario's raw data.
"""

from collections import Counter
from functools import cache

STATS = ("might", "speed", "intellect")
WEIGHTS = {"light": 1, "medium": 2, "heavy": 3}
TRAINING = {"trained": 1, "specialized": 2, "inability": -1}


def solve(scenario):
    """Gives (the PC's chance to win, the mean number of rounds). Assumes the round limit is never met."""
    party, foes = scenario["teams"].values()
    (hero,), (foe,) = party["members"], foes["members"]
    plan = party.get("agent") if isinstance(party.get("agent"), dict) else {}
    (weapon,), (claw,) = hero["attacks"], foe["attacks"]
    levels = foe.get("levels", {})
    worn = WEIGHTS.get(hero.get("armor"), 0)
    hero_armor = worn or hero.get("armor", 0)

    def skill(name):
        return TRAINING.get(hero.get("skills", {}).get(name), 0)

    def effort(pools, stat, wanted):
        """The levels applied and their price."""
        each = 2 + (0 in pools) + (max(0, worn - hero.get("armor_practice", 0)) if stat == 1 else 0)
        price = max(0, 1 + each * wanted - hero.get("edge", {}).get(STATS[stat], 0))
        return (wanted, price) if 0 < wanted <= hero.get("effort", 1) and pools[stat] > price else (0, 0)

    def faces(difficulty, pools, stat, price):
        """Each outcome's chance, die, success and pools after paying. With no roll the die is None."""
        paid = tuple(points - price * (n == stat) for n, points in enumerate(pools))
        if difficulty <= 0:
            return [(1.0, None, True, paid)]
        return [(0.05, die, die >= 3 * difficulty, pools if die == 20 else paid) for die in range(1, 21)]

    def hero_turn(pools, health):
        ranged = "range" in weapon
        stat = STATS.index(weapon.get("stat", "speed" if ranged else "might"))
        used, price = effort(pools, stat, plan.get("attack", 0) + plan.get("damage", 0))
        ease = (weapon["weight"] == "light") + ranged + skill(weapon["name"]) + (plan.get("attack", 0) if used else 0)
        damage = 2 * WEIGHTS[weapon["weight"]] + (3 * plan.get("damage", 0) if used else 0)
        after = Counter()
        for chance, die, hit, left in faces(levels.get("speed defense", foe["level"]) - ease, pools, stat, price):
            bonus = 0 if die is None or die < 17 else 1 if 0 in pools else die - 16
            dealt = max(0, damage + bonus - foe.get("armor", 0)) if hit else 0
            after[left, max(0, health - dealt)] += chance
        return after

    def foe_turn(pools, health):
        defense = claw.get("defense", "speed")
        stat, kind = STATS.index(defense), claw.get("type", "might")
        used, price = effort(pools, stat, plan.get("defense", 0))
        ease = used + skill(f"{defense} defense") + (defense == "speed" and hero.get("shield", False))
        after = Counter()
        for chance, die, safe, left in faces(levels.get("attack", foe["level"]) - ease, pools, stat, price):
            damage = 0 if safe else max(0, claw["damage"] + 2 * (die == 1) - hero_armor * (kind == "might"))
            left = list(left)
            for pool in (STATS.index(kind) if kind in STATS else 0, 0, 1, 2):
                taken = min(damage, left[pool])
                left[pool] -= taken
                damage -= taken
            after[tuple(left), health] += chance
        return after

    def is_over(pools, health):
        return health == 0 or pools.count(0) >= 2

    @cache
    def from_round(state, first, second):
        ends = Counter()
        for middle, chance in first(*state).items():
            for end, then in ({middle: 1.0} if is_over(*middle) else second(*middle)).items():
                ends[end] += chance * then
        # A round that changes nothing is simply played again.
        moves_on = 1 - ends.pop(state, 0.0)
        win, rounds = 0.0, 1.0
        for end, chance in ends.items():
            later = (end[1] == 0, 0) if is_over(*end) else from_round(end, first, second)
            win += chance * later[0]
            rounds += chance * later[1]
        return win / moves_on, rounds / moves_on

    start = tuple(hero[stat] for stat in STATS), foe["health"]
    difficulty = levels.get("initiative", foe["level"]) - skill("initiative")
    early = 1.0 if difficulty <= 0 else max(0, 20 - 3 * difficulty) / 20
    first, second = from_round(start, hero_turn, foe_turn), from_round(start, foe_turn, hero_turn)
    return tuple(early * a + (1 - early) * b for a, b in zip(first, second, strict=True))
