"""A folder of songs in the terminal, where the player builds and the computer keeps the rhythm."""

from collections.abc import Callable, Sequence

from fission.core.problems import BadInput
from fission.core.text import printable
from fission.modes.siege.bests import bests
from fission.modes.siege.library import Library, Listing, search
from fission.ui.controls.actions import Action, Input
from fission.ui.screens import palette
from fission.ui.screens.drawing import Line, Size, Span, pad
from fission.ui.screens.hints import Hint
from fission.ui.screens.menu import Cursor, page_frame
from fission.ui.screens.pages.dialogs import show_problems
from fission.ui.screens.shell import Page, Shell
from fission.ui.text.i18n import _
from fission.ui.text.siege_words import best_of, minutes, song_name


class SongsPage(Page):
    def __init__(self, shell: Shell, library: Library, play: Callable[[Listing], None]) -> None:
        super().__init__(shell)
        self._library = library
        self._play = play
        self._bests = bests()
        self._by_stars = False
        self._search("")

    def _search(self, query: str) -> None:
        self._query, self._cursor = query[:60], Cursor()
        self._shown = search(self._library.listings, self._query, by_stars=self._by_stars)

    def draw(self, size: Size) -> list[Line]:
        rows = [[self._row(each, size)] for each in self._shown]
        listed = self._cursor.rows(rows, self.shell.glyphs, size.height - 4)
        box = [Span(_("Search: "), palette.PAST, Action.TYPE), Span(self._query + "_", palette.KEY)]
        body = [box, [], *(listed or [[Span(_("No song matches."), palette.PAST)]])]
        return page_frame(self.shell, _("Songs"), body, size)

    def _row(self, listing: Listing, size: Size) -> Line:
        figures = f" {listing.stars:4.1f}*"
        if not size.narrow:
            figures += f" {minutes(listing.length_ms):>5} {best_of(self._bests.get(listing.key)):>9}"
        return [Span(pad(song_name(listing), size.column - 2 - len(figures))), Span(figures, palette.PAST)]

    def hints(self) -> Sequence[Hint]:
        bad = _("{count} not playable").format(count=len(self._library.problems))
        return [
            Hint("Enter", _("play"), Action.CONFIRM),
            Hint("Tab", _("by title") if self._by_stars else _("by difficulty"), Action.SKIP),
            *([Hint("Del", bad, Action.DELETE)] if self._library.problems else []),
            Hint("Esc", _("back"), Action.BACK),
        ]

    def press(self, key: str) -> None:
        if len(key) == 1:
            self.paste(key)
        elif key in ("backspace", "ctrl+u"):
            self._search(self._query[:-1] if key == "backspace" else "")
        else:
            super().press(key)

    def paste(self, text: str) -> None:
        self._search(self._query + printable(text))

    def act(self, action: Input) -> None:
        if action is Action.BACK:
            self.shell.pop()
        elif action is Action.SKIP:
            self._by_stars ^= True
            self._search(self._query)
        elif action is Action.DELETE:
            show_problems(self.shell, self._library.problems)
        elif self._cursor.act(action, len(self._shown)):
            try:
                self._play(self._shown[self._cursor.index])
            except BadInput as error:
                show_problems(self.shell, error.problems)
