"""The plain form, for screen readers: menus as numbered lists, and games as `--plain` tells them."""

import io
from contextlib import redirect_stdout

from fission.core.game import whole_number
from fission.ui.browser.pages.menu import AskPage, MenuHolder
from fission.ui.browser.pages.playing import GamePage
from fission.ui.browser.tab import CLOSE, Page, Tab
from fission.ui.plain.console import Console
from fission.ui.plain.lines import LONGEST_LINE, say
from fission.ui.text.i18n import _


class PlainForm:
    def __init__(self, tab: Tab) -> None:
        self._tab = tab
        self._told: Page | None = None
        self._said = io.StringIO()

    def enter(self, line: str) -> None:
        page, line = self._tab.pages[-1], line[:LONGEST_LINE].strip()
        if isinstance(page, GamePage):
            with redirect_stdout(self._said):
                goes_on = Console(page.session, self._tab.settings).take(line)
            if not goes_on:
                page.leave()
            return
        self.repeat()
        if isinstance(page, AskPage):
            page.act(f"answer {line}")
        elif isinstance(page, MenuHolder) and (number := whole_number(line)):
            for entry in page.listed.entries[number - 1 : number]:
                page.act(entry.action)
        else:
            page.act(CLOSE)

    def repeat(self) -> None:
        """Have the top page read out again."""
        self._told = None

    def close(self) -> None:
        if isinstance(page := self._tab.pages[-1], GamePage):
            page.catch_up()

    def news(self) -> list[str]:
        """What has been said since the last call. A page is read out as it comes on top."""
        if isinstance(page := self._tab.pages[-1], GamePage) and page.session.at_title:
            page.leave()
        if (page := self._tab.pages[-1]) is not self._told:
            self._told = page
            with redirect_stdout(self._said):
                self._read_out(page)
        said, self._said = self._said.getvalue(), io.StringIO()
        return [line for line in said.splitlines() if line]

    def _read_out(self, page: Page) -> None:
        say(*page.prose())
        if isinstance(page, GamePage):
            Console(page.session, self._tab.settings).greet()
        elif isinstance(page, MenuHolder):
            for number, entry in enumerate(page.listed.entries, 1):
                say(f"{number}. " + ": ".join(filter(None, [entry.label, entry.value])))
            say(_("Type a number. An empty line goes back."))
        elif not isinstance(page, AskPage):
            say(_("An empty line goes back."))
