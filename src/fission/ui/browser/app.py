"""Puts a `Shell` in a web page. Each request from the page is answered with a frame."""

import os
import traceback
from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, assert_never

import msgspec

from fission.core.problems import BadInput
from fission.files.bundles import CONTENTS, Contents, read_contents
from fission.files.folders import config_folder
from fission.files.stored import untold_problems
from fission.session.settings import SettingsFile
from fission.ui.audio import output
from fission.ui.browser import messages as told
from fission.ui.browser.cells import runs_of
from fission.ui.browser.devices import PageSpeaker, PageTransfers, PageViewer
from fission.ui.browser.titles import title_page
from fission.ui.controls.actions import Action
from fission.ui.present.menus.menu import MenuItem, Question
from fission.ui.screens.drawing import Line, Size
from fission.ui.screens.pages.dialogs import follow, show_problems
from fission.ui.screens.shell import SMALLEST, Shell
from fission.ui.text.i18n import _, language_in_use, use_language

if TYPE_CHECKING:  # the title screen opens without the rules
    from fission.ui.browser.plain import PlainForm

#: Compiled while the player reads the title, one each time that they pause.
_NEEDED_SOON = ("fission.ui.screens.pages.playing", "filelock")


class App:
    def __init__(self, root: Path, contents: Contents, *, served: bool = False) -> None:
        """The contents' paths start at `root`. A `served` game is on a machine that is not the player's."""
        media = {root / name: medium for name, medium in contents.media.items()}
        self._root, self._work = root, contents.work
        self._effects: list[told.Effect] = []
        self.shell = shell = Shell(SettingsFile())
        use_language(shell.settings.values.language)
        shell.viewer = self._viewer = PageViewer(media)
        work = contents.work.name_under(root) if contents.work else None
        shell.transfers = self._transfers = None if served else PageTransfers(self._effects, work)
        shell.can_quit = False
        shell.clipboard = lambda text: self._effects.append(told.Copy(text))
        output.use_speaker(partial(PageSpeaker, media, self._effects))
        self._size = SMALLEST
        self._lines: list[Line] = []
        self._hidden = False
        self._to_import = [] if served else list(_NEEDED_SOON)
        self._plain: PlainForm | None = None
        self._plain_marker = config_folder() / "plain"
        title_page(shell, self._work, self._root).open()
        show_problems(shell, [*shell.problems(), *untold_problems()])
        if self._plain_marker.exists():
            self._switch()

    def _open_title(self) -> None:
        self.shell.push(title_page(self.shell, self._work, self._root))

    def handle(self, request: told.Request) -> told.Frame:
        """An error closes the game, which saves it, and is told on the title screen."""
        try:
            top = self.shell.pages[-1]
            self._obey(request)
            if self._transfers and top not in self.shell.pages[-1:]:  # a game may have begun, or been opened
                self.shell.autosave()
            return self._frame()
        except BadInput as error:
            self._start_over()
            show_problems(self.shell, error.problems)
        except Exception:
            traceback.print_exc()
            self._start_over()
            offers, report = {}, traceback.format_exc().encode(errors="replace")
            if self._transfers:
                download = partial(self._transfers.download, "report.txt", report)
                offers["report"] = MenuItem(_("Download a report"), download)
            text = _("Something went wrong in the game itself.")
            follow(self.shell, Question(_("Something is wrong"), [text], offers))
        return self._frame()

    def _start_over(self) -> None:
        self.shell.unwind()
        self._open_title()

    def _obey(self, request: told.Request) -> None:
        shell, page = self.shell, self.shell.pages[-1]
        match request:
            case told.Resized():
                self._size = Size(request.columns, request.rows)
                self._viewer.aspect, shell.touch = request.aspect, request.touch
            case told.Pressed():
                shell.press(request.key)
            case told.Clicked():
                shell.click(request.x, request.y)
            case told.Scrolled():
                for _row in range(abs(request.rows)):
                    shell.pages[-1].scroll(1 if request.rows > 0 else -1)
            case told.Pasted():
                page.paste(request.text)
            case told.Entered():
                if self._plain:
                    self._plain.enter(request.line)
            case told.Opened():
                if self._transfers:
                    self._transfers.receive(request.name, request.data)
            case told.Joined():
                self._join()
            case told.Switched():
                self._switch()
            case told.Ticked():
                page.tick()
            case told.Hidden():
                self._hidden = request.hidden
                shell.autosave()
            case told.Idled():
                self._idle()
            case _:
                assert_never(request)

    def _join(self) -> None:
        self._lines, self._hidden = [], False
        if self._plain:
            self._plain.repeat()

    def _idle(self) -> None:
        if self._transfers:  # a tab is closed without warning
            self.shell.autosave()
        self.shell.idle()
        if self._to_import and not self.shell.pages[-1].interval:
            import_module(self._to_import.pop(0))

    def _switch(self) -> None:
        from fission.ui.browser.plain import PlainForm

        if self._plain:
            self._plain = None
            self._plain_marker.unlink(missing_ok=True)
            self.shell.pages[-1].catch_up()
        else:
            self._plain = PlainForm(self.shell)
            self._plain_marker.parent.mkdir(parents=True, exist_ok=True)
            self._plain_marker.touch()

    def _frame(self) -> told.Frame:
        if not self.shell.pages:
            self._open_title()
        show_problems(self.shell, untold_problems())
        if self._plain:
            said = self._plain.news()
            return told.Frame(language_in_use(), self._take_effects(), said=said)
        before, lines = self._lines, self.shell.draw(self._size)
        rows = {y: runs_of(line) for y, line in enumerate(lines) if before[y : y + 1] != [line]}
        self._lines = lines
        fields = (y for y, line in enumerate(lines) if any(span.action is Action.TYPE for span in line[:3]))
        return told.Frame(
            language_in_use(),
            self._take_effects(),
            rows,
            len(lines),
            next(fields, None),
            self._viewer.stage_in(lines),
            None if self._hidden else self.shell.pages[-1].interval,
        )

    def _take_effects(self) -> list[told.Effect]:
        effects = self._effects.copy()
        self._effects.clear()
        return effects


def start(root: str, older_sites: str) -> Callable[[str], str]:
    """Start the game for the page's worker. Requests and frames cross as JSON."""
    contents = read_contents(Path(root, CONTENTS))
    if older_sites and Path(older_sites).exists():
        from fission.ui.browser.older_sites import bring_in

        bring_in(Path(older_sites), contents.work, Path(root))
    os.environ["FISSION_SCORES_URL"] = contents.scores_url
    app, decoder = App(Path(root), contents), msgspec.json.Decoder(told.Request)
    return lambda request: msgspec.json.encode(app.handle(decoder.decode(request))).decode()
