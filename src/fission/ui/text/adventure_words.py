"""An adventure's events, in the game's own words where it has them, and otherwise in ours."""

from collections.abc import Callable

from fission.adventure.game import Adventure
from fission.adventure.phrases import phrase, spelt
from fission.ui.text.chapter import Chapter
from fission.ui.text.i18n import N_, _, authored
from fission.ui.text.names import capital, listed
from fission.ui.text.wording import Closing, Told, Tone, Wording, Words

#: The parser knows each of these in every language of the interface.
BUILT_IN = {
    N_("look"), N_("take"), N_("drop"), N_("use"), N_("attack"), N_("equip"), N_("go"), N_("inventory"),
    N_("hint"), N_("help"), N_("undo"), N_("skip"), N_("north"), N_("south"), N_("east"), N_("west"),
    N_("up"), N_("down"), N_("north-east"), N_("north-west"), N_("south-east"), N_("south-west"),
}  # fmt: skip


def word(written: str) -> str:
    """A name or verb in the player's language. A translation may list synonyms after `|`."""
    translated = authored(written)
    if translated != written:
        return translated.partition("|")[0]
    return _(written) if written in BUILT_IN else written


def command(verb: str, noun: str) -> str:
    return spelt((word(verb), word(noun))).strip()


def _of_thing(template: str) -> Callable[..., str]:
    return lambda **names: _(template).format(**{key: word(name) for key, name in names.items()})


def _either(template: str) -> Callable[..., str]:
    return lambda text: authored(text) or _(template)


def _moved(template: str) -> Callable[..., str]:
    return lambda thing, text: f"{word(thing)} {authored(text)}" if text else _of_thing(template)(thing=thing)


def _failed(template: str) -> Callable[..., str]:
    """The game's own complaint, then what the trouble was."""

    def tell(text: str, near: str = "", **names: str) -> str:
        suggestion = _("Did you mean {command}?").format(command=near) if near else ""
        return " ".join(filter(None, [authored(text), _of_thing(template)(**names), suggestion]))

    return tell


def _no_space(text: str, bag: str, floor: bool) -> str:
    if bag:
        return _("The {bag} is full.").format(bag=word(bag))
    return authored(text) or (
        _("There is no space for it here.") if floor else _("You cannot carry any more.")
    )


def _listed(thing: str, count: int, bag: str) -> str:
    return f"{'    ' if bag else ''}- {capital(word(thing))} ({count})"


def _hands(left: str, right: str) -> str:
    return _("Left hand: {left}. Right hand: {right}.").format(
        left=word(left) or _("empty"), right=word(right) or _("empty")
    )


def _fought(thing: str, weapon: str, text: str, more: str) -> str:
    if text:
        return (
            " ".join([authored(text), word(thing), *([authored(more), word(weapon)] if weapon else [])]) + "."
        )
    template = _("You strike the {thing} with the {weapon}.") if weapon else _("You strike the {thing}.")
    return template.format(thing=word(thing), weapon=word(weapon))


def _your_health(health: int, text: str) -> str:
    return f"{authored(text)} {health}%." if text else _("Your health is {health}%.").format(health=health)


def _its_health(thing: str, health: int, text: str, more: str) -> str:
    if text:
        return f"{authored(text)} {word(thing)} {authored(more)} {health}%."
    return _("The {thing} has {health}% left.").format(thing=word(thing), health=health)


def _defeated(thing: str, text: str, more: str) -> str:
    if text:
        return f"{authored(text)} {word(thing)} {authored(more)}".replace(" ,", ",").rstrip(" .") + "."
    return _("The {thing} is beaten.").format(thing=word(thing))


def _words(joined: str) -> str:
    return listed([word(each) for each in joined.split("|")])


def _exits(ways: str) -> str:
    return _("Exits: {ways}.").format(ways=_words(ways))


def _no_exit(ways: str) -> str:
    return _("You cannot go that way.") + (f" {_exits(ways)}" if ways else "")


def _no_effect(thing: str, verbs: str, text: str) -> str:
    told = _failed(N_("That verb does nothing to the {thing}."))(text, thing=thing)
    others = listed([command(verb, thing) for verb in verbs.split("|")])
    return f"{told} {_('Try: {command}').format(command=others)}" if verbs else told


def _guide() -> list[str]:
    return [
        _("Type a verb and a noun, as in: open door. A direction alone walks that way."),
        _("Also: look, x THING, i, take all, drop THING, put THING in BAG, empty BAG, use THING on THING."),
        _("Before a fight: equip THING left, or right. `it` is the last thing that you named."),
        _("Any time: hint, undo, again, help, save NAME, load NAME, quit."),
    ]


_EVENTS: dict[str, Words | Told] = {
    "told": lambda text: authored(text),
    "described": lambda text: authored(text),
    "typed": Told(lambda text: f"> {text}", Tone.HEADING, apart=True),
    "choose_a_type": N_("Choose who you are, by number."),
    "type_offered": Told(lambda number, name: f"{number} - {authored(name)}", apart=True),
    "spend_points": N_("Share {points} points among your attributes."),
    "asked": Told(lambda attribute: f"{authored(attribute)}:", Tone.HEADING),
    "give_a_number": N_("Type a number from {low} to {high}."),
    "imported": N_("You go on from the game's own save."),
    "exits": Told(_exits, Tone.MINOR),
    "lying_here": _of_thing(N_("The {thing} lies here.")),
    "nothing_special": _of_thing(N_("You see nothing special about the {thing}.")),
    "unable": N_("You cannot manage that yet."),
    "taken": _moved(N_("You take the {thing}.")),
    "dropped": _moved(N_("You drop the {thing}.")),
    "put_in": _of_thing(N_("You put the {thing} in the {bag}.")),
    "equipped": _either(N_("Done.")),
    "inside": _of_thing(N_("In the {bag}:")),
    "listed": Told(_listed, apart=True),
    "hands": _hands,
    "holds_nothing": lambda bag: (
        _("The {bag} holds nothing.").format(bag=word(bag)) if bag else _("You carry nothing.")
    ),
    "fought": _fought,
    "your_health": _your_health,
    "its_health": _its_health,
    "defeated": _defeated,
    "killed": Told(_either(N_("You are dead.")), Tone.DANGER),
    "both_survived": _either(N_("You are both still standing.")),
    "undone": N_("Undone."),
    "nudge": Told(
        lambda text: _("{text} (Ask again for the very command.)").format(text=authored(text)), Tone.ADVICE
    ),
    "try_this": Told(lambda verb, noun: _("Try: {command}").format(command=command(verb, noun)), Tone.ADVICE),
    "no_hint": N_("No way on was found from here. Look around, or undo."),
    "adventure_help": lambda verbs: " ".join(
        [*_guide(), _("This game's verbs: {verbs}.").format(verbs=_words(verbs))]
    ),
    "adventure_left": Told(N_("You have seen enough of this place."), opens=True),
    "unknown_verb": _failed(N_('The verb "{word}" is not known here.')),
    "unknown_noun": _failed(N_('The verb is fine, but there is no "{word}" here.')),
    "scenery": _failed(N_('The verb is fine, but "{word}" is only scenery.')),
    "nothing_typed": N_("Type a verb and a noun, as in: open door. A direction alone walks that way."),
    "no_noun_wanted": _failed(N_("That verb takes no noun.")),
    "which_verb": _failed(N_("What do you want to do with the {thing}?")),
    "which_thing": _failed(N_("The verb is fine. Name a thing after it.")),
    "no_effect": _no_effect,
    "no_use": _failed(N_("The {tool} is no help with the {thing}.")),
    "not_a_fighter": _failed(N_("The {thing} cannot be fought.")),
    "not_a_weapon": _of_thing(N_("You cannot fight with the {thing}.")),
    "not_takable": _of_thing(N_("The {thing} cannot be taken.")),
    "not_carried": _of_thing(N_("You are not carrying the {thing}.")),
    "carried_already": _of_thing(N_("You already have the {thing}.")),
    "does_not_go_in": _of_thing(N_("The {thing} cannot be put in the {bag}.")),
    "not_equipped": _either(N_("Your hands stay as they are. Name one to swap, as in: equip knife left")),
    "no_space": _no_space,
    "no_exit": _no_exit,
    "nothing_to_move": N_("There is nothing here for that."),
    "nothing_for_that": N_("That would do nothing just now."),
    "nothing_to_load": N_("There is no save to load here."),
}


def chapters() -> list[Chapter]:
    return [Chapter(_("Text adventures"), _guide())]


def offer_again(game: Adventure) -> str:
    setup = game.world.setup
    return authored(setup.game_over or setup.play_again) or _("Play again? (yes/no)")


def answer_to_offer(game: Adventure, line: str) -> bool | None:
    return next((name == "yes" for name in ("yes", "no") if game.words.means(phrase(line), name)), None)


def _closing(adventure: Adventure) -> Closing:
    lost = bool(adventure.outcome and adventure.outcome.result == "lost")
    return Closing(lost, _("Game over") if lost else _("The end"))


WORDING = Wording(N_("Adventure"), _EVENTS, _closing)
