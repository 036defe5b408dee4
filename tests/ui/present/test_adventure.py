import pytest
from msgspec import json

from fission.files.folders import CONTENT
from fission.modes.adventure.descriptor import AdventureSetup
from fission.session.session import Session
from fission.ui.present.adventure.presenter import AdventurePresenter, AdventureScreen, Fact
from fission.ui.text.narration import NARRATOR

STAGED = str(CONTENT / "templates" / "adventure")


def presenting(folder, *lines):
    (session := Session.new(AdventureSetup.choose(0, folder))).begin(NARRATOR)
    presenter = AdventurePresenter(session, session.do)
    for line in lines:
        assert presenter.say(line).accepted
    return presenter


@pytest.mark.parametrize("start", [(STAGED,), (STAGED, "1", "0", "0"), (None, "look lid")])
def test_the_view_is_json_and_each_offer_is_accepted(start):
    view = presenting(*start).view()
    assert json.decode(json.encode(view), type=AdventureScreen) == view
    actions = [each.action for group in view.offers for each in group.options]
    assert len(actions) >= 2
    for action in [*actions, *filter(None, (group.look for group in view.offers))]:
        assert presenting(*start).act(action).accepted, action


def test_only_what_is_on_offer_is_done_and_the_offers_follow_the_game():
    presenter = presenting(STAGED, "1", "0", "0")
    assert presenter.act("take key") is None
    presenter.act("look pot")
    presenter.act("take key")
    assert Fact("carried", "Key", "left") in presenter.view().facts
