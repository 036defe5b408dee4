"""A script's cards, and how they are dealt."""

from collections.abc import Callable, Collection, Iterator
from typing import NamedTuple

from fission.core.streams import Stream
from fission.story.road import Card
from fission.story.script import Script

#: A card that no earlier journey has shown is so many times as likely to be dealt.
_NOVELTY = 5
#: The chance of a hand of two, where there could be three.
_SMALL_HAND = 2500


class Entry(NamedTuple):
    label: str
    card: Card
    line: int


def cards_in(script: Script) -> Iterator[Entry]:
    for index, statement in enumerate(script.statements):
        if isinstance(statement, Card):
            yield Entry(script.label_of(index), statement, script.lines[index])


class Deck:
    def __init__(self, script: Script, seen: Collection[str] = ()) -> None:
        """`seen` are the cards that earlier journeys have played."""
        self._entries = list(cards_in(script))
        self._seen = frozenset(seen)

    def unplayed(self, played: Collection[str], fits: Callable[[Card], bool]) -> list[Entry]:
        return [each for each in self._entries if each.label not in played and fits(each.card)]

    def deal(self, played: Collection[str], fits: Callable[[Card], bool], dice: Stream) -> list[Entry]:
        """Two or three cards, or as many as are left. A thread that has begun is always among them."""
        begun = {each.card.thread for each in self._entries if each.label in played} - {None}
        cards = self.unplayed(played, fits)
        size = 2 if dice.chance(_SMALL_HAND) else 3
        hand = self.draw([each for each in cards if each.card.thread in begun], 2, dice)
        hand += self.draw([each for each in cards if each not in hand], max(1, size - len(hand)), dice)
        return [hand.pop(dice.below(len(hand))) for _ in range(len(hand))]

    def draw(self, cards: list[Entry], count: int, dice: Stream) -> list[Entry]:
        """So many at most, with a leaning to those that the player has never seen."""
        left = {each.label: each for each in cards}
        return [
            left.pop(dice.weighted({label: 1 if label in self._seen else _NOVELTY for label in left}))
            for _ in range(min(count, len(left)))
        ]
