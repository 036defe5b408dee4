"""Finds each mode's part of a stored game, and hands it to that mode's steps."""

from collections.abc import Iterator, Mapping

from fission.session.migrations import adventure, siege, story, wasteland
from fission.session.migrations.chain import Data, ModeSteps

#: By the names of the modes that changed.
TO_3 = {"wasteland": wasteland.TO_3, "story": story.TO_3, "siege": siege.TO_3, "adventure": adventure.TO_3}


def migrate_game(setup: Data, state: Data | None, steps: Mapping[str, ModeSteps]) -> None:
    """Apply one version's steps to a setup, and to its state if it has one."""

    def steps_at(place: str) -> ModeSteps:
        return steps.get(place.partition("/")[0], ModeSteps())

    mode, contents = "wasteland" if setup["mode"] == "journey" else setup["mode"], _contents(setup)
    for place, part in list(_states(mode, state)) if state else ():
        steps_at(place).state(part, contents.get(place, {}))
    for place, content in contents.items():
        steps_at(place).content(content)
    steps_at(mode).setup(setup)


def _contents(setup: Data) -> dict[str, Data]:
    """The content in a setup by its place, which is a mode, or `mode/pack` for what a journey visits."""
    places = {"rules": "wasteland", "script": "story", "pack": setup["mode"]}
    own = {place: setup[key] for key, place in places.items() if setup.get(key)}
    return own | dict(setup.get("packs", {}))


def _states(place: str, state: Data) -> Iterator[tuple[str, Data]]:
    """Each single mode's state within the state of a whole game, with its place."""
    if place == "wasteland":
        yield "wasteland", state["wasteland"]
        yield from _states("story", state["story"])
        if checkpoint := state.get("checkpoint"):
            yield from _states("wasteland", checkpoint)
        if visit := state.get("visit"):
            yield visit["ticket"]["place"], visit["state"]
        return
    yield place, state
    for start in state.get("starts", ()) if place == "story" else ():
        yield "story", start["story"]
        if start.get("around"):
            yield "wasteland", start["around"]
