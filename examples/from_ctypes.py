"""Sortie inside Python, through its C interface: from_ctypes.py PATH/TO/libsortie.so"""

import ctypes
import json
import sys
from concurrent.futures import ThreadPoolExecutor
from typing import Any

library = ctypes.CDLL(sys.argv[1])
library.sortie_open.restype = ctypes.c_void_p
library.sortie_request.argtypes = [ctypes.c_void_p, ctypes.c_char_p]
# Not c_char_p, which would copy the reply and lose the address that must be freed.
library.sortie_request.restype = ctypes.c_void_p
library.sortie_free.argtypes = [ctypes.c_void_p]
library.sortie_close.argtypes = [ctypes.c_void_p]


def ask(session: int, **request: Any) -> Any:
    address = library.sortie_request(session, json.dumps(request).encode())
    if not address:
        raise MemoryError
    reply = json.loads(ctypes.string_at(address))
    library.sortie_free(address)
    if not reply["ok"]:
        raise ValueError(reply["error"])
    return reply


def play(seed: int) -> str:
    session = library.sortie_open()
    try:
        reply = ask(session, op="new", pack="convoy", seed=seed)
        while reply["state"]["outcome"] == "ongoing":
            for action in [*ask(session, op="solve")["plan"], "end"]:
                if reply["state"]["outcome"] == "ongoing":
                    reply = ask(session, op="act", action=action)
        return f"seed {seed}: {reply['state']['outcome']}, hash {reply['hash']}"
    finally:
        library.sortie_close(session)


# ctypes lets go of the interpreter's lock during a call, so these run side by side.
with ThreadPoolExecutor(4) as pool:
    results = list(pool.map(play, range(4)))
print("\n".join(results))
sys.exit(0 if results == [play(seed) for seed in range(4)] else 1)
