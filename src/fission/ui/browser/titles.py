"""The first page of a site."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from fission.files.bundles import Work
from fission.ui.screens.pages.title import TitlePage
from fission.ui.screens.pages.work import WorkPage
from fission.ui.screens.shell import Page, Shell

if TYPE_CHECKING:  # the title screen opens without the rules
    from fission.modes.setup import Setup


def title_page(shell: Shell, work: Work | None, root: Path) -> Page:
    if not work:
        return TitlePage(shell)
    if work.project:
        from fission.modes.story.setup import ScriptSetup
        from fission.ui.screens.pages.project import ProjectPage

        if isinstance(setup := _setup_of(work, root), ScriptSetup):
            page = ProjectPage(shell, setup)
            page.title = work.title
            return page
    return WorkPage(shell, work.title, partial(_setup_of, work, root))


def _setup_of(work: Work, root: Path) -> "Setup":
    from fission.modes.registry import descriptors

    formats = (each for mode in descriptors() for each in mode.formats)
    opener = next(each.open for each in formats if each.kind == work.kind and each.open)
    return opener(work.name_under(root), None)
