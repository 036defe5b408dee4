"""What an expert remembers of earlier journeys: what each rumour and each option led to."""

from collections import defaultdict
from statistics import fmean


class Lore:
    """The texts that a player has seen on the screen, and how its figures changed after each."""

    def __init__(self) -> None:
        #: Whether its player is still practising, and so tries what it knows least about.
        self.is_growing = True
        self._gains: defaultdict[str, list[float]] = defaultdict(list)

    def note(self, text: str, gain: float) -> None:
        self._gains[text].append(gain)

    def tries(self, text: str) -> int:
        return len(self._gains.get(text, ()))

    def gain(self, text: str) -> float:
        """The mean gain after a text, or 0 if it is new."""
        return fmean(self._gains.get(text) or [0])

    def best_gain(self, text: str) -> float:
        """The mean of the better half of the gains, since half of the visits may have taken a bad option."""
        gains = sorted(self._gains.get(text) or [0.0])
        return fmean(gains[len(gains) // 2 :])
