from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

version: str

def shipped_packs() -> list[str]: ...
def next_seed(seed: int, /) -> int: ...
def simulate(
    pack: str, games: int, is_of_runs: bool, encounter: str | None, squad: str | None,
    difficulty: str | None, bot: str, seed: int, changes: Sequence[str], threads: int, /,
) -> str: ...

class Session:
    def request(self, line: str, /) -> str: ...
    def copy(self) -> Session: ...

class Batch:
    shape: tuple[int, int, int]
    plane_names: list[str]
    actions: NDArray[np.int64]
    observations: NDArray[np.int16]
    masks: NDArray[np.bool_]
    rewards: NDArray[np.float64]
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]
    illegal: NDArray[np.bool_]
    seeds: NDArray[np.uint64]

    def __init__(
        self, pack: str, encounter: str | None, is_run: bool, squad: str | None,
        difficulty: str | None, slots: int, size: int, most_steps: int, threads: int, /,
    ) -> None: ...
    def reset(self, seeds: Sequence[int | None], /) -> None: ...
    def step(self, starts_again: bool, /) -> None: ...
    def text_of(self, index: int, action: int, /) -> str | None: ...
    def picture(self, index: int, /) -> str: ...
    def session(self, index: int, /) -> Session: ...
