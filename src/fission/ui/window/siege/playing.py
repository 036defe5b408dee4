"""A siege being played: its clock, its keys and its mouse."""

from collections import deque
from collections.abc import Callable
from functools import partial
from math import ceil

import pygame

from fission.core.problems import BadInput
from fission.siege.defence import TICK
from fission.siege.figures import REACH
from fission.siege.game import Siege
from fission.storage.setups import music_of
from fission.ui.common.audio import Speaker
from fission.ui.common.i18n import _, explain
from fission.ui.common.jukebox import Jukebox, jukebox
from fission.ui.common.names import capital
from fission.ui.common.narration import narrate
from fission.ui.common.play import Play
from fission.ui.common.siege_words import accuracy, habit, name_of
from fission.ui.common.song_clock import SongClock
from fission.ui.window import fonts
from fission.ui.window.canvas import DIM, GOLD, HEIGHT, INK, RED, Canvas
from fission.ui.window.menus import Entry, Menu
from fission.ui.window.siege import field, lanes
from fission.ui.window.siege.settings import siege_settings
from fission.ui.window.siege.sprites import sprite
from fission.ui.window.window import Key, Screen, Window

FRAME = 1 / 120
#: The seconds that are counted down after a pause, and those of silence before the song.
COUNTDOWN, LEAD_IN = 3, 2
_AFTERMATH, _NOTICE = 1.2, 3


class SiegeScreen(Screen):
    def __init__(
        self,
        window: Window,
        play: Play,
        ended: Callable[["SiegeScreen"], None],
        restart: Callable[[], None] | None,
    ) -> None:
        """`ended` is called when the game is over or the players leave it."""
        super().__init__(window)
        self.play = play
        self.game = game = play.running(Siege)
        self.restart = restart
        self.lanes, self._field = lanes.Lanes(game), field.Field(game)
        self._ended = ended
        self._values = window.settings.values
        self._speaker = Speaker(self._values.volume)
        self._tower: str | None = None
        self._frames: deque[float] = deque(maxlen=60)
        self._notice = (0.0, "")
        self._music = self._load_music()
        self._offset = self._values.offset_ms
        self._beat = 0
        self._down: set[int] = set()
        self.clock = SongClock(
            window.clock, self._music, game.state.ms + self._offset - 1000 * LEAD_IN * bool(game.opening)
        )
        #: When the countdown ends, and when the last moment of a finished game has been shown.
        self._resumes: float | None = window.clock() + COUNTDOWN * (not game.opening)
        self._leaves: float | None = None

    def _load_music(self) -> Jukebox | None:
        try:
            return jukebox(music_of(self.play.sitting.setup, self.play.game), self._values.volume)
        except BadInput as error:
            self._notice = (self.window.clock() + _NOTICE, explain(error.problems[0]))
            return None

    def close(self) -> None:
        self.clock.pause()

    # Time

    @property
    def interval(self) -> float:
        return FRAME

    def _song_ms(self, at: float | None = None) -> float:
        return self.clock.ms(at) - self._offset

    def tick(self) -> bool:
        now, state = self.window.clock(), self.game.state
        self._frames.append(now)
        if self._resumes is not None and now >= self._resumes:
            self._resumes = None
            self.clock.resume()
            for lane in range(len(self._values.lane_keys)):
                if (
                    state.rhythm.held[lane] is not None
                    and lane not in self._down
                    and "rhythm" not in state.computer
                ):
                    self._do(f"release {lane} {state.ms}")
        self.clock.update()
        if self.game.outcome:
            self._leaves = self._leaves or now + _AFTERMATH
            if now >= self._leaves:
                self._ended(self)
        elif (ms := int(self._song_ms()) // TICK * TICK - state.ms) > 0:
            self._do(f"advance {min(ms, 60_000)}")
            self._keep_the_beat()
        return True

    def _keep_the_beat(self) -> None:
        """Beats go on after the song, and towers with them, so they must still be heard."""
        beat, self._beat = self._beat, self.game.stage.chart.beats_at(self.game.state.ms)
        if beat != self._beat and not (self._music and self._music.played_ms() is not None):
            self._speaker.blip(110 if self._beat % 4 else 165, 0.09, 1)

    def _do(self, command: str) -> None:
        accepted, events = self.play.do(command)
        for happened in events:
            self.lanes.notice(happened)
            self._field.notice(happened)
            if happened.type in ("breached", "built"):
                self._speaker.blip(*((98, 0.4, 1) if happened.type == "breached" else (392, 0.08, 0.6)))
            if not accepted or happened.type in ("breached", "full_combo", "trouble"):
                self._notice = (self.window.clock() + _NOTICE, narrate(happened))

    # Input

    def _stroke(self, key: Key, verb: str) -> None:
        """Only the key's own time counts, so the frame rate cannot change a judgement."""
        lane, ms, state = self._values.lane_keys.index(key.place), self._song_ms(key.at), self.game.state
        (self._down.add if verb == "press" else self._down.discard)(lane)
        if "rhythm" not in state.computer:
            (self.lanes.press if verb == "press" else self.lanes.release)(lane, ms)
            if self._resumes is None and not self.game.outcome and ms >= state.ms - REACH:
                self._do(f"{verb} {lane} {max(state.ms, round(ms))}")
            if verb == "press":
                self._speaker.blip(1760, 0.02, 0.25)

    def press(self, key: Key) -> None:
        towers = dict(zip(self._values.tower_keys, self.game.stage.towers, strict=False))
        if key.place in self._values.lane_keys:
            self._stroke(key, "press")
        elif key.place in towers:
            self._choose(towers[key.place])
        elif key.name == "escape":
            self._pause()
        elif key.name in ("`", "f5") and self.restart:
            self.restart()

    def release(self, key: Key) -> None:
        if key.place in self._values.lane_keys:
            self._stroke(key, "release")

    def _choose(self, tower: str) -> None:
        self._tower = None if tower == self._tower or "defence" in self.game.state.computer else tower

    def scroll(self, rows: int) -> None:
        kinds = list(self.game.stage.towers)
        self._choose(kinds[(kinds.index(self._tower) + rows) % len(kinds) if self._tower else 0])

    def click(self, at: tuple[int, int], button: int) -> None:
        cell = self._field.cell_at(at)
        if button == pygame.BUTTON_RIGHT and cell in self.game.defence.towers:
            self._do("sell {} {}".format(*cell or ()))
        elif button == pygame.BUTTON_RIGHT:
            self._tower = None
        elif cell and self._tower:
            self._do(f"build {self._tower} {cell.x} {cell.y}")

    def blur(self) -> None:
        self._pause()

    def _pause(self) -> None:
        if self.game.outcome:
            return
        self.clock.pause()
        self._down.clear()
        entries = [
            Entry(_("Continue"), self.window.pop),
            *([Entry(_("Try again"), self.restart)] if self.restart else []),
            Entry(_("Settings"), lambda: self.window.push(siege_settings(self.window, calibrates=False))),
            Entry(_("Quit"), partial(self._ended, self)),
        ]
        self.window.push(Menu(self.window, _("Paused"), lambda: entries))

    def reveal(self) -> None:
        self._resumes = self.window.clock() + COUNTDOWN
        self._speaker.set_volume(self._values.volume)
        if self._music:
            self._music.set_volume(self._values.volume)

    # Output

    def draw(self, canvas: Canvas) -> None:
        state, now = self.game.state, self.window.clock()
        self._field.draw(canvas, self.window.poll)
        if "defence" not in state.computer:
            self._field.draw_plan(canvas, self._tower)
        self.window.poll()
        self.lanes.draw(canvas, self._song_ms(), self._values.scroll_speed, self._values.lane_keys)
        rate = (len(self._frames) - 1) / (self._frames[-1] - self._frames[0] or 1) if self._frames else 0
        canvas.surface.fill("#14161a", (0, 0, lanes.AREA.width, 40))
        canvas.text(f"{state.rhythm.score:07}", (8, 20), 24, anchor="midleft")
        canvas.text(f"{accuracy(state.rhythm):.1f}%", (176, 20), 22, anchor="center")
        canvas.text(f"{rate:.0f} fps", (312, 20), 16, DIM, "midright")
        progress = max(0, min(1, state.ms / max(1, self.game.stage.chart.last_ms)))
        canvas.surface.fill(GOLD, (0, 38, int(lanes.AREA.width * progress), 2))
        self._draw_shop(canvas)
        if self._resumes is not None and self._resumes > now:
            canvas.text(str(ceil(self._resumes - now)), (lanes.AREA.centerx, 420), 120, GOLD, "center")
        if text := self._notice[1] if now < self._notice[0] else self._advice():
            canvas.panel(
                (
                    field.AREA.centerx - fonts.width(text, 24) // 2 - 20,
                    HEIGHT - 58,
                    fonts.width(text, 24) + 40,
                    46,
                )
            )
            canvas.text(text, (field.AREA.centerx, HEIGHT - 36), 24, anchor="center")

    def _advice(self) -> str:
        if self.game.state.towers or "defence" in self.game.state.computer:
            return ""
        keys = " ".join(self._values.tower_keys).upper()
        return _("Pick a tower with {keys} or the wheel. Click to build it, and right-click to sell.").format(
            keys=keys
        )

    def _draw_shop(self, canvas: Canvas) -> None:
        state, top, towers = self.game.state, lanes.AREA.bottom, self.game.stage.towers
        canvas.surface.fill("#14161a", (0, top, lanes.AREA.width, HEIGHT - top))
        canvas.text(f"${state.money}", (10, top + 22), 30, GOLD, "midleft")
        canvas.text(f"♥ {state.lives}", (180, top + 22), 28, RED, "center")
        canvas.text(f"▶ {len(self.game.stage.spawns) - state.spawned}", (310, top + 22), 22, DIM, "midright")
        shown, first = self._tower, list(towers).index(self._tower) // 4 * 4 if self._tower else 0
        for index, (name, kind) in list(enumerate(towers.items()))[first : first + 4]:
            rect = pygame.Rect(3 + 79 * (index - first), top + 46, 76, 90)
            shown = name if canvas.hotspot(rect, partial(self._choose, name)) else shown
            pygame.draw.rect(
                canvas.surface, GOLD if name == self._tower else "#343a42", rect, 2, border_radius=8
            )
            canvas.surface.blit(sprite(name, 270, 56, "gun"), (rect.x + 10, rect.y + 6))
            canvas.text(
                "".join(self._values.tower_keys[index : index + 1]).upper()[:3],
                (rect.x + 6, rect.y + 2),
                16,
                DIM,
            )
            canvas.text(
                f"${kind.price}",
                (rect.centerx, rect.bottom - 16),
                20,
                INK if kind.price <= state.money else "#6b675a",
                "center",
            )
        if shown:
            canvas.text(
                f"{capital(name_of(shown))}: {habit(towers[shown])}"[:44],
                (lanes.AREA.centerx, HEIGHT - 16),
                15,
                INK,
                "center",
            )
