"""Practice: one section of a song, over and over, at a slower rate and with no enemies."""

from functools import partial

import pygame

from fission.core.problems import BadInput
from fission.session.session import Session
from fission.ui.audio.jukebox import Jukebox, Recording, file_of
from fission.ui.audio.song_clock import SongClock
from fission.ui.present.siege import siege_of
from fission.ui.present.siege.lanes import RATES, PracticePresenter
from fission.ui.present.siege.view import PracticeView
from fission.ui.text.i18n import _, explain
from fission.ui.window.canvas import DIM, GOLD, GREEN, INK, NIGHT, RED, Canvas
from fission.ui.window.siege import lanes
from fission.ui.window.siege.drumming import DrummingScreen
from fission.ui.window.siege.timing import PLOT_COLOUR, draw_histogram
from fission.ui.window.window import Key, Window

_SECTIONS, _HISTOGRAM = pygame.Rect(400, 190, 1120, 110), pygame.Rect(400, 480, 560, 230)
_LOOPS_SHOWN = 6
_MOVES = {"left": (-1, 0), "right": (1, 0), "up": (0, RATES.step), "down": (0, -RATES.step)}


class Practice(DrummingScreen):
    def __init__(self, window: Window, session: Session) -> None:
        """Practise the stage and the music of a session, whose own game is left alone."""
        super().__init__(window)
        self.presenter = PracticePresenter(siege_of(session), self._notice)
        self._recording: Recording | None = None
        self._complaint = ""
        try:
            if self._speaker.works and (music := session.setup.music(session.game)):
                self._recording = Recording(file_of(music))
        except BadInput as error:
            self._complaint = explain(error.problems[0])
        self._choose(self.presenter.section, self.presenter.rate)

    def _choose(self, section: int, rate: int) -> None:
        self.presenter.choose(section, rate)
        part, rate = self.presenter.part, self.presenter.rate
        end = min(part.end, part.start + 120_000)
        excerpt = self._recording and self._recording.excerpt(part.start, end, rate)
        self._music = Jukebox(excerpt, self._values.volume) if excerpt else None
        #: The errors of all the hits in earlier loops.
        self._errors: list[int] = []
        self._start_loop()

    def _start_loop(self) -> None:
        self.lanes = lanes.Lanes(self.presenter.lanes, lanes.WIDE.move_to(width=376))
        self.clock = SongClock(self.window.clock, self._music, 0)
        self.clock.resume()

    def tick(self) -> bool:
        self.clock.update()
        self.presenter.lanes.advance_to(self._song_ms())
        if self.presenter.loop_if_over():
            self._errors += [error for _time, error in self.lanes.errors]
            self._start_loop()
        return True

    def press(self, key: Key) -> None:
        if self._stroke(key, "press"):
            return
        if move := _MOVES.get(key.name):
            self._choose(self.presenter.section + move[0], self.presenter.rate + move[1])
        elif key.name == "escape":
            self.window.pop()

    def draw(self, canvas: Canvas) -> None:
        view = self.presenter.view()
        canvas.surface.fill(NIGHT)
        self._draw_lanes(canvas)
        canvas.text(_("Practice"), (400, 30), 48, GOLD)
        canvas.text(view.title, (400, 100), 26, DIM)
        canvas.button((1320, 40, 200, 52), _("Back"), self.window.pop)
        self._draw_sections(canvas, view)
        canvas.text(_("Rate (Up, Down)"), (400, 380), 24, DIM, "midleft")
        for index, rate in enumerate(RATES):
            choose, lit = partial(self._choose, view.section, rate), rate == view.rate
            canvas.button((620 + 120 * index, 354, 110, 52), f"{rate}%", choose, lit=lit, size=24)
        self.window.poll()
        draw_histogram(canvas, _HISTOGRAM, [*self._errors, *(error for _time, error in self.lanes.errors)])
        for row, (number, percent) in enumerate(list(enumerate(view.loops, 1))[-_LOOPS_SHOWN:]):
            ink = INK if number == len(view.loops) else GREEN if percent >= 95 else DIM
            canvas.text(_("Loop {number}").format(number=number), (1040, 476 + 40 * row), 26, ink)
            canvas.text(f"{percent:.1f}%", (1340, 476 + 40 * row), 26, ink, "topright")
        canvas.paragraph(self._complaint, 770, 22, RED, 1100, 960)

    def _draw_sections(self, canvas: Canvas, view: PracticeView) -> None:
        """Draw each section as tall as it has notes. Of a long song, those around the chosen one show."""
        first = max(0, min(view.section - 20, len(view.sections) - 40))
        shown = view.sections[first : first + 40]
        width, most = _SECTIONS.width // len(shown), max(shown)
        canvas.text(view.heading, (_SECTIONS.left, _SECTIONS.top - 40), 24, DIM)
        for index, notes in enumerate(shown, first):
            box = pygame.Rect(_SECTIONS.x + width * (index - first), _SECTIONS.y, width - 4, _SECTIONS.height)
            hovered = canvas.hotspot(box, partial(self._choose, index, view.rate))
            height = max(3, box.height * notes // most)
            canvas.surface.fill(PLOT_COLOUR, box)
            ink = GOLD if index == view.section else DIM if hovered else "#5a584c"
            canvas.surface.fill(ink, (box.x, box.bottom - height, box.width, height))
            if index == view.section:
                canvas.surface.fill(INK, (box.x, box.bottom + 4, int(box.width * view.progress), 5))
