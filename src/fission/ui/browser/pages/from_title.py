"""The screens that the title of The Fission leads to."""

from functools import partial

from fission.modes.siege.setup import SiegeSetup
from fission.modes.wasteland.rulesets import load_rules
from fission.ui.browser.pages import reading
from fission.ui.browser.pages.guide import GuidePage
from fission.ui.browser.pages.menu import follow
from fission.ui.browser.pages.scores import ScoresPage
from fission.ui.browser.tab import Tab
from fission.ui.present.menus.games import OtherGames
from fission.ui.present.menus.menu import Exit, MenuItem, new_game
from fission.ui.present.wasteland.guide import kept_guide
from fission.ui.text.i18n import _


def open_screen(tab: Tab, name: str, leave: Exit) -> None:
    match name:
        case "games":
            siege = MenuItem(_("Siege"), partial(new_game, partial(SiegeSetup.choose, None, 1)))
            follow(tab, OtherGames(None, siege), leave)
        case "manual":
            tab.push(reading.manual(tab, load_rules()))
        case "endings":
            tab.push(reading.endings(tab))
        case "guide":
            tab.push(GuidePage(tab, kept_guide()))
        case "scores":
            tab.push(ScoresPage(tab))
