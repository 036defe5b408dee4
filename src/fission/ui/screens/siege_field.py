"""The siege's field in cells, at either of two sizes."""

from typing import NamedTuple

from fission.core.grid import Point
from fission.siege.field import CELLS, COLUMNS, ENTRY, EXIT, ROWS, TILE, is_within, tile_at
from fission.siege.state import Tower
from fission.ui.present.siege.view import FieldView
from fission.ui.screens import palette
from fission.ui.screens.drawing import Line, Span, joined, pad

#: Each kind's mark in up to three cells.
ENEMY_MARKS = {
    "soldier": "o",
    "plane": "x",
    "rat": "~",
    "riot_guard": "{g}",
    "tank": "[T]",
    "flame_tank": "[F]",
    "boss": "<B>",
}
_ROAD, _GROUND, _RANGE, _ROAD_IN_RANGE = "#3b3626", "#171b14", "#1f3340", "#3d4f52"
_SKY = [Point(x, (2 * x * EXIT.y + EXIT.x) // (2 * EXIT.x)) for x in range(COLUMNS)]
#: A shot's mark stays for so many milliseconds.
_FLASH_MS = 200

_Marks = dict[Point, tuple[str, str]]


class Scale(NamedTuple):
    """The cells of one tile."""

    width: int
    height: int


def enemy_mark(kind: str) -> str:
    return ENEMY_MARKS.get(kind, "?")


def _tower_mark(tower: Tower) -> str:
    letter = tower.kind[0].upper() if tower.kind.isascii() else "?"
    level = str(tower.level) if tower.level > 1 else ")"
    if tower.speciality:
        level = tower.speciality[0] if tower.speciality.isascii() else "+"
    return f"({letter}{level}"


def _marks(view: FieldView, scale: Scale) -> _Marks:
    recent = [each for each in view.traces if view.time_ms - each.at < _FLASH_MS]
    struck = {cell for each in recent for cell in (tile_at(each.x, each.y), each.tower.position)}
    marks = dict.fromkeys(_SKY if view.has_flyers else [], ("'", palette.ADVICE))
    marks |= dict.fromkeys(view.path, (".", palette.PAST))
    marks |= {ENTRY: (">" * scale.width, palette.DANGER), EXIT: ("#" * scale.width, palette.KEY)}
    marks |= {tile_at(each.x, each.y): ("*", palette.KEY) for shots in (view.shots, recent) for each in shots}
    for tower in view.towers:
        ink = palette.STRONG if tower.position in struck else f"bold {palette.ADVICE}"
        marks[tower.position] = _tower_mark(tower), ink
    for enemy in sorted(view.enemies, key=lambda each: each.hp):
        cell, mark = tile_at(enemy.x, enemy.y), enemy_mark(enemy.kind)
        ink = palette.DANGER + " reverse" * (cell in struck and len(mark) > 1)
        if len(mark) == 1:
            mark = pad(" " * (enemy.x % TILE * scale.width // TILE) + mark, scale.width)
        marks[cell] = mark, ink
    return marks


def field_lines(view: FieldView, scale: Scale) -> list[Line]:
    """The field, with the range of the tower that stands or would stand at the cursor."""
    assert view.site
    marks, site, cursor = _marks(view, scale), view.site, view.site.tower.position
    lines: list[Line] = [[] for _ in range(ROWS * scale.height)]
    for cell in CELLS:
        text, ink = marks.get(cell, ("", palette.PAST))
        near = is_within(site.range, cell, cursor)
        grounds = (_ROAD, _ROAD_IN_RANGE) if cell in view.path else (_GROUND, _RANGE)
        ink = f"{ink} on {grounds[near]}"
        if cell == cursor and site.stands:
            ink = f"reverse {palette.KEY}"
        elif cell == cursor:
            text = "+" if site.allowed else "X"
            ink = f"bold reverse {palette.GOOD}" if site.allowed else f"reverse {palette.DANGER}"
        for row in range(scale.height):
            shown = " " * ((scale.width - len(text)) // 2) + text if row == 0 else ""
            lines[cell.y * scale.height + row].append(Span(pad(shown, scale.width), ink))
    return [joined(line) for line in lines]
