"""The first page of a site."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from fission.core.text import printable
from fission.files.bundles import Work
from fission.files.folders import data_folder
from fission.ui.browser.site_work import UNCLAIMED, setup_of
from fission.ui.present.menus.menu import MenuItem, Question
from fission.ui.present.menus.title import ProjectTitle, WorkTitle
from fission.ui.screens.pages.title import TitlePage, WorkPage
from fission.ui.screens.shell import Shell
from fission.ui.text.i18n import _

if TYPE_CHECKING:  # the title screen opens without the rules
    from fission.modes.setup import Setup


def title_page(shell: Shell, work: Work | None, root: Path) -> WorkPage:
    if not work:
        return TitlePage(shell)
    setup = partial(setup_of, work, root)
    title = _project_title(shell, setup()) if work.project else None
    title = title or WorkTitle(shell, work.title, setup)
    title.title, title.own_items = work.title, partial(_older_saves, setup)
    return WorkPage(shell, title)


def _project_title(shell: Shell, setup: "Setup") -> WorkTitle | None:
    from fission.modes.story.setup import ScriptSetup

    return ProjectTitle(shell, setup) if isinstance(setup, ScriptSetup) else None


def _older_saves(setup: Callable[[], "Setup"]) -> dict[str, MenuItem]:
    waiting = (data_folder() / UNCLAIMED).exists()
    return {"older": MenuItem(_("Older saves"), partial(_ask_whose, setup))} if waiting else {}


def _ask_whose(setup: Callable[[], "Setup"]) -> Question:
    from fission.ui.browser.older_sites import settle_unclaimed, unclaimed_saves

    text = [_("This browser holds saves that may be from an earlier version of this game:")]
    text += [f"{printable(title)}, {date}" for title, date in sorted(unclaimed_saves())]
    offers = {
        "ours": MenuItem(_("They are from this game"), partial(settle_unclaimed, setup())),
        "other": MenuItem(_("They are from another game"), partial(settle_unclaimed, None)),
    }
    return Question(_("Older saves"), text, offers)
