"""Works out which of its pictures and sounds a story can show or play."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from fission.story.script import Script
from fission.story.sounds import parted
from fission.story.stage import Pose, image_for
from fission.story.statements import NamedSound, Show, Sound, Sounding, Speech, Statement
from fission.story.survey import assignments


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


def images_shown(script: Script, statements: Collection[Statement]) -> set[str]:
    """The keys in `Script.images` of all that these statements can show, in whatever order they run."""
    names = {each.image for each in statements if isinstance(each, Show) and each.at}
    poses: dict[str, set[tuple[str, ...]]] = defaultdict(set)
    for each in statements:
        if isinstance(each, Pose):
            poses[each.tag].add(each.image)
    changes = _poses_in_speech(script, statements)
    for tag, first in poses.items():
        names |= _images_of_tag(script, first, first | changes[tag])
    return names & script.images.keys()


def _images_of_tag(script: Script, first: set[tuple[str, ...]], later: set[tuple[str, ...]]) -> set[str]:
    """A pose keeps attributes of the image that it replaces, so every pose is tried after every image."""
    found: set[str] = set()
    waiting = [""]
    while waiting:
        shown = waiting.pop()
        poses = later if shown else first
        fresh = {image_for(pose, shown, script.wardrobe) or " ".join(pose) for pose in poses} - found
        found |= fresh
        waiting += fresh
    return found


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
