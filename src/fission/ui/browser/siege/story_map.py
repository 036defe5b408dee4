"""The story map, from which a stage is played between its scenes."""

from functools import partial
from typing import get_args

from msgspec import Struct

from fission.modes.siege.stages import Difficulty
from fission.session.session import Session
from fission.siege.state import Half
from fission.ui.browser.pages.menu import follow
from fission.ui.browser.pages.playing import play
from fission.ui.browser.pages.scores import ScoresPage
from fission.ui.browser.siege.cards import how_to
from fission.ui.browser.siege.settings import open_settings
from fission.ui.browser.siege.songs import open_song
from fission.ui.browser.tab import Page, Tab
from fission.ui.present.menus.menu import MenuItem, Open, Play, Upload
from fission.ui.present.presenter import Option
from fission.ui.present.siege.stages import PICTURE, PLACES, Stages, scene
from fission.ui.text.i18n import _
from fission.ui.text.names import capital
from fission.ui.text.siege_words import name_of


class Stop(Option, frozen=True, kw_only=True):
    place: tuple[int, int]  # on the picture
    won: bool


class StoryMapView(Struct, frozen=True):
    title: str
    about: str
    picture: str
    stops: list[Stop]
    roles: list[Option]
    difficulties: list[Option]
    chosen: list[str]  # an action of each of those three
    play: Option
    options: list[Option]


class StoryMapPage(Page):
    KIND = "siege_map"

    def __init__(self, tab: Tab) -> None:
        super().__init__(tab)
        self._stages = Stages(None, "easy", ["defence"])

    def reveal(self) -> None:
        self._stages.refresh()

    def view(self) -> StoryMapView:
        stages, roles = self._stages, how_to(self.tab)
        stops = [
            Stop(
                f"stage {number}",
                name_of(title),
                refusal=_("Locked") if number > stages.last_open else "",
                place=place,
                won=number in stages.won,
            )
            for number, (title, place) in enumerate(zip(stages.titles, PLACES, strict=True), 1)
        ]
        names = {"defence": _("Keep time"), "rhythm": _("Build"), "none": _("Two players")}
        half = "".join(stages.computer) or "none"
        return StoryMapView(
            _("The Siege of Highwater"),
            roles.get(half, ""),
            self.tab.url_of(PICTURE),
            stops,
            [Option(f"computer {each}", name) for each, name in names.items() if each in roles],
            [Option(each, capital(name_of(each))) for each in get_args(Difficulty)],
            [f"stage {stages.chosen}", f"computer {half}", stages.difficulty],
            Option("play", _("Play {stage}").format(stage=stops[stages.chosen - 1].label)),
            [Option(action, item.label, item.about) for action, item in self._items().items()],
        )

    def _items(self) -> dict[str, MenuItem]:
        tab, stages, items = self.tab, self._stages, {}
        if not stages.is_new:
            items["story"] = MenuItem(capital(_("with the story")), partial(self._play, told=True))
        if tab.transfers:
            about = _("An osu!mania or Quaver file with four keys, up to 64 MiB. It stays on this device.")
            items["song"] = MenuItem(
                _("Your own song"), lambda: Upload(partial(open_song, stages.computer)), about=about
            )
        return items | {
            "boards": MenuItem(_("Scoreboards"), lambda: tab.push(ScoresPage(tab, wanted=stages.board))),
            "settings": MenuItem(_("Settings"), partial(open_settings, tab)),
        }

    def act(self, action: str) -> None:
        stages = self._stages
        halves: dict[str, list[Half]] = {"rhythm": ["rhythm"], "defence": ["defence"], "none": []}
        match action.split():
            case ["stage", "1" | "2" | "3" as number]:
                stages.choose(int(number))
            case ["computer", half] if half in halves:
                stages.computer = halves[half]
            case ["easy" | "hard"]:
                stages.difficulty = "easy" if action == "easy" else "hard"
            case ["play"]:
                self._play(told=stages.is_new)
            case _ if item := self._items().get(action):
                follow(self.tab, item.run(), self._play_song)
            case _:
                super().act(action)

    def press(self, key: str) -> None:
        if step := {"left": -1, "right": 1}.get(key):
            self._stages.choose(self._stages.chosen + step)
        else:
            super().press(key)

    def _play(self, *, told: bool) -> None:
        number, stage = self._stages.chosen, self._stages.start()

        def after(played: Session) -> None:
            if told and played.game.outcome and played.game.outcome.result == "won":
                play(self.tab, scene(f"after_{number}"), lambda ended: None)

        stage.autosaves = False
        if told:
            play(self.tab, scene(f"before_{number}"), lambda ended: play(self.tab, stage, after))
        else:
            play(self.tab, stage, after)

    def _play_song(self, step: Play | Open) -> None:
        if isinstance(step, Play):
            step.session.autosaves = False
            play(self.tab, step.session, lambda ended: None)
