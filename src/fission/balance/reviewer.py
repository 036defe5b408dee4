"""How a simulated player keeps the Guide: the stars that it gives, and the notes that it holds."""

from fission.balance.habits import Style
from fission.core.streams import Stream
from fission.story.state import StoryView
from fission.wasteland.road.rules import RoadRules
from fission.wasteland.view import Status

_NUMBERS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5}


def stars_offered(view: StoryView) -> list[int]:
    """The stars that each option gives, such as "Two stars.", or nothing for another kind of menu."""
    stars = [
        _NUMBERS.get(number, 0) if rest.startswith("star") else 0
        for number, _, rest in (text.casefold().partition(" ") for text in view.choices)
    ]
    return stars if all(stars) else []


class Reviewer:
    def __init__(self, rules: RoadRules, style: Style, dice: Stream) -> None:
        self._rules = rules
        self._style = style
        self._dice = dice

    def choose(self, view: StoryView, status: Status) -> int | None:
        """The index of the option to take, or None if the menu is not the Guide's."""
        if not view.offer:
            return None
        ranks = [self._liking(name, status) for name in view.offer]
        is_tearing = view.offer[0] in status.notes
        return ranks.index(min(ranks) if is_tearing else max(ranks))

    def _liking(self, name: str, status: Status) -> tuple[bool, float]:
        """A first-timer goes by the stars, by the sections that it has, and by whim."""
        notes = self._rules.notes
        note = notes[name]
        alike = sum(notes[each].section == note.section for each in status.notes if each != name)
        return note.section == self._style.build, 10 * note.stars + 3 * alike + self._dice.below(10)
