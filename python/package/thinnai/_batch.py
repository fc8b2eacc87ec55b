"""Thousands of games that step in one call."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from thinnai import _native

# Players who always decline would never finish a game of Pachisi.
MAX_STEPS = 20_000


class Step(NamedTuple):
    """How a batch stands, with a row for each game.

    A game that has just ended has already begun again. The first three arrays are about the new
    game, and the last three about the step that ended the old one.
    """

    observations: NDArray[np.uint8]
    masks: NDArray[np.bool_]
    movers: NDArray[np.uint8]
    rewards: NDArray[np.int8]
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]


class Batch:
    """Many games under one rule set. `movers` and the columns of `rewards` follow `seats`."""

    def __init__(
        self,
        game: str,
        rules: str = "standard",
        *,
        size: int = 1024,
        seed: int | None = None,
        max_steps: int = MAX_STEPS,
    ) -> None:
        self._games = _native.Batch(game, rules, size, seed, max_steps)
        self._size = size
        self.seats = self._games.game(0).seats

    def __len__(self) -> int:
        return self._size

    def __getitem__(self, index: int) -> _native.Game:
        """Copy one game's position."""
        if not -self._size <= index < self._size:
            raise IndexError(f"there is no game {index} in a batch of {self._size}")
        return self._games.game(index % self._size)

    def observe(self) -> Step:
        """Say how the games stand, without stepping."""
        observations, masks, movers, rewards, terminated, truncated = self._games.columns()
        return Step(
            np.frombuffer(observations, np.uint8).reshape(self._size, -1),
            np.frombuffer(masks, np.bool_).reshape(self._size, -1),
            np.frombuffer(movers, np.uint8),
            np.frombuffer(rewards, np.int8).reshape(self._size, -1),
            np.frombuffer(terminated, np.bool_),
            np.frombuffer(truncated, np.bool_),
        )

    def step(self, actions: ArrayLike) -> Step:
        """Play a numbered action in every game. If any is illegal, no game changes."""
        numbers = np.asarray(actions)
        if numbers.shape != (self._size,):
            raise ValueError(f"the actions have shape {numbers.shape}, not ({self._size},)")
        if numbers.dtype.kind not in "iu":
            raise TypeError(f"the actions must be whole numbers, not {numbers.dtype}")
        self._games.step(numbers.astype(np.int64, copy=False).tobytes())
        return self.observe()

    def choose(self, level: str) -> NDArray[np.int64]:
        """Give the numbered action that a level would play in each game."""
        return np.frombuffer(self._games.choose(level), np.uint8).astype(np.int64)
