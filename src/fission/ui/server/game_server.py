"""The terminal game in a browser, through textual-serve, with the checks that it lacks."""

import ipaddress
import os
import re
import secrets
import shlex
import subprocess
import sys
from collections.abc import Awaitable, Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any

from aiohttp import WSMsgType, web
from textual_serve.app_service import AppService
from textual_serve.server import Server, to_int

from fission.files.markup import Markup, document, tag
from fission.ui.text.i18n import _

_VISITOR, _PASS = "fission_visitor", "fission_pass"
_YEAR = 365 * 24 * 3600
_MOST_COLUMNS, _MOST_ROWS, _LARGEST_MESSAGE = 400, 150, 2**16
_POLICY = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; frame-ancestors 'none'"
#: A page that the browser keeps for its Back button would keep its place too.
_HEADERS = {"Content-Security-Policy": _POLICY, "Cache-Control": "no-store"}
_STYLE = """@font-face { font-family: "Roboto Mono"; src: url(static/fonts/RobotoMono-VariableFont_wght.ttf) }
body { background: #11120f; color: #ddd8c4; max-width: none; padding: 0; overflow: hidden }
h1 { display: none }
#terminal { width: 100vw; height: 100vh } a { color: #f2c14e }
#over { display: none; position: fixed; inset: 40% 0 auto; padding: 2rem; z-index: 9;
  text-align: center; background: #000 }
body.-closed #over { display: block }"""
#: The terminal would hear no key until it was clicked. The policy forbids a script inside the page.
_FOCUS = """new MutationObserver(() => document.querySelector("textarea")?.focus())
  .observe(document.body, {attributes: true})"""


def is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ipaddress.ip_address(host).is_loopback
    return host == "localhost"


def _bounded(value: object, default: int, least: int, most: int) -> int:
    return max(least, min(most, to_int(str(value), default)))


def _screen(width: object, height: object) -> tuple[int, int]:
    return _bounded(width, 80, 2, _MOST_COLUMNS), _bounded(height, 24, 2, _MOST_ROWS)


def _terminal_page(socket: str, font_size: int) -> str:
    """In place of textual-serve's own, which loads a font from another host."""
    terminal = {
        "class": "textual-terminal",
        "data-session-websocket-url": socket,
        "data-font-size": font_size,
    }
    return document(
        "The Fission",
        tag("style", Markup(_STYLE)),
        Markup('<link rel="stylesheet" href="static/css/xterm.css">'),
        tag("script", src="static/js/textual.js"),
        tag("div", _("The game is saved.") + " ", tag("a", _("Continue"), href=""), id="over"),
        tag("div", id="terminal", **terminal),
        tag("script", src="focus.js"),
    )


async def _focus(request: web.Request) -> web.Response:
    return web.Response(text=_FOCUS, content_type="text/javascript")


def _refusal(status: int, text: str) -> web.Response:
    return web.Response(status=status, text=document("The Fission", tag("p", text)), content_type="text/html")


class GameServer(Server):
    def __init__(
        self, host: str, port: int, token: str, players: int, homes: Path, language: str = "auto"
    ) -> None:
        super().__init__("", host, port)
        self._token = token
        self._most = players
        self._homes = homes
        self._language = language
        self._playing: set[web.WebSocketResponse] = set()

    def app(self) -> web.Application:
        app = web.Application(middlewares=[self._admit])
        app.add_routes(
            [web.get("/", self._page), web.get("/ws", self._play), web.static("/static", self.statics_path)]
        )
        app.router.add_get("/focus.js", _focus)
        app.on_shutdown.append(self._send_everyone_home)
        return app

    async def _send_everyone_home(self, app: web.Application) -> None:
        for socket in list(self._playing):
            await socket.close()

    @web.middleware
    async def _admit(
        self, request: web.Request, handler: Callable[[web.Request], Awaitable[web.StreamResponse]]
    ) -> web.StreamResponse:
        """Without a token, only this machine's own names will do, so that no other site can borrow its
        address.
        """
        offered = request.query.get("token") or request.cookies.get(_PASS, "")
        if self._token and not secrets.compare_digest(offered.encode(errors="replace"), self._token.encode()):
            return _refusal(401, _("This game needs its token. Ask whoever runs it for the whole link."))
        origin = request.headers.get("Origin")
        foreign = origin.partition("://")[2] != request.host if origin else False
        if foreign or not (self._token or is_loopback(request.url.host or "")):
            return _refusal(403, _("This game is opened only from its own page."))
        return await handler(request)

    def _full(self) -> web.Response | None:
        if len(self._playing) < self._most:
            return None
        return _refusal(
            503, _("All {count} places are taken. Try again in a while.").format(count=self._most)
        )

    async def _page(self, request: web.Request) -> web.Response:
        secure = request.secure or request.headers.get("X-Forwarded-Proto") == "https"
        socket = f"{'wss' if secure else 'ws'}://{request.host}/ws"
        if (response := self._full()) is None:
            page = _terminal_page(socket, _bounded(request.query.get("fontsize"), 16, 8, 40))
            response = web.Response(text=page, content_type="text/html", headers=_HEADERS)
        for name, value in ((_VISITOR, self._visitor(request)), (_PASS, self._token)):
            if value:
                response.set_cookie(name, value, max_age=_YEAR, httponly=True, samesite="Lax", secure=secure)
        return response

    @staticmethod
    def _visitor(request: web.Request) -> str:
        known = request.cookies.get(_VISITOR, "")
        return known if re.fullmatch(r"[0-9a-f]{32}", known) else secrets.token_hex(16)

    def _command(self, request: web.Request) -> str:
        """A visitor's folder is named by a digest, so the cookie can neither choose a path nor be read from
        one.
        """
        home = self._homes / sha256(self._visitor(request).encode()).hexdigest()[:24]
        wanted = "zh" if request.headers.get("Accept-Language", "").startswith("zh") else "en"
        language = wanted if self._language == "auto" else self._language
        words = [sys.executable, "-X", "utf8", "-P", "-m", "fission.cli.visitor", str(home), language]
        return subprocess.list2cmdline(words) if os.name == "nt" else "exec " + shlex.join(words)

    async def _play(self, request: web.Request) -> web.StreamResponse:
        if (full := self._full()) is not None:
            return full
        socket = web.WebSocketResponse(heartbeat=15, max_msg_size=_LARGEST_MESSAGE)
        close: Any = socket.close
        service = AppService(
            self._command(request),
            write_bytes=socket.send_bytes,
            write_str=socket.send_str,
            close=close,
            download_manager=self.download_manager,
        )
        self._playing.add(socket)
        try:
            await socket.prepare(request)
            await service.start(*_screen(request.query.get("width"), request.query.get("height")))
            async for message in socket:
                with suppress(ValueError, RecursionError):
                    await self._pass_on(
                        message.json() if message.type == WSMsgType.TEXT else None, socket, service
                    )
        finally:
            try:
                await service.stop()
            finally:
                self._playing.discard(socket)
        return socket

    @staticmethod
    async def _pass_on(envelope: object, socket: web.WebSocketResponse, service: AppService) -> None:
        match envelope:
            case ["stdin", str(keys)]:
                await service.send_bytes(keys.encode(errors="replace"))
            case ["resize", {"width": width, "height": height}]:
                await service.set_terminal_size(*_screen(width, height))
            case ["ping", data]:
                await socket.send_json(["pong", data])
