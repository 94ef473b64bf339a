"""A chat-completions server on loopback, whose replies a test writes."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace


@contextmanager
def chat_server(reply=lambda request: "Of course, that is done.", status=200):
    """Yields its `url` and the `requests` so far, each with `path`, `headers`, `body` and what was `said`."""
    requests = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            said = body["messages"][-1]["content"]
            request = SimpleNamespace(path=self.path, headers=self.headers, body=body, said=said)
            requests.append(request)
            message = answer if isinstance(answer := reply(request), dict) else {"content": answer}
            content = json.dumps({"choices": [{"message": message}]}).encode()
            self.send_response(status)
            self.send_header("Content-Length", str(len(content)))
            self.end_headers()
            self.wfile.write(content)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield SimpleNamespace(url=f"chat+http://127.0.0.1:{server.server_port}/v1", requests=requests)
        finally:
            server.shutdown()
