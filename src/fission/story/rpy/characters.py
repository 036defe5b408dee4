"""Reads `Character(...)`, and the same arguments after a line. These functions raise `Invalid`."""

import ast
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress

from msgspec.structs import replace

from fission.core.codec import digest
from fission.core.expressions import Expression, dotted, variable
from fission.core.problems import Invalid
from fission.story.cast import ARGUMENTS, ATTRIBUTES, LOOKS, MAKE, NOBODY, changed
from fission.story.python.names import Uses
from fission.story.python.syntax import checked
from fission.story.rpy.draft import Draft, arguments, expected, number_of, text_in
from fission.story.rpy.stock_styles import speakers_style
from fission.story.statements import CHARACTER_KEY, Casting, Character

_MAKERS = ("Character", "DynamicCharacter", "NVLCharacter", "ADVCharacter")
_NO_CHARACTERS = "".join(
    rf"(?<!\b{each}\.)" for each in ("config", "build", "gui", "persistent", "store", "self")
)
_ATTRIBUTE = re.compile(rf"[.\"']{_NO_CHARACTERS}(?:{'|'.join(sorted(ATTRIBUTES))})\b")
_RENAMING = re.compile(rf"{_ATTRIBUTE.pattern} *\+?=(?!=)")
_FUNCTION = re.compile(r"\bdef +(\w+)")
#: The speakers that Ren'Py has of itself.
BUILT_IN = {
    **dict.fromkeys(("narrator", "adv_narrator", "adv", "name_only"), NOBODY),
    **dict.fromkeys(("nvl", "nvl_narrator"), Character(None, nvl=True)),
    **dict.fromkeys(("centered", "vcentered"), Character(None, middle=True)),
}


def character_of(draft: Draft, tree: ast.expr) -> Character | None:
    """The character that an expression makes, if it makes one."""
    if not isinstance(tree, ast.Call):
        return (
            BUILT_IN["nvl"]
            if dotted(tree) in {"nvl", "nvl_narrator"} - draft.script.characters.keys()
            else None
        )
    maker, given = dotted(tree.func), arguments(tree, "name", "kind")
    characters, original = draft.script.characters, maker.removesuffix(".copy")
    if maker not in _MAKERS and (original == maker or original not in characters):
        return None
    kind = dotted(given["kind"]) if "kind" in given else "adv" if maker in _MAKERS else original
    kind = "nvl" if maker == "NVLCharacter" and "kind" not in given else kind
    if maker == "DynamicCharacter":
        given["dynamic"] = ast.Constant(True)
    name = given.get("name")
    if (
        number_of(given.get("dynamic"))
        and name
        and (isinstance(name, ast.Lambda) or dotted(name) in draft.functions)
    ):
        given["name"] = ast.Constant(ast.unparse(ast.Call(name, [], [])))
    fields = fields_of(draft, tree, given)
    fixed = {field: each.tree.value for field, each in fields.items() if isinstance(each.tree, ast.Constant)}
    character = changed(characters.get(kind) or BUILT_IN.get(kind, NOBODY), fixed.items())
    computed = dict(character.computed) | {field: fields[field] for field in fields if field not in fixed}
    if character.name and not character.dynamic and "name" not in computed:
        draft.phrase(character.name_prefix + character.name + character.name_suffix)
    return replace(
        character, computed=tuple(computed.items()), looks=speakers_style(draft, given, character.looks)
    )


def fields_of(draft: Draft, call: ast.Call, given: Mapping[str, ast.expr]) -> dict[str, Expression]:
    """The fields of `Character` that a call's arguments set. All the others are for the look."""
    if any(isinstance(each, ast.Starred) for each in call.args):
        raise expected('Character("NAME", color="#fff")')
    if any(each.arg is None for each in call.keywords):
        draft.skip("Character(**...)")
    fields = {}
    for argument in filter(given.__contains__, ARGUMENTS):
        field, node = ARGUMENTS[argument], given[argument]
        if (text := text_in(node)) is not None:
            fields[field] = Expression(ast.Constant(draft.text(text) if field.endswith("fix") else text))
        elif field not in LOOKS:
            fields[field] = draft.expression(node)
        else:
            with suppress(Invalid):
                fields[field] = checked(node)
    if "callback" in given:
        draft.callbacks.append((draft.line, Uses([given["callback"]])))
        draft.skip("callback")
    return fields


def look_ahead(draft: Draft, texts: Iterable[str]) -> None:
    """Note what must be known of the whole script before any character is read."""
    for text in texts:
        draft.renames |= bool(_RENAMING.search(text))
        draft.functions.update(_FUNCTION.findall(text))


def cast_varies(characters: Iterable[Character], texts: Iterable[str]) -> bool:
    """It may, if any of the script's `texts` so much as mentions an attribute that a character has."""
    varies = any(each.computed or each.condition or not each.waits for each in characters)
    return varies or any(map(_ATTRIBUTE.search, texts))


def foresee(draft: Draft, name: str, character: Character) -> None:
    """Take note of a character that is made in play. Ren'Py's own stay as they are until then."""
    draft.script.characters.setdefault(name, BUILT_IN.get(name, character))


def add_casting(draft: Draft, name: str, character: Character) -> None:
    """`$ name = Character(...)`."""
    foresee(draft, name, character)
    key = registered(draft, character)
    draft.add(Casting((Expression(ast.Name(name)),), Expression(ast.Constant(key)), name, key))


def making(draft: Draft, character: Character) -> ast.expr:
    """What stands for `Character(...)` in Python. Its arguments are worked out there, and only once."""
    given = {field: each.tree for field, each in character.computed if field not in LOOKS}
    fields = ast.Dict(list(map(ast.Constant, given)), list(given.values()))
    return ast.Call(ast.Name(MAKE), [ast.Constant(registered(draft, character)), fields], [])


def registered(draft: Draft, character: Character) -> str:
    """The key by which a variable holds a character."""
    characters, key = draft.script.characters, _key_of(character)
    while _written(characters.setdefault(key, character)) != _written(character):
        key += "+"
    return key


def _written(character: Character) -> object:
    return replace(character, computed=()), [(field, str(each)) for field, each in character.computed]


def _key_of(character: Character) -> str:
    """Saves and replays hold these keys, so what goes into one never changes."""
    name, held = character.name, dict(character.computed).get("name")
    if held or character.dynamic:
        name, holder = None, variable(held.tree) if held else (name or "").removeprefix("store.")
    else:
        name, holder = name and character.name_prefix + name + character.name_suffix, ""
    fields = {field: getattr(character, field) for field in ("colour", "image", "prefix", "suffix")}
    return CHARACTER_KEY + digest({"name": name, "variable": holder or "", **fields})
