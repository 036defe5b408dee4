"""What rhythm players set, and the calibration of the offset."""

from msgspec import Struct

from fission.core.game import whole_number
from fission.ui.audio.volumes import Volumes
from fission.ui.browser.pages.menu import follow
from fission.ui.browser.tab import Page, Tab
from fission.ui.present.accompaniment.presenter import Accompaniment
from fission.ui.present.menus.menu import MenuItem
from fission.ui.present.menus.settings import SettingsMenu
from fission.ui.present.presenter import Option
from fission.ui.present.siege.timing import BEAT_MS, Tapping, offset_offer
from fission.ui.text.i18n import _

_ROWS = ("calibrate", "offset_ms", "scroll_speed", "volume", "music_volume", "effects_volume", "language")


def open_settings(tab: Tab) -> None:
    def own_items() -> dict[str, MenuItem]:
        return {"calibrate": MenuItem(_("Calibrate the offset"), lambda: tab.push(CalibrationPage(tab)))}

    follow(tab, SettingsMenu(tab, _ROWS, own_items))


class CalibrationView(Struct, frozen=True):
    title: str
    about: str
    pad: str
    beat_ms: int
    gain: float
    errors: list[int]
    ends: tuple[str, str]  # the words for early and late
    offset: int | None
    keep: Option | None


class CalibrationPage(Page):
    """The player taps along by ear. The page plays the metronome, and sends `tap MS`."""

    KIND = "calibration"
    is_dialog = True

    def __init__(self, tab: Tab) -> None:
        super().__init__(tab)
        self._taps = Tapping()

    def accompany(self, music: Accompaniment) -> bool:
        music.hush()
        return True

    def view(self) -> CalibrationView:
        tab, offset, gain = self.tab, self._taps.offset, Volumes.of(self.tab.settings.values).gain("voice")
        about = _("Tap any key with the beat, by ear, eight times or more.")
        if tab.touch:
            about = _("Tap below with the beat, by ear, eight times or more.")
        return CalibrationView(
            _("Calibrate the offset"),
            about if gain else _("There is no sound to calibrate by."),
            _("Tap"),
            BEAT_MS,
            gain,
            self._taps.errors,
            (_("early"), _("late")),
            offset,
            None if offset is None else Option("keep", offset_offer(tab.settings, offset).label),
        )

    def act(self, action: str) -> None:
        verb, _space, time = action.partition(" ")
        if verb == "tap" and (ms := whole_number(time)) is not None:
            self._taps.tap(ms)
        elif verb == "keep" and self._taps.offset is not None:
            offset_offer(self.tab.settings, self._taps.offset).run()
            self.tab.pop()
        else:
            super().act(action)
