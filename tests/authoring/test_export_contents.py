"""A site holds all that its work can show or play, and nothing else of its author's."""

import io
import json
import random
import shutil
import subprocess
import wave
from pathlib import Path
from textwrap import dedent

import pytest
from imageio_ffmpeg import get_ffmpeg_exe

from fission.authoring.checks import check
from fission.authoring.export import comments
from fission.authoring.export.media import prepare_all
from fission.authoring.export.work import choose
from fission.core.problems import Report
from fission.files.catalogs import translations
from fission.files.folders import CONTENT
from fission.modes.story import memory
from fission.modes.story.scripts import ScriptSource
from fission.modes.story.setup import story_setup
from fission.story.compiler import draft_script
from tests.support.browsers import unpacked
from tests.support.pages import Page
from tests.support.program import run

SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'
SCRIPT = """define e = Character("Eve", image="eve")
image spare = "spare.svg"
default guide = Character("Guide")
default place = "cellar"

label start:  # SECRET: the butler did it
    scene bg hall
    show eve coat calm
    play music theme
    "She waits."
    e sad "Room #4 is mine."
    $ guide = Character("Eve", image="eve")
    guide @ cross "Wait."
    m "Come in."
    menu:
        "Down":
            show eve hat
            "She dresses."
        "Stay":
            pass
    call cellar
    "Bye."
    return

label cut:
    show bg roof
    play sound "scream.wav"
    return
"""
SHOWN = ["bg hall", "bg cellar", "eve coat calm", "eve coat sad", "eve coat cross", "eve hat"]
NOT_SHOWN = ["spare", "bg roof", "eve coat glad", "reference/SECRET photo"]


def wav():
    with wave.open(data := io.BytesIO(), "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(random.Random(1).randbytes(1600))
    return data.getvalue()


@pytest.fixture
def project(write, tmp_path):
    for name in SHOWN + NOT_SHOWN:
        write(f"SECRET/images/{name}.svg", SVG)
    for name in ("theme", "scream", "SECRET take"):
        write(f"SECRET/audio/{name}.wav", wav())
    files = {
        "script.rpy": SCRIPT,
        "cast.rpy": 'define m = Character("Max")',
        "parts/cellar.rpy": 'label cellar:\n    scene bg cellar\n    "Dark."\n    return',
        "drafts/SECRET.rpy": 'image bg SECRET = "bg roof"\nlabel draft:\n    e "A SECRET line."\n    return',
        "options.rpy": 'define config.name = "The House"\ndefine build.key = "SECRET"',
        "screens.rpy": 'screen about():\n    text "SECRET"',
        "notes.txt": "SECRET",
        "project.toml": 'font = "own.ttf"  # SECRET',
        "own.ttf": "",
        "bought.ttf": "SECRET",
        "script.old.po": 'msgid "Bye."\nmsgstr "SECRET"',
        "script.fr.po": '# SECRET\nmsgid ""\nmsgstr "Last-Translator: SECRET\\n"\n\n'
        'msgid "Bye."\nmsgstr "Adieu."\n\nmsgid "A SECRET line."\nmsgstr "a"\n\n'
        'msgid "SECRET, since cut"\nmsgstr "b"\n\n#~ msgid "SECRET"\n#~ msgstr "c"\n',
    }
    for name, text in files.items():
        write(f"SECRET/{name}", text)
    return tmp_path / "SECRET"


def test_a_project_is_published_without_its_spare_pictures_drafts_and_notes(project):
    memory.keep_persistent(ScriptSource.read(str(project)).key, {}, {"persistent.name": "SECRET"})
    chosen = choose(str(project))
    assert {path.stem for path in chosen.media.values()} == {*SHOWN, "theme", "own"}
    assert "SECRET" not in repr([chosen.work, chosen.files, list(chosen.media)])
    assert translations(chosen.files["work/files/The-House/script.fr.po"].decode()) == {"Bye.": "Adieu."}
    assert {path.relative_to(project).as_posix() for path in chosen.left_out} == {
        *(f"images/{name}.svg" for name in NOT_SHOWN),
        *("audio/scream.wav", "audio/SECRET take.wav", "drafts/SECRET.rpy", "screens.rpy"),
        *("notes.txt", "bought.ttf", "script.old.po"),
    }


def pages_of(story, seed):
    """Each page of one reading, with the files of its pictures."""
    game, luck, pages = story_setup(ScriptSource.read(story), 1).start(), random.Random(seed), []
    while not game.outcome:
        pictures = [game.script.images[each.image].path for each in game.state.sprites]
        pages.append((game.view().speaker, game.view().text, pictures))
        game.apply(luck.choice([each for each in game.commands() if each.startswith(("next", "choose"))]))
    return pages


def test_the_published_project_reads_as_the_authors_does_and_misses_nothing(project, tmp_path):
    chosen = choose(str(project))
    copy = chosen.work.name_under(unpacked(chosen, tmp_path / "site"))
    readings = [pages_of(copy, seed) for seed in range(6)]
    assert readings == [pages_of(str(project), seed) for seed in range(6)]
    assert {Path(each).stem for pages in readings for *_, shown in pages for each in shown} == set(SHOWN)
    assert ScriptSource.read(copy).compile().warnings == []


def test_a_label_that_is_worked_out_in_play_may_be_any(project):
    (project / "script.rpy").write_text(SCRIPT.replace("call cellar", "call expression place"))
    chosen = choose(str(project))
    assert {"bg cellar", "bg roof", "scream"} <= {path.stem for path in chosen.media.values()}
    assert "work/files/The-House/parts/cellar.rpy" in chosen.files


def test_pictures_that_are_put_together_or_named_in_play_are_published(write, tmp_path):
    shown = "e_sad e_glad night day f_base f_eyes_shut portrait flash frame_2 key card_1 card_2"
    for name in (*shown.split(), "never", "g_sad", "other", "f_unused", "card"):
        write(f"tale/game/images/{name}.svg", SVG)
    write("tale/game/cast.rpy", 'image side e = "portrait.svg"\nimage side nobody = "other.svg"\n')
    script = """
        define e = Character("E", image="e")
        default mood = "sad"
        default item = "key"
        image e = "e_[mood].svg"
        image sky = ConditionSwitch("mood", "night", "True", Crop((0, 0, 4, 4), "day.svg"))
        image unused = "never.svg"
        image film:
            "flash"
            pause 1
            "frame_2"
        layeredimage f:
            always "f_base"
            group eyes auto
        init python:
            def deal(n):
                renpy.show("card_%d" % n)
        label start:
            scene sky
            show e
            show f shut
            show film
            show expression item
            $ deal(1)
            e "Hello."
    """
    write("tale/game/script.rpy", dedent(script))
    chosen = choose(str(tmp_path / "tale"))
    assert {path.stem for path in chosen.media.values()} == {*shown.split()}
    assert any(name.endswith("cast.rpy") for name in chosen.files)


def test_a_lone_script_takes_the_pictures_that_it_shows_even_through_a_link(write, tmp_path):
    for name in ("real", "never", *(f"reference/{number}" for number in range(11))):
        write(f"ann/images/{name}.svg", SVG)
    (tmp_path / "ann/images/link.svg").symlink_to("real.svg")
    write("ann/tax return.txt", "")
    write("ann/tune.mid", "")
    story = 'image a "link.svg" size 9 9\nimage b "never.svg" size 9 9\naudio c "tune.mid"\n'
    chosen = choose(write("ann/well.txt", story + 'Plot_Start:\nshow a at 0 0\nplay c\nAmy "Hi."\n'))
    assert list(chosen.media) == ["work/files/well/images/link.svg"]
    assert "convert it to MP3" in chosen.warnings[-1].render()
    left_out = {path.name: count for path, count in chosen.left_out.items()}
    assert left_out == {"never.svg": 1, "real.svg": 1, "reference": 11, "tune.mid": 1}


def test_the_packs_of_a_journey_lose_their_stray_files_and_their_authors_save(write, tmp_path):
    shutil.copytree(CONTENT / "templates/adventure", tmp_path / "trip/tower")
    stage = shutil.copytree(CONTENT / "templates/stage", tmp_path / "trip/wall") / "stage.toml"
    stage.write_text(stage.read_text().replace("score.toml", "song.wav"))
    write("trip/wall/song.wav", wav())
    write("trip/tower/saves/game_save.json", " ")
    write("trip/tower/rooms/room-9.json", "{}")
    write("trip/story.txt", "Plot_Start:\nenter adventure tower\nenter siege wall\ntravel\n")
    chosen = choose(str(tmp_path / "trip"))
    assert {path.name for path in chosen.left_out} == {"game_save.json", "room-9.json", "score.toml"}
    findings = check(chosen.work.name_under(unpacked(chosen, tmp_path / "site")))
    assert (findings.errors, findings.warnings) == ([], [])
    assert [path.name for path in chosen.media.values()] == ["song.wav"]


def test_a_pack_that_only_a_draft_enters_is_left_out(write, tmp_path):
    shutil.copytree(CONTENT / "dungeon/bunker", tmp_path / "trip/cave")
    write("trip/script.rpy", "label start:\n    travel")
    write("trip/draft.rpy", "label draft:\n    enter dungeon cave")
    chosen = choose(str(tmp_path / "trip"))
    assert {Path(name).name for name in chosen.files} == {"script.rpy", "work.id"}


def test_comments_go_and_texts_that_look_like_them_stay():
    script = (
        '# SECRET "a"\nPlot_Start: # SECRET\nAmy "Room #4 # and 5" # SECRET "b"\n#1 "I speak."\n'
        'Amy "He said "go # on" twice" #SECRET\nset seen # SECRET "c"\n'
    )
    bare = comments.simrenpy_without_comments(script)
    compiled = [draft_script(each, Report("")).statements for each in (script, bare)]
    assert ("SECRET" in bare, len(compiled[0]), compiled[0]) == (False, 5, compiled[1])
    assert comments.rpy_without_comments('"a\n# b" # c\n“d # e”') == '"a\n# b" \n“d # e”'
    assert comments.toml_without_comments("a = '''\n#.#\n''' # b\n# c's") == "a = '''\n#.#\n''' \n"
    assert json.loads(comments.json_without_comments('{"a": "//", /* b */}')) == {"a": "//"}


def test_a_drawing_loses_what_its_editor_noted(write):
    drawing = """<svg xmlns="http://www.w3.org/2000/svg" xmlns:x="http://www.w3.org/1999/xlink"
    xmlns:e="urn:editor" e:file="/SECRET" width="9" height="9"><!-- SECRET --><metadata>SECRET</metadata>
    <e:view>SECRET</e:view><image x:href="/SECRET.jpg"/><use x:href="#a"/><text>Sign</text></svg>"""
    [data] = prepare_all({"a": Path(write("a.svg", drawing))})[1].values()
    assert (b"SECRET" in data, b'<use xlink:href="#a" /><text>Sign</text>' in data) == (False, True)


@pytest.mark.parametrize("suffix", ["wav", "mp3", "flac", "ogg", "opus"])
def test_a_sound_loses_its_tags_and_sounds_the_same(suffix, write, tmp_path):
    def ffmpeg(*arguments):
        done = subprocess.run(
            [get_ffmpeg_exe(), "-v", "warning", *arguments], capture_output=True, check=True
        )
        return done.stdout

    note = "SECRET" * 11_000  # which in Ogg is more than a page
    ffmpeg("-i", write("in.wav", wav()), "-metadata", f"comment={note}", tagged := tmp_path / f"a.{suffix}")
    data, *copies = prepare_all({"a": tagged})[1].values()
    before, after = (ffmpeg("-i", each, "-f", "s16le", "-") for each in (tagged, write(f"b.{suffix}", data)))
    assert (b"SECRET" in tagged.read_bytes(), b"SECRET" in b"".join([data, *copies])) == (True, False)
    assert before == after != b""


def test_a_script_that_is_needed_for_its_init_block_loses_its_scenes_and_its_keys(write, tmp_path):
    write("tale/script.rpy", 'label start:\n    "[gold] gold."')
    write(
        "tale/more.rpy",
        'init python:\n    gold = 3\n    build.google_play_salt = (1,\n        "SECRET")\n'
        'define build.name = "tale"\ndefine build.itch_project = "SECRET"\n'
        'label draft:\n# It\'s rough.\n    """\nA SECRET line.\n"""\n\n    jump later\n'
        'label later:\n    "SECRET"\ndefault last = 1\n',
    )
    chosen = choose(str(tmp_path / "tale"))
    (more,) = (data.decode() for name, data in chosen.files.items() if name.endswith("more.rpy"))
    assert ("SECRET" in more, more.splitlines().index("default last = 1")) == (False, 15)
    assert (
        "3 gold"
        in run("story", chosen.work.name_under(unpacked(chosen, tmp_path / "site")), "--plain").stdout
    )


@pytest.mark.parametrize(
    ("asked", "named"),
    [
        ('renpy.loadable("Data/key1.txt")', 1),
        ('renpy.loadable("key1.txt", directory="data")', 1),
        ('renpy.loadable("data/key%d.txt" % len("a"))', 2),
        ('renpy.loadable("draft.rpy")', 0),
        ("renpy.loadable(name)", 3),
        ("all(map(renpy.loadable, [name]))", 3),
    ],
)
def test_a_site_has_the_names_of_the_files_that_its_story_asks_about(write, tmp_path, asked, named):
    write("tale/script.rpy", f'default name = "data/key1.txt"\nlabel start:\n    $ it = {asked}\n    "[it]"')
    write("tale/draft.rpy", 'label cut:\n    "SECRET"')
    for name in ("key1", "key2", "notes"):
        write(f"tale/data/{name}.txt", "SECRET")
    chosen = choose(str(tmp_path / "tale"))
    assert sum(name.endswith(".txt") for name in chosen.files) == named
    assert b"SECRET" not in b"".join(chosen.files.values())
    page = Page(chosen.work, {}, unpacked(chosen, tmp_path / "page"))
    page.tap("Begin")
    assert page.view["page"]["text"] == "True"
