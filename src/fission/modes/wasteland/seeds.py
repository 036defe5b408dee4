"""Chooses the seed of a player's next journey, so that it shows them what they have not seen."""

from collections.abc import Collection, Iterable
from functools import reduce
from operator import or_

from fission.campaign.deck import card_bit, cards_in, held_back_bits
from fission.core.streams import stream
from fission.modes.wasteland.editions import RoadRulesFile
from fission.modes.wasteland.setup import JourneySetup, printing_after
from fission.wasteland.road.notes import PRINTINGS

#: How many seeds a fresh one is taken from, and how many of those are compared.
_SEEDS, _COMPARED = 10_000_000, 5000


def next_seed(setup: JourneySetup, journeys: int, seen: Collection[str]) -> int:
    """A seed for somebody who has made so many journeys, and has seen these cards.

    Its last digit is their printing. Among the seeds that are compared, it is the least likely to deal a card
    that they have seen. The setup's own seed decides which are compared.
    """
    lowest = stream(setup.seed, "next seed").below(_SEEDS // PRINTINGS - _COMPARED)
    seeds = range(lowest * PRINTINGS + printing_after(journeys), _SEEDS, PRINTINGS)[:_COMPARED]
    if not (seen and isinstance(setup.rules, RoadRulesFile) and setup.rules.deck):
        return seeds[0]
    labels, lean = {each.label for each in cards_in(setup.script.compile())}, setup.rules.deck.lean
    old, everything = _bits(labels.intersection(seen)), _bits(labels)

    def weight(cards: int, held_back: int) -> int:
        return lean * cards.bit_count() - (lean - 1) * (cards & held_back).bit_count()

    def chance_of_repeat(seed: int) -> float:
        held_back = held_back_bits(seed)
        return weight(old, held_back) / max(1, weight(everything, held_back))

    return min(seeds, key=chance_of_repeat)


def _bits(labels: Iterable[str]) -> int:
    return reduce(or_, map(card_bit, labels), 0)
