"""What `-v` prints as a job goes on. structlog is slow to import, so it is loaded only when that is asked for."""

import sys
from collections.abc import Callable
from functools import partial
from typing import Any

Note = Callable[..., None]

_logger: Any = None


def enable(*, verbosity: int, as_json: bool) -> None:
    """1 reports each stage; 2 each range of fights too; 0 nothing."""
    global _logger
    if verbosity == 0:
        _logger = None
        return
    import logging

    import structlog

    render = structlog.processors.JSONRenderer() if as_json else structlog.processors.LogfmtRenderer()
    _logger = structlog.wrap_logger(
        structlog.PrintLogger(sys.stderr),
        processors=[structlog.processors.add_log_level, structlog.processors.TimeStamper(fmt="iso"), render],
        wrapper_class=structlog.make_filtering_bound_logger(logging.INFO if verbosity == 1 else logging.DEBUG),
    ).bind(batch=None, fight=None)


def note(event: str, *, detail: bool = False, **fields: object) -> None:
    if _logger is not None:
        (_logger.debug if detail else _logger.info)(event, **fields)


def bound(**fields: Any) -> Note:
    return partial(note, **fields)
