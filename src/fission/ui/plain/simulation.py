"""What `fission simulate` prints and draws."""

from collections.abc import Iterator

from msgspec.structs import asdict

from fission.balance.summary import Summary
from fission.files.markup import Plot
from fission.ui.plain.lines import columns
from fission.ui.text.i18n import _
from fission.ui.text.names import listed, title_of
from fission.ui.text.wasteland_words import cause_of_death


def _fates(summary: Summary) -> list[tuple[str, int, bool]]:
    fates = [(title_of(name), count, True) for name, count in summary.endings.items()]
    return fates + [(cause_of_death(name), count, False) for name, count in summary.deaths.items()]


def summary_lines(summary: Summary) -> Iterator[str]:
    headline = _("{runs} journeys, of which {rate:.0%} were finished. The median took {commands:g} commands.")
    yield headline.format(runs=summary.runs, rate=summary.finish_rate, commands=summary.median_commands)
    yield from columns([[name, str(count)] for name, count, _finished in _fates(summary)])
    if summary.finish_rate:
        told = _(
            "Of those that were finished, Amy lived in {amy:.0%}. The median read {words:g} words, "
            "and one shared {shared:.0%} of its lines with the next."
        )
        yield told.format(amy=summary.amy_alive_rate, words=summary.words, shared=summary.shared_lines)
    if summary.meals:
        meals = listed([f"{each:g}" for each in summary.meals])
        yield _("Meals in the bag as each chapter ended: {meals}.").format(meals=meals)
    told = _("Fights: {count:.1f} a journey, each costing {hp_lost:.1f} HP in {rounds:.1f} rounds.")
    yield told.format(**asdict(summary.fights))


def draw_summary(summary: Summary) -> bytes:
    fates = _fates(summary)
    plot = Plot([name for name, _count, _finished in fates], max(count for _name, count, _finished in fates))
    for row, (_name, count, finished) in enumerate(fates):
        plot.bar(row, count, colour="#5b9bc0" if finished else "#c0392b")
    return plot.svg().encode()
