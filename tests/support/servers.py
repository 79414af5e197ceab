"""Run a stub HTTP server in a background thread."""

import threading
from contextlib import contextmanager


@contextmanager
def run_server(server):
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    with server:
        yield server
        server.shutdown()
