"""A game being played: the panel of its current mode, and what all modes share."""

from collections.abc import Sequence

from fission.core.events import Event
from fission.modes.wasteland.rulesets import load_rules
from fission.session.session import Session
from fission.ui.controls.actions import Action, Input
from fission.ui.present.accompaniment.presenter import Accompaniment
from fission.ui.present.menus.menu import Open, Play
from fission.ui.present.menus.playing import LEAVE, RESUME, ClosingMenu, Playing
from fission.ui.present.tips import offer_tip
from fission.ui.present.wasteland.guide import guide_of
from fission.ui.screens import logos
from fission.ui.screens.drawing import Line, Size, in_middle
from fission.ui.screens.hints import Hint
from fission.ui.screens.modes import panel_for
from fission.ui.screens.pages import reader
from fission.ui.screens.pages.chart import ChartPage
from fission.ui.screens.pages.closing import ClosingPage
from fission.ui.screens.pages.dialogs import follow
from fission.ui.screens.pages.journal import guide, journal
from fission.ui.screens.pages.scores import ask_name
from fission.ui.screens.shell import Page, Shell
from fission.ui.screens.wasteland.frame import TOP, main_height
from fission.ui.text.exit_message import exit_message
from fission.ui.text.narration import NARRATOR
from fission.ui.text.story_words import journal_of
from fission.wasteland.events import BattleOpened, Victory

_LOGO_SECONDS = 0.7
_MOST_WARNINGS = 3


def _logo_of(happened: Event) -> str | None:
    return "fight" if isinstance(happened, BattleOpened) else "win" if isinstance(happened, Victory) else None


def play(shell: Shell, session: Session) -> None:
    page = PlayPage(shell, session)
    shell.push(page)
    page.open()


class PlayPage(Page):
    def __init__(self, shell: Shell, session: Session) -> None:
        super().__init__(shell)
        self._depth = len(shell.pages)
        self.session = session
        self.session.begin(NARRATOR)
        session.log.add_problems(session.game.warnings[:_MOST_WARNINGS])
        offer_tip(self.session, shell.settings, shell.controls())
        self._showing = self.session.game.active
        self._panel = panel_for(session.game)(shell, self.session)
        self._seen = self.session.log.latest
        self._logo: str | None = None
        self._last_action: Input | None = None
        self._shared = Playing(shell, session)

    def open(self) -> None:
        self._panel.open()
        self.follow_game()

    def follow_game(self) -> None:
        """After anything that may have run a command: change panel, flash a logo, or close."""
        game, latest = self.session.game, self.session.log.latest
        if self._panel.lingering and not self.session.quitting:
            return
        if latest is not self._seen and self.shell.settings.values.animations:
            self._logo = next(filter(None, map(_logo_of, latest)), None)
        self._seen = latest
        if self.session.quitting:
            self.session.log.latest = []
            self._send("quit")
            return
        if self.session.at_title:
            self.leave()
        elif game.outcome:
            self._logo, self._showing = None, game.active
            menu = ClosingMenu(self.shell, self.session, has_title=bool(self._depth))
            self.shell.push(ClosingPage(self.shell, menu, self._go_to))
        elif game.active is not self._showing or type(self._panel) is not panel_for(game):
            self._change_panel()

    def _change_panel(self) -> None:
        self._showing = self.session.game.active
        self._panel.close()
        self._panel = panel_for(self.session.game)(self.shell, self.session)
        self._panel.open()

    def reveal(self) -> None:
        self._panel.reveal()
        if self.session.game.active is not self._showing:  # it went on in a window
            self.follow_game()

    def idle(self) -> None:
        self.session.idle()

    def autosave(self) -> None:
        self.session.autosave()

    def accompany(self, music: Accompaniment) -> bool:
        music.follow(self.session, self._panel.beat)
        return True

    def close(self) -> None:
        self._panel.close()
        self.session.close()
        self.shell.exit_messages = exit_message(self.session)

    # Input

    @property
    def interval(self) -> float | None:
        return _LOGO_SECONDS if self._logo else self._panel.interval

    def tick(self) -> None:
        if self._logo:
            self._logo = None
        else:
            self._panel.tick()
            self.follow_game()

    def hints(self) -> Sequence[Hint]:
        own = self._panel.hints()
        if self._panel.captures_keys:
            return own
        shared = [Action.HISTORY, Action.SAVE, Action.MANUAL, Action.QUIT]
        offered = self._shared.view().actions
        return [
            *own,
            *(self.shell.hint(each, offered[each.value].label) for each in shared if each.value in offered),
        ]

    def press(self, key: str) -> None:
        if not self._panel.takes_text:
            super().press(key)
        elif key == "escape":
            self._send("menu")
        else:
            self._panel.press(key)
            self.follow_game()

    def paste(self, text: str) -> None:
        self._panel.paste(text)

    def act(self, action: Input) -> None:
        if action is Action.MENU:
            self._send("menu")
            return
        # The key that walked into a fight is often still held. Any other acts at once.
        if self._logo == "fight" and action == self._last_action:
            return
        self._logo, self._last_action = None, action
        if self._panel.captures_keys or not self._act_shared(action):
            self._panel.act(action)
            self.follow_game()

    def click(self, x: int, y: int) -> None:
        if self._logo:
            self._logo = None
        else:
            self._panel.click(x, y)
            self.follow_game()

    def scroll(self, rows: int) -> None:
        if self._panel.captures_keys:
            self._panel.scroll(rows)
        elif rows < 0:
            self._act_shared(Action.HISTORY)

    def _act_shared(self, action: Input) -> bool:
        """Returns whether the action is one that all modes share."""
        name = action.value if isinstance(action, Action) else ""
        if action is Action.SCAN and self._panel.offers_load:  # as on the title screen
            name = "load"
        if offered := name in self._shared.view().actions:
            self._send(name)
        return offered

    def _send(self, action: str) -> None:
        follow(self.shell, self._shared.act(action), self._go_to)

    def _go_to(self, step: Play | Open) -> None:
        if isinstance(step, Play):
            if self.session.watching:
                step.session.watch()
            self.leave()
            play(self.shell, step.session)
        elif step == LEAVE:
            self.leave()
        elif step == RESUME:
            self.follow_game()
        else:
            self._show(step.screen)

    def _show(self, screen: str) -> None:
        shell, journey = self.shell, self.session.journey
        match screen:
            case "history":
                shell.push(reader.history(shell, self.session))
            case "manual":
                rules, own = journey.wasteland.rules if journey else load_rules(), self._panel.chapters()
                shell.push(reader.mode_manual(shell, own) if own else reader.manual(shell, rules))
            case "journal" if journey:
                shell.push(journal(shell, journal_of(journey.story)))
            case "guide" if journey:
                shell.push(guide(shell, guide_of(self.session)))
            case "chart" if journey:
                shell.push(ChartPage(shell, journey.wasteland))
            case "name":
                ask_name(shell, self.session)

    def leave(self) -> None:
        self.shell.unwind(self._depth)

    # Output

    def draw(self, size: Size) -> list[Line]:
        lines = self._panel.draw(size)
        if self._logo:
            height = main_height(size)
            logo = logos.draw(logos.pixels(self._logo), self.shell.glyphs.ascii)
            lines[TOP : TOP + height] = in_middle(logo, Size(size.width, height))
        return lines
