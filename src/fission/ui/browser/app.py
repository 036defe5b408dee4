"""The game behind a web page. Each request from the page is answered with a frame."""

import os
import random
import traceback
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, assert_never

import msgspec
from msgspec.structs import replace

from fission.core.problems import BadInput
from fission.files.bundles import CONTENTS, WORK_FOLDER, Contents, read_contents
from fission.files.folders import config_folder, data_folder, out_of_sight
from fission.files.stored import untold_problems
from fission.session.settings import SettingsFile
from fission.ui.audio import output
from fission.ui.browser import messages as told
from fission.ui.browser.devices import PageSound, PageSpeaker, PageTransfers
from fission.ui.browser.frames import Screens
from fission.ui.browser.pages.menu import follow, show_problems
from fission.ui.browser.pages.title import TitlePage
from fission.ui.browser.tab import Tab
from fission.ui.present.accompaniment.presenter import Accompaniment
from fission.ui.present.menus.menu import MenuItem, Question
from fission.ui.text.i18n import LANGUAGES, _, language_in_use, use_language

if TYPE_CHECKING:  # the title screen opens without the rules
    from fission.ui.browser.plain import PlainForm


class App:
    def __init__(self, root: Path, contents: Contents, *, served: bool = False) -> None:
        """The contents' paths start at `root`. A `served` game is on a machine that is not the player's."""
        media = {root / name: medium for name, medium in contents.media.items()}
        self._root, self._work = root, contents.work
        self.tab = tab = Tab(SettingsFile(), media)
        use_language(tab.settings.values.language)
        work = contents.work.name_under(root) if contents.work else None
        tab.transfers = self._transfers = None if served else PageTransfers(tab.effects, work)
        self._sound = PageSound(tab.effects)
        output.use_speaker(speaker := partial(PageSpeaker, media, self._sound))
        tab.music = self._music = Accompaniment(tab.settings.values, speaker)
        self._screens = Screens(tab)
        self._hidden = False
        self._plain: PlainForm | None = None
        self._plain_marker = config_folder() / "plain"
        self._foretold: told.NextTitle | None = None
        home, uploads = data_folder(), [self._transfers.scratch] if self._transfers else []
        self._unseen = [*uploads, home / "saves", home / "transcripts", home, root / WORK_FOLDER, root]
        with out_of_sight(*self._unseen):
            TitlePage(tab, self._work, self._root).open()
            self._has_splash = len(tab.pages) > 1
            show_problems(tab, [*tab.problems(), *untold_problems()])
        if self._plain_marker.exists():
            self._switch()

    def _open_title(self) -> None:
        self.tab.push(TitlePage(self.tab, self._work, self._root))

    def handle(self, request: told.Request) -> told.Frame:
        with out_of_sight(*self._unseen):
            return self._answer(request)

    def _answer(self, request: told.Request) -> told.Frame:
        """An error closes the game, which saves it, and is told on the title screen."""
        try:
            top, is_first = self.tab.pages[-1], not self._foretold
            self._obey(request)
            moved = top not in self.tab.pages[-1:]  # a game may have begun, or been opened
            if self._transfers and moved:
                self.tab.autosave()
            frame = self._frame()
            if self._transfers and (moved or is_first or isinstance(request, told.Hidden | told.Switched)):
                return self._foretelling(frame)
            return frame
        except BadInput as error:
            self._start_over()
            show_problems(self.tab, error.problems)
        except Exception:
            traceback.print_exc()
            self._start_over()
            offers, report = {}, traceback.format_exc().encode(errors="replace")
            if self._transfers:
                download = partial(self._transfers.download, "report.txt", report)
                offers["report"] = MenuItem(_("Download a report"), download)
            text = _("Something went wrong in the game itself.")
            follow(self.tab, Question(_("Something is wrong"), [text], offers))
        return self._frame()

    def next_title(self) -> told.Screen | None:
        """The title as the game would open on it now, or None if it would open on something else."""
        if self._has_splash or self._plain or not self.tab.pages:
            return None
        title = self.tab.pages[0]
        assert isinstance(title, TitlePage)
        view = msgspec.Raw(msgspec.json.encode(title.next_view()))
        return told.Screen(1, title.KIND, view, is_dialog=False, closable=False, shared={})

    def _foretelling(self, frame: told.Frame) -> told.Frame:
        before, self._foretold = self._foretold, told.NextTitle(frame.language, self.next_title())
        return frame if self._foretold == before else replace(frame, next_title=self._foretold)

    def _start_over(self) -> None:
        self.tab.unwind()
        self._open_title()

    def _obey(self, request: told.Request) -> None:
        tab, page = self.tab, self.tab.pages[-1]
        match request:
            case told.Resized():
                tab.width, tab.height = request.width, request.height
                tab.layout, tab.touch = request.layout, request.touch
            case told.Pressed():
                page.press(request.key)
            case told.Acted():
                if self._screens.is_current(request):
                    page.act(request.action)
            case told.Entered():
                if self._plain:
                    self._plain.enter(request.line)
            case told.Opened():
                if self._transfers:
                    self._transfers.receive(request.name, request.data)
            case told.Joined():
                self._join()
            case told.Measured():
                tab.measure(request)
            case told.Switched():
                self._switch()
            case told.Ticked():
                page.tick()
            case told.Hidden():
                self._hidden = request.hidden
                tab.autosave()
            case told.Idled():
                self._idle()
            case _:
                assert_never(request)

    def _join(self) -> None:
        self._hidden = False
        self._screens.forget()
        self._sound.repeat()
        if self._plain:
            self._plain.repeat()

    def _idle(self) -> None:
        if self._transfers and not self.tab.pages[-1].shown.keeps_time:  # a tab is closed without warning
            self.tab.autosave()
        self.tab.idle()

    def _switch(self) -> None:
        from fission.ui.browser.plain import PlainForm

        if self._plain:
            self._plain.close()
            self._plain = None
            self._plain_marker.unlink(missing_ok=True)
            self._screens.forget()
        else:
            self._plain = PlainForm(self.tab)
            self._plain_marker.parent.mkdir(parents=True, exist_ok=True)
            self._plain_marker.touch()

    def _frame(self) -> told.Frame:
        if not self.tab.pages:
            self._open_title()
        show_problems(self.tab, untold_problems())
        language = language_in_use() if language_in_use() in LANGUAGES else "en"
        if self._plain:
            self._music.hush()  # which would drown a screen reader
            said = self._plain.news()
            return told.Frame(language, self._take_effects(), said=said)
        self.tab.accompany()
        screens, animations = self._screens.on_show(), self.tab.settings.values.animations
        interval = None if self._hidden else self.tab.pages[-1].interval
        return told.Frame(language, self._take_effects(), screens, self._screens.turn, animations, interval)

    def _take_effects(self) -> list[told.Effect]:
        effects = self.tab.effects.copy()
        self.tab.effects.clear()
        return effects


def start(root: str, older_sites: str, language: str) -> Callable[[str], str]:
    """Start the game for the page's worker. Requests and frames cross as JSON."""
    os.environ["LANGUAGE"] = language
    random.seed()  # a snapshot has the same state on every visit
    contents = read_contents(Path(root, CONTENTS))
    if older_sites and Path(older_sites).exists():
        from fission.ui.browser.older_sites import bring_in

        bring_in(Path(older_sites), contents.work, Path(root))
    os.environ["FISSION_SCORES_URL"] = contents.scores_url
    app, decoder = App(Path(root), contents), msgspec.json.Decoder(told.Request)
    return lambda request: msgspec.json.encode(app.handle(decoder.decode(request))).decode()
