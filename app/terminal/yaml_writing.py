"""Members as YAML that a person would write: a line to each short thing."""

from collections.abc import Iterable
from typing import Any

import yaml

_WIDTH = 116


def as_yaml(data: Any, comments: Iterable[str] = ()) -> str:
    return "".join(f"{line}\n" for line in (*(f"# {each}" for each in comments), *_block(data, 0)))


def _flow(data: Any) -> str:
    """On one line. Inside a list, so that PyYAML quotes whatever would be misread there."""
    text = yaml.dump([data], Dumper=_Dumper, default_flow_style=True, sort_keys=False, allow_unicode=True, width=10**9)
    return text.strip()[1:-1]


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_str(self, data: str) -> yaml.ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:str", data, style=None if data.isprintable() else '"')


_Dumper.add_representer(str, _Dumper.represent_str)


def _fits(data: Any, room: int) -> bool:
    return not (isinstance(data, dict | list) and data) or len(_flow(data)) <= room


def _block(data: Any, indent: int) -> list[str]:
    lines = []
    if isinstance(data, dict):
        for key, value in data.items():
            head = f"{_flow(key)}:"
            is_list_of_things = isinstance(value, list) and any(isinstance(each, dict) for each in value)
            if _fits(value, _WIDTH - indent - len(head)) and not is_list_of_things:
                lines.append(f"{head} {_flow(value)}")
            else:
                lines += [head, *(f"  {line}" for line in _block(value, indent + 2))]
        return lines
    for item in data:
        first, *rest = [_flow(item)] if _fits(item, _WIDTH - indent if indent else 0) else _block(item, indent + 2)
        lines += [f"- {first}", *(f"  {line}" for line in rest)]
    return lines
