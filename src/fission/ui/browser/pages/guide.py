"""The Guide, as a book."""

from fission.ui.browser.tab import Page, Tab
from fission.ui.present.wasteland.guide import GuideView


class GuidePage(Page):
    KIND = "guide"
    is_dialog = True

    def __init__(self, tab: Tab, view: GuideView) -> None:
        super().__init__(tab)
        self._view = view

    def view(self) -> GuideView:
        return self._view

    def prose(self) -> list[str]:
        view = self._view
        notes = (f"{each.name}: {each.rule}" for each in view.notes)
        entries = (f"{each.place}, {each.stars}/5: {each.line}" for each in (*view.entries, *view.earlier))
        return [view.title, view.stars, view.found, *notes, *view.drawbacks, *entries, view.empty]
