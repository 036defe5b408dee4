"""Finds an author's place again in a script that has just been edited."""

from fission.story.game import Story
from fission.story.script import Script
from fission.story.statements import Menu, Say

_LONGEST = 200_000


def retrace(story: Story, script: Script, start: str) -> Story:
    """Play the new script with the same choices, so that pictures and variables follow the edit too."""
    goal = _counterpart(story, script)
    if goal is not None and start in script.labels:
        again, choices = Story.start(script, label=start), list(story.state.choices)
        for _ in range(_LONGEST):
            offered = again.view().choices
            if again.index == goal and not choices:
                again.opening = again.recap()
                return again
            if again.outcome or (offered and (not choices or choices[0] not in offered)):
                break
            again.apply(f"choose {offered.index(choices.pop(0)) + 1}" if offered else "next")
    state = story.snapshot()
    if goal is not None:
        state["label"], state["line"] = script.locate(goal)
    again = Story.restore(script, state)
    if isinstance(line := script.statements[again.index], Say):
        again.state.said = line
    again.opening = again.opening or again.recap()
    return again


def _counterpart(story: Story, script: Script) -> int | None:
    """The same line, or else the one that now has its rank among the lines and menus of its scene."""
    label, line = story.script.locate(story.index)
    if (found := script.find(label, line)) is not None or label not in script.labels:
        return found
    old, new = (
        [at for at, _ in each.line_ids(label) if isinstance(each.statements[at], Say | Menu)]
        for each in (story.script, script)
    )
    return new[min(old.index(story.index), len(new) - 1)] if new and story.index in old else None
