"""The closing screen."""

from collections.abc import Sequence

from fission.ui.controls.actions import Action, Input
from fission.ui.present.menus.menu import Exit
from fission.ui.present.menus.playing import ClosingMenu
from fission.ui.screens import logos, palette
from fission.ui.screens.drawing import Line, Size, Span, centre, in_middle, indent, paragraph, to_height
from fission.ui.screens.hints import Hint
from fission.ui.screens.pages.dialogs import PresentedPage
from fission.ui.screens.pages.journal import guide_page
from fission.ui.screens.scenery import scenery
from fission.ui.screens.shell import Shell
from fission.ui.text.i18n import _

#: The rows that the Guide keeps, however much else there is to show.
_LEAST_ENTRIES = 3


class ClosingPage(PresentedPage):
    """Only its own keys, Enter and the mouse choose, so that a key held in the last fight does nothing."""

    def __init__(self, shell: Shell, menu: ClosingMenu, leave: Exit) -> None:
        super().__init__(shell, menu, leave)
        self._closing = menu.view()

    def hints(self) -> Sequence[Hint]:
        return super().hints()[:-1]  # there is no going back

    def act(self, action: Input) -> None:
        """Left steps back here, as it does in the story."""
        return self.send("back") if action is Action.WEST else super().act(action)

    def back(self) -> None:
        self.send("quit")

    def draw(self, size: Size) -> list[Line]:
        if (closing := self._closing).guide:
            return self._draw_guide(size)
        name = {"won": "win", "lost": "loss"}.get(closing.result)
        logo = logos.pixels(name) if name else scenery()
        top = [
            *paragraph(closing.headline, size.column, palette.DANGER if closing.lost else palette.KEY),
            *self._figures(size),
            [],
            *self._news(size),
        ]
        picture = [*logos.draw(logo, self.shell.glyphs.ascii), []]
        if len(picture) + len(top) + len(closing.entries) < size.height:
            top[:0] = picture
        menu = self.menu(size.height - len(top) - 1)
        choices = self._choices(size.height - len(top) - len(menu) - 1)
        lines = [centre(line, size.width) for line in top]
        lines += in_middle(choices, Size(size.width, len(choices) + 1))
        lines += in_middle(menu, Size(size.width, len(menu)))
        return to_height([], (size.height - len(lines)) // 2) + lines

    def _draw_guide(self, size: Size) -> list[Line]:
        glyphs, closing = self.shell.glyphs, self._closing
        top = [
            glyphs.heading([Span(_("The Guide"), palette.STRONG)], size.width),
            *(centre(line, size.width) for line in paragraph(closing.headline, size.column, palette.KEY)),
            *(centre(line, size.width) for line in self._figures(size, palette.PAST)),
            [],
        ]
        news = [centre(line, size.width) for line in self._news(size)]
        spare = size.height - len(top) - len(news) - 1
        menu = self.menu(min(spare - _LEAST_ENTRIES, len(closing.entries)))
        room = spare - len(menu)
        page = guide_page(closing.guide, glyphs, Size(size.column, room))
        page = indent(page, (size.width - size.column) // 2)
        return [*top, *page, [], *news, *in_middle(menu, Size(size.width, len(menu)))]

    def _figures(self, size: Size, ink: str = "") -> list[Line]:
        texts = filter(None, [self._closing.figures, self._closing.outset])
        return [line for text in texts for line in paragraph(text, size.column, ink)]

    def _news(self, size: Size) -> list[Line]:
        """What a retry costs, what has opened and what is next, with a blank line after them."""
        closing = self._closing
        texts = {
            palette.WARNING: closing.retry,
            palette.GOOD: closing.opened,
            palette.PAST: " ".join(closing.goals),
        }
        lines = [line for ink, text in texts.items() if text for line in paragraph(text, size.column, ink)]
        return [*lines, []] if lines else []

    def _choices(self, room: int) -> list[Line]:
        """The latest choices, if there is no room for all. The log has the rest."""
        width = self.shell.size.column - 2
        shown: list[Line] = []
        title = _("Your choices:")
        for choice in reversed(self._closing.choices):
            first, *rest = paragraph(choice, width, palette.PAST)
            if len(shown) + 1 + len(rest) >= room:
                title = _("Your last choices:")
                break
            shown[:0] = [[Span("- ", palette.PAST), *first], *indent(rest, 2)]
        return [[Span(title)], *shown] if shown else []
