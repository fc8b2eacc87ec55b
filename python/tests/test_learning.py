import collections

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import thinnai
from thinnai import Batch, Game

WAYS = [
    ("pallanguzhi", "standard"),
    ("pallanguzhi", "traditional rounds=3 kasi=yes then=move-again empty-row=passes"),
    ("pachisi", "standard"),
    ("pachisi", "standard pieces=2 entry=any decline=no partner=throws"),
    ("pachisi", "standard cowries=7 solo=3 cut=yes third-grace=void"),
]


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("way", WAYS)
def test_pettingzoos_own_checks_pass(way):
    api_test(thinnai.env(*way), num_cycles=1000)
    seed_test(lambda: thinnai.env(*way))


def test_the_observations_have_their_documented_layout():
    rules = "traditional kasi=yes then=move-again"
    position = "0,2,7,5,1,x,x/3,0,0,9,2,2,1 12,30 N round=2 quiet=3 again=yes claims=S,SN"
    assert Game("pallanguzhi", rules, position).observation().tolist() == [
        *[3, 0, 0, 9, 2, 2, 1, 0, 2, 7, 5, 1, 0, 0, 30, 12],
        *[0] * 12,
        *[1, 1, 1, 1, 0, 1, 1, 2, 3, 1],
    ]
    game = Game("pachisi", "standard pieces=3", "Y:0,12,59 R:4,4,21 B:0,0,0* G:10,33,80 R throw=10")
    assert game.observation().tolist() == [
        *[4, 4, 21, 84, 0, 0, 0, 84, 10, 33, 80, 84, 0, 12, 59, 84],
        *[0, 1, 0, 0, 0, 0, 0, 0, 10, 1, 0, 0, 1],
    ]
    assert game.action_mask().tolist() == [1, 0, 1, 0, 1]
    assert [game.action_text(number) for number in (0, 2, 4)] == ["4-14", "21-31", "pass"]
    assert game.action_number("21-31") == 2


def test_partners_share_the_reward_and_throws_have_their_odds():
    env, thrown = thinnai.env("pachisi"), collections.Counter()
    for seed in range(20):
        env.reset(seed=seed)
        rewards = {}
        for agent in env.agent_iter():
            _, rewards[agent], terminated, _, _ = env.last()
            game = env.game
            env.step(None if terminated else game.action_number(game.choose("greedy")))
        assert rewards == {seat: 1 if seat in game.winner else -1 for seat in "YRBG"}
        assert Game.from_record(game.record()) == game
        thrown.update(action for action in game.history if action[0] == "t")
    shares = {throw: n / thrown.total() for throw, n in thrown.items()}
    assert shares == pytest.approx(Game("pachisi").odds(), abs=0.02)


def test_players_who_always_pass_are_cut_short():
    env, batch = thinnai.env("pachisi", max_steps=3), Batch("pachisi", size=1, max_steps=3)
    env.reset()
    for _ in range(3):
        env.step(4)
        step = batch.step([4])
    assert all(env.truncations.values()) and not any(env.terminations.values())
    assert step.truncated[0] and not step.terminated[0] and not step.rewards.any()


@pytest.mark.parametrize("way", WAYS)
def test_a_batch_agrees_with_single_games(way):
    batch, ends = Batch(*way, size=3, seed=1), 0
    step = batch.observe()
    while ends < 3:
        games, actions = list(batch), batch.choose("casual")
        for index, game in enumerate(games):
            assert batch.seats[step.movers[index]] == game.mover
            assert (step.observations[index] == game.observation()).all()
            assert (step.masks[index] == game.action_mask()).all()
            game.play(game.action_text(actions[index]))
        step = batch.step(actions)
        for index, game in enumerate(games):
            assert step.terminated[index] == (game.winner is not None)
            assert step.rewards[index].tolist() == [game.reward(seat) for seat in game.seats]
            assert game.winner or game.odds() or batch[index] == game
        ends += step.terminated.sum()


def test_a_seed_fixes_a_batch():
    first, same, other = (Batch("pachisi", seed=seed).observe() for seed in (1, 1, 2))
    assert np.array_equal(first.observations, same.observations)
    assert not np.array_equal(first.observations, other.observations)


@pytest.mark.parametrize(
    ("actions", "cause"),
    [
        ([0, 7], "game 1: action 7 is masked"),
        ([0, -1], "game 1"),
        ([0], "shape"),
        ([0.5, 1], "whole"),
    ],
)
def test_bad_actions_change_no_game(actions, cause):
    batch = Batch("pallanguzhi", size=2)
    with pytest.raises((ValueError, TypeError), match=cause):
        batch.step(actions)
    assert list(batch) == [Game("pallanguzhi")] * 2
