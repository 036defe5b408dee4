"""A story's events, in words."""

from msgspec.structs import replace

from fission.story.game import Story, StoryView
from fission.ui.text.i18n import N_, _, authored
from fission.ui.text.names import title_of
from fission.ui.text.tactics_words import named
from fission.ui.text.wording import Closing, Told, Tone, Wording, Words


def spoken_line(speaker: str, text: str) -> str:
    return _("{speaker}: {text}").format(speaker=speaker, text=text) if speaker else text


def status_of(texts: list[str]) -> str:
    """The texts of a story's screens, on one line."""
    return "[" + " | ".join(" ".join(each.split()) for each in texts) + "]"


def _scene_gone(scene: str, restart: str) -> str:
    if not restart:
        return _("The story has been edited here, and goes back to its start.")
    text = _("The story has been edited here, and goes back to where the scene {restart} began.")
    return text.format(restart=restart)


def _scene_changed(scene: str, restart: str) -> str:
    return _("The story has been edited here, so this scene starts again, with everything as it was then.")


_EVENTS: dict[str, Words | Told] = {
    "line": Told(
        lambda speaker, text: spoken_line(speaker and authored(speaker), authored(text)), apart=True
    ),
    "middle": Told(lambda text: authored(text).strip(), Tone.HEADING, apart=True, opens=True),
    "chose": Told(lambda text: f"> {authored(text)}", Tone.ADVICE, apart=True),
    "input": Told(lambda text: authored(text), Tone.ADVICE, apart=True),
    "answered": Told(lambda text: f"> {text}", Tone.ADVICE, apart=True),
    "notified": Told(lambda text: f"({authored(text)})", Tone.GOOD, apart=True),
    "shown": Told(lambda texts: status_of(list(map(authored, texts))), Tone.ROUTINE, apart=True),
    "stage_text": Told(lambda text: authored(text), Tone.HEADING, apart=True),
    "sound": Told(N_("(Sound: {action} {name})"), Tone.ROUTINE),
    "passed_over": Told(N_("(In a journey, this is where `{cue}` happens.)"), Tone.MINOR),
    "scene_gone": Told(_scene_gone, Tone.WARNING),
    "scene_changed": Told(_scene_changed, Tone.WARNING),
    "no_step_back": N_("There is no stepping back from here."),
    "must_choose": N_("Choose a number from 1 to {count}."),
    "must_wait": N_("The story is waiting for a timer. Type wait to let it run out."),
    "nothing_to_choose": N_("There is nothing to choose just now."),
}


def journal_of(story: Story) -> list[tuple[str, list[str]]]:
    """The journal's headings, each with its lines."""
    choices = [f"- {authored(choice)}" for choice in story.journal().choices]
    return [
        (_("Your aim:"), [authored(story.journal().aim) or _("nothing")]),
        (_("Your choices:"), choices or [_("nothing")]),
    ]


def _translated(view: StoryView) -> StoryView:
    return replace(
        view,
        speaker=view.speaker and authored(view.speaker),
        text=_(view.text) if view.offer else authored(view.text),
        choices=list(map(named if view.offer else authored, view.choices)),
        disabled=[(place, authored(text)) for place, text in view.disabled],
        shown=list(map(authored, view.shown)),
        heading=authored(view.heading),
        asking=view.asking and authored(view.asking),
    )


def story_closing(story: Story) -> Closing:
    ending = story.outcome and story.outcome.ending
    headline = _("Ending: {name}").format(name=title_of(authored(ending))) if ending else _("The end")
    return Closing(False, headline, choices=[authored(choice) for choice in story.journal().choices])


WORDING = Wording(N_("Story"), _EVENTS, story_closing, _translated)
