import io
import json
import os
import shutil
import zipfile
from pathlib import Path

import pytest
from PIL import Image

from fission.authoring.export.media import prepare_all
from fission.authoring.export.runtime import PYODIDE, Runtime
from fission.authoring.export.site import choose
from fission.authoring.export.writing import RECORD, write_site
from fission.files.folders import CONTENT
from tests.support.browsers import fetched_runtime, hosting
from tests.support.builders import problems_of
from tests.support.program import run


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
    site = zipfile.ZipFile(tmp_path / "a.zip")
    page = site.read("index.html").decode()
    assert ("<b>" in page, "&lt;b&gt;&quot;Tale&quot; $app</title>" in page) == (False, True)
    bundle = zipfile.ZipFile(site.open(next(name for name in site.namelist() if name.endswith("bundle.zip"))))
    work = {name.removeprefix("work/my tale/") for name in bundle.namelist() if name.startswith("work/")}
    assert work == listing(tale).keys() - {"diary.txt"}
    media = json.loads(bundle.read("contents.json"))["media"]
    assert len(media) > 2
    for name, medium in media.items():
        assert (bundle.read(name), medium["url"] in site.namelist()) == (b"", True)
    assert not any(os.fsencode(tmp_path) in bundle.read(name) for name in bundle.namelist())


@pytest.mark.parametrize("pack", ["templates/adventure", "dungeon/lair", "templates/story"])
def test_the_chosen_files_are_enough_to_play_from(pack, tmp_path):
    chosen = choose(str(shutil.copytree(CONTENT / pack, tmp_path / "mine")))
    for name, path in chosen.files.items():
        (copy := tmp_path / "site" / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(path, copy)
    again = choose(chosen.work.name_under(tmp_path / "site"))
    assert (again.files.keys(), len(again.warnings)) == (chosen.files.keys(), len(chosen.warnings))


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
    digests = json.loads((out / RECORD).read_text())["a"]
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
