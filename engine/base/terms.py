"""The game's fixed words and figures. The fight uses the numbers; records use the names."""

from typing import Final

COMPILED: Final = not __file__.endswith(".py")

# Raise this whenever the same setup, seed and choices would give other events.
RULES_VERSION: Final = 2

# "No combatant", "no zone" or "no stat", wherever an index is expected.
NONE: Final = -1

MIGHT: Final = 0
SPEED: Final = 1
INTELLECT: Final = 2
STATS: Final = ("might", "speed", "intellect")

# NPCs use the track too: hale while they have health, then debilitated (knocked out) or dead.
HALE: Final = 0
IMPAIRED: Final = 1
DEBILITATED: Final = 2
DEAD: Final = 3
TRACK: Final = ("hale", "impaired", "debilitated", "dead")

# Under the 2026 edition PCs take wounds instead, and are hale until they are dead (H1).
NO_WOUND: Final = 0
MINOR: Final = 1
MODERATE: Final = 2
MAJOR: Final = 3
SEVERITIES: Final = ("none", "minor", "moderate", "major")

# When in the round an action comes (H10).
USUAL: Final = 0
FIRST: Final = 1
LAST: Final = 2
FOLLOW_UP: Final = 3
ANY_TIME: Final = 4  # an extra action
ACTING_LAST: Final = "acting last"  # a state
TIMINGS: Final = ("usual", "first", "last", "follow-up", "extra")

# Distances are whole centimetres, so that they add up exactly.
IMMEDIATE: Final = 300
SHORT: Final = 1_500
LONG: Final = 3_000
VERY_LONG: Final = 15_000
UNREACHABLE: Final = 1_000_000_000_000
BANDS: Final = {"none": 0, "immediate": IMMEDIATE, "short": SHORT, "long": LONG, "very long": VERY_LONG}

SQUARE: Final = 150
SPANS: Final = {"normal": 1, "big": 2, "huge": 4}  # the side of a figure's base, in squares

MINUTE: Final = 10  # in rounds

MOST_EFFORT: Final = 6
MOVE_DIFFICULTY: Final = 4
WORN_ARMOR: Final = {"light": 1, "medium": 2, "heavy": 3}
WEAPON_DAMAGE: Final = {"light": 2, "medium": 4, "heavy": 6}

ALREADY_ATTACKED: Final = "already attacked"  # a state that is kept track of only where something asks about it

# What a waiting combatant may wait for (B9).
FOE_ARRIVES: Final = "foe arrives"
FOE_LEAVES: Final = "foe leaves"
FOE_ATTACKS: Final = "foe attacks"
ALLY_HURT: Final = "ally is hurt"
WAIT_TRIGGERS: Final = (FOE_ARRIVES, FOE_LEAVES, FOE_ATTACKS, ALLY_HURT)

# What a 19 or 20 may be taken as (A7, C5).
AS_DAMAGE: Final = "damage"
MINOR_EFFECTS: Final = ("damage object", "distract", "knock back", "move past", "strike part")
MAJOR_EFFECTS: Final = ("disarm", "impair", "knock down", "stun")
BLIND: Final = "blind"  # a called shot of the 2026 edition, which no roll brings (H14)
# With the foe's level, the damage that buys each effect after a hit.
TRADE_PRICES: Final = {
    "distract": 1,
    "strike part": 2,
    "knock back": 3,
    "move past": 3,
    "damage object": 3,
    "knock down": 4,
    "disarm": 7,
    "impair": 7,
    "stun": 8,
}
# Ruling: these cannot take two turns running from one foe, or a party would keep a lone boss from ever acting.
TURN_TAKING_EFFECTS: Final = ("disarm", "stun")

# What an agent may accept or decline (A11, B12, B16).
REROLL: Final = "reroll"
REFUSE_INTRUSION: Final = "refuse the intrusion"
TAKE_THE_ATTACK: Final = "take the attack"
TAKE_A_REST: Final = "take a rest"
ROLL_ANYWAY: Final = "roll anyway"
EDGE_OFF_THE_COST: Final = "take Edge off the cost"
ADD_DAMAGE: Final = "deal damage too"
HIGH_DIE_TO_HIT: Final = "put the higher die on the maneuver"
USE_THE_SHIELD: Final = "let the shield take the wound"

HERE: Final = 0
AWAITED: Final = 1
FLED: Final = 2
YIELDED: Final = 3
FALLEN: Final = 4  # into a chasm
PRESENCE: Final = ("here", "awaited", "fled", "yielded", "fallen")

BROKEN: Final = 2
OBJECT_TRACK: Final = ("intact", "damaged", "broken", "destroyed")

FOREVER: Final = 1_000_000_000
MOST_CUES: Final = 200
MOST_EXTRA_ACTIONS: Final = 20  # in one turn, of everyone

# From the worst to the mildest.
FATES: Final = ("killed", "captured", "spared")

LAST_TEAM_IN: Final = "last team in"
ALL_OUT: Final = "all out"
ROUND_LIMIT: Final = "round limit"
STALEMATE: Final = "stalemate"
GOAL_MET: Final = "goal met"
