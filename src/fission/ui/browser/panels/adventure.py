"""The adventure in the page."""

from msgspec import Struct

from fission.session.session import Reply, Session
from fission.ui.browser.panels.panel import Panel
from fission.ui.browser.tab import CLOSE, Tab
from fission.ui.present.adventure.pointing import PointingPresenter, Prose
from fission.ui.present.presenter import Option
from fission.ui.text import adventure_words
from fission.ui.text.chapter import Chapter
from fission.ui.text.i18n import _
from fission.ui.text.names import capital

#: Begins the action that carries a typed line.
_SAY = "say "
_GO_ON = "go on"


class Labels(Struct, frozen=True):
    exits: str
    here: str
    carried: str
    prompt: str
    enter: str
    undo: str


class AdventureView(Struct, frozen=True):
    prose: Prose
    labels: Labels
    go_on: Option | None  # once the game is over
    touch: bool


class AdventurePanel(Panel):
    KIND = "adventure"

    def __init__(self, tab: Tab, session: Session) -> None:
        super().__init__(tab, session)
        self._presenter = PointingPresenter(session, self.do)
        self._is_end_read = False

    def chapters(self) -> list[Chapter]:
        return adventure_words.chapters(self._presenter.typing.presentation)

    @property
    def _is_over(self) -> bool:
        return self._presenter.typing.is_over

    @property
    def lingering(self) -> bool:
        return self._is_over and not self._is_end_read

    @property
    def closable(self) -> bool:
        return bool(self._presenter.card)

    @property
    def phase(self) -> object:
        """Offers that stay in their places, such as `undo`, may be tapped again and again."""
        return self._presenter.card, self._is_over, self._presenter.whereabouts

    def act(self, action: str) -> None:
        reply: Reply | None = None
        if self._is_over:
            self._is_end_read = action == _GO_ON
        elif action == CLOSE:
            self._presenter.close()
        elif not action.startswith(_SAY):
            reply = self._presenter.act(action)
        elif line := action.removeprefix(_SAY).strip():
            reply = self._presenter.say(line)
        self._presenter.typing.hand_over_transcript(reply, self.tab.transfers)

    def view(self) -> AdventureView:
        prompt = _("Tap a word, or type") if self.tab.touch else _("Click a word, or type what you would do")
        labels = Labels(_("Exits"), _("Here"), _("Carried"), prompt, capital(_("do it")), capital(_("undo")))
        go_on = Option(_GO_ON, capital(_("go on"))) if self._is_over else None
        return AdventureView(self._presenter.view(), labels, go_on, self.tab.touch)
