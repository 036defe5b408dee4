"""A scene: the story's logo, what has been said so far, and the line or choice on show."""

from collections.abc import Sequence

from fission.session.saves import Note
from fission.session.session import Session
from fission.story.text import Style
from fission.ui.controls.actions import Action, Digit, Input, Pick, Select
from fission.ui.present.scene.manual import chapters
from fission.ui.present.scene.offers import OfferView
from fission.ui.present.scene.reading import TICK, Reading
from fission.ui.present.scene.view import ChoiceView, PageView, SceneView
from fission.ui.screens import logos, palette
from fission.ui.screens.drawing import Line, Size, Span, centre, indent, paragraph, to_height, width_of, wrap
from fission.ui.screens.hints import Hint
from fission.ui.screens.input_line import InputLine
from fission.ui.screens.menu import Cursor
from fission.ui.screens.messages import ink_of
from fission.ui.screens.offer import OfferDrawing
from fission.ui.screens.panel import Panel
from fission.ui.screens.picture import Stage
from fission.ui.screens.scenery import scenery
from fission.ui.screens.shell import Shell
from fission.ui.screens.wasteland.status import status_line
from fission.ui.text.chapter import Chapter
from fission.ui.text.i18n import _

_SETTLING_SECONDS = 0.4
#: A picture leaves so many rows for the text.
_TEXT_ROWS = 7
_SMALLEST_PICTURE = 4
_STATUS_ROWS = 3
#: Beside a line, no button is selected until the reader moves to one, so that Enter goes on.
_NONE = -1
_KEEP = Digit(0)
_STEPS: dict[Input, int] = {Action.NORTH: -1, Action.WEST: -1, Action.SOUTH: 1, Action.EAST: 1}


def _ink(style: Style, usual: str) -> str:
    """A terminal has one size of letter, so larger ones are bold."""
    marks = {"bold": style.bold or style.scale > 1, "italic": style.italic}
    marks |= {"underline": style.underlined, "strike": style.struck}
    return " ".join(filter(None, [usual, style.colour, *(name for name, on in marks.items() if on)]))


class StoryPanel(Panel):
    REPLAY_SECONDS = 1.6
    offers_load = True

    def __init__(self, shell: Shell, session: Session) -> None:
        super().__init__(shell, session)
        aloud = not shell.replaying and bool(shell.settings.values.volume)
        self._reading = Reading(session, shell, self.do, aloud=aloud)
        self._stage = Stage(shell, self._reading.assets.stage, self._reading.assets.unreadable)
        self._input = InputLine(list)
        self._number = 0  # of the page that the cursor is for
        self._follow_page()

    def _follow_page(self) -> None:
        self._view = view = self._reading.view()
        self.takes_text = self._reading.asking
        if self._number != view.number:
            self._number = view.number
            self._cursor = Cursor(_NONE if view.page.goes_on else 0)
            # Enter both turns pages and confirms, so for a moment a new choice does not take it.
            self._settling = (
                not view.page.goes_on and bool(view.page.choices) and self.shell.settings.values.animations
            )

    @property
    def lingering(self) -> bool:
        return self.session.at_title and bool(self._reading.beat)

    @property
    def interval(self) -> float | None:
        return _SETTLING_SECONDS if self._settling else self._reading.interval

    def tick(self) -> None:
        seconds, self._settling = _SETTLING_SECONDS if self._settling else TICK, False
        if not self._reading.follow_edits() and self._reading.tick(seconds):
            self._reading.act("next")
        self._follow_page()

    def chapters(self) -> list[Chapter]:
        return [] if self.session.journey else chapters(self.shell.keys.keys, "Tab")

    def watch(self) -> None:
        self._reading.close()
        self._reading.complete()

    def reveal(self) -> None:
        self._reading.refresh()
        self._follow_page()

    def close(self) -> None:
        self._reading.close()

    # Input

    def hints(self) -> Sequence[Hint]:
        if self.takes_text:
            return [Hint("Enter", _("confirm"), Action.CONFIRM), Hint("Esc", _("menu"), Action.MENU)]
        if self._view.page.offer:
            return self._offer_hints()
        back = [] if self._view.actions["back"].refusal else [Hint(_("Left"), _("back"), Action.WEST)]
        back += [] if self.session.journey else [self.shell.hint(Action.SCAN, _("load"))]
        count = 0 if self._view.page.goes_on else len(self._view.choices)
        if count:
            return [
                Hint(f"1-{min(count, 9)}", _("select")),
                Hint("Enter", _("confirm"), Action.CONFIRM),
                *back,
            ]
        auto = self.shell.hint(Action.AUTO, _("stop") if self._view.auto else _("auto"))
        return [Hint("Enter", _("go on"), Action.CONFIRM), Hint("Tab", _("skip"), Action.SKIP), auto, *back]

    def _offer_hints(self) -> list[Hint]:
        """A note is selected first and confirmed elsewhere, so no repeated key or click picks one."""
        confirm = self._view.actions.get("confirm")
        first = [Hint("Enter", confirm.label, Action.CONFIRM)] if confirm else []
        select = Hint(f"1-{len(self._view.choices)}", _("select"))
        keep = [Hint("0", each.label, _KEEP)] if (each := self._view.actions.get("keep")) else []
        return [select, *first, *keep, self.shell.hint(Action.GUIDE, _("Guide"))]

    def press(self, key: str) -> None:
        if key == "enter":
            self._reading.act(f"answer {self._input.submit()}")
        elif key == "pageup":
            self._reading.act("back")
        else:
            self._input.press(" " if key == "space" else key)
        self._follow_page()

    def paste(self, text: str) -> None:
        if self.takes_text:
            self._input.insert(text)

    def act(self, action: Input) -> None:
        reading, count = self._reading, len(self._view.choices)
        if self.takes_text and action is Action.CONFIRM:
            self.press("enter")
        elif self._view.page.offer:
            self._act_on_offer(action)
        elif action in (Action.WEST, Action.PAGE_UP):
            reading.act("back")
        elif action is Action.AUTO:
            reading.act("auto")
        elif count and isinstance(action, Digit):
            reading.act(f"choose {action.number}")
        elif count and self._cursor.index == _NONE and action in (Action.NORTH, Action.SOUTH):
            self._cursor.index = 0 if action is Action.SOUTH else count - 1
        elif self._view.page.goes_on and action is Action.SKIP:
            reading.act("skip")
        elif (
            self._view.page.goes_on and self._cursor.index == _NONE and not isinstance(action, Pick | Select)
        ):
            if action in (Action.CONFIRM, Action.PAGE_DOWN):
                reading.act("next")
        elif count and not (self._settling and action is Action.CONFIRM):
            self._settling = False
            if self._cursor.act(action, count):
                reading.act(self._view.choices[self._cursor.index].action)
                if self._view.page.goes_on:
                    self._cursor.index = _NONE
        elif action in (Action.CONFIRM, Action.PAGE_DOWN) and not count:
            reading.act("next")
        self._follow_page()

    def _act_on_offer(self, action: Input) -> None:
        selected, count = self._view.selected, len(self._view.choices)
        if action == _KEEP:
            self._reading.act("keep")
        elif isinstance(action, Digit | Select):
            self._reading.act(f"select {action.number if isinstance(action, Digit) else action.index + 1}")
        elif step := _STEPS.get(action):
            index = 0 if selected is None else (selected + step) % count
            self._reading.act(f"select {index + 1}")
        elif action is Action.CONFIRM:
            self._reading.act("confirm")

    def click(self, x: int, y: int) -> None:
        if not (self._view.page.needs_answer and self._view.choices) and not self.takes_text:
            self._cursor.index = _NONE
            self.act(Action.CONFIRM)

    # Output

    def draw(self, size: Size) -> list[Line]:
        glyphs, view = self.shell.glyphs, self._reading.view()
        top = [status_line(view.status, glyphs, size.width)] if view.status else []
        if view.page.offer:
            return top + self._offer(view, view.page.offer, Size(size.width, size.height - len(top)))
        if (texts := [each for each in view.page.shown if each not in view.shown]) and not view.transition:
            status = " | ".join(" ".join(each.split()) for each in texts)
            most = _STATUS_ROWS if view.page.text else size.height // 2
            top += indent(paragraph(status, size.width - 2, palette.ADVICE)[:most], 1)
        options = [_option_lines(n, each, size.column - 2) for n, each in enumerate(view.choices, 1)]
        question = max(5, _question_rows(view.page, size.column) + 2) if options else 0
        asked = sum(map(len, options)) + question + len(view.page.disabled)
        rows = max(_TEXT_ROWS, asked, view.page.nvl * size.height * 2 // 3)
        picture = self._picture(view, Size(size.width, size.height - len(top) - 1 - rows))
        top += [centre(line, size.width) for line in picture]
        heading = [Span(view.page.heading, palette.KEY)] if view.page.heading and not view.page.middle else []
        top.append(glyphs.heading(heading, size.width))
        view = self._reading.view() if view.pictures else view  # one may have turned out to be unreadable
        text = self._text(view, options, Size(size.column, size.height - len(top) - 1))
        return top + indent(text, (size.width - size.column) // 2)

    def _offer(self, view: SceneView, offer: OfferView, room: Size) -> list[Line]:
        """The notes, under the question and, if there is room for it, the review that brought them."""
        glyphs, width = self.shell.glyphs, room.width - 2
        question = paragraph(view.page.text, width, palette.WARNING if offer.tearing else palette.STRONG)
        heading = glyphs.heading([Span(_("The Guide"), palette.KEY)], room.width)
        left = room.height - 1 - len(question)
        notes = OfferDrawing(offer, view.selected, glyphs).lines(Size(room.width, left))
        review = [*_note_lines(view.later[-1:], width, palette.PAST), []]
        above = review if not offer.tearing and len(review + notes) <= left else []
        return [heading, *indent(above + question, 1), *notes]

    def _picture(self, view: SceneView, room: Size) -> list[Line]:
        """The stage, or for a story that shows nothing, the land. Many options take its place."""
        if room.height < _SMALLEST_PICTURE:
            return []
        screens = () if view.page.text else (*view.screens.behind, *view.screens.ahead)
        drawn = tuple(each for each in screens if each.file and not each.lit)
        if pictures := view.pictures + drawn + view.portrait:
            return self._stage.lines(pictures, room)
        if not view.shows_land:
            return []
        lines = [[], *logos.draw(scenery(view.status), self.shell.glyphs.ascii)]
        return lines if len(lines) <= room.height else []

    def _text(self, view: SceneView, options: list[list[Line]], room: Size) -> list[Line]:
        parts = (part for text in view.shown for part in text.split("\n"))
        shown = [
            centre(line, room.width) for part in parts for line in paragraph(part, room.width, palette.KEY)
        ]
        if view.transition:
            return [*shown[: room.height - 1], [Span(self.shell.glyphs.more, palette.KEY)]]
        (width, height), page = room, view.page
        below = _note_lines(view.later, width, palette.WARNING)[: max(1, height - 3)]
        if view.advice:
            below += paragraph(view.advice, width, palette.ADVICE)
        if page.question is not None:
            below += [[], *paragraph(page.question, width, palette.ADVICE), self._input.line(width)]
        if options:
            rows = height - 1 - max(2, min(height // 2, _question_rows(page, width)))
            greyed = [
                (place, line)
                for place, label in page.disabled
                for line in paragraph(f"-  {label}", width - 2, palette.PAST)
            ]
            listed = self._cursor.rows(options, self.shell.glyphs, rows, between=greyed)
            below = [*below[: rows - len(listed)], [], *listed]
        left = Size(width, height - len(below))
        said = self._middle(page, left) if page.middle and not page.needs_answer else self._spoken(page, left)
        earlier = _note_lines(view.earlier, width, palette.PAST) + shown
        return [*earlier, *([[]] if earlier else []), *said, *below][-height:]

    def _sheet(self, page: PageView, room: Size, ink: str = "") -> list[Line]:
        """The text as far as it is typed. It is wrapped whole, so that words stay put."""
        lines = (line for part in page.paragraphs for line in paragraph(part, room.width))
        texts = ["".join(span.text for span in line) for line in lines]
        rows = self._reading.sheet(texts, max(1, room.height))
        return [[Span(text, _ink(style, ink)) for text, style in row.runs] for row in rows]

    def _middle(self, page: PageView, room: Size) -> list[Line]:
        lines = [centre(line, room.width) for line in self._sheet(page, room, palette.KEY)]
        return [*to_height([], max(0, min(room.height // 3, room.height - len(lines)))), *lines]

    def _spoken(self, page: PageView, room: Size) -> list[Line]:
        ink = f"bold {page.colour}" if page.colour else palette.STRONG
        lines: list[Line] = [[Span(page.speaker, ink)]] if page.speaker else []
        lines += self._sheet(page, Size(room.width - 2, room.height - len(lines)))
        if not (self._reading.typing or page.needs_answer):
            lines[-1].append(Span(f" {self.shell.glyphs.more}", palette.KEY))
        return lines


def _note_lines(notes: list[Note], width: int, usual_ink: str) -> list[Line]:
    return [line for note in notes for line in paragraph(note.text, width, ink_of(note.type) or usual_ink)]


def _question_rows(page: PageView, width: int) -> int:
    return bool(page.speaker) + sum(len(paragraph(part, width - 2)) for part in page.paragraphs)


def _option_lines(number: int, choice: ChoiceView, width: int) -> list[Line]:
    """An option, with its price in brackets after it, or under it if that has no room."""
    lines = paragraph(f"{number}. {choice.label}", width)
    if not choice.value:
        return lines
    price = [
        Span(
            f"[{choice.value if choice.button else choice.cost}"
            + _(", ") * bool(choice.cost and choice.danger),
            palette.ADVICE,
        ),
        Span(f"{choice.danger}!" if choice.danger else "", palette.DANGER),
        Span("]", palette.ADVICE),
    ]
    if width_of(lines[-1] + price) + 2 <= width:
        return [*lines[:-1], [*lines[-1], Span("  "), *price]]
    return lines + indent(wrap(price, width - 3), 3)
