"""A function as a program that `thinnai match` and `thinnai join` can ask for moves."""

import json
import random
import sys
import traceback
from collections.abc import Callable
from contextlib import redirect_stdout
from typing import Any

from thinnai._native import Game


def run_bot(choose: Callable[[Game], str]) -> None:
    """Answer the engine protocol's requests for a choice, until standard input ends.

    Whatever the function prints goes to standard error, and `random` is seeded by each request.
    """
    if sys.stdin.isatty():
        print(
            'Waiting for requests. Try: thinnai match GAME "exec:python3 FILE" casual',
            file=sys.stderr,
        )
    for line in filter(str.strip, sys.stdin):
        reply: dict[str, Any] = {}
        try:
            request = json.loads(line)
            if "id" in request:
                reply["id"] = request["id"]
            with redirect_stdout(sys.stderr):
                reply |= _answer(request, choose)
        except Exception as error:
            # The engine protocol goes on after any error.
            traceback.print_exc()
            reply["error"] = f"{type(error).__name__}: {error}"
        print(json.dumps(reply), flush=True)


def _answer(request: dict[str, Any], choose: Callable[[Game], str]) -> dict[str, Any]:
    game = Game(request["game"], request.get("rules"), request.get("position"))
    for action in request.get("actions") or []:
        game.play(action)
    reply: dict[str, Any] = {
        "position": game.position,
        "legal": game.legal(),
        "winner": game.winner,
    }
    if request.get("bot"):
        if game.mover is None or game.odds():
            raise ValueError("nobody has a choice to make")
        random.seed(request.get("seed"))
        reply["choice"] = choose(game)
        if not isinstance(reply["choice"], str):
            raise TypeError(f"a bot must return one of legal(), as text, not {reply['choice']!r}")
    return reply
