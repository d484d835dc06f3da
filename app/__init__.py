"""Affray, a combat simulator for the Cypher System.

The names in `__all__` are the whole public API, and docs/python.md describes them. They are imported
on first use, so that the command starts quickly.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "0.1.0"

__all__ = [
    "AffrayError",
    "Agent",
    "AgentError",
    "Attack",
    "Attempt",
    "BidQuestion",
    "Block",
    "Boon",
    "BoonQuestion",
    "Choice",
    "Decide",
    "Defend",
    "Delay",
    "Distract",
    "Draw",
    "EffortQuestion",
    "Encounter",
    "Escape",
    "Exert",
    "Flee",
    "Guard",
    "Heal",
    "Help",
    "HelpDefend",
    "IllegalActionError",
    "JobCancelledError",
    "Move",
    "OfferQuestion",
    "Pass",
    "Pool",
    "Prepare",
    "Protect",
    "Question",
    "Rally",
    "RecordError",
    "Recover",
    "Result",
    "Scenario",
    "ScenarioError",
    "ScenarioText",
    "Smash",
    "Split",
    "SplitQuestion",
    "Store",
    "TradeQuestion",
    "Treat",
    "TurnQuestion",
    "Use",
    "Wait",
    "Watch",
    "audit",
    "balance",
    "check",
    "compare",
    "day",
    "effective_level",
    "fork",
    "load",
    "narrate",
    "odds",
    "prune",
    "replay",
    "run",
    "simulate",
    "start",
    "sweep",
    "tournament",
    "write_log",
]

if TYPE_CHECKING:
    from affray.api import check, load, odds, replay, run, simulate, start
    from affray.days import day
    from affray.engine.base.errors import AffrayError, AgentError, IllegalActionError, RecordError, ScenarioError
    from affray.engine.core.questions import (
        Agent,
        BidQuestion,
        BoonQuestion,
        EffortQuestion,
        OfferQuestion,
        Question,
        SplitQuestion,
        TradeQuestion,
        TurnQuestion,
    )
    from affray.engine.events.actions import (
        Attack,
        Attempt,
        Boon,
        Choice,
        Distract,
        Draw,
        Escape,
        Flee,
        Guard,
        Heal,
        Help,
        Move,
        Pass,
        Protect,
        Recover,
        Smash,
        Use,
        Wait,
    )
    from affray.engine.events.choices_2026 import Block, Delay, HelpDefend, Prepare, Rally, Treat
    from affray.engine.events.reactions import Decide, Defend, Exert, Split
    from affray.forking import fork
    from affray.lab.batch.result import Result
    from affray.lab.parallel.pool import Pool
    from affray.lab.studies.balance import balance
    from affray.lab.studies.compare import compare
    from affray.lab.studies.levels import effective_level
    from affray.lab.studies.sweep import sweep
    from affray.lab.studies.tournament import tournament
    from affray.lab.watch import JobCancelledError, Watch
    from affray.narration.fights import narrate
    from affray.records import audit, prune
    from affray.replays.encounter import Encounter
    from affray.replays.logfile import write_log
    from affray.replays.storage.store import Store
    from affray.scenarios.loading import Scenario, ScenarioText
else:
    # By where they live, so that asking for one imports no more than it needs. The rest are the engine's.
    _HOMES = {
        "api": ("check", "load", "odds", "replay", "run", "simulate", "start", "Result", "Scenario"),
        **{f"lab.studies.{name}": (name,) for name in ("balance", "compare", "sweep", "tournament")},
        "lab.studies.levels": ("effective_level",),
        "lab.parallel.pool": ("Pool",),
        "lab.watch": ("JobCancelledError", "Watch"),
        "days": ("day",),
        "scenarios.loading": ("ScenarioText",),
        "records": ("audit", "prune"),
        "forking": ("fork",),
        "replays.storage.store": ("Store", "Encounter"),
        "replays.logfile": ("write_log",),
        "narration.fights": ("narrate",),
    }
    _ENGINE = (
        "engine.base.errors",
        "engine.events.actions",
        "engine.events.reactions",
        "engine.events.choices_2026",
        "engine.core.questions",
    )

    def __getattr__(name: str) -> object:
        if name in __all__:
            for home in [home for home, names in _HOMES.items() if name in names] or _ENGINE:
                if hasattr(module := import_module(f"affray.{home}"), name):
                    return getattr(module, name)
        raise AttributeError(f"module 'affray' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
