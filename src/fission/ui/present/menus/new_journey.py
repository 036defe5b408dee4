"""Chooses the start, the grade, the rules and the seed of a new journey."""

from collections.abc import Callable
from functools import partial

from fission.core.game import whole_number, words
from fission.modes.setup import Setup
from fission.modes.wasteland.rulesets import BUILT_IN, DEFAULT
from fission.modes.wasteland.setup import daily_setup, today
from fission.session.career import LastChoice
from fission.session.journeys import next_journey
from fission.session.progress import note_choice, progress
from fission.ui.present.menus.menu import Ask, Close, Menu, MenuItem, MenuView, Next, new_game
from fission.ui.present.wasteland.openings import openable
from fission.ui.text.career_words import start_told
from fission.ui.text.i18n import N_, _
from fission.ui.text.names import rules_name
from fission.ui.text.tactics_words import named

_ABOUT_RULES = {
    "easy": N_("Easy: weaker monsters, more food, quicker rest and free retries. For the story."),
    "normal": N_(
        "Normal: food is short, and fights need thought. There are {retries} retries, and each costs a note."
    ),
    "classic": N_(
        "Classic: the game as first designed. Every monster hides, and a death means loading a save."
    ),
}


class _Choices(Menu):
    """A list in which each row's value says what choosing it means."""

    def __init__(self, title: str, text: str, items: dict[str, MenuItem], selected: str) -> None:
        self._title, self._text, self._items, self._selected = title, text, items, selected

    def view(self) -> MenuView:
        selected = list(self._items).index(self._selected)
        return MenuView("choices", self._title, self.entries(), [self._text], selected=selected)

    def items(self) -> dict[str, MenuItem]:
        return self._items


def _row(label: str, about: str, choose: Callable[[], Next] | None) -> MenuItem:
    """A row of `_Choices`, which is closed if nothing chooses it."""
    return MenuItem(
        label if choose else _("{name} (closed)").format(name=label), choose or (lambda: None), about
    )


class NewJourneyMenu(Menu):
    """Opens on the last choice, as far as that is open."""

    def __init__(self, seed: int | None) -> None:
        known, self._openable = progress(), openable()
        last, career, starts = known.last_choice, known.career_so_far(), self._openable.starts
        self._open_starts = [name for name, each in starts.items() if career.has_earned(each.earned_by)]
        self._highest_grade = min(career.highest_grade, len(self._openable.grades))
        self._rules = last.rules if last.rules in BUILT_IN else DEFAULT
        self._start = last.start if last.start in self._open_starts else self._open_starts[0]
        self._grade = max(0, min(last.grade, self._highest_grade))
        self._seed = next_journey().seed if seed is None else seed

    def view(self) -> MenuView:
        return MenuView("new_journey", _("New journey"), self.entries())

    def items(self) -> dict[str, MenuItem]:
        about = _(_ABOUT_RULES[self._rules]).format(retries=self._openable.hardship.retries)
        start = self._openable.starts[self._start]
        outset = {
            "start": MenuItem(_("Start"), self._starts, named(start.name), start_told(self._openable, start)),
            "grade": MenuItem(_("Grade"), self._grades, str(self._grade), self._grade_told(self._grade)),
        }
        return {
            "begin": MenuItem(_("Begin"), partial(new_game, self._setup), about=about),
            "rules": MenuItem(
                _("Rules"), partial(self._turn, 1), rules_name(self._rules), about, turn=self._turn
            ),
            **(outset if self._has_outset else {}),
            "seed": MenuItem(
                _("Seed"),
                partial(Ask, _("Seed"), _("Which seed?"), self._set_seed, str(self._seed), 10),
                str(self._seed),
                _("The same seed, start and grade give the same journey. A fresh seed favours new scenes."),
            ),
            "daily": MenuItem(
                _("Today's journey"),
                partial(new_game, lambda: daily_setup(today())),
                about=_("The same for everyone today, on the normal rules, with a scoreboard."),
            ),
        }

    @property
    def _has_outset(self) -> bool:
        return self._rules != "classic"

    def _starts(self) -> Menu:
        def choose(name: str) -> Next:
            self._start = name
            return Close()

        rows = {
            name: _row(named(start.name), start_told(self._openable, start), partial(choose, name))
            if name in self._open_starts
            else _row(named(start.name), named(start.hint), None)
            for name, start in self._openable.starts.items()
        }
        return _Choices(_("Start"), _("Each is a way out of the laboratory."), rows, self._start)

    def _grades(self) -> Menu:
        def choose(grade: int) -> Next:
            self._grade = grade
            return Close()

        rows = {
            str(grade): _row(
                str(grade),
                self._grade_told(grade),
                partial(choose, grade) if grade <= self._highest_grade else None,
            )
            for grade in range(len(self._openable.grades) + 1)
        }
        text = _("Each adds a rule to those before it. A win opens the next.")
        return _Choices(_("Grade"), text, rows, str(self._grade))

    def _grade_told(self, grade: int) -> str:
        return named(self._openable.grades[grade - 1].rule) if grade else _("No rule is added.")

    def _turn(self, step: int) -> None:
        self._rules = BUILT_IN[(BUILT_IN.index(self._rules) + step) % len(BUILT_IN)]

    def _set_seed(self, text: str) -> str | None:
        seed = self._seed if text == str(self._seed) else whole_number("".join(words(text)))
        if seed is None:
            return _("A seed is a whole number of up to nine digits.")
        self._seed = seed
        return None

    def _setup(self) -> Setup:
        note_choice(LastChoice(self._rules, self._start, self._grade))
        start, grade = (self._start, self._grade) if self._has_outset else (None, 0)
        return next_journey(self._seed, self._rules, start=start, grade=grade)
