"""Prints OpenSpiel's random decisions a second, with the rollouts running in C++."""

import random
import sys
import time

import pyspiel

game = pyspiel.load_game(sys.argv[1])
rng = random.Random(1)


def advance(state: pyspiel.State) -> None:
    state.apply_action(rng.choice(state.legal_actions()))


def length() -> int:
    state = game.new_initial_state()
    while not state.is_terminal():
        advance(state)
    return len(state.history())


mean_length = sum(length() for _ in range(2000)) / 2000
rollouts = int(5_000_000 / mean_length)
root = game.new_initial_state()
while root.is_chance_node():
    advance(root)
evaluator = pyspiel.RandomRolloutEvaluator(rollouts, 1)
bot = pyspiel.MCTSBot(game, evaluator, 2.0, 1, 100, False, 1, False)
started = time.perf_counter()
bot.mcts_search(root)
print(rollouts * mean_length / (time.perf_counter() - started))
