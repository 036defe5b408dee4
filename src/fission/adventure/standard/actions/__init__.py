"""What each verb does where no rule says otherwise."""

from fission.adventure.standard.actions import carrying, going, looking, opening, talking
from fission.adventure.standard.actions.common import Cannot, Carrier, answer, is_complete

__all__ = ["ACTIONS", "Cannot", "answer", "is_complete"]

ACTIONS: dict[str, Carrier] = {
    verb: carrier
    for each in (carrying, going, looking, opening, talking)
    for verb, carrier in each.ACTIONS.items()
}
