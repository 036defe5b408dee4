"""An adventure on show: its figures, what is carried, and the commands on offer."""

from collections.abc import Callable, Iterator
from itertools import groupby
from typing import Literal

from msgspec import Struct

from fission.adventure.common.game import Adventure
from fission.adventure.common.state import BASE
from fission.adventure.common.view import AdventureView, Offer
from fission.adventure.common.world import PLAYER
from fission.session.events import Transcribed, Typed
from fission.session.session import Reply, Session
from fission.ui.present.front_end import Transfers
from fission.ui.present.presenter import Option, Presenter
from fission.ui.text.adventure_words import command, verb_of, word
from fission.ui.text.i18n import _, authored
from fission.ui.text.names import capital


class Fact(Struct, frozen=True):
    """One line about the player."""

    kind: Literal["figure", "type", "bonus", "points", "heading", "carried", "in_bag"]
    label: str
    value: str = ""


class OfferGroup(Struct, frozen=True):
    """A thing with its verbs, or a lone command."""

    options: list[Option]
    thing: str = ""
    look: str = ""  # the action that looks at the thing


class AdventureScreen(Struct, frozen=True):
    title: str
    room: str
    facts: list[Fact]
    offers: list[OfferGroup]
    completions: list[str]


class AdventurePresenter(Presenter[AdventureScreen, Reply | None]):
    def __init__(self, session: Session, do: Callable[[str], Reply]) -> None:
        """`do` gives a line to the session."""
        self._session, self._do = session, do
        self._game = game = running_adventure(session)
        self.offers = game.offers()
        self.presentation = game.presentation()
        if not (game.opening or session.log.turns):
            session.log.tell(game.recap())

    @property
    def is_over(self) -> bool:
        return bool(self._game.outcome)

    def act(self, action: str) -> Reply | None:
        offer = next((each for each in self.offers if each.line == action), None)
        return self.say(action, command(offer)) if offer else None

    def say(self, line: str, shown: str = "") -> Reply:
        """Carry out a line, and echo it in the log, as `shown` if that is given."""
        self._session.log.tell([Typed(shown or line)])
        reply = self._do(line)
        self.offers = self._game.offers()
        return reply

    def hand_over_transcript(self, reply: Reply | None, transfers: Transfers | None) -> None:
        """Download the transcript if the reply is to a request for it, and the player has no folders."""
        transcript = self._session.transcript
        is_asked_for = reply and any(isinstance(each, Transcribed) for each in reply.events)
        if is_asked_for and transfers and transcript.path:
            transfers.download(transcript.path.name, transcript.encoded())

    def view(self) -> AdventureScreen:
        view = self._game.view()
        words = [*map(command, self.offers), *(word(each.noun) for each in self.offers)]
        return AdventureScreen(
            authored(self.presentation.title),
            authored(view.name),
            [*self._figures(view), *self._belongings(view)],
            self._groups(),
            [each.casefold() for each in words],
        )

    def _figures(self, view: AdventureView) -> Iterator[Fact]:
        if not self.presentation.shows_turns:
            yield from (Fact("figure", authored(name), str(value)) for name, value in view.attributes.items())
            return
        if (health := view.attributes["Health"]) < BASE:
            yield Fact("figure", _("Health"), str(health))
        if most := self.presentation.most_score:
            yield Fact("figure", _("Score"), f"{view.score}/{most}")
        yield Fact("figure", _("Turns"), str(view.turns))

    def _belongings(self, view: AdventureView) -> Iterator[Fact]:
        """What is carried, or during character creation what there is to choose from."""
        if view.asking == "type":
            for name, bonuses in self.presentation.types.items():
                yield Fact("type", authored(name))
                yield from (Fact("bonus", authored(each), f"{n:+}") for each, n in bonuses.items() if n)
        elif view.asking:
            yield Fact("points", _("Points left"), str(view.points))
        else:
            yield Fact("heading", _("Carried"))
            for name, count in view.inventory.items():
                hand = _("left") if name == view.hands[0] else _("right") if name == view.hands[1] else ""
                yield Fact("carried", capital(word(name)) + (f" x{count}" if count != 1 else ""), hand)
                yield from (Fact("in_bag", word(each)) for each in view.bags.get(name, []))

    def _groups(self) -> list[OfferGroup]:
        """Exits and help first, and then each thing with its verbs."""
        shown = list(filter(_is_shown, self.offers))
        groups = [OfferGroup([Option(each.line, command(each))]) for each in shown if not each.thing]
        for noun, offers in groupby((each for each in shown if each.thing), lambda each: each.noun):
            options = [Option(each.line, verb_of(each)) for each in offers if each.role != "look"]
            look = next((each.line for each in shown if (each.noun, each.role) == (noun, "look")), "")
            groups.append(OfferGroup(options, word(noun), look))
        return groups


def running_adventure(session: Session) -> Adventure:
    return session.running(Adventure)  # type: ignore[type-abstract]


def _is_shown(offer: Offer) -> bool:
    return offer.role not in ("drop", "equip") and offer.thing != PLAYER
