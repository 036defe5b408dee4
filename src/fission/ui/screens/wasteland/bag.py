"""The open bag: every item, with its count and its effects."""

from fission.ui.controls.actions import Input
from fission.ui.screens import palette
from fission.ui.screens.drawing import Line, Span, indent, pad, wrap
from fission.ui.screens.menu import Cursor
from fission.ui.screens.shell import Shell
from fission.ui.screens.wasteland.map import item_key
from fission.ui.text.i18n import _
from fission.ui.text.names import capital, effects, item_name
from fission.wasteland.rules import Effect, Rules
from fission.wasteland.view import Status


class Bag:
    """Opened to `use` something, or to `feed` Amy."""

    def __init__(self, rules: Rules, status: Status, verb: str, selected: str | None = None) -> None:
        self.verb = verb
        self.opened_by_digit = selected is not None
        self._rules = rules
        self._items = [item for item in status.bag if verb == "use" or rules.items[item].hunger < 0]
        carried = [item for item in (selected, *self._items) if item in self._items and status.bag[item]]
        self._cursor = Cursor(self._items.index(carried[0]) if carried and carried[0] else 0)

    def pick(self, action: Input) -> str | None:
        return self._items[self._cursor.index] if self._cursor.act(action, len(self._items)) else None

    def lines(self, status: Status, shell: Shell, height: int) -> list[Line]:
        title = _("Bag")
        if self.verb == "feed" and status.amy:
            title = _("Feed Amy (hunger {hunger}%)").format(hunger=int(status.amy.hunger))
        if shell.size.narrow:
            entries = [self._narrow_entry(item, status, shell.size.column - 4) for item in self._items]
            return indent(
                [[Span(title, palette.STRONG)], *self._cursor.rows(entries, shell.glyphs, height - 1)], 1
            )
        rows = self._cursor.rows(
            [[self._row(item, status)] for item in self._items], shell.glyphs, height - 3
        )
        return indent([[], [Span(title, palette.STRONG)], [], *rows], 3)

    def _narrow_entry(self, item: str, status: Status, width: int) -> list[Line]:
        """The effects go under the name, and only for what is carried."""
        _key, name, *notes = self._row(item, status)
        told = wrap([note._replace(text=note.text.rstrip() + " ") for note in notes], width)
        return [[name], *indent(told if status.bag[item] else [], 2)]

    def _row(self, item: str, status: Status) -> Line:
        effect: Effect = self._rules.items[item]
        effect = effect if self.verb == "use" else Effect(hunger=effect.hunger)
        count = status.bag[item]
        ink = "" if count else palette.FAINT
        line = [
            Span(f"{item_key(self._rules, item)}  ", ink or palette.KEY),
            Span(
                pad(capital(item_name(item)), 18) + pad(_("worn") if item in status.worn else f"x{count}", 6),
                ink,
            ),
            Span(pad(effects(effect), 46 if self._rules.items[item].gear else 24), ink or palette.PAST),
        ]
        if count and status.hp + effect.hp / 10 <= 0:
            line.append(Span(_("would kill you"), palette.DANGER))
        return line
