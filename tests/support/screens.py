"""Drives the terminal's pages directly, without a terminal."""

from rich.cells import cell_len

from fission.modes.story.scripts import ScriptSource
from fission.modes.wasteland.setup import JourneySetup
from fission.session.session import Session
from fission.session.settings import SettingsFile
from fission.ui.screens.drawing import Size
from fission.ui.screens.pages.playing import play
from fission.ui.screens.pages.title import TitlePage
from fission.ui.screens.shell import Shell
from tests.support.builders import EMPTY, rules_with


class Screen:
    def __init__(self, size=(80, 24), **settings):
        self.size = Size(*size)
        self.shell = Shell(SettingsFile())
        quick = {"animations": False, "text_speed": "instant", "tiles": "unicode", "tips": False}
        quick["skip_unread"] = True
        for name, value in (quick | settings).items():
            setattr(self.shell.settings.values, name, value)

    def title(self):
        self.shell.push(TitlePage(self.shell, seed=1))
        return self

    def play(self, session):
        self.session = session
        play(self.shell, session)
        return self

    def journey(self, body="travel", rules=None, seed=1):
        source = ScriptSource("absent.txt", f"Plot_Start:\n{body}\n")
        return self.play(Session.new(JourneySetup(seed, source, rules or rules_with(map=EMPTY))))

    @property
    def state(self):
        return self.session.game.wasteland.state

    @property
    def rows(self):
        return ["".join(span.text for span in line) for line in self.shell.draw(self.size)]

    @property
    def text(self):
        return "\n".join(self.rows)

    def press(self, *keys):
        for key in keys:
            self.shell.draw(self.size)
            self.shell.press(key)
        return self.text

    def click(self, text):
        y, row = next((y, row) for y, row in enumerate(self.rows) if text in row)
        self.shell.click(cell_len(row[: row.index(text)]), y)
        return self.text

    def wait(self, ticks=1000):
        """Let time pass until the page stands still."""
        for _ in range(ticks):
            if self.shell.top and self.shell.top.interval:
                self.shell.top.tick()
        return self.text
