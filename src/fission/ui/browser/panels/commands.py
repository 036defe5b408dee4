"""Shows any game as its log and a list of its commands."""

from msgspec import Struct

from fission.ui.browser.panels.panel import Panel
from fission.ui.browser.remarks import Remark, remarks
from fission.ui.present.presenter import Option


class CommandsView(Struct, frozen=True):
    said: list[Remark]
    options: list[Option]


class CommandsPanel(Panel):
    KIND = "commands"

    def view(self) -> CommandsView:
        said = [each for turn in list(self.session.log.turns)[-3:] for each in remarks(turn)]
        return CommandsView(said, [Option(each, each) for each in self.session.game.commands()])

    def act(self, action: str) -> None:
        self.do(action)
