"""The closing screen."""

from collections.abc import Sequence

from fission.campaign.journey import Journey
from fission.core.game import Game
from fission.ui.controls.actions import Action, Input
from fission.ui.screens import logos, palette
from fission.ui.screens.drawing import Line, Size, Span, centre, in_middle, indent, paragraph, to_height
from fission.ui.screens.hints import Hint
from fission.ui.screens.menu import MenuItem, MenuPage
from fission.ui.screens.pages.guide import guide_page
from fission.ui.screens.scenery import scenery
from fission.ui.screens.shell import Shell
from fission.ui.text.i18n import _
from fission.ui.text.narration import closing_of


class ClosingPage(MenuPage):
    """Only its own keys, Enter and the mouse choose, so that a key held in the last fight does nothing."""

    def __init__(self, shell: Shell, game: Game, offers: list[MenuItem]) -> None:
        super().__init__(shell)
        self._closing = closing_of(game)
        self._logo = {"won": "win", "lost": "loss"}.get(game.outcome.result if game.outcome else "")
        self._offers = offers
        road = game.wasteland.state.road if isinstance(game, Journey) else None
        #: It takes the place of the logo, at the end of a journey that has one.
        self._guide = road.guide if road and not self._closing.lost else []

    def entries(self) -> list[MenuItem]:
        return self._offers

    def hints(self) -> Sequence[Hint]:
        return [
            Hint(_("Up/Down"), _("select")),
            Hint("Enter", _("choose"), None if self.shell.by_taps else Action.CONFIRM),
        ]

    def act(self, action: Input) -> None:
        """Left steps back here, as it does in the story."""
        steps_back = [offer for offer in self._offers if offer.key == "b" and action is Action.WEST]
        return steps_back[0].run() if steps_back else super().act(action)

    def back(self) -> None:
        self._offers[-1].run()

    def draw(self, size: Size) -> list[Line]:
        if self._guide:
            return self._draw_guide(size)
        closing = self._closing
        logo = logos.logo(self._logo, size.width) if self._logo else logos.cropped(scenery(), size.width)
        top = [
            *logos.draw(logo, self.shell.glyphs.ascii),
            [],
            *paragraph(closing.headline, size.column, palette.DANGER if closing.lost else palette.KEY),
            *paragraph(closing.figures, size.column),
            [],
        ]
        menu = self.menu(size.height - len(top) - 1)
        choices = self._choices(size.height - len(top) - len(menu) - 1)
        lines = [centre(line, size.width) for line in top]
        lines += in_middle(choices, Size(size.width, len(choices) + 1)) + in_middle(
            menu, Size(size.width, len(menu))
        )
        return to_height([], (size.height - len(lines)) // 2) + lines

    def _draw_guide(self, size: Size) -> list[Line]:
        glyphs, closing = self.shell.glyphs, self._closing
        top = [
            glyphs.heading([Span(_("The Guide"), palette.STRONG)], size.width),
            *(centre(line, size.width) for line in paragraph(closing.headline, size.column, palette.KEY)),
            *(centre(line, size.width) for line in paragraph(closing.figures, size.column, palette.PAST)),
            [],
        ]
        menu = self.menu(len(self._offers) * (2 if size.narrow else 1))
        room = size.height - len(top) - len(menu) - 1
        page = indent(
            guide_page(self._guide, glyphs, Size(size.column, room)), (size.width - size.column) // 2
        )
        return [*top, *page, [], *in_middle(menu, Size(size.width, len(menu)))]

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
