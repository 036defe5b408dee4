"""The plain form, for screen readers: menus as numbered lists, and games as `--plain` tells them."""

import io
from contextlib import redirect_stdout
from functools import partial

from fission.core.game import whole_number
from fission.session.events import Transcribed
from fission.ui.browser.pages.menu import AskPage, follow
from fission.ui.browser.pages.menu_holder import MenuHolder
from fission.ui.browser.pages.playing import GamePage
from fission.ui.browser.tab import CLOSE, Page, Tab
from fission.ui.plain.console import Console
from fission.ui.plain.lines import LONGEST_LINE, say
from fission.ui.present.menus.menu import MenuItem, Question
from fission.ui.present.menus.saves import downloads_of
from fission.ui.text.i18n import _


class PlainForm:
    def __init__(self, tab: Tab) -> None:
        self._tab = tab
        self._told: Page | None = None
        self._said = io.StringIO()

    def enter(self, line: str) -> None:
        page, line = self._tab.pages[-1], line[:LONGEST_LINE].strip()
        if isinstance(page, GamePage):
            return self._play(page, line)
        self.repeat()
        if isinstance(page, AskPage):
            page.act(f"answer {line}")
        elif isinstance(page, MenuHolder) and (number := whole_number(line)):
            for entry in page.listed.entries[number - 1 : number]:
                page.act(entry.action)
        else:
            page.act(CLOSE)
        return None

    def _play(self, page: GamePage, line: str) -> None:
        session, transfers = page.session, self._tab.transfers
        if transfers and line.casefold() in ("download", _("download")):
            offers = downloads_of(self._tab, session)
            if session.game.active.KEEPS_TRANSCRIPT:
                download = partial(transfers.download, "transcript.txt", session.transcript.encoded())
                offers["transcript"] = MenuItem(_("Download the transcript"), download)
            return follow(self._tab, Question(_("Download"), [], offers))
        before = session.log.latest
        with redirect_stdout(self._said):
            goes_on = Console(session, self._tab.settings).take(line)
        news = [] if session.log.latest is before else session.log.latest
        if transfers and (path := session.transcript.path) and any(isinstance(e, Transcribed) for e in news):
            transfers.download(path.name, session.transcript.encoded())
        return None if goes_on else page.leave()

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
            if self._tab.transfers:
                say(_("To take a save or a replay away, type: download"))
        elif isinstance(page, MenuHolder):
            for number, entry in enumerate(page.listed.entries, 1):
                say(f"{number}. " + ": ".join(filter(None, [entry.label, entry.value])))
            say(_("Type a number. An empty line goes back."))
        elif not isinstance(page, AskPage):
            say(_("An empty line goes back."))
