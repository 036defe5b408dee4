"""The list of a fight's commands, each with the harm that it leaves, and the weapons and ground beside it."""

from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len

from fission.core.grid import direction_of
from fission.ui.controls.actions import Action, Pick
from fission.ui.present.battle.keys import CALL
from fission.ui.present.battle.previews import signed
from fission.ui.present.battle.view import BattleScreen
from fission.ui.screens import palette
from fission.ui.screens.drawing import Line, Span, indent, pad, paragraph
from fission.ui.screens.shell import Shell
from fission.ui.screens.wasteland.map import arrow
from fission.ui.text.i18n import _, ngettext
from fission.wasteland.tactics.orders import Deed

_KEYS = {Deed.ATTACK: Action.ATTACK, Deed.SHOVE: Action.SHOVE, Deed.WAIT: Action.REST, Deed.CALL: CALL}


@lru_cache(maxsize=32)
def wrapped(text: str, ink: str, width: int) -> list[Line]:
    """A paragraph, kept between frames. The result is shared, and must not be changed."""
    return paragraph(text, width, ink) if text else []


class FightMenu(NamedTuple):
    shell: Shell
    view: BattleScreen

    def _row(self, index: int, width: int) -> Line:
        choice, action = self.view.choices[index], Pick(index)
        pressed = Action(direction_of(choice.way)) if choice.deed is Deed.MOVE else _KEYS.get(choice.deed)
        key = self.shell.keys.keys[pressed] if pressed else ""
        ink = f"reverse {palette.STRONG}" if choice is self.view.selected else ""
        harm = choice.value
        label = choice.ally or choice.label
        label = _("{command}: win").format(command=label) if choice.wins else label
        mark = "*" * choice.by_note
        if cell_len(label) > (room := width - 9 - 2 * len(key) - len(mark)):
            label = choice.ally.split()[-1] if choice.ally else choice.label.split()[0]
            if any(choice.way):
                label += " " * (cell_len(label) + 2 <= room) + arrow(choice.way, self.shell.glyphs)[0]
            harm = _("win") if choice.wins and choice.harm <= 0 else harm
        label = pad(label, min(room, cell_len(label)))
        hurts = choice.harm > 0 or choice.loses
        amy = signed(choice.amy_harm) if self.view.field.amy else ""
        return [
            Span(pad(key, 2 * len(key)), palette.KEY, action),
            Span(label, ink or (palette.GOOD if choice.ally else ""), action),
            Span(mark + " " * (room - cell_len(label)), ink or palette.ADVICE, action),
            Span(pad(harm, 5, right=True), palette.DANGER if hurts else palette.GOOD, action),
            Span(pad(amy, 4, right=True), palette.AMY if choice.amy_harm > 0 else palette.FAINT, action),
        ]

    def _rows(self, width: int, room: int) -> list[Line]:
        """A row for each command. Allies that have no room share one, which turns to the next of them."""
        choices, selected = self.view.choices, self.view.selected
        calls = [index for index, each in enumerate(choices) if each.ally]
        others = [self._row(index, width) for index, each in enumerate(choices) if not each.ally]
        if len(calls) <= (places := max(2, room - len(others))):
            return others + [self._row(index, width) for index in calls]
        at = calls.index(choices.index(selected)) if selected and selected.ally else 0
        first, hidden = max(0, at - places + 2), len(calls) - places + 1
        key = f"{self.shell.keys.keys[CALL]} "
        more = ngettext("+{count} ally", "+{count} allies", hidden).format(count=hidden)
        return [
            *others,
            *(self._row(index, width) for index in calls[first : first + places - 1]),
            [Span(key, palette.KEY, CALL), Span(pad(more, width - len(key)), palette.PAST, CALL)],
        ]

    def sidebar(self, width: int, height: int) -> list[Line]:
        view, amy = self.view, self.view.field.amy
        columns = pad(_("you"), 5, right=True) + pad(amy.name if amy else "", 4, right=True)
        rows = [
            [Span(pad(_("Harm after"), width - 9) + columns, palette.PAST)],
            *self._rows(width, height - 1 - bool(amy) - len(view.weapons)),
        ]
        if amy:
            rows.append([Span(view.amy_hunger, palette.AMY if amy.hp else palette.DANGER, Action.FEED)])
        arms: list[Line] = []
        for spare, weapon in enumerate(view.weapons):
            key = self.shell.keys.keys[Action.SWAP] if spare else self.shell.glyphs.pointer
            action, ink = (Action.SWAP, palette.PAST) if spare else (None, palette.STRONG)
            name = f"{weapon.name} {weapon.shots}".strip()
            arms.append([Span(f"{key} ", palette.KEY, action), Span(name, ink, action)])
        about = wrapped(view.attack, palette.PAST, width - 2)
        spare_rows = height - len(rows) - len(arms) - 1
        return [
            *rows,
            *([[]] if spare_rows >= 0 else []),
            *arms[:1],
            *indent(about if len(about) <= spare_rows else [], 2),
            *arms[1:],
            [],
            *self._legend(),
        ]

    def _legend(self) -> list[Line]:
        return [
            [Span(pad((each.figure or [each.mark])[-1], 6), each.colour), Span(each.label, palette.PAST)]
            for each in self.view.field.grounds.values()
        ]
