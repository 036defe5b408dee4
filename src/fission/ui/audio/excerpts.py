"""Parts of a song, slowed down for practice."""

import io
import wave
from pathlib import Path

import numpy as np
import pygame

from fission.core.problems import bad_input, message
from fission.files.sounds import by_content, hushed
from fission.ui.audio.speaker import RATE


class Recording:
    def __init__(self, path: Path) -> None:
        """The mixer must be open. Raises `BadInput`."""
        try:
            with hushed():
                self._samples = pygame.sndarray.array(pygame.mixer.Sound(file=by_content(path)))
        except pygame.error:
            raise bad_input(path, None, message("this sound cannot be read, so there is no music")) from None

    def excerpt(self, start_ms: int, end_ms: int, percent: int) -> io.BytesIO:
        """As a WAV file, at this percentage of its speed. The pitch falls with it, so no beat is smeared."""
        places = np.arange(start_ms * RATE / 1000, end_ms * RATE / 1000, percent / 100)
        first = max(0, int(places[0]))
        part = self._samples[first : max(first, int(places[-1])) + 2]
        part = part if len(part) else np.zeros((1, 2))
        known = np.arange(first, first + len(part))
        channels = [np.interp(places, known, channel, left=0, right=0) for channel in part.T]
        data = io.BytesIO()
        with wave.open(data, "wb") as file:
            file.setparams((2, 2, RATE, 0, "NONE", ""))
            file.writeframes(np.stack(channels, axis=1).astype("<i2").tobytes())
        data.seek(0)
        return data
