import io
import json
import re
from pathlib import Path

import numpy as np
import pytest
import soundfile

from fission.authoring.export.media import prepare_all
from fission.authoring.export.site import gather
from fission.authoring.export.work import choose
from fission.files.bundles import Work
from fission.files.folders import EFFECTS, SONGS, THEMES
from fission.ui.audio.output import use_speaker
from fission.ui.browser import messages as told
from fission.ui.browser.page import site_files
from tests.support.fights import session_in
from tests.support.pages import Page, media
from tests.support.road import road_setup, rpy


@pytest.fixture(autouse=True)
def own_speaker():
    yield
    use_speaker(None)


def heard(page):
    names = {medium.url: Path(name).stem for name, medium in media()[0].items()}
    return [names[each.clips[-1].url] for each in page.effects if isinstance(each, told.Play)]


def test_a_page_that_is_loaded_again_is_told_what_loops_and_how_loud():
    page = Page(listed=media()[0]).play(road_setup('$ chapter = 3\n"One."'))
    page.settings.music_volume = 50
    page.app.tab.pages[-1].session.do("xyzzy")
    page.send(told.Idled())
    assert heard(page) == ["title", "chapter-3", "refusal"]
    page.effects.clear()
    page.send(told.Joined())
    assert page.effects[0] == told.Volume({"music": 0.35, "effects": 0.7, "voice": 0.7})
    assert (heard(page), page.effects[-1].mixer) == (["chapter-3"], "music")


def test_a_blow_is_heard_in_the_frame_that_shows_it():
    page = Page(listed=media()[0]).play(session_in("@ S"))
    while page.frame.interval:  # the opening takes no keys
        page.send(told.Ticked())
    page.settings.animations = True
    page.send(told.Pressed("r"))
    frames = []
    while page.frame.interval:
        frames.append((any(cell.get("loss") for cell in page.view["field"]["cells"]), "hurt" in heard(page)))
        page.effects.clear()
        page.send(told.Ticked())
    assert (frames[0], [each for each in frames if any(each)]) == ((False, False), [(True, True)])


def test_the_plain_form_and_a_works_title_have_no_theme():
    tale = Work("A tale", "story", "fission/content/templates/story/story.txt")
    assert heard(Page(tale, media()[0])) == []
    (page := Page(listed=media()[0])).send(told.Switched())
    playing, stopped = page.effects[-2:]
    assert (type(stopped), stopped.channel) == (told.Stop, playing.channel)


class NoRuntime:
    libraries = dict

    def files(self):
        return {"runtime-0/pyodide.js": b""}


@pytest.mark.parametrize(
    ("body", "folders"), [('"Hello."', []), ('"Hello."\ntravel\n"Bye."', [THEMES, SONGS, EFFECTS])]
)
def test_only_a_journeys_site_has_the_themes_and_it_does_not_fetch_them_ahead(write, body, folders):
    files = site_files(gather(choose(write("tale/a.rpy", rpy(body))), NoRuntime()))
    ahead = json.loads(re.search(r'"wanted": (\[.*?\])', files["service-worker.js"].decode())[1])
    counts = [len(list(folder.iterdir())) for folder in folders]
    assert [sum(name.endswith(".mp3") for name in each) for each in (files, ahead)] == [
        sum(counts),
        sum(counts[2:]),
    ]


@pytest.mark.parametrize(
    ("codec", "rate", "sides"), [("VORBIS", 44_100, 2), ("OPUS", 48_000, 1), ("VORBIS", 96_000, 6)]
)
def test_an_ogg_is_published_with_an_mp3_of_the_same_sound(tmp_path, codec, rate, sides):
    tone = np.sin(2 * np.pi * 440 * np.arange(rate) / rate) / 2
    soundfile.write(path := tmp_path / "a.ogg", np.tile(tone[:, None], sides), rate, codec)
    listed, served = prepare_all({"a": path})
    sound, new_rate = soundfile.read(io.BytesIO(served[listed["a"].url + ".mp3"]), always_2d=True)
    assert (len(sound), np.abs(np.fft.rfft(sound[:, 0])).argmax()) == (new_rate, 440)
    assert prepare_all({"a": path})[1] == served


def test_an_ogg_that_cannot_be_decoded_gets_no_copy(write):
    assert len(prepare_all({"a": Path(write("a.ogg", b"OggS" + bytes(99)))})[1]) == 1
