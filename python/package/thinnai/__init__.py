"""Pallanguzhi and Pachisi, for bots and for reinforcement learning."""

from typing import TYPE_CHECKING

from thinnai._batch import MAX_STEPS, Batch, Step
from thinnai._bot import run_bot
from thinnai._native import VERSION, Analysis, Game, Score, match

if TYPE_CHECKING:
    from thinnai._environment import Environment

__all__ = ["Analysis", "Batch", "Game", "Score", "Step", "env", "match", "run_bot"]
__version__ = VERSION


def env(
    game: str,
    rules: str = "standard",
    *,
    render_mode: str | None = None,
    max_steps: int = MAX_STEPS,
) -> "Environment":
    """Make a PettingZoo AECEnv, whose agents are the seats."""
    try:
        from thinnai._environment import Environment
    except ModuleNotFoundError as error:
        cure = "env() needs PettingZoo, which `pip install pettingzoo` brings"
        raise ModuleNotFoundError(cure, name=error.name) from error
    return Environment(game, rules, render_mode, max_steps)
