"""Tells the page what is on show, without repeating a view that it already has."""

import msgspec

from fission.ui.browser.messages import Acted, Screen
from fission.ui.browser.tab import Page, Tab


class Screens:
    def __init__(self, tab: Tab) -> None:
        self._tab = tab
        self._sent: dict[int, bytes] = {}
        self._offer: object = None
        #: Goes up whenever other things come to be on offer.
        self.turn = 0

    def forget(self) -> None:
        """A page that has seen nothing yet has joined."""
        self._sent.clear()

    def is_current(self, tap: Acted) -> bool:
        """Whether a tap was made on what is still on offer."""
        return tap.screen == self._tab.pages[-1].shown.id and tap.turn in (None, self.turn)

    def on_show(self) -> list[Screen]:
        """The top page, and behind a dialog the whole page that it stands on."""
        top = self._tab.pages[-1]
        if (offer := (top.shown.id, top.shown.phase)) != self._offer:
            self._offer, self.turn = offer, self.turn + 1
        ground = next(each for each in reversed(self._tab.pages) if not each.is_dialog)
        before, self._sent = self._sent, {}
        return [self._screen(each, before) for each in dict.fromkeys([ground, top])]

    def _screen(self, page: Page, before: dict[int, bytes]) -> Screen:
        shown = page.shown
        self._sent[shown.id] = view = msgspec.json.encode(shown.view())
        news = None if before.get(shown.id) == view else msgspec.Raw(view)
        return Screen(shown.id, shown.KIND, news, page.is_dialog, shown.closable, page.shared)
