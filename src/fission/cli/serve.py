"""`fission serve`."""

import os
import re
import secrets
import signal
import socket
import threading
from contextlib import suppress
from typing import Any

import click

from fission.cli import options
from fission.core.problems import bad_input, message
from fission.ui.text.i18n import _

host = click.option(
    "--host", default="127.0.0.1", metavar="H", show_default=True, help="The address to listen on."
)


def listen(host: str, port: int) -> tuple[socket.socket, str]:
    """A socket, and its URL. Raises `BadInput`."""
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET, backlog=512
        )
    except (OSError, TypeError, ValueError) as error:
        raise bad_input(f"{host}:{port}", None, message("the system says: {reason}", reason=error)) from None
    return listener, f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}"


def announce(url: str) -> None:
    """Print a server's URL. An address such as 0.0.0.0 is no link to hand out, so the host's name follows."""
    lines = [_("Serving on {url}").format(url=url)]
    if (named := re.sub(r"^http://(0\.0\.0\.0|\[::\]|):", f"http://{socket.gethostname()}:", url)) != url:
        lines.append(_("Other machines open {url}, or the same with this one's address.").format(url=named))
    print(*lines, sep="\n", flush=True)


def _open_in_browser(url: str) -> None:
    import webbrowser

    local = re.sub(r"^http://(0\.0\.0\.0|):", "http://127.0.0.1:", url.replace("[::]", "[::1]", 1))
    if not webbrowser.open(local):
        print(_("No browser could be opened. Open that link yourself."), flush=True)


def run_server(app: Any, listener: socket.socket, **settings: Any) -> None:
    """Serve an app with uvicorn, until Ctrl-C or a polite kill."""
    import uvicorn

    signal.signal(signal.SIGTERM, signal.default_int_handler)  # uvicorn sends it again once it has stopped
    config = uvicorn.Config(app, log_level="warning", timeout_graceful_shutdown=30, **settings)
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])


@click.command(epilog="Example: fission serve --open")
@host
@click.option("--port", type=click.IntRange(0, 65535), default=8000, metavar="P", show_default=True)
@click.option(
    "--token",
    envvar="FISSION_SERVE_TOKEN",
    default="",
    help="Visitors need it. Off loopback, one is made up if none is given.",
)
@click.option(
    "--players", type=click.IntRange(1), default=30, metavar="N", show_default=True, help="The most at once."
)
@click.option("--open", "opens", is_flag=True, help="Also open the page in your browser.")
@options.lang
def serve(host: str, port: int, token: str, players: int, opens: bool, lang: str | None) -> None:
    """Offer the game in a browser, and run it on this machine."""
    settings = options.load_settings_and_language(lang).values
    options.need_extra("server", "fastapi", "uvicorn", "wsproto")
    from urllib.parse import quote

    from fission.files.folders import data_folder
    from fission.scores.client import server_named
    from fission.scores.remote import is_loopback
    from fission.ui.server.game_server import SOCKET_LIMITS, GameServer

    # Visitors have settings of their own, so this is how they learn of the operator's score server.
    os.environ["FISSION_SCORES_URL"], os.environ["FISSION_SCORES_TOKEN"] = server_named(settings)
    token = token or ("" if is_loopback(host) else secrets.token_urlsafe(12))
    listener, url = listen(host, port)
    server = GameServer(token, players, data_folder().absolute() / "visitors", lang or "auto")
    announce(link := f"{url}/?token={quote(token)}" if token else url)
    if opens:  # on a thread, since some browsers are waited for until they close
        threading.Thread(target=_open_in_browser, args=[link], daemon=True).start()
    run_server(server.app(), listener, **SOCKET_LIMITS)
