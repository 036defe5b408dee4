"""Where an animation has brought its picture at any time. The rules ask only where it ends."""

import math
from collections.abc import Callable

from fission.story.displayables import Change, Glide, Look, Loop, Motion, On, Together
from fission.story.stage import Placement

#: How far a glide has come, for each share of its time.
WARPERS: dict[str, Callable[[float], float]] = {
    "pause": math.floor,
    "linear": lambda time: time,
    "ease": lambda time: (1 - math.cos(math.pi * time)) / 2,
    "easein": lambda time: math.sin(math.pi * time / 2),
    "easeout": lambda time: 1 - math.cos(math.pi * time / 2),
}
_WHOLE = ("zoom", "xzoom", "yzoom", "alpha")


class Moment:
    """A motion that has been played for so many seconds, or with None to where it rests.

    One that never ends rests where its loop starts.
    """

    def __init__(
        self,
        motion: Motion,
        seconds: float | None = None,
        start: Placement | None = None,
        room: tuple[float, float] = (1, 1),
        *,
        replacing: bool = False,
    ) -> None:
        self.placement: Placement = {}  # what the motion has set
        self.child: Look | None = None
        #: Seconds until it next changes.
        self.wait = math.inf
        self._start, self._room, self._replacing = start or {}, room, replacing
        self._play(motion, math.inf if seconds is None else seconds)

    def _play(self, steps: Motion, left: float) -> float:
        """Returns the time that is left after these steps, which is below zero if they are not over."""
        for step in steps:
            match step:
                case Glide():
                    left = self._glide(step, left)
                case Change(child):
                    self.child = child
                case Loop():
                    left = self._loop(step, left)
                case Together(tracks):
                    left = min([self._play(track, left) for track in tracks], default=left)
                case On(replacing, inner) if replacing == self._replacing:
                    left = self._play(inner, left)
            if left < 0:
                break
        return left

    def _loop(self, loop: Loop, left: float) -> float:
        """Every turn after the first starts from the same place, so at most two are played."""
        length = self._length(loop.steps)
        if loop.times is None and math.isinf(left):
            self._play(loop.steps, 0)
            return -1
        if not 0 < length <= left or math.isinf(length):
            return self._play(loop.steps, left)
        self._play(loop.steps, math.inf)
        if loop.times is not None and left >= length * loop.times:
            return left - length * loop.times
        self._play(loop.steps, left % length)
        return -1

    def _length(self, steps: Motion) -> float:
        length = 0.0
        for step in steps:
            match step:
                case Glide(_, seconds):
                    length += seconds
                case Loop(inner, times) if once := self._length(inner):
                    length += once * (times or math.inf)
                case Together(tracks):
                    length += max(map(self._length, tracks), default=0)
                case On(replacing, inner) if replacing == self._replacing:
                    length += self._length(inner)
        return length

    def _glide(self, glide: Glide, left: float) -> float:
        if left >= glide.seconds:
            self.placement |= glide.placement
        elif glide.placement and glide.warper != "pause":
            done, self.wait = WARPERS[glide.warper](left / glide.seconds), 0
            self.placement |= {name: self._between(name, end, done) for name, end in glide.placement.items()}
        else:
            self.wait = min(self.wait, glide.seconds - left)
        return left - glide.seconds

    def _between(self, name: str, end: float, done: float) -> float:
        usual = 1 if name in _WHOLE else 0 if name.endswith(("offset", "pos", "anchor")) else end
        start = self.placement.get(name, self._start.get(name, usual))
        if name in _WHOLE or name.endswith("offset"):
            return start + (end - start) * done
        if start and type(start) is not type(end):  # one is in pixels, and the other is a share
            whole = self._room[name.startswith("y")]
            start = (
                end if name.endswith("anchor") else start / whole if isinstance(end, float) else start * whole
            )
        between = start + (end - start) * done
        return between if isinstance(end, float) else round(between)
