"""A widget's looks in one of its states, as the figures and pictures that its layout needs."""

from collections.abc import Iterable
from typing import NamedTuple, get_args

from fission.story.displayables import NOTHING, Look
from fission.story.screens.dress import SIDES
from fission.story.screens.tree import Looks
from fission.story.stage import FARTHEST, Placement, along
from fission.ui.present.scene.easel import Room

_LOOKS = get_args(Look)


class State(NamedTuple):
    """That of the button around a widget, which chooses among its looks."""

    name: str = "idle"
    selected: bool = False
    imagemap: Looks | None = None  # whose pictures a hotspot is cut from

    @property
    def prefixes(self) -> list[str]:
        plain = [f"{self.name}_", ""]
        return [f"selected_{each}" for each in plain] + plain if self.selected else plain


class Dress(NamedTuple):
    """A widget's looks in one state. A value that does not suit its property is left out."""

    looks: Looks
    state: State

    def get(self, name: str) -> object:
        return next(
            (self.looks[key] for each in self.state.prefixes if (key := each + name) in self.looks), None
        )

    def figure(self, name: str) -> float | None:
        value = self.get(name)
        return value if isinstance(value, int | float) and abs(value) <= FARTHEST else None

    def pixels(self, name: str, whole: float = 0, usual: float = 0) -> float:
        """A float is a share of the `whole`, if there is one."""
        figure = self.figure(name)
        return usual if figure is None else along(figure, whole) if whole and figure <= 1 else figure

    def picture(self, name: str) -> Look:
        look: Look = found if isinstance(found := self.get(name), _LOOKS) else NOTHING
        return look

    def image(self, *last: str) -> Look:
        """That of a button or an imagemap. A state without one has that of the nearest state."""
        names = [*(f"{each}image" for each in self.state.prefixes), "idle_image", *last]
        looks = (Dress(self.looks, State("")).picture(name) for name in names)
        return next((each for each in looks if each != NOTHING), NOTHING)

    def placement(self, names: Iterable[str]) -> Placement:
        return {name: figure for name in names if (figure := self.figure(name)) is not None}

    def edges(self, name: str) -> list[float]:
        return [self.pixels(f"{side}_{name}") for side in SIDES]

    def room(self, offered: Room) -> Room:
        def side(axis: str, whole: float) -> float:
            most = self.pixels(f"{axis}maximum", whole, whole)
            return max(
                0,
                self.pixels(
                    f"{axis}size", whole, max(min(most, whole), self.pixels(f"{axis}minimum", whole))
                ),
            )

        return side("x", offered[0]), side("y", offered[1])

    def size(self, needed: Room, room: Room) -> Room:
        """Of a widget that has been given this room."""

        def side(axis: str, least: float, whole: float) -> float:
            if self.get(f"{axis}fill") or self.figure(f"{axis}size") is not None:
                return whole
            return max(least, self.pixels(f"{axis}minimum", whole))

        return side("x", needed[0], room[0]), side("y", needed[1], room[1])
