"""Learns Pachisi from nothing but wins and losses against itself, and then plays `beginner`.

The policy has one weight for each of a few facts about a move. REINFORCE shifts the weights towards
whatever the winners chose.
"""

import numpy as np
from numpy.typing import NDArray

import thinnai

RULES = "standard solo=2"
GAMES, STEPS, RATE = 256, 8000, 0.002
FACTS = ["passes", "enters", "captures", "reaches a castle", "leaves a castle", "is far along"]
CASTLES = np.isin(np.arange(128), [8, 12, 21, 25, 29, 38, 42, 46, 55, 59, 63, 72, 76])

weights = np.zeros(len(FACTS))
rng = np.random.default_rng(1)


def facts(observations: NDArray[np.uint8]) -> NDArray[np.float64]:
    """The facts about each action of each game."""
    starts, others = observations[:, :4].astype(int), observations[:, 8:12].astype(int)
    ends = starts + observations[:, [24]]
    # Steps 8 to 76 are a ring of 68 squares, which the opponent joins half way round.
    met = np.where((others >= 8) & (others <= 76), (others + 26) % 68 + 8, -1)
    captures = (ends[:, :, None] == met[:, None, :]).any(axis=2)
    moves = [starts == 0, captures, CASTLES[ends], CASTLES[starts], starts / 84]
    known = np.zeros((len(starts), 5, len(FACTS)))
    known[:, 4, 0], known[:, :4, 1:] = 1, np.stack(moves, axis=2)
    return known


def learn() -> None:
    batch = thinnai.Batch("pachisi", RULES, size=GAMES, seed=1)
    step, rows = batch.observe(), np.arange(GAMES)
    # What would make each seat's choices so far more likely, in each game.
    gradients = np.zeros((GAMES, len(batch.seats), len(FACTS)))
    for _ in range(STEPS):
        known = facts(step.observations)
        logits = np.where(step.masks, known @ weights, -np.inf)
        actions = (logits + rng.gumbel(size=logits.shape)).argmax(axis=1)
        odds = np.exp(logits) / np.exp(logits).sum(axis=1, keepdims=True)
        gradients[rows, step.movers] += known[rows, actions] - np.einsum("ga,gaf->gf", odds, known)

        step = batch.step(actions)
        ended = step.terminated | step.truncated
        weights[:] += RATE * np.einsum("gs,gsf->f", step.rewards[ended], gradients[ended])
        gradients[ended] = 0


def choose(game: thinnai.Game) -> str:
    logits = facts(game.observation()[None])[0] @ weights
    return game.action_text(np.where(game.action_mask(), logits, -np.inf).argmax())


if __name__ == "__main__":
    print("At random:", thinnai.match("pachisi", "random", "beginner", rules=RULES, games=400))
    learn()
    print("Weights:", dict(zip(FACTS, weights.round(1).tolist(), strict=True)))
    print("Trained:", thinnai.match("pachisi", choose, "beginner", rules=RULES, games=400))
