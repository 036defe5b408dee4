"""Practice: one section of a song, over and over, at a slower rate and with no enemies."""

from functools import partial

import pygame

from fission.core.problems import BadInput
from fission.session.session import Session
from fission.siege import practice
from fission.siege.defence import TICK
from fission.siege.game import Siege
from fission.siege.rules import REACH
from fission.ui.audio.excerpts import Recording
from fission.ui.audio.jukebox import Jukebox, file_of
from fission.ui.audio.song_clock import SongClock
from fission.ui.audio.speaker import Speaker
from fission.ui.text.i18n import _, explain
from fission.ui.text.siege_words import accuracy, minutes, name_of
from fission.ui.window.canvas import DIM, GOLD, GREEN, INK, NIGHT, RED, Canvas
from fission.ui.window.siege import lanes, sounds
from fission.ui.window.siege.playing import FRAME
from fission.ui.window.siege.timing import PLOT_COLOUR, draw_histogram
from fission.ui.window.window import Key, Screen, Window

RATES = range(50, 101, 10)
_SECTIONS, _HISTOGRAM = pygame.Rect(400, 190, 1120, 110), pygame.Rect(400, 480, 560, 230)
_LOOPS_SHOWN = 6


class Practice(Screen):
    def __init__(self, window: Window, session: Session) -> None:
        """It takes the stage and the music of the session, and leaves its game alone."""
        super().__init__(window)
        self._values = window.settings.values
        self._siege = session.running(Siege)
        self._sections = practice.sections(self._siege.stage.chart)
        self._section, self._rate = 0, 70
        self._speaker = Speaker(self._values.volume)
        self._recording: Recording | None = None
        self._complaint = ""
        try:
            if self._speaker.works and (music := session.setup.music(session.game)):
                self._recording = Recording(file_of(music))
        except BadInput as error:
            self._complaint = explain(error.problems[0])
        sounds.prepare(self._speaker)
        self._choose(0, 70)

    def _choose(self, section: int, rate: int) -> None:
        self._section = max(0, min(len(self._sections) - 1, section))
        self._rate = max(RATES[0], min(RATES[-1], rate))
        part = self._sections[self._section]
        excerpt = self._recording and self._recording.excerpt(
            part.start, min(part.end, part.start + 120_000), self._rate
        )
        self._music = Jukebox(excerpt, self._values.volume) if excerpt else None
        self._stage = practice.slowed(self._siege.stage, part, self._rate)
        self._length = (part.end - part.start) * 100 // self._rate
        #: The accuracy of each loop so far, and the errors of all their hits.
        self.loops: list[float] = []
        self._errors: list[int] = []
        self._start_loop()

    def _start_loop(self) -> None:
        self.game = type(self._siege)(self._stage, 0)
        self._lanes = lanes.Lanes(self.game)
        self._clock = SongClock(self.window.clock, self._music, 0)
        self._clock.resume()

    def close(self) -> None:
        self._clock.pause()

    @property
    def interval(self) -> float:
        return FRAME

    def _song_ms(self, at: float | None = None) -> float:
        return self._clock.ms(at) - self._values.offset_ms

    def tick(self) -> bool:
        self._clock.update()
        if (ms := int(self._song_ms()) // TICK * TICK - self.game.state.ms) > 0:
            self._do(f"advance {min(ms, 60_000)}")
        if self.game.state.ms >= self._length:
            self.loops.append(accuracy(self.game.state.rhythm))
            self._errors += [error for _time, error in self._lanes.errors]
            self._start_loop()
        return True

    def _do(self, command: str) -> None:
        for happened in self.game.apply(command):
            self._lanes.notice(happened)
            sounds.sound(self._speaker, happened, drumming=True)

    def _stroke(self, key: Key, verb: str) -> None:
        lane, ms = self._values.lane_keys.index(key.place), self._song_ms(key.at)
        (self._lanes.press if verb == "press" else self._lanes.release)(lane, ms)
        if ms >= self.game.state.ms - REACH:
            self._do(f"{verb} {lane} {max(self.game.state.ms, round(ms))}")

    def press(self, key: Key) -> None:
        moves = {"left": (-1, 0), "right": (1, 0), "up": (0, RATES.step), "down": (0, -RATES.step)}
        if key.place in self._values.lane_keys:
            self._stroke(key, "press")
        elif key.name in moves:
            self._choose(self._section + moves[key.name][0], self._rate + moves[key.name][1])
        elif key.name == "escape":
            self.window.pop()

    def release(self, key: Key) -> None:
        if key.place in self._values.lane_keys:
            self._stroke(key, "release")

    def draw(self, canvas: Canvas) -> None:
        canvas.surface.fill(NIGHT)
        self._lanes.draw(canvas, self._song_ms(), self._values.scroll_speed, self._values.lane_keys)
        self.window.poll()
        canvas.text(_("Practice"), (400, 30), 48, GOLD)
        canvas.text(name_of(self._siege.stage.title), (400, 100), 26, DIM)
        canvas.button((1320, 40, 200, 52), _("Back"), self.window.pop)
        self._draw_sections(canvas)
        canvas.text(_("Rate (Up, Down)"), (400, 380), 24, DIM, "midleft")
        for index, rate in enumerate(RATES):
            choose = partial(self._choose, self._section, rate)
            canvas.button(
                (620 + 120 * index, 354, 110, 52), f"{rate}%", choose, lit=rate == self._rate, size=24
            )
        self.window.poll()
        draw_histogram(canvas, _HISTOGRAM, [*self._errors, *(error for _time, error in self._lanes.errors)])
        loops = [*self.loops, accuracy(self.game.state.rhythm)]
        for row, (number, percent) in enumerate(list(enumerate(loops, 1))[-_LOOPS_SHOWN:]):
            ink = INK if number == len(loops) else GREEN if percent >= 95 else DIM
            canvas.text(_("Loop {number}").format(number=number), (1040, 476 + 40 * row), 26, ink)
            canvas.text(f"{percent:.1f}%", (1340, 476 + 40 * row), 26, ink, "topright")
        canvas.paragraph(self._complaint, 770, 22, RED, 1100, 960)

    def _draw_sections(self, canvas: Canvas) -> None:
        """Each is as tall as it has notes. Of a long song, those around the chosen one show."""
        part, first = self._sections[self._section], max(0, min(self._section - 20, len(self._sections) - 40))
        shown = list(enumerate(self._sections))[first : first + 40]
        width, most = _SECTIONS.width // len(shown), max(len(each.notes) for _index, each in shown)
        title = _("Section {number} of {count}, from {time} (Left, Right)")
        place = {
            "number": self._section + 1,
            "count": len(self._sections),
            "time": minutes(part.notes[0].time),
        }
        canvas.text(title.format(**place), (_SECTIONS.left, _SECTIONS.top - 40), 24, DIM)
        for index, section in shown:
            box = pygame.Rect(_SECTIONS.x + width * (index - first), _SECTIONS.y, width - 4, _SECTIONS.height)
            hovered = canvas.hotspot(box, partial(self._choose, index, self._rate))
            height = max(3, box.height * len(section.notes) // most)
            canvas.surface.fill(PLOT_COLOUR, box)
            ink = GOLD if index == self._section else DIM if hovered else "#5a584c"
            canvas.surface.fill(ink, (box.x, box.bottom - height, box.width, height))
            if index == self._section:
                done = box.width * max(0, self.game.state.ms) // self._length
                canvas.surface.fill(INK, (box.x, box.bottom + 4, done, 5))
