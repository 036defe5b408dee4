"""Chooses the rules and the seed of a new journey."""

from collections.abc import Callable
from functools import partial

from fission.core.game import whole_number, words
from fission.core.problems import BadInput
from fission.modes.setup import fresh_seed
from fission.modes.wasteland.rulesets import BUILT_IN, DEFAULT
from fission.modes.wasteland.setup import daily_setup, journey_setup, today
from fission.session.progress import progress
from fission.session.session import Session
from fission.ui.screens.menu import MenuItem, MenuPage
from fission.ui.screens.pages.dialogs import Prompt, show_problems
from fission.ui.screens.shell import Shell
from fission.ui.text.i18n import N_, _
from fission.ui.text.names import rules_name

_ABOUT_RULES = {
    "easy": N_("Easy: weaker monsters, more food and quicker rest. For the story."),
    "normal": N_("Normal: food is short, fights need thought, and a death goes back to the last scene."),
    "classic": N_(
        "Classic: the game as first designed. Every monster hides, and a death means loading a save."
    ),
}


class NewJourneyPage(MenuPage):
    LABEL_WIDTH = 12

    def __init__(self, shell: Shell, begin: Callable[[Session], None], seed: int | None) -> None:
        super().__init__(shell, _("New journey"))
        self._begin = begin
        self._rules = DEFAULT
        self._seed = fresh_seed() if seed is None else seed
        self._seed_given = seed is not None

    def entries(self) -> list[MenuItem]:
        about = _(_ABOUT_RULES[self._rules])
        return [
            MenuItem(_("Begin"), self._start, about=about),
            MenuItem(_("Rules"), partial(self._turn, 1), rules_name(self._rules), about, turn=self._turn),
            MenuItem(
                _("Seed"),
                self._ask_seed,
                str(self._seed),
                _("Enter a seed to get the same journey again. Otherwise new scenes are favoured."),
            ),
            MenuItem(
                _("Today's journey"),
                partial(self._start, daily=True),
                about=_("The same for everyone today, on the normal rules, with a scoreboard."),
            ),
        ]

    def _turn(self, step: int) -> None:
        self._rules = BUILT_IN[(BUILT_IN.index(self._rules) + step) % len(BUILT_IN)]

    def _ask_seed(self) -> None:
        self.shell.push(Prompt(self.shell, _("Seed"), _("Which seed?"), self._set_seed, str(self._seed), 10))

    def _set_seed(self, text: str) -> str | None:
        seed = self._seed if text == str(self._seed) else whole_number("".join(words(text)))
        if seed is None:
            return _("A seed is a whole number of up to nine digits.")
        self._seed, self._seed_given = seed, True
        return None

    def _start(self, *, daily: bool = False) -> None:
        try:
            seen = () if self._seed_given else progress().cards
            setup = daily_setup(today()) if daily else journey_setup(self._seed, self._rules, seen=seen)
            self._begin(Session.new(setup))
        except BadInput as error:
            show_problems(self.shell, error.problems)
