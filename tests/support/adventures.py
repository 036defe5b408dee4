"""Small adventures, written in the short keys."""

import json
from pathlib import Path

from fission.adventure.staged.game import StagedAdventure
from fission.adventure.standard.game import StandardAdventure
from fission.core.events import Refused
from fission.core.problems import BadInput
from fission.files.packs import Pack
from fission.modes.adventure.adventures import load_adventure
from fission.ui.text.narration import narrate
from tests.support import released

VERBS = {"LOOK": ["INSPECT"], "TAKE": ["GRAB", "PUT"], "OPEN": [], "ATTACK": [], "USE": []}


def thing(name, **keys):
    responses = {key: keys.pop(key) for key in list(keys) if key.isupper()}
    return {name.upper(): {"names": name.split("/"), "responses": responses, **keys}}


def adventure_files(*rooms, carried=None, events=(), verbs=VERBS, more=None):
    files = {
        "game-setup.json": {"rooms": len(rooms)},
        "commands.json": {"commands": verbs},
        "types-and-attributes.json": {"attributes": ["Health", "Power"], "types": {}},
        "main-character.json": {"player": {"names": ["me"]}},
        "inventory/main-character-storage.json": {"capacity": 3, "objects": carried or {}},
        "events/stages-updates.json": {
            "events": [{"id": n, "stages": each} for n, each in enumerate(events, 1)]
        },
        "events/combat.json": {},
    }
    files |= {
        f"rooms/room-{n}.json": {"description": f"Room {n}.", **room} for n, room in enumerate(rooms, 1)
    }
    for name, keys in (more or {}).items():
        files[name] = files.get(name, {}) | keys
    return {name: json.dumps(data, indent=1, ensure_ascii=False) + "\n" for name, data in files.items()}


def adventure_from(*rooms, **keys):
    return StagedAdventure(load_adventure(Pack("test", adventure_files(*rooms, **keys))))


def say(game, *lines):
    """What the last line is answered with. Those before it must be accepted."""
    for line in lines[:-1]:
        game.apply(line)
    try:
        events = game.apply(lines[-1])
    except Refused as refused:
        events = [refused.event]
    return " ".join(map(narrate, events))


def tutorial_game():
    """The file that the manual has a new author write."""
    manual = (Path(__file__).parents[2] / "docs" / "adventures.md").read_text(encoding="utf-8")
    return manual.partition("```toml\n")[2].partition("```")[0]


def released_pack(name):
    """A built-in adventure as release 0.1.0 had it, in JSON, from the copy that one of its saves carries."""
    return Pack.from_data(
        released.index("saves/journey-normal-story.json")["setup"]["packs"][f"adventure/{name}"]
    )


def write_released(name, folder):
    """The files of `released_pack`, in a folder."""
    for file, text in released_pack(name).to_data()["files"].items():
        (folder / file).parent.mkdir(parents=True, exist_ok=True)
        (folder / file).write_text(text, encoding="utf-8")


def one_file(text, catalog=""):
    """A new game of a one-file adventure, with a Chinese catalog if one is given."""
    files = {"adventure.toml": text} | ({"zh.po": catalog} if catalog else {})
    return StandardAdventure(load_adventure(Pack("test", files)))


def problems_of(text):
    """The errors that keep a one-file adventure from starting."""
    try:
        one_file(text)
    except BadInput as error:
        return error.problems
    return ()
