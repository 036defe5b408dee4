"""The charts of a song from the player's own disk."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from fission.core.problems import BadInput, Problem, Report, bad_input, message
from fission.modes.siege import songs
from fission.modes.siege.bests import bests
from fission.modes.siege.library import listing_of
from fission.modes.siege.setup import SiegeSetup
from fission.siege.state import Half
from fission.ui.present.menus.menu import Menu, MenuItem, MenuView, Next, new_game, report
from fission.ui.present.siege.songs import row_of
from fission.ui.text.i18n import _, explain

_MOST_WARNINGS = 3


def _by_name(problems: Sequence[Problem], path: Path) -> list[Problem]:
    """The first few, without the folder, which the player has never seen."""
    folder = f"{path.parent}/"
    return [
        Problem(each.file.removeprefix(folder), each.line, each.message) for each in problems[:_MOST_WARNINGS]
    ]


def open_song(computer: list[Half], path: Path) -> Next:
    try:
        return ChartsMenu(path, computer)
    except BadInput as error:
        return report(_by_name(error.problems, path))


class ChartsMenu(Menu):
    def __init__(self, path: Path, computer: list[Half]) -> None:
        """Raises `BadInput`."""
        if not songs.is_song(path.name):
            raise bad_input(
                path,
                None,
                message("this is not a song; open an .osz, .qp, .zip, .osu, .qua, .sm or .ssc file"),
            )
        self._path, self._computer, self._report = path, computer, Report(str(path))
        listings = (listing_of(path, each) for each in songs.songs_in(path, self._report))
        self._charts = sorted(listings, key=lambda each: each.notes)

    def view(self) -> MenuView:
        is_bare = songs.suffix_of(self._path.name) in songs.CHARTS
        text = [_("A chart alone has no music. Open its .osz, .qp or .zip to hear it.")] if is_bare else []
        problems = [*map(explain, _by_name(self._report.warnings, self._path))]
        return MenuView("question", self._path.name, self.entries(), text, problems)

    def items(self) -> dict[str, MenuItem]:
        items, kept = {}, bests()
        for number, chart in enumerate(self._charts):
            row = row_of(chart, kept)
            setup = partial(
                SiegeSetup.choose, None, chart.path, computer=self._computer, version=chart.member
            )
            about = f"★ {chart.stars}  {row.length}"
            items[str(number)] = MenuItem(row.name, partial(new_game, setup), row.result, about)
        return items
