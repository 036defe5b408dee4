"""Shows a replay."""

from collections.abc import Sequence

from fission.storage.replays import Replay
from fission.storage.sitting import Sitting
from fission.ui.common.closing import closing_of
from fission.ui.common.i18n import _
from fission.ui.common.play import Play
from fission.ui.terminal.drawing import Line, Size
from fission.ui.terminal.pages.playing import PANELS
from fission.ui.terminal.shell import Hint, Page, Shell

_FRAME = 1 / 30
_SPEEDS = (1, 2, 4, 8, 16, 32)
#: Seconds to a command, at the lowest speed.
_PACE = {"story": 1.6, "wasteland": 0.4, "dungeon": 0.06, "adventure": 1.6, "cave": 0.06, "siege": 0.03}


class ReplayPage(Page):
    def __init__(self, shell: Shell, replay: Replay) -> None:
        super().__init__(shell)
        shell.has_devices = False
        self._replay = replay
        self._steps = replay.steps()
        self._play = Play(Sitting(replay.setup, replay.game))  # only ever told what happened, so never saved
        self._play.begin()
        self._speed = 0
        self._paused = self._finished = False

    @property
    def interval(self) -> float | None:
        return None if self._paused or self._finished else max(_FRAME, self._pace / _SPEEDS[self._speed])

    @property
    def _pace(self) -> float:
        game = self._replay.game
        return _PACE["story" if game.mode == "dungeon" and "next" in game.commands() else game.mode]

    def tick(self) -> None:
        for _step in range(max(1, round(_FRAME * _SPEEDS[self._speed] / self._pace))):
            self._step()

    def _step(self) -> None:
        """Raises `BadInput` where the replay stops matching."""
        step = next(self._steps, None)
        self._finished = step is None
        self._play.sitting.game = self._replay.game
        if step:
            if self._replay.game.mode == "adventure":
                self._play.echo(step[0])
            self._play.tell(step[1])

    def hints(self) -> Sequence[Hint]:
        replay, leave = self._replay, self.shell.hint("quit", _("quit"))
        if self._finished:
            ending = closing_of(replay.game).headline if replay.game.outcome else ""
            return [Hint(_("End of the replay."), ending), leave]
        return [
            Hint(f"{replay.played}/{replay.length}", f"x{_SPEEDS[self._speed]}"),
            Hint(_("Space"), _("play") if self._paused else _("pause"), "confirm"),
            Hint(_("Right"), _("step"), "east"),
            Hint(_("Up/Down"), _("speed"), "north"),
            leave,
        ]

    def act(self, action: str) -> None:
        if action in ("quit", "back"):
            self.shell.pop()
        elif action == "confirm":
            self._paused = not self._paused
        elif action == "east":
            self._paused = True
            self._step()
        elif action in ("north", "south"):
            self._speed = max(0, min(len(_SPEEDS) - 1, self._speed + (1 if action == "north" else -1)))

    def draw(self, size: Size) -> list[Line]:
        panel = PANELS[self._replay.game.mode](self.shell, self._play)
        panel.watch()
        return panel.draw(size)
