"""The templates of every page. They escape whatever they are given, so that users' text stays text."""

from importlib.metadata import version
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from affray.engine.base.text import made_plain


def templates() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: made_plain(value) if type(value) is str else value,
    )
    environment.globals["version"] = version("affray")
    return environment
