"""Servers for the built site: the real one, and one that misbehaves on request."""

import asyncio
import json
import mimetypes
import threading
from contextlib import contextmanager, suppress
from hashlib import sha256
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

from kraken_book import serving
from tests.support import SITE

UNDER = "/club/rules/"


@contextmanager
def our_server(site=SITE, addresses=()):
    """Its port, on loopback. `addresses` are those that it takes to be the guests'."""
    loop = asyncio.new_event_loop()
    listener = serving.listen(0, share=False)
    task = loop.create_task(serving.answer(site, listener, lambda: list(addresses)))
    thread = threading.Thread(target=loop.run_until_complete, args=[asyncio.wait([task])])
    thread.start()
    try:
        yield listener.getsockname()[1]
    finally:
        loop.call_soon_threadsafe(task.cancel)
        thread.join()
        loop.close()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        host, name = self.server, urlsplit(self.path).path.removeprefix(UNDER)
        host.asked.append(name)
        with host.changed:
            host.changed.wait_for(lambda: not host.stalls(name))
        if host.down:
            return
        with suppress(ConnectionError):
            if host.strips and name.endswith(".html"):
                self.send_response(308)
                self.send_header("Location", UNDER + name[:-5].removesuffix("index"))
                self.end_headers()
                return
            name += "index" * (not name or name.endswith("/"))
            name += ".html" * ("." not in name)
            content = host.content(name)
            self.send_response(404 if content is None else 200)
            self.send_header("Content-Type", mimetypes.guess_type(name)[0] or "text/plain")
            self.end_headers()
            if self.command == "GET":
                self.wfile.write(content or b"")

    def do_HEAD(self):
        self.do_GET()

    def log_message(self, *args):
        pass


class Host(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.site = f"http://127.0.0.1:{self.server_port}{UNDER}"
        self.asked, self.edits, self.changed = [], {}, threading.Condition()
        self.down = self.strips = False
        self.stalls = lambda name: False
        self.listed = lambda name: True  # a test that needs less than a whole copy is quicker

    def stall(self, which=lambda name: True):
        """Accepts those requests, and never replies."""
        with self.changed:
            self.stalls = which
            self.asked.clear()
            self.changed.notify_all()

    def recover(self):
        self.down = False
        self.stall(lambda name: False)

    def edit(self, name, old, new):
        """As a new build would, with its checksum in the lists."""
        assert old.encode() in self.content(name)
        self.edits[name] = self.content(name).replace(old.encode(), new.encode())

    def content(self, name):
        if name in self.edits or not (SITE / name).is_file():
            return self.edits.get(name)
        if not name.endswith("offline.json"):
            return (SITE / name).read_bytes()
        lists = json.loads((SITE / name).read_bytes())
        edited = {name: sha256(new).hexdigest()[:8] for name, new in self.edits.items() if new}
        for each in lists.values():
            files = each["files"].items()
            each["files"] = {name: edited.get(name, x) for name, x in files if self.listed(name)}
        return json.dumps(lists).encode()


@contextmanager
def hosting():
    with Host() as host:
        threading.Thread(target=host.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield host
        finally:
            host.recover()
            host.shutdown()
