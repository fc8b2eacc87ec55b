"""Prints the steps a second of random play from Python, beside OpenSpiel's if it is installed."""

import random
import time
from collections.abc import Callable
from functools import partial
from importlib.util import find_spec

import numpy as np

import thinnai

RUNS, SECONDS, BATCH = 5, 0.5, 4096
PEERS = {"pallanguzhi": "mancala", "pachisi": "maedn(players=4)"}


def rate(play: Callable[[], int]) -> float:
    """Time a function that returns how many steps it took."""
    started, steps = time.perf_counter(), 0
    while (elapsed := time.perf_counter() - started) < SECONDS:
        steps += play()
    return steps / elapsed


def one_game(name: str) -> int:
    # Here and in OpenSpiel, a throw is a step, and is picked as any other action is.
    game, steps, roll = thinnai.Game(name), 0, random.random
    while legal := game.legal():
        game.play(legal[int(roll() * len(legal))])
        steps += 1
    return steps


def peer(name: str) -> Callable[[], int]:
    import pyspiel

    game = pyspiel.load_game(name)

    def play() -> int:
        state, steps, roll = game.new_initial_state(), 0, random.random
        while legal := state.legal_actions():
            state.apply_action(legal[int(roll() * len(legal))])
            steps += 1
        return steps

    return play


def environment(name: str) -> Callable[[], int]:
    env = thinnai.env(name)

    def play() -> int:
        env.reset()
        steps = 0
        for _ in env.agent_iter():
            seen, _, terminated, truncated, _ = env.last()
            legal = seen["action_mask"].nonzero()[0]
            env.step(None if terminated or truncated else random.choice(legal))
            steps += 1
        return steps

    return play


def batch(name: str) -> Callable[[], int]:
    games, rng = thinnai.Batch(name, size=BATCH), np.random.default_rng(1)
    masks = games.observe().masks

    def play() -> int:
        nonlocal masks
        masks = games.step((masks * rng.integers(1, 256, masks.shape, np.uint8)).argmax(1)).masks
        return BATCH

    return play


for name, nearest in PEERS.items():
    ways: dict[str, Callable[[], int]] = {"Game": partial(one_game, name), "Batch": batch(name)}
    if find_spec("pettingzoo"):
        ways["env"] = environment(name)
    if find_spec("pyspiel"):
        ways[f"OpenSpiel's {nearest}"] = peer(nearest)
    # The ways take turns, and each keeps its best run, since a busy machine only slows a run.
    runs = [[rate(play) for play in ways.values()] for _ in range(RUNS)]
    for way, best in zip(ways, np.max(runs, axis=0), strict=True):
        print(f"{name}, {way}: {best / 1e6:.2f} million steps a second")
