"""The title screen of a site that holds one work."""

from pathlib import Path

from fission.core.problems import BadInput
from fission.files.bundles import Work
from fission.files.folders import save_files
from fission.ui.screens import palette
from fission.ui.screens.drawing import Line, Size, centre, in_middle, paragraph, to_height
from fission.ui.screens.menu import MenuItem
from fission.ui.screens.pages.dialogs import show_problems
from fission.ui.screens.pages.title import TitlePage
from fission.ui.screens.shell import Shell
from fission.ui.text.i18n import _


class WorkPage(TitlePage):
    def __init__(self, shell: Shell, work: Work, root: Path) -> None:
        """`root` is the folder that the work's path starts from."""
        super().__init__(shell)
        self.title = work.title
        self._kind = work.kind
        self._name = work.name_under(root)

    @property
    def interval(self) -> None:
        return None

    def reveal(self) -> None:
        self.cursor.index = 0

    def entries(self) -> list[MenuItem]:
        return [
            *([MenuItem(_("Continue"), self._continue, key="c")] if save_files() else []),
            MenuItem(_("Begin"), self._new, key="n"),
            MenuItem(_("Load"), self._load, key="l"),
            MenuItem(_("Settings"), self._settings, key="o"),
        ]

    def _new(self) -> None:
        from fission.modes.registry import descriptors
        from fission.session.session import Session

        formats = (each for mode in descriptors() for each in mode.formats)
        opener = next(each.open for each in formats if each.kind == self._kind and each.open)
        try:
            self._begin(Session.new(opener(self._name, None)))
        except BadInput as error:
            show_problems(self.shell, error.problems)

    def draw(self, size: Size) -> list[Line]:
        title = [centre(line, size.width) for line in paragraph(self.title, size.column, palette.KEY)[:4]]
        rule = centre(self.shell.glyphs.heading([], 24), size.width)
        menu = self.menu(8)
        lines = [*title, rule, [], *in_middle(menu, Size(size.width, len(menu)))]
        return to_height([], (size.height - len(lines)) // 2) + lines
