"""Lets the terminal game open the window, which it may not import."""

from contextlib import suppress
from typing import TYPE_CHECKING

from fission.session.settings import SettingsFile

if TYPE_CHECKING:
    from fission.session.session import Session


class Windows:
    def __init__(self, settings: SettingsFile) -> None:
        self._settings = settings

    def available(self) -> bool:
        from fission.files.sounds import hushed
        from fission.ui.window.window import has_display

        with hushed():
            return has_display()

    def siege(self, session: "Session | None") -> None:
        """The siege of this journey, or else the story map. It returns when the window closes."""
        from fission.ui.text.i18n import _
        from fission.ui.window.menus import MenuItem
        from fission.ui.window.siege.playing import SiegeScreen
        from fission.ui.window.siege.results import Results
        from fission.ui.window.siege.story_map import StoryMap
        from fission.ui.window.window import NoDisplay, Window

        def ended(played: SiegeScreen) -> None:
            if played.game.outcome:
                window.replace(Results(played, [MenuItem(_("Continue"), window.unwind)]))
            else:
                window.unwind()

        with suppress(NoDisplay):
            window = Window(self._settings)
            window.push(
                SiegeScreen(window, session, ended, None, teaches=True) if session else StoryMap(window)
            )
            window.run()
