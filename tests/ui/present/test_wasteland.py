"""The presenters of the map, the bag, the stops, the chart and the Guide."""

import json

import pytest

from fission.core import codec
from fission.core.grid import Point
from fission.modes.story.scripts import ScriptSource
from fission.modes.wasteland.setup import JourneySetup
from fission.session.session import Session
from fission.ui.present.wasteland.chart import ChartPresenter
from fission.ui.present.wasteland.guide import guide_of
from fission.ui.present.wasteland.presenter import MapPresenter
from fission.wasteland.reviews import Review
from tests.support.builders import EMPTY, narrated, rules_with
from tests.support.road import FREE, road_setup

FORK = 'amy joins\nroute ruins 9 km "A pharmacy."\nroute desert 7 km "A boat."\nreach ruins\n"Way [way]."'


def on_the_road(body=FORK, **tables):
    session = narrated(Session.new(road_setup(body, **tables)))
    return session, MapPresenter(session)


def in_the_classic_land():
    source = ScriptSource("absent.txt", "Plot_Start:\namy joins\ngive meat 1\ntravel\n")
    session = narrated(Session.new(JourneySetup(1, source, rules_with(map=EMPTY))))
    return session, MapPresenter(session)


@pytest.mark.parametrize("start", [on_the_road, in_the_classic_land])
def test_each_offered_action_does_something_and_leaves_a_view_that_is_json(start):
    first = start()[1].view()
    for option in [*first.options, *first.steps, *first.routes[1:], first.target]:
        session, presenter = start()
        before = presenter.view(), list(session.log.turns)
        presenter.act(option.action)
        view = presenter.view()
        assert (view, list(session.log.turns)) != before, option
        sent = json.loads(codec.encode([view, presenter.window(view.status, 21, 9)]))
        assert (sent[0]["header"]["gauges"]["hp"]["label"], len(sent[1]["tiles"])) == ("HP", 9)


@pytest.mark.parametrize(
    "action", ["", "tick", "confirm", "aim 7", "tap x", "select x", "use anvil", "trade"]
)
def test_an_action_that_is_not_on_offer_does_nothing(action):
    session, presenter = on_the_road()
    before = presenter.view(), list(session.log.turns)
    presenter.act(action)
    assert (presenter.view(), list(session.log.turns)) == before


def test_a_walk_takes_a_step_a_tick_until_it_is_stopped():
    _session, presenter = on_the_road(**FREE)
    for action in ("aim 2", "travel", "tick"):
        presenter.act(action)
    view = presenter.view()
    assert (view.walked, [each.aimed for each in view.routes]) == (2, [False, True])
    presenter.act(view.options[0].action)
    presenter.act("tick")
    assert (presenter.walking, presenter.view().walked) == (False, 2)


@pytest.mark.parametrize(("answer", "left"), [(0, 1), (1, 2)])
def test_the_bag_asks_before_an_item_is_wasted(answer, left):
    _session, presenter = on_the_road()
    presenter.act("bag")
    presenter.act(presenter.view().bag.open.options[0].action)
    question = presenter.view().bag.question
    assert question.text == "Most of the tin would be wasted just now."
    presenter.act(question.options[answer].action)
    assert (presenter.view().bag.question, presenter.view().status.bag["tin"]) == (None, left)


def test_a_camp_says_why_an_offer_is_refused_and_carries_out_the_others():
    _session, presenter = on_the_road("give meat 1\n" + FORK)
    presenter.act("camp")
    stop = presenter.view().stop
    assert stop.options[-2].refusal == "It is too light to sleep. You can still rest."
    presenter.act(stop.options[stop.selected].action)
    presenter.act(stop.options[-1].action)
    assert (presenter.view().status.bag["smoked_meat"], presenter.view().stop) == (1, None)


def test_the_chart_scrolls_and_zooms():
    chart = ChartPresenter(on_the_road()[0].journey.wasteland, Point(60, 20))
    near = chart.view()
    chart.act("east")
    assert (codec.dump(near)["player"], chart.view().player) == ([30, 10], (20, 10))
    chart.act(near.options[0].action)
    assert chart.view().player == near.player
    assert chart.view().tiles != near.tiles


def test_the_guide_is_json():
    session = on_the_road()[0]
    session.journey.wasteland.state.road.guide = [Review("A barn", "Draughty.", 2)]
    sent = codec.dump(guide_of(session))
    assert sent["entries"] == [{"place": "A barn", "line": "Draughty.", "stars": 2}]
