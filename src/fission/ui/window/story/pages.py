"""Draws the page that is being read: a spoken line, middle text, choices, and notices in the corner."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

import pygame

from fission.session.events import Trouble
from fission.session.saves import Note
from fission.story.text import PLAIN, Style, Styled
from fission.ui.present.presenter import Option
from fission.ui.present.scene.reading import Reading
from fission.ui.present.scene.typewriter import Row
from fission.ui.present.scene.view import PageView, SceneView
from fission.ui.text.breaks import wrap_by
from fission.ui.window import fonts
from fission.ui.window.canvas import BLUE, GOLD, HEIGHT, INK, RED, WIDTH, Canvas

BOX = pygame.Rect(130, 580, 1340, 236)
_SIZE, _ROW, _ROWS = 32, 48, 3
_MIDDLE_SIZE, _MIDDLE_ROW, _MIDDLE_ROWS = 48, 72, 8
#: Choices stand in this area, and are no wider than they need be, so that they hide little of the picture.
_CHOICES = pygame.Rect(200, 84, 1200, 480)
_CHOICE_SIZE, _CHOICE_ROW, _NARROWEST, _GAP = 26, 39, 480, 8


def _in_middle(page: PageView) -> bool:
    return page.middle and not page.choices


def has_box(view: SceneView) -> bool:
    return not (_in_middle(view.page) or view.transition) and bool(view.page.text or view.page.speaker)


def sheet(reading: Reading, page: PageView, indent: int = 0) -> list[Row]:
    size, width, rows = (
        (_MIDDLE_SIZE, 1300, _MIDDLE_ROWS) if _in_middle(page) else (_SIZE, BOX.width - 100 - indent, _ROWS)
    )
    if len(page.styles) > 1:
        return reading.sheet(_wrapped(Styled(page.text, page.styles), size, width), rows)
    return reading.sheet(
        [row for part in page.paragraphs for row in fonts.wrap(part.strip(), size, width)], rows
    )


@lru_cache(maxsize=8)
def _wrapped(line: Styled, size: int, room: int) -> list[str]:
    def measure(first: int, piece: str, at: int) -> int:
        runs = line.runs(first + at, first + at + len(piece))
        return sum(fonts.width(text, *_lettering(style, size)) for text, style in runs)

    rows, start = [], 0
    for part in line.text.split("\n"):
        rows += wrap_by(part, room, partial(measure, start))
        start += len(part) + 1
    return rows


def _lettering(style: Style, size: int) -> tuple[int, fonts.Face]:
    return round(size * style.scale), fonts.Face(style.bold, style.italic, style.underlined, style.struck)


def draw_text(canvas: Canvas, reading: Reading, view: SceneView, indent: int) -> None:
    """`indent` leaves room for a side image."""
    if has_box(view):
        _draw_box(canvas, view.page, sheet(reading, view.page, indent), reading.typing, indent)
    elif view.page.text and not view.transition:
        _draw_middle(canvas, sheet(reading, view.page))


def _draw_row(canvas: Canvas, row: Row, at: tuple[int, int], size: int, anchor: str) -> None:
    if all(style == PLAIN for _, style in row.runs):
        canvas.text(row.text.rstrip(), at, size, INK, anchor, row.typed)
        return
    runs = row.runs[::-1] if fonts.is_leftward(row.text) else row.runs
    rect = pygame.Rect(
        0, 0, sum(fonts.width(text, *_lettering(style, size)) for text, style in runs), size * 3 // 2
    )
    setattr(rect, anchor, at)
    canvas.texts.append((row.text[: row.typed], rect))
    x = rect.left
    for text, style in runs:
        scaled, face = _lettering(style, size)
        image = fonts.render(text, scaled, style.colour or INK, None, face)
        canvas.surface.blit(image, (x, rect.top + fonts.baseline(size) - fonts.baseline(scaled)))
        x += fonts.width(text, scaled, face)


def _draw_box(canvas: Canvas, page: PageView, rows: list[Row], typing: bool, indent: int) -> None:
    canvas.panel(BOX, 220, "#5a584c")
    leftward = fonts.is_leftward(page.text)
    x, anchor = (BOX.right - 60, "topright") if leftward else (BOX.left + 40 + indent, "topleft")
    if page.speaker:
        canvas.text(page.speaker[:60], (x, BOX.top + 8), _SIZE, page.colour or GOLD, anchor)
    for number, row in enumerate(rows):
        _draw_row(canvas, row, (x, BOX.top + 54 + number * _ROW), _SIZE, anchor)
    if not (typing or page.choices):
        x, y = BOX.right - 40, BOX.bottom - 72
        pygame.draw.polygon(canvas.surface, GOLD, [(x - 10, y), (x + 10, y), (x, y + 14)])


def _draw_middle(canvas: Canvas, rows: list[Row]) -> None:
    height = _MIDDLE_ROW * len(rows)
    top = (HEIGHT - height) // 2
    canvas.panel((-20, top - 24, WIDTH + 40, height + 48), 170)
    for number, row in enumerate(rows):
        _draw_row(canvas, row, (WIDTH // 2, top + number * _MIDDLE_ROW), _MIDDLE_SIZE, "midtop")


def draw_choices(
    canvas: Canvas,
    choices: Sequence[Option],
    lit: int | None,
    act: Callable[[str], None],
    disabled: Sequence[tuple[int, str]] = (),
) -> None:
    """Draw the choices that fit. The selection scrolls to the others."""
    labels = [f"{number}. {choice.label}" for number, choice in enumerate(choices, 1)]
    actions = [choice.action for choice in choices]
    for place, label in reversed(disabled):
        labels.insert(place, label)
        actions.insert(place, "")
    lit = None if lit is None else lit + sum(place <= lit for place, _label in disabled)
    width = min(_CHOICES.width, max(_NARROWEST, *(fonts.width(each, _CHOICE_SIZE) + 80 for each in labels)))
    rows = max(len(fonts.wrap(label, _CHOICE_SIZE, width - 24)) for label in labels)
    height = min(_CHOICES.height - _GAP, rows * _CHOICE_ROW + 21)
    count = min(len(labels), _CHOICES.height // (height + _GAP))
    first = max(0, min((lit or 0) - count // 2, len(labels) - count))
    rect = pygame.Rect((WIDTH - width) // 2, _CHOICES.centery - count * (height + _GAP) // 2, width, height)
    for index in range(first, first + count):
        run = partial(act, actions[index]) if actions[index] else None
        canvas.button(rect, labels[index], run, lit=index == lit, size=_CHOICE_SIZE)
        rect = rect.move(0, height + _GAP)
    if count < len(labels):
        canvas.panel((rect.right + 12, rect.top - 48, 170, 40))
        shown = f"↑↓ {first + 1}-{first + count} / {len(labels)}"
        canvas.text(shown, (rect.right + 97, rect.top - 28), 22, GOLD, "center")


def draw_notices(canvas: Canvas, notices: list[Note]) -> None:
    top = 20
    for note in notices:
        lines = fonts.wrap(note.text, 22, 1350)[:3]
        canvas.panel((20, top, max(fonts.width(line, 22) for line in lines) + 30, 33 * len(lines) + 7))
        for line in lines:
            top = canvas.text(line, (35, top + 3), 22, RED if note.tells_of(Trouble) else BLUE).bottom - 3
        top += 13
