import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import sortie

GAMES = [("Battle", {"pack": pack}) for pack in sortie.shipped_packs()] + [
    ("Run", {"pack": pack}) for pack in ["convoy", "barrow", "starter"]]
every_game = pytest.mark.parametrize("kind, options", GAMES, ids=str)

PACK = """
format = 1
ruleset = "grid"
statuses.poison.max_stacks = 5
tiles.spikes.letter = "^"
abilities.sting = { kind = "melee", effects = [{ do = "apply", status = "poison", stacks = 2 }] }
units = { bee = { hp = 3, move = 1, abilities = ["sting"] }, bear = { hp = 7 } }
[encounters.one]
map = "..#\\n^.O"
turns = 2
pieces = [{ id = "me", unit = "bee", side = "squad", at = "a1" },
          { id = "it", unit = "bear", side = "enemy", at = "b1" }]
"""


@pytest.fixture
def own(tmp_path):
    (tmp_path / "pack.toml").write_text(PACK)
    return gymnasium.make("sortie/Battle-v0", pack=tmp_path, render_mode="ansi").unwrapped


def test_a_packs_own_statuses_and_tiles_have_planes_and_actions_have_the_documented_numbers(own):
    own.reset(seed=1)
    assert own.action_space.n == 1 + 2 * 6
    assert {int(n): own.action_text(n) for n in np.flatnonzero(own.action_masks())} == {
        0: "end", 4: "move me a2", 8: "attack me sting east", 10: "attack me sting south"}
    planes = dict(zip(own.plane_names, own.step(8)[0].tolist(), strict=True))
    assert planes["status:poison"] == [[0, 2, 0], [0, 0, 0]]
    assert planes["tile:spikes"] == [[0, 0, 0], [1, 0, 0]]
    assert planes["hp"] == [[3, 7, 0], [0, 0, 0]]
    assert planes["acted"] == planes["squad"] == planes["slot"] == [[1, 0, 0], [0, 0, 0]]
    assert planes["chasm"] == [[0, 0, 0], [0, 0, 1]]
    assert "#" in own.render()


def test_an_illegal_action_changes_nothing_and_a_win_pays_once(own):
    before = own.reset(seed=1)[0]
    for action in [1, -1, 10**9]:
        after, *rest = own.step(action)
        assert (after == before).all() and rest == [0, False, False, {"illegal": True}]
    assert [own.step(0)[1:3] for _ in range(3)] == [(0, False), (1, True), (0, True)]


@every_game
@pytest.mark.filterwarnings("error")
def test_gymnasium_finds_no_fault(kind, options):
    check_env(gymnasium.make(f"sortie/{kind}-v0", render_mode="ansi", **options).unwrapped)


@every_game
def test_it_plays_the_game_that_the_protocol_does(kind, options):
    env = gymnasium.make(f"sortie/{kind}-v0", **options).unwrapped
    dice = np.random.default_rng(0)
    for seed in range(4):
        env.reset(seed=seed)
        twin = env.game()
        while not twin.is_over:
            legal = np.flatnonzero(env.action_masks())
            offered = [action for action in twin.actions() if action != "reset"]
            assert sorted(map(env.action_text, legal)) == sorted(offered)
            action = dice.choice(legal)
            twin.act(env.action_text(action))
            assert env.step(action)[2] == twin.is_over
        assert env.game().hash == twin.hash


@pytest.mark.parametrize("pack", ["convoy", "barrow"])
def test_every_choice_of_a_long_run_has_a_number_of_its_own(pack):
    env = gymnasium.make("sortie/Run-v0", pack=pack).unwrapped
    env.reset(seed=1)
    dice, stages, plan = np.random.default_rng(0), set(), []
    while not (game := env.game()).is_over:
        numbers = {env.action_text(n): n for n in np.flatnonzero(env.action_masks())}
        assert set(numbers) == set(game.actions()) - {"reset"}
        stages.add(game.run["stage"])
        if game.state and not plan:
            plan = game.solve(nodes=3000)["plan"] + ["end"]
        env.step(numbers[plan.pop(0) if game.state else dice.choice(list(numbers))])
        plan = plan if env.game().state else []
    assert len(stages) >= 4


@pytest.mark.parametrize("kind", ["Battle", "Run"])
def test_a_vector_steps_as_gymnasiums_own_does(kind):
    ours = gymnasium.make_vec(f"sortie/{kind}-v0", 5, threads=2)
    theirs = gymnasium.make_vec(f"sortie/{kind}-v0", 5, vectorization_mode="sync")
    assert (ours.reset(seed=3)[0] == theirs.reset(seed=3)[0]).all()
    dice, ended = np.random.default_rng(0), 0
    for _ in range(300):
        masks = ours.action_masks()
        assert (masks == np.array(theirs.call("action_masks"))).all()
        actions = (dice.random(masks.shape) * masks).argmax(1)
        step = ours.step(actions)
        for own, other in zip(step[:4], theirs.step(actions)[:4], strict=True):
            assert (own == other).all()
        ended += step[2].sum()
    assert ended > 5


def test_a_game_that_only_tries_illegal_actions_is_cut_short_and_starts_again():
    games = gymnasium.make_vec("sortie/Battle-v0", 1, max_episode_steps=2)
    games.reset(seed=0)
    assert [games.step([-1])[3].item() for _ in range(5)] == [False, True, False, False, True]
