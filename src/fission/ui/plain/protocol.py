"""`--json`: one line out for each line in."""

import json
import sys
from collections.abc import Iterable
from typing import Any

from fission.core import codec
from fission.core.game import Game
from fission.story.game import StoryView
from fission.ui.common.narration import narrate
from fission.ui.common.play import Play, Reply
from fission.ui.common.story_words import translated


def play_json(play: Play, lines: Iterable[str]) -> None:
    send_turn(play.game, play.begin())
    for line in () if play.game.outcome else lines:
        play.reload()
        reply = play.do(line)
        send_turn(play.game, reply)
        if play.game.outcome or play.quitting:
            break


def outcome_of(game: Game) -> dict[str, Any] | None:
    return {"result": game.outcome.result, "ending": game.outcome.ending} if game.outcome else None


def send_turn(game: Game, reply: Reply) -> None:
    events = [{"type": each.type, **each.args, "text": narrate(each)} for each in reply.events]
    turn = {"mode": game.mode, "accepted": reply.accepted, "events": events, "commands": game.commands()}
    view = translated(view) if isinstance(view := game.view(), StoryView) else view
    send(turn | {"view": codec.dump(view), "outcome": outcome_of(game)})


def send(data: object) -> None:
    """ASCII only, so that no encoding on the way can spoil it."""
    sys.stdout.write(json.dumps(data) + "\n")
    sys.stdout.flush()
