"""A folder of songs in the terminal, where the player builds and the computer keeps the rhythm."""

from collections.abc import Sequence

from fission.core.problems import BadInput
from fission.ui.controls.actions import Action, Input
from fission.ui.present.siege.songs import SongRow, SongsPresenter
from fission.ui.screens import palette
from fission.ui.screens.drawing import Line, Size, Span, pad
from fission.ui.screens.hints import Hint
from fission.ui.screens.menu import Cursor, page_frame
from fission.ui.screens.pages.dialogs import show_problems
from fission.ui.screens.pages.playing import play
from fission.ui.screens.shell import Page, Shell
from fission.ui.text.i18n import _

_LONGEST_QUERY = 60


class SongsPage(Page):
    def __init__(self, shell: Shell, songs: SongsPresenter) -> None:
        super().__init__(shell)
        self._songs = songs
        self._view, self._cursor = songs.view(), Cursor()

    def _relist(self, action: str) -> None:
        self._songs.act(action)
        self._view, self._cursor = self._songs.view(), Cursor()

    def draw(self, size: Size) -> list[Line]:
        rows = [[_line(each, size)] for each in self._view.rows.values()]
        listed = self._cursor.rows(rows, self.shell.glyphs, size.height - 4)
        box = [Span(_("Search: "), palette.PAST), Span(self._view.query + "_", palette.KEY)]
        body = [box, [], *(listed or [[Span(_("No song matches."), palette.PAST)]])]
        return page_frame(self.shell, _("Songs"), body, size)

    def hints(self) -> Sequence[Hint]:
        bad = _("{count} not playable").format(count=len(self._view.problems))
        return [
            Hint("Enter", _("play"), Action.CONFIRM),
            Hint("Tab", _("by title") if self._view.by_stars else _("by difficulty"), Action.SKIP),
            *([Hint("Del", bad, Action.DELETE)] if self._view.problems else []),
            Hint("Esc", _("back"), Action.BACK),
        ]

    def press(self, key: str) -> None:
        if len(key) == 1:
            self.paste(key)
        elif key in ("backspace", "ctrl+u"):
            self._relist(f"search {self._view.query[:-1]}" if key == "backspace" else "search ")
        else:
            super().press(key)

    def paste(self, text: str) -> None:
        self._relist(f"search {(self._view.query + text)[:_LONGEST_QUERY]}")

    def act(self, action: Input) -> None:
        if action is Action.BACK:
            self.shell.pop()
        elif action is Action.SKIP:
            self._relist("sort")
        elif action is Action.DELETE:
            show_problems(self.shell, self._view.problems)
        elif self._cursor.act(action, self._view.count):
            try:
                play(self.shell, self._songs.start(self._view.rows[self._cursor.index].listing))
            except BadInput as error:
                show_problems(self.shell, error.problems)


def _line(row: SongRow, size: Size) -> Line:
    figures = f" {row.listing.stars:4.1f}* {row.length:>5} {row.result:>9}"
    return [Span(pad(row.name, size.column - 2 - len(figures))), Span(figures, palette.PAST)]
