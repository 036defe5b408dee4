"""The page that follows a game's end."""

from functools import partial

from msgspec import Struct

from fission.modes.wasteland.setup import JourneySetup
from fission.session.session import Session
from fission.ui.browser.links import link_to
from fission.ui.browser.pages.menu import follow
from fission.ui.browser.pages.menu_holder import MenuHolder
from fission.ui.browser.tab import Tab
from fission.ui.present.menus.menu import Exit
from fission.ui.present.menus.playing import ClosingMenu, ClosingView
from fission.ui.present.scene.choices_made import ChoiceMade, choices_made
from fission.ui.present.wasteland.ending import Postcard, postcard_of
from fission.ui.text.i18n import _


class Sharing(Struct, frozen=True):
    """The page draws the card and passes it on by itself."""

    card: Postcard
    lines: list[str]  # the card as text
    link: str  # to stand after the page's own address and a `#`
    is_work: bool  # of an author, whose card has no picture of ours
    save: str
    share: str
    copied: str


class LastPage(Struct, frozen=True):
    closing: ClosingView
    sharing: Sharing | None
    heading: str  # of the choices
    choices: list[ChoiceMade]


class ClosingPage(MenuHolder):
    """Stands over the game's last screen."""

    KIND = "closing"
    is_dialog = True

    def __init__(self, tab: Tab, session: Session, leave: Exit) -> None:
        menu = ClosingMenu(tab, session, has_title=True)
        super().__init__(tab, menu, partial(follow, tab, leave=leave))
        self._closing, self._sharing = menu.view(), None
        self._choices = choices_made(self._closing.choices, session.log)
        if (card := postcard_of(session)) and isinstance(session.setup, JourneySetup):
            labels = _("Save as a picture"), _("Send to a friend"), _("Copied, for you to paste.")
            link, is_work = link_to(tab, session.setup), not session.setup.opens_things
            self._sharing = Sharing(card, [*filter(None, card.lines())], link, is_work, *labels)

    @property
    def closable(self) -> bool:
        return False

    def view(self) -> LastPage:
        return LastPage(self._closing, self._sharing, _("Your choices:"), self._choices)

    def prose(self) -> list[str]:
        closing = self._closing
        return [closing.headline, closing.figures, closing.outset, closing.retry, closing.opened]
