import subprocess
import sys

import numpy as np
import pygame
import pytest
import soundfile

from fission.core.sounds import Play
from fission.files.folders import SONGS, THEMES
from fission.siege.rows import LEAD_IN
from fission.ui.audio import background, recordings
from fission.ui.audio.speaker import RATE, Speaker
from fission.ui.audio.volumes import Volumes
from scripts.music.__main__ import RECORDED, digest
from scripts.music.themes import themes
from scripts.record_songs import scores
from tests.support.program import until


def test_the_recordings_are_those_of_the_scores():
    """If this fails, run: python -m scripts.music"""
    assert RECORDED.read_text().strip() == digest()
    assert sorted(path.stem for path in THEMES.iterdir()) == list(themes())


def test_each_built_in_siege_has_its_song_with_the_click_before_the_first_beat():
    """If this fails, run: python scripts/record_songs.py"""
    assert set(SONGS.iterdir()) == set(scores())
    for path in SONGS.iterdir():
        samples, rate = soundfile.read(path, frames=2 * RATE)
        click = samples[: rate // 2].argmax()
        beat = click + rate // 10 + np.argmax(np.abs(samples[click + rate // 10 :]) > 0.01)
        assert (beat - click) / rate == pytest.approx(LEAD_IN / 1000 - recordings.MARK, abs=0.02)


def playing():
    channels = map(pygame.mixer.Channel, range(pygame.mixer.get_num_channels()))
    return [each.get_sound() for each in channels if each.get_busy()]


@pytest.mark.parametrize("name", themes())
def test_a_theme_is_small_and_quiet_and_joins_up(name):
    assert Speaker(Volumes(100)).works
    path, part = recordings.theme(name)
    samples = pygame.sndarray.array(pygame.mixer.Sound(path))[:, 0] / 2**15
    start, end = (samples[round(at * RATE) :][:2000] for at in (part.again, part.end))
    assert np.abs(start - end).max() < np.abs(start).max() / 20
    assert (path.stat().st_size < 400_000, np.abs(samples).max() < 0.6) == (True, True)
    assert -29 < 20 * np.log10(samples.std()) < -21


def test_music_effects_and_voices_each_have_their_volume():
    speaker, clips = Speaker(Volumes(100)), [recordings.effect("victory")]
    pygame.mixer.stop()
    for order in (Play("music"), Play("rain", loop=True), Play("sound", loop=True), Play("voice")):
        speaker.play(order, clips)
    speaker.set_volume(Volumes(50, music=50, effects=25))
    assert [each.get_volume() for each in playing()] == [0.25, 0.25, 0.125, 0.5]
    speaker.stop()


@pytest.fixture
def processes(monkeypatch):
    started, popen = [], subprocess.Popen
    monkeypatch.setattr(
        subprocess, "Popen", lambda *args, **options: started.append(popen(*args, **options)) or started[-1]
    )
    yield started
    for each in started:
        each.kill()


def test_the_terminals_speaker_reaches_the_device(monkeypatch, tmp_path, processes):
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(heard := tmp_path / "heard"))
    background.BackgroundSpeaker(Volumes(70)).play(Play("effect"), [recordings.effect("alarm")])
    until(lambda: heard.exists() and any(heard.read_bytes()))
    processes[0].stdin.close()  # as when the game ends, in any way
    assert processes[0].wait(60) == 0


def test_without_a_device_the_terminals_speaker_is_harmless(monkeypatch, processes, capfd):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    speaker = background.BackgroundSpeaker(Volumes(70))
    until(lambda: processes)
    assert processes[0].wait(60) == 0
    assert speaker.play(Play("effect"), [recordings.effect("alarm")]) == []
    until(lambda: processes[0].stdin.closed)
    assert capfd.readouterr() == ("", "")


def test_the_titles_music_loads_neither_the_rules_nor_pygame():
    code = "import sys, fission.ui.terminal.app; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert "accompaniment" in loaded
    assert not {"pygame", "numpy", "fission.story", "fission.session.session"} & set(loaded.split())
