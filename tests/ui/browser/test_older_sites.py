"""What the sites of release 0.2.0 stored is found by the work that it belongs to, and by no other."""

import json
import os

import pytest

from fission.authoring.export.work import choose
from fission.files.folders import CONTENT, save_files
from fission.modes.adventure.descriptor import AdventureSetup
from fission.session.saves import parse_save
from fission.session.session import Session
from fission.ui.browser import messages as told
from fission.ui.browser.older_sites import Judge, Verdict, bring_in
from tests.support.browsers import unpacked
from tests.support.older_sites import BOILER, FERRY, ORCHARD, STORED
from tests.support.pages import Page

LIGHTHOUSE = (CONTENT / "templates/adventure-toml/adventure.toml").read_text()


@pytest.fixture
def visit(write, tmp_path):
    """Export a work, and open it in a browser that holds those sites' files."""
    for name, files in STORED.items():
        for each in files:
            path = write(
                f"older/site {name.split()[-1]}{each['path'].removeprefix('/home/player')}", each["text"]
            )
            os.utime(path, (each["time"] / 1000,) * 2)

    def visit(name, text):
        chosen = choose(write(name, text))
        root = unpacked(chosen, tmp_path / "game")
        bring_in(tmp_path / "older", chosen.work, root)
        return Page(chosen.work, root=root)

    return visit


@pytest.mark.parametrize(("text", "save", "room"), [(ORCHARD, "at101", "Ann's"), (BOILER, "at202", "Bob's")])
def test_two_authors_whose_saves_were_mixed_each_get_their_own(text, save, room, visit, write, home):
    write("older/site game/settings.json", '{"volume": 7}')
    write("older/site game/saves/whose.json", "{")
    page = visit("moved/renamed.toml", text.replace("iron", "old").replace("green", "red"))
    assert [path.stem.partition("-")[0] for path in sorted(save_files())] == [save, "autosave"]
    assert (page.settings.volume, "Older saves" in page.send(told.Idled())) == (7, False)
    assert room in page.tap("Continue")


def test_a_storys_persistent_values_come_with_its_saves(visit):
    page = visit("crossing/the ferry.rpy", FERRY)
    assert "visit number 2" in page.tap("Begin")


@pytest.mark.parametrize(("answer", "count"), [("from this game", 2), ("from another game", 0)])
def test_the_player_is_asked_about_saves_under_another_title(answer, count, visit):
    page = visit("ann/game.toml", ORCHARD.replace("The Orchard", "Windfall"))
    assert not save_files()
    assert "The Orchard, 20" in page.tap("Older saves")
    title = page.tap(answer)
    assert ("Older saves" in title, "Continue" in title, len(save_files())) == (False, count > 0, count)


def test_the_whole_game_takes_all_of_its_own_site_and_replaces_nothing(write, tmp_path, home):
    write("home/saves/one.json", "newer")
    for name in ("saves/one.json", "saves/one.json.bak", "progress.json"):
        write(f"older/site The Fission/{name}", name)
    write("older/site game/saves/two.json", "")
    bring_in(tmp_path / "older", None, tmp_path)
    assert {path.name: path.read_text() for path in home.rglob("*.json*")} == {
        "one.json": "newer",
        "one-2.json": "saves/one.json",
        "one-2.json.bak": "saves/one.json.bak",
        "progress.json": "progress.json",
    }


def test_what_two_authors_kept_of_fission_new_does_not_make_their_works_one(write):
    def game(room, title="The Lighthouse"):
        text = (
            LIGHTHOUSE.replace("The Lighthouse", title) + f"\n[rooms.{room[:3]}]\ntext = {json.dumps(room)}"
        )
        return AdventureSetup.choose(0, write("game.toml", text))

    save = parse_save(Session.new(game("attic, full of Ann's owls")).saved_copy().decode(), "")
    works = [game("attic, full of Ann's owls"), game("Bob's cellar"), game("Bob's cellar", "Down")]
    assert [Judge(each).verdict_on(save) for each in works] == [Verdict.OURS, Verdict.UNSURE, Verdict.FOREIGN]
