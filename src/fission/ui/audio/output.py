"""Where sounds go: to this machine's sound card, unless a front end has a speaker of its own."""

from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from fission.core.sounds import Play
from fission.ui.audio.clips import Clip
from fission.ui.audio.volumes import Volumes


class Output(Protocol):
    def set_volume(self, volumes: Volumes) -> None: ...

    def play(self, order: Play, clips: list[Clip]) -> list[Path]:
        """Play an order's clips in turn, and return the files that cannot be played.

        Unless the order is `queued`, what its channel was playing stops. If it is, a loop finishes its round.
        """

    def pump(self) -> bool:
        """Start the queued sounds that are due. Returns whether it must be called again."""

    def stop(self) -> None: ...

    def blip(self) -> None: ...


_own_speaker: Callable[[Volumes], Output] | None = None


def use_speaker(make: Callable[[Volumes], Output] | None) -> None:
    global _own_speaker
    _own_speaker = make


def open_speaker(volumes: Volumes) -> Output:
    if _own_speaker:
        return _own_speaker(volumes)
    from fission.ui.audio.speaker import Speaker  # which loads pygame

    return Speaker(volumes)
