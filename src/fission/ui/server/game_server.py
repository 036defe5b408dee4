"""Serves the game's page, and runs a game for each visitor on this machine."""

import asyncio
import mimetypes
import re
import secrets
import sys
from collections.abc import Awaitable, Callable
from hashlib import sha256
from pathlib import Path

import msgspec
from aiohttp import WSMsgType, web

from fission.authoring.export.site import GAME, built_in_media
from fission.files.bundles import CONTENTS, Contents
from fission.files.markup import document, tag
from fission.files.writing import write_atomically
from fission.scores.remote import is_loopback
from fission.ui.browser.page import INDEX, served_files
from fission.ui.server.seats import Seat
from fission.ui.server.terminal_socket import play_terminal
from fission.ui.text.i18n import _

_VISITOR, _PASS = "fission_visitor", "fission_pass"
_YEAR = 365 * 24 * 3600
_LARGEST_MESSAGE = 2**16
#: A page that the browser keeps for its Back button would keep its socket too.
_HEADERS = {"Content-Security-Policy": "frame-ancestors 'none'", "Cache-Control": "no-store"}


def _refusal(status: int, text: str) -> web.Response:
    return web.Response(status=status, text=document("The Fission", tag("p", text)), content_type="text/html")


class GameServer:
    def __init__(self, token: str, players: int, homes: Path, language: str = "auto") -> None:
        """Raises `BadInput`."""
        self._token = token
        self._most = players
        self._homes = homes
        self._language = language
        self._seats: dict[str, Seat] = {}
        self._terminals: set[web.WebSocketResponse] = set()
        listed, media = built_in_media()
        write_atomically(homes / CONTENTS, msgspec.json.encode(Contents(None, listed)), keep_previous=False)
        self._files = media | served_files(GAME, socket="play")

    def app(self) -> web.Application:
        app = web.Application(middlewares=[self._admit])
        app.add_routes(
            [web.get("/", self._page), web.get("/play", self._play), web.get("/ws", self._terminal)]
        )
        app.router.add_get("/{folder}/{file}", self._file)
        app.on_shutdown.append(self._send_everyone_home)
        return app

    async def _send_everyone_home(self, app: web.Application) -> None:
        await asyncio.gather(
            *(seat.end() for seat in self._seats.values()), *(each.close() for each in self._terminals)
        )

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

    def _is_full(self, visitor: str = "") -> bool:
        """A visitor's own place never counts against them, and nor does one that has been left."""
        taken = [name for name, seat in self._seats.items() if seat.socket is not None and name != visitor]
        return len(taken) + len(self._terminals) >= self._most

    def _turn_away(self) -> web.Response:
        return _refusal(
            503, _("All {count} places are taken. Try again in a while.").format(count=self._most)
        )

    async def _page(self, request: web.Request) -> web.Response:
        secure = request.secure or request.headers.get("X-Forwarded-Proto") == "https"
        response = web.Response(body=self._files[INDEX], content_type="text/html", headers=_HEADERS)
        if self._is_full(visitor := self._visitor(request)):
            response = self._turn_away()
        for name, value in ((_VISITOR, visitor), (_PASS, self._token)):
            if value:
                response.set_cookie(name, value, max_age=_YEAR, httponly=True, samesite="Lax", secure=secure)
        return response

    async def _file(self, request: web.Request) -> web.Response:
        if (data := self._files.get(request.path[1:])) is None:
            raise web.HTTPNotFound
        kind = "text/javascript" if request.path.endswith(".js") else mimetypes.guess_type(request.path)[0]
        return web.Response(
            body=data, content_type=kind, headers={"Cache-Control": f"private, max-age={_YEAR}"}
        )

    @staticmethod
    def _visitor(request: web.Request) -> str:
        known = request.cookies.get(_VISITOR, "")
        return known if re.fullmatch(r"[0-9a-f]{32}", known) else secrets.token_hex(16)

    def _command(self, visitor: str, request: web.Request) -> list[str]:
        """A visitor's folder is named by a digest, so the cookie can neither choose a path nor be read from
        one.
        """
        home = self._homes / sha256(visitor.encode()).hexdigest()[:24]
        wanted = "zh" if request.headers.get("Accept-Language", "").startswith("zh") else "en"
        language = wanted if self._language == "auto" else self._language
        return [sys.executable, "-X", "utf8", "-P", "-m", "fission.cli.visitor", str(home), language]

    def _seat_for(self, visitor: str, request: web.Request) -> Seat:
        """The game that they left running, or else a new one, for which an empty seat may have to go."""
        self._seats = {name: seat for name, seat in self._seats.items() if not seat.running.done()}
        if visitor not in self._seats:
            empty = [name for name, seat in self._seats.items() if seat.socket is None]
            if empty and len(self._seats) + len(self._terminals) >= self._most:
                self._seats.pop(empty[0]).end_later(0)
            self._seats[visitor] = Seat([*self._command(visitor, request), str(self._homes / CONTENTS)])
        return self._seats[visitor]

    async def _play(self, request: web.Request) -> web.StreamResponse:
        socket = web.WebSocketResponse(heartbeat=15, max_msg_size=_LARGEST_MESSAGE)
        if self._is_full(visitor := self._visitor(request)):
            return self._turn_away()
        await socket.prepare(request)
        seat = self._seat_for(visitor, request)
        try:
            await seat.attach(socket)
            async for message in socket:
                if message.type == WSMsgType.TEXT:
                    await seat.send(message.data.encode())
        finally:
            await seat.detach(socket)
        return socket

    async def _terminal(self, request: web.Request) -> web.StreamResponse:
        if self._is_full():
            return self._turn_away()
        self._terminals.add(socket := web.WebSocketResponse(heartbeat=15, max_msg_size=_LARGEST_MESSAGE))
        try:
            await socket.prepare(request)
            await play_terminal(self._command(self._visitor(request), request), request, socket)
        finally:
            self._terminals.discard(socket)
        return socket
