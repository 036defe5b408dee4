"""A scene, in lines."""

from collections.abc import Iterable

from fission.core.game import Command, whole_number, words
from fission.session.session import Session
from fission.story.game import Story
from fission.ui.plain.voice import Voice
from fission.ui.present.scene.offers import OfferView, keep_notes, partners_text
from fission.ui.present.scene.view import PageView, page_of
from fission.ui.text.i18n import _, ngettext
from fission.ui.text.names import capital, listed
from fission.ui.text.story_words import spoken_line, status_of

_NEVER_ANSWERS = ("quit", "help", "back", "next", "skip", "look", "history")


class StoryVoice(Voice):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._story = session.running(Story)

    @property
    def _page(self) -> PageView:
        return page_of(self._story, self.session.journey)

    @property
    def can_skip(self) -> bool:
        return self.session.game.active is self._story and self._story.can_skip

    def help(self) -> list[str]:
        return [
            _("In a scene: an empty line or next goes on, a number chooses, and skip finds the next choice."),
            _("back shows the line before."),
        ]

    def takes_whole(self, line: str) -> Command | None:
        """At a question, all but a few words are the answer. Those can be given as `answer quit`."""
        first, *others = words(line) or [""]
        if self._page.question is None or first == "save" or (first in _NEVER_ANSWERS and not others):
            return None
        return line if first == "answer" else f"answer {line}"

    def carry_out(self, typed: str) -> bool:
        if typed != "0" or not (offer := self._page.offer) or not offer.refusing:
            return False
        keep_notes(self.session, offer, self.session.do)
        return True

    def commands_for(self, typed: str) -> Iterable[Command]:
        if whole_number(typed) is not None:
            return [f"choose {typed}"]
        page = self._page
        return super().commands_for(typed or ("next" if page.goes_on else "" if page.choices else "wait"))

    def describe(self) -> list[str]:
        page = self._page
        if page.offer:
            return _offer_lines(page.offer)
        lines = [
            f"{number}. {choice.label}" + (f" [{choice.value}]" if choice.value else "")
            for number, choice in enumerate(page.choices, 1)
        ]
        for place, label in reversed(page.disabled):
            lines.insert(place, "-  " + _("{text} ({aside})").format(text=label, aside=_("unavailable")))
        if self._story.screens.typing and page.question is not None:
            return [_("{label}: ").format(label=page.question.rstrip(":： ")).rstrip()]
        if page.choices and self._story.due:
            lines.append(_("A timer is running. Type wait to let it run out."))
        return lines

    def look(self) -> list[str]:
        page = self._page
        question = [] if page.question is None else [page.question]
        status = [status_of(page.shown)] if page.shown else []
        return [*status, spoken_line(page.speaker, page.text.replace("\n", " ")), *question, *self.describe()]


def _offer_lines(offer: OfferView) -> list[str]:
    lines = []
    for number, note in enumerate(offer.notes, 1):
        stars = ngettext("{count} star", "{count} stars", note.stars).format(count=note.stars)
        name = _("{text} ({aside})").format(text=note.name, aside=stars) if note.stars else note.name
        told = _("{name}: {remark} {rule}").format(name=name, remark=note.remark, rule=note.rule)
        lines.append(f"{number}. {told}" + (f" [{partners_text(note)}]" if note.partners else ""))
    lines += [f"0. {capital(offer.refusing)}"] if offer.refusing else []
    if offer.held:
        lines.append(
            _("{label}: ").format(label=offer.held_label) + listed([each.name for each in offer.held])
        )
    return lines
