"""What a `.rpy` story orders to be played, and what reaches each kind of speaker."""

import json
import shutil
import subprocess

import pygame
import pytest

from fission.authoring.export.used_media import sounds_played
from fission.core.problems import BadInput
from fission.core.sounds import Part
from fission.files.folders import PACKAGE
from fission.modes.story.scripts import ScriptSource
from fission.modes.story.setup import StorySetup
from fission.session.session import Session
from fission.story.game import Story
from fission.story.sounds import sound_of
from fission.story.statements import Play
from fission.ui.audio import output, speaker
from fission.ui.audio.clips import Clip
from fission.ui.audio.volumes import Volumes
from tests.support.rpy import started
from tests.support.screens import Screen

FILES = [f"audio/{name}.ogg" for name in ("calm", "storm", "step1", "step2", "unused")]


def test_files_and_figures_are_worked_out_when_they_are_reached():
    story = started(
        """
        default track = "calm.ogg"
        default calm = "storm.ogg"
        default slow = 1
        $ track, slow = "Storm.ogg", 3
        play music [track, calm, "step" + str(2) + ".ogg"] fadein slow volume 1 / 2
        $ renpy.music.queue(track, "wind", slow > 2)
        play sound "calm.ogg" channel "birds" loop
        pause slow * 2
        "1"
        """,
        FILES,
    )
    music, wind, birds, pause = story.stagehand.cues
    assert [sound_of(story.script, name).path for name in music.sounds] == [FILES[1], FILES[0], FILES[3]]
    assert (music.fade_in, music.volume, pause.transition.seconds) == (3, 0.5, 6)
    assert (wind, birds) == (Play("wind", ("Storm.ogg",), True, True), Play("birds", ("calm.ogg",), True))
    assert not story.warnings
    published = sounds_played(story.script, story.script.statements)
    assert {story.script.sounds[name].path for name in published} == set(FILES[:4])


def test_no_file_leaves_a_channel_alone_and_no_number_is_an_error():
    story = started('default none = None\nplay music calm\nplay music none\n"1"\npause "long"', FILES)
    assert story.state.channels["music"].sounds == ("calm",)
    with pytest.raises(BadInput, match="5: a number is needed"):
        story.apply("next")


@pytest.fixture
def hear(write, monkeypatch):
    def hear(text):
        """The orders that each page of a story gives."""
        orders = []

        class Recorder:
            def __getattr__(self, name):
                return lambda *args: None

            def play(self, order, clips):
                orders.append((order.channel, [(path and path.stem, part) for path, part in clips]))
                return []

        monkeypatch.setattr(output, "_own_speaker", lambda volume: Recorder())
        for name in FILES:
            write(name, "")
        session = Session.new(StorySetup(0, ScriptSource.read(write("a.rpy", text))))
        screen, pages = Screen(text_speed="instant").play(session), []
        while not session.game.outcome:
            pages.append(orders[:])
            orders.clear()
            screen.press("enter")
        return pages

    return hear


def test_a_voice_ends_with_its_line_unless_it_is_sustained(hear):
    pages = hear('voice "calm.ogg"\n"1"\nvoice sustain\n"2"\n"3"')
    assert pages == [[("voice", [("calm", Part())])], [], [("voice", [])]]


def test_silence_and_parts_of_files_reach_the_speaker(hear):
    [[(_, clips)]] = hear('play sound ["<silence .5>", "<from 2 to 9 loop 4 volume 0.5>calm.ogg"]\n"1"')
    assert clips == [(None, Part(end=0.5)), ("calm", Part(2, 9, 4, 0.5))]


def test_sounds_on_the_audio_channel_overlap(hear):
    [orders] = hear('play audio calm\nplay audio calm\n$ renpy.play("storm.ogg")\n"1"')
    assert len({channel for channel, clips in orders if clips}) == 3


def test_the_sound_card_waits_out_a_silence_and_loops_from_the_loop_point(monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    card, now = speaker.Speaker(Volumes(100)), [0.0]
    pygame.mixer.stop()
    monkeypatch.setattr("fission.ui.audio.channels.time.monotonic", lambda: now[0])
    monkeypatch.setattr(
        "fission.ui.audio.channels.decode", lambda path: pygame.mixer.Sound(buffer=bytes(1_764_000))
    )
    card.play(Play("music", loop=True), [Clip(tmp_path, Part(2, 9, 4))])
    card.play(Play("sound"), [Clip(None, Part(end=30)), Clip(tmp_path, Part())])

    def lengths(at):
        now[0] = at
        card.pump()
        sounds = (pygame.mixer.Channel(number) for number in range(pygame.mixer.get_num_channels()))
        return sorted(
            filter(None, (round(each.get_sound().get_length()) for each in sounds if each.get_busy()))
        )

    assert [lengths(0), lengths(8), lengths(31)] == [[7], [5], [5, 10]]
    card.stop()


#: Web Audio on a clock of its own, where every file is ten seconds long. It prints what was heard, and when.
PAGE = """
const sources = [];
const param = () => ({ setValueAtTime() { return this; }, linearRampToValueAtTime() {} });
const context = { currentTime: 0, decodeAudioData: async (name) => ({ name, duration: 10 }) };
class Node { gain = param(); connect(other) { return other; } disconnect() {} }
Object.assign(globalThis, {
  addEventListener() {},
  fetch: async (url) => ({ arrayBuffer: async () => /^bad$|ogg$/.test(url) ? Promise.reject() : url }),
  AudioContext: function () { return context; },
  AudioBuffer: class { name = "silence"; },
  GainNode: Node,
  AudioBufferSourceNode: class extends Node {
    constructor(_, options) { super(); this.name = options.buffer.name; sources.push(this); }
    start(at, from) { Object.assign(this, { at, from }); }
    stop(until) { this.until = until; }
    addEventListener(_, ended) { this.ended = ended; }
  },
});
globalThis.navigator ??= {};
const { Sound } = await import(process.argv[1]);
const sound = new Sound();
const orders = JSON.parse(process.argv[2]);
for (; context.currentTime < 45; context.currentTime++) {
  for (const source of sources) if (source.until <= context.currentTime) source.ended();
  for (const [at, verb, effect] of orders) if (at === context.currentTime) sound[verb](effect);
  await new Promise(setImmediate);
}
console.log(JSON.stringify(sources.map((each) => [each.name, each.from, each.at, each.until ?? null])));
"""


def play(at, *urls, loop=False, **part):
    clips = [{"url": url, "start": 0, "end": None, "again": 0, "volume": 1} | part for url in urls]
    return [at, "play", {"channel": "music", "clips": clips, "loop": loop, "fade": 0, "mixer": "music"}]


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js")
@pytest.mark.parametrize(
    ("orders", "heard"),
    [
        (
            [play(0, "a", "bad", "b", loop=True)],
            [[url, 0, 10 * n, 10 * n + 10] for n, url in enumerate("ababa")],
        ),
        ([play(0, "a.ogg")], [["a.ogg.mp3", 0, 0, 10]]),
        ([play(0, "a", loop=True), play(13, "b")], [["a", 0, 0, 20], ["b", 0, 20, 30]]),
        (
            [play(0, "a", loop=True, start=2, end=9, again=4), play(8, "b")],
            [["a", 2, 0, 12], ["b", 0, 12, 22]],
        ),
        ([play(0, "", end=3), play(0, "a", loop=True)], [["silence", 0, 0, 3], ["a", 0, 3, None]]),
        (
            [play(0, "a", "b"), [4, "stop", {"channel": "music", "fade": 2}], play(4, "c")],
            [["a", 0, 0, 6], ["c", 0, 6, 16]],
        ),
    ],
)
def test_the_page_plays_lists_queues_and_parts(tmp_path, orders, heard):
    module = shutil.copy(PACKAGE / "ui" / "browser" / "static" / "sound.js", tmp_path / "sound.mjs")
    command = ["node", "--input-type=module", "-e", PAGE, module.as_uri(), json.dumps(orders)]
    assert json.loads(subprocess.run(command, capture_output=True, check=True).stdout) == heard


def test_a_clause_without_its_figure_still_saves():
    story = started('play music calm fadein\n"1"', FILES)
    assert Story.restore(story.script, story.snapshot()).state.channels["music"].fade_in == 1


def test_a_name_in_audio_may_hold_a_list_or_be_set_in_play():
    text = 'define audio.both = ["calm.ogg", "storm.ogg"]\n$ audio.late = "step1.ogg"\n'
    story = started(text + 'play music both\nplay sound late\n"1"', FILES)
    names = [name for cue in story.stagehand.cues for name in cue.sounds]
    assert ([sound_of(story.script, name).path for name in names], story.warnings) == (FILES[:3], [])


def test_what_is_playing_is_told_by_its_file_even_if_it_was_played_by_name():
    story = started('play music song\n"[renpy.music.get_playing()]"', media=["audio/Song.ogg"])
    assert story.view().text == "audio/Song.ogg"
