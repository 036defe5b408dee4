"""The title screens. Each imports the rest of the game only when that is chosen, and so opens quickly."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from fission.core.problems import BadInput
from fission.core.text import printable
from fission.files.folders import CONTENT, save_files
from fission.session.progress import progress
from fission.ui.present.front_end import FrontEnd
from fission.ui.present.menus.menu import Close, Menu, MenuItem, MenuView, Next, Open, Play, new_game, report
from fission.ui.present.presenter import Layer
from fission.ui.text.i18n import _, authored, use_content

if TYPE_CHECKING:
    from fission.modes.setup import Setup
    from fission.modes.story.setup import ScriptSetup
    from fission.session.save_list import ListedSave
    from fission.session.session import Session


class Title(Menu):
    def __init__(self, front: FrontEnd, record: Path | None) -> None:
        """The first game that is played is recorded to `record`."""
        self._front, self._record = front, record
        self.refresh()

    def refresh(self) -> None:
        self.look_for_saves()

    def look_for_saves(self) -> None:
        self._unfinished = self._find_unfinished()

    def _find_unfinished(self) -> "ListedSave | None":
        """The save that Continue opens. With no saves, nothing has to be imported to tell."""
        if not save_files():
            return None
        from fission.session.save_list import save_to_continue

        return save_to_continue(self._is_own_save)

    def _is_own_save(self, path: Path) -> bool:
        return True

    def splash(self, play: Callable[["Session"], None]) -> Next:
        """Have a front end play what comes before this title, until that session is `at_title`."""
        return None

    def start(self, session: "Session", play: Callable[["Session"], None]) -> Next:
        """Have a front end play a game that was chosen here or in a menu above, or say why it cannot."""
        record, self._record = self._record, None
        try:
            if record:
                session.record_to(record)
            play(session)
        except BadInput as error:
            return report(error.problems)
        return None

    def _around(self, resume: str, begin: MenuItem, others: dict[str, MenuItem]) -> dict[str, MenuItem]:
        """The rows that every title has, around its own."""
        return {
            **({"continue": MenuItem(resume, self._continue, key="c")} if self._unfinished else {}),
            "new": begin._replace(key="n"),
            "load": MenuItem(_("Load"), self._load, key="l"),
            **others,
            "settings": MenuItem(_("Settings"), self._settings, key="o"),
            **({"quit": MenuItem(_("Quit"), Close, key="q")} if self._front.can_quit else {}),
        }

    def _continue(self) -> Next:
        from fission.ui.present.menus.saves import load

        return load(self._front, save.path) if (save := self._find_unfinished()) else self._load()

    def _load(self) -> Next:
        from fission.ui.present.menus.saves import LoadMenu

        return LoadMenu(self._front)

    def _settings(self) -> Next:
        from fission.ui.present.menus.settings import SettingsMenu

        return SettingsMenu(self._front)


class GameTitle(Title):
    """The title of The Fission itself."""

    def __init__(self, front: FrontEnd, seed: int | None = None, record: Path | None = None) -> None:
        super().__init__(front, record)
        self._seed = seed

    def refresh(self) -> None:
        super().refresh()
        self._progress = progress()

    def view(self) -> MenuView:
        return MenuView("title", "", self.entries(), [_("Two sleepers, one road, and not enough lunch.")])

    def items(self) -> dict[str, MenuItem]:
        screens = [
            ("games", _("Other games"), "g"),
            ("endings", _("Endings found: {count}").format(count=len(self._progress.endings)), "e"),
            *([("guide", _("The Guide"), "i")] if self._progress.guide else []),
            ("manual", _("Manual"), "m"),
        ]
        others = {name: MenuItem(label, partial(Open, name), key=key) for name, label, key in screens}
        return self._around(self._continue_label(), MenuItem(_("New journey"), self._new), others)

    def hint(self) -> str:
        """How to earn a closed start, in turn with the others. The first frame does not wait for it."""
        import tomllib

        starts = tomllib.loads((CONTENT / "rules" / "starts.toml").read_text(encoding="utf-8"))["starts"]
        career = self._progress.career_so_far()
        hints = [each["hint"] for each in starts.values() if not career.has_earned(each.get("earned_by", ()))]
        hint = hints[len(career.journeys) % len(hints)] if hints else ""
        return hint and _("A start to earn: {hint}").format(hint=_(hint))

    def _continue_label(self) -> str:
        if not self._unfinished:
            return ""
        from fission.ui.text.save_words import save_title

        return _("Continue: {game}").format(game=save_title(self._unfinished))

    def _new(self) -> Next:
        from fission.ui.present.menus.new_journey import NewJourneyMenu

        return NewJourneyMenu(self._seed)


class WorkTitle(Title):
    """The title of one work: a story, a journey, an adventure or a dungeon."""

    def __init__(
        self, front: FrontEnd, title: str, setup: Callable[[], "Setup"], record: Path | None = None
    ) -> None:
        """`setup` is called for each new game."""
        super().__init__(front, record)
        self.title = title
        self._next_setup = setup
        #: Gives the rows that a front end adds below Load.
        self.own_items: Callable[[], dict[str, MenuItem]] = dict

    def view(self) -> MenuView:
        return MenuView("title", self.title, self.entries())

    def items(self) -> dict[str, MenuItem]:
        begin = MenuItem(_("Begin"), partial(new_game, self._next_setup))
        return self._around(_("Continue"), begin, self.own_items())


class ProjectTitle(WorkTitle):
    """The title of a work that has a `project.toml`, with its author and its cover."""

    def __init__(self, front: FrontEnd, setup: "ScriptSetup", record: Path | None = None) -> None:
        """The first game is played from `setup` as it is, so that a given seed holds."""
        self.setup = setup
        self._splash: Session | None = None
        super().__init__(front, setup.title, self._take_setup, record)
        size = front.picture_size(cover) if (cover := setup.script.cover()) else None
        self._cover = Layer(0, 0, *size, str(cover)) if size else None

    def refresh(self) -> None:
        super().refresh()
        use_content(self.setup.catalogs())

    def view(self) -> MenuView:
        author = printable(self.setup.script.project.author)
        return MenuView("title", authored(self.title), self.entries(), [author], cover=self._cover)

    def splash(self, play: Callable[["Session"], None]) -> Next:
        from fission.session.session import Session

        try:
            if story := (setup := self.setup.remembering()).splash():
                self._splash = Session(setup, story)
                self._splash.keep()
                play(self._splash)
        except BadInput as error:
            return report(error.problems)
        return None

    def items(self) -> dict[str, MenuItem]:
        items = super().items()
        if self._splash and self._splash.at_title:
            items["new"] = items["new"]._replace(run=partial(self._go_on_from, self._splash))
        return items

    def _go_on_from(self, splash: "Session") -> Next:
        """The first game has the values that the splash screen has set."""
        from fission.session.session import Session

        self._splash, setup = None, self._take_setup()
        try:
            return Play(Session(setup, setup.restore(splash.game.snapshot()), resumed=True))
        except BadInput as error:
            return report(error.problems)

    def _is_own_save(self, path: Path) -> bool:
        """Without a `project.toml`, its saves stand among those of other games, unless it has a site."""
        from fission.modes.story.project_saves import is_save_of

        source = self.setup.script
        return bool(self._front.transfers) or source.is_project or is_save_of(path, source)

    def _take_setup(self) -> "ScriptSetup":
        setup, self.setup = self.setup, self.setup.reseeded()
        return setup.remembering()
