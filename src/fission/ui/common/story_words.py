"""A story's events, in words."""

from collections.abc import Callable, Mapping

from msgspec.structs import replace

from fission.story.game import Story, StoryView
from fission.ui.common.i18n import N_, _, authored
from fission.ui.common.keys import ACTIONS
from fission.ui.common.manual import Chapter


def _line(speaker: str, text: str) -> str:
    text = authored(text)
    return _("{speaker}: {text}").format(speaker=authored(speaker), text=text) if speaker else text


def _scene_gone(scene: str, restart: str) -> str:
    if restart:
        return _("The scene {scene} is no longer in the story, which restarts from {restart}.").format(
            scene=scene, restart=restart
        )
    return _("The scene {scene} is no longer in the story, which restarts from the top.").format(scene=scene)


def _scene_changed(scene: str, restart: str) -> str:
    if scene:
        return _("The saved line is no longer in the scene {scene}, which starts again.").format(scene=scene)
    return _("The saved line is no longer in the story, which starts again.")


WORDS: dict[str, str | Callable[..., str]] = {
    "line": _line,
    "middle": lambda text: authored(text).strip(),
    "chose": lambda text: f"> {authored(text)}",
    "sound": N_("(Sound: {action} {name})"),
    "passed_over": N_("(In a journey, this is where `{cue}` happens.)"),
    "scene_gone": _scene_gone,
    "scene_changed": _scene_changed,
    "no_step_back": N_("There is no stepping back from here."),
    "must_choose": N_("Choose a number from 1 to {count}."),
    "nothing_to_choose": N_("There is nothing to choose just now."),
}


def chapters(keys: Mapping[str, str]) -> list[Chapter]:
    """For a story that plays by itself. `keys` names the key for each action."""
    table = [
        ("Enter", _("Complete the line, then go on")),
        ("1-9", _("Make a choice")),
        (_("Left"), _("Step back")),
        ("Tab", _("Skip to the next choice")),
        *(
            (keys[action], _(ACTIONS[action][1]))
            for action in ("auto", "history", "save", "settings", "quit")
        ),
    ]
    return [Chapter(_("Reading a story"), [], table)]


def journal_of(story: Story) -> list[tuple[str, list[str]]]:
    """Its headings, each with its lines."""
    choices = [f"- {authored(choice)}" for choice in story.state.choices]
    return [
        (_("Your aim:"), [authored(story.state.aim) or _("nothing")]),
        (_("Your choices:"), choices or [_("nothing")]),
    ]


def translated(view: StoryView, say: Callable[[str], str] = authored) -> StoryView:
    return replace(
        view,
        speaker=view.speaker and say(view.speaker),
        text=say(view.text),
        choices=list(map(say, view.choices)),
        heading=say(view.heading),
    )
