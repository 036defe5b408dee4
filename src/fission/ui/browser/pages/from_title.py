"""The screens that the title of The Fission leads to."""

from functools import partial

from fission.modes.wasteland.rulesets import load_rules
from fission.ui.browser.pages import reading
from fission.ui.browser.pages.guide import GuidePage
from fission.ui.browser.pages.menu import follow
from fission.ui.browser.pages.scores import ScoresPage
from fission.ui.browser.tab import Tab
from fission.ui.present.menus.games import OtherGames
from fission.ui.present.menus.menu import Exit, MenuItem, Open
from fission.ui.present.wasteland.guide import kept_guide
from fission.ui.text.i18n import _


def open_screen(tab: Tab, name: str, leave: Exit) -> None:
    match name:
        case "games":
            about = _("Keep the rhythm, or build the towers that it fires. For one player or two.")
            follow(tab, OtherGames(None, MenuItem(_("Siege"), partial(Open, "siege"), about=about)), leave)
        case "siege":
            from fission.ui.browser.siege.story_map import StoryMapPage

            tab.push(StoryMapPage(tab))
        case "manual":
            tab.push(reading.manual(tab, load_rules()))
        case "endings":
            tab.push(reading.endings(tab))
        case "guide":
            tab.push(GuidePage(tab, kept_guide()))
        case "scores":
            tab.push(ScoresPage(tab))
