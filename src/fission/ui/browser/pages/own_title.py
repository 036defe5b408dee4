"""What an author has given the title of their work: its own screen, its font and its music."""

from fission.modes.story.setup import ScriptSetup
from fission.ui.browser.layers import OwnLook, addressed
from fission.ui.browser.tab import Tab
from fission.ui.present.menus.menu import MenuView
from fission.ui.present.scene.assets import Assets
from fission.ui.present.scene.title_page import TitleMusic, TitlePage


class OwnTitle:
    def __init__(self, tab: Tab, setup: ScriptSetup) -> None:
        """Raises `BadInput`."""
        self._tab = tab
        self._assets = Assets(setup.script, setup.script.compile(), tab)
        self._page = TitlePage(self._assets)
        self._kept: tuple[object, OwnLook] | None = None  # the look, and what it rests on
        self.music = TitleMusic(self._page.music(), tab.settings.values)

    def look(self, menu: MenuView) -> OwnLook:
        tab, assets, rows = self._tab, self._assets, {each.action: each.label for each in menu.entries}
        basis = rows, dict(tab.measures)
        if not self._kept or self._kept[0] != basis:
            assets.easel.typesetter.forget()
            is_own = assets.theme.is_own and not menu.cover
            layers, pictures = (self._page.layers(rows), self._page.pictures()) if is_own else ((), ())
            font = tab.url_of(assets.font)
            self._kept = basis, OwnLook(assets.stage, addressed(tab, layers), addressed(tab, pictures), font)
        return self._kept[1]
