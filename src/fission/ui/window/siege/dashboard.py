"""Draws what surrounds the play: the score above the lanes, the shop below them, and the gauges."""

from collections.abc import Callable
from functools import partial

import pygame

from fission.siege.state import FULL
from fission.ui.present.siege.view import FieldView
from fission.ui.text.i18n import _
from fission.ui.text.names import capital
from fission.ui.text.siege_words import answer, name_of
from fission.ui.window import fonts
from fission.ui.window.canvas import BLUE, DIM, GOLD, GREEN, HEIGHT, INK, RED, Callback, Canvas
from fission.ui.window.keys import label
from fission.ui.window.siege import field, lanes
from fission.ui.window.siege.sprites import enemy_sprite, sprite

_BOARD, _RIM, _TOO_DEAR = "#14161a", "#343a42", "#6b675a"
#: The shop shows so many towers at a time.
_SHELF = 4
_WAVE = pygame.Rect(field.AREA.right - 526, 4, 520, 58)
_GAUGES = pygame.Rect(field.AREA.left + 6, HEIGHT - 60, 350, 56)


def draw_score(canvas: Canvas, view: FieldView, area: pygame.Rect, frame_rate: float) -> None:
    """Draw the figures above and below the lanes, which take this area."""
    canvas.surface.fill(_BOARD, (0, 0, area.width, 40))
    canvas.text(f"{view.score:07}", (8, 20), 24, anchor="midleft")
    canvas.text(f"{view.accuracy:.1f}%", (area.centerx + 16, 20), 22, anchor="center")
    canvas.text(f"{frame_rate:.0f} fps", (area.right - 8, 20), 16, DIM, "midright")
    canvas.surface.fill(GOLD, (0, 38, int(area.width * view.progress), 2))
    top = area.bottom
    _money, lives, _combo, to_come = (value for _name, value in view.figures)
    canvas.surface.fill(_BOARD, (0, top, area.width, HEIGHT - top))
    canvas.text(view.purse, (10, top + 22), 30 if len(view.purse) < 8 else 22, GOLD, "midleft")
    canvas.text(f"♥ {lives}", (area.centerx + 20, top + 22), 28, RED, "center")
    canvas.text(f"▶ {to_come}", (area.right - 10, top + 22), 22, DIM, "midright")


def draw_shop(canvas: Canvas, view: FieldView, keys: list[str], choose: Callable[[str], None]) -> None:
    top = lanes.SHARED.bottom
    chosen = described = next((each for each in view.shop if each.kind == view.chosen), None)
    first = view.shop.index(chosen) // _SHELF * _SHELF if chosen else 0
    for place, offer in enumerate(view.shop[first : first + _SHELF]):
        rect, key = pygame.Rect(3 + 79 * place, top + 42, 76, 80), "".join(keys[first + place :][:1])
        if canvas.hotspot(rect, partial(choose, offer.kind)):
            described = offer
        pygame.draw.rect(canvas.surface, GOLD if offer is chosen else _RIM, rect, 2, border_radius=8)
        canvas.surface.blit(sprite(offer.kind, 270, 52, "gun"), (rect.x + 12, rect.y + 4))
        canvas.text(label(key)[:3], (rect.x + 6, rect.y + 2), 16, DIM)
        canvas.text(
            offer.value, (rect.centerx, rect.bottom - 14), 20, _TOO_DEAR if offer.refusal else INK, "center"
        )
    if described:
        about = f"{capital(described.label)}: {described.habit}"
        canvas.text(about[:44], (lanes.SHARED.centerx, HEIGHT - 33), 15, DIM, "center")
        canvas.text(described.job[:48], (lanes.SHARED.centerx, HEIGHT - 13), 14, INK, "center")


def draw_next_wave(canvas: Canvas, view: FieldView) -> None:
    """Who is coming, each with the tower that beats it. It gives way to the mouse."""
    if not (wave := view.wave):
        return
    groups = wave.enemies[:4]
    box = _WAVE.move_to(width=110 + 190 * len(groups)).move_to(right=_WAVE.right)
    if box.collidepoint(canvas.mouse):
        box.top = field.AREA.top + 2 * box.height
    canvas.panel(box, 225, GOLD if wave.in_ms < 3000 else _RIM)
    canvas.text(_("Next wave"), (box.x + 55, box.y + 15), 16, DIM, "center")
    canvas.text(f"{-(-wave.in_ms // 1000)} s", (box.x + 55, box.y + 39), 24, GOLD, "center")
    for index, group in enumerate(groups):
        x = box.x + 110 + 190 * index
        canvas.surface.blit(enemy_sprite(group.kind, view.kinds[group.kind], 0, 50), (x, box.y + 4))
        canvas.text(f"{group.count} × {name_of(group.kind)}"[:15], (x + 54, box.y + 3), 18)
        if group.beaten_by:
            canvas.surface.blit(sprite(group.beaten_by, 270, 28, "gun"), (x + 50, box.y + 28))
        ink = GREEN if group.beaten_by else DIM
        canvas.text(answer(group)[:11], (x + (80 if group.beaten_by else 54), box.y + 28), 18, ink)


def draw_gauges(canvas: Canvas, view: FieldView, arm: Callback) -> None:
    """The power, and the surge's charge, which is also its button."""
    if view.power is None:
        return
    canvas.panel(box := _GAUGES, 225, BLUE if view.charged else _RIM)
    figures = [f"{100 * level // FULL}%" for level in view.gauges.values()]
    if view.charged:
        canvas.hotspot(box, arm)
        figures[-1] = _("Space") if view.building else figures[-1]
    power = GREEN if view.power >= FULL * 7 // 10 else GOLD if view.power >= FULL * 4 // 10 else RED
    for row, (name, level) in enumerate(view.gauges.items()):
        y, ink = box.y + 16 + 24 * row, (power, BLUE)[row]
        canvas.text(name, (box.x + 12, y), 18, DIM, "midleft")
        canvas.surface.fill(_RIM, (box.x + 80, y - 7, 190, 14))
        canvas.surface.fill(ink, (box.x + 80, y - 7, 190 * level // FULL, 14))
        canvas.text(figures[row], (box.right - 10, y), 18, ink, "midright")


def draw_advice(canvas: Canvas, text: str) -> None:
    """Draw a tip for the builder, at the foot of the field."""
    room = field.AREA.right - _GAUGES.right - 80
    lines = fonts.wrap(text, 22, room - 30)[:3]
    box = pygame.Rect(0, 0, max(fonts.width(line, 22) for line in lines) + 30, 33 * len(lines) + 10)
    canvas.panel(box := box.move_to(bottomleft=(_GAUGES.right + 8, HEIGHT - 6)), 225, GOLD)
    canvas.paragraph("".join(lines), box.y + 5, 22, INK, room - 30, box.centerx)


def draw_drummers_tip(canvas: Canvas, text: str, area: pygame.Rect) -> None:
    """Draw a tip beside the foot of the lanes, which take this area."""
    room = _GAUGES.width - 24 if area == lanes.SHARED else field.AREA.right - area.right - 36
    box = pygame.Rect(area.right + 6, 0, room + 24, 30 * len(fonts.wrap(text, 20, room)) + 12)
    box.bottom = _GAUGES.top - 6 if area == lanes.SHARED else HEIGHT - 30
    canvas.panel(box, 225, GOLD)
    canvas.paragraph(text, box.y + 6, 20, INK, room, box.centerx)
