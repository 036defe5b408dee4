"""Draws the field of a fight: the ground, the fighters, and where the blows will fall."""

from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len

from fission.core.text import printable
from fission.ui.present.battle.view import Cell, Fighter, Picture
from fission.ui.screens import palette
from fission.ui.screens.drawing import Line, Size, Span, pad
from fission.ui.text.i18n import _
from fission.wasteland.tactics.board import HEIGHT, WAYS, WIDTH
from fission.wasteland.tactics.state import AMY, YOU

_FIGURES = {YOU: [" (@) ", "-/|\\ "], AMY: [" (a) ", " /_\\ "]}
_PORTRAITS = {
    YOU: ["    .-.   /", "   ( @ ) / ", "   /|_|\\/  ", "    / \\    "],
    AMY: ["   .-=-.   ", "   ( a )   ", "   /|_|\\[] ", "    / \\    "],
}
_INKS = {YOU: "bold #8cc8ff", AMY: f"bold {palette.AMY}"}
_FOOD, _FLAG = (" ___ ", "(___)"), (" |> ", " |  ")
_FLOORS = ("#15160f", "#1e1f17")
#: The backgrounds of a cell under a blow that is faint, heavy, and landing.
_THREATS = ("#33201a", "#5c221a", "#b23a26")
_HATCH, _THREAT = "#8a4030", "bold #ffe0d0"
_LIT = "#3c3a1c"
_HEAVY, _FAINT = 10, 4
_UNICODE_ARROWS, _ASCII_ARROWS = "▲▼►◄", "^v><"
#: The least cell that has room for a portrait.
_LARGE = Size(12, 5)


def cell_size(room: Size) -> Size:
    height = max(3, min(8, room.height // HEIGHT))
    return Size(max(5, min(room.width // WIDTH, 3 * height - 1)), height)


def field_lines(picture: Picture, size: Size, glyphs: palette.Glyphs) -> list[Line]:
    """The whole field, with each cell drawn at this size."""
    fighters, width = picture.fighters(), picture.size.x
    cells = [
        _drawn(_look(picture, each, fighters.get(each.position), size, glyphs), size)
        for each in picture.cells
    ]
    return [
        [span for rows in cells[start : start + width] for span in rows[row]]
        for start in range(0, len(cells), width)
        for row in range(size.height)
    ]


class _Look(NamedTuple):
    """All that a cell shows."""

    figure: tuple[str, ...]
    ink: str
    background: str
    label: str = ""
    threat: str = ""
    hatch: str = " "
    arrow: str = ""
    loss: str = ""
    underfoot: str = ""


def _look(picture: Picture, cell: Cell, fighter: Fighter | None, size: Size, glyphs: palette.Glyphs) -> _Look:
    ground, amy = picture.grounds.get(cell.ground), picture.amy
    damage = cell.damage if cell.harm is None else max(0, cell.harm)
    background = _THREATS[damage >= _HEAVY] if damage >= _FAINT else _FLOORS[sum(cell.position) % 2]
    look = _Look(
        (),
        palette.FAINT,
        _THREATS[2] if cell.landing else _LIT if cell.lit and not damage else background,
        threat=_threat_label(cell, size.width),
        hatch="*" if cell.landing else "/" if damage >= _HEAVY else "." if damage >= _FAINT else " ",
        loss=f"-{cell.loss}" if cell.loss else "",
    )
    if fighter:
        underfoot = ground.figure[-1].strip() if ground and ground.figure else ""
        return _with_fighter(look._replace(underfoot=underfoot), fighter, size, glyphs)
    if cell.goal:
        look = look._replace(
            figure=_FOOD if picture.goal_is_food else _FLAG, ink=palette.KEY, label=cell.goal
        )
    elif ground:
        look = look._replace(figure=tuple(ground.figure) or (ground.mark or "?",), ink=ground.colour)
    elif not look.threat:
        look = look._replace(figure=("", glyphs.ground))
    if not ground and amy and amy.facing and amy.position.plus(amy.facing) == cell.position:
        step = _("her step") if cell_len(_("her step")) <= size.width else "(?)"
        return look._replace(figure=("", step), ink=palette.AMY)
    return look


def _threat_label(cell: Cell, width: int) -> str:
    """The attackers' letters and the harm. Where room is short the letters go, and never a digit."""
    if cell.harm is None:
        return cell.attackers[:width] if cell.damage >= _FAINT else ""
    if not cell.attackers:
        return f"-{cell.harm}"
    figure = f"+{-cell.harm}" if cell.harm < 0 else str(cell.harm)
    label = f"{cell.attackers}:{figure}"
    return label if len(cell.attackers) < 4 and len(label) < width else f"*:{figure}"


def _with_fighter(look: _Look, fighter: Fighter, size: Size, glyphs: palette.Glyphs) -> _Look:
    large, label = size.width >= _LARGE.width and size.height >= _LARGE.height, fighter.label
    if fighter.id in _INKS:
        figure, ink = (_PORTRAITS if large else _FIGURES)[fighter.id], _INKS[fighter.id]
        label = label if cell_len(label) + len(look.threat) < size.width else ""
    else:
        figure, ink = (large and fighter.portrait) or fighter.figure, f"bold {fighter.colour}"
    arrows = _ASCII_ARROWS if glyphs.ascii else _UNICODE_ARROWS
    arrow = arrows[WAYS.index(fighter.facing)] if fighter.facing else ""
    return look._replace(figure=tuple(figure), ink=ink, label=label, arrow=arrow + fighter.marks)


@lru_cache(maxsize=1024)
def _drawn(look: _Look, cell: Size) -> list[Line]:
    """The figure, and under it the label and the threat. An empty cell has its threat in the middle."""
    width, on = cell.width, f" on {look.background}"
    edges = (0, width - 1) if width > 6 else ()
    rows = [
        [(look.hatch if x in edges or not look.figure else " ", _HATCH) for x in range(width)]
        for _ in range(cell.height)
    ]

    def write(row: int, start: int | None, text: str, ink: str) -> None:
        """Write text into a row, centred if there is no `start`."""
        at = max(0, (width - cell_len(text)) // 2 if start is None else start)
        for letter in printable(text):
            if at + (wide := cell_len(letter)) <= width and wide:
                rows[row][at : at + wide] = [(letter, ink), ("", ink)][:wide]
                at += wide

    threat_ink = palette.PAST if look.hatch == " " and not look.label else _THREAT
    figure = look.figure[: cell.height - 1]
    top, wide = (cell.height - 1 - len(figure)) // 2, max(map(cell_len, figure), default=0)
    for row, text in enumerate(figure, top):
        write(row, None, pad(text, wide), look.ink)
    under = top + len(figure) if figure else cell.height // 2
    write(under, 0, look.underfoot * width, palette.WARNING)
    if look.label and look.threat:
        shares = cell_len(look.label) + len(look.threat) < width
        write(under, 0 if shares else None, look.label, f"reverse {look.ink}")
        end = width - 1 if look.arrow and not shares and top == 0 else width
        threat = look.threat if len(look.threat) <= end else look.threat.partition(":")[2]
        threat = threat if shares or edges else threat.rjust(end)  # so that no scrap of a head is left
        if shares or not look.loss or len(look.loss) + len(threat.strip()) < end:  # or they would read as one
            write(under if shares else 0, end - len(threat), threat, threat_ink)
    elif look.threat:
        write(under, None, f" {look.threat} " if len(look.threat) + 2 < width else look.threat, threat_ink)
    else:
        write(under, None, look.label, f"reverse {look.ink}")
    for row, mark in enumerate(look.arrow[: cell.height - 1], top):
        write(row, width - 1, mark, palette.KEY)
    write(0, 0, look.loss, f"reverse {palette.STRONG}")
    return [_spans(row, on) for row in rows]


def _spans(row: list[tuple[str, str]], background: str) -> Line:
    """Join letters into few spans, since each costs time. A space takes any ink that does not colour it."""
    spans: Line = []
    for letter, ink in row:
        last = spans[-1] if spans else None
        plain = last and "reverse" not in last.ink + ink
        if last and (last.ink == ink + background or (plain and letter == " ")):
            spans[-1] = Span(last.text + letter, last.ink)
        elif last and plain and last.text.isspace():
            spans[-1] = Span(last.text + letter, ink + background)
        else:
            spans.append(Span(letter, ink + background))
    return spans
