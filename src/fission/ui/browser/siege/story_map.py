"""The story map, from which a stage is played between its scenes."""

from functools import partial
from typing import get_args

from msgspec import Struct

from fission.modes.siege.stages import Difficulty
from fission.session.session import Session
from fission.ui.browser.pages.menu import follow
from fission.ui.browser.pages.menu_holder import MenuHolder
from fission.ui.browser.pages.playing import play
from fission.ui.browser.pages.scores import ScoresPage
from fission.ui.browser.siege.cards import how_to
from fission.ui.browser.siege.settings import open_settings
from fission.ui.browser.siege.songs import open_song
from fission.ui.browser.tab import Tab
from fission.ui.present.menus.menu import Entry, Menu, MenuItem, MenuView, Open, Play, Upload
from fission.ui.present.siege.stages import PICTURE, PLACES, Stages, scene
from fission.ui.text.i18n import _
from fission.ui.text.names import capital
from fission.ui.text.siege_words import name_of


class Stop(Struct, frozen=True):
    option: Entry | None  # once it is open
    place: tuple[int, int]  # on the picture
    won: bool


class StoryMapView(Struct, frozen=True):
    """Of the stops, the roles and the difficulties, the chosen one has a value."""

    title: str
    picture: str
    stops: list[Stop]
    locked: str
    roles: list[Entry]
    difficulties: list[Entry]
    options: list[Entry]  # the first of which plays


class _MapMenu(Menu):
    """All that the map offers, as the rows that the plain form reads out."""

    def __init__(self, tab: Tab) -> None:
        self._tab, self.stages = tab, Stages(None, "easy", ["rhythm"])

    def refresh(self) -> None:
        self.stages.refresh()

    def view(self) -> MenuView:
        return MenuView("choices", _("The Siege of Highwater"), self.entries())

    def items(self) -> dict[str, MenuItem]:
        tab, stages = self._tab, self.stages

        def pick(label: str, name: str, value: object, about: str = "") -> MenuItem:
            chosen = _("chosen") if getattr(stages, name) == value else ""
            return MenuItem(label, partial(setattr, stages, name, value), chosen, about)

        titles = dict(enumerate(map(name_of, stages.titles[: stages.last_open]), 1))
        roles = {"defence": _("Keep time"), "rhythm": _("Build"), "none": _("Two players")}
        label = _("Play {stage}").format(stage=titles[stages.chosen])
        items = {
            "play": MenuItem(label, partial(self._play, told=stages.is_new)),
            **{f"stage {number}": pick(title, "chosen", number) for number, title in titles.items()},
            **{
                f"computer {half}": pick(roles[half], "computer", [] if half == "none" else [half], about)
                for half, about in how_to(tab).items()
            },
            **{
                f"difficulty {each}": pick(capital(name_of(each)), "difficulty", each)
                for each in get_args(Difficulty)
            },
        }
        if not stages.is_new:
            items["story"] = MenuItem(capital(_("with the story")), partial(self._play, told=True))
        if tab.transfers:
            about = _(
                "A four-key osu!mania, Quaver or StepMania file, up to 64 MiB. It stays on this device."
            )
            items["song"] = MenuItem(
                _("Your own song"), lambda: Upload(partial(open_song, stages.computer)), about=about
            )
        return items | {
            "boards": MenuItem(_("Scoreboards"), lambda: tab.push(ScoresPage(tab, wanted=stages.board))),
            "settings": MenuItem(_("Settings"), partial(open_settings, tab)),
        }

    def _play(self, *, told: bool) -> None:
        tab, number, stage = self._tab, self.stages.chosen, self.stages.start()

        def after(played: Session) -> None:
            if told and played.game.outcome and played.game.outcome.result == "won":
                play(tab, scene(f"after_{number}"), lambda ended: None)

        stage.autosaves = False
        if told:
            play(tab, scene(f"before_{number}"), lambda ended: play(tab, stage, after))
        else:
            play(tab, stage, after)


class StoryMapPage(MenuHolder):
    KIND = "siege_map"

    def __init__(self, tab: Tab) -> None:
        super().__init__(tab, menu := _MapMenu(tab), partial(follow, tab, leave=self._play_song))
        self._stages = menu.stages

    def view(self) -> StoryMapView:
        menu = self._menu.view()  # the roles depend on the screen's size
        rows = {each.action: each for each in menu.entries}
        stops = [
            Stop(rows.get(f"stage {number}"), place, number in self._stages.won)
            for number, place in enumerate(PLACES, 1)
        ]
        roles, difficulties = (
            [each for each in menu.entries if each.action.startswith(kind)]
            for kind in ("computer", "difficulty")
        )
        others = [each for each in menu.entries if " " not in each.action]
        return StoryMapView(
            menu.title, self.tab.url_of(PICTURE), stops, _("Locked"), roles, difficulties, others
        )

    def press(self, key: str) -> None:
        if step := {"left": -1, "right": 1}.get(key):
            self.act(f"stage {self._stages.chosen + step}")
        else:
            super().press(key)

    def _play_song(self, step: Play | Open) -> None:
        if isinstance(step, Play):
            step.session.autosaves = False
            play(self.tab, step.session, lambda ended: None)
