"""What each verb does where no rule says otherwise."""

from fission.adventure.common.verbs import idle_reason
from fission.adventure.common.world import PLAYER
from fission.adventure.standard.actions import carrying, going, looking, opening, talking
from fission.adventure.standard.rules import Action
from fission.adventure.standard.turn import Carrier, Turn

ACTIONS: dict[str, Carrier] = {
    "take": carrying.take,
    "drop": carrying.drop,
    "put": carrying.put,
    "insert": carrying.put,
    "empty": carrying.empty,
    "throw": carrying.throw,
    "wear": carrying.wear,
    "take off": carrying.take_off,
    "eat": carrying.consume,
    "drink": carrying.consume,
    "go": going.go,
    "enter": going.enter,
    "exit": going.exit_,
    "climb": going.climb,
    "stand": going.stand,
    "look": looking.look,
    "peer": looking.peer,
    "examine": looking.examine,
    "read": looking.read,
    "search": looking.search,
    "grope": looking.grope,
    "count": looking.count,
    "open": opening.open_,
    "close": opening.close,
    "lock": opening.turn_key,
    "unlock": opening.turn_key,
    "switch on": opening.switch,
    "switch off": opening.switch,
    "switch": opening.switch,
    "burn": opening.burn,
    "use": opening.use,
    "talk": talking.talk,
    "ask": talking.ask,
    "tell": talking.ask,
    "ask for": talking.ask,
    "say": talking.say,
    "wonder": talking.wonder,
    "show": talking.show,
    "give": talking.give,
    "order": talking.order,
}


def carry_out(turn: Turn, action: Action) -> str | Action:
    """The `Carrier` of every verb. A verb that has no action of its own only gets a reply."""
    verb, noun = action.verb, action.noun
    if verb in ACTIONS:
        return ACTIONS[verb](turn, action)
    if verb not in ("smell", "listen", "wave"):
        turn.reach(noun)
    if verb == "wave" and noun not in ("", PLAYER) and not turn.is_portable(noun):
        return "wave person"
    return idle_reason(verb, bool(noun), noun == PLAYER, bool(noun) and turn.has(noun, "person"))
