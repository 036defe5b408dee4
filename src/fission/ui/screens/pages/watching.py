"""Shows a replay."""

from collections.abc import Sequence

from fission.session.events import Typed
from fission.session.replays import Replay
from fission.session.session import Session
from fission.ui.controls.actions import Action, Input
from fission.ui.screens.drawing import Line, Size
from fission.ui.screens.hints import Hint
from fission.ui.screens.modes import PANELS, panel_for
from fission.ui.screens.shell import Page, Shell
from fission.ui.text.i18n import _
from fission.ui.text.narration import NARRATOR, closing_of

_FRAME = 1 / 30
_SPEEDS = (1, 2, 4, 8, 16, 32)


class ReplayPage(Page):
    def __init__(self, shell: Shell, replay: Replay) -> None:
        super().__init__(shell)
        shell.replaying = True
        self._replay = replay
        self._steps = replay.steps()
        self._session = Session(replay.setup, replay.game)  # only ever told what happened, so never saved
        self._session.begin(NARRATOR)
        self._speed = 0
        self._paused = self._finished = False

    @property
    def interval(self) -> float | None:
        return None if self._paused or self._finished else max(_FRAME, self._pace / _SPEEDS[self._speed])

    @property
    def _pace(self) -> float:
        game = self._replay.game
        return PANELS[game.mode].replay_seconds(game)

    def tick(self) -> None:
        for _step in range(max(1, round(_FRAME * _SPEEDS[self._speed] / self._pace))):
            self._step()

    def _step(self) -> None:
        """Play the next command. Raises `BadInput` where the replay stops matching."""
        step = next(self._steps, None)
        self._finished = step is None
        self._session.game = self._replay.game
        if step:
            if PANELS[self._replay.game.mode].takes_text:
                self._session.log.tell([Typed(step[0])])
            self._session.log.tell(step[1])

    def hints(self) -> Sequence[Hint]:
        replay, leave = self._replay, self.shell.hint(Action.QUIT, _("quit"))
        if self._finished:
            ending = closing_of(replay.game).headline if replay.game.outcome else ""
            return [Hint(_("End of the replay."), ending), leave]
        return [
            Hint(f"{replay.played}/{replay.length}", f"x{_SPEEDS[self._speed]}"),
            Hint(_("Space"), _("play") if self._paused else _("pause"), Action.CONFIRM),
            Hint(_("Right"), _("step"), Action.EAST),
            Hint(_("Up/Down"), _("speed"), Action.NORTH),
            leave,
        ]

    def act(self, action: Input) -> None:
        if action in (Action.QUIT, Action.BACK):
            self.shell.pop()
        elif action is Action.CONFIRM:
            self._paused = not self._paused
        elif action is Action.EAST:
            self._paused = True
            self._step()
        elif action in (Action.NORTH, Action.SOUTH):
            self._speed = max(0, min(len(_SPEEDS) - 1, self._speed + (1 if action is Action.NORTH else -1)))

    def draw(self, size: Size) -> list[Line]:
        panel = panel_for(self._replay.game)(self.shell, self._session)
        panel.watch()
        return panel.draw(size)
