"""A game being played: the panel of its current mode, and what all modes share."""

from collections.abc import Callable, Sequence
from functools import partial

from fission.core.game import can_retry
from fission.scores.results import results_of
from fission.storage.replays import BACK, RETRY
from fission.storage.rulesets import load_rules
from fission.storage.saves import LONGEST_NAME
from fission.storage.sitting import Sitting
from fission.story.game import Story
from fission.ui.common.farewell import farewell
from fission.ui.common.i18n import _
from fission.ui.common.keys import ACTIONS
from fission.ui.common.narration import narrate
from fission.ui.common.play import QUICKSAVE, Play, trouble
from fission.ui.common.tips import offer_tip
from fission.ui.terminal import logos
from fission.ui.terminal.adventure import AdventurePanel
from fission.ui.terminal.cave import CavePanel
from fission.ui.terminal.drawing import Line, Size, in_middle
from fission.ui.terminal.dungeon.panel import DungeonPanel
from fission.ui.terminal.menu import Entry
from fission.ui.terminal.pages import reader
from fission.ui.terminal.pages.chart import ChartPage
from fission.ui.terminal.pages.closing import ClosingPage
from fission.ui.terminal.pages.dialogs import Prompt, Question, show_problems
from fission.ui.terminal.pages.journal import journal
from fission.ui.terminal.pages.saves import LoadPage
from fission.ui.terminal.pages.scores import ask_name
from fission.ui.terminal.pages.settings import SettingsPage
from fission.ui.terminal.pages.siege_setting import SiegeSettingPage
from fission.ui.terminal.panel import Panel
from fission.ui.terminal.shell import Hint, Page, Shell
from fission.ui.terminal.siege import SiegePanel
from fission.ui.terminal.story import StoryPanel
from fission.ui.terminal.wasteland.panel import TOP, WastelandPanel, main_height

PANELS: dict[str, Callable[[Shell, Play], Panel]] = {
    "story": StoryPanel,
    "wasteland": WastelandPanel,
    "dungeon": DungeonPanel,
    "siege": SiegePanel,
    "cave": CavePanel,
    "adventure": AdventurePanel,
}
_LOGOS = {"ambush": "fight", "challenge": "fight", "set_upon": "fight", "victory": "win"}
_LOGO_SECONDS = 0.7
_MOST_WARNINGS = 3


def play(shell: Shell, sitting: Sitting) -> None:
    page = PlayPage(shell, sitting)
    shell.push(page)
    page.follow_game()


class PlayPage(Page):
    def __init__(self, shell: Shell, sitting: Sitting) -> None:
        super().__init__(shell)
        self._depth = len(shell.pages)
        self._play = Play(sitting)
        self._play.begin()
        for warning in sitting.warnings()[:_MOST_WARNINGS]:
            self._play.add(trouble(warning))
        offer_tip(self._play, shell.settings, shell.keys.labels())
        self._showing = self._play.active
        self._panel = PANELS[sitting.game.mode](shell, self._play)
        self._seen = self._play.latest
        self._logo: str | None = None
        self._placed: object = None  # the siege for which a window has been offered
        self._last_action = ""
        self._save_name = QUICKSAVE

    def follow_game(self) -> None:
        """After anything that may have run a command: change panel, flash a logo, or close."""
        game, latest = self._play.game, self._play.latest
        if latest is not self._seen and self.shell.settings.values.animations:
            self._logo = next((_LOGOS[each.type] for each in latest if each.type in _LOGOS), None)
        self._seen = latest
        if self._play.quitting:
            self._play.latest = []
            self._quit()
            return
        if self._panel.lingering:
            return
        if game.mode == "siege" and not game.outcome and self._play.active is not self._placed:
            self._placed = self._play.active
            if self._play.journey and self.shell.has_display:
                self.shell.push(SiegeSettingPage(self.shell, self._play))
        if game.outcome:
            self._logo = None
            self.shell.push(ClosingPage(self.shell, game, self._closing_offers()))
        elif self._play.active is not self._showing:
            self._showing = self._play.active
            self._panel.close()
            self._panel = PANELS[game.mode](self.shell, self._play)

    def reveal(self) -> None:
        self._panel.reveal()
        fought_in_a_window = self._showing is self._placed and self._play.active is not self._showing
        if fought_in_a_window:
            self.follow_game()

    def close(self) -> None:
        self._panel.close()
        self._play.sitting.close()
        self.shell.farewells = farewell(self._play.sitting)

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
        hint = self.shell.hint
        shared = [
            hint("history", _("log")),
            hint("save", _("save")),
            hint("manual", _("manual")),
            hint("quit", _("quit")),
        ]
        return [*self._panel.hints(), *([] if self._panel.absorbed else shared)]

    def press(self, key: str) -> None:
        if not self._panel.takes_text:
            super().press(key)
        elif key == "escape":
            self._open_menu()
        else:
            self._panel.press(key)
            self.follow_game()

    def paste(self, text: str) -> None:
        self._panel.paste(text)

    def _open_menu(self) -> None:
        offers = [
            Entry(_(ACTIONS[action][1]), partial(self._choose, action), key=self.shell.keys.keys[action])
            for action in ("save", "history", "manual", "settings", "quit")
        ]
        self.shell.push(Question(self.shell, _("Menu"), [], offers))

    def _choose(self, action: str) -> None:
        self._act_shared(action)

    def act(self, action: str) -> None:
        if action == "menu":
            self._open_menu()
            return
        # The key that walked into a fight is often still held. Any other acts at once.
        if self._logo == "fight" and action == self._last_action:
            return
        self._logo, self._last_action = None, action
        if self._panel.absorbed or not self._act_shared(action):
            self._panel.act(action)
            self.follow_game()

    def click(self, x: int, y: int) -> None:
        if self._logo:
            self._logo = None
        else:
            self._panel.click(x, y)
            self.follow_game()

    def scroll(self, rows: int) -> None:
        if self._panel.absorbed:
            self._panel.scroll(rows)
        elif rows < 0:
            self._act_shared("history")

    def _act_shared(self, action: str) -> bool:
        shell, journey = self.shell, self._play.journey
        match action:
            case "history":
                shell.push(reader.history(shell, self._play.sitting))
            case "manual":
                rules, own = journey.wasteland.rules if journey else load_rules(), self._panel.chapters()
                shell.push(reader.mode_manual(shell, own) if own else reader.manual(shell, rules))
            case "journal" if journey:
                shell.push(journal(shell, journey))
            case "chart" if journey:
                shell.push(ChartPage(shell, journey.wasteland))
            case "scan" if not journey and self._play.game.mode == "story":  # as on the title screen
                shell.push(LoadPage(shell, self._replace))
            case "settings":
                shell.push(SettingsPage(shell))
            case "save":
                question = _("Save under what name? An older save of that name is kept as its previous copy.")
                shell.push(Prompt(shell, _("Save"), question, self._save, self._save_name, LONGEST_NAME))
            case "quit":
                self._quit()
            case _:
                return False
        return True

    def _save(self, name: str) -> str | None:
        accepted, events = self._play.save(name)
        self._save_name = name if accepted else self._save_name
        return None if accepted else narrate(events[0])

    def _quit(self) -> None:
        sitting = self._play.sitting
        sitting.autosave()
        if sitting.troubles:
            show_problems(
                self.shell, [sitting.troubles.pop()], [Entry(_("Quit without saving"), self._leave)]
            )
        else:
            self._leave()

    def _leave(self) -> None:
        self.shell.unwind(self._depth)

    # When the game is over

    def _closing_offers(self) -> list[Entry]:
        shell, journey = self.shell, self._play.journey
        again = _("Retry from the last scene") if journey else _("Try again")
        offers = [Entry(again, self._retry, key="r")] if can_retry(self._play.game) else []
        if journey and journey.wasteland.outcome:
            offers.append(
                Entry(_("Load a save"), lambda: shell.push(LoadPage(shell, self._replace)), key="l")
            )
        if isinstance(self._play.game, Story) and self._play.game.can_step_back:
            offers.append(Entry(_("Step back"), partial(self._retry, BACK), key="b"))
        if results_of(self._play.sitting.setup, self._play.game):
            offers.insert(
                0,
                Entry(
                    _("Enter a name on the scoreboards"),
                    partial(ask_name, shell, self._play.sitting),
                    key="n",
                ),
            )
        offers.append(
            Entry(_("Read the log"), lambda: shell.push(reader.history(shell, self._play.sitting)), key="h")
        )
        return [*offers, Entry(_("Title screen") if self._depth else _("Quit"), self._leave, key="q")]

    def _retry(self, command: str = RETRY) -> None:
        self._play.do(command)
        self.shell.pop()
        self.follow_game()

    def _replace(self, sitting: Sitting) -> None:
        sitting.watching = self._play.watching
        self._leave()
        play(self.shell, sitting)

    # Output

    def draw(self, size: Size) -> list[Line]:
        lines = self._panel.draw(size)
        if self._logo:
            height = main_height(size)
            logo = logos.draw(logos.pixels(self._logo), self.shell.glyphs.ascii)
            lines[TOP : TOP + height] = in_middle(logo, Size(size.width, height))
        return lines
