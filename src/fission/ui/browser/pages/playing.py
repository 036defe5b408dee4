"""A game being played: the panel of its current mode, and what all modes share."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct

from fission.modes.wasteland.rulesets import load_rules
from fission.session.session import Session
from fission.ui.browser.pages import reading
from fission.ui.browser.pages.chart import ChartPage
from fission.ui.browser.pages.closing import ClosingPage
from fission.ui.browser.pages.guide import GuidePage
from fission.ui.browser.pages.menu import follow
from fission.ui.browser.pages.scores import ask_name
from fission.ui.browser.panels.modes import panel_for
from fission.ui.browser.tab import Page, Tab
from fission.ui.controls.actions import Action
from fission.ui.present.accompaniment.presenter import Accompaniment
from fission.ui.present.menus.menu import MenuItem, Open, Play, Question
from fission.ui.present.menus.playing import LEAVE, RESUME, Playing
from fission.ui.present.presenter import Option
from fission.ui.present.tips import offer_tip
from fission.ui.present.wasteland.guide import guide_of
from fission.ui.text.i18n import _
from fission.ui.text.names import capital
from fission.ui.text.narration import NARRATOR

_MOST_WARNINGS = 3
#: Begins each action that all modes share.
_SHARED = "game "
_MENU = ("guide", "journal", "chart", "history", "save", "load", "manual", "settings", "quit")


def play(tab: Tab, session: Session, then: Callable[[Session], None] | None = None) -> None:
    """`then` takes the game that has ended, in place of the closing page."""
    if tab.transfers:
        session.record_to(tab.transfers.recording)
    page = GamePage(tab, session, then)
    tab.push(page)
    page.open()


class GamePage(Page):
    def __init__(self, tab: Tab, session: Session, then: Callable[[Session], None] | None = None) -> None:
        super().__init__(tab)
        self._depth, self._then = len(tab.pages), then
        self.session = session
        session.begin(NARRATOR)
        session.log.add_problems(session.game.warnings[:_MOST_WARNINGS])
        offer_tip(session, tab.settings, tab.controls())
        self._showing = session.game.active
        self._panel = panel_for(session.game)(tab, session)
        self._shared = Playing(tab, session)

    def open(self) -> None:
        self._panel.open()
        self._follow_game()

    def _follow_game(self) -> None:
        """After anything that may have run a command: change the panel, or close."""
        game = self.session.game
        if self.session.quitting:
            self.session.log.latest = []
            self._send("quit")
        elif self._panel.successor:
            self.tab.unwind(self._depth)
            play(self.tab, self._panel.successor, self._then)
        elif self._panel.lingering:
            return
        elif self.session.at_title or (game.outcome and self._then):
            self.leave()
        elif game.outcome:
            self.tab.push(ClosingPage(self.tab, self.session, self._go_to))
        elif game.active is not self._showing or type(self._panel) is not panel_for(game):
            self._change_panel()

    def _change_panel(self) -> None:
        self._showing = self.session.game.active
        self._panel.close()
        self._panel = panel_for(self.session.game)(self.tab, self.session)
        self._panel.open()

    def catch_up(self) -> None:
        """The game has been played by other means, while this page was on top."""
        self._change_panel()
        self._follow_game()

    def leave(self) -> None:
        self.tab.unwind(self._depth)
        if self._then and self.session.game.outcome:
            self._then(self.session)

    # The stack

    def reveal(self) -> None:
        self._panel.reveal()

    def idle(self) -> None:
        self.session.idle()

    def autosave(self) -> None:
        self.session.autosave()

    def accompany(self, music: Accompaniment) -> bool:
        if not self._panel.accompany(music):
            music.follow(self.session, self._panel.beat)
        return True

    def close(self) -> None:
        self._panel.close()
        self.session.close()

    @property
    def interval(self) -> float | None:
        return self._panel.interval

    def tick(self) -> None:
        self._panel.tick()
        self._follow_game()

    # What is on show

    @property
    def shown(self) -> Page:
        return self._panel

    def view(self) -> Struct:
        return self._panel.view()

    @property
    def shared(self) -> dict[str, Option]:
        offered = self._shared.view().actions
        return {name: Option(_SHARED + name, capital(each.label)) for name, each in offered.items()}

    # Input

    def act(self, action: str) -> None:
        if action.startswith(_SHARED):
            self._send(action.removeprefix(_SHARED))
        else:
            self._panel.act(action)
            self._follow_game()

    def press(self, key: str) -> None:
        action = self.tab.keys.action(key)
        name = "menu" if action is Action.BACK else action.value if isinstance(action, Action) else ""
        if name in self.shared and not (
            self._panel.captures_keys or (name == "menu" and self._panel.closable)
        ):
            self._send(name)
        else:
            self._panel.press(key)
            self._follow_game()

    def _send(self, action: str) -> None:
        follow(self.tab, self._menu() if action == "menu" else self._shared.act(action), self._go_to)

    def _menu(self) -> Question:
        labels = {name: each.label for name, each in self.shared.items()}
        labels |= {"quit": _("Save and quit")} if self.session.autosaves else {}
        offers = {
            name: MenuItem(labels[name], partial(self._shared.act, name)) for name in _MENU if name in labels
        }
        return Question(_("Menu"), [], offers)

    def _go_to(self, step: Play | Open) -> None:
        if isinstance(step, Play):
            self.leave()
            play(self.tab, step.session)
        elif step == LEAVE:
            self.leave()
        elif step == RESUME:
            self.catch_up()
        else:
            self._show(step.screen)

    def _show(self, screen: str) -> None:
        tab, journey = self.tab, self.session.journey
        match screen:
            case "history":
                tab.push(reading.LogPage(tab, self.session))
            case "manual" if own := self._panel.chapters():
                tab.push(reading.ChaptersPage(tab, _("Manual"), own))
            case "manual":
                tab.push(reading.manual(tab, journey.wasteland.rules if journey else load_rules()))
            case "journal" if journey:
                tab.push(reading.journal(tab, journey.story, self.session.log))
            case "guide" if journey:
                tab.push(GuidePage(tab, guide_of(self.session)))
            case "chart" if journey:
                tab.push(ChartPage(tab, journey.wasteland))
            case "name":
                ask_name(tab, self.session)
