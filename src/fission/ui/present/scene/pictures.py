"""Layers of pictures, put together on a surface of any size. This needs no display."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from operator import mul
from pathlib import Path

import pygame

from fission.files import pictures
from fission.ui.present.presenter import Layer, Words
from fission.ui.present.scene.easel import clipped, in_sight

#: A small picture is drawn so many times larger and then shrunk, so that thin lines still tint it.
_OVERSAMPLING = 3


#: Draws a text, in the pixels of the surface, at this place and opacity.
Writer = Callable[[pygame.Surface, Words, float, float, float], None]
_SMALL = 250_000  # pixels. Many more pictures of this size are kept
_VAST = 4  # stages. Of a picture that is larger, only what is in sight is scaled


class Pictures:
    def __init__(
        self,
        stage: tuple[int, int],
        unreadable: Callable[[Path], None] = lambda path: None,
        write: Writer | None = None,
    ) -> None:
        """With nothing to `write` them, texts are left out."""
        self._stage = stage
        self._unreadable = unreadable
        self._write = write
        self._large, self._small = lru_cache(maxsize=32)(self._load), lru_cache(maxsize=256)(self._load)
        self._whole = lru_cache(maxsize=8)(self._read)
        self._sizes: dict[str, tuple[int, int]] = {}  # at which each file was first drawn

    def _read(self, file: str, size: tuple[int, int] | None = None) -> pygame.Surface | None:
        try:
            image = pictures.load(Path(file), size or pictures.size_of(Path(file)))
        except pictures.Unreadable:
            self._unreadable(Path(file))
            return None
        return image.convert_alpha() if pygame.display.get_surface() else image

    def _load(self, layer: Layer, size: tuple[int, int], moving: bool) -> pygame.Surface | None:
        if not layer.file:
            (flat := pygame.Surface(size)).fill(layer.colour)
            return flat
        if not (layer.crop or moving):
            image = self._read(layer.file, size)
        elif image := self._whole(layer.file):
            x, y, width, height = map(mul, layer.crop or (0, 0, 1, 1), 2 * image.size)
            part = pygame.Rect(round(x), round(y), round(width) or 1, round(height) or 1).clamp(
                image.get_rect()
            )
            image = pygame.transform.smoothscale(image.subsurface(part.clip(image.get_rect())), size)
        return pygame.transform.flip(image, True, False) if image and layer.flipped else image

    def draw(self, surface: pygame.Surface, layers: Sequence[Layer]) -> None:
        """Draw the stage, stretched to fill the surface."""
        surface.fill("black")
        self.draw_over(surface, layers)

    def draw_over(self, surface: pygame.Surface, layers: Sequence[Layer], *, moving: bool = False) -> None:
        """Pictures that are `moving` are scaled more quickly, and less finely."""
        wide, high = self._stage
        across, down = surface.width / wide, surface.height / high
        for layer in (each for each in layers if each.opacity and in_sight(each, self._stage)):
            if layer.words and self._write:
                self._write(
                    surface, layer.words.scaled(down), layer.x * across, layer.y * down, layer.opacity
                )
            elif layer.file or layer.colour:
                vast = (
                    layer.width * layer.height > _VAST * wide * high
                    or layer.width * across > pictures.LARGEST_SIDE
                )
                if part := clipped(layer, wide, high) if vast else layer:
                    self._blit(surface, part, across, down, moving)

    def _blit(self, surface: pygame.Surface, layer: Layer, across: float, down: float, moving: bool) -> None:
        x, y = round(layer.x * across), round(layer.y * down)
        size = round(layer.width * across), round(layer.height * down)
        if layer.crop:  # so that the pieces of a frame meet
            size = round((layer.x + layer.width) * across) - x, round((layer.y + layer.height) * down) - y
        if not 0 < min(size) <= max(size) <= pictures.LARGEST_SIDE:
            return
        content = Layer(0, 0, 0, 0, layer.file, layer.colour, flipped=layer.flipped, crop=layer.crop)
        resized = self._sizes.setdefault(layer.file, size) != size
        load = self._small if size[0] * size[1] < _SMALL else self._large
        if image := load(content, size, moving and resized):
            image.set_alpha(round(255 * layer.opacity))
            surface.blit(image, (x, y))

    def dots(self, layers: Sequence[Layer], width: int, height: int) -> bytes:
        """The stage at this size, as red, green and blue for each dot, row by row."""
        wide = _OVERSAMPLING * width
        self.draw(large := pygame.Surface((wide, max(1, wide * self._stage[1] // self._stage[0]))), layers)
        return pygame.image.tobytes(pygame.transform.smoothscale(large, (width, height)), "RGB")
