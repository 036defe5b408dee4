"""Pages that are only read: the manual, the log, the journal and the endings."""

from itertools import groupby

from msgspec import Struct

from fission.session.messages import MessageLog
from fission.session.session import Session
from fission.story.game import Story
from fission.ui.browser.remarks import Remark, remarks
from fission.ui.browser.tab import Page, Tab
from fission.ui.controls.keys import ACTIONS
from fission.ui.present.scene.choices_made import choices_made
from fission.ui.present.wasteland.guide import ending_rows
from fission.ui.text.chapter import Chapter
from fission.ui.text.i18n import _
from fission.ui.text.manual import chapters
from fission.ui.text.story_words import journal_of
from fission.wasteland.rules import Rules


class ChaptersView(Struct, frozen=True):
    title: str
    chapters: list[Chapter]


class ChaptersPage(Page):
    KIND = "chapters"
    is_dialog = True

    def __init__(self, tab: Tab, title: str, shown: list[Chapter]) -> None:
        super().__init__(tab)
        self._view = ChaptersView(title, shown)

    def view(self) -> ChaptersView:
        return self._view

    def prose(self) -> list[str]:
        parts = ([title, *texts, *map(": ".join, table)] for title, texts, table in self._view.chapters)
        return [self._view.title, *(line for part in parts for line in part)]


def manual(tab: Tab, rules: Rules) -> ChaptersPage:
    keys = [(key, _(ACTIONS[action][1])) for action, key in tab.keys.keys.items()]
    aim, *others = chapters(rules, tab.controls())
    controls = [] if tab.touch else [Chapter(_("Keys (arrows move too)"), [], keys)]
    return ChaptersPage(tab, _("Manual"), [aim, *controls, *others])


def journal(tab: Tab, story: Story, log: MessageLog) -> ChaptersPage:
    aim, (heading, nothing) = journal_of(story)
    scenes = [
        Chapter(scene or heading, [line for each in made for line in (each.asked, each.text) if line])
        for scene, made in groupby(choices_made(story.journal().choices, log), lambda each: each.scene)
    ]
    return ChaptersPage(tab, _("Journal"), [Chapter(*aim), *(scenes or [Chapter(heading, nothing)])])


def endings(tab: Tab) -> ChaptersPage:
    rows = ending_rows()
    title = _("Endings found: {count}").format(count=f"{sum(bool(row.name) for row in rows)}/{len(rows)}")
    return ChaptersPage(tab, title, [Chapter("", [], [(row.name or "???", row.hint) for row in rows])])


class LogView(Struct, frozen=True):
    title: str
    turns: list[list[Remark]]


class LogPage(Page):
    KIND = "log"
    is_dialog = True

    def __init__(self, tab: Tab, session: Session) -> None:
        super().__init__(tab)
        self._view = LogView(_("Message log"), [*map(remarks, session.log.turns)])

    def view(self) -> LogView:
        return self._view

    def prose(self) -> list[str]:
        return [each.text for turn in self._view.turns for each in turn]
