"""`--plain`: the game as lines of prose, without colour or cursor movement."""

from collections.abc import Callable, Iterable
from difflib import get_close_matches

from fission.core.game import Command, Event, Game, can_retry, event, words
from fission.scores.results import results_of
from fission.storage.replays import RETRY
from fission.storage.settings import SettingsFile
from fission.ui.common import siege_words
from fission.ui.common.closing import closing_of
from fission.ui.common.i18n import _
from fission.ui.common.names import listed
from fission.ui.common.narration import narrate
from fission.ui.common.play import Play
from fission.ui.common.score_words import enter_name
from fission.ui.common.tips import offer_tip
from fission.ui.plain import guide
from fission.ui.plain.adventure import AdventureVoice
from fission.ui.plain.cave import CaveVoice
from fission.ui.plain.dungeon import DungeonVoice
from fission.ui.plain.lines import say
from fission.ui.plain.siege import SiegeVoice
from fission.ui.plain.story import StoryVoice
from fission.ui.plain.voice import Voice
from fission.ui.plain.wasteland import WastelandVoice

VOICES: dict[str, Callable[[Play], Voice]] = {
    "story": StoryVoice,
    "wasteland": WastelandVoice,
    "dungeon": DungeonVoice,
    "siege": SiegeVoice,
    "cave": CaveVoice,
    "adventure": AdventureVoice,
}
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
        say(_("The Fission. Type help for the commands. An empty line goes on."))
        self._play.begin()
        if self._play.sitting.resumed and not self._play.latest:
            self._describe(self._voice.look)
        else:
            self._report()
        for line in lines if self._goes_on() else ():
            if not (self._obey(line) and self._goes_on()):
                break

    @property
    def _voice(self) -> Voice:
        return VOICES[self._play.game.mode](self._play)

    @property
    def _voices(self) -> list[Voice]:
        """Who may answer a question: the running mode, and then the journey around it."""
        around = self._play.journey and self._play.game.mode != "wasteland"
        return [self._voice, *([WastelandVoice(self._play)] if around else [])]

    def _goes_on(self) -> bool:
        game = self._play.game
        return not game.outcome or can_retry(game) or bool(results_of(self._play.sitting.setup, game))

    def _obey(self, line: str) -> bool:
        """Returns False to quit."""
        play, voice = self._play, self._voice
        if play.reload():
            self._report()
        if voice.verbatim:
            return self._pass_on(line, voice)
        typed = " ".join(words(line))
        typed = (guide.SHORT_FORMS | voice.short_forms).get(typed, typed)
        answers = [answer for each in self._voices if (answer := each.answer(typed)) is not None]
        match typed:
            case "quit":
                return False
            case _ if answers:
                say(*answers[0])
            case "help":
                say(
                    *(text for each in self._voices for text in each.help()),
                    guide.shared_help(),
                    self._offer(),
                )
            case "history":
                say(*(note.text for turn in list(play.sitting.log)[-_HISTORY_TURNS:] for note in turn))
            case "manual":
                say(
                    *guide.manual_lines([chapter for each in self._voices for chapter in each.chapters()])
                    or voice.help()
                )
            case "skip" if play.game.mode == "story" and "next" in play.game.commands():
                self._read_on()
            case _ if typed.partition(" ")[0] == "name" and results_of(play.sitting.setup, play.game):
                say(enter_name(self._settings, play.sitting, line.strip()[4:]) or _("You are on the boards."))
            case _ if typed.partition(" ")[0] == "save":
                self._do([line])
            case _ if typed not in ("look", "status") and (commands := voice.commands_for(typed)):
                self._do(commands)
            case _:
                self._describe(voice.look)
        return True

    def _pass_on(self, line: str, voice: Voice) -> bool:
        if self._play.game.outcome:
            if (again := voice.wants_again(line)) is None and words(line) != ["quit"]:
                say(voice.offer_again())
                return True
            line = RETRY if again else "quit"
        if line and self._play.do(line).accepted:
            self._report()
        elif line:
            tell(self._play.latest)
        return not self._play.quitting

    def _commands(self) -> list[str]:
        return self._play.game.commands() or [RETRY, "quit"]

    def _offer(self) -> str:
        return _("You can now: {commands}").format(commands=listed(self._commands()))

    def _read_on(self) -> None:
        for _page in range(_LONGEST_SKIP):
            self._do(["next"])
            if (self._play.game.mode, self._play.game.commands()) != ("story", ["next"]):
                break

    def _do(self, commands: Iterable[Command]) -> None:
        moved, command, events = False, "", list[Event]()
        for command in commands:
            accepted, events = self._play.do(command)
            moved |= accepted
            if events:
                break
        if moved and words(command)[0] not in _SAID_IT_ALL:
            return self._report()
        tell(events or [event("nothing_for_that")])
        if events and events[0].type == "unknown_command":
            near = get_close_matches(command, self._commands(), n=1, cutoff=0.7)
            say(_("Did you mean {command}?").format(command=near[0]) if near else self._offer())
        return None

    def _report(self) -> None:
        offer_tip(self._play, self._settings, guide.CONTROLS)
        many = len(self._play.latest) > 2
        tell(each for each in self._play.latest if not (many and each.type in siege_words.ROUTINE))
        self._describe(self._voice.describe)

    def _describe(self, description: Callable[[], list[str]]) -> None:
        game = self._play.game
        if self._play.quitting:
            return None
        if not game.outcome:
            return say(*description())
        tell_closing(game)
        if results_of(self._play.sitting.setup, game):
            say(_("To enter the scoreboards, type: name YOUR NAME"))
        if can_retry(game):
            say(self._voice.offer_again())
        return None
