"""The cave's screen: the sketch pad, and beside it the private view when a replay is watched."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from fission.cave import private_view
from fission.cave.caves import Cave
from fission.cave.game import CaveView, Expedition
from fission.cave.routes import step_to_explore, tile_at, way_home
from fission.core.grid import Point
from fission.modes.cave.descriptor import CaveSetup
from fission.modes.cave.mines import CavePlan
from fission.session.session import Session
from fission.ui.controls.actions import WAYS, Action, Input
from fission.ui.screens import palette
from fission.ui.screens.drawing import Line, Size, Span, in_middle, indent, joined, pad, to_height
from fission.ui.screens.menu import Cursor, MenuItem
from fission.ui.screens.messages import log_lines
from fission.ui.screens.panel import GamesMenu, Panel
from fission.ui.screens.shell import Hint, Shell
from fission.ui.text import cave_words
from fission.ui.text.i18n import _
from fission.ui.text.manual import Chapter
from fission.ui.text.names import capital, item_name

_LOG_ROWS = 2
#: The way home is shown as a danger when no more than so much oxygen is to spare.
_MARGIN = 10
_YOU = Span("&", palette.PLAYER)
_PRIVATE = {"0": palette.KEY, "@": f"bold {palette.GOOD}"}


@lru_cache(maxsize=1)
def _bare(cave: Cave) -> list[str]:
    return private_view.draw(cave, cave.entrance)


class CavePanel(Panel):
    @classmethod
    def games(cls, menu: GamesMenu) -> list[MenuItem]:
        about = _("Gather gold in the dark, and leave before the air runs out.")
        return [menu.item(_("Cave"), about, partial(CaveSetup.choose, plan=CavePlan("small")))]

    def __init__(self, shell: Shell, session: Session) -> None:
        super().__init__(shell, session)
        self._game = session.running(Expedition)
        self._walking: Input | None = None  # the action that a long walk began with
        self._cursor = Cursor()
        self._watched = False

    def chapters(self) -> list[Chapter]:
        return cave_words.chapters(self.shell.keys.labels())

    def watch(self) -> None:
        self._watched = True

    @property
    def absorbed(self) -> bool:
        return bool(self._walking)

    @property
    def interval(self) -> float | None:
        return (0.04 if self.shell.settings.values.animations else 0.01) if self._walking else None

    def tick(self) -> None:
        view = self._game.view()
        command = (
            step_to_explore(view) if self._walking is Action.TRAVEL else next(iter(way_home(view)), "leave")
        )
        if not command or self.do(command).events:
            self._walking = None

    def hints(self) -> Sequence[Hint]:
        hint, state = self.shell.hint, self._game.state
        if self._walking:
            return [Hint(_("Any key"), _("stop"), Action.BACK)]
        if state.trading:
            return [Hint(_("Up/Down"), _("select")), Hint("Enter", _("choose"), Action.CONFIRM)]
        thread = hint(Action.THREAD, _("follow thread") if state.thread else _("place thread"))
        move = Hint(self.shell.keys.move, _("move"))
        return [move, hint(Action.TRAVEL, _("explore")), hint(Action.LEAVE, _("go home")), thread]

    def act(self, action: Input) -> None:
        if self._walking:
            self._walking = None
        elif self._game.state.trading:
            wares = [*(f"buy {item}" for item in self._game.view().prices), "leave"]
            if self._cursor.act(action, len(wares)) or action is Action.LEAVE:
                self.do("leave" if action is Action.LEAVE else wares[self._cursor.index])
        elif action in WAYS:
            self.do(cave_words.MOVE_OF[WAYS[action]])
        elif action is Action.THREAD:
            self.do("retrieve" if self._game.state.thread else "place")
        elif action in (Action.TRAVEL, Action.LEAVE):
            self._walking = action
            self.tick()

    def draw(self, size: Size) -> list[Line]:
        view, glyphs = self._game.view(), self.shell.glyphs
        main = Size(size.width, size.height - 3 - _LOG_ROWS)
        if view.prices:
            body = self._wares(view, main)
        elif self._watched:
            half, border = Size((main.width - 1) // 2, main.height), Span(glyphs.side, palette.FAINT)
            pairs = zip(
                self._chart(half, self._on_pad(view)), self._chart(half, self._in_private()), strict=True
            )
            body = [[*left, border, *right] for left, right in pairs]
        else:
            body = self._chart(main, self._on_pad(view))
        log = log_lines(
            reversed(self.session.log.turns), size.width - 2, _LOG_ROWS, bright=self.session.log.news
        )
        rule = glyphs.heading([], size.width)
        return [self._status(view), rule, *to_height(body, main.height), rule, *indent(log, 1)]

    def _status(self, view: CaveView) -> Line:
        home = len(way_home(view))
        short = not view.prices and view.oxygen - home <= _MARGIN
        bar = self.shell.glyphs.bar(
            100 * view.oxygen / max(1, view.full), 16, palette.DANGER if short else palette.ADVICE
        )
        line = [Span(" " + _("Oxygen") + " ", palette.PAST), *bar, Span(f" {view.oxygen}  ")]
        figures = [
            (_("Gold"), view.gold),
            (_("Way home"), home),
            *([(_("Thread"), view.thread)] if view.thread >= 0 else []),
        ]
        line += [
            span for name, figure in figures for span in (Span(f"{name} ", palette.PAST), Span(f"{figure}  "))
        ]
        return [*line, Span("! " + _("Turn back"), palette.DANGER)] if short else line

    def _on_pad(self, view: CaveView) -> Callable[[Point], Span]:
        marks = {
            "wall": Span("X", "#8a8470"),
            "visited": Span(self.shell.glyphs.ground, palette.PAST),
            "floor": Span(" ", "on #2b2c22"),
            "thread": Span("*", palette.ADVICE),
            "gold": Span("0", palette.KEY),
            "entrance": Span("@", _PRIVATE["@"]),
            "unknown": Span(" "),
        }
        return lambda cell: marks[tile_at(view, cell.minus(self._game.cave.start))]

    def _in_private(self) -> Callable[[Point], Span]:
        rows, taken = _bare(self._game.cave), set(self._game.state.visited)

        def mark(cell: Point) -> Span:
            inside = 0 <= cell.y < len(rows) and 0 <= cell.x < len(rows[0]) and cell not in taken
            text = rows[cell.y][cell.x] if inside else " "
            return Span(text, _PRIVATE.get(text, palette.FAINT))

        return mark

    def _chart(self, size: Size, mark: Callable[[Point], Span]) -> list[Line]:
        """The picture moves in jumps, a third of its size at a time, so that it is easy to follow."""
        cave, here = self._game.cave, self._game.state.position

        def first(at: int, start: int, room: int, whole: int) -> int:
            if self._watched and whole <= room:
                return (whole - room) // 2
            jump = max(1, room // 3)
            edge = start + (at - start + jump // 2) // jump * jump - room // 2
            return max(0, min(edge, whole - room)) if self._watched else edge

        left, top = (
            first(here.x, cave.start.x, size.width, cave.columns),
            first(here.y, cave.start.y, size.height, cave.rows),
        )
        rows = [[mark(Point(left + x, top + y)) for x in range(size.width)] for y in range(size.height)]
        rows[here.y - top][here.x - left] = _YOU
        return [joined(row) for row in rows]

    def _wares(self, view: CaveView, size: Size) -> list[Line]:
        bought = self._game.state.bought
        entries = [
            [
                [
                    Span(pad(capital(item_name(item)), 20), "" if price <= view.gold else palette.FAINT),
                    Span(pad(_("{price} gold").format(price=price), 10), palette.KEY),
                    Span(pad(f"x{bought[item]}" if item in bought else "", 4), palette.GOOD),
                ]
            ]
            for item, price in view.prices.items()
        ]
        return in_middle(
            self._cursor.rows([*entries, [[Span(_("Done"))]]], self.shell.glyphs, size.height), size
        )
