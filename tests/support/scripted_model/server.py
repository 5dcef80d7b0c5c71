import json
import threading
from collections import deque
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

from tests.support.scripted_model.protocols import OpenAI, embeddings, protocol_for
from tests.support.scripted_model.script import Reply, Request

KEY = "scripted-secret-key"


class ScriptedModel:
    """Answers from the queue that `say` fills, then from `respond(request)`.

    Every turn also asks for a safety screening. Those go to `screen` and `screenings` instead.
    """

    def __init__(self, delay=0.0):
        self.delay = delay
        self.respond = lambda request: "This is a scripted reply."
        self.requests = []
        self.screen = lambda request: {"concern": "none"}
        self.screenings = []
        self.most_at_once = 0
        self.closing = threading.Event()
        self._queue = deque()
        self._running = 0
        self._lock = threading.Lock()
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.script = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *error):
        self.closing.set()
        self._server.shutdown()
        self._server.server_close()

    def say(self, *replies):
        self._queue.extend(replies)

    def environment(self, provider="openai"):
        return {
            "CHALKMARK_MODEL": f"{provider}:scripted",
            "CHALKMARK_MODEL_URL": self.url,
            "CHALKMARK_MODEL_KEY": KEY,
        }

    def use(self, site, provider="openai", **options):
        """Store this server as the site's model, as the Settings page would."""
        from chalkmark.core.models import Endpoint, ModelSetup, save_setup

        endpoint = Endpoint(provider=provider, name="scripted", url=self.url, key=KEY)
        save_setup(site, ModelSetup(default=endpoint, **options))

    @contextmanager
    def answering(self, request, otherwise):
        if request.system.startswith("You screen what students write"):
            self.screenings.append(request)
            yield Reply.of(self.screen(request))
            return
        with self._lock:
            self.requests.append(request)
            self._running += 1
            self.most_at_once = max(self.most_at_once, self._running)
            queued = self._queue.popleft() if self._queue else None
        try:
            reply = Reply.of(otherwise(request) if queued is None else queued)
            self.closing.wait(self.delay + reply.stall)
            yield reply
        finally:
            with self._lock:
                self._running -= 1


class _Server(ThreadingHTTPServer):
    request_queue_size = 512


class _Handler(BaseHTTPRequestHandler):
    disable_nagle_algorithm = True

    def log_message(self, *arguments):
        pass

    def do_POST(self):
        path = urlsplit(self.path).path
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        headers = {name.lower(): value for name, value in self.headers.items()}
        with suppress(ConnectionError):  # The client may give up first.
            if path.endswith("/embeddings"):
                self._embed(body, headers)
            elif protocol := protocol_for(path):
                request = Request(protocol.name, *protocol.read(path, body), body, headers)
                self._chat(protocol, request)
            else:
                self._send_json(404, OpenAI().error(404, f"Nothing at {path}"))

    def _embed(self, body, headers):
        texts = [body["input"]] if isinstance(body["input"], str) else body["input"]
        said = [("user", text) for text in texts]
        request = Request("embeddings", body["model"], "", said, body, headers)
        with self.server.script.answering(request, lambda _: "") as reply:
            if reply.status == 200:
                self._send_json(200, embeddings(texts, body["model"]))
            else:
                self._refuse(OpenAI(), reply)

    def _chat(self, protocol, request):
        script = self.server.script
        with script.answering(request, script.respond) as reply:
            if reply.status != 200:
                self._refuse(protocol, reply)
                return
            self.send_response(200)
            self.send_header("Content-Type", "text/event-stream")
            self.end_headers()
            if reply.raw is not None:
                self.wfile.write(reply.raw.encode())
                return
            self.wfile.write(protocol.open(request).encode())
            for sent, piece in enumerate(reply.pieces):
                if sent == reply.cut_after:
                    return
                if sent == reply.hold_after:
                    self._hold(reply)
                self.wfile.write(protocol.piece(piece).encode())
                script.closing.wait(reply.pace)
            self.wfile.write(protocol.close(request, reply).encode())

    def _hold(self, reply):
        while not self.server.script.closing.wait(0.01):
            if reply.release and reply.release.is_set():
                return

    def _refuse(self, protocol, reply):
        error = protocol.error(reply.status, reply.text or "Scripted failure")
        self._send_json(reply.status, error, reply.retry_after)

    def _send_json(self, status, content, retry_after=None):
        data = json.dumps(content).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(data)))
        if retry_after is not None:
            self.send_header("Retry-After", str(retry_after))
        self.end_headers()
        self.wfile.write(data)
