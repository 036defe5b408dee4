"""Draws the defence half."""

import math
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from random import Random
from typing import NamedTuple

import pygame

from fission.core.events import Event, Refused
from fission.core.grid import Point
from fission.siege.events import Breached, Destroyed, FullCombo, Robbed
from fission.siege.field import CELLS, COLUMNS, ENTRY, EXIT, ROWS, TILE, centre, route
from fission.siege.game import Siege
from fission.siege.rules import is_shielded
from fission.ui.window.canvas import GOLD, GREEN, RED, WIDTH, Canvas
from fission.ui.window.siege.sprites import TURN, disc, sprite

AREA = pygame.Rect(WIDTH - COLUMNS * TILE, 0, COLUMNS * TILE, ROWS * TILE)

_BURST_MS, _MOST_BURSTS = 500, 24
_BOSS_SIZE = 150
_HEADINGS = {(1, 0): 0, (0, 1): 90, (-1, 0): 180, (0, -1): 270}
_SHOTS = {
    "gun": (4, (214, 255, 170, 255)),
    "laser": (4, (140, 230, 255, 255)),
    "missile": (6, (205, 180, 255, 255)),
}
_HEAVY_SHOT = (7, (255, 226, 120, 255))


class _Burst(NamedTuple):
    at: int
    x: int
    y: int
    money: int


@cache
def _health_bar(twelfths: int) -> pygame.Surface:
    bar = pygame.Surface((38, 6)).convert()
    bar.fill(GREEN if twelfths > 4 else RED, (1, 1, 3 * twelfths, 4))
    return bar


def _ground(path: frozenset[Point]) -> pygame.Surface:
    surface, dice = pygame.Surface(AREA.size).convert(), Random(len(path))
    for x, y in CELLS:
        shade = dice.randrange(4) + 2 * ((x + y) % 2)
        surface.fill((29 + shade, 36 + shade, 29 + shade), (x * TILE, y * TILE, TILE, TILE))
    for cell in CELLS:
        if cell not in path and dice.random() < 0.2:
            surface.blit(
                sprite(dice.choice(["shrub", "shrub", "rubble"]), dice.randrange(0, 360, 90)),
                (cell.x * TILE, cell.y * TILE),
            )
    for colour, half in (("#14170f", 31), ("#5e543d", 28), ("#6d6247", 22)):
        for cell in path:
            for other in path.intersection(cell.neighbours()):
                span = pygame.Rect(centre(cell), (1, 1)).union((centre(other), (1, 1)))
                pygame.draw.rect(surface, colour, span.inflate(2 * half, 2 * half), border_radius=half // 2)
    for x, y in map(centre, sorted(path) * 3):
        pygame.draw.circle(surface, "#5e543d", (x + dice.randint(-20, 20), y + dice.randint(-20, 20)), 2)
    surface.blit(disc(30, (20, 6, 4, 230)), (ENTRY.x * TILE + 1, ENTRY.y * TILE + 1))
    surface.blit(sprite("gate"), (EXIT.x * TILE, EXIT.y * TILE))
    return surface


class Field:
    def __init__(self, game: Siege) -> None:
        self._game = game
        self._bare = _ground(game.stage.path)
        self._built: tuple[object, pygame.Surface] = (None, self._bare)
        self._aims: dict[Point, int] = {}
        self._bursts: deque[_Burst] = deque(maxlen=_MOST_BURSTS)
        self._alarm: tuple[int, str] = (-(10**9), RED)

    def notice(self, happened: Event) -> None:
        now = self._game.state.ms
        match happened:
            case Destroyed(_, money, x, y):
                self._bursts.append(_Burst(now, x, y, money))
            case Robbed(money, x, y):
                self._bursts.append(_Burst(now, x, y, -money))
            case Breached():
                self._alarm = (now, RED)
            case FullCombo():
                self._alarm = (now, GOLD)

    @staticmethod
    def cell_at(point: tuple[int, int]) -> Point | None:
        return Point((point[0] - AREA.x) // TILE, point[1] // TILE) if AREA.collidepoint(point) else None

    def _background(self) -> pygame.Surface:
        """The ground, the way that enemies take now, and the towers' bases. It changes only with building."""
        game = self._game
        if self._built[0] is not game.defence.towers:
            surface, way = self._bare.copy(), route(game.defence.steps)
            for cell, onward in zip(way[1::2], way[2::2], strict=False):
                (x, y), (dx, dy) = centre(cell), onward.minus(cell)
                chevron = [
                    (x - 4 * dx + 8 * dy, y - 4 * dy + 8 * dx),
                    (x + 4 * dx, y + 4 * dy),
                    (x - 4 * dx - 8 * dy, y - 4 * dy - 8 * dx),
                ]
                pygame.draw.lines(surface, "#8f8260", False, chevron, 3)
            surface.fblits([(sprite("base"), (x * TILE, y * TILE)) for x, y in game.defence.towers])
            self._built = game.defence.towers, surface
        return self._built[1]

    def draw(self, canvas: Canvas, breathe: Callable[[], None]) -> None:
        state, surface = self._game.state, canvas.surface.subsurface(AREA)
        surface.blit(self._background())
        breathe()
        self._draw_towers(surface)
        self._draw_enemies(surface)
        breathe()
        shots = ((_SHOTS.get(shot.tower.kind, _HEAVY_SHOT), shot) for shot in state.shots)
        surface.fblits([(disc(*look), (shot.x - look[0], shot.y - look[0])) for look, shot in shots])
        self._draw_bursts(canvas, surface)
        if (age := state.ms - self._alarm[0]) < _BURST_MS:
            pygame.draw.rect(surface, self._alarm[1], surface.get_rect(), 1 + (_BURST_MS - age) // 25)

    def _draw_towers(self, surface: pygame.Surface) -> None:
        """Each faces the target of its latest shot."""
        state = self._game.state
        for cell, target in {shot.tower.position: shot.target for shot in state.shots}.items():
            if enemy := state.enemies.get(target):
                dx, dy = Point(*enemy.position).minus(centre(cell))
                self._aims[cell] = round(math.degrees(math.atan2(dy, dx)) / TURN) * TURN % 360
        for tower in state.towers:
            x, y = tower.position
            surface.blit(
                sprite(tower.kind, self._aims.get(tower.position, 270), TILE, "gun"), (x * TILE, y * TILE)
            )

    def _draw_bursts(self, canvas: Canvas, surface: pygame.Surface) -> None:
        for at, x, y, money in self._bursts:
            if (age := self._game.state.ms - at) < _BURST_MS:
                if money > 0 and age < _BURST_MS // 2:
                    pygame.draw.circle(surface, "#ffb45e", (x, y), 10 + age // 8, max(1, 9 - age // 28))
                risen = (AREA.x + x, max(14, y - 20 - age // 16))
                canvas.text(f"{money:+}", risen, 20, GOLD if money > 0 else RED, "center")

    def _draw_enemies(self, surface: pygame.Surface) -> None:
        game, pictures, bars = self._game, [], []
        for enemy in game.state.enemies.values():
            kind, (x, y) = game.stage.enemies[enemy.kind], enemy.position
            heading = _HEADINGS.get((enemy.onward.x - enemy.tile.x, enemy.onward.y - enemy.tile.y), 0)
            size, likeness = (_BOSS_SIZE, "boss") if kind.boss else (TILE, "soldier")
            pictures.append((sprite(enemy.kind, heading, size, likeness), (x - size // 2, y - size // 2)))
            if kind.boss:
                if is_shielded(game.stage.chart.beats_at(game.state.ms)):
                    bars += [
                        (disc(92, (120, 200, 255, alpha), ring), (x - 93, y - 93))
                        for alpha, ring in ((70, 0), (255, 4))
                    ]
                surface.fill("black", (338, 8, 604, 18))
                surface.fill(RED, (340, 10, 600 * enemy.hp // max(1, kind.hp), 14))
            elif enemy.hp < kind.hp:
                bars.append((_health_bar(-(-12 * enemy.hp // kind.hp)), (x - 19, y - 30)))
        surface.fblits(pictures + bars)

    def draw_plan(self, canvas: Canvas, kind: str | None) -> None:
        """Under the mouse: a standing tower's range, or the chosen one's and whether it may stand there."""
        game, cell = self._game, self.cell_at(canvas.mouse)
        tower = game.defence.towers.get(cell) if cell else None
        if not cell or not (kind := tower.kind if tower else kind):
            return
        surface, allowed = canvas.surface.subsurface(AREA), bool(tower)
        with suppress(Refused):
            game.check_building(kind, cell)
            allowed = True
        tile = pygame.Rect(cell.x * TILE, cell.y * TILE, TILE, TILE)
        colour = GOLD if tower else GREEN if allowed else RED
        pygame.draw.circle(surface, colour, centre(cell), game.stage.towers[kind].range, 2)
        pygame.draw.rect(surface, colour, tile, 3, border_radius=10)
        if not tower:
            surface.blit(sprite(kind, 270, TILE, "gun"), tile)
        if not allowed:
            for ends in ((tile.topleft, tile.bottomright), (tile.topright, tile.bottomleft)):
                pygame.draw.line(surface, RED, *ends, 5)
