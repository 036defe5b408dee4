"""Puts any event into words."""

from collections.abc import Callable

from fission.core.game import Event
from fission.core.text import printable
from fission.ui.common import (
    adventure_words,
    cave_words,
    dungeon_words,
    siege_words,
    story_words,
    wasteland_words,
)
from fission.ui.common.i18n import N_, _

WORDS: dict[str, str | Callable[..., str]] = {
    **wasteland_words.WORDS,
    **story_words.WORDS,
    **dungeon_words.WORDS,
    **siege_words.WORDS,
    **cave_words.WORDS,
    **adventure_words.WORDS,
    "unknown_command": N_("That is not a command here."),
    "game_over": N_("The game is over."),
    "no_retry": N_("There is no retry under these rules. Load a save instead."),
    "saved": N_("Saved as {name}."),
    "loaded": N_("Loaded {name}."),
    "bad_save_name": N_("A save's name is up to {longest} letters, digits, spaces and hyphens."),
    "reserved_save_name": N_("The name {name} is reserved. Choose another."),
    "quit": N_("Goodbye."),
    "tip": N_("Tip: {text}"),
    "trouble": lambda text: text,
}
#: Too routine for a log that sits beside a picture of the same thing.
ROUTINE = frozenset({"walked", "stepped", "prowled", "sound", "quit", *siege_words.ROUTINE})


def narrate(happened: Event) -> str:
    words = WORDS[happened.type]
    if callable(words):
        return printable(words(**happened.args).replace("\n", " "))
    naming = wasteland_words.ARGUMENTS
    args = {key: naming[key](value) if key in naming else value for key, value in happened.args.items()}
    return printable(_(words).format(**args))
