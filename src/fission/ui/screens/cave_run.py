"""Shows a bot's run, and at its end the fault that stopped it."""

from fission.session.replays import Replay
from fission.ui.screens import palette
from fission.ui.screens.drawing import Line, Size, indent, paragraph
from fission.ui.screens.pages.watching import ReplayPage
from fission.ui.screens.shell import Shell
from fission.ui.text.i18n import _

_MOST_ROWS = 6


class RunPage(ReplayPage):
    def __init__(self, shell: Shell, replay: Replay, fault: str | None) -> None:
        super().__init__(shell, replay)
        self._fault = fault

    def draw(self, size: Size) -> list[Line]:
        if not self._fault or self._replay.played < self._replay.length:
            return super().draw(size)
        told = _("Fault: {reason}").format(reason=self._fault)
        note = indent(paragraph(told, size.width - 2, palette.DANGER), 1)[:_MOST_ROWS]
        return [*super().draw(Size(size.width, size.height - len(note))), *note]
