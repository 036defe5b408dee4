"""`translate LANGUAGE python` blocks, which we never run. Each that would matter is an error."""

import re
from collections.abc import Iterator, Mapping

from fission.core.problems import Invalid, Problem, Report, message
from fission.story.python.names import Uses
from fission.story.rpy import sources
from fission.story.rpy.draft import Draft
from fission.story.rpy.hooks import Bodies
from fission.story.rpy.lines import Line, read_blocks
from fission.story.rpy.preferences import LANGUAGE

_HEAD = re.compile(r"translate +(\w+) +python\b")
_LOOKS = ("gui.", "style.")


def check_languages(draft: Draft, bodies: Bodies, files: Mapping[str, str], report: Report) -> None:
    """Use this once the story is read. `files` has each text by the name that messages give it."""
    script, settings = draft.script, draft.script.settings
    first = str(settings.get("config.language") or settings.get("config.default_language"))
    varies = draft.may_change(LANGUAGE) or "renpy.change_language" in script.reads
    read = {name for name in (*script.reads, *draft.speakers) if not name.startswith(_LOOKS)}
    for file, language, lines in _statements(files):
        if varies or language == first:
            try:
                uses = Uses(sources.parsed(lines))
            except Invalid:  # nor could Ren'Py 8 run it
                continue
            changed = {name for body in (uses, *bodies(uses.called)) for name in body.set | body.changed}
            if felt := changed & read:
                trouble = message("translations are never run, and this would change {name}", name=min(felt))
                report.errors.append(Problem(file, lines[0].number, trouble))


def _statements(files: Mapping[str, str]) -> Iterator[tuple[str, str, list[Line]]]:
    """Each with its file and its language."""
    for file, text in files.items():
        lines = read_blocks(text, 1, Report(file)) if _HEAD.search(text) else []
        for line in Line(0, "", lines).walk():
            if head := _HEAD.match(line.text):
                yield from ((file, head[1], each) for each in sources.whole_statements(line.block))
