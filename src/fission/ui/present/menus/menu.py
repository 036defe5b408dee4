"""What every menu is made of: its view, its items, and what an action says comes next."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeAlias

from msgspec import Struct

from fission.core.problems import BadInput, Problem
from fission.ui.present.presenter import Layer, Option, Presenter
from fission.ui.text.i18n import _, explain

if TYPE_CHECKING:  # the title screen opens without the rules
    from fission.modes.setup import Setup
    from fission.session.session import Session


class Entry(Option, frozen=True):
    """A row of a menu."""

    key: str = ""  # a letter that chooses it
    previous: str = ""  # for a value that is stepped through, the action that steps back


class SaveRow(Struct, frozen=True):
    title: str
    game: str  # the title, with the kind of game
    place: str
    origin: str  # its name and time
    delete: str  # the action that asks to delete it


class MenuView(Struct, frozen=True, omit_defaults=True):
    kind: Literal[
        "title", "question", "new_journey", "choices", "games", "load", "settings", "keys", "closing"
    ]
    title: str
    entries: list[Entry]
    text: list[str] = []
    problems: list[str] = []
    selected: int = 0  # the entry that is selected at first
    commands: list[Option] = []  # what can be done apart from the entries
    saves: list[SaveRow] = []  # one for each of the first entries
    cover: Layer | None = None
    awaits_key: bool = False  # so the next key is sent as `key K`, and any other action cancels


class Close(NamedTuple):
    """Close the menu, and go on from the screen below it."""

    then: "Next" = None


class Ask(NamedTuple):
    """Ask for a line of text. `submit` returns what is wrong with the answer, or None to accept it."""

    title: str
    question: str
    submit: Callable[[str], str | None]
    default: str
    longest: int


class Upload(NamedTuple):
    """Ask for a file."""

    then: Callable[[Path], "Next"]


class Play(NamedTuple):
    """Leave the menus for a game."""

    session: "Session"
    uploaded: bool = False  # so its file will not stay, and it is to be autosaved once it has begun


class Open(NamedTuple):
    """Go to a screen that is no menu, such as the manual."""

    screen: str


#: What follows an action. A menu is shown over this one, and with None this one stays.
Next: TypeAlias = "Menu | Close | Ask | Upload | Play | Open | None"
#: Takes the player out of the menus. It belongs to the screen that opened the first of them.
Exit = Callable[[Play | Open], None]


class MenuItem(NamedTuple):
    """A row, with what choosing it does. Only a `Menu` passes on what comes next."""

    label: str
    run: Callable[[], Next]
    value: str = ""
    about: str = ""
    key: str = ""
    turn: Callable[[int], None] | None = None  # for a value that left and right step through


def rows_of(view: MenuView, send: Callable[[str], None]) -> list[MenuItem]:
    """The view's entries, as rows that `send` their actions."""

    def row(entry: Entry) -> MenuItem:
        turn = (lambda step: send(entry.action if step > 0 else entry.previous)) if entry.previous else None
        return MenuItem(entry.label, partial(send, entry.action), entry.value, entry.about, entry.key, turn)

    return [*map(row, view.entries)]


class Menu(Presenter[MenuView, Next]):
    @abstractmethod
    def items(self) -> dict[str, MenuItem]:
        """The rows, by their actions."""

    def entries(self) -> list[Entry]:
        return [
            Entry(name, label, about, value, key=key, previous=f"previous {name}" if turn else "")
            for name, (label, _run, value, about, key, turn) in self.items().items()
        ]

    def act(self, action: str) -> Next:
        items = self.items()
        if action in items:
            return items[action].run()
        if (item := items.get(action.removeprefix("previous "))) and item.turn:
            item.turn(-1)
        return None

    def refresh(self) -> None:
        """Read again whatever a screen above this menu may have changed."""


class Question(Menu):
    """Some text, and what can be done about it. Any answer closes it."""

    def __init__(
        self, title: str, text: list[str], offers: dict[str, MenuItem] | None = None, *, risky: bool = False
    ) -> None:
        """A `risky` question opens on Back."""
        self._title, self._text, self._offers = title, text, offers or {}
        self._selected = len(self._offers) if risky else 0

    def items(self) -> dict[str, MenuItem]:
        return self._offers | {"back": MenuItem(_("Back") if self._offers else _("OK"), lambda: None)}

    def view(self) -> MenuView:
        return MenuView("question", self._title, self.entries(), self._text, selected=self._selected)

    def act(self, action: str) -> Next:
        return Close(super().act(action)) if action in self.items() else None


def report(problems: Sequence[Problem], offers: dict[str, MenuItem] | None = None) -> Question:
    return Question(_("Something is wrong"), [*map(explain, problems)], offers)


def new_game(setup: Callable[[], "Setup"]) -> Next:
    """Start a game, or say what is wrong with its content."""
    from fission.session.session import Session

    try:
        return Play(Session.new(setup()))
    except BadInput as error:
        return report(error.problems)
