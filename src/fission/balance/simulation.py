"""Plays many journeys. The first death ends a run, unless it is played with retries."""

import gc
import signal
from collections.abc import Callable
from multiprocessing import get_context

from msgspec.structs import replace

from fission.balance.habits import Style
from fission.balance.lore import Lore
from fission.balance.player import Player
from fission.balance.summary import Run, Summary, summarise
from fission.balance.tally import Tally
from fission.campaign.content import Content
from fission.campaign.journey import Journey
from fission.core.events import Event
from fission.core.streams import derive, stream
from fission.modes.wasteland.setup import JourneySetup
from fission.wasteland.road.notes import Note
from fission.wasteland.road.rules import RoadRules

_LONGEST = 100_000
#: An expert has played so many journeys before, on seeds of their own, and retried each so often at most.
_PRACTICE, _RETRIES = 30, 5

#: Plays one command of a journey.
Turn = Callable[[Journey, Player], list[Event]]

_job: tuple[Content, Style, Lore | None]


def take_turn(journey: Journey, player: Player) -> list[Event]:
    return journey.apply(player.move(journey))


def play(
    content: Content,
    style: Style,
    seed: int,
    lore: Lore | None = None,
    *,
    retries: int = 0,
    turn: Turn = take_turn,
) -> Run:
    """Play one journey, with at most so many of the retries that the rules allow."""
    journey, dice = Journey.start(content, seed), stream(seed, "choices")
    player, tally = Player(content.rules, style, dice, lore), Tally(journey)
    for _ in range(_LONGEST):
        if not journey.outcome:
            tally.add(turn(journey, player))
            continue
        player.reflect(journey.wasteland.status())
        if not journey.can_retry or journey.retries >= retries:
            break
        journey, player = journey.retry(), Player(content.rules, style, dice, lore)
        tally.watch(journey)
    return tally.run()


def practise(content: Content, journeys: int = _PRACTICE) -> Lore:
    """Play the story through again and again, trying what has been tried least."""
    lore = Lore()
    for number in range(journeys):
        play(content, Style(), derive(number, "practice") >> 11, lore, retries=_RETRIES)
    lore.is_growing = False
    return lore


def lore_for(setup: JourneySetup, style: Style) -> Lore | None:
    """What a player of this style knows before it sets out. An expert has practised at grade 0."""
    is_needed = style.skill == "expert" and style.choices == "own"
    return practise(replace(setup, grade=0).content()) if is_needed else None


def without_notes(setup: JourneySetup) -> JourneySetup:
    """The setup with notes that are picked as usual and do nothing. Drawbacks stay in force."""
    rules = setup.rules
    assert isinstance(rules, RoadRules)
    drawbacks = {name for variant in (*rules.starts.values(), *rules.grades) for name in variant.notes}
    blanks = {
        name: Note(name=note.name, section=note.section, stars=note.stars, printing=note.printing)
        for name, note in rules.notes.items()
        if name not in drawbacks
    }
    return replace(setup, rules=replace(rules, notes=rules.notes | blanks))


def seeds_from(seed: int, count: int) -> list[int]:
    return [derive(seed, "run", number) >> 11 for number in range(count)]


def simulate(
    setup: JourneySetup, style: Style, count: int, jobs: int, progress: Callable[[], object]
) -> Summary:
    """Each run has a seed of its own, derived from the setup's."""
    job, runs = (setup, style, lore_for(setup, style)), []
    with get_context("spawn").Pool(min(jobs, count), _start_worker, job) as pool:
        for run in pool.imap(_work, seeds_from(setup.seed, count)):
            runs.append(run)
            progress()
    return summarise(runs)


def _start_worker(setup: JourneySetup, style: Style, lore: Lore | None) -> None:
    global _job
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _job = setup.content(), style, lore
    gc.freeze()  # or the content would be searched for garbage again and again


def _work(seed: int) -> Run:
    content, style, lore = _job
    return play(content, style, seed, lore)
