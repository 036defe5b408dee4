"""Pages that ask something: any menu of `ui/present/menus`, and a line of text."""

from collections.abc import Sequence
from functools import partial

from msgspec import Struct

from fission.core.problems import Problem
from fission.core.text import printable
from fission.ui.browser.pages.menu_holder import MenuHolder
from fission.ui.browser.tab import CLOSE, Page, Tab
from fission.ui.present.menus.menu import Ask, Close, Exit, Menu, MenuView, Next, Open, Play, Upload, report
from fission.ui.text.i18n import _


def follow(tab: Tab, step: Next, leave: Exit = lambda step: None) -> None:
    """Carry out what an action says comes next. Only a menu that has a way out needs `leave`."""
    match step:
        case Menu():
            tab.push(_page_of(tab, step, leave))
        case Close():
            tab.pop()
            follow(tab, step.then, leave)
        case Ask():
            tab.push(AskPage(tab, step))
        case Upload(then) if tab.transfers:
            tab.transfers.upload(lambda path: follow(tab, then(path), leave))
        case Play() | Open():
            leave(step)
            if isinstance(step, Play) and step.uploaded:
                step.session.keep()


def _page_of(tab: Tab, menu: Menu, leave: Exit) -> Page:
    onward = partial(follow, tab, leave=leave)
    if (page := MenuPage(tab, menu, onward)).listed.kind != "load":
        return page
    from fission.ui.browser.pages.saves import SavesPage  # the title screen opens without the rules

    return SavesPage(tab, menu, onward)


def show_problems(tab: Tab, problems: Sequence[Problem]) -> None:
    if problems:
        follow(tab, report(problems))


class MenuPage(MenuHolder):
    KIND = "menu"
    is_dialog = True

    def view(self) -> MenuView:
        return self.listed


class AskView(Struct, frozen=True):
    title: str
    question: str
    default: str
    longest: int
    complaint: str
    confirm: str  # the label of the action `answer TEXT`


class AskPage(Page):
    """Asks for a line of text, and closes once it is accepted."""

    KIND = "ask"
    is_dialog = True

    def __init__(self, tab: Tab, ask: Ask) -> None:
        super().__init__(tab)
        self._ask, self._complaint = ask, ""

    def view(self) -> AskView:
        ask = self._ask
        return AskView(ask.title, ask.question, ask.default, ask.longest, self._complaint, _("OK"))

    def act(self, action: str) -> None:
        verb, _space, text = action.partition(" ")
        if verb == "answer":
            text = printable(text).strip()[: self._ask.longest]
            self._complaint = self._ask.submit(text or self._ask.default) or ""
        super().act(CLOSE if verb == "answer" and not self._complaint else action)

    def prose(self) -> list[str]:
        default = _("(Enter alone: {default})").format(default=self._ask.default)
        return [self._complaint, self._ask.question, default if self._ask.default else ""]
