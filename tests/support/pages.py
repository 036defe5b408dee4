"""The page's game in this process: driven by its requests, or shown in a real browser without Pyodide."""

import asyncio
import mimetypes
import socket
import threading
from contextlib import contextmanager, suppress
from functools import cache

import msgspec

from fission.authoring.export.site import built_in_media
from fission.files.bundles import Contents
from fission.files.folders import PACKAGE
from fission.session.session import Session
from fission.ui.browser import messages as told
from fission.ui.browser.app import App
from fission.ui.browser.page import INDEX, served_files
from fission.ui.browser.pages.playing import play

media = cache(built_in_media)


def _within(value):
    yield value
    for inner in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from _within(inner)


class Page:
    """Sends what the JavaScript would, and keeps what it would know. A view is plain JSON."""

    def __init__(self, work=None, listed=None, root=None):
        self.app = App(root or PACKAGE.parent.resolve(), Contents(work, listed or {}))
        self.settings = self.app.tab.settings.values
        self.settings.animations, self.settings.skip_unread, self.settings.text_speed = False, True, "instant"
        self.views, self.effects = {}, []
        self.send(told.Resized(375, 667, "upright", True))

    def send(self, request):
        """Returns all the text of the top screen, or what the plain form has said."""
        self.frame = frame = self.app.handle(request)
        self.effects += frame.effects
        self.views |= {each.id: msgspec.json.decode(each.view) for each in frame.screens if each.view}
        return self.text if frame.said is None else "\n".join(frame.said)

    def play(self, game):
        """Open a session, or a new game of a setup."""
        play(self.app.tab, game if isinstance(game, Session) else Session.new(game))
        self.send(told.Idled())
        return self

    @property
    def screen(self):
        return self.frame.screens[-1]

    @property
    def view(self):
        return self.views[self.screen.id]

    @property
    def text(self):
        return "\n".join(each for each in _within(self.view) if isinstance(each, str))

    def options(self):
        found = _within([self.view, msgspec.to_builtins(self.screen.shared)])
        return [each for each in found if isinstance(each, dict) and {"action", "label"} <= each.keys()]

    def actions(self):
        """Those of the options, and of whatever else can be tapped."""
        found = _within([self.view, msgspec.to_builtins(self.screen.shared)])
        return [each["action"] for each in found if isinstance(each, dict) and each.get("action")]

    def act(self, *actions):
        return [self.send(told.Acted(action, self.screen.id, self.frame.turn)) for action in actions][-1]

    def tap(self, *labels):
        """Choose the first option whose label holds each text."""
        for label in labels:
            found = [each["action"] for each in self.options() if label in each["label"]]
            assert found, f"{label!r} is not among {[each['label'] for each in self.options()]}"
            shown = self.act(found[0])
        return shown


@contextmanager
def showing(page, more_files=None):
    """Serve a `Page`'s game, as `fission serve` would. Yields its URL."""
    import uvicorn
    from fastapi import FastAPI, Response, WebSocket, WebSocketDisconnect

    files = media()[1] | served_files("The Fission", "play") | (more_files or {})
    server, decoder = FastAPI(), msgspec.json.Decoder(told.Request)

    @server.get("/{path:path}")
    async def file(path: str):
        path = path or INDEX
        return Response(files.get(path), 200 if path in files else 404, None, mimetypes.guess_type(path)[0])

    @server.websocket("/play")
    async def game(link: WebSocket):
        await link.accept()
        request, loop, due = told.Joined(), asyncio.get_running_loop(), None
        with suppress(WebSocketDisconnect):
            while True:
                frame = page.app.handle(request)
                await link.send_text(msgspec.json.encode(frame).decode())
                due = frame.interval and (due or loop.time() + frame.interval)
                try:
                    async with asyncio.timeout_at(due):
                        request = decoder.decode(await link.receive_text())
                except TimeoutError:
                    request, due = told.Ticked(), None

    running = uvicorn.Server(uvicorn.Config(server, log_level="warning", ws="wsproto", lifespan="off"))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=running.run, args=[[listener]], daemon=True)
        thread.start()
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}/"
        finally:
            running.should_exit = running.force_exit = True
            thread.join()
