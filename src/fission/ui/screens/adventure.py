"""An adventure's screen: the transcript, what is carried, what can be done, and the input line."""

from collections.abc import Sequence
from itertools import pairwise

from rich.cells import cell_len

from fission.adventure.common.events import Described, Entered
from fission.session.events import Trouble, Typed
from fission.session.saves import Note
from fission.session.session import Session
from fission.ui.controls.actions import Action, Input, Pick
from fission.ui.present.adventure.presenter import AdventurePresenter, Fact, OfferGroup
from fission.ui.screens import palette
from fission.ui.screens.drawing import Line, Size, Span, fit, indent, packed, pad, paragraph, to_height
from fission.ui.screens.hints import Hint
from fission.ui.screens.input_line import InputLine
from fission.ui.screens.messages import ink_of
from fission.ui.screens.panel import Panel
from fission.ui.screens.shell import Shell
from fission.ui.text import adventure_words
from fission.ui.text.chapter import Chapter
from fission.ui.text.i18n import _

_SIDEBAR, _WIDEST, _OFFER_ROWS = 22, 90, 4
_TICK_MS, _WATCH_SECONDS = 33, 0.3
_ALL = 10**9
_INKS = {"type": palette.STRONG, "points": palette.KEY} | dict.fromkeys(
    ("bonus", "heading", "in_bag"), palette.PAST
)


class AdventurePanel(Panel):
    takes_text = True
    REPLAY_SECONDS = 1.6

    def __init__(self, shell: Shell, session: Session) -> None:
        super().__init__(shell, session)
        self._presenter = AdventurePresenter(session, self.do)
        self._input = InputLine(lambda: self._presenter.view().completions)
        self._actions: list[str] = []  # of the links on the screen, by their `Pick`
        self._read = False
        self._turn_page()

    def _turn_page(self) -> None:
        self._scroll = self._most_scroll = 0
        self._fresh = True
        typing = self._presenter.presentation.speed > 0 and self.shell.settings.values.text_speed != "instant"
        self._letters = 0.0 if typing else _ALL

    def chapters(self) -> list[Chapter]:
        return adventure_words.chapters(self._presenter.presentation)

    @property
    def lingering(self) -> bool:
        return self._presenter.is_over and not self._read

    @property
    def _typing(self) -> bool:
        latest = self.session.log.turns[-1] if self.session.log.turns else []
        return self._letters < sum(len(note.text) for note in latest)

    @property
    def interval(self) -> float | None:
        return _TICK_MS / 1000 if self._typing else _WATCH_SECONDS if self.session.watching else None

    def tick(self) -> None:
        if not self._typing and self.session.reload():
            self._scroll, self._fresh, self._letters = 0, True, _ALL
        self._letters += _TICK_MS / max(1, self._presenter.presentation.speed)

    def watch(self) -> None:
        self._letters = _ALL

    # Input

    def hints(self) -> Sequence[Hint]:
        more = [Hint("PgDn", _("more"), Action.PAGE_DOWN)] if self._scroll else []
        if self._presenter.is_over:
            return [*more, Hint("Enter", _("go on"), Action.CONFIRM)]
        keys = [
            Hint("Tab", _("complete")),
            Hint(_("Up"), _("earlier lines")),
            Hint("PgUp", _("scroll"), Action.PAGE_UP),
        ]
        return [*more, Hint("Enter", _("do it"), Action.CONFIRM), *keys, Hint("Esc", _("menu"), Action.MENU)]

    def press(self, key: str) -> None:
        if key in ("enter", "pageup", "pagedown"):
            self.act(self.shell.keys.action(key))
        elif not self._presenter.is_over:
            self._input.press(key)

    def paste(self, text: str) -> None:
        self._input.insert(". ".join(filter(None, map(str.strip, text.splitlines()))))

    def scroll(self, rows: int) -> None:
        self._fresh = False
        self._scroll = max(0, min(self._most_scroll, self._scroll - 3 * rows))

    def click(self, x: int, y: int) -> None:
        self._letters = _ALL

    def act(self, action: Input) -> None:
        if action in (Action.PAGE_UP, Action.PAGE_DOWN):
            self.scroll(-4 if action is Action.PAGE_UP else 4)
        elif isinstance(action, Pick):
            for picked in self._actions[action.index :][:1]:  # none, if the click was on an older screen
                self._presenter.act(picked)
                self._turn_page()
        elif action is Action.CONFIRM and (line := self._input.submit()):
            self._presenter.say(line)
            self._turn_page()
        elif action is Action.CONFIRM and (self._typing or self._scroll):
            self.scroll(0 if self._typing else 4)
            self._letters = _ALL
        elif action is Action.CONFIRM:
            self._read = self._presenter.is_over

    # Output

    def draw(self, size: Size) -> list[Line]:
        glyphs, view = self.shell.glyphs, self._presenter.view()
        width = min(_WIDEST, size.width - _SIDEBAR - 3)
        offers = self._offer_lines(view.offers, size.width - 2)[: _OFFER_ROWS + (size.height - 23) // 4]
        height = size.height - 3 - len(offers)
        title = ": ".join(filter(None, [view.title, view.room]))
        border = Span(f"{glyphs.side} ", palette.FAINT)
        sidebar = _sidebar(view.facts)
        if len(sidebar) > height > 0:
            sidebar[height - 1 :] = [[Span(f"+{len(sidebar) - height + 1}", palette.PAST)]]
        rows = zip(self._transcript(width, height), to_height(sidebar, height), strict=True)
        return [
            glyphs.heading([Span(title, palette.KEY)] if title else [], size.width),
            *([Span(" "), *fit(left, size.width - _SIDEBAR - 2), border, *right] for left, right in rows),
            glyphs.heading([], size.width),
            *indent([*offers, [] if self._presenter.is_over else self._input.line(size.width - 2)], 1),
        ]

    def _transcript(self, width: int, height: int) -> list[Line]:
        """A reply that is longer than the screen is shown from its start."""
        lines: list[Line] = []
        for age, turn in enumerate(reversed(self.session.log.turns)):
            lines[:0] = _turn_lines(turn, width, self._letters if not age else _ALL, faded=age > 1)
            if not age and self._fresh:
                self._scroll = max(0, len(lines) - height)
            if len(lines) > self._scroll + 2 * height:
                break
        self._most_scroll = max(0, len(lines) - height)
        return to_height(lines[max(0, self._most_scroll - self._scroll) :], height)

    def _offer_lines(self, groups: list[OfferGroup], width: int) -> list[Line]:
        """The offers as links, whose actions are kept for a click."""
        self._actions = []

        def link(text: str, ink: str, action: str) -> Span:
            self._actions.append(action)
            return Span(text, ink, Pick(len(self._actions) - 1) if action else None)

        entries = []
        for group in groups:
            links = [link(group.thing, "underline", group.look)] if group.thing else []
            links += [link(each.label, palette.ADVICE, each.action) for each in group.options]
            entries.append([span for each in links for span in (Span(" "), each)][1:])
        return packed(entries, width, [Span("   ")])


def _sidebar(facts: list[Fact]) -> list[Line]:
    lines: list[Line] = []
    for fact in facts:
        label, ink = {"bonus": " ", "in_bag": "  "}.get(fact.kind, "") + fact.label, _INKS.get(fact.kind, "")
        lines += [[]] if fact.kind in ("points", "heading") else []
        if fact.kind in ("type", "heading", "in_bag"):
            lines.append([Span(label, ink)])
        else:
            value = Span(pad(fact.value, 5, right=True), palette.PAST if fact.kind == "carried" else "")
            lines.append([Span(pad(label, _SIDEBAR - 7), ink), value])
    return lines


def _turn_lines(turn: list[Note], width: int, letters: float, *, faded: bool) -> list[Line]:
    lines: list[Line] = []
    for before, note in pairwise([Note("", ""), *turn]):
        if note.tells_of(Trouble) and not turn[0].tells_of(Trouble):
            continue  # an author's warnings, which the log holds, would bury the opening
        ink = palette.PAST if faded else ink_of(note.type)
        opens = note.tells_of(Entered) or (note.tells_of(Described) and not before.tells_of(Entered))
        lines += [[]] if note.tells_of(Typed) or (opens and lines) else []
        for line in paragraph(note.text, width):
            text = "".join(span.text for span in line)
            if letters > 0 and cell_len(text):
                lines.append([Span(text[: int(letters)], ink)])
            letters -= len(text)
    return lines
