"""Seeded random scenarios that use the whole vocabulary, for the property tests."""

import random
from typing import get_args

from customs import with_customs
from invent_powers import EARLIER_STATES, POWERS_FROM, add_powers
from invent_wounds import WOUNDS_FROM, add_wounds
from table import scenario

from affray.engine.specs.values import ConditionName, When

CUSTOMS_FROM = 1000  # from this seed on, a scenario has any ruleset, options and kind of map
STATS = ("might", "speed", "intellect")
ELEMENTS = ("fire", "cold", "poison")
TACTICS = (
    "if my health < 40% then flee",
    "if an ally is hurt and an ally is near then heal them",
    "if a foe is not near then approach the nearest",
    "if round = 1 then wait",
    "if foes near >= 2 then guard",
    "if round > 3 then attempt lever",
    "attack the most dangerous",
)


def invent_scenario(seed, agent="random"):
    """The golden records hold seeds below 20, so terms are added only from there on."""
    inventor = _Inventor(seed)
    invented = inventor.scenario(agent)
    for team in invented["teams"].values() if seed >= 20 else ():
        for member in team["members"]:
            inventor.add_terms(member)
    if seed >= CUSTOMS_FROM:
        invented = with_customs(invented, inventor.dice, "cypher-2026" if seed >= WOUNDS_FROM else None)
    for team in invented["teams"].values() if seed >= 20 else ():
        for member in team["members"]:
            inventor.add_twists(member)
    if has_powers(seed):
        add_powers([each for team in invented["teams"].values() for each in team["members"]], seed, inventor.dice)
    if seed >= WOUNDS_FROM:
        add_wounds(invented, seed, inventor.dice)
    return invented


def has_powers(seed):
    """They would crowd out what the 2026 edition brings, so only some of its scenarios have them."""
    return POWERS_FROM <= seed < WOUNDS_FROM or (seed >= WOUNDS_FROM and seed % 3 == 0)


def invent_duel(seed):
    dice = random.Random(seed)
    grades = ["trained", "specialized", "inability"]
    weapon = {"name": "tool", "weight": dice.choice(["light", "medium", "heavy"])}
    hero = {
        **{stat: dice.randint(5, 12) for stat in STATS},
        "effort": dice.randint(1, 3),
        "edge": {stat: dice.randint(0, 3) for stat in STATS},
        "armor": dice.choice([0, 1, "light", "medium", "heavy"]),
        "armor_practice": dice.randint(0, 2),
        "shield": dice.random() < 0.4,
        "skills": {skill: dice.choice(grades) for skill in dice.sample(["tool", "initiative", "speed defense"], 1)},
        "attacks": [weapon | dice.choice([{}, {"stat": "speed"}, {"range": "long"}])],
    }
    claw = {"damage": dice.randint(4, 8), "type": dice.choice([*STATS, "might", "ambient"])}
    foe = {
        "level": dice.randint(3, 5),
        "health": dice.randint(8, 20),
        "armor": dice.randint(0, 1),
        "levels": {dice.choice(["attack", "initiative", "speed defense"]): dice.randint(2, 5)},
        "attacks": [claw | {"defense": dice.choice([*STATS, "speed"])}],
    }
    agent = {"name": "basic", **{roll: dice.randint(0, 1) for roll in ("attack", "damage", "defense")}}
    return scenario({"agent": agent, "members": [hero]}, {"members": [foe]}, max_rounds=10_000)


def invent_duel_2026(seed):
    dice = random.Random(seed)
    grades = ["trained", "specialized", "expert", "inability"]
    skills = dice.sample(["tool", "initiative", "dodge", "block", "might defense", "intellect defense"], 2)
    weapon = {"name": "tool", "weight": ("light", "medium", "heavy")[seed % 3]}
    hero = {
        **{stat: dice.randint(2, 10) for stat in STATS},
        "effort": dice.randint(1, 3),
        "edge": {stat: dice.choice([0, 0, 1, 2, 3]) for stat in STATS},
        "wounds": {"minor": dice.randint(0, 4), "moderate": dice.randint(1, 3), "major": dice.randint(1, 3)},
        "shield": dice.random() < 0.5,
        **dice.choice([{}, *({"armor": weight} for weight in ("light", "medium", "heavy"))]),
        "skills": {skill: dice.choice(grades) for skill in skills},
        "attacks": [weapon | dice.choice([{}, {}, {"stat": "speed"}, {"range": "long"}])],
    }
    wound, points = {"damage": f"{dice.choice(['minor', 'moderate', 'major'])} wound"}, {"damage": dice.randint(2, 10)}
    claw = dice.choice([wound, wound, points, points | {"type": dice.choice(STATS)}])
    foe = {
        # No higher, so that one who is unhurt can always hit, and the duel always ends.
        "level": dice.randint(3, 5),
        "health": dice.randint(6, 16),
        "armor": dice.randint(0, 2),
        "levels": {dice.choice(["attack", "initiative"]): dice.randint(2, 7)},
        "attacks": [claw | dice.choice([{}, {}, {}, {"defense": "might"}, {"defense": "intellect"}])],
    }
    efforts = {roll: dice.choice([0, 0, 1, 1, 2]) for roll in ("attack", "damage", "defense")}
    agent = {"name": "basic", "defend": dice.choice(["dodge", "block"]), **efforts}
    return scenario({"agent": agent, "members": [hero]}, {"members": [foe]}, max_rounds=10_000, rules="cypher-2026")


class _Inventor:
    def __init__(self, seed):
        self.seed, self.dice = seed, random.Random(seed)
        self.zones = [f"z{n}" for n in range(self.dice.randint(1, 4))]
        self.names = iter(range(1000))
        # Some scenarios are nearly plain, and some are crowded with special rules.
        self.richness = self.dice.choice([0.3, 1, 1.5])

    def one(self, *choices):
        return self.dice.choice(choices)

    def few(self, low=1, high=3):
        return self.dice.randint(low, high)

    def some(self, share, **keys):
        """A value may be a function, so that it is made only if it is wanted."""
        kept = {key: value for key, value in keys.items() if self.dice.random() < share * self.richness}
        return {key: value() if callable(value) else value for key, value in kept.items()}

    def scenario(self, agent):
        pc, npc = self.pc, self.npc

        def either():
            return self.one(pc, npc)()

        kinds = self.one((pc, npc), (pc, npc), (pc, npc), (pc, pc), (npc, npc), (either,) * 2, (either,) * 3)
        teams = {f"team {number}": self.team(kind, agent) for number, kind in enumerate(kinds)}
        teams["team 1"]["members"].append({"name": "Reserve", "level": 1, "count": 2, "arrives": "summoned"})
        goals = [{"hold_out": 6}, {"task": "lever"}, {"break": "idol"}, {"reach": self.zones[-1]}]
        goals.append({"fell": teams["team 1"]["members"][0]["name"]})
        teams["team 0"] |= self.some(0.2, goal=self.one(*goals))
        intrusions = ["drop the weapon", "fall prone", "the foe strikes", "reinforcements", "lasting damage"]
        intrusions.append({"name": "omen", "round": 2, "effects": self.harm()})
        lever = {"name": "lever", "stat": self.one(*STATS), "difficulty": 3, "initial_cost": self.few(0, 2)}
        lever |= self.some(0.5, successes=2, success=self.boon, failure=self.harm, minor=self.boon, major=self.boon)
        return {
            "name": f"Invented {self.seed}",
            "max_rounds": 10,
            "max_summoned": 2,
            "map": self.map(),
            "teams": teams,
            "tasks": [lever | self.some(0.5, zone=self.zones[0], skill="climbing")],
            "objects": [{"name": "idol", "zone": self.zones[0], "level": 3, **self.some(0.5, broken=self.harm)}],
            **self.some(0.5, intrusions=intrusions),
            **self.some(0.2, options=["group-initiative"], environment={"gravity": self.one("low", "high", "zero")}),
        }

    def team(self, kind, agent):
        return {
            "agent": agent,
            "zone": self.one(*self.zones),
            "on_defeat": self.one("killed", "captured", "spared"),
            **self.some(0.1 * (agent != "random"), tactics=list(self.dice.sample(TACTICS, 3))),
            "members": [kind() for _ in range(self.few())],
        }

    def map(self):
        zones, distances = self.zones, ("immediate", "immediate", "short", "short", "long", "14 m", "40 m")
        pairs = [(zone, self.one(*zones[:n])) for n, zone in enumerate(zones) if n]
        pairs += [self.dice.sample(zones, 2) for _ in range(len(zones) // 3)]
        blocked = {"sight": False, "walk": False, "one_way": True, "cover": self.one(True, "full")}
        return {
            "zones": {zone: self.zone() for zone in zones},
            "links": [[*pair, self.one(*distances), self.some(0.1, **blocked)] for pair in pairs],
        }

    def zone(self):
        return self.some(
            0.1,
            terrain=self.one("rough", "difficult"),
            water=self.one("deep", "underwater"),
            cover=self.one(True, "full"),
            light=self.one("dim", "very dim", "dark", "dark"),
            mist=self.one(True, "dense"),
            elevation=1,
            shaking=True,
            exit=True,
            hazard="minor fire",
        ) | self.one({}, {}, {}, {}, {"drop": "6 m"}, {"drop": "3 m", "drop_to": self.zones[0]})

    def harm(self, depth=0):
        lasting = self.some(0.3, rounds=self.few(), escape=self.one(*STATS), until=self.one("damaged", "attacks"))
        lasting |= self.some(0.2, each_round={"damage": 1}, escape_takes_action=True, hinders={"all tasks": 1})
        effect = self.one(
            {"damage": self.few(), **self.some(0.3, type=self.one(*STATS), drain=True, lasting=True, ignores_armor=1)},
            {"condition": self.one(*get_args(ConditionName)), **lasting},
            {"condition": self.one(*get_args(ConditionName)), **lasting},
            {"condition": self.one("held", "controlled", "frightened", "stunned", "paralyzed", "blinded"), **lasting},
            {"curse": "hex", "armor": -1, **({} if "rounds" in lasting else {"each_day": {"damage": 1}}), **lasting},
            {"steps_down": 1},
            {"knock_back": True},
            {"strike": True},
        )
        effect |= self.some(0.2, chance=60, level=self.few(1, 6), tags=self.one(*ELEMENTS))
        if depth < 2 and self.dice.random() < 0.5:
            effect |= {"defense": self.one(*STATS)}
            effect |= self.some(0.2, then=lambda: self.harm(depth + 1), otherwise=lambda: self.harm(depth + 1))
        return effect

    def boon(self):
        return self.one(
            {"heal": self.few(1, 6), **self.some(0.3, pool=self.one(*STATS))},
            {"buff": "zeal", "eases": {"attacks": 1}, "extra_damage": 1, "armor": 1, "rounds": 2},
            {"condition": self.one("flying", "invisible", "hidden"), "rounds": 2},
            {"steps_up": 1},
            {"remove": ["held", "stunned", "grip"]},
        )

    def attack(self, **extra):
        attack = {"weight": self.one("light", "medium", "heavy"), **extra}
        attack |= {"range": self.one("short", "long")} if self.dice.random() < 0.3 else {}
        attack |= self.some(0.4, effects=self.harm)
        attack |= self.some(0.1, type=self.one(*STATS, "ambient", *ELEMENTS), defense=self.one(*STATS), drain=True)
        attack |= self.some(0.08, strikes=2, targets=2, miss_damage=1, recharge=1, uses=2, ignores_armor=True)
        attack |= self.some(0.05, automatic=True, underwater=True, practiced=False, held=False, power=True)
        attack |= self.some(0.2, kind=self.one("slashing", "stabbing"), tags="silver")
        if self.dice.random() < 0.15:
            attack |= {"area": self.one(True, "short"), **self.some(0.4, friendly_fire=True)}
            attack |= {} if "range" in attack else self.some(0.5, centred=True)
        return attack

    def cypher(self):
        return self.one(
            {"damage": 4, "area": True, "range": "short", "level": 4, "effects": self.harm()}, {"effects": self.boon()}
        )

    def trigger(self, own_effects=()):
        when = self.one(*get_args(When)[:12])
        harm = self.harm() | ({"to": self.one("foes", "everyone")} if when.endswith(("starts", "ends")) else {})
        trigger = {
            "when": when,
            "effects": self.one(harm, self.boon(), *own_effects),
            **self.some(0.2, uses=2, recharge=1),
        }
        if when in ("is hit", "is damaged"):
            trigger |= self.some(0.2, only="melee", unless="fire", at_least=2)
        return trigger | {"is wounded": {"at_health": "50%"}, "ally falls": {"losses": self.few(1, 2)}}.get(when, {})

    def member(self, own_effects=()):
        return {
            "name": f"M{next(self.names)}",
            **self.some(0.35, triggers=lambda: [self.trigger(own_effects) for _ in range(self.few(1, 2))]),
            **self.some(
                0.3, abilities=lambda: {"effects": self.boon(), **self.some(0.5, range="short", target="ally")}
            ),
            **self.some(0.15, zone=self.one(*self.zones), ruthless=True, wary=True),
            **self.some(
                0.08,
                unaware=self.one(True, "on guard"),
                arrives=self.few(2, 4),
                flying=True,
                aquatic=True,
                mounted=True,
                movement=self.one("none", "immediate", "long", "long"),
                senses=self.one("dark sight", "true sight", "sight only", "sight only"),
                immune=[self.one(*ELEMENTS), "stunned"],
                resist={self.one("physical", *ELEMENTS): self.one(1, "half")},
                vulnerable=[self.one("silver", *ELEMENTS)],
                regeneration={"points": 1, "unless": self.one("fire", "physical")},
                auras=lambda: {"range": "short", "to": self.one("foes", "allies"), "effects": self.harm()},
                conditions=self.one("prone", "hidden", "blinded", "held"),
                morale={**self.one({"at_health": "60%"}, {"losses": 1}), "then": self.one("flees", "yields")},
                parts=lambda: {"name": "eye", "ignores_armor": True, "effects": self.harm()},
            ),
        }

    def state(self):
        return self.one("", "not ") + self.one("held", "prone", *EARLIER_STATES)

    def add_terms(self, member):
        is_pc = "might" in member
        terms = {"while": self.state, "against": self.state, "up_to_level": self.few(1, 5)}
        ward = {
            "buff": "ward",
            "resist": {"melee": self.one(2, "half", "all")},
            "until": "attacked",
            "edge": {"might": 1},
        }
        ward |= {"eases": {"defense": 1}, "asset": True, "extra_damage": 1, "only": "melee", "evades": {"ranged": 1}}
        move = self.one(
            {"charge": self.one(True, "long"), **self.some(0.3, strikes=2, area=True)},
            {"eased": 1, "only_stat": True, "against": "surprised"},
            {"effects": {"condition": "held", self.one("pins", "carries"): True}},
            {"range": "long", "ignores_cover": True, "effects": {"remove": "buffs"}},
            {"effects": {"to": "self", "buff": "faded", "untouchable": True, "rounds": 1}},
            {"effects": {"one_of": [self.harm(), self.harm()], **self.some(0.4, **terms)}},
            {"effects": {"to": "foes", "targets": 1, "damage": 1}, **({"cost": 3, "effort": 1} if is_pc else {})},
        )
        if self.dice.random() < 0.6:
            member["attacks"] = [
                *member.get("attacks", []),
                {"name": "move", "damage": 3, **self.some(0.3, **terms), **move},
            ]
        trigger = self.one(
            {"when": "is missed", "effects": self.one("strike", ward), **self.some(0.5 * is_pc, rolled=12)},
            {"when": "moves", "effects": {"heal": 1}},
            {"when": "foe leaves", "effects": self.one("strike", "held", "knock back")},
            {"when": "is damaged", "effects": {self.one("damage", "heal"): "as dealt"}, "uses": 2},
            {"when": "turn starts", "at_least": 3, "effects": self.one({"heal": "as dealt"}, {"leave": "vanishes"})},
            {"when": "hits", "effects": {"to": "allies", "urge": True}, "once_a_round": True},
            {"when": "turn starts", "effects": ward, "while": self.state()},
        )
        if self.dice.random() < 0.4:
            member["triggers"] = [
                *member.get("triggers", []),
                trigger | ({"cost": 1, "stat": "speed"} if is_pc else {}),
            ]
        member |= self.some(
            0.1, damage_cap={"melee": 2}, absorbs="fire", teleports=True, bypassed_by="silver", followers={"level": 1}
        )
        member |= self.some(
            0.25 * is_pc, hardy=True, quick_rests=2, extra_armor=1, weakness={"speed": 1}, rerolls={"uses": 2}
        )

    def add_twists(self, member):
        banish = {"curse": "banished", "away": True, **self.one(*[{"rounds": 120}] * 3, {"escape": "intellect"})}
        move = self.one(
            {"name": "banish", "damage": 0, "area": "short", "range": "long", "uses": 1, "effects": banish},
            {"name": "drill", "damage": 2, "effects": {"buff": "drilled", "eases": {"attacks": 2}, "training": True}},
        )
        if self.dice.random() < 0.15:
            member["attacks"] = [*member.get("attacks", []), move]
        if "level" in member and member.get("arrives") != "summoned":
            member |= self.some(0.5, intrusions=self.printed) | self.some(0.2, temperament=self.one("brute", "loyal"))

    def printed(self):
        effects = self.one(self.harm(), self.boon(), {"summon": "its own kind"})
        when = self.some(0.5, when=self.one("hits", "misses", "is hit", "falls"))
        return {"name": "twist", "effects": effects, **when, **self.some(0.2, range="short", against=self.state)}

    def pc(self):
        skills = ["speed defense", "attacks", "initiative", "running", "guarding", "healing", "climbing"]
        power = self.attack(stat="intellect", cost=self.few())
        return {
            **{stat: self.few(3, 12) for stat in STATS},
            "effort": self.few(0, 2),
            "edge": {stat: self.few(0, 2) for stat in STATS},
            "armor": self.one(0, 1, "light", "heavy"),
            "skills": {each: self.one("trained", "specialized", "inability") for each in self.dice.sample(skills, 2)},
            "attacks": [self.attack(), power][: self.few(1, 2)],
            **self.some(0.3, shield=True, armor_practice=1, xp=2, cyphers=self.cypher),
            **self.some(0.1, current={"might": 0, "speed": 2}, track="impaired", rests_used=1, recovery=1, tier=2),
            **self.some(0.1, assets={"attacks": 1}),
            **self.member(),
        }

    def npc(self):
        health = self.few(4, 12)
        phases = self.one(
            [{"name": "risen", "health": 5, "attacks": [self.attack()], **self.some(0.5, effects=self.boon)}],
            [
                {"name": "enraged", "at_health": "50%", "level": 4, "keeps_conditions": True},
                {"name": "end", "health": 3},
            ],
        )
        own_effects = [{"split": True}, {"summon": {"name": "Imp", "level": 1}, "count": self.few(1, 2)}]
        extras = self.some(0.25, phases=phases)
        own_effects += [{"phase": phases[0]["name"]}] if extras else []
        attacks = [self.attack(name="claw"), self.attack(name="bite")][: self.few(1, 2)]
        attacks[0] |= self.some(0.3, also="bite") if len(attacks) == 2 else {}
        if self.dice.random() < 0.2:
            extras["count"] = 3
            attacks.insert(0, {"name": "swarm", "group": 2, "level": 5, "damage": 5})
        return {
            "level": self.few(1, 6),
            "health": health,
            "attacks": attacks,
            **self.some(0.3, temperament=self.one("mindless", "beast")),
            **self.some(0.2, armor=1, levels={"speed defense": 2}, current={"health": health - 1}),
            **self.member(own_effects),
            **extras,
        }
