"""What a player is shown and told on the way onto the boards."""

import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import httpx

from fission.scores.boards import Board, Boards, Results
from fission.scores.client import Scores, outbox
from fission.scores.results import results_of
from fission.session.settings import Settings, SettingsFile
from fission.session.wins import unnamed_wins
from fission.ui.screens.pages.scores import ScoresPage, ask_name
from fission.ui.text.score_words import enter_and_wait
from tests.support.program import run, until
from tests.support.screens import Screen
from tests.support.servers import serving
from tests.support.sieges import won_siege


def crowd(boards, session, count=30):
    """So many better scores on the first board of a win."""
    board, value = results_of(session.setup, session.game).values[0]
    for number in range(count):
        boards.add(f"P{number}", Results(str(number), [(board, value + 1)]))


def settled(screen):
    until(lambda: not (screen.wait(1) and screen.shell.top.interval))
    return " ".join(screen.text.split())


def test_the_boards_open_on_a_ranking_with_entries_and_lead_to_the_others():
    Boards().add("Amy", Results("a", [(Board("stage-2-money", "hard", True), 7)]))
    Boards().add("Bo", Results("b", [(Board("stage-3-lives"), 3)]))
    screen = Screen()
    screen.shell.push(ScoresPage(screen.shell))
    assert "Amy" in screen.text
    assert "Bo" in screen.click("Stage 3: lives")


def test_a_new_score_is_shown_marked_however_far_down_it_is():
    crowd(Boards(), session := won_siege())
    screen = Screen()
    ask_name(screen.shell, session)
    assert "► 31 Amy" in screen.press(*"Amy", "enter")


def test_a_win_that_was_left_without_a_name_is_entered_later_and_a_name_is_corrected():
    session = won_siege()
    assert "Wins without a name: 1" in run("scores", "show").stdout
    screen = Screen()
    screen.shell.push(ScoresPage(screen.shell))
    assert "► 1 Amu" in screen.press("n", *"Amu", "enter")
    assert unnamed_wins() == []
    assert "now under Amy" in enter_and_wait(SettingsFile(), session, "Amy")
    assert "counts once" in enter_and_wait(SettingsFile(), session, "Amy")
    won_siege(2)
    assert [run("scores", "name", "Bo").returncode for _ in range(2)] == [0, 1]
    names = {each.name for each in Boards().page(Board("stage-1-lives", assisted=True)).entries}
    assert names == {"Amy", "Bo"}


def test_a_servers_answer_reaches_the_player_and_a_wrong_token_the_operator(tmp_path, monkeypatch, capfd):
    crowd(Boards(tmp_path / "db"), session := won_siege())
    with serving("scores", "serve", "--db", tmp_path / "db", "--token", "sesame") as (_, url):
        monkeypatch.setenv("FISSION_SCORES_URL", url)
        monkeypatch.setenv("FISSION_SCORES_TOKEN", "barley")
        assert "The server says: the token is wrong" in enter_and_wait(SettingsFile(), session, "Amy")
        assert "the token is wrong" in capfd.readouterr().err
        monkeypatch.setenv("FISSION_SCORES_TOKEN", "sesame")
        screen = Screen()
        ask_name(screen.shell, session)
        screen.press("enter")
        shown = settled(screen)
        assert ("► 31 Amy" in shown, "The server has taken it" in shown, outbox()) == (True, True, [])
        assert "has it already, under Amy" in enter_and_wait(SettingsFile(), session, "Bo")


def test_the_page_is_always_a_page_and_the_api_is_reached_through_a_redirect_or_from_a_site():
    with serving("scores", "serve") as (_, url):

        class Moved(BaseHTTPRequestHandler):
            def do_POST(self):
                self.rfile.read(int(self.headers["Content-Length"]))
                self.send_response(308)
                self.send_header("Location", url + self.path)
                self.end_headers()

        with HTTPServer(("127.0.0.1", 0), Moved) as old:
            threading.Thread(target=old.handle_request).start()
            scores = Scores(Settings(scores_url=f"http://127.0.0.1:{old.server_port}"))
            receipt = scores.enter("Amy", won_siege())
            receipt.sending.result(30)
        assert receipt.answer.entry.rank == 1
        pages = [httpx.get(f"{url}/?{query}") for query in ("", "board=daily", "limit=0", "board=x")]
        assert [each.status_code for each in pages] == [200, 200, 422, 404]
        assert all(each.text.startswith("<!doctype html>") for each in pages)
        assert ("Amy" in pages[0].text, "with the computer (1)" in pages[1].text) == (True, True)
        answer = httpx.get(url + "/api/boards/daily?limit=0", headers={"Origin": "https://site.example"})
        assert (answer.headers["access-control-allow-origin"], "detail" in answer.json()) == ("*", True)
