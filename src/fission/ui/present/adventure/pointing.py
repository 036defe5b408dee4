"""An adventure that is played by pointing: a thing, then its verb, then a second thing if that needs one."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Literal

from msgspec import Struct

from fission.adventure.common.events import Hinted
from fission.adventure.common.phrases import phrase
from fission.adventure.common.view import ALL_OF, BLANK, Handling, Noun, Offer
from fission.adventure.common.vocabulary import direction
from fission.session.session import Reply, Session
from fission.ui.present.adventure.presenter import AdventurePresenter, Fact, running_adventure
from fission.ui.present.adventure.prose import Link, Linker, Passage, passages
from fission.ui.present.presenter import Option, Presenter
from fission.ui.text.adventure_words import command, hinted, verb_of, word
from fission.ui.text.i18n import _, authored
from fission.ui.text.names import capital

#: Names that would make a link of half the prose.
_PRONOUNS = {"her", "him", "it", "them", "one", "me", "她", "他", "它"}
#: Directions that are everyday words too.
_VAGUE = {"up", "down", "in", "out", "back"}
_TOOLS = ("look", "undo", "hint", "leave")


class Card(Struct, frozen=True):
    """What can be chosen next."""

    title: str
    options: list[Option]


class Prose(Struct, frozen=True):
    title: str
    room: str
    figures: list[Fact]
    passages: list[Passage]
    exits: list[Option]  # each with its direction as its `value`, if it has one
    here: list[Option]
    carried: list[Option]
    answers: list[Option]  # to a question of character creation
    tools: dict[str, Option]  # `look`, `undo`, `hint` and `leave`, as far as they are on offer
    hinted: Option | None
    card: Card | None
    completions: list[str]


class PointingPresenter(Presenter[Prose, Reply | None]):
    def __init__(self, session: Session, do: Callable[[str], Reply]) -> None:
        self._session, self._game = session, running_adventure(session)
        self.typing = AdventurePresenter(session, do)
        self._nouns = self._game.nouns()
        self._hinted: Offer | None = None
        self.card: Card | None = None
        self._picks: dict[str, Callable[[], Reply | None]] = {}  # by the actions of the card

    @property
    def whereabouts(self) -> object:
        """Changes with the room, or with the question that is being asked."""
        view = self._game.view()
        return view.room, view.asking

    def say(self, line: str, shown: str = "") -> Reply:
        self.close()
        reply = self.typing.say(line, shown)
        self._nouns = [] if self.typing.is_over else self._game.nouns()
        self._hinted = next((hinted(**each.args) for each in reply.events if isinstance(each, Hinted)), None)
        return reply

    def close(self) -> None:
        self.card, self._picks = None, {}

    def act(self, action: str) -> Reply | None:
        if pick := self._picks.get(action):
            return pick()
        if noun := next((each for each in self._nouns if _action_of(each) == action), None):
            return self._point_at(noun)
        for offer in filter(None, (*self.typing.offers, self._hinted)):
            if _option(offer).action == action:
                return self._confirm_leaving(offer) if offer.role == "leave" else self._carry_out(offer)
        return None

    def _carry_out(self, offer: Offer) -> Reply:
        return self.say(offer.line, command(offer))

    def _ask(self, title: str, picks: dict[str, Callable[[], Reply | None]]) -> Reply | None:
        """Open a card, on which each label does something."""
        self._picks = {f"pick {label}": pick for label, pick in picks.items()}
        self.card = Card(title, [Option(f"pick {label}", label) for label in picks])
        return None

    def _confirm_leaving(self, offer: Offer) -> Reply | None:
        leave = partial(self._carry_out, offer)
        return self._ask(_("Leave this place, with what you carry?"), {command(offer): leave})

    def _point_at(self, noun: Noun) -> Reply | None:
        """What can only be looked at is looked at. The order of the other verbs gives nothing away."""
        found = self._game.handlings(noun.key)
        if [each.offer.role for each in found] == ["look"]:
            return self._carry_out(found[0].offer)
        found.sort(key=lambda each: (each.offer.role != "look", bool(each.offer.second), _label(each.offer)))
        picks = {_label(each.offer): partial(self._handle, each) for each in found}
        return self._ask(_name_of(noun), {**picks})

    def _handle(self, handling: Handling) -> Reply | None:
        offer, fillers = handling
        if not fillers:
            return self._carry_out(offer)
        picks = {word(name): partial(self._carry_out, offer.filled(name)) for name in fillers}
        return self._ask(capital(command(offer)), {label: picks[label] for label in sorted(picks)})

    def view(self) -> Prose:
        screen, offers = self.typing.view(), self.typing.offers
        exits = [each for each in offers if each.role == "go"]
        return Prose(
            title=screen.title,
            room=screen.room,
            figures=[each for each in screen.facts if each.kind in ("figure", "points")],
            passages=passages(self._session.log.turns, Linker(self._links(exits))),
            exits=[_option(each, value=_direction_of(each) or "") for each in exits],
            here=self._things("here"),
            carried=self._things("carried"),
            answers=self._answers(),
            tools={each.role: _option(each) for each in offers if each.role in _TOOLS and not each.thing},
            hinted=self._hinted and _option(self._hinted),
            card=self.card,
            completions=sorted({part for each in screen.completions for part in each.split()}),
        )

    def _things(self, standing: Literal["carried", "here"]) -> list[Option]:
        view = self._game.view()
        notes = {name: f"x{count}" for name, count in view.inventory.items() if count != 1}
        notes |= {name: hand for name, hand in zip(view.hands, (_("left"), _("right")), strict=True) if name}
        return [
            Option(_action_of(each), _name_of(each), value=_note_on(each, notes))
            for each in self._nouns
            if each.standing == standing
        ]

    def _answers(self) -> list[Option]:
        if not (asking := self._game.view().asking):
            return []
        answers = [_option(each) for each in self.typing.offers if not each.role]
        if asking != "type":
            return answers
        return [
            Option(each.action, authored(name), _bonuses(bonuses))
            for each, (name, bonuses) in zip(answers, self.typing.presentation.types.items(), strict=False)
        ]

    def _links(self, exits: list[Offer]) -> Iterator[Link]:
        """A word goes to an exit, then to what is shown under that name, and last to mere scenery."""
        for offer in exits:
            only_in = "exits" if _direction_of(offer) in _VAGUE else ""
            yield Link(word(offer.noun or offer.verb), _option(offer).action, "way", only_in)
        nouns = sorted(self._nouns, key=lambda each: each.standing == "scenery")
        named = [(word(each.names[0]), each) for each in nouns]
        named += [(part, each) for each in nouns for name in each.names for part in authored(name).split("|")]
        for name, noun in named:
            if name and name.lower() not in _PRONOUNS:
                yield Link(name, _action_of(noun), "scenery" if noun.standing == "scenery" else "thing")


def _action_of(noun: Noun) -> str:
    return f"thing {noun.key}"


def _note_on(noun: Noun, carried: dict[str, str]) -> str:
    counted = f"x{noun.number}" if noun.number > 1 else ""
    return counted or (carried.get(noun.names[0], "") if noun.standing == "carried" else "")


def _name_of(noun: Noun) -> str:
    return capital(word(noun.names[0]))


def _option(offer: Offer, value: str = "") -> Option:
    return Option(f"do {offer.line}", capital(command(offer)), value=value)


def _label(offer: Offer) -> str:
    is_whole = offer.second or offer.noun == BLANK or offer.noun.startswith(ALL_OF)
    return command(offer) if is_whole else verb_of(offer)


def _direction_of(offer: Offer) -> str | None:
    return direction(phrase(offer.noun or offer.verb))


def _bonuses(bonuses: dict[str, int]) -> str:
    return "  ".join(f"{authored(name)} {bonus:+}" for name, bonus in bonuses.items() if bonus)
