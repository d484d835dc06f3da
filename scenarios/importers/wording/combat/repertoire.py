"""All of a creature's attacks: which are the same, which is its usual one, and how they are written."""

from collections import Counter
from copy import deepcopy
from dataclasses import replace

from affray.scenarios.importers.report import MemberDraft, fitted, quoted
from affray.scenarios.importers.wording.combat.attacks import Attack
from affray.scenarios.importers.wording.combat.patterns.weapons import RANGED, family
from affray.scenarios.importers.wording.combat.phrases import Keys
from affray.scenarios.importers.wording.wounds import Wound

_MOST_ATTACKS = 50
_LONGEST_NAME = 60
_LIMITS = {"uses", "recharge", "group", "charge", "while"}
_SPECIAL = _LIMITS | {"area", "level"}
_COUNTS = {"strikes", "targets"}
_ORDER = (
    *("name", "group", "level", "damage", "type", "tags", "ignores_armor", "defense", "miss_damage", "range", "area"),
    *("centred", "friendly_fire", "strikes", "targets", "also", "charge", "eased", "power", "uses", "recharge"),
    *("timing", "while", "effects"),
)
_OF_EFFECTS = ("damage", "defense", "level", "type", "tags", "ignores_armor")


class Repertoire:
    def __init__(self, usual: Keys, default_damage: int) -> None:
        self.attacks: list[Attack] = []
        self.damage: int | None = usual.get("damage")  # the creature's, if it has been said
        self._default_damage = default_damage
        self._usual = {key: value for key, value in usual.items() if key != "damage"}
        self._shared: Keys = {}  # what is said of all its attacks
        self._has_no_other = False  # an attack gave it its damage, and so is its usual one, whatever its range

    @property
    def usual_damage(self) -> int:
        return self._default_damage if self.damage is None else self.damage

    def add(self, attack: Attack) -> bool:
        """Whether it could be added."""
        keys = attack.keys
        if attack.is_every_attack:
            self._shared |= keys
            return True
        if self.damage is None and "damage" in keys and not keys.keys() & {*_SPECIAL, "defense"}:
            self.damage, self._has_no_other = keys["damage"], True
        if same := next((each for each in self.attacks if self._is_same(each, attack)), None):
            _merge(same, attack)
            return True
        is_slip = keys.keys() == {"damage"} and keys["damage"] != self.damage  # a second figure for the same blow
        if is_slip or len(self.attacks) >= _MOST_ATTACKS:
            return False
        self.attacks.append(attack)
        return True

    def write(self, draft: MemberDraft) -> None:
        self._add_usual()
        self._share_strikes()
        for attack in self.attacks:
            if attack.is_harmful and not attack.is_aura:
                _merge(attack, replace(attack, keys=self._shared))
        self._name_all()
        self._join_up()
        member = draft.member
        # Some agents take the first attack that they can make.
        for attack in sorted(self.attacks, key=lambda each: (not each.keys.keys() & _LIMITS, "range" in each.keys)):
            if attack.is_guessed:
                draft.warn(
                    f"its text gives no range for {quoted(attack.keys['name'])}, so {attack.keys['range']} is used."
                )
            where, written = self._written(attack)
            member.setdefault(where, []).append(deepcopy(written))
        if [each.keys() for each in member["attacks"]] == [{"name"}]:
            del member["attacks"]

    def _is_same(self, known: Attack, new: Attack) -> bool:
        """Whether the two are one attack, spoken of twice."""
        one, other = known.keys, new.keys
        weapons = [family(keys["name"].split(" of ")[0].split()[-1]) for keys in (one, other) if "name" in keys]
        is_apart = new.is_along or (new.is_apart and "name" not in other) or known.is_harmful != new.is_harmful
        is_apart |= new.is_alternative and bool(one.keys() & _OF_EFFECTS)
        if is_apart or len({*weapons}) > 1 or (one.keys() | other.keys()) & _SPECIAL:
            return False
        if ("range" in one) != ("range" in other) or (one.keys() & _COUNTS and other.keys() & _COUNTS):
            return False
        if len(weapons) < 2 and "damage" in other and other["damage"] != one.get("damage", self.damage):
            return False
        may_differ = {"name", "effects"} | ({"range"} if known.is_guessed or new.is_guessed else set())
        return all(one[key] == other[key] for key in one.keys() & other.keys() - may_differ)

    def _plain(self) -> list[Attack]:
        return [each for each in self.attacks if each.is_harmful and not each.keys.keys() & _SPECIAL]

    def _add_usual(self) -> None:
        """It joins the first attack that could be it, if there is one."""
        name = self._usual.get("name")
        for attack in self._plain():
            keys = attack.keys
            if name and "name" in keys:
                fits = family(keys["name"]) == family(name.casefold())
            else:
                fits = self._has_no_other or ("range" in keys) == ("range" in self._usual)
            if fits and keys.get("damage", self.damage) == self.damage:
                given = {key: self._usual[key] for key in ("name", "range") if key in self._usual}
                own = keys.get("effects", [])
                wounds = [each for each in self._usual.get("effects", ()) if _is_a_further_wound(each, own)]
                attack.keys = self._usual | keys | given | ({"effects": wounds + own} if wounds else {})
                attack.is_guessed &= "range" not in given
                return
        self.attacks.insert(0, Attack(dict(self._usual)))

    def _share_strikes(self) -> None:
        """One that "attacks twice" does so with its bow too."""
        plain = self._plain()
        strikes = next((each.keys["strikes"] for each in plain if each.is_any_weapon and "strikes" in each.keys), None)
        for attack in plain:
            if strikes and attack.keys.get("name") in RANGED and not attack.keys.keys() & _COUNTS:
                attack.keys["strikes"] = strikes

    def _name_all(self) -> None:
        seen: Counter[str] = Counter()
        for attack in sorted(self.attacks, key=lambda each: len(each.keys)):
            name = fitted(attack.keys.pop("name", None) or _kind_of(attack), _LONGEST_NAME)
            seen[name] += 1
            attack.keys = {"name": name if seen[name] == 1 else f"{name} {seen[name]}"} | attack.keys

    def _join_up(self) -> None:
        """An attack that is made in the same action goes with the last one before it that is not."""
        leader: Keys | None = None
        for attack in self.attacks:
            keys = attack.keys
            if not attack.is_harmful or attack.is_aura or keys.keys() & {"group", "charge"}:
                continue
            if not attack.is_along or leader is None:
                leader = keys
                continue
            leader.setdefault("also", []).append(keys["name"])
            if "area" in keys and not keys.keys() & {"range", "centred"} and "range" in leader:
                keys["range"] = leader["range"]

    def _written(self, attack: Attack) -> tuple[str, Keys]:
        """The list that it belongs in, and its entry there."""
        hurts = any(each.keys() & {"damage", "steps_down", "each_round"} for each in attack.keys.get("effects", ()))
        given = attack.keys | ({"damage": 0} if hurts and not (attack.is_harmful or attack.is_aura) else {})
        keys = {key: given[key] for key in sorted(given, key=_ORDER.index)}
        if attack.is_aura:
            return "auras", _aura(({"damage": self.usual_damage} if attack.is_harmful else {}) | keys)
        if keys.get("defense") == "speed":
            del keys["defense"]
        is_points_for_a_wound = keys.get("type") in ("speed", "intellect") and isinstance(self.usual_damage, Wound)
        if keys.get("damage") == self.usual_damage and not is_points_for_a_wound:
            del keys["damage"]  # so that a change to the member's `damage` tells
        return "attacks" if attack.is_harmful or hurts else "abilities", keys


def _is_a_further_wound(effect: Keys, told: list[Keys]) -> bool:
    """The second of "two minor wounds", unless the text has told of it again."""
    alike = (each for each in told if all(each.get(key) == effect.get(key) for key in ("damage", "defense")))
    return isinstance(effect.get("damage"), Wound) and not any(alike)


def _kind_of(attack: Attack) -> str:
    if attack.is_aura or not attack.is_harmful:
        return "aura" if attack.is_aura else "power"
    return "area attack" if "area" in attack.keys else "ranged attack" if "range" in attack.keys else "attack"


def _aura(keys: Keys) -> Keys:
    effect = {key: keys[key] for key in _OF_EFFECTS if key in keys} | (
        {"then": keys["effects"]} if "effects" in keys else {}
    )
    reach = {} if keys["area"] is True else {"range": keys["area"]}
    return {key: keys[key] for key in ("name", "while") if key in keys} | reach | {"effects": effect}


def _merge(known: Attack, new: Attack) -> None:
    effects = known.keys.get("effects", []) + new.keys.get("effects", [])
    known.keys = known.keys | new.keys if known.is_guessed else new.keys | known.keys
    known.keys |= {"effects": effects} if effects else {}
    known.is_guessed &= new.is_guessed
    known.is_any_weapon |= new.is_any_weapon
