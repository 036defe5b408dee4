"""What follows what: scenes, a stage, its results, and a name for the boards."""

from collections.abc import Callable
from functools import partial
from typing import cast

from fission.modes.siege.bests import note_result
from fission.modes.siege.setup import SiegeSetup
from fission.scores.results import LONGEST_NAME, results_of
from fission.session.progress import name_to_offer
from fission.session.session import Session
from fission.ui.present.siege.stages import scene
from fission.ui.text.i18n import _
from fission.ui.text.narration import NARRATOR
from fission.ui.text.score_words import enter_name
from fission.ui.window.menus import MenuItem
from fission.ui.window.siege.playing import SiegeScreen
from fission.ui.window.siege.practice import Practice
from fission.ui.window.siege.results import NamePrompt, Results
from fission.ui.window.siege.scoreboards import Scoreboards
from fission.ui.window.story.screen import StoryScreen
from fission.ui.window.window import Window


def show_scene(window: Window, label: str, then: Callable[[], None]) -> None:
    def close() -> None:
        window.pop()
        then()

    window.push(StoryScreen(window, scene(label), close))


class _Stage(SiegeScreen):
    def close(self) -> None:
        super().close()
        self.session.close()


def play_stage(window: Window, session: Session, after: str | None = None) -> None:
    """Play a siege through to its results. `after` is the scene that follows a win."""
    depth = len(window.screens)
    setup = cast(SiegeSetup, session.setup)

    def leave() -> None:
        window.unwind(depth + 1)
        window.pop()

    def restart() -> None:
        window.unwind(depth)
        again = Session.new(session.setup)
        if session.recording:
            again.record_to(session.recording)
        play_stage(window, again, after)

    def go_on() -> None:
        leave()
        if after:
            show_scene(window, after, lambda: None)

    def ended(played: SiegeScreen) -> None:
        if not (outcome := played.game.outcome):
            leave()
            return
        entries = [MenuItem(_("Continue"), go_on)] if outcome.result == "won" else []
        entries.append(MenuItem(_("Try again"), restart))
        entries.append(MenuItem(_("Practice"), lambda: window.push(Practice(window, session))))
        if results := results_of(setup, played.game):
            board = results.values[0][0]
            entries.append(MenuItem(_("Scoreboards"), lambda: window.push(Scoreboards(window, board))))
        remark = _("A new best!") if note_result(setup.pack, played.game) else ""
        window.replace(Results(played, [*entries, MenuItem(_("Back"), leave)], remark), depth)
        if results:
            submit, name = partial(enter_name, window.settings, session), window.settings.values.name
            question = _("Your names, for the scoreboards?")
            window.push(NamePrompt(window, question, submit, name_to_offer(name), LONGEST_NAME))

    session.autosaves = session.resumed
    session.begin(NARRATOR)
    window.push(_Stage(window, session, ended, restart, teaches=setup.number == 1))
