"""Gymnasium's interfaces to a batch of games in C++. docs/python.md describes the spaces."""
import os
from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from sortie import _engine
from sortie.games import Battle, Error, Game, Path, Run, whole

Planes = NDArray[np.int16]
Flags = NDArray[np.bool_]
Info = dict[str, Any]


class _Games:
    """What one environment and a vector of them share."""

    _kind: type[Game]
    render_mode: str | None

    def _open(self, size: int, pack: Path = "convoy", encounter: str | None = None,
              squad: str | None = None, difficulty: str | None = None, slots: int = 0,
              max_episode_steps: int = 10_000, threads: int = 0, render_mode: str | None = None,
              ) -> tuple[gymnasium.spaces.Box, gymnasium.Space[Any]]:
        is_run = self._kind is Run
        if encounter if is_run else squad or difficulty:
            raise Error("bad-request",
                        "an encounter is for battles, and a squad or difficulty for runs")
        if render_mode not in (None, "ansi"):
            raise Error("bad-request", "the one render_mode is 'ansi'")
        self.render_mode = render_mode
        self._batch = batch = _engine.Batch(
            os.fspath(pack), encounter, is_run, squad, difficulty, whole("slots", slots, 0, 48),
            whole("num_envs", size, 1, 65_536), whole("max_episode_steps", max_episode_steps, 1),
            whole("threads", threads, 0, 1024))
        self.plane_names = batch.plane_names
        self._observations = batch.observations.reshape(size, *batch.shape)
        self._masks = batch.masks.reshape(size, -1)
        self._actions, self._rewards, self._illegal = batch.actions, batch.rewards, batch.illegal
        self._terminated, self._truncated = batch.terminated, batch.truncated
        self._is_seeded = False
        return (gymnasium.spaces.Box(-32_768, 32_767, batch.shape, np.int16),
                gymnasium.spaces.Discrete(self._masks.shape[1]))

    def _start(self, seeds: Sequence[int | None], wanted: Sequence[bool],
               random: np.random.Generator) -> None:
        """A game with no seed goes on from its last one, or at first from chance."""
        def chosen(seed: int | None, last: int) -> int:
            if seed is not None:
                return whole("seed", seed)
            return _engine.next_seed(last) if self._is_seeded else int(random.integers(2**63))

        self._batch.reset([chosen(seed, last) if is_wanted else None for seed, last, is_wanted
                           in zip(seeds, self._batch.seeds.tolist(), wanted, strict=True)])
        self._is_seeded = True

    def action_text(self, action: int, index: int = 0) -> str | None:
        """The action as a player would type it, or None if it is not legal now."""
        return self._batch.text_of(index, action) if action >= 0 else None

    def game(self, index: int = 0) -> Game:
        """A copy of the game so far, to solve, look ahead in or save."""
        return self._kind._of(self._batch.session(index))


class _Env(_Games, gymnasium.Env[Planes, int]):
    metadata = {"render_modes": ["ansi"], "render_fps": 2}

    def __init__(self, **options: Any) -> None:
        self.observation_space, self.action_space = self._open(1, **options)
        self._observation, self._mask = self._observations[0], self._masks[0]

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Planes, Info]:
        super().reset(seed=seed)
        self._start([seed], [True], self.np_random)
        return self._observation.copy(), {"seed": self._batch.seeds.item()}

    def step(self, action: int) -> tuple[Planes, float, bool, bool, Info]:
        self._actions[0] = action
        self._batch.step(False)
        return (self._observation.copy(), self._rewards.item(), self._terminated.item(),
                self._truncated.item(), {"illegal": self._illegal.item()})

    def action_masks(self) -> Flags:
        """Which actions are legal now."""
        return np.array(self._mask)

    def render(self) -> Any:
        return self._batch.picture(0) if self.render_mode else None


class _VectorEnv(_Games, VectorEnv[Planes, NDArray[np.int64], NDArray[Any]]):
    metadata = _Env.metadata | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(self, num_envs: int = 1, copy: bool = True, **options: Any) -> None:
        self.single_observation_space, self.single_action_space = self._open(num_envs, **options)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.num_envs, self.copy = num_envs, copy

    def reset(self, *, seed: int | Sequence[int | None] | None = None,
              options: Info | None = None) -> tuple[Planes, Info]:
        if not isinstance(seed, Sequence):
            super().reset(seed=seed)
            seed = [None if seed is None else seed + i for i in range(self.num_envs)]
        self._start(seed, (options or {}).get("reset_mask", [True] * self.num_envs), self.np_random)
        return self._handed(self._observations), self._info("seed", self._batch.seeds)

    def step(self, actions: NDArray[np.int64],
             ) -> tuple[Planes, NDArray[np.float64], Flags, Flags, Info]:
        self._actions[:] = np.reshape(actions, self.num_envs)
        self._batch.step(True)
        return (self._handed(self._observations), self._rewards.copy(), self._terminated.copy(),
                self._truncated.copy(), self._info("illegal", self._illegal))

    def action_masks(self) -> Flags:
        """Which actions are legal now, with a row for each game."""
        return self._handed(self._masks)

    def render(self) -> Any:
        return tuple(map(self._batch.picture, range(self.num_envs))) if self.render_mode else None

    def _handed(self, array: NDArray[Any]) -> NDArray[Any]:
        return array.copy() if self.copy else array

    def _info(self, key: str, values: NDArray[Any]) -> Info:
        return {key: values.copy(), f"_{key}": np.ones(self.num_envs, bool)}


class BattleEnv(_Env):
    _kind = Battle


class RunEnv(_Env):
    _kind = Run


class BattleVectorEnv(_VectorEnv):
    _kind = Battle


class RunVectorEnv(_VectorEnv):
    _kind = Run
