"""Records the journey's themes and sounds into `content/music`: python -m scripts.music

Run it after changing anything in this folder. The game only plays the files, so that it need not make them.
"""

import json
from hashlib import sha256
from pathlib import Path

import numpy as np

from fission.files.folders import EFFECTS, THEMES
from fission.ui.audio.recordings import LEAD_IN, ROUNDS
from fission.ui.audio.synth import RATE
from scripts.music.effects import effects
from scripts.music.studio import halved, mp3_of
from scripts.music.themes import themes

#: Holds the digest of this folder as it was last recorded.
RECORDED = Path(__file__).with_name("recorded.txt")


def digest():
    sources = sorted(each for each in RECORDED.parent.rglob("*") if each.suffix in (".py", ".toml"))
    return sha256(b"".join(map(Path.read_bytes, sources))).hexdigest()


def main():
    for folder in (THEMES, EFFECTS):
        folder.mkdir(parents=True, exist_ok=True)
        for old in folder.glob("*.mp3"):
            old.unlink()
    margin, rounds = round(LEAD_IN * RATE / 2), {}
    for name, theme in themes().items():
        looped = np.pad(halved(theme.render()), ((margin, margin), (0, 0)), "wrap")
        (THEMES / f"{name}.mp3").write_bytes(mp3_of(looped, 0.7))
        rounds[name] = theme.samples / RATE
    for name, sound in effects().items():
        (EFFECTS / f"{name}.mp3").write_bytes(mp3_of(halved(sound), 0.4))
    ROUNDS.write_text(json.dumps(rounds, indent=2) + "\n", encoding="utf-8")
    RECORDED.write_text(digest() + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
