"""What a key means on the map, in the bag and at a stop, as an action of their presenters."""

from fission.ui.controls.actions import WAYS, Action, Digit, Input
from fission.ui.present.presenter import Option
from fission.ui.present.wasteland.bag import BagScreen, BagView
from fission.ui.present.wasteland.view import Stop

_SAME_NAME = "rest recover scan navigator enter attack escape travel camp swap bag feed"
MAP_ACTIONS = WAYS | {Action(name): name for name in _SAME_NAME.split()} | {Action.SKIP: "next route"}
_STEPS: dict[Input, int] = {Action.NORTH: -1, Action.WEST: -1, Action.SOUTH: 1, Action.EAST: 1}
_VERBS = {"use": Action.CONFIRM, "feed": Action.FEED, "take": Action.DROP, "drop": Action.DROP}


def bag_keys(view: BagView) -> dict[Action, Option]:
    """What each key does to the selected item. Enter has the first use, which may be to feed Amy."""
    return {Action.CONFIRM if view.for_amy else _VERBS[each.action.split()[0]]: each for each in view.options}


def bag_action(screen: BagScreen, key: Input) -> str:
    """Any key answers a question with no."""
    if screen.question or not (view := screen.open):
        return "cancel"
    if isinstance(key, Digit):
        return f"key {key.number}" if any(each.key for each in view.items) else ""
    if key in _STEPS and view.items:
        return f"select {(view.selected + _STEPS[key]) % len(view.items)}"
    if isinstance(key, Action) and (
        option := bag_keys(view).get(Action.DROP if key is Action.DELETE else key)
    ):
        return option.action
    return "close" if key in (Action.BACK, Action.BAG, Action.QUIT) else ""


def stop_action(stop: Stop, key: Input) -> str:
    if key is Action.CONFIRM:
        return stop.options[stop.selected].action
    return "close" if key in (Action.BACK, Action.CAMP, Action.QUIT) else ""
