"""The first page of a site. It imports the rest of the game only when that is chosen."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct

from fission.core.text import printable
from fission.files.bundles import Work
from fission.files.folders import data_folder
from fission.ui.browser.layers import OwnLook
from fission.ui.browser.pages.menu import follow
from fission.ui.browser.pages.menu_holder import MenuHolder
from fission.ui.browser.site_work import UNCLAIMED, setup_of
from fission.ui.browser.tab import Tab
from fission.ui.present.accompaniment.presenter import Accompaniment
from fission.ui.present.menus.menu import Entry, MenuItem, MenuView, Open, Play, Question
from fission.ui.present.menus.title import GameTitle, ProjectTitle, Title, WorkTitle
from fission.ui.text.i18n import _

if TYPE_CHECKING:
    from fission.modes.setup import Setup
    from fission.session.session import Session
    from fission.ui.browser.pages.own_title import OwnTitle


class TitleView(Struct, frozen=True):
    title: str
    byline: str
    entries: list[Entry]
    cover: str  # the address of a work's own picture
    is_work: bool  # of an author, and not The Fission itself
    look: OwnLook | None
    hint: str  # at a start to earn, for one who has begun a Guide


class TitlePage(MenuHolder):
    KIND = "title"

    def __init__(self, tab: Tab, work: Work | None, root: Path) -> None:
        self._title = _title_of(tab, work, root) if work else GameTitle(tab)
        self._own = _own_title(tab, self._title)
        self._is_work = work is not None
        super().__init__(tab, self._title, partial(follow, tab, leave=self._go_to))

    def open(self) -> None:
        """Show this page, after any splash screen."""
        self.tab.push(self)
        follow(self.tab, self._title.splash(self._play), self._go_to)
        if self._own and self.tab.pages[-1] is self:
            self._own.music.play()

    def reveal(self) -> None:
        super().reveal()
        if self._own:
            self._own.music.play()

    def close(self) -> None:
        if self._own:
            self._own.music.stop()

    @property
    def closable(self) -> bool:
        return False

    def accompany(self, music: Accompaniment) -> bool:
        if not self._is_work:
            music.at_title()
        return not self._is_work

    def view(self) -> TitleView:
        return self._view_of(self.listed)

    def next_view(self) -> TitleView:
        """As it would be with the saves that there are now, though a game may be running."""
        self._title.look_for_saves()
        return self._view_of(self._title.view())

    def _view_of(self, menu: MenuView) -> TitleView:
        cover = self.tab.url_of(menu.cover.file) if menu.cover else ""
        title, look = menu.title or _("The Fission"), self._own.look(menu) if self._own else None
        has_guide = any(each.action == "guide" for each in menu.entries)
        hint = self._title.hint() if has_guide and isinstance(self._title, GameTitle) else ""
        return TitleView(title, "".join(menu.text), menu.entries, cover, self._is_work, look, hint)

    def act(self, action: str) -> None:
        if action.startswith("link "):
            from fission.ui.browser.links import invitation

            return follow(self.tab, invitation(self.tab, action.removeprefix("link ")), self._go_to)
        return super().act(action)

    def _go_to(self, step: Play | Open) -> None:
        if isinstance(step, Play):
            follow(self.tab, self._title.start(step.session, self._play), self._go_to)
        else:
            from fission.ui.browser.pages.from_title import open_screen

            open_screen(self.tab, step.screen, self._go_to)

    def _play(self, session: "Session") -> None:
        from fission.ui.browser.pages.playing import play

        self.tab.unwind(1)
        self.close()
        play(self.tab, session)


def _title_of(tab: Tab, work: Work, root: Path) -> Title:
    setup = partial(setup_of, work, root)
    title = _project_title(tab, setup()) if work.project else None
    title = title or WorkTitle(tab, work.title, setup)
    title.title, title.own_items = work.title, partial(_older_saves, setup)
    return title


def _project_title(tab: Tab, setup: "Setup") -> WorkTitle | None:
    from fission.modes.story.setup import ScriptSetup

    return ProjectTitle(tab, setup) if isinstance(setup, ScriptSetup) else None


def _own_title(tab: Tab, title: Title) -> "OwnTitle | None":
    if not isinstance(title, ProjectTitle):
        return None
    from fission.ui.browser.pages.own_title import OwnTitle

    return OwnTitle(tab, title.setup)


def _older_saves(setup: Callable[[], "Setup"]) -> dict[str, MenuItem]:
    waiting = (data_folder() / UNCLAIMED).exists()
    return {"older": MenuItem(_("Older saves"), partial(_ask_whose, setup))} if waiting else {}


def _ask_whose(setup: Callable[[], "Setup"]) -> Question:
    from fission.ui.browser.older_sites import settle_unclaimed, unclaimed_saves

    text = [_("This browser holds saves that may be from an earlier version of this game:")]
    text += [f"{printable(title)}, {date}" for title, date in sorted(unclaimed_saves())]
    offers = {
        "ours": MenuItem(_("They are from this game"), partial(settle_unclaimed, setup())),
        "other": MenuItem(_("They are from another game"), partial(settle_unclaimed, None)),
    }
    return Question(_("Older saves"), text, offers)
