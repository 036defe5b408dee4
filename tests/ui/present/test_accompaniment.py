import re

import pytest

from fission.core.events import event
from fission.core.modes import Mode
from fission.dungeon.battle import Clashed
from fission.files.folders import EFFECTS, PACKAGE, THEMES
from fission.modes.registry import descriptor
from fission.session.session import Session
from fission.ui.audio.volumes import Volumes
from fission.ui.present.accompaniment.effects import SOUNDS, effects_of
from fission.ui.present.accompaniment.presenter import Accompaniment
from fission.wasteland.events import Gained, PartedWith
from tests.support.fights import session_in
from tests.support.road import road_setup
from tests.support.screens import Screen


class Listener:
    """A terminal whose speaker notes what it is told."""

    def __init__(self, **settings):
        self.screen, self.orders, self.sounds = Screen(**settings), [], []
        self.settings = self.screen.shell.settings.values
        self.screen.shell.music = Accompaniment(self.settings, lambda volumes: self)

    def set_volume(self, volumes):
        self.volumes = volumes

    def play(self, order, clips):
        assert all(path.is_file() for path, _part in clips if path)
        if order.channel.startswith("theme"):
            self.orders.append(order)
        else:
            self.sounds += order.sounds
        return []

    @property
    def themes(self):
        return [name for order in self.orders for name in order.sounds]

    @property
    def playing(self):
        return [
            name for names in {each.channel: each.sounds for each in self.orders}.values() for name in names
        ]

    def start(self, session):
        self.screen.play(session)
        return self.hear()

    def road(self, body, cards=""):
        return self.start(Session.new(road_setup(body, cards)))

    def hear(self):
        self.screen.shell.accompany()
        return self

    def press(self, *keys):
        for key in keys:
            self.screen.press(key)
            self.hear()
        return self

    def do(self, *commands):
        for command in commands:
            self.screen.session.do(command)
            self.hear()
        return self


ROAD = 'route ruins 30 km "Far."\nreach ruins day\n"There."'


def test_the_title_has_its_theme_under_its_menus_and_one_theme_fades_into_the_next():
    listener = Listener()
    listener.screen.title()
    listener.hear().press("?", "escape").road('$ chapter = 4\n"One."\n$ chapter = 5\n"Two."').press("enter")
    assert (listener.themes, listener.playing) == (["title", "chapter-4", "chapter-5"], ["chapter-5"])
    assert all(order.fade_in if order.sounds else order.fade_out for order in listener.orders)


def test_a_script_without_chapters_has_its_regions_theme_and_a_camp_has_its_own():
    listener = Listener().road(ROAD).do("camp")
    assert listener.themes == ["chapter-2", "camp"]


@pytest.mark.parametrize(("fight", "theme"), [("1", "fight"), ("foreman", "boss")])
def test_a_fight_has_a_theme_and_an_alarm(fight, theme):
    listener = Listener().road(f'"Look out."\nbattle {fight}\n"After."').press("enter")
    assert (listener.playing, listener.sounds) == ([theme], ["alarm"])


@pytest.mark.parametrize(("amy_lives", "theme"), [(True, "won"), (False, "lost")])
def test_an_ending_is_glad_only_with_amy(amy_lives, theme):
    listener = Listener().road('"The end."')
    listener.screen.state.amy.alive = amy_lives
    assert listener.press("enter").playing == [theme]


def test_death_has_the_sad_theme():
    listener = Listener().road(ROAD)
    listener.screen.state.player.hp, listener.screen.state.cause_of_death = 0, "hunger"
    assert listener.hear().playing == ["lost"]


@pytest.mark.parametrize(
    ("statement", "in_scenes"), [('play music "mine.ogg"', []), ('play sound "door.ogg"', ["chapter-2"])]
)
def test_the_scenes_of_a_script_with_music_are_its_own(statement, in_scenes):
    listener = Listener().road(f'"Before."\n{statement}\n"During."\n{ROAD}')
    assert listener.press("enter").themes == in_scenes
    assert listener.press("enter").playing == ["chapter-2"]


@pytest.mark.parametrize(
    ("mode", "sounds"),
    [(Mode.STORY, []), (Mode.ADVENTURE, []), (Mode.SIEGE, []), (Mode.DUNGEON, ["refusal"])],
)
def test_other_games_have_no_theme_and_a_story_has_nothing_of_ours(mode, sounds):
    listener = Listener()
    listener.screen.title()
    listener.hear().start(Session.new(descriptor(mode).example(1))).do("xyzzy 99")
    assert (listener.themes, listener.playing, listener.sounds) == (["title"], [], sounds)


def test_a_rounds_sounds_come_with_its_beats():
    listener = Listener(animations=True).start(session_in("@ S"))
    top, heard = listener.screen.shell.top, []
    listener.press("r")
    while beat := top._panel.beat:
        heard.append((any(cell.loss for cell in beat.picture.cells), listener.sounds[:]))
        listener.sounds.clear()
        top.tick()
        listener.hear()
    assert heard[0] == (False, [])
    assert [each for each in heard if any(each)] == [(True, ["hurt"])]


def test_the_fights_theme_lasts_until_its_last_blow_has_been_seen():
    session = session_in("@ S")
    session.journey.wasteland.state.fight.field.monsters[0].hp = 1
    listener = Listener(animations=True).start(session).press("k")
    assert (listener.playing, listener.sounds) == (["fight"], ["kill", "victory"])
    assert listener.press("x").playing == ["chapter-2"]


def test_steps_are_heard_sparingly_and_nothing_twice():
    listener = Listener().road(ROAD).do(*["east", "west"] * 4).hear().hear()
    assert listener.sounds == ["step"] * 2


def test_eating_healing_and_refusal_sound_different():
    listener = Listener().road(ROAD)
    listener.screen.state.player.bag = {"meat": 1, "bandage": 1}
    listener.screen.state.player.hp = 500
    assert listener.do("use meat", "use bandage", "use meat").sounds == ["eat", "heal", "refusal"]


@pytest.mark.parametrize(
    ("events", "sounds"),
    [
        ("walked found", ["find"]),
        ("hit hit shoved fell_in gained victory", ["shove", "fall", "victory"]),
    ],
)
def test_only_the_sounds_that_matter_most_are_kept(events, sounds):
    assert effects_of([event(each) for each in events.split()], None) == sounds


def test_a_trade_is_no_find():
    assert effects_of([PartedWith("meat", 1), Gained("bandage", 1)], None) == ["coins"]


def test_a_duel_sounds_as_it_went():
    turns = [Clashed("slime", "attack", "attack", dealt, taken, 0) for dealt, taken in [(2, 1), (0, 0)]]
    assert [effects_of([each], None) for each in turns] == [["blow", "hurt"], ["block"]]


def test_what_is_turned_off_is_not_played_and_comes_back_when_it_is_turned_up():
    listener = Listener(music_volume=0).road(ROAD).do("xyzzy")
    assert (listener.themes, listener.sounds) == ([], ["refusal"])
    listener.settings.music_volume, listener.settings.effects_volume = 50, 0
    listener.do("xyzzy")
    assert (listener.themes, listener.sounds, listener.volumes) == (
        ["chapter-2"],
        ["refusal"],
        Volumes(70, 50, 0),
    )


def test_every_sound_has_its_file_and_events_that_the_rules_tell():
    folders = ("wasteland", "campaign", "dungeon", "cave")
    code = "".join(path.read_text("utf-8") for each in folders for path in (PACKAGE / each).rglob("*.py"))
    assert {name for names in SOUNDS.values() for name in names} <= set(re.findall(r'"(\w+)"', code))
    assert {path.stem for path in EFFECTS.iterdir()} == {*SOUNDS, "refusal"}
    assert {f"chapter-{number}.mp3" for number in range(1, 6)} <= {path.name for path in THEMES.iterdir()}
