"""Reads the screens that a story uses. The others may hold anything."""

import ast
import re
from collections.abc import Iterable

from fission.core.expressions import ALWAYS, Expression, parse_tree
from fission.core.problems import Invalid, message
from fission.story.parameters import signature_of
from fission.story.python.compiler import Code as Block
from fission.story.python.names import bound
from fission.story.rpy import sources
from fission.story.rpy.draft import Draft, expected, text_in
from fission.story.rpy.lines import Line
from fission.story.rpy.screen_actions import Actions
from fission.story.rpy.screen_looks import read_looks
from fission.story.rpy.screen_words import Words
from fission.story.screens.actions import SCOPE, TOOLTIP
from fission.story.screens.tree import (
    Branch,
    Code,
    Default,
    Keyword,
    Loop,
    Node,
    Properties,
    Screen,
    Use,
    Widget,
)

_PRESSED = "action alternate hovered unhovered sensitive selected tooltip alt"
#: For each kind of widget, the values that follow its name, and its other properties that are not looks.
_WIDGETS = {
    "text": ("text", ""),
    "label": ("text", ""),
    "textbutton": ("text", _PRESSED),
    "button": ("", _PRESSED),
    "imagebutton": ("", _PRESSED),
    "hotspot": ("spot", _PRESSED),
    "add": ("picture", ""),
    "bar": ("", "value range released"),
    "vbar": ("", "value range released"),
    "hotbar": ("spot", "value range released"),
    "input": ("", "value default length allow exclude action changed"),
    "timer": ("delay", "action repeat"),
    "key": ("key", "action"),
    "dismiss": ("", "action"),
    "on": ("event", "action"),
    "mousearea": ("", "hovered unhovered"),
    "grid": ("cols rows", ""),
    "side": ("places", ""),
}
_BOXES = "vbox hbox fixed frame window viewport vpgrid null imagemap transform nearrect"
_WIDGETS |= dict.fromkeys(_BOXES.split(), ("", ""))
_LOOKS = ("picture", "spot", "places", "cols", "rows")
_SCREEN = "modal zorder sensitive"
_SYNONYMS = {"image": "add", "clicked": "action"}
#: Properties through which a widget could steer the story.
_STEERING = {"action", "alternate", "changed", "released", "dragged", "dropped", "activated"}
_UNSUPPORTED = ("drag", "draggroup", "areapicker", "while")
_OTHERS = (
    "if",
    "elif",
    "else",
    "showif",
    "for",
    "use",
    "transclude",
    "has",
    "python",
    "pass",
    "break",
    "continue",
)
_FOR = re.compile(r"for\s+(.+?)(?:\s+index\s.+?)?\s+in\b(.+):", re.DOTALL)
_DEFAULT = re.compile(r"default\s+(\w+)\s*=(.+)", re.DOTALL)
_FIRST = re.compile(r"\$|\w*")


def _first_word(line: Line) -> str:
    found = _FIRST.match(line.text)
    return found[0] if found else ""


class ScreenReader:
    """Reads one screen. What is wrong with a line is reported, and reading goes on."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self.actions = Actions(draft)
        self.names = {SCOPE, TOOLTIP, "_item"}  # that are the screen's own
        self.kinds: set[str] = set()  # of its widgets
        self.styles: set[str] = set()  # that it names, or has as prefixes
        self._count = 0
        self._tag = ""

    def read(self, line: Line) -> Screen:
        screen = Screen(line.number, None)
        with self._draft.at(line.number):
            words = Words(line.text)
            words.name(), words.name()
            if brackets := words.brackets():
                screen.parameters = signature_of(brackets[1:-1], self._expression)
                if not screen.parameters:
                    raise expected("screen NAME(A, B=1):")
                self.names.update(screen.parameters.parameters)
            screen.body = [self._properties("screen", words.properties())]
        screen.body += self._block(line.block, "screen")
        screen.tag = self._tag
        return screen

    def _expression(self, tree: ast.expr) -> Expression:
        return self._draft.expression(self.actions.rewritten(tree))

    def _block(self, lines: list[Line], kind: str) -> list[Node]:
        """The nodes inside a widget of this kind."""
        nodes: list[Node] = []
        for at, line in enumerate(lines):
            with self._draft.at(line.number):
                if (word := _first_word(line)) == "has":
                    return [*nodes, self._widget(Words(line.text[3:]), lines[at + 1 :])]
                if word in ("elif", "else"):
                    self._arm(nodes[-1] if nodes else None, word, line, kind)
                else:
                    nodes += self._nodes(word, line, kind)
        return nodes

    def _arm(self, branch: Node | None, word: str, line: Line, kind: str) -> None:
        if not isinstance(branch, Branch):
            raise Invalid(message("{word} must follow the block of an if, and line up with it", word=word))
        if not line.text.endswith(":"):
            raise Invalid(message("end this line with a colon, and indent the lines that belong to it"))
        condition = ALWAYS
        with self._draft.at(line.number):
            if word != "else":
                condition = self._expression(parse_tree(line.text[len(word) : -1]))
        branch.arms.append((line.number, condition, body := self._block(line.block, kind)))
        branch.has_properties |= any(
            isinstance(each, Properties) or (isinstance(each, Branch) and each.has_properties)
            for each in body
        )

    def _nodes(self, word: str, line: Line, kind: str) -> Iterable[Node]:
        code, number = line.text, line.number
        if word in ("if", "showif"):
            self._arm(branch := Branch(number, []), word, line, kind)
            return [branch]
        if word == "for":
            return [self._loop(line, kind)]
        if code in ("transclude", "break", "continue"):
            return [Keyword(number, code)]
        if word in _UNSUPPORTED:
            raise _unsupported(word)
        if word == "$" or code == "pass":
            return [Code(number, self._python([Line(number, code.removeprefix("$").strip(), line.block)]))]
        if word == "python" and line.block:
            return [Code(number, self._python(line.block))]
        if default := _DEFAULT.fullmatch(code):
            self.names.add(default[1])
            return [Default(number, default[1], self._expression(parse_tree(default[2])))]
        if word == "use":
            return [self._use(Words(code[3:]), line.block)]
        if _SYNONYMS.get(word, word) in _WIDGETS:
            return [self._widget(Words(code), line.block)]
        if word in ("at", "style") and line.block:
            self._draft.skip("ATL")
            return []
        if line.block or word in _OTHERS:
            raise _unsupported(word)
        return [self._properties(kind, Words(code).properties())]

    def _loop(self, line: Line, kind: str) -> Loop:
        if not (head := _FOR.fullmatch(line.text)):
            raise expected("for NAME in VALUES:")
        binding = self._python([Line(line.number, f"{head[1]} = _item")])
        return Loop(
            line.number, binding, self._expression(parse_tree(head[2])), self._block(line.block, kind)
        )

    def _python(self, lines: list[Line]) -> Block:
        statements = [self.actions.visit(each) for each in sources.parsed(lines)]
        block, uses = self._draft.compile(statements)
        self.names.update(bound(statements))
        self._draft.note(uses, is_story=False)
        for name in sorted(uses.set - self.names):
            self._draft.script.sets.setdefault(name, self._draft.line)
        return block

    def _use(self, words: Words, block: list[Line]) -> Use:
        line, number = self._draft.line, self._number()
        call = screen_call(words)
        screen = self._draft.expression(self.actions.show("Show", self.actions.arguments_of(call)))
        return Use(line, number, screen, self._block(block, "fixed"))

    def _number(self) -> int:
        self._count += 1
        return self._count

    def _widget(self, words: Words, block: list[Line]) -> Widget:
        line, number, kind = self._draft.line, self._number(), words.name()
        if (kind := _SYNONYMS.get(kind, kind)) not in _WIDGETS:
            raise _unsupported(kind)
        self._draft.script.book.has_events |= kind == "on"
        body: list[Node] = []
        with self._draft.at(line):
            given = {name: words.value() for name in _WIDGETS[kind][0].split()}
            body.append(self._properties(kind, given | words.properties()))
        return Widget(line, number, kind, body + self._block(block, kind))

    def _properties(self, kind: str, given: dict[str, ast.expr]) -> Properties:
        draft = self._draft
        given = {"action" if name == "clicked" else name: value for name, value in given.items()}
        if kind == "screen" and "tag" in given:
            self._tag = text_in(tag := given.pop("tag")) or ast.unparse(tag)
        own = (_SCREEN if kind == "screen" else " ".join(_WIDGETS[kind])).split()
        if "properties" in given and "gui." not in ast.unparse(given["properties"]):
            own.append("properties")
        if steering := sorted(_STEERING.intersection(given).difference(own)):
            raise _unsupported(f"{kind} {steering[0]}")
        read = {
            name: self._value(name, given.pop(name)) for name in own if name in given and name not in _LOOKS
        }
        shown = given.get("idle") or given.get("auto") or given.get("picture")
        if picture := text_in(shown):  # whose name may be all that a button has for a label
            read["picture"] = Expression(ast.Constant(picture))
        fixed, varying = read_looks(draft, given, self.names)
        self.kinds.add(kind)
        for node in (each for name, tree in given.items() if "style" in name for each in ast.walk(tree)):
            self.styles.update(filter(None, [text_in(node) if isinstance(node, ast.expr) else None]))
        return Properties(draft.line, {name: each for name, each in read.items() if each}, fixed, varying)

    def _value(self, name: str, tree: ast.expr) -> Expression | None:
        """None for what cannot be worked out, and could not steer the story."""
        try:
            if name in ("text", "tooltip", "alt") and (text := text_in(tree)) is not None:
                return Expression(ast.Constant(self._draft.phrase(text)))
            return self._expression(tree)
        except Invalid:
            if name not in ("text", "tooltip", "alt", "selected"):
                raise
        self._draft.skip(f"{name} {ast.unparse(tree)[:40]}")
        return None


def screen_call(words: Words) -> ast.Call:
    """A screen's name and arguments, as a call whose first argument is that name. Raises `Invalid`."""
    if words.takes("expression"):
        name = words.value()
        brackets = words.brackets() if words.takes("pass") else ""
    else:
        name, brackets = ast.Constant(words.name()), words.brackets()
    if not isinstance(call := parse_tree(f"_{brackets or '()'}"), ast.Call):
        raise expected("screen NAME(A, B)")
    return ast.Call(call.func, [name, *call.args], call.keywords)


def _unsupported(what: str) -> Invalid:
    return Invalid(
        message("a screen cannot have `{what}` here; use buttons and their actions", what=what[:40])
    )
