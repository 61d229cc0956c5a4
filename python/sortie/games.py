"""Battles, runs and simulations. Every dict is the JSON that docs/programming.md describes."""
from __future__ import annotations

import json
import operator
import os
from collections.abc import Mapping
from typing import Any, TypeVar

from sortie import _engine

Reply = dict[str, Any]
Path = str | os.PathLike[str]
G = TypeVar("G", bound="Game")


class Error(Exception):
    """A refusal, which has changed nothing. `code` is the protocol's."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return f"{self.message} ({self.code})"


def whole(name: str, value: int, least: int = 0, most: int = 2**64 - 1) -> int:
    """The value as Python's own int, if it is in range."""
    if not hasattr(value, "__index__") or not least <= operator.index(value) <= most:
        raise Error("bad-request", f"{name} must be a whole number from {least} to {most}")
    return operator.index(value)


class Game:
    """What a battle and a run have in common."""

    _session: _engine.Session

    def _ask(self, op: str, **keys: object) -> Reply:
        request = {"op": op} | {key: value for key, value in keys.items() if value is not None}
        reply: Reply = json.loads(self._session.request(json.dumps(request)))
        if not reply.pop("ok"):
            raise Error(reply["code"], reply["error"])
        return reply

    @classmethod
    def _of(cls: type[G], session: _engine.Session) -> G:
        game = cls.__new__(cls)
        game._session = session
        return game

    @classmethod
    def _opened(cls: type[G], op: str, **keys: object) -> G:
        game = cls._of(_engine.Session())
        if ("run" in game._ask(op, **keys)) != issubclass(cls, Run):
            raise Error("bad-save", f"this is not the save of a {cls.__name__.lower()}")
        return game

    @classmethod
    def load(cls: type[G], path: Path) -> G:
        """Opens a save file."""
        return cls._opened("load", path=os.fspath(path))

    @classmethod
    def restore(cls: type[G], snapshot: str) -> G:
        """Opens what `snapshot` gave."""
        return cls._opened("restore", snapshot=snapshot)

    @property
    def hash(self) -> str:
        """Equal for equal states, on every platform."""
        return str(self._ask("state")["hash"])

    @property
    def is_over(self) -> bool:
        return not self.actions()

    def actions(self) -> list[str]:
        """Every legal action, or without a grid a sample. Empty once the game is over."""
        return list(self._ask("actions")["actions"])

    def act(self, action: str) -> Reply:
        """Plays the action, and after `end` the enemy's turn. Gives `events` and the new state."""
        return self._ask("act", action=action)

    def preview(self, action: str) -> Reply:
        """What `act` would give. Nothing changes."""
        return self._ask("preview", action=action)

    def undo(self) -> Reply:
        """Takes back the last action of this turn."""
        return self._ask("undo")

    def solve(self, goal: str = "best", nodes: int | None = None) -> Reply:
        """The best `plan` for this turn, without its `end`, and whether it is `proven`."""
        return self._ask("solve", goal=goal, nodes=nodes)

    def describe(self) -> Reply:
        """The pack's units, abilities and other tables."""
        return self._ask("describe")

    def copy(self: G) -> G:
        """A game of its own, which shares only what never changes."""
        return self._of(self._session.copy())

    def snapshot(self) -> str:
        return str(self._ask("snapshot")["snapshot"])

    def save(self, path: Path) -> None:
        """Writes a file that `sortie play --load` opens."""
        self._ask("save", path=os.fspath(path))

    def __copy__(self: G) -> G:
        return self.copy()

    def __deepcopy__(self: G, memo: object) -> G:
        return self.copy()

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return type(self).restore, (self.snapshot(),)


class Battle(Game):
    """One battle of a shipped pack, or of the pack at a path."""

    def __init__(self, pack: Path, encounter: str | None = None, seed: int = 0) -> None:
        self._session = _engine.Session()
        self._ask("new", pack=os.fspath(pack), encounter=encounter, seed=whole("seed", seed))

    @property
    def state(self) -> Reply:
        return dict(self._ask("state")["state"])

    def restart(self) -> Reply:
        return self._ask("restart")


class Run(Game):
    """A whole roguelite run, with its battles."""

    def __init__(self, pack: Path, squad: str | None = None, difficulty: str | None = None,
                 seed: int = 0) -> None:
        self._session = _engine.Session()
        self._ask("new-run", pack=os.fspath(pack), squad=squad, difficulty=difficulty,
                  seed=whole("seed", seed))

    @property
    def run(self) -> Reply:
        """Where the run stands, apart from its battle."""
        return dict(self._ask("state")["run"])

    @property
    def state(self) -> Reply | None:
        """That of the battle, during one."""
        return self._ask("state").get("state")


def simulate(pack: Path, *, battles: int | None = None, runs: int | None = None,
             encounter: str | None = None, squad: str | None = None, difficulty: str | None = None,
             bot: str = "greedy", seed: int = 0, set: Mapping[str, object] | None = None,
             threads: int = 0) -> Reply:
    """What `sortie sim --json` prints. `set` maps a path such as `units.ripper.hp` to a value."""
    if (battles is None) == (runs is None) or (runs is not None and encounter is not None):
        raise Error("bad-request", "give either runs, or battles and perhaps an encounter")
    games = whole("the number of games", battles or runs or 0, 1, 10**9)
    changes = [f"{path}={json.dumps(value)}" for path, value in (set or {}).items()]
    return dict(json.loads(_engine.simulate(
        os.fspath(pack), games, runs is not None, encounter, squad, difficulty, bot,
        whole("seed", seed), changes, whole("threads", threads, 0, 1024))))
