"""A stub OpenAI-compatible chat server on the loopback interface, with scripted responses."""

import json
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

REBUTTAL = "That is wrong. Immigrants create jobs, and they deserve respect like anyone else."


class ChatStub(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), ChatHandler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.models, self.requests, self.authorization_headers = ["only-model"], [], set()
        # The request's seed, modulo the length, selects an entry: a completion (str, reported as
        # truncated if it ends in …), an HTTP status (int), a raw body (bytes), a delay in seconds
        # (float), or a function that maps the last message's content to one of those.
        self.script = [REBUTTAL]


class ChatHandler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_json(
            200, {"object": "list", "data": [{"id": name} for name in self.server.models]}
        )

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(request)
        self.server.authorization_headers.add(self.headers["Authorization"])
        response = self.server.script[request["seed"] % len(self.server.script)]
        if callable(response):
            response = response(request["messages"][-1]["content"])
        if isinstance(response, float):
            time.sleep(response)
        elif isinstance(response, int):
            self.send_json(response, {"error": {"message": f"no {self.headers['Authorization']}"}})
        elif isinstance(response, bytes):
            self.send_json(200, response)
        else:
            finish_reason = "length" if response.endswith("…") else "stop"
            choice = {
                "message": {"role": "assistant", "content": response},
                "finish_reason": finish_reason,
            }
            self.send_json(200, {"choices": [choice]})

    def send_json(self, status, content):
        body = content if isinstance(content, bytes) else json.dumps(content).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("retry-after-ms", "1")
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass
