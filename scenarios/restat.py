"""`--set` on a stored fight. Its file is gone, and only such figures can change as make sense in mid-fight."""

from collections.abc import Sequence
from typing import Any

import msgspec

from affray.engine.errors import ScenarioError, suggest
from affray.engine.setup import Setup
from affray.engine.terms import STATS
from affray.engine.text import made_plain
from affray.scenarios.nodes import folded, plain
from affray.scenarios.overrides import split_name
from affray.scenarios.parsing import parse

Data = dict[str, Any]

_OF_A_MEMBER = ("armor", "movement", "ruthless", "attacks", "abilities", "cyphers")
_FIELDS = {
    "pc": (*STATS, "effort", "tier", "edge", "shield", "armor_practice", "extra_armor", "recovery", *_OF_A_MEMBER),
    "npc": ("health", "damage", "level", "levels", "temperament", "phases", *_OF_A_MEMBER),
    "attack": ("damage", "level", "cost", "eased", "range", "strikes", "targets", "recharge", "uses"),
}


def restated(setup: Setup, assignments: Sequence[str]) -> Setup:
    for assignment in assignments:
        where = f"--set {made_plain(assignment)}"
        path, equals, text = assignment.partition("=")
        if not equals or not text.strip():
            raise ScenarioError(f"{where}: write it as TEAM.MEMBER.FIELD=VALUE, such as foes.Ogre.health=25.")
        value = plain(parse(text, where, numbered=False))
        data = msgspec.json.decode(msgspec.json.encode(setup))
        try:
            _set(data, path.strip().split("."), folded(value) if isinstance(value, str) else value)
            setup = msgspec.convert(data, Setup)
        except (ScenarioError, msgspec.ValidationError) as error:
            raise ScenarioError(f"{where}: {str(error).partition(' - at `$')[0]}") from None
    return setup


def _named(items: Sequence[Data], words: list[str], what: str, *keys: str) -> tuple[list[Data], list[str]]:
    names = list(dict.fromkeys(item[key] for key in keys for item in items))
    found = split_name(words[:-1], names)
    if found is None:
        raise ScenarioError(f"name one of the {what}, and then a field. {suggest(words[0] if words else '', names)}")
    return [item for item in items if any(item[key] == found[0] for key in keys)], [*found[1], words[-1]]


def _field(word: str, known: Sequence[str]) -> str:
    for each in known:
        if folded(each) == folded(word):
            return each
    raise ScenarioError(f"{word!r} cannot be changed in the middle of a fight. These can: {', '.join(known)}.")


def _set(setup: Data, words: list[str], value: object) -> None:
    if len(words) == 1:
        setup[_field(words[0], ("max_rounds",))] = value
        return
    (team,), words = _named(setup["teams"], words, "teams", "name")
    if len(words) == 1:
        team[_field(words[0], ("on_defeat",))] = value
        return
    members, words = _named(team["members"], words, "members", "group", "name")
    for member in members:
        forms = [phase["form"] for phase in member.get("phases", ())]
        if folded(words[0]) == "phases" and forms:
            (phase,), rest = _named(member["phases"], words[1:], "phases", "name")
            if list(map(folded, rest)) == ["at health"]:
                phase["at_health"] = value
            else:
                _set_in_forms(forms[member["phases"].index(phase) :], rest, value)
        else:
            _set_in_forms([member, *forms], words, value)


def _set_in_forms(forms: list[Data], words: list[str], value: object) -> None:
    """On the first, and on the later phases for as long as they have what it had."""
    field = _field(words[0], _FIELDS[forms[0]["kind"]])
    key = "attacks" if field in ("damage", "abilities", "cyphers") else field
    inherited = forms[0].get(key)
    heirs = next((n for n, form in enumerate(forms) if form.get(key) != inherited), len(forms))
    for form in forms[:heirs]:
        if field in ("edge", "levels") and len(words) == 2:
            form[field] = {**form.get(field, {}), folded(words[1]): value}
        elif key == "attacks" and field != "damage":
            (attack,), rest = _named(form["attacks"], words[1:], field, "name")
            attack[_field(".".join(rest), _FIELDS["attack"])] = value
        elif len(words) > 1 or field == "phases":
            raise ScenarioError(f"{field!r} has no {'.'.join(words[1:])!r} in it.")
        elif field == "damage":
            for attack in (each for each in form["attacks"] if each["damage"] and "source" not in each):
                attack["damage"] = value
        else:
            form[field] = value
