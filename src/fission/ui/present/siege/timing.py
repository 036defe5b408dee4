"""How early or late a player is, and the offset that would put that right."""

from collections import Counter
from collections.abc import Sequence
from statistics import mean, median, pstdev

from fission.session.settings import SettingsFile
from fission.ui.present.menus.menu import MenuItem
from fission.ui.text.i18n import _

#: The metronome's beat, and the width of a histogram's bar.
BEAT_MS, BIN_MS = 600, 8
#: Calibration goes by so many of the latest taps, and needs half of them.
_TAPS = 16
#: An offset is suggested from so many hits, and if it would move by so many milliseconds.
_ENOUGH_HITS, _WORTH_MS = 20, 4
#: Presses at random stray by 58 ms, and say nothing of the lag.
_STEADY_MS = 45


def suggested_offset(errors: Sequence[int], offset: int) -> int | None:
    if len(errors) < _ENOUGH_HITS or pstdev(errors) > _STEADY_MS:
        return None
    lag = round(median(errors))
    return max(-1000, min(1000, offset + lag)) if abs(lag) >= _WORTH_MS else None


def offset_offer(settings: SettingsFile, offset: int) -> MenuItem:
    def keep() -> None:
        settings.values.offset_ms = offset
        settings.store()

    kept = settings.values.offset_ms == offset
    label = _("Offset is now {ms:+} ms") if kept else _("Set offset to {ms:+} ms")
    return MenuItem(label.format(ms=offset), keep)


def histogram(errors: Sequence[int]) -> Counter[int]:
    """The count of hits in each bar, of which 0 is the middle one."""
    return Counter(round(error / BIN_MS) for error in errors)


def about_errors(errors: Sequence[int]) -> str:
    figures = _("Mean error {ms:+.0f} ms, unstable rate {rate:.0f}")
    return figures.format(ms=mean(errors), rate=10 * pstdev(errors)) if errors else ""


class Tapping:
    """A player's taps along with the metronome."""

    def __init__(self) -> None:
        self.errors: list[int] = []

    def tap(self, ms: float) -> None:
        """`ms` is the time since the first beat."""
        if (ms := ms + BEAT_MS / 2) >= 0:
            self.errors = [*self.errors, round(ms % BEAT_MS - BEAT_MS / 2)][-_TAPS:]

    @property
    def offset(self) -> int | None:
        """None until there are enough taps, and most of them agree."""
        if len(self.errors) < _TAPS // 2:
            return None
        lag = round(median(self.errors))
        return lag if median(abs(each - lag) for each in self.errors) <= _STEADY_MS else None
