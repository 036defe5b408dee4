from fission.modes.siege.setup import SiegeSetup
from fission.session.session import Session
from tests.support.program import Terminal
from tests.support.screens import Screen


def test_building_by_keys_while_the_computer_drums():
    screen = Screen().play(Session.new(SiegeSetup.choose(1, 1, computer=["rhythm"])))
    assert "(L)" in screen.press("2", "enter")
    screen.press("escape")
    screen.wait(ticks=150)
    view = screen.session.game.view()
    assert (view.time_ms >= 15_000, view.score > 0) == (True, True)
    assert "sold for $75" in screen.press("enter")


def test_a_journey_without_a_display_fights_its_siege_here(write):
    script = write("a.txt", 'Plot_Start:\nenter siege road\njump held if won\nNULL "Overrun."\nlabel held')
    with Terminal("play", "--seed", 1, "--story", script) as terminal:
        terminal.wait_for("Esc lets them come")
        terminal.send("<")
        assert "Overrun." in terminal.wait_for("Overrun.")


def test_a_journey_with_a_display_offers_the_window():
    class Windows:
        def available(self):
            return True

        def siege(self, play):
            assert play.game.active.state.computer == ["defence"]
            play.do("advance 900000")

    screen = Screen()
    screen.shell.windows = Windows()
    assert "opens in a window" in screen.journey('enter siege road\nNULL "After."').text
    assert "After." in screen.press("down", "enter")
