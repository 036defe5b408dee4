"""What the progress of releases 0.1.0 and 0.2.0 tells of a player's journeys, which they did not count."""

from collections.abc import Sequence
from math import ceil

from fission.session.career import Career

#: A whole journey of 0.2.0 played about so many cards.
_CARDS_A_JOURNEY = 30
#: Stands for the playthroughs, which were not recorded.
_EARLIER = "earlier"


def earlier_career(endings: Sequence[str], cards: Sequence[str]) -> Career:
    """Count each ending as a journey won at grade 0, and more journeys if the cards seen imply them."""
    journeys = max(len(endings), ceil(len(cards) / _CARDS_A_JOURNEY))
    return Career(
        journeys=[f"{_EARLIER}-{number}" for number in range(journeys)],
        grades={0: _EARLIER} if endings else {},
        endings=dict.fromkeys(endings, _EARLIER),
        cards=dict.fromkeys(cards, _EARLIER),
    )
