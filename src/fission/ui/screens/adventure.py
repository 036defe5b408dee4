"""An adventure's screen: the transcript, what is carried, what can be done, and the input line."""

from collections.abc import Sequence
from itertools import groupby, pairwise

from rich.cells import cell_len

from fission.adventure.events import Described, Entered
from fission.adventure.game import Adventure, AdventureView
from fission.adventure.offers import Offer
from fission.adventure.standard.game import StandardAdventure
from fission.modes.adventure.descriptor import AdventureSetup
from fission.session.events import Transcribed, Trouble, Typed
from fission.session.saves import Note
from fission.session.session import Session
from fission.ui.controls.actions import Action, Input, Pick
from fission.ui.screens import palette
from fission.ui.screens.drawing import Line, Size, Span, fit, indent, packed, pad, paragraph, to_height
from fission.ui.screens.hints import Hint
from fission.ui.screens.input_line import InputLine
from fission.ui.screens.menu import MenuItem
from fission.ui.screens.messages import ink_of
from fission.ui.screens.panel import GamesMenu, Panel
from fission.ui.screens.shell import Shell
from fission.ui.text import adventure_words
from fission.ui.text.adventure_words import command, verb_of, word
from fission.ui.text.chapter import Chapter
from fission.ui.text.i18n import _, authored
from fission.ui.text.names import capital

_SIDEBAR, _WIDEST, _OFFER_ROWS = 22, 90, 4
_TICK_MS, _WATCH_SECONDS = 33, 0.3
_ALL = 10**9


class AdventurePanel(Panel):
    takes_text = True
    REPLAY_SECONDS = 1.6

    @classmethod
    def games(cls, menu: GamesMenu) -> list[MenuItem]:
        about = _("Escape from the laboratory, in your own words.")
        return [menu.item(_("Text adventure"), about, AdventureSetup.choose)]

    def __init__(self, shell: Shell, session: Session) -> None:
        super().__init__(shell, session)
        self._game = session.running(Adventure)
        self._input = InputLine(self._completions)
        self._read = False
        if not (self._game.opening or session.log.turns):
            session.log.tell(self._game.recap())
        self._turn_page()

    def _turn_page(self) -> None:
        self._offers = self._game.offers()
        self._scroll = self._most_scroll = 0
        self._fresh = True
        typing = self._game.world.setup.speed > 0 and self.shell.settings.values.text_speed != "instant"
        self._letters = 0.0 if typing else _ALL

    def chapters(self) -> list[Chapter]:
        return adventure_words.chapters(self._game)

    @property
    def lingering(self) -> bool:
        return bool(self._game.outcome) and not self._read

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
        self._letters += _TICK_MS / max(1, self._game.world.setup.speed)

    def watch(self) -> None:
        self._letters = _ALL

    # Input

    def hints(self) -> Sequence[Hint]:
        more = [Hint("PgDn", _("more"), Action.PAGE_DOWN)] if self._scroll else []
        if self._game.outcome:
            return [*more, Hint("Enter", _("go on"), Action.CONFIRM)]
        keys = [
            Hint("Tab", _("complete")),
            Hint(_("Up"), _("earlier lines")),
            Hint("PgUp", _("page up") if self.shell.by_taps else _("scroll"), Action.PAGE_UP),
        ]
        return [*more, Hint("Enter", _("do it"), Action.CONFIRM), *keys, Hint("Esc", _("menu"), Action.MENU)]

    def _completions(self) -> list[str]:
        lines = [command(each) for each in self._offers]
        return [each.casefold() for each in (*lines, *(word(each.noun) for each in self._offers))]

    def press(self, key: str) -> None:
        if key in ("enter", "pageup", "pagedown"):
            self.act(self.shell.keys.action(key))
        elif not self._game.outcome:
            self._input.press(key)

    def paste(self, text: str) -> None:
        self._input.insert(". ".join(filter(None, map(str.strip, text.splitlines()))))

    def scroll(self, rows: int) -> None:
        self._fresh = False
        self._scroll = max(0, min(self._most_scroll, self._scroll - (rows if self.shell.touch else 3 * rows)))

    def click(self, x: int, y: int) -> None:
        self._letters = _ALL

    def act(self, action: Input) -> None:
        if action in (Action.PAGE_UP, Action.PAGE_DOWN):
            self.scroll((8 if self.shell.touch else 4) * (-1 if action is Action.PAGE_UP else 1))
        elif isinstance(action, Pick):
            for offer in self._offers[action.index :][:1]:  # none, if the click was on an older screen
                self._say(offer.line, command(offer))
        elif action is Action.CONFIRM and (line := self._input.submit()):
            self._say(line, line)
        elif action is Action.CONFIRM and (self._typing or self._scroll):
            self.scroll(0 if self._typing else 4)
            self._letters = _ALL
        elif action is Action.CONFIRM:
            self._read = bool(self._game.outcome)

    def _say(self, line: str, shown: str) -> None:
        self.session.log.tell([Typed(shown)])
        events, transfers = self.do(line).events, self.shell.transfers
        if (
            transfers
            and (path := self.session.transcript.path)
            and any(isinstance(each, Transcribed) for each in events)
        ):
            transfers.download(path.name, self.session.transcript.encoded())
        self._turn_page()

    # Output

    def draw(self, size: Size) -> list[Line]:
        glyphs, view = self.shell.glyphs, self._game.view()
        if size.narrow:
            return self._draw_narrow(view, size)
        width = min(_WIDEST, size.width - _SIDEBAR - 3)
        offers = self._offer_lines(size.width - 2)[: _OFFER_ROWS + (size.height - 23) // 4]
        height = size.height - 3 - len(offers)
        titles = [authored(each) for each in (self._game.world.setup.title, view.name) if each]
        border = Span(f"{glyphs.side} ", palette.FAINT)
        sidebar = self._sidebar(view)
        if len(sidebar) > height > 0:
            sidebar[height - 1 :] = [[Span(f"+{len(sidebar) - height + 1}", palette.PAST)]]
        rows = zip(self._transcript(width, height), to_height(sidebar, height), strict=True)
        return [
            glyphs.heading([Span(": ".join(titles), palette.KEY)] if titles else [], size.width),
            *([Span(" "), *fit(left, size.width - _SIDEBAR - 2), border, *right] for left, right in rows),
            glyphs.heading([], size.width),
            *indent([*offers, [] if self._game.outcome else self._input.line(size.width - 2)], 1),
        ]

    def _draw_narrow(self, view: AdventureView, size: Size) -> list[Line]:
        """The sidebar is run into a few lines, and the offers are spaced for fingers if there is room."""
        glyphs, offers = self.shell.glyphs, self._offer_lines(size.column)[: size.height // 3]
        offers = [row for line in offers for row in (line, [])] if len(offers) <= size.height // 5 else offers
        facts = (" ".join("".join(span.text for span in line).split()) for line in self._sidebar(view))
        told = "  ".join(filter(None, facts)).removesuffix(_("Carried"))
        summary = paragraph(told, size.column, palette.GOOD)[:4]
        transcript = self._transcript(size.column, size.height - 3 - len(offers) - len(summary))
        return [
            glyphs.heading(
                [Span(authored(view.name or self._game.world.setup.title), palette.KEY)], size.width
            ),
            *indent([*summary, *transcript], 1),
            glyphs.heading([], size.width),
            *indent([*offers, [] if self._game.outcome else self._input.line(size.column)], 1),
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

    def _sidebar(self, view: AdventureView) -> list[Line]:
        def figure(name: str, value: object, ink: str = "") -> Line:
            return [Span(pad(name, _SIDEBAR - 7), ink), Span(pad(str(value), 5, right=True))]

        lines = [figure(authored(name), value) for name, value in view.attributes.items()]
        if isinstance(self._game, StandardAdventure):
            most, hurt = self._game.world.most_score, self._game.state.now.attributes[0] < 100
            lines = [figure(_("Health"), view.attributes["Health"])] * hurt
            lines += [figure(_("Score"), f"{view.score}/{most}")] * bool(most) + [
                figure(_("Turns"), view.turns)
            ]
        if view.asking == "type":
            for name, bonuses in self._game.world.types.items():
                gains = zip(self._game.world.files.types.attributes, bonuses, strict=False)
                lines += [[Span(authored(name), palette.STRONG)]]
                lines += [
                    figure(f" {authored(each)}", f"{gain:+}", palette.PAST) for each, gain in gains if gain
                ]
        elif view.asking:
            lines += [[], figure(_("Points left"), view.points, palette.KEY)]
        else:
            lines += [[], [Span(_("Carried"), palette.PAST)]]
            for name, count in view.inventory.items():
                hand = _("left") if name == view.hands[0] else _("right") if name == view.hands[1] else ""
                label = capital(word(name)) + (f" x{count}" if count != 1 else "")
                lines.append([Span(pad(label, _SIDEBAR - 7)), Span(pad(hand, 5, right=True), palette.PAST)])
                lines += [[Span(f"  {word(each)}", palette.PAST)] for each in view.bags.get(name, [])]
        return lines

    def _offer_lines(self, width: int) -> list[Line]:
        """Exits and help first, and then each thing with its verbs. All can be clicked."""

        def link(index: int, offer: Offer) -> Span:
            return Span(
                verb_of(offer) if offer.thing else command(offer),
                palette.ADVICE,
                Pick(index),
            )

        shown = [(n, each) for n, each in enumerate(self._offers) if _is_shown(each)]
        groups = [[link(n, each)] for n, each in shown if not each.thing]
        for noun, members in groupby((each for each in shown if each[1].thing), lambda each: each[1].noun):
            links = [
                span for n, each in members if each.role != "look" for span in (Span(" "), link(n, each))
            ]
            look = next((Pick(n) for n, each in shown if (each.noun, each.role) == (noun, "look")), None)
            groups.append([Span(word(noun), "underline", look), *links])
        return packed(groups, width, [Span("   ")])


def _is_shown(offer: Offer) -> bool:
    return offer.role not in ("drop", "equip") and not (offer.thing and offer.thing.kind == "player")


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
