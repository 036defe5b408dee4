"""How loud each kind of sound is."""

from typing import Literal, NamedTuple, Self, get_args

from fission.core.sounds import Play
from fission.session.settings import Settings

Mixer = Literal["music", "effects", "voice"]
MIXERS: tuple[Mixer, ...] = get_args(Mixer)


def mixer_of(order: Play) -> Mixer:
    """What loops is music, unless it is on one of Ren'Py's channels for effects."""
    if order.channel == "voice":
        return "voice"
    is_music = order.channel == "music" or (order.loop and order.channel not in ("sound", "audio"))
    return "music" if is_music else "effects"


class Volumes(NamedTuple):
    """In percent. Music and effects are each a share of the overall volume, which voices have in full."""

    overall: int
    music: int = 100
    effects: int = 100

    @classmethod
    def of(cls, settings: Settings) -> Self:
        return cls(settings.volume, settings.music_volume, settings.effects_volume)

    def gain(self, mixer: Mixer) -> float:
        return self.overall * {"music": self.music, "effects": self.effects, "voice": 100}[mixer] / 10_000
