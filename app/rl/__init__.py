"""A PettingZoo AEC environment. docs/agents.md describes it."""

from affray.engine.base.errors import AffrayError

try:
    from affray.rl.environment import AffrayEnv, env
except ModuleNotFoundError as error:
    raise AffrayError(
        f"affray.rl needs the package {error.name}. Run `pip install '.[rl]'` in Affray's folder."
    ) from error

__all__ = ["AffrayEnv", "env"]
