"""The baseline for speed: the reference fight as a GM might script it, with no events, agents or other rules."""

import random
import time
from dataclasses import dataclass

RAIDER_LEVEL, RAIDER_HEALTH, RAIDER_DAMAGE, RAIDER_ARMOR = 4, 12, 8, 1


@dataclass
class Hero:
    pools: list[int]
    armor: int
    damage: int
    dodge: int = 0  # steps by which its defense is eased
    light: bool = False
    bow: bool = False
    place: str = "gate"

    def empty_pools(self) -> int:
        return self.pools.count(0)


@dataclass
class Raider:
    health: int = RAIDER_HEALTH
    place: str = "yard"


def hero_acts(hero: Hero, raiders: list[Raider]) -> None:
    standing = [each for each in raiders if each.health > 0]
    in_reach = [each for each in standing if hero.bow or each.place == hero.place]
    if not in_reach:
        hero.place = standing[0].place
        return
    target = min(in_reach, key=lambda each: each.health)
    die = random.randint(1, 20)
    if die >= 3 * (RAIDER_LEVEL - hero.light - (hero.bow and target.place == hero.place)):
        bonus = 0 if die < 17 else 1 if hero.empty_pools() else die - 16
        target.health = max(0, target.health - (hero.damage + bonus - RAIDER_ARMOR))


def raider_acts(raider: Raider, heroes: list[Hero]) -> None:
    standing = [each for each in heroes if each.empty_pools() < 2]
    in_reach = [each for each in standing if each.place == raider.place]
    if not in_reach:
        raider.place = standing[0].place
        return
    target = min(in_reach, key=lambda each: sum(each.pools))
    die = random.randint(1, 20)
    if die < 3 * (RAIDER_LEVEL - target.dodge):
        damage = RAIDER_DAMAGE + 2 * (die == 1) - target.armor
        for pool, points in enumerate(target.pools):
            target.pools[pool], damage = max(0, points - damage), max(0, damage - points)


def party_wins() -> bool:
    heroes = [
        Hero([16, 11, 7], 2, 6),
        Hero([13, 14, 7], 1, 4, dodge=1),
        Hero([10, 15, 11], 1, 4, dodge=1, bow=True),
        Hero([9, 9, 16], 0, 2, light=True),
    ]
    raiders = [Raider() for _ in range(4)]
    quick = [random.randint(1, 20) > 3 * RAIDER_LEVEL for _ in heroes]
    early, late = ([hero for hero, won in zip(heroes, quick, strict=True) if won == side] for side in (True, False))
    while True:
        for actor in (*early, *raiders, *late):
            if isinstance(actor, Hero) and actor.empty_pools() < 2:
                hero_acts(actor, raiders)
                if not any(each.health for each in raiders):
                    return True
            elif isinstance(actor, Raider) and actor.health > 0:
                raider_acts(actor, heroes)
                if all(each.empty_pools() >= 2 for each in heroes):
                    return False


def rate_and_share_won(fights: int) -> tuple[float, float]:
    began = time.perf_counter()
    wins = sum(party_wins() for _ in range(fights))
    return fights / (time.perf_counter() - began), wins / fights
