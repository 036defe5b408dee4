"""A script's cards, and how they are dealt."""

from collections.abc import Callable, Collection, Iterator
from functools import cache
from hashlib import blake2b
from typing import NamedTuple

from fission.core.streams import Stream, derive
from fission.story.road import Card
from fission.story.script import Script

#: A card that is not held back is so many times as likely to be dealt, where the rules do not say.
_LEAN = 5
_BITS = 512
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


@cache
def card_bit(label: str) -> int:
    """The bit that stands for a card in `held_back_bits`. It does not move when other cards are added."""
    return 1 << derive(0, label) % _BITS


def held_back_bits(seed: int) -> int:
    """The cards that a seed holds back, about half of all, as bits so that seeds compare quickly."""
    return int.from_bytes(blake2b(b"%d/held back" % seed, digest_size=_BITS // 8).digest())


class Deck:
    def __init__(self, script: Script, is_held_back: Callable[[str], bool], lean: int = _LEAN) -> None:
        self._entries = list(cards_in(script))
        self._is_held_back = is_held_back
        self._lean = lean

    @classmethod
    def of_seed(cls, script: Script, seed: int, lean: int) -> "Deck":
        held_back = held_back_bits(seed)
        return cls(script, lambda label: bool(held_back & card_bit(label)), lean)

    def unplayed(self, played: Collection[str], fits: Callable[[Card], bool]) -> list[Entry]:
        return [each for each in self._entries if each.label not in played and fits(each.card)]

    def deal(
        self, played: Collection[str], fits: Callable[[Card], bool], dice: Stream, start: str
    ) -> list[Entry]:
        """Two or three cards, or as many as are left.

        A thread that has begun is always among them, and so is the one that is named after the `start`.
        """
        begun = {start, *(each.card.thread for each in self._entries if each.label in played)} - {None}
        cards = self.unplayed(played, fits)
        size = 2 if dice.chance(_SMALL_HAND) else 3
        hand = self.draw([each for each in cards if each.card.thread in begun], 2, dice)
        hand += self.draw([each for each in cards if each not in hand], max(1, size - len(hand)), dice)
        return [hand.pop(dice.below(len(hand))) for _ in range(len(hand))]

    def draw(self, cards: list[Entry], count: int, dice: Stream) -> list[Entry]:
        """Draw up to `count` of the cards, favouring those that are not held back."""
        left = {each.label: each for each in cards}
        return [
            left.pop(dice.weighted({label: 1 if self._is_held_back(label) else self._lean for label in left}))
            for _ in range(min(count, len(left)))
        ]
