"""Works out which pictures, fonts and music make a Ren'Py project's own look."""

from collections.abc import Collection, Iterator

from fission.authoring.export.media import FONTS
from fission.story.displayables import Look, file_key
from fission.story.script import Script
from fission.story.theme import STYLES, Theme


def theme_looks(script: Script) -> Iterator[Look]:
    """The pictures of its box, its choices, its speakers and its title."""
    theme = Theme(script)
    styles = [*map(theme.style, STYLES), *script.styles.values()] if theme.is_own else []
    styles += (each.style for each in script.title_parts or theme.usual_title() if theme.is_own)
    return (each for style in styles for each in style.values() if isinstance(each, Look))


def fonts_named(script: Script, code: Collection[str]) -> set[str]:
    """The paths of the fonts whose names are in the `code`."""
    text = "\n".join(map(file_key, code))
    return {
        path for key, path in script.paths.items() if key.endswith(FONTS) and key.rpartition("/")[2] in text
    }
