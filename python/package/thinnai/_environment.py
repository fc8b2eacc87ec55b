"""One game as a PettingZoo environment."""

import operator
import random
from typing import Any, ClassVar, SupportsIndex

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from thinnai._native import Game


class Environment(AECEnv):  # type: ignore[misc]
    """The agents are the seats. Throws are made inside, and `game` is the game so far."""

    metadata: ClassVar[dict[str, Any]] = {
        "name": "thinnai_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(self, game: str, rules: str, render_mode: str | None, max_steps: int) -> None:
        super().__init__()
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f'render_mode is "ansi", "human" or None, not {render_mode!r}')
        self.render_mode = render_mode
        self.game = Game(game, rules)
        self.possible_agents = self.game.seats
        self.agents: list[str] = []
        self._max_steps = max_steps
        self._random = random.Random()
        width, actions = len(self.game.observation()), len(self.game.action_mask())
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 255, (width,), np.uint8),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._random.seed(operator.index(seed))
        self.game = Game(self.game.name, self.game.rules)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._steps = 0
        self._go_to_next_choice()

    def observe(self, agent: str) -> dict[str, Any]:
        mask = self.game.action_mask()
        if agent != self.game.mover:
            mask[:] = 0
        return {"observation": self.game.observation(agent), "action_mask": mask}

    def step(self, action: SupportsIndex | None) -> None:
        if not self.agents:
            raise ValueError("no game is in progress; call reset()")
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if action is None:
            raise ValueError(f"{self.agent_selection} must act, since the game goes on")
        self.game.play(self.game.action_text(operator.index(action)))
        self._steps += 1
        self._go_to_next_choice()
        if self.game.winner is not None:
            self.rewards = {agent: self.game.reward(agent) for agent in self.agents}
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        elif self._steps >= self._max_steps:
            self.truncations = dict.fromkeys(self.agents, True)
        if self.render_mode == "human":
            self.render()

    def _go_to_next_choice(self) -> None:
        self.game._settle(self._random.getrandbits(64))
        self.agent_selection = self.game.mover or self.agents[0]

    def render(self) -> str | None:
        if self.render_mode == "human":
            print(self.game)
        return str(self.game) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """Do nothing, since the environment holds nothing open."""
