"""Draws a site's title as it is exported, so that the page can show it before the game has loaded."""

import io
import os
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import copy_context
from pathlib import Path

from fission.files.bundles import CONTENTS, WORK_FOLDER, read_contents
from fission.files.folders import PACKAGE
from fission.ui.audio.output import use_speaker
from fission.ui.browser.app import App
from fission.ui.browser.messages import Screen
from fission.ui.text.i18n import LANGUAGES, language_in_use, use_content, use_language


def early_titles(bundle: bytes) -> dict[str, Screen | None]:
    """What a new visitor sees first in each language, or None where that is not the title."""
    with tempfile.TemporaryDirectory() as folder, zipfile.ZipFile(io.BytesIO(bundle)) as archive:
        root = Path(folder).resolve()
        archive.extractall(
            root, [CONTENTS, *(name for name in archive.namelist() if name.startswith(WORK_FOLDER))]
        )
        contents, titles = read_contents(root / CONTENTS), {}
        is_built_in = not (contents.work and contents.work.path.startswith(WORK_FOLDER))
        for language in LANGUAGES:
            with _new_visitor(root / f"home-{language}", language):
                context = copy_context()
                app = context.run(App, PACKAGE.parent.resolve() if is_built_in else root, contents)
                titles[language] = context.run(app.next_title)
                context.run(app.tab.unwind)
    return titles


@contextmanager
def _new_visitor(home: Path, language: str) -> Iterator[None]:
    """The author's own saves and settings must be neither read nor changed."""
    environment, spoken = os.environ.copy(), language_in_use()
    os.environ.update(FISSION_HOME=str(home), LANGUAGE=language)
    try:
        yield
    finally:
        for name in ("FISSION_HOME", "LANGUAGE"):
            del os.environ[name]
        os.environ.update(environment)
        use_speaker(None)
        use_content([])
        use_language(spoken)
