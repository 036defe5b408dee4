"""What points the way on the map, and what stands beside it: routes' ends, detours, places and the Guide."""

from collections.abc import Iterator
from typing import Literal

from fission.core.grid import Point
from fission.ui.present.wasteland.view import Detour, Margin, Marker, Sign
from fission.ui.text.detour_words import detour_price, detour_text, haul
from fission.ui.text.i18n import _, ngettext
from fission.ui.text.names import bearing, listed, tile_name, way_to
from fission.ui.text.tactics_words import named
from fission.wasteland.road.rules import RoadRules
from fission.wasteland.tiles import Tile
from fission.wasteland.view import LairView, Status


def sign(tile: Tile, here: Point, there: Point, label: str = "") -> Sign:
    offset, km = there.minus(here), here.steps_to(there)
    action, far = "toward {} {}".format(*there), _("{km} km").format(km=km)
    label = label or tile_name(tile)
    return Sign(action, label, way_to(offset), far, tile=tile, position=there, bearing=bearing(offset), km=km)


def places_of(status: Status) -> list[Sign]:
    here = status.position
    places = [sign(each.kind, here, each.position) for each in status.places]
    lairs = [sign(Tile.MONSTER, here, each.position, _lair_label(each)) for each in status.lairs]
    return sorted(places + lairs, key=lambda each: each.km)


def _lair_label(lair: LairView) -> str:
    return _("fight: {prize}").format(prize=listed(haul(lair.prize, brief=True))) if lair.prize else ""


def detours_of(status: Status) -> list[Detour]:
    """The detours, which are numbered on from the routes."""
    return [
        Detour(
            f"detour {each.number}",
            detour_text(each),
            price := detour_price(each, status),
            str(len(status.routes) + each.number),
            refusal=price if (each.hours_to_spare or 0) < 0 else "",
            brief=(detour_text(each, brief=True), detour_price(each, status, brief=True)),
            chosen=each.chosen,
        )
        for each in status.detours
    ]


def margin_of(rules: RoadRules, status: Status) -> Margin | None:
    if status.stars is None:
        return None
    notes = [named(rules.notes[each].name) for each in status.notes]
    return Margin(_("Guide"), status.stars, notes, status.notes)


def retries_text(status: Status) -> str:
    """Nothing where there is no limit, or no Guide to tear notes from."""
    if status.retries is None or status.stars is None:
        return ""
    return ngettext("{count} retry", "{count} retries", status.retries).format(count=status.retries)


def markers_of(status: Status, party: Point, size: Point) -> list[Marker]:
    """The markers of a window of the map, in drawing order. `party` is the player's place in it."""
    markers = []
    for kind, cell, number, aimed in _marked(status):
        offset = cell.minus(status.position)
        room_x = size.x - 1 - party.x if offset.x > 0 else party.x
        room_y = size.y - 1 - party.y if offset.y > 0 else party.y
        beyond = max(1, abs(offset.x) / max(1, room_x), abs(offset.y) / max(1, room_y))
        at = party.plus(Point(round(offset.x / beyond), round(offset.y / beyond)))
        action = f"pick {number}" if kind == "detour" else ""
        markers.append(Marker(kind, at, number, aimed, bearing(offset) if beyond > 1 else None, action))
    return markers


def _marked(
    status: Status,
) -> Iterator[tuple[Literal["route", "detour", "pursuer"], Point, int | None, bool]]:
    for detour in status.detours:
        yield "detour", detour.position, len(status.routes) + detour.number, detour.chosen
    if status.tarry:
        yield "pursuer", status.tarry, None, False
    if len(status.routes) > 1:
        for number, route in enumerate(status.routes, 1):
            yield "route", route.position, number, route.position == status.target
    elif status.target:
        yield "route", status.target, None, True
