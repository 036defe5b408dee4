"""A scene: the story's logo, what has been said so far, and the line or choice on show."""

import os
from collections.abc import Mapping, Sequence
from itertools import islice
from typing import TYPE_CHECKING

from fission.core.modes import Mode
from fission.modes.registry import descriptor
from fission.session.events import Trouble
from fission.session.saves import Note
from fission.session.session import Session
from fission.session.timing import WATCH_SECONDS
from fission.story.events import MiddleText, Spoken
from fission.story.game import Story, StoryView
from fission.ui.controls.actions import Action, Digit, Input
from fission.ui.controls.keys import ACTIONS
from fission.ui.reading.reading import TICK, Reading
from fission.ui.screens import logos, palette
from fission.ui.screens.devices import Layer
from fission.ui.screens.drawing import Line, Size, Span, centre, indent, paragraph, to_height
from fission.ui.screens.menu import COLUMN, Cursor, MenuItem
from fission.ui.screens.messages import ink_of
from fission.ui.screens.panel import GamesMenu, Panel
from fission.ui.screens.picture import picture_lines
from fission.ui.screens.scenery import scenery
from fission.ui.screens.shell import Hint, Shell
from fission.ui.screens.wasteland.status import status_line
from fission.ui.text.i18n import _
from fission.ui.text.manual import Chapter
from fission.ui.text.narration import manner_of, narrate
from fission.wasteland.events import Arrived

if TYPE_CHECKING:
    from fission.ui.reading.pictures import Pictures

_SETTLING_SECONDS = 0.4
#: A picture leaves so many rows for the text.
_TEXT_ROWS = 7


def _chapters(keys: Mapping[Action, str]) -> list[Chapter]:
    """For a story that plays by itself. `keys` names the key for each action."""
    table = [
        ("Enter", _("Complete the line, then go on")),
        ("1-9", _("Make a choice")),
        (_("Left"), _("Step back")),
        ("Tab", _("Skip to the next choice")),
        *(
            (keys[action], _(ACTIONS[action][1]))
            for action in (Action.AUTO, Action.HISTORY, Action.SAVE, Action.SETTINGS, Action.QUIT)
        ),
    ]
    return [Chapter(_("Reading a story"), [], table)]


class StoryPanel(Panel):
    REPLAY_SECONDS = 1.6
    offers_load = True

    @classmethod
    def games(cls, menu: GamesMenu) -> list[MenuItem]:
        about = _("A short story with pictures and sound.")
        return [menu.item(_("Visual novel"), about, lambda seed: descriptor(Mode.STORY).example(0))]

    def __init__(self, shell: Shell, session: Session) -> None:
        super().__init__(shell, session)
        script = session.running(Story).script
        aloud = (
            shell.has_devices
            and bool(shell.settings.values.volume)
            and bool(script.sounds or not session.journey)
        )
        self._reading = Reading(session, shell.settings, self.do, aloud=aloud)
        self._pictures: Pictures | None = None
        self._picture: tuple[object, list[Line]] = (None, [])
        self._page = 0
        self._follow_page()

    def _follow_page(self) -> None:
        if self._page != self._reading.page:
            self._page = self._reading.page
            self._cursor = Cursor()
            # Enter both turns pages and confirms, so for a moment a new choice does not take it.
            self._settling = bool(self._reading.view.choices) and self.shell.settings.values.animations

    @property
    def interval(self) -> float | None:
        if self._settling:
            return _SETTLING_SECONDS
        if self._reading.ticking:
            return TICK
        return WATCH_SECONDS if self.session.watching else None

    def tick(self) -> None:
        self._settling = False
        if not self._reading.follow_edits() and self._reading.tick():
            self._reading.go_on()
        self._follow_page()

    def chapters(self) -> list[Chapter]:
        return [] if self.session.journey else _chapters(self.shell.keys.keys)

    def watch(self) -> None:
        self._reading.hush()
        self._reading.complete()

    def reveal(self) -> None:
        self._reading.refresh()
        self._follow_page()

    def close(self) -> None:
        self._reading.hush()

    # Input

    def hints(self) -> Sequence[Hint]:
        back = [Hint(_("Left"), _("back"), Action.WEST)] if self._reading.story.can_step_back else []
        back += [] if self.session.journey else [self.shell.hint(Action.SCAN, _("load"))]
        if count := len(self._reading.view.choices):
            return [
                Hint(f"1-{min(count, 9)}", _("select")),
                Hint("Enter", _("confirm"), Action.CONFIRM),
                *back,
            ]
        auto = self.shell.hint(Action.AUTO, _("stop") if self._reading.auto else _("auto"))
        return [Hint("Enter", _("go on"), Action.CONFIRM), Hint("Tab", _("skip"), Action.SKIP), auto, *back]

    def act(self, action: Input) -> None:
        reading, count = self._reading, len(self._reading.view.choices)
        if action in (Action.WEST, Action.PAGE_UP):
            reading.back()
        elif action is Action.AUTO:
            reading.auto = not reading.auto
        elif count and isinstance(action, Digit):
            reading.command(f"choose {action.number}")
        elif count and not (self._settling and action is Action.CONFIRM):
            self._settling = False
            if self._cursor.act(action, count):
                reading.command(f"choose {self._cursor.index + 1}")
        elif action is Action.SKIP and not count:
            reading.skip()
        elif action in (Action.CONFIRM, Action.PAGE_DOWN) and not count:
            reading.go_on()
        self._follow_page()

    def click(self, x: int, y: int) -> None:
        if not self._reading.view.choices:
            self.act(Action.CONFIRM)

    # Output

    def draw(self, size: Size) -> list[Line]:
        glyphs, view, journey = self.shell.glyphs, self._reading.view, self.session.journey
        top = [status_line(journey.wasteland.status(), glyphs, size.width)] if journey else []
        room = Size(size.width, size.height - len(top) - 1 - max(_TEXT_ROWS, min(10, len(view.choices) + 5)))
        top += [
            centre(line, size.width) for line in (self._stage(view, room) if view.images else self._logo())
        ]
        heading = "" if self._reading.story.state.caller else " ".join(view.heading.split())
        top.append(
            glyphs.heading([Span(heading, palette.KEY)] if heading and not view.middle else [], size.width)
        )
        text = self._text(view, size.height - len(top) - 1)
        return top + indent(text, (size.width - COLUMN) // 2)

    def _logo(self) -> list[Line]:
        journey = self.session.journey
        picture = scenery(journey.wasteland.status() if journey else None)
        return [[], *logos.draw(picture, self.shell.glyphs.ascii)]

    def _stage(self, view: StoryView, room: Size) -> list[Line]:
        if self.shell.viewer:
            assets = self._reading.assets
            layers = [
                Layer(path, *at, *asset.size)
                for name, at in view.images
                if (asset := assets.script.images.get(name))
                and asset.size
                and (path := assets.path("images", asset))
            ]
            return self.shell.viewer.show((1600, 832), layers, room)
        # Only a story with images loads pygame.
        from fission.ui.reading.pictures import STAGE, Pictures

        in_colour = not (self.shell.glyphs.ascii or os.environ.get("NO_COLOR"))
        if self._picture[0] != (key := (view.images, room, in_colour)):
            self._pictures = self._pictures or Pictures(self._reading.assets)
            rows = min(room.height, room.width * STAGE[1] // STAGE[0] // 2)
            pixels = self._pictures.pixels(view.images, 2 * rows * STAGE[0] // STAGE[1], 2 * rows)
            self._picture = key, picture_lines(pixels, in_colour=in_colour)
        return self._picture[1]

    def _text(self, view: StoryView, height: int) -> list[Line]:
        before, after = self._notes()
        below = self._note_lines(after, fresh=True)[: max(1, height - 3)]
        if view.choices:
            options = [
                paragraph(f"{number}. {text}", COLUMN - 2) for number, text in enumerate(view.choices, 1)
            ]
            below += [[], *self._cursor.rows(options, self.shell.glyphs, height - 4)]
        room = height - len(below)
        if view.middle and not view.choices:
            said = self._middle(room)
            before = [note for note in before if not note.tells_of(Spoken, MiddleText)][-2:]
        else:
            said = self._spoken(view, room)
        earlier = self._note_lines(before, fresh=False)
        return [*earlier, *([[]] if earlier else []), *said, *below][-height:]

    def _sheet(self, width: int, room: int) -> list[str]:
        """The text as far as it is typed. It is wrapped whole, so that words stay put."""
        lines = (line for part in self._reading.paragraphs() for line in paragraph(part, width))
        texts = ["".join(span.text for span in line) for line in lines]
        return [row.text[: row.typed] for row in self._reading.sheet(texts, max(1, room))]

    def _middle(self, room: int) -> list[Line]:
        lines = [centre([Span(text.strip(), palette.KEY)], COLUMN) for text in self._sheet(COLUMN, room)]
        return [*to_height([], max(0, min(room // 3, room - len(lines)))), *lines]

    def _spoken(self, view: StoryView, room: int) -> list[Line]:
        lines: list[Line] = []
        if view.speaker:
            colour = self._reading.colour
            ink = f"bold {colour}" if colour else palette.STRONG
            lines.append([Span(view.speaker, ink)])
        lines += ([Span(text)] for text in self._sheet(COLUMN - 2, room - len(lines)))
        if not self._reading.typing and not view.choices:
            lines[-1].append(Span(f" {self.shell.glyphs.more}", palette.KEY))
        return lines

    def _notes(self) -> tuple[list[Note], list[Note]]:
        """This scene's messages before the line on show, and the latest ones after it."""
        notes = [note for turn in reversed([*islice(reversed(self.session.log.turns), 30)]) for note in turn]
        shown = max(
            (index for index, note in enumerate(notes) if note.tells_of(Spoken, MiddleText)),
            default=len(notes),
        )
        start = max(
            (index for index, note in enumerate(notes[:shown]) if manner_of(note.type).opens), default=0
        )
        before = [note for note in notes[start:shown] if not note.tells_of(Arrived, MiddleText, Trouble)]
        after = notes[shown + 1 :][-2:] if self.session.log.news else []
        if mistakes := [Note(each.type, narrate(each)) for each in self._reading.mistakes[:2]]:
            after = [*mistakes, *(note for note in after if not note.tells_of(Trouble))]
        return before, after

    def _note_lines(self, notes: list[Note], *, fresh: bool) -> list[Line]:
        """What was said fades. What happened keeps its colour."""
        inks = ((note, ink_of(note.type) or (palette.WARNING if fresh else palette.PAST)) for note in notes)
        return [line for note, ink in inks for line in paragraph(note.text, COLUMN, ink)]
