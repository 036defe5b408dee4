"""Reading a story, on any screen: transitions, typed text, auto mode, skipping, stepping back, and sound."""

from collections import deque
from collections.abc import Callable
from math import inf
from pathlib import Path

from fission.core.events import Event
from fission.core.game import whole_number
from fission.modes.story.setup import ScriptSetup
from fission.session.replays import BACK
from fission.session.session import Reply, Session
from fission.session.timing import WATCH_SECONDS
from fission.story.game import Story
from fission.story.stagehand import Beat
from fission.story.statements import Play, Sustain
from fission.ui.present.front_end import FrontEnd
from fission.ui.present.presenter import Option, Presenter
from fission.ui.present.scene import notes
from fission.ui.present.scene.assets import Assets
from fission.ui.present.scene.box import Box
from fission.ui.present.scene.foresight import coming
from fission.ui.present.scene.offers import keep_notes
from fission.ui.present.scene.screens import Screens
from fission.ui.present.scene.skipping import Skipper
from fission.ui.present.scene.soundtrack import Soundtrack
from fission.ui.present.scene.staging import Staging
from fission.ui.present.scene.timers import Stopwatch
from fission.ui.present.scene.typewriter import Row, Typewriter, Typing
from fission.ui.present.scene.view import PageView, SceneView, TransitionView, line_of, page_of
from fission.ui.text.i18n import _
from fission.ui.text.narration import closing_of

#: Seconds between the ticks of typing, and of a transition.
TICK, FRAME = 1 / 30, 1 / 60
_LETTERS_A_SECOND = {"slow": 30, "fast": 120, "instant": inf}
#: Auto mode waits so many ticks after a line, and one more for each letter.
_PAUSE = 30
_QUEUE_SECONDS = 0.1


def _offered(page: PageView) -> object:
    """When this changes, a selection no longer holds."""
    return len(page.choices), page.goes_on, page.question


class Reading(Presenter[SceneView, None]):
    """A page is a line, a question or a choice, with the transitions and sounds that lead up to it."""

    def __init__(
        self,
        session: Session,
        front: FrontEnd,
        do: Callable[[str], Reply],
        *,
        aloud: bool,
        animated: bool = False,
    ) -> None:
        """A screen that is not `animated` has pauses but no other transitions, and its own box."""
        self._story = story = session.journey.story if session.journey else session.running(Story)
        assert isinstance(session.setup, ScriptSetup)
        self.assets = Assets(session.setup.script, story.script, front, session.log.add_problems)
        self._staging = Staging(story, self.assets, animated=animated and front.settings.values.animations)
        self._screens = Screens(story, self.assets)
        #: Whether the latest tick changed the pictures.
        self.moved = False
        self._auto = False
        self.number = 0  # of the page
        #: Why the watched script cannot be loaded, for as long as it cannot.
        self._mistakes: list[Event] = []
        #: Whether skipping has just stopped at a line that is new to the reader.
        self._unread = False
        self._session = session
        self._settings = front.settings.values
        self._do = do
        self._stopwatch = Stopwatch()
        self._animated = animated
        self._skipper = Skipper(session, story, self.assets.source, do)
        self._sounds = (
            Soundtrack(self.assets, self._settings)
            if aloud and (story.script.sounds or not session.journey)
            else None
        )
        self._turn_page(session.log.latest, story.stagehand.cues)

    def _turn_page(self, events: list[Event], cues: list[Beat | Play]) -> None:
        self._page, self._typewriter = (
            page_of(self._story, self._session.journey),
            Typewriter(line_of(self._story)),
        )
        self.box = Box.of(self._story, self.assets, self._page) if self._animated else None
        self._selected: int | None = None
        self._on_stage = list(self._story.state.images), self._story.state.sprites
        self._status = journey.wasteland.status() if (journey := self._session.journey) else None
        self.number += 1
        self._screens.turn_page()
        self._unread = False
        self._events, self._cues = events, deque(cues)
        if self._sounds and Sustain("voice", queued=True) not in cues:
            self._sounds.end_line()
        self._next_beat()

    def _next_beat(self) -> None:
        self.beat: Beat | None = None
        self._seconds = 0.0
        self._staged = False
        while self._cues and not self.beat:
            if isinstance(cue := self._cues.popleft(), Beat):
                self.beat = cue if self._shows(cue) else None
            elif self._sounds:
                self._sounds.play(cue)
        if self.beat:
            return
        if self._sounds:
            self._sounds.follow(self._events, self._story.state)
        if self._page.needs_answer or self._page.middle:
            self._typewriter.complete()
        self._type(TICK)

    def _shows(self, beat: Beat) -> bool:
        if beat.transition.effect == "pause":
            return beat.transition.seconds != 0 and (self._animated or bool(beat.after))
        return self._animated and self._settings.animations and bool(beat.transition.seconds)

    # What is on show

    def view(self, *, boxed: bool = True) -> SceneView:
        """A screen that lays the project's `box` out for itself asks for a view that is not `boxed`."""
        page, beat, session = self._page, self.beat, self._session
        stage = self._stage()
        seconds = beat and beat.transition.seconds
        progress = min(1, self._seconds / seconds) if seconds else 1
        middle = page.middle and not page.needs_answer
        earlier, later = notes.around_line(session.log, self._mistakes, middle=middle)
        if page.nvl:
            earlier = notes.of_page(self._story.state.page[:-1])
        box = None
        if self.box and boxed:
            box = () if beat else self.box.layers(self.sheet, self._typewriter.typed)
        return SceneView(
            number=self.number,
            page=page,
            typed=self._typewriter.typed,
            stage=self.assets.stage,
            pictures=stage.pictures,
            transition=TransitionView(beat.transition, progress, stage.before) if beat else None,
            shows_land=bool(session.journey) or not self._story.script.renpy,
            status=self._status,
            earlier=[each for each in earlier if each.text not in stage.shown],
            later=[each for each in later if each.text not in stage.shown],
            notices=notes.notices(session.log, self._mistakes, self._story.script.file),
            advice=_("This is new to you. Skip again to pass it.") if self._unread else "",
            selected=self._selected,
            auto=self._auto,
            actions={each.action: each for each in self._actions()},
            ending=closing_of(session.game).headline if session.game.outcome else "",
            shown=stage.shown,
            portrait=stage.portrait,
            box=box,
            moving=not stage.wait,
            screens=self._screens.view(page, between=bool(beat)),
        )

    def _stage(self) -> Staging:
        """Pictures are looked for only once they are to be shown."""
        if not self._staged:
            (images, sprites), self._staged = self._on_stage, True
            self._staging.set(self.beat, self.assets.layers(images), sprites)
            for trouble in self._story.stagehand.troubles:
                self.assets.complain(self._story.script.lines[self._story.index], trouble)
        return self._staging

    def coming(self) -> list[Path]:
        """The pictures that may soon be shown."""
        found = (self.assets.path("images", each) for each in coming(self._story.script, self._story.index))
        return list(filter(None, found))

    def _actions(self) -> list[Option]:
        no_way_back = "" if self._story.can_step_back else _("There is no stepping back from here.")
        offer = self._page.offer
        return [
            *([Option("confirm", offer.verb)] if offer and self._selected is not None else []),
            *([Option("keep", offer.refusing)] if offer and offer.refusing else []),
            Option("next", _("Continue")),
            Option("skip", _("Skip")),
            Option("back", _("Step back"), refusal=no_way_back),
            Option("auto", _("Auto")),
        ]

    def sheet(self, lines: list[str], room: int) -> list[Row]:
        """Given the text as a screen wraps it and that screen's rows, the rows to show now."""
        return self._typewriter.sheet(lines, room, last=self._page.needs_answer)

    @property
    def typing(self) -> bool:
        """Whether more of the sheet will come by itself."""
        return self._typewriter.busy

    def typing_ahead(self) -> Typing:
        """For a screen that types the letters by itself."""
        return self._typewriter.ahead(_LETTERS_A_SECOND[self._settings.text_speed])

    def remeasure(self) -> None:
        """The front end's measures of its letters have changed."""
        self.assets.easel.typesetter.forget()
        self._redo_layout()

    def _redo_layout(self) -> None:
        self._screens.changed()
        self.box = self.box and Box.of(self._story, self.assets, self._page)
        self._staged = False

    @property
    def asking(self) -> bool:
        """Whether a question waits for its answer."""
        return self._page.question is not None and not self.beat

    # Time

    @property
    def _ticking(self) -> bool:
        if self.beat:
            return self._auto or self.beat.transition.seconds is not None
        goes_on = (self._auto or self._hurried) and not self._page.needs_answer
        return not self._session.game.outcome and (self.typing or goes_on)

    @property
    def timed(self) -> bool:
        """Whether one of the story's timers is running."""
        return not self.beat and self._session.game.active is self._story and bool(self._story.due)

    @property
    def in_motion(self) -> bool:
        """Whether an animation has more to come."""
        return self._animated and self._stage().wait < inf and not self._session.game.outcome

    @property
    def interval(self) -> float | None:
        """Seconds between ticks, if any are needed."""
        if self.in_motion and not self._staging.wait and (self.beat or not self.typing):
            return FRAME
        if self._ticking or self.timed or self.in_motion:
            return FRAME if self.beat and self.beat.transition.effect != "pause" else TICK
        if self._sounds and self._sounds.waiting:
            return _QUEUE_SECONDS
        return WATCH_SECONDS if self._session.watching else None

    @property
    def _hurried(self) -> bool:
        return self._typewriter.line.hurried and self._typewriter.finished

    def tick(self, seconds: float = TICK) -> bool:
        """Let time pass. Returns whether the action `next` is due."""
        if self.timed and self._run_timers(seconds):
            return False
        self._seconds += seconds
        self.moved = self.in_motion and self._staging.advance(seconds)
        if self._sounds:
            self._sounds.pump()
        if self.beat:
            return self._ticking and self._seconds >= (self.beat.transition.seconds or _PAUSE * TICK)
        if not self.typing:
            rest = 0 if self._hurried else _PAUSE + min(200, self._typewriter.letters)
            return self._ticking and self._seconds > rest * TICK
        if self._type(seconds) and self._sounds and round(self._seconds / TICK) % 2:
            self._sounds.blip()
        if not self._typewriter.busy:
            self._seconds = 0
        return False

    def _run_timers(self, seconds: float) -> bool:
        """Returns whether that has turned the page."""
        number = self.number
        if passed := self._stopwatch.run(seconds, self._story.due or 0):
            self._follow(self._do(f"wait {passed}"))
        return number != self.number

    def _type(self, seconds: float) -> bool:
        return self._typewriter.advance(seconds, _LETTERS_A_SECOND[self._settings.text_speed])

    # What the reader can do

    def act(self, action: str) -> None:
        """Besides the view's options there is `select N`, for one of the notes on offer.

        `point ACTION` and `focus ACTION` say which button the pointer or the keyboard is on, if any.

        `choose` with a number that no choice has is passed on too, for the story to say which it takes.
        """
        verb, _space, rest = action.partition(" ")
        match verb:
            case "next":
                self._go_on()
            case "skip":
                self._skip()
            case "back":
                self._back()
            case "point" | "focus":
                self._screens.point(rest, by_key=verb == "focus")
            case "scroll":
                self._screens.scroll(whole_number(rest) or 0)
            case "auto":
                self._auto = not self._auto
            case "choose" if self._page.choices and not self.beat:
                self._command(action)
            case "select" if self._page.offer and 0 < (number := whole_number(rest) or 0) <= len(
                self._page.choices
            ):
                self._selected = number - 1
            case "confirm" if self._selected is not None:
                self._command(self._page.choices[self._selected].action)
            case "keep" if (offer := self._page.offer) and offer.refusing:
                events = keep_notes(self._session, offer, self._skipper.leave_line).events
                self._turn_page(events, self._story.stagehand.cues)
            case "answer" if self.asking:
                self._command(action)

    def complete(self) -> None:
        """Show the page as it will be in the end."""
        while self.beat:
            self._next_beat()
        self._typewriter.complete()
        self._seconds = 0
        if self.in_motion:
            self._staging.hurry()

    def _go_on(self) -> None:
        """End the transition, or complete the sheet, or else turn to the next sheet or page."""
        if self.beat:
            self._next_beat()
        elif not self._typewriter.finished:
            was_typing, self._seconds = self.typing, 0
            self._typewriter.go_on()
            if not was_typing:
                self._type(TICK)
        elif not (self._page.needs_answer or self._session.game.outcome or self._story.at_title):
            self._command("next")

    def _command(self, command: str) -> None:
        passed = self._stopwatch.stop(self._story.due or 0)
        if passed and self.timed and command != BACK:
            self._do(f"wait {passed}")
        self._follow(self._skipper.leave_line(command))

    def _follow(self, reply: Reply) -> None:
        story = self._story
        if reply.accepted and not story.stayed:
            self._turn_page(reply.events, story.stagehand.cues)
        elif reply.accepted:  # only the screens have changed
            before, self._page = self._page, page_of(story, self._session.journey)
            self.number += _offered(before) != _offered(self._page)
            self._redo_layout()
            for cue in story.stagehand.cues:
                if self._sounds and isinstance(cue, Play):
                    self._sounds.play(cue)
            if self._page.needs_answer:
                self._typewriter.complete()

    def _back(self) -> None:
        """Step back to the last line that does not hurry on."""
        self._auto = False
        while self._story.can_step_back:
            self._command(BACK)
            self.complete()
            if not self._hurried:
                break

    def _skip(self) -> None:
        """Skip to the next choice or unread line, and if asked again there, past unread lines too.

        What is skipped stops sounds, and starts only loops.
        """
        events = self._skipper.skip(unread=self._unread or self._settings.skip_unread)
        if events is not None:
            self._turn_page(events, [])
        self.complete()
        self._unread = self._skipper.can_skip

    def follow_edits(self) -> bool:
        """Reload a watched script if it was edited, and say whether. The game may now be another story."""
        if edited := self._session.reload():
            self._mistakes = list(self._session.log.latest) if self._session.game is self._story else []
        return edited

    def refresh(self) -> None:
        """Follow any change of the language or the volume."""
        self.complete()
        if page_of(self._story, self._session.journey) != self._page:
            self._turn_page([], [])
            self.complete()
        elif self._sounds:
            self._sounds.follow([], self._story.state)

    def close(self) -> None:
        """Stop the sounds, and write down which lines have been read."""
        if self._sounds:
            self._sounds.hush()
        self._skipper.keep()
