"""The cave's screen: the sketch pad, and beside it the private view when a replay is watched."""

from collections.abc import Callable, Mapping, Sequence

from fission.cave.routes import tile_at
from fission.cave.state import CaveView, DeepView
from fission.core.grid import Point
from fission.session.session import Session
from fission.ui.controls.actions import WAYS, Action, Input
from fission.ui.present.cave import KEYED, CavePresenter, CaveScreen, WholeCave
from fission.ui.present.presenter import Option
from fission.ui.screens import palette
from fission.ui.screens.drawing import Line, Size, Span, fit, in_middle, indent, joined, pad, to_height
from fission.ui.screens.hints import Hint
from fission.ui.screens.menu import Cursor
from fission.ui.screens.messages import log_lines
from fission.ui.screens.panel import Panel
from fission.ui.screens.shell import Shell
from fission.ui.text import cave_words
from fission.ui.text.chapter import Chapter
from fission.ui.text.i18n import _

_KEY_WIDTH, _LOG_ROWS = 26, 2
_LIT = "on #2b2c22"
_YOU = Span("&", palette.PLAYER)
_INKS = {
    "0": palette.KEY,
    "@": f"bold {palette.GOOD}",
    "$": palette.KEY,
    "?": palette.WARNING,
    "U": palette.DANGER,
    "=": palette.PAST,
    "1": palette.ADVICE,
    "D": f"reverse {palette.DANGER}",
}

#: The mark of each cell, counted from where the explorer started.
Marks = Callable[[Point], Span]


def _mark(sign: str) -> Span:
    return Span(sign, _INKS.get(sign, palette.FAINT))


class CavePanel(Panel):
    def __init__(self, shell: Shell, session: Session) -> None:
        super().__init__(shell, session)
        self._cave = CavePresenter(session, self.do)
        self._cursor = Cursor()
        self._drawn_at = Point(0, 0)  # the explorer, on the screen

    def chapters(self) -> list[Chapter]:
        return cave_words.chapters(self.shell.controls(), self._cave.view().pad)

    def watch(self) -> None:
        self._cave.watched = True

    @property
    def captures_keys(self) -> bool:
        return bool(self._cave.walking)

    @property
    def interval(self) -> float | None:
        return (0.04 if self.shell.settings.values.animations else 0.01) if self._cave.walking else None

    def tick(self) -> None:
        self._cave.tick()

    def hints(self) -> Sequence[Hint]:
        labels = {each.action: each.label for each in self._cave.options()}
        if self._cave.walking:
            return [Hint(_("Any key"), labels["stop"], Action.BACK)]
        if self._cave.trading:
            return [Hint(_("Up/Down"), _("select")), Hint("Enter", _("choose"), Action.CONFIRM)]
        others = (self.shell.hint(key, labels[action]) for key, action in KEYED.items())
        return [Hint(self.shell.keys.move, _("move")), *others]

    def act(self, action: Input) -> None:
        if self._cave.walking:
            self._cave.act("stop")
        elif self._cave.trading:
            wares = self._cave.options()
            if self._cursor.act(action, len(wares)) or action is Action.LEAVE:
                self._cave.act("leave" if action is Action.LEAVE else wares[self._cursor.index].action)
        elif action in WAYS:
            self._cave.act(cave_words.MOVE_OF[WAYS[action]])
        elif isinstance(action, Action) and action in KEYED:
            self._cave.act(KEYED[action])

    def click(self, x: int, y: int) -> None:
        """One step towards the click. A character is twice as high as it is wide."""
        across, down = x - self._drawn_at.x, 2 * (y - self._drawn_at.y)
        if self._cave.trading or (across in (0, 1) and not down):
            return
        if abs(across) > abs(down):
            self.act(Action.EAST if across > 0 else Action.WEST)
        else:
            self.act(Action.SOUTH if down > 0 else Action.NORTH)

    def draw(self, size: Size) -> list[Line]:
        view, rule = self._cave.view(), self.shell.glyphs.heading([], size.width)
        status = self._status(view)
        main = Size(size.width, size.height - len(status) - 2 - _LOG_ROWS)
        if view.pad.prices:
            body = self._wares(view, main)
        elif view.whole:
            body = self._both_views(view.pad, view.whole, main)
        else:
            body = self._pad_with_key(view.pad, main)
            self._drawn_at = self._drawn_at.plus(Point(0, len(status) + 1))
        log = log_lines(
            reversed(self.session.log.turns), size.width - 2, _LOG_ROWS, bright=self.session.log.news
        )
        return [*status, rule, *to_height(body, main.height), rule, *indent(log, 1)]

    def _status(self, view: CaveScreen) -> list[Line]:
        def figures(named: Mapping[str, object]) -> Line:
            pairs = ((Span(f" {name} ", palette.PAST), Span(f"{value} ")) for name, value in named.items())
            return [span for pair in pairs for span in pair]

        oxygen, ink = view.pad.oxygen, palette.DANGER if view.warning else palette.ADVICE
        bar = self.shell.glyphs.bar(100 * oxygen / max(1, view.pad.full), 16, ink)
        air = [Span(" " + _("Oxygen") + " ", palette.PAST), *bar, Span(f" {oxygen} ")]
        held = figures(view.figures)
        warning = [Span(f" ! {view.warning}", palette.DANGER)] if view.warning else []
        lines = [[*air, *held, *warning]]
        return [*lines, figures(view.senses)] if view.senses else lines

    def _both_views(self, view: CaveView, whole: WholeCave, size: Size) -> list[Line]:
        glyphs = self.shell.glyphs
        half = Size((size.width - 1) // 2, size.height)
        own, private = (
            self._chart(view, half, marks, whole=whole) for marks in (self._on_pad(view), _private(whole))
        )
        return [
            [*left, Span(glyphs.side, palette.FAINT), *right]
            for left, right in zip(own, private, strict=True)
        ]

    def _pad_with_key(self, view: CaveView, size: Size) -> list[Line]:
        """A deep cave has square cells, so that distances are easy to count, and a key to its marks."""
        if not isinstance(view, DeepView):
            return self._chart(view, size, self._on_pad(view))
        width, border = size.width - _KEY_WIDTH - 1, Span(self.shell.glyphs.side, palette.FAINT)
        chart = self._chart(view, Size(width, size.height), self._on_pad(view), cell_width=2)
        key = [[_mark(sign), Span(f" {text}", palette.PAST)] for sign, text in cave_words.deep_marks()]
        rows = zip(chart, to_height(indent(key, 1), size.height), strict=True)
        return [[*fit(left, width), border, *right] for left, right in rows]

    def _on_pad(self, view: CaveView) -> Marks:
        tiles = {
            "wall": Span("X", "#8a8470"),
            "visited": Span(self.shell.glyphs.ground, palette.PAST),
            "floor": Span(" ", _LIT),
            "thread": Span("*", palette.ADVICE),
            "gold": _mark("0"),
            "entrance": _mark("@"),
            "unknown": Span(" "),
            "doubtful": Span("?", f"{_INKS['?']} {_LIT}"),
            "hole": _mark("U"),
            "roped": _mark("="),
        }
        notes: dict[Point, Span] = {}
        if isinstance(view, DeepView):
            plain = [(cell, count) for cell, count in view.draughts if tile_at(view, cell) != "roped"]
            notes = {cell: Span(str(count), _INKS["1"]) for cell, count in plain}
            risky = Span("?$", tiles["doubtful"].ink)
            notes |= {cell: risky if tile_at(view, cell) == "doubtful" else _mark("$") for cell in view.leads}
            notes |= {view.deputy: _mark("D")} if view.deputy else {}
        return lambda cell: notes.get(cell) or tiles[tile_at(view, cell)]

    def _chart(
        self, view: CaveView, size: Size, mark: Marks, cell_width: int = 1, whole: WholeCave | None = None
    ) -> list[Line]:
        """The cells around the explorer, within the edges of the whole cave if that is on show."""
        here, columns = view.position, size.width // cell_width
        left, top = _first_shown(here.x, columns), _first_shown(here.y, size.height)
        if whole:
            left = _within(left + whole.start.x, columns, len(whole.rows[0])) - whole.start.x
            top = _within(top + whole.start.y, size.height, len(whole.rows)) - whole.start.y
        rows = [[mark(Point(left + x, top + y)) for x in range(columns)] for y in range(size.height)]
        rows[here.y - top][here.x - left] = _YOU
        self._drawn_at = Point((here.x - left) * cell_width, here.y - top)
        return [joined([Span(_widened(each.text, cell_width), each.ink) for each in row]) for row in rows]

    def _wares(self, view: CaveScreen, size: Size) -> list[Line]:
        def row(ware: Option) -> Line:
            label = Span(pad(ware.label, 20), palette.FAINT if ware.refusal else "")
            bought = f"x{view.bought[ware.action]}" if ware.action in view.bought else ""
            return [label, Span(pad(ware.value, 10), palette.KEY), Span(pad(bought, 4), palette.GOOD)]

        *wares, done = view.options
        entries = [*([row(each)] for each in wares), [[Span(done.label)]]]
        rows = self._cursor.rows(entries, self.shell.glyphs, size.height)
        return in_middle(rows, size)


def _private(whole: WholeCave) -> Marks:
    def mark(cell: Point) -> Span:
        x, y = cell.plus(whole.start)
        sign = whole.rows[y][x] if 0 <= y < len(whole.rows) and 0 <= x < len(whole.rows[y]) else " "
        return _mark(sign) if sign in "0@UD" else Span(sign, palette.FAINT)

    return mark


def _first_shown(explorer: int, room: int) -> int:
    """The first row or column of a chart, which moves a third of its size at a time, to be easy to follow."""
    jump = max(1, room // 3)
    return (explorer + jump // 2) // jump * jump - room // 2


def _within(first: int, room: int, length: int) -> int:
    """Keep a chart within a cave's edges, or centre the cave if it fits."""
    return (length - room) // 2 if length <= room else max(0, min(first, length - room))


def _widened(sign: str, width: int) -> str:
    return sign * width if sign == "X" else sign[:width].ljust(width)
