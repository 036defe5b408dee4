"""`fission scores` and its commands."""

import os
import sys
from pathlib import Path

import click

from fission.cli import options
from fission.cli.output import remark, until_pipe_closes
from fission.cli.serve import announce, host, listen, run_server
from fission.core.editions import FIRST_EDITION, NEWEST_EDITION
from fission.core.problems import bad_input, message
from fission.ui.text.i18n import _

database = click.option(
    "--db", type=Path, metavar="FILE", help="The database; by default the one with this machine's boards."
)


@click.group(epilog="Example: fission scores show stage-1-money")
def scores() -> None:
    """Show the scoreboards, or serve them."""


@scores.command(epilog="Example: fission scores serve --port 8080 --db club.sqlite")
@host
@click.option("--port", type=click.IntRange(0, 65535), default=8080, metavar="P", show_default=True)
@database
@click.option("--token", envvar="FISSION_SCORES_TOKEN", default="", help="Require this for posting.")
@click.option(
    "--rate",
    type=click.IntRange(1),
    default=120,
    metavar="N",
    show_default=True,
    help="Scores a minute from one address.",
)
@click.option(
    "--proxy",
    envvar="FORWARDED_ALLOW_IPS",
    default="127.0.0.1",
    metavar="ADDRESS",
    show_default=True,
    help="The proxy whose X-Forwarded-For is believed.",
)
@options.in_language
def serve(host: str, port: int, db: Path | None, token: str, rate: int, proxy: str) -> None:
    """Take replays, check them, and show the boards."""
    options.need_extra("server", "fastapi", "uvicorn")
    from fission.scores.boards import Boards
    from fission.ui.server.score_server import create_app

    app = create_app(Boards(db), token, rate)
    listener, url = listen(host, port)
    announce(url)
    run_server(app, listener, forwarded_allow_ips=proxy)


@scores.command(epilog="Example: fission scores show stage-2-lives --difficulty hard")
@click.argument("board", required=False)
@click.option("--difficulty", type=click.Choice(["easy", "hard"]), help="Both by default.")
@click.option(
    "--assisted/--unassisted", default=None, help="Runs with or without the computer; both by default."
)
@click.option(
    "--edition",
    type=click.IntRange(FIRST_EDITION, NEWEST_EDITION),
    help="The newest with entries by default.",
)
@click.option(
    "--revision", type=click.IntRange(0, 1000), help="The edition's newest with entries by default."
)
@click.option("--limit", type=click.IntRange(1, 1000), default=20, show_default=True)
@click.option("--offset", type=click.IntRange(0, 10**9), default=0)
@database
@options.lang
@options.as_json
def show(
    board: str | None,
    difficulty: str | None,
    assisted: bool | None,
    edition: int | None,
    revision: int | None,
    limit: int,
    offset: int,
    db: Path | None,
    lang: str | None,
    as_json: bool,
) -> None:
    """Print a board, or all: the server's if one is named, and otherwise this machine's."""
    from fission.scores.client import Scores
    from fission.scores.results import STAGE_BOARDS, board_named
    from fission.ui.plain.boards import send_boards, tell_boards, tell_unsent

    client = Scores(options.load_settings_and_language(lang).values, _existing(db))
    named = (
        board_named(name, level, helped, edition, revision)
        for name in ([board] if board else [*STAGE_BOARDS, "daily"])
        for level in ([difficulty] if difficulty else ["easy", "hard"])
        for helped in ([False, True] if assisted is None else [assisted])
    )
    if not (boards := list(dict.fromkeys(filter(None, named)))):
        raise click.BadParameter(
            f"the boards are {', '.join(STAGE_BOARDS)}, daily and daily-YYYY-MM-DD", param_hint="BOARD"
        )
    client.flush()
    shown = client.look_at_all(boards, limit, offset)
    with until_pipe_closes:
        if as_json:
            send_boards(shown)
        else:
            tell_boards(shown)
            if not db:
                tell_unsent(client.objection)


@scores.command(epilog='Example: fission scores name "Amy and Bo"')
@click.argument("name")
@options.lang
def name(name: str, lang: str | None) -> None:
    """Enter a name for the latest win that has none."""
    from fission.session.wins import unnamed_wins
    from fission.ui.text.score_words import enter_and_wait

    settings = options.load_settings_and_language(lang)
    if not (wins := unnamed_wins()):
        raise bad_input(name, None, message("no win is waiting for a name"))
    remark([enter_and_wait(settings, wins[0], name)])
    sys.exit(wins[0].exists())


def _existing(db: Path | None) -> Path | None:
    if db and not db.is_file():
        raise bad_input(db, None, message("there is no such file"))
    return db


@scores.command(epilog="Example: fission scores remove 17 --db club.sqlite")
@click.argument("entry", metavar="ID", type=click.IntRange(1, 2**62))
@database
def remove(entry: int, db: Path | None) -> None:
    """Take an entry off its boards for good. `show` gives its id."""
    from fission.scores.boards import Boards

    if not (count := (boards := Boards(_existing(db))).remove(entry)):
        raise bad_input(boards.path, None, message("there is no entry {number}", number=entry))
    remark([_("Entries removed: {count}").format(count=count)])


@scores.command(epilog="Example: fission scores backup friday.sqlite --db club.sqlite")
@click.argument("file", type=Path)
@database
def backup(file: Path, db: Path | None) -> None:
    """Copy the database to a new file, even while the server runs."""
    from fission.scores.boards import Boards

    if os.path.lexists(file) or os.path.lexists(os.path.realpath(file)):
        raise bad_input(file, None, message("something is already here; name a new file"))
    Boards(_existing(db)).back_up(file)
