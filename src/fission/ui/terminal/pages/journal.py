"""What the player has done: the journal, and the endings found."""

from fission.campaign.journey import Journey
from fission.storage.progress import progress
from fission.storage.scripts import JOURNEY, ScriptSource
from fission.storage.setups import StorySetup
from fission.story.survey import summarise
from fission.ui.common.i18n import _, authored, use_content
from fission.ui.common.names import title_of
from fission.ui.common.story_words import journal_of
from fission.ui.terminal import palette
from fission.ui.terminal.drawing import Span, paragraph
from fission.ui.terminal.menu import COLUMN
from fission.ui.terminal.pages.reader import Reader
from fission.ui.terminal.shell import Shell


def journal(shell: Shell, journey: Journey) -> Reader:
    sections = [
        ([Span(title, palette.KEY)], *(line for text in texts for line in paragraph(text, COLUMN)), [])
        for title, texts in journal_of(journey.story)
    ]
    return Reader(shell, _("Journal"), [line for section in sections for line in section], "journal")


def endings(shell: Shell) -> Reader:
    setup, found = StorySetup(0, ScriptSource.read(JOURNEY)), progress().endings
    use_content(setup.catalogs())
    names = summarise(setup.script.compile()).endings
    lines = [
        [
            Span(f"{n}. {title_of(authored(name))}", palette.STRONG)
            if name in found
            else Span(f"{n}. ???", palette.PAST)
        ]
        for n, name in enumerate(names, 1)
    ]
    return Reader(
        shell,
        _("Endings found: {count}").format(count=f"{len(set(found) & set(names))}/{len(names)}"),
        lines,
        "escape",
    )
