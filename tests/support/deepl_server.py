"""A loopback stub of DeepL's API that returns each text reversed as its translation.

It enforces the documented request limits of 128 KiB and 50 texts with HTTP 413.
"""

import json
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

KEY = "test-key-5f1c9a:fx"


class DeepLStub(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), DeepLRequestHandler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.character_limit, self.billed_texts, self.requests = 500_000, [], []
        # Responses to the next translation requests: a status code, a raw body, or None to succeed.
        self.response_queue = []
        self.usage_status, self.key_usage = 200, {}


class DeepLRequestHandler(BaseHTTPRequestHandler):
    def do_GET(self):
        character_count = sum(map(len, self.server.billed_texts))
        self.send_json(
            self.server.usage_status,
            {"character_count": character_count, "character_limit": self.server.character_limit}
            | self.server.key_usage,
        )

    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        request, server = json.loads(body), self.server
        server.requests.append(request)
        response_override = server.response_queue.pop(0) if server.response_queue else None
        if len(body) > 128 * 1024 or len(request["text"]) > 50:
            response_override = 413
        if isinstance(response_override, bytes):
            return self.send_json(200, response_override)
        if response_override:
            return self.send_json(
                response_override, {"message": f"refused {self.headers['Authorization']}"}
            )
        server.billed_texts += request["text"]
        translations = [
            {"text": text[::-1], "detected_source_language": "EN", "billed_characters": len(text)}
            for text in request["text"]
        ]
        return self.send_json(200, {"translations": translations})

    def send_json(self, status, content):
        if self.headers["Authorization"] != f"DeepL-Auth-Key {KEY}":
            status, content = 403, {}
        body = content if isinstance(content, bytes) else json.dumps(content).encode()
        self.send_response(status)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass
