import io
import json
import os
import shutil
import time
import tomllib
import zipfile
from pathlib import Path

import pytest
from PIL import Image

from fission.authoring.checks import check
from fission.authoring.export.media import prepare_all
from fission.authoring.export.runtime import PYODIDE, Runtime
from fission.authoring.export.work import choose
from fission.authoring.export.writing import RECORD, last_export, write_site
from fission.authoring.templates import write_template
from fission.core.problems import BadInput
from fission.files.folders import CONTENT
from tests.support.browsers import fetched_runtime, hosting, unpacked
from tests.support.builders import problems_of
from tests.support.program import run

ROOT = Path(__file__).parents[2]


def listing(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def test_a_story_is_zipped_with_what_it_names_and_nothing_else(tmp_path):
    tale = shutil.copytree(CONTENT / "templates" / "story", tmp_path / "my tale")
    (tale / "diary.txt").write_text("private")
    title = '</script><b>"Tale" $app'
    done = run("export", tale, "--out", tmp_path / "a.zip", "--title", title, "--runtime", fetched_runtime())
    assert done.returncode == 0, done.stderr
    assert f"cannot show or play them:\n  {tale / 'diary.txt'}\nWrote" in done.stderr
    site = zipfile.ZipFile(tmp_path / "a.zip")
    page = site.read("index.html").decode()
    assert ("<b>" in page, "&lt;b&gt;&#34;Tale&#34; $app</title>" in page) == (False, True)
    outer = zipfile.ZipFile(site.open(next(name for name in site.namelist() if name.endswith("bundle.zip"))))
    bundle = zipfile.ZipFile(io.BytesIO(outer.read("files.zip")))
    work = {name.split("/", 3)[3] for name in bundle.namelist() if name.startswith("work/")}
    assert work == listing(tale).keys() - {"diary.txt"}
    media = json.loads(bundle.read("contents.json"))["media"]
    assert len(media) > 2
    for name, medium in media.items():
        assert (bundle.read(name), medium["url"] in site.namelist()) == (b"", True)
    assert not any(os.fsencode(tmp_path) in bundle.read(name) for name in bundle.namelist())


@pytest.mark.parametrize("pack", ["templates/adventure", "dungeon/lair", "templates/story"])
def test_the_chosen_files_are_enough_to_play_from(pack, tmp_path):
    chosen = choose(str(shutil.copytree(CONTENT / pack, tmp_path / "mine")))
    site = unpacked(chosen, tmp_path / "game")
    for name, path in chosen.media.items():
        shutil.copy(path, site / name)
    again = choose(chosen.work.name_under(site), chosen.work.title)
    assert (again.files, again.warnings) == (chosen.files, [])


def test_a_lone_rpy_file_is_not_taken_for_a_part_of_the_folder_that_the_page_runs_in(write, tmp_path):
    chosen = choose(write("tale.rpy", 'label start:\n    "Hello."'))
    write("game/fission/other.rpy", 'label start:\n    "Another story."')
    assert check(chosen.work.name_under(unpacked(chosen, tmp_path / "game"))).errors == []


def test_a_work_has_the_title_that_it_states_or_else_a_name_that_tells_it_apart(write, tmp_path):
    room = '[rooms.hall]\ntext = "A hall."\n'
    works = [
        write("ann/game.toml", f'title = "The Orchard"\n{room}'),
        write("boiler/game.toml", room),
        "lair",
    ]
    assert [choose(each).work.title for each in works] == ["The Orchard", "boiler", "The Dragon's Lair"]


def test_a_works_identity_is_its_own_and_outlasts_a_clone_a_move_and_a_new_title(tmp_path):
    for author in ("ann", "bob"):
        write_template("adventure", tmp_path / author / "game", "toml")
    ann, bob = (choose(str(tmp_path / author / "game")).work_id for author in ("ann", "bob"))
    clone = shutil.copytree(tmp_path / "ann/game", tmp_path / "elsewhere")
    assert bob != ann == choose(str(clone), "A new title").work_id


@pytest.mark.parametrize("names", [("tale", "tale/script.rpy"), ("tale/script.rpy", "tale")])
def test_a_story_is_one_work_whether_its_folder_or_its_script_is_named(names, write, tmp_path):
    write("tale/script.rpy", '"Hello."\n"Goodbye."')
    assert len({choose(str(tmp_path / name)).work_id for name in names}) == 1


def test_a_clone_without_its_id_file_takes_the_id_of_its_last_export_and_another_work_does_not(tmp_path):
    write_site(out := tmp_path / "a.zip", {}, "The Dragon's Lair", "abc")
    same, other = (
        str(shutil.copytree(CONTENT / "dungeon" / each, tmp_path / each)) for each in ("lair", "shelter")
    )
    assert (
        choose(same, None, last_export(out)).work_id == "abc" != choose(other, None, last_export(out)).work_id
    )


def test_a_work_that_fails_its_check_or_is_no_game_is_refused(write, tmp_path):
    done = run("export", write("bad.txt", "Plot_Start:\njump nowhere\n"), "--out", tmp_path / "site")
    assert (done.returncode, "bad.txt:2: there is no label" in done.stderr) == (1, True)
    assert not (tmp_path / "site").exists()
    assert "can be exported" in problems_of(choose, write("r.toml", 'base = "normal"'))[0][1]


def test_a_new_export_replaces_only_what_the_last_one_wrote(tmp_path):
    out = tmp_path / "site"
    write_site(out, {"old/a.js": b"a", "old/b.js": b"b", "gone/c.js": b"c", "index.html": b"1"})
    (out / "CNAME").write_text("mine")
    (out / "old/b.js").write_text("edited")
    write_site(out, {"new/a.js": b"a", "index.html": b"2"})
    files = listing(out)
    del files[RECORD]
    assert files == {"CNAME": b"mine", "old/b.js": b"edited", "new/a.js": b"a", "index.html": b"2"}
    assert not (out / "gone").exists()


def test_what_export_did_not_write_is_never_replaced_or_deleted(write, tmp_path):
    write_site(out := tmp_path / "site", {"a": b"same"})
    outside = Path(write("outside", "same"))
    digests = json.loads((out / RECORD).read_text())["files"]["a"]
    (out / "link").symlink_to(outside)
    (out / RECORD).write_text(json.dumps(dict.fromkeys(["../outside", str(outside), "link"], digests)))
    write_site(out, {"b": b""})
    write("site/index.html", "mine")
    os.mkfifo(out / "pipe")
    with zipfile.ZipFile(tmp_path / "theirs.zip", "w") as theirs:
        theirs.writestr("x", "x")
    before = listing(tmp_path)
    for target, name in ((out, "index.html"), (out, "pipe"), (out, "link"), (tmp_path / "theirs.zip", "a")):
        assert "did not write this" in problems_of(write_site, target, {"c": b"", name: b"new"})[0][1]
    assert (listing(tmp_path), outside.read_text()) == (before, "same")


@pytest.mark.parametrize(("written", "checked_out"), [(b"a\nb\n", b"a\r\nb\r\n"), (b"a\r\nb", b"a\nb")])
def test_an_export_whose_line_ends_git_has_changed_is_updated(written, checked_out, tmp_path):
    write_site(tmp_path, {"index.html": written, "old.js": written})
    for name in ("index.html", "old.js"):
        (tmp_path / name).write_bytes(checked_out)
    write_site(tmp_path, {"index.html": b"new"})
    assert listing(tmp_path) | {RECORD: b""} == {"index.html": b"new", RECORD: b""}


@pytest.mark.parametrize("version", [1, 2])
def test_each_version_of_the_record_opens(version, tmp_path):
    shutil.copy(ROOT / f"tests/fixtures/formats/export-record-{version}.json", tmp_path / RECORD)
    record = last_export(tmp_path)
    assert (len(record.files["index.html"][0]), record.title) == (64, "" if version == 1 else "The Orchard")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"format": "fission-export", "version": 3, "files": 0}', "newer version"),
        ('{"index.html": ["ab', "not valid JSON|cut short"),
        ('{"index.html": 3}', "out of range"),
        ("[]", "not a fission-export file"),
        ("", "empty"),
    ],
)
def test_a_record_that_is_damaged_or_newer_is_named_and_left_as_it_is(text, cause, write, tmp_path):
    write(f"site/{RECORD}", text)
    with zipfile.ZipFile(tmp_path / "site.zip", "w") as archive:
        archive.writestr(RECORD, text)
    before = listing(tmp_path)
    for out in ("site", "site.zip"):
        with pytest.raises(BadInput, match=f"{out}/{RECORD}:1: .*({cause})"):
            write_site(tmp_path / out, {"a": b""})
    assert listing(tmp_path) == before


def test_a_zip_is_dated_today_and_its_author_is_told_if_itch_would_refuse_it(tmp_path):
    files, out = {f"{number}": b"" for number in range(999)}, tmp_path / "a.zip"
    assert (write_site(out, files), len(zipfile.ZipFile(out).namelist())) == ([], 1000)
    assert zipfile.ZipFile(out).getinfo("0").date_time[0] >= time.gmtime().tm_year - 1
    [warning] = write_site(out, files | {"more": b""})
    assert "has 1001 files, and itch.io takes at most 1000" in warning.render()


def test_on_windows_the_runtime_comes_through_npms_batch_file(write, tmp_path, monkeypatch):
    copy = f'#!/bin/sh\n{shutil.which("cp")} "{fetched_runtime() / PYODIDE.file}" "${{3#*=}}"'
    for name, text in (("npm", "#!/bin/sh\nexit 1"), ("npm.cmd", copy)):
        Path(write(f"bin/{name}", text)).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setattr("platform.system", lambda: "Windows")
    assert any(name.endswith(".wasm") for name in Runtime(tmp_path / "cache").files())


def test_pip_is_installed_with_the_game_even_where_an_environment_has_none():
    dependencies = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    assert any(each.startswith("pip>=") for each in dependencies)


def test_the_runtime_is_fetched_once_from_a_url_and_its_hash_is_checked(write, tmp_path):
    with hosting(fetched_runtime()) as (url, asked):
        for _ in range(2):
            assert any(name.endswith(".wasm") for name in Runtime(tmp_path / "cache", url).files())
        assert asked == [f"/{PYODIDE.file}"]
        assert "404" in problems_of(Runtime(tmp_path / "empty", url + "/x").files)[0][1]
    write(f"other/{PYODIDE.file}", "not it")
    assert "SHA-256" in problems_of(Runtime(tmp_path / "empty", str(tmp_path / "other")).files)[0][1]
    assert not (tmp_path / "empty").exists()


def test_a_photo_is_stood_upright_and_loses_its_notes(write, tmp_path):
    notes = Image.Exif()
    notes.update({0x0112: 6, 0x010F: "My camera"})
    Image.new("CMYK", (40, 20), (0, 255, 255, 0)).save(tmp_path / "a.JPG", exif=notes)
    listed, data = prepare_all({"a": tmp_path / "a.JPG", "junk": Path(write("b.png", "junk"))})
    [picture] = data.values()
    red, green, blue = Image.open(io.BytesIO(picture)).getpixel((5, 5))[:3]
    assert (list(listed), listed["a"].size, b"camera" in picture) == (["a"], (20, 40), False)
    assert red > 200 > 50 > green + blue
