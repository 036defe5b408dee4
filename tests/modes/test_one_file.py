"""Adventures in one file: reading, checking, watching, translating and entering them."""

import os
import re
from pathlib import Path

import pytest

from fission.authoring.checks import check
from fission.authoring.templates import write_template
from fission.authoring.translation import extract
from fission.core.problems import BadInput
from fission.modes.adventure.descriptor import AdventureSetup
from fission.modes.wasteland.setup import journey_setup
from fission.session.saves import find_save
from fission.session.session import Session, open_save
from fission.ui.text.i18n import use_language
from fission.ui.text.narration import NARRATOR, narrate
from tests.support.adventures import say, tutorial_game
from tests.support.program import turns

ROOMS = '[rooms.hall]\ntext = "A hall."\nexits.north = "yard"\n[rooms.yard]\ntext = "A yard."\n'
ROOMS += '[things.key]\nin = "hall"\n'
RULE = ROOMS + '[[rules]]\nafter = "jump"\n[[rules]]\n'  # the next line is the 11th


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (ROOMS + 'nmes = "key"', 8, "no such key; did you mean names?"),
        (ROOMS + 'is = "contaner"', 8, "did you mean container?"),
        (ROOMS + "text = 3", 8, "must be text in quotes, or a table"),
        (ROOMS.replace('"yard"', '"yrad"'), 3, "did you mean yard?"),
        (ROOMS.replace('"yard"', '"yard."'), 3, "did you mean yard?"),
        (ROOMS.replace('"yard"', '"YARD"'), 3, "did you mean yard?"),
        (ROOMS.replace('in = "hall"', 'in = "key"'), 6, "holds nothing"),
        (
            ROOMS + '[things.a]\nin = "b"\nis = "surface"\n[things.b]\nin = "a"\nis = "surface"',
            8,
            "inside itself",
        ),
        (ROOMS + "[things.hall]", 1, "already in use"),
        (ROOMS + 'reply."push, pul" = "No."', 8, "did you mean pull?"),
        (ROOMS + 'text."kye is held" = "Mine."', 8, "did you mean key?"),
        (RULE + 'instead = "take kye"', 11, "did you mean key?"),
        (RULE + 'instead = "frotz key"', 11, "add it under [verbs]"),
        (RULE + 'text = "Hi."', 10, "one of before, instead, after, each_turn and timer"),
        (RULE + 'after = "jump"\nif = "key is hled"', 12, "did you mean held?"),
        (RULE + 'after = "jump"\nif = "key.open"', 12, "door is open"),
        (RULE + 'after = "jump"\nif = "__import__(\'os\')"', 12, "no function called __import__"),
        (RULE + 'after = "jump"\ndo = "count = 1"', 12, "not under [variables]"),
        (RULE + 'after = "jump"\ndo = "key is near"', 12, "cannot be made true"),
        (RULE + 'after = "jump"\nend = "win"', 12, "one of ended, lost, won"),
        (
            ROOMS.replace('text = "A yard."', 'text = "A yard."\ndark = "key is near"'),
            6,
            "darkness cannot depend",
        ),
    ],
)
def test_a_mistake_is_named_at_its_line(write, text, line, cause):
    path = write("game.toml", text)
    first = check(str(path)).errors[0]
    assert (first.file, first.line) == (str(path), line)
    assert cause in first.render()


def test_one_pass_lists_every_mistake_and_doubt(write):
    text = RULE + 'after = "take kye"\nif = "x > 1"\ntext = "[nuon]"'
    found = check(str(write("game.toml", text.replace("north", "nroth"))))
    assert [each.line for each in found.errors] == [11, 12]
    assert [each.line for each in found.warnings] == [3, 13]


def test_keys_may_be_in_any_case(write):
    game = AdventureSetup.choose(
        0, str(write("a.toml", ROOMS.replace("text", "Text").replace("north", "N")))
    ).start()
    assert say(game, "north") == "Yard A yard. Exits: south."


def test_rules_that_fire_each_other_for_ever_are_stopped(write):
    path = write("game.toml", RULE + 'name = "echo"\ninstead = "sing"\ntry = "sing"')
    with pytest.raises(
        BadInput, match=r"game.toml:10: rules fire one another for ever, through the rule `echo`"
    ):
        AdventureSetup.choose(0, str(path)).start().apply("sing")


def test_a_value_that_fails_in_play_names_its_line(write):
    path = write("game.toml", "variables.n = 0\n" + RULE + 'after = "sing"\ndo = "n = 1 / n"')
    with pytest.raises(BadInput, match=r"game.toml:13: `1 / n` fails"):
        AdventureSetup.choose(0, str(path)).start().apply("sing")


def test_check_finds_a_win_and_never_offers_a_loss(write):
    loss = RULE + 'instead = "take key"\nend = "lost"\n'
    assert check(str(write("a.toml", loss))).summary["walkthrough"] is None
    win = 'instead = "go south"\nif = "key in yard and key is not held"\nend = "won"'
    assert check(str(write("a.toml", RULE + win))).summary["walkthrough"] == [
        "take key",
        "north",
        "drop key",
        "south",
    ]


def test_the_template_and_the_tutorial_are_won_as_check_says(write, tmp_path):
    write_template("adventure", tmp_path / "new", "toml")
    for path in (tmp_path / "new", write("shed.toml", tutorial_game())):
        found = check(str(path))
        assert (found.errors, found.warnings) == ([], [])
        typed = "\n".join(found.summary["walkthrough"])
        assert turns("adventure", path, typed=typed)[-1]["outcome"]["result"] == "won"


def test_an_edit_is_followed_and_a_broken_one_changes_nothing(write):
    def edit(text):
        before = path.stat().st_mtime_ns
        path.write_text(text)
        os.utime(path, ns=(before + 10**9,) * 2)
        assert session.reload()
        return " ".join(map(narrate, session.log.latest))

    session = Session.new(AdventureSetup.choose(0, str(path := Path(write("game.toml", ROOMS)))))
    session.begin(NARRATOR)
    session.watch()
    session.do("take key. n")
    assert "A wet yard." in edit('[rooms.attic]\ntext = "New."\n' + ROOMS.replace("A yard", "A wet yard"))
    assert "game.toml:1" in edit("rooms = ")
    assert (session.game.view().name, session.game.view().inventory) == ("Yard", {"key": 1})
    edit('[rooms.hall]\ntext = "Bare."')
    assert (session.game.view().name, session.game.view().inventory) == ("Hall", {})


def test_a_save_stands_alone(write):
    session = Session.new(AdventureSetup.choose(0, str(path := write("game.toml", ROOMS))))
    for line in ("take key", "n", "save here"):
        session.do(line)
    Path(path).unlink()
    game = open_save(find_save("here")).game
    assert game.view() == session.game.view()
    assert say(game, "undo").startswith("Undone. Hall")


def test_a_catalog_beside_it_gives_it_another_language(write):
    catalog, left = extract(str(path := write("game.toml", ROOMS)), "zh")
    assert (Path(catalog).name, left) == ("game.zh.po", 5)
    catalog.write_text(re.sub('(msgid "key"\nmsgstr )""', r'\1"钥匙|门匙"', catalog.read_text()))
    use_language("zh")
    session = Session.new(AdventureSetup.choose(0, str(path)))
    session.begin(NARRATOR)
    assert narrate(session.do("把门匙拿起来").events[0]) == "你拿起了钥匙。"
    assert [each.file for each in check(str(catalog)).warnings].count(str(catalog)) == 4


@pytest.mark.parametrize(("line", "ending"), [("take key. n", "rich"), ("sing", "poor")])
def test_a_journey_enters_it_and_learns_how_it_ended(write, line, ending):
    rules = 'instead = "sing"\nif = "brave"\nend = "lost"\n[[rules]]\nafter = "go"\nend = "won"'
    write(
        "shed.toml",
        "variables.brave = 0\n" + RULE.replace('in = "hall"', 'in = "hall"\nitem = "adrenaline"') + rules,
    )
    script = "label start:\n $ brave = 1\n enter adventure shed\n"
    script += " if won and adrenaline:\n  ending rich\n ending poor"
    journey = journey_setup(1, story=write("trip.rpy", script)).start()
    journey.apply(line)
    assert journey.outcome.ending == ending
