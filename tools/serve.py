"""Serves a folder on 127.0.0.1: serve.py FOLDER [PORT]"""

import contextlib
import functools
import sys
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from typing import Any


class Handler(SimpleHTTPRequestHandler):
    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")  # The next build must show on a reload.
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        pass


def listen(folder: str, ports: list[int]) -> ThreadingHTTPServer:
    handler = functools.partial(Handler, directory=folder)
    for port in ports:
        try:
            return ThreadingHTTPServer(("127.0.0.1", port), handler)
        except OSError as error:
            cause = f"sortie: cannot serve on port {port}: {error.strerror}"
    sys.exit(cause)


# Browsers keep saves for each port, so the usual one is tried first.
server = listen(sys.argv[1], [int(sys.argv[2])] if sys.argv[2:] else [8000, 0])
print(f"Sortie is at http://127.0.0.1:{server.server_port}/ (Ctrl+C stops it)", flush=True)
with contextlib.suppress(KeyboardInterrupt):
    server.serve_forever()
