"""The screen of the road: the map, its routes and detours, and at its side the bag, Guide and places."""

from functools import lru_cache

from rich.cells import cell_len

from fission.session.events import Tip
from fission.ui.controls.actions import Action, Do
from fission.ui.present.wasteland.bag import ItemView
from fission.ui.present.wasteland.view import Detour, MapScreen, Margin, Route, Sign
from fission.ui.screens import palette
from fission.ui.screens.drawing import (
    Line,
    Size,
    Span,
    comma_list,
    fit,
    gap,
    indent,
    pad,
    to_height,
    width_of,
    wrap,
)
from fission.ui.screens.hints import Hint
from fission.ui.screens.messages import log_lines, turn_lines
from fission.ui.screens.wasteland.bag import SortingBag
from fission.ui.screens.wasteland.frame import place_heading
from fission.ui.screens.wasteland.map import PURSUER, SIDEBAR, arrow_to, legend
from fission.ui.screens.wasteland.map_panel import MapPanel
from fission.ui.screens.wasteland.signs import tile_set
from fission.ui.screens.wasteland.status import header_line, warning_labels
from fission.ui.text.i18n import _
from fission.ui.text.names import capital

#: So many of the nearest places are listed, if there is room.
_NEAREST = 8
#: A map of this size or more has each tile twice as large.
_ROOMY = Size(92, 28)


class RoadPanel(MapPanel):
    BAG, DIGIT = SortingBag, "pick"

    def map_hints(self, view: MapScreen) -> list[Hint]:
        return [
            *([Hint(f"1-{len(view.routes)}", _("aim"))] if len(view.routes) > 1 else []),
            *([Hint(_keys_of(view.detours), _("detour"))] if view.detours else []),
            *self.keys_for(view, "travel", "bag", "feed" if view.header.amy else "", "camp", "rest"),
            Hint(self.shell.keys.move, _("move")),
            *self.keys_for(view, "scan"),
        ]

    def lay_out(self, view: MapScreen, size: Size) -> list[Line]:
        glyphs, log = self.shell.glyphs, self.session.log
        pursuer = [gap(1), PURSUER, Span(f" {view.pursuer} ", palette.PAST)] if view.pursuer else []
        guide = [] if view.margin else [self.shell.hint(Action.GUIDE, _("Guide"))]
        top = [
            header_line(view.header, glyphs, size.width),
            place_heading(self, view.header, size.width, *guide),
        ]
        lying = [Span(view.lying, palette.WARNING, Action.BAG)]
        left = wrap(lying, size.width - 2)[:1] if view.lying and not view.bag.open else []
        tips = [each for each in log.turns[-1] if each.tells_of(Tip)] if log.news else []
        rows = max(min(8, 4 + (size.height - 23) // 8), len(left) + len(turn_lines(tips, size.width - 2)))
        main = Size(size.width, size.height - len(top) - 1 - rows)
        told = log_lines(reversed(log.turns), size.width - 2, rows - len(left), bright=log.news)
        return [
            *top,
            *to_height(self.covering(view, main) or self._land(view, main, len(top)), main.height),
            glyphs.heading(
                warning_labels(view.header, size.width - width_of(pursuer) - 2 * bool(pursuer)),
                size.width,
                pursuer,
            ),
            *indent([*left, *told], 1),
        ]

    def _land(self, view: MapScreen, size: Size, top: int) -> list[Line]:
        routes = [line for n, each in enumerate(view.routes, 1) for line in self._route_lines(n, each, size)]
        routes += [line for each in view.detours for line in self._detour_lines(each, size)]
        height = size.height - len(routes)
        room = Size(size.width - SIDEBAR, height)
        zoom = 2 if room.width >= _ROOMY.width and room.height >= _ROOMY.height else 1
        tiles = self.map_lines(view, room, top, zoom)
        return self.side_by_side(tiles, self._sidebar(view, height), height) + routes

    def _route_lines(self, number: int, route: Route, size: Size) -> list[Line]:
        """One line, or two where the facts would crowd the rumour out. A click aims at the route."""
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
            [[*head, rumour], [gap(max(0, min(4, size.width - width_of([facts])))), facts]]
            if room < min(44, width_of([rumour]))
            else [[*head, gap(1), *fit([rumour], room), gap(1), facts]]
        )
        return [[span._replace(action=Do(route.action)) for span in fit(row, size.width)] for row in rows]

    def _detour_lines(self, detour: Detour, size: Size) -> list[Line]:
        """What is there, above its price. A click takes the detour."""
        label = detour.label if cell_len(detour.label) <= size.width - 5 else detour.brief[0]
        price = detour.about if cell_len(detour.about) <= size.width else detour.brief[1]
        ink = palette.FAINT if detour.refusal else palette.KEY if detour.chosen else palette.GOOD
        head = [
            Span(f"{self.shell.glyphs.pointer} " if detour.chosen else "  ", palette.KEY),
            Span(f"{detour.value} ", f"reverse {ink}" if detour.chosen else ink),
            gap(1),
        ]
        rows = [
            [*head, Span(label, palette.PAST if detour.refusal else "")],
            [gap(min(width_of(head), max(0, size.width - cell_len(price)))), Span(price, palette.PAST)],
        ]
        return [[span._replace(action=Do(detour.action)) for span in fit(row, size.width)] for row in rows]

    def _sidebar(self, view: MapScreen, height: int) -> list[Line]:
        """Where room is short, items and notes run on, as the bag and the Guide are a key away."""
        party = [line for line in (self._amy_line(view), self._bag_line(view)) if line]
        guide = [self._guide_line(view, view.margin)] if view.margin else []
        carried = [each for kind in ("food", "supply", "gear") for each in view.carried if each.kind == kind]
        names = tuple(map(Span, view.margin.notes if view.margin else ()))
        room = height - len(party) - len(guide) - min(len(view.places), 1 + (height > 10) + (height > 12))
        if len(carried) + len(names) <= room:
            items = list(map(_item_line, carried))
            notes = [line for name in names for line in _run_on((name,), 1, Action.GUIDE)]
        else:
            notes = _run_on(names, max(0, room - min(2, len(carried))), Action.GUIDE)
            items = _run_on(tuple(map(_item_entry, carried)), max(0, room - len(notes)), Action.BAG)
        lines, glyphs = [*party, *items, *guide, *notes], self.shell.glyphs
        places = [self._place_line(each) for each in view.places[: min(_NEAREST, height - len(lines))]]
        lines += [[], *places] if len(lines) + min(3, len(places)) < height else places
        has_room = len(lines) + len(tile_set(glyphs, shaped=True)) < height  # the legend has a line a tile
        return [*lines, [], *legend(glyphs, shaped=True)] if has_room else lines

    def _guide_line(self, view: MapScreen, margin: Margin) -> Line:
        """The stars in hand and the retries."""
        figures = [
            Span(f"{'*' if self.shell.glyphs.ascii else '★'}{margin.stars}", palette.KEY),
            Span(f"  {view.retries}", palette.PAST if view.status.retries else palette.DANGER),
        ]
        return self._heading(Action.GUIDE, margin.title, figures)

    def _amy_line(self, view: MapScreen) -> Line:
        if not (amy := view.header.amy):
            return []
        if amy.note:
            return self._heading(Action.FEED, amy.label, [Span(amy.note, palette.DANGER)])
        ink = palette.DANGER if amy.danger else palette.AMY
        bar = [*self.shell.glyphs.bar(amy.percent, 4, ink), gap(1)]
        return self._heading(Action.FEED, _("Amy's hunger"), [*bar, Span(f"{amy.percent}%", ink)])

    def _bag_line(self, view: MapScreen) -> Line:
        (load, meals), status = view.load, view.status
        figures = [
            Span(load.value, palette.WARNING if status.load == status.capacity else ""),
            Span(f"  {meals.label} {meals.value}", palette.PAST if status.meals else palette.DANGER),
        ]
        return self._heading(Action.BAG, load.label, figures)

    def _heading(self, action: Action, title: str, rest: Line) -> Line:
        key = Span(f"{self.shell.keys.keys[action]} ", palette.KEY)
        return [span._replace(action=action) for span in (key, Span(f"{title} ", palette.PAST), *rest)]

    def _place_line(self, place: Sign) -> Line:
        """A place's sign, name and bearing. A click walks there."""
        glyphs = self.shell.glyphs
        way = f" {arrow_to(place.bearing, glyphs)[: 2 if glyphs.ascii else 1]}{place.km}"
        label, room = f" {capital(place.label)}", SIDEBAR - 4 - len(way)
        name = Span(pad(label if cell_len(label) <= room else f"{pad(label, room - 3).rstrip()}...", room))
        line = [tile_set(glyphs, shaped=True)[place.tile], name, Span(way, palette.PAST)]
        return [span._replace(action=Do(place.action)) for span in line]


def _keys_of(detours: list[Detour]) -> str:
    return "-".join(each.value for each in detours)


@lru_cache(maxsize=16)
def _run_on(entries: tuple[Span, ...], rows: int, action: Action) -> list[Line]:
    """Entries side by side in so many rows of the sidebar, with dots for any that are left out."""
    lines = wrap(comma_list(entries, ", "), SIDEBAR - 4) if entries and rows else []
    if len(lines) > rows:
        lines[rows - 1 :] = [[*fit(lines[rows - 1], SIDEBAR - 7), Span("...", palette.PAST)]]
    return [[span._replace(action=action) for span in (gap(2), *line)] for line in lines]


def _item_entry(item: ItemView) -> Span:
    count = "*" if item.worn else f" x{item.count}" if item.count > 1 else ""
    return Span(item.name + count, palette.WARNING if item.spoils_soon else "")


def _item_line(item: ItemView) -> Line:
    width = cell_len(item.keeps) + 1 if item.keeps else 0
    return [
        Span("  " + pad(item.name, SIDEBAR - 7 - width), "", Action.BAG),
        Span(pad(item.keeps, width, right=True), palette.WARNING if item.spoils_soon else palette.PAST),
        Span(f"{'*' if item.worn else item.count:>3}", "", Action.BAG),
    ]
