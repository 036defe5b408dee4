"""Guesses which pictures a story is about to show, for a front end that must fetch them."""

from collections.abc import Iterator
from itertools import islice

from fission.story.depiction import file_named
from fission.story.displayables import Named, image_key, parts_of
from fission.story.flow import onward
from fission.story.script import Asset, Script
from fission.story.stage import Pose
from fission.story.statements import Show, Speech, Statement

_STATEMENTS, _PICTURES = 30, 8


def coming(script: Script, index: int) -> list[Asset]:
    """The nearest first, whichever way the story goes from this statement."""
    found = (each for statement in _near(script, index) for each in _shown_by(script, statement))
    return list(dict.fromkeys(found))[:_PICTURES]


def _near(script: Script, index: int) -> Iterator[Statement]:
    places = [index]
    for at in islice(places, _STATEMENTS):  # which grows meanwhile
        if at < len(script.statements):
            yield script.statements[at]
            places += [to for to, _how in onward(script, at)[:_STATEMENTS] if to and to not in places]


def _shown_by(script: Script, statement: Statement) -> Iterator[Asset]:
    match statement:
        case Show(image, at) if at and image in script.images:
            yield script.images[image]
        case Pose(image) if image:
            yield from _files_of(script, image)
        case Speech(who=who, pose=pose) if pose and who in script.characters:
            yield from _files_of(script, (script.characters[who].image, *pose))


def _files_of(script: Script, words: tuple[str, ...]) -> Iterator[Asset]:
    name = image_key(" ".join(words))
    for part in parts_of(script.looks.get(name, Named(name))):
        if isinstance(part, Named) and (file := file_named(script, part.name)):
            yield script.images.get(image_key(part.name)) or Asset(file.path, 0)
