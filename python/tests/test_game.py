import _thread
import collections
import copy
import pickle
import random
import signal
import threading
from xml.etree import ElementTree

import pytest

import thinnai
from thinnai import Game

RECORD = "Game: Pachisi\nRules: standard pieces=2\nYellow: பாட்டி\nPlace: Madurai\n\nt3 t10 t4 t2\n"


def played(name, rules="standard", actions=60):
    game = Game(name, rules)
    random.seed(1)
    while game.mover and len(game.history) < actions:
        game.throw() if game.odds() else game.play(random.choice(game.legal()))
    return game


def reached(request):
    game = Game(request["game"], request.get("rules"), request.get("position"))
    for action in request.get("actions", []):
        game.play(action)
    return game


def test_every_vector_gets_its_reply(vectors):
    requests = [vector for vector in vectors if "request" in vector]
    assert len(requests) > 500
    for vector in requests:
        request, reply = vector["request"], vector["reply"]
        if reply is None:
            with pytest.raises(ValueError):
                reached(request)
            continue
        game = reached(request)
        assert (game.position, game.winner) == (reply["position"], reply["winner"])
        assert sorted(game.legal()) == sorted(reply["legal"])
        if reply.get("exact"):
            analysis = game.analyse(ms=None)
            assert (analysis.values, analysis.exact) == (reply["values"], True)
            assert list(analysis.values.values()) == sorted(reply["values"].values(), reverse=True)


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        (lambda: Game("chess"), "not a game"),
        (lambda: Game("pachisi", "standard pieces=9"), "pieces"),
        (lambda: Game("pallanguzhi", position="1,2,3"), "position"),
        (lambda: Game("pallanguzhi").play("9"), "cup number"),
        (lambda: Game("pachisi").play("t7"), "cannot score 7"),
        (lambda: Game("pachisi").choose(), "a throw is due"),
        (lambda: played("pallanguzhi", actions=999).analyse(), "the game is over"),
        (lambda: Game("pallanguzhi").throw(), "no throw is due"),
        (lambda: Game("pallanguzhi").choose("clever"), "no bot called"),
        (lambda: Game("pallanguzhi").observation("Y"), "they are S, N"),
        (lambda: Game("pallanguzhi").action_text(-1), "masked"),
        (lambda: Game.from_record("Game: Pallanguzhi\n\n4 9"), "line 3"),
        (lambda: thinnai.match("pallanguzhi", lambda game: "0", "random"), 'chose "0"'),
    ],
)
def test_a_mistake_names_its_cause(mistake, cause):
    with pytest.raises(ValueError, match=cause):
        mistake()


def test_a_number_is_not_taken_for_a_cup():
    with pytest.raises(TypeError, match="as text, not 4"):
        Game("pallanguzhi").play(4)


def test_an_illegal_action_changes_nothing():
    game = played("pachisi", actions=4)
    before = game.position, game.history
    with pytest.raises(ValueError):
        game.play("0-84")
    assert (game.position, game.history) == before


def test_throws_follow_their_odds():
    odds = Game("pachisi").odds()
    assert odds["t2"] == 0.234375 and sum(odds.values()) == 1
    assert Game("pallanguzhi").odds() is None
    thrown = collections.Counter(Game("pachisi").throw(seed) for seed in range(20_000))
    assert {throw: n / 20_000 for throw, n in thrown.items()} == pytest.approx(odds, abs=0.01)


@pytest.mark.parametrize(
    "duplicate",
    [Game.copy, copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))],
)
@pytest.mark.parametrize("name", ["pallanguzhi", "pachisi"])
def test_a_copy_is_equal_and_goes_its_own_way(name, duplicate):
    game = played(name, actions=9)
    other = duplicate(game)
    assert (other, hash(other), other.history) == (game, hash(game), game.history)
    other.play(other.legal()[0])
    assert other != game and len(game.history) == 9


def test_equality_is_of_the_rules_and_the_position():
    game = played("pachisi")
    assert len({game, eval(repr(game))}) == 1
    assert Game("pallanguzhi") != Game("pallanguzhi", "traditional")
    assert game != game.position


@pytest.mark.parametrize("saved", [RECORD, RECORD.replace("\n", "\r\n").encode("utf-16")])
def test_a_record_keeps_its_headers_when_played_on(saved):
    game = Game.from_record(saved)
    assert (game.record(), game.mover) == (RECORD, "R")
    game.play("t4")
    assert game.record() == RECORD.replace("t2", "t2 t4")


def test_a_doubtful_record_draws_a_warning():
    with pytest.warns(UserWarning, match="Rule"):
        Game.from_record("Game: Pallanguzhi\nRule: traditional\n\n4")


def test_a_seed_fixes_a_choice():
    game = Game("pallanguzhi")
    choices = [[game.choose("random", seed=seed) for seed in range(30)] for _ in range(2)]
    assert choices[0] == choices[1] and set(choices[0]) == set(game.legal())
    assert game.choose("master", seed=1) == "4"


def test_an_opening_comes_from_the_book():
    analysis = Game("pallanguzhi", "traditional shells=12 kasi=yes").analyse(ms=0)
    assert (next(iter(analysis.values.items())), analysis.exact) == (("7", 8), True)


def test_another_thread_runs_during_a_search_and_can_interrupt_it():
    # This search would take hours, so the test ends only if the timer gets to run. A quiet turn
    # takes the opening out of the book.
    rules = "traditional shells=7 pasu=none"
    game = Game("pallanguzhi", rules, f"{Game('pallanguzhi', rules).position} quiet=1")
    # A shell starts a background job with this signal ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        threading.Timer(0.2, _thread.interrupt_main).start()
        game.analyse(ms=None)
    assert not game.analyse(ms=1).exact


def test_the_picture_shows_the_position():
    def texts(game):
        return [text.text for text in ElementTree.fromstring(game._repr_svg_()).findall("{*}text")]

    game = Game("pallanguzhi", position="0,0,1,2,5,1,2/10,2,0,0,6,21,1 20,13 N")
    assert {"21", "20", "13", "North to move"} <= set(texts(game))
    game = Game("pachisi", "standard solo=2 pieces=2", "Y:8,8 B:80,84 Y throw=4")
    assert {"2", "0 waiting, 1 home", "Yellow to move by 4"} <= set(texts(game))
