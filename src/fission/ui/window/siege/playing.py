"""A siege being played: its clock, its keys and its mouse."""

from collections import deque
from collections.abc import Callable
from functools import partial
from math import ceil

import pygame

from fission.core.problems import BadInput
from fission.session.events import Trouble
from fission.session.session import Session
from fission.siege.events import Breached, FullCombo
from fission.ui.audio.jukebox import Jukebox, jukebox
from fission.ui.audio.song_clock import SongClock
from fission.ui.audio.volumes import Volumes
from fission.ui.present.siege import siege_of
from fission.ui.present.siege.field import FieldPresenter
from fission.ui.present.siege.lanes import LanesPresenter
from fission.ui.text.i18n import _, explain
from fission.ui.text.narration import narrate
from fission.ui.window.canvas import GOLD, Canvas
from fission.ui.window.keys import labels
from fission.ui.window.menus import Menu, MenuItem
from fission.ui.window.siege import dashboard, field, lanes
from fission.ui.window.siege.drumming import DrummingScreen
from fission.ui.window.siege.settings import siege_settings
from fission.ui.window.window import Key, Window

#: The seconds that are counted down after a pause, and those of silence before the song.
COUNTDOWN, LEAD_IN = 3, 2
_AFTERMATH, _NOTICE = 1.2, 3
_SURGE_KEY = "space"


class SiegeScreen(DrummingScreen):
    def __init__(
        self,
        window: Window,
        session: Session,
        ended: Callable[["SiegeScreen"], None],
        restart: Callable[[], None] | None,
        *,
        teaches: bool = False,
    ) -> None:
        """`ended` is called when the game is over or the players leave it. `teaches` shows tips."""
        super().__init__(window)
        self.session = session
        self.game = game = siege_of(session)
        self.restart = restart
        self._ended, self._teaches = ended, teaches
        self._field = FieldPresenter(game, self._do, by_mouse=True, teaches=teaches)
        self._rhythm = LanesPresenter(game, self._do)
        self._is_wide = self._rhythm.drumming and not self._field.view().building
        self.lanes = lanes.Lanes(self._rhythm, lanes.WIDE if self._is_wide else lanes.SHARED)
        self._painter = field.FieldPainter(self._field.view())
        #: Whether the screen that follows takes the music over.
        self.plays_on = False
        self._frames: deque[float] = deque(maxlen=60)
        self._message = (0.0, "")
        self._music = self._load_music()
        self._beat = 0
        start = self._rhythm.time_ms + self.offset - 1000 * LEAD_IN * bool(game.opening)
        self.clock = SongClock(window.clock, self._music, start)
        self._resumes = window.clock() + COUNTDOWN * (not game.opening)
        #: When the last moment of a finished game has been shown.
        self._leaves: float | None = None

    def _load_music(self) -> Jukebox | None:
        try:
            return jukebox(self.session.setup.music(self.session.game), self._values.volume)
        except BadInput as error:
            self._message = (self.window.clock() + _NOTICE, explain(error.problems[0]))
            return None

    def idle(self) -> None:
        self.session.idle()

    def close(self) -> None:
        if not self.plays_on:
            super().close()

    # Time

    def tick(self) -> bool:
        now = self.window.clock()
        self._frames.append(now)
        if self._resumes is not None and now >= self._resumes:
            self._resumes = None
            self.clock.resume()
            self._rhythm.let_go(self._down)
        self.clock.update()
        if self.game.outcome:
            self._leaves = self._leaves or now + _AFTERMATH
            if now >= self._leaves:
                self._ended(self)
        elif self._rhythm.advance_to(self._song_ms()):
            self._keep_the_beat()
        return True

    def _keep_the_beat(self) -> None:
        """Beats go on after the song, and towers with them, so they must still be heard."""
        beat, self._beat = self._beat, self._rhythm.beat
        if beat != self._beat and not (self._music and self._music.played_ms() is not None):
            self._speaker.blip(110 if self._beat % 4 else 165, 0.09, 1)

    def _do(self, command: str) -> None:
        accepted, events = self.session.do(command)
        self._notice(events)
        for happened in events:
            self._painter.effects.notice(happened, self._rhythm.time_ms)
            if not accepted or isinstance(happened, Breached | FullCombo | Trouble):
                self._message = (self.window.clock() + _NOTICE, narrate(happened))

    # Input

    def press(self, key: Key) -> None:
        if self._stroke(key, "press"):
            return
        if key.place in self._values.tower_keys:
            view, place = self._field.view(), self._values.tower_keys.index(key.place)
            if view.fork and place < len(view.fork.options):
                self._field.act(view.fork.options[place].action)
            elif place < len(view.shop):
                self._choose(view.shop[place].kind)
        elif key.name == _SURGE_KEY:
            self._point(self.window.mouse)
            self._field.act("surge")
        elif key.name == "escape":
            self._pause()
        elif key.name in ("`", "f5") and self.restart:
            self.restart()

    def _point(self, at: tuple[int, int]) -> None:
        cell = field.cell_at(at)
        self._field.act(f"point {cell.x} {cell.y}" if cell else "point")

    def _choose(self, kind: str) -> None:
        view = self._field.view()
        self._field.act(f"choose {kind}" if view.building and kind != view.chosen else "choose")

    def scroll(self, rows: int) -> None:
        view = self._field.view()
        kinds = [offer.kind for offer in view.shop]
        self._choose(kinds[(kinds.index(view.chosen) + rows) % len(kinds) if view.chosen else 0])

    def click(self, at: tuple[int, int], button: int) -> None:
        self._point(at)
        own = {pygame.BUTTON_RIGHT: "dismiss", pygame.BUTTON_MIDDLE: "surge"}
        self._field.act(own.get(button, "confirm"))

    def blur(self) -> None:
        self._pause()

    def _pause(self) -> None:
        if self.game.outcome:
            return
        self.clock.pause()
        self._down.clear()
        entries = [
            MenuItem(_("Continue"), self.window.pop),
            *([MenuItem(_("Try again"), self.restart)] if self.restart else []),
            MenuItem(_("Settings"), lambda: self.window.push(siege_settings(self.window, calibrates=False))),
            MenuItem(_("Quit"), partial(self._ended, self)),
        ]
        self.window.push(Menu(self.window, _("Paused"), lambda: entries))

    def reveal(self) -> None:
        self._resumes = self.window.clock() + COUNTDOWN
        self._speaker.set_volume(Volumes(self._values.volume))
        if self._music:
            self._music.set_volume(self._values.volume)

    # Output

    def draw(self, canvas: Canvas) -> None:
        self._point(canvas.mouse)
        view, now = self._field.view(), self.window.clock()
        self.window.poll()
        afterwards = round(1000 * (now - self._leaves + _AFTERMATH)) if self._leaves else 0
        self._painter.draw(canvas, view, self.window.poll, afterwards)
        self.window.poll()
        dashboard.draw_next_wave(canvas, view)
        dashboard.draw_gauges(canvas, view, partial(self._field.act, "arm"))
        first = _("Pick a tower with {keys} or the wheel, and click beside the road to build it.")
        advice = view.tip if view.towers else first.format(keys=labels(self._values.tower_keys))
        if text := self._message[1] if now < self._message[0] else view.building and advice:
            dashboard.draw_advice(canvas, text)
        self.window.poll()
        area = self.lanes.area
        if self._is_wide:
            field.shrink(canvas, area.right, self.window.poll)
        self._draw_lanes(canvas)
        rate = (len(self._frames) - 1) / (self._frames[-1] - self._frames[0] or 1) if self._frames else 0
        dashboard.draw_score(canvas, view, area, rate)
        if not self._is_wide:
            dashboard.draw_shop(canvas, view, self._values.tower_keys, self._choose)
        if self._resumes is not None and self._resumes > now:
            canvas.text(str(ceil(self._resumes - now)), (area.right + 90, 480), 120, GOLD, "center")
        if self._teaches and (tip := self._rhythm.tip(labels(self._values.lane_keys))):
            dashboard.draw_drummers_tip(canvas, tip, area)
        if view.fork:
            field.draw_fork(canvas, view.fork, self._values.tower_keys, self._field.act)
