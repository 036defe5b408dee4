"""Pages that ask something: any menu of `ui/present/menus`, and a line of text."""

from collections.abc import Sequence

from fission.core.problems import Problem
from fission.core.text import printable
from fission.ui.controls.actions import Action, Input
from fission.ui.present.menus.menu import Ask, Close, Exit, Menu, Next, Open, Play, report, rows_of
from fission.ui.screens import palette
from fission.ui.screens.drawing import Line, Size, Span, gap, indent, pad, paragraph, width_of
from fission.ui.screens.hints import Hint
from fission.ui.screens.menu import MenuItem, MenuPage, page_frame
from fission.ui.screens.shell import Page, Shell
from fission.ui.screens.wasteland.signs import tile_set
from fission.ui.text.i18n import _


def follow(shell: Shell, step: Next, leave: Exit = lambda step: None) -> None:
    """Carry out what an action says comes next. Only a menu that has a way out needs `leave`."""
    match step:
        case Menu():
            shell.push(_PAGES.get(step.view().kind, PresentedPage)(shell, step, leave))
        case Close():
            shell.pop()
            follow(shell, step.then, leave)
        case Ask():
            shell.push(Prompt(shell, step))
        case Play() | Open():
            leave(step)


def show_problems(shell: Shell, problems: Sequence[Problem]) -> None:
    if problems:
        follow(shell, report(problems))


class PresentedPage(MenuPage):
    def __init__(self, shell: Shell, presenter: Menu, leave: Exit) -> None:
        self.presenter, self.view, self._leave = presenter, presenter.view(), leave
        super().__init__(shell, self.view.title, self.view.selected)

    def send(self, action: str) -> None:
        if (step := self.presenter.act(action)) is None:
            self._update()
        follow(self.shell, step, self._leave)

    def reveal(self) -> None:
        self.presenter.refresh()
        self._update()

    def _update(self) -> None:
        self.view = self.presenter.view()
        self.title = self.view.title
        self.cursor.index = max(0, min(self.cursor.index, len(self.view.entries) - 1))

    def entries(self) -> list[MenuItem]:
        return rows_of(self.view, self.send)

    def preamble(self) -> list[Line]:
        width, asks = self.shell.size.column, self.view.kind == "question"
        texts = [(each, palette.DANGER) for each in self.view.problems]
        texts += [(each, "" if asks else palette.PAST) for each in self.view.text]
        return [line for text, ink in texts for line in paragraph(text, width, ink)] + ([[]] if asks else [])


class _NewJourneyPage(PresentedPage):
    LABEL_WIDTH = 12


class _ChoicesPage(PresentedPage):
    def entry_lines(self, index: int, entry: MenuItem, keyed: bool) -> list[Line]:
        """A row's value is a text. It stands beside its label if all labels are short, and else below."""
        width = self.shell.size.column - 2
        margin = 2 + max(width_of([Span(each.label)]) for each in self.view.entries)
        if 3 * margin > width:
            return [[Span(entry.label)], *indent(paragraph(entry.value, width - 2, palette.PAST), 2)]
        first, *rest = paragraph(entry.value, width - margin, palette.PAST)
        return [[Span(pad(entry.label, margin)), *first], *indent(rest, margin)]


class _LoadPage(PresentedPage):
    def entry_lines(self, index: int, entry: MenuItem, keyed: bool) -> list[Line]:
        """A save's row has its game, and under that its place. Its name and time go where they fit."""
        if index >= len(self.view.saves):
            return super().entry_lines(index, entry, keyed)
        save, width = self.view.saves[index], self.shell.size.column - 2
        game, origin = Span(save.game), Span(save.origin, palette.PAST)
        if (room := width - width_of([game, origin])) >= 2:
            lines, under = [[game, gap(room), origin]], [save.place]
        else:
            lines, under = paragraph(save.game, width), [save.place, save.origin]
        below = [line for text in under if text for line in paragraph(text, width - 2, palette.PAST)]
        return lines + indent(below, 2)

    def hints(self) -> Sequence[Hint]:
        *_moving, choose, back = super().hints()
        delete = Hint("Del", _("delete"), Action.DELETE)
        clear = [Hint("Tab", each.label, Action.SKIP) for each in self.view.commands]
        return [choose, delete, *clear, back] if self.view.saves else [back]

    def act(self, action: Input) -> None:
        if action is Action.DELETE and self.cursor.index < len(self.view.saves):
            self.send(self.view.saves[self.cursor.index].delete)
        elif action is Action.SKIP:
            self.send("clear")
        else:
            super().act(action)


class _SettingsPage(PresentedPage):
    def draw(self, size: Size) -> list[Line]:
        lines = super().draw(size)
        if self.view.entries[self.cursor.index].action == "tiles":
            sample = list(tile_set(self.shell.glyphs, shaped=True).values())[: size.column // 2 - 1]
            margin = Span(" " * ((size.width - size.column) // 2))
            at = size.height - 8
            lines[at : at + 2] = [[margin, *sample, Span("|")], [margin, Span("=" * 2 * len(sample) + "|")]]
        return lines


class _KeysPage(PresentedPage):
    LABEL_WIDTH = 36

    def hints(self) -> Sequence[Hint]:
        bind = Hint(_("A letter or sign"), _("bind it, swapping if it is in use"))
        return [bind, Hint("Esc", _("cancel"), Action.BACK)] if self.view.awaits_key else super().hints()

    def press(self, key: str) -> None:
        if self.view.awaits_key and key != "escape":
            self.send(f"key {key}")
        else:
            super().press(key)

    def act(self, action: Input) -> None:
        if self.view.awaits_key:
            self.send("cancel")
        else:
            super().act(action)


_PAGES = {
    "new_journey": _NewJourneyPage,
    "choices": _ChoicesPage,
    "load": _LoadPage,
    "settings": _SettingsPage,
    "keys": _KeysPage,
}


class Prompt(Page):
    """Asks for a line of text, and closes once it is accepted."""

    def __init__(self, shell: Shell, ask: Ask) -> None:
        super().__init__(shell)
        self._ask = ask
        self._text = ""
        self._complaint = ""

    def draw(self, size: Size) -> list[Line]:
        typed = Span(self._text[-(size.column // 2 - 3) :], palette.STRONG)
        default = _("(Enter alone: {default})").format(default=self._ask.default)
        body = [
            *paragraph(self._ask.question, size.column),
            [],
            [Span("> ", palette.KEY), typed, Span("_", palette.KEY)],
            [],
            *paragraph(default if self._ask.default and not self._text else "", size.column, palette.PAST),
            *paragraph(self._complaint, size.column, palette.DANGER),
        ]
        return page_frame(self.shell, self._ask.title, body, size)

    def hints(self) -> Sequence[Hint]:
        return [Hint("Enter", _("confirm"), Action.CONFIRM), Hint("Esc", _("cancel"), Action.BACK)]

    def press(self, key: str) -> None:
        if len(key) == 1:
            self.paste(key)
        elif key in ("backspace", "ctrl+u"):
            self._text = self._text[:-1] if key == "backspace" else ""
        else:
            super().press(key)

    def paste(self, text: str) -> None:
        self._text = (self._text + printable(text))[: self._ask.longest]

    def act(self, action: Input) -> None:
        if action is Action.CONFIRM:
            self._complaint = self._ask.submit(self._text.strip() or self._ask.default) or ""
        if action is Action.BACK or (action is Action.CONFIRM and not self._complaint):
            self.shell.pop()
