"""Reads a line of dialogue or narration."""

import ast
import re

from fission.core.expressions import ALWAYS, Expression, parse_tree
from fission.story.launch import CONTINUE
from fission.story.rpy import looks
from fission.story.rpy.characters import BUILT_IN, fields_of
from fission.story.rpy.draft import Draft, arguments, expected, text_in
from fission.story.rpy.lines import MONOLOGUES, STRING, paragraphs, unquoted
from fission.story.stage import ClearPage
from fission.story.statements import Assign, Menu, Option, Speech

_ARGUMENTS = rf"\((?:{STRING}|[^()]|\((?:{STRING}|[^()]|\([^()]*+\))*+\))*+\)"
_INDEX = rf"\[(?:{STRING}|[^\[\]]|\[(?:{STRING}|[^\[\]])*+\])*+\]"
_CLAUSE = re.compile(
    rf"\s*+(?:(?P<passing>nointeract)\b|id\s++\w++|(?P<given>{_ARGUMENTS})"
    rf"|with\s++(?P<with>[\w.]++(?:{_ARGUMENTS})?|.+))",
    re.DOTALL,
)
_LINK = re.compile(r"\{a=(jump|call|call_in_new_context):([^{}]++)\}(.{0,500}?)(?:\{/a\}|$)", re.DOTALL)
_RAW = r"\br[\"'`]"
_SAY = re.compile(
    rf"(?:(?!{_RAW})(?P<who>(?:[^\W\d]|{_ARGUMENTS})(?:[\w.]++|{_ARGUMENTS}|{_INDEX})*+)"
    rf"(?P<pose>(?:(?!{_RAW})[-\w\s@])*+)"
    rf"|(?P<name>{STRING})\s*+(?=r?[\"'`]))?(?P<what>r?(?:{STRING}))(?P<clauses>(?:{_CLAUSE.pattern})*+)",
    re.DOTALL,
)


def is_speech(code: str) -> bool:
    return bool(_SAY.fullmatch(code))


def read_directive(draft: Draft, code: str) -> None:
    """`rpy monologue`, which holds for the rest of its file, or `rpy python`. Raises `Invalid`."""
    match code.split():
        case ["monologue", parting] if parting in MONOLOGUES:
            draft.monologue = parting
        case ["python", _, *_]:
            pass
        case _:
            raise expected("rpy monologue " + "|".join(MONOLOGUES))


def read_speech(draft: Draft, code: str) -> list[Speech | ClearPage] | None:
    """A line for each paragraph, or None if the code is not speech. Raises `Invalid`."""
    if not (said := _SAY.fullmatch(code)):
        return None
    characters = draft.script.characters
    name = draft.text(unquoted(said["name"])) if said["name"] else None
    who, middle = (said["who"] or ("" if name is not None else "narrator")).removeprefix("store."), False
    paged: tuple[tuple[str, Expression], ...] = ()
    if who in BUILT_IN and who not in characters:
        paged = (("nvl", ALWAYS),) * BUILT_IN[who].nvl
        who, middle = "", BUILT_IN[who].middle
    if "(" in who or "[" in who:  # its value is kept in a variable that no script can name
        value, who = draft.expression(who), f"({who})"
        draft.add(Assign((draft.expression(ast.Name(who, ast.Store())),), value))
    elif who and who != "extend" and who not in draft.speakers:
        draft.speakers[who] = draft.line
        if speaker := characters.get(who):
            for source in filter(None, (speaker.condition, speaker.name if speaker.dynamic else None)):
                draft.expression(source)
    pose, _, passing = (said["pose"] or "").casefold().partition("@")
    poses = tuple(pose.split()), tuple(passing.split())
    given = tuple(_clauses(draft, said["clauses"]).items()) if said["clauses"] else ()
    texts = paragraphs(said["what"], draft.monologue)
    return [
        ClearPage()
        if text == "{clear}"
        else Speech(
            name, draft.text(text), middle, who, *poses, given=paged + given, links=_links(draft, text)
        )
        for text in texts
    ]


def _links(draft: Draft, text: str) -> Menu | None:
    """The links of a line that lead to labels are offered as choices, after one that only goes on."""
    if "{a=" not in text or not (links := _LINK.findall(text.replace("{{", ""))):
        return None
    options = [
        Option(draft.phrase(words), label.strip(), ALWAYS, draft.line, calls=how != "jump")
        for how, label, words in links
    ]
    return Menu([Option(draft.phrase(CONTINUE), "", ALWAYS, draft.line), *options])


def _clauses(draft: Draft, code: str) -> dict[str, Expression]:
    """What a line changes about its speaker, for this once. Its transition is added."""
    fields: dict[str, Expression] = {}
    for clause in _CLAUSE.finditer(code):
        if clause["with"]:
            draft.add(looks.read_transition(draft, clause["with"]))
        elif clause["passing"]:
            fields.setdefault("waits", Expression(ast.Constant(False)))
        elif clause["given"] and isinstance(call := parse_tree(f"_{clause['given']}"), ast.Call):
            fields |= fields_of(draft, call, given := arguments(call, "interact"))
            if name := text_in(given.get("name")):
                draft.phrase(name)
    return fields
