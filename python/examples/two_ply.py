"""A bot for either game that looks at each move and at the best answer to it.

thinnai match pallanguzhi "exec:python3 two_ply.py" beginner
"""

import thinnai


def after(game: thinnai.Game, action: str) -> thinnai.Game:
    game = game.copy()
    game.play(action)
    return game


def worth(game: thinnai.Game, seat: str, plies: int) -> float:
    """How far the seat's side is ahead, after this many more moves."""
    if game.mover is None:
        return 1000 * game.reward(seat)
    if plies == 0:
        return sum(game.tally(seat) - game.tally(other) for other in game.seats)
    if odds := game.odds():
        return sum(p * worth(after(game, throw), seat, plies) for throw, p in odds.items())
    best = max if game.mover in game.side(seat) else min
    return best(worth(after(game, action), seat, plies - 1) for action in game.legal())


def choose(game: thinnai.Game) -> str:
    seat = str(game.mover)
    return max(game.legal(), key=lambda action: worth(after(game, action), seat, 1))


if __name__ == "__main__":
    thinnai.run_bot(choose)
