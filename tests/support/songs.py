"""Small charts of other rhythm games."""

import io
import wave
import zipfile


def osu(version="Easy", notes=8, keys=4, timing="0,500,4,1,0,100,1,0", extra="", audio="song.wav", gap=500):
    objects = "".join(f"{64 + 128 * (n % 4)},192,{1000 + gap * n},1,0\n" for n in range(notes))
    return (
        f"osu file format v14\n[General]\nAudioFilename: {audio}\nMode: 3\n[Metadata]\nTitle:Ebb\n"
        f"Version:{version}\n[Difficulty]\nCircleSize:{keys}\n[TimingPoints]\n{timing}\n"
        f"[HitObjects]\n{objects}{extra}"
    )


QUA = """AudioFile: song.wav
Mode: Keys4
Title: 'Tide: high'
Artist: Amy
DifficultyName: Calm
EditorLayers: []
TimingPoints:
- Bpm: 120
  Signature: Triple
SliderVelocities:
- StartTime: 2000
  Multiplier: 0.5
HitObjects:
- Lane: 4
  KeySounds:
  - Sample: 1
    Lane: 2
- StartTime: 1000
  Lane: 1
  KeySounds: []
- StartTime: 1500
  Lane: 2
  EndTime: 2500
"""


def silence(frames=441):
    with wave.open(data := io.BytesIO(), "wb") as file:
        file.setparams((1, 2, 44_100, 0, "NONE", ""))
        file.writeframes(bytes(2 * frames))
    return data.getvalue()


def archive(path, members):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as file:
        for name, data in members.items():
            file.writestr(name, data)
    return str(path)


def write_songs(folder):
    """Three charts that play, and one that does not."""
    (folder / "loose").mkdir(parents=True)
    archive(folder / "ebb.OSZ", {"a.osu": osu(), "b.osu": osu("Hard", 40, gap=100), "song.wav": silence()})
    (folder / "loose" / "tide.qua").write_text(QUA)
    (folder / "loose" / "seven.osu").write_text(osu(keys=7))
    return folder


SM = """#TITLE:Ford\\: low; // a comment
#ARTIST:Amy
#MUSIC:song.wav;
#OFFSET:-1.000;
#SAMPLESTART:2.5;
#BPMS:0=120
,4=240;
#STOPS:2=0.25;
#NOTES:dance-single::Easy:2:0,0:
1000
0200
00M1
0300
,
0040
F000
0030
1001
;
#NOTES:dance-double::Easy:2:0,0:
10000001
;
#NOTES:dance-single:Wick:Edit:1::
0001
;
"""

SSC = """#VERSION:0.83;
#TITLE:Weir;
#MUSIC:song.wav;
#OFFSET:-1;
#BPMS:0=60;
#STOPS:0=0.5;
#NOTEDATA:;
#STEPSTYPE:dance-single;
#DIFFICULTY:Easy;
#NOTES:
1000
0100
;
#NOTEDATA:;
#STEPSTYPE:dance-single;
#DIFFICULTY:Hard;
#BPMS:0=120;
#DELAYS:1=0.1;
#WARPS:2=1;
#FAKES:4=1;
#SCROLLS:0=1,3=2;
#NOTES:
1000
0100
0010
0001
,
1000
0100
0000
0000
;
"""
