"""Draws the open bag, and passes keys to its presenter."""

from functools import partial

from rich.cells import cell_len

from fission.ui.controls.actions import Action, Digit, Input
from fission.ui.present.menus.menu import MenuItem, Question
from fission.ui.present.wasteland.bag import BagPresenter, BagView, ItemView
from fission.ui.present.wasteland.controls import bag_keys
from fission.ui.screens import palette
from fission.ui.screens.drawing import Line, Size, Span, indent, pad, paragraph
from fission.ui.screens.hints import Hint
from fission.ui.screens.menu import Cursor
from fission.ui.screens.pages.dialogs import follow
from fission.ui.screens.shell import Shell
from fission.ui.text.i18n import _

#: Where an item's effects begin: after the margin, cursor, name, count and note.
_ABOUT_COLUMN = 40
_MARGIN = 3
_CLOSING = (Action.BACK, Action.BAG, Action.QUIT)


class BagPane:
    """The part of a panel that the open bag takes. `KeyedBag` and `SortingBag` lay it out."""

    def __init__(self, shell: Shell, presenter: BagPresenter) -> None:
        self._shell = shell
        self._presenter = presenter

    def send(self, action: str) -> None:
        self._presenter.act(action)
        self.ask()

    def ask(self) -> None:
        """Put the question that the last action has raised, if any."""
        if question := self._presenter.view().question:
            yes = question.options[0]
            offers = {yes.action: MenuItem(yes.label, partial(self._presenter.act, yes.action), key="y")}
            follow(self._shell, Question(question.title, [question.text], offers, risky=True))

    def _view(self) -> BagView:
        view = self._presenter.view().open
        assert view
        return view

    def _move(self, action: Input) -> bool:
        """Move the selection. Returns whether the action also chooses it."""
        view = self._view()
        chosen = (cursor := Cursor(view.selected)).act(action, len(view.items))
        self._presenter.act(f"select {cursor.index}")
        return chosen


class KeyedBag(BagPane):
    """Supplies, each with its key if it has one, to be used or to be given to Amy."""

    def hints(self) -> list[Hint]:
        verb = next((each.label for each in self._view().options), _("feed"))
        return [
            Hint("0-8", verb),
            Hint(_("Up/Down"), _("select")),
            Hint("Enter", verb, Action.CONFIRM),
            Hint("Esc", _("close"), Action.BACK),
        ]

    def act(self, action: Input) -> None:
        if isinstance(action, Digit):
            self.send(f"key {action.number}")
        elif action in (*_CLOSING, Action.FEED):
            self.send("close")
        elif self._move(action):
            self.send(self._view().options[0].action)

    def lines(self, size: Size) -> list[Line]:
        view, glyphs = self._view(), self._shell.glyphs
        title, cursor = [Span(view.title, palette.STRONG)], Cursor(view.selected)
        if not view.items:
            return indent([[], title, [], [Span(view.empty, palette.PAST)]], _MARGIN)
        rows = cursor.rows([[self._row(item)] for item in view.items], glyphs, size.height - 3)
        return indent([[], title, [], *rows], _MARGIN)

    def _row(self, item: ItemView) -> Line:
        ink = "" if item.count else palette.FAINT
        return [
            Span(f"{item.key:1}  ", ink or palette.KEY),
            Span(pad(item.name, 18) + pad(item.note if item.worn else f"x{item.count}", 6), ink),
            Span(pad(item.effects, 46 if item.kind in ("gear", "weapon") else 24), ink or palette.PAST),
            *([Span(item.danger, palette.DANGER)] if item.danger else []),
        ]


class SortingBag(BagPane):
    """What is carried and what lies at the player's feet, for using, feeding, dropping and taking."""

    def hints(self) -> list[Hint]:
        keys = self._shell.keys.keys
        offers = [
            Hint(keys.get(key, "Enter"), each.label, key) for key, each in bag_keys(self._view()).items()
        ]
        return [Hint(_("Up/Down"), _("select")), *offers, Hint("Esc", _("close"), Action.BACK)]

    def act(self, action: Input) -> None:
        """A click only selects, since a row can be put to more than one use."""
        key = Action.DROP if action is Action.DELETE else action
        if action in _CLOSING:
            self.send("close")
        elif isinstance(key, Action) and (option := bag_keys(self._view()).get(key)):
            self.send(option.action)
        else:
            self._move(action)

    def lines(self, size: Size) -> list[Line]:
        view = self._view()
        title = [
            Span(view.title, palette.STRONG),
            *([Span(f"   {view.remark}", palette.AMY)] * bool(view.remark)),
        ]
        effects = view.items[view.selected].effects if view.items else ""
        apart = effects and _ABOUT_COLUMN + cell_len(effects) > size.width
        about = paragraph(effects, size.width - 2 * _MARGIN, palette.PAST) if apart else []
        entries, room = [[self._row(item)] for item in view.items], size.height - 2 - len(about)
        rows = Cursor(view.selected).rows(entries, self._shell.glyphs, room)
        return indent([title, [], *(rows or [[Span(view.empty, palette.PAST)]]), *about], _MARGIN)

    def _row(self, item: ItemView) -> Line:
        name = Span(pad(item.name, 16) + pad(f"x{item.count}", 4))
        if item.danger:
            return [name, Span(item.danger, palette.DANGER)]
        note = Span(pad(item.note, 15), palette.WARNING if item.lying or item.keeps else palette.PAST)
        return [name, note, Span(item.effects, palette.PAST)]
