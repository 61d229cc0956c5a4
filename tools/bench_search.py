#!/usr/bin/env python3
"""Times two builds of `sortie` on the same searches, on one core. Run by tools/bench-search."""
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

Reply = dict[str, Any]

DEFAULT_NODES = 20_000_000
# Convoy as the release has it, so that both builds play the same game.
PLAIN_CONVOY = str(Path(__file__).parent.parent / "tests/packs/first-convoy")

CAST = """format = 1
ruleset = "grid"
[abilities]
punch = { kind = "melee", damage = 2, push = "forward" }
bolt = { kind = "projectile", damage = 1, push = "forward" }
shell = { kind = "artillery", damage = 1, range = [2, 5], push = "outward" }
rend = { kind = "melee", damage = 2 }
dart = { kind = "projectile", damage = 1 }
slag = { kind = "artillery", damage = 1, range = [2, 5] }
[units]
ripper = { hp = 3, move = 3, abilities = ["rend"] }
stinger = { hp = 2, move = 3, flying = true, abilities = ["dart"] }
belcher = { hp = 3, move = 2, explode = 1, abilities = ["slag"] }
hauler = { hp = 3, cargo = true, pushable = false }
barrel = { hp = 1, explode = 2 }
"""
ARENA = """format = 1
ruleset = "gridless"
[abilities.lob]
kind = "lob"
range = 10
damage = 1
blast = 2
push = 2
[units.soldier]
hp = 5
ap = 2
move = 4
range = 8
damage = 1
radius = 0.5
abilities = ["lob"]
[encounters.field]
arena = [60, 60]
points_to_win = 100
objectives = []
"""


class Server:
    def __init__(self, program: str) -> None:
        self.program = program
        self.process = subprocess.Popen([program, "serve"], stdin=subprocess.PIPE,
                                        stdout=subprocess.PIPE, text=True)

    def ask(self, op: str, **keys: Any) -> Reply:
        """The reply, with the `seconds` that it took."""
        assert self.process.stdin and self.process.stdout
        start = time.perf_counter()
        print(json.dumps({"op": op, **keys}), file=self.process.stdin, flush=True)
        line = self.process.stdout.readline()
        reply: Reply = {"seconds": time.perf_counter() - start, **json.loads(line)}
        if not reply["ok"]:
            sys.exit(f"{op}: {reply['error']}")
        return reply

    def peak_megabytes(self) -> int:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.partition("VmHWM:")[2].split()[0]) // 1024


def run_turns(server: Server, pack: str) -> Iterator[str]:
    """Every third turn of seeded runs with each squad, which shop at random."""
    turns = 0
    squads = [each["id"] for each in simulate(server.program, pack, "--runs", "1")[1]["squads"]]
    for seed in range(100):
        choices = random.Random(seed)
        reply = server.ask("new-run", pack=pack, squad=squads[seed % len(squads)], seed=seed)
        while actions := server.ask("actions")["actions"]:
            if "end" not in actions:
                reply = server.ask("act", action=choices.choice(actions))
                continue
            if reply["state"]["phase"] == "squad" and (turns := turns + 1) % 3 == 0:
                yield server.ask("snapshot")["snapshot"]
            for action in server.ask("solve", nodes=20_000)["plan"] + ["end"]:
                if action != "end" or "end" in server.ask("actions")["actions"]:
                    reply = server.ask("act", action=action)
                if reply.get("state", {}).get("outcome") != "ongoing":
                    break


def drawn_board(seed: int, squad: list[list[str]]) -> str:
    """8x8, with four to six enemies, two pieces of cargo, two barrels and eight obstacles."""
    draw = random.Random(seed)
    free = draw.sample([(x, y) for x in range(8) for y in range(8)], 64)

    def take(columns: range) -> tuple[int, int]:
        return free.pop(next(i for i, cell in enumerate(free) if cell[0] in columns))

    enemies = draw.choices(["ripper", "stinger", "belcher"], k=4 + seed % 3)
    cast = [(f"hero{i}", "squad", range(1, 5)) for i in range(len(squad))]
    cast += [("hauler", "neutral", range(1, 4))] * 2 + [("barrel", "neutral", range(8))] * 2
    cast += [(unit, "enemy", range(4, 8)) for unit in enemies]
    pieces = []
    for i, (unit, side, columns) in enumerate(cast):
        x, y = take(columns)
        pieces.append(f'{{id="p{i}", unit="{unit}", side="{side}", at="{"abcdefgh"[x]}{y + 1}"}}')
    ground = dict(zip(free, "#O" * 4))
    rows = ["".join(ground.get((x, y), ".") for x in range(8)) for y in range(8)]
    heroes = [f"hero{i} = {{ hp = 3, move = {3 + i % 2}, abilities = {json.dumps(abilities)} }}"
              for i, abilities in enumerate(squad)]
    return "\n".join([CAST, *heroes, "[encounters.board]", 'map = """', *rows, '"""',
                      f"pieces = [{', '.join(pieces)}]"])


def drawn_arena(walls: int) -> str:
    """Four a side among round walls, which stand loosely on a lattice."""
    draw = random.Random(0)
    spots = draw.sample([((x + 0.5) * 60 / 22, (y + 0.5) * 60 / 22)
                         for x in range(22) for y in range(22)], 484)
    pieces = []
    for i in range(8):
        is_red = i >= 4
        x, y = spots.pop(next(j for j, at in enumerate(spots) if (at[0] > 36) == is_red))
        side = 'side="red", brain="tactician"' if is_red else 'side="blue"'
        pieces.append(f'{{id="p{i}", unit="soldier", {side}, at=[{x:.3f}, {y:.3f}]}}')
    terrain = [f'{{kind="wall", radius=0.545, at=[{x + draw.uniform(-0.25, 0.25):.3f}, '
               f'{y + draw.uniform(-0.25, 0.25):.3f}]}}' for x, y in spots[:walls]]
    return f"{ARENA}pieces = [{', '.join(pieces)}]\nterrain = [{', '.join(terrain)}]\n"


def open_pack(server: Server, text: str) -> None:
    with tempfile.NamedTemporaryFile("w", suffix=".toml") as file:
        print(text, file=file, flush=True)
        server.ask("new", pack=file.name)


def report(what: str, before: float, now: float) -> None:
    print(f"{what}: {before * 1e3:.1f} ms before, {now * 1e3:.1f} ms now, {before / now:.1f}x",
          flush=True)


def describe(solves: list[Reply]) -> str:
    nodes = [solve["nodes"] for solve in solves]
    return (f"{sum(solve['proven'] for solve in solves)} of {len(solves)} proven; median "
            f"{statistics.median(nodes):,.0f} nodes and "
            f"{statistics.median(solve['seconds'] for solve in solves) * 1e3:.1f} ms; most "
            f"{max(nodes):,} nodes and {max(solve['seconds'] for solve in solves):.2f} s")


def prove(server: Server, snapshot: str, nodes: int = 500_000_000) -> Reply:
    """The fastest of five tries, or of as many as start within a second."""
    server.ask("restore", snapshot=snapshot)
    tries: list[Reply] = []
    while len(tries) < 5 and sum(each["seconds"] for each in tries) < 1:
        tries.append(server.ask("solve", nodes=nodes))
    return min(tries, key=lambda each: float(each["seconds"]))


def compare_proofs(what: str, programs: list[str], snapshots: list[str]) -> None:
    servers = [Server(program) for program in programs]
    solves: list[list[Reply]] = [[], []]
    for snapshot in snapshots:
        for server, own in zip(servers, solves):
            own.append(prove(server, snapshot))
    for name, pick in [("median", statistics.median), ("worst", max), ("in all", sum)]:
        figure: Callable[[list[float]], float] = pick  # type: ignore[assignment]
        before, now = (figure([solve["seconds"] for solve in own]) for own in solves)
        report(f"{what}, {name}", before, now)
    print(f"  before: {describe(solves[0])}\n  now: {describe(solves[1])}", flush=True)


def drawn_snapshots(program: str, squad: list[list[str]], count: int) -> list[str]:
    server = Server(program)
    snapshots = []
    for seed in range(count):
        open_pack(server, drawn_board(seed, squad))
        snapshots.append(server.ask("snapshot")["snapshot"])
    return snapshots


def solve_each(program: str, snapshots: list[str]) -> str:
    server = Server(program)
    return describe([prove(server, each, DEFAULT_NODES) for each in snapshots])


def simulate(program: str, pack: str, *options: str) -> tuple[float, Reply]:
    """The seconds for each game, and the results."""
    start = time.perf_counter()
    command = [program, "sim", pack, "--threads", "1", "--json", *options]
    results = json.loads(subprocess.run(command, check=True, capture_output=True).stdout)
    return (time.perf_counter() - start) / results["games"], results


def convoy(programs: list[str]) -> None:
    turns = run_turns(Server(programs[0]), PLAIN_CONVOY)
    compare_proofs("Plain Convoy turns", programs, [next(turns) for _ in range(60)])


def shipped(programs: list[str]) -> None:
    for pack in ["convoy", "barrow"]:
        turns = run_turns(Server(programs[1]), pack)
        print(f"Turns of {pack}, now:", solve_each(programs[1], [next(turns) for _ in range(60)]))
        seconds, _ = simulate(programs[1], pack, "--runs", "60")
        print(f"A greedy run of {pack}, now: {1000 * seconds:.0f} ms", flush=True)


def three_abilities(programs: list[str]) -> None:
    boards = drawn_snapshots(programs[0], [["punch", "bolt", "shell"]] * 3, 15)
    compare_proofs("Three units with three abilities", programs, boards)


def more_units(programs: list[str]) -> None:
    pairs = [["punch", "bolt"], ["bolt", "shell"], ["punch", "shell"]]
    for units in [3, 4, 5]:
        boards = drawn_snapshots(programs[1], (pairs * 2)[:units], 10)
        print(f"{units} units with two abilities, now:", solve_each(programs[1], boards),
              flush=True)


def cookbook(programs: list[str]) -> None:
    server = Server(programs[1])
    snapshots = []
    for encounter in simulate(programs[1], "cookbook", "--battles", "1")[1]["encounters"]:
        server.ask("new", pack="cookbook", encounter=encounter["id"])
        snapshots.append(server.ask("snapshot")["snapshot"])
    print("The cookbook's first turns, now:", solve_each(programs[1], snapshots), flush=True)


def runs(programs: list[str]) -> None:
    for what, options in [("A greedy run", ["--runs", "300"]),
                          ("The same with fair turns", ["--runs", "30", "--difficulty", "easy"])]:
        (before, _), (now, _) = (simulate(each, PLAIN_CONVOY, *options) for each in programs)
        report(what, before, now)


def time_red(server: Server, pack: str) -> float:
    open_pack(server, pack)
    return float(server.ask("act", action="end")["seconds"])


def arenas(programs: list[str]) -> None:
    for walls in [25, 40, 100, 200, 400]:
        servers = [Server(program) for program in programs]
        before, now = (min(time_red(server, drawn_arena(walls)) for _ in range(3))
                       for server in servers)
        memory = " and ".join(str(server.peak_megabytes()) for server in servers)
        report(f"Red's turn among {walls} walls ({memory} MB)", before, now)
    (before, _), (now, _) = (simulate(each, "frontier", "--battles", "16") for each in programs)
    report("A greedy battle of Frontier", before, now)


def main() -> None:
    works = {work.__name__: work
             for work in [convoy, shipped, three_abilities, more_units, cookbook, runs, arenas]}
    if unknown := set(sys.argv[3:]) - set(works):
        sys.exit(f"there is no work {unknown.pop()}; choose from {', '.join(works)}")
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    for name in sys.argv[3:] or works:
        works[name](sys.argv[1:3])


if __name__ == "__main__":
    main()
