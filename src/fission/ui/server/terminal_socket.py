"""`/ws`: the game as a terminal's bytes, in textual-serve's protocol, for clients that are terminals."""

import os
import shlex
import subprocess
from contextlib import suppress
from typing import Any

from aiohttp import WSMsgType, web
from textual_serve.app_service import AppService
from textual_serve.download_manager import DownloadManager
from textual_serve.server import to_int

from fission.ui.browser.messages import MOST_COLUMNS, MOST_ROWS


def _screen(width: object, height: object) -> tuple[int, int]:
    columns, rows = to_int(str(width), 80), to_int(str(height), 24)
    return max(2, min(MOST_COLUMNS, columns)), max(2, min(MOST_ROWS, rows))


async def play_terminal(command: list[str], request: web.Request, socket: web.WebSocketResponse) -> None:
    close: Any = socket.close
    service = AppService(
        subprocess.list2cmdline(command) if os.name == "nt" else "exec " + shlex.join(command),
        write_bytes=socket.send_bytes,
        write_str=socket.send_str,
        close=close,
        download_manager=DownloadManager(),
    )
    try:
        await service.start(*_screen(request.query.get("width"), request.query.get("height")))
        async for message in socket:
            with suppress(ValueError, RecursionError):
                match message.json() if message.type == WSMsgType.TEXT else None:
                    case ["stdin", str(keys)]:
                        await service.send_bytes(keys.encode(errors="replace"))
                    case ["resize", {"width": width, "height": height}]:
                        await service.set_terminal_size(*_screen(width, height))
                    case ["ping", data]:
                        await socket.send_json(["pong", data])
    finally:
        await service.stop()
