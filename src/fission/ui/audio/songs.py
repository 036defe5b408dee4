"""Records a siege's score for a page, which has no NumPy to synthesise it with."""

import io
from pathlib import Path

import numpy as np

from fission.authoring.export.work import Chosen
from fission.files.folders import PACKAGE, cache_folder
from fission.files.writing import write_atomically
from fission.siege.music import Score
from fission.ui.audio import recordings
from fission.ui.audio.synth import RATE, render


def mp3_of(score: Score, bpm: int) -> bytes:
    """In one channel, with its click at `recordings.MARK`."""
    import soundfile

    sound = render(score, bpm).mean(axis=1) * 0.85
    click = np.hanning(33)
    sound[round(recordings.MARK * RATE) - len(click) // 2 :][: len(click)] = click / 2
    packed = io.BytesIO()
    soundfile.write(packed, sound, RATE, format="MP3", bitrate_mode="VARIABLE", compression_level=0.9)
    return packed.getvalue()


def with_songs(chosen: Chosen) -> Chosen:
    """The work, with a recording of each of its sieges' scores that is not one of ours. Raises `BadInput`."""
    media: dict[str, Path] = {}
    for music in chosen.scores:
        if not (place := recordings.song(*music)).exists():
            if not (cached := cache_folder() / "music" / place.name).exists():
                write_atomically(cached, mp3_of(*music), keep_previous=False)
            media[place.relative_to(PACKAGE.parent).as_posix()] = cached
    return chosen._replace(media=chosen.media | media)
