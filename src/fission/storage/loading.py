"""Opens a save, or a classic `profile.txt`, as a sitting."""

from pathlib import Path

import msgspec
from msgspec.structs import replace

from fission.adventure.format import SAVE
from fission.campaign.profile import looks_like_profile, read_profile, resume_profile
from fission.core.game import whole_number
from fission.core.problems import BadInput, Problem, message
from fission.storage.adventures import read_imported
from fission.storage.files import previous_copy, read_text
from fission.storage.folders import saves_folder
from fission.storage.json_files import misfit
from fission.storage.rulesets import DEFAULT, load_rules
from fission.storage.saves import find_save, parse_save
from fission.storage.scripts import JOURNEY, ScriptSource
from fission.storage.setups import AdventureSetup, JourneySetup, Setup, StorySetup, fresh_seed
from fission.storage.sitting import Sitting


class DamagedSave(BadInput):
    """A save cannot be opened, and its previous copy can."""

    def __init__(self, cause: BadInput, previous: Path) -> None:
        offer = message("the previous copy is whole; to play it, give its path to --load")
        super().__init__(*cause.problems, Problem(str(previous), None, offer))
        self.previous = previous


def journey_setup(
    seed: int | None = None, rules: str | None = None, story: str | None = None
) -> JourneySetup:
    source = ScriptSource.read(story or JOURNEY)
    return JourneySetup(fresh_seed() if seed is None else seed, source, load_rules(rules or DEFAULT))


def open_save(
    path: Path, seed: int | None = None, rules: str | None = None, story: str | None = None
) -> Sitting:
    """Raises `BadInput`, and never changes the file.

    `story` replaces the script that the save names. A classic profile holds no seed or rules, and
    takes the ones given.
    """
    try:
        text = read_text(path)
        if looks_like_profile(text):
            profile, setup = read_profile(text, str(path)), journey_setup(seed, rules, story)
            return Sitting(setup, resume_profile(profile, setup.content(), setup.seed), resumed=True)
        return _resume(path, text, story)
    except BadInput as error:
        if path.name and _opens(previous_copy(path), story):
            raise DamagedSave(error, previous_copy(path)) from None
        raise


def _opens(path: Path, story: str | None) -> bool:
    try:
        _resume(path, read_text(path), story)
    except BadInput:
        return False
    return True


def _resume(path: Path, text: str, story: str | None) -> Sitting:
    save = parse_save(text, str(path))
    if story and isinstance(save.setup, JourneySetup | StorySetup):
        setup: Setup = replace(save.setup, script=ScriptSource.read(story))
    else:
        setup = save.setup.latest()
    try:
        game = setup.restore(save.state)
    except msgspec.ValidationError as error:
        raise misfit(error, text, str(path)) from None
    # Only an autosave goes on in its own slot. A named save or a previous copy must not overwrite later play.
    slot = path.name.removesuffix(".json") if path.parent == saves_folder() else ""
    return Sitting(setup, game, resumed=True, slot=slot, log=save.log, commands=_sound(save.commands))


def _sound(commands: list[str] | None) -> list[str] | None:
    """More time is added to a last `advance`. If that is damaged, the game goes on without a scoreboard."""
    verb, _, ms = (commands or [""])[-1].partition(" ")
    return None if verb == "advance" and whole_number(ms.strip()) is None else commands


def open_adventure(folder: str | None, load: str | None = None, seed: int | None = None) -> Sitting:
    """A new game, one of our saves, or Adventure Engine's save for this game. Raises `BadInput`."""
    path = find_save(load) if load else None
    if path and "attributeValues" not in (text := read_text(path))[:1000]:
        return open_save(path)
    setup = AdventureSetup.choose(seed, folder)
    game = setup.start()
    if path:
        game.world.imported = read_imported(text, str(path), game.world)
        setup.pack.keep(SAVE, text)
        game.opening = game.take_over()
    return Sitting(setup, game, resumed=bool(path))
