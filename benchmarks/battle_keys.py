"""Key to frame in a battle, with its forecasts and five busy notes, beside a bare Textual app."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import cycle
from pathlib import Path
from statistics import median, quantiles

from harness import Program, Result
from terminal import BARE, GAME, KEYS, key_to_frame

#: Four monsters of the late game, against a player who never tires and whose vest stops every blow.
#: The notes set each other off at every step and every hit.
RULES = """edition = 2
base = "normal"
start.bag = { curtain_pole = 1, boat_hook = 1, vest = 1 }
items.vest = { key = 9, gear = { armour = 100, dodge = 1 } }
items.curtain_pole.weapon = { sp = 0, damage = 4 }
tactics.second_attack = 0
starts.front_door.note = "standing_room"
starts.front_door.notes = ["warm_plates", "introductions", "split_the_bill", "draughts"]
"""
SCRIPT = "Plot_Start:\namy joins\nlabel again\nbattle shambler snarer spitter charger\njump again\n"
#: Moves, previews, undo and attacks. The key after a round's last command skips its animation.
PLAY = b"w\t\tyd\tkrsa\tk\tkr"


def measure(scratch: Path) -> Iterator[Result]:
    (scratch / "rules.toml").write_text(RULES)
    (scratch / "fights.txt").write_text(SCRIPT)
    fights = [
        "play",
        "--seed",
        "1",
        "--rules",
        str(scratch / "rules.toml"),
        "--story",
        str(scratch / "fights.txt"),
    ]
    with Program([*GAME, *fights]) as game, Program(BARE) as bare:
        game.read_until(b"Standing room only")
        bare.read_until(b"New journey")
        for program in (game, bare):
            program.mark_frames()
        game.send(b"9")
        game.drain(1)
        keys, pairs = cycle(bytes([key]) for key in PLAY), []
        while len(pairs) < KEYS:
            with suppress(TimeoutError):  # a key that changes nothing paints nothing
                pairs.append((key_to_frame(game, key := next(keys), 0.2), key_to_frame(bare, key)))
    times = list(zip(*pairs, strict=True))
    yield Result.of("Key to frame in a battle with five notes, median", *map(median, times), 1.25)
    yield Result.of("  and its 99th percentile", *(quantiles(each, n=100)[98] for each in times), 1.15)
