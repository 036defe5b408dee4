"""The title screens. Each imports the rest of the game only when that is chosen, and so opens quickly."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from rich.cells import cell_len

from fission.ui.controls.actions import Action, Input
from fission.ui.present.accompaniment.presenter import Accompaniment
from fission.ui.present.menus.menu import Open, Play
from fission.ui.present.menus.title import GameTitle, Title
from fission.ui.screens import logos, palette
from fission.ui.screens.drawing import Line, Size, centre, in_middle, pad, paragraph, to_height
from fission.ui.screens.hints import Hint
from fission.ui.screens.menu import MenuItem
from fission.ui.screens.pages.dialogs import PresentedPage, follow
from fission.ui.screens.picture import Stage
from fission.ui.screens.scenery import scenery
from fission.ui.screens.shell import Page, Shell

if TYPE_CHECKING:
    from fission.session.session import Session

#: The logo bursts out of the middle of its O, so many pixels a frame, until it is all there.
_NUCLEUS, _SPEED, _REACH = (47, 10.5), 2, 56


class WorkPage(PresentedPage):
    """The title of one work."""

    def __init__(self, shell: Shell, title: Title, seed: int | None = None) -> None:
        super().__init__(shell, title, self._go_to)
        self._title, self._seed = title, seed
        cover = self.view.cover
        self._stage = cover and Stage(shell, (round(cover.width), round(cover.height)))

    def open(self) -> None:
        """Show this page, after any splash screen."""
        self.shell.push(self)
        follow(self.shell, self._title.splash(self._play), self._go_to)

    def hints(self) -> Sequence[Hint]:
        return super().hints()[:-1]  # there is no going back

    def act(self, action: Input) -> None:
        if action is Action.MANUAL:
            self._go_to(Open("manual"))
        elif action is Action.QUIT:
            self.send("quit")
        elif action is not Action.BACK:
            super().act(action)

    def reveal(self) -> None:
        self.cursor.index = 0
        super().reveal()

    def preamble(self) -> list[Line]:
        return []

    def _go_to(self, step: Play | Open) -> None:
        if isinstance(step, Play):
            follow(self.shell, self._title.start(step.session, self._play), self._go_to)
        else:
            self.shell.push(self._screen(step.screen))

    def _play(self, session: "Session") -> None:
        from fission.ui.screens.pages.playing import play

        self.shell.unwind(1)
        play(self.shell, session)

    def _screen(self, name: str) -> Page:
        if name == "games":
            from fission.ui.present.menus.games import OtherGames
            from fission.ui.screens.pages.siege_setting import siege_item

            games = OtherGames(self._seed, siege_item(self.shell, self._seed))
            return PresentedPage(self.shell, games, self._go_to)
        if name == "scores":
            from fission.ui.screens.pages.scores import ScoresPage

            return ScoresPage(self.shell)
        from fission.modes.wasteland.rulesets import load_rules
        from fission.ui.present.wasteland.guide import kept_guide
        from fission.ui.screens.pages import journal, reader

        if name == "manual":
            return reader.manual(self.shell, load_rules())
        return journal.endings(self.shell) if name == "endings" else journal.guide(self.shell, kept_guide())

    def draw(self, size: Size) -> list[Line]:
        menu, view = self.menu(10), self.view
        title = paragraph(view.title, size.column, palette.KEY)
        if view.text:
            banner = [*title[:3], *paragraph(view.text[0], size.column, palette.PAST)[:1], []]
        else:
            banner = [*title[:4], self.shell.glyphs.heading([], 24), []]
        if self._stage and view.cover:
            room = Size(size.width, size.height - len(menu) - len(banner) - 1)
            banner[:0] = [*self._stage.lines([view.cover], room), []]
        lines = [centre(line, size.width) for line in banner] + in_middle(menu, Size(size.width, len(menu)))
        return to_height([], (size.height - len(lines)) // 2) + lines


class TitlePage(WorkPage):
    """The title of The Fission itself, with its logo."""

    def __init__(self, shell: Shell, seed: int | None = None, record: Path | None = None) -> None:
        self._game_title = GameTitle(shell, seed, record)
        super().__init__(shell, self._game_title, seed)
        self._hint: str | None = None
        self._radius = _SPEED if shell.settings.values.animations else _REACH

    def accompany(self, music: Accompaniment) -> bool:
        music.at_title()
        return True

    def reveal(self) -> None:
        self._hint = None
        super().reveal()

    def preamble(self) -> list[Line]:
        """The hint at a closed start, which waits until the logo is whole."""
        if self._hint is None and self._radius >= _REACH:
            self._hint = self._game_title.hint()
        return paragraph(self._hint or "", self.shell.size.width - 2, palette.ADVICE)

    def entries(self) -> list[MenuItem]:
        first, *rest = super().entries()
        room = self.shell.size.column - 5  # beside the pointer and the key
        if cell_len(first.label) > room:  # Continue names a game
            first = first._replace(label=f"{pad(first.label, room - 3)}...")
        return [first, *rest]

    @property
    def interval(self) -> float | None:
        return 1 / 30 if self._radius < _REACH else None

    def tick(self) -> None:
        self._radius += _SPEED

    def press(self, key: str) -> None:
        self._radius = _REACH
        super().press(key)

    def click(self, x: int, y: int) -> None:
        self._radius = _REACH

    def draw(self, size: Size) -> list[Line]:
        ascii_only, logo = self.shell.glyphs.ascii, logos.pixels("title")
        logo = logos.exploding(logo, _NUCLEUS, self._radius) if self._radius < _REACH else logo
        motto = paragraph(self.view.text[0], size.column, palette.PAST)
        lines = [centre(line, size.width) for line in (*logos.draw(logo, ascii_only), *motto)]
        hint = [centre(line, size.width) for line in self.preamble()]
        hint[:0] = to_height([], 2 - len(hint))
        menu = self.menu(size.height - len(lines) - len(hint))
        lines += in_middle(menu, Size(size.width, len(menu))) + hint
        land = logos.draw(scenery(), ascii_only)
        if (room := size.height - len(lines)) >= len(land) - len(hint):  # the hint may stand in the sky
            lines += [centre(line, size.width) for line in land[-room:]]
        return to_height([], (size.height - len(lines)) // 2) + lines
