"""What happens in a story that code inspects."""

from collections.abc import Sequence
from typing import Literal

from fission.core.events import Event


class Spoken(Event, frozen=True, tag="line"):
    speaker: str
    text: str


class MiddleText(Event, frozen=True, tag="middle"):
    text: str


class SoundCue(Event, frozen=True, tag="sound"):
    action: Literal["play", "loop", "stop"]
    name: str


class PassedOver(Event, frozen=True, tag="passed_over"):
    cue: str


class Asked(Event, frozen=True, tag="input"):
    text: str


class Chose(Event, frozen=True, tag="chose"):
    text: str


class Answered(Event, frozen=True, tag="answered"):
    text: str


class Roadside(Event, frozen=True, tag="roadside"):
    pass


class Campfire(Event, frozen=True, tag="campfire"):
    pass


class Notified(Event, frozen=True, tag="notified"):
    text: str


class ScreenTexts(Event, frozen=True, tag="shown"):
    """What the screens say has changed."""

    texts: Sequence[str]


class StageText(Event, frozen=True, tag="stage_text"):
    """A text has come on the stage."""

    text: str


class PlaceLost(Event, frozen=True):
    """An edit has taken the saved place out of the script."""

    scene: str
    restart: str


class SceneGone(PlaceLost, frozen=True, tag="scene_gone"):
    pass


class SceneChanged(PlaceLost, frozen=True, tag="scene_changed"):
    pass
