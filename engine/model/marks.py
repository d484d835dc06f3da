"""Conditions and damage tags as bits, so that "is anything the matter?" is one comparison."""

from collections.abc import Iterable
from typing import Final, get_args

from affray.engine.specs.values import Bar, ConditionName, Grant, Tag

ASLEEP: Final = 1 << 0
BLINDED: Final = 1 << 1
CONTROLLED: Final = 1 << 2
DEAFENED: Final = 1 << 3
DISARMED: Final = 1 << 4
FLYING: Final = 1 << 5
FRIGHTENED: Final = 1 << 6
HELD: Final = 1 << 7
HIDDEN: Final = 1 << 8
INVISIBLE: Final = 1 << 9
PARALYZED: Final = 1 << 10
PRONE: Final = 1 << 11
STUNNED: Final = 1 << 12
# The rules give these of their own accord; no scenario names them.
CHIPPED: Final = 1 << 13
JOINED: Final = 1 << 14
ROUTED: Final = 1 << 15
RUNNING: Final = 1 << 16
SWOOPING: Final = 1 << 17
STEELED: Final = 1 << 18
# Any condition whose whole meaning is in its effect's figures.
OTHER: Final = 1 << 19
PINNED: Final = 1 << 20  # goes with HELD
UNTOUCHABLE: Final = 1 << 21
EVASIVE: Final = 1 << 22
AWAY: Final = 1 << 23  # goes with UNTOUCHABLE
# Each of these goes with any condition whose effect has the keys that it stands for.
SITUATIONAL: Final = 1 << 24  # it bears on a blow in a way that depends on the opponent
SPURRED: Final = 1 << 25  # bonus Effort
REPACED: Final = 1 << 26
GRANTED: Final = 1 << 27
BARRED: Final = 1 << 28
PRIMED: Final = 1 << 29  # it has triggers
RIDING: Final = 1 << 30
ZONE: Final = 1 << 31
SWOLLEN: Final = 1 << 32  # it adds to pools
FLEETING: Final = 1 << 33  # it lasts until it is used
BY_STAT: Final = 1 << 34  # it eases or hinders the tasks of one stat
VERSATILE: Final = 1 << 35  # it lets one pool pay for another
OWED_AN_ATTACK: Final = 1 << 36

HELPLESS: Final = ASLEEP | PARALYZED
ROOTED: Final = HELPLESS | HELD
TAKES_TURNS_AWAY: Final = HELPLESS | STUNNED | FRIGHTENED | CONTROLLED | JOINED | ROUTED | PINNED | AWAY
NEEDS_ITS_CAUSE: Final = HELD | FRIGHTENED | CONTROLLED | RIDING

# What the table has seen of a combatant. From SHOWN_ATTACK up there is a bit for each attack that it has made.
SHOWN_LEVEL: Final = 1 << 0  # someone has rolled against it
SHOWN_ARMOR: Final = 1 << 1  # it has been hit
SHOWN_DAMAGE: Final = 1 << 2  # it has hit someone
SHOWN_RESISTANCE: Final = 1 << 3  # an immunity, resistance or weakness has told
SHOWN_ATTACK: Final = 1 << 4
MOST_SHOWN_ATTACKS: Final = 32

# What a sheet has or a condition grants, in the order of `Grant`.
DIM_SIGHT: Final = 1 << 0
DARK_SIGHT: Final = 1 << 1
TRUE_SIGHT: Final = 1 << 2
AQUATIC: Final = 1 << 3
TELEPORTS: Final = 1 << 4
SUREFOOTED: Final = 1 << 5
MOUNTED: Final = 1 << 6
ALERT: Final = 1 << 7
IMMOVABLE: Final = 1 << 8
FEEBLE: Final = 1 << 9
BIG: Final = 1 << 10
HUGE: Final = 1 << 11
BLINDSIGHT: Final = 1 << 12
UNSHAKEN: Final = 1 << 13
ENDURING: Final = 1 << 14
RESOURCEFUL: Final = 1 << 15
SPACEFARING: Final = 1 << 16
WEATHERPROOF: Final = 1 << 17
SECOND_SIGHT: Final = 1 << 18
GROUNDED: Final = 1 << 19
GLOOM_SIGHT: Final = 1 << 20
MIST_SIGHT: Final = 1 << 21
DEFT: Final = 1 << 22

# Some of what a condition bars, by its place in `Bar`. The others are kinds of ability.
ATTACKS_ON_ITS_CAUSE: Final = 1 << 1
ATTACKS_ON_OTHERS: Final = 1 << 2
ARTIFACTS_BAR: Final = 1 << 9
WORN_ARMOR_BAR: Final = 1 << 10
HEALING_BAR: Final = 1 << 11
MIGHT_BAR: Final = 1 << 12  # Speed and Intellect follow
SHIELD_BAR: Final = 1 << 15

CONDITION_BITS: Final = {
    "asleep": ASLEEP,
    "blinded": BLINDED,
    "controlled": CONTROLLED,
    "deafened": DEAFENED,
    "disarmed": DISARMED,
    "flying": FLYING,
    "frightened": FRIGHTENED,
    "held": HELD,
    "hidden": HIDDEN,
    "invisible": INVISIBLE,
    "paralyzed": PARALYZED,
    "prone": PRONE,
    "stunned": STUNNED,
    "chipped": CHIPPED,
    "joined": JOINED,
    "routed": ROUTED,
    "running": RUNNING,
    "steeled": STEELED,
    "swooping": SWOOPING,
}
CONDITIONS: Final[tuple[str, ...]] = get_args(ConditionName)
WELCOME_CONDITIONS: Final = ("flying", "invisible", "hidden")

# What a condition does to tasks, on top of whatever its effect adds (C5, C7, B11).
CONDITION_EASES: Final[dict[str, dict[str, int]]] = {
    "dazed": {"all tasks": -1},
    "hampered": {"all tasks": -1},
    "distracted": {"attacks": -1},
    "blinded": {"speed defense": -2, "block": -2},
}

_TAG_BITS: Final[dict[str, int]] = {tag: 1 << place for place, tag in enumerate(get_args(Tag))}
INFLUENCE: Final[int] = _TAG_BITS["influence"]
NATURAL_ILLS: Final[int] = _TAG_BITS["natural poison"] | _TAG_BITS["natural disease"]


def tag_bits(tags: Iterable[str]) -> int:
    """Words that are not tags, such as conditions in a list of immunities, add nothing."""
    return sum({_TAG_BITS.get(tag, 0) for tag in tags})


def trait_bits(traits: Iterable[str]) -> int:
    """True sight is dark sight and second sight."""
    bits = sum({1 << place for place, trait in enumerate(get_args(Grant)) if trait in traits})
    return bits | DARK_SIGHT | SECOND_SIGHT if bits & TRUE_SIGHT else bits


def bar_bits(bars: Iterable[str]) -> int:
    return sum({1 << place for place, bar in enumerate(get_args(Bar)) if bar in bars})
