"""What each key means in a battle."""

from fission.ui.controls.actions import WAYS, Action, Input

#: The key that makes camp on the road calls an ally in a fight.
CALL = Action.CAMP
#: The presenter's action for each key.
ACTIONS: dict[Input, str] = WAYS | {
    Action.ATTACK: "attack",
    Action.SHOVE: "shove",
    Action.REST: "wait",
    CALL: "call",
    Action.UNDO: "undo",
    Action.SWAP: "swap",
    Action.ESCAPE: "escape",
    Action.SCAN: "look",
    Action.CONFIRM: "confirm",
    Action.BACK: "cancel",
    Action.SKIP: "next",
    Action.PAGE_DOWN: "next",
    Action.PAGE_UP: "previous",
}
