"""Does the slow work of a first game ahead of time: it imports the rules, and fills the caches of content.

Nothing here may read the player's files or leave any other state, because a snapshot of the memory is
made after it, and serves every later visit.
"""

import gc
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from fission.core.problems import BadInput
from fission.files.bundles import CONTENTS, Work, read_contents
from fission.ui.browser.site_work import setup_of
from fission.ui.text.i18n import LANGUAGES, catalog_of, language_in_use

if TYPE_CHECKING:
    from fission.modes.setup import Setup

#: In the order in which they are needed, and in small steps, since a tap waits for the step under way.
_BEFORE_PLAY = (
    *("story.statements", "story.runner", "story.game", "story.rpy.reader", "session.session"),
    *("ui.text.narration", "ui.present.menus.saves", "ui.browser.pages.playing"),
)
_BEFORE_A_JOURNEY = (
    *("wasteland.tactics.rounds", "wasteland.road.game", "modes.wasteland.setup"),
    "ui.present.menus.new_journey",
)
_DURING_A_JOURNEY = ("ui.browser.panels.wasteland", "ui.browser.panels.road", "ui.browser.panels.battle")


def steps(root: str, *, every_language: bool = False) -> Iterator[None]:
    """Pauses after each step, so that the player can be answered."""
    work = read_contents(Path(root, CONTENTS)).work
    yield from _importing(_BEFORE_PLAY if work else _BEFORE_A_JOURNEY + _BEFORE_PLAY)
    with suppress(BadInput):  # the player is told when they begin
        setup = _setup(work, Path(root))
        yield
        yield from _trying(setup)
        for language in LANGUAGES if every_language else [language_in_use()]:
            yield from _reading(setup, language)
    gc.freeze()


def _importing(names: tuple[str, ...]) -> Iterator[None]:
    for name in names:
        import_module(f"fission.{name}")
        yield


def _setup(work: Work | None, root: Path) -> "Setup":
    if work:
        return setup_of(work, root)
    from fission.modes.wasteland.setup import journey_setup

    return journey_setup(0)


def _trying(setup: "Setup") -> Iterator[None]:
    """Start a game that nobody plays."""
    from fission.core.modes import Mode
    from fission.ui.browser.panels.modes import panel_for
    from fission.ui.text.narration import all_told

    game = setup.start()
    yield
    panel_for(game)
    yield
    all_told()
    import_module("filelock")
    yield from _importing(_DURING_A_JOURNEY if setup.MODE is Mode.WASTELAND else ())


def _reading(setup: "Setup", language: str) -> Iterator[None]:
    catalog_of(language)
    for catalogs in setup.catalogs():
        for name, read in catalogs.items():
            if name.startswith(language):
                read()
                yield
