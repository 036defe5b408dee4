"""Draws a story's stage in the window, and the transitions from one stage to the next."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache, partial

import pygame
from msgspec.structs import replace

from fission.ui.present.presenter import Layer
from fission.ui.present.scene.assets import Assets
from fission.ui.present.scene.pictures import Pictures
from fission.ui.present.scene.view import SceneView
from fission.ui.window.canvas import SIZE, Canvas
from fission.ui.window.story.words import write

_PUNCH_PIXELS, _PUNCH_SWINGS = 15, 3


class Stage:
    """Each stage is put together once, so a frame of a transition is one or two blits."""

    def __init__(self, assets: Assets) -> None:
        self._pictures = Pictures(assets.stage, assets.unreadable, write)
        self._frame = pygame.Rect((0, 0), assets.stage).fit((0, 0), SIZE)
        self._scale = self._frame.height / assets.stage[1]
        self._moving = False
        self._still = lru_cache(maxsize=3)(self._compose)

    def _compose(self, layers: tuple[Layer, ...]) -> pygame.Surface:
        surface = pygame.Surface(SIZE).convert()
        self._pictures.draw_over(surface.subsurface(self._frame), layers, moving=self._moving)
        return surface

    def _of(self, layers: tuple[Layer, ...], alpha: float | None = None) -> pygame.Surface:
        still = self._still(layers)
        still.set_alpha(None if alpha is None else round(255 * alpha))
        return still

    def rect_of(self, layer: Layer) -> pygame.Rect:
        """Where a layer is on the canvas."""
        sides = (layer.x, layer.y, layer.width, layer.height)
        return pygame.Rect([round(max(-1e6, min(1e6, each * self._scale))) for each in sides]).move(
            self._frame.topleft
        )

    def overlay(
        self, canvas: Canvas, layers: Sequence[Layer], act: Callable[[str], object], selected: str = ""
    ) -> None:
        """Draw layers over the stage. The button under the mouse is lit, and so is the `selected` action."""
        lit = {selected}
        for layer in layers:
            if (
                layer.action
                and layer.lit is None
                and canvas.hotspot(self.rect_of(layer), partial(act, layer.action))
            ):
                lit = {selected, layer.action}
        drawn = [each for each in layers if each.lit in (None, each.action in lit)]
        self._pictures.draw_over(canvas.surface.subsurface(self._frame), drawn)
        self._note_texts(canvas, drawn)

    def _note_texts(self, canvas: Canvas, layers: Sequence[Layer]) -> None:
        for layer in layers:
            for runs in layer.words.rows if layer.words else ():
                canvas.texts.append(("".join(text for text, _ in runs), self.rect_of(layer)))

    def draw(self, canvas: Canvas, view: SceneView) -> None:
        surface, self._moving = canvas.surface, view.moving
        if view.shown:
            self._note_texts(canvas, view.pictures)
        if not view.transition or (effect := view.transition.kind.effect) == "pause":
            if view.moving:
                surface.fill("black")
                self._pictures.draw_over(surface.subsurface(self._frame), view.pictures, moving=True)
            else:
                surface.blit(self._of(view.pictures))
            return
        before, after, done = view.transition.before, view.pictures, view.transition.progress
        if effect == "dissolve":
            surface.blit(self._of(before))
            surface.blit(self._of(after, done))
        elif effect == "fade":
            surface.fill(view.transition.kind.colour)
            surface.blit(self._of(before if done < 0.5 else after, abs(1 - 2 * done)))
        elif effect == "move":
            surface.fill("black")
            self._pictures.draw(surface.subsurface(self._frame), _on_the_way(before, after, done))
        else:
            swing = round(_PUNCH_PIXELS * math.sin(math.tau * _PUNCH_SWINGS * done))
            surface.fill("black")
            surface.blit(self._of(after), (swing, 0) if effect == "hpunch" else (0, swing))


def _on_the_way(before: Sequence[Layer], after: Sequence[Layer], done: float) -> list[Layer]:
    """All the layers of one tag move as its first does."""
    starts, ends = ({layer.tag: layer for layer in reversed(each)} for each in (before, after))
    ways = ((each, starts.get(each.tag, ends[each.tag]), ends[each.tag]) for each in after)
    return [
        replace(each, x=each.x + (start.x - end.x) * (1 - done), y=each.y + (start.y - end.y) * (1 - done))
        for each, start, end in ways
    ]
