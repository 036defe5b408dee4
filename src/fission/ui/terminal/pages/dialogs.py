"""Pages that ask one thing."""

from collections.abc import Callable, Iterable, Sequence

from fission.core.problems import Problem
from fission.core.text import printable
from fission.ui.common.i18n import _, explain
from fission.ui.terminal import palette
from fission.ui.terminal.drawing import Line, Size, Span, paragraph
from fission.ui.terminal.menu import COLUMN, Entry, MenuPage, page_frame
from fission.ui.terminal.shell import Hint, Page, Shell


class Question(MenuPage):
    """Some text, and what can be done about it. It closes before the chosen thing is done."""

    def __init__(self, shell: Shell, title: str, text: Iterable[str], offers: Sequence[Entry] = ()) -> None:
        super().__init__(shell, title)
        self._text = list(text)
        self._offers = offers

    def preamble(self) -> list[Line]:
        return [*(line for each in self._text for line in paragraph(each, COLUMN)), []]

    def entries(self) -> list[Entry]:
        offers = [offer._replace(run=self._then(offer.run)) for offer in self._offers]
        return [*offers, Entry(_("Back") if offers else _("OK"), self.back)]

    def _then(self, run: Callable[[], None]) -> Callable[[], None]:
        def close_and_run() -> None:
            self.back()
            run()

        return close_and_run


def show_problems(shell: Shell, problems: Sequence[Problem], offers: Sequence[Entry] = ()) -> None:
    if problems:
        shell.push(Question(shell, _("Something is wrong"), map(explain, problems), offers))


class Prompt(Page):
    """Asks for a line of text. `submit` returns what is wrong with it, or nothing to close the prompt."""

    def __init__(
        self,
        shell: Shell,
        title: str,
        question: str,
        submit: Callable[[str], str | None],
        default: str = "",
        longest: int = 200,
    ) -> None:
        super().__init__(shell)
        self._title = title
        self._question = question
        self._submit = submit
        self._default = default
        self._longest = longest
        self._text = ""
        self._complaint = ""

    def draw(self, size: Size) -> list[Line]:
        field = [Span("> ", palette.KEY), Span(self._text[-34:], palette.STRONG), Span("_", palette.KEY)]
        field.append(
            Span(
                "" if self._text else "  " + _("(Enter alone: {default})").format(default=self._default),
                palette.PAST,
            )
        )
        body = [
            *paragraph(self._question, COLUMN),
            [],
            field,
            [],
            *paragraph(self._complaint, COLUMN, palette.DANGER),
        ]
        return page_frame(self.shell, self._title, body, size)

    def hints(self) -> Sequence[Hint]:
        return [Hint("Enter", _("confirm"), "confirm"), Hint("Esc", _("cancel"), "back")]

    def press(self, key: str) -> None:
        if len(key) == 1:
            self.paste(key)
        elif key in ("backspace", "ctrl+u"):
            self._text = self._text[:-1] if key == "backspace" else ""
        else:
            super().press(key)

    def paste(self, text: str) -> None:
        self._text = (self._text + printable(text))[: self._longest]

    def act(self, action: str) -> None:
        if action == "confirm":
            self._complaint = self._submit(self._text.strip() or self._default) or ""
        if action == "back" or (action == "confirm" and not self._complaint):
            self.shell.pop()
