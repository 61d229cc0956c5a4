"""An agent that plays over `sortie serve`: agent.py [PATH/TO/sortie]

It looks one action ahead, and asks the solver when that finds nothing.
Put a policy of your own in `choose`.
"""

import json
import subprocess
import sys
from typing import Any


class Server:
    def __init__(self, process: "subprocess.Popen[str]") -> None:
        self.process = process

    def ask(self, **request: Any) -> Any:
        assert self.process.stdin and self.process.stdout
        print(json.dumps(request), file=self.process.stdin, flush=True)
        reply = json.loads(self.process.stdout.readline())
        if not reply["ok"]:
            raise ValueError(reply["error"])
        return reply


def worth_of(state: Any) -> int:
    return sum(p["hp"] * (-1 if p["side"] == "enemy" else 3) for p in state["pieces"])


def outlook(server: Server, action: str) -> int:
    """What ending the turn straight after this action would leave."""
    state = server.ask(op="act", action=action)["state"]
    if state["outcome"] == "ongoing":
        state = server.ask(op="preview", action="end")["state"]
    server.ask(op="undo")
    return worth_of(state)


def choose(server: Server) -> str:
    actions: list[str] = server.ask(op="actions")["actions"]
    others = [action for action in actions if action != "end"]
    best = max(others, key=lambda action: outlook(server, action), default=None)
    as_it_stands = worth_of(server.ask(op="preview", action="end")["state"])
    if best and outlook(server, best) > as_it_stands:
        return best
    plan: list[str] = server.ask(op="solve")["plan"]
    return plan[0] if plan else "end"


def main() -> int:
    program = sys.argv[1] if len(sys.argv) > 1 else "sortie"
    with subprocess.Popen(
        [program, "serve"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as process:
        server = Server(process)
        state = server.ask(op="new", pack="convoy", encounter="dry-gulch")["state"]
        while state["outcome"] == "ongoing":
            action = choose(server)
            reply = server.ask(op="act", action=action)
            print(action, "->", ", ".join(event["type"] for event in reply["events"]))
            state = reply["state"]
    print(state["outcome"])
    return 0 if state["outcome"] == "won" else 1


if __name__ == "__main__":
    sys.exit(main())
