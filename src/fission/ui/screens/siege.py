"""The defence half of a siege in the terminal, with the computer on the rhythm."""

import time
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from fission.core.events import Refused
from fission.core.grid import DIRECTIONS, Point
from fission.session.session import Session
from fission.siege.field import CELLS, COLUMNS, ENTRY, EXIT, ROWS, TILE, centre
from fission.siege.game import Siege
from fission.siege.rules import is_shielded
from fission.ui.controls.actions import WAYS, Action, Digit, Input
from fission.ui.screens import palette
from fission.ui.screens.drawing import Line, Size, Span, indent, joined, pad, paragraph, to_height
from fission.ui.screens.menu import MenuItem
from fission.ui.screens.messages import log_lines
from fission.ui.screens.pages.siege_setting import SiegeSettingPage, choose_stage
from fission.ui.screens.panel import GamesMenu, Panel
from fission.ui.screens.shell import Hint, Shell
from fission.ui.text import siege_words
from fission.ui.text.i18n import _
from fission.ui.text.manual import Chapter
from fission.ui.text.names import capital
from fission.ui.text.siege_words import habit, name_of

_FRAME_MS, _HURRY = 100, 4
_CELL, _SIDEBAR, _TOP = 3, 18, 2
_ROAD, _GROUND, _RANGE = "#3b3626", "#171b14", "#1f3340"
_ROAD_IN_RANGE = "#3d4f52"
_ENEMIES = {"soldier": "o", "plane": "x", "tank": "[T]", "flame_tank": "[F]", "boss": "<B>"}


class SiegePanel(Panel):
    REPLAY_SECONDS = 0.03

    @classmethod
    def games(cls, menu: GamesMenu) -> list[MenuItem]:
        about = _("Rhythm and tower defence: in a window if there is a display, and otherwise here.")
        return [MenuItem(_("Siege"), partial(choose_stage, menu), about=about)]

    def __init__(self, shell: Shell, session: Session) -> None:
        super().__init__(shell, session)
        self._game = game = session.running(Siege)
        self._kinds = list(game.stage.towers)[:9]
        self._kind = self._kinds[0]
        self._cursor = min(
            (cell for cell in CELLS if cell not in game.stage.path),
            key=Point(5, 3).squared_distance,
            default=ENTRY,
        )
        self._paused, self._speed = True, 1
        self._last_tick: float | None = None
        self._left = 0

    def chapters(self) -> list[Chapter]:
        return siege_words.chapters(self._game.stage.towers)

    def open(self) -> None:
        if self.session.journey and self.shell.has_display:
            self.shell.push(SiegeSettingPage(self.shell, self.session))

    def watch(self) -> None:
        self._paused = False

    def reveal(self) -> None:
        self._paused, self._last_tick = True, None

    @property
    def interval(self) -> float | None:
        return None if self._paused else _FRAME_MS / 1000

    def tick(self) -> None:
        """A slow link drops frames, and the game keeps its pace."""
        now, before = time.monotonic(), self._last_tick
        frames = max(1, min(3, round((now - before) * 1000 / _FRAME_MS))) if before else 1
        self._last_tick = now
        if self._game.loadout and self._game.state.computer != ["rhythm"]:  # it was saved from the window
            self.do("computer rhythm")
        self.do(f"advance {_FRAME_MS * frames * self._speed}")

    def hints(self) -> Sequence[Hint]:
        selling = self._cursor in self._game.defence.towers
        return [
            Hint("Esc", _("resume") if self._paused else _("pause"), Action.BACK),
            Hint("Enter", _("sell") if selling else _("build"), Action.CONFIRM),
            Hint("Tab", f"x{self._speed}", Action.SKIP),
            *([self.shell.hint(Action.LEAVE, _("give up"))] if self._game.loadout and self._paused else []),
            Hint(self.shell.keys.move, _("move")),
        ]

    def act(self, action: Input) -> None:
        numbered: dict[Input, str] = {Digit(number): kind for number, kind in enumerate(self._kinds, 1)}
        if action in WAYS and (cell := self._cursor.plus(DIRECTIONS[WAYS[action]])) in CELLS:
            self._cursor = cell
        elif action in numbered:
            self._kind = numbered[action]
        elif action is Action.CONFIRM:
            x, y = self._cursor
            self.do(
                f"sell {x} {y}"
                if self._cursor in self._game.defence.towers
                else f"build {self._kind} {x} {y}"
            )
        elif action is Action.SKIP:
            self._speed = _HURRY if self._speed == 1 else 1
        elif action is Action.BACK:
            self._paused, self._last_tick = not self._paused, None
        elif action is Action.LEAVE and self._game.loadout and self._paused:
            self.do("leave")

    def click(self, x: int, y: int) -> None:
        """The first click shows the range, and the second builds or sells."""
        if (cell := Point((x - self._left) // _CELL, y - _TOP)) == self._cursor:
            self.act(Action.CONFIRM)
        elif cell in CELLS:
            self._cursor = cell

    def draw(self, size: Size) -> list[Line]:
        glyphs, state = self.shell.glyphs, self._game.state
        self._left = (size.width - COLUMNS * _CELL - _SIDEBAR - 2) // 2
        side = to_height(self._sidebar(), ROWS)
        field = [[*left, Span("  "), *right] for left, right in zip(self._field(), side, strict=True)]
        tower = self._game.defence.towers.get(self._cursor)
        kind = tower.kind if tower else self._kind
        about = f"{capital(name_of(kind))}: {habit(self._game.stage.towers[kind])}"
        notice = _("Paused. You can build now; Esc lets them come.") if self._paused else ""
        status = [
            (_("Money"), f"${state.money}"),
            (_("Lives"), state.lives),
            (_("To come"), len(self._game.stage.spawns) - state.spawned),
            (_("Combo"), state.rhythm.combo),
        ]
        return [
            [
                span
                for name, value in status
                for span in (Span(f" {name} ", palette.PAST), Span(f"{value} ", palette.STRONG))
            ],
            glyphs.heading([Span(name_of(self._game.stage.title), palette.KEY)], size.width),
            *indent(field, self._left),
            glyphs.heading([Span(notice, palette.KEY)] if notice else [], size.width),
            *indent(paragraph(about, size.width - 2, palette.ADVICE)[:1], 1),
            *indent(
                log_lines(
                    reversed(self.session.log.turns), size.width - 2, min(8, size.height - ROWS - 4), bright=1
                ),
                1,
            ),
        ]

    def _field(self) -> list[Line]:
        game, state = self._game, self._game.state
        tower = game.defence.towers.get(self._cursor)
        reach = game.stage.towers[tower.kind if tower else self._kind].range ** 2
        marks = {cell: (" . " if cell in game.stage.path else "   ", palette.PAST) for cell in CELLS}
        marks |= {ENTRY: (">>>", palette.DANGER), EXIT: ("###", palette.KEY)}
        marks |= {Point(shot.x // TILE, shot.y // TILE): (" * ", palette.KEY) for shot in state.shots}
        marks |= {
            each.position: (
                f"({each.kind[0].upper()})" if each.kind.isascii() else "(?)",
                f"bold {palette.ADVICE}",
            )
            for each in state.towers
        }
        for enemy in sorted(state.enemies.values(), key=lambda each: each.hp):
            x, y = enemy.position
            mark = _ENEMIES.get(enemy.kind, "?")
            marks[Point(x // TILE, y // TILE)] = (
                " " * (x % TILE * _CELL // TILE) * (len(mark) == 1) + mark,
                palette.DANGER,
            )
        rows: list[Line] = [[] for _ in range(ROWS)]
        for cell in CELLS:
            (text, ink), near = marks[cell], centre(cell).squared_distance(centre(self._cursor)) <= reach
            ground = (
                (_ROAD_IN_RANGE if near else _ROAD)
                if cell in game.stage.path
                else _RANGE
                if near
                else _GROUND
            )
            rows[cell.y].append(Span(pad(text, _CELL), f"{ink} on {ground}"))
        rows[self._cursor.y][self._cursor.x] = self._cursor_mark(rows[self._cursor.y][self._cursor.x])
        return [joined(row) for row in rows]

    def _cursor_mark(self, under: Span) -> Span:
        if self._cursor in self._game.defence.towers:
            return Span(under.text, f"reverse {palette.KEY}")
        with suppress(Refused):
            self._game.check_building(self._kind, self._cursor)
            return Span(" + ", f"bold reverse {palette.GOOD}")
        return Span(" X ", f"reverse {palette.DANGER}")

    def _sidebar(self) -> list[Line]:
        game, state, glyphs = self._game, self._game.state, self.shell.glyphs
        lines: list[Line] = []
        for number, name in enumerate(self._kinds, 1):
            price, action = game.stage.towers[name].price, Digit(number)
            ink = palette.STRONG if name == self._kind else "" if price <= state.money else palette.PAST
            label = f"{glyphs.pointer if name == self._kind else ' '}{pad(capital(name_of(name)), 9)}${price}"
            lines.append([Span(str(number), palette.KEY, action), Span(label, ink, action)])
        beat = game.stage.chart.beats_at(state.ms)
        lines += [
            [],
            [
                Span(pad(_("Beat"), 6), palette.PAST),
                *(
                    Span((glyphs.full if n == beat % 4 else glyphs.empty) * 2 + " ", palette.KEY)
                    for n in range(4)
                ),
            ],
            [],
        ]
        for enemy in (each for each in state.enemies.values() if game.stage.enemies[each.kind].boss):
            bar = glyphs.bar(100 * enemy.hp / game.stage.enemies[enemy.kind].hp, 16, palette.DANGER)
            lines += [
                [Span(_("Boss: shielded") if is_shielded(beat) else _("Boss: open"), palette.DANGER)],
                bar,
            ]
        return lines + [
            [Span(pad(mark, 4), palette.DANGER), Span(name_of(kind), palette.PAST)]
            for kind, mark in _ENEMIES.items()
        ]
