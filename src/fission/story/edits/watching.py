"""Finds an author's place again in a script that has just been edited."""

from contextlib import suppress

from fission.core.problems import BadInput
from fission.core.values import Value
from fission.story.edits.following import follow_edit
from fission.story.events import SceneGone
from fission.story.game import Story, spoken, unplayed
from fission.story.python.packing import pack
from fission.story.script import TOP, Script

_LONGEST_REHEARSAL = 200_000


def hot_reload(story: Story, script: Script, start: str) -> Story:
    """The same place in the edited script. From an ending it is the last line, since more may now follow.

    The old script is of no use to its author, so where nothing is certain the story starts again.
    """
    if story.outcome and story.can_step_back:
        story = story.before_last_command()
    state, start = story.state, start if start in script.labels else TOP
    if not (again := follow_edit(story, script, state.persistent(), out_of_calls=True)):
        again = Story.start(script, label=start, seed=state.seed, remembered=state.persistent())
        again.opening.insert(0, SceneGone(story.script.label_of(story.index), start))
    elif not again.opening:
        _take_new_defaults(again, story.script)
        with suppress(BadInput):  # a mistake in lines that the reader has left behind
            _restage(again, start)
        again.opening = [spoken(again.state.said)] if again.state.said else []
    return again


def _alike(one: Value, other: Value) -> bool:
    return pack([one]) == pack([other])


def _take_new_defaults(story: Story, old: Script) -> None:
    """A variable that still has its first value follows an edit of its `default`."""
    variables = story.state.variables
    before, after = (unplayed(script, story.state.seed).variables for script in (old, story.script))
    for name in before.keys() & after.keys() - story.state.persistent().keys():
        if _alike(variables.get(name), before[name]):
            variables[name] = after[name]
    story.show_line_afresh()


def _restage(story: Story, start: str) -> None:
    """Take the pictures and sounds that the edited script would have here, since they decide nothing."""
    if not (rehearsal := _rehearsed(story, start)):
        return
    for field in (
        "said",
        "heading",
        "images",
        "loops",
        "sprites",
        "sprites_after",
        "channels",
        "faces",
        "side",
        "page",
    ):
        setattr(story.state, field, getattr(rehearsal.state, field))
    if _alike(rehearsal.state.variables, story.state.variables):
        story.take_history(rehearsal)
    else:
        story.show_line_afresh()


def _rehearsed(goal: Story, start: str) -> Story | None:
    """Another game, played to the same place with the same choices, if those still lead there."""
    played = goal.state
    story = Story.start(goal.script, label=start, seed=played.seed, remembered=played.persistent())
    choices, answers, calls = played.choices, iter(played.answers), [each.line for each in played.calls]
    for _ in range(_LONGEST_REHEARSAL):
        offered, made = story.view().choices, len(story.state.choices)
        within = [each.line for each in story.state.calls]
        if (story.index, made, within) == (goal.index, len(choices), calls):
            return story
        if story.outcome or (offered and (made == len(choices) or choices[made] not in offered)):
            break
        if story.view().asking is not None:
            story.apply(f"answer {next(answers, '')}")
        else:
            story.apply(f"choose {offered.index(choices[made]) + 1}" if offered else "next")
    return None
