"""The defence half of a siege in the terminal, with the computer on the rhythm."""

import time
from collections.abc import Sequence

from fission.core.grid import DIRECTIONS, Point
from fission.session.session import Session
from fission.siege.field import COLUMNS, ROWS
from fission.siege.state import FULL
from fission.ui.controls.actions import WAYS, Action, Digit, Input
from fission.ui.present.presenter import Option
from fission.ui.present.siege import reports, siege_of
from fission.ui.present.siege.field import FieldPresenter
from fission.ui.present.siege.view import FieldView
from fission.ui.screens import palette
from fission.ui.screens.drawing import Line, Size, Span, indent, pad, paragraph, to_height
from fission.ui.screens.hints import Hint
from fission.ui.screens.messages import log_lines
from fission.ui.screens.pages.siege_setting import BriefingPage
from fission.ui.screens.panel import Panel
from fission.ui.screens.shell import Shell
from fission.ui.screens.siege_field import Scale, enemy_mark, field_lines
from fission.ui.text.chapter import Chapter
from fission.ui.text.i18n import _
from fission.ui.text.names import capital
from fission.ui.text.siege_words import about_wave

_FRAME_MS, _HURRY = 100, 4
_SIDEBAR, _TOP, _BELOW = 18, 2, 6
#: The shop has a tower for each digit.
_SHELF = 9
_USUAL, _LARGE = Scale(3, 1), Scale(5, 2)
#: The siege's own uses of the journey's keys.
_SURGE, _SELL, _ADVISE = Action.ATTACK, Action.ESCAPE, Action.NAVIGATOR


def _shelf(view: FieldView) -> Sequence[Option]:
    """What the digits pick."""
    return (view.fork.options if view.fork else view.shop)[:_SHELF]


class SiegePanel(Panel):
    REPLAY_SECONDS = 0.03

    def __init__(self, shell: Shell, session: Session) -> None:
        super().__init__(shell, session)
        self._game = siege_of(session)
        self._field = FieldPresenter(self._game, self.do)
        self._paused, self._speed = True, 1
        self._last_tick: float | None = None
        self._left, self._scale = 0, _USUAL

    def chapters(self) -> list[Chapter]:
        return reports.chapters(self._game)

    def open(self) -> None:
        if self.session.journey and (self._field.view().time_ms <= 0 or self.shell.has_display):
            self.shell.push(BriefingPage(self.shell, self.session))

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
        self._field.pass_time(_FRAME_MS * frames * self._speed)

    # Input

    def hints(self) -> Sequence[Hint]:
        hint, (main, *others) = self.shell.hint, self._field.view().options
        hints = [
            Hint("Esc", _("resume") if self._paused else _("pause"), Action.BACK),
            Hint("Enter", main.label, Action.CONFIRM),
            *(hint(_SURGE, each.label) for each in others if each.action == "surge"),
            hint(_ADVISE, _("advice")),
            *(hint(_SELL, each.label) for each in others if each.action == "sell"),
        ]
        hints.append(Hint("Tab", f"x{self._speed}", Action.SKIP))
        if self.session.journey and self._paused:
            hints.append(hint(Action.LEAVE, _("give up")))
        return [*hints, Hint(self.shell.keys.move, _("move"))]

    def act(self, action: Input) -> None:
        view = self._field.view()
        keyed: dict[Input, str] = {Digit(n): each.action for n, each in enumerate(_shelf(view), 1)}
        keyed |= {_SELL: "sell", Action.DELETE: "sell", _SURGE: "surge", _ADVISE: "advise"}
        keyed[Action.CONFIRM] = view.options[0].action
        if action in WAYS and view.cursor:
            self._field.act("point {} {}".format(*view.cursor.plus(DIRECTIONS[WAYS[action]])))
        elif action in keyed:
            self._field.act(keyed[action])
        elif action is Action.SKIP:
            self._speed = _HURRY if self._speed == 1 else 1
        elif action is Action.BACK:
            self._paused, self._last_tick = not self._paused, None
        elif action is Action.LEAVE and self.session.journey and self._paused:
            self.do("leave")

    def click(self, x: int, y: int) -> None:
        """The first click shows the range, and the second does what Enter would."""
        cell = Point((x - self._left) // self._scale.width, (y - _TOP) // self._scale.height)
        if cell == self._field.view().cursor:
            self.act(Action.CONFIRM)
        else:
            self._field.act(f"point {cell.x} {cell.y}")

    # Output

    def draw(self, size: Size) -> list[Line]:
        glyphs, view = self.shell.glyphs, self._field.view()
        roomy = (
            size.width >= COLUMNS * _LARGE.width + _SIDEBAR + 2 and size.height >= _TOP + 2 * ROWS + _BELOW
        )
        self._scale = scale = _LARGE if roomy else _USUAL
        self._left = (size.width - COLUMNS * scale.width - _SIDEBAR - 2) // 2
        field = field_lines(view, scale)
        side = to_height(self._sidebar(view), len(field))
        field = [[*left, Span("  "), *right] for left, right in zip(field, side, strict=True)]
        status = [
            span
            for name, value in view.figures
            for span in (Span(f" {name} ", palette.PAST), Span(f"{value} ", palette.STRONG))
        ]
        title = glyphs.heading([Span(view.title, palette.KEY)], size.width, self._gauges(view))
        lines = [status, title, *indent(field, self._left)]
        notice = Span(_("Paused. You can build now; Esc lets them come."), palette.KEY)
        lines.append(glyphs.heading([notice] if self._paused else [], size.width))
        width = size.width - 2
        told = paragraph(about_wave(view.wave), width, palette.WARNING)[:2] if view.wave else []
        if view.fork:
            for number, each in enumerate(_shelf(view), 1):
                told += paragraph(f"{number}  {each.about}", width, palette.ADVICE)
        else:
            told += paragraph(view.site.about, width, palette.ADVICE)[:3] if view.site else []
            told += paragraph(view.tip, width, palette.GOOD)[:2] if view.tip else []
        room = min(8, size.height - len(lines) - len(told))
        log = log_lines(reversed(self.session.log.turns), width, room, bright=1) if room > 0 else []
        return [*lines, *indent([*told, *log], 1)]

    def _gauges(self, view: FieldView) -> Line:
        line = Line()
        for (name, level), ink in zip(view.gauges.items(), (palette.GOOD, palette.ADVICE), strict=False):
            bar = self.shell.glyphs.bar(100 * level / FULL, 8, ink)
            figure = f"{100 * level // FULL:>4}%"
            line += [Span(f" {name} ", palette.PAST), *bar, Span(figure, ink)]
        return [*line, Span(" ")] if line else []

    def _sidebar(self, view: FieldView) -> list[Line]:
        glyphs, lines = self.shell.glyphs, list[Line]()
        for number, each in enumerate(_shelf(view), 1):
            chosen, action = each.action == f"choose {view.chosen}", Digit(number)
            ink = palette.STRONG if chosen else palette.PAST if each.refusal else ""
            label = f"{glyphs.pointer if chosen else ' '}{pad(capital(each.label), 9)}{each.value}"
            lines.append([Span(str(number), palette.KEY, action), Span(label, ink, action)])
        beats = ((glyphs.full if n == view.beat else glyphs.empty) * 2 + " " for n in range(4))
        lines += [[Span(pad(_("Beat"), 6), palette.PAST), *(Span(each, palette.KEY) for each in beats)], []]
        for boss in (each for each in view.enemies if view.kinds[each.kind].boss):
            lines.append([Span(_("Boss: shielded") if view.shielded else _("Boss: open"), palette.DANGER)])
            lines.append(glyphs.bar(100 * boss.hp / max(1, boss.full), 16, palette.DANGER))
        return lines + [
            [Span(pad(enemy_mark(kind), 4), palette.DANGER), Span(name, palette.PAST)]
            for kind, name in view.legend.items()
        ]
