"""What edition 2 shows around its map: the routes, Amy, the bag and the nearest places."""

from rich.cells import cell_len

from fission.core.grid import Point
from fission.ui.controls.actions import Action, Do
from fission.ui.screens import palette
from fission.ui.screens.drawing import Line, Span, fit, gap, pad, width_of, wrap
from fission.ui.screens.shell import Shell
from fission.ui.screens.wasteland.map import SIDEBAR, arrow, legend
from fission.ui.screens.wasteland.signs import tile_set
from fission.ui.text.i18n import _
from fission.ui.text.names import capital, item_name, tile_name
from fission.ui.text.road_words import lying, route_facts, rumour_of
from fission.wasteland.rules import Rules
from fission.wasteland.view import PlaceView, Status

_NEAREST = 3
#: Food is marked when it will spoil within so many hours.
_SOON = 12


def route_lines(status: Status, glyphs: palette.Glyphs, width: int, *, narrow: bool) -> list[Line]:
    """A line for each, or two on a narrow screen. A click aims at it."""
    lines: list[Line] = []
    for number, route in enumerate(status.routes, 1):
        aimed, aim = route.position == status.target, Do(f"aim {number}")
        head = [
            Span(f"{glyphs.pointer} " if aimed else "  ", palette.KEY),
            Span(f"{number} ", f"reverse {palette.KEY}" if aimed else palette.KEY),
            gap(1),
        ]
        rumour = [Span(rumour_of(route.rumour), palette.STRONG if aimed else "")]
        facts = [Span(route_facts(route.distance, route.ground, route.hour), palette.PAST)]
        if narrow:
            rows = [[*head[:2], *rumour], [gap(4), *facts]]
        else:
            room = min(max(44, width - 100), width - width_of(head + facts) - 2)
            rows = [[*head, *fit(rumour, room), gap(1), *facts]]
        lines += [[span._replace(action=aim) for span in fit(row, width)] for row in rows]
    return lines


def amy_line(shell: Shell, status: Status, bar: int) -> Line:
    if not (status.amy and status.amy.alive):
        return []
    hunger, hours = int(status.amy.hunger), status.amy.hours_left
    ink = palette.DANGER if hunger >= 70 else palette.AMY
    figure = [*shell.glyphs.bar(hunger, bar, ink), Span(f" {hunger}%")]
    figure = [Span(_("{hours} hours left").format(hours=hours), palette.DANGER)] if hours else figure
    return _heading(shell, Action.FEED, _("Amy") + " ", figure)


def bag_line(shell: Shell, status: Status) -> Line:
    full = palette.WARNING if status.load == status.capacity else ""
    meals = Span("  " + _("meals") + f" {status.meals}", palette.PAST if status.meals else palette.DANGER)
    return _heading(
        shell, Action.BAG, _("Bag") + " ", [Span(f"{status.load}/{status.capacity}", full), meals]
    )


def _heading(shell: Shell, action: Action, title: str, rest: Line) -> Line:
    key = [] if shell.by_taps else [Span(f"{shell.keys.keys[action]} ", palette.KEY)]
    return [span._replace(action=action) for span in (*key, Span(title, palette.PAST), *rest)]


def _item_line(item: str, status: Status) -> Line:
    hours = status.spoils_in.get(item)
    note = _("{hours}h").format(hours=hours) if hours else ""
    count = "*" if item in status.worn else str(status.bag[item])
    note_width = cell_len(note) + 1 if note else 0
    return [
        Span("  " + pad(capital(item_name(item)), SIDEBAR - 7 - note_width), "", Action.BAG),
        Span(
            pad(note, note_width, right=True), palette.WARNING if hours and hours <= _SOON else palette.PAST
        ),
        Span(f"{count:>3}", "", Action.BAG),
    ]


def place_line(place: PlaceView, here: Point, glyphs: palette.Glyphs) -> Line:
    """A click walks there."""
    bearing = arrow(place.position.minus(here), glyphs)[: 2 if glyphs.ascii else 1]
    way = f" {bearing}{here.steps_to(place.position)}"
    name = pad(" " + capital(tile_name(place.kind)), SIDEBAR - 4 - len(way))
    line = [tile_set(glyphs, shaped=True)[place.kind], Span(name), Span(way, palette.PAST)]
    return [span._replace(action=Do("toward {} {}".format(*place.position))) for span in line]


def sidebar(shell: Shell, rules: Rules, status: Status, height: int) -> list[Line]:
    """Where room is short the bag's list gives way, as the bag itself is a key away."""
    top = [line for line in (amy_line(shell, status, 10), bag_line(shell, status)) if line]
    held = sorted(
        (item for item, count in status.bag.items() if count and not rules.items[item].weapon),
        key=lambda item: (rules.items[item].hunger >= 0, bool(rules.items[item].gear)),
    )
    items = [_item_line(item, status) for item in held]
    places = [place_line(each, status.position, shell.glyphs) for each in status.places]
    places = places[: max(_NEAREST, min(8, height - len(top) - len(items) - 1))]
    if (room := height - len(top) - len(places) - 1) < len(items):
        items[max(0, room - 1) :] = [[Span("  ...", palette.PAST, Action.BAG)]]
    lines = [*top, *items, [], *places]
    key = legend(shell.glyphs, shaped=True)
    return [*lines, [], *key] if len(lines) + len(key) < height else lines


def left_lines(status: Status, width: int) -> list[Line]:
    """What lies at the player's feet, and will be lost with the next step."""
    return wrap([Span(lying(status.left), palette.WARNING, Action.BAG)], width)[:1] if status.left else []
