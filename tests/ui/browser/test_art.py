"""Every built-in thing has its picture, every picture has its thing, and the files stay plain."""

import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

from fission.core.editions import FIRST_EDITION
from fission.modes.wasteland.rulesets import DEFAULT, built_in_items, built_in_rules, load_rules
from fission.ui import browser
from fission.wasteland.tiles import PLACES

ART = Path(browser.__file__).with_name("static") / "art"
FAMILIES = ["figures", "monsters", "ground", "items", "notes", "places"]
SIGNS_OF_THE_MAP = ["monster", "searched", "target", "maze", "camp", "fire", "rest"]
SHAPES = {"svg", "g", "path", "rect", "circle", "ellipse", "linearGradient", "radialGradient", "stop"}


def drawn(family):
    return {path.name.removesuffix(".svg") for path in (ART / family).iterdir()}


def things(family):
    rules = load_rules()
    tactics = rules.tactics
    return {
        "figures": {"you", "amy", "tarry", *tactics.allies},
        "monsters": {*tactics.monsters, *built_in_rules(DEFAULT, FIRST_EDITION).monsters},
        "ground": {"goal", *tactics.ground},
        "items": {*built_in_items(), *tactics.modifications},
        "notes": set(rules.notes),
        "places": {*PLACES, *rules.detours.places, *SIGNS_OF_THE_MAP},
    }[family]


@pytest.mark.parametrize("family", FAMILIES)
def test_a_family_has_one_picture_for_each_thing_and_one_for_any_other(family):
    assert drawn(family) == things(family) | {"other"}


def test_each_condition_has_an_icon():
    assert {"other", *load_rules().tactics.conditions} <= drawn("icons")


@pytest.mark.parametrize(
    ("family", "side", "most_bytes"), [("icons", 24, 1000), *((family, 64, 4000) for family in FAMILIES)]
)
def test_pictures_are_small_squares_of_plain_shapes(family, side, most_bytes):
    for path in (ART / family).iterdir():
        text = path.read_text(encoding="utf-8")
        svg = ElementTree.fromstring(text)
        size = [svg.get(name) for name in ("viewBox", "width", "height")]
        assert size == [f"0 0 {side} {side}", str(side), str(side)], path
        assert {each.tag.removeprefix("{http://www.w3.org/2000/svg}") for each in svg.iter()} <= SHAPES, path
        assert not re.search(r"href|url\((?!#)|\son\w+=", text), path
        assert len(text) <= most_bytes, path


@pytest.mark.parametrize("name", ["wide", "tall"])
def test_the_backdrop_of_the_title_is_light_enough_to_come_first(name):
    assert (ART / "title" / f"{name}.svg").stat().st_size < 12_000
