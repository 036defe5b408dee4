import codecs
import os
from pathlib import Path

import pytest

from fission.files.json_files import parse_json
from fission.files.text import read_text
from fission.modes.story.scripts import ScriptSource
from tests.support.builders import problems_of

TEXT = 'Plot_Start:\n彩奈 "你好，世界。"\nŽofia "Čaj?"\n'


@pytest.mark.parametrize(
    "data",
    [
        *(TEXT.encode(name) for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")),
        codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace("\n", "\r").encode(),
    ],
)
def test_every_form_of_unicode_reads_the_same(write, data):
    assert read_text(Path(write("a.txt", data))) == TEXT


@pytest.mark.parametrize(
    ("encoding", "word"),
    [
        ("gbk", "你好"),
        ("big5", "訊息"),
        ("shift_jis", "こんにちは"),
        ("cp1250", "Čaj"),
        ("cp1251", "Привет"),
        ("cp1252", "“café”"),
    ],
)
def test_an_older_encoding_is_refused_as_the_cause(write, encoding, word):
    [(line, cause)] = problems_of(
        read_text, Path(write("a.txt", f'Plot_Start:\r\nA "{word}"'.encode(encoding)))
    )
    assert line == 2
    assert "encoding" in cause


def test_what_is_not_a_text_file(write, tmp_path):
    assert (
        "did you mean story.txt?"
        in problems_of(read_text, Path(write("story.txt", "")).with_name("stroy.txt"))[0][1]
    )
    assert "folder" in problems_of(read_text, tmp_path)[0][1]
    assert "zero byte" in problems_of(read_text, Path(write("a.bin", b"abcdefgh" * 20 + b"\0")))[0][1]
    os.truncate(huge := write("huge.txt", ""), 2**31)
    assert "limit of 128 MiB" in problems_of(read_text, Path(huge))[0][1]


def test_json_may_have_comments_and_trailing_commas():
    text = '// top\n{"url": "a//b,]", /* two\nlines */ "list": [1, 2, // last\n],}'
    assert parse_json(text, "a.json") == {"url": "a//b,]", "list": [1, 2]}


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (" \n", 1, "empty"),
        ('{\n"a": [1,\n"b', 3, "cut short"),
        ('{\n/* x\n*/ "a" 1}', 3, "not valid JSON"),
        ("[1,\n2,\nNaN]", 3, "not valid JSON"),
        ('["NaN",\n"\\ud800"]', 2, "not valid JSON"),
        ("\n" + "[" * 100_000, 2, "limit of 100 levels"),
    ],
    ids=range(6),
)
def test_bad_json(text, line, cause):
    [(number, said)] = problems_of(parse_json, text, "a.json")
    assert number == line
    assert cause in said


def declaring(write, path):
    return ScriptSource.read(
        write("我的 game/plot/a.txt", f'image sky "{path}" size 1 1\nPlot_Start:\nshow sky at 0 0')
    )


@pytest.mark.parametrize("place", ["plot", "plot/images", "images"])
def test_an_image_is_found_in_any_case_and_with_backslashes(write, place):
    file = write(f"我的 game/{place}/天 空/SKY.PNG", "")
    source = declaring(write, "天 空\\sky.png")
    assert source.find("images", "天 空\\sky.png") == Path(file)
    assert source.compile().warnings == []


def test_a_missing_image_is_only_a_warning(write):
    [warning] = declaring(write, "sky.png").compile().warnings
    assert (warning.line, warning.message.args) == (1, {"path": "sky.png"})


@pytest.mark.parametrize(
    "path", ["../../secret.png", "..\\..\\absent.png", "/secret.png", "C:\\secret.png", "link.png"]
)
def test_a_path_or_link_out_of_the_pack_is_refused(write, path):
    source = declaring(write, path)
    Path(source.name).with_name("link.png").symlink_to(write("secret.png", ""))
    [(line, cause)] = problems_of(source.compile)
    assert line == 1
    assert "leads out" in cause
