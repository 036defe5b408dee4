"""What follows what: scenes, a stage, its results, and a name for the boards."""

from collections.abc import Callable
from functools import partial

from fission.scores.results import LONGEST_NAME, results_of
from fission.storage.folders import CONTENT
from fission.storage.scripts import ScriptSource
from fission.storage.setups import StorySetup
from fission.storage.sitting import Sitting
from fission.ui.common.i18n import _
from fission.ui.common.play import Play
from fission.ui.common.score_words import enter_name
from fission.ui.window.menus import Entry
from fission.ui.window.siege.playing import SiegeScreen
from fission.ui.window.siege.results import NamePrompt, Results
from fission.ui.window.siege.scoreboards import Scoreboards
from fission.ui.window.story.screen import StoryScreen
from fission.ui.window.window import Window


def show_scene(window: Window, label: str, then: Callable[[], None]) -> None:
    def close() -> None:
        window.pop()
        then()

    sitting = Sitting.new(StorySetup(0, ScriptSource.read(str(CONTENT / "scenes" / "siege.txt")), label))
    sitting.autosaves = False
    window.push(StoryScreen(window, sitting, close))


class _Stage(SiegeScreen):
    def close(self) -> None:
        super().close()
        self.play.sitting.close()


def play_stage(window: Window, sitting: Sitting, after: str | None = None) -> None:
    """`after` is the scene that follows a win."""
    depth = len(window.screens)

    def leave() -> None:
        window.unwind(depth + 1)
        window.pop()

    def restart() -> None:
        window.unwind(depth)
        again = Sitting.new(sitting.setup)
        if sitting.recording:
            again.record_to(sitting.recording)
        play_stage(window, again, after)

    def go_on() -> None:
        leave()
        if after:
            show_scene(window, after, lambda: None)

    def ended(played: SiegeScreen) -> None:
        if not (outcome := played.game.outcome):
            return leave()
        entries = [Entry(_("Continue"), go_on)] if outcome.result == "won" else []
        entries.append(Entry(_("Try again"), restart))
        if results := results_of(sitting.setup, played.game):
            entries.append(
                Entry(_("Scoreboards"), lambda: window.push(Scoreboards(window, results.values[0][0])))
            )
        window.replace(Results(played, [*entries, Entry(_("Back"), leave)]), depth)
        if results:
            question, submit = (
                _("Your names, for the scoreboards?"),
                partial(enter_name, window.settings, sitting),
            )
            window.push(NamePrompt(window, question, submit, window.settings.values.name, LONGEST_NAME))
        return None

    sitting.autosaves = sitting.resumed
    window.push(_Stage(window, Play(sitting), ended, restart))
