"""An adventure's events, in the game's own words where it has them, and otherwise in ours."""

from collections.abc import Callable

from fission.adventure.common.game import Adventure
from fission.adventure.common.marks import filled
from fission.adventure.common.phrases import spelt
from fission.adventure.common.verbs import VERBS, phrased
from fission.adventure.common.view import ALL_OF, Offer, Presentation
from fission.ui.text.adventure_replies import DEEDS, REPLIES
from fission.ui.text.chapter import Chapter
from fission.ui.text.i18n import N_, _, authored, language_in_use, ngettext
from fission.ui.text.names import capital, listed
from fission.ui.text.wording import Closing, Told, Tone, Wording, Words

#: The parser knows each of these in every language of the interface.
BUILT_IN = {
    N_("look"), N_("take"), N_("drop"), N_("use"), N_("attack"), N_("equip"), N_("go"), N_("inventory"),
    N_("hint"), N_("help"), N_("undo"), N_("skip"), N_("north"), N_("south"), N_("east"), N_("west"),
    N_("up"), N_("down"), N_("north-east"), N_("north-west"), N_("south-east"), N_("south-west"),
    N_("out"), N_("inside"),
}  # fmt: skip
_HANDS = {N_("left"), N_("right")}
_NUMBERS = (
    N_("one"), N_("two"), N_("three"), N_("four"), N_("five"), N_("six"), N_("seven"), N_("eight"),
    N_("nine"), N_("ten"), N_("eleven"), N_("twelve"),
)  # fmt: skip
_AWAY = {"she": N_("She is not here."), "he": N_("He is not here.")}


def word(written: str) -> str:
    """A name or verb in the player's language. A translation may list synonyms after `|`."""
    translated = authored(written)
    if translated == written and written.startswith(ALL_OF):
        return _("every {thing}").format(thing=word(written.removeprefix(ALL_OF)))
    if translated != written:
        return translated.partition("|")[0]
    return _(written) if written in BUILT_IN or written in _HANDS else written


def the(name: str) -> str:
    """A name with its article, unless it is a proper name."""
    if name == "yourself":
        return _("yourself")
    return word(name) if not name or name[0].isupper() else _("the {thing}").format(thing=word(name))


def _with_article(article: str, name: str) -> str:
    templates = {
        "a": _("a {thing}"),
        "an": _("an {thing}"),
        "some": _("some {thing}"),
        "the": _("the {thing}"),
    }
    return templates.get(article, "{thing}").format(thing=word(name))


def _counted(count: int, name: str, plural: str) -> str:
    """A translation that has no plural gives its singular."""
    is_singular = count == 1 or (word(plural) == plural and word(name) != name)
    number = _(_NUMBERS[count - 1]) if count <= len(_NUMBERS) else count
    return _("{number} {things}").format(number=number, things=word(name if is_singular else plural))


def command(offer: Offer) -> str:
    """What to type for an offer, in the player's language."""
    verb, noun, second, actor = offer.verb, word(offer.noun), word(offer.second), word(offer.actor)
    if not offer.patterned:
        return spelt((word(verb), noun, second)).strip()
    line = phrased(verb if verb in VERBS else word(verb), noun, second, chinese=language_in_use() == "zh")
    return ", ".join(filter(None, [actor, line]))


def verb_of(offer: Offer) -> str:
    """An offer's command without its noun, to stand beside that noun."""
    stand_in = _("it") if offer.second and offer.patterned else ""
    line = command(offer._replace(noun="\0")).replace("\0", stand_in)
    return " ".join(line.split()).removesuffix(" to")


def _of_thing(template: str) -> Callable[..., str]:
    """`word` is what the player typed, and every other argument is a thing."""
    return lambda word="", **names: capital(
        _(template).format(word=word, **{key: the(name) for key, name in names.items()})
    )


def _told(text: str, values: dict[str, str] | None = None) -> str:
    return filled(authored(text), values or {}, word)


def _reply_several(reason: str, thing: str, other: str, plural: str, count: int) -> str:
    return capital(_(REPLIES[reason]).format(thing=_counted(count, thing, plural), other=the(other)))


def _acted(deed: str, way: str, **names: str) -> str:
    return capital(_(DEEDS[deed]).format(way=word(way), **{key: the(name) for key, name in names.items()}))


def _absent(person: str, pronoun: str) -> str:
    return _(_AWAY[pronoun]) if pronoun else _of_thing(N_("{person} is not here."))(person=person)


def _suggested(person: str, topics: list[tuple[str, bool]]) -> str:
    named = _series(
        [the(name) if is_thing else word(name) for name, is_thing in topics], _("{first} and {last}")
    )
    return _("You could ask {person} about {topics}.").format(person=the(person), topics=named)


def _reply(reason: str, thing: str = "", other: str = "") -> str:
    return _of_thing(REPLIES[reason])(thing=thing, other=other)


_SEEN = {
    "here": N_("You can see {things} here."),
    "in": N_("In {holder} you can see {things}."),
    "on": N_("On {holder} you can see {things}."),
    "with": N_("With {holder} you can see {things}."),
    "carried": N_("You are carrying {things}."),
    "worn": N_("You are wearing {things}."),
}


def _series(parts: list[str], last: str) -> str:
    return last.format(first=listed(parts[:-1]), last=parts[-1]) if parts[1:] else parts[0]


def _seen(relation: str, holder: str, things: list[tuple[str, str]], plurals: dict[str, str]) -> str:
    parts = [
        _counted(int(article), name, plurals[name]) if name in plurals else _with_article(article, name)
        for article, name in things
    ]
    named = _series(parts, _("{first} and {last}"))
    return _(_SEEN[relation]).format(holder=the(holder), things=named)


def _which_one(things: list[str]) -> str:
    return _("Which do you mean, {things}?").format(
        things=_series(list(map(the, things)), _("{first} or {last}"))
    )


def _where_to(verb: str, thing: str) -> str:
    template = (
        N_("Where do you want to put {thing}?") if verb in ("put", "insert") else N_("Who is {thing} for?")
    )
    return _of_thing(template)(thing=thing)


def hinted(verb: str, noun: str, parts: list[str] | None = None) -> Offer:
    """The command of a `try_this` event."""
    if parts:
        return Offer(parts[0], parts[1], patterned=True, second=parts[2], actor=parts[3])
    return Offer(verb, noun)


def _score(score: int, most: int, turns: int) -> str:
    taken = ngettext("{count} turn", "{count} turns", turns).format(count=turns)
    if not (most or score):
        return _("This game keeps no score. You have taken {turns}.").format(turns=taken)
    return _("You have scored {score} out of {most}, in {turns}.").format(score=score, most=most, turns=taken)


def _edit_took_back(count: int) -> str:
    return ngettext(
        "The game has been edited, so your last move is taken back.",
        "The game has been edited, so your last {count} moves are taken back.",
        count,
    ).format(count=count)


def _about_game(title: str, author: str) -> str:
    title = authored(title) or _("An adventure")
    return _("{title}, by {author}.").format(title=title, author=author) if author else f"{title}."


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
        return _of_thing(N_("{bag} is full."))(bag=bag)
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
    template = _("You strike {thing} with {weapon}.") if weapon else _("You strike {thing}.")
    return template.format(thing=the(thing), weapon=the(weapon))


def _your_health(health: int, text: str) -> str:
    return f"{authored(text)} {health}%." if text else _("Your health is {health}%.").format(health=health)


def _its_health(thing: str, health: int, text: str, more: str) -> str:
    if text:
        return f"{authored(text)} {word(thing)} {authored(more)} {health}%."
    return capital(_("{thing} has {health}% left.").format(thing=the(thing), health=health))


def _defeated(thing: str, text: str, more: str) -> str:
    if text:
        return f"{authored(text)} {word(thing)} {authored(more)}".replace(" ,", ",").rstrip(" .") + "."
    return _of_thing(N_("{thing} is beaten."))(thing=thing)


def _words(joined: str) -> str:
    return listed([word(each) for each in joined.split("|")])


def _exits(ways: str) -> str:
    return _("Exits: {ways}.").format(ways=_words(ways))


def _no_exit(ways: str) -> str:
    return _("You cannot go that way.") + (f" {_exits(ways)}" if ways else "")


def _no_effect(thing: str, verbs: str, text: str) -> str:
    told = _failed(N_("That verb does nothing to {thing}."))(text, thing=thing)
    others = listed([command(Offer(verb, thing)) for verb in verbs.split("|")])
    return f"{told} {_('Try: {command}').format(command=others)}" if verbs else told


def _staged_guide() -> list[str]:
    return [
        _("Type a verb and a noun, as in: open door. A direction alone walks that way."),
        _("Also: look, x THING, i, take all, drop THING, put THING in BAG, empty BAG, use THING on THING."),
        _("Before a fight: equip THING left, or right. `it` is the last thing that you named."),
        _("Any time: hint, undo, again, help, save NAME, load NAME, quit."),
    ]


def _standard_guide() -> list[str]:
    return [
        _("Type what you would do, as in: open the door. A direction alone walks that way."),
        _("The usual verbs: look, x THING, i, take, drop, open, push, pull, read, search, wear, switch on."),
        _("With two things: put KEY in BOX, unlock DOOR with KEY, use THING on THING, take all except KEY."),
        _("With people: talk to AMY, ask AMY about THING, show THING to AMY, or: AMY, push the button."),
        _("Part several commands with full stops. After a typing slip, oops WORD puts it right."),
        _("Any time: hint, score, undo, again, transcript, save NAME, load NAME, restart, quit."),
    ]


_EVENTS: dict[str, Words | Told] = {
    "told": _told,
    "room_named": Told(lambda name: authored(name), Tone.HEADING, apart=True),
    "reply": _reply,
    "idle": lambda text, **reply: " ".join(filter(None, [authored(text), _reply(**reply)])),
    "seen": _seen,
    "reply_several": _reply_several,
    "too_few_things": lambda thing, plural, count: _("You can find only {things} for that.").format(
        things=_counted(count, thing, plural)
    ),
    "acted": _acted,
    "absent": _absent,
    "suggested": _suggested,
    "scored": Told(lambda points: _("[Score {points}]").format(points=f"{points:+}"), Tone.GOOD),
    "score": _score,
    "it_means": _of_thing(N_('"It" means {thing}.')),
    "about_game": _about_game,
    "always_verbose": N_("Rooms are always described in full."),
    "too_many_words": N_("One command may have {most} words. Part your commands with full stops."),
    "edit_took_back": Told(_edit_took_back, Tone.WARNING),
    "edit_restarted": Told(
        N_("The file has changed too much to go on, so the game starts again."), Tone.WARNING
    ),
    "edit_followed": Told(N_("The file has changed, and has been read again."), Tone.ADVICE),
    "which_one": _which_one,
    "which_exit": lambda ways: " ".join([_("Which way?"), _exits(ways) if ways else ""]).strip(),
    "what_with": lambda verb: _("{verb} what?").format(verb=capital(verb)),
    "where_to": _where_to,
    "only_the_verb": N_('You were understood as far as "{word}". Try it in fewer words.'),
    "only_scenery": lambda word: _('You need not concern yourself with "{word}".').format(word=word),
    "not_in_sight": lambda word, near: _failed(N_('You can see no "{word}" here.'))("", near, word=word),
    "nothing_to_correct": N_("There is no mistyped word to put right."),
    "standard_help": lambda verbs: " ".join(
        [*_standard_guide(), _("This game's verbs: {verbs}.").format(verbs=_words(verbs)) if verbs else ""]
    ).strip(),
    "described": _told,
    "typed": Told(lambda text: f"> {text}", Tone.HEADING, apart=True),
    "choose_a_type": N_("Choose who you are, by number."),
    "type_offered": Told(lambda number, name: f"{number} - {authored(name)}", apart=True),
    "spend_points": N_("Share {points} points among your attributes."),
    "asked": Told(lambda attribute: f"{authored(attribute)}:", Tone.HEADING),
    "give_a_number": N_("Type a number from {low} to {high}."),
    "imported": N_("You go on from the game's own save."),
    "exits": Told(_exits, Tone.MINOR),
    "lying_here": _of_thing(N_("{thing} lies here.")),
    "nothing_special": _of_thing(N_("You see nothing special about {thing}.")),
    "unable": N_("You cannot manage that yet."),
    "taken": _moved(N_("You take {thing}.")),
    "dropped": _moved(N_("You drop {thing}.")),
    "put_in": _of_thing(N_("You put {thing} in {bag}.")),
    "equipped": _either(N_("Done.")),
    "inside": _of_thing(N_("In {bag}:")),
    "listed": Told(_listed, apart=True),
    "hands": _hands,
    "holds_nothing": lambda bag: (
        _of_thing(N_("{bag} holds nothing."))(bag=bag) if bag else _("You carry nothing.")
    ),
    "fought": _fought,
    "your_health": _your_health,
    "its_health": _its_health,
    "defeated": _defeated,
    "killed": Told(_either(N_("You are dead.")), Tone.DANGER),
    "both_survived": _either(N_("You are both still standing.")),
    "undone": N_("Undone."),
    "nudge": Told(
        lambda **hint: _("{text} (Ask again for the very command.)").format(text=_told(**hint)), Tone.ADVICE
    ),
    "try_this": Told(lambda **step: _("Try: {command}").format(command=command(hinted(**step))), Tone.ADVICE),
    "no_hint": N_("No way on was found from here. Look around, or undo."),
    "adventure_help": lambda verbs: " ".join(
        [*_staged_guide(), _("This game's verbs: {verbs}.").format(verbs=_words(verbs))]
    ),
    "adventure_left": Told(N_("You have seen enough of this place."), opens=True),
    "unknown_verb": _failed(N_('The verb "{word}" is not known here.')),
    "unknown_noun": _failed(N_('The verb is fine, but there is no "{word}" here.')),
    "scenery": _failed(N_('The verb is fine, but "{word}" is only scenery.')),
    "nothing_typed": N_("Type a verb and a noun, as in: open door. A direction alone walks that way."),
    "no_noun_wanted": _failed(N_("That verb takes no noun.")),
    "which_verb": _failed(N_("What do you want to do with {thing}?")),
    "which_thing": _failed(N_("The verb is fine. Name a thing after it.")),
    "no_effect": _no_effect,
    "no_use": _failed(N_("{tool} is no help with {thing}.")),
    "not_a_fighter": _failed(N_("{thing} cannot be fought.")),
    "not_a_weapon": _of_thing(N_("You cannot fight with {thing}.")),
    "not_takable": _of_thing(N_("{thing} cannot be taken.")),
    "not_carried": _of_thing(N_("You are not carrying {thing}.")),
    "carried_already": _of_thing(N_("You already have {thing}.")),
    "does_not_go_in": _of_thing(N_("{thing} cannot be put in {bag}.")),
    "not_equipped": _either(N_("Your hands stay as they are. Name one to swap, as in: equip knife left")),
    "no_space": _no_space,
    "no_exit": _no_exit,
    "nothing_to_move": N_("There is nothing here for that."),
    "nothing_for_that": N_("That would do nothing just now."),
    "nothing_to_load": N_("There is no save to load here."),
}


def chapters(presentation: Presentation) -> list[Chapter]:
    guide = {"staged": _staged_guide, "standard": _standard_guide}[presentation.guide]
    return [Chapter(_("Text adventures"), guide())]


def offer_again(presentation: Presentation) -> str:
    return authored(presentation.play_again) or _("Play again? (yes/no)")


def _closing(adventure: Adventure) -> Closing:
    view, most = adventure.view(), adventure.presentation().most_score
    result = adventure.outcome and adventure.outcome.result
    headline = _("Game over") if result == "lost" else _("You have won") if result == "won" else _("The end")
    return Closing(result == "lost", headline, _score(view.score, most, view.turns) if most else "")


WORDING = Wording(N_("Adventure"), _EVENTS, _closing)
