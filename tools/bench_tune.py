#!/usr/bin/env python3
"""Measures `sortie tune` on ten detuned packs. Run by tools/bench-tune."""
import json
import math
import random
import subprocess
import sys
from dataclasses import dataclass
from typing import Any

UNSEEN_SEED = 777
UNSEEN_GAMES = 6000


@dataclass
class Game:
    pack: str
    kind: str
    options: list[str]
    ranges: dict[str, range]


STARTER = {
    "units.guard.hp": range(2, 7), "units.gunner.hp": range(1, 6), "units.biter.hp": range(2, 7),
    "units.spitter.hp": range(1, 6), "units.queen.hp": range(8, 17),
    "abilities.bite.damage": range(1, 5),
}
CONVOY = {
    "units.ripper.hp": range(2, 7), "units.stinger.hp": range(1, 6),
    "units.belcher.hp": range(2, 7), "units.hauler.hp": range(2, 7),
    "units.bruiser.move": range(2, 6), "units.lancer.move": range(2, 6),
}
GAMES = [Game("starter", "--runs", [], STARTER)] * 4 + [
    Game("starter", "--battles", ["--encounter", "nest"], STARTER)] * 2 + [
    Game("convoy", "--battles", [], CONVOY)] * 4


def ask(command: str, game: Game, sets: list[str], *more: str) -> Any:
    flags = [word for each in sets for word in ("--set", each)]
    done = subprocess.run([sys.argv[1], command, game.pack, *game.options, *flags, "--json", *more],
                          capture_output=True, text=True, check=False)
    return json.loads(done.stdout) if done.stdout else sys.exit(done.stderr)


def win_rate(game: Game, sets: list[str], games: int, seed: int) -> float:
    results = ask("sim", game, sets, game.kind, str(games), "--seed", str(seed))
    return 100 * float(results["win_rate"])


def detune(game: Game, dice: random.Random) -> tuple[list[str], float, int]:
    """Gives random values, their win rate, and as the target that of some other random values."""
    def draw() -> list[str]:
        return [f"{path}={dice.choice(values)}" for path, values in game.ranges.items()]

    target = 0.0
    while not 20 <= target <= 80:
        target = win_rate(game, draw(), 400, 5)
    while True:
        sets = draw()
        if abs((rate := win_rate(game, sets, 400, 5)) - target) >= 15:
            return sets, rate, round(target)


def main() -> None:
    print("| Pack | Detuned | Target | On unseen seeds | Values changed | Games | Of a full grid |")
    print("|---|---|---|---|---|---|---|")
    for number, game in enumerate(GAMES):
        sets, before, target = detune(game, random.Random(number))
        varied = [word for path, values in game.ranges.items()
                  for word in ("--vary", f"{path}={values[0]}..{values[-1]}")]
        tuned = ask("tune", game, sets, "--target", str(target), *varied, game.kind)
        after = win_rate(game, tuned["set"], UNSEEN_GAMES, UNSEEN_SEED)
        # A thousand games give an interval of 3 points, which is the least that would do.
        grid = 1000 * math.prod(len(values) for values in game.ranges.values())
        print(f"| {' '.join([game.pack, game.kind[2:], *game.options[1:]])} | {before:.0f}% "
              f"| {target}% | {after:.1f}% | {len(tuned['changes'])} | {tuned['games']:,} "
              f"| 1/{grid // tuned['games']} |", flush=True)


if __name__ == "__main__":
    main()
