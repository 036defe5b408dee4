"""What to tell an author whose line of SimRen'Py is wrong, or may not mean what it seems to."""

from collections.abc import Iterator

from fission.core.problems import Message, message, suggest
from fission.story.cues import JOURNEY

FORMS = {
    "image": 'image NAME "path" size W H',
    "audio": 'audio NAME "path"',
    "color": "color NAME R G B",
    "middle": 'middle "text"',
    "show": "show NAME at X Y",
    "hide": "hide NAME",
    "play": "play NAME",
    "loop": "loop NAME",
    "stop": "stop NAME",
    "label": "label NAME",
    "jump": "jump LABEL [if CONDITION]",
    "menu": "menu",
    "option": 'option "text" -> LABEL [if CONDITION]',
    "set": "set NAME [N]",
    "add": "add NAME N",
    "return": "return",
} | {keyword: form.usage for keyword, form in JOURNEY.items()}
#: Ren'Py's statements that we lack, each with ours that does its work.
_RENPY = {"define": "color", "default": "set", "$": "set", "scene": "show", "call": "jump", "voice": "play"}
_RENPY |= dict.fromkeys(("if", "elif", "else"), "jump")
_RENPY_ONLY = ("with", "pause", "init", "python", "transform", "screen", "window", "queue", "pass")


def correction(words: list[str], text: str | None, tail: str) -> Message:
    """For a line that is no statement: the words before its quoted text, that text, and what follows it."""
    if not words:
        if tail.endswith(":"):  # an option, as Ren'Py has it
            return message("write this as: {form}", form=FORMS["option"])
        return message('a line needs a speaker; write NULL "text" to show no name')
    word = words[0][:40]
    keyword = word.casefold().rstrip(":")
    # Amy is a statement and a speaker. A capital letter makes the speaker likelier.
    if keyword in FORMS and not (keyword == "amy" and (text is not None or word != keyword)):
        return message("write this as: {form}", form=FORMS[keyword])
    if keyword in _RENPY:
        return message(
            "{word} is Ren'Py's; the nearest here is: {form}", word=word, form=FORMS[_RENPY[keyword]]
        )
    if keyword in _RENPY_ONLY:
        return message("{word} is Ren'Py's, and has no like here; remove it", word=word)
    if text is not None and len(words) == 1:
        return message('"{tail}" is outside the quotes; move the closing quote to the end', tail=tail[:40])
    unknown = message('{word} is not a statement, and dialogue is written NAME "text"', word=word)
    if text is not None and not tail:
        unknown = message("a speaker's name is one word, such as {name}", name="_".join(words)[:40])
    return suggest(unknown, keyword, FORMS.keys() - {keyword})


def doubts(speaker: str, text: str, *, in_menu: bool) -> Iterator[Message]:
    """`WORD "text"` is always dialogue. These are the signs that something else was meant."""
    if speaker.startswith("#"):
        yield message(
            "this is a line spoken by {name}; a comment needs a space after the # and then a word",
            name=speaker,
        )
    elif meant := _meant(speaker, text, in_menu=in_menu):
        yield message("this is a line spoken by {name}; did you mean {near}?", name=speaker, near=meant)
    if '\\"' in text or "\\n" in text:
        yield message("a backslash is shown as it is, and quotes inside a text need none; remove it")


def _meant(speaker: str, text: str, *, in_menu: bool) -> str:
    if speaker == "option" and in_menu:
        return f'option "{text[:40]}" -> LABEL'
    name = {"null": "NULL", "middle": "middle"}.get(speaker.casefold()) or speaker.rstrip(":：")
    return name if name != speaker else ""
