"""Steps a second of random play, beside the protocol's. Its argument is the sortie program."""
import json
import os
import random
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from typing import Any

import gymnasium
import numpy as np

import sortie  # noqa: F401

GAME: dict[str, Any] = {"pack": "convoy", "encounter": "dry-gulch"}
Clocked = Callable[..., Any]


def protocol(clocked: Clocked, has_new_seeds: bool) -> Iterator[int]:
    server = subprocess.Popen([sys.argv[1], "serve"], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                              text=True)

    def ask(request: dict[str, Any]) -> Any:
        assert server.stdin and server.stdout
        print(json.dumps(request), file=server.stdin, flush=True)
        return json.loads(server.stdout.readline())

    ask({"op": "new"} | GAME)
    while True:
        actions = clocked(ask, {"op": "actions"})["actions"]
        if actions:
            clocked(ask, {"op": "act", "action": random.choice(actions)})
        elif has_new_seeds:
            clocked(ask, {"op": "new", "seed": random.getrandbits(32)} | GAME)
        else:
            clocked(ask, {"op": "restart"})
        yield bool(actions)


def single(clocked: Clocked) -> Iterator[int]:
    game = gymnasium.make("sortie/Battle-v0", **GAME)
    game.reset(seed=0)
    masks = game.get_wrapper_attr("action_masks")
    while True:
        if clocked(game.step, random.choice(np.flatnonzero(clocked(masks))))[2]:
            clocked(game.reset)
        yield 1


def vector(clocked: Clocked, threads: int) -> Iterator[int]:
    games: Any = gymnasium.make_vec("sortie/Battle-v0", 256, threads=threads, copy=False, **GAME)
    games.reset(seed=0)
    dice = np.random.default_rng(0)
    while True:
        rows, actions = np.nonzero(clocked(games.action_masks))
        counts = np.bincount(rows)
        chosen = actions[np.cumsum(counts) - 1 - dice.integers(counts)]
        # The step after a game's last only resets it, and does not count.
        yield 256 - int(clocked(games.step, chosen)[2].sum())


def rate(play: Callable[[Clocked], Iterator[int]]) -> float:
    """Choosing the actions is not timed."""
    seconds = 0.0

    def clocked(call: Clocked, *arguments: Any) -> Any:
        nonlocal seconds
        start = time.perf_counter()
        result = call(*arguments)
        seconds += time.perf_counter() - start
        return result

    steps, counts = 0, play(clocked)
    while seconds < 2:
        steps += next(counts)
    return steps / seconds


rates = {
    "The protocol": rate(lambda clocked: protocol(clocked, True)),
    "The protocol, if it only restarts one seed": rate(lambda clocked: protocol(clocked, False)),
    "One environment": rate(single),
    "256 games on one thread": rate(lambda clocked: vector(clocked, 1)),
    f"256 games on {os.cpu_count()} threads": rate(lambda clocked: vector(clocked, 0)),
}
for name, steps in rates.items():
    print(f"| {name} | {steps:,.0f} | {steps / rates['The protocol']:.1f} |")
