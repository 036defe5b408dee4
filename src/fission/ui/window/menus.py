"""Screens that ask something: a menu, a line of text, and any menu of `ui/present/menus`."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import pygame

from fission.core.text import printable
from fission.ui.present.menus import menu as presented
from fission.ui.present.menus.menu import Ask, Close, Exit, MenuItem, Next, Open, Play, SaveRow, rows_of
from fission.ui.text.i18n import _
from fission.ui.text.names import listed
from fission.ui.window import fonts
from fission.ui.window.canvas import DIM, GOLD, HEIGHT, RED, WIDTH, Canvas
from fission.ui.window.screen import Key, Screen

if TYPE_CHECKING:  # which shows a notice of its own
    from fission.ui.window.window import Window

__all__ = ["Menu", "MenuItem", "PresentedMenu", "Prompt", "follow", "notice"]

_ROW, _SAVE_WIDTH = 66, WIDTH - 100


class Menu(Screen):
    overlay = True

    def __init__(
        self, window: "Window", title: str, entries: Callable[[], list[MenuItem]], text: str = ""
    ) -> None:
        super().__init__(window)
        self.title = title
        self.text = text
        self._entries = entries
        self._index = 0

    def press(self, key: Key) -> None:
        entries = self._entries()
        entry = entries[self._index % len(entries)]
        if key.name in ("up", "down"):
            self._index = (self._index + (1 if key.name == "down" else -1)) % len(entries)
        elif key.name in ("left", "right") and entry.turn:
            entry.turn(1 if key.name == "right" else -1)
        elif key.name in ("return", "space"):
            entry.run()
        elif key.name == "escape":
            self.back()

    def back(self) -> None:
        self.window.pop()

    def click(self, at: tuple[int, int], button: int) -> None:
        if button == pygame.BUTTON_RIGHT:
            self.back()

    def scroll(self, rows: int) -> None:
        self._index = max(0, min(len(self._entries()) - 1, self._index + rows))

    def draw(self, canvas: Canvas) -> None:
        canvas.veil()
        top = canvas.paragraph(self.title, 50, 48, GOLD)
        self.draw_entries(canvas, (canvas.paragraph(self.text[:600], top + 8, 26) if self.text else top) + 24)

    def draw_entries(self, canvas: Canvas, top: int, centre: int = WIDTH // 2, width: int = 0) -> None:
        entries, rows = self._entries(), max(1, (HEIGHT - top - 10) // _ROW)
        width = width or (900 if any(entry.value for entry in entries) else 520)
        first = max(0, min(self._index - rows // 2, len(entries) - rows))
        for index, entry in list(enumerate(entries))[first : first + rows]:
            rect = pygame.Rect(centre - width // 2, top + (index - first) * _ROW, width, _ROW - 10)
            canvas.button(
                rect, "" if entry.value else entry.label, entry.run, lit=index == self._index, size=28
            )
            if entry.value:
                canvas.text(entry.label, (rect.left + 24, rect.centery), anchor="midleft")
            if entry.turn:
                canvas.text(entry.value, (rect.right - 160, rect.centery), colour=GOLD, anchor="center")
                for step, sign, x in ((-1, "<", 312), (1, ">", 56)):
                    canvas.button((rect.right - x, rect.top + 6, 48, 44), sign, partial(entry.turn, step))
            elif entry.value:
                canvas.text(entry.value, (rect.right - 24, rect.centery), 24, DIM, "midright")


def notice(window: "Window", text: str) -> None:
    window.push(Menu(window, _("Something is wrong"), lambda: [MenuItem(_("OK"), window.pop)], text))


class Prompt(Screen):
    """Asks for a line of text. `submit` returns what is wrong with it, or nothing to close the prompt."""

    overlay = takes_text = True
    BOX = pygame.Rect(300, 200, 1000, 380)
    VEIL = 205

    def __init__(
        self, window: "Window", question: str, submit: Callable[[str], str | None], text: str, longest: int
    ) -> None:
        super().__init__(window)
        self._question = question
        self._submit = submit
        self._text = text
        self._longest = longest
        self._untouched = True  # so the first letter replaces the suggestion
        self._complaint = ""

    def write(self, text: str) -> None:
        self._text = (("" if self._untouched else self._text) + printable(text))[: self._longest]
        self._untouched = False

    def press(self, key: Key) -> None:
        if key.name == "backspace":
            self._text, self._untouched = self._text[:-1], False
        elif key.name == "return":
            self._confirm()
        elif key.name == "escape":
            self.window.pop()

    def _confirm(self) -> None:
        self._complaint = self._submit(self._text.strip()) or ""
        if not self._complaint:
            self.window.pop()

    def draw(self, canvas: Canvas) -> None:
        box, text = self.BOX, f"{self._text}{self.composing}_"
        canvas.veil(self.VEIL)
        canvas.panel(box, 255, "#5a584c")
        room, field = box.width - 60, pygame.Rect(box.left + 30, box.top + 130, box.width - 60, 64)
        canvas.paragraph(self._question, box.top + 24, 28, room=room, centre=box.centerx)
        canvas.panel(field, 255, GOLD)
        while fonts.width(text, 30) > field.width - 20:
            text = text[1:]
        canvas.text(text, field.center, 30, DIM if self._untouched else GOLD, "center")
        canvas.button((box.centerx - 190, field.bottom + 24, 180, 56), _("OK"), self._confirm)
        canvas.button((box.centerx + 10, field.bottom + 24, 180, 56), _("Back"), self.window.pop)
        canvas.paragraph(self._complaint, field.bottom + 92, 24, RED, room, box.centerx)


def follow(window: "Window", step: Next, leave: Exit) -> None:
    match step:
        case presented.Menu():
            window.push(PresentedMenu(window, step, leave))
        case Close():
            window.pop()
            follow(window, step.then, leave)
        case Ask():
            window.push(Prompt(window, step.question, step.submit, step.default, step.longest))
        case Play() | Open():
            leave(step)


class PresentedMenu(Menu):
    def __init__(self, window: "Window", presenter: presented.Menu, leave: Exit) -> None:
        super().__init__(window, "", self._items)
        self._presenter, self._leave = presenter, leave
        self._update()
        self._index = self.view.selected

    def _update(self) -> None:
        self.view = view = self._presenter.view()
        self.title, self.text = view.title, " ".join([*view.problems, *view.text])

    def reveal(self) -> None:
        self._presenter.refresh()
        self._update()

    def _send(self, action: str) -> None:
        fullscreen = self.window.settings.values.fullscreen
        step = self._presenter.act(action)
        if self.window.settings.values.fullscreen != fullscreen:
            self.window.fit_screen()
        self._update()
        follow(self.window, step, self._leave)

    def _items(self) -> list[MenuItem]:
        items = rows_of(self.view, self._send)
        items[: len(self.view.saves)] = map(_save_row, self.view.saves, items)
        has_way_out = self.view.kind in ("title", "question")
        return items if has_way_out else [*items, MenuItem(_("Back"), self.window.pop)]

    def draw_entries(self, canvas: Canvas, top: int, centre: int = WIDTH // 2, width: int = 0) -> None:
        super().draw_entries(canvas, top, centre, _SAVE_WIDTH if self.view.kind == "load" else width)


def _save_row(save: SaveRow, item: MenuItem) -> MenuItem:
    """A save's story and place on the left, cut to fit, and its name and time on the right."""
    label = listed([part for part in (save.title, save.place) if part])
    first, *rest = fonts.wrap(label, 28, _SAVE_WIDTH - 110 - fonts.width(save.origin, 24))
    return MenuItem(f"{first.rstrip()}..." if rest else first, item.run, save.origin)
