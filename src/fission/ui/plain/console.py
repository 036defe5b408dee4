"""`--plain`: the game as lines of prose, without colour or cursor movement."""

from collections.abc import Iterable
from difflib import get_close_matches

from fission.core.game import Event, Game, whole_number, words
from fission.storage.replays import RETRY
from fission.storage.settings import SettingsFile
from fission.story.game import StoryView
from fission.ui.common.closing import closing_of
from fission.ui.common.i18n import _
from fission.ui.common.names import listed
from fission.ui.common.narration import narrate
from fission.ui.common.play import Play
from fission.ui.common.tips import offer_tip
from fission.ui.plain import guide, wasteland
from fission.ui.plain.lines import say

_HISTORY_TURNS = 20
_LONGEST_SKIP = 1000
#: These change nothing that the description would tell.
_SAID_IT_ALL = ("scan", "navigator", "save")


def tell(events: Iterable[Event]) -> None:
    say(*(narrate(happened) for happened in events if happened.type != "sound"))


def tell_closing(game: Game) -> None:
    closing = closing_of(game)
    say("", closing.headline, *filter(None, [closing.figures]))
    if closing.choices:
        say(_("Your choices:"), *(f"- {choice}" for choice in closing.choices))


class Console:
    def __init__(self, play: Play, settings: SettingsFile) -> None:
        self._play = play
        self._settings = settings

    def run(self, lines: Iterable[str]) -> None:
        say(_("The Fission. Type help for the commands. In a scene, an empty line goes on."))
        self._play.begin()
        if self._play.sitting.resumed and not self._play.latest:
            self._look()
        else:
            self._report()
        for line in lines if self._goes_on() else ():
            if not (self._obey(line) and self._goes_on()):
                break

    def _goes_on(self) -> bool:
        journey = self._play.journey
        return not self._play.game.outcome or bool(journey and journey.can_retry)

    def _obey(self, line: str) -> bool:
        """Returns False to quit."""
        play, journey = self._play, self._play.journey
        typed = " ".join(words(line))
        match guide.SHORT_FORMS.get(typed, typed):
            case "quit":
                return False
            case "help":
                say(
                    *guide.help_lines(),
                    self._offer(),
                )
            case "history":
                say(*(note.text for turn in list(play.sitting.log)[-_HISTORY_TURNS:] for note in turn))
            case "manual" if journey:
                say(*guide.manual_lines(journey.wasteland.rules))
            case "bag" if journey:
                say(*wasteland.bag(journey.wasteland))
            case "status" if journey:
                say(*wasteland.full_status(journey.wasteland))
            case "skip" | "" if "next" in play.game.commands():
                self._read_on(_LONGEST_SKIP if typed else 1)
            case "look" | "":
                self._look()
            case number if play.game.mode == "story" and whole_number(number) is not None:
                self._do(f"choose {number}")
            case command:
                self._do(line if command == typed else command)
        return True

    def _commands(self) -> list[str]:
        return self._play.game.commands() or [RETRY, "quit"]

    def _offer(self) -> str:
        return _("You can now: {commands}").format(commands=listed(self._commands()))

    def _read_on(self, pages: int) -> None:
        for _page in range(pages):
            self._do("next")
            if self._play.game.commands() != ["next"]:
                break

    def _do(self, command: str) -> None:
        accepted, events = self._play.do(command)
        if accepted and words(command)[0] not in _SAID_IT_ALL:
            self._report()
        elif events[0].type == "unknown_command":
            near = get_close_matches(command.casefold(), self._commands(), n=1, cutoff=0.7)
            tell(events)
            say(_("Did you mean {command}?").format(command=near[0]) if near else self._offer())
        else:
            tell(events)

    def _report(self) -> None:
        offer_tip(self._play, self._settings, guide.CONTROLS)
        tell(self._play.latest)
        self._describe(brief=True)

    def _look(self) -> None:
        view = self._play.game.view()
        if isinstance(view, StoryView):
            tell([Event("line", {"speaker": view.speaker, "text": view.text})])
        self._describe(brief=False)

    def _describe(self, *, brief: bool) -> None:
        game, journey = self._play.game, self._play.journey
        if game.outcome:
            tell_closing(game)
            if self._goes_on():
                say(_("Type retry to go back to the last scene, or quit."))
        elif journey and game.mode == "wasteland":
            say(*(wasteland.describe if brief else wasteland.look)(journey.wasteland))
        elif isinstance(view := game.view(), StoryView):
            say(*(f"{number}. {choice}" for number, choice in enumerate(view.choices, 1)))
