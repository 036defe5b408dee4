"""Keeps the time that a story's timers have not been told of. They hear of it as the command `wait`."""

#: Timers are told every so many milliseconds: a quick one in batches, and a slow one for its bar.
_SHORTEST_WAIT, _LONGEST_WAIT = 60, 200


class Stopwatch:
    """`due` is the milliseconds until the next timer goes off."""

    def __init__(self) -> None:
        self._milliseconds = 0.0

    def run(self, seconds: float, due: int) -> int:
        """Let time pass. Returns the milliseconds to tell of now, if any."""
        self._milliseconds += 1000 * seconds
        if (passed := int(self._milliseconds)) < min(max(_SHORTEST_WAIT, due), _LONGEST_WAIT):
            return 0
        self._milliseconds -= passed
        return passed

    def stop(self, due: int) -> int:
        """Returns as much of the time as is too short to set a timer off."""
        passed, self._milliseconds = min(int(self._milliseconds), max(0, due - 1)), 0
        return passed
