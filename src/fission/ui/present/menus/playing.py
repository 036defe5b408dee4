"""What can be done in any running game, whatever its mode, and when it is over."""

from functools import partial

from msgspec import Struct

from fission.scores.results import results_of
from fission.session.replays import BACK, RETRY
from fission.session.session import QUICKSAVE, Session
from fission.ui.controls.actions import Action
from fission.ui.controls.keys import ACTIONS
from fission.ui.present.front_end import FrontEnd
from fission.ui.present.menus.menu import Close, Menu, MenuItem, MenuView, Next, Open, Question, report
from fission.ui.present.menus.saves import LoadMenu, ask_to_save, downloads_of
from fission.ui.present.menus.settings import SettingsMenu
from fission.ui.present.presenter import Option, Presenter
from fission.ui.present.wasteland.ending import ending_of
from fission.ui.present.wasteland.guide import translated
from fission.ui.text.i18n import _
from fission.ui.text.narration import closing_of
from fission.wasteland.reviews import Review

#: Back to the game, which has changed; and out of it.
RESUME, LEAVE = Open("game"), Open("leave")


class PlayingView(Struct, frozen=True):
    actions: dict[str, Option]


class Playing(Presenter[PlayingView, Next]):
    def __init__(self, front: FrontEnd, session: Session) -> None:
        self._front, self._session = front, session
        self._save_name = QUICKSAVE

    def view(self) -> PlayingView:
        labels = {"history": _("log"), "save": _("save"), "manual": _("manual"), "settings": _("settings")}
        if journey := self._session.journey:
            labels |= {"journal": _("journal"), "chart": _("chart")}
            labels |= {} if journey.guide is None else {"guide": _("Read the Guide")}
        else:
            labels["load"] = _("load")
        labels |= {"menu": _("menu"), "quit": _("quit")}
        return PlayingView({action: Option(action, label) for action, label in labels.items()})

    def act(self, action: str) -> Next:
        front = self._front
        own = {"save": self._save, "menu": self._menu, "quit": self._quit}
        own |= {"load": partial(LoadMenu, front), "settings": partial(SettingsMenu, front)}
        return own.get(action, partial(Open, action))() if action in self.view().actions else None

    def _menu(self) -> Next:
        """The shared actions as a list, for a screen that takes every letter as text."""
        keys = self._front.keys.keys
        offers = {
            each.value: MenuItem(_(ACTIONS[each][1]), partial(self.act, each.value), key=keys[each])
            for each in (Action.SAVE, Action.HISTORY, Action.MANUAL, Action.SETTINGS, Action.QUIT)
        }
        return Question(_("Menu"), [], offers)

    def _save(self) -> Next:
        def remember(name: str) -> None:
            self._save_name = name

        ask = ask_to_save(self._session, self._save_name, remember)
        if downloads := downloads_of(self._front, self._session):
            return Question(
                _("Save"), [], {"name": MenuItem(_("Save under a name"), lambda: ask), **downloads}
            )
        return ask

    def _quit(self) -> Next:
        self._session.autosave()
        if troubles := self._session.troubles:
            return report([troubles.pop()], {"quit": MenuItem(_("Quit without saving"), lambda: LEAVE)})
        return LEAVE


class ClosingView(MenuView, frozen=True, kw_only=True):
    result: str
    headline: str
    lost: bool
    figures: str
    outset: str  # the start and the grade
    retry: str  # how many are left, and what the next costs
    opened: str
    goals: list[str]
    choices: list[str]
    guide: list[Review]  # which takes the place of the logo, at the end of a journey that has one


class ClosingMenu(Menu):
    def __init__(self, front: FrontEnd, session: Session, *, has_title: bool) -> None:
        self._front, self._session, self._has_title = front, session, has_title
        self._ending = ending_of(session)

    def view(self) -> ClosingView:
        game, journey = self._session.game, self._session.journey
        closing = closing_of(game)
        guide = journey.guide if journey and not closing.lost else None
        return ClosingView(
            "closing",
            "",
            self.entries(),
            result=game.outcome.result if game.outcome else "",
            headline=closing.headline,
            lost=closing.lost,
            figures=closing.figures,
            outset=self._ending.outset,
            retry=self._ending.retry,
            opened=self._ending.opened,
            goals=self._ending.goals,
            choices=list(closing.choices),
            guide=translated(guide or ()),
        )

    def items(self) -> dict[str, MenuItem]:
        session, game, journey = self._session, self._session.game, self._session.journey
        items = {}
        if results_of(session.setup, game):
            items["name"] = MenuItem(_("Enter a name on the scoreboards"), partial(Open, "name"), key="n")
        if game.can_retry:
            again = _("Retry from the last scene") if journey else _("Try again")
            items["retry"] = MenuItem(again, partial(self._resume, RETRY), key="r")
        if journey and journey.wasteland.outcome:
            items["load"] = MenuItem(_("Load a save"), partial(LoadMenu, self._front), key="l")
        if game.can_step_back:
            items["back"] = MenuItem(_("Step back"), partial(self._resume, BACK), key="b")
        if journey and journey.guide is not None:
            items["guide"] = MenuItem(_("Read the Guide"), partial(Open, "guide"), key="i")
        if self._ending.share and self._front.clipboard:
            items["copy"] = MenuItem(_("Copy the Guide for a friend"), self._copy, key="c")
        items["history"] = MenuItem(_("Read the log"), partial(Open, "history"), key="h")
        leave = MenuItem(_("Title screen") if self._has_title else _("Quit"), lambda: LEAVE, key="q")
        return items | downloads_of(self._front, session) | {"quit": leave}

    def _copy(self) -> Next:
        front, lines = self._front, self._ending.share
        assert front.clipboard
        front.clipboard("\n".join(lines))
        front.copied = lines
        printed = _("In case your terminal has no clipboard, this is also printed when you leave.")
        return Question(_("Copied"), [*lines, "", printed])

    def _resume(self, command: str) -> Next:
        self._session.do(command)
        return Close(RESUME)
