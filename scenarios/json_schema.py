"""The scenario format as a JSON Schema, for editors. msgspec's own would refuse the short forms."""

from typing import Any, get_args

from msgspec import NODEFAULT
from msgspec import inspect as types

from affray.engine.specs.values import Option
from affray.scenarios.characters.request import Request
from affray.scenarios.document.wound_words import DAMAGE_KEYS, WOUND_WORDS
from affray.scenarios.references import FileEntry
from affray.scenarios.resolve.maps import LINK_CENTIMETRES
from affray.scenarios.resolve.scene import STANDARD_INTRUSIONS
from affray.scenarios.schema.scenario import AGENT_SETTINGS, ScenarioEntry
from affray.scenarios.schema.vocabulary import NAMED_EFFECTS

Schema = dict[str, Any]

_NAMES: Schema = {"type": "array", "items": {"type": ["string", "integer"]}}
_TEXT: Schema = {"type": ["string", "integer"]}
_AGENTS: Schema = {"enum": list(AGENT_SETTINGS)}
_SHORT_FORMS: dict[str, Schema] = {
    "Effect": {"enum": list(NAMED_EFFECTS)},
    "Intrusion": {"enum": list(STANDARD_INTRUSIONS)},
    "Agent": _AGENTS,
    "Regeneration": {"type": "integer"},
    "Morale": _TEXT,
    "Zone": {"type": "null"},
    "Symbol": _TEXT,
    "Team": {"type": "array", "items": {"anyOf": [{"$ref": "#/$defs/Pc"}, {"$ref": "#/$defs/Npc"}]}},
    "Link": {"type": "array", "minItems": 2, "maxItems": 4},
}


def scenario_schema() -> Schema:
    definitions: dict[str, Schema] = {}
    root = _describe(types.type_info(ScenarioEntry), definitions)
    _allow_references(definitions)
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **root, "$defs": definitions}


def _allow_references(definitions: dict[str, Schema]) -> None:
    """A member that names a creature, a character or a file needs no figures of its own."""
    pc, npc = definitions["Pc"], definitions["Npc"]
    for kind in (Request, FileEntry):
        _describe(types.type_info(kind), definitions)
    file, request = definitions.pop("File"), definitions.pop("Request")
    shapes = {
        "Npc": [npc, {**npc, "properties": {**npc["properties"], "creature": _TEXT}, "required": ["creature"]}],
        "Pc": [
            pc,
            {**request, "properties": pc["properties"] | request["properties"]},
            {**file, "properties": pc["properties"] | npc["properties"] | file["properties"]},
        ],
    }
    definitions |= {name: {"anyOf": each} for name, each in shapes.items()}


def _describe(kind: types.Type, definitions: dict[str, Schema]) -> Schema:
    if isinstance(kind, types.StructType):
        return _reference(kind, definitions)
    if isinstance(kind, types.UnionType):
        return {"anyOf": [_describe(each, definitions) for each in kind.types]}
    if isinstance(kind, types.VarTupleType):
        item = _describe(kind.item_type, definitions)
        return {"anyOf": [{"type": "array", "items": item}, item]}
    if isinstance(kind, types.DictType):
        value = _describe(kind.value_type, definitions)
        if isinstance(kind.key_type, types.LiteralType):
            return {
                "type": "object",
                "properties": dict.fromkeys(kind.key_type.values, value),
                "additionalProperties": False,
            }
        return {"type": "object", "additionalProperties": value}
    if isinstance(kind, types.LiteralType):
        return {"enum": list(kind.values)}
    if isinstance(kind, types.FloatType):
        return {"type": "number", "minimum": kind.ge, "maximum": kind.le}
    if isinstance(kind, types.IntType):
        return {"type": "integer"} | ({} if kind.le is None else {"minimum": kind.ge, "maximum": kind.le})
    return {types.BoolType: {"type": "boolean"}, types.NoneType: {"type": "null"}}.get(type(kind), _TEXT)


def _reference(kind: types.StructType, definitions: dict[str, Schema]) -> Schema:
    name = kind.cls.__name__.removesuffix("Entry")
    if name not in definitions:
        # Set before the fields are described, because effects hold effects.
        definitions[name] = {}
        full = {
            "type": "object",
            "properties": _properties(name, kind, definitions),
            "patternProperties": {"^(x-|\\$schema)": {}},
            "additionalProperties": False,
            "required": [field.encode_name for field in kind.fields if field.required],
        }
        shapes = {"anyOf": [full, _SHORT_FORMS[name]]} if name in _SHORT_FORMS else full
        definitions[name] = {"description": kind.cls.__doc__, **shapes}
    return {"$ref": f"#/$defs/{name}"}


def _properties(name: str, kind: types.StructType, definitions: dict[str, Schema]) -> dict[str, Schema]:
    properties = {}
    for field in kind.fields:
        schema = _describe(field.type, definitions)
        if (name, field.name) == ("Agent", "name"):
            schema = _AGENTS
        elif field.name in DAMAGE_KEYS and name != "Agent":
            schema = {"anyOf": [schema, {"enum": WOUND_WORDS}]}
        elif field.name == "gm":
            schema = {"anyOf": [{"const": "hands-off"}, schema]}
        elif field.name in ("resist", "vulnerable") and name != "Effect":
            tag = {"enum": list(schema["properties"])}
            schema = {"anyOf": [schema, {"type": "array", "items": tag}, tag]}
        elif field.name in ("zones", "distance", "options"):
            spellings = {"zones": _NAMES, "distance": {"enum": list(LINK_CENTIMETRES)}}
            options = {"type": "array", "items": {"enum": [option.replace(" ", "-") for option in get_args(Option)]}}
            schema = {"anyOf": [spellings.get(field.name, options), schema]}
        has_default = field.default not in (NODEFAULT, None, ())
        properties[field.encode_name] = {**schema, "default": field.default} if has_default else schema
    return properties
