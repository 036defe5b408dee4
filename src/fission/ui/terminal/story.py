"""A scene: the story's logo, what has been said so far, and the line or choice on show."""

from collections.abc import Sequence
from itertools import islice

from fission.storage.saves import Note
from fission.storage.sitting import story_of
from fission.story.game import StoryView
from fission.ui.common.i18n import _
from fission.ui.common.play import Play
from fission.ui.terminal import logos, palette
from fission.ui.terminal.drawing import Line, Size, Span, centre, indent, paragraph, to_height
from fission.ui.terminal.menu import COLUMN, Cursor
from fission.ui.terminal.messages import ink_of
from fission.ui.terminal.panel import Panel
from fission.ui.terminal.shell import Hint, Shell
from fission.ui.terminal.wasteland.status import status_line

_TYPING_INTERVAL = 1 / 30
_LETTERS_A_TICK = {"slow": 1, "fast": 4, "instant": 10**9}
_SETTLING_SECONDS = 0.4
_LONGEST_SKIP = 1000
_SPOKEN = ("line", "middle")


class StoryPanel(Panel):
    def __init__(self, shell: Shell, play: Play) -> None:
        super().__init__(shell, play)
        story = story_of(play.game)
        assert story
        self._story = story
        self._turn_page()

    def _turn_page(self) -> None:
        self._cursor = Cursor()
        # Enter both turns pages and confirms, so for a moment a new choice does not take it.
        self._settling = bool(self._view.choices) and self.shell.settings.values.animations
        self._first_row = 0  # of a line too long for the screen
        self._rows_left = self._rows_shown = 0
        self._typed = len(self._view.text) if self._view.choices or self._view.middle else self._speed

    @property
    def _view(self) -> StoryView:
        return self._story.view()

    @property
    def _speed(self) -> int:
        return _LETTERS_A_TICK[self.shell.settings.values.text_speed]

    @property
    def _typing(self) -> bool:
        return self._typed < len(self._view.text.rstrip())

    @property
    def interval(self) -> float | None:
        return _SETTLING_SECONDS if self._settling else _TYPING_INTERVAL if self._typing else None

    def tick(self) -> None:
        self._typed += self._speed
        self._settling = False

    def watch(self) -> None:
        self._finish_typing()

    def _finish_typing(self) -> None:
        self._typed = len(self._view.text)

    # Input

    def hints(self) -> Sequence[Hint]:
        if count := len(self._view.choices):
            return [
                Hint(f"1-{min(count, 9)}", _("choose")),
                Hint(_("Up/Down"), _("select")),
                Hint("Enter", _("confirm"), "confirm"),
            ]
        return [Hint("Enter", _("go on"), "confirm"), Hint("Tab", _("skip to the next choice"), "skip")]

    def act(self, action: str) -> None:
        count = len(self._view.choices)
        if count and action.startswith("number "):
            self._command(f"choose {action.removeprefix('number ')}")
        elif count and not (self._settling and action == "confirm"):
            self._settling = False
            if self._cursor.act(action, count):
                self._command(f"choose {self._cursor.index + 1}")
        elif action == "skip":
            for _page in range(_LONGEST_SKIP):
                if self.play.game.commands() != ["next"]:
                    break
                self._command("next")
        elif action == "confirm" and not count:
            self._go_on()

    def click(self, x: int, y: int) -> None:
        if not self._view.choices:
            self._go_on()

    def _go_on(self) -> None:
        if self._typing:
            self._finish_typing()
        elif self._rows_left > 0:
            self._first_row += self._rows_shown
            self._rows_left -= self._rows_shown
        else:
            self._command("next")

    def _command(self, command: str) -> None:
        if self.do(command).accepted:
            self._turn_page()

    # Output

    def draw(self, size: Size) -> list[Line]:
        glyphs, view, journey = self.shell.glyphs, self._view, self.play.journey
        top: list[Line] = []
        picture = logos.pixels("story")
        if journey:
            top.append(status_line(journey.wasteland.status(), glyphs, size.width))
            picture = picture if journey.wasteland.state.amy.present else logos.without(picture, "a")
        logo = logos.draw(picture, glyphs.ascii)
        top += [[], *(centre(line, size.width) for line in logo)]
        heading = " ".join(view.heading.split())
        top.append(
            glyphs.heading([Span(heading, palette.KEY)] if heading and not view.middle else [], size.width)
        )
        text = self._text(view, size.height - len(top) - 1)
        return top + indent(text, (size.width - COLUMN) // 2)

    def _text(self, view: StoryView, height: int) -> list[Line]:
        before, after = self._notes()
        if view.middle and not view.choices:
            said = [
                centre(line, COLUMN) for line in paragraph(" ".join(view.text.split()), COLUMN, palette.KEY)
            ]
            said = (
                [*to_height([], min(height // 3, height - len(said))), *said] if len(said) < height else said
            )
            before = (
                [note for note in before if note.type not in _SPOKEN][-2:] if len(said) < height - 2 else []
            )
        else:
            said = self._spoken(view)
        below = self._note_lines(after, fresh=True)
        if view.choices:
            options = [
                paragraph(f"{number}. {text}", COLUMN - 2) for number, text in enumerate(view.choices, 1)
            ]
            below += [[], *self._cursor.rows(options, self.shell.glyphs, height - 4)]
            said = said[-max(1, height - len(below)) :]
        else:
            self._rows_shown = max(1, height - len(below))
            self._rows_left = len(said) - self._first_row - self._rows_shown
            said = said[self._first_row :][: self._rows_shown]
        earlier = self._note_lines(before, fresh=False)
        return [*earlier, *([[]] if earlier else []), *said, *below][-height:]

    def _spoken(self, view: StoryView) -> list[Line]:
        """The name, then the line as far as it is typed. It is wrapped whole, so that words stay put."""
        lines: list[Line] = []
        if view.speaker:
            colour = self._story.script.colors.get(view.speaker)
            lines.append(
                [Span(view.speaker, "bold #{:02x}{:02x}{:02x}".format(*colour) if colour else palette.STRONG)]
            )
        letters = self._typed
        for line in paragraph(view.text, COLUMN - 2):
            text = "".join(span.text for span in line)
            lines.append([Span(text[: max(0, letters)])])
            letters -= len(text)
        if not self._typing and not view.choices:
            lines[-1].append(Span(f" {self.shell.glyphs.more}", palette.KEY))
        return lines

    def _notes(self) -> tuple[list[Note], list[Note]]:
        """This scene's messages before the line on show, and the latest ones after it."""
        notes = [note for turn in reversed([*islice(reversed(self.play.sitting.log), 30)]) for note in turn]
        shown = max((index for index, note in enumerate(notes) if note.type in _SPOKEN), default=len(notes))
        opener = ("arrived", "middle", "retried", "victory", "escaped")
        start = max((index for index, note in enumerate(notes[:shown]) if note.type in opener), default=0)
        before = [note for note in notes[start:shown] if note.type not in ("arrived", "middle")]
        return before, notes[shown + 1 :][-2:] if self.play.news else []

    def _note_lines(self, notes: list[Note], *, fresh: bool) -> list[Line]:
        """What was said fades. What happened keeps its colour."""
        inks = ((note, ink_of(note.type) or (palette.WARNING if fresh else palette.PAST)) for note in notes)
        return [line for note, ink in inks for line in paragraph(note.text, COLUMN, ink)]
