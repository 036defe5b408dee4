"""The wasteland's screen and keys."""

from collections.abc import Sequence

from fission.core.grid import DIRECTIONS, Point
from fission.ui.common.i18n import _
from fission.ui.common.names import capital, listed, tile_name
from fission.ui.common.play import Play
from fission.ui.terminal import palette
from fission.ui.terminal.drawing import Line, Size, Span, fit, in_middle, indent, to_height
from fission.ui.terminal.messages import log_lines
from fission.ui.terminal.panel import Panel
from fission.ui.terminal.shell import Hint, Shell
from fission.ui.terminal.wasteland import battle as battlefield
from fission.ui.terminal.wasteland import map as chart
from fission.ui.terminal.wasteland.bag import Bag
from fission.ui.terminal.wasteland.halt import HaltMenu
from fission.ui.terminal.wasteland.status import status_line, warning_labels
from fission.wasteland.game import is_uneventful
from fission.wasteland.tiles import REGIONS
from fission.wasteland.view import BattleView, Status

#: The rows above the main panel.
TOP = 2
_AT_ONCE = (*DIRECTIONS, "rest", "scan", "navigator", "attack", "escape", "enter")


def _place_of(status: Status) -> Line:
    parts = (
        [_("Maze")] * bool(status.maze_exits)
        + [tile_name(status.region)] * (status.region in REGIONS)
        + [_("night")] * status.night
    )
    return (
        [Span(capital(listed(parts)), palette.WARNING if status.maze_exits else palette.PAST)]
        if parts
        else []
    )


def main_height(size: Size) -> int:
    """What the status and the text panel leave."""
    return size.height - TOP - 1 - min(8, 5 + (size.height - 23) // 8)


class WastelandPanel(Panel):
    def __init__(self, shell: Shell, play: Play) -> None:
        super().__init__(shell, play)
        assert play.journey
        self._wasteland = play.journey.wasteland
        self._bag: Bag | None = None
        self._halt = HaltMenu(self._wasteland) if self._wasteland.state.camped else None
        self._repeating: str | None = None  # the command that a long walk or rest is made of
        self._map_size = Size(0, 0)

    # Walking and resting, a turn to a tick

    @property
    def absorbed(self) -> bool:
        return bool(self._repeating or self._bag or self._halt)

    @property
    def interval(self) -> float | None:
        return (0.07 if self.shell.settings.values.animations else 0.01) if self._repeating else None

    def tick(self) -> None:
        if self._repeating:
            self._repeat(self._repeating)

    def _repeat(self, command: str) -> None:
        accepted, events = self.do(command)
        arrived = command == "toward {} {}".format(*self._wasteland.state.position)
        self._repeating = command if accepted and is_uneventful(events) and not arrived else None

    # Input

    def hints(self) -> Sequence[Hint]:
        hint, keys = self.shell.hint, self.shell.keys.labels()
        if self._repeating:
            return [Hint(_("Any key"), _("stop"), "back")]
        if self._bag:
            verb = _("use") if self._bag.verb == "use" else _("feed")
            return [
                Hint("0-8", verb),
                Hint(_("Up/Down"), _("select")),
                Hint("Enter", verb, "confirm"),
                Hint("Esc", _("close"), "back"),
            ]
        if self._halt:
            return [
                Hint(_("Up/Down"), _("select")),
                Hint("Enter", _("choose"), "confirm"),
                Hint("Esc", _("close"), "back"),
            ]
        move = Hint(keys["move"], _("move"))
        if self._wasteland.state.battle:
            return [move, hint("attack", _("attack")), hint("escape", _("escape")), hint("bag", _("bag"))]
        rest = Hint(f"{keys['rest']}/{keys['recover']}", _("rest"), "recover")
        enter = [Hint("Enter", _("go in"), "enter")] if self._wasteland.site() else []
        enter += [Hint("Enter", _("trade"), "confirm")] if self._wasteland.halt.offers() else []
        camp = [hint("camp", _("camp"))] if self._wasteland.rules.camp else []
        return [
            *enter,
            move,
            hint("travel", _("travel")),
            rest,
            hint("bag", _("bag")),
            *camp,
            hint("scan", _("scan")),
        ]

    def act(self, action: str) -> None:
        if self._repeating:
            self._repeating = None
        elif self._halt:
            self._act_at_halt(self._halt, action)
        elif action.startswith("number "):
            keyed = {str(item.key): name for name, item in self._wasteland.rules.items.items()}
            self._use(keyed.get(action.removeprefix("number ")))
        elif self._bag and action in ("back", "bag", "feed", "quit"):
            self._bag = None
        elif self._bag:
            self._use(self._bag.pick(action))
        elif action in _AT_ONCE or action.startswith("use "):
            self.do(action)
        elif action == "confirm" and self._wasteland.site():
            self.do("enter")
        elif action == "camp" or (action == "confirm" and self._wasteland.halt.offers()):
            opens = action == "confirm" or self._wasteland.state.camped or self.do("camp").accepted
            self._halt = HaltMenu(self._wasteland) if opens else None
        elif action == "travel":
            self._repeat("toward")
        elif action == "recover":
            self._recover()
        elif action in ("bag", "feed"):
            self._open_bag("use" if action == "bag" else action)

    def _act_at_halt(self, menu: HaltMenu, action: str) -> None:
        command = "" if action in ("back", "camp", "quit") else menu.pick(action)
        if command == "" or (command and self.do(command).accepted and command == "sleep"):
            self._halt = None

    def _recover(self) -> None:
        if "recover" in self._wasteland.commands():
            self._repeat("rest")
        else:
            self.do("recover")  # which says why not

    def _open_bag(self, verb: str) -> None:
        state = self._wasteland.state
        if verb == "feed" and (state.battle or not state.amy.present):
            self.do("feed meat")  # which says why not
        else:
            self._bag = Bag(self._wasteland.rules, self._wasteland.status(), verb)

    def _use(self, item: str | None) -> None:
        if item and self.do(f"{self._bag.verb if self._bag else 'use'} {item}").accepted:
            self._bag = None

    def click(self, x: int, y: int) -> None:
        """Walk to the tile that was clicked."""
        state, size = self._wasteland.state, self._map_size
        if self._repeating:
            self._repeating = None
        elif not (self._bag or self._halt or state.battle) and x < size.width and 0 <= y - TOP < size.height:
            cell = chart.origin_of(self._wasteland.status(), size).plus(Point(x // 2, y - TOP))
            beside = [name for name, step in DIRECTIONS.items() if state.position.plus(step) == cell]
            if beside:
                self.do(beside[0])
            else:
                self._repeat("toward {} {}".format(*cell))

    def scroll(self, rows: int) -> None:
        if self._bag:
            super().scroll(rows)

    # Output

    def draw(self, size: Size) -> list[Line]:
        glyphs, status = self.shell.glyphs, self._wasteland.status()
        main = Size(size.width, main_height(size))
        if self._bag:
            lines = self._bag.lines(status, glyphs, main.height)
        elif self._halt and not status.battle:
            lines = self._halt.lines(glyphs, main.height)
        elif status.battle:
            lines = self._battle(status, status.battle, main)
        else:
            lines = self._map(status, main)
        rows = size.height - TOP - main.height - 1
        log = log_lines(reversed(self.play.sitting.log), size.width - 2, rows, bright=self.play.news)
        return [
            status_line(status, glyphs, size.width),
            glyphs.heading(_place_of(status), size.width, [] if self.absorbed else self._papers()),
            *to_height(lines, main.height),
            glyphs.heading(warning_labels(status), size.width),
            *indent(log, 1),
        ]

    def _papers(self) -> Line:
        """The keys for which the hint line has no room."""
        hint = self.shell.hint
        return hint("journal", _("journal")).spans() + hint("chart", _("map")).spans()

    def _map(self, status: Status, size: Size) -> list[Line]:
        self._map_size = Size((size.width - chart.SIDEBAR) // 2 * 2, size.height)
        tiles = chart.map_lines(self._wasteland, status, self.shell.glyphs, self._map_size)
        side = to_height(chart.sidebar(self.shell, self._wasteland.rules, status, size.height), size.height)
        border = Span(f"{self.shell.glyphs.side} ", palette.FAINT)
        return [[*left, border, *right] for left, right in zip(tiles, side, strict=True)]

    def _battle(self, status: Status, battle: BattleView, size: Size) -> list[Line]:
        field = battlefield.field_lines(battle, self.shell.glyphs)
        side = battlefield.forecast_lines(battle, status.hp, self.shell.glyphs)
        items = chart.carried_lines(self._wasteland.rules, status)
        side += [[], *items]
        height = min(size.height, max(len(field), len(side)))
        rows = zip(to_height(field, height), to_height(side, height), strict=True)
        return in_middle([[*fit(left, 39), *fit(right, 39)] for left, right in rows], size)
