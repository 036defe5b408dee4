"""Draws what surrounds the play: the score above the lanes, the shop below them, and a line of advice."""

from collections.abc import Callable
from functools import partial

import pygame

from fission.siege.game import Siege
from fission.ui.text.names import capital
from fission.ui.text.siege_words import accuracy, habit, name_of
from fission.ui.window import fonts
from fission.ui.window.canvas import DIM, GOLD, HEIGHT, INK, RED, Canvas
from fission.ui.window.siege import field, lanes
from fission.ui.window.siege.sprites import sprite

_BOARD, _RIM, _TOO_DEAR = "#14161a", "#343a42", "#6b675a"
#: The shop shows so many towers at a time.
_SHELF = 4


def draw_score(canvas: Canvas, game: Siege, frame_rate: float) -> None:
    state = game.state
    canvas.surface.fill(_BOARD, (0, 0, lanes.AREA.width, 40))
    canvas.text(f"{state.rhythm.score:07}", (8, 20), 24, anchor="midleft")
    canvas.text(f"{accuracy(state.rhythm):.1f}%", (176, 20), 22, anchor="center")
    canvas.text(f"{frame_rate:.0f} fps", (312, 20), 16, DIM, "midright")
    progress = max(0, min(1, state.ms / max(1, game.stage.chart.last_ms)))
    canvas.surface.fill(GOLD, (0, 38, int(lanes.AREA.width * progress), 2))


def draw_shop(
    canvas: Canvas, game: Siege, keys: list[str], chosen: str | None, choose: Callable[[str], None]
) -> None:
    state, top, towers = game.state, lanes.AREA.bottom, game.stage.towers
    canvas.surface.fill(_BOARD, (0, top, lanes.AREA.width, HEIGHT - top))
    canvas.text(f"${state.money}", (10, top + 22), 30, GOLD, "midleft")
    canvas.text(f"♥ {state.lives}", (180, top + 22), 28, RED, "center")
    canvas.text(f"▶ {len(game.stage.spawns) - state.spawned}", (310, top + 22), 22, DIM, "midright")

    described, labels = chosen, dict(zip(towers, keys, strict=False))
    first = list(towers).index(chosen) // _SHELF * _SHELF if chosen else 0
    for place, name in enumerate(list(towers)[first : first + _SHELF]):
        rect, price = pygame.Rect(3 + 79 * place, top + 46, 76, 90), towers[name].price
        if canvas.hotspot(rect, partial(choose, name)):
            described = name
        pygame.draw.rect(canvas.surface, GOLD if name == chosen else _RIM, rect, 2, border_radius=8)
        canvas.surface.blit(sprite(name, 270, 56, "gun"), (rect.x + 10, rect.y + 6))
        canvas.text(labels.get(name, "").upper()[:3], (rect.x + 6, rect.y + 2), 16, DIM)
        ink = INK if price <= state.money else _TOO_DEAR
        canvas.text(f"${price}", (rect.centerx, rect.bottom - 16), 20, ink, "center")
    if described:
        about = f"{capital(name_of(described))}: {habit(towers[described])}"
        canvas.text(about[:44], (lanes.AREA.centerx, HEIGHT - 16), 15, INK, "center")


def draw_advice(canvas: Canvas, text: str) -> None:
    box = pygame.Rect(0, 0, fonts.width(text, 24) + 40, 46).move_to(center=(field.AREA.centerx, HEIGHT - 35))
    canvas.panel(box)
    canvas.text(text, box.center, 24, anchor="center")
