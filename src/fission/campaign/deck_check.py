"""Finds the cards that can never be dealt, the threads that never pay off, and the decks that can run dry."""

from collections import Counter
from collections.abc import Collection

from fission.campaign.deck import Entry, cards_in
from fission.core.expressions import ALWAYS
from fission.core.problems import Report, message, suggest
from fission.story import flow
from fission.story.game import Story
from fission.story.road import Deal, Payoff, Reach, Route
from fission.story.script import Script
from fission.story.statements import Amy, Interlude
from fission.story.survey import assignments
from fission.wasteland.rules import MOST_ROUTES


def check_deck(script: Script, provided: Collection[str], report: Report) -> None:
    """For a script without errors. What the journey provides may have any value."""
    _check_routes(script, report)
    cards = list(cards_in(script))
    if not (cards or any(isinstance(each, Deal | Payoff) for each in script.statements)):
        return
    dealt, reached = _dealable(script, cards, provided)
    deals = {at: each.chapter for at in sorted(reached) if isinstance(each := script.statements[at], Deal)}
    chapters = set(deals.values())
    for entry in (entry for entry in cards if entry.label not in dealt):
        if entry.card.occasion or not chapters.isdisjoint(entry.card.chapters):
            why = message("nothing that can be played before it makes its condition true")
        else:
            deal = f"deal {entry.card.chapters[0]}"
            why = message("add the line: {line}", line=deal)
        report.warn(
            entry.line, message("the card {name} can never be dealt; {why}", name=entry.label, why=why)
        )
    _check_threads(script, cards, reached, report)
    joins = any(script.statements[at] == Amy("joins") for at in reached)
    for with_amy in (True, False) if joins else (False,):
        _check_supply(script, [each for each in cards if each.label in dealt], deals, with_amy, report)


def _check_routes(script: Script, report: Report) -> None:
    """Report each `route` that is one too many for its `reach`. One that depends on a branch is a warning."""
    stack = [(at, 0, True) for at, each in enumerate(script.statements) if isinstance(each, Route)]
    seen, surplus = set(stack), dict[int, bool]()
    while stack:
        at, count, is_certain = stack.pop()
        count += isinstance(script.statements[at], Route)
        if count > MOST_ROUTES:
            surplus[at] = is_certain or surplus.get(at, False)
        elif not isinstance(script.statements[at], Reach):
            ways = [index for index, _ in flow.onward(script, at) if index and index < len(script.statements)]
            fresh = {(index, count, is_certain and len(ways) == 1) for index in ways} - seen
            seen |= fresh
            stack += fresh
    for at, is_certain in sorted(surplus.items()):
        too_many = message("a reach offers {most} routes at most, so one would be lost", most=MOST_ROUTES)
        (report.error if is_certain else report.warn)(script.lines[at], too_many)


def _dealable(script: Script, cards: list[Entry], provided: Collection[str]) -> tuple[set[str], set[int]]:
    """The cards that can be dealt, and all that play can reach. One card may open the way to more."""
    defined = {each.line for each in script.definitions}
    setters: dict[int, list[str]] = {}
    for line, name in assignments(script):
        setters.setdefault(line, []).extend([] if line in defined else [name])
    story, dealt = Story.start(script), set[str]()
    reached, changing, chapters = set[int](), set(provided), set[int]()
    starts = [0, *(at for at, each in enumerate(script.statements) if isinstance(each, Interlude))]
    while starts:
        for at in flow.spread(script, starts, into_calls=True) - reached:
            reached.add(at)
            changing.update(setters.get(script.lines[at], ()))
            if isinstance(statement := script.statements[at], Deal):
                chapters.add(statement.chapter)
        fresh = {
            label
            for label, card, _line in cards
            if label not in dealt
            and (card.occasion or not chapters.isdisjoint(card.chapters))
            and (not changing.isdisjoint(card.condition.names()) or story.holds(card.condition))
        }
        dealt |= fresh
        starts = [script.labels[label] for label in fresh]
    return dealt, reached


def _check_threads(script: Script, cards: list[Entry], reached: set[int], report: Report) -> None:
    threads = {entry.card.thread: entry.line for entry in reversed(cards) if entry.card.thread}
    payoffs = {at: each.thread for at, each in enumerate(script.statements) if isinstance(each, Payoff)}
    paid = {thread for at, thread in payoffs.items() if at in reached}
    for thread, line in threads.items():
        if thread not in paid:
            unpaid = message(
                "the thread {name} never pays off; write payoff {name} where it does", name=thread
            )
            report.warn(line, unpaid)
    for at, thread in payoffs.items():
        if thread not in threads:
            stray = message("no card belongs to the thread {name}", name=thread)
            report.warn(script.lines[at], suggest(stray, thread, threads))


def _check_supply(
    script: Script, cards: list[Entry], deals: dict[int, int], with_amy: bool, report: Report
) -> None:
    """At worst no condition holds, and earlier chapters have used up all that they share with a later one.

    The last deal of a chapter must still offer a choice.
    """
    counts, first = Counter(deals.values()), {chapter: at for at, chapter in reversed(deals.items())}
    sure = [card for _, card, _ in cards if card.condition == ALWAYS and card.suits(with_amy=with_amy)]
    for chapter, count in sorted(counts.items()):
        own = [card for card in sure if chapter in card.chapters]
        used = 0
        for earlier in sorted(each for each in counts if each < chapter):
            used = min(used + counts[earlier], sum(earlier in card.chapters for card in own))
        if (short := count + 1 - len(own) + used) > 0:
            who = message("with Amy") if with_amy else message("without Amy")
            dry = message(
                "the deck of chapter {chapter} can run dry {who}; add {count} more with no condition",
                chapter=chapter,
                who=who,
                count=short,
            )
            report.warn(script.lines[first[chapter]], dry)
