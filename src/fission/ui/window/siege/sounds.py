"""The siege's sound effects."""

from fission.core.events import Event
from fission.siege.events import Breached, Built, Charged, Good, Perfect, Stray, Surged, Upgraded
from fission.ui.audio.speaker import Speaker

#: A pitch, seconds and loudness for each of an event's tones.
_Tones = tuple[tuple[int, float, float], ...]
_STROKES: dict[type[Event], _Tones] = {
    Perfect: ((1760, 0.04, 0.45), (2640, 0.03, 0.25)),
    Good: ((1320, 0.04, 0.35),),
    Stray: ((147, 0.07, 0.9),),
}
_FIELD: dict[type[Event], _Tones] = {
    Breached: ((98, 0.4, 1),),
    Built: ((392, 0.08, 0.6),),
    Upgraded: ((523, 0.12, 0.5), (784, 0.12, 0.4)),
    Charged: ((880, 0.25, 0.4), (1319, 0.25, 0.3)),
    Surged: ((55, 0.45, 1), (83, 0.45, 1)),
}


def prepare(speaker: Speaker) -> None:
    """Make every tone beforehand, so that none holds up a frame of the song."""
    for pitch, seconds, _ in (tone for tones in (_STROKES | _FIELD).values() for tone in tones):
        speaker.blip(pitch, seconds, 0)


def sound(speaker: Speaker, happened: Event, *, drumming: bool) -> None:
    """Hits are heard only when a player makes them."""
    for tone in _FIELD.get(type(happened)) or (_STROKES.get(type(happened), ()) if drumming else ()):
        speaker.blip(*tone)
