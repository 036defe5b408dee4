"""The screen of the road: the map and its routes, with Amy, the bag and the nearest places beside it."""

from rich.cells import cell_len

from fission.ui.controls.actions import Action, Do
from fission.ui.present.wasteland.bag import ItemView
from fission.ui.present.wasteland.view import MapScreen, Route, Sign
from fission.ui.screens import palette
from fission.ui.screens.drawing import Line, Size, Span, fit, gap, indent, pad, to_height, width_of, wrap
from fission.ui.screens.hints import Hint
from fission.ui.screens.messages import log_lines
from fission.ui.screens.wasteland.bag import SortingBag
from fission.ui.screens.wasteland.frame import place_heading
from fission.ui.screens.wasteland.map import SIDEBAR, arrow_to, legend
from fission.ui.screens.wasteland.map_panel import MapPanel
from fission.ui.screens.wasteland.signs import tile_set
from fission.ui.screens.wasteland.status import header_line, warning_labels
from fission.ui.text.i18n import _
from fission.ui.text.names import capital

#: So many of the nearest places are listed, however short of room the sidebar is.
_NEAREST = 3
#: A map of this size or more has each tile twice as large.
_ROOMY = Size(92, 28)


class RoadPanel(MapPanel):
    BAG, DIGIT = SortingBag, "aim"

    def map_hints(self, view: MapScreen) -> list[Hint]:
        return [
            *([Hint(f"1-{len(view.routes)}", _("aim"))] if len(view.routes) > 1 else []),
            *self.keys_for(view, "travel", "bag", "feed" if view.header.amy else "", "camp", "rest"),
            Hint(self.shell.keys.move, _("move")),
            *self.keys_for(view, "scan"),
            *([self.shell.hint(Action.GUIDE, _("Guide"))] if self.shell.by_taps else []),
        ]

    def lay_out(self, view: MapScreen, size: Size) -> list[Line]:
        glyphs, log = self.shell.glyphs, self.session.log
        top = [
            header_line(view.header, glyphs, size.width),
            *([[gap(1), Span(view.header.when, palette.PAST)]] if size.narrow else []),
            place_heading(self, view.header, size.width, self.shell.hint(Action.GUIDE, _("Guide"))),
        ]
        rows = min(8, 4 + (size.height - 23) // 8)
        main = Size(size.width, size.height - len(top) - 1 - rows)
        lying = [Span(view.lying, palette.WARNING, Action.BAG)]
        left = wrap(lying, size.width - 2)[:1] if view.lying and not view.bag.open else []
        told = log_lines(reversed(log.turns), size.width - 2, rows - len(left), bright=log.news)
        return [
            *top,
            *to_height(self.covering(view, main) or self._land(view, main, len(top)), main.height),
            glyphs.heading(warning_labels(view.header, size.width), size.width),
            *indent([*left, *told], 1),
        ]

    def _land(self, view: MapScreen, size: Size, top: int) -> list[Line]:
        routes = [line for n, each in enumerate(view.routes, 1) for line in self._route_lines(n, each, size)]
        height = size.height - len(routes)
        if size.narrow:
            nearest = to_height([self._place_line(each) for each in view.places[:1]], 1)
            party = [*fit(self._amy_line(view, 6), 19), *self._bag_line(view)]
            return [*self.map_lines(view, Size(size.width, height - 2), top), *nearest, party, *routes]
        room = Size(size.width - SIDEBAR, height)
        zoom = 2 if room.width >= _ROOMY.width and room.height >= _ROOMY.height else 1
        tiles = self.map_lines(view, room, top, zoom)
        return self.side_by_side(tiles, self._sidebar(view, height), height) + routes

    def _route_lines(self, number: int, route: Route, size: Size) -> list[Line]:
        """One line, or two on a narrow screen. A click aims at the route."""
        head = [
            Span(f"{self.shell.glyphs.pointer} " if route.aimed else "  ", palette.KEY),
            Span(f"{number} ", f"reverse {palette.KEY}" if route.aimed else palette.KEY),
        ]
        rumour, facts = (
            Span(route.label, palette.STRONG if route.aimed else ""),
            Span(route.about, palette.PAST),
        )
        room = min(max(44, size.width - 100), size.width - width_of([*head, facts]) - 3)
        rows = (
            [[*head, rumour], [gap(4), facts]]
            if size.narrow
            else [[*head, gap(1), *fit([rumour], room), gap(1), facts]]
        )
        return [[span._replace(action=Do(route.action)) for span in fit(row, size.width)] for row in rows]

    def _sidebar(self, view: MapScreen, height: int) -> list[Line]:
        """Where room is short the bag's list gives way, as the bag itself is a key away."""
        top = [line for line in (self._amy_line(view, 10), self._bag_line(view)) if line]
        items = [
            _item_line(each)
            for kind in ("food", "supply", "gear")
            for each in view.carried
            if each.kind == kind
        ]
        most = max(_NEAREST, min(8, height - len(top) - len(items) - 1))
        places = [self._place_line(each) for each in view.places[:most]]
        if (room := height - len(top) - len(places) - 1) < len(items):
            items[max(0, room - 1) :] = [[Span("  ...", palette.PAST, Action.BAG)]]
        lines, glyphs = [*top, *items, [], *places], self.shell.glyphs
        has_room = len(lines) + len(tile_set(glyphs, shaped=True)) < height  # the legend has a line a tile
        return [*lines, [], *legend(glyphs, shaped=True)] if has_room else lines

    def _amy_line(self, view: MapScreen, width: int) -> Line:
        if not (amy := view.header.amy):
            return []
        bar = self.shell.glyphs.bar(amy.percent, width, palette.DANGER if amy.danger else palette.AMY)
        figure = [Span(amy.note, palette.DANGER)] if amy.note else [*bar, Span(f" {amy.percent}%")]
        return self._heading(Action.FEED, amy.label, figure)

    def _bag_line(self, view: MapScreen) -> Line:
        (load, meals), status = view.load, view.status
        figures = [
            Span(load.value, palette.WARNING if status.load == status.capacity else ""),
            Span(f"  {meals.label} {meals.value}", palette.PAST if status.meals else palette.DANGER),
        ]
        return self._heading(Action.BAG, load.label, figures)

    def _heading(self, action: Action, title: str, rest: Line) -> Line:
        key = [] if self.shell.by_taps else [Span(f"{self.shell.keys.keys[action]} ", palette.KEY)]
        return [span._replace(action=action) for span in (*key, Span(f"{title} ", palette.PAST), *rest)]

    def _place_line(self, place: Sign) -> Line:
        """A place's sign, name and bearing. A click walks there."""
        glyphs = self.shell.glyphs
        way = f" {arrow_to(place.bearing, glyphs)[: 2 if glyphs.ascii else 1]}{place.km}"
        name = Span(pad(" " + capital(place.label), SIDEBAR - 4 - len(way)))
        line = [tile_set(glyphs, shaped=True)[place.tile], name, Span(way, palette.PAST)]
        return [span._replace(action=Do(place.action)) for span in line]


def _item_line(item: ItemView) -> Line:
    width = cell_len(item.keeps) + 1 if item.keeps else 0
    return [
        Span("  " + pad(item.name, SIDEBAR - 7 - width), "", Action.BAG),
        Span(pad(item.keeps, width, right=True), palette.WARNING if item.spoils_soon else palette.PAST),
        Span(f"{'*' if item.worn else item.count:>3}", "", Action.BAG),
    ]
