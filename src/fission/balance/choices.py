"""How a simulated player chooses a route and a scene's option, and learns what came of them."""

from fission.balance.habits import Style
from fission.balance.lore import Lore
from fission.balance.worth import Worth
from fission.core.streams import Stream
from fission.story.state import StoryView
from fission.wasteland.view import RouteView, Status

#: One who has not played before takes a scene's first option so often, and otherwise any.
_CONVENTIONAL = 5000
#: How far a rumour may tempt such a player, in points of hunger.
_WHIM = 25
#: What a death takes off the gain of the choices before it, in points of hunger.
_DEATH = 150


class Chooser:
    """With `lore` it chooses by what it has learnt, or while that is growing, by what it has not."""

    def __init__(self, style: Style, dice: Stream, worth: Worth | None, lore: Lore | None) -> None:
        """`worth` is None in the classic wasteland, where nothing is learnt."""
        self._style = style
        self._dice = dice
        self._worth = worth
        self._lore = lore
        self._on_road: Status | None = None  # as things last stood there
        self._taken: list[tuple[str, Status]] = []  # the options since then, with how things stood at each

    def option(self, view: StoryView, status: Status | None) -> int:
        """The index of the option to take."""
        lore, options = self._lore, view.choices
        if self._style.choices != "own":
            return 0 if self._style.choices == "first" else len(options) - 1
        if not (lore and status):
            return 0 if self._dice.chance(_CONVENTIONAL) else self._dice.below(len(options))
        if not lore.is_growing:
            return options.index(max(options, key=lore.gain))
        least_tried = min(options, key=lambda text: (lore.tries(text), self._dice.below(100)))
        self._taken.append((least_tried, status))
        return options.index(least_tried)

    def appeal(self, route: RouteView) -> float:
        """What the player hopes to gain at the end of a route."""
        if not (lore := self._lore):
            return self._dice.below(_WHIM)
        return -100 * lore.tries(route.rumour) if lore.is_growing else lore.best_gain(route.rumour)

    def reflect(self, status: Status) -> None:
        """Note what the last scene and its options led to. Call it on the road, and after a death."""
        lore, worth, before = self._lore, self._worth, self._on_road
        if not (lore and lore.is_growing and worth):
            return
        if before and (not status.hp or _ends(before) != _ends(status)):
            self._taken += [
                (each.rumour, before) for each in before.routes if each.position == status.position
            ]
        for text, then in self._taken:
            lore.note(text, worth.of_all(status) - worth.of_all(then) - _DEATH * (not status.hp))
        self._on_road, self._taken = status, []


def _ends(status: Status) -> list[object]:
    return [route.position for route in status.routes]
