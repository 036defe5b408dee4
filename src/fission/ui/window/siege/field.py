"""Draws the defence half."""

import math
from collections.abc import Callable
from functools import cache, partial

import pygame

from fission.core.grid import Point
from fission.siege.field import TILE, centre, tile_at
from fission.siege.rules import EnemyKind
from fission.siege.state import FULL
from fission.ui.present.presenter import Option
from fission.ui.present.siege.view import Attacker, FieldView, Fork, Site
from fission.ui.window import fonts
from fission.ui.window.canvas import BLUE, DIM, GOLD, GREEN, INK, NIGHT, RED, WIDTH, Canvas
from fission.ui.window.keys import label
from fission.ui.window.siege import ground
from fission.ui.window.siege.effects import Effects
from fission.ui.window.siege.sprites import TURN, disc, enemy_sprite, shadow, sprite

AREA = pygame.Rect((WIDTH - ground.SIZE[0], 0), ground.SIZE)

_BOSS_SIZE = 150
_STRIPS = 8
#: The boss's bar ends short of the widest notice of a wave.
_BOSS_BAR = pygame.Rect(100, 10, 296, 16)
_SCATTER = (0, -18, 9, -9, 18)
_SHIELD = ((92, (120, 200, 255, 70), 0), (92, (120, 200, 255, 255), 4))
#: An enemy's sprite, how far its corner is from its centre, and its kind.
_Picture = tuple[pygame.Surface, int, int, EnemyKind]
_Blits = list[tuple[pygame.Surface, tuple[int, int]]]


@cache
def _health_bar(twelfths: int) -> pygame.Surface:
    bar = pygame.Surface((38, 6)).convert()
    bar.fill(GREEN if twelfths > 4 else RED, (1, 1, 3 * twelfths, 4))
    return bar


def _heading(dx: float, dy: float) -> int:
    return round(math.degrees(math.atan2(dy, dx)) / TURN) * TURN % 360


def cell_at(point: tuple[int, int]) -> Point | None:
    return tile_at(point[0] - AREA.x, point[1]) if AREA.collidepoint(point) else None


def shrink(canvas: Canvas, left: int, breathe: Callable[[], None]) -> None:
    """Make all that is drawn on the field fit to the right of `left`, a strip at a time."""
    surface, width, high = canvas.surface, AREA.right - left, AREA.height // _STRIPS
    low = high * width // AREA.width
    for n in range(_STRIPS):
        strip = surface.subsurface(AREA.x, n * high, AREA.width, high)
        surface.blit(pygame.transform.smoothscale(strip, (width, low)), (left, n * low))
        breathe()
    surface.fill(NIGHT, (left, _STRIPS * low, width, AREA.height))


class FieldPainter:
    def __init__(self, view: FieldView) -> None:
        self.effects = Effects()
        self._ground = ground.Ground(view)
        self._aims: dict[Point, int] = {}
        self._aimed_at = -(10**9)
        self._pictures: dict[tuple[str, tuple[int, int]], _Picture] = {}

    def draw(self, canvas: Canvas, view: FieldView, breathe: Callable[[], None], afterwards: int) -> None:
        """`afterwards` is the milliseconds since the game ended, in which its last flashes fade."""
        surface, ms, lamp = canvas.surface.subsurface(AREA), view.time_ms + afterwards, None
        if view.power is not None:
            lamp = 0 if self.effects.is_faltering(ms) else round(view.power * ground.LAMP_STEPS / FULL)
        surface.blit(self._ground.surface(view, lamp))
        breathe()
        self._draw_towers(surface, view)
        self._draw_enemies(surface, view, breathe)
        breathe()
        self.effects.draw(surface, view, ms)
        if view.aiming and view.cursor:
            pygame.draw.circle(surface, BLUE, centre(view.cursor), view.surge_radius, 4)
            surface.blit(sprite("bolt"), (view.cursor.x * TILE, view.cursor.y * TILE))
        elif view.building and view.site and not view.fork:
            _draw_site(canvas, view.site, view.options)

    def _draw_towers(self, surface: pygame.Surface, view: FieldView) -> None:
        """Draw each tower facing the target of its latest shot."""
        places = {each.key: (each.x, each.y) for each in view.enemies} if view.shots else {}
        aims = {each.tower.position: places.get(each.target) for each in view.shots}
        aims |= {each.tower.position: (each.x, each.y) for each in view.traces if each.at >= self._aimed_at}
        self._aimed_at = view.time_ms
        self._aims |= {cell: _heading(*Point(*aim).minus(centre(cell))) for cell, aim in aims.items() if aim}
        turned = ((each.kind, self._aims.get(each.position, 270), *each.position) for each in view.towers)
        surface.fblits((sprite(kind, aim, TILE, "gun"), (x * TILE, y * TILE)) for kind, aim, x, y in turned)
        for each in view.towers:
            if each.speciality:
                badge = sprite(view.badges[each.kind][each.speciality], 0, 28)
                surface.blit(badge, (each.position.x * TILE + 38, each.position.y * TILE - 2))

    def _picture(self, view: FieldView, name: str, heading: tuple[int, int]) -> _Picture:
        """An enemy's sprite cut down to what shows, which is quicker to draw."""
        kind = view.kinds[name]
        size = _BOSS_SIZE if kind.boss else TILE
        whole = enemy_sprite(name, kind, _heading(*heading), size)
        box = whole.get_bounding_rect()
        picture = whole.subsurface(box).copy(), box.x - size // 2, box.y - size // 2, kind
        return self._pictures.setdefault((name, heading), picture)

    def _draw_enemies(self, surface: pygame.Surface, view: FieldView, breathe: Callable[[], None]) -> None:
        walkers, flyers, marks = _Blits(), _Blits(), _Blits()
        for enemy in view.enemies:
            x, y, look = enemy.x, enemy.y, (enemy.kind, enemy.heading)
            picture, left, top, kind = self._pictures.get(look) or self._picture(view, *look)
            if kind.trait == "swarming":  # which would hide one another in single file
                x, y = x + _SCATTER[enemy.key % 5], y + _SCATTER[enemy.key % 5]
            if flies := kind.trait == "flying":
                walkers.append((shadow(picture), (x + left - 8, y + top + 20)))
            (flyers if flies else walkers).append((picture, (x + left, y + top)))
            if enemy.stunned:
                marks.append((sprite("bolt", 0, 26), (x + 4, y - 28)))
            if kind.boss:
                _draw_boss_bar(surface, enemy, kind)
                marks += [(disc(*each), (x - 93, y - 93)) for each in _SHIELD if view.shielded]
            elif enemy.hp < enemy.full:
                marks.append((_health_bar(-(-12 * enemy.hp // enemy.full)), (x - 19, y - 30)))
        breathe()
        surface.fblits(walkers + flyers + marks)


def _draw_boss_bar(surface: pygame.Surface, boss: Attacker, kind: EnemyKind) -> None:
    surface.fill("black", _BOSS_BAR.inflate(4, 4))
    surface.fill(RED, _BOSS_BAR.move_to(width=_BOSS_BAR.width * boss.hp // max(1, boss.full)))
    surface.blit(enemy_sprite(boss.kind, kind, 0, 32), (_BOSS_BAR.x - 36, 2))


def _draw_site(canvas: Canvas, site: Site, options: list[Option]) -> None:
    """Draw a standing tower's range and offers, or the chosen one's range and whether it may stand here."""
    surface, cell = canvas.surface.subsurface(AREA), site.tower.position
    tile = pygame.Rect(cell.x * TILE, cell.y * TILE, TILE, TILE)
    colour = GOLD if site.stands else GREEN if site.allowed else RED
    pygame.draw.circle(surface, colour, centre(cell), site.range, 2)
    pygame.draw.rect(surface, colour, tile, 3, border_radius=10)
    if site.stands:
        _draw_offers(canvas, [each for each in options if each.about], tile.move(AREA.topleft))
    else:
        surface.blit(sprite(site.tower.kind, 270, TILE, "gun"), tile)
    if not site.allowed:
        for ends in ((tile.topleft, tile.bottomright), (tile.topright, tile.bottomleft)):
            pygame.draw.line(surface, RED, *ends, 5)


def _beside(tile: pygame.Rect, size: tuple[int, int]) -> pygame.Rect:
    box = pygame.Rect((0, 0), size).move_to(midtop=(tile.centerx, tile.bottom + 6))
    return (box if box.bottom <= AREA.bottom else box.move_to(bottom=tile.top - 6)).clamp(AREA)


def draw_fork(canvas: Canvas, fork: Fork, keys: list[str], act: Callable[[str], None]) -> None:
    """Draw a button for each last upgrade, beside the tower."""
    tile = pygame.Rect(fork.tower.position.x * TILE + AREA.x, fork.tower.position.y * TILE, TILE, TILE)
    pygame.draw.rect(canvas.surface, GOLD, tile, 3, border_radius=10)
    width = max(fonts.width(each.about, 20) for each in fork.options) + 190
    box = _beside(tile, (width, 56 * len(fork.options)))
    for row, offer in enumerate(fork.options):
        rect = pygame.Rect(box.x, box.y + 56 * row, width, 52)
        canvas.panel(rect, 245, GOLD if canvas.hotspot(rect, partial(act, offer.action)) else DIM)
        canvas.text(label("".join(keys[row : row + 1]))[:3], (rect.x + 20, rect.centery), 18, DIM, "center")
        canvas.surface.blit(sprite(offer.badge, 0, 36), (rect.x + 38, rect.y + 8))
        canvas.text(offer.about, (rect.x + 84, rect.centery), 20, INK, "midleft")
        canvas.text(
            offer.value, (rect.right - 14, rect.centery), 22, RED if offer.refusal else GOLD, "midright"
        )


def _draw_offers(canvas: Canvas, offers: list[Option], tile: pygame.Rect) -> None:
    size = (max(fonts.width(each.about, 20) for each in offers) + 24, 28 * len(offers) + 10)
    canvas.panel(box := _beside(tile, size), 235)
    for row, offer in enumerate(offers):
        ink = DIM if offer.action == "sell" else RED if offer.refusal else INK
        canvas.text(offer.about, (box.x + 12, box.y + 4 + 28 * row), 20, ink)
