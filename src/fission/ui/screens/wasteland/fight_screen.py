"""Lays out the screen of a fight: the status, the field, the menu beside it, and the text."""

from collections import defaultdict
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple, Self

from rich.cells import cell_len

from fission.core.grid import Point
from fission.session.saves import Note
from fission.ui.controls.actions import Action
from fission.ui.present.battle.view import BattleScreen, Fighter, Picture
from fission.ui.screens import palette
from fission.ui.screens.drawing import Line, Size, Span, fit, indent, pad, to_height, width_of
from fission.ui.screens.messages import turn_lines
from fission.ui.screens.shell import Shell
from fission.ui.screens.wasteland.fight_field import cell_size, field_lines
from fission.ui.screens.wasteland.fight_menu import FightMenu, wrapped
from fission.ui.screens.wasteland.status import status_line
from fission.ui.text.i18n import _
from fission.ui.text.names import listed
from fission.wasteland.tactics.board import HEIGHT, WIDTH
from fission.wasteland.tactics.events import Introduced, PhaseBegan

#: The rows above the field, and the least for the text under it.
_TOP, _TEXT_ROWS = 2, 5
_NARROWEST_MENU, _WIDEST_MENU = 23, 32


class Layout(NamedTuple):
    size: Size
    cell: Size
    left: int  # of the field
    menu_width: int

    @classmethod
    def of(cls, size: Size) -> Self:
        cell = cell_size(Size(size.width - _NARROWEST_MENU - 1, size.height - _TOP - 1 - _TEXT_ROWS))
        spare = size.width - WIDTH * cell.width
        menu_width = min(spare - 1, _WIDEST_MENU)
        return cls(size, cell, max(0, spare - menu_width - 1) // 2, menu_width)

    @property
    def main_rows(self) -> int:
        return HEIGHT * self.cell.height

    @property
    def text(self) -> Size:
        return Size(self.size.width - 2, self.size.height - _TOP - self.main_rows - 1)

    def cell_at(self, x: int, y: int) -> Point:
        return Point((x - self.left) // self.cell.width, (y - _TOP) // self.cell.height)


def _main_lines(layout: Layout, view: BattleScreen, shell: Shell) -> list[Line]:
    """The field, with the menu beside it."""
    field = field_lines(view.preview or view.field, layout.cell, shell.glyphs)
    menu = None if view.seconds else FightMenu(shell, view)
    side = to_height(menu.sidebar(layout.menu_width, len(field)) if menu else [], len(field))
    return indent([[*left, Span(" "), *right] for left, right in zip(field, side, strict=True)], layout.left)


def screen_lines(layout: Layout, view: BattleScreen, shell: Shell, bag: list[Line] | None) -> list[Line]:
    """The whole screen: the status and the headings, the field or an open bag, the text and the notes held.

    A forecast or a description that is too long for its place rises over what is above it.
    """
    glyphs, width = shell.glyphs, layout.size.width
    margin = [_margin(view, shell, width)] if view.margin else []
    room = Size(layout.text.width, layout.text.height - len(margin))
    asked = _asked_lines(view, room.width)[: layout.size.height // 2]
    text = _text_lines(view, asked, room, tips=shell.settings.values.tips)
    risen = max(0, len(text) - room.height)
    main = bag or _main_lines(layout, view, shell)
    return [
        status_line(view.status, glyphs, width),
        _heading(view, glyphs, layout.size),
        *to_height(main, layout.main_rows - risen),
        glyphs.heading(_roster(view.field, width - 4), width),
        *indent(to_height(text, room.height + risen), 1),
        *margin,
    ]


def _heading(view: BattleScreen, glyphs: palette.Glyphs, size: Size) -> Line:
    """The aim or the title, the prize if there is room for it, and the round with its commands."""
    field = view.field
    title = [Span(field.aim, palette.KEY) if field.aim else Span(view.title, palette.PAST)]
    pips = " ".join(
        (glyphs.full if n < field.commands_left else glyphs.empty) * 2 for n in range(field.commands_a_round)
    )
    clock = _("Round {number}, commands").format(number=field.round)
    aside = [Span(f" {clock}", palette.PAST), Span(f" {pips} ", palette.KEY)]
    prize = [Span(view.prize, palette.GOOD)] if view.prize else []
    titles = ([*title, Span("  "), *prize] if prize else title, title if field.aim else prize or title)
    fitting = (each for each in titles if width_of(each + aside) + 6 <= size.width)
    return glyphs.heading(next(fitting, fit(title, size.width - 6 - width_of(aside))), size.width, aside)


def _margin(view: BattleScreen, shell: Shell, width: int) -> Line:
    """The notes held, with those at work marked. The longest names are cut until all fit."""
    at_work, names = (view.preview or view.field).notes_at_work, view.margin
    room, longest = width - 2 - 2 * len(names), max(map(cell_len, names.values()))
    while longest > 1 and sum(min(longest, cell_len(each)) for each in names.values()) > room:
        longest -= 1
    line = [Span(f" {shell.keys.keys[Action.GUIDE]}", palette.KEY, Action.GUIDE)]
    for note, name in names.items():
        mark, ink = ("*", f"reverse {palette.ADVICE}") if note in at_work else (" ", palette.PAST)
        line += [
            Span(f" {mark}", palette.ADVICE),
            Span(pad(name, min(longest, cell_len(name))), ink, Action.GUIDE),
        ]
    return line


def _roster(field: Picture, width: int) -> Line:
    """Who is on the field, and in what condition. Where room is short, conditions stand in for names."""
    coming = [Span(_("+{count} coming").format(count=field.coming), palette.WARNING)] if field.coming else []
    room = width + 2 * (not coming) - width_of(coming)
    party = [each for each in (field.player, field.amy) if each and each.conditions]
    first = [[Span(each.name, palette.STRONG), Span(f" {listed(each.conditions)}  ")] for each in party]
    entries = first + _monster_entries(field.monsters, _all_facts)
    if sum(map(width_of, entries)) > room:
        entries = first + _monster_entries(field.monsters, _brief_facts)
    line: Line = []
    for entry in entries:
        line += entry if width_of(line + entry) <= room else []
    return line + coming


def _all_facts(monster: Fighter) -> list[str]:
    phase = [_("changes at {hp}").format(hp=monster.changes_at)] if monster.changes_at else []
    return [monster.name, *monster.conditions, *phase]


def _brief_facts(monster: Fighter) -> list[str]:
    return [f"({listed(monster.conditions)})" if monster.conditions else monster.name]


def _monster_entries(monsters: list[Fighter], facts: Callable[[Fighter], list[str]]) -> list[Line]:
    """Monsters of which the same is said share an entry."""
    letters = defaultdict[str, Line](list)
    for each in monsters:
        letters[listed(facts(each))].append(Span(each.id, f"bold {each.colour}"))
    return [[*spans, Span(f" {text}  ", palette.PAST)] for text, spans in letters.items()]


def _asked_lines(view: BattleScreen, width: int) -> list[Line]:
    """The forecast of the selected command, and what the player has looked at or an ally would do."""
    forecast, rule = (view.selected.about, view.selected.rule) if view.selected else ("", "")
    return wrapped(forecast, palette.STRONG, width) + wrapped(view.description or rule, palette.ADVICE, width)


def _text_lines(view: BattleScreen, asked: list[Line], size: Size, *, tips: bool) -> list[Line]:
    """What was asked for or else the lesson, the end of the latest notes, and the tricks that have room.

    News of a monster or of its phase is shown from its start.
    """
    if len(asked) >= size.height:
        return asked
    lines = asked or wrapped(view.lesson if tips else "", palette.KEY, size.width)
    news = tuple(note for note in view.notes if note.tells_of(Introduced, PhaseBegan))
    told, room = _note_lines(tuple(view.notes), size.width), max(0, size.height - len(lines))
    if news and len(told) > room:
        others = _note_lines(tuple(note for note in view.notes if note not in news), size.width)
        told = _note_lines(news, size.width)
        return [*lines, *_last(others, room - len(told)), *told][: size.height]
    lines = [*lines, *_last(told, room)][: size.height]
    for trick in () if asked or news else view.tricks:
        more = wrapped(trick, palette.PAST, size.width)
        lines += more if len(lines) + len(more) <= size.height else []
    return lines


def _last(lines: list[Line], count: int) -> list[Line]:
    return lines[-count:] if count > 0 else []


@lru_cache(maxsize=16)
def _note_lines(notes: tuple[Note, ...], width: int) -> list[Line]:
    return turn_lines(notes, width)
