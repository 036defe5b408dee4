"""Converts Ogg to MP3, since Safari before 18.4 cannot play Ogg."""

import io
from contextlib import suppress
from hashlib import sha256

from fission.core.problems import BadInput
from fission.files.folders import cache_folder
from fission.files.sounds import hushed
from fission.files.text import is_file, read_bytes
from fission.files.writing import write_atomically

#: The rates that an MP3 can have. Any other sound is brought to the first.
_RATES = (44_100, 48_000, 32_000, 24_000, 22_050, 16_000, 12_000, 11_025, 8000)
_BLOCK_SECONDS = 10


def mp3_of(ogg: bytes) -> bytes | None:
    """The same sound, from the cache if it is there. None if it cannot be decoded on this machine."""
    if is_file(cached := cache_folder() / "converted" / f"{sha256(ogg).hexdigest()[:20]}.mp3"):
        return read_bytes(cached)
    if mp3 := _convert(ogg):
        with suppress(BadInput):
            write_atomically(cached, mp3, keep_previous=False)
    return mp3


def _convert(ogg: bytes) -> bytes | None:
    import numpy as np

    try:
        import soundfile
    except (ImportError, OSError):  # a platform without its wheel may lack libsndfile
        return None
    packed = io.BytesIO()
    with suppress(soundfile.SoundFileError), hushed(), soundfile.SoundFile(io.BytesIO(ogg)) as source:
        rate = source.samplerate if source.samplerate in _RATES else _RATES[0]
        sides = 2 if source.channels == 2 else 1
        with soundfile.SoundFile(packed, "w", rate, sides, format="MP3") as target:
            while len(block := source.read(_BLOCK_SECONDS * source.samplerate, always_2d=True)):
                places = np.arange(0, len(block), source.samplerate / rate)
                tracks = block.T if sides == 2 else [block.mean(axis=1)]
                target.write(np.stack([np.interp(places, np.arange(len(block)), each) for each in tracks], 1))
        return packed.getvalue()
    return None
