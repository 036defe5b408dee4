"""What `fission simulate` prints and draws."""

from fission.balance.simulation import Summary
from fission.files.markup import Plot
from fission.ui.plain.lines import columns, say
from fission.ui.text.i18n import _
from fission.ui.text.names import title_of
from fission.ui.text.wasteland_words import cause_of_death


def _fates(summary: Summary) -> list[tuple[str, int, bool]]:
    fates = [(title_of(name), count, True) for name, count in summary.endings.items()]
    return fates + [(cause_of_death(name), count, False) for name, count in summary.deaths.items()]


def tell_summary(summary: Summary) -> None:
    headline = _("{runs} journeys, of which {rate:.0%} were finished. The median took {commands:g} commands.")
    say(headline.format(runs=summary.runs, rate=summary.finish_rate, commands=summary.median_commands))
    say(*columns([[name, str(count)] for name, count, _finished in _fates(summary)]))


def draw_summary(summary: Summary) -> bytes:
    fates = _fates(summary)
    plot = Plot([name for name, _count, _finished in fates], max(count for _name, count, _finished in fates))
    for row, (_name, count, finished) in enumerate(fates):
        plot.bar(row, count, colour="#5b9bc0" if finished else "#c0392b")
    return plot.svg().encode()
