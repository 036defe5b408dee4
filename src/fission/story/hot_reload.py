"""Finds an author's place again in a script that has just been edited."""

from copy import deepcopy

from fission.story.game import Story, StoryState, spoken
from fission.story.script import Script
from fission.story.statements import Ask, Menu, Say

_LONGEST = 200_000


def hot_reload(story: Story, script: Script, start: str) -> Story:
    """The same place in the edited script. From an ending it is the last line, since more may now follow."""
    if story.outcome and story.can_step_back:
        story = deepcopy(story, {id(story.script): story.script})
        story.step_back()
    goal = _counterpart(story, script)
    again = _replayed(script, start, story.state, goal)
    if again:
        again.opening = []
    else:
        state = story.snapshot()
        if goal is not None:
            state["label"], state["line"] = script.locate(goal)
        again = Story.restore(script, state)
    if not again.opening and again.state.said:
        again.opening = [spoken(again.state.said)]
    return again


def _replayed(script: Script, start: str, played: StoryState, goal: int | None) -> Story | None:
    """Play up to the goal with the same choices, so that pictures and variables follow the edit too."""
    if goal is None or start not in script.labels:
        return None
    story = Story.start(script, label=start, seed=played.seed, remembered=played.persistent())
    choices, answers, calls = played.choices, iter(played.answers), [each.line for each in played.calls]
    for _ in range(_LONGEST):
        offered, made = story.view().choices, len(story.state.choices)
        if (
            story.index == goal
            and made == len(choices)
            and calls == [each.line for each in story.state.calls]
        ):
            return story
        if story.outcome or (offered and (made == len(choices) or choices[made] not in offered)):
            break
        if story.view().asking is not None:
            story.apply(f"answer {next(answers, '')}")
            continue
        story.apply(f"choose {offered.index(choices[made]) + 1}" if offered else "next")
    return None


def _counterpart(story: Story, script: Script) -> int | None:
    """The same line, or else the one that now has its rank among the lines and menus of its scene."""
    label, line = story.script.locate(story.index)
    if (found := script.find(label, line)) is not None or label not in script.labels:
        return found
    old, new = (
        [at for at in each.line_ids(label) if isinstance(each.statements[at], Say | Menu | Ask)]
        for each in (story.script, script)
    )
    return new[min(old.index(story.index), len(new) - 1)] if new and story.index in old else None
