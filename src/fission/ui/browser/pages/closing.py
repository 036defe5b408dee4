"""The page that follows a game's end."""

from msgspec import Struct

from fission.session.session import Session
from fission.ui.browser.pages.menu import MenuHolder
from fission.ui.browser.tab import Tab
from fission.ui.present.menus.menu import Exit
from fission.ui.present.menus.playing import ClosingMenu, ClosingView


class LastPage(Struct, frozen=True):
    closing: ClosingView


class ClosingPage(MenuHolder):
    KIND = "closing"

    def __init__(self, tab: Tab, session: Session, leave: Exit) -> None:
        menu = ClosingMenu(tab, session, has_title=True)
        super().__init__(tab, menu, leave)
        self._closing = menu.view()

    @property
    def closable(self) -> bool:
        return False

    def view(self) -> LastPage:
        return LastPage(self._closing)

    def prose(self) -> list[str]:
        closing = self._closing
        return [closing.headline, closing.figures, closing.outset, closing.retry, closing.opened]
