"""Writes each built-in stage's charts from its score, so that every note falls on a sound."""

import tomllib
from collections import defaultdict
from pathlib import Path

from fission.core import codec
from fission.siege.music import STEPS, Score

CONTENT = Path(__file__).parents[1] / "src" / "fission" / "content"
BEAT = STEPS // 4


def chart(score, bpm, hard):
    """The melody sets the lanes by its rise and fall. Drums fill its rests, and make the chords."""
    sounds = defaultdict(dict)
    for sound in score.sounds():
        sounds[sound.step][sound.voice] = sound
    rows, free_at = [], [-9] * 4
    lane, pitch, last = 1, 0, -9
    for step, now in sorted(sounds.items()):
        lead, drum = now.get("lead"), "kick" in now or "snare" in now
        wanted = (step % BEAT == 0 and (lead or drum)) or (lead and (hard or step - last >= BEAT))
        wanted = wanted or (hard and step % 2 == 0 and (drum or "bass" in now))
        if not wanted or (not hard and (step - last < 2 or (not lead and max(free_at) > step))):
            continue
        if lead:
            leap = lead.pitch - pitch
            lane, pitch = (lane + (leap > 0) - (leap < 0) + (leap > 4) - (leap < -4)) % 4, lead.pitch
        near = lane if lead else (0, 3, 1, 2)[len(rows) % 4]
        free = sorted((each for each in range(4) if free_at[each] <= step), key=lambda each: abs(each - near))
        row = [0] * 4
        chord = (lead and drum and step % (2 * BEAT if hard else STEPS) == 0) or "crash" in now
        for each in [*free[:1], *(free[1:][-1:] if chord else [])]:
            held = lead.steps - 2 if lead and lead.steps >= 6 and each == free[0] else 0
            row[each] = round(1 + 7 * held * 60 / bpm / BEAT, 3) if held else 1
            free_at[each] = step + held + (2 if lead and not held else 3)
        rows.append(" ".join(f"{each:g}" for each in (*row, step / BEAT)))
        last = step
    return "\n".join(["# lane0 lane1 lane2 lane3 beat", *rows, ""])


def main():
    for index in CONTENT.glob("**/stage.toml"):
        stage = tomllib.loads(index.read_text())
        score = codec.load(tomllib.loads((index.parent / stage["music"]).read_text()), Score)
        for key in stage.keys() & {"chart", "hard_chart"}:
            (index.parent / stage[key]).write_text(chart(score, stage["bpm"], key == "hard_chart"))


if __name__ == "__main__":
    main()
