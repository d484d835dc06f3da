"""What the fields of a spec may hold: the words of the game, and the ranges of its numbers."""

from collections.abc import Mapping
from typing import Annotated, Literal, get_args

import msgspec
from msgspec import Meta

from affray.engine.base.terms import MOST_EFFORT

Stat = Literal["might", "speed", "intellect"]
DamageType = Literal["might", "speed", "intellect", "ambient"]
Weight = Literal["light", "medium", "heavy"]
Band = Literal["immediate", "short", "long", "very long"]
Rate = Literal["none", "immediate", "short", "long", "very long"]
Terrain = Literal["open", "rough", "difficult"]
Water = Literal["none", "deep", "underwater"]
Cover = Literal["none", "partial", "full"]
Light = Literal["normal", "dim", "very dim", "dark"]
Mist = Literal["none", "mist", "dense"]
Gravity = Literal["normal", "low", "high", "zero"]
Fate = Literal["killed", "captured", "spared"]
Track = Literal["hale", "impaired", "debilitated"]
Awareness = Literal["aware", "on guard", "unaware"]
WeaponKind = Literal["slashing", "stabbing", "crushing", "reaching"]
Severity = Literal["minor", "moderate", "major"]
Genre = Literal["realistic", "standard", "heroic", "superheroic"]  # how readily wounds mend
Recovery = Literal["one action", "ten minutes", "one hour", "ten hours"]
Timing = Literal["first", "usual", "last"]
Rules = Literal["core", "streamlined", "cypher-2026"]
RULESETS = get_args(Rules)
# The optional rules, in the order in which they have their say. `variants/rulebook.py` finds each by its name.
Option = Literal[
    "group initiative",
    "special rolls",
    "modify abilities",
    "extended range",
    "under attack",
    "choose to roll",
    "major d6",
    "trinary",
    "damage dice",
    "weapon distinctions",
    "trade damage",
    "lasting damage",
]
Size = Literal["normal", "big", "huge"]
Sense = Literal["dark sight", "true sight", "sight only", "dim sight"]
Nature = Literal[
    "evil", "machine", "mad science", "supernatural", "undead", "spirit", "demon", "construct", "plant", "animal",
    "metal", "eyeless", "speechless", "big", "huge", "dragon", "lycanthrope", "vampire", "mummy", "witch",
]  # fmt: skip
Setting = Literal["outdoors", "sunlight", "wilderness", "ruins", "city", "starship", "vehicle", "home", "renown"]
Targeting = Literal["best", "weakest", "nearest", "most dangerous", "random", "spread"]
Temperament = Literal["mindless", "beast", "brute", "cunning", "loyal"]
Gm = Literal["hands off", "typical"]
Moment = Literal["hits", "misses", "is hit", "falls"]
Leaving = Literal["flees", "yields", "vanishes"]
Until = Literal["damaged", "attacks", "attacked", "acts", "hits", "moves", "rests", "used", "uses", "healed", "spends"]
Recipients = Literal["target", "self", "foes", "allies", "everyone", "followers", "master"]
Pick = Literal["weakest", "strongest", "nearest", "most hurt"]
Heading = Literal["toward foes", "away from foes", "toward owner", "away from owner", "to cover"]
Renewal = Literal["fight", "rest", "ten minutes' rest", "hour's rest", "day", "never"]
Grant = Literal[
    "dim sight", "dark sight", "true sight", "aquatic", "teleports", "surefooted", "mounted", "alert", "immovable",
    "feeble", "big", "huge", "blindsight", "unshaken", "enduring", "resourceful", "spacefaring", "weatherproof",
    "second sight", "grounded", "gloom sight", "mist sight", "deft",
]  # fmt: skip
Bar = Literal[
    "attacks", "attacks on its cause", "attacks on others", "melee attacks", "ranged attacks", "weapons", "powers",
    "abilities", "cyphers", "artifacts", "worn armor", "healing", "might", "speed", "intellect", "shield",
]  # fmt: skip
NpcTask = Literal[
    "attack", "melee", "ranged", "initiative", "might defense", "speed defense", "intellect defense", "smashing",
]  # fmt: skip
Element = Literal[
    "acid", "cold", "cold iron", "disease", "electricity", "energy", "fire", "holy", "light", "magic", "necrotic",
    "poison", "psychic", "radiation", "silver", "sonic", "air", "force", "gas", "gaze", "illusion", "metal", "water",
    "wood", "weather",
]  # fmt: skip
# An attack has these without saying so.
Manner = Literal[
    "physical", "mundane", "melee", "ranged", "area", "single target", "unarmed", "missile", "falling", "fear", "charm",
    "weapon", "power", "against might", "against speed", "against intellect", "projectile", "past armor", "influence",
    "natural poison", "natural disease", "light weapon",
]  # fmt: skip
Tag = Literal[Element, Manner, WeaponKind, DamageType]
ConditionName = Literal[
    "asleep", "bleeding", "blinded", "burning", "controlled", "dazed", "deafened", "disarmed", "diseased",
    "distracted", "flying", "frightened", "hampered", "held", "hidden", "invisible", "paralyzed", "poisoned", "prone",
    "stunned", "suffocating",
]  # fmt: skip
When = Literal[
    "fight starts", "turn starts", "turn ends", "hits", "misses", "fells", "is hit", "is damaged", "defends well",
    "is wounded", "falls", "ally falls", "is missed", "fails", "foe leaves", "moves", "is attacked", "would be hit",
    "ally would be hit", "ally is damaged", "foe arrives", "foe falls", "steps down", "dies", "rests", "helps",
    "guards", "is afflicted", "would be moved", "covers ground", "blocks", "would be wounded", "rallies",
]  # fmt: skip

Amount = Annotated[int, Meta(ge=0, le=100_000)]
Bonus = Annotated[int, Meta(ge=-1_000, le=100_000)]
Change = Annotated[int, Meta(ge=-1_000, le=1_000)]
Pool = Annotated[int, Meta(ge=1, le=100_000)]
Several = Annotated[int, Meta(ge=1, le=100)]
Level = Annotated[int, Meta(ge=0, le=20)]
Tier = Annotated[int, Meta(ge=1, le=20)]
EffortScore = Annotated[int, Meta(ge=0, le=MOST_EFFORT)]
Rounds = Annotated[int, Meta(ge=1, le=10_000)]
Percent = Annotated[int, Meta(ge=1, le=100)]
Natural = Annotated[int, Meta(ge=0, le=20)]
Dice = tuple[Annotated[int, Meta(ge=2, le=100)], ...]  # the sides of each
Depletion = tuple[Several, Several]  # this or less, on a die of so many sides
States = tuple[str, ...]
WoundCounts = Mapping[Severity, Annotated[int, Meta(ge=0, le=100)]]
Resistances = Mapping[Tag, Amount | Literal["half"]]

MOST_COMBATANTS = 1_000
ALL_ARMOR = 100_000


class Frozen(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Terse(Frozen, frozen=True, omit_defaults=True):
    """Records leave out its defaults, which therefore never change."""
