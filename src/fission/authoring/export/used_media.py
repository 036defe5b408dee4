"""Works out which of its pictures and sounds a story can show or play."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from fission.authoring.export.used_pictures import files_of, names_in
from fission.authoring.export.used_theme import theme_looks
from fission.story import flow
from fission.story.displayables import Computed, Named, parts_of
from fission.story.script import Script
from fission.story.sounds import parted
from fission.story.stage import Depict, Pose
from fission.story.statements import NamedSound, Show, Sound, Sounding, Speech, Statement
from fission.story.survey import assignments
from fission.story.wardrobe import SIDE


def played(script: Script) -> list[Statement]:
    """The statements of a `.rpy` story that play can reach, and those in its functions."""
    inner = (each for statements in script.inner.values() for _, each in statements)
    return [*(script.statements[index] for index in flow.reached(script)), *inner]


def sounds_played(script: Script, statements: Iterable[Statement]) -> set[str]:
    """The keys in `Script.sounds` of all that these statements can play."""
    names = set()
    for statement in (*statements, *script.book.sounds.values()):
        match statement:
            case Sound("play" | "loop", name):
                names.add(name)
            case Sounding(files=files):
                for each in files:
                    if isinstance(each, str):
                        names.add(parted(each)[0])
                    elif isinstance(each, NamedSound) and script.sounds[each.name].path:
                        names.add(each.name)
                    else:
                        names.update(script.computed_sounds)
    return names & script.sounds.keys()


def pictures_shown(script: Script, statements: Collection[Statement], code: Collection[str]) -> set[str]:
    """The paths of all that these statements can show, in whatever order they run. `code` has the scripts."""
    names = {each.image for each in statements if isinstance(each, Show) and each.at}
    paths = {script.images[name].path for name in names & script.images.keys()}
    return paths | files_of(script, images_shown(script, statements, code))


def images_shown(script: Script, statements: Collection[Statement], code: Collection[str]) -> set[str]:
    """The images and files of a `.rpy` story that these statements can show."""
    looks, poses = list(script.loose_looks), defaultdict[str, set[tuple[str, ...]]](set)
    for each in statements:
        if isinstance(each, Depict) and each.name and not each.hides:
            looks.append(Named(each.name, fills=True) if isinstance(each.name, str) else Computed(each.name))
        elif isinstance(each, Pose) and each.image:
            poses[each.tag].add(each.image)
        if isinstance(each, Pose):
            looks += parts_of(script.motions.get(each.motion, ()))
    looks += theme_looks(script)
    changes = _poses_in_speech(script, statements)
    for tag, first in poses.items():
        looks += map(Named, _images_of_tag(script, first, first | changes[tag]))
    speakers = {each.image for each in script.characters.values()}
    looks += (
        Named(name) for name in script.wardrobe.names.get(SIDE, ()) if speakers & set(name.split()[1:2])
    )
    return names_in(script, looks, code)


def _images_of_tag(script: Script, first: set[tuple[str, ...]], later: set[tuple[str, ...]]) -> set[str]:
    """A pose keeps attributes of the image that it replaces, so every pose is tried after every image."""
    found: set[str] = set()
    waiting = [""]
    while waiting:
        shown = waiting.pop()
        poses = later if shown else first
        fresh = {_bare(script, pose, shown) for pose in poses} - found
        found |= fresh
        waiting += fresh
    return found


def _bare(script: Script, pose: tuple[str, ...], shown: str) -> str:
    """The image that a pose leads to, or the layered image that it dresses."""
    image = script.wardrobe.image_for(pose, shown) or " ".join(pose)
    return (
        image
        if image in script.images or image in script.looks
        else script.wardrobe.layered_in(image) or image
    )


def _poses_in_speech(script: Script, statements: Iterable[Statement]) -> dict[str, set[tuple[str, ...]]]:
    """For each tag, the poses that lines such as `e happy "Hello"` ask for. A variable may be any speaker."""
    variables = {name for _line, name in assignments(script)}
    poses = defaultdict(set)
    for line in statements:
        if isinstance(line, Speech) and (line.pose or line.passing):
            fixed = None if line.who in variables else script.characters.get(line.who)
            for speaker in [fixed] if fixed else script.characters.values():
                for attributes in filter(None, (line.pose, line.passing)):
                    poses[speaker.image].add((speaker.image, *attributes))
    return poses
