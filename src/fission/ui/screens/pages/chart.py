"""The map of where the player has been."""

from collections.abc import Sequence

from fission.core.grid import DIRECTIONS, Point
from fission.ui.controls.actions import WAYS, Action, Input
from fission.ui.screens import palette
from fission.ui.screens.drawing import Line, Size, Span, joined, packed
from fission.ui.screens.hints import Hint
from fission.ui.screens.shell import Page, Shell
from fission.ui.screens.wasteland.signs import tile_set
from fission.ui.text.i18n import _
from fission.ui.text.names import tile_name
from fission.wasteland.game import Wasteland
from fission.wasteland.tiles import REGIONS, SITES, Tile

_SHAPES = (Tile.RUBBLE, Tile.TREES, Tile.DUNES, Tile.CRATER)
#: Of the cells that one character stands for, the first of these is shown.
_FROM_AFAR = (Tile.TARGET, Tile.TRACKS, Tile.WALL, Tile.RIVER, *_SHAPES, *REGIONS, Tile.GROUND)
_FROM_NEAR = (Tile.TARGET, Tile.TRACKS, Tile.TRADER, Tile.LANDMARK, *SITES, Tile.ROAD, *_FROM_AFAR)
_NEAR, _FARTHEST = 2, 5
_LEGEND_ROWS = 3
#: At the nearest scale, the smallest terminal shows so many cells to each side of its centre.
_ROOM = Point(35, 16)


class ChartPage(Page):
    def __init__(self, shell: Shell, wasteland: Wasteland) -> None:
        super().__init__(shell)
        self._wasteland = wasteland
        here = wasteland.state.position
        self._zoom(min(_FARTHEST, max(abs(here.x) // (2 * _ROOM.x), abs(here.y) // (2 * _ROOM.y)) + 1))

    def _zoom(self, scale: int) -> None:
        """Centre it between the start and the player, as far as the player stays in view."""
        self._scale = scale
        self._centre = Point(
            *(
                at - max(-room * scale, min(room * scale, at // 2))
                for at, room in zip(
                    self._wasteland.state.position,
                    Point(self.shell.size.width // 2 - 5, _ROOM.y),
                    strict=True,
                )
            )
        )

    def hints(self) -> Sequence[Hint]:
        return [
            Hint(self.shell.keys.move, _("scroll")),
            Hint("Tab", _("zoom"), Action.SKIP),
            Hint("Esc", _("back"), Action.BACK),
        ]

    def act(self, action: Input) -> None:
        if action in WAYS:
            self._centre = self._centre.plus(
                Point(*(10 * self._scale * each for each in DIRECTIONS[WAYS[action]]))
            )
        elif action is Action.SKIP:
            self._zoom(self._scale % _FARTHEST + 1)
        elif action in (Action.BACK, Action.QUIT, Action.CHART, Action.CONFIRM):
            self.shell.pop()

    def click(self, x: int, y: int) -> None:
        """Centre on the place that was clicked."""
        size = self.shell.size
        step = Point((x - size.width // 2) * self._scale, (y - size.height // 2) * 2 * self._scale)
        self._centre = self._centre.plus(step)

    def draw(self, size: Size) -> list[Line]:
        """A character is twice as high as it is wide, and so stands for twice as many rows."""
        across, down, rows = self._scale, 2 * self._scale, size.height - 1 - _LEGEND_ROWS
        origin = self._centre.minus(Point(size.width // 2 * across, rows // 2 * down))
        chart = self._wasteland.chart(origin, size.width * across, rows * down)
        ranks = _FROM_NEAR if self._scale <= _NEAR else _FROM_AFAR

        def shown(x: int, y: int) -> Tile:
            block = {
                tile
                for row in chart[y * down : (y + 1) * down]
                for tile in row[x * across : (x + 1) * across]
            }
            return next((tile for tile in ranks if tile in block), Tile.UNSEEN)

        tiles = [[shown(x, y) for x in range(size.width)] for y in range(rows)]
        signs = tile_set(self.shell.glyphs, shaped=self._wasteland.state.road is not None)
        marks = {tile: span._replace(text=span.text.strip()[:1] or " ") for tile, span in signs.items()}
        marks[Tile.TRACKS] = Span("o", palette.KEY)
        lines = [[marks[tile] for tile in row] for row in tiles]
        x, y = self._wasteland.state.position.minus(origin)
        if 0 <= y // down < rows and 0 <= x // across < size.width:
            lines[y // down][x // across] = Span("@", palette.PLAYER)
        title = _("Where you have been: {km} km").format(km=self._wasteland.state.distance)
        present = [tile for tile in dict.fromkeys(ranks) if any(tile in row for row in tiles)]
        return [
            self.shell.glyphs.heading([Span(title, palette.STRONG)], size.width),
            *map(joined, lines),
            *_legend([(marks[tile], tile_name(tile)) for tile in present], size.width),
        ]


def _legend(entries: list[tuple[Span, str]], width: int) -> list[Line]:
    groups = ([Span(" "), mark, Span(f" {name} ", palette.PAST)] for mark, name in entries)
    return packed(groups, width)[:_LEGEND_ROWS]
