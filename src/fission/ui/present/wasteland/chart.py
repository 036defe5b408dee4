"""The map of where the player has been, at a scale and a place that they choose."""

from msgspec import Struct

from fission.core.game import whole_number
from fission.core.grid import DIRECTIONS, Point
from fission.ui.present.presenter import Option, Presenter
from fission.ui.present.wasteland.landscape import Expanse, Landscape, place_names
from fission.ui.present.wasteland.presenter import road_of
from fission.ui.text.i18n import _, language_in_use
from fission.ui.text.names import tile_name
from fission.wasteland.game import Wasteland
from fission.wasteland.tiles import REGIONS, SITES, Tile

_SHAPES = (Tile.RUBBLE, Tile.TREES, Tile.DUNES, Tile.CRATER)
#: Of the cells that one mark stands for, the first of these is shown.
_FROM_AFAR = (Tile.TARGET, Tile.TRACKS, Tile.WALL, Tile.RIVER, *_SHAPES, *REGIONS, Tile.GROUND)
_FROM_NEAR = (Tile.TARGET, Tile.TRACKS, Tile.TRADER, Tile.LANDMARK, *SITES, Tile.ROAD, *_FROM_AFAR)
_NEAR, _FARTHEST = 2, 5
#: At the nearest scale, the smallest terminal shows so many cells to each side of its centre.
_ROOM = Point(35, 16)
#: A survey reaches so far beyond the start and the player, and at most so far from the player.
_MARGIN, _FURTHEST = 24, Point(360, 90)


class Survey(Struct, frozen=True):
    """The whole chart, for a front end that paints it and scrolls it by itself."""

    title: str
    land: Expanse
    player: Point
    ends: list[Point]  # of the routes
    names: dict[Tile, str]


class ChartView(Struct, frozen=True):
    title: str
    tiles: list[list[Tile]]
    player: Point | None  # if they are in view
    legend: dict[Tile, str]
    options: list[Option]


def _title(km: int) -> str:
    return _("Where you have been: {km} km").format(km=km)


def survey_of(wasteland: Wasteland) -> Survey:
    state = wasteland.state
    axes = list(zip(state.position, _FURTHEST, strict=True))
    first = Point(*(max(min(at, 0) - _MARGIN, at - reach) for at, reach in axes))
    last = Point(*(min(max(at, 0) + _MARGIN, at + reach) for at, reach in axes))
    land, ends = Landscape(wasteland).expanse(first, *last.minus(first)), list(wasteland.land.scenes())
    return Survey(_title(state.distance), land, state.position, ends, place_names(language_in_use()))


class ChartPresenter(Presenter[ChartView, None]):
    """Besides `zoom` it takes the four directions, and `shift X Y`, which scrolls by so many marks."""

    def __init__(self, wasteland: Wasteland, size: Point) -> None:
        #: The columns and rows of marks that are shown. A mark is twice as high as it is wide.
        self.size = size
        self.on_the_road = road_of(wasteland) is not None
        self._state, self._chart = wasteland.state, wasteland.chart
        x, y = self._state.position
        self._zoom(min(_FARTHEST, max(abs(x) // (2 * _ROOM.x), abs(y) // (2 * _ROOM.y)) + 1))

    def _zoom(self, scale: int) -> None:
        """Centre the chart between the start and the player, as far as the player stays in view."""
        axes = zip(self._state.position, (self.size.x // 2 - 5, _ROOM.y), strict=True)
        self._centre = Point(*(at - max(-room * scale, min(room * scale, at // 2)) for at, room in axes))
        self._scale = scale

    def act(self, action: str) -> None:
        verb, *words = action.split() or [""]
        match [verb, *map(whole_number, words)]:
            case ["zoom"]:
                self._zoom(self._scale % _FARTHEST + 1)
            case ["shift", int(x), int(y)]:
                self._centre = self._centre.plus(Point(x * self._scale, 2 * y * self._scale))
            case [_verb] if verb in DIRECTIONS:
                self.act(f"shift {10 * DIRECTIONS[verb].x} {5 * DIRECTIONS[verb].y}")

    def view(self) -> ChartView:
        (columns, rows), across, down = self.size, self._scale, 2 * self._scale
        origin = self._centre.minus(Point(columns // 2 * across, rows // 2 * down))
        chart = self._chart(origin, columns * across, rows * down)
        ranks = _FROM_NEAR if self._scale <= _NEAR else _FROM_AFAR

        def shown(x: int, y: int) -> Tile:
            band = chart[y * down : (y + 1) * down]
            block = {tile for row in band for tile in row[x * across : (x + 1) * across]}
            return next((tile for tile in ranks if tile in block), Tile.UNSEEN)

        tiles = [[shown(x, y) for x in range(columns)] for y in range(rows)]
        x, y = self._state.position.minus(origin)
        return ChartView(
            _title(self._state.distance),
            tiles,
            Point(x // across, y // down) if 0 <= x // across < columns and 0 <= y // down < rows else None,
            {tile: tile_name(tile) for tile in ranks if any(tile in row for row in tiles)},
            [Option("zoom", _("zoom"))],
        )
