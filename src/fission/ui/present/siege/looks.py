"""The siege's sprites and tones, for any front end that draws it."""

from functools import cache

from fission.core.events import Event
from fission.files.folders import CONTENT
from fission.siege.events import Breached, Built, Charged, Specialised, Surged, Upgraded
from fission.siege.rules import EnemyKind, Speciality, Trait
from fission.ui.text.siege_words import costume

#: A pitch, seconds and loudness for each of an event's tones.
Tones = tuple[tuple[int, float, float], ...]
FIELD_TONES: dict[type[Event], Tones] = {
    Breached: ((98, 0.4, 1),),
    Built: ((392, 0.08, 0.6),),
    Upgraded: ((523, 0.12, 0.5), (784, 0.12, 0.4)),
    Specialised: ((523, 0.2, 0.5), (784, 0.2, 0.4), (1047, 0.2, 0.3)),
    Charged: ((880, 0.25, 0.4), (1319, 0.25, 0.3)),
    Surged: ((55, 0.45, 1), (83, 0.45, 1)),
}
_LIKENESSES: dict[Trait, str] = {
    "plain": "soldier",
    "flying": "plane",
    "armoured": "tank",
    "shielded": "riot_guard",
    "swarming": "rat",
}


@cache
def sprites() -> dict[str, str]:
    """Each sprite as an SVG group, in a square of 64 around the origin, and facing east."""
    from xml.etree import ElementTree  # which a page does without

    sheet = ElementTree.parse(CONTENT / "art" / "siege.svg").getroot()
    for element in sheet.iter():
        element.tag = element.tag.rpartition("}")[2]
    return {group.attrib["id"]: ElementTree.tostring(group, encoding="unicode") for group in sheet}


def badge_of(speciality: Speciality) -> str:
    """The sprite for what a last upgrade does."""
    signs = {
        "badge_blast": speciality.splash,
        "badge_fork": speciality.targets > 1,
        "badge_haste": speciality.haste > 1,
        "badge_stun": speciality.stun_ms,
        "badge_expose": speciality.expose_ms,
    }
    return next((name for name, applies in signs.items() if applies), "badge_pierce")


def looks_of(name: str, kind: EnemyKind) -> list[str]:
    """An enemy is drawn as the first of these that is a sprite: an author's, as ours that has its trait."""
    likeness = "boss" if kind.boss else _LIKENESSES[kind.trait]
    return [each for own in (name, likeness) for each in (costume(own), own)]
