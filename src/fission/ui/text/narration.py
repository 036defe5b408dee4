"""Puts any event into words."""

from functools import cache

from fission.core.events import Event
from fission.core.game import Game
from fission.core.modes import Mode, ModeTable
from fission.core.text import printable
from fission.session.messages import Narrator
from fission.ui.text.dress import use_dress
from fission.ui.text.i18n import N_, _, authored, explain, use_content
from fission.ui.text.names import ARGUMENTS, use_item_names
from fission.ui.text.wording import Closing, Told, Tone, Wording, Words

WORDINGS = ModeTable[Wording](
    "fission.ui.text",
    {
        Mode.WASTELAND: "wasteland_words:WORDING",
        Mode.STORY: "story_words:WORDING",
        Mode.DUNGEON: "dungeon_words:WORDING",
        Mode.ADVENTURE: "adventure_words:WORDING",
        Mode.SIEGE: "siege_words:WORDING",
        Mode.CAVE: "cave_words:WORDING",
    },
)
_EVENTS: dict[str, Words | Told] = {
    "unknown_command": N_("That is not a command here."),
    "game_over": N_("The game is over."),
    "no_retry": N_("There is no retry under these rules. Load a save instead."),
    "retry_counted": Told(
        N_("You have died on this journey since this save, and that counts as a retry."),
        Tone.WARNING,
        apart=True,
    ),
    "saved": Told(N_("Saved as {name}."), Tone.GOOD),
    "save_moved": Told(N_("Another game's save had that name, and is kept as {name}."), Tone.GOOD),
    "transcribed": Told(N_("The transcript is in {path}."), Tone.GOOD),
    "own_copy": Told(
        N_("The story has been edited since this game began. The game goes on in its own copy, as it was."),
        Tone.WARNING,
    ),
    "loaded": N_("Loaded {name}."),
    "bad_save_name": N_("A save's name is up to {longest} letters, digits, spaces and hyphens."),
    "reserved_save_name": N_("The name {name} is reserved. Choose another."),
    "command_too_long": N_("That line is past the limit of {longest} characters, so none of it was done."),
    "quit": Told(N_("Goodbye."), Tone.ROUTINE),
    "tip": Told(N_("Tip: {text}"), Tone.ADVICE, apart=True),
    "trouble": Told(lambda text: text, Tone.DANGER, apart=True),
}


_UNKNOWN = Told("")


@cache
def all_told() -> dict[str, Told]:
    tables = [_EVENTS, *(wording.events for wording in WORDINGS.values())]
    return {
        name: each if isinstance(each, Told) else Told(each)
        for table in tables
        for name, each in table.items()
    }


def manner_of(message_id: str) -> Told:
    """How a message is shown. The log of a save may hold one that is no longer sent."""
    return all_told().get(message_id, _UNKNOWN)


def narrate(happened: Event) -> str:
    words = all_told()[happened.type].words
    if callable(words):
        return printable(words(**happened.args).replace("\n", " "))
    args = {key: ARGUMENTS[key](value) if key in ARGUMENTS else value for key, value in happened.args.items()}
    return printable(_(words).format(**args))


def closing_of(game: Game) -> Closing:
    return WORDINGS[game.MODE].closing(game)


def _logged(happened: Event) -> str | None:
    return None if manner_of(happened.type).tone in (Tone.ROUTINE, Tone.CHATTER) else narrate(happened)


NARRATOR = Narrator(use_content, use_item_names, _logged, authored, explain, use_dress)
