"""`--plain`: the game as lines of prose, without colour or cursor movement."""

from collections.abc import Callable, Iterable
from difflib import get_close_matches

from fission.core.events import Event, UnknownCommand, event
from fission.core.game import Command, Game, words
from fission.files.stored import untold_problems
from fission.scores.results import results_of
from fission.session.replays import RETRY
from fission.session.session import Session
from fission.session.settings import SettingsFile
from fission.story.events import SoundCue
from fission.ui.plain import guide
from fission.ui.plain.lines import say
from fission.ui.plain.modes import VOICES
from fission.ui.plain.voice import Voice
from fission.ui.present.tips import offer_tip
from fission.ui.present.wasteland.ending import ending_of
from fission.ui.present.wasteland.guide import guide_of
from fission.ui.text.i18n import _
from fission.ui.text.names import listed
from fission.ui.text.narration import NARRATOR, closing_of, manner_of, narrate
from fission.ui.text.score_words import enter_and_wait
from fission.ui.text.wording import Tone

_HISTORY_TURNS = 20
_LONGEST_SKIP = 1000
#: These change nothing that the description would tell.
_SAID_IT_ALL = ("scan", "navigator", "save")


def tell(events: Iterable[Event]) -> None:
    say(*(narrate(happened) for happened in events if not isinstance(happened, SoundCue)))


def tell_closing(game: Game, outset: str = "") -> None:
    closing = closing_of(game)
    say("", closing.headline, *filter(None, [closing.figures, outset]))
    if closing.choices:
        say(_("Your choices:"), *(f"- {choice}" for choice in closing.choices))


def _tell_share(lines: list[str]) -> None:
    if lines:
        say("", _("The Guide, to copy for a friend:"), *lines, "")


class Console:
    def __init__(self, session: Session, settings: SettingsFile) -> None:
        self._session = session
        self._settings = settings

    def run(self, lines: Iterable[str]) -> None:
        self._session.begin(NARRATOR)
        self.greet()
        for line in lines if self._goes_on() else ():
            if not self.take(line):
                break
        if self._session.game.outcome and self._session.game.can_retry:  # and the player has chosen not to
            _tell_share(ending_of(self._session).share)

    def greet(self) -> None:
        """Say where a game that has begun stands."""
        say(_("The Fission. Type help for the commands. An empty line goes on."))
        if self._session.resumed and not self._session.log.latest:
            self._describe(self._voice.look)
        else:
            self._report()

    def take(self, line: str) -> bool:
        """Answer a line. Returns whether another is wanted."""
        return self._obey(line) and self._goes_on()

    @property
    def _voice(self) -> Voice:
        return VOICES[self._session.game.mode](self._session)

    @property
    def _voices(self) -> list[Voice]:
        """Who may answer a question: the running mode, and then the journey around it."""
        game = self._session.game
        return [VOICES[mode](self._session) for mode in dict.fromkeys([game.mode, game.MODE])]

    def _goes_on(self) -> bool:
        game = self._session.game
        return not game.outcome or game.can_retry or bool(results_of(self._session.setup, game))

    def _obey(self, line: str) -> bool:
        """Returns False to quit."""
        session, voice = self._session, self._voice
        if session.reload():
            self._report()
        if voice.verbatim:
            return self._pass_on(line, voice)
        if command := voice.takes_whole(line):
            self._do([command])
            return True
        typed = " ".join(words(line))
        typed = (guide.SHORT_FORMS | voice.short_forms).get(typed, typed)
        answers = [answer for each in self._voices if (answer := each.answer(typed)) is not None]
        match typed:
            case "quit":
                return False
            case _ if answers:
                say(*answers[0])
            case "help":
                say(*(text for each in self._voices for text in each.help()))
                say(_("Anywhere: look, status, history, manual, help, save NAME, quit."), self._offer())
            case "history":
                say(*(note.text for turn in list(session.log.turns)[-_HISTORY_TURNS:] for note in turn))
            case "manual":
                say(
                    *guide.manual_lines([chapter for each in self._voices for chapter in each.chapters()])
                    or voice.help()
                )
            case "guide" if session.journey and session.journey.guide is not None:
                say(*guide.guide_lines(guide_of(session)))
            case _ if voice.carry_out(typed):
                self._report()
            case "skip" if voice.can_skip:
                self._read_on()
            case _ if typed.partition(" ")[0] == "name" and results_of(session.setup, session.game):
                say(enter_and_wait(self._settings, session, line.strip()[4:]))
            case _ if typed.partition(" ")[0] == "save":
                self._do([line])
            case _ if typed not in ("look", "status") and (commands := voice.commands_for(typed)):
                self._do(commands)
            case _:
                self._describe(voice.look)
        return True

    def _pass_on(self, line: str, voice: Voice) -> bool:
        if self._session.game.outcome:
            if (again := voice.wants_again(line)) is None and words(line) != ["quit"]:
                say(voice.offer_again())
                return True
            line = RETRY if again else "quit"
        if line and self._session.do(line).accepted:
            self._report()
        elif line:
            tell(self._session.log.latest)
        return not self._session.quitting

    def _commands(self) -> list[str]:
        return self._session.game.commands() or [RETRY, "quit"]

    def _offer(self) -> str:
        return _("You can now: {commands}").format(commands=listed(self._commands()))

    def _read_on(self) -> None:
        for _page in range(_LONGEST_SKIP):
            self._do(["next"])
            if not self._voice.can_skip:
                break

    def _do(self, commands: Iterable[Command]) -> None:
        moved, command, events = False, "", list[Event]()
        for command in commands:
            accepted, events = self._session.do(command)
            moved |= accepted
            if events:
                break
        if moved and words(command)[0] not in _SAID_IT_ALL:
            return self._report()
        tell(events or [event("nothing_for_that")])
        if events and isinstance(events[0], UnknownCommand):
            near = get_close_matches(command, self._commands(), n=1, cutoff=0.7)
            say(_("Did you mean {command}?").format(command=near[0]) if near else self._offer())
        return None

    def _report(self) -> None:
        offer_tip(self._session, self._settings, guide.CONTROLS)
        self._session.log.add_problems(untold_problems())
        many = len(self._session.log.latest) > 2
        tell(
            each
            for each in self._session.log.latest
            if not (many and manner_of(each.type).tone is Tone.CHATTER)
        )
        self._describe(self._voice.describe)

    def _describe(self, description: Callable[[], list[str]]) -> None:
        game = self._session.game
        if self._session.quitting:
            return None
        if not game.outcome:
            return say(*description())
        ending = ending_of(self._session)
        tell_closing(game, ending.outset)
        say(*filter(None, [ending.retry, ending.opened, *ending.goals]))
        if not game.can_retry:
            _tell_share(ending.share)
        if results_of(self._session.setup, game):
            say(_("To enter the scoreboards, type: name YOUR NAME"))
        if game.can_retry:
            say(self._voice.offer_again())
        return None
