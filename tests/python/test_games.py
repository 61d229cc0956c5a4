import copy
import json
import os
import pickle
import subprocess

import pytest

import sortie

WIN = ["move scout 6 6", "move scout 10 6", "end", "shoot scout guard", "shoot scout guard", "end"]


def command(*words):
    return subprocess.check_output([os.environ["SORTIE_PROGRAM"], *words], text=True)


def test_the_wheel_is_what_is_tested():
    assert "site-packages" in sortie.__file__
    assert {"convoy", "barrow", "frontier"} <= set(sortie.shipped_packs())


def test_a_battle_is_won_saved_and_replayed_by_the_program(tmp_path):
    battle = sortie.Battle("quarry-beacon")
    for action in WIN:
        assert battle.preview(action) == battle.act(action)
    assert battle.is_over and battle.state["outcome"] == "blue"
    battle.save(tmp_path / "won.json")
    assert "blue" in command("replay", tmp_path / "won.json")
    assert sortie.Battle.load(tmp_path / "won.json").hash == battle.hash


@pytest.mark.parametrize("twin", [sortie.Battle.copy, copy.copy, copy.deepcopy,
                                  lambda game: pickle.loads(pickle.dumps(game))])
def test_a_copy_has_the_history_and_goes_its_own_way(twin):
    battle = sortie.Battle("convoy", "dry-gulch", seed=2**64 - 1)
    start = battle.hash
    moved = battle.act("move ram e4")["hash"]
    assert twin(battle).undo()["hash"] == start
    assert battle.hash == moved != start


def test_a_run_is_solved_and_pickled():
    run = sortie.Run("convoy", seed=7)
    assert run.state is None and run.run["stage"] == "map"
    for action in ["go 1a", "end"]:
        run.act(action)
    for action in run.solve()["plan"]:
        run.act(action)
    assert pickle.loads(pickle.dumps(run)).act("end") == run.act("end")


@pytest.mark.parametrize("code, slip", [
    ("no-pack", lambda: sortie.Battle("nothing")),
    ("no-encounter", lambda: sortie.Battle("convoy", "nothing")),
    ("no-run", lambda: sortie.Run("frontier")),
    ("bad-request", lambda: sortie.Battle("convoy", seed=-1)),
    ("too-far", lambda: sortie.Battle("quarry-beacon").act("move scout 6.01 6")),
    ("bad-save", lambda: sortie.Battle.restore("{")),
    ("bad-save", lambda: sortie.Run.restore(sortie.Battle("convoy").snapshot())),
    ("bad-request", lambda: sortie.simulate("convoy")),
    ("bad-request", lambda: sortie.simulate("convoy", battles=1, bot="nobody")),
    ("bad-override", lambda: sortie.simulate("convoy", battles=1, set={"units.ripper.hp": -1})),
])
def test_bad_input_raises_the_protocols_code(code, slip):
    with pytest.raises(sortie.Error) as raised:
        slip()
    assert pickle.loads(pickle.dumps(raised.value)).code == code


@pytest.mark.parametrize("options, words", [
    ({"battles": 40, "set": {"units.ripper.hp": 1}},
     ["--battles", "40", "--set", "units.ripper.hp=1"]),
    ({"runs": 6, "bot": "random", "seed": 3}, ["--runs", "6", "--bot", "random", "--seed", "3"]),
])
def test_simulate_gives_what_the_command_does(options, words):
    printed = command("sim", "convoy", "--json", *words)
    assert sortie.simulate("convoy", **options) == json.loads(printed)
