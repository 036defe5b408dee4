"""A folder of songs to choose from, with a search, a preview and each one's best result."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

import pygame

from fission.core.problems import BadInput
from fission.modes.siege.library import Listing
from fission.modes.siege.songs import audio_file
from fission.session.session import Session
from fission.ui.audio.jukebox import Jukebox, jukebox
from fission.ui.present.siege.songs import SongRow, SongsPresenter
from fission.ui.text.i18n import _, explain
from fission.ui.window import fonts
from fission.ui.window.canvas import BLUE, DIM, GOLD, GREEN, INK, NIGHT, RED, Callback, Canvas
from fission.ui.window.menus import Menu, MenuItem, notice
from fission.ui.window.siege.flow import play_stage
from fission.ui.window.siege.practice import Practice
from fission.ui.window.siege.settings import siege_settings
from fission.ui.window.siege.timing import PLOT_COLOUR
from fission.ui.window.window import Key, Screen, Window

_ROWS, _ROW = 9, 70
_LONGEST_QUERY = 40
_LIST, _CARD = pygame.Rect(40, 104, 940, _ROWS * _ROW), pygame.Rect(1010, 104, 550, _ROWS * _ROW - 6)
#: In seconds: how long the selection rests before its preview starts, and how long a frame may spend reading.
_PREVIEW_AFTER, _READING = 0.3, 0.15


def _cut(text: str, size: int, room: int) -> str:
    lines = fonts.wrap(text, size, room - size)
    return lines[0].rstrip() + "…" * (len(lines) > 1)


class SongList(Screen):
    takes_text = True

    def __init__(self, window: Window, songs: SongsPresenter) -> None:
        super().__init__(window)
        self._songs = songs
        self._reading = True
        self._preview: Jukebox | None = None
        self._heard: tuple[str, str] | None = None
        self._rested = window.clock()

    def _act(self, action: str) -> None:
        self._songs.act(action)
        self._rested = self.window.clock()

    # Time

    @property
    def interval(self) -> float:
        return 0.01 if self._reading else 0.1

    def tick(self) -> bool:
        if self._reading:
            self._reading, self._rested = self._songs.read_songs(_READING), self.window.clock()
            return True
        song, rested = self._songs.chosen, self.window.clock() > self._rested + _PREVIEW_AFTER
        if rested and (song and (song.path, song.audio)) != self._heard:
            self._hush()
            if song:
                self._play_preview(song)
        return False

    def _play_preview(self, song: Listing) -> None:
        self._heard = song.path, song.audio
        with suppress(BadInput):  # which playing the song will tell of
            music = audio_file(Path(song.path), song.member, song.audio)
            if preview := jukebox(music, self.window.settings.values.volume):
                preview.play(song.preview_ms)
                self._preview = preview

    def _hush(self) -> None:
        if self._preview:
            self._preview.stop()
        self._preview = self._heard = None

    def close(self) -> None:
        self._hush()
        self._songs.close()

    def reveal(self) -> None:
        self._songs.read_bests()

    # Input

    def _open(self, how: Callable[[Session], None]) -> None:
        if song := self._songs.chosen:
            self._hush()
            try:
                how(self._songs.start(song))
            except BadInput as error:
                notice(self.window, explain(error.problems[0]))

    def _play(self) -> None:
        self._open(partial(play_stage, self.window))

    def _practise(self) -> None:
        self._open(lambda session: self.window.push(Practice(self.window, session)))

    def _settings(self) -> None:
        self._hush()
        self.window.push(siege_settings(self.window))

    def _show_problems(self) -> None:
        items = [
            MenuItem(_cut(Path(each.file).name, 28, 480), partial(notice, self.window, explain(each)))
            for each in self._songs.view(0).problems
        ]
        back = MenuItem(_("Back"), self.window.pop)
        self.window.push(Menu(self.window, _("Not playable"), lambda: [*items, back]))

    def _buttons(self) -> list[tuple[str, str, Callback]]:
        view = self._songs.view(0)
        buttons: list[tuple[str, str, Callback]] = [
            ("tab", view.players, partial(self._songs.act, "players")),
            ("f2", _("by difficulty") if view.by_stars else _("by title"), partial(self._act, "sort")),
            ("f3", _("Practice"), self._practise),
            ("f4", _("Settings"), self._settings),
        ]
        if count := len(view.problems):
            buttons.append(("f5", _("{count} not playable").format(count=count), self._show_problems))
        return buttons

    def press(self, key: Key) -> None:
        rows = {"up": -1, "down": 1, "page up": -_ROWS, "page down": _ROWS, "home": -(10**9), "end": 10**9}
        keyed = {name: run for name, _label, run in self._buttons()} | {"return": self._play}
        query = self._songs.view(0).query
        if key.name in rows:
            self.scroll(rows[key.name])
        elif key.name in keyed:
            keyed[key.name]()
        elif key.name == "escape" and not query:
            self.window.pop()
        elif key.name in ("backspace", "escape"):
            self._act(f"search {query[:-1]}" if key.name == "backspace" else "search ")

    def write(self, text: str) -> None:
        self._act(f"search {(self._songs.view(0).query + text)[:_LONGEST_QUERY]}")

    def scroll(self, rows: int) -> None:
        view = self._songs.view(0)
        self._act(f"select {max(0, min(view.count - 1, view.index + rows))}")

    # Output

    def draw(self, canvas: Canvas) -> None:
        view = self._songs.view(_ROWS)
        canvas.surface.fill(NIGHT)
        canvas.panel((_LIST.x, 28, _LIST.width, 58), 255, GOLD if view.query else "#5a584c")
        typed = view.query + self.composing
        canvas.text(
            typed + "_" if typed else _("Type to search"), (60, 57), 26, GOLD if typed else DIM, "midleft"
        )
        count = _("Reading: {count}") if self._reading else _("Charts: {count}")
        canvas.text(count.format(count=view.count), (_LIST.right - 20, 57), 22, DIM, "midright")
        canvas.button((1360, 28, 200, 58), _("Back"), self.window.pop)
        for place, (index, row) in enumerate(view.rows.items()):
            box, chosen = _LIST.move_to(y=_LIST.y + _ROW * place, height=_ROW - 6), index == view.index
            canvas.hotspot(box, self._play if chosen else partial(self._act, f"select {index}"))
            _draw_row(canvas, box, row, chosen=chosen)
        if view.rows:
            self._draw_card(canvas, view.rows[view.index])
        elif not self._reading:
            canvas.paragraph(_("No song matches."), 360, 30, DIM, centre=_LIST.centerx)
        for index, (key, label, run) in enumerate(self._buttons()):
            canvas.button((40 + 306 * index, 754, 296, 54), f"{key.capitalize()}  {label}", run, size=22)

    def _draw_card(self, canvas: Canvas, chosen: SongRow) -> None:
        box, song, best = _CARD, chosen.listing, chosen.best
        canvas.panel(box, 255, None, PLOT_COLOUR)
        canvas.text(_cut(song.title, 34, box.width - 50), (box.x + 25, box.y + 14), 34, GOLD)
        canvas.text(_cut(song.artist, 22, box.width - 50), (box.x + 25, box.y + 66), 22, DIM)
        width = (box.width - 50) // len(song.profile)
        for index, count in enumerate(song.profile):
            height = max(2, 110 * count // max(song.profile))
            canvas.surface.fill(
                _ink_of(song.stars), (box.x + 35 + width * index, box.y + 230 - height, width - 2, height)
            )
        rows = [
            (_("Difficulty"), f"{_cut(song.version, 24, 240)}  ★ {song.stars:.1f}"),
            (_("Length"), f"{chosen.length}, {song.bpm} BPM"),
            (_("Notes"), _("{count}, of which {holds} held").format(count=song.notes, holds=song.holds)),
            (_("Best"), chosen.result or _("Not played yet")),
            *([(_("Best combo"), str(best.combo))] if best else []),
        ]
        for row, (name, value) in enumerate(rows):
            canvas.text(name, (box.x + 25, box.y + 260 + 48 * row), 24, DIM)
            canvas.text(value, (box.right - 25, box.y + 260 + 48 * row), 24, anchor="topright")
        canvas.button(
            (box.x + 25, box.bottom - 85, box.width - 50, 60), _("Play (Enter)"), self._play, lit=True
        )


def _draw_row(canvas: Canvas, box: pygame.Rect, row: SongRow, *, chosen: bool) -> None:
    song = row.listing
    canvas.panel(box, 255, GOLD if chosen else None, "#33301f" if chosen else PLOT_COLOUR)
    canvas.text(f"★ {song.stars:.1f}", (box.x + 16, box.centery), 26, _ink_of(song.stars), "midleft")
    about = " · ".join(filter(None, [song.version, song.artist]))
    top = box.y if about else box.y + 12
    canvas.text(_cut(song.title, 26, 620), (box.x + 130, top), 26, GOLD if chosen else INK)
    canvas.text(_cut(about, 18, 620), (box.x + 130, box.y + 35), 18, DIM)
    canvas.text(row.result, (box.right - 16, box.centery), 24, GREEN, "midright")


def _ink_of(stars: float) -> str:
    return GREEN if stars < 2 else BLUE if stars < 4 else GOLD if stars < 6 else RED
