"""How a simulated player keeps the Guide: the stars that it gives, and the notes that it holds."""

from collections.abc import Iterable

from fission.balance.builds import Builds
from fission.balance.habits import Style
from fission.balance.worth import Worth, need_of_hp
from fission.core.game import View
from fission.core.streams import Stream
from fission.story.state import StoryView
from fission.wasteland.road.notes import STRONGEST
from fission.wasteland.tactics.orders import FISTS
from fission.wasteland.tactics.rules import Weapon
from fission.wasteland.view import Status

_NUMBERS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5}
#: What an expert thinks that a star is worth, in HP saved in a fight.
_STAR = 0.5


def stars_offered(view: StoryView) -> list[int]:
    """The stars that each option gives, such as "Two stars.", or nothing for another kind of menu."""
    stars = [
        _NUMBERS.get(number, 0) if rest.startswith("star") else 0
        for number, _, rest in (text.casefold().partition(" ") for text in view.choices)
    ]
    return stars if all(stars) else []


class Reviewer:
    def __init__(self, worth: Worth, style: Style, dice: Stream) -> None:
        self._rules = rules = worth.rules
        self._prices = worth
        self._style = style
        self._dice = dice
        self._builds = Builds(rules)
        self._planned = [name for name, note in rules.notes.items() if note.section == style.build]
        self._expert = style.skill == "expert"

    def choose(self, view: StoryView, status: Status) -> int | None:
        """The index of the option to take, or None to leave the menu to be chosen from as any other is."""
        if view.offer:
            is_tearing = view.offer[0] in status.notes
            ranks = [self._rank(name, status) for name in view.offer]
            return ranks.index(min(ranks) if is_tearing else max(ranks))
        if self._expert and self._rules.guide and (stars := stars_offered(view)):
            price = _STAR if (status.stars or 0) <= STRONGEST + 1 else _STAR / 3
            profits = [self._hope(count, status) - price * count for count in stars]
            return profits.index(max(profits))
        return None

    def _rank(self, name: str, status: Status) -> tuple[bool, float]:
        """A first-timer goes by the stars, by the sections that it has, and by whim."""
        notes, others = self._rules.notes, [each for each in status.notes if each != name]
        if self._expert:
            worth = self._adds(name, others if name in status.notes else self._kept(status), status)
        else:
            alike = sum(notes[each].section == notes[name].section for each in others)
            worth = 10 * notes[name].stars + 3 * alike + self._dice.below(10)
        return notes[name].section == self._style.build, worth

    def _hope(self, stars: int, status: Status) -> float:
        """What an offer for so many stars is likely to add. The best of three is the upper quartile."""
        kept, build = self._kept(status), self._style.build
        gains = sorted(
            self._adds(name, kept, status)
            for name, note in self._rules.notes.items()
            if note.stars == stars and name not in status.notes and build in (None, note.section)
        )
        lost = sum(self._adds(name, kept, status) for name in status.notes if name not in kept)
        return max(0, gains[len(gains) * 3 // 4] - lost) if gains else 0

    def _kept(self, status: Status) -> list[str]:
        """The notes that would stay in the Guide if a new one were taken."""
        if not self._rules.guide or len(status.notes) < self._rules.guide.held:
            return status.notes
        choices = [[each for each in status.notes if each != name] for name in status.notes]
        return max(choices, key=lambda names: self._worth(names, status))

    def _adds(self, name: str, others: list[str], status: Status) -> float:
        return self._worth([*others, name], status) - self._worth(others, status)

    def _worth(self, names: list[str], status: Status, weapons: Iterable[View] = ()) -> float:
        """The worth of a Guide with these notes, in HP saved in a fight. Stars hint at strength."""
        carried = [each for each in weapons or status.weapons.values() if isinstance(each, Weapon)]
        danger = (1.1 + 0.1 * status.grade) * max(1, need_of_hp(status))
        worth = danger * self._builds.worth(carried, names)
        for note in map(self._rules.notes.__getitem__, names):
            worth += _STAR * note.stars
            if note.road:
                chance = self._builds.chance_on_a_leg(note.road.when.word, [*carried, FISTS][0], names)
                worth += chance * self._prices.of_road_note(note.road, status)
        return worth

    def worth_of_weapons(self, weapons: Iterable[View], status: Status) -> float:
        """What weapons are worth with the notes held, and with those of a build that is preferred."""
        return self._worth(list(dict.fromkeys([*status.notes, *self._planned])), status, weapons)
