"""The title screen of a work that has a `project.toml`."""

from pathlib import Path

from fission.core.problems import BadInput
from fission.core.text import printable
from fission.files.folders import save_files
from fission.modes.story.setup import ScriptSetup
from fission.session.session import Session
from fission.ui.reading.layer import Layer
from fission.ui.screens import palette
from fission.ui.screens.drawing import Line, Size, centre, in_middle, paragraph, to_height
from fission.ui.screens.menu import MenuItem
from fission.ui.screens.pages.dialogs import show_problems
from fission.ui.screens.pages.title import TitlePage
from fission.ui.screens.picture import Stage
from fission.ui.screens.shell import Shell
from fission.ui.text.i18n import _, authored, use_content


class ProjectPage(TitlePage):
    interval = None

    def __init__(self, shell: Shell, setup: ScriptSetup, record: Path | None = None) -> None:
        """The first game is played from `setup` as it is, so that a given seed holds."""
        self._setup = setup
        super().__init__(shell, record=record)
        self.title = setup.title
        self._cover = cover = setup.script.cover()
        self._size = size = cover and Stage(shell, (1, 1)).size_of(cover)
        self._stage = Stage(shell, size) if size else None

    def reveal(self) -> None:
        self.cursor.index = 0
        use_content(self._setup.catalogs())

    def entries(self) -> list[MenuItem]:
        return [
            *([MenuItem(_("Continue"), self._continue, key="c")] if save_files() else []),
            MenuItem(_("Begin"), self._new, key="n"),
            MenuItem(_("Load"), self._load, key="l"),
            MenuItem(_("Settings"), self._settings, key="o"),
            *([] if self.shell.transfers else [MenuItem(_("Quit"), self.shell.pop, key="q")]),
        ]

    def _new(self) -> None:
        try:
            self._begin(Session.new(self._setup.remembering()))
        except BadInput as error:
            show_problems(self.shell, error.problems)
        self._setup = self._setup.reseeded()

    def draw(self, size: Size) -> list[Line]:
        words = [
            *paragraph(authored(self.title), size.column, palette.KEY)[:3],
            *paragraph(printable(self._setup.script.project.author), size.column, palette.PAST)[:1],
            [],
        ]
        menu = self.menu(10)
        room = Size(size.width, size.height - len(words) - len(menu) - 1)
        if self._stage and self._cover and self._size:
            words[:0] = [*self._stage.lines([Layer(self._cover, 0, 0, *self._size)], room), []]
        lines = [*(centre(line, size.width) for line in words), *in_middle(menu, Size(size.width, len(menu)))]
        return to_height([], (size.height - len(lines)) // 2) + lines
