"""`--json`: one line out for each line in."""

from collections.abc import Iterable
from typing import Any

from fission.campaign.journey import Journey
from fission.core import codec
from fission.core.game import Game, words
from fission.core.modes import Mode
from fission.session.session import Reply, Session
from fission.ui.plain.lines import send
from fission.ui.present.scene.offers import offer_of
from fission.ui.present.wasteland.ending import ending_of
from fission.ui.present.wasteland.guide import guide_of
from fission.ui.text.narration import NARRATOR, WORDINGS, narrate
from fission.ui.text.price_words import price_text


def play_json(session: Session, lines: Iterable[str]) -> None:
    send_turn(session.game, session.begin(NARRATOR))
    for line in () if session.game.outcome else lines:
        session.reload()
        reply = session.do(line)
        send_turn(session.game, reply, _journey_fields(session, line, reply))
        if session.game.outcome or session.quitting:
            break


def _journey_fields(session: Session, line: str, reply: Reply) -> dict[str, Any]:
    """What a journey on the road adds to its last turn, and to the answer to `guide`."""
    if not session.journey or session.journey.guide is None:
        return {}
    if session.game.outcome:
        return {"closing": codec.dump(ending_of(session))}
    asked = reply.accepted and session.game.mode is Mode.WASTELAND and words(line) == ["guide"]
    return {"guide": codec.dump(guide_of(session))} if asked else {}


def _choice_fields(game: Game, count: int) -> dict[str, Any]:
    """The price of each of a story's choices, and all about the notes that they stand for, if they do."""
    if not isinstance(game, Journey):
        return {"prices": [""] * count}
    offer = offer_of(game)
    notes = {"offered_notes": offer.notes, "held_notes": offer.held} if offer else {}
    return {"prices": list(map(price_text, game.prices())), **codec.dump(notes)}


def outcome_of(game: Game) -> dict[str, Any] | None:
    return {"result": game.outcome.result, "ending": game.outcome.ending} if game.outcome else None


def send_turn(game: Game, reply: Reply, more: dict[str, Any] | None = None) -> None:
    events = [{"type": each.type, **each.args, "text": narrate(each)} for each in reply.events]
    turn = {
        "mode": game.mode.value,
        "accepted": reply.accepted,
        "events": events,
        "commands": game.commands(),
    }
    view = codec.dump(WORDINGS[game.mode].translate_view(game.view()))
    if game.mode is Mode.STORY:
        view |= _choice_fields(game, len(view["choices"]))
    send(turn | {"view": view, "outcome": outcome_of(game)} | (more or {}))
