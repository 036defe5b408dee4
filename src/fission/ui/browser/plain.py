"""The plain form, for screen readers: menus as numbered lists, and games as `--plain` tells them."""

import io
from contextlib import redirect_stdout

from fission.core.game import whole_number
from fission.ui.controls.actions import Action, Pick
from fission.ui.plain.console import Console
from fission.ui.plain.lines import LONGEST_LINE, say
from fission.ui.screens.drawing import Line, Size
from fission.ui.screens.menu import MenuPage
from fission.ui.screens.pages.dialogs import Prompt
from fission.ui.screens.pages.playing import PlayPage
from fission.ui.screens.shell import Page, Shell
from fission.ui.text.i18n import _

#: Room for any page that is only read.
_SHEET = Size(80, 2000)


def _prose(lines: list[Line]) -> list[str]:
    texts = (" ".join("".join(span.text for span in line).strip("─- ").split()) for line in lines)
    return [text for text in texts if text]


class PlainForm:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._told: Page | None = None
        self._said = io.StringIO()

    def enter(self, line: str) -> None:
        page, line = self._shell.pages[-1], line[:LONGEST_LINE].strip()
        if isinstance(page, PlayPage):
            with redirect_stdout(self._said):
                goes_on = Console(page.session, self._shell.settings).take(line)
            if not goes_on:
                page.leave()
            return
        self.repeat()
        if isinstance(page, Prompt):
            page.paste(line)
            page.act(Action.CONFIRM)
        elif isinstance(page, MenuPage) and (number := whole_number(line)):
            if number <= len(page.entries()):
                page.act(Pick(number - 1))
        else:
            page.act(Action.BACK)

    def repeat(self) -> None:
        """Have the top page read out again."""
        self._told = None

    def news(self) -> list[str]:
        """What has been said since the last call. A page is read out as it comes on top."""
        if isinstance(page := self._shell.pages[-1], PlayPage) and page.session.at_title:
            page.leave()
        if (page := self._shell.pages[-1]) is not self._told:
            self._told = page
            with redirect_stdout(self._said):
                self._read_out(page)
        said, self._said = self._said.getvalue(), io.StringIO()
        return [line for line in said.splitlines() if line]

    def _read_out(self, page: Page) -> None:
        if isinstance(page, PlayPage):
            Console(page.session, self._shell.settings).greet()
        elif isinstance(page, MenuPage):
            say(page.title, *_prose(page.preamble()))
            for number, entry in enumerate(page.entries(), 1):
                say(f"{number}. " + ": ".join(filter(None, [entry.label, entry.value])))
            say(_("Type a number. An empty line goes back."))
        else:
            say(*_prose(page.draw(_SHEET)), "" if isinstance(page, Prompt) else _("An empty line goes back."))
