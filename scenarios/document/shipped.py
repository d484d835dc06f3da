"""Reads the package's own YAML, which is trusted, with the fast parser where there is one."""

from pathlib import Path
from typing import Any

import yaml

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def read_shipped(path: Path) -> Any:
    return yaml.load(path.read_text("utf-8"), _Loader)
