"""What every page that stands for a menu shares."""

from collections.abc import Callable

from fission.ui.browser.tab import CLOSE, Page, Tab
from fission.ui.controls.keys import plain_key
from fission.ui.present.menus.menu import Menu, Next

#: Carries out what an action says comes next.
Follow = Callable[[Next], None]


class MenuHolder(Page):
    """A page whose actions are those of a menu."""

    def __init__(self, tab: Tab, menu: Menu, follow: Follow) -> None:
        super().__init__(tab)
        self._menu, self._follow = menu, follow
        self.listed = menu.view()

    @property
    def phase(self) -> object:
        return [each.action for each in self.listed.entries]

    def act(self, action: str) -> None:
        if action == CLOSE and not self.listed.awaits_key:
            return super().act(action)
        if (step := self._menu.act(action)) is None:
            self.listed = self._menu.view()
        return self._follow(step)

    def press(self, key: str) -> None:
        if self.listed.awaits_key:
            self.act(CLOSE if key == "escape" else f"key {key}")
        elif keyed := [each for each in self.listed.entries if each.key == plain_key(key).lower()]:
            self.act(keyed[0].action)
        else:
            super().press(key)

    def reveal(self) -> None:
        self._menu.refresh()
        self.listed = self._menu.view()

    def prose(self) -> list[str]:
        return [self.listed.title, *self.listed.problems, *self.listed.text]
