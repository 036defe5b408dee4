"""The labels that Ren'Py plays of itself, and where a story is on its way from them to `start`."""

from fission.core.problems import message
from fission.core.text import OURS
from fission.story.state import StoryState

START, SPLASH, AFTER_LOAD, QUIT = "start", "splashscreen", "after_load", "quit"
#: The reader adds these. They lead to the splash screen, the main menu's labels and the game.
LAUNCH, MAIN_MENU, TITLE = "_start", "_main_menu", "_title"
#: What each action asks first.
QUESTIONS = {
    "MainMenu": message("Leave this game?").template + OURS,
    "Quit": message("Quit?").template + OURS,
}
YES, NO, SURE, CONTINUE = (
    each.template + OURS
    for each in (message("Yes"), message("No"), message("Are you sure?"), message("Continue"))
)


def in_splash(state: StoryState) -> bool:
    return bool(state.calls) and state.calls[0].label == LAUNCH


def in_main_menu(state: StoryState) -> bool:
    return bool(state.calls) and state.calls[0].label == MAIN_MENU


def begin_game(state: StoryState) -> None:
    """Once `start` is reached, the last `return` ends the story, even if one of those labels led here."""
    if state.calls and state.calls[0].label in (LAUNCH, MAIN_MENU) and not state.caller:
        state.calls = state.calls[1:]
