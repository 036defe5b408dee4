"""The title screen. It imports the rest of the game only when that is chosen, and so opens quickly."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from fission.core.problems import BadInput
from fission.storage.folders import save_files
from fission.storage.progress import progress
from fission.ui.common.i18n import _
from fission.ui.terminal import logos, palette
from fission.ui.terminal.drawing import Line, Size, Span, centre, in_middle, to_height
from fission.ui.terminal.menu import Entry, MenuPage
from fission.ui.terminal.pages.dialogs import show_problems
from fission.ui.terminal.scenery import scenery
from fission.ui.terminal.shell import Hint, Shell

if TYPE_CHECKING:
    from fission.storage.sitting import Sitting

#: The logo bursts out of the middle of its O, so many pixels a frame, until it is all there.
_NUCLEUS, _SPEED, _REACH = (47, 10.5), 2, 56


class TitlePage(MenuPage):
    def __init__(self, shell: Shell, seed: int | None = None, record: Path | None = None) -> None:
        super().__init__(shell)
        self._seed = seed
        self._record = record
        self._radius = _SPEED if shell.settings.values.animations else _REACH
        self.reveal()

    def entries(self) -> list[Entry]:
        return [
            Entry(_("Continue"), self._continue, key="c"),
            Entry(_("New journey"), self._new, key="n"),
            Entry(_("Load"), self._load, key="l"),
            Entry(_("Other games"), self._games, key="g"),
            Entry(_("Endings found: {count}").format(count=self._found), self._endings, key="e"),
            Entry(_("Manual"), self._manual, key="m"),
            Entry(_("Settings"), self._settings, key="o"),
            Entry(_("Quit"), self.shell.pop, key="q"),
        ]

    def hints(self) -> Sequence[Hint]:
        return [Hint(_("Up/Down"), _("select")), Hint("Enter", _("choose"), "confirm")]

    @property
    def interval(self) -> float | None:
        return 1 / 30 if self._radius < _REACH else None

    def tick(self) -> None:
        self._radius += _SPEED

    def press(self, key: str) -> None:
        self._radius = _REACH
        super().press(key)

    def click(self, x: int, y: int) -> None:
        self._radius = _REACH

    def act(self, action: str) -> None:
        if action == "manual":
            self._manual()
        elif action != "back":
            super().act(action)

    def reveal(self) -> None:
        self.cursor.index = 0 if save_files() else 1
        self._found = len(progress().endings)

    def draw(self, size: Size) -> list[Line]:
        ascii_only, logo = self.shell.glyphs.ascii, logos.pixels("title")
        logo = logos.exploding(logo, _NUCLEUS, self._radius) if self._radius < _REACH else logo
        motto = Span(_("Two sleepers, one road, and not enough lunch."), palette.PAST)
        lines = [centre(line, size.width) for line in (*logos.draw(logo, ascii_only), [motto])]
        lines += in_middle(self.menu(8), Size(size.width, 8))
        lines += [centre(line, size.width) for line in logos.draw(scenery(), ascii_only)]
        return to_height([], (size.height - len(lines)) // 2) + lines

    def _begin(self, sitting: "Sitting") -> None:
        from fission.ui.terminal.pages.playing import play

        record, self._record = self._record, None  # only the first game is recorded
        try:
            if record:
                sitting.record_to(record)
        except BadInput as error:
            return show_problems(self.shell, error.problems)
        self.shell.unwind(1)
        return play(self.shell, sitting)

    def _continue(self) -> None:
        from fission.ui.terminal.pages.saves import load

        if newest := save_files()[:1]:
            load(self.shell, newest[0], self._begin)
        else:
            self._load()

    def _new(self) -> None:
        from fission.ui.terminal.pages.new_journey import NewJourneyPage

        self.shell.push(NewJourneyPage(self.shell, self._begin, self._seed))

    def _games(self) -> None:
        from fission.ui.terminal.pages.games import GamesPage

        self.shell.push(GamesPage(self.shell, self._begin, self._seed))

    def _load(self) -> None:
        from fission.ui.terminal.pages.saves import LoadPage

        self.shell.push(LoadPage(self.shell, self._begin))

    def _endings(self) -> None:
        from fission.ui.terminal.pages.journal import endings

        self.shell.push(endings(self.shell))

    def _manual(self) -> None:
        from fission.storage.rulesets import load_rules
        from fission.ui.terminal.pages.reader import manual

        self.shell.push(manual(self.shell, load_rules()))

    def _settings(self) -> None:
        from fission.ui.terminal.pages.settings import SettingsPage

        self.shell.push(SettingsPage(self.shell))
