"""What the player has done: the journal, the endings found, and the map of where they have been."""

from collections.abc import Sequence

from fission.campaign.journey import Journey
from fission.core.grid import DIRECTIONS, Point
from fission.storage.progress import progress
from fission.storage.scripts import JOURNEY, ScriptSource
from fission.storage.setups import StorySetup
from fission.story.survey import summarise
from fission.ui.common.i18n import _, authored, use_content
from fission.ui.common.names import title_of
from fission.ui.common.story_words import journal_of
from fission.ui.terminal import palette
from fission.ui.terminal.drawing import Line, Size, Span, joined, paragraph
from fission.ui.terminal.menu import COLUMN
from fission.ui.terminal.pages.reader import Reader
from fission.ui.terminal.shell import Hint, Page, Shell
from fission.ui.terminal.wasteland.map import tile_set
from fission.wasteland.game import Wasteland
from fission.wasteland.tiles import REGIONS, SITES, Tile

#: Of the cells that one character stands for, the first of these is shown.
_RANKS = (
    Tile.TARGET,
    Tile.TRACKS,
    Tile.TRADER,
    Tile.LANDMARK,
    *SITES,
    Tile.WALL,
    Tile.ROAD,
    *REGIONS,
    Tile.GROUND,
)
_FARTHEST = 5


def journal(shell: Shell, journey: Journey) -> Reader:
    sections = [
        ([Span(title, palette.KEY)], *(line for text in texts for line in paragraph(text, COLUMN)), [])
        for title, texts in journal_of(journey.story)
    ]
    return Reader(shell, _("Journal"), [line for section in sections for line in section], "journal")


def endings(shell: Shell) -> Reader:
    setup, found = StorySetup(0, ScriptSource.read(JOURNEY)), progress().endings
    use_content(setup.catalogs())
    names = summarise(setup.script.compile()).endings
    lines = [
        [
            Span(f"{n}. {title_of(authored(name))}", palette.STRONG)
            if name in found
            else Span(f"{n}. ???", palette.PAST)
        ]
        for n, name in enumerate(names, 1)
    ]
    return Reader(
        shell,
        _("Endings found: {count}").format(count=f"{len(set(found) & set(names))}/{len(names)}"),
        lines,
        "escape",
    )


class ChartPage(Page):
    def __init__(self, shell: Shell, wasteland: Wasteland) -> None:
        super().__init__(shell)
        self._wasteland = wasteland
        here = wasteland.state.position
        self._scale = min(_FARTHEST, max(1, abs(here.x) // 70 + 1, abs(here.y) // 38 + 1))
        self._centre = Point(
            here.x - max(-35 * self._scale, min(35 * self._scale, here.x // 2)),
            here.y - max(-18 * self._scale, min(18 * self._scale, here.y // 2)),
        )

    def hints(self) -> Sequence[Hint]:
        return [
            Hint(self.shell.keys.labels()["move"], _("scroll")),
            Hint("Tab", _("zoom"), "skip"),
            Hint("Esc", _("back"), "back"),
        ]

    def act(self, action: str) -> None:
        if action in DIRECTIONS:
            self._centre = self._centre.plus(Point(*(10 * self._scale * each for each in DIRECTIONS[action])))
        elif action == "skip":
            self._scale = self._scale % _FARTHEST + 1
        elif action in ("back", "quit", "chart", "confirm"):
            self.shell.pop()

    def draw(self, size: Size) -> list[Line]:
        """A character is twice as high as it is wide, and so stands for twice as many rows."""
        across, down, rows = self._scale, 2 * self._scale, size.height - 1
        origin = self._centre.minus(Point(size.width // 2 * across, rows // 2 * down))
        chart = self._wasteland.chart(origin, size.width * across, rows * down)
        marks = {tile: span._replace(text=span.text[0]) for tile, span in tile_set(self.shell.glyphs).items()}
        marks[Tile.TRACKS] = Span("o", palette.KEY)
        lines = []
        for y in range(0, len(chart), down):
            blocks = (
                {tile for row in chart[y : y + down] for tile in row[x : x + across]}
                for x in range(0, len(chart[0]), across)
            )
            lines.append(
                [next((marks[tile] for tile in _RANKS if tile in block), Span(" ")) for block in blocks]
            )
        x, y = self._wasteland.state.position.minus(origin)
        if 0 <= y // down < rows and 0 <= x // across < size.width:
            lines[y // down][x // across] = Span("@", palette.PLAYER)
        title = _("Where you have been: {km} km").format(km=self._wasteland.state.distance)
        return [self.shell.glyphs.heading([Span(title, palette.STRONG)], size.width), *map(joined, lines)]
