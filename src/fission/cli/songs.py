"""`fission siege FOLDER`: a list of songs, in whichever front end was asked for."""

from collections.abc import Callable
from pathlib import Path

from fission.cli.launch import open_terminal, open_window
from fission.cli.options import Display
from fission.cli.output import until_pipe_closes, warn
from fission.core import codec
from fission.modes.siege.bests import bests
from fission.modes.siege.library import Library, Listing, search
from fission.session.session import Session
from fission.siege.state import Half
from fission.ui.plain.lines import say
from fission.ui.text.i18n import _, explain
from fission.ui.text.siege_words import best_of, minutes, song_name

#: Given a file, a chart in it and the computer's halves. Raises `BadInput`.
Start = Callable[[str, str, list[Half]], Session]
_LISTED = ("path", "member", "title", "artist", "version", "stars", "notes", "length_ms")


def open_songs(folder: Path, start: Start, computer: list[Half], display: Display, *, windowed: bool) -> None:
    library = Library(folder)
    if windowed:
        from fission.ui.window.siege.song_list import SongList

        instead = "fission siege FOLDER --terminal"
        open_window(display, lambda shown: shown.push(SongList(shown, library, start, computer)), instead)
        return
    for _path in library.scan():
        pass
    if display.form == "terminal":
        _in_terminal(library, start, computer, display)
        return
    with until_pipe_closes:
        (_as_json if display.form == "json" else _as_lines)(library)


def _in_terminal(library: Library, start: Start, computer: list[Half], display: Display) -> None:
    from fission.ui.screens.pages.playing import play
    from fission.ui.screens.pages.songs import SongsPage
    from fission.ui.screens.shell import Shell

    def first_page(shell: Shell) -> None:
        def begin(listing: Listing) -> None:
            play(shell, start(listing.path, listing.member, computer))

        shell.push(SongsPage(shell, library, begin))

    open_terminal(display, first_page)


def _as_json(library: Library) -> None:
    results = bests()
    songs = [
        {name: getattr(each, name) for name in _LISTED} | {"best": results.get(each.key)}
        for each in search(library.listings, "")
    ]
    problems = [{"file": each.file, "line": each.line, "message": explain(each)} for each in library.problems]
    say(codec.encode({"songs": songs, "problems": problems}).decode())


def _as_lines(library: Library) -> None:
    results = bests()
    warn(library.problems)
    for each in search(library.listings, ""):
        figures = [f"{each.stars}*", minutes(each.length_ms), best_of(results.get(each.key))]
        say(f"{song_name(each)}: {', '.join(filter(None, figures))}. {each.path}")
    say(_("To play one: fission siege FILE --chart VERSION"))
