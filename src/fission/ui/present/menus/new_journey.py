"""Chooses the rules and the seed of a new journey."""

from functools import partial

from fission.core.game import whole_number, words
from fission.modes.setup import Setup, fresh_seed
from fission.modes.wasteland.rulesets import BUILT_IN, DEFAULT
from fission.modes.wasteland.setup import daily_setup, journey_setup, today
from fission.ui.present.menus.menu import Ask, Menu, MenuItem, MenuView, new_game
from fission.ui.text.i18n import N_, _
from fission.ui.text.names import rules_name

_ABOUT_RULES = {
    "easy": N_("Easy: weaker monsters, more food and quicker rest. For the story."),
    "normal": N_("Normal: food is short, fights need thought, and a death goes back to the last scene."),
    "classic": N_(
        "Classic: the game as first designed. Every monster hides, and a death means loading a save."
    ),
}


class NewJourneyMenu(Menu):
    def __init__(self, seed: int | None) -> None:
        self._rules = DEFAULT
        self._seed = fresh_seed() if seed is None else seed
        self._seed_given = seed is not None

    def view(self) -> MenuView:
        return MenuView("new_journey", _("New journey"), self.entries())

    def items(self) -> dict[str, MenuItem]:
        about, rules = _(_ABOUT_RULES[self._rules]), rules_name(self._rules)
        return {
            "begin": MenuItem(_("Begin"), partial(new_game, self._setup), about=about),
            "rules": MenuItem(_("Rules"), partial(self._turn, 1), rules, about, turn=self._turn),
            "seed": MenuItem(
                _("Seed"),
                partial(Ask, _("Seed"), _("Which seed?"), self._set_seed, str(self._seed), 10),
                str(self._seed),
                _("Enter a seed to get the same journey again. Otherwise new scenes are favoured."),
            ),
            "daily": MenuItem(
                _("Today's journey"),
                partial(new_game, lambda: daily_setup(today())),
                about=_("The same for everyone today, on the normal rules, with a scoreboard."),
            ),
        }

    def _turn(self, step: int) -> None:
        self._rules = BUILT_IN[(BUILT_IN.index(self._rules) + step) % len(BUILT_IN)]

    def _set_seed(self, text: str) -> str | None:
        seed = self._seed if text == str(self._seed) else whole_number("".join(words(text)))
        if seed is None:
            return _("A seed is a whole number of up to nine digits.")
        self._seed, self._seed_given = seed, True
        return None

    def _setup(self) -> Setup:
        return journey_setup(self._seed, self._rules)
