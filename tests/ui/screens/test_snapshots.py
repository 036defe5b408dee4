"""The main screens, in both languages. To change one, run with UPDATE_SNAPSHOTS=1 and read the diff."""

import os
from pathlib import Path

import pytest

from fission.modes.adventure.descriptor import AdventureSetup
from fission.modes.cave.descriptor import CaveSetup
from fission.modes.dungeon.descriptor import DungeonSetup
from fission.modes.siege.setup import SiegeSetup
from fission.modes.wasteland.rulesets import rules_path
from fission.modes.wasteland.setup import journey_setup
from fission.session.session import Session
from fission.ui.text.i18n import use_language
from fission.wasteland.events import Ambush
from tests.support.screens import Screen


def screens(language):
    def playing(setup):
        return Screen(language=language).play(Session.new(setup))

    yield Screen().title().text
    journey = playing(journey_setup(1, str(rules_path("normal", 1))))
    yield from (
        journey.press(*keys)
        for keys in (["tab"], ["2", "tab", "1", "tab"], ["j"], ["escape", "v"], ["escape", "b"])
    )
    journey.press("escape")
    journey.state.scenes = 9
    journey.session.game.wasteland.battles.open(Ambush, 4)
    journey.shell.top.follow_game()
    yield journey.text
    journey.state.battle, journey.state.minutes = None, 22 * 60
    journey.shell.top.follow_game()
    yield journey.press("c", "tab", "1", "tab")
    dungeon = playing(DungeonSetup.choose(1))
    yield dungeon.text
    dungeon.session.game._step(2, (27, 9))
    yield dungeon.text
    yield playing(AdventureSetup.choose(0)).press(*("看盖子" if language == "zh" else "x lid"), "enter")
    yield playing(CaveSetup.choose(1)).press(*"spsssdd")
    yield playing(SiegeSetup.choose(1, 1, computer=["rhythm"])).press("2", "enter")


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_main_screens(language):
    use_language(language)
    text = "".join(
        "\n".join(map(str.rstrip, screen.split("\n"))) + "\n" + "=" * 80 + "\n"
        for screen in screens(language)
    )
    path = Path(__file__).parents[2] / "fixtures" / f"screens-{language}.txt"
    if os.environ.get("UPDATE_SNAPSHOTS"):
        path.write_text(text, encoding="utf-8")
    assert text == path.read_text(encoding="utf-8")
