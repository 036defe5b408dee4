"""A stack of pages, as the terminal and the browser each keep one."""

from typing import Generic, TypeVar

from fission.core.problems import Problem, message
from fission.session.settings import SettingsFile
from fission.ui.present.accompaniment.presenter import Accompaniment
from fission.ui.present.front_end import FrontEnd


class Stacked:
    """What a page is told of time, and of the pages around it."""

    @property
    def interval(self) -> float | None:
        """Seconds between ticks. A page that stands still has none, and costs nothing."""
        return None

    def tick(self) -> None:
        pass

    def idle(self) -> None:
        """Called on every page of the stack, every few seconds."""

    def autosave(self) -> None:
        """Called on every page of the stack when the program may be ended without warning."""

    def accompany(self, music: Accompaniment) -> bool:
        """Tell the music what is on show. A page that returns False leaves that to the one below."""
        return False

    def reveal(self) -> None:
        """The page above this one has closed."""

    def close(self) -> None:
        """The page is leaving the stack."""


P = TypeVar("P", bound=Stacked)


class Stack(FrontEnd, Generic[P]):
    def __init__(self, settings: SettingsFile) -> None:
        super().__init__(settings)
        self.pages: list[P] = []
        self.music: Accompaniment | None = None

    def problems(self) -> list[Problem]:
        """The problems of the settings file, with its keys that cannot be bound."""
        ignored = (
            message("the key for {action} cannot be bound, and is ignored", action=each)
            for each in self.keys.ignored
        )
        return self.settings.problems + [Problem(str(self.settings.path), None, each) for each in ignored]

    def push(self, page: P) -> None:
        self.pages.append(page)

    def pop(self) -> None:
        self.pages.pop().close()
        if self.pages:
            self.pages[-1].reveal()

    def unwind(self, depth: int = 0) -> None:
        """Close pages until so many are left."""
        while len(self.pages) > depth:
            self.pop()

    def idle(self) -> None:
        for page in self.pages:
            page.idle()

    def autosave(self) -> None:
        for page in self.pages:
            page.autosave()

    def accompany(self) -> None:
        """Let the music and the sounds follow what is on show, after any input or tick."""
        if self.music and not any(page.accompany(self.music) for page in reversed(self.pages)):
            self.music.hush()
