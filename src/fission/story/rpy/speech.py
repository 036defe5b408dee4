"""Reads a line of dialogue or narration."""

import re

from fission.story.rpy import looks
from fission.story.rpy.draft import Draft
from fission.story.rpy.lines import STRING, paragraphs, unquoted
from fission.story.statements import Speech

_ARGUMENTS = rf"\((?:{STRING}|[^()]|\([^()]*+\))*+\)"
_SAY = re.compile(
    rf"(?:(?P<who>[^\W\d][\w.]*+)(?P<pose>[-\w\s@]*+)|(?P<name>{STRING})\s*+(?=[\"'`]))?(?P<what>{STRING})"
    rf"(?:\s*+(?:nointeract\b|id\s++\w++|{_ARGUMENTS}))*+(?:\s*+with\s++(?P<with>.+))?",
    re.DOTALL,
)
#: Speakers that Ren'Py has of itself.
_UNNAMED = ("narrator", "nvl_narrator", "nvl", "adv", "name_only")
_CENTRED = ("centered", "vcentered")


def is_speech(code: str) -> bool:
    return bool(_SAY.fullmatch(code))


def read_speech(draft: Draft, code: str) -> list[Speech] | None:
    """A line for each paragraph, or None if the code is not speech. Raises `Invalid`."""
    if not (said := _SAY.fullmatch(code)):
        return None
    who, characters = said["who"] or "", draft.script.characters
    name = draft.text(unquoted(said["name"])) if said["name"] else None
    middle = who in _CENTRED
    if not (who or name) or middle or (who in _UNNAMED and who not in characters):
        who = "narrator" if "narrator" in characters and not middle else ""
    if who and who != "extend":
        draft.speakers.setdefault(who, draft.line)
    pose, _, passing = (said["pose"] or "").casefold().partition("@")
    if said["with"]:
        draft.add(looks.read_transition(draft, said["with"]))
    poses = tuple(pose.split()), tuple(passing.split())
    return [Speech(name, draft.text(text), middle, who, *poses) for text in paragraphs(said["what"])]
